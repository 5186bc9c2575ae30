//! Reading a game, and playing it between computer players.

use std::{ops::Range, sync::Arc};

use engine::{Complete, Game, Side, Stream, Streams, forecast::result, play_out};
use executor::{Executor, NEVER};
use files::{File, Recipe};
use homebrew::{Book, Homebrew, STARTERS};
use hominids::Hominids;
use players::Strategy;

use crate::twins::{Chooser, Twins};

pub fn starter(name: &str) -> Arc<Book> {
    Book::read(STARTERS.iter().find(|(key, _)| *key == name).unwrap().1).unwrap()
}

pub fn set_up(book: &Arc<Book>, scenario: usize, judgement: &str) -> Homebrew {
    let file = File::parse("scenario", &book.about().scenarios[scenario].toml).unwrap();
    Recipe::of(file.with("judgement", Some(judgement.into()))).set_up(book).unwrap()
}

/// Each of its scenarios, after so many rounds of practice.
pub fn battles(book: &Arc<Book>, rounds: u32) -> Vec<Arc<Homebrew>> {
    let judgement = set_up(book, 0, "").fit("", rounds, &NEVER).judgement;
    (0..book.about().scenarios.len()).map(|scenario| Arc::new(set_up(book, scenario, &judgement))).collect()
}

pub fn clash() -> Arc<Hominids> {
    Arc::new(files::game(&Hominids::about(&()).scenarios[0].toml).unwrap())
}

fn each<T: Send>(games: u64, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    Executor::new(None, &NEVER).collect(0..games, || |numbers: Range<u64>| numbers.map(&play).collect())
}

fn for_the_first_named(number: u64, winner: Option<Side>) -> f64 {
    [result(winner), 1.0 - result(winner)][number as usize % 2]
}

/// The result of each game for the first of two players, who change sides from game to game.
pub fn duels<G: Complete>(game: &Arc<G>, [first, second]: [&str; 2], games: u64) -> Vec<f64> {
    each(games, |number| {
        let seated = if number % 2 == 0 { [first, second] } else { [second, first] };
        let [mut one, mut other] =
            seated.map(|name| Strategy::named(game.definition(), name).unwrap().player(game));
        let streams = &mut Streams::numbered(2027, number);
        let verdict = play_out(
            &**game,
            &mut game.start(&mut ()),
            [&mut *one, &mut *other],
            streams,
            &mut (),
            |_, _, ()| {},
        );
        for_the_first_named(number, verdict.unwrap().winner)
    })
}

/// The same for games that are played in both Clashes at once, each with how many positions and odds were compared.
/// A name that begins with `written ` is a player of the starter.
pub fn side_by_side(written: &Arc<Homebrew>, names: [&str; 2], games: u64) -> Vec<(f64, u64, u64)> {
    let built_in = clash();
    let chooser = |name: &str| match name.strip_prefix("written ") {
        Some(name) => Chooser::Written(Strategy::named(written.definition(), name).unwrap().player(written)),
        None => Chooser::BuiltIn(Strategy::named(&(), name).unwrap().player(&built_in)),
    };
    each(games, |number| {
        let (mut twins, mut choosers) = (Twins::new(&built_in, written), names.map(chooser));
        choosers.rotate_left(number as usize % 2);
        let verdict = twins.play(choosers, &mut Stream::numbered(2027, number), 40);
        (for_the_first_named(number, verdict.winner), twins.positions, twins.odds)
    })
}
