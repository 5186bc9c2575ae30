//! Some turns as a storyteller has them.

use engine::{Side, Text, counted, kit::Deed, length, text};

use crate::{Death, Event, PieceId, Save, View};

impl View<'_> {
    pub(crate) fn deeds(self, events: &[Event]) -> Vec<Deed> {
        let (mut deeds, mut attack, mut damage) = (Vec::new(), None, None);
        let who = |id| self.titled(id);
        for (at, event) in events.iter().enumerate() {
            let alike = || events.iter().filter(|other| is_alike(event, other));
            let all = || self.list(&alike().filter_map(doer).collect::<Vec<_>>());
            let (weight, text) = match *event {
                _ if is_alike(event, event) && events[..at].iter().any(|other| is_alike(event, other)) => {
                    continue;
                }
                Event::Lobbed { .. } | Event::Scrapped { .. } | Event::Shot { .. } => {
                    attack = Some(event);
                    continue;
                }
                Event::Damaged { piece, by, .. } => {
                    damage = Some((piece, by));
                    continue;
                }
                Event::Died { piece, by, death, .. } => {
                    let killer = by.filter(|&by| damage == Some((piece, by))).zip(attack);
                    let is_leader = self.board.game.profile(&self.board[piece]).leader;
                    (if is_leader { 20 } else { 10 }, self.death(piece, death, killer))
                }
                Event::Crippled { piece, crippled: true } if self.board[piece].stands() => {
                    let Some((_, by)) = damage.filter(|(victim, _)| *victim == piece) else { continue };
                    (4, text![who(by), " crippled ", who(piece), "."])
                }
                Event::Saved { piece, save: Save::CheatedDeath } => (7, text![who(piece), " cheated death."]),
                Event::Arrived { at, .. } => {
                    let edge = if at.x < self.board.game.table.centre().x { "left" } else { "right" };
                    (8, text![all(), " came in from the ", edge, "."])
                }
                Event::Revealed { .. } => (11, text![all(), " burst out of hiding."]),
                Event::Held { side, .. } => {
                    let turns = counted(alike().count(), "turn");
                    (11, text![self.tribe(side), " had the water to itself for ", turns, "."])
                }
                Event::PickedUp { piece } => (12, text![who(piece), " snatched up the carcass."]),
                Event::Dropped { piece, .. } if self.board[piece].stands() => {
                    (9, text![who(piece), " was hit, and dropped the carcass."])
                }
                Event::Escaped { .. } => (12, text![all(), " got clean away."]),
                _ => continue,
            };
            deeds.push(Deed { text, weight });
        }
        for piece in self.board.state.pieces().iter().filter(|piece| piece.stands()) {
            let is_hurt = |event: &Event| matches!(*event, Event::Wounds { piece: it, .. } if it == piece.id);
            if piece.wounds >= self.board.game.profile(piece).fatal_wounds && events.iter().any(is_hurt) {
                let text = text![
                    who(piece.id),
                    " had ",
                    counted(piece.wounds, "wound"),
                    ", but was too angry to die."
                ];
                deeds.push(Deed { text, weight: 7 });
            }
        }
        deeds
    }

    fn death(self, id: PieceId, death: Death, killer: Option<(PieceId, &Event)>) -> Text {
        let victim = self.titled(id);
        let Some((by, attack)) = killer.map(|(by, attack)| (self.who(by), attack)) else {
            return match death {
                Death::Wounds => text![victim, " ran out of Rage, and died of old wounds."],
                _ => text![victim, " was taken out of the battle."],
            };
        };
        let verb =
            if death == Death::Wounds { " finished off " } else { [" killed ", " felled "][id.index() % 2] };
        match *attack {
            Event::Lobbed { distance, .. } if distance.0 >= 1.0 => {
                text![by, verb, victim, " with a rock from ", length(distance.0.round()), "."]
            }
            Event::Lobbed { .. } => text![by, verb, victim, " with a rock at arm's length."],
            Event::Scrapped { piece, .. } if piece == id => {
                text![victim, " picked a fight with ", by, ", and died of it."]
            }
            Event::Scrapped { .. } => text![by, verb, victim, " in a scrap."],
            _ => text![by, " shot ", victim, " dead."],
        }
    }

    /// "Thok the Chieftain".
    fn titled(self, id: PieceId) -> Text {
        let piece = &self.board[id];
        let role = self.board.game.profile(piece).title.as_ref().filter(|_| piece.side.is_some());
        text![self.who(id), role.map(|role| text![" the ", role])]
    }

    pub(crate) fn tally(self) -> Text {
        let state = self.board.state;
        let [first, second] = Side::BOTH.map(|side| {
            let held = Some(state.held_water[side]).filter(|&turns| turns > 0);
            let held = held.map(|turns| text![" and ", counted(turns, "turn"), " at the water"]);
            let across = Some(self.board.across(side))
                .filter(|&across| across > 0 && self.board.crossers() == Some(side));
            let across = across.map(|across| text![" and ", across, " across"]);
            text![self.tribe(side), ": ", state.standing[side].len(), " standing", held, across, "."]
        });
        text![first, " ", second]
    }
}

/// Whether two events are told in one sentence.
fn is_alike(one: &Event, other: &Event) -> bool {
    /// A band stands within this many inches.
    const TOGETHER: f64 = 6.0;
    match (one, other) {
        (Event::Arrived { at, .. }, Event::Arrived { at: near, .. }) => at.distance(*near).0 < TOGETHER,
        (Event::Held { side, .. }, Event::Held { side: same, .. }) => side == same,
        (Event::Revealed { .. }, Event::Revealed { .. }) | (Event::Escaped { .. }, Event::Escaped { .. }) => {
            true
        }
        _ => false,
    }
}

fn doer(event: &Event) -> Option<PieceId> {
    match *event {
        Event::Arrived { piece, .. } | Event::Revealed { piece, .. } | Event::Escaped { piece, .. } => {
            Some(piece)
        }
        _ => None,
    }
}
