//! Why a finding says less than it might seem to.

use serde::Serialize;

use super::words::{count, counted};
use crate::stats::Difference;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Warning {
    /// Whole sentences, which need no finding beside them.
    pub text: String,
    pub kind: WarningKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum WarningKind {
    /// Something that was asked about never came into play.
    Unused,
    /// The finding depends on the computer players.
    Players,
    /// The games were too few to answer.
    TooFew,
    /// The physics disagreed with the model of the toss.
    Tosses,
}

impl Warning {
    pub(crate) fn unused(text: String) -> Warning {
        Warning { text, kind: WarningKind::Unused }
    }

    pub(crate) fn players(text: String) -> Warning {
        Warning { text, kind: WarningKind::Players }
    }

    pub(crate) fn tosses(text: String) -> Warning {
        Warning { text, kind: WarningKind::Tosses }
    }

    /// `question` goes on from "Too few games to tell".
    pub(crate) fn too_few(question: &str, advice: &str) -> Warning {
        Warning { text: format!("Too few games to tell {question}. {advice}"), kind: WarningKind::TooFew }
    }

    /// With the number of games that would measure `difference` well enough.
    pub(crate) fn unsettled(question: &str, difference: Difference, played: u64) -> Warning {
        let enough = count(difference.games_to_settle(played));
        Warning::too_few(question, &format!("Try about {enough} in place of {}.", counted(played, "game")))
    }
}
