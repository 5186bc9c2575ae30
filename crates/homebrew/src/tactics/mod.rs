//! The computer, for a game that brings no tactics. It lays out what the rules allow as facts, and has learned what to make of them.

mod destinations;
mod facts;
mod judgement;
mod options;
mod reach;
mod signs;

use std::sync::Arc;

use engine::forecast::{Forecast, Signs};
use engine::{Player, PlayerKind, Side, Stream, Tactics};
use language::{Program, Value};
use players::coach::{Apprentice, Judgement, Options, by_chance};

pub use judgement::{Fitting, Wits};

use crate::state::Stage;
use crate::{Action, Book, Homebrew, State, View};

/// The most that a search is given to choose among.
const MOST_CANDIDATES: usize = 24;

struct Drill {
    judgement: Arc<Judgement>,
    /// Whether it chooses by chance even in battle, as it always does in buying and in what it keeps secret.
    is_whimsical: bool,
    options: Options,
    scores: Vec<f32>,
}

impl Drill {
    fn with(judgement: Arc<Judgement>, is_whimsical: bool) -> Box<dyn Player<Homebrew>> {
        Box::new(Drill { judgement, is_whimsical, options: Options::default(), scores: Vec::new() })
    }
}

impl Player<Homebrew> for Drill {
    fn choose(&mut self, view: View<'_>, stream: &mut Stream) -> Action {
        let is_whimsical = self.is_whimsical
            || view.board.state.stage == Stage::Muster
            || view.asked().is_some_and(|asked| asked.is_secret);
        Homebrew::choose_among(view, &mut self.options, &mut |options| {
            self.judgement.policy.scores(options, &mut self.scores);
            if is_whimsical {
                by_chance(&mut self.scores, stream)
            } else {
                best_first(&self.scores).next().unwrap_or_default()
            }
        })
    }
}

fn best_first(scores: &[f32]) -> impl Iterator<Item = usize> {
    let mut left: smallvec::SmallVec<[usize; 32]> = (0..scores.len()).collect();
    std::iter::from_fn(move || {
        let best = (0..left.len()).min_by(|&a, &b| scores[left[b]].total_cmp(&scores[left[a]]))?;
        Some(left.remove(best))
    })
}

impl Homebrew {
    /// A player that has learned nothing: it comes on and attacks, and tries anything now and then.
    pub(crate) fn novice(&self) -> Box<dyn Player<Homebrew>> {
        Drill::with(Arc::new(self.untaught()), true)
    }
}

impl Apprentice for Homebrew {
    fn choose_among(
        view: View<'_>,
        options: &mut Options,
        pick: &mut dyn FnMut(&Options) -> usize,
    ) -> Action {
        let deeds = options::lay_out(view, options);
        for _ in 0..deeds.len() {
            let picked = pick(options);
            match deeds[picked].action(view) {
                Some(action) => return action,
                None => options.strike(picked),
            }
        }
        Action::Pass
    }

    fn worth(&self, state: &State) -> f64 {
        let margin =
            |word| Side::margin(|side| Program::read_own(self, state, word, &[Value::Side(side)]).number());
        self.wits().worth.map_or(0.0, margin)
    }
}

impl Tactics for Homebrew {
    fn players(_: &Arc<Book>) -> &[PlayerKind<Homebrew>] {
        &[PlayerKind {
            name: "drill",
            text: "Has taught itself the game, and does what paid best in its practice.",
            make: |game| Drill::with(game.judgement().0.clone(), false),
        }]
    }

    fn candidates(view: View<'_>, actions: &mut Vec<Action>) {
        let (mut options, mut scores, start) = (Options::default(), Vec::new(), actions.len());
        let deeds = options::lay_out(view, &mut options);
        view.board.game.judgement().0.policy.scores(&options, &mut scores);
        let best = best_first(&scores).filter_map(|at| deeds[at].action(view)).take(MOST_CANDIDATES);
        for action in
            best.chain(view.allowed(Action::Pass).filter(|_| view.board.state.stage != Stage::Muster))
        {
            if !actions[start..].contains(&action) {
                actions.push(action);
            }
        }
    }

    fn resting(view: View<'_>, piece: u16) -> Option<Action> {
        let mut can_move = false;
        view.ways(piece, Some(1), |way| can_move |= way.stride.is_some());
        view.allowed(Action::Rest { piece }).filter(|_| can_move)
    }

    fn signs(&self, state: &State) -> Signs {
        signs::of(crate::rules::Board { game: self, state })
    }

    fn forecast(&self) -> &Forecast {
        &self.judgement().1
    }

    fn die_owner(&self, state: &State) -> u16 {
        let at = state.memory.whereabouts(&self.program).map_or(0, |(_, at)| at);
        at.wrapping_mul(211).wrapping_add(state.memory.subject(&self.program).unwrap_or_default())
    }

    fn step_work(&self, state: &State) -> f64 {
        let pieces = (state.pieces[0].len() + state.pieces[1].len()) as f64;
        let corners: usize =
            self.landscape.features.iter().map(|(_, outline)| 10 + outline.corners().len()).sum();
        (2.0 + pieces / 5.0 + pieces * pieces / 500.0) * (1.0 + corners as f64 / 200.0)
    }

    fn guess(view: View<'_>, stream: &mut Stream) -> State {
        view.guess(stream)
    }
}
