//! A game cut into a few episodes at its turning points.

use std::{collections::BTreeMap, ops::Range, sync::Arc};

use engine::{Complete, Pick, Side, Stream, Text, Viewer, Weight, forecast, joined, kit::Deed, named, text};
use print::{Chapter, Episode};
use umpire::{Position, Umpire};

use crate::GameError;

const MOST_EPISODES: usize = 4;
const MOST_DEEDS: usize = 5;
/// Deeds that weigh less than this in all are not worth an episode.
const WORTH_TELLING: u32 = 8;
/// A change in the chances, or a distance from even, that is smaller than this is none.
const NOTICEABLE: f64 = 0.08;

/// `ends` has the last entry of each of the `chapters`, the first of which is before the battle.
pub fn story<G: Complete>(
    umpire: &Umpire,
    chapters: &[Chapter],
    ends: &[u32],
) -> Result<Vec<Episode>, GameError> {
    let boards = ends.iter().map(|&entry| umpire.board_at(entry)).collect::<Result<Vec<_>, _>>()?;
    let positions = boards.iter().map(|board| Position::<G>::of(&**board).ok_or(GameError::OtherGame));
    let positions = positions.collect::<Result<Vec<_>, _>>()?;
    let Some(last) = positions.last() else { return Ok(Vec::new()) };
    let events = events_by_turn(umpire, &last.game)?;
    let deeds = |span: Range<usize>| {
        let (mut deeds, mut replayed, end) = (Vec::new(), Vec::new(), positions[span.end - 1]);
        for chapter in &chapters[span] {
            match events.get(&chapter.turn).filter(|_| Arc::ptr_eq(&end.game, &last.game)) {
                Some(events) => replayed.extend_from_slice(events),
                // A turn that no longer replays has only its log.
                None => {
                    let major = chapter.log.iter().filter(|told| told.weight == Weight::Major);
                    deeds.extend(major.map(|told| Deed { text: told.text.clone(), weight: 10 }));
                }
            }
        }
        deeds.extend(G::deeds(end.view(Viewer::Spectator), &replayed));
        deeds
    };
    let mut chances: Vec<f64> = positions.iter().map(|position| chance(position)).collect();
    if let Some((outcome, chance)) = umpire.outcome().zip(chances.last_mut()) {
        *chance = forecast::result(outcome.winner);
    }
    let weights: Vec<u32> =
        (0..chapters.len()).map(|at| deeds(at..at + 1).iter().map(|deed| deed.weight).sum()).collect();
    let cuts = turning_points(&chances, &weights);
    let episode = |(number, cut): (usize, &[usize])| {
        let (span, end) = (cut[0] + 1..cut[1] + 1, cut[1]);
        // To a reader the sides begin level, whatever the scenario's odds.
        let before = if number == 0 { 0.5 } else { chances[cut[0]] };
        let title = match umpire.outcome() {
            Some(_) if span.end == chapters.len() => text!["The end"],
            _ => match course(before, chances[end]) {
                (None, ways) => text![ways[number % 2]],
                (Some(side), ways) => text![named(last.game.side_name(side), side), " ", ways[number % 2]],
            },
        };
        let (text, tally) = (heaviest(deeds(span.clone())), G::tally(positions[end].view(Viewer::Spectator)));
        Episode { chapters: span, title, text: joined(text, " "), tally }
    };
    Ok(cuts.windows(2).enumerate().map(episode).collect())
}

/// What a spectator saw happen under one setup. A game that was resumed from a position has had another.
fn events_by_turn<G: Complete>(
    umpire: &Umpire,
    game: &Arc<G>,
) -> Result<BTreeMap<u32, Vec<G::Event>>, GameError> {
    let (mut events, mut turn) = (BTreeMap::<u32, Vec<_>>::new(), None);
    umpire.each_step(|board| {
        let Some(position) = Position::<G>::of(board).filter(|it| Arc::ptr_eq(&it.game, game)) else {
            return;
        };
        let (now, view) = (board.moment().turn, position.view(Viewer::Spectator));
        let turn = turn.get_or_insert(now);
        for seen in position.last_events().iter().filter_map(|event| G::redact(event, Viewer::Spectator)) {
            // One step can both end a turn and open the next, and the heading is where they part.
            if *turn != now && G::tell(view, &seen).is_some_and(|told| told.weight == Weight::Heading) {
                *turn = now;
            }
            events.entry(*turn).or_default().push(seen);
        }
    })?;
    Ok(events)
}

