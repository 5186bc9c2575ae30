//! Making the scene from a view.

use engine::{Side, Text, joined, text};
use tabletop::{Base, Gesture, PassButton, SideScene};

use super::scene::*;
use crate::rules::Board;
use crate::rules::throw::{self, Stake};
use crate::state::{Status, Step, Window};
use crate::tactics::gain_from_reroll;
use crate::words::describe::pass_label;
use crate::words::goal::goal;
use crate::words::prompt::stakes;
use crate::{Action, Objective, Phase, Rules, UnitId, View, most_commanders};

const FACE_DOWN: Card = Card { spell: None, blank: false, targets: Vec::new() };

pub(super) fn scene(view: View<'_>) -> Scene {
    let board @ Board { game, rules, state } = view.board();
    let objective = |(index, objective): (usize, &Objective)| ObjectiveHeld {
        holder: board.holder(index),
        objective: objective.clone(),
    };
    let own = OwnScene {
        base_width: rules.base_width,
        base_depth: rules.base_depth,
        reach: Reach {
            command: rules.command_range,
            spell: rules.spell_range,
            panic: rules.panic_range,
            shot: rules.shooting_range,
        },
        objectives: game.scenario.objectives.iter().enumerate().map(objective).collect(),
        troops: troop_cards(rules),
        spells: spell_cards(rules),
        go: state.go,
        phase: state.phase,
        throw: state.throw.as_ref().map(|dice| throw(view, dice)),
    };
    let ask = view.deciding().map(|side| ask(view, side));
    let pass = |action| PassButton { label: pass_label(board).into(), action, warning: unused(view) };
    Scene {
        width: game.scenario.table.width,
        depth: game.scenario.table.depth,
        goal: goal(board),
        sides: Side::BOTH.map(|side| side_scene(view, side)),
        pieces: Side::BOTH
            .into_iter()
            .flat_map(|side| state.all(side))
            .map(|(id, _)| unit(view, id))
            .collect(),
        turn: state.turn,
        turn_limit: rules.turn_limit,
        deciding: board.decider(),
        gesture: match ask {
            Some(Ask::Deploy) => Some(Gesture::Deploy),
            Some(Ask::Move) => Some(Gesture::Move),
            Some(Ask::Shoot | Ask::Strike) => Some(Gesture::Aim),
            _ => None,
        },
        ask,
        pass: view.allowed(Action::Pass).map(pass),
        special: None,
        own,
    }
}

pub fn troop_cards(rules: &Rules) -> Vec<TroopCard> {
    let rows = rules.troops.iter().map(|(key, troop)| TroopCard {
        key: key.clone(),
        name: troop.name.clone(),
        text: troop.text.clone(),
        drawing: troop.drawing,
        pace: troop.r#move,
        shoot: troop.shoot.0,
        melee: troop.melee,
        armoured: troop.armoured,
        morale: troop.morale,
        rank: troop.rank,
        light: troop.light,
    });
    rows.collect()
}

pub fn spell_cards(rules: &Rules) -> Vec<SpellCard> {
    let rows = rules.spells.iter().map(|(key, spell)| SpellCard {
        key: key.clone(),
        name: spell.name.clone(),
        text: spell.text.clone(),
        drawing: spell.drawing,
        effect: spell.effect,
        when: spell.effect.timing(),
        roll: spell.roll,
    });
    rows.collect()
}

fn side_scene(view: View<'_>, side: Side) -> SideScene<OwnSide> {
    let (board, army) = (view.board(), &view.board().game.scenario.sides[side]);
    let own = OwnSide {
        text: army.text.clone(),
        budget: army.budget,
        exit: army.exit,
        rank_left: board.rank(side, Status::Escaped),
        rank_lost: board.rank(side, Status::Fallen),
        score: board.state.scores[side],
        scroll_orders: board.state.scroll_orders[side],
        delivered: if side == board.state.go { delivered(view) } else { Vec::new() },
    };
    SideScene {
        name: board.game.side_names[side].clone(),
        zone: board.game.zones[side].corners().into(),
        own,
    }
}

