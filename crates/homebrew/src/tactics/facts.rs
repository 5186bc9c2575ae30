//! What there is to know about an option in any game: who takes it, at whom or where to, and what is round about. Each is a number
//! of about −1 to 1. None has a meaning until self-play gives it one.

use engine::{Pick, Side};
use geometry::{Face, Inches, Point};
use language::{Footprint, Set, Value};
use players::coach::Options;
use smallvec::SmallVec;

use super::reach::{Fire, Reaches};
use crate::Homebrew;
use crate::rules::{Board, count_of};
use crate::state::{place_of, side_of};

/// The counters of a piece, and of a side or the table, and the statistics of a kind that are looked at: the first so many.
pub const COUNTERS: usize = 8;
pub const SHARED_COUNTERS: usize = 2;
const STATISTICS: usize = 10;
const GROUNDS: usize = 4;
const WORDS: usize = 6;
/// Gaps, on a table 36" deep, between which another is placed.
const GAPS: [f32; 10] = [0.0, 1.5, 4.0, 7.0, 10.0, 12.5, 15.0, 19.0, 25.0, 36.0];
const NEAR_GAPS: [f32; 4] = [0.0, 2.5, 7.0, 18.0];

/// The same for what is left of a range. Just short of it is another thing than just within it.
const MARGINS: [f32; 7] = [-10.0, -2.5, -0.01, 0.0, 4.0, 8.0, 16.0];

/// How far each of a piece's counters is from its start.
pub type Counters = [i16; COUNTERS];

/// Declares where each run of inputs begins.
macro_rules! inputs {
    ($at:expr; $name:ident: $count:expr $(, $rest:ident: $counts:expr)*) => {
        const $name: usize = $at;
        inputs!($name + $count; $($rest: $counts),*);
    };
    ($at:expr;) => { pub const INPUTS: usize = $at; };
}

inputs!(0;
    SITUATION: 7, SHARED: 3 * SHARED_COUNTERS, ACTOR: COUNTERS + STATISTICS, OTHER: COUNTERS + STATISTICS, GAP: GAPS.len() + 1,
    BEARING: 5, CROWD: 5, MENACE: 4, OBJECTIVE: NEAR_GAPS.len(), GROUND: GROUNDS, ITS_GROUND: GROUNDS, STEP: 3, WORD: WORDS, NUMBER: 1,
    FIRE: Fire::MEASURES, MARGIN: MARGINS.len(), ITS_MARGIN: MARGINS.len(), BALANCE: 3);

/// Where a game's own counters, statistics, actions and questions go.
pub struct Layout {
    /// For each counter of the program, its place among those of a piece.
    slots: Vec<Option<(usize, i32)>>,
    /// For each kind.
    statistics: Vec<[f32; STATISTICS]>,
    actions: usize,
    questions: Vec<u16>,
}

impl Layout {
    pub fn of(game: &Homebrew) -> Layout {
        let mut slots = vec![None; usize::from(u8::MAX)];
        for (slot, counter) in
            game.counters.iter().filter(|counter| counter.is_on_pieces).take(COUNTERS).enumerate()
        {
            slots[usize::from(counter.index)] = Some((slot, count_of(counter.start)));
        }
        let usual = &game.book.usual.kinds;
        let keys: Vec<&str> = game
            .book
            .columns("kinds")
            .into_iter()
            .filter(|(_, it)| it["x-statistic"] == true)
            .map(|it| it.0)
            .collect();
        let read = |kind: &crate::setup::Kind, at: usize| match at
            .checked_sub(1)
            .map(|at| kind.statistics.get(*keys.get(at)?))
        {
            None => f64::from(kind.cost),
            Some(Some(Set::Number(number))) => *number,
            Some(Some(Set::Truth(truth))) => f64::from(*truth),
            Some(Some(Set::Dice(dice))) => dice.parse::<engine::Dice>().map_or(0.0, engine::Dice::mean),
            Some(None) => 0.0,
        };
        // From −1 for the least that the game's own kinds have, to 1 for the most.
        let placed = |kind, at: usize| {
            let (least, most) = usual
                .values()
                .map(|it| read(it, at))
                .fold((f64::MAX, f64::MIN), |(a, b), it| (a.min(it), b.max(it)));
            if most > least {
                (2.0 * (read(kind, at) - least) / (most - least) - 1.0).clamp(-2.0, 2.0) as f32 * 0.6
            } else {
                0.0
            }
        };
        let statistics =
            game.rules().kinds.values().map(|kind| std::array::from_fn(|at| placed(kind, at))).collect();
        Layout { slots, statistics, actions: game.actions.len(), questions: game.program.questions_asked() }
    }

