//! Whose piece is whose, on a side that several players share.

use engine::{Rostered, Side, Viewer};
use serde::{Deserialize, Serialize};

use super::{Participants, Role};
use crate::{
    hosted_game::HostedGame,
    presence::Presence,
    protocol::{HandOver, Holding, Problem, ProblemKind, StandIn},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct HandedOver {
    side: Side,
    piece: u16,
    player: u8,
}

impl Participants {
    /// Those of a side's players who have not left. The first is its commander.
    pub(super) fn playing(&self, side: Side) -> Vec<u8> {
        self.team(side).into_iter().filter(|&player| self[player].stand_in.is_none()).collect()
    }
}

impl HostedGame {
    /// Each piece and its player. They are dealt in even runs, in file order, so that neighbours go together.
    pub(super) fn dealt(&self, players: &Participants, side: Side, viewer: Viewer) -> Vec<(Rostered, u8)> {
        let (team, roster) = (players.team(side), self.umpire.board().roster(viewer, side));
        let count = roster.len();
        let with_holder = |(place, piece): (usize, Rostered)| {
            let given =
                players.handed_over.iter().find(|given| (given.side, given.piece) == (side, piece.id));
            let holder = given.map(|given| given.player).or(team.get(place * team.len() / count).copied())?;
            Some((piece, players[holder].stand_in.unwrap_or(holder)))
        };
        roster.into_iter().enumerate().filter_map(with_holder).collect()
    }

    pub(super) fn holdings(&self, players: &Participants, viewer: Viewer) -> Vec<Holding> {
        let of = |side| {
            let holding =
                move |(Rostered { id, name, .. }, player)| Holding { side, piece: id, name, player };
            self.dealt(players, side, viewer).into_iter().map(holding)
        };
        Side::BOTH.into_iter().filter(|&side| players.team(side).len() > 1).flat_map(of).collect()
    }

    /// By link, a player may give away their own piece, and a side's commander any of that side's.
    pub fn hand_over(&mut self, role: Role, HandOver { piece, player }: HandOver) -> Result<(), Problem> {
        let players = self.players().ok_or_else(|| ProblemKind::NotDue.because("this game has no teams"))?;
        let giver = (role != Role::Local).then(|| role.seated()).transpose()?;
        let (side, to) = (players.member(giver.unwrap_or(player))?.side, players.member(player)?);
        let dealt = self.dealt(players, side, side.into());
        let Some((rostered, holder)) = dealt.iter().find(|(rostered, _)| rostered.id == piece) else {
            return Err(ProblemKind::Malformed.because(format!("your side has no piece {piece}")));
        };
        if to.side != side || giver.is_some_and(|giver| ![*holder, players.playing(side)[0]].contains(&giver))
        {
            let why = "a piece is given by its player or its side's commander, to a team-mate";
            return Err(ProblemKind::Forbidden.because(why));
        }
        if to.stand_in.is_some() {
            return Err(ProblemKind::Forbidden.because(format!("{} has left the game", to.name)));
        }
        let note =
            giver.map(|giver| format!("{} has given {} to {}.", players[giver].name, rostered.name, to.name));
        self.deal_to(player, |players| {
            players.handed_over.retain(|earlier| (earlier.side, earlier.piece) != (side, piece));
            players.handed_over.push(HandedOver { side, piece, player });
        })?;
        note.into_iter().for_each(|note| self.chat.note(note));
        Ok(())
    }

    /// A player may leave their pieces to a team-mate, and anyone may take those of a team-mate who is away.
    /// Either of the two may end that.
    pub fn stand_in(&mut self, role: Role, presence: &Presence, asked: StandIn) -> Result<(), Problem> {
        let (players, caller, StandIn { player, by }) = (self.participants()?, role.seated()?, asked);
        let (member, forbidden) =
            (players.member(player)?, |why: String| Err(ProblemKind::Forbidden.because(why)));
        let name = &member.name;
        let note = match by {
            None if member.stand_in.is_none() => return Ok(()),
            None if caller == player || Some(caller) == member.stand_in => {
                format!("{name} is playing again.")
            }
            None => return forbidden(format!("that is for {name} to do")),
            Some(by) => {
                let other = &players.member(by)?.name;
                if by == player || !players.playing(member.side).contains(&by) {
                    return forbidden("only a team-mate who is still playing can take over".to_owned());
                } else if caller == player {
                    format!("{name} has left the game to {other}.")
                } else if caller != by {
                    return forbidden(format!("that is for {name} or {other} to do"));
                } else if presence.sockets_of(Some(player)) > 0 {
                    return forbidden(format!("{name} is still here"));
                } else {
                    format!("{other} has taken over from {name}, who is away.")
                }
            }
        };
        self.deal_to(by.unwrap_or(player), |players| {
            let stood_in_for = players.members.iter_mut().filter(|other| other.stand_in == Some(player));
            stood_in_for.for_each(|other| other.stand_in = by);
            players.members[usize::from(player)].stand_in = by;
            players.ready.withdraw(player);
        })?;
        self.chat.note(note);
        Ok(())
    }

    /// The players as they are to sit down to another game, each with the handicap that they have now.
    pub fn players_again(&self) -> Option<Participants> {
        let before = self.with_handicaps_noted(self.players()?);
        let Participants { members, spectators, handed_over, at_one_screen, .. } = before;
        Some(Participants { handed_over, at_one_screen, ..Participants::of(members, spectators) })
    }

    /// Gives each player's pieces the handicap that the player has brought from another game.
    pub fn bring_in_handicaps(&mut self) {
        let Some(players) = self.players().cloned() else { return };
        for (player, member) in players.numbered().filter(|(_, member)| member.handicap.is_some()) {
            let pieces = self.pieces_of(&players, player);
            let edit = self.umpire.board().handicapping(&pieces, member.handicap.as_ref());
            // A game that goes on from its last moment, or from a ball in the air, can take no edit.
            if edit.is_some_and(|edit| self.umpire.edit(edit).is_ok()) {
                let newest = self.umpire.newest();
                self.players_mut().into_iter().for_each(|players| players.dealt_at = Some(newest));
            }
        }
    }

    /// Makes a change by which `player` gains pieces. Those take on the player's handicap, and the player is
    /// no longer ready, since there may be more to do.
    fn deal_to(&mut self, player: u8, change: impl FnOnce(&mut Participants)) -> Result<(), Problem> {
        let Some(before) = self.players() else { return Ok(()) };
        let mut after = self.with_handicaps_noted(before);
        change(&mut after);
        after.ready.withdraw(player);
        let (had, mut gained) = (self.pieces_of(before, player), self.pieces_of(&after, player));
        gained.retain(|piece| !had.contains(piece));
        let edit = self.umpire.board().handicapping(&gained, after[player].handicap.as_ref());
        if let Some(edit) = edit.filter(|_| self.umpire.outcome().is_none()) {
            self.has_room_for_edits()?;
            self.umpire.edit(edit)?;
            after.dealt_at = Some(self.umpire.newest());
        }
        if let Some(players) = self.players_mut() {
            *players = after;
        }
        Ok(())
    }

    /// A player who has no pieces keeps the handicap that was last noted.
    fn with_handicaps_noted(&self, players: &Participants) -> Participants {
        let mut noted = players.clone();
        for (player, member) in (0..).zip(&mut noted.members) {
            if let Some(&piece) = self.pieces_of(players, player).first() {
                member.handicap = self.umpire.board().handicap(piece);
            }
        }
        noted
    }

    fn pieces_of(&self, players: &Participants, player: u8) -> Vec<u16> {
        let dealt = self.dealt(players, players[player].side, Viewer::Spectator).into_iter();
        dealt.filter(|(_, holder)| *holder == player).map(|(piece, _)| piece.id).collect()
    }
}
