//! Playing by link: invitations, teams, consent and talk.

use axum::{Json, http::StatusCode};
use qrcode::{Color, QrCode};
use serde::Deserialize;

use super::{
    play::wish,
    request::{Answer, Asked, Body, Visit},
};
use crate::{
    address::Address,
    guard::Key,
    party::Wish,
    protocol::{
        Confirmed, HandOver, Invitations, Join, Link, Pointing, Problem, ProblemKind, Reinvite, Remark,
        Rematch, Reply, Say,
    },
};

/// A player gets their own link, and the owner each invitation that still leads to a seat. Both get the spectators'.
/// The seats of a campaign's battle are not the owner's to hand out, since they show the scrolls that were kept.
pub async fn invitations(visit: Visit) -> Answer<Invitations> {
    let (is_owner, club) = (visit.caller.is_owner, visit.club.clone());
    let invitations = visit.look_as(move |table, role| {
        let (party, address) = (table.party()?, &club.door.address);
        let link =
            |player, key: &Key| Link::new(address, &format!("games/{}", table.summary.id), key, player);
        let seats = party.numbered().filter_map(|(player, member)| match &member.key {
            Some(own) if role.player() == Some(player) => Some(link(Some(player), own)),
            Some(own) if *own != member.invitation => None,
            _ => {
                (is_owner && table.summary.campaign.is_none()).then(|| link(Some(player), &member.invitation))
            }
        });
        let spectators = (is_owner || role.player().is_some()).then(|| link(None, &party.spectators));
        Ok(Invitations { links: seats.chain(spectators).collect(), reachable: !address.shared().is_empty() })
    });
    invitations.await.map(Json)
}

impl Link {
    pub(crate) fn new(address: &Address, page: &str, key: &Key, player: Option<u8>) -> Link {
        let base = address.shared().into_iter().next().unwrap_or_else(|| address.local());
        let url = format!("{base}/{page}?key={}", key.as_str());
        Link { player, key: key.as_str().to_owned(), qr: qr_code(&url), url }
    }
}

fn qr_code(url: &str) -> Vec<String> {
    let Ok(code) = QrCode::new(url) else { return Vec::new() };
    let row = |row: &[Color]| row.iter().map(|module| module.select('#', '.')).collect();
    code.to_colors().chunks(code.width()).map(row).collect()
}

pub async fn reinvite(visit: Visit, Body(Reinvite { player }): Body<Reinvite>) -> Answer<Confirmed> {
    let reinvited = visit.change_as(move |table, _| match (player, &table.summary.campaign) {
        (Some(_), Some(_)) => Err(ProblemKind::Forbidden
            .because("a seat in a campaign's battle is reached from the campaign. Make a new link there")),
        _ => table.reinvite(player).map(|()| true),
    });
    reinvited.await
}

pub async fn join(visit: Visit, Body(join): Body<Join>) -> Answer<Confirmed> {
    visit.change_as(move |table, role| table.join(role, join).map(|()| true)).await
}

pub async fn hand_over(visit: Visit, Body(hand_over): Body<HandOver>) -> Answer<Confirmed> {
    visit.change_as(move |table, role| table.hand_over(role, hand_over).map(|()| true)).await
}

pub async fn rematch(visit: Visit, Body(Rematch { swap }): Body<Rematch>) -> Answer<Confirmed> {
    wish(visit, None, None, Wish::Rematch { swap }).await
}

pub async fn reply(visit: Visit, Body(reply): Body<Reply>) -> Answer<Confirmed> {
    let club = visit.club.clone();
    visit.change_as(move |table, role| table.reply(&club, role, reply).map(|()| true)).await
}

#[derive(Deserialize)]
pub struct Since {
    #[serde(default)]
    after: u32,
}

pub async fn chat(visit: Visit, Asked(Since { after }): Asked<Since>) -> Answer<Vec<Remark>> {
    visit.look_as(move |table, role| Ok(Json(table.chat.heard_by(table.side_of(role), after)))).await
}

pub async fn say(visit: Visit, Body(say): Body<Say>) -> Answer<Confirmed> {
    visit.change_as(move |table, role| table.say(role, say).map(|()| true)).await
}

pub async fn point(visit: Visit, Body(pointing): Body<Pointing>) -> Result<StatusCode, Problem> {
    let pointer = visit.look_as(|table, role| {
        let player = role.seated()?;
        Ok((player, table.party()?.member(player)?.side))
    });
    let (player, side) = pointer.await?;
    visit.room.presence.send_modify(|presence| presence.point(player, side, pointing));
    Ok(StatusCode::NO_CONTENT)
}
