//! The game as the engine sees it.

use engine::rulebook::Section;
use std::sync::OnceLock;

use engine::{About, Flaw, Game, Moment, Never, Next, Purpose, Roll, Side, Sink, Stream, Verdict, Viewer};
use geometry::{Bounds, Outline, Routes};
use language::{Program, SpecialRules, orders, play};

use crate::rules::terrain::Terrain;
use crate::rules::throw::Stake;
use crate::rules::{F3, F10, F11, F12, F14, F17};
use crate::state::Step;
use crate::tactics::{Appraisal, OddsTable};
use crate::{
    Action, AttackKind, Checked, Edit, Event, Phase, Piece, ReadyArmy, Refusal, Rules, Scenario, State, View,
};

/// A battle of One Hour Fantasy, set up and ready to start.
pub struct Fantasy {
    pub(crate) scenario: Scenario,
    /// The scenario's rules, with the spell cards worded.
    pub(crate) rules: Rules,
    pub(crate) table: Bounds,
    pub(crate) terrain: Terrain,
    pub(crate) zones: [Outline; 2],
    pub(crate) side_names: [String; 2],
    /// One piece for each unit. It is empty for a side that musters.
    pub(crate) rosters: [Vec<Piece>; 2],
    /// What a side that musters is offered.
    pub(crate) ready_armies: [Vec<ReadyArmy>; 2],
    pub(crate) program: Program,
    /// The square of the farthest apart that the middles of two bases that touch can be.
    pub(crate) touching: f64,
    /// Made when first asked for, as the next two are.
    pub(crate) odds_table: OnceLock<OddsTable>,
    pub(crate) appraisal: OnceLock<Appraisal>,
    /// For troops that are not light, and for those that are.
    pub(crate) routes: [OnceLock<Routes>; 2],
}

const ORDER: Purpose = Purpose::open("a scroll order", F3);
const SPELL: Purpose = Purpose { name: "a scroll's spell", rule: F3, secret: true };
const SHOT: Purpose = Purpose::open("a shot", F10);
const STRIKE: Purpose = Purpose::open("a strike", F11);
const MORALE: Purpose = Purpose::open("morale", F12);
const COMMAND: Purpose = Purpose::open("command points", F14);
const RALLY: Purpose = Purpose::open("a rally", F14);
const BACKFIRE: Purpose = Purpose::open("a frenzy's backfire", F17);
const SWAP: Purpose = Purpose::open("a swap", F17);

impl Game for Fantasy {
    type Definition = ();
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

    fn about((): &()) -> &About {
        &crate::setup::ABOUT
    }

    fn definition(&self) -> &() {
        &()
    }

    fn special_sections((): &(), rules: &serde_json::Value, schema: &mut serde_json::Value) -> Vec<Section> {
        SpecialRules::among(rules).sections(schema)
    }

    fn set_up_under((): &(), scenario: Scenario) -> Result<Fantasy, Flaw> {
        Fantasy::new(scenario)
    }

    fn vet(&self) -> Result<Vec<Flaw>, Flaw> {
        self.vet_scenario()
    }

    fn worded(mut rules: Rules) -> Rules {
        crate::setup::name_every_row(&mut rules);
        rules.word_the_cards();
        rules
    }

    fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    fn side_name(&self, side: Side) -> &str {
        &self.side_names[side]
    }

    fn start(&self, events: &mut impl Sink<Event>) -> State {
        let mut state = self.as_written();
        let mut board = self.board_mut(&mut state.public, events);
        board.begin_part_way();
        board.end_if_decided();
        board.carry_on();
        play::start(self, &mut state.public, events);
        state
    }

    #[inline]
    fn next(&self, state: &State) -> Next<Never> {
        if let Some(next) = play::next(state.public.special.as_deref()) {
            return next;
        }
        let (board, rules, go) = (self.board(&state.public), &self.rules, state.public.go);
        let roll = |faces, side, purpose| Next::Roll(Roll { faces, roller: Some(side), purpose });
        if let Some(rally) = state.public.rally {
            return roll(rules.rally_die, rally.unit.side(), &RALLY);
        }
        if let Some(lost) = state.public.panic {
            return Next::Decide(lost.side());
        }
        match state.public.step {
            Step::OrderDie => roll(rules.delivery_die, go, &ORDER),
            Step::SpellDie { .. } => roll(rules.spell_dice.faces, go, &SPELL),
            Step::CommandDie(_) => roll(rules.command_die, go, &COMMAND),
            Step::Rolling => {
                let throw = board.throw();
                let purpose = match throw.stake {
                    Stake::Attack(attack) if attack.kind == AttackKind::Melee => &STRIKE,
                    Stake::Attack(_) => &SHOT,
                    Stake::Backfire(_) => &BACKFIRE,
                    Stake::Test => &MORALE,
                    Stake::Swap(_) => &SWAP,
                };
                roll(throw.dice.faces, throw.unit.side(), purpose)
            }
            Step::Over(ending) => Next::Over(Verdict { winner: ending.winner, way: ending.way.described() }),
            _ => Next::Decide(board.decider().unwrap_or(go)),
        }
    }

    fn moment(&self, state: &State) -> Moment {
        Moment { turn: state.public.turn, go: Some(state.public.go), phase: Phase::name(state.public.phase) }
    }

    #[inline]
    fn view<'a>(&'a self, state: &'a State, viewer: Viewer) -> View<'a> {
        View::new(self, state, viewer)
    }

    fn check(&self, state: &State, action: &Action) -> Result<Checked, Refusal> {
        if !matches!(action, Action::Special(_)) {
            orders::check_nothing_asked(self, &state.public)?;
        }
        self.board(&state.public).check_action(&state.secrets, action)
    }

    fn execute(&self, State { public, secrets }: &mut State, action: Checked, events: &mut impl Sink<Event>) {
        let mut board = self.board_mut(public, events);
        board.carry_out(secrets, action);
        board.carry_on();
        play::settle(self, public, events);
    }

    fn resolve_roll(&self, state: &mut State, face: u8, events: &mut impl Sink<Event>) {
        if !play::takes_die(self, state, face) {
            let mut board = self.board_mut(&mut state.public, events);
            match (board.state.rally, board.state.step) {
                (None, Step::SpellDie { scrolls, .. }) => board.roll_spell(&mut state.secrets, scrolls, face),
                _ => board.land_open_die(face),
            }
            board.carry_on();
        }
        play::settle(self, &mut state.public, events);
    }

    fn sample(&self, _: &State, draw: &Never, _: &mut Stream) -> Never {
        *draw
    }

    fn resolve_draw(&self, _: &mut State, drawn: &Never, _: &mut impl Sink<Event>) -> Result<(), Refusal> {
        match *drawn {}
    }

    fn edit(&self, state: &mut State, edit: &Edit, events: &mut impl Sink<Event>) -> Result<(), Refusal> {
        self.board(&state.public).check_edit(*edit)?;
        let mut board = self.board_mut(&mut state.public, events);
        board.edit(*edit);
        board.carry_on();
        play::settle(self, &mut state.public, events);
        Ok(())
    }

    fn position(&self, state: &State) -> Option<Scenario> {
        self.write_position(state)
    }

    fn trouble(&self, state: &State) -> Option<String> {
        language::present::trouble(self, &state.public)
    }

    fn audit(&self, state: &State) -> Result<(), String> {
        crate::rules::audit::audit(self, state)
    }
}
