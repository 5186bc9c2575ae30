//! The game as the engine runs it.

use std::sync::{Arc, LazyLock, OnceLock};

use engine::{
    About, Flaw, Game, Moment, Next, Purpose, Roll, Share, Side, Sink, Stream, Verdict, Viewer, built_in,
    rulebook::Section, special_rules,
};
use geometry::Bounds;
use language::{Program, SpecialRules, play};

use crate::rules::{Board, H4, H6, H8, H12, H14, H16, Landscape};
use crate::setup::Profile;
use crate::state::Due;
use crate::tactics::OddsTable;
use crate::{Action, Edit, Event, Phase, PieceId, Refusal, Rules, Scenario, Spot, State, Status, View};

/// One battle of War of the Hominids: its rules, its table and its tribes as they start.
///
/// ```
/// use engine::{Game, Next, Side};
/// use hominids::{Hominid, Hominids, Scenario, Tribe};
///
/// let five = Tribe { pieces: vec![Hominid { count: Some(5), ..Hominid::default() }], ..Tribe::default() };
/// let game = Hominids::set_up(Scenario { sides: [five.clone(), five], ..Scenario::default() })?;
/// assert_eq!(game.next(&game.start(&mut ())), Next::Decide(Side::First));
/// # Ok::<(), engine::Flaw>(())
/// ```
#[derive(Clone, Debug)]
pub struct Hominids {
    pub(crate) scenario: Scenario,
    pub(crate) table: Bounds,
    pub(crate) zones: [Bounds; 2],
    pub(crate) landscape: Landscape,
    pub(crate) side_names: [String; 2],
    /// The hominids' names, by id.
    pub(crate) names: Vec<String>,
    /// The first id of each tribe, and then of the creatures.
    pub(crate) firsts: [PieceId; 3],
    pub(crate) profiles: Vec<Profile>,
    /// The profiles of the creatures that can arrive.
    pub(crate) arrivals: Vec<u8>,
    /// Whether there are creatures, secrets or an objective. Without them the rules skip much looking.
    pub(crate) eventful: bool,
    /// For each total of the damage dice, its row.
    pub(crate) damage_rows: Vec<Option<u8>>,
    /// The pieces as the scenario has them, before any phase is opened.
    pub(crate) opening: State,
    pub(crate) program: Program,
    /// Made when a computer player first needs it.
    pub(crate) odds_table: Arc<OnceLock<OddsTable>>,
    /// For each profile, and made in the same way.
    pub(crate) routes: Arc<OnceLock<Vec<OnceLock<geometry::Routes>>>>,
}

/// An action that the rules allow.
#[derive(Debug)]
pub struct Checked(Action);

/// A place that is to be drawn at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    /// Where a creature arrives.
    Entrance(u8),
    /// Where a hominid is stumbled upon.
    Scatter(PieceId),
}

const LOB: Purpose = Purpose::open("the lob", H4);
const ATTACK: Purpose = Purpose::open("the attacker", H6);
const DEFENCE: Purpose = Purpose::open("the defender", H6);
const DAMAGE: Purpose = Purpose::open("damage", H8);
const RAGE: Purpose = Purpose::open("the Rage gained", H8);

const CALL: Purpose = Purpose::open("who acts", H12);
const HEAL: Purpose = Purpose::open("healing", H14);
const QUARRY: Purpose = Purpose::open("the creature's choice", H16);
const SHOT: Purpose = Purpose::open("the shot", H16);
const PACE: Purpose = Purpose::open("the creature's move", H16);
const ARRIVAL: Purpose = Purpose::open("a creature's arrival", H16);
const KIND: Purpose = Purpose::open("the kind of creature", H16);

