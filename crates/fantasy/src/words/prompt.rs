//! One line that says what is being asked.

use engine::{Side, Span, Text, length, text};
use tabletop::added;

use super::log::test_sum;
use super::phrases::count;
use crate::rules::Board;
use crate::rules::attack::pips;
use crate::rules::throw::{Stake, Throw};
use crate::state::{Status, Step, Window};
use crate::{AttackKind, Effect, Ending, Phase, Victory, View};

pub(crate) fn prompt(view: View<'_>) -> Text {
    let (board, state) = (view.board(), view.board().state);
    if let Some(rally) = state.rally {
        return text![board.leader(rally.commander), " is rallying ", board.unit(rally.unit), "."];
    }
    if let Some(lost) = state.panic {
        let range = length(board.rules.panic_range);
        return text!["Which friends were within ", range, " of ", board.unit(lost), "?"];
    }
    match (state.step, board.decider()) {
        (Step::Over(ending), _) => verdict(board, ending),
        (Step::OrderDie, _) => {
            text!["Will the wizards deliver? Roll for an order from ", board.side(state.go), "."]
        }
        (Step::SpellDie { rolled, .. }, _) => {
            let which = which_die(rolled.into(), board.rules.spell_dice.count).map(|die| text![": ", die]);
            text!["Roll in secret for the spell on a scroll for ", board.side(state.go), which, "."]
        }
        (Step::CommandDie(commander), _) => text!["Roll command points for ", board.leader(commander), "."],
        (_, Some(side)) if view.viewer().plays(side) => ask(board, side),
        (_, Some(side)) => text!["Waiting for ", board.side(side), " to ", awaited(board), "."],
        (_, None) => {
            let rolling = |throw| text![stakes(board, throw), progress(throw)];
            state.throw.as_ref().map(rolling).unwrap_or_default()
        }
    }
}

/// Which of a throw's dice is due, for someone who is rolling real ones.
fn progress(throw: &Throw) -> Option<Text> {
    if let Some(&was) = throw.rerolling.and_then(|die| throw.faces.get(usize::from(die))) {
        return Some(text![" Re-roll the ", Span::die(was, throw.dice.faces), "."]);
    }
    let down = (!throw.faces.is_empty()).then(|| text![", after ", added(&throw.faces, throw.dice.faces)]);
    which_die(throw.faces.len(), throw.dice.count).map(|which| text![" Roll ", which, down, "."])
}

fn which_die(down: usize, of: u8) -> Option<Text> {
    (of > 1).then(|| text!["die ", down + 1, " of ", of])
}

fn awaited(board: Board) -> &'static str {
    match (board.state.step, board.state.phase) {
        (Step::Window(_), _) => "react",
        (Step::Rolled, _) => "settle the dice",
        (Step::LastRally(_), _) => "rally",
        (_, Phase::Muster) => "choose an army",
        (_, Phase::Delivery) => "hand out scrolls",
        (_, Phase::Deployment) => "deploy",
        (_, Phase::Movement) => "move",
        (_, Phase::Shooting) => "shoot",
        (_, Phase::Melee) => "strike",
        (_, Phase::Morale) => "test morale",
    }
}

