//! The game on paper.

use engine::{
    Game, Key, Present, Side, Text,
    kit::{Area, Deed, Kit, Look, Printable, Roster, RosterRow, Stand, Track},
    length, named,
    rulebook::{Block, InPlay, Origin},
    text,
};
use tabletop::{Kind, terrain_facts};

use crate::{
    Deployment, Event, Goal, Hominids, Marker, PLAIN_ERA, PieceScene, Scene, Status, TerrainKind, View,
    rules::{H8, H12},
    setup::Profile,
};

const RAGE_BOXES: u16 = 10;

impl Printable for Hominids {
    fn kit(view: View<'_>) -> Kit {
        let (scene, game) = (Hominids::scene(view), view.board.game);
        let terrain = game.terrain().iter().map(|feature| feature.area());
        let era = game.rules().eras.get(&game.scenario.era).filter(|_| &*game.scenario.era != PLAIN_ERA);
        let rosters = Side::BOTH.map(|side| roster(view, &scene, side));
        let coming = still_to_come(view, &scene);
        let spare = |name: &str, across: f64| Stand::spare(None, name, [across; 2], None);
        let creatures = coming.iter().map(|(name, profile)| spare(name, 2.0 * profile.radius.0));
        let carcass = (view.board.goal() == Goal::Carcass).then(|| spare("Carcass", game.rules().carcass.0));
        Kit {
            setting: text![era.map(|era| text!["The era: ", scene.own.era.as_ref(), ". ", &era.text])],
            in_play: in_play(view, &scene),
            map: scene.map(
                terrain.chain(scene.own.markers.iter().flat_map(|each| marker(&scene, each))),
                &game.rules().pictures,
            ),
            turns: scene.turn_track(),
            rosters: rosters.into_iter().chain(creature_roster(view, &scene, &coming)).collect(),
            cards: Vec::new(),
            spares: creatures.chain(carcass).collect(),
            tokens: vec![("Rage", 26), ("Wound", 20), ("Crippled", 6)],
            longest_reach: view.board.carry(game.rules().lob_die, 0).0,
            goal: scene.goal,
        }
    }

    fn deeds(view: View<'_>, events: &[Event]) -> Vec<Deed> {
        view.deeds(events)
    }

    fn tally(view: View<'_>) -> Text {
        view.tally()
    }
}

fn in_play(view: View<'_>, scene: &Scene) -> InPlay {
    use TerrainKind::*;
    let (game, goal) = (view.board.game, view.board.goal());
    let keys = |of_creatures: bool| -> Vec<Key> {
        let profiles = game.profiles.iter().filter(|profile| profile.creature.is_some() == of_creatures);
        profiles.filter_map(|profile| profile.key.clone()).collect()
    };
    let factions = game.scenario.sides.iter().map(|tribe| tribe.faction.clone());
    let is_special = |key: &Key| !Profile::hominid(game.rules(), key, None).notes.is_empty();
    let rows = vec![
        ("roles", keys(false)),
        ("factions", factions.filter(is_special).collect()),
        ("eras", vec![game.scenario.era.clone()]),
        ("creatures", keys(true)),
    ];
    let bedlam = scene.own.bedlam.map(|bedlam| {
        let text = text!["Each hominid's number on a D", bedlam.faces, " is on its roster."];
        (H12, Block::Paragraph { origin: Origin::Designer, text })
    });
    let blocks = [(H8, damage(game, scene))].into_iter().chain(bedlam).collect();
    let is_waiting = scene.pieces.iter().any(|piece| piece.status == Status::Waiting);
    let is_random = game.scenario().deployment == Deployment::Random;
    InPlay { facts: terrain_facts(&[Rocks, Woods, Swamp, Hill], game.terrain()), rows, blocks }.given([
        ("deploying", is_waiting && !is_random),
        ("scattered", is_waiting && is_random),
        ("watering_hole", goal == Goal::WateringHole),
        ("carcass", goal == Goal::Carcass),
        ("crossing", goal == Goal::Crossing),
        ("trophy", goal == Goal::Trophy),
        ("hidden", scene.pieces.iter().any(|piece| piece.own.hidden)),
        ("arrivals", !game.arrivals.is_empty()),
    ])
}