static ABOUT: LazyLock<About> = LazyLock::new(|| About {
    key: "hominids".into(),
    title: "War of the Hominids".into(),
    blurb: "Two tribes of ape-men settle it with rocks and fists. Rage makes a hominid throw farther, run \
            faster and hit harder, and keeps it standing long after it should have dropped."
        .into(),
    designer: "Deathzap".into(),
    credit:
        "War of the Hominids was designed by Deathzap. This version is unofficial, and its wording is ours."
            .into(),
    blue_first: false,
    rulebook: include_str!("../rulebook.md").into(),
    scenarios: built_in!["scenarios": "clash", "watering-hole", "carcass", "ambush", "trophy", "stumbled-upon"],
    special_rules: special_rules![
        "cannibals",
        "fastball",
        "contagious-rage",
        "second-chance",
        "clock-face",
        "take-turns"
    ],
});

impl Board<'_> {
    /// Whose go it is. It is nobody's while the Bedlam die or the creatures have the table.
    pub(crate) fn go(self) -> Option<Side> {
        let nobodys =
            matches!(self.state.phase, Phase::Bedlam | Phase::Creatures | Phase::Arrival | Phase::Between);
        (!nobodys).then_some(self.state.go)
    }

    /// The chance steps that the core rules never ask for.
    #[inline(never)]
    fn a_rarer_step(self) -> Next<Draw> {
        let (rules, nobodys) =
            (self.rules(), |faces, purpose| Next::Roll(Roll { faces, roller: None, purpose }));
        match self.state.due {
            Due::HealDie { piece, .. } => {
                Next::Roll(Roll { faces: rules.heal_die, roller: self[piece].side, purpose: &HEAL })
            }
            Due::QuarryDie { faces, .. } => nobodys(faces, &QUARRY),
            Due::ShotDie { .. } => nobodys(rules.creature_die, &SHOT),
            Due::PaceDie { piece, .. } => {
                nobodys(self.habits(piece).map_or(2, |habits| habits.pace_die), &PACE)
            }
            Due::ArrivalDie => nobodys(rules.creature_die, &ARRIVAL),
            Due::KindDie => nobodys(self.game.arrivals.len() as u8, &KIND),
            Due::Entrance { kind } => Next::Draw(Draw::Entrance(kind)),
            Due::Scatter { piece } => Next::Draw(Draw::Scatter(piece)),
            _ => nobodys(self.bedlam_faces(), &CALL),
        }
    }
}

impl Game for Hominids {
    type Definition = ();
    type Rules = Rules;
    type Scenario = Scenario;
    type State = State;
    type View<'a> = View<'a>;
    type Action = Action;
    type Checked = Checked;
    type Refusal = Refusal;
    type Event = Event;
    type Draw = Draw;
    type Drawn = Spot;
    type Edit = Edit;

    fn about((): &()) -> &About {
        &ABOUT
    }

    fn definition(&self) -> &() {
        &()
    }

    fn special_sections((): &(), rules: &serde_json::Value, schema: &mut serde_json::Value) -> Vec<Section> {
        SpecialRules::among(rules).sections(schema)
    }

    fn set_up_under((): &(), scenario: Scenario) -> Result<Hominids, Flaw> {
        Hominids::new(scenario)
    }

    fn vet(&self) -> Result<Vec<Flaw>, Flaw> {
        Ok(self.harmless_totals().into_iter().collect())
    }

    fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    fn side_name(&self, side: Side) -> &str {
        &self.side_names[side]
    }

    #[inline]
    fn start(&self, events: &mut impl Sink<Event>) -> State {
        let mut state = self.opening.clone();
        self.board_mut(&mut state, events).begin();
        play::start(self, &mut state, events);
        state
    }

    #[inline(always)]
    fn next(&self, state: &State) -> Next<Draw> {
        if let Some(next) = play::next(state.special.as_deref()) {
            return next;
        }
        let rules = self.rules();
        let roll = |faces, id, purpose| Next::Roll(Roll { faces, roller: state[id].side, purpose });
        match state.due {
            Due::Decision => Next::Decide(state.go),
            Due::LobDie { piece, .. } => roll(rules.lob_die, piece, &LOB),
            Due::ScrapDie { piece, first: None, .. } => roll(rules.scrap_die, piece, &ATTACK),
            Due::ScrapDie { target, .. } => roll(rules.scrap_die, target, &DEFENCE),
            Due::DamageDie { blow, .. } => roll(rules.damage_die, blow.by, &DAMAGE),
            Due::RageDie { blow, row } => roll(self.board(state).row(row).rage_die, blow.victim, &RAGE),
            Due::Knock { blow, .. } => Next::Decide(state[blow.by].side.unwrap_or_default()),
            Due::Over { winner, ending } => Next::Over(Verdict { winner, way: ending.way() }),
            _ => self.board(state).a_rarer_step(),
        }
    }