fn delivered(view: View<'_>) -> Vec<Card> {
    let board = view.board();
    let known = view.delivered().iter().map(|spell| Card {
        spell: spell.map(|spell| board.game.spell_key(spell).clone()),
        blank: spell.is_none(),
        targets: Vec::new(),
    });
    known.chain(std::iter::repeat(FACE_DOWN)).take(board.state.delivered.into()).collect()
}

fn ask(view: View<'_>, side: Side) -> Ask {
    let (board, state) = (view.board(), view.board().state);
    if let Some(lost) = state.panic {
        return Ask::Panic { lost, units: board.might_panic(lost).collect() };
    }
    match (state.step, state.phase) {
        (Step::Window(window), _) => Ask::React {
            occasion: match window {
                Window::MovementBegins => Occasion::MovementBegins,
                Window::Moved(unit) => Occasion::Moved { unit },
                Window::BeforeDice => Occasion::BeforeDice,
                Window::Swapped(unit) => Occasion::Swapped { unit },
            },
        },
        (Step::Rolled, _) => Ask::Dice,
        (Step::LastRally(_), _) => Ask::Rally,
        (_, Phase::Muster) => {
            let budget = board.budget(side);
            Ask::Muster(Muster {
                budget,
                most_commanders: most_commanders(board.rules, budget) as u32,
                commander_cost: board.rules.commander_cost,
                scroll_cost: board.rules.scroll_cost,
                ready_made: board.game.ready_armies[side].clone(),
            })
        }
        (_, Phase::Delivery) => Ask::HandOut { scrolls: delivered(view) },
        (_, Phase::Deployment) => Ask::Deploy,
        (_, Phase::Movement) => Ask::Move,
        (_, Phase::Shooting) => Ask::Shoot,
        (_, Phase::Melee) => Ask::Strike,
        (_, Phase::Morale) => {
            Ask::Test { units: board.tests_owed(side).filter(|&id| view.commands(id)).collect() }
        }
    }
}

fn unit(view: View<'_>, id: UnitId) -> Unit {
    let (board, unit) = (view.board(), &view.board().state[id]);
    let has_place = !board.game.mapless() && !matches!(unit.status, Status::Waiting | Status::Coming);
    let own = OwnPiece {
        troop: board.piece(id).troop.clone(),
        arrives: (unit.status == Status::Coming).then(|| (board.due_turn(id), board.entry_edge(id))),
        hits: unit.hits,
        morale: board.morale(id),
        hold: board.chance_to_hold(id, 0),
        must_test: board.owes_test(id),
        in_melee: unit.in_melee,
        foes: if has_place && unit.stands() { board.foes(id).collect() } else { Vec::new() },
        commander: unit.commander.map(|_| commander(view, id)),
        this_go: unit.this_go,
        jinxes: unit.jinxes,
        offers: offers(view, id),
    };
    Unit {
        picture: board.rules.pictures.key_for(board.name(id), Some(id.side()), [&*own.troop]),
        id,
        name: board.name(id).to_owned(),
        side: Some(id.side()),
        status: unit.status,
        at: has_place.then_some(unit.base.at),
        facing: unit.base.facing(),
        base: Base::covering(unit.base, unit.base.at),
        ready: is_ready(board, id) && view.commands(id),
        tap: view.allowed(Action::Test { unit: id }),
        own,
    }
}

fn commander(view: View<'_>, id: UnitId) -> Commander {
    let board = view.board();
    let known = view.scrolls().filter(|&(holder, _)| holder == id).map(|(_, spell)| Card {
        spell: Some(board.game.spell_key(spell).clone()),
        blank: false,
        targets: board
            .spell_targets(id, board.game.spell(spell).effect)
            .filter(|_| view.deciding().is_some() && view.commands(id))
            .collect(),
    });
    Commander {
        name: board.commander_name(id),
        points: board[id].points(),
        scrolls: known.chain(std::iter::repeat(FACE_DOWN)).take(board[id].scrolls().into()).collect(),
    }
}

