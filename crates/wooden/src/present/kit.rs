//! The game on paper.

use engine::{
    Key, Side, Text, counted,
    kit::{Area, Deed, Kit, Look, Map, Printable, Roster, RosterRow, Track},
    rulebook::InPlay,
    text,
};
use tabletop::Status;

use super::{Scene, UnitScene};
use crate::{Event, Troop, View, Wooden};

impl Printable for Wooden {
    fn kit(view: View<'_>) -> Kit {
        let scene = view.scene();
        let coins = Side::BOTH.into_iter().filter_map(|side| coins(&scene, side)).map(usize::from).sum();
        Kit {
            setting: text![],
            goal: scene.goal.clone(),
            in_play: in_play(&scene),
            map: map(&scene),
            turns: scene.turn_track(),
            rosters: Side::BOTH.map(|side| roster(view.game, &scene, side)).into(),
            cards: Vec::new(),
            spares: Vec::new(),
            tokens: vec![("Coin", coins), ("Acted", scene.pieces.len())],
            longest_reach: scene.own.baton.0,
        }
    }

    fn deeds(view: View<'_>, events: &[Event]) -> Vec<Deed> {
        view.game.deeds(events)
    }

    fn tally(view: View<'_>) -> Text {
        view.tally()
    }
}

fn in_play(scene: &Scene) -> InPlay {
    InPlay::default().given([
        ("commanders", scene.pieces.iter().any(|unit| unit.own.troop == Troop::Commander)),
        ("veterans", scene.pieces.iter().any(|unit| unit.own.veteran)),
        ("deploying", scene.turn == 0),
        ("blocks", !scene.own.blocks.is_empty()),
        ("flags", scene.own.goals.iter().any(|goal| goal.flag_of.is_some())),
        ("prizes", !scene.own.goals.is_empty()),
        ("passive", scene.sides.iter().any(|army| army.own.passive)),
        ("held_out", scene.sides.iter().any(|army| army.own.wins_on_time)),
    ])
}

/// W13: only a Commander spends them.
fn coins(scene: &Scene, side: Side) -> Option<u8> {
    scene
        .pieces_of(side)
        .any(|unit| unit.own.troop == Troop::Commander)
        .then_some(scene.sides[side].own.coins)
}

fn map(scene: &Scene) -> Map {
    let goals = scene.own.goals.iter();
    let goals =
        goals.map(|goal| Area::new(&goal.name, Look::Objective, goal.outline.corners().iter().copied()));
    let blocks =
        scene.own.blocks.iter().map(|block| Area::new("Block", Look::Timber, block.ground.corners()));
    let mut map = Map { floor: true, ..scene.map(goals.chain(blocks), &Default::default()) };
    for figure in scene.own.figures.iter().filter(|figure| figure.status.is_up()) {
        map.stands[usize::from(figure.unit.0)]
            .figures
            .extend(figure.pose.map(|pose| <[f64; 2]>::from(pose.at())));
    }
    map
}

fn roster(game: &Wooden, scene: &Scene, side: Side) -> Roster {
    let row = |UnitScene { id, name, status, at, own: unit, .. }: &UnitScene| RosterRow {
        cells: vec![
            text![name],
            text![
                Key::new(unit.troop.name()).in_words(),
                unit.veteran.then_some(", veteran"),
                game[*id].mounted_officer.then_some(", officer mounted")
            ],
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
        title: scene.sides[side].name.clone(),
        note: text![
            scene.sides[side].own.passive.then_some("Passive. "),
            coins(scene, side).map(|coins| text!["Reinforcement coins: ", coins, "."])
        ],
        score: None,
        columns: vec!["Unit", "Troops", "Figures", "Formation"],
        rows: scene.pieces_of(side).map(row).collect(),
    }
}
