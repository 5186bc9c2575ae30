//! What the lab counts.

mod traits;

use engine::{Ledger, Measures, RuleId, Side, Subject};

use crate::rules::{H1, H2, H3, H7, H9, H11, H12, H13, H14, H15, H16, H17};
use crate::setup::Profile;
use crate::{Action, Deployment, Event, Goal, Hominids, PieceId, State, View};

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
    fn uncounted(&self) -> &[RuleId] {
        &[H1, H11]
    }

    fn is_in_force(&self, rule: RuleId) -> bool {
        let (scenario, rules) = (&self.scenario, self.rules());
        let is_bedlam = self.is_bedlam();
        match rule {
            H2 => !is_bedlam,
            H3 => !is_bedlam && rules.rage_per_go > 0,
            H7 => rules.back_off.0 > 0.0,
            H12 => is_bedlam,
            H13 => is_bedlam && rules.overlooked_rage > 0,
            H14 | H15 => self.gives_traits(rule),
            H16 => !self.arrivals.is_empty() || !scenario.creatures.is_empty(),
            H17 => {
                scenario.objective.kind != Goal::Clash
                    || scenario.deployment == Deployment::Random
                    || self.opening.pieces().iter().any(|piece| piece.hidden)
            }
            _ => !rule.is_special() || self.program.is_heard(rule),
        }
    }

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
            None => Side::margin(count),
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

    fn habits(&self, state: &State, event: &Event, note: &mut dyn FnMut(&'static str, u32, u32)) {
        match *event {
            Event::Lobbed { hit, .. } => {
                note("of attacks are lobs", 1, 1);
                note("of lobs hit", hit.into(), 1);
            }
            Event::Scrapped { piece, winner: Some(winner), .. } => {
                note("of attacks are lobs", 0, 1);
                note("of scraps are won by whoever starts them", (winner == piece).into(), 1);
            }
            Event::Rage { piece, .. } => {
                let rages = state[piece].side.into_iter().flat_map(|side| self.board(state).standing(side));
                let (most, all) = rages.fold((0, 0), |(most, all), id| {
                    (state[id].rage.max(most), all + u32::from(state[id].rage))
                });
                note("of a tribe's Rage is held by one hominid", most.into(), all);
            }
            _ => {}
        }
    }

    fn choice(View { board, .. }: View<'_>, action: &Action) -> Option<String> {
        let words = match *action {
            Action::Lob { .. } => "lob",
            Action::Scrap { .. } => "start a scrap",
            Action::Knock { .. } => "move one who is Knocked",
            Action::Heal { .. } => "heal",
            Action::Channel { .. } => "channel Rage",
            Action::Rush { piece, to, .. } if to != board[piece].at() => {
                let (there, foes) = (board[piece].moved_to(to), board.state.roster.foes_of(board.state.go));
                let foe = &board[board.nearest(&there, foes)?];
                match to.distance(foe.at()) < board[piece].at().distance(foe.at()) {
                    _ if there.touches(foe) => "rush into contact",
                    true => "advance",
                    false => "fall back",
                }
            }
            Action::Special(ref order) => return order.as_a_choice(),
            _ => return None,
        };
        Some(words.to_owned())
    }

    fn measure(&self, state: &State, event: &Event, ledger: &mut impl Ledger) {
        self.note_traits(state, event, ledger);
        match *event {
            // H9 is at work in those that Rage keeps alive too.
            Event::Wounds { piece, now, .. }
                if now >= self.profile(&state[piece]).fatal_wounds && state[piece].stands() =>
            {
                ledger.fired(H9);
            }
            Event::Deployed { hidden, .. } if hidden || self.scenario.deployment == Deployment::Random => {
                ledger.fired(H17);
            }
            _ => {}
        }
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
