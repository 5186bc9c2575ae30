//! The links that lead to a game or a campaign.

use qrcode::{Color, QrCode};

use super::Role;
use crate::{
    App, Caller, Key,
    hosted_game::HostedGame,
    protocol::{Invitations, Link, Problem},
};

impl HostedGame {
    /// A player gets their own link, and the owner each invitation that still leads to a seat. Both get the spectators'.
    /// The seats of a campaign's battle are not the owner's to hand out, since they show the scrolls that were kept.
    pub fn invitations(&self, app: &App, role: Role, caller: &Caller) -> Result<Invitations, Problem> {
        let (participants, (origin, reachable)) = (self.participants()?, app.origin()?);
        let link = |player, key: &Key| Link::new(&format!("{origin}/games/{}", self.summary.id), key, player);
        let seats = participants.numbered().filter_map(|(player, member)| match &member.key {
            Some(own) if role.player() == Some(player) => Some(link(Some(player), own)),
            Some(own) if *own != member.invitation => None,
            _ => (caller.is_owner && self.summary.campaign.is_none())
                .then(|| link(Some(player), &member.invitation)),
        });
        let spectators =
            (caller.is_owner || role.player().is_some()).then(|| link(None, &participants.spectators));
        Ok(Invitations { links: seats.chain(spectators).collect(), reachable })
    }
}

impl Link {
    pub(crate) fn new(page: &str, key: &Key, player: Option<u8>) -> Link {
        let url = format!("{page}?key={}", key.as_str());
        Link { player, key: key.as_str().to_owned(), qr: qr_code(&url), url }
    }
}

fn qr_code(url: &str) -> Vec<String> {
    let Ok(code) = QrCode::new(url) else { return Vec::new() };
    let row = |row: &[Color]| row.iter().map(|module| module.select('#', '.')).collect();
    code.to_colors().chunks(code.width()).map(row).collect()
}
