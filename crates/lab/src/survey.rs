//! What a report gathers beyond wins and turns. Its size does not depend on the number of games.

use std::{borrow::Cow, cmp::Reverse, collections::BTreeMap};

use engine::{Cited, Ledger, Measures, RuleId, Side};
use serde::{Deserialize, Serialize};

use crate::{
    card::Card,
    tally::{Endings, ending},
    trial::Played,
};

/// The map of the fallen has this many cells each way.
pub const CELLS: usize = 24;

/// Leads are kept in these parts of one, so that they are whole numbers.
const LEAD_PARTS: f64 = 1000.0;

/// How many games showed something, and the first that did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seen {
    pub games: u64,
    pub first: Option<u64>,
}

/// The most that one game showed of something, and the first game that showed so much.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Record {
    pub amount: u64,
    game: Reverse<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deed {
    pub total: u64,
    /// Of each game's amount.
    pub squares: u64,
    pub record: Record,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Firing {
    pub times: u64,
    pub seen: Seen,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// The games that ended in this turn.
    pub ended: Endings<Seen>,
    /// Of the games that went on, those led by each side at its end, and those that were level.
    pub leads: Endings<u64>,
    /// Of those that were led, the games that the leader went on to win.
    pub held: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    pub ways: BTreeMap<Cow<'static, str>, Endings<Seen>>,
    /// From turn 0.
    pub turns: Vec<Turn>,
    /// The games whose loser led at the end of some turn, and the greatest lead that was lost.
    pub comebacks: Seen,
    pub comeback: Record,
    /// A row for each subject.
    deeds: Vec<Deed>,
    deeds_a_row: usize,
    /// For each subject and side, how the games ended in which that side used it.
    pub uses: Vec<[Endings<Seen>; 2]>,
    /// For each side, row by row from the first side's edge.
    pub fallen: [Vec<u64>; 2],
    /// By rule number.
    firings: Vec<Firing>,
}

impl Seen {
    /// Games arrive in the order of their numbers.
    pub fn note(&mut self, number: u64) {
        self.merge(&Seen { games: 1, first: Some(number) });
    }

    fn merge(&mut self, later: &Seen) {
        self.games += later.games;
        self.first = self.first.or(later.first);
    }
}

impl Record {
    pub fn game(&self) -> Option<u64> {
        (self.amount > 0).then_some(self.game.0)
    }

    fn note(&mut self, amount: u64, number: u64) {
        if amount > self.amount {
            *self = Record { amount, game: Reverse(number) };
        }
    }
}

impl Survey {
    pub fn new(card: &Card) -> Survey {
        let deeds_a_row = card.subjects.iter().map(|subject| subject.deeds.len()).max().unwrap_or_default();
        let rules = card.rules.iter().map(|rule| usize::from(rule.id.number()) + 1).max().unwrap_or_default();
        Survey {
            ways: BTreeMap::new(),
            turns: Vec::new(),
            comebacks: Seen::default(),
            comeback: Record::default(),
            deeds: vec![Deed::default(); card.subjects.len() * deeds_a_row],
            deeds_a_row,
            uses: vec![Default::default(); card.subjects.len()],
            fallen: [vec![0; CELLS * CELLS], vec![0; CELLS * CELLS]],
            firings: vec![Firing::default(); rules],
        }
    }

    pub fn deed(&self, subject: usize, deed: usize) -> Deed {
        self.deeds[subject * self.deeds_a_row + deed]
    }

    pub fn firing(&self, rule: RuleId) -> Firing {
        self.firings[usize::from(rule.number())]
    }

    /// Adds the survey of the games that come next.
    pub fn merge(&mut self, later: &Survey) {
        fn each<T>(sums: &mut [T], more: &[T], add: impl Fn(&mut T, &T)) {
            sums.iter_mut().zip(more).for_each(|(sum, more)| add(sum, more));
        }
        for (way, endings) in &later.ways {
            each(self.ways.entry(way.clone()).or_default(), endings, Seen::merge);
        }
        self.turns.resize(self.turns.len().max(later.turns.len()), Turn::default());
        each(&mut self.turns, &later.turns, |turn, more| {
            each(&mut turn.ended, &more.ended, Seen::merge);
            each(&mut turn.leads, &more.leads, |sum, more| *sum += more);
            turn.held += more.held;
        });
        self.comebacks.merge(&later.comebacks);
        self.comeback = self.comeback.max(later.comeback);
        each(&mut self.deeds, &later.deeds, |deed, more| {
            *deed = Deed {
                total: deed.total + more.total,
                squares: deed.squares + more.squares,
                record: deed.record.max(more.record),
            };
        });
        each(&mut self.uses, &later.uses, |uses, more| {
            each(uses.as_flattened_mut(), more.as_flattened(), Seen::merge)
        });
        each(&mut self.fallen, &later.fallen, |map, more| each(map, more, |sum, more| *sum += more));
        each(&mut self.firings, &later.firings, |firing, more| {
            firing.times += more.times;
            firing.seen.merge(&more.seen);
        });
    }
}

/// Watches games, one after another, and fills in a [`Survey`].
pub struct Surveyor {
    survey: Survey,
    cells_an_inch: [f64; 2],
    number: u64,
    /// What the game under way has shown so far.
    deeds: Vec<u64>,
    uses: Vec<(usize, Side)>,
    firings: Vec<u64>,
    /// By the event in hand, which counts once for each.
    fired: Vec<RuleId>,
    leads: Vec<(u32, i64)>,
    turn: Option<u32>,
}

impl Surveyor {
    pub fn new(card: &Card) -> Surveyor {
        let survey = Survey::new(card);
        Surveyor {
            cells_an_inch: card.table.map(|inches| CELLS as f64 / inches),
            number: 0,
            deeds: vec![0; survey.deeds.len()],
            uses: Vec::new(),
            firings: vec![0; survey.firings.len()],
            fired: Vec::new(),
            leads: Vec::new(),
            turn: None,
            survey,
        }
    }

    pub fn begin(&mut self, number: u64) {
        (self.number, self.turn) = (number, None);
    }

    /// Takes in the events of one step, and the state that it led to.
    #[inline]
    pub fn see<G: Measures>(&mut self, game: &G, state: &G::State, events: &[G::Event]) {
        for event in events {
            self.fired.clear();
            self.fired(event.rule());
            game.measure(state, event, self);
        }
        let now = game.moment(state).turn;
        for ended in self.turn.replace(now).unwrap_or(now).max(1)..now {
            self.leads.push((ended, (game.lead(state) * LEAD_PARTS).round() as i64));
        }
    }

    pub fn end(&mut self, played: &Played) {
        let (survey, number, end) = (&mut self.survey, self.number, ending(played.winner));
        survey.ways.entry(played.way.clone()).or_default()[end].note(number);
        survey.turns.resize(survey.turns.len().max(played.turns as usize + 1), Turn::default());
        survey.turns[played.turns as usize].ended[end].note(number);

        let mut lost_lead = 0;
        for (turn, lead) in self.leads.drain(..) {
            let leader = (lead != 0).then_some(if lead > 0 { Side::First } else { Side::Second });
            let turn = &mut survey.turns[turn as usize];
            turn.leads[ending(leader)] += 1;
            match leader.zip(played.winner) {
                Some((leader, winner)) if leader == winner => turn.held += 1,
                Some(_) => lost_lead = lost_lead.max(lead.unsigned_abs()),
                None => {}
            }
        }
        if lost_lead > 0 {
            survey.comebacks.note(number);
            survey.comeback.note(lost_lead, number);
        }
        for (deed, amount) in survey.deeds.iter_mut().zip(&mut self.deeds) {
            deed.total += *amount;
            deed.squares += amount.pow(2);
            deed.record.note(std::mem::take(amount), number);
        }
        for (subject, side) in self.uses.drain(..) {
            survey.uses[subject][side][end].note(number);
        }
        for (firing, times) in
            survey.firings.iter_mut().zip(&mut self.firings).filter(|(_, times)| **times > 0)
        {
            firing.times += std::mem::take(times);
            firing.seen.note(number);
        }
    }

    pub fn finish(self) -> Survey {
        self.survey
    }
}

impl Ledger for Surveyor {
    #[inline]
    fn add(&mut self, subject: usize, deed: usize, amount: u32) {
        if let Some(sum) = self.deeds.get_mut(subject * self.survey.deeds_a_row + deed) {
            *sum += u64::from(amount);
        }
    }

    fn used(&mut self, subject: usize, side: Side) {
        if subject < self.survey.uses.len() && !self.uses.contains(&(subject, side)) {
            self.uses.push((subject, side));
        }
    }

    #[inline]
    fn fired(&mut self, rule: RuleId) {
        let is_news = !rule.is_common() && !self.fired.contains(&rule);
        if let Some(times) = self.firings.get_mut(usize::from(rule.number())).filter(|_| is_news) {
            *times += 1;
            self.fired.push(rule);
        }
    }

    fn fell(&mut self, side: Side, at: [f64; 2]) {
        let [column, row] =
            [0, 1].map(|axis| ((at[axis] * self.cells_an_inch[axis]) as usize).min(CELLS - 1));
        self.survey.fallen[side][row * CELLS + column] += 1;
    }
}
