//! The story of a war, in the past tense.

use engine::{Side, Span, Text, counted, listed, named, text};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Front, Purse, Stage, War};

/// One attack, and all that came of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Chapter {
    /// Such as "The second battle of Redford".
    pub title: String,
    pub front: Front,
    pub fought: bool,
    /// Null for a draw, and until it is fought.
    pub winner: Option<Side>,
    pub lines: Vec<Text>,
}

const ORDINALS: [&str; 6] = ["", "second ", "third ", "fourth ", "fifth ", "sixth "];

impl War {
    pub(crate) fn realm(&self, side: Side) -> Span {
        named(&self.campaign.file.realms[side].name, side)
    }

    /// A unit or a commander, with its realm's name too if the other realm has had one called the same.
    pub(crate) fn member(&self, name: &str, side: Side) -> Span {
        let other = &self.state.realms[!side];
        match other.has_had_unit(name) || other.has_had_leader(name) {
            true => named(format!("{name} ({})", self.campaign.file.realms[side].name), side),
            false => named(name, side),
        }
    }

    /// The province of the latest attack.
    pub(crate) fn place(&self) -> &str {
        self.state.chronicle.last().map_or("", |chapter| &self.campaign.province(chapter.front.province).name)
    }

    pub(crate) fn battle_name(&self) -> String {
        self.state.chronicle.last().map(|chapter| chapter.title.clone()).unwrap_or_default()
    }

    pub(crate) fn before_the_battle(&self, deed: &str) -> Text {
        text![deed, " before the battle of ", self.place(), "."]
    }

    pub(crate) fn tell(&mut self, line: Text) {
        if let Some(chapter) = self.state.chronicle.last_mut() {
            chapter.lines.push(line);
        }
    }

    pub(crate) fn open_chapter(&mut self, front: Front) {
        let Front { attacker, province } = front;
        let place = &self.campaign.province(province).name;
        let earlier =
            self.state.chronicle.iter().filter(|chapter| chapter.front.province == province).count();
        let title = match ORDINALS.get(earlier) {
            Some(ordinal) => format!("The {ordinal}battle of {place}"),
            None => format!("Battle {} for {place}", earlier + 1),
        };
        let whose = match self.state.holders[province.index()] {
            _ if province == self.campaign.capitals[!attacker] => {
                text![", the capital of ", self.realm(!attacker)]
            }
            Some(holder) => text![", which ", self.realm(holder), " held"],
            None => text![", which was free"],
        };
        let lines = vec![text![self.realm(attacker), " marched on ", place, whose, "."]];
        self.state.chronicle.push(Chapter { title, front, fought: false, winner: None, lines });
    }

    pub(crate) fn tell_of_muster(&mut self, side: Side, purse: Purse) {
        let realm = &self.state.realms[side];
        let units = realm.units.iter().filter(|unit| unit.unpaid).map(|unit| self.member(&unit.name, side));
        let leaders =
            realm.leaders().filter(|leader| leader.unpaid).map(|leader| self.member(&leader.name, side));
        let (units, leaders): (Vec<_>, Vec<_>) = (units.collect(), leaders.collect());
        let deeds = [
            (purse.extra > 0)
                .then(|| text!["found ", counted(purse.extra, "extra point"), " to defend its capital"]),
            (!units.is_empty()).then(|| text!["raised ", listed(units)]),
            (!leaders.is_empty()).then(|| text!["appointed ", listed(leaders)]),
            (realm.scroll_orders > 0).then(|| text!["ordered ", counted(realm.scroll_orders, "scroll")]),
        ];
        let deeds = deeds.into_iter().flatten().fold(text![], |line, deed| text![line, deed, ", "]);
        let and = (!deeds.is_empty()).then_some("and ");
        self.tell(text![
            self.realm(side),
            " ",
            deeds,
            and,
            "took the field with ",
            counted(purse.worth, "point"),
            "."
        ]);
    }

    pub(crate) fn close_chapter(&mut self, winner: Option<Side>, account: Text) {
        if let Some(chapter) = self.state.chronicle.last_mut() {
            (chapter.fought, chapter.winner) = (true, winner);
            chapter.lines.push(account);
        }
    }

    /// Who won the war, and why.
    pub(crate) fn verdict(&self) -> Text {
        let held = Side::BOTH.map(|side| self.held_by(side).count() as u32);
        let Stage::Over { winner: Some(side) } = self.state.stage else {
            return text!["The war ended in a draw, with ", counted(held[0], "province"), " each."];
        };
        let capital = self.campaign.capitals[!side];
        let fought = self.state.chronicle.iter().filter(|chapter| chapter.fought).count();
        let why = match () {
            () if self.state.holders[capital.index()] == Some(side) => {
                text![" by taking ", &self.campaign.province(capital).name]
            }
            () if fought < self.campaign.file.battles.into() => {
                text![", for ", self.realm(!side), " yielded"]
            }
            () => text![", with ", counted(held[side], "province"), " to ", held[!side]],
        };
        text![self.realm(side), " won the war", why, "."]
    }
}