pub(super) fn is_ready(board: Board, id: UnitId) -> bool {
    let stands = board[id].stands();
    language::orders::is_offered(board.game, board.state, id.into())
        || board.decider() == Some(id.side())
            && board.state.panic.is_none()
            && match (board.state.step, board.state.phase) {
                (Step::Acting, Phase::Delivery) => board[id].commander.is_some(),
                (Step::Acting, Phase::Deployment) => !board.is_fixed(id),
                (Step::Acting, Phase::Movement) => stands && board.may_move(id),
                (Step::Acting, Phase::Shooting) => stands && board.may_shoot(id),
                (Step::Acting, Phase::Melee) => stands && board.check_strike_left(id).is_ok(),
                (Step::Acting, Phase::Morale) => board.owes_test(id),
                (Step::Rolled, _) => board.throw().unit == id,
                (Step::LastRally(_), _) => stands && board.check_rally(id, None).is_ok(),
                _ => false,
            }
}

fn offers(view: View<'_>, unit: UnitId) -> Vec<Offer> {
    let board = view.board();
    let plain = [
        ("Turn to face", Action::Turn { unit }),
        ("March off", Action::Leave { unit }),
        ("Test morale", Action::Test { unit }),
        ("Rally", Action::Rally { unit, commander: None }),
    ];
    let stay = is_ready(board, unit).then_some(("Stand fast", Action::Stay { unit }));
    let commanders = board.state.all(unit.side()).filter(|(_, other)| other.commander.is_some());
    let attach = commanders.map(|(commander, _)| {
        (format!("Bring {} here", board.commander_name(commander)), Action::Attach { commander, unit })
    });
    let all = plain.into_iter().chain(stay).map(|(label, action)| (label.to_owned(), action)).chain(attach);
    all.filter(|(_, action)| view.check(action).is_ok())
        .map(|(label, action)| Offer { label, action })
        .collect()
}

/// Whether the dice that are down are as good as their owner could reasonably want.
pub(super) fn is_good(board: Board, throw: &throw::Throw) -> bool {
    match throw.stake {
        Stake::Attack(attack) => {
            !attack.blow.backfires(board.rules, &throw.faces) && gain_from_reroll(board, attack, throw) <= 0.0
        }
        Stake::Backfire(_) => false,
        Stake::Test => board.is_holding(throw),
        Stake::Swap(_) => !board.rules.is_lost_in_swap(throw.faces[0]),
    }
}

fn throw(view: View<'_>, throw: &throw::Throw) -> Throw {
    let board = view.board();
    let die = |die: u8| Die {
        face: throw.faces.get(usize::from(die)).copied().filter(|_| throw.rerolling != Some(die)),
        faces: throw.dice.faces,
        fixed: throw.fixed[usize::from(die)],
        reroll: view.allowed(Action::Reroll { die, commander: None }),
    };
    Throw {
        unit: throw.unit,
        other: throw.other(),
        attack: match throw.stake {
            Stake::Attack(attack) | Stake::Backfire(attack) => Some(attack),
            _ => None,
        },
        text: stakes(board, throw),
        dice: (0..throw.dice.count).map(die).collect(),
        good: (board.state.step == Step::Rolled).then(|| is_good(board, throw)),
    }
}

fn unused(view: View<'_>) -> Option<Text> {
    let board = view.board();
    let ready =
        board.state.standing_ids(board.state.go).filter(|&id| is_ready(board, id) && view.commands(id));
    let can_charge = |&id: &UnitId| board.obvious_charges(id).next().is_some();
    let (units, deed): (Vec<UnitId>, _) = match (board.state.step, board.state.phase) {
        _ if board.game.mapless() => return None,
        (Step::Acting, Phase::Shooting) => (ready.collect(), " could still shoot."),
        (Step::Acting, Phase::Movement) => {
            (ready.filter(|&id| !board.may_shoot(id)).filter(can_charge).collect(), " could still charge.")
        }
        _ => return None,
    };
    (!units.is_empty()).then(|| text![joined(units.iter().map(|&id| text![board.unit(id)]), " and "), deed])
}
