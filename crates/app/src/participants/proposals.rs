//! What is done at once at one screen, but needs another player's consent in a linked game.

use engine::{C3, Side, Text, Viewer, named, text};
use serde::{Deserialize, Serialize};
use umpire::{Entry, Header, Json, Line, Seed, wire::Undo};

use super::{Role, not_linked};
use crate::{
    context::Context,
    hosted_game::HostedGame,
    limits::ENTRIES_A_GAME,
    protocol::{Problem, ProblemKind, Proposal, ProposalKind, Reply},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wish {
    TakeBack,
    Edit(Json),
    Resign,
    Rematch { swap: bool },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Pending {
    proposal: Proposal,
    wish: Wish,
    side: Side,
    /// The entry that it was made at.
    entry: u32,
}

fn subject(kind: ProposalKind) -> &'static str {
    match kind {
        ProposalKind::TakeBack => "the take-back",
        ProposalKind::Edit => "the umpire's change",
        ProposalKind::Resign => "the resignation",
        ProposalKind::Rematch => "the rematch",
    }
}

impl HostedGame {
    /// The undo that `seat` could make or ask for. Two people at one screen share one. In a linked game a
    /// secret that has been shown stays shown, and only a player's own move is fair to take back unasked.
    pub fn undo_for(&self, role: Role, seat: Option<Side>) -> Option<Undo> {
        let side = seat.filter(|_| !self.summary.counted)?;
        let is_since_the_deal =
            |undo: &Undo| Some(undo.to) >= self.players().and_then(|players| players.dealt_at);
        let Some(player) = role.player() else {
            return self.umpire.undo_for(&self.people()).filter(is_since_the_deal);
        };
        let undo = self
            .umpire
            .undo_for(&[side])
            .filter(is_since_the_deal)
            .filter(|undo| !self.umpire.has_revealed_since(undo.to))?;
        Some(Undo { fair: undo.fair && self.was_own(player, side, undo.to + 1), ..undo })
    }

    /// Grants a wish of `side`, or puts it to those who must agree. Returns whether it was granted.
    pub fn wish(&mut self, context: &Context, role: Role, side: Side, wish: Wish) -> Result<bool, Problem> {
        if matches!(wish, Wish::TakeBack | Wish::Edit(_)) {
            self.has_room_for_edits()?;
        }
        if wish == Wish::TakeBack && self.summary.counted {
            return Err(ProblemKind::NotDue.because("the campaign has already taken this battle's result"));
        }
        if wish == Wish::TakeBack && self.at_one_screen.is_some() && self.undo_for(role, Some(side)).is_none()
        {
            return Err(ProblemKind::NotDue.because("there is nothing to undo"));
        }
        let Some(by) = role.player() else { return self.grant(context, side, wish).map(|()| true) };
        let (kind, deciders, what) = self.put(role, side, &wish)?;
        let standing = self.pending().cloned();
        // Two who each ask for the same rematch have agreed on it.
        let is_mutual = standing.as_ref().is_some_and(|other| {
            kind == ProposalKind::Rematch && other.wish == wish && other.proposal.deciders.contains(&by)
        });
        let is_repeated = standing.is_some_and(|other| other.wish == wish && other.proposal.by == by);
        if deciders.is_empty() || is_mutual {
            self.grant(context, side, wish)?;
            self.participants_mut()?.pending.take_if(|_| is_mutual || is_repeated);
            return Ok(true);
        }
        if is_repeated {
            return Ok(false);
        }
        let entry = self.umpire.newest();
        let edit = match &wish {
            Wish::Edit(edit) => self.told_of(edit)?.map(|_| edit.clone()),
            _ => None,
        };
        let name = self.participants()?.member(by)?.name.clone();
        self.drop_proposal(|what| match kind {
            ProposalKind::Resign => format!("The request for {what} has lapsed."),
            _ => format!("A new request by {name} has replaced the one for {what}."),
        });
        let participants = self.participants_mut()?;
        let text = text![named(&name, side), what];
        participants.proposals_made += 1;
        let proposal = Proposal { number: participants.proposals_made, kind, by, deciders, text, edit };
        participants.pending = Some(Pending { proposal, wish, side, entry });
        Ok(false)
    }

    pub(super) fn has_room_for_edits(&self) -> Result<(), Problem> {
        if self.umpire.newest() >= ENTRIES_A_GAME {
            let why = format!("a game of more than {ENTRIES_A_GAME} entries takes no more undos or edits");
            return Err(ProblemKind::Forbidden.because(why));
        }
        Ok(())
    }

    pub fn reply(&mut self, context: &Context, role: Role, reply: Reply) -> Result<(), Problem> {
        let player = role.seated()?;
        let name = self.participants()?.member(player)?.name.clone();
        let Some(Pending { proposal, wish, side, .. }) =
            self.pending().filter(|pending| pending.proposal.number == reply.proposal).cloned()
        else {
            return Err(ProblemKind::Stale.because("that proposal is no longer open"));
        };
        match (proposal.deciders.contains(&player), reply.accept) {
            (true, true) => {
                self.grant(context, side, wish)?;
                self.participants_mut()?.pending = None;
                if proposal.kind != ProposalKind::Resign {
                    self.chat.note(format!("{name} has agreed to {}.", subject(proposal.kind)));
                }
            }
            (true, false) => self.drop_proposal(|what| format!("{name} has declined {what}.")),
            (false, false) if player == proposal.by => {
                self.drop_proposal(|what| format!("{name} has withdrawn {what}."))
            }
            (false, _) => return Err(ProblemKind::Forbidden.because("that is for another player to answer")),
        }
        Ok(())
    }

    /// Closes a proposal that the game, or its rematch, has left behind.
    pub fn let_proposal_lapse(&mut self) {
        let has_rematch = self.participants.as_ref().is_some_and(|all| all.rematch.is_some());
        if self.pending().is_none() || has_rematch {
            self.drop_proposal(|what| {
                format!("The request for {what} has lapsed, because play has moved on.")
            });
        }
    }

    /// Closes the proposal, if there is one, without granting it. Everyone who could see it is told why.
    fn drop_proposal(&mut self, why: impl FnOnce(&str) -> String) {
        let pending = self.participants.as_mut().and_then(|participants| participants.pending.take());
        if let Some(Pending { proposal: Proposal { number, kind, .. }, side, .. }) = pending {
            self.chat.note_dropped(
                number,
                (kind == ProposalKind::Resign).then_some(side),
                why(subject(kind)),
            );
        }
    }

    /// Where a piece is refused can show where a hidden one stands, so in a game with secrets nobody may try unseen.
    pub fn report_refused_edit(&mut self, role: Role) -> Result<(), Problem> {
        let name = &self.participants()?.member(role.seated()?)?.name;
        if self.umpire.board().has_secrets() {
            self.chat.note(format!("{name} asked for a change to the table that the rules do not allow."));
        }
        Ok(())
    }

    /// The open proposal. That a team is thinking of resigning is its own business.
    pub(super) fn proposal(&self, viewer: Option<Side>) -> Option<Proposal> {
        let pending =
            self.pending().filter(|pending| pending.wish != Wish::Resign || viewer == Some(pending.side))?;
        Some(pending.proposal.clone())
    }

    fn pending(&self) -> Option<&Pending> {
        self.participants.as_ref()?.pending.as_ref().filter(|pending| pending.entry == self.umpire.newest())
    }

    /// Checks a wish, and says who must agree to it and what they are to be told after the asker's name.
    fn put(&self, role: Role, side: Side, wish: &Wish) -> Result<(ProposalKind, Vec<u8>, Text), Problem> {
        let (participants, not_due) = (self.participants()?, |why| ProblemKind::NotDue.because(why));
        let opponents = participants.team(!side);
        let has_joined = |player: &u8| participants[*player].key.is_some();
        let mates = participants
            .playing(side)
            .into_iter()
            .filter(|&mate| Some(mate) != role.player())
            .filter(has_joined)
            .collect();
        Ok(match wish {
            Wish::TakeBack => {
                let undo = self.undo_for(role, Some(side)).ok_or_else(|| {
                    not_due("there is nothing to take back. In a linked game, nothing is taken back once it has shown a secret")
                })?;
                let is_within_the_team = self.umpire.undo_for(&[side]).is_some_and(|undo| undo.fair);
                let deciders = match (undo.fair, is_within_the_team) {
                    (true, _) => Vec::new(),
                    (false, true) => mates,
                    (false, false) => opponents,
                };
                let log = self.umpire.log(Viewer::Spectator);
                let first =
                    log.into_iter().find(|line| line.entry > undo.to && !line.undone && line.rule.is_some());
                let from = first.map(|line| text![", from “", line.text, "”"]);
                (
                    ProposalKind::TakeBack,
                    deciders,
                    text![" asks to take back a move", from, ". Any dice will be rolled afresh."],
                )
            }
            Wish::Edit(edit) => {
                let change = self.told_of(edit)?.map(|line| text![" The log would say: “", line, "”"]);
                (ProposalKind::Edit, opponents, text![" asks for a change to the table.", change])
            }
            Wish::Resign => {
                self.umpire.is_in_play()?;
                (ProposalKind::Resign, mates, text![" thinks that your side should resign."])
            }
            Wish::Rematch { .. } if self.summary.campaign.is_some() => {
                return Err(not_due(
                    "a battle of a campaign has no rematch, which would show its kept scrolls",
                ));
            }
            Wish::Rematch { .. } if self.umpire.outcome().is_none() => {
                return Err(not_due("the game is not over"));
            }
            Wish::Rematch { .. } if participants.rematch.is_some() => {
                return Err(not_due("the rematch has already begun"));
            }
            Wish::Rematch { swap } => {
                let how = swap.then_some(", with the sides changed over");
                (ProposalKind::Rematch, opponents, text![" offers a rematch", how, "."])
            }
        })
    }

    /// What everyone would be told of an edit, if anything. What would follow from it may show a secret,
    /// so it is only the change itself.
    fn told_of(&self, edit: &Json) -> Result<Option<Text>, Problem> {
        let log = self.umpire.rehearse(&mut Entry::Edit { edit: edit.clone() })?;
        let is_the_change = |line: &Line| line.rule == Some(C3) && line.is_for(Viewer::Spectator);
        Ok(log.into_iter().find(is_the_change).map(|line| line.text))
    }

    fn grant(&mut self, context: &Context, side: Side, wish: Wish) -> Result<(), Problem> {
        match wish {
            Wish::TakeBack => {
                let seats = if self.participants.is_some() { vec![side] } else { self.people() };
                self.umpire.undo(side, &seats)?;
            }
            Wish::Edit(edit) => {
                self.umpire.edit(edit)?;
                // The table is no longer the one that they had finished with.
                self.participants.iter_mut().for_each(|participants| participants.ready = Default::default());
            }
            Wish::Resign => self.umpire.resign(side)?,
            Wish::Rematch { swap } => {
                self.participants_mut()?.rematch = Some(self.start_again(context, swap)?)
            }
        }
        Ok(())
    }

    /// Returns the id of the new game.
    fn start_again(&self, context: &Context, swap: bool) -> Result<String, Problem> {
        let mut header = Header { seed: Seed::unguessable(), ..self.umpire.header().clone() };
        let mut participants = self.players_again().ok_or_else(not_linked)?;
        participants.members.iter_mut().for_each(|member| member.stand_in = None);
        if swap {
            header.seats.reverse();
            participants.members.iter_mut().for_each(|member| member.side = !member.side);
            participants.members.sort_by_key(|member| member.side);
            participants.handed_over.clear();
        }
        let umpire = self.rule_set.begin(header)?;
        Ok(context.admit_to(None, self.rule_set.clone(), umpire, Some(participants))?.id)
    }
}
