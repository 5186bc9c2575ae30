//! What a run has counted so far.

use engine::Side;

use crate::Estimate;

/// One game's result.
#[derive(Clone, Copy, Debug)]
pub struct Played {
    pub winner: Option<Side>,
    /// Whether the second player had the first side.
    pub swapped: bool,
    pub turns: u32,
    pub steps: u64,
}

impl Played {
    fn winning_player(self) -> Option<Side> {
        self.winner.map(|side| if self.swapped { !side } else { side })
    }
}

/// Its size does not depend on the number of games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    pub side_wins: [u64; 2],
    pub player_wins: [u64; 2],
    pub turns: u64,
    pub steps: u64,
    /// For each side, and each player, the swapped pairs in which it won 0, 1 and 2 games.
    side_pairs: [[u64; 3]; 2],
    player_pairs: [[u64; 3]; 2],
}

impl Tally {
    pub(crate) fn add(&mut self, played: Played) {
        self.games += 1;
        self.turns += u64::from(played.turns);
        self.steps += played.steps;
        if let Some((side, player)) = played.winner.zip(played.winning_player()) {
            self.side_wins[side] += 1;
            self.player_wins[player] += 1;
        }
    }

    pub(crate) fn add_pair(&mut self, pair: [Played; 2]) {
        for who in Side::BOTH {
            self.side_pairs[who][pair.iter().filter(|game| game.winner == Some(who)).count()] += 1;
            self.player_pairs[who][pair.iter().filter(|game| game.winning_player() == Some(who)).count()] +=
                1;
        }
    }

    pub fn merge(&mut self, other: &Tally) {
        let add =
            |sums: &mut [u64], more: &[u64]| sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
        self.games += other.games;
        self.turns += other.turns;
        self.steps += other.steps;
        add(&mut self.side_wins, &other.side_wins);
        add(&mut self.player_wins, &other.player_wins);
        add(self.side_pairs.as_flattened_mut(), other.side_pairs.as_flattened());
        add(self.player_pairs.as_flattened_mut(), other.player_pairs.as_flattened());
    }

    pub fn draws(&self) -> u64 {
        self.games - self.side_wins.iter().sum::<u64>()
    }

    pub fn side_share(&self, side: Side) -> Estimate {
        Estimate::share(self.side_wins[side], self.games, self.side_pairs[side])
    }

    /// The share of the player that is listed `player`th.
    pub fn player_share(&self, player: Side) -> Estimate {
        Estimate::share(self.player_wins[player], self.games, self.player_pairs[player])
    }
}