    /// One for buying, one for each action and one for each question, though the last of very many share one.
    pub fn heads(&self) -> usize {
        (1 + self.actions + self.questions.len()).min(48)
    }

    pub fn head_of_action(&self, action: u8) -> usize {
        (1 + usize::from(action)).min(self.heads() - 1)
    }

    pub fn head_of_question(&self, question: u16) -> usize {
        (1 + self.actions + self.questions.partition_point(|&other| other < question)).min(self.heads() - 1)
    }
}

#[inline]
pub fn squashed(number: f64) -> f32 {
    (2.0 * number / (number.abs() + 4.0)) as f32
}

/// One side's look at the table, for one decision.
pub struct Glance<'a> {
    pub board: Board<'a>,
    side: Side,
    layout: &'a Layout,
    /// For each piece, how far each counter is from its start.
    counters: [SmallVec<[[f32; COUNTERS]; 8]>; 2],
    pub reaches: Reaches<'a>,
}

impl<'a> Glance<'a> {
    pub fn new(board: Board<'a>, side: Side) -> Glance<'a> {
        let layout = &board.game.wits().layout;
        let mut changes: [SmallVec<[Counters; 8]>; 2] =
            board.state.pieces.each_ref().map(|army| smallvec::smallvec![[0; COUNTERS]; army.len()]);
        let mut counters: [SmallVec<[_; 8]>; 2] =
            board.state.pieces.each_ref().map(|army| smallvec::smallvec![[0.0; COUNTERS]; army.len()]);
        for (counter, id, value) in board.state.memory.changed_counters() {
            if let Some((slot, start)) =
                layout.slots[usize::from(counter)].filter(|_| board.state.get(id).is_some())
            {
                let change = (count_of(value) - start).clamp(-999, 999);
                let size = if let Value::Truth(_) = value { 2 * change } else { change };
                changes[side_of(id)][place_of(id)][slot] = change as i16;
                counters[side_of(id)][place_of(id)][slot] = squashed(size.into());
            }
        }
        Glance { board, side, layout, counters, reaches: Reaches::new(board, &changes) }
    }

    #[inline]
    pub fn counters(&self, id: u16) -> &[f32; COUNTERS] {
        &self.counters[side_of(id)][place_of(id)]
    }

    /// The first few counters of a side, or with none of the table.
    pub fn shared_counters(&self, side: Option<Side>) -> impl Iterator<Item = f32> {
        let counters = self
            .board
            .game
            .counters
            .iter()
            .filter(move |it| !it.is_on_pieces && it.is_on_sides == side.is_some());
        let read = move |counter| {
            squashed(self.board.count(counter, side.map_or(0, |side| side.index() as u16)).into())
        };
        counters.map(read).chain(std::iter::repeat(0.0)).take(SHARED_COUNTERS)
    }

    /// How the battle stands, and the piece that is to act.
    pub fn situation(&self, actor: Option<u16>, options: &mut Options) {
        let (Board { game, state }, side) = (self.board, self.side);
        let [ours, theirs] = [side, !side].map(|side| state.standing(side).count() as f32);
        let actions_left =
            state.plays.last().zip(actor).map_or(0, |(play, id)| play.actions_left(id).saturating_sub(1));
        let facts = [
            1.0,
            state.turn as f32 / game.rules().turn_limit as f32,
            2.0 * (ours - theirs) / (ours + theirs + 1.0),
            squashed(f64::from(state.scores[side]) - f64::from(state.scores[!side])),
            f32::from(actions_left.min(2)),
            squashed(state.hands[side].held.len() as f64),
            f32::from(state.go != side),
        ];
        let shared =
            [Some(side), Some(!side), None].into_iter().flat_map(|holder| self.shared_counters(holder));
        (SITUATION..)
            .zip(facts)
            .chain((SHARED..).zip(shared))
            .for_each(|(input, value)| options.fact(input, value));
        actor.into_iter().for_each(|id| self.piece(ACTOR, id, options));
        let all = &self.reaches;
        let fire = |side: Side| 2.0 * all.aims(side).iter().map(|aim| aim.best).sum::<f32>();
        let longest = |side: Side| all.sides[side].iter().map(|it| it.range).fold(0.0, f32::max);
        let balance = [fire(side), fire(!side), longest(side) - longest(!side)];
        (BALANCE..).zip(balance).for_each(|(input, value)| options.fact(input, squashed(value.into())));
        options.share();
    }

    #[inline]
    fn piece(&self, first: usize, id: u16, options: &mut Options) {
        (first..).zip(self.counters(id)).for_each(|(input, &value)| options.fact(input, value));
        self.kind(first, self.board.state[id].kind, options);
    }

    #[inline]
    fn kind(&self, first: usize, kind: u8, options: &mut Options) {
        (first + COUNTERS..)
            .zip(&self.layout.statistics[usize::from(kind)])
            .for_each(|(input, &value)| options.fact(input, value));
    }

    /// A kind that could be bought, of which the army already has this share.
    pub fn ware(&self, kind: u8, share: f32, options: &mut Options) {
        self.kind(OTHER, kind, options);
        options.fact(NUMBER, share);
        options.fact(WORD + usize::from(kind) % WORDS, 1.0);
    }

    /// States where a gap lies among some others.
    #[inline]
    fn gap(&self, first: usize, knots: &[f32], gap: f32, options: &mut Options) {
        let gap = gap.clamp(knots[0], knots[knots.len() - 1]);
        let above = knots[1..].iter().position(|&knot| gap <= knot).unwrap_or_default() + 1;
        let share = (gap - knots[above - 1]) / (knots[above] - knots[above - 1]);
        options.fact(first + above - 1, 1.0 - share);
        options.fact(first + above, share);
    }

    fn ground(&self, first: usize, at: Point, options: &mut Options) {
        if let Some(ground) = self.board.game.landscape.ground_at(at) {
            options.fact(first + usize::from(ground) % GROUNDS, 1.0);
        }
    }

    /// Another piece, as it is to a base.
    fn beside(&self, base: &Footprint, id: u16, options: &mut Options) {
        let (other, gap) = (&self.board.state[id], base.gap(&self.board.state[id].base));
        self.piece(OTHER, id, options);
        self.gap(GAP, &GAPS, gap.0 as f32 * self.reaches.scale, options);
        options.fact(GAP + GAPS.len(), (gap.0 as f32 * self.reaches.scale / 12.0).min(3.0));
        let is_off_front =
            |of: &Footprint, at: Point| of.rect().is_some_and(|rect| rect.quarter_of(at) != Face::Front);
        let facts = [
            side_of(id) == self.side,
            is_off_front(&other.base, base.at()),
            is_off_front(base, other.at()),
            !self.board.game.landscape.sees(base.at(), other.at()),
            gap.is_touching(),
        ];
        (BEARING..).zip(facts).for_each(|(input, fact)| options.fact(input, f32::from(fact)));
        self.ground(ITS_GROUND, other.at(), options);
    }

    /// Who could strike a piece if it stood at a place, and whom it could strike.
    fn fire(&self, id: u16, at: Point, options: &mut Options) {
        let Some(Fire { measures, margin, its_margin }) = self.reaches.fire(id, at) else { return };
        let slant = if side_of(id) == self.side { 1.0 } else { -1.0 };
        (FIRE..)
            .zip(measures)
            .for_each(|(input, it)| options.fact(input, slant * squashed(3.0 * f64::from(it))));
        self.gap(MARGIN, &MARGINS, margin, options);
        self.gap(ITS_MARGIN, &MARGINS, its_margin, options);
    }

    /// Who is round about a base, the ground under it and its nearest objective. Gives the nearest enemy.
    fn surroundings(&self, base: &Footprint, except: Option<u16>, options: &mut Options) -> Option<u16> {
        let (Board { game, state }, at) = (self.board, base.at());
        let (mut crowd, mut menace, mut nearest) = ([0.0_f32; 5], [0.0_f32; 4], None::<(f32, u16)>);
        for (id, piece) in state.on_table().filter(|&(id, _)| Some(id) != except) {
            let apart = (at.distance_squared(piece.at()) as f32).sqrt() * self.reaches.scale;
            let within = |reach: f32| ((reach - apart) / 3.0).clamp(0.0, 1.0);
            if side_of(id) == self.side {
                crowd[4] += within(7.0);
                continue;
            }
            crowd.iter_mut().zip([4.0, 9.5, 14.5, 20.0]).for_each(|(sum, reach)| *sum += within(reach));
            menace
                .iter_mut()
                .zip(self.counters(id))
                .for_each(|(sum, counter)| *sum += counter * (1.0 - apart / 28.0).max(0.0));
            nearest = nearest.filter(|(least, _)| *least <= apart).or(Some((apart, id)));
        }
        (CROWD..).zip(crowd).for_each(|(input, count)| options.fact(input, squashed(count.into())));
        (MENACE..).zip(menace).for_each(|(input, sum)| options.fact(input, sum.clamp(-2.0, 2.0)));
        if let Some(objective) = game.scenario.objectives.iter().least_by(|it| it.at.distance_squared(at)) {
            self.gap(OBJECTIVE, &NEAR_GAPS, objective.at.distance(at).0 as f32 * self.reaches.scale, options);
        }
        self.ground(GROUND, at, options);
        except.into_iter().for_each(|id| self.fire(id, at, options));
        nearest.map(|(_, id)| id)
    }

    /// Standing on a base, after a step that takes this share of the move and gains this share toward the goal.
    pub fn place(
        &self,
        mover: Option<u16>,
        base: &Footprint,
        [share, progress, advance]: [f32; 3],
        options: &mut Options,
    ) {
        self.surroundings(base, mover, options)
            .into_iter()
            .for_each(|enemy| self.beside(base, enemy, options));
        (STEP..).zip([share, progress, advance]).for_each(|(input, value)| options.fact(input, value));
    }

    /// One thing that is chosen, by `actor` if it is a piece's choice.
    pub fn pick(&self, actor: Option<u16>, pick: Value, options: &mut Options) {
        let state = self.board.state;
        match (pick, actor.filter(|&id| Some(id) != pick.piece())) {
            (Value::Piece(id), Some(actor)) => {
                self.beside(&state[actor].base, id, options);
                self.surroundings(&state[actor].base, Some(actor), options);
            }
            (Value::Piece(id), None) => {
                self.piece(ACTOR, id, options);
                self.place(Some(id), &state[id].base, [0.0; 3], options);
            }
            (Value::Place(at), _) => {
                self.place(actor, &Footprint::Round(geometry::Disc::new(at, Inches::ZERO)), [0.0; 3], options)
            }
            (Value::Word(_) | Value::Number(_), actor) => {
                match pick {
                    Value::Word(word) => options.fact(WORD + usize::from(word) % WORDS, 1.0),
                    _ => options.fact(NUMBER, squashed(pick.number())),
                }
                actor.into_iter().for_each(|id| self.place(Some(id), &state[id].base, [0.0; 3], options));
            }
            _ => {}
        }
    }
}