fn ask(board: Board, side: Side) -> Text {
    const REACT: &str = " Read a scroll, or carry on.";
    match (board.state.step, board.state.phase) {
        (Step::Window(Window::MovementBegins), _) if board.game.mapless() => {
            text!["The enemy is moving.", REACT]
        }
        (Step::Window(Window::MovementBegins), _) => text!["The enemy is about to move.", REACT],
        (Step::Window(Window::Moved(unit)), _) if board[unit].in_melee => {
            text![board.unit(unit), " will strike in this go.", REACT]
        }
        (Step::Window(Window::Moved(unit)), _) => text![board.unit(unit), " moved.", REACT],
        (Step::Window(Window::Swapped(_)), _) => {
            text![board.effect_name(Effect::Swap), " has run its course.", REACT]
        }
        (Step::Window(Window::BeforeDice), _) => text![stakes(board, board.throw()), REACT],
        (Step::Rolled, _) => {
            let throw = board.throw();
            let can_rally = throw.stake == Stake::Test && board.check_rally(throw.unit, None).is_ok();
            let choices = match (board.may_reroll(), can_rally) {
                (true, true) => " Re-roll a die, rally, or let it stand.",
                (true, false) => " Re-roll, or let it stand.",
                (false, true) => " Rally, or let it stand.",
                (false, false) => " Read a scroll, or let it stand.",
            };
            text![stakes(board, throw), choices]
        }
        _ if board.awaits_holders() => {
            text!["The turn is about to be scored. Check who holds each objective."]
        }
        (Step::LastRally(_), _) if !board.rules.points_keep() => {
            text!["Rally with the points that you have left: they are lost when your go ends."]
        }
        (Step::LastRally(_), _) if side == board.state.go => {
            text!["Rally a unit, or keep your points for the enemy's go."]
        }
        (Step::LastRally(_), _) => {
            text!["Rally with the points that you have left: you are about to roll new ones."]
        }
        (_, Phase::Muster) => {
            text!["Choose an army of up to ", count(board.budget(side), "point"), "."]
        }
        (_, Phase::Delivery) => text!["Give each scroll to a commander: ", board.state.delivered, " to go."],
        (_, Phase::Deployment) if board.undeployed(side).next().is_some() => {
            text!["Deploy your units in your zone."]
        }
        (_, Phase::Deployment) => text!["Shift any unit that you like, then finish deploying."],
        (_, Phase::Movement) if board.game.mapless() => {
            text!["Move your figures. A unit that stays still may shoot."]
        }
        (_, Phase::Melee) if board.game.mapless() => {
            text!["Choose a unit that is in melee, and then its target."]
        }
        (_, Phase::Movement) => text!["Move or charge. A unit that stays still may shoot."],
        (_, Phase::Shooting) => text!["Choose a unit to shoot, and then its target."],
        (_, Phase::Melee) => text!["Choose which unit strikes next."],
        (_, Phase::Morale) => {
            let tests = match board.tests_owed(side).collect::<Vec<_>>()[..] {
                [unit] => {
                    text![board.unit(unit), " must test morale with ", count(board[unit].hits, "hit"), "."]
                }
                _ => text!["Choose which unit tests morale next. A rout shakes friends of lower rank."],
            };
            let is_last_chance = board.tests_owed(side).any(|unit| board.must_rally_first(unit));
            tests.then(is_last_chance.then_some(" A rally must come before the dice."))
        }
    }
}

/// What a throw is for and, once its dice are down, what they come to.
pub(crate) fn stakes(board: Board, throw: &Throw) -> Text {
    let (unit, is_down) = (board.unit(throw.unit), board.state.step == Step::Rolled);
    match throw.stake {
        Stake::Attack(attack) => {
            let what = match attack.kind {
                AttackKind::Shot => "A shot".to_owned(),
                AttackKind::Fireball => board.effect_name(Effect::Fireball),
                AttackKind::Melee => "A strike".to_owned(),
            };
            let tally = attack.blow.tally(board.rules, pips(&throw.faces));
            let sum = match is_down {
                true if attack.blow.backfires(board.rules, &throw.faces) => text!["it will backfire"],
                true => text![board.sum(attack, &throw.faces, tally), ", for ", count(tally.hits, "hit")],
                false => board.blow(attack),
            };
            text![what, " by ", unit, " at ", board.unit(attack.target), ": ", sum, "."]
        }
        Stake::Backfire(attack) => {
            text![unit, " and ", board.unit(attack.target), " will both take this roll in hits."]
        }
        Stake::Test if is_down => {
            let sum = test_sum(board, &throw.faces, board.morale_test(throw.unit));
            text![unit, if board.is_holding(throw) { " will hold: " } else { " will rout: " }, sum, "."]
        }
        Stake::Test => text![unit, " must test morale with ", count(board[throw.unit].hits, "hit"), "."],
        Stake::Swap(_) if is_down && board.rules.is_lost_in_swap(throw.faces[0]) => {
            text![unit, " will be lost on this die."]
        }
        Stake::Swap(swap) if is_down => text![unit, " will change places with ", board.unit(swap.other), "."],
        Stake::Swap(swap) => {
            let (other, fails) = (board.unit(swap.other), board.rules.swap_fails);
            text![unit, " will change places with ", other, " on a roll over ", fails, "."]
        }
    }
}

pub(crate) fn verdict(board: Board, Ending { winner, way }: Ending) -> Text {
    let lost = |side| board.rank(side, Status::Fallen);
    let Some(side) = winner else {
        return match way {
            Victory::Losses => {
                text!["A draw: time ran out with ", lost(Side::First), " rank lost on each side."]
            }
            _ => text!["A draw: neither side has a unit left."],
        };
    };
    let why = match way {
        Victory::Special => text!["a special rule says so"],
        Victory::Destroyed => text!["the enemy has no units left"],
        Victory::Losses => {
            text!["time ran out with ", lost(side), " rank lost against the enemy's ", lost(!side)]
        }
        Victory::Objectives => {
            let scores = board.state.scores;
            text![count(scores[side], "point"), " from objectives to the enemy's ", scores[!side]]
        }
        Victory::BrokeThrough => text![board.rank(side, Status::Escaped), " rank broke through"],
        Victory::HeldOff => {
            let needed = board.exit(!side).map_or(0, |exit| exit.rank);
            let left = board.rank(!side, Status::Escaped);
            text!["the enemy needed ", needed, " rank to break through, and ", left, " did"]
        }
    };
    text!["Victory for ", board.side(side), ": ", why, "."]
}
