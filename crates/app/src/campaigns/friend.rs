//! The friend in a linked campaign, and keeping their secrets from the host.

use engine::{Side, Viewer};
use serde::{Deserialize, Serialize};

use super::Campaign;
use crate::{
    Caller, Key,
    context::Context,
    protocol::{Link, Problem, ProblemKind},
};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Friend {
    pub side: Side,
    /// The invitation, which the host has too, until it is swapped.
    key: Key,
    #[serde(default)]
    pub has_own_key: bool,
    /// The battle, counted from 0, that may be fought at the host's screen.
    #[serde(default)]
    meets_for: Option<u32>,
}

impl Friend {
    pub fn invited(side: Side) -> Friend {
        Friend { side, key: Key::random(), has_own_key: false, meets_for: None }
    }
}

impl Campaign {
    pub(super) fn friend_who_is(&self, caller: &Caller) -> Option<Side> {
        let friend = self.friend.as_ref()?;
        (caller.key.as_ref() == Some(&friend.key)).then_some(friend.side)
    }

    pub(super) fn invitation(&self, context: &Context) -> Option<Link> {
        let Friend { side, key, .. } = self.friend.as_ref().filter(|friend| !friend.has_own_key)?;
        Some(Link::new(
            &format!("{}/campaigns/{}", context.host.origin()?.0, self.id),
            key,
            Some((*side).into()),
        ))
    }

    pub fn join(&mut self, context: &Context, caller: &Caller, key: String) -> Result<(), Problem> {
        let friend = self.own_place(caller)?;
        (friend.key, friend.has_own_key) = (Key::chosen(key)?, true);
        Ok(context.store.amend_campaign(&self.id, self.record().text())?)
    }

    /// The host could look through the new link, but not unnoticed, since the friend's own stops working.
    pub fn reinvite(&mut self, context: &Context) -> Result<(), Problem> {
        let unlinked = || ProblemKind::NotDue.because("this campaign is not played by link");
        let side = self.friend.as_ref().ok_or_else(unlinked)?.side;
        self.reseat(context, side)?;
        self.friend = Some(Friend::invited(side));
        self.store(context)
    }

    /// A battle on a real table is a game at the host's screen, in which both realms' hands can be seen.
    pub(super) fn needs_meeting(&self) -> bool {
        self.war.is_battle_due()
            && self.friend.as_ref().is_some_and(|friend| {
                let has_secrets = self.war.scene(friend.side.into()) != self.war.scene(Viewer::Spectator);
                has_secrets && friend.meets_for != Some(self.war.progress().fought)
            })
    }

    pub fn agree_to_meet(&mut self, context: &Context, caller: &Caller) -> Result<(), Problem> {
        let battle = self.war.is_battle_due().then(|| self.war.progress().fought);
        self.own_place(caller)?.meets_for = Some(battle.ok_or_else(super::battles::no_battle_is_due)?);
        self.store(context)
    }

    fn own_place(&mut self, caller: &Caller) -> Result<&mut Friend, Problem> {
        let is_theirs = self.friend_who_is(caller).is_some();
        let others = || ProblemKind::Forbidden.because("only the friend in a linked campaign can do that");
        self.friend.as_mut().filter(|_| is_theirs).ok_or_else(others)
    }
}
