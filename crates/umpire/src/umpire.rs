//! The umpire: the only thing that adds to a journal.

use std::collections::BTreeMap;

use engine::{C2, Moment, Side, Stream, Text, Weight, named, text};

use crate::{
    Board, Divergence, Entry, FORMAT, Hand, Header, Json, Line, Opener, Record, Rejection, Save, Seed,
    Source,
    history::Checkpoint,
    wire::{Due, Outcome, Seat, Undo},
};

/// One game in progress, or finished.
pub struct Umpire {
    pub(crate) header: Header,
    pub(crate) opener: Opener,
    pub(crate) journal: Vec<Record>,
    pub(crate) board: Box<dyn Board>,
    /// Boards from which earlier entries can be replayed.
    pub(crate) checkpoints: BTreeMap<u32, Checkpoint>,
    /// Seeded dice and draws so far, the undone ones included.
    pub(crate) draws: u32,
    /// The phase whose position is already in the journal.
    pub(crate) recorded: Option<Moment>,
    /// The last position in the journal, whole. It is kept as text, which takes a tenth of the memory.
    pub(crate) last_position: Json,
    pub(crate) divergence: Option<Divergence>,
}

impl Umpire {
    pub fn new(board: Box<dyn Board>, seats: [Seat; 2], seed: Seed, opener: Opener) -> Umpire {
        let header = Header {
            game: board.about().key.to_owned(),
            scenario: board.scenario(),
            seats,
            seed,
            own_dice: false,
        };
        let mut umpire = Umpire::before_the_start(header, board, opener);
        umpire.record(Entry::Start, umpire.board.log(None));
        umpire
    }

    /// Makes it a game on a real table, in which whatever moves, and whatever the computer does, is also logged as an order.
    pub fn with_own_dice(mut self, own_dice: bool) -> Umpire {
        self.header.own_dice = own_dice;
        self
    }

    pub(crate) fn before_the_start(header: Header, board: Box<dyn Board>, opener: Opener) -> Umpire {
        let (journal, checkpoints, last_position) = (Vec::new(), BTreeMap::new(), Json::of(&header.scenario));
        Umpire {
            header,
            opener,
            journal,
            board,
            checkpoints,
            draws: 0,
            recorded: None,
            last_position,
            divergence: None,
        }
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn journal(&self) -> &[Record] {
        &self.journal
    }

    pub fn save(&self) -> Save {
        Save { format: FORMAT, header: self.header.clone(), journal: self.journal.clone() }
    }

    /// The save that the game had after `entry`.
    pub fn save_at(&self, entry: u32) -> Result<Save, Rejection> {
        let journal = self.journal[..=self.numbered(entry)?].to_vec();
        Ok(Save { format: FORMAT, header: self.header.clone(), journal })
    }

    /// The game as it stands, secrets and all.
    pub fn board(&self) -> &dyn Board {
        &*self.board
    }

    /// The number of the newest entry, which the next request must answer.
    pub fn newest(&self) -> u32 {
        self.journal.len() as u32 - 1
    }

    /// How the game ended. What the journal says stands, even if the rules have since been corrected.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.journal.last()?.outcome.as_deref()
    }

    pub fn due(&self) -> Due {
        self.outcome().map_or_else(|| self.board.due(), |outcome| Due::Over(outcome.clone()))
    }

    /// The side that is to decide and its player, if that is a computer.
    pub fn computer_due(&self) -> Option<(Side, &str)> {
        let Due::Decide { side } = self.due() else { return None };
        Some((side, self.header.seats[side].computer()?))
    }

    /// The stream for a computer player's next choice. It is apart from the dice.
    pub fn stream_for_thought(&self) -> Stream {
        self.header.seed.for_thought(self.newest())
    }

    /// Fails unless `entry` is the newest, so that a stale or repeated request is never applied.
    pub fn is_at(&self, entry: u32) -> Result<(), Rejection> {
        match self.newest() {
            newest if newest == entry => Ok(()),
            newest => Err(Rejection::Stale { answered: entry, newest }),
        }
    }

    pub fn act(&mut self, side: Side, by: Hand, action: Json) -> Result<(), Rejection> {
        self.step(Entry::Action { side, by, action })
    }

    /// Applies the umpire's hand.
    pub fn edit(&mut self, edit: Json) -> Result<(), Rejection> {
        self.step(Entry::Edit { edit })
    }

    /// Rolls the die, or samples the draw, that is due.
    pub fn draw(&mut self) -> Result<(), Rejection> {
        let stream = &mut self.header.seed.for_draw(self.draws);
        match (self.due(), self.board.sample(stream)) {
            (Due::Roll { faces, .. }, _) => self.roll(stream.roll(faces), Source::Seeded),
            (_, Some(outcome)) => self.step(Entry::Draw { outcome, source: Source::Seeded }),
            _ => Err(Rejection::NotDue("the game is not waiting for chance".to_owned())),
        }
    }

    /// Applies a face of the die that is due.
    pub fn roll(&mut self, face: u8, source: Source) -> Result<(), Rejection> {
        let Due::Roll { faces, side, secret, .. } = self.due() else {
            return Err(Rejection::NotDue("the game is not waiting for a die".to_owned()));
        };
        self.step(Entry::Roll { face, faces, side, secret, source })
    }

    /// Applies an action, roll, draw or edit.
    pub fn step(&mut self, mut entry: Entry) -> Result<(), Rejection> {
        self.is_in_play()?;
        let is_an_order = self.header.own_dice && matches!(entry, Entry::Action { by: Hand::Computer, .. });
        let before = is_an_order.then(|| self.board.duplicate());
        self.board.apply(&mut entry)?;
        let order = match (&entry, before) {
            (Entry::Action { action, .. }, Some(before)) => before.describe(action),
            _ => None,
        };
        let order = order.map(|text| Line::order(text, None));
        self.record(entry, order.into_iter().chain(self.board.log(self.reader())).collect());
        Ok(())
    }

