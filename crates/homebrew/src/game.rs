//! The game as the engine runs it.

use std::sync::{Arc, OnceLock};

use engine::{
    About, Flaw, Game, Moment, Never, Next, Pictures, Purpose, Roll, RuleId, Share, Side, Sink, Stream, Text,
    Verdict, Viewer, Way, rulebook::Section,
};
use geometry::Bounds;
use language::whole::{ActionCard, CounterCard};
use language::{Program, play};
use serde_json::Value;

use crate::present::CardScene;
use crate::rules::{Board, BoardMut, Checked, Landscape, T4, T5};
use crate::state::{Ending, Stage};
use crate::tactics::Wits;
use crate::{Action, Book, Edit, Event, Refusal, Rules, Scenario, State, View};

/// One battle of a user's own game.
pub struct Homebrew {
    pub(crate) book: Arc<Book>,
    pub(crate) scenario: Scenario,
    pub(crate) table: Bounds,
    pub(crate) zones: [Bounds; 2],
    pub(crate) landscape: Landscape,
    /// As it is drawn.
    pub(crate) terrain: Vec<tabletop::Feature<crate::setup::Look>>,
    pub(crate) side_names: [String; 2],
    /// Of the pieces that the scenario lists.
    pub(crate) names: [Vec<String>; 2],
    pub(crate) opening: State,
    pub(crate) program: Program,
    pub(crate) actions: Vec<ActionCard>,
    pub(crate) counters: Vec<CounterCard>,
    pub(crate) phases: Vec<&'static str>,
    pub(crate) titles: Vec<(RuleId, &'static str)>,
    /// The word of the step `each turn`.
    pub(crate) each_turn: u8,
    pub(crate) goal: Text,
    pub(crate) pictures: Pictures,
    pub(crate) uncounted: Vec<RuleId>,
    pub(crate) card_faces: OnceLock<Vec<CardScene>>,
    /// Made when a computer player first needs them.
    pub(crate) wits: OnceLock<Wits>,
}

const DEAL: Purpose = Purpose { name: "a card", rule: T4, secret: true };

impl Ending {
    fn way(self) -> &'static Way {
        match self {
            Ending::WipedOut => &Way { name: "Enemy wiped out", rule: T5 },
            Ending::Score => &Way { name: "On points at the turn limit", rule: T5 },
            Ending::Numbers => &Way { name: "Pieces counted at the turn limit", rule: T5 },
            Ending::ByRule => &Way { name: "By the game's own rules", rule: T5 },
        }
    }
}

impl Homebrew {
    /// One of a piece's counters, by its name. A mark is 0 or 1.
    pub fn counter(&self, state: &State, piece: u16, name: &str) -> Option<i32> {
        Some(Board { game: self, state }.count(self.piece_counter(name)?, piece))
    }

    /// Takes one step, and then all that follows from it.
    fn step<S: Sink<Event>>(&self, state: &mut State, events: &mut S, step: impl FnOnce(&mut BoardMut<'_>)) {
        let mut told = Vec::new();
        state.dawn = None;
        let mut board = BoardMut { game: self, state, events: &mut told, is_heard: S::LISTENING };
        step(&mut board);
        board.carry_on();
        told.into_iter().for_each(|event| events.emit(event));
        play::settle(self, state, events);
    }
}

impl Game for Homebrew {
    type Definition = Arc<Book>;
    type Rules = Rules;
    type Scenario = Scenario;
    type State = State;
    type View<'a> = View<'a>;
    type Action = Action;
    type Checked = Checked;
    type Refusal = Refusal;
    type Event = Event;
    type Draw = Never;
    type Drawn = Never;
    type Edit = Edit;

    fn about(book: &Arc<Book>) -> &About {
        &book.about
    }

    fn schema(book: &Arc<Book>) -> Value {
        book.schema.clone()
    }

    fn special_sections(book: &Arc<Book>, rules: &Value, schema: &mut Value) -> Vec<Section> {
        [book.sections(rules), language::SpecialRules::among(rules).sections(schema)].concat()
    }

