//! Turns a scenario's lists of hominids into pieces on the table.

use engine::{C1, C2, Flaw, Side, limits};
use geometry::Point;
use tabletop::{check_limit, numbered, tell_apart};

use super::{Hominids, Profile, names};
use crate::rules::{H1, H9, H11, H14, H15, H17};
use crate::{Hominid, Obstacle, Piece, PieceId, State, Status};

/// One hominid, and where the file speaks of it.
struct Recruit {
    side: Side,
    entry: Hominid,
    path: String,
}

pub fn add(game: &mut Hominids) -> Result<State, Flaw> {
    let mut recruits = Vec::new();
    for side in Side::BOTH {
        let mut tribe = roll_call(game, side)?;
        give_roles(game, side, &mut tribe)?;
        recruits.extend(tribe);
        game.firsts[side.index() + 1] = PieceId(recruits.len() as u8);
    }
    game.names = recruits.iter().map(|recruit| recruit.entry.name.clone()).collect();
    tell_apart(&mut game.names);
    let mut state = State::default();
    for recruit in &recruits {
        state.pieces.push(piece(game, PieceId(state.pieces.len() as u8), recruit)?);
    }
    for (id, recruit) in state.ids().zip(&recruits) {
        if recruit.entry.acted && recruit.side == game.scenario.start.go {
            state.spent.add(game.place(recruit.side, id));
        }
        if let (Some(at), Status::Waiting) = (recruit.entry.at, state[id].status) {
            check_room(game, &state, id, at, &recruit.path)?;
            game.board_mut(&mut state, &mut ()).put_down(id, at);
        }
    }
    state.held_water = game.scenario.sides.each_ref().map(|tribe| tribe.held_water);
    if !state.pieces().iter().any(|piece| piece.carrying) {
        state.carcass = game.prize();
    }
    Ok(state)
}

/// A side's hominids one by one, each with a name.
fn roll_call(game: &Hominids, side: Side) -> Result<Vec<Recruit>, Flaw> {
    let (entries, list) = (&game.scenario.sides[side].pieces, format!("sides.{}.pieces", side.index()));
    let total: usize = entries.iter().map(|entry| usize::from(entry.count.unwrap_or(1))).sum();
    check_limit(&list, "a side", total, limits::PIECES_A_SIDE, "pieces")?;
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
                name if count > 1 => numbered(name, number),
                name => name.to_owned(),
            };
            recruits.push(Recruit { side, entry: Hominid { name, ..entry.clone() }, path: path.clone() });
        }
    }
    if recruits.iter().all(|recruit| recruit.entry.fallen || recruit.entry.escaped) {
        return Err(Flaw::new(list, "a tribe needs at least one living hominid").rule(H1));
    }
    Ok(recruits)
}

/// H14: at most one of each specialist in a tribe.
fn give_roles(game: &Hominids, side: Side, recruits: &mut [Recruit]) -> Result<(), Flaw> {
    let (rules, tribe) = (game.rules(), &game.scenario.sides[side]);
    if !rules.factions.contains_key(&tribe.faction) {
        let path = format!("sides.{}.faction", side.index());
        return Err(Flaw::unknown(path, "faction", &tribe.faction, rules.factions.keys()).rule(H15));
    }
    let mut taken = Vec::new();
    for Recruit { entry, path, .. } in recruits.iter() {
        let (Some(role), path) = (&entry.role, format!("{path}.role")) else { continue };
        if !rules.roles.contains_key(role) {
            return Err(Flaw::unknown(path, "role", role, rules.roles.keys()).rule(H14));
        }
        if taken.contains(role) {
            return Err(Flaw::new(path, format!("a tribe has at most one `{role}`")).rule(H14));
        }
        taken.push(role.clone());
    }
    let vacant = rules.roles.keys().filter(|role| tribe.specialists && !taken.contains(role));
    for (recruit, role) in recruits.iter_mut().filter(|recruit| recruit.entry.role.is_none()).zip(vacant) {
        recruit.entry.role = Some(role.clone());
    }
    Ok(())
}

fn piece(game: &mut Hominids, id: PieceId, Recruit { side, entry, path }: &Recruit) -> Result<Piece, Flaw> {
    let profile = Profile::hominid(game.rules(), &game.scenario.sides[*side].faction, entry.role.as_ref());
    if entry.carrying && (entry.at.is_none() || entry.fallen || entry.escaped || entry.hidden) {
        let message = "the carcass's carrier must be on the table, and in plain sight";
        return Err(Flaw::new(format!("{path}.carrying"), message).rule(H17));
    }
    let profile = game.add_profile(profile);
    let fresh =
        game.fresh(id, profile, Some(*side)).moved_to(game.table.nearest(entry.at.unwrap_or(Point::ZERO)));
    let off_table =
        [(entry.fallen, Status::Fallen), (entry.escaped, Status::Escaped)].into_iter().find(|(is, _)| *is);
    let piece = Piece {
        rage: entry.rage,
        wounds: entry.wounds,
        crippled: entry.crippled,
        status: off_table.map_or(Status::Waiting, |(_, status)| status),
        hidden: entry.hidden,
        carrying: entry.carrying,
        called: entry.called && game.is_bedlam(),
        deaths_cheated: entry.deaths_cheated,
        wounds_ignored: entry.wounds_ignored,
        ..fresh
    };
    if !entry.fallen && game.board(&game.opening).dies_of_wounds(&piece) {
        let message = format!("{} has {} wounds and no Rage, and so is dead", entry.name, entry.wounds);
        return Err(Flaw::new(format!("{path}.wounds"), message).rule(H9));
    }
    Ok(piece)
}

pub fn check_room(game: &Hominids, state: &State, id: PieceId, at: Point, path: &str) -> Result<(), Flaw> {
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
pub fn check_zones(game: &Hominids, state: &State) -> Result<(), Flaw> {
    let mut trial = state.clone();
    for side in Side::BOTH {
        game.board_mut(&mut trial, &mut ()).deploy_all(side);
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
