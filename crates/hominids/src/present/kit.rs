//! The game on paper.

use engine::{
    Game, Present, Side, Text,
    kit::{Area, Kit, Look, Printable, Roster, RosterRow, Track},
    rulebook::{Block, Origin, Section},
    text,
};
use tabletop::Kind;

use crate::{
    Hominids, Marker, PieceScene, Rules, Scene, Status, TerrainKind, View,
    rules::{H8, H12},
};

const RAGE_BOXES: u16 = 10;

impl Printable for Hominids {
    fn kit(view: View<'_>) -> Kit {
        let (scene, rules) = (Hominids::scene(view), &view.board.game.scenario().rules);
        let terrain = view.board.game.terrain().iter().map(|feature| feature.area());
        Kit {
            reference: [Some(damage(&scene, rules)), bedlam(&scene)].into_iter().flatten().collect(),
            map: scene.map(terrain.chain(scene.own.markers.iter().flat_map(marker))),
            rosters: Side::BOTH.map(|side| roster(&scene, side)),
            cards: Vec::new(),
            tokens: vec![("Rage", 26), ("Wound", 20), ("Crippled", 6)],
            longest_reach: view.board.carry(rules.lob_die, 0).0,
            goal: scene.goal,
        }
    }
}

fn damage(scene: &Scene, rules: &Rules) -> Section {
    let rows = scene.own.damage.iter().map(|row| {
        let roll = if row.from == row.to { text![row.from] } else { text![row.from, "–", row.to] };
        vec![roll, text![&row.name], row.effect.clone()]
    });
    let head =
        vec![format!("{}D{}", rules.damage_dice, rules.damage_die), "Result".to_owned(), "Effect".to_owned()];
    Section::of(H8, "Damage", Block::Table { head, rows: rows.collect() })
}

fn bedlam(scene: &Scene) -> Option<Section> {
    let bedlam = scene.own.bedlam?;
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

impl Kind for TerrainKind {
    fn look(self) -> Look {
        match self {
            TerrainKind::Rocks => Look::Stone,
            TerrainKind::Woods => Look::Woods,
            TerrainKind::Swamp => Look::Marsh,
            TerrainKind::Hill => Look::Hill,
        }
    }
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

fn roster(scene: &Scene, side: Side) -> Roster {
    let row = |PieceScene { name, status, own: piece, .. }: &PieceScene| RosterRow {
        cells: vec![
            text![name, piece.number.map(|number| text![" (on a ", number, ")"])],
            text![piece.notes.join(" ")],
        ],
        tracks: vec![
            Track::new("Wounds", piece.wounds.max(piece.fatal_wounds + 2), piece.wounds.into()),
            Track::new("Rage", piece.rage.clamp(RAGE_BOXES, 4 * RAGE_BOXES), piece.rage.into()),
            Track::new("Crippled", 1_u8, piece.crippled.into()),
            Track::new("Dead", 1_u8, (*status == Status::Fallen).into()),
        ],
    };
    let note: Text = text![scene.sides[side].own.faction.as_ref()];
    Roster { note, columns: vec!["Hominid", "Notes"], rows: scene.pieces_of(side).map(row).collect() }
}
