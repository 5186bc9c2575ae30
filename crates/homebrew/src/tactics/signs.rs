//! The signs of who is winning: those of any game, and one for each of this game's counters.

use engine::forecast::{Sign, Signs};
use engine::{Side, Tactics};
use players::coach::Apprentice;
use smallvec::SmallVec;
use tabletop::{Fighter, Forces, Status};

use super::facts::{COUNTERS, Glance, SHARED_COUNTERS, squashed};
use crate::Homebrew;
use crate::rules::Board;
use crate::state::{Play, side_of};

macro_rules! numbered {
    ($($name:literal),*) => { [$(Sign { name: $name, fault: "" }),*] };
}

/// Each counter summed over a side, the greatest of each of the first four, and the sides' own.
static SUMS: [Sign; COUNTERS] =
    numbered!("sum_1", "sum_2", "sum_3", "sum_4", "sum_5", "sum_6", "sum_7", "sum_8");
static PEAKS: [Sign; 4] = numbered!("peak_1", "peak_2", "peak_3", "peak_4");
static OF_SIDES: [Sign; SHARED_COUNTERS] = numbered!("side_1", "side_2");
static SCORE: Sign = Sign { name: "score", fault: "gave up points" };
static WORTH: Sign = Sign { name: "worth", fault: "lost sight of what wins" };
static CARDS: Sign = Sign { name: "cards", fault: "wasted a card" };

pub fn of(board: Board<'_>) -> Signs {
    let (Board { game, state }, glance) = (board, Glance::new(board, Side::First));
    let (pace, play) = (game.table.max.y / 6.0, state.plays.last());
    let worth = |id: u16| f64::from(game.kind(state[id].kind).cost.max(1));
    let fighter = |id: u16| {
        // A search ends as a go begins, so it must see what that go's attacks will be worth.
        let has_yet_to_strike = |play: &Play| {
            glance
                .reaches
                .of(id)
                .is_some_and(|it| (play.phase, play.actions_left(id) == 0) < (it.strikes_in, true))
        };
        let is_ready = side_of(id) == state.go && play.is_none_or(has_yet_to_strike);
        Fighter {
            id,
            side: side_of(id),
            at: state[id].stands().then(|| state[id].at()),
            worth: worth(id),
            pace,
            is_ready,
        }
    };
    let fighters: SmallVec<[_; 16]> =
        state.all().filter(|&id| state[id].status != Status::Fallen).map(fighter).collect();
    // Nothing says what an attack does, so a threat is only being within reach of one: now, or less so after a move.
    let all = &glance.reaches;
    let threat = |id: u16, target: u16| {
        let Some((own, other)) = all.of(id).zip(all.of(target)) else { return 0.0 };
        let gap = all.gap(own, other);
        let near = 0.5 * own.bearing(gap - own.pace) + f32::from(gap <= own.pace);
        0.3 * worth(id).min(worth(target)) * f64::from(all.bearing(own, other, gap) + 0.3 * near)
    };
    let grip = |side: Side, at: geometry::Point| {
        1.0 / (1.0
            + state.standing(side).map(|(_, it)| it.at().distance_squared(at)).fold(1e9, f64::min) / 16.0)
    };
    let objectives =
        game.scenario.objectives.iter().map(|it| Side::margin(|side| grip(side, it.at))).sum::<f64>() / 2.0;
    let turns_left = f64::from(game.rules().turn_limit.saturating_sub(state.turn)) + 1.0;
    let mut signs = Forces { fighters: &fighters, go: state.go, objectives, turns_left }.signs("own", threat);

    let root = (fighters.len().max(1) as f64).sqrt();
    let each = |side: Side, slot: usize| {
        let glance = &glance;
        state.standing(side).map(move |(id, _)| f64::from(glance.counters(id)[slot]))
    };
    signs.values.extend(
        SUMS.iter()
            .enumerate()
            .map(|(slot, sign)| (sign, Side::margin(|side| each(side, slot).sum()) / root)),
    );
    let peak = |side, slot| each(side, slot).map(|counter| counter * counter).fold(0.0, f64::max);
    signs
        .values
        .extend(PEAKS.iter().enumerate().map(|(slot, sign)| (sign, Side::margin(|side| peak(side, slot)))));
    let sides = glance.shared_counters(Some(Side::First)).zip(glance.shared_counters(Some(Side::Second)));
    signs
        .values
        .extend(OF_SIDES.iter().zip(sides).map(|(sign, (first, second))| (sign, f64::from(first - second))));
    signs.values.extend([
        (&SCORE, squashed(Side::margin(|side| state.scores[side].into())).into()),
        (&WORTH, squashed(game.worth(state)).into()),
        (&CARDS, Side::margin(|side| state.hands[side].held.len().min(10) as f64) / 4.0),
    ]);
    signs
}

/// What the signs are taken to be worth before anything is learned.
pub fn hunches(game: &Homebrew) -> Vec<f64> {
    let hunch = |name| match name {
        "strength" | "score" | "worth" => 1.5,
        "threat" => 1.0,
        "objectives" | "reply" | "follow_up" => 0.5,
        _ => 0.0,
    };
    game.signs(&game.opening).values.iter().flat_map(|(sign, _)| [hunch(sign.name); 2]).collect()
}
