//! Sharing a side. Each player is offered what can be done with their own pieces, and what is the whole side's to
//! do, such as ending a phase, is done once all who still have something to do have asked for it.

use engine::{Moment, Rostered, Share, Side, Text, Viewer, listed, named, text};
use serde::{Deserialize, Serialize};
use umpire::{
    Entry, Hand, Json, Umpire,
    wire::{Due, Still},
};

use super::{Participants, Role};
use crate::{
    hosted_game::HostedGame,
    protocol::{NamedPlayer, NamedPlayers, Problem, ProblemKind},
};

/// The players who are waiting for their team, and what each has asked for. It holds for one phase, however
/// often the sides take it in turns during that.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Ready {
    phase: (u32, Option<Side>, String),
    asked: Vec<Asked>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Asked {
    player: u8,
    action: Json,
    #[serde(default)]
    question: Question,
}

/// What a player's answer holds for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Question {
    /// A part of the phase.
    Stage(u8),
    /// The decision at this entry, which interrupts one.
    Entry(u32),
}

impl Default for Question {
    fn default() -> Question {
        Question::Stage(0)
    }
}

impl Ready {
    pub(super) fn withdraw(&mut self, player: u8) {
        self.asked.retain(|asked| asked.player != player);
    }

    fn answer(&self, player: u8, question: Question) -> Option<&Json> {
        let asked = self.asked.iter().find(|asked| (asked.player, asked.question) == (player, question))?;
        Some(&asked.action)
    }

    fn forget(&mut self, players: &[u8], question: Question) {
        self.asked.retain(|asked| asked.question != question || !players.contains(&asked.player));
    }

    /// Forgets the answers to questions that have gone by. `team` is that of the side that is to decide.
    fn keep_to(&mut self, Moment { turn, go, phase }: Moment, team: &[u8], now: Question) {
        if (self.phase.0, self.phase.2.as_str()) != (turn, phase) {
            *self = Ready { phase: (turn, go, phase.to_owned()), asked: Vec::new() };
        }
        self.asked.retain(|asked| match (asked.question, now) {
            (Question::Stage(_), Question::Stage(_)) if !team.contains(&asked.player) => true,
            (Question::Stage(_), Question::Entry(_)) => true,
            (question, _) => question == now,
        });
    }
}

/// What one player is shown otherwise than their side would be.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub share: Share,
    /// In place of the side's prompt, while the decision is for team-mates to make.
    prompt: Option<Text>,
}

impl Part {
    /// The table as it stands.
    pub fn still(&self, umpire: &Umpire, viewer: Viewer) -> Still {
        self.prompted(umpire.still(viewer, &self.share))
    }

    pub fn prompted(&self, now: Still) -> Still {
        Still { prompt: self.prompt.clone().unwrap_or(now.prompt), ..now }
    }
}

impl HostedGame {
    /// The part that `role` has, when looking from its own seat.
    pub fn part(&self, role: Role, viewer: Viewer) -> Part {
        let mut part = Part { share: Share::whole().clone(), prompt: None };
        let Some(side) = viewer.side() else { return part };
        let Some((players, player)) = self.in_a_team(role, side) else { return part };
        let (own, others): (Vec<_>, Vec<_>) =
            self.dealt(players, side, viewer).into_iter().partition(|(_, holder)| *holder == player);
        part.share.withheld = others.iter().map(|(piece, _)| piece.id).collect();
        let awaited = self.awaited(players, viewer);
        if self.umpire.due() == (Due::Decide { side }) && !awaited.contains(&player) {
            let is_ready = players.ready.answer(player, self.question()).is_some();
            part.share.has_a_say = false;
            part.share.is_asked = !is_ready && own.iter().any(|(piece, _)| piece.may_join_in);
            let names = listed(awaited.iter().map(|&mate| named(&players[mate].name, side)));
            part.prompt = Some(text![is_ready.then_some("You are ready. "), "Waiting for ", names, "."]);
        }
        part
    }

    /// Applies a player's action, or notes it until the team agrees. Returns whether it was applied.
    pub fn act_as(&mut self, role: Role, side: Side, action: Json) -> Result<bool, Problem> {
        let Some((players, player)) = self.in_a_team(role, side) else {
            return Ok(self.umpire.act(side, Hand::Person, action).map(|()| true)?);
        };
        let mut entry = Entry::Action { side, by: Hand::Person, action };
        self.umpire.rehearse(&mut entry)?;
        let Entry::Action { action, .. } = entry else { unreachable!("a rehearsal keeps the kind of entry") };
        let (actors, question) = (self.umpire.board().actors(&action)?, self.question());
        let needed = self.needed_for(players, side, side.into(), &actors);
        let entitled = if needed.is_empty() { players.playing(side) } else { needed.clone() };
        if !entitled.contains(&player) || !actors.is_empty() && needed.len() > 1 {
            let others = entitled.iter().filter(|&&other| other != player);
            let names: Vec<_> = others.map(|&other| players[other].name.as_str()).collect();
            return Err(ProblemKind::Forbidden.because(format!("that is for {} to do", names.join(" and "))));
        }
        // A player who is ready stays so while a team-mate goes on moving.
        let answered = if actors.is_empty() { players.team(side) } else { vec![player] };
        let ready = &mut self.participants_mut()?.ready;
        ready.forget(&[player], question);
        if needed.iter().any(|&mate| mate != player && ready.answer(mate, question) != Some(&action)) {
            ready.asked.push(Asked { player, action, question });
            return Ok(false);
        }
        ready.forget(&answered, question);
        Ok(self.umpire.act(side, Hand::Person, action).map(|()| true)?)
    }

