//! How the duel shows itself to people, computer players and the lab.

use std::sync::LazyLock;

use super::{Duel, DuelAction, DuelEvent, DuelRefusal, DuelState, DuelView, Stage};
use crate::forecast::{Forecast, Sign, Signs};
use crate::{
    Game, Ledger, Measures, Never, Next, Player, PlayerKind, Present, Side, Span, Stream, Subject, Tactics,
    Text, Told, Viewer, Weight,
    kit::{Kit, Map, Printable, Roster, RosterRow, Track},
    named,
    odds::Odds,
    text,
};

impl DuelView<'_> {
    fn shield(self) -> Option<bool> {
        self.state.shields[self.viewer.side()?]
    }

    fn name(self, side: Side) -> Span {
        named(self.duel.side_name(side), side)
    }
}

impl Present for Duel {
    /// Both sides' lives, and the viewer's shield.
    type Scene = ([u8; 2], Option<bool>);
    type Query = ();
    /// Whether the viewer could block.
    type Preview = bool;
    type Terrain = Never;
    type Entry = Never;
    type Film = Never;
    /// Whether to skip the question when there is no shield to raise.
    type Orders = bool;

    fn has_secrets(&self) -> bool {
        true
    }

    fn scene(view: DuelView<'_>) -> Self::Scene {
        (view.state.lives, view.shield())
    }

    fn prompt(view: DuelView<'_>) -> Text {
        match view.duel.next(view.state) {
            Next::Decide(side) => text![view.name(side), " to choose."],
            Next::Roll(_) | Next::Draw(_) => text!["Chance decides."],
            Next::Over(verdict) => {
                verdict.winner.map_or(text!["A draw."], |side| text![view.name(side), " wins."])
            }
        }
    }

    fn preview(view: DuelView<'_>, (): &()) -> bool {
        view.shield() == Some(true)
    }

    fn redact(event: &DuelEvent, viewer: Viewer) -> Option<DuelEvent> {
        match *event {
            DuelEvent::Tossed { side, .. } if !viewer.is(side) => {
                Some(DuelEvent::Tossed { side, shield: None })
            }
            seen => Some(seen),
        }
    }

    fn reveals(event: &DuelEvent) -> bool {
        matches!(event, DuelEvent::Blocked { .. })
    }

    fn tell(view: DuelView<'_>, event: &DuelEvent) -> Option<Told> {
        let result = |hit| if hit { "Hit." } else { "Miss." };
        let text = match *event {
            DuelEvent::Tossed { side, shield: None } => text![view.name(side), " tosses a coin."],
            DuelEvent::Tossed { side, shield: Some(true) } => text![view.name(side), " has a shield."],
            DuelEvent::Tossed { side, shield: Some(false) } => text![view.name(side), " has no shield."],
            DuelEvent::Declared { .. } => return None,
            DuelEvent::Blocked { side } => text![view.name(side), " blocks."],
            DuelEvent::Swung { side, die, hit } => {
                text![view.name(side), " swings: ", Span::die(die, 6), ". ", result(hit)]
            }
            DuelEvent::Threw { side, hit } => text![view.name(side), " throws. ", result(hit)],
            DuelEvent::Edited(edit) => {
                text!["The umpire gives ", view.name(edit.side), " ", edit.lives, " lives."]
            }
        };
        Some(text.told(Weight::Plain))
    }

    fn explain(_: DuelView<'_>, refusal: &DuelRefusal) -> Text {
        text![match refusal {
            DuelRefusal::NotNow => "That cannot be done now.",
            DuelRefusal::NoShield => "You have no shield.",
            DuelRefusal::NoSuchWind => "A wind is from 0 to 1.",
        }]
    }

    fn describe(_: DuelView<'_>, action: &DuelAction) -> Text {
        text![format!("{action:?}.")]
    }

    fn default_orders(against_computer: bool) -> bool {
        against_computer
    }

    fn standing_order(view: DuelView<'_>, &skip: &bool) -> Option<DuelAction> {
        (skip && view.state.stage == Stage::Reacting && view.shield() == Some(false))
            .then_some(DuelAction::Stand)
    }
}

/// Swings, and blocks when it can.
struct Drill;

impl Player<Duel> for Drill {
    fn choose(&mut self, view: DuelView<'_>, _: &mut Stream) -> DuelAction {
        let mut actions = Vec::new();
        Duel::candidates(view, &mut actions);
        actions[0]
    }
}

impl Tactics for Duel {
    fn players(_: &Self::Definition) -> &[PlayerKind<Duel>] {
        &[PlayerKind { name: "drill", text: "Swings, and blocks when it can.", make: |_| Box::new(Drill) }]
    }

    fn candidates(view: DuelView<'_>, actions: &mut Vec<DuelAction>) {
        let all = [DuelAction::Swing, DuelAction::Throw, DuelAction::Block, DuelAction::Stand];
        actions.extend(all.into_iter().filter(|action| view.duel.check(view.state, action).is_ok()));
    }

    fn signs(&self, state: &DuelState) -> Signs {
        let [first, second] = state.lives.map(|lives| f64::from(lives).max(0.01));
        let lives = (&Sign { name: "lives", fault: "threw a life away" }, libm::log(first / second));
        Signs { kind: "duel", time: 1.0, values: [lives].into_iter().collect() }
    }

    fn forecast(&self) -> &Forecast {
        static EVEN: LazyLock<Forecast> =
            LazyLock::new(|| Forecast([("duel".into(), [("lives".into(), [1.0; 2])].into())].into()));
        &EVEN
    }

    fn step_work(&self, _: &DuelState) -> f64 {
        1.0
    }

    fn guess(view: DuelView<'_>, stream: &mut Stream) -> DuelState {
        let mut guess = view.state.clone();
        for side in Side::BOTH.into_iter().filter(|&side| !view.viewer.is(side)) {
            guess.shields[side] = guess.shields[side].map(|_| stream.roll(2) == 2);
        }
        guess
    }
}

impl Measures for Duel {
    fn lead(&self, state: &DuelState) -> f64 {
        f64::from(state.lives[0]) - f64::from(state.lives[1])
    }

    fn subjects(&self) -> Vec<Subject> {
        let duellist = |side| Subject {
            group: "Duellists",
            name: self.side_name(side).to_owned(),
            side: Some(side),
            deeds: &["Hits"],
        };
        Side::BOTH.map(duellist).into()
    }

    fn measure(&self, _: &DuelState, event: &DuelEvent, ledger: &mut impl Ledger) {
        if let DuelEvent::Swung { side, hit: true, .. } | DuelEvent::Threw { side, hit: true } = event {
            ledger.add(side.index(), 0, 1);
        }
    }
}

impl Odds for Duel {}

impl Printable for Duel {
    fn kit(view: DuelView<'_>) -> Kit {
        let lives = |side| RosterRow {
            cells: vec![text![view.name(side)]],
            tracks: vec![Track::new("Lives", view.state.lives[side], 0)],
        };
        let roster = |side| Roster {
            title: view.duel.side_name(side).to_owned(),
            note: text![],
            score: None,
            columns: vec!["Name"],
            rows: vec![lives(side)],
        };
        let map =
            Map { size: [12.0, 12.0], floor: false, picture: None, areas: Vec::new(), stands: Vec::new() };
        Kit {
            setting: text![],
            goal: text!["Survive."],
            in_play: Default::default(),
            map,
            turns: Track::new("Turn", 0_u8, 0),
            rosters: Side::BOTH.map(roster).into(),
            cards: Vec::new(),
            spares: Vec::new(),
            tokens: Vec::new(),
            longest_reach: 6.0,
        }
    }
}
