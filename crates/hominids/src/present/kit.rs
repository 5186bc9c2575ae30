//! The game on paper.

use engine::{
    Game, Key, Present, Side, Text,
    kit::{Area, Kit, Look, Map, Place, Printable, Roster, RosterRow, Stand, Track},
    rulebook::{Block, Origin, Section},
    text,
};

use crate::{
    Hominids, Marker, PieceScene, Rules, Scene, Status, Terrain, TerrainKind, View,
    rules::{H8, H12},
};

const RAGE_BOXES: u16 = 10;

impl Printable for Hominids {
    fn kit(view: View<'_>) -> Kit {
        let (scene, rules) = (Hominids::scene(view), &view.board.game.scenario().rules);
        let areas = scene.terrain.iter().map(terrain).chain(scene.markers.iter().flat_map(marker)).collect();
        Kit {
            reference: [Some(damage(&scene, rules)), bedlam(&scene)].into_iter().flatten().collect(),
            map: Map {
                size: [scene.width.0, scene.depth.0],
                floor: false,
                areas,
                stands: scene.pieces.iter().map(stand).collect(),
            },
            rosters: Side::BOTH.map(|side| roster(&scene, side)),
            cards: Vec::new(),
            tokens: vec![("Rage", 26), ("Wound", 20), ("Crippled", 6)],
            longest_reach: view.board.carry(rules.lob_die, 0).0,
            goal: scene.goal,
        }
    }
}

fn damage(scene: &Scene, rules: &Rules) -> Section {
    let rows = scene.damage.iter().map(|row| {
        let roll = if row.from == row.to { text![row.from] } else { text![row.from, "–", row.to] };
        vec![roll, text![&row.name], row.effect.clone()]
    });
    let head =
        vec![format!("{}D{}", rules.damage_dice, rules.damage_die), "Result".to_owned(), "Effect".to_owned()];
    Section::of(H8, "Damage", Block::Table { head, rows: rows.collect() })
}

fn bedlam(scene: &Scene) -> Option<Section> {
    let bedlam = scene.bedlam?;
    let text = text![
        "In place of goes, roll a D",
        bedlam.faces,
        " ",
        bedlam.rolls,
        " times a turn. The hominid with that number on the rosters ",
        "lobs, rushes, scraps and backs off. Nobody is Enraged, but those who were never called gain Rage at the end of the turn."
    ];
    Some(Section::of(H12, "Bedlam", Block::Paragraph { origin: Origin::Designer, text }))
}

fn terrain(feature: &Terrain) -> Area {
    let look = match feature.kind {
        TerrainKind::Rocks => Look::Stone,
        TerrainKind::Woods => Look::Woods,
        TerrainKind::Swamp => Look::Marsh,
        TerrainKind::Hill => Look::Hill,
    };
    Area::new(
        Key::new(&format!("{:?}", feature.kind)).in_words(),
        look,
        feature.outline.corners().iter().copied(),
    )
}

fn marker(marker: &Marker) -> Vec<Area> {
    match *marker {
        Marker::WateringHole { at, radius, reach, .. } => vec![
            Area::round("Watering hole", Look::Water, at, radius.0),
            Area::round("Within reach of it", Look::Objective, at, radius.0 + reach.0),
        ],
        Marker::Carcass { at, radius, .. } => vec![Area::round("Carcass", Look::Objective, at, radius.0)],
        Marker::Exit { side, from, to } => vec![Area::new("Exit", Look::Zone(side), [from, to])],
        Marker::Trophy { .. } => Vec::new(),
    }
}

fn stand(piece: &PieceScene) -> Stand {
    Stand {
        side: piece.side,
        name: piece.name.clone(),
        size: [piece.base.0; 2],
        place: piece.at.filter(|_| piece.status != Status::Escaped).map(Place::centred),
        fallen: piece.status == Status::Fallen,
        figures: Vec::new(),
        facing: None,
    }
}

fn roster(scene: &Scene, side: Side) -> Roster {
    let row = |piece: &PieceScene| RosterRow {
        cells: vec![
            text![&piece.name, piece.number.map(|number| text![" (on a ", number, ")"])],
            text![piece.notes.join(" ")],
        ],
        tracks: vec![
            Track::new("Wounds", piece.wounds.max(piece.fatal_wounds + 2), piece.wounds.into()),
            Track::new("Rage", piece.rage.clamp(RAGE_BOXES, 4 * RAGE_BOXES), piece.rage.into()),
            Track::new("Crippled", 1_u8, piece.crippled.into()),
            Track::new("Dead", 1_u8, (piece.status == Status::Fallen).into()),
        ],
    };
    let note: Text = text![scene.sides[side].faction.as_ref()];
    Roster {
        note,
        columns: vec!["Hominid", "Notes"],
        rows: scene.pieces.iter().filter(|piece| piece.side == Some(side)).map(row).collect(),
    }
}
