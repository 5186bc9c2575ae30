//! The game on paper.

use engine::{
    Key, Measures, Present, Side, Text, counted,
    kit::{Area, Card, Deed, Kit, Look, Printable, Roster, RosterRow, Stand, Track},
    length, named,
    rulebook::{Block, InPlay},
    text,
};
use geometry::{Inches, Point};
use tabletop::{Kind, terrain_facts};

use super::{Scene, SpellCard, Unit};
use crate::rules::morale::MoraleTest;
use crate::rules::{Board, F14, F17, F19};
use crate::words::{goal::when_it_scores, story};
use crate::{Effect, Elimination, Event, Fantasy, Feature, Ground, Objective, Rules, Scoring, Status, View};

const MOST_BOXES: u32 = 120;

impl Printable for Fantasy {
    fn kit(view: View<'_>) -> Kit {
        let (scene, board @ Board { game, rules, .. }) = (Fantasy::scene(view), view.board());
        let mut features: Vec<Area> = game.terrain().iter().map(Feature::area).collect();
        features.sort_by_key(|area| matches!(area.look, Look::Road | Look::Timber));
        features.extend(game.scenario.objectives.iter().map(|objective| {
            Area::round(&objective.name, Look::Objective, objective.at, objective.radius.0)
        }));
        features.extend(Side::BOTH.into_iter().flat_map(|side| ways(board, &scene, side)));
        let spells = [&scene.own.spells; 2].into_iter().flatten().filter(|_| game.is_in_force(F17));
        let blank = |side| Stand::spare(Some(side), "", [rules.base_width.0, rules.base_depth.0], Some(0.0));
        let tokens = [
            game.is_in_force(F14).then_some(("Command", 13)),
            (rules.elimination == Elimination::Morale).then_some(("Test", 6)),
            Some(("Moved", 7)),
        ];
        Kit {
            setting: text![],
            goal: scene.goal.clone(),
            in_play: in_play(board, &scene),
            map: scene.map(features, &rules.pictures),
            turns: scene.turn_track(),
            rosters: Side::BOTH.map(|side| roster(board, &scene, side)).into(),
            cards: spells.map(card).collect(),
            spares: Side::BOTH.into_iter().flat_map(|side| vec![blank(side); blanks(&scene, side)]).collect(),
            tokens: tokens.into_iter().flatten().collect(),
            longest_reach: scene.own.reach.shot.0.max(scene.own.reach.command.0),
        }
    }

    fn deeds(view: View<'_>, events: &[Event]) -> Vec<Deed> {
        story::deeds(view.board(), events)
    }

    fn tally(view: View<'_>) -> Text {
        story::tally(view.board())
    }
}

fn in_play(board: Board, scene: &Scene) -> InPlay {
    use Ground::*;
    let Board { game, rules, .. } = board;
    let is_mustering = Side::BOTH.into_iter().any(|side| blanks(scene, side) > 0);
    let mut troops: Vec<Key> = scene.pieces.iter().map(|unit| unit.own.troop.clone()).collect();
    if game.is_in_force(F17) && rules.spells.values().any(|spell| spell.effect == Effect::Fireball) {
        troops.push(rules.fireball_shoots_as.clone());
    }
    // With no map, the real table may have any terrain.
    let mut facts = terrain_facts(&[Woods, Marsh, Lake, River, Road, Hill, Town], game.terrain());
    facts.iter_mut().for_each(|(_, holds)| *holds |= game.mapless());
    let has = |kinds: &[Ground]| game.mapless() || game.terrain().iter().any(|it| kinds.contains(&it.kind));
    let any_unit = |status| scene.pieces.iter().any(|unit| unit.status == status);
    let objectives = &game.scenario.objectives;
    let row = |objective: &Objective| {
        vec![text![&objective.name], text![objective.points], when_it_scores(objective)]
    };
    let scoring = Block::Table {
        head: ["Objective", "Points", "Scored"].map(str::to_owned).into(),
        rows: objectives.iter().map(row).collect(),
    };
    let rows = (!is_mustering).then_some(("troops", troops)).into_iter().collect();
    InPlay { facts, rows, blocks: (!objectives.is_empty()).then_some((F19, scoring)).into_iter().collect() }
        .given([
            ("terrain", game.mapless() || !game.terrain().is_empty()),
            ("cover", has(&[Woods, Town])),
            ("ground", has(&[Woods, Town, Hill, River])),
            ("mustering", is_mustering),
            ("deploying", is_mustering || any_unit(Status::Waiting)),
            ("reinforcements", any_unit(Status::Coming)),
            ("objectives", !objectives.is_empty()),
            ("exits", scene.sides.iter().any(|army| army.own.exit.is_some())),
        ])
}

