//! Wooden Wars as a state machine: each step is handed to the rule that it belongs to.

use engine::rulebook::Section;
use std::sync::LazyLock;

use engine::{
    About, Flaw, Game, Moment, Next, Purpose, Roll, Share, Side, Sink, Stream, Verdict, Viewer, Way, built_in,
};

use language::{SpecialRules, orders, play};

use crate::rules::{Charge, March, W13, W14, W15};
use crate::state::Step;
use crate::words::explain;
use crate::{
    Action, Aim, Edit, Ending, Event, Landing, Refusal, Rules, Scenario, Stand, State, UnitId, View, Wooden,
};

const MELEE: Purpose = Purpose::open("the melee", W14);
const SAVE: Purpose = Purpose::open("a dodgeball save", W13);

/// In the order of [`Ending`].
static WAYS: [Way; 5] = [
    Way { name: "Army knocked over", rule: W15 },
    Way { name: "Flag captured", rule: W15 },
    Way { name: "Objective captured", rule: W15 },
    Way { name: "Turn limit", rule: W15 },
    Way { name: "By a special rule", rule: W15 },
];

/// An action that the rules allow, with what was worked out in checking it.
pub enum Checked {
    Deploy(UnitId, Stand),
    LeaveOut(UnitId),
    Move(March),
    Shelter { unit: UnitId, square: UnitId, stand: Stand },
    Charge(Charge),
    Toss(UnitId, Aim),
    Pass(UnitId),
    PassAll(Side),
    Reinforce(UnitId),
    KeepCoins(Side),
    Special(Box<language::Allowed>),
}

static ABOUT: LazyLock<About> = LazyLock::new(|| {
    About {
    key: "wooden".into(),
    title: "Wooden Wars".into(),
    blurb: "March wooden regiments across the floor, kneel behind one and toss a rubber ball. \
            Whoever falls over is hit, and a column goes down like dominoes.".into(),
    designer: "Thomas Foss".into(),
    credit: "Wooden Wars is by Thomas Foss of Skull and Crown. This version is unofficial, and its wording \
             is ours. Buy the rules and the wooden soldiers from Skull and Crown, and play it on a real floor.".into(),
    blue_first: true,
    special_rules: engine::special_rules!["elite-melee", "misfires"],
    rulebook: include_str!("../rulebook.md").into(),
    scenarios: built_in![
        "scenarios": "capture-the-flag",
        "farmhouse",
        "redoubt",
        "family-game",
        "three-brigades",
        "target-practice"
    ],
}
});

impl Wooden {
    fn go_on(&self, state: &mut State, events: &mut impl Sink<Event>) {
        self.carry_on(state, events);
        play::settle(self, state, events);
    }

    pub(crate) fn land_die(&self, state: &mut State, face: u8, events: &mut impl Sink<Event>) {
        match state.step {
            Step::Melee(_) => self.roll_in_melee(state, face, events),
            Step::Save(figure) => self.dodge(state, figure, face, events),
            _ => {}
        }
    }
}

impl Game for Wooden {
    type Definition = ();
    type Rules = Rules;
    type Scenario = Scenario;
    type State = State;
    type View<'a> = View<'a>;
    type Action = Action;
    type Checked = Checked;
    type Refusal = Refusal;
    type Event = Event;
    /// The unit that is firing, and its aim.
    type Draw = (UnitId, Aim);
    type Drawn = Landing;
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

    fn set_up_under((): &(), scenario: Scenario) -> Result<Wooden, Flaw> {
        Wooden::new(scenario, explain)
    }

    fn vet(&self) -> Result<Vec<Flaw>, Flaw> {
        self.check_all_can_deploy().map(|()| Vec::new())
    }

    fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    fn side_name(&self, side: Side) -> &str {
        &self.side_names[side]
    }

    fn start(&self, events: &mut impl Sink<Event>) -> State {
        let mut state = self.opening.clone();
        self.begin(&mut state);
        self.carry_on(&mut state, events);
        play::start(self, &mut state, events);
        state
    }

    fn next(&self, state: &State) -> Next<(UnitId, Aim)> {
        if let Some(next) = play::next(state.special.as_deref()) {
            return next;
        }
        let roll =
            |unit: UnitId, purpose| Next::Roll(Roll { faces: 6, roller: Some(self[unit].side), purpose });
        match &state.step {
            Step::Deploy(side) | Step::Activate(side) | Step::Coins(side) => Next::Decide(*side),
            // Only a copy whose odds are being walked rests here.
            Step::Pending(_) => Next::Decide(Side::First),
            Step::MayFire(unit) => Next::Decide(self[*unit].side),
            Step::Toss(unit, aim) => Next::Draw((*unit, *aim)),
            Step::Melee(melee) => roll(melee.units[melee.progress().0], &MELEE),
            Step::Save(figure) => roll(self[*figure].unit, &SAVE),
            &Step::Over(winner, ending) => Next::Over(Verdict { winner, way: &WAYS[ending as usize] }),
        }
    }

    fn moment(&self, state: &State) -> Moment {
        let (turn, phase) = match state.step {
            Step::Deploy(_) => (0, "Deployment"),
            Step::Over(_, Ending::KnockedOver | Ending::Time) => (state.turn, "Rally"),
            _ if state.phase() == 2 => (state.turn, "Rally"),
            _ => (state.turn, "Activation"),
        };
        Moment { turn, go: self.acting_side(state), phase }
    }

