//! What the lab counts.

use engine::{Ledger, Measures, Side, Subject};

use crate::{
    Hominids, State,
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
    &["Rage gained", "Lobs", "Lobs that hit", "Scraps", "Scraps won", "Kills", "Wounds taken", "Deaths"];

impl Measures for Hominids {
    fn lead(&self, state: &State) -> f64 {
        f64::from(state.standing[Side::First].len()) - f64::from(state.standing[Side::Second].len())
    }

    fn subjects(&self) -> Vec<Subject> {
        let hominid = |(name, piece): (&String, &crate::Piece)| Subject {
            group: "Hominids",
            name: name.clone(),
            side: piece.side,
            deeds: DEEDS,
        };
        self.names.iter().zip(self.opening.pieces()).map(hominid).collect()
    }

    fn measure(&self, state: &State, event: &Event, ledger: &mut impl Ledger) {
        let mut add = |id: PieceId, deed: Deed, amount: u32| {
            if amount > 0 {
                ledger.add(id.index(), deed as usize, amount);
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
