//! What the lab counts.

use engine::{Ledger, Measures, RuleId, Side, Subject};

use crate::{
    Goal, Hominids, State,
    rules::{H1, H11},
    setup::Profile,
    wire::{Event, PieceId},
};

#[derive(Clone, Copy)]
enum Deed {
    Rage,
    Lobs,
    Hits,
    Scraps,
    ScrapsWon,
    Kills,
    Wounds,
    Deaths,
}

const DEEDS: &[&str] =
    &["Rage gained", "Lobs or shots", "Hits", "Scraps", "Scraps won", "Kills", "Wounds taken", "Deaths"];

impl Measures for Hominids {
    const NEVER_CITED: &'static [RuleId] = &[H1, H11];

    fn lead(&self, state: &State) -> f64 {
        let board = self.board(state);
        let count = |side: Side| match board.goal() {
            Goal::WateringHole => f64::from(state.held_water[side]),
            Goal::Carcass => f64::from(self.members(side).any(|id| state[id].carrying)),
            _ => f64::from(state.standing[side].len() + board.across(side)),
        };
        // In a crossing, the lead is level when the ambushed can afford just one more loss.
        match board.crossers() {
            Some(side) => (count(side) - f64::from(self.rules().crossers_needed) - 1.0) * [1.0, -1.0][side],
            None => count(Side::First) - count(Side::Second),
        }
    }

    fn subjects(&self) -> Vec<Subject> {
        let hominid = |(name, piece): (&String, &crate::Piece)| Subject {
            group: "Hominids",
            name: name.clone(),
            side: piece.side,
            deeds: DEEDS,
        };
        let creature = |profile: &Profile| {
            let name = profile.title.clone().filter(|_| profile.creature.is_some())?;
            Some(Subject { group: "Creatures", name, side: None, deeds: DEEDS })
        };
        let hominids = self.names.iter().zip(self.opening.pieces()).map(hominid);
        hominids.chain(self.profiles.iter().filter_map(creature)).collect()
    }

    fn measure(&self, state: &State, event: &Event, ledger: &mut impl Ledger) {
        // Creatures are counted by kind. Their profiles come after all the hominids'.
        let subject = |id: PieceId| match state[id].side {
            Some(_) => id.index(),
            None => {
                let earlier = &self.profiles[..usize::from(state[id].profile)];
                self.names.len() + earlier.iter().filter(|profile| profile.creature.is_some()).count()
            }
        };
        let mut add = |id: PieceId, deed: Deed, amount: u32| {
            if amount > 0 {
                ledger.add(subject(id), deed as usize, amount);
            }
        };
        match *event {
            Event::Rage { piece, was, now, .. } => add(piece, Deed::Rage, now.saturating_sub(was).into()),
            Event::Wounds { piece, was, now } => add(piece, Deed::Wounds, now.saturating_sub(was).into()),
            Event::Lobbed { piece, hit, .. } | Event::Shot { piece, hit, .. } => {
                add(piece, Deed::Lobs, 1);
                add(piece, Deed::Hits, hit.into());
            }
            Event::Scrapped { piece, target, winner: Some(winner), .. } => {
                add(piece, Deed::Scraps, 1);
                add(target, Deed::Scraps, 1);
                add(winner, Deed::ScrapsWon, 1);
            }
            Event::Died { piece, by, .. } => {
                add(piece, Deed::Deaths, 1);
                by.into_iter().for_each(|killer| add(killer, Deed::Kills, 1));
                if let Some(side) = state[piece].side {
                    ledger.fell(side, state[piece].at().into());
                }
            }
            _ => {}
        }
    }
}
