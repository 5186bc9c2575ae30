//! The named players of a game, and in a linked one the keys that they are known by.

mod chat;
mod deal;
mod links;
mod proposals;
mod teams;

use std::ops::Index;

pub use chat::Chat;
use engine::Side;
pub use proposals::Wish;
use serde::{Deserialize, Serialize};
pub use teams::Part;
use umpire::{Json, wire::Seat};

use crate::{
    Caller, Key,
    hosted_game::HostedGame,
    limits::{NAME_LETTERS, PLAYERS_A_SIDE},
    presence::Presence,
    protocol::{Company, Join, Player, Problem, ProblemKind, Standing},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Participants {
    pub members: Vec<Member>,
    pub spectators: Key,
    /// Pieces that have changed hands since they were dealt.
    handed_over: Vec<deal::HandedOver>,
    /// The entry at which pieces last took on their player's handicap. Nothing is taken back beyond it.
    #[serde(default)]
    dealt_at: Option<u32>,
    ready: teams::Ready,
    pending: Option<proposals::Pending>,
    proposals_made: u32,
    rematch: Option<String>,
    /// They all play at the owner's screen, and their keys open nothing.
    #[serde(default)]
    pub at_one_screen: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Member {
    pub name: String,
    pub side: Side,
    pub invitation: Key,
    /// What plays the seat, once it is taken. It may be the invitation.
    pub key: Option<Key>,
    /// The team-mate who has this player's pieces, while the player is out of the game.
    #[serde(default)]
    stand_in: Option<u8>,
    /// As it was when pieces last changed hands.
    #[serde(default)]
    handicap: Option<Json>,
}

impl Index<u8> for Participants {
    type Output = Member;

    fn index(&self, player: u8) -> &Member {
        &self.members[usize::from(player)]
    }
}

/// Who a request is from, in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The owner, at a game that is not linked: every seat that a person has is theirs.
    Local,
    Linked(Standing),
}

impl Role {
    pub fn player(self) -> Option<u8> {
        if let Role::Linked(Standing::Player { player }) = self { Some(player) } else { None }
    }

    pub fn seated(self) -> Result<u8, Problem> {
        match self {
            Role::Local => Err(not_linked()),
            _ => self.player().ok_or_else(|| ProblemKind::Forbidden.because("only a player can do that")),
        }
    }
}

impl Participants {
    /// `teams` has the names of each side's players.
    pub fn invite(teams: [Vec<String>; 2], seats: &[Seat; 2]) -> Result<Participants, Problem> {
        let mut members = Vec::new();
        for (side, names) in Side::BOTH.into_iter().zip(teams) {
            let allowed = if seats[side].computer().is_some() { 0..=0 } else { 1..=PLAYERS_A_SIDE };
            if !allowed.contains(&names.len()) {
                let why = format!("a side has 1 to {PLAYERS_A_SIDE} players, or none if the computer has it");
                return Err(ProblemKind::Malformed.because(why));
            }
            for name in names {
                let name = tidy_name(&name)?.unwrap_or_else(|| format!("Player {}", members.len() + 1));
                members.push(Member {
                    name,
                    side,
                    invitation: Key::random(),
                    key: None,
                    stand_in: None,
                    handicap: None,
                });
            }
        }
        if members.is_empty() {
            return Err(ProblemKind::Malformed
                .because("a game with named players needs a person in at least one seat"));
        }
        Ok(Participants::of(members, Key::random()))
    }

    pub fn at_one_screen(teams: [Vec<String>; 2], seats: &[Seat; 2]) -> Result<Participants, Problem> {
        Ok(Participants { at_one_screen: true, ..Participants::invite(teams, seats)? })
    }

    /// For a game between computer players whose secrets must be kept from those who watch it.
    pub fn of_spectators() -> Participants {
        Participants::of(Vec::new(), Key::random())
    }

    fn of(members: Vec<Member>, spectators: Key) -> Participants {
        let (handed_over, ready) = Default::default();
        Participants {
            members,
            spectators,
            handed_over,
            dealt_at: None,
            ready,
            pending: None,
            proposals_made: 0,
            rematch: None,
            at_one_screen: false,
        }
    }

    pub fn numbered(&self) -> impl Iterator<Item = (u8, &Member)> {
        (0..).zip(&self.members)
    }

    pub fn team(&self, side: Side) -> Vec<u8> {
        self.numbered().filter(|(_, member)| member.side == side).map(|(player, _)| player).collect()
    }

    pub fn member(&self, player: u8) -> Result<&Member, Problem> {
        let missing = || ProblemKind::Malformed.because(format!("there is no player {player}"));
        self.members.get(usize::from(player)).ok_or_else(missing)
    }

    /// The invitation of a side's first player, or the spectators' key if it has none.
    pub fn link_for(&self, side: Side) -> &Key {
        let first = self.members.iter().find(|member| member.side == side);
        first.map_or(&self.spectators, |member| &member.invitation)
    }

    pub fn names(&self) -> [Vec<String>; 2] {
        let of = |side| self.members.iter().filter(move |member| member.side == side);
        Side::BOTH.map(|side| of(side).map(|member| member.name.clone()).collect())
    }

    fn standing_of(&self, key: &Key) -> Option<Standing> {
        let seat = self.numbered().find_map(|(player, member)| match &member.key {
            Some(own) if own == key => Some(Standing::Player { player }),
            _ if member.invitation != *key => None,
            Some(_) => Some(Standing::Late { player }),
            None => Some(Standing::Invited { player }),
        });
        seat.or((self.spectators == *key).then_some(Standing::Spectator))
    }
}

impl HostedGame {
    /// Fails for a stranger. Owning the server gives no seat in a linked game, since the owner may be playing in it.
    pub fn recognise(&self, caller: &Caller) -> Result<Role, Problem> {
        let keyed = self
            .participants
            .as_ref()
            .zip(caller.key.as_ref())
            .and_then(|(participants, key)| participants.standing_of(key));
        match (keyed, &self.participants) {
            // A campaign gives each invitation to its own realm alone, so it stays good on all that player's devices.
            (Some(Standing::Late { player }), _) if self.summary.campaign.is_some() => {
                Ok(Role::Linked(Standing::Player { player }))
            }
            (Some(standing), _) => Ok(Role::Linked(standing)),
            (None, Some(_)) if caller.is_owner => Ok(Role::Linked(Standing::Spectator)),
            (None, None) if caller.is_owner => Ok(Role::Local),
            (None, _) if caller.key.is_none() => Err(Problem::owners_only()),
            (None, _) => Err(ProblemKind::Forbidden
                .because("this link does not open this game. It may have been cut short or replaced: ask for a new one")),
        }
    }

    /// Fails unless `role` may see and play `seat`.
    pub fn admit_as(&self, role: Role, seat: Option<Side>) -> Result<(), Problem> {
        match role {
            Role::Local => self.admit(seat),
            _ if seat.is_none() || seat == self.side_of(role) => Ok(()),
            Role::Linked(Standing::Invited { .. }) => {
                Err(ProblemKind::Forbidden.because("join the game first"))
            }
            Role::Linked(_) => Err(ProblemKind::Forbidden.because("this link is not for that seat")),
        }
    }

    pub fn side_of(&self, role: Role) -> Option<Side> {
        Some(self.participants.as_ref()?.member(role.player()?).ok()?.side)
    }

    /// The named players, whether they play by link or at one screen.
    pub fn players(&self) -> Option<&Participants> {
        self.participants.as_ref().or(self.at_one_screen.as_ref())
    }

    fn players_mut(&mut self) -> Option<&mut Participants> {
        self.participants.as_mut().or(self.at_one_screen.as_mut())
    }

    pub fn participants(&self) -> Result<&Participants, Problem> {
        self.participants.as_ref().ok_or_else(not_linked)
    }

    fn participants_mut(&mut self) -> Result<&mut Participants, Problem> {
        self.participants.as_mut().ok_or_else(not_linked)
    }

    /// Whether showing the whole of this game could give one of its players an advantage. In a campaign,
    /// scrolls are kept for the next battle.
    pub fn is_sealed(&self) -> bool {
        self.participants.is_some() && (self.umpire.outcome().is_none() || self.summary.campaign.is_some())
    }

    /// Fails, saying `why`, if it is sealed.
    pub fn unsealed(&self, why: &str) -> Result<(), Problem> {
        let kept = "a battle of a linked campaign keeps its secrets. It is saved with the campaign, once that is over";
        match self.summary.campaign {
            _ if !self.is_sealed() => Ok(()),
            Some(_) => Err(ProblemKind::Forbidden.because(kept)),
            None => Err(ProblemKind::Forbidden.because(why)),
        }
    }

    pub fn join(&mut self, role: Role, Join { name, key }: Join) -> Result<(), Problem> {
        let (participants, forbidden) =
            (self.participants()?, |why| Err(ProblemKind::Forbidden.because(why)));
        let (player, is_new) = match role {
            Role::Linked(Standing::Player { player }) => (player, false),
            Role::Linked(Standing::Invited { player }) => (player, true),
            Role::Linked(Standing::Late { .. }) => return forbidden("this seat has already been taken"),
            _ => return forbidden("this link is for watching only"),
        };
        let (name, key) = (tidy_name(&name.unwrap_or_default())?, key.map(Key::chosen).transpose()?);
        match &key {
            Some(key)
                if participants
                    .standing_of(key)
                    .is_some_and(|known| known != Standing::Player { player }) =>
            {
                return Err(ProblemKind::Malformed.because("the new key must be new"));
            }
            None if is_new && self.umpire.board().has_secrets() => {
                return Err(ProblemKind::Malformed
                    .because("this game has secrets, so join it with a `key` of your own"));
            }
            _ => {}
        }
        let member = &mut self.participants_mut()?.members[usize::from(player)];
        let before = member.name.clone();
        member.name = name.unwrap_or_else(|| before.clone());
        member.key = key.or(member.key.take()).or_else(|| Some(member.invitation.clone()));
        let (name, side) = (member.name.clone(), member.side);
        if is_new {
            self.chat.note(format!("{name} has joined, playing {}.", self.summary.sides[side]));
        } else if name != before {
            self.chat.note(format!("{before} is now called {name}."));
        }
        Ok(())
    }

    /// Everyone is told, since the new link shows that side's secrets to whoever takes it.
    pub fn reinvite(&mut self, player: Option<u8>) -> Result<(), Problem> {
        let participants = self.participants_mut()?;
        let Some(player) = player else {
            participants.spectators = Key::random();
            return Ok(());
        };
        let member = Member { invitation: Key::random(), key: None, ..participants.member(player)?.clone() };
        let note =
            format!("The host has made a new link for {}'s seat. The old one no longer works.", member.name);
        participants.members[usize::from(player)] = member;
        self.chat.note(note);
        Ok(())
    }

    pub fn company(&self, role: Role, caller: &Caller, presence: &Presence) -> Option<Company> {
        let (Role::Linked(you), Some(participants)) = (role, &self.participants) else { return None };
        let side = self.side_of(role);
        let (awaited, proposal) = (self.awaited(participants, side.into()), self.proposal(side));
        let player = |(player, member): (u8, &Member)| Player {
            name: member.name.clone(),
            side: member.side,
            joined: member.key.is_some(),
            present: presence.sockets_of(Some(player)) > 0,
            awaited: awaited.contains(&player),
            ready: side == Some(member.side) && self.is_ready(participants, player),
            stand_in: member.stand_in,
        };
        Some(Company {
            you,
            owner: caller.is_owner,
            players: participants.numbered().map(player).collect(),
            spectators: presence.sockets_of(None) as u32,
            pieces: self.holdings(participants, side.into()),
            proposal,
            rematch: participants.rematch.clone(),
        })
    }
}

fn not_linked() -> Problem {
    ProblemKind::NotDue.because("this game is not played by link")
}

fn tidy_name(typed: &str) -> Result<Option<String>, Problem> {
    chat::tidy(typed, NAME_LETTERS, "a name")
}
