//! The words that special rules may use of this game. The reference in the manual is made from these.

use engine::Side;
use geometry::{Inches, Point};
use language::Member;

use crate::state::Blow;
use crate::{Hominids, PieceId, TerrainKind};

pub type Phase = Member<0>;
pub type Ground = Member<1>;
pub type Role = Member<2>;
pub type Faction = Member<3>;
pub type Kind = Member<4>;
pub type Outcome = Member<5>;

const GROUNDS: [TerrainKind; 4] =
    [TerrainKind::Rocks, TerrainKind::Woods, TerrainKind::Swamp, TerrainKind::Hill];

language::vocabulary! { Hominids, board;
    /// The phase that is being played.
    value phase() -> Phase => Member(board.state.phase as u8);
    /// Its role, if it is a specialist.
    value role(hominid: PieceId) -> Option<Role> => board.row_in(hominid, &board.rules().roles, true).map(Member);
    /// Its tribe's faction.
    value faction(hominid: PieceId) -> Option<Faction> => board.faction_of(hominid).map(Member);
    /// What kind of creature it is, if it is one.
    value creature(hominid: PieceId) -> Option<Kind> => board.row_in(hominid, &board.rules().creatures, false).map(Member);
    /// Whether it is a creature, and so nobody's.
    value is_creature(hominid: PieceId) -> bool => board[hominid].side.is_none();
    /// Whether it has lobbed or rushed in this phase.
    value has_acted(hominid: PieceId) -> bool => board.is_in_play(hominid) && board.has_acted(hominid);
    /// Whether it has the carcass.
    value carrying(hominid: PieceId) -> bool => board[hominid].carrying;
    /// How many turns a side has held the watering hole.
    value turns_held(side: Side) -> u16 => board.state.held_water[side];
    /// Whether a place, or a hominid's middle, is in that kind of ground.
    measure is_in(place: Point, ground: Ground) -> bool =>
        board.game.scenario.terrain.iter().any(|it| it.kind == GROUNDS[usize::from(ground.0)] && it.outline.contains(place));
    /// Whether its base would fit at a place, among those that are in sight.
    measure has_room(hominid: PieceId, place: Point) -> bool =>
        board.obstacle_at(hominid, place, board.state.roster.known_to(None)).is_none();
    /// Where the watering hole or the carcass is.
    measure prize() -> Point => if board.goal() == crate::Goal::Carcass { board.carcass_in_sight()? } else { board.game.prize() };

    /// Its Rage tokens. A creature has none.
    store rage(hominid: PieceId) -> u16 => board[hominid].rage, set rage => board.rage_by_rule(hominid, rage);
    /// Its wounds. Too many, with no Rage, are the death of it.
    store wounds(hominid: PieceId) -> u8 => board[hominid].wounds, set wounds => board.wounds_by_rule(hominid, wounds);
    /// Whether it cannot rush.
    store crippled(hominid: PieceId) -> bool => board[hominid].crippled, set crippled => board.state[hominid].crippled = crippled;

    /// The Rage that it gains when it is enraged (H3).
    quantity enrage_tokens(hominid: PieceId) -> u16 => board.enraged(&board[hominid]).rage - board[hominid].rage;
    /// All that is added to the die of a lob (H4).
    quantity lob_bonus(thrower: PieceId, target: PieceId) -> i32 => board.lob_bonus(&board[thrower], &board[target]);
    /// Whether a lob hits when its die shows `score` (H4).
    quantity lob_hits(thrower: PieceId, target: PieceId, score: u8) -> bool => board.lob_hits(&board[thrower], &board[target], score);
    /// How far it may rush (H5).
    quantity rush_distance(hominid: PieceId) -> Inches => board.allowance(&board[hominid]);
    /// All that is added to a fighter's die in a scrap (H6).
    quantity scrap_bonus(fighter: PieceId, other: PieceId) -> i32 => board.scrap_sum(&board[fighter], &board[other], 0).total;
    /// How far an attacker backs off (H7).
    quantity back_off_distance(hominid: PieceId) -> Inches => board.back_off_distance(hominid);
    /// What is added to the damage dice. It is usually 0 (H8).
    quantity damage_bonus(victim: PieceId, attacker: PieceId) -> i32 => damage_bonus(board.game, board.state, victim, attacker, 0);
    /// The wounds that a result gives (H8).
    quantity wounds_taken(victim: PieceId, attacker: PieceId, result: Outcome) -> u8 =>
        wounds_taken(board.game, board.state, victim, attacker, result, board.row(result.0).wounds);
    /// How far a result may knock it (H8).
    quantity knock_distance(victim: PieceId, result: Outcome) -> Inches => board.knock_distance(victim, result.0);
    /// The wounds that kill it once it has no Rage (H9).
    quantity fatal_wounds(hominid: PieceId) -> u8 => board.fatal_wounds(&board[hominid]);
    /// Whether swamp slows it (H11).
    quantity wades(hominid: PieceId) -> bool => board.is_slowed(&board[hominid]);
    /// Whether no rocks are in the way of a lob or a shot (H11).
    quantity sees(thrower: PieceId, target: PieceId) -> bool => !board.is_screened(&board[thrower], &board[target]);

    /// Whether it lobs at all (H4).
    permission may_lob(thrower: PieceId) => board.may_lob(&board[thrower]);
    /// Whether it may lob at this target (H4).
    permission may_lob_at(thrower: PieceId, target: PieceId) => board.can_hit(&board[thrower], &board[target]);
    /// Whether it may rush (H5).
    permission may_rush(hominid: PieceId) => board.check_legs(&board[hominid]).is_ok();
    /// Whether it may pick a fight with an enemy that it touches (H6).
    permission may_scrap(attacker: PieceId, defender: PieceId) => may_scrap(board.game, board.state, attacker, defender, Ok(())).is_ok();

    /// Sets it down at a place, or as near as there is room. One that is waiting to deploy comes on.
    verb put(hominid: PieceId, place: Point) => board.put_by_rule(hominid, place);
    /// Takes it off to wait, if its tribe has yet to finish deploying.
    verb take_up(hominid: PieceId) => board.take_up(hominid);
    /// Moves it straight at a place, until something is in the way.
    verb push(hominid: PieceId, place: Point) => board.push_by_rule(hominid, place);
    /// Kills it.
    verb remove(hominid: PieceId) => board.remove_by_rule(hominid);
    /// Stands one of the fallen up again at a place, unhurt and with no Rage.
    verb bring_back(hominid: PieceId, place: Point) => board.bring_back(hominid, place);
    /// Brings it out of hiding.
    verb reveal(hominid: PieceId) => board.reveal(board.board().on_table(hominid).ok()?.id);
    /// Uses up its lob or its rush, in its own Lob or Rush phase.
    verb use_up(hominid: PieceId) => board.set_spent(hominid, true);
    /// Lets it lob or rush again in this phase.
    verb refresh(hominid: PieceId) => board.set_spent(hominid, false);
    /// In place of `next_go`: gives a side a whole go.
    verb begin_go(side: Side) => board.go_by_rule(side);
    /// In place of `next_go`: lets one hominid lob, rush and scrap, alone.
    verb activate(hominid: PieceId) => board.activate(hominid);
    /// Ends the game. With no side it is a draw.
    verb win(side: Option<Side>) => board.end(side, crate::Ending::Special);

    /// A side sets out those who have no place yet, who may be none. Any that a replacement leaves are deployed as usual (C2).
    step deployment(side: Side) => {};
    /// Gives the next go, as a turn begins and after each go. `last` is the side that has just played, if any. If a
    /// replacement gives nobody a go, the turn ends. Bedlam has no such step (H2).
    step next_go(last: Option<Side>) => board.if_between_goes(|board| board.usual_next_go(last));
    /// The Enrage, Lob, Rush or Scrap phase ends (H2).
    step end_phase(phase: Option<Phase>) => board.usual_end_of_phase();
    /// The tribes have finished the turn, and the creatures act (H2).
    step end_turn(turn: Option<u32>) => board.if_between_goes(|board| board.usual_end_of_turn());
    /// The last turn is over, and the winner is found. A replacement uses `win` (H10).
    step time_up() => board.count_heads();
    /// It is given the go's Rage (H3).
    step enrage(hominid: PieceId) => board.usual_enrage(board.board().on_table(hominid).ok()?.id);
    /// A rock is thrown (H4).
    step lob(thrower: PieceId, target: PieceId) => board.if_both_stand([thrower, target], |board| board.throw_a_rock(thrower, target));
    /// It moves to a place, if there is room for it there (H5).
    step rush(hominid: PieceId, place: Point) => board.rush_by_rule(hominid, place);
    /// Two fight until one wins (H6).
    step scrap(attacker: PieceId, defender: PieceId) => board.if_both_stand([attacker, defender], |board| board.fight(attacker, defender));
    /// An attacker backs away from those that it touches (H7).
    step back_off(hominid: PieceId) => board.usual_back_off(board.board().on_table(hominid).ok()?.id);
    /// The damage dice are rolled against it. `from_lob` is yes for a rock (H8).
    step damage(victim: PieceId, attacker: Option<PieceId>, from_lob: Option<bool>) =>
        board.roll_for_damage(board.board().blow(victim, attacker, from_lob)?);
    /// It takes one result of the damage table (H8).
    step suffer(victim: PieceId, result: Outcome, attacker: Option<PieceId>, from_lob: Option<bool>) =>
        board.suffer(board.board().blow(victim, attacker, from_lob)?, result.0);

    /// Everyone is deployed, and the first turn is about to begin.
    moment battle_begins();
    /// A turn begins.
    moment turn_begins();
    /// A side's go begins.
    moment go_begins(side: Side);
    /// A phase begins. `phase` says which.
    moment phase_begins();
    /// A lob has hit or missed.
    moment lob_lands(thrower: PieceId, target: PieceId, hit: bool);
    /// It has rushed so far.
    moment rushed(hominid: PieceId, distance: Inches);
    /// A scrap has been won.
    moment scrap_won(winner: PieceId, loser: PieceId);
    /// It has gained Rage, in any way.
    moment rage_gained(hominid: PieceId, tokens: u16);
    /// It has lost Rage, in any way.
    moment rage_lost(hominid: PieceId, tokens: u16);
    /// It has taken so many more wounds.
    moment wounded(hominid: PieceId, taken: u8);
    /// It has died. `killer` may be nobody.
    moment falls(hominid: PieceId, killer: Option<PieceId>);
    /// A creature has come on.
    moment arrives(beast: PieceId);

    /// The die of a lob (H4).
    die lob_die(thrower: PieceId, target: PieceId);
    /// One fighter's die in a scrap (H6).
    die scrap_die(fighter: PieceId, other: PieceId);
    /// Each of the damage dice (H8).
    die damage_die(victim: PieceId, attacker: PieceId);
    /// The die for the Rage that damage gives (H8).
    die rage_die(victim: PieceId);
    /// The die that says who acts in Bedlam (H12).
    die bedlam_die();
    /// A shaman's die for healing (H14).
    die heal_die(shaman: PieceId, target: PieceId);
    /// The die of a creature's shot (H16).
    die shot_die(beast: PieceId, target: PieceId);
    /// The die of a creature's move (H16).
    die pace_die(beast: PieceId, target: PieceId);
    /// The die for whether a creature arrives (H16).
    die arrival_die();
}

impl super::Board<'_> {
    /// Damage with no attacker is the victim's own doing.
    fn blow(self, victim: PieceId, by: Option<PieceId>, lobbed: Option<bool>) -> Option<Blow> {
        self[victim].stands().then(|| Blow { victim, by: by.unwrap_or(victim), lobbed: lobbed == Some(true) })
    }
}