    /// The player has more to do after all.
    pub fn withdraw(&mut self, role: Role) -> Result<(), Problem> {
        let player = role.seated()?;
        self.participants_mut()?.ready.withdraw(player);
        Ok(())
    }

    /// Does what the team has asked for, if the last player who had not asked has nothing left to do.
    /// Returns whether it did.
    pub fn follow_the_team(&mut self) -> bool {
        let Some(players) = &self.participants else { return false };
        let side = if let Due::Decide { side } = self.umpire.due() { Some(side) } else { None };
        let team = side.map(|side| players.team(side)).unwrap_or_default();
        let (moment, question) = (self.umpire.board().moment(), self.question());
        let needed = side.filter(|_| !players.ready.asked.is_empty());
        let needed = needed.map(|side| self.needed_for(players, side, side.into(), &[])).unwrap_or_default();

        let Some(Participants { ready, .. }) = &mut self.participants else { return false };
        ready.keep_to(moment, &team, question);
        let mut answers = needed.iter().map(|&player| ready.answer(player, question));
        let agreed = answers.next().flatten().filter(|&first| answers.all(|other| other == Some(first)));
        let (Some(side), Some(action)) = (side, agreed.cloned()) else { return false };
        ready.forget(&team, question);
        self.umpire.act(side, Hand::Person, action).is_ok()
    }

    /// Whether a player has finished, with the decision that is due or with the part of the phase that it interrupts.
    pub(super) fn is_ready(&self, players: &Participants, player: u8) -> bool {
        players.ready.asked.iter().any(|asked| asked.player == player)
            && !self.awaited(players, players[player].side.into()).contains(&player)
    }

    /// Whether the action of `entry` was `player`'s alone to make.
    pub(super) fn was_own(&self, player: u8, side: Side, entry: u32) -> bool {
        let (Some(players), Some(actors)) = (&self.participants, self.umpire.actors_of(entry)) else {
            return false;
        };
        players.playing(side) == [player]
            || !actors.is_empty() && self.needed_for(players, side, side.into(), &actors) == [player]
    }

    /// The players whom the game is waiting for. Which of a team they are could show what the team is able
    /// to do, so to anyone else it is all of them.
    pub(super) fn awaited(&self, players: &Participants, viewer: Viewer) -> Vec<u8> {
        let Due::Decide { side } = self.umpire.due() else { return Vec::new() };
        let team = players.playing(side);
        if team.len() < 2 || !viewer.is(side) && self.umpire.board().has_secrets() {
            return team;
        }
        let needed = Some(self.needed_for(players, side, viewer, &[])).filter(|needed| !needed.is_empty());
        let is_unheard = |&player: &u8| players.ready.answer(player, self.question()).is_none();
        needed.unwrap_or(team).into_iter().filter(is_unheard).collect()
    }

    /// The named players at one screen. Whoever picks a piece there is taken to be its player.
    pub fn named_players(&self, viewer: Viewer) -> Option<NamedPlayers> {
        let players = self.at_one_screen.as_ref()?;
        let awaited = self.awaited(players, viewer);
        let each = players.numbered().map(|(player, member)| NamedPlayer {
            name: member.name.clone(),
            side: member.side,
            awaited: awaited.contains(&player),
        });
        Some(NamedPlayers { players: each.collect(), pieces: self.holdings(players, viewer) })
    }

    fn in_a_team(&self, role: Role, side: Side) -> Option<(&Participants, u8)> {
        let players = self.participants.as_ref().filter(|players| players.team(side).len() > 1)?;
        Some((players, role.player()?))
    }

    fn question(&self) -> Question {
        let stage = self.umpire.board().stage().filter(|_| matches!(self.umpire.due(), Due::Decide { .. }));
        stage.map_or(Question::Entry(self.umpire.newest()), Question::Stage)
    }

    /// Those who hold `actors`, or with none, those who hold a piece that the game is waiting for.
    fn needed_for(&self, players: &Participants, side: Side, viewer: Viewer, actors: &[u16]) -> Vec<u8> {
        let counts =
            |piece: &Rostered| if actors.is_empty() { piece.awaited } else { actors.contains(&piece.id) };
        let dealt = self.dealt(players, side, viewer);
        let holds_one = |player: &u8| dealt.iter().any(|(piece, holder)| holder == player && counts(piece));
        players.team(side).into_iter().filter(holds_one).collect()
    }
}
