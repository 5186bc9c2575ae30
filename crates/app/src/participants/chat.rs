//! What the people of a linked game say to each other.

use std::time::Duration;

use engine::Side;

use super::{Role, tidy_name};
use crate::{
    Bucket,
    hosted_game::HostedGame,
    limits::{PLAYERS_A_SIDE, REMARK_LETTERS, REMARKS_A_SECOND, REMARKS_AT_ONCE, REMARKS_KEPT},
    protocol::{Problem, ProblemKind, Remark, Say},
};

#[derive(Default)]
pub struct Chat {
    remarks: Vec<Remark>,
    /// The number of the newest that is in the database.
    stored: u32,
    /// The spectators', and then each player's.
    allowances: [Bucket; 2 * PLAYERS_A_SIDE + 1],
}

impl Chat {
    pub fn loaded(remarks: Vec<Remark>) -> Chat {
        Chat { stored: remarks.last().map_or(0, |remark| remark.number), remarks, ..Chat::default() }
    }

    /// Those after number `after` that a player of `side`, or a spectator, may hear.
    pub fn heard_by(&self, side: Option<Side>, after: u32) -> Vec<Remark> {
        self.since(after).iter().filter(|remark| !remark.team || remark.side == side).cloned().collect()
    }

    pub fn unstored(&self) -> &[Remark] {
        self.since(self.stored)
    }

    /// A line is dated when it is stored, which is before anyone hears it.
    pub fn date_unstored(&mut self, time: u64) {
        self.remarks
            .iter_mut()
            .rev()
            .take_while(|remark| remark.number > self.stored)
            .for_each(|remark| remark.time = time);
    }

    pub fn mark_stored(&mut self) {
        self.stored = self.newest();
    }

    pub(super) fn note(&mut self, words: String) {
        self.add(None, None, words, false, None);
    }

    /// Tells one team, or everyone, why a proposal came to nothing.
    pub(super) fn note_dropped(&mut self, proposal: u32, team: Option<Side>, words: String) {
        self.add(None, team, words, team.is_some(), Some(proposal));
    }

    fn newest(&self) -> u32 {
        self.remarks.last().map_or(0, |remark| remark.number)
    }

    fn since(&self, number: u32) -> &[Remark] {
        &self.remarks[self.remarks.partition_point(|remark| remark.number <= number)..]
    }

    fn add(
        &mut self,
        name: Option<String>,
        side: Option<Side>,
        words: String,
        team: bool,
        dropped: Option<u32>,
    ) {
        self.remarks.push(Remark { number: self.newest() + 1, name, side, words, team, time: 0, dropped });
        self.remarks.drain(..self.remarks.len().saturating_sub(REMARKS_KEPT));
    }
}

impl HostedGame {
    pub fn say(&mut self, role: Role, Say { words, team, name }: Say, now: Duration) -> Result<(), Problem> {
        let (participants, side) = (self.participants()?, self.side_of(role));
        let words = tidy(&words, REMARK_LETTERS, "a line of chat")?
            .ok_or_else(|| ProblemKind::Malformed.because("there is nothing to say"))?;
        let name = match role.player() {
            Some(player) => participants.member(player)?.name.clone(),
            None if team => return Err(ProblemKind::Forbidden.because("a spectator has no team")),
            None => tidy_name(&name.unwrap_or_default())?.unwrap_or_else(|| "Someone".to_owned()),
        };
        let speaker = role.player().map_or(0, |player| usize::from(player) + 1);
        if !self.chat.allowances[speaker].take(now, REMARKS_A_SECOND, REMARKS_AT_ONCE) {
            let why = format!(
                "chat is limited to {REMARKS_AT_ONCE} lines at once, and then {REMARKS_A_SECOND} a second"
            );
            return Err(ProblemKind::Busy.because(why));
        }
        self.chat.add(Some(name), side, words, team, None);
        Ok(())
    }
}

/// One line of what someone typed, without the marks that would turn the text around it backwards.
pub(super) fn tidy(typed: &str, most: usize, what: &str) -> Result<Option<String>, Problem> {
    let is_a_gap = |letter: char| letter.is_control() || letter.is_whitespace();
    let plain =
        typed.replace(|letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'), "");
    let line = plain.split(is_a_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if line.chars().count() > most {
        return Err(ProblemKind::Malformed.because(format!("{what} has at most {most} characters")));
    }
    Ok(Some(line).filter(|line| !line.is_empty()))
}
