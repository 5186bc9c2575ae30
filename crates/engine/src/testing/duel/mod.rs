//! A tiny game with all the awkward parts: a secret, a reaction out of turn, and a draw of its own.

mod outside;

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    About, BuiltIn, C3, Cited, Flaw, Game, Moment, Next, Purpose, Roll, RuleId, Side, Sink, Stream, Verdict,
    Viewer, Way,
};

const D1: RuleId = RuleId::new('D', 1);
const D2: RuleId = RuleId::new('D', 2);
const D3: RuleId = RuleId::new('D', 3);
const D4: RuleId = RuleId::new('D', 4);

const RULEBOOK: &str = "# The duel

## D1 Shields

Each duellist tosses a coin in secret, and on a 2 has a shield.

## D2 Swinging

A swing hits on {hits_on} or more, and a 1 is rolled again. The enemy may first spend a shield to stop it.

## D3 Throwing

A throw hits if the wind is below {calm}.

## D4 Winning

Ruling: A hit costs a life. Whoever has none loses, and after {turn_limit} turns it is a draw.";

const SHIELD: Purpose = Purpose { name: "a shield", rule: D1, secret: true };
const SWING: Purpose = Purpose { name: "the swing", rule: D2, secret: false };
const TIME: Way = Way { name: "Out of time", rule: D4 };