    fn moment(&self, state: &State) -> Moment {
        Moment { turn: state.turn.into(), go: self.board(state).go(), phase: state.phase.name() }
    }

    #[inline]
    fn view<'a>(&'a self, state: &'a State, viewer: Viewer) -> View<'a> {
        View { board: self.board(state), viewer, share: Share::whole() }
    }

    #[inline]
    fn check(&self, state: &State, action: &Action) -> Result<Checked, Refusal> {
        self.board(state).check(action).map(|()| Checked(action.clone()))
    }

    #[inline]
    fn execute(&self, state: &mut State, Checked(action): Checked, events: &mut impl Sink<Event>) {
        self.board_mut(state, events).execute(action);
        play::settle(self, state, events);
    }

    #[inline]
    fn resolve_roll(&self, state: &mut State, face: u8, events: &mut impl Sink<Event>) {
        if !play::takes_die(self, state, face) {
            self.board_mut(state, events).resolve(face);
        }
        play::settle(self, state, events);
    }

    fn sample(&self, state: &State, draw: &Draw, stream: &mut Stream) -> Spot {
        let at = match *draw {
            Draw::Entrance(kind) => self.board(state).random_entrance(kind, stream),
            Draw::Scatter(piece) => self.board(state).random_place(piece, stream),
        };
        Spot { at }
    }

    fn resolve_draw(
        &self,
        state: &mut State,
        spot: &Spot,
        events: &mut impl Sink<Event>,
    ) -> Result<(), Refusal> {
        self.board_mut(state, events).resolve_draw(*spot).map(|()| play::settle(self, state, events))
    }

    fn edit(&self, state: &mut State, edit: &Edit, events: &mut impl Sink<Event>) -> Result<(), Refusal> {
        self.board_mut(state, events).edit(edit).map(|()| play::settle(self, state, events))
    }

    fn position(&self, state: &State) -> Option<Scenario> {
        self.board(state).position()
    }

    fn trouble(&self, state: &State) -> Option<String> {
        language::present::trouble(self, state)
    }

    fn audit(&self, state: &State) -> Result<(), String> {
        let board = self.board(state);
        for id in state.ids() {
            let (piece, name) = (&state[id], board.name(id));
            let counted =
                piece.side.map_or(piece.stands(), |side| state.standing[side].has(self.place(side, id)));
            if piece.stands() != state.roster.all().contains(&id) || piece.stands() != counted {
                return Err(format!("{name} is {:?}, but is not listed so", piece.status));
            }
            if piece.status == Status::Waiting && state.phase != Phase::Deploy {
                return Err(format!("{name} was never deployed"));
            }
            if piece.side.is_none() && piece.rage > 0 || piece.carrying && piece.status == Status::Fallen {
                return Err(format!("{name} has what it cannot: {piece:?}"));
            }
            if piece.stands() && board.dies_of_wounds(piece) && state.special.is_none() {
                return Err(format!("{name} has {} wounds and no Rage, and lives", piece.wounds));
            }
            if let Some(obstacle) =
                board.obstacle_at(id, piece.at(), state.roster.all()).filter(|_| piece.stands())
            {
                return Err(format!("{name} at {} is pressed into {obstacle:?}", piece.at()));
            }
        }
        match board.unfought().find(|bout| !state[bout.piece].touches(&state[bout.target])) {
            Some(bout) => Err(format!("{bout:?} do not touch")),
            None => Ok(()),
        }
    }
}
