//! What is true of a room only for now: who has it open, and where they are pointing.

use engine::Side;

use crate::{
    limits::{PLAYERS_A_SIDE, SOCKETS_A_PLAYER, SPECTATORS_A_GAME},
    protocol::{Pointing, Problem, ProblemKind},
};

const PLAYERS: usize = 2 * PLAYERS_A_SIDE;

/// It is of a fixed size. Someone who is slow to look sees only each player's latest gesture.
#[derive(Clone, Default)]
pub struct Presence {
    /// Each player's open sockets, and then everyone else's.
    sockets: [usize; PLAYERS + 1],
    gestures: [Option<Gesture>; PLAYERS],
    /// How many gestures have been made.
    pub gestured: u64,
    /// Why a computer player's move failed, until the game next changes.
    pub trouble: Option<Problem>,
    /// How often that has happened.
    pub troubles: u64,
}

#[derive(Clone, Copy)]
struct Gesture {
    number: u64,
    side: Side,
    pointing: Pointing,
}

impl Presence {
    /// `None` is the spectators.
    pub fn sockets_of(&self, player: Option<u8>) -> usize {
        self.sockets[place(player)]
    }

    pub fn arrive(&mut self, player: Option<u8>) -> Result<(), Problem> {
        let (most, who) = match player {
            Some(_) => (SOCKETS_A_PLAYER, "open tabs for each player"),
            None => (SPECTATORS_A_GAME, "spectators"),
        };
        if self.sockets_of(player) >= most {
            return Err(ProblemKind::Busy.because(format!("a game has room for {most} {who}")));
        }
        self.sockets[place(player)] += 1;
        Ok(())
    }

    pub fn leave(&mut self, player: Option<u8>) {
        self.sockets[place(player)] -= 1;
    }

    pub fn point(&mut self, player: u8, side: Side, pointing: Pointing) {
        self.gestured += 1;
        self.gestures[usize::from(player)] = Some(Gesture { number: self.gestured, side, pointing });
    }

    /// The gestures after number `after` that a player of `side`, or a spectator, may see, and whose they are.
    pub fn pointings(&self, side: Option<Side>, after: u64) -> impl Iterator<Item = (u8, Pointing)> {
        (0..).zip(self.gestures).filter_map(move |(player, gesture)| {
            let seen =
                gesture.filter(|it| it.number > after && (!it.pointing.team || side == Some(it.side)))?;
            Some((player, seen.pointing))
        })
    }
}

fn place(player: Option<u8>) -> usize {
    player.map_or(PLAYERS, usize::from)
}
