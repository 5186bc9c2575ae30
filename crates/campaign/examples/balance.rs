//! Measures how even a campaign is, over 1,000 wars that the computer fights for both realms.
//!
//! `cargo run --release -p campaign --example balance -- [FILE]`

use std::error::Error;

use campaign::{Aftermath, Campaign, CampaignFile, Stage, War};
use engine::Side::{First, Second};
use engine::house_rules::schema_of;
use engine::{Game, Streams, Viewer, play_out, text};
use fantasy::{Drill, Fantasy};
use files::{File, Recipe, Shape};
use umpire::Seed;

fn fought_out(campaign: &Campaign, seed: u64) -> War {
    let mut war = War::begin(campaign.clone(), Seed::numbered(seed));
    while !matches!(war.state().stage, Stage::Over { .. }) {
        let Some(scenario) = war.battle() else {
            war.play_turn().expect("the computer rules by the rules");
            continue;
        };
        let game = Fantasy::set_up(scenario).expect("a war's battles are sound");
        let (mut state, number) = (game.start(&mut ()), war.state().chronicle.len() as u64);
        let streams = &mut Streams::numbered(seed, number);
        let verdict = play_out(&game, &mut state, [&mut Drill, &mut Drill], streams, &mut (), |_, _, _| {});
        let winner = verdict.expect("drill plays by the rules").winner;
        let aftermath = Aftermath { winner, armies: game.armies(&state), account: text![] };
        war.conclude(aftermath).expect("it is the battle that was due");
    }
    war
}

fn main() -> Result<(), Box<dyn Error>> {
    let given = std::env::args_os().nth(1).map(std::fs::read_to_string).transpose()?;
    let file = File::parse("campaign", given.as_deref().unwrap_or(&campaign::built_in()[0].toml))?;
    let shape = Shape { schema: schema_of::<CampaignFile>(), ..Shape::of::<Fantasy>(&()) };
    let campaign = Recipe::of(file).make(&shape, Campaign::set_up)?;
    let wars: Vec<War> = (0..1000).map(|seed| fought_out(&campaign, seed)).collect();
    let won = |winner| wars.iter().filter(|war| war.state().stage == Stage::Over { winner }).count();
    let by_capital =
        wars.iter().filter(|war| war.scene(Viewer::Spectator).prompt.to_string().contains("by taking"));
    println!(
        "wars: {} and {}, {} drawn, {} by a capital",
        won(Some(First)),
        won(Some(Second)),
        won(None),
        by_capital.count()
    );
    let chapters = || wars.iter().flat_map(|war| &war.state().chronicle);
    let again = wars
        .iter()
        .flat_map(|war| war.state().chronicle.windows(2))
        .filter(|two| two[0].winner == two[1].winner);
    println!("{} battles, {} won by the last winner", chapters().count(), again.count());
    for (index, province) in campaign.file().provinces.iter().enumerate() {
        let won = |winner| {
            chapters().filter(|it| it.front.province.index() == index && it.winner == winner).count()
        };
        println!("{}: {} and {}, {} drawn", province.name, won(Some(First)), won(Some(Second)), won(None));
    }
    Ok(())
}