crate::house_rules! {
    pub struct DuelRules {
        /// The least roll with which a swing hits.
        [D2] hits_on: u8 = 4, in 2..=6;
        /// A throw hits in a wind below this.
        [D3] calm: f64 = 0.3, in 0.0..=1.0;
        /// Turns before a draw.
        [D4] turn_limit: u32 = 8, in 1..=1000;
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DuelScenario {
    pub game: String,
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub rules: DuelRules,
    /// Goes already played.
    #[serde(default)]
    #[schemars(range(max = 1999))]
    pub goes: u32,
    pub sides: [Duellist; 2],
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Duellist {
    pub name: String,
    pub lives: u8,
    /// Tossed for if not given.
    pub shield: Option<bool>,
}

impl DuelScenario {
    pub fn with_shields(shields: [impl Into<Option<bool>>; 2]) -> DuelScenario {
        let [left, right] = shields.map(Into::into);
        let sides = [("Left", left), ("Right", right)].map(|(name, shield)| Duellist {
            name: name.into(),
            lives: 2,
            shield,
        });
        DuelScenario { game: "duel".into(), name: "Duel".into(), rules: DuelRules::default(), goes: 0, sides }
    }
}

/// The test game.
pub struct Duel {
    definition: Arc<DuelDefinition>,
    scenario: DuelScenario,
}

/// What may differ between two games that this one type plays.
pub struct DuelDefinition {
    pub about: About,
    pub usual_rules: DuelRules,
    pub phase: &'static str,
    pub slain: &'static Way,
}

impl Default for DuelDefinition {
    fn default() -> Self {
        let dawn = "game = \"duel\"\nname = \"Dawn\"\nsides = [{ name = \"Left\", lives = 2 }, { name = \"Right\", lives = 2 }]\n";
        let about = About {
            key: "duel".into(),
            title: "Duel".into(),
            blurb: "Two duellists, for tests.".into(),
            designer: "The Sandtable authors".into(),
            credit: "A test game.".into(),
            blue_first: false,
            special_rules: &[],
            rulebook: RULEBOOK.into(),
            scenarios: vec![BuiltIn { key: "dawn".into(), toml: dawn.into() }],
        };
        let slain = &Way { name: "Slain", rule: D4 };
        DuelDefinition { about, usual_rules: DuelRules::default(), phase: "Attack", slain }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DuelState {
    goes: u32,
    stage: Stage,
    lives: [u8; 2],
    shields: [Option<bool>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    Choosing,
    Reacting,
    Swinging,
    Throwing,
}

#[derive(Clone, Copy)]
pub struct DuelView<'a> {
    duel: &'a Duel,
    state: &'a DuelState,
    viewer: Viewer,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum DuelAction {
    Swing,
    Throw,
    Block,
    Stand,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize, TS)]
pub struct DuelEdit {
    pub side: Side,
    pub lives: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum DuelEvent {
    Tossed { side: Side, shield: Option<bool> },
    Declared { side: Side },
    Blocked { side: Side },
    Swung { side: Side, die: u8, hit: bool },
    Threw { side: Side, hit: bool },
    Edited(DuelEdit),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DuelRefusal {
    NotNow,
    NoShield,
    NoSuchWind,
}

impl Cited for DuelEvent {
    fn rule(&self) -> RuleId {
        match self {
            DuelEvent::Tossed { .. } => D1,
            DuelEvent::Declared { .. } | DuelEvent::Blocked { .. } | DuelEvent::Swung { .. } => D2,
            DuelEvent::Threw { .. } => D3,
            DuelEvent::Edited(_) => C3,
        }
    }
}

impl Cited for DuelRefusal {
    fn rule(&self) -> RuleId {
        if *self == DuelRefusal::NoSuchWind { D3 } else { D2 }
    }
}

impl DuelState {
    fn attacker(&self) -> Side {
        Side::BOTH[self.goes as usize % 2]
    }

    fn untossed(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.shields[side].is_none())
    }

    fn end_go(&mut self, hit: bool) {
        let defender = !self.attacker();
        self.lives[defender] -= u8::from(hit);
        self.stage = Stage::Choosing;
        self.goes += u32::from(!self.lives.contains(&0));
    }
}

impl Duel {
    /// The swing of a duellist of this name panics, as a bug in a game's rules would.
    pub const GREMLIN: &str = "Gremlin";
}

impl Game for Duel {
    type Definition = Arc<DuelDefinition>;
    type Rules = DuelRules;
    type Scenario = DuelScenario;
    type State = DuelState;
    type View<'a> = DuelView<'a>;
    type Action = DuelAction;
    type Checked = DuelAction;
    type Refusal = DuelRefusal;
    type Event = DuelEvent;
    type Draw = ();
    type Drawn = f64;
    type Edit = DuelEdit;

    fn about(definition: &Self::Definition) -> &About {
        &definition.about
    }

    fn usual_rules(definition: &Self::Definition) -> DuelRules {
        definition.usual_rules.clone()
    }

    fn definition(&self) -> &Self::Definition {
        &self.definition
    }

    fn set_up_under(definition: &Self::Definition, scenario: DuelScenario) -> Result<Duel, Flaw> {
        match scenario.sides.iter().position(|side| side.lives == 0) {
            Some(dead) => Err(Flaw::new(format!("sides.{dead}.lives"), "a duellist needs a life").rule(D4)),
            None => Ok(Duel { definition: definition.clone(), scenario }),
        }
    }

    fn scenario(&self) -> &DuelScenario {
        &self.scenario
    }

    fn side_name(&self, side: Side) -> &str {
        &self.scenario.sides[side].name
    }

    fn start(&self, _: &mut impl Sink<DuelEvent>) -> DuelState {
        let sides = self.scenario.sides.each_ref();
        let (lives, shields) = (sides.map(|side| side.lives), sides.map(|side| side.shield));
        DuelState { goes: self.scenario.goes, stage: Stage::Choosing, lives, shields }
    }

    fn next(&self, state: &DuelState) -> Next<()> {
        if let Some(slain) = Side::BOTH.into_iter().find(|&side| state.lives[side] == 0) {
            return Next::Over(Verdict { winner: Some(!slain), way: self.definition.slain });
        }
        match (state.untossed(), state.stage) {
            _ if state.goes >= 2 * self.scenario.rules.turn_limit => {
                Next::Over(Verdict { winner: None, way: &TIME })
            }
            (Some(side), _) => Next::Roll(Roll { faces: 2, roller: Some(side), purpose: &SHIELD }),
            (None, Stage::Choosing) => Next::Decide(state.attacker()),
            // The defender is asked with or without a shield, so that being asked gives nothing away.
            (None, Stage::Reacting) => Next::Decide(!state.attacker()),
            (None, Stage::Swinging) => {
                Next::Roll(Roll { faces: 6, roller: Some(state.attacker()), purpose: &SWING })
            }
            (None, Stage::Throwing) => Next::Draw(()),
        }
    }

    fn moment(&self, state: &DuelState) -> Moment {
        Moment {
            turn: (state.goes / 2 + 1).min(self.scenario.rules.turn_limit),
            go: Some(state.attacker()),
            phase: self.definition.phase,
        }
    }

    fn view<'a>(&'a self, state: &'a DuelState, viewer: Viewer) -> DuelView<'a> {
        DuelView { duel: self, state, viewer }
    }

    fn check(&self, state: &DuelState, action: &DuelAction) -> Result<DuelAction, DuelRefusal> {
        match (state.stage, action) {
            (Stage::Reacting, DuelAction::Block) if state.shields[!state.attacker()] != Some(true) => {
                Err(DuelRefusal::NoShield)
            }
            (Stage::Reacting, DuelAction::Block | DuelAction::Stand)
            | (Stage::Choosing, DuelAction::Swing | DuelAction::Throw) => Ok(*action),
            _ => Err(DuelRefusal::NotNow),
        }
    }

    fn execute(&self, state: &mut DuelState, action: DuelAction, events: &mut impl Sink<DuelEvent>) {
        let side = state.attacker();
        match action {
            DuelAction::Swing => {
                state.stage = Stage::Reacting;
                events.emit(DuelEvent::Declared { side });
            }
            DuelAction::Throw => state.stage = Stage::Throwing,
            DuelAction::Stand => state.stage = Stage::Swinging,
            DuelAction::Block => {
                state.shields[!side] = Some(false);
                events.emit(DuelEvent::Blocked { side: !side });
                state.end_go(false);
            }
        }
    }

    fn resolve_roll(&self, state: &mut DuelState, die: u8, events: &mut impl Sink<DuelEvent>) {
        if let Some(side) = state.untossed() {
            state.shields[side] = Some(die == 2);
            events.emit(DuelEvent::Tossed { side, shield: state.shields[side] });
        } else if die != 1 {
            assert_ne!(self.side_name(state.attacker()), Duel::GREMLIN, "a gremlin is in the works");
            let hit = die >= self.scenario.rules.hits_on;
            events.emit(DuelEvent::Swung { side: state.attacker(), die, hit });
            state.end_go(hit);
        }
    }

    fn sample(&self, _: &DuelState, (): &(), stream: &mut Stream) -> f64 {
        stream.unit()
    }

    fn resolve_draw(
        &self,
        state: &mut DuelState,
        wind: &f64,
        events: &mut impl Sink<DuelEvent>,
    ) -> Result<(), DuelRefusal> {
        if !(0.0..1.0).contains(wind) {
            return Err(DuelRefusal::NoSuchWind);
        }
        let hit = *wind < self.scenario.rules.calm;
        events.emit(DuelEvent::Threw { side: state.attacker(), hit });
        state.end_go(hit);
        Ok(())
    }

    fn edit(
        &self,
        state: &mut DuelState,
        edit: &DuelEdit,
        events: &mut impl Sink<DuelEvent>,
    ) -> Result<(), DuelRefusal> {
        state.lives[edit.side] = edit.lives;
        events.emit(DuelEvent::Edited(*edit));
        Ok(())
    }

    fn position(&self, state: &DuelState) -> Option<DuelScenario> {
        matches!((state.stage, self.next(state)), (Stage::Choosing, Next::Decide(_))).then(|| {
            let sides = Side::BOTH.map(|side| Duellist {
                name: self.side_name(side).to_owned(),
                lives: state.lives[side],
                shield: state.shields[side],
            });
            DuelScenario { goes: state.goes, sides, ..self.scenario.clone() }
        })
    }

    fn audit(&self, state: &DuelState) -> Result<(), String> {
        if state.lives == [0, 0] { Err("both are slain".to_owned()) } else { Ok(()) }
    }
}
