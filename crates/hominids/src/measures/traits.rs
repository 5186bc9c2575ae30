//! When a specialist's traits (H14) or a faction's (H15) were at work. Most only modify what another rule does, so
//! no event cites them.

use engine::{Ledger, RuleId};
use geometry::{Point, Segment};

use crate::rules::{H14, H15};
use crate::setup::Profile;
use crate::{Event, Hominids, Piece, PieceId, RageCause, Save, State, TerrainKind};

fn no_traits() -> Profile {
    Profile { lobs: true, ..Profile::default() }
}

impl Hominids {
    /// What each of the two rules adds to a hominid.
    fn traits(&self, piece: &Piece) -> [(RuleId, Profile); 2] {
        let (rules, mut of_role, mut of_faction) = (self.rules(), no_traits(), no_traits());
        if let Some(side) = piece.side {
            if let Some(role) = &self.profile(piece).key {
                rules.roles[role].add_to(&mut of_role);
            }
            rules.factions[&self.scenario.sides[side].faction].add_to(&mut of_faction);
        }
        [(H14, of_role), (H15, of_faction)]
    }

    pub(super) fn gives_traits(&self, rule: RuleId) -> bool {
        let mut traits = self.opening.pieces().iter().flat_map(|piece| self.traits(piece));
        traits.any(|(giver, traits)| giver == rule && traits != no_traits())
    }

    fn crosses_swamp(&self, path: &[Point]) -> bool {
        let mut swamps = self.scenario.terrain.iter().filter(|feature| feature.kind == TerrainKind::Swamp);
        swamps.any(|swamp| path.windows(2).any(|leg| swamp.outline.crosses(&Segment::new(leg[0], leg[1]))))
    }

    pub(super) fn note_traits(&self, state: &State, event: &Event, ledger: &mut impl Ledger) {
        let mut note = |id: PieceId, had_a_part: &dyn Fn(&Profile) -> bool| {
            for (rule, traits) in self.traits(&state[id]) {
                if had_a_part(&traits) {
                    ledger.fired(rule);
                }
            }
        };
        match *event {
            Event::Lobbed { piece, .. } => note(piece, &|traits| traits.lob_bonus != 0),
            Event::Rushed { piece, ref path, .. } => {
                note(piece, &|traits| traits.rush.0 != 0.0 || traits.sure_footed && self.crosses_swamp(path));
            }
            Event::Scrapped { piece, target, sums, winner } => {
                for id in [piece, target] {
                    let won_a_tie = sums[0].total == sums[1].total && winner == Some(id);
                    note(id, &|traits| traits.scrap_bonus != 0 || traits.wins_ties && won_a_tie);
                }
            }
            Event::Wounds { piece, now, .. } if now >= self.rules().fatal_wounds => {
                note(piece, &|traits| traits.fatal_wounds > 0);
            }
            Event::Saved { piece, save } => note(piece, &|traits| match save {
                Save::CheatedDeath => traits.cheats_death > 0,
                Save::Totem => traits.keeps_rage_within.0 > 0.0,
                Save::Fur => traits.ignores_lob_wounds > 0,
                Save::Hide => false,
            }),
            Event::Channelled { piece, .. } | Event::Chanted { piece, .. } => {
                note(piece, &Profile::has_rites)
            }
            Event::Rage { piece, cause: RageCause::Leaderless, .. } => note(piece, &|traits| traits.leader),
            // These limit what a hominid can choose all through a game, so they count once for each.
            Event::Ended { .. } => {
                for id in state.ids() {
                    note(id, &|traits| traits.radius.0 > 0.0 || !traits.lobs || traits.rush.0 < 0.0);
                }
            }
            _ => {}
        }
    }
}
