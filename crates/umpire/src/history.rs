//! The past of a game: loading a journal, and going back to any entry in it.

use engine::text;
use serde_json::Value;

use crate::{
    Board, Entry, FORMAT, Json, Line, Opener, Record, Rejection, Save, SaveError, Source, Umpire, changes,
    wire::{Due, Outcome},
};

/// Replaying this many entries is too quick to notice, and a board for each would be most of a game's memory.
const ENTRIES_BETWEEN_CHECKPOINTS: u32 = 32;

/// Why a journal is not that of a game played under today's rules.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Divergence {
    #[error("entry {0} does not replay: {1}")]
    Entry(usize, Difference),
    #[error("entry {entry} is a die showing {face}, which the game's seed did not roll")]
    Die { entry: usize, face: u8 },
}

/// How one entry fails to replay.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Difference {
    #[error("the side that resigned has not lost")]
    Resignation,
    #[error("a D{rolled} was rolled where a D{due} is due")]
    Die { rolled: u8, due: u8 },
    #[error("it leads to another position than the one recorded")]
    Position,
    #[error("it leads to another result than the one recorded")]
    Result,
    #[error(transparent)]
    Rejected(#[from] Rejection),
}

pub(crate) enum Checkpoint {
    Board(Box<dyn Board>),
    /// From here to the next checkpoint the journal does not replay, and only its positions can be shown.
    Lost,
}

impl Umpire {
    /// Opens a saved game by replaying it, with no dice rolled and no physics run.
    ///
    /// If the rules code has changed so that the replay differs, the log stays as it was told, and an
    /// unfinished game goes on from its last position. The journal is then one entry longer than the save's.
    pub fn load(save: Save, opener: Opener) -> Result<Umpire, SaveError> {
        if save.format > FORMAT {
            return Err(SaveError::Newer(save.format.into()));
        }
        let board = opener(&save.header.scenario).map_err(|flaw| SaveError::Damaged(flaw.to_string()))?;
        let mut umpire = Umpire::before_the_start(save.header, board, opener);
        let (mut lost, mut position) = (false, umpire.header.scenario.clone());
        for (number, mut record) in save.journal.into_iter().enumerate() {
            let sound = match record.entry {
                Entry::Start => number == 0,
                Entry::Undo { to } => (to as usize) < number && umpire.can_go_back(),
                _ => number > 0 && umpire.outcome().is_none(),
            };
            if !sound {
                return Err(SaveError::Damaged(format!("entry {number} of the journal is out of place")));
            }
            catch_up(&mut position, &record).map_err(|why| unreadable(number, why))?;
            if !lost || record.entry == Entry::Resume {
                let difference = umpire.replay(&mut record, &position).err();
                lost = difference.is_some();
                if let Some(difference) = difference {
                    umpire.divergence.get_or_insert(Divergence::Entry(number, difference));
                    umpire.checkpoints.insert(number as u32, Checkpoint::Lost);
                }
            }
            if lost {
                umpire.draws += u32::from(record.entry.is_seeded());
                umpire.journal.push(record);
            } else {
                umpire.append(record);
            }
        }
        if umpire.journal.is_empty() {
            return Err(SaveError::Damaged("the journal is empty".to_owned()));
        }
        umpire.last_position = Json::of(&position);
        if lost {
            umpire.resume().map_err(|why| SaveError::Damaged(why.to_string()))?;
        }
        Ok(umpire)
    }

    /// Checks that every step replays under today's rules, and that each seeded die is the seed's.
    pub fn verify(&self) -> Result<(), Divergence> {
        if let Some(divergence) = &self.divergence {
            return Err(divergence.clone());
        }
        let seeded = self.journal.iter().enumerate().filter(|(_, record)| record.entry.is_seeded());
        for (count, (number, record)) in (0..).zip(seeded) {
            if let Entry::Roll { face, faces, source: Source::Seeded, .. } = record.entry
                && self.header.seed.for_draw(count).roll(faces) != face
            {
                return Err(Divergence::Die { entry: number, face });
            }
        }
        Ok(())
    }

    /// Checks each position that stands in for entries that no longer replay, which loading leaves until it is looked at.
    pub fn check_positions(&self) -> Result<(), SaveError> {
        let mut position = self.header.scenario.clone();
        for (entry, record) in self.journal.iter().enumerate().filter(|(_, record)| record.position.is_some())
        {
            catch_up(&mut position, record).map_err(|why| unreadable(entry, why))?;
            if !self.replays(entry as u32) {
                self.open(&position).map_err(|why| unreadable(entry, why))?;
            }
        }
        Ok(())
    }

    /// `position` is the last in the journal, this record's included.
    fn replay(&mut self, record: &mut Record, position: &Value) -> Result<(), Difference> {
        match (&record.entry, self.board.due()) {
            (Entry::Start, _) => {}
            (&Entry::Resign { side }, _) => {
                let winner = record.outcome.as_ref().and_then(|outcome| outcome.winner);
                return if winner == Some(!side) { Ok(()) } else { Err(Difference::Resignation) };
            }
            (Entry::Resume, _) => self.board = self.open(position)?,
            (&Entry::Undo { to }, _) => self.board = self.board_at(to)?,
            (Entry::Roll { faces, .. }, Due::Roll { faces: due, .. }) if *faces != due => {
                return Err(Difference::Die { rolled: *faces, due });
            }
            _ => self.board.apply(&mut record.entry)?,
        }
        // A position that is written differently, as when a key has been added, may still be the same one.
        if record.position.is_some()
            && let replayed = self.board.position()
            && replayed.as_ref().is_none_or(|replayed| changes::between(position, replayed).is_some())
            && self.open(position)?.position() != replayed
        {
            return Err(Difference::Position);
        }
        let result = |outcome: &Outcome| (outcome.winner, outcome.turns);
        if self.board.due().outcome().as_ref().map(result) != record.outcome.as_deref().map(result) {
            return Err(Difference::Result);
        }
        Ok(())
    }

