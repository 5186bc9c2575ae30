//! The game on paper.

use engine::{
    Key, Side, counted,
    kit::{Area, Kit, Look, Map, Place, Printable, Roster, RosterRow, Stand, Track},
    text,
};

use super::{Scene, UnitScene};
use crate::{View, Wooden};

impl Printable for Wooden {
    fn kit(view: View<'_>) -> Kit {
        let scene = view.scene();
        let goals = scene
            .goals
            .iter()
            .map(|goal| Area::new(&goal.name, Look::Objective, goal.outline.corners().iter().copied()));
        let blocks =
            scene.blocks.iter().map(|block| Area::new("Block", Look::Timber, block.ground.corners()));
        let zones = Side::BOTH.into_iter().filter(|_| scene.turn == 0).map(|side| {
            let (name, zone) = (&scene.armies[side].name, scene.armies[side].zone);
            let (min, max) = (zone.min, zone.max);
            let corners = [[min.x, min.y], [max.x, min.y], [max.x, max.y], [min.x, max.y]];
            Area::new(format!("Deployment: {name}"), Look::Zone(side), corners)
        });
        Kit {
            goal: scene.goal.clone(),
            reference: Vec::new(),
            map: Map {
                size: scene.table.max.into(),
                floor: true,
                areas: goals.chain(blocks).chain(zones).collect(),
                stands: scene.units.iter().map(|unit| stand(&scene, unit)).collect(),
            },
            rosters: Side::BOTH.map(|side| roster(&scene, side)),
            cards: Vec::new(),
            tokens: vec![
                ("Coin", scene.armies.iter().map(|army| usize::from(army.coins)).sum()),
                ("Acted", scene.units.len()),
            ],
            longest_reach: scene.baton.0,
        }
    }
}

fn stand(scene: &Scene, unit: &UnitScene) -> Stand {
    let upright = scene.figures.iter().filter(|figure| figure.unit == unit.id && figure.status.is_up());
    Stand {
        side: Some(unit.side),
        name: unit.name.clone(),
        size: unit.ground.map_or([0.0; 2], |ground| [ground.width().0, ground.depth().0]),
        place: unit.stand.map(|stand| Place {
            centre: unit.ground.map_or(stand.at, |ground| ground.at).into(),
            measured_at: stand.at.into(),
        }),
        fallen: !unit.waiting && unit.ground.is_none(),
        figures: upright.filter_map(|figure| Some(figure.pose?.at().into())).collect(),
        facing: Some(unit.stand.map_or(0.0, |stand| stand.facing.degrees())),
    }
}

fn roster(scene: &Scene, side: Side) -> Roster {
    let row = |unit: &UnitScene| RosterRow {
        cells: vec![
            text![&unit.name],
            text![Key::new(unit.troop.name()).in_words(), unit.veteran.then_some(", veteran")],
            text![unit.strength, (unit.guns > 0).then(|| text![", with ", counted(unit.guns, "gun")])],
            text![unit.stand.filter(|_| unit.troop.takes_ground()).map(|stand| stand.formation.name())],
        ],
        tracks: vec![Track::new(
            "Lost",
            unit.strength,
            if unit.waiting { 0 } else { unit.strength.saturating_sub(unit.standing).into() },
        )],
    };
    Roster {
        note: text!["Reinforcement coins: ", scene.armies[side].coins, "."],
        columns: vec!["Unit", "Troops", "Figures", "Formation"],
        rows: scene.units.iter().filter(|unit| unit.side == side).map(row).collect(),
    }
}
