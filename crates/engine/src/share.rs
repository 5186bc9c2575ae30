//! A side that several players share.

/// A piece that one player of a team can be given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rostered {
    /// No two pieces of a battle have the same, and it is the piece's id in a scene.
    pub id: u16,
    pub name: String,
    /// Whether the decision that is due is about this piece, or it could still act in it.
    pub awaited: bool,
    /// Whether it could do something now that nobody need wait for.
    pub may_join_in: bool,
}

/// How much of their side's play is one player's. A game offers nothing outside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    /// The pieces that team-mates have.
    pub withheld: Vec<u16>,
    /// Whether the player has any part in the side's decision.
    pub is_asked: bool,
    /// Whether they have a say in what is the whole side's to do, such as ending a phase.
    pub has_a_say: bool,
}

static WHOLE: Share = Share { withheld: Vec::new(), is_asked: true, has_a_say: true };

impl Share {
    /// That of someone who has no team-mates.
    #[inline]
    pub fn whole() -> &'static Share {
        &WHOLE
    }

    pub fn has(&self, piece: impl Into<u16>) -> bool {
        !self.withheld.contains(&piece.into())
    }

    /// Whether the player is offered an action that is done with these pieces, or with none.
    pub fn allows(&self, actors: &[u16]) -> bool {
        self.is_asked && actors.iter().all(|&piece| self.has(piece)) && (self.has_a_say || !actors.is_empty())
    }
}
