//! The computer's practice at a game of one's own, which is shown as it goes and kept for next time.

use std::fs;

use app::RuleSets;
use files::{FileError, Recipe};
use indicatif::{ProgressBar, ProgressStyle};

/// The recipe with what the computer has learned of its game. What is kept is only a cache, so it need not be read or written.
pub fn practised(games: &RuleSets, recipe: Recipe) -> Result<Recipe, FileError> {
    let fit = |so_far: &str, rounds| games.fit(&recipe, so_far, rounds, &executor::NEVER);
    let untaught = fit("", 0)?;
    if untaught.rounds == 0 || recipe.scenario.content().get("judgement").is_some() {
        return Ok(recipe);
    }
    let folder = directories::ProjectDirs::from("", "", "Sandtable")
        .map(|folders| folders.cache_dir().join("judgement"));
    let kept = folder.as_ref().and_then(|folder| fs::read_to_string(folder.join(&untaught.key)).ok());
    let mut fitting = fit(&kept.unwrap_or_default(), 0)?;
    if fitting.round < fitting.rounds {
        let style = ProgressStyle::with_template("The computer is learning this game {wide_bar} {eta}")
            .expect("it is a template");
        let bar = ProgressBar::new(fitting.rounds.into()).with_style(style);
        while fitting.round < fitting.rounds {
            bar.set_position(fitting.round.into());
            fitting = fit(&fitting.judgement, 1)?;
        }
        bar.finish_and_clear();
        let _ = folder.map(|folder| {
            fs::create_dir_all(&folder)
                .and_then(|()| fs::write(folder.join(&fitting.key), &fitting.judgement))
        });
    }
    Ok(Recipe {
        scenario: recipe.scenario.clone().with("judgement", Some(fitting.judgement.into())),
        ..recipe
    })
}
