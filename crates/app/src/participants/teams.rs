//! Sharing a side. Each player acts with their own pieces, and what is the whole side's to do, such as
//! ending a phase, is done once all who still have something to do have asked for it.

use engine::{Moment, Rostered, Side, Viewer};
use serde::{Deserialize, Serialize};
use umpire::{Entry, Hand, Json, wire::Due};

use super::{Participants, Role};
use crate::{
    hosted_game::HostedGame,
    protocol::{HandOver, Holding, Problem, ProblemKind},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct HandedOver {
    side: Side,
    piece: u16,
    player: u8,
}

/// The players who are waiting for their team, and what each has asked for. It holds for one phase.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Ready {
    phase: (u32, Option<Side>, String),
    asked: Vec<(u8, Json)>,
}

impl Ready {
    pub(super) fn has(&self, player: u8) -> bool {
        self.asked.iter().any(|(asker, _)| *asker == player)
    }

    fn keep_to(&mut self, Moment { turn, go, phase }: Moment) {
        let phase = (turn, go, phase.to_owned());
        if self.phase != phase {
            *self = Ready { phase, asked: Vec::new() };
        }
    }

    fn is_agreed(&self, action: &Json, by: &[u8]) -> bool {
        by.iter().all(|player| self.asked.iter().any(|(asker, asked)| asker == player && asked == action))
    }
}

impl HostedGame {
    /// Applies a player's action, or notes it until the team agrees. Returns whether it was applied.
    pub fn act_as(&mut self, role: Role, side: Side, action: Json) -> Result<bool, Problem> {
        let (Some(player), true) = (
            role.player(),
            self.participants.as_ref().is_some_and(|participants| participants.team(side).len() > 1),
        ) else {
            return Ok(self.umpire.act(side, Hand::Person, action).map(|()| true)?);
        };
        let mut entry = Entry::Action { side, by: Hand::Person, action };
        self.umpire.rehearse(&mut entry)?;
        let Entry::Action { action, .. } = entry else { unreachable!("a rehearsal keeps the kind of entry") };
        let participants = self.participants()?;
        let actors = self.umpire.board().actors(&action)?;
        let needed = self.needed_for(participants, side, &actors);
        if !needed.is_empty() && !needed.contains(&player) {
            let names: Vec<_> =
                needed.iter().map(|&other| participants.members[usize::from(other)].name.as_str()).collect();
            return Err(ProblemKind::Forbidden.because(format!("that is for {} to do", names.join(" and "))));
        }
        let ready = &mut self.participants_mut()?.ready;
        ready.asked.retain(|(asker, _)| *asker != player);
        ready.asked.push((player, action.clone()));
        if !ready.is_agreed(&action, &needed) {
            return Ok(false);
        }
        // A player who is ready stays so while a team-mate goes on moving.
        ready.asked.retain(|(asker, _)| !needed.contains(asker) && *asker != player);
        Ok(self.umpire.act(side, Hand::Person, action).map(|()| true)?)
    }

    /// Does what the team has asked for, if the last player who had not asked has nothing left to do.
    /// Returns whether it did.
    pub fn follow_the_team(&mut self) -> bool {
        let (due, moment) = (self.umpire.due(), self.umpire.board().moment());
        let Some(participants) = &mut self.participants else { return false };
        participants.ready.keep_to(moment);
        let (Due::Decide { side }, Some(participants)) = (due, &self.participants) else { return false };
        let agreed = participants.ready.asked.iter().find_map(|(asker, action)| {
            let needed = self.needed_for(participants, side, &self.umpire.board().actors(action).ok()?);
            (needed.contains(asker) && participants.ready.is_agreed(action, &needed))
                .then(|| (action.clone(), needed))
        });
        let (Some((action, needed)), Some(participants)) = (agreed, &mut self.participants) else {
            return false;
        };
        participants.ready.asked.retain(|(asker, _)| !needed.contains(asker));
        self.umpire.act(side, Hand::Person, action).is_ok()
    }