    fn try_out(book: &Arc<Book>) -> Result<Vec<Flaw>, Flaw> {
        book.trial.get_or_init(|| crate::setup::try_out(book)).clone()
    }

    fn usual_rules(book: &Arc<Book>) -> Rules {
        book.usual.clone()
    }

    fn set_up_under(book: &Arc<Book>, scenario: Scenario) -> Result<Homebrew, Flaw> {
        Homebrew::new(book, scenario)
    }

    fn definition(&self) -> &Arc<Book> {
        &self.book
    }

    fn vet(&self) -> Result<Vec<Flaw>, Flaw> {
        self.check_armies().map(|()| Vec::new())
    }

    fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    fn side_name(&self, side: Side) -> &str {
        &self.side_names[side]
    }

    fn start(&self, events: &mut impl Sink<Event>) -> State {
        let mut state = self.opening.clone();
        play::start(self, &mut state, events);
        self.step(&mut state, events, |_| {});
        state
    }

    #[inline]
    fn next(&self, state: &State) -> Next<Never> {
        match (state.stage, state.dealing) {
            (Stage::Over(winner, ending), _) => Next::Over(Verdict { winner, way: ending.way() }),
            (_, Some((side, _))) => Next::Roll(Roll {
                faces: self.left_to_deal(&state.hands[side]).len() as u8,
                roller: Some(side),
                purpose: &DEAL,
            }),
            _ => play::next(Some(&state.memory))
                .unwrap_or(Next::Decide(state.plays.last().map_or(state.go, |play| play.side))),
        }
    }

    fn moment(&self, state: &State) -> Moment {
        let phase = match (state.stage, state.plays.last()) {
            (Stage::Muster, _) => "Muster",
            (Stage::Deploy, _) => "Deploy",
            (_, Some(play)) => self.phases[usize::from(play.phase)],
            _ => state.memory.whereabouts(&self.program).map_or("", |(rule, _)| self.title(rule)),
        };
        Moment { turn: state.turn, go: Some(state.go), phase }
    }

    fn view<'a>(&'a self, state: &'a State, viewer: Viewer) -> View<'a> {
        View { board: Board { game: self, state }, viewer, share: Share::whole() }
    }

    fn check(&self, state: &State, action: &Action) -> Result<Checked, Refusal> {
        Board { game: self, state }.check(action)
    }

    fn execute(&self, state: &mut State, action: Checked, events: &mut impl Sink<Event>) {
        self.step(state, events, |board| board.execute(action));
    }

    fn resolve_roll(&self, state: &mut State, face: u8, events: &mut impl Sink<Event>) {
        self.step(state, events, |board| match board.state.dealing {
            Some(_) => board.deal_one(face),
            None => drop(play::takes_die(self, board.state, face)),
        });
    }

    fn sample(&self, _: &State, draw: &Never, _: &mut Stream) -> Never {
        *draw
    }

    fn resolve_draw(&self, _: &mut State, drawn: &Never, _: &mut impl Sink<Event>) -> Result<(), Refusal> {
        match *drawn {}
    }

    fn edit(&self, state: &mut State, edit: &Edit, events: &mut impl Sink<Event>) -> Result<(), Refusal> {
        Board { game: self, state }
            .check_edit(edit)
            .map(|()| self.step(state, events, |board| board.edit(edit)))
    }

    fn position(&self, state: &State) -> Option<Scenario> {
        self.position_before(state.dawn.as_ref().filter(|_| !state.memory.has_trouble())?)
    }

    fn trouble(&self, state: &State) -> Option<String> {
        language::present::trouble(self, state)
    }

    fn audit(&self, state: &State) -> Result<(), String> {
        let board = Board { game: self, state };
        let crowded =
            state.on_table().find_map(|(id, piece)| Some((id, board.obstacle_at(id, &piece.base)?)));
        crowded.map_or(Ok(()), |(id, obstacle)| Err(format!("{} overlaps {obstacle:?}", board.name(id))))
    }
}
