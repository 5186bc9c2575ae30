//! The words that special rules may use of this game. The reference in the manual is made from these.

use engine::Side;
use geometry::{Facing, Inches, Point};
use language::Member;

use crate::state::{Pending, Step};
use crate::{Role, UnitId, Wooden};

pub type Phase = Member<0>;
pub type Troop = Member<1>;
pub type Formation = Member<2>;

fn formation_of(formation: Formation) -> crate::Formation {
    crate::Formation::ALL[usize::from(formation.0)]
}

language::vocabulary! { Wooden, floor;
    /// The phase that is being played.
    value phase() -> Phase => Member(floor.state.phase());
    /// Its arm.
    value troop(unit: UnitId) -> Troop => Member(floor.game[unit].troop as u8);
    /// How it is drawn up.
    value formation(unit: UnitId) -> Formation => Member(floor.state[unit].stand.formation as u8);
    /// Its standing figures, with its officer.
    value men(unit: UnitId) -> u16 => floor.state[unit].men;
    /// Its figures at full strength.
    value strength(unit: UnitId) -> u16 => floor.game[unit].strength;
    /// Its guns that are upright.
    value guns(unit: UnitId) -> u16 => floor.state[unit].guns;
    /// Whether its officer is standing.
    value has_officer(unit: UnitId) -> bool => floor.state[unit].has_officer;
    /// Whether the scenario makes it a veteran.
    value veteran(unit: UnitId) -> bool => floor.game[unit].veteran;
    /// The length of a baton.
    value baton() -> Inches => floor.game.batons(1);

    /// Whether it has had its activation in this turn.
    store activated(unit: UnitId) -> bool => floor.state[unit].activated, set activated => floor.state[unit].activated = activated;
    /// A side's coins.
    store coins(side: Side) -> u8 => floor.state.armies[side].coins, set coins => floor.state.armies[side].coins = coins.min(super::umpire::MOST_COINS);

    /// How many batons it may move if it ends in this formation, up to 4 (W4).
    quantity batons(unit: UnitId, ending: Formation) -> u8 => floor.game.batons_allowed(floor.state, unit, formation_of(ending));
    /// What its officer adds to a move or a charge (W4).
    quantity officer_reach(unit: UnitId) -> Inches => floor.game.officer_reach(floor.state, unit);
    /// Whether it may fire after moving so many batons, and ending in this formation (W5, W6).
    quantity fires_after(unit: UnitId, moved: u8, ending: Formation) -> bool => floor.game.fires_after(floor.state, unit, moved, formation_of(ending));
    /// How far it may charge if it ends in this formation (W8).
    quantity charge_reach(unit: UnitId, ending: Formation) -> Inches => floor.game.charge_reach(floor.state, unit, formation_of(ending));
    /// The balls that it tosses: one for infantry or cavalry, and one for each gun. They can be fewer, but no more (W9).
    quantity balls(unit: UnitId) -> u16 => floor.game.balls(floor.state, unit);
    /// The least roll that saves one of its fallen. 7 is no save (W13).
    quantity saves_on(unit: UnitId, is_officer: bool) -> u8 =>
        floor.game.saves_on(floor.state, unit, if is_officer { Role::Officer } else { Role::Soldier }).unwrap_or(7);
    /// How many of its fallen its officer stands up (W13).
    quantity officer_rallies(unit: UnitId) -> u8 => floor.game.officer_rallies(floor.state, unit);
    /// How many soldiers a coin brings back to it (W13).
    quantity soldiers_per_coin(unit: UnitId) -> u8 => soldiers_per_coin(floor.game, floor.state, unit, floor.game.rules().soldiers_per_coin);
    /// The dice that it rolls in a melee. It has at least one (W14).
    quantity melee_dice(unit: UnitId, enemy: UnitId, is_charging: bool) -> u16 => floor.game.strike_of(floor.state, unit, enemy, is_charging).dice;
    /// The least roll with which it fells a man in a melee (W14).
    quantity melee_needs(unit: UnitId, enemy: UnitId, is_charging: bool) -> u8 => floor.game.strike_of(floor.state, unit, enemy, is_charging).needs;
    /// How far it falls back from a melee (W14).
    quantity fall_back_distance(unit: UnitId) -> Inches => floor.game.fall_back_distance(floor.state, unit);
    /// Whether it is too weak to stay, at the end of a turn (W15).
    quantity breaks(unit: UnitId) -> bool => floor.game.has_broken(floor.state, unit);

    /// Whether it may be activated (W3).
    permission may_act(unit: UnitId) => may_act(floor.game, floor.state, unit, Ok(())).is_ok();
    /// Whether it may move (W4).
    permission may_move(unit: UnitId) => may_move(floor.game, floor.state, unit, Ok(())).is_ok();
    /// Whether it may take a formation that its arm knows (W5).
    permission may_form(unit: UnitId, wanted: Formation) => floor.game.check_formation(floor.state, unit, formation_of(wanted)).is_ok();
    /// Whether it is an arm that charges, and faces this target (W8).
    permission may_charge(unit: UnitId, target: UnitId) => floor.game.check_may_charge(floor.state, unit, target).is_ok();
    /// Whether it may toss, if it has a ball (W9).
    permission may_fire(unit: UnitId) => floor.game.check_can_fire(floor.state, unit).is_ok();
    /// Whether a coin may be spent on it. It usually needs the Commander near (W13).
    permission may_reinforce(unit: UnitId) => floor.game.check_within_call(floor.state, unit).is_ok();

    /// Knocks down so many of its men, its officer last. They may be saved or rallied.
    verb fell(unit: UnitId, count: u16) => floor.game.fell_by_rule(floor.state, unit, count, floor.events);
    /// Stands up so many of the soldiers that it has lost.
    verb restore(unit: UnitId, count: u8) => floor.game.restore(floor.state, unit, count, floor.events);
    /// Takes one of its guns off for good.
    verb spike(unit: UnitId) => floor.game.spike(floor.state, unit, floor.events);
    /// Draws it up at a place, or as near as there is room. One that is waiting comes on.
    verb put(unit: UnitId, place: Point, bearing: Option<f64>) => floor.game.put_by_rule(floor.state, unit, place, bearing.map(Facing::new), floor.events);
    /// Moves it straight at a place, facing as it does, as far as it has room.
    verb push(unit: UnitId, place: Point) => floor.game.push_by_rule(floor.state, unit, place, floor.events);
    /// Puts it back in the box.
    verb remove(unit: UnitId) => floor.game.remove_by_rule(floor.state, unit, floor.events);
    /// Between activations: says which side activates a unit next.
    verb give_go(side: Side) => if let Step::Activate(next) = &mut floor.state.step { *next = side };
    /// Ends the game. With no side it is a draw.
    verb win(side: Option<Side>) => floor.state.step = super::winning::end(side, crate::Ending::Special, floor.events);

    /// A side sets out its units. Any that a replacement leaves are deployed as usual (C2).
    step deployment(side: Side) => {};
    /// The Activation or Rally phase ends. It does so even if it is replaced (W3).
    step end_phase(phase: Option<Phase>) => floor.game.take_pending(floor.state, Pending::is_end_of_phase, floor.events);
    /// The fallen and the broken are taken off, and the turn ends. It does so even if it is replaced (W3).
    step end_turn(turn: Option<u32>) => floor.game.take_pending(floor.state, |pending| pending == Pending::EndOfTurn, floor.events);
    /// The last turn is over, and the winner is found. A replacement uses `win` (W15).
    step time_up() => floor.state.step = floor.game.judge_on_time(floor.state, floor.events);
    /// It has been ordered to a place, and goes there if it still can. As a verb it does nothing: use `push` (W4).
    step march(unit: UnitId, place: Point) => floor.game.take_pending(floor.state, |pending| matches!(pending, Pending::March(its, ..) if its == unit), floor.events);
    /// It has been ordered to charge, and does if it can still reach. As a verb it does nothing: use `melee` (W8).
    step charge(unit: UnitId, target: UnitId) => floor.game.take_pending(floor.state, |pending| matches!(pending, Pending::Charge(its, _) if its == [unit, target]), floor.events);
    /// It has been aimed, and its balls are tossed. As a verb it does nothing, since it has no aim (W9).
    step fire(unit: UnitId) => floor.game.take_pending(floor.state, |pending| matches!(pending, Pending::Toss(its, _) if its == unit), floor.events);
    /// Two units fight (W14).
    step melee(unit: UnitId, target: UnitId) => floor.game.melee_by_rule(floor.state, [unit, target]);
    /// The loser of a melee falls back from its enemy (W14).
    step fall_back(unit: UnitId, enemy: UnitId) => floor.game.fall_back_by_rule(floor.state, unit, enemy, floor.events);

    /// Everyone is deployed, and the first turn is about to begin.
    moment battle_begins();
    /// A turn begins.
    moment turn_begins();
    /// The Activation or Rally phase begins. Rules hear of the Rally phase after the saves.
    moment phase_begins();
    /// Its activation is over, whatever it did.
    moment has_acted(unit: UnitId);
    /// It has moved so far.
    moment moved(unit: UnitId, distance: Inches);
    /// So many of its figures have been knocked down, by a toss or in a melee.
    moment felled(unit: UnitId, count: u16, enemy: UnitId);
    /// A melee has been won.
    moment melee_won(winner: UnitId, loser: UnitId);
    /// It has been taken off for good.
    moment falls(unit: UnitId);

    /// Each die of a melee (W14).
    die melee_die(unit: UnitId, enemy: UnitId);
    /// The save of one of its fallen (W13).
    die save_die(unit: UnitId);
}