    /// The log that a step would have, if it is allowed. It changes nothing, and rewrites the entry as
    /// the game itself would write it.
    pub fn rehearse(&self, entry: &mut Entry) -> Result<Vec<Line>, Rejection> {
        self.is_in_play()?;
        let mut board = self.board.duplicate();
        board.apply(entry).map(|()| board.log(None))
    }

    pub fn is_in_play(&self) -> Result<(), Rejection> {
        self.outcome().map_or(Ok(()), |_| Err(Rejection::NotDue("the game is over".to_owned())))
    }

    /// C2: `side` gives up.
    pub fn resign(&mut self, side: Side) -> Result<(), Rejection> {
        self.is_in_play()?;
        let name = |side| named(self.board.side_name(side), side);
        let text = text![name(side), " resigned. Victory goes to ", name(!side), "."];
        let log = vec![Line { rule: Some(C2), weight: Weight::Major, ..Line::note(text.clone()) }];
        let turns = self.board.moment().turn;
        let outcome = Some(Box::new(Outcome {
            winner: Some(!side),
            way: "Resigned".to_owned(),
            rule: C2,
            turns,
            text,
        }));
        self.append(Record { entry: Entry::Resign { side }, log, position: None, outcome, reveals: false });
        Ok(())
    }

    /// Whether someone has been shown a secret in the play since `entry`.
    pub fn has_revealed_since(&self, entry: u32) -> bool {
        let mut since = self.line_of_play(self.newest()).take_while(|&number| number > entry);
        since.any(|number| self.journal[number as usize].reveals)
    }

    /// Whether the step of `entry` is an action, and with which pieces.
    pub fn actors_of(&self, entry: u32) -> Option<Vec<u16>> {
        let Entry::Action { action, .. } = &self.journal.get(entry as usize)?.entry else { return None };
        self.board.actors(action).ok()
    }

    /// Whether an undo can follow. A result is final, except on a real table, where it may be of a mistyped die.
    pub(crate) fn can_go_back(&self) -> bool {
        self.outcome().is_none() || self.header.own_dice
    }

    /// The undo that would take back the last thing that a person in one of `seats` did.
    pub fn undo_for(&self, seats: &[Side]) -> Option<Undo> {
        let mut fair = true;
        for number in self.line_of_play(self.newest()).take_while(|_| self.can_go_back()) {
            let record = &self.journal[number as usize];
            fair &= !record.reveals;
            match record.entry {
                Entry::Start | Entry::Resume | Entry::Resign { .. } => break,
                Entry::Action { side, by: Hand::Person, .. } if seats.contains(&side) => {
                    return Some(Undo { to: number - 1, fair });
                }
                Entry::Roll { source: Source::Typed, .. } | Entry::Edit { .. } => {
                    return Some(Undo { to: number - 1, fair: false });
                }
                Entry::Action { by: Hand::Orders, .. } | Entry::Undo { .. } => {}
                Entry::Action { .. } | Entry::Roll { .. } | Entry::Draw { .. } => fair = false,
            }
        }
        None
    }

    /// Makes that undo, at the request of `side`. Whether an unfair one is allowed is the caller's business.
    pub fn undo(&mut self, side: Side, seats: &[Side]) -> Result<(), Rejection> {
        let undo =
            self.undo_for(seats).ok_or_else(|| Rejection::NotDue("there is nothing to undo".to_owned()))?;
        let note = match self.journal[undo.to as usize + 1].entry {
            Entry::Roll { .. } => text!["A typed die was taken back, and all that came of it."],
            Entry::Edit { .. } => text!["The umpire's change was taken back, and all that came of it."],
            _ => {
                let how =
                    (!undo.fair).then_some(", and what had happened since. Any dice will be rolled afresh");
                text![named(self.board.side_name(side), side), " took back a move", how, "."]
            }
        };
        self.go_back(undo.to, note)
    }

    /// Goes back to a chance of `side` that was waived for it.
    pub fn reopen(&mut self, at: u32, side: Side) -> Result<(), Rejection> {
        self.go_back(at, text![named(self.board.side_name(side), side), " spoke up in time."])
    }

    fn go_back(&mut self, to: u32, note: Text) -> Result<(), Rejection> {
        let log = [vec![Line::note(note)], self.putting_back(to)?].concat();
        self.board = self.board_at(to)?;
        self.recorded = None;
        self.record(Entry::Undo { to }, log);
        Ok(())
    }

    /// A new game with the same past, as far as `entry`, and luck of its own from there.
    pub fn branch(&self, entry: u32, seats: [Seat; 2], seed: Seed) -> Result<Umpire, Rejection> {
        let mut save = self.save_at(entry)?;
        for record in &mut save.journal {
            if let Entry::Roll { source, .. } | Entry::Draw { source, .. } = &mut record.entry {
                *source = if *source == Source::Seeded { Source::Copied } else { *source };
            }
        }
        (save.header.seats, save.header.seed) = (seats, seed);
        Umpire::load(save, self.opener.clone()).map_err(|error| Rejection::Malformed(error.to_string()))
    }

    pub(crate) fn record(&mut self, entry: Entry, log: Vec<Line>) {
        let moment = Some(self.board.moment());
        let position = if self.recorded == moment { None } else { self.position_to_record() };
        if position.is_some() {
            self.recorded = moment;
        }
        let outcome = self.board.due().outcome().map(Box::new);
        let reveals = !matches!(entry, Entry::Undo { .. }) && self.board.revealed();
        self.append(Record { entry, log, position, outcome, reveals });
    }
}