/// A side's exit, and an arrow at each place where its reinforcements are expected.
fn ways(board: Board, scene: &Scene, side: Side) -> Vec<Area> {
    let mut ways: Vec<Area> = Vec::new();
    for unit in scene.pieces_of(side) {
        let Some((turn, edge)) = unit.own.arrives else { continue };
        let (at, ahead) = (board.expected_at(unit.id), edge.inward().direction() * 0.9);
        let aside = Point::new(ahead.y, -ahead.x);
        let name = format!("From the {}: {} in turn {turn}", edge.name(), unit.name);
        let arrow = Area::new(name, Look::Way(side), [at + ahead, at - ahead + aside, at - ahead - aside]);
        match ways.iter_mut().find(|other| other.outline == arrow.outline) {
            Some(same) => same.name += &format!(", {} in turn {turn}", unit.name),
            None => ways.push(arrow),
        }
    }
    ways.extend(board.exit(side).map(|exit| {
        let edge = exit.edge.strip(board.game.table, Inches::ZERO);
        Area::new(format!("Exit: {}", scene.sides[side].name), Look::Way(side), [edge.min, edge.max])
    }));
    ways
}

/// How many lines and counters to leave for an army that has yet to be chosen: enough for an ordinary one.
fn blanks(scene: &Scene, side: Side) -> usize {
    let budget = scene.sides[side].own.budget.filter(|_| scene.pieces_of(side).next().is_none());
    budget.map_or(0, |budget| (usize::from(budget) * 3).div_ceil(5).min(30))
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

fn roster(board: Board, scene: &Scene, side: Side) -> Roster {
    let has_tests = board.rules.elimination == Elimination::Morale;
    let row = |Unit { name, status, own: unit, .. }: &Unit| {
        let troop = scene.own.troops.iter().find(|troop| troop.key == unit.troop)?;
        let led = unit.commander.as_ref().map(|commander| {
            let scrolls = Some(commander.scrolls.len()).filter(|&scrolls| scrolls > 0);
            let scrolls = scrolls.map(|scrolls| text![" with ", counted(scrolls, "scroll")]);
            text![", led by ", named(&commander.name, side), scrolls]
        });
        let due =
            unit.arrives.map(|(turn, edge)| text![", due in turn ", turn, " by the ", edge.name(), " edge"]);
        let fate = [(Status::Fallen, ", lost"), (Status::Escaped, ", marched off")];
        let fate = fate.into_iter().find(|(fate, _)| fate == status).map(|(_, words)| words);
        let mut cells = vec![
            text![named(name, side), led, due, fate],
            text![&troop.name, troop.light.then_some(" (light)")],
            text![length(troop.pace)],
            troop.shoot.map_or(text!["–"], |dice| text![dice]),
            text![troop.melee],
            text![if troop.armoured { "yes" } else { "no" }],
            text![troop.rank],
        ];
        cells.extend(has_tests.then(|| text![format!("{:+}", unit.morale).replace('-', "−")]));
        Some(RosterRow { cells, tracks: vec![hits(board.rules, unit.morale, unit.hits)] })
    };
    let best = scene.own.troops.iter().map(|troop| i32::from(troop.morale)).max().unwrap_or_default();
    let blank = RosterRow { cells: vec![text![" ".repeat(60)]], tracks: vec![hits(board.rules, best, 0)] };
    let army = &scene.sides[side].own;
    let orders = (army.scroll_orders > 0)
        .then(|| text![counted(army.scroll_orders, "scroll order"), " to roll for. "]);
    let mut columns = vec!["Unit", "Troops", "Move", "Shoot", "Melee", "Armour", "Rank"];
    columns.extend(has_tests.then_some("Morale"));
    Roster {
        title: scene.sides[side].name.clone(),
        note: text![army.budget.map(|budget| text![budget, " points. "]), orders, army.text.as_ref()],
        score: score(board, scene, side),
        columns,
        rows: scene.pieces_of(side).filter_map(row).chain(vec![blank; blanks(scene, side)]).collect(),
    }
}

/// As many boxes as remove a unit, or one more than the dice can ever hold against.
fn hits(rules: &Rules, morale: i32, hits: u16) -> Track {
    let best = u16::from(rules.morale_dice.count) * u16::from(rules.morale_dice.faces);
    let boxes = match rules.elimination {
        Elimination::Morale => {
            (MoraleTest::new(rules, morale, hits).total(best) + 1).clamp(1, MOST_BOXES as i32) as u16
        }
        Elimination::FifteenHits => rules.elimination_hits,
    };
    Track::new("Hits", boxes, hits.into())
}

/// Nothing, if there is no score or it is too large to cross off.
fn score(board: Board, scene: &Scene, side: Side) -> Option<Track> {
    let (army, limit) = (&scene.sides[side].own, board.rules.turn_limit);
    let at_most = |objective: &Objective| match objective.scored {
        Scoring::AtEnd => objective.points,
        Scoring::EachTurn => objective.points * (limit + 1).saturating_sub(objective.from_turn),
    };
    let (name, boxes, crossed) = match army.exit {
        Some(exit) => ("Rank marched off", exit.rank.into(), army.rank_left),
        None => ("Score", board.game.scenario.objectives.iter().map(at_most).sum(), army.score),
    };
    (1..=MOST_BOXES).contains(&boxes).then(|| Track::new(name, boxes as usize, crossed as usize))
}

fn card(spell: &SpellCard) -> Card {
    Card {
        title: spell.name.clone(),
        subtitle: spell.when.to_owned(),
        text: text![&spell.text],
        corner: spell.roll.to_string(),
    }
}