/// The first side's, as a spectator would judge it. Where the computer cannot, it goes by who leads.
fn chance<G: Complete>(position: &Position<G>) -> f64 {
    let (game, state) = (&position.game, G::guess(position.view(Viewer::Spectator), &mut Stream::new(0)));
    match game.admit_computer() {
        Ok(()) => game.evaluate(&state),
        Err(_) => forecast::logistic(0.25 * game.lead(&state)),
    }
}

/// The first chapter, the last, and between them those at which the line of the chances bends most. There is
/// something to tell between any two.
fn turning_points(chances: &[f64], weights: &[u32]) -> Vec<usize> {
    let mut cuts = vec![0, chances.len() - 1];
    cuts.dedup();
    let is_worth_telling =
        |before: usize, end: usize| weights[before + 1..=end].iter().sum::<u32>() >= WORTH_TELLING;
    while cuts.len() <= MOST_EPISODES {
        let bends = cuts.windows(2).flat_map(|cut| {
            let (from, to) = (cut[0], cut[1]);
            let slope = (chances[to] - chances[from]) / (to - from) as f64;
            let fit =
                (from + 1..to).filter(move |&at| is_worth_telling(from, at) && is_worth_telling(at, to));
            fit.map(move |at| (at, (chances[at] - chances[from] - slope * (at - from) as f64).abs()))
        });
        let Some((at, _)) = bends.best_by(|&(_, bend)| bend) else { break };
        cuts.insert(cuts.partition_point(|&cut| cut < at), at);
    }
    cuts
}

/// Who did what, in two wordings so that no title repeats the last. The past tense suits "Raiders" and "Ridge tribe" alike.
fn course(before: f64, after: f64) -> (Option<Side>, [&'static str; 2]) {
    let above = |chance: f64, mark: f64| {
        ((chance - mark).abs() >= NOTICEABLE).then_some(if chance > mark {
            Side::First
        } else {
            Side::Second
        })
    };
    match (above(before, 0.5), above(after, 0.5), above(after, before)) {
        (_, None, None) | (None, None, _) => (None, ["In the balance", "Neck and neck"]),
        (None, leader, _) => (leader, ["took the upper hand", "pulled ahead"]),
        (_, leader, None) => (leader, ["kept the edge", "held on"]),
        (was, leader @ Some(_), _) if was != leader => (leader, ["turned the tables", "turned the tide"]),
        (_, leader, gainer) if leader == gainer => (gainer, ["tightened the grip", "pressed on"]),
        (.., gainer) => (gainer, ["struck back", "fought back"]),
    }
}

/// In the order in which they were done.
fn heaviest(deeds: Vec<Deed>) -> impl Iterator<Item = Text> {
    let mut deeds: Vec<(usize, Deed)> = deeds.into_iter().enumerate().collect();
    // Of equals, the later is nearer to the turning point.
    deeds.sort_by_key(|(at, deed)| std::cmp::Reverse((deed.weight, *at)));
    deeds.truncate(MOST_DEEDS);
    deeds.sort_by_key(|(at, _)| *at);
    deeds.into_iter().map(|(_, deed)| deed.text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_story_is_cut_where_the_chances_turn_and_never_round_a_lull() {
        let chances = [0.5, 0.5, 0.5, 0.7, 0.9, 0.7, 0.5, 0.3, 0.1, 0.05, 0.0];
        assert_eq!(turning_points(&chances, &[10; 11]), [0, 2, 4, 8, 10]);
        assert_eq!(turning_points(&chances, &[0, 0, 0, 0, 10, 0, 0, 0, 0, 0, 10]), [0, 4, 10]);
        assert_eq!(turning_points(&[0.5], &[0]), [0]);
    }

    #[test]
    fn an_episode_is_titled_by_how_the_chances_moved() {
        let titled = |before, after| (course(before, after).0.map(Side::index), course(before, after).1[1]);
        assert_eq!(titled(0.5, 0.55), (None, "Neck and neck"));
        assert_eq!(titled(0.5, 0.3), (Some(1), "pulled ahead"));
        assert_eq!(titled(0.7, 0.72), (Some(0), "held on"));
        assert_eq!(titled(0.7, 0.9), (Some(0), "pressed on"));
        assert_eq!(titled(0.9, 0.7), (Some(1), "fought back"));
        assert_eq!(titled(0.9, 0.5), (Some(1), "fought back"));
        assert_eq!(titled(0.3, 0.8), (Some(0), "turned the tide"));
    }
}
