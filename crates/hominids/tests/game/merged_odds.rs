//! The odds merge rolls that are equal in effect, and are those of a walk that merges nothing.

use engine::{
    Game, Next, Side,
    odds::{Exact, Inquiry, walk},
};
use hominids::{Action, Event, Hominids, PieceId, Query, State};

use crate::field::*;

/// Tries every face of every die of Ugg's attack on Thok, up to the next decision.
struct Plain<'a>(&'a Hominids);

impl Inquiry<Hominids, 3> for Plain<'_> {
    fn settled(&self, state: &State) -> bool {
        matches!(self.0.next(state), Next::Decide(_))
    }

    fn count(&self, event: &Event) -> [i32; 3] {
        match *event {
            Event::Lobbed { hit, .. } => [hit.into(), 0, 0],
            Event::Scrapped { winner, .. } => [(winner == Some(UGG)).into(), 0, 0],
            Event::Died { piece, .. } => [0, (piece == THOK).into(), (piece == UGG).into()],
            _ => [0; 3],
        }
    }

    fn options(&self, _: &State, _: Side) -> Vec<Action> {
        Vec::new()
    }
}

#[test]
fn an_attack_has_the_odds_of_trying_every_face() {
    for (die, damage_dice, damage_die) in [(2, 1, 12), (6, 2, 6), (7, 3, 4), (20, 3, 12)] {
        for (ours, theirs) in [("rage = 0", "wounds = 2"), ("rage = 2, wounds = 3", "rage = 1, wounds = 2")] {
            for (phase, gap, action) in [("lob", 3.5, lob(UGG, THOK)), ("scrap", 0.0, scrap(UGG, THOK))] {
                let dice = format!(
                    "rules = {{ lob_die = {die}, scrap_die = {die}, damage_dice = {damage_dice}, damage_die = {damage_die} }}"
                );
                let mut battle = facing(gap).with(UGG, ours).with(THOK, theirs).set(&dice).at(phase);
                let aim = battle.preview(Query::aim(UGG, THOK));
                let shown: Vec<_> = aim.targets[0].odds.iter().map(|odds| odds.chance.clone()).collect();
                battle.act(action);
                let plain = walk(&battle.game, &battle.state, &Plain(&battle.game)).unwrap();
                let plain: Vec<_> =
                    plain.iter().map(Exact::from).take(2 + usize::from(phase == "scrap")).collect();
                assert_eq!(shown, plain, "{phase} with {dice}, {ours} against {theirs}");
            }
        }
    }
}

#[test]
fn a_selection_has_odds_on_every_target_in_a_crowd() {
    let crowd: Vec<_> = (0..20).map(|place| format!("{{ at = [{}, 14] }}", 8 + place)).collect();
    let battle = load(&format!(
        "game = \"hominids\"\nstart.phase = \"lob\"\nsides = [{{ pieces = [{{ at = [18, 10] }}] }}, {{ pieces = [{}] }}]",
        crowd.join(", ")
    ));
    let targets = battle.preview(Query::select(PieceId(0))).targets;
    assert_eq!(targets.iter().filter(|target| target.action.is_some() && target.odds.len() == 2).count(), 20);
}
