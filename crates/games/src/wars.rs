//! The Fantasy campaign as the lab's [`lab::Campaign`]: whole wars with nobody at the table.

use std::sync::{Arc, atomic::AtomicBool};

use campaign::{Aftermath, Campaign, Stage, War};
use engine::{Game, Stream, Streams, play_out, text};
use fantasy::Fantasy;
use lab::LabError;
use players::Strategy;
use umpire::Seed;

pub struct Staged(pub Campaign);

impl lab::Campaign for Staged {
    fn name(&self) -> String {
        self.0.file().name.clone()
    }

    fn realms(&self) -> [String; 2] {
        self.0.file().realms.each_ref().map(|realm| realm.name.clone())
    }

    fn check_player(&self, name: &str) -> Result<(), LabError> {
        Ok(Strategy::<Fantasy>::named(&(), name).map(drop)?)
    }

    fn fight(
        &self,
        seed: u64,
        number: u64,
        players: &[String; 2],
        stop: &AtomicBool,
    ) -> Result<lab::War, LabError> {
        let (seed, trouble) =
            (Stream::numbered(seed, number).bits(), |trouble: String| LabError::Trouble { number, trouble });
        let mut war = War::begin(self.0.clone(), Seed::numbered(seed));
        let winner = loop {
            if let Stage::Over { winner } = war.state().stage {
                break winner;
            }
            let Some(scenario) = war.battle() else {
                war.play_turn().map_err(|refusal| trouble(refusal.to_string()))?;
                continue;
            };
            let game = Arc::new(Fantasy::set_up(scenario).map_err(|flaw| trouble(flaw.to_string()))?);
            let player =
                |name: &str| Strategy::named(&(), name).map(|strategy| strategy.player_until(&game, stop));
            let (mut one, mut other, mut state) =
                (player(&players[0])?, player(&players[1])?, game.start(&mut ()));
            let streams = &mut Streams::numbered(seed, war.state().chronicle.len() as u64);
            let verdict =
                play_out(&*game, &mut state, [&mut *one, &mut *other], streams, &mut (), |_, _, _| {});
            let winner = verdict.map_err(|misplay| LabError::Misplay { number, misplay })?.winner;
            game.trouble(&state).map_or(Ok(()), |why| Err(trouble(why)))?;
            let aftermath = Aftermath { winner, armies: game.armies(&state), account: text![] };
            war.conclude(aftermath).map_err(|refusal| trouble(refusal.to_string()))?;
        };
        let (chronicle, provinces) = (&war.state().chronicle, &self.0.file().provinces);
        let battles = chronicle
            .iter()
            .map(|it| (provinces[it.front.province.index()].name.clone(), it.winner))
            .collect();
        let way = if war.has_a_capital_fallen() {
            "with the fall of a capital"
        } else {
            "with a count of provinces"
        };
        Ok(lab::War { winner, way, battles })
    }
}
