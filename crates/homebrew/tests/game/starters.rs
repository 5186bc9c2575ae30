//! The games that ship as files. `cargo bench --bench starters` takes the same measures in full.

use engine::{Game, testing::Conformance};
use executor::NEVER;
use homebrew::{Homebrew, STARTERS};

use crate::playing::{battles, duels, side_by_side, starter};

#[test]
fn each_is_short_and_has_no_warning() {
    for (name, text) in STARTERS {
        assert!(text.lines().count() <= 500, "{name}");
        assert_eq!(Homebrew::try_out(&starter(name)), Ok(Vec::new()), "{name}");
    }
}

#[test]
fn each_conforms() {
    for (name, _) in STARTERS {
        let book = starter(name);
        let scenarios: Vec<_> = battles(&book, 0).iter().map(|game| game.scenario().clone()).collect();
        Conformance { games: 2, inspect_one_in: 16, ..Conformance::default() }
            .run::<Homebrew>(&book, &scenarios);
    }
}

#[test]
fn apes_is_the_built_in_game_in_every_position_and_in_its_odds() {
    let written = &battles(&starter("apes"), 0)[0];
    let pairs = [["drill", "drill"], ["random", "charge"], ["written drill", "random"]];
    let games: Vec<_> = pairs.into_iter().flat_map(|names| side_by_side(written, names, 60)).collect();
    assert!(games.iter().map(|(.., odds)| odds).sum::<u64>() > 100);
}

#[test]
fn after_a_little_practice_drill_beats_random() {
    for (name, _) in STARTERS {
        let results = duels(&battles(&starter(name), 1)[0], ["drill", "random"], 40);
        assert!(results.iter().filter(|&&result| result == 1.0).count() >= 34, "{name}: {results:?}");
    }
}

#[test]
fn an_authors_line_leads_a_side_that_would_never_win_by_chance() {
    let rules = "number turn_limit = 4\nvalue worth (side: side) = sum(from_edge(piece, side) / 1\" for each piece of side) * -50\n\
        instead of time_up\n  win first_side if any(piece of first_side where from_edge(piece, first_side) < 1\")\n  win second_side\nkind";
    let source =
        crate::checking::SMALL.replace("kind", rules).replace(">= 4", ">= 7").replace("[12, 2]", "[12, 19]");
    let book = homebrew::Book::read(&source).unwrap();
    let firsts_score = |rounds| duels(&battles(&book, rounds)[0], ["drill"; 2], 1)[0];
    assert_eq!([0, u32::MAX].map(firsts_score), [0.0, 1.0]);
}

#[test]
fn practice_is_the_same_in_one_go_or_in_two_and_starts_afresh_from_what_is_not_its_own() {
    let game = &battles(&starter("apes"), 0)[0];
    let (one, two) = (game.fit("", 1, &NEVER), game.fit("", 2, &NEVER));
    assert_ne!(one.judgement, two.judgement);
    assert_eq!(game.fit(&one.judgement, 1, &NEVER).judgement, two.judgement);
    let others = battles(&starter("skirmish"), 0)[0].fit("", 0, &NEVER).judgement;
    for strange in [&others, &two.judgement[..100], "x.y.z"] {
        assert_eq!(game.fit(strange, 0, &NEVER).round, 0);
    }
}
