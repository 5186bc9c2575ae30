//! The words that special rules may use of this game. The reference in the manual is made from these.

use engine::{Dice, Side};
use geometry::{Facing, Inches, Point};
use language::Member;

use super::winning::{Ending, Victory};
use crate::state::SpellId;
use crate::{Cause, Fantasy, UnitId};

pub type Phase = Member<0>;
pub type Ground = Member<1>;
pub type Troop = Member<2>;
pub type Spell = Member<3>;

language::vocabulary! { Fantasy, board;
    /// The phase that is being played.
    value phase() -> Phase => Member(board.state.phase as u8);
    /// Its troop type. A column of that can be read from the unit itself, as in `unit.rank`.
    value troop(unit: UnitId) -> Troop => Member(board[unit].troop);
    /// Whether a commander is with it.
    value has_commander(unit: UnitId) -> bool => board[unit].commander.is_some();
    /// How many scrolls its commander holds.
    value scrolls(unit: UnitId) -> u8 => board[unit].scrolls();
    /// Whether it is in melee. With no map, none is.
    value in_melee(unit: UnitId) -> bool => board[unit].in_melee;
    /// Whether it has moved, or come on, in this go.
    value has_moved(unit: UnitId) -> bool => board[unit].this_go.moves > 0 || board[unit].this_go.arrived;
    /// Whether it has shot in this go.
    value has_shot(unit: UnitId) -> bool => board[unit].this_go.shots > 0;
    /// Whether it has struck in this go.
    value has_struck(unit: UnitId) -> bool => board[unit].this_go.struck;
    /// Whether one can see the other, at any range and all round. With no map, it can.
    value sees(unit: UnitId, other: UnitId) -> bool => board.sees(unit, other);
    /// Whether a place, or a unit's middle, is in that kind of ground.
    measure is_in(place: Point, ground: Ground) -> bool => board.game.terrain.is_in(place, |kind| kind as u8 == ground.0);
    /// Whether it could stand at a place, facing as it does, and out of melee.
    measure has_room(unit: UnitId, place: Point) -> bool => board.is_free(unit, &board[unit].base.moved_to(place));
    /// Which spells a commander holds is known only to his player. `scrolls` is how many, and `when cast` hears of one as it is read.
    secret holds(unit: UnitId, spell: Spell);

    /// The hits that it carries. Setting them causes no test.
    store hits(unit: UnitId) -> u16 => board[unit].hits, set hits => board.hits_by_rule(unit, hits);
    /// Its commander's points.
    store points(unit: UnitId) -> u8 => board[unit].points(), set points => board.set_points(unit, points.min(super::umpire::MOST_POINTS));
    /// What it adds to its morale tests, besides its troop type's.
    store morale_bonus(unit: UnitId) -> i8 => board[unit].morale_bonus, set bonus => board.state[unit].morale_bonus = bonus.clamp(-20, 20);
    /// Whether it may not move again in this go.
    store halted(unit: UnitId) -> bool => board[unit].this_go.halted, set halted => board.state[unit].this_go.halted = halted;
    /// A side's points from objectives.
    store score(side: Side) -> u32 => board.state.scores[side], set score => board.state.scores[side] = score;

    /// How far it moves or charges (F6).
    quantity move_distance(unit: UnitId) -> Inches => board.pace(unit);
    /// How many moves it has in a go (F6).
    quantity moves(unit: UnitId) -> u8 => board.moves_allowed(unit);
    /// Whether it may move through another unit (F6).
    quantity passes_through(unit: UnitId, other: UnitId) -> bool => board.passes_through(unit, other);
    /// Whether it may move over ground on which it could not stop (F8).
    quantity crosses_any_ground(unit: UnitId) -> bool => board.crosses_any_ground(unit);
    /// The degrees that it may pivot as it charges (F7).
    quantity charge_pivot(unit: UnitId) -> f64 => board.charge_pivot(unit);
    /// The dice that it shoots with, if any (F10).
    quantity shot_dice(unit: UnitId) -> Option<Dice> => board.shot_dice(unit);
    /// How many shots it has in a go (F10).
    quantity shots(unit: UnitId) -> u8 => board.shots_allowed(unit);
    /// How far it shoots (F10).
    quantity shot_range(unit: UnitId) -> Inches => board.shot_range(unit);
    /// The degrees to either side that it may shoot (F10).
    quantity shot_arc(unit: UnitId) -> f64 => board.arc_at(unit, board[unit].base.at);
    /// The dice that it strikes with (F11).
    quantity melee_dice(unit: UnitId, target: UnitId) -> Dice => melee_dice(board.game, board.state, unit, target, board.troop(unit).melee);
    /// Whether the target's armour counts. `is_shot` is no in melee (F10, F11).
    quantity armour_counts(target: UnitId, attacker: UnitId, is_shot: bool) -> bool =>
        armour_counts(board.game, board.state, target, attacker, is_shot, board.troop(target).armoured);
    /// Whether the target has cover from a shot, or the ground in melee. It reads as no unless a rule says yes (F10, F11).
    quantity cover_counts(target: UnitId, attacker: UnitId, is_shot: bool) -> bool => cover_counts(board.game, board.state, target, attacker, is_shot, false);
    /// Whether a strike is on a flank or the rear. It reads as no unless a rule says yes (F11).
    quantity flank_counts(target: UnitId, attacker: UnitId) -> bool => flank_counts(board.game, board.state, target, attacker, false);
    /// The hits of an attack, after all else. It reads as what a rule would make of none (F10, F11).
    quantity hits_scored(attacker: UnitId, target: UnitId, is_shot: bool) -> u16 => hits_scored(board.game, board.state, attacker, target, is_shot, 0);
    /// Whether hits make it take a morale test (F12).
    quantity takes_tests(unit: UnitId) -> bool => takes_tests(board.game, board.state, unit, true);
    /// All that it adds to a morale test (F12).
    quantity morale(unit: UnitId) -> i32 => board.morale(unit);
    /// Whether the loss of a friend shakes it, if it is near (F13).
    quantity panics(unit: UnitId, lost: UnitId) -> bool => board.is_shaken_by(unit, lost);
    /// How far the panic at a unit's loss spreads (F13).
    quantity panic_range(lost: UnitId) -> Inches => board.panic_range(lost);
    /// The hits that a unit takes from panic (F13).
    quantity panic_hits(unit: UnitId, lost: UnitId) -> u16 => panic_hits(board.game, board.state, unit, lost, board.rules.panic_hits.into());
    /// The points that a commander gains when his die shows `score` (F14).
    quantity command_points(unit: UnitId, score: u8) -> u8 => command_points(board.game, board.state, unit, score, score);
    /// How far a commander's points reach (F14).
    quantity command_range(unit: UnitId) -> Inches => board.command_range(unit);
    /// The hits that a rally removes when its die shows `score` (F14).
    quantity rally_hits(unit: UnitId, score: u8) -> u16 => rally_hits(board.game, board.state, unit, score, score.into());
    /// How far a scroll reaches (F16).
    quantity spell_range(reader: UnitId, spell: Spell) -> Inches => board.spell_range(reader, SpellId(spell.0));

    /// Whether it may move at all (F6).
    permission may_move(unit: UnitId) => board.check_may_move(unit).is_ok();
    /// Whether it may move out of a melee. It usually may not (F9).
    permission may_leave_melee(unit: UnitId) => board.check_may_leave_melee(unit).is_ok();
    /// Whether it may charge this target, if it can reach it (F7).
    permission may_charge(unit: UnitId, target: UnitId) => may_charge(board.game, board.state, unit, target, Ok(())).is_ok();
    /// Whether it is steady enough to shoot. It usually is not after moving, or in melee (F10).
    permission may_shoot(unit: UnitId) => board.check_steady(unit).is_ok();
    /// Whether this target is in range, arc and sight, and out of melee (F10).
    permission may_shoot_at(unit: UnitId, target: UnitId) => board.check_line_of_fire(unit, target).is_ok();
    /// Whether it may strike at all (F11).
    permission may_strike(unit: UnitId) => board.check_may_strike(unit).is_ok();
    /// Whether a point may be spent on its dice (F14).
    permission may_reroll(unit: UnitId) => may_reroll(board.game, board.state, unit, Ok(())).is_ok();
    /// Whether it may be rallied (F14).
    permission may_rally(unit: UnitId) => may_rally(board.game, board.state, unit, Ok(())).is_ok();
    /// Whether a commander may read such a scroll on this target, if he holds one (F16).
    permission may_cast(reader: UnitId, spell: Spell, target: UnitId) => may_cast(board.game, board.state, reader, spell, target, Ok(())).is_ok();

    /// Gives it hits, which cause a test as any do.
    verb hit(unit: UnitId, hits: u16) => board.hit_by_rule(unit, hits);
    /// Sets it down at a place, or as near as there is room out of melee. One that is waiting comes on.
    verb put(unit: UnitId, place: Point, bearing: Option<f64>) => board.put_by_rule(unit, place, bearing.map(Facing::new));
    /// Slides it toward a place, facing as it does, until something is in the way.
    verb push(unit: UnitId, place: Point) => board.slide(unit, place - board.state[unit].base.at);
    /// Slides it straight back, out of any melee. With no map, its player is told to.
    verb fall_back(unit: UnitId, distance: Inches) => board.fall_back(unit, distance);
    /// Turns it to face a place, if it has room and is not in melee.
    verb face(unit: UnitId, place: Point) => board.face(unit, place);
    /// Takes it off as lost, and causes no panic.
    verb remove(unit: UnitId) => board.remove_by_rule(unit);
    /// Stands a lost unit up again, with no hits: at a place, or else where it fell.
    verb bring_back(unit: UnitId, place: Option<Point>) => board.bring_back(unit, place);
    /// A unit that is waiting or lost marches on at its edge, with no hits.
    verb bring_on(unit: UnitId) => board.bring_on(unit);
    /// Uses up its moves, its shots or its strike, in that phase.
    verb use_up(unit: UnitId) => board.use_up(unit);
    /// Lets it move, shoot and strike afresh in this go.
    verb refresh(unit: UnitId) => board.refresh(unit);
    /// In place of `next_go`: gives a side a go.
    verb begin_go(side: Side) => board.go_by_rule(side);
    /// Ends the game. With no side it is a draw.
    verb win(side: Option<Side>) => board.end_battle(Ending { winner: side, way: Victory::Special });

    /// A side sets out its units. It may then move any that a replacement has put down (F5).
    step deployment(side: Side) => {};
    /// Gives the next go, as a turn begins and after each go. `last` is the side that has just played, if any. If a
    /// replacement gives nobody a go, the turn ends (F5).
    step next_go(last: Option<Side>) => board.if_in_battle(|board| board.usual_next_go(last));
    /// The Movement, Shooting, Melee or Morale phase ends (F5).
    step end_phase(phase: Option<Phase>) => board.end_phase_by_rule();
    /// Both sides have finished the turn, and objectives are scored (F5).
    step end_turn(turn: Option<u32>) => board.if_in_battle(|board| board.usual_end_of_turn());
    /// The last turn is over, and the winner is found. A replacement uses `win` (F15).
    step time_up() => board.end_at_the_limit();
    /// It moves to a place, or as near as there is room out of melee, and faces the bearing if one is given (F6).
    step march(unit: UnitId, place: Point, bearing: Option<f64>) => board.march_by_rule(unit, place, bearing.map(Facing::new));
    /// It charges, if it can reach, even if it has moved or it is not its go. One whose target has got away stays put (F7).
    step charge(unit: UnitId, target: UnitId, bearing: Option<f64>) => board.charge_by_rule(unit, target, bearing.map(Facing::new));
    /// It shoots, with its own dice unless others are given. Armour and cover count, and points can re-roll it (F10).
    step shoot(unit: UnitId, target: UnitId, dice: Option<Dice>, in_cover: Option<bool>) => board.shoot_by_rule(unit, target, dice, in_cover);
    /// It strikes, with its own dice unless others are given (F11).
    step strike(unit: UnitId, target: UnitId, dice: Option<Dice>, in_cover: Option<bool>, on_a_flank: Option<bool>) =>
        board.strike_by_rule([unit, target], dice, [in_cover, on_a_flank]);
    /// It takes a morale test (F12).
    step test(unit: UnitId) => board.usual_test(board.board().on_table(unit).ok().map(|_| unit)?);
    /// It has failed a test, and is lost. Its friends may panic (F12).
    step rout(unit: UnitId) => board.eliminate(board.board().on_table(unit).ok().map(|_| unit)?, Cause::Routed);
    /// The friends of a lost unit panic (F13).
    step panic(lost: UnitId) => board.usual_panic(lost);

    /// Everyone is deployed, and the first turn is about to begin.
    moment battle_begins();
    /// A turn begins.
    moment turn_begins();
    /// A side's go begins. Rules hear of it after the command dice.
    moment go_begins(side: Side);
    /// One of the four phases of a go begins. `phase` says which.
    moment phase_begins();
    /// It has moved so far, and not into melee.
    moment moved(unit: UnitId, distance: Inches);
    /// It has charged into melee.
    moment charged(unit: UnitId, target: UnitId);
    /// An attack has been settled, with so many hits.
    moment attacked(attacker: UnitId, target: UnitId, scored: u16, is_shot: bool);
    /// It has taken so many hits, from anything.
    moment hits_taken(unit: UnitId, taken: u16);
    /// It has taken a morale test.
    moment tested(unit: UnitId, held: bool);
    /// It has been rallied.
    moment rallied(unit: UnitId, commander: UnitId);
    /// A scroll has been read. One whose `effect` is `special` is read on its reader, in his Movement phase, and does only what rules do here.
    moment cast(reader: UnitId, spell: Spell, target: UnitId);
    /// It has been lost, in any way.
    moment falls(unit: UnitId);
    /// A reinforcement has come on.
    moment arrives(unit: UnitId);

    /// The die for a scroll order (F3).
    die order_die(side: Side);
    /// Each die of a shot (F10).
    die shot_die(unit: UnitId, target: UnitId);
    /// Each die of a strike (F11).
    die melee_die(unit: UnitId, target: UnitId);
    /// Each die of a morale test (F12).
    die morale_die(unit: UnitId);
    /// A commander's die for points (F14).
    die command_die(unit: UnitId);
    /// The die of a rally (F14).
    die rally_die(unit: UnitId);
    /// The die of a swap, or of a frenzy's backfire (F17).
    die mishap_die(unit: UnitId);
}