    fn view<'a>(&'a self, state: &'a State, viewer: Viewer) -> View<'a> {
        View { game: self, state, viewer, share: Share::whole() }
    }

    fn check(&self, state: &State, action: &Action) -> Result<Checked, Refusal> {
        if let Action::Special(order) = action {
            return orders::check(self, state, order).map(|allowed| Checked::Special(allowed.into()));
        }
        orders::check_nothing_asked(self, state)?;
        if let Some(unit) = action.unit() {
            self.check_may_act(state, unit)?;
        }
        match (&state.step, action) {
            (Step::Deploy(_), &Action::Deploy { unit, at, facing, formation }) => {
                let stand = Stand { at, facing, formation };
                self.check_deploy(state, unit, stand).map(|()| Checked::Deploy(unit, stand))
            }
            (Step::Deploy(_), &Action::Pass { unit }) => match self.room_to_deploy(state, unit).next() {
                Some(_) => Err(Refusal::MustDeploy(unit)),
                None => Ok(Checked::LeaveOut(unit)),
            },
            (Step::Activate(_), Action::Move { unit, path, facing, formation }) => {
                self.check_move(state, *unit, path, *facing, *formation).map(Checked::Move)
            }
            (Step::Activate(_), &Action::Shelter { unit, square }) => {
                self.check_shelter(state, unit, square).map(|stand| Checked::Shelter { unit, square, stand })
            }
            (Step::Activate(_), &Action::Charge { unit, target, formation }) => {
                self.check_charge(state, unit, target, formation).map(Checked::Charge)
            }
            (Step::Activate(_) | Step::MayFire(_), &Action::Toss { unit, aim }) => {
                self.check_toss(state, unit, aim).map(|()| Checked::Toss(unit, aim))
            }
            (Step::Activate(_) | Step::MayFire(_), &Action::Pass { unit }) => Ok(Checked::Pass(unit)),
            (&Step::Activate(side), Action::Finish) => Ok(Checked::PassAll(side)),
            (&Step::MayFire(unit), Action::Finish) => Ok(Checked::PassAll(self[unit].side)),
            (Step::MayFire(unit), _) => Err(Refusal::Busy(*unit)),
            (Step::Coins(_), &Action::Reinforce { unit }) => {
                self.check_reinforce(state, unit).map(|()| Checked::Reinforce(unit))
            }
            (&Step::Coins(side), Action::Finish) => Ok(Checked::KeepCoins(side)),
            _ => Err(Refusal::NotNow),
        }
    }

    fn execute(&self, state: &mut State, action: Checked, events: &mut impl Sink<Event>) {
        match action {
            Checked::Deploy(unit, stand) => self.deploy(state, unit, stand, events),
            Checked::LeaveOut(unit) => self.leave_out(state, unit, events),
            Checked::Move(march) => self.march(state, march, events),
            Checked::Shelter { unit, square, stand } => self.shelter(state, unit, square, stand, events),
            Checked::Charge(charge) => self.charge(state, charge, events),
            Checked::Toss(unit, aim) => self.toss(state, unit, aim, events),
            Checked::Pass(unit) => self.pass(state, unit, events),
            Checked::PassAll(side) => self.pass_all(state, side, events),
            Checked::Reinforce(unit) => self.reinforce(state, unit, events),
            Checked::KeepCoins(side) => state.step = self.after_coins(state, side, events),
            Checked::Special(allowed) => play::execute(self, state, *allowed, events),
        }
        self.go_on(state, events);
    }

    fn resolve_roll(&self, state: &mut State, face: u8, events: &mut impl Sink<Event>) {
        if !play::takes_die(self, state, face) {
            self.land_die(state, face, events);
        }
        self.go_on(state, events);
    }

    fn sample(&self, state: &State, &(unit, aim): &(UnitId, Aim), stream: &mut Stream) -> Landing {
        self.simulation(state, unit, aim, self.shake_each(state, unit, aim, stream)).land()
    }

    fn resolve_draw(
        &self,
        state: &mut State,
        landing: &Landing,
        events: &mut impl Sink<Event>,
    ) -> Result<(), Refusal> {
        let Step::Toss(unit, _) = state.step else { return Err(Refusal::NotNow) };
        self.check_landing(state, unit, landing)?;
        self.count_the_fallen(state, unit, landing, events);
        self.go_on(state, events);
        Ok(())
    }

    fn edit(&self, state: &mut State, edit: &Edit, events: &mut impl Sink<Event>) -> Result<(), Refusal> {
        self.umpire(state, edit, events)?;
        self.go_on(state, events);
        Ok(())
    }

    fn position(&self, state: &State) -> Option<Scenario> {
        self.write_position(state)
    }

    fn trouble(&self, state: &State) -> Option<String> {
        language::present::trouble(self, state)
    }

    fn audit(&self, state: &State) -> Result<(), String> {
        let mut fresh = state.clone();
        self.units().for_each(|unit| self.recount(&mut fresh, unit));
        if let Some(unit) = self.units().find(|&unit| fresh[unit] != state[unit]) {
            return Err(format!("the count of {} is stale", self[unit].name));
        }
        self.misplaced(state).map_or(Ok(()), |(unit, fault)| Err(format!("{}: {fault}", self[unit].name)))
    }
}
