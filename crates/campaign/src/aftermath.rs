//! A battle of the war: its scenario, and what its result does to the map and the armies.

use engine::{Key, Side, Span, Text, counted, listed, text};
use fantasy::{Army, Fantasy, Fate, Piece, Scenario, faults};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use umpire::{Position, Umpire};

use crate::{Front, Leader, Realm, Refusal, Regiment, Stage, War};

/// What a battle can bring back. Half the limit on a scenario's named scrolls leaves room for the next orders.
const MOST_SCROLLS_KEPT: usize = 50;

/// How a battle came out, wherever it was fought.
#[derive(Clone, Debug, PartialEq)]
pub struct Aftermath {
    pub winner: Option<Side>,
    /// Each side's units in their realm's order, with their fates, hits, commanders and unread scrolls.
    pub armies: [Army; 2],
    /// A sentence on how it was fought and won.
    pub account: Text,
}

/// The result of a battle on a real table, as its players enter it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Tidings {
    /// Null for a draw.
    pub winner: Option<Side>,
    /// For each realm, one for each of its units.
    pub units: [Vec<Fortune>; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Fortune {
    pub routed: bool,
    /// The unread scrolls of its commander. Left out, they are those that he began with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub scrolls: Option<Vec<Key>>,
}

impl Aftermath {
    /// Of a game of Fantasy, if it is over.
    pub fn of(umpire: &Umpire) -> Option<Aftermath> {
        let (outcome, header) = (umpire.outcome()?, umpire.header());
        let Position { game, state, .. } = Position::<Fantasy>::of(umpire.board())?;
        let how = match () {
            () if header.own_dice => " on a real table",
            () if header.seats.iter().all(|seat| seat.computer().is_some()) => " by the computer",
            () => "",
        };
        let account =
            text!["It was fought", how, " for ", counted(outcome.turns, "turn"), ". ", outcome.text.clone()];
        Some(Aftermath { winner: outcome.winner, armies: game.armies(state), account })
    }
}

impl War {
    /// The battle that is to be fought, once both realms have mustered.
    pub fn battle(&self) -> Option<Scenario> {
        let Stage::Battle { front } = self.state.stage else { return None };
        let (file, province) = (&self.campaign.file, self.campaign.province(front.province));
        let army = |side: Side| Army {
            name: Some(file.realms[side].name.clone()),
            ..self.state.realms[side].army(self.rules())
        };
        let (attacker, place) = (&file.realms[front.attacker].name, &province.name);
        Some(Scenario {
            name: self.battle_name(),
            text: format!("{attacker} attacks {place}, and the winner holds it. {}", province.text)
                .trim()
                .to_owned(),
            ..province.battlefield(&file.rules, Side::BOTH.map(army))
        })
    }

    /// What a result that was typed in comes to, if it could have happened.
    pub fn hear(&self, Tidings { winner, units }: &Tidings) -> Result<Aftermath, Refusal> {
        let mut armies = self.battle().ok_or(Refusal::NotNow)?.sides;
        for (army, fortunes) in armies.iter_mut().zip(units) {
            if army.pieces.len() != fortunes.len() {
                return Err(Refusal::OtherUnits);
            }
            let scrolls = |army: &Army| army.pieces.iter().map(|piece| piece.scrolls.len()).sum::<usize>();
            let most_an_order =
                (1..=self.rules().delivery_die).map(|die| self.rules().scrolls_delivered(die)).max();
            let most =
                scrolls(army) + usize::from(army.scroll_orders) * usize::from(most_an_order.unwrap_or(0));
            for (piece, fortune) in army.pieces.iter_mut().zip(fortunes) {
                piece.fate = fortune.routed.then_some(Fate::Lost);
                fortune.scrolls.iter().for_each(|scrolls| piece.scrolls.clone_from(scrolls));
            }
            if scrolls(army) > most {
                return Err(Refusal::TooManyScrolls { realm: army.name.clone().unwrap_or_default(), most });
            }
            if let Some(flaw) = faults(self.rules(), army, None).into_iter().next() {
                return Err(Refusal::Army(flaw.message));
            }
        }
        let stands = units.each_ref().map(|fortunes| fortunes.iter().any(|fortune| !fortune.routed));
        if stands != [true; 2] && *winner != Side::BOTH.into_iter().find(|&side| stands[side]) {
            return Err(Refusal::WrongWinner);
        }
        let result = winner.map_or(text!["It was drawn."], |side| text![self.realm(side), " won."]);
        let account = text!["It was fought on a real table, and its result entered. ", result];
        Ok(Aftermath { winner: *winner, armies, account })
    }

    pub fn conclude(&mut self, Aftermath { winner, armies, account }: Aftermath) -> Result<(), Refusal> {
        let Stage::Battle { front } = self.state.stage else { return Err(Refusal::NotNow) };
        if Side::BOTH.into_iter().any(|side| armies[side].pieces.len() != self.state.realms[side].units.len())
        {
            return Err(Refusal::OtherUnits);
        }
        self.close_chapter(winner, account);
        self.award(front, winner);
        for (side, army) in Side::BOTH.into_iter().zip(armies) {
            self.call_the_roll(side, winner, army.pieces);
        }
        self.state.stage = self.stage_after(front, winner);
        if self.state.stage.decider().is_some() {
            self.collect_income();
        } else {
            self.tell(self.verdict());
        }
        Ok(())
    }

    fn award(&mut self, Front { province, .. }: Front, winner: Option<Side>) {
        let (holder, place) = (self.state.holders[province.index()], &self.campaign.province(province).name);
        self.tell(match (winner, holder) {
            (Some(winner), _) if Some(winner) != holder => text![self.realm(winner), " took ", place, "."],
            (_, Some(holder)) => text![self.realm(holder), " kept ", place, "."],
            (_, None) => text![place, " stayed free."],
        });
        self.state.holders[province.index()] = winner.or(holder);
    }

    /// Survivors return without hits, and each routed unit rolls.
    fn call_the_roll(&mut self, side: Side, winner: Option<Side>, pieces: Vec<Piece>) {
        let mut realm = Realm { scroll_orders: 0, ..self.state.realms[side].clone() };
        let (mut room, mut veterans) = (MOST_SCROLLS_KEPT, Vec::new());
        for (mut unit, mut piece) in std::mem::take(&mut realm.units).into_iter().zip(pieces) {
            if piece.fate == Some(Fate::Lost) {
                realm.mourned.extend(piece.commander.clone());
                let returns = self.roll_to_return(side, &mut unit, piece.commander);
                if returns { &mut realm.units } else { &mut realm.gone }.push(unit);
                continue;
            }
            piece.scrolls.truncate(room);
            room -= piece.scrolls.len();
            unit.commander =
                piece.commander.map(|name| Leader { name, scrolls: piece.scrolls, unpaid: false });
            let was_veteran = unit.is_veteran(self.rules());
            unit.wins = unit.wins.saturating_add((winner == Some(side)).into());
            let deed = match winner {
                Some(winner) if winner == side => "Won at ",
                Some(_) => "Survived the defeat at ",
                None => "Stood its ground at ",
            };
            let hits = (piece.hits > 0).then(|| text![", with ", counted(piece.hits, "hit")]);
            let is_promoted = unit.is_veteran(self.rules()) && !was_veteran;
            veterans.extend(is_promoted.then(|| self.member(&unit.name, side)));
            unit.history.push(text![
                deed,
                self.place(),
                hits,
                is_promoted.then_some(", and became veteran"),
                "."
            ]);
            realm.units.push(unit);
        }
        if !veterans.is_empty() {
            self.tell(text![listed(veterans), " became veteran: +", self.rules().veteran_morale, " morale."]);
        }
        self.state.realms[side] = realm;
    }

    /// F4: its commander is lost whatever the die.
    fn roll_to_return(&mut self, side: Side, unit: &mut Regiment, commander: Option<String>) -> bool {
        let (faces, needed) = (self.rules().return_die, self.rules().returns_on);
        let face = self.state.seed.for_draw(self.state.dice).roll(faces);
        self.state.dice = self.state.dice.wrapping_add(1);
        let loss = commander.map(|name| text![" with the loss of ", self.member(&name, side)]);
        let end = text![
            ", rolled ",
            Span::die(face, faces),
            if face >= needed { " and returned." } else { " and never returned." }
        ];
        unit.commander = None;
        unit.history.push(text!["Routed at ", self.place(), loss.clone(), end.clone()]);
        self.tell(text![self.member(&unit.name, side), " routed", loss, end]);
        face >= needed
    }

    pub fn has_a_capital_fallen(&self) -> bool {
        Side::BOTH
            .into_iter()
            .any(|side| self.state.holders[self.campaign.capitals[side].index()] != Some(side))
    }

    fn stage_after(&self, front: Front, winner: Option<Side>) -> Stage {
        if let Some(winner) = winner.filter(|&winner| front.province == self.campaign.capitals[!winner]) {
            return Stage::Over { winner: Some(winner) };
        }
        if self.state.chronicle.len() < self.campaign.file.battles.into() {
            return Stage::Attack { side: winner.unwrap_or(!front.attacker) };
        }
        let held = Side::BOTH.map(|side| self.held_by(side).count());
        Stage::Over { winner: Side::BOTH.into_iter().find(|&side| held[side] > held[!side]) }
    }

    fn collect_income(&mut self) {
        let incomes = Side::BOTH.map(|side| self.income(side));
        for (realm, income) in self.state.realms.iter_mut().zip(incomes) {
            realm.treasury = realm.treasury.saturating_add(income);
        }
        let [first, second] = Side::BOTH.map(|side| self.realm(side));
        self.tell(text![
            first,
            " collected ",
            counted(incomes[0], "point"),
            ", and ",
            second,
            " ",
            incomes[1],
            "."
        ]);
    }
}
