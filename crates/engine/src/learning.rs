//! The numbers in a computer player's judgement, which are fitted by self-play and never typed.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Player, Tactics, forecast::Forecast};

/// A game whose `drill` can be coached.
pub trait Learner: Tactics {
    /// How much `drill` cares about each thing. A number is a size, which stays above 0, and a list is of [`Slopes`].
    type Weights: Serialize + DeserializeOwned + Clone + Send + Sync;

    fn fitted() -> &'static Fitted<Self::Weights>;

    fn drill_with(&self, weights: Self::Weights) -> Box<dyn Player<Self>>;
}

/// A game's `fitted.json`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Fitted<W> {
    pub drill: W,
    pub forecast: Forecast,
}

impl<W: DeserializeOwned> Fitted<W> {
    pub fn read(json: &str) -> Fitted<W> {
        serde_json::from_str(json).expect("the weights that we ship are well formed")
    }
}

/// Some facts about a piece and its battle, each from about −1 to 1.
pub type Circumstances = [f64; 8];

/// How much each of some [`Circumstances`] counts, for or against.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Slopes([f64; 8]);

impl Slopes {
    #[inline]
    pub fn sum(&self, facts: &Circumstances) -> f64 {
        let term = |at: usize| self.0[at] * facts[at] + self.0[at + 4] * facts[at + 4];
        (term(0) + term(2)) + (term(1) + term(3))
    }
}

/// A size that grows or shrinks with the circumstances.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Leaning {
    usual: f64,
    #[serde(default)]
    by: Slopes,
}

impl Leaning {
    #[inline]
    pub fn given(&self, facts: &Circumstances) -> f64 {
        // Much like the exponential near 0, but cheaper, and gentler in a battle unlike those that it was fitted to.
        let lean = self.by.sum(facts);
        self.usual * (lean + (lean * lean + 1.0).sqrt())
    }
}
