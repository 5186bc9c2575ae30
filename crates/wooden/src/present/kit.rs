//! The game on paper.

use engine::{
    Key, Side, counted,
    kit::{Area, Kit, Look, Map, Printable, Roster, RosterRow, Track},
    text,
};
use tabletop::Status;

use super::{Scene, UnitScene};
use crate::{View, Wooden};

impl Printable for Wooden {
    fn kit(view: View<'_>) -> Kit {
        let scene = view.scene();
        let coins = scene.sides.iter().map(|army| usize::from(army.own.coins)).sum();
        Kit {
            goal: scene.goal.clone(),
            reference: Vec::new(),
            map: map(&scene),
            rosters: Side::BOTH.map(|side| roster(&scene, side)),
            cards: Vec::new(),
            tokens: vec![("Coin", coins), ("Acted", scene.pieces.len())],
            longest_reach: scene.own.baton.0,
        }
    }
}

fn map(scene: &Scene) -> Map {
    let goals = scene.own.goals.iter();
    let goals =
        goals.map(|goal| Area::new(&goal.name, Look::Objective, goal.outline.corners().iter().copied()));
    let blocks =
        scene.own.blocks.iter().map(|block| Area::new("Block", Look::Timber, block.ground.corners()));
    let mut map = Map { floor: true, ..scene.map(goals.chain(blocks)) };
    for figure in scene.own.figures.iter().filter(|figure| figure.status.is_up()) {
        map.stands[usize::from(figure.unit.0)]
            .figures
            .extend(figure.pose.map(|pose| <[f64; 2]>::from(pose.at())));
    }
    map
}

fn roster(scene: &Scene, side: Side) -> Roster {
    let row = |UnitScene { name, status, at, own: unit, .. }: &UnitScene| RosterRow {
        cells: vec![
            text![name],
            text![Key::new(unit.troop.name()).in_words(), unit.veteran.then_some(", veteran")],
            text![unit.strength, (unit.guns > 0).then(|| text![", with ", counted(unit.guns, "gun")])],
            text![(at.is_some() && unit.troop.takes_ground()).then(|| unit.formation.name())],
        ],
        tracks: vec![Track::new(
            "Lost",
            unit.strength,
            if *status == Status::Waiting { 0 } else { unit.strength.saturating_sub(unit.standing).into() },
        )],
    };
    Roster {
        note: text!["Reinforcement coins: ", scene.sides[side].own.coins, "."],
        columns: vec!["Unit", "Troops", "Figures", "Formation"],
        rows: scene.pieces_of(side).map(row).collect(),
    }
}
