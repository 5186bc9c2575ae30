//! Turns a scenario's lists of hominids into pieces on the table.

use engine::{C1, C2, Flaw, Side, limits};
use geometry::{Disc, Point};

use super::{Hominids, Profile, names};
use crate::{
    Hominid, Obstacle, Piece, State,
    rules::{Battle, H1, H9, H11},
    wire::{PieceId, Status},
};

/// One hominid, and where the file speaks of it.
struct Recruit {
    side: Side,
    entry: Hominid,
    path: String,
}

pub fn tribes(game: &mut Hominids) -> Result<(), Flaw> {
    let mut recruits = Vec::new();
    for side in Side::BOTH {
        recruits.extend(roll_call(game, side)?);
        game.firsts[side.index() + 1] = PieceId(recruits.len() as u8);
    }
    game.names = recruits.iter().map(|recruit| recruit.entry.name.clone()).collect();
    let mut state = State::default();
    for recruit in &recruits {
        state.pieces.push(piece(game, recruit)?);
    }
    for (id, recruit) in state.ids().zip(&recruits) {
        if recruit.entry.acted && recruit.side == game.scenario.start.go {
            state.spent.add(game.place(recruit.side, id));
        }
        if let (Some(at), Status::Waiting) = (recruit.entry.at, state[id].status) {
            check_room(game, &state, id, at, &recruit.path)?;
            Battle::silent(game, &mut state).put_down(id, at);
        }
    }
    check_zones(game, &state)?;
    game.opening = state;
    Ok(())
}

/// A side's hominids one by one, each with a name.
fn roll_call(game: &Hominids, side: Side) -> Result<Vec<Recruit>, Flaw> {
    let (entries, list) = (&game.scenario.sides[side].pieces, format!("sides.{}.pieces", side.index()));
    let total: usize = entries.iter().map(|entry| usize::from(entry.count.unwrap_or(1))).sum();
    if total > limits::PIECES_A_SIDE {
        let message = format!("a side has at most {} pieces, and this has {total}", limits::PIECES_A_SIDE);
        return Err(Flaw::new(list, message));
    }
    let (mut spare, mut recruits) = (names::spare(&game.scenario, side), Vec::new());
    for (index, entry) in entries.iter().enumerate() {
        let (count, path) = (entry.count.unwrap_or(1), format!("{list}.{index}"));
        if count > 1 && entry.at.is_some() {
            return Err(Flaw::new(
                format!("{path}.at"),
                format!("{count} hominids cannot stand in one place"),
            )
            .rule(C1)
            .help("leave out `at`, and their player deploys them"));
        }
        for number in 1..=count {
            let name = match entry.name.trim() {
                "" => spare.next().unwrap_or_default(),
                name if count > 1 => format!("{} {number}", name.chars().take(76).collect::<String>()),
                name => name.to_owned(),
            };
            recruits.push(Recruit { side, entry: Hominid { name, ..entry.clone() }, path: path.clone() });
        }
    }
    if recruits.iter().all(|recruit| recruit.entry.fallen) {
        return Err(Flaw::new(list, "a tribe needs at least one living hominid").rule(H1));
    }
    Ok(recruits)
}

fn piece(game: &mut Hominids, Recruit { side, entry, path }: &Recruit) -> Result<Piece, Flaw> {
    let profile = Profile::hominid(game.rules());
    if !entry.fallen && entry.wounds >= profile.fatal_wounds && entry.rage == 0 {
        let message = format!("{} has {} wounds and no Rage, and so is dead", entry.name, entry.wounds);
        return Err(Flaw::new(format!("{path}.wounds"), message).rule(H9));
    }
    let base = Disc::new(game.table.nearest(entry.at.unwrap_or(Point::ZERO)), profile.radius);
    let known = game.profiles.iter().position(|known| *known == profile).unwrap_or_else(|| {
        game.profiles.push(profile);
        game.profiles.len() - 1
    });
    Ok(Piece {
        base,
        rage: entry.rage,
        wounds: entry.wounds,
        crippled: entry.crippled,
        status: if entry.fallen { Status::Fallen } else { Status::Waiting },
        hidden: false,
        side: Some(*side),
        profile: known as u8,
        extra_scraps: 0,
    })
}

fn check_room(game: &Hominids, state: &State, id: PieceId, at: Point, path: &str) -> Result<(), Flaw> {
    let board = game.board(state);
    let Some(obstacle) = board.obstacle_at(id, at, state.roster.all()) else { return Ok(()) };
    let (name, size) = (board.name(id), game.scenario.table);
    let (message, rule) = match obstacle {
        Obstacle::Piece(other) => (format!("{name}'s base overlaps {}'s", board.name(other)), C1),
        Obstacle::Rocks(_) => (format!("{name}'s base is on the rocks"), H11),
        Obstacle::Edge => (format!("{name}'s base is off the {} by {} table", size.width, size.depth), C1),
    };
    let help = format!("`at` is the centre of a base {} across", state[id].base.radius * 2.0);
    Err(Flaw::new(format!("{path}.at"), message).rule(rule).help(help))
}

/// Tries the deployment, so that a zone with too little room is found before anyone plays.
fn check_zones(game: &Hominids, state: &State) -> Result<(), Flaw> {
    let mut trial = state.clone();
    for side in Side::BOTH {
        Battle::silent(game, &mut trial).deploy_all(side);
        let fits = |id: &PieceId| trial[*id].stands() && game.zones[side].holds(&trial[*id].base.bounds());
        if let Some(id) = game.board(state).waiting(side).find(|id| !fits(id)) {
            let message = format!("there is no room to deploy {}", game.board(state).name(id));
            return Err(Flaw::new(format!("sides.{}.pieces", side.index()), message)
                .rule(C2)
                .help("use fewer hominids, a wider table, or a greater `deployment_depth`"));
        }
    }
    Ok(())
}