/// Every total that the dice can make, with the row that counts where several overlap.
fn damage(game: &Hominids, scene: &Scene) -> Block {
    let rules = game.rules();
    let totals: Vec<_> = game.damage_rows.iter().enumerate().skip(rules.damage_dice.into()).collect();
    let rows = totals.chunk_by(|one, next| one.1 == next.1).map(|run| {
        let ((from, row), (to, _)) = (run[0], run[run.len() - 1]);
        let roll = text![from, (to > from).then(|| text!["–", to])];
        match row.map(|row| &scene.own.damage[usize::from(row)]) {
            Some(row) => vec![roll, text![&row.name], row.effect.clone()],
            None => vec![roll, text!["–"], text!["No harm."]],
        }
    });
    let head =
        vec![format!("{}D{}", rules.damage_dice, rules.damage_die), "Result".to_owned(), "Effect".to_owned()];
    Block::Table { head, rows: rows.collect() }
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

fn marker(scene: &Scene, marker: &Marker) -> Vec<Area> {
    match *marker {
        Marker::WateringHole { at, radius, reach, .. } => vec![
            Area::round("Watering hole", Look::Water, at, radius.0),
            Area::round("In reach of the water", Look::Objective, at, radius.0 + reach.0),
        ],
        Marker::Carcass { at, radius, .. } => vec![Area::round("Carcass", Look::Objective, at, radius.0)],
        Marker::Exit { side, from, to } => {
            vec![Area::new(format!("Exit: {}", scene.sides[side].name), Look::Way(side), [from, to])]
        }
        Marker::Trophy { .. } => Vec::new(),
    }
}

fn roster(view: View<'_>, scene: &Scene, side: Side) -> Roster {
    let row = |PieceScene { id, name, status, own: piece, .. }: &PieceScene| {
        let profile = view.board.game.profile(&view.board[*id]);
        let remarks = [piece.hidden.then_some("hidden"), piece.carrying.then_some("with the carcass")];
        let remarks = piece.role.as_deref().into_iter().chain(remarks.into_iter().flatten());
        let number = piece.number.map(|number| text![" (on a ", number, ")"]);
        let cells = vec![
            remarks.fold(text![named(name, side), number], |told, remark| text![told, ", ", remark]),
            text![length(profile.rush)],
            if profile.lobs { signed(profile.lob_bonus) } else { text!["never"] },
            signed(profile.scrap_bonus),
            text![profile.fatal_wounds],
        ];
        let (deaths_cheated, wounds_ignored) =
            (view.board[*id].deaths_cheated, view.board[*id].wounds_ignored);
        let mut tracks = vec![
            Track::new("Wounds", piece.wounds.max(piece.fatal_wounds + 2), piece.wounds.into()),
            Track::new("Rage", piece.rage.clamp(RAGE_BOXES, 4 * RAGE_BOXES), piece.rage.into()),
            Track::new("Death cheated", profile.cheats_death, deaths_cheated.into()),
            Track::new("Wound ignored", profile.ignores_lob_wounds, wounds_ignored.into()),
            Track::new("Crippled", 1_u8, piece.crippled.into()),
            Track::new("Dead", 1_u8, (*status == Status::Fallen).into()),
        ];
        tracks.retain(|track| track.boxes > 0);
        RosterRow { cells, tracks }
    };
    let (tribe, rules) = (&scene.sides[side], view.board.rules());
    let faction = rules.factions.get(&view.board.game.scenario.sides[side].faction);
    let faction = tribe.own.faction.as_ref().zip(faction);
    let score = |score: u16| match view.board.goal() {
        Goal::WateringHole => Track::new("Turns at the water", rules.turn_limit, score.into()),
        _ => Track::new("Across", rules.crossers_needed, score.into()),
    };
    Roster {
        title: tribe.name.clone(),
        note: text![faction.map(|(name, faction)| text![named(name, None), ". ", &faction.text])],
        score: tribe.own.score.map(score),
        columns: vec!["Hominid", "Rush", "Lob", "Scrap", "Fatal wounds"],
        rows: scene.pieces_of(side).map(row).collect(),
    }
}

fn signed(bonus: i32) -> Text {
    text![format!("{bonus:+}").replace('-', "−")]
}

/// As many of each kind of creature as could be on the table at once, less those that are.
fn still_to_come<'a>(view: View<'a>, scene: &Scene) -> Vec<(String, &'a Profile)> {
    let (game, wanted) = (view.board.game, usize::from(view.board.rules().creatures_wanted));
    let of_kind = |profile: &'a Profile| {
        let band = profile.creature.as_ref().map_or(0, |habits| usize::from(habits.band));
        let is_here = |piece: &&PieceScene| {
            piece.status == Status::Standing && game.profile(&view.board[piece.id]) == profile
        };
        let most = if wanted == 0 { 0 } else { wanted - 1 + band };
        let name = profile.title.clone().unwrap_or_default();
        let letters = ('A'..='Z').take(most.saturating_sub(scene.pieces.iter().filter(is_here).count()));
        letters.map(move |letter| (format!("{name} {letter}"), profile))
    };
    game.arrivals.iter().map(|&kind| &game.profiles[usize::from(kind)]).flat_map(of_kind).collect()
}

fn creature_roster(view: View<'_>, scene: &Scene, coming: &[(String, &Profile)]) -> Option<Roster> {
    let row = |name: &str, profile: &Profile, wounds: u8, crippled: bool| RosterRow {
        cells: vec![text![name], signed(profile.scrap_bonus), text![profile.notes.join(" ")]],
        tracks: vec![
            Track::new("Wounds", profile.fatal_wounds, wounds.into()),
            Track::new("Crippled", 1_u8, crippled.into()),
        ],
    };
    let present =
        scene.pieces.iter().filter(|piece| piece.side.is_none() && piece.status == Status::Standing);
    let present = present.map(|PieceScene { id, name, own, .. }| {
        row(name, view.board.game.profile(&view.board[*id]), own.wounds, own.crippled)
    });
    let rows: Vec<_> =
        present.chain(coming.iter().map(|(name, profile)| row(name, profile, 0, false))).collect();
    let columns = vec!["Creature", "Scrap", "Notes"];
    (!rows.is_empty()).then(|| Roster {
        title: "Creatures".to_owned(),
        note: text![],
        score: None,
        columns,
        rows,
    })
}
