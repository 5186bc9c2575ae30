//! The game on paper.

use engine::{
    Present, Side,
    kit::{Area, Card, Kit, Look, Printable, Roster, RosterRow, Track},
    length, text,
};
use tabletop::Kind;

use super::{Scene, SpellCard, Unit};
use crate::rules::morale::MoraleTest;
use crate::{Fantasy, Feature, Ground, Rules, Status, View};

/// Lines to fill in, for an army that has yet to be chosen.
const BLANK_ROWS: usize = 10;

impl Printable for Fantasy {
    fn kit(view: View<'_>) -> Kit {
        let scene = Fantasy::scene(view);
        let mut features: Vec<Area> = view.board().game.terrain().iter().map(Feature::area).collect();
        features.sort_by_key(|area| matches!(area.look, Look::Road | Look::Timber));
        let objectives = scene.own.objectives.iter().map(|held| &held.objective);
        features.extend(objectives.map(|objective| {
            Area::round(&objective.name, Look::Objective, objective.at, objective.radius.0)
        }));
        Kit {
            goal: scene.goal.clone(),
            reference: Vec::new(),
            map: scene.map(features),
            rosters: Side::BOTH.map(|side| roster(&scene, side, view.board().rules)),
            cards: [&scene.own.spells; 2].into_iter().flatten().map(card).collect(),
            tokens: vec![("Command", 13), ("Test", 6), ("Moved", 7)],
            longest_reach: scene.own.reach.shot.0.max(scene.own.reach.command.0),
        }
    }
}

impl Kind for Ground {
    fn look(self) -> Look {
        match self {
            Ground::Woods => Look::Woods,
            Ground::Hill => Look::Hill,
            Ground::Marsh => Look::Marsh,
            Ground::Lake | Ground::River => Look::Water,
            Ground::Town => Look::Stone,
            Ground::Road | Ground::Ford => Look::Road,
            Ground::Bridge => Look::Timber,
        }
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
    let row = |Unit { name, status, own: unit, .. }: &Unit| {
        let troop = scene.own.troops.iter().find(|troop| troop.key == unit.troop)?;
        let led = unit.commander.as_ref().map(|commander| text![", led by ", &commander.name]);
        let due =
            unit.arrives.filter(|_| *status == Status::Coming).map(|(turn, _)| text![", due in turn ", turn]);
        let cells = vec![
            text![name, led, due],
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
    let mut rows: Vec<RosterRow> = scene.pieces_of(side).filter_map(row).collect();
    if rows.is_empty() {
        rows = vec![RosterRow { cells: vec![text![" ".repeat(60)]], tracks: vec![hits(3, 0)] }; BLANK_ROWS];
    }
    let army = &scene.sides[side].own;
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