    fn resume(&mut self) -> Result<(), Rejection> {
        self.board = self.board_at(self.newest())?;
        if self.outcome().is_none() {
            let note = "The rules have been corrected since this game was saved, and its moves no longer replay. \
                        Play goes on from the start of the last phase.";
            self.record(Entry::Resume, vec![Line::note(text![note])]);
        }
        Ok(())
    }

    /// Adds a record whose result is the present board.
    pub(crate) fn append(&mut self, record: Record) {
        let number = self.journal.len() as u32;
        if !record.entry.is_a_step() || number.is_multiple_of(ENTRIES_BETWEEN_CHECKPOINTS) {
            self.checkpoints.insert(number, Checkpoint::Board(self.board.duplicate()));
        }
        self.draws += u32::from(record.entry.is_seeded());
        self.journal.push(record);
    }

    /// The entries that led to `entry`, newest first, leaving out those that were undone.
    pub fn line_of_play(&self, entry: u32) -> impl Iterator<Item = u32> + '_ {
        std::iter::successors(Some(entry.min(self.newest())), |&number| {
            match self.journal[number as usize].entry {
                Entry::Undo { to } => Some(to),
                _ => number.checked_sub(1),
            }
        })
    }

    /// The board after `entry`, or where that no longer replays, at the start of its phase.
    pub fn board_at(&self, entry: u32) -> Result<Box<dyn Board>, Rejection> {
        self.numbered(entry)?;
        let Some((&from, Checkpoint::Board(board))) = self.checkpoints.range(..=entry).next_back() else {
            return self.open_last_position(entry);
        };
        let mut board = board.duplicate();
        for record in &self.journal[from as usize + 1..entry as usize + 1] {
            board.apply(&mut record.entry.clone())?;
        }
        Ok(board)
    }

    /// Visits the opening board, and then the board after each step that was not undone and still replays.
    pub fn each_step(&self, mut visit: impl FnMut(&dyn Board)) -> Result<(), Rejection> {
        let line: Vec<u32> = self.line_of_play(self.newest()).collect();
        let mut last: Option<(u32, Box<dyn Board>)> = None;
        for number in line.into_iter().rev().filter(|&number| self.replays(number)) {
            let entry = &self.journal[number as usize].entry;
            if number > 0 && !entry.is_a_step() {
                continue;
            }
            let board = match last.take() {
                Some((before, mut board))
                    if before + 1 == number && !self.checkpoints.contains_key(&number) =>
                {
                    board.apply(&mut entry.clone())?;
                    board
                }
                _ => self.board_at(number)?,
            };
            visit(&*board);
            last = Some((number, board));
        }
        Ok(())
    }

    /// The position after `entry` as a scenario, secrets included, and the entry that it is really of: an
    /// earlier one, if a roll or a reply was pending.
    pub fn position_at(&self, entry: u32) -> Result<(u32, Value), Rejection> {
        self.numbered(entry)?;
        for number in self.line_of_play(entry) {
            if let Some(position) = self.board_at(number)?.position() {
                return Ok((number, position));
            }
        }
        Ok((0, self.header.scenario.clone()))
    }

    pub(crate) fn replays(&self, entry: u32) -> bool {
        matches!(self.checkpoints.range(..=entry).next_back(), Some((_, Checkpoint::Board(_))))
    }

    pub(crate) fn numbered(&self, entry: u32) -> Result<usize, Rejection> {
        match self.newest() {
            newest if entry <= newest => Ok(entry as usize),
            newest => Err(Rejection::Malformed(format!("there is no entry {entry}; the newest is {newest}"))),
        }
    }

    /// How the present position differs from the last in the journal, which it then becomes.
    pub(crate) fn position_to_record(&mut self) -> Option<Json> {
        let position = self.board.position()?;
        let changes = changes::recorded(&self.last_position.parse().ok()?, &position);
        self.last_position = Json::of(&position);
        Some(changes)
    }

    /// The last position that was recorded on the way to `entry`. Changes build on those that were undone too.
    fn open_last_position(&self, entry: u32) -> Result<Box<dyn Board>, Rejection> {
        let last = self.line_of_play(entry).find(|&number| self.journal[number as usize].position.is_some());
        let mut position = self.header.scenario.clone();
        let mut records = self.journal.iter().take(last.map_or(0, |last| last as usize + 1));
        records.try_for_each(|record| catch_up(&mut position, record))?;
        self.open(&position)
    }

    fn open(&self, position: &Value) -> Result<Box<dyn Board>, Rejection> {
        let mut scenario = position.as_object().cloned().unwrap_or_default();
        scenario.retain(|_, value| !value.is_null());
        (self.opener)(&scenario.into()).map_err(|flaw| Rejection::Malformed(flaw.to_string()))
    }
}

fn catch_up(position: &mut Value, record: &Record) -> Result<(), Rejection> {
    let Some(recorded) = &record.position else { return Ok(()) };
    changes::apply(position, recorded.parse().map_err(|error| Rejection::Malformed(error.to_string()))?);
    Ok(())
}

fn unreadable(entry: usize, why: Rejection) -> SaveError {
    SaveError::Damaged(format!("the position at entry {entry} cannot be read: {why}"))
}
