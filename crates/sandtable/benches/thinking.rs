//! How long a clocked computer player takes over a whole go: `cargo bench --bench thinking -- PLAYER GAMES`.

use std::{sync::Arc, time::Instant};

use engine::{Complete, Side, Step, Streams, play_out};
use players::Strategy;

/// Enough for the armies to meet, which is when there is most to decide.
const TURNS: u32 = 6;

fn goes<G: Complete<Definition = ()>>() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let name = arguments.next().unwrap_or("search".to_owned());
    let games = arguments.next().map_or(Ok(2), |games| games.parse())?;
    let mut recipe =
        files::Recipe::of(files::File::parse(&G::about(&()).key, &G::about(&()).scenarios[0].toml)?);
    recipe.settings.push(format!("turn_limit={TURNS}").parse()?);
    let game = Arc::new(recipe.set_up::<G>(&())?);
    let (mut thinker, mut drill) =
        (Strategy::named(&(), &name)?.player(&game), Strategy::named(&(), "drill")?.player(&game));
    let mut seconds = Vec::new();
    for number in 0..games {
        let mut state = game.start(&mut ());
        let (mut go, mut since, mut spent) = (game.moment(&state), Instant::now(), 0.0);
        let streams = &mut Streams::numbered(1, number);
        play_out(&*game, &mut state, [&mut *thinker, &mut *drill], streams, &mut (), |state, step, ()| {
            if let Step::Act { side: Side::First, .. } = step {
                spent += since.elapsed().as_secs_f64();
            }
            let now = game.moment(state);
            if (now.turn, now.go) != (go.turn, go.go) {
                seconds.extend((go.go == Some(Side::First)).then_some(spent));
                (go, spent) = (now, 0.0);
            }
            since = Instant::now();
        })?;
    }
    let (mean, longest) =
        (seconds.iter().sum::<f64>() / seconds.len() as f64, seconds.iter().copied().fold(0.0, f64::max));
    println!("| {} | {name} | {} | {mean:.2} s | {longest:.2} s |", G::about(&()).title, seconds.len());
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("| Game | Player | Goes | Mean | Longest |\n|---|---|---|---|---|");
    games::for_every_game!(goes).into_iter().collect()
}
