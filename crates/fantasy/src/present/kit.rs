//! The game on paper.

use engine::{
    Key, Present, Side,
    kit::{Area, Card, Kit, Look, Map, Place, Printable, Roster, RosterRow, Stand, Track},
    length, text,
};

use super::{Scene, SpellCard, Unit};
use crate::rules::morale::MoraleTest;
use crate::{Fantasy, Feature, Ground, Rules, Status, View};

/// Lines to fill in, for an army that has yet to be chosen.
const BLANK_ROWS: usize = 10;

impl Printable for Fantasy {
    fn kit(view: View<'_>) -> Kit {
        let scene = Fantasy::scene(view);
        let mut features: Vec<Area> = scene.terrain.iter().map(terrain).collect();
        features.sort_by_key(|area| matches!(area.look, Look::Road | Look::Timber));
        let objectives = scene.objectives.iter().map(|held| &held.objective);
        features.extend(objectives.map(|objective| {
            Area::round(&objective.name, Look::Objective, objective.at, objective.radius.0)
        }));
        features.extend(Side::BOTH.into_iter().filter(|_| scene.turn == 0).map(|side| {
            let army = &scene.sides[side];
            Area::new(
                format!("Deployment: {}", army.name),
                Look::Zone(side),
                army.zone.corners().iter().copied(),
            )
        }));
        let stands = scene.units.iter().map(|unit| stand(&scene, unit)).collect();
        Kit {
            goal: scene.goal.clone(),
            reference: Vec::new(),
            map: Map {
                size: [scene.table.width.0, scene.table.depth.0],
                floor: false,
                areas: features,
                stands,
            },
            rosters: Side::BOTH.map(|side| roster(&scene, side, view.board().rules)),
            cards: scene.spells.iter().map(card).chain(scene.spells.iter().map(card)).collect(),
            tokens: vec![("Command", 13), ("Test", 6), ("Moved", 7)],
            longest_reach: scene.reach.shot.0.max(scene.reach.command.0),
        }
    }
}

fn terrain(feature: &Feature) -> Area {
    let look = match feature.kind {
        Ground::Woods => Look::Woods,
        Ground::Hill => Look::Hill,
        Ground::Marsh => Look::Marsh,
        Ground::Lake | Ground::River => Look::Water,
        Ground::Town => Look::Stone,
        Ground::Road | Ground::Ford => Look::Road,
        Ground::Bridge => Look::Timber,
    };
    let kind = Key::new(&format!("{:?}", feature.kind));
    let name = feature.name.as_ref().map_or_else(|| kind.in_words(), |name| format!("{name} ({kind})"));
    Area::new(name, look, feature.outline.corners().iter().copied())
}

fn stand(scene: &Scene, unit: &Unit) -> Stand {
    Stand {
        side: Some(unit.side),
        name: unit.name.clone(),
        size: [scene.base_width.0, scene.base_depth.0],
        place: unit.pose.filter(|_| unit.status != Status::Left).map(|pose| Place::centred(pose.at)),
        fallen: unit.status == Status::Lost,
        figures: Vec::new(),
        facing: Some(unit.pose.map_or(0.0, |pose| pose.facing.degrees())),
    }
}

fn roster(scene: &Scene, side: Side, rules: &Rules) -> Roster {
    // One box more than the dice can ever hold against.
    let hits = |morale: i32, hits: u16| {
        let best = u16::from(rules.morale_dice.count) * u16::from(rules.morale_dice.faces);
        Track::new(
            "Hits",
            (MoraleTest::new(rules, morale, hits).total(best) + 1).clamp(1, 120) as usize,
            hits.into(),
        )
    };
    let row = |unit: &Unit| {
        let troop = scene.troops.iter().find(|troop| troop.key == unit.troop)?;
        let led = unit.commander.as_ref().map(|commander| text![", led by ", &commander.name]);
        let due = unit
            .arrives
            .filter(|_| unit.status == Status::Coming)
            .map(|(turn, _)| text![", due in turn ", turn]);
        let cells = vec![
            text![&unit.name, led, due],
            text![&troop.name, troop.light.then_some(" (light)")],
            text![length(troop.pace)],
            troop.shoot.map_or(text!["–"], |dice| text![dice]),
            text![troop.melee],
            text![if troop.armoured { "yes" } else { "no" }],
            text![format!("{:+}", unit.morale)],
            text![troop.rank],
        ];
        Some(RosterRow { cells, tracks: vec![hits(unit.morale, unit.hits)] })
    };
    let mut rows: Vec<RosterRow> =
        scene.units.iter().filter(|unit| unit.side == side).filter_map(row).collect();
    if rows.is_empty() {
        rows = vec![RosterRow { cells: vec![text![" ".repeat(60)]], tracks: vec![hits(3, 0)] }; BLANK_ROWS];
    }
    let army = &scene.sides[side];
    Roster {
        note: text![army.budget.map(|budget| text![budget, " points. "]), army.text.as_ref()],
        columns: vec!["Unit", "Troops", "Move", "Shoot", "Melee", "Armour", "Morale", "Rank"],
        rows,
    }
}

fn card(spell: &SpellCard) -> Card {
    Card {
        title: spell.name.clone(),
        subtitle: spell.when.to_owned(),
        text: text![&spell.text],
        corner: spell.roll.to_string(),
    }
}