    /// A player may give away their own piece, and a side's commander any of that side's.
    pub fn hand_over(&mut self, role: Role, HandOver { piece, player }: HandOver) -> Result<(), Problem> {
        let (participants, giver) = (self.participants()?, role.seated()?);
        let (from, to) = (participants.member(giver)?, participants.member(player)?);
        let side = from.side;
        let dealt = self.dealt(participants, side, side.into());
        let Some((rostered, holder)) = dealt.iter().find(|(rostered, _)| rostered.id == piece) else {
            return Err(ProblemKind::Malformed.because(format!("your side has no piece {piece}")));
        };
        if to.side != side || ![*holder, participants.team(side)[0]].contains(&giver) {
            let why = "a piece is given by its player or its side's commander, to a team-mate";
            return Err(ProblemKind::Forbidden.because(why));
        }
        let note = format!("{} has given {} to {}.", from.name, rostered.name, to.name);
        let handed_over = &mut self.participants_mut()?.handed_over;
        handed_over.retain(|earlier| (earlier.side, earlier.piece) != (side, piece));
        handed_over.push(HandedOver { side, piece, player });
        self.chat.note(note);
        Ok(())
    }

    /// Whether the action of `entry` was `player`'s alone to make.
    pub(super) fn was_own(&self, player: u8, side: Side, entry: u32) -> bool {
        let (Some(participants), Some(actors)) = (&self.participants, self.umpire.actors_of(entry)) else {
            return false;
        };
        participants.team(side) == [player]
            || !actors.is_empty() && self.needed_for(participants, side, &actors) == [player]
    }

    /// The players whom the game is waiting for. Which of a team they are could show what the team is able
    /// to do, so to anyone else it is all of them.
    pub(super) fn awaited(&self, participants: &Participants, viewer: Option<Side>) -> Vec<u8> {
        let Due::Decide { side } = self.umpire.due() else { return Vec::new() };
        let team = participants.team(side);
        if team.len() < 2 || viewer != Some(side) && self.umpire.board().has_secrets() {
            return team;
        }
        let needed = Some(self.needed_for(participants, side, &[])).filter(|needed| !needed.is_empty());
        needed.unwrap_or(team).into_iter().filter(|&player| !participants.ready.has(player)).collect()
    }

    pub(super) fn holdings(&self, participants: &Participants, viewer: Viewer) -> Vec<Holding> {
        let of = |side| {
            let holding =
                move |(Rostered { id, name, .. }, player)| Holding { side, piece: id, name, player };
            self.dealt(participants, side, viewer).into_iter().map(holding)
        };
        Side::BOTH.into_iter().filter(|&side| participants.team(side).len() > 1).flat_map(of).collect()
    }

    /// Those who hold `actors`, or with none, those who hold a piece that the game is waiting for.
    fn needed_for(&self, participants: &Participants, side: Side, actors: &[u16]) -> Vec<u8> {
        let counts =
            |piece: &Rostered| if actors.is_empty() { piece.awaited } else { actors.contains(&piece.id) };
        let dealt = self.dealt(participants, side, side.into());
        let holds_one = |player: &u8| dealt.iter().any(|(piece, holder)| holder == player && counts(piece));
        participants.team(side).into_iter().filter(holds_one).collect()
    }

    /// Each piece and its player. They are dealt in even runs, in file order, so that neighbours go together.
    fn dealt(&self, participants: &Participants, side: Side, viewer: Viewer) -> Vec<(Rostered, u8)> {
        let (team, roster) = (participants.team(side), self.umpire.board().roster(viewer, side));
        let count = roster.len();
        let with_holder = |(place, piece): (usize, Rostered)| {
            let given =
                participants.handed_over.iter().find(|given| (given.side, given.piece) == (side, piece.id));
            let holder = given.map(|given| given.player).or(team.get(place * team.len() / count).copied())?;
            Some((piece, holder))
        };
        roster.into_iter().enumerate().filter_map(with_holder).collect()
    }
}
