//! The game on paper.

use engine::house_rules::{shown, to_json};
use engine::kit::{Area, Card, Deed, Kit, Look, Printable, Roster, RosterRow, Stand, Track};
use engine::{Key, Side, Text, counted, text};
use language::{Set, Value, interned};

use super::CardScene;
use crate::{Event, Homebrew, View};

/// Of a counter's track.
const BOXES: usize = 8;
/// The statistics and the counters that a roster has room for.
const COLUMNS: usize = 6;
const TRACKS: usize = 3;

impl Printable for Homebrew {
    fn kit(view: View<'_>) -> Kit {
        let (game, scene) = (view.board.game, view.scene());
        let objectives = game.scenario.objectives.iter();
        let objectives = objectives
            .map(|it| Area::round(tabletop::given_or(&it.name, "Objective"), Look::Objective, it.at, 0.75));
        let shown = game.counters.iter().filter(|counter| counter.is_shown);
        let lengths =
            game.book.columns("kinds").into_iter().filter(|(_, schema)| schema.get("x-unit").is_some());
        let lengths = lengths.flat_map(|(key, _)| {
            game.rules().kinds.values().filter_map(move |kind| kind.statistics.get(key))
        });
        let spare = |(side, kind): (Side, &crate::setup::Kind)| {
            let base = kind.footprint(geometry::Point::ZERO, geometry::Facing::UP);
            Stand::spare(
                Some(side),
                &kind.name,
                [base.boxed().width().0, base.boxed().depth().0],
                base.rect().map(|_| 0.0),
            )
        };
        let buying = Side::BOTH
            .into_iter()
            .filter(|&side| scene.turn == 0 && game.scenario.sides[side].budget.is_some());
        let for_sale = buying.flat_map(|side| {
            game.rules().kinds.values().filter(|kind| kind.cost > 0).flat_map(move |kind| [(side, kind); 2])
        });
        Kit {
            setting: text![],
            in_play: Default::default(),
            map: scene
                .map(game.terrain.iter().map(|feature| feature.area()).chain(objectives), &game.pictures),
            turns: scene.turn_track(),
            rosters: Side::BOTH.map(|side| roster(view, side)).into(),
            cards: [cards(game), cards(game)].concat(),
            spares: for_sale.map(spare).collect(),
            tokens: shown
                .take(8)
                .map(|counter| (interned(&Key::new(&counter.name).in_words()), 13))
                .collect(),
            longest_reach: lengths
                .filter_map(|it| if let Set::Number(inches) = it { Some(*inches) } else { None })
                .fold(12.0, f64::max),
            goal: scene.goal,
        }
    }

    fn deeds(view: View<'_>, events: &[Event]) -> Vec<Deed> {
        events.iter().filter_map(|event| view.deed(event)).collect()
    }

    fn tally(view: View<'_>) -> Text {
        let scores = view.board.state.scores;
        let [first, second] = Side::BOTH.map(|side| {
            let points = (scores != [0; 2]).then(|| text![" and ", counted(scores[side], "point")]);
            text![view.army(side), " had ", counted(view.board.left(side), "piece"), points]
        });
        text![first, "; ", second, "."]
    }
}

fn roster(view: View<'_>, side: Side) -> Roster {
    let (board, game) = (view.board, view.board.game);
    let mut columns = game.book.columns("kinds");
    columns.retain(|(_, schema)| schema["x-statistic"] == true);
    columns.truncate(COLUMNS);
    let row = |id: u16| {
        let kind = to_json(game.kind(board.state[id].kind));
        let counters =
            game.counters.iter().filter(|counter| counter.is_on_pieces && counter.is_shown).take(TRACKS);
        let track = |counter: &language::whole::CounterCard| {
            let boxes = if let Value::Truth(_) = counter.start { 1 } else { BOXES };
            Track::new(
                interned(&Key::new(&counter.name).in_words()),
                boxes,
                (board.count(counter, id).max(0) as usize).min(boxes),
            )
        };
        let cells = columns.iter().map(|(key, schema)| shown(&kind[key], schema));
        let name = text![
            board.name(id),
            (board.state[id].status == tabletop::Status::Fallen).then_some(" (fallen)")
        ];
        RosterRow { cells: [name].into_iter().chain(cells).collect(), tracks: counters.map(track).collect() }
    };
    Roster {
        title: game.side_names[side].clone(),
        note: text![
            game.scenario.sides[side].budget.map(|points| text![counted(points, "point"), " to spend."])
        ],
        score: (!game.scenario.objectives.is_empty())
            .then(|| Track::new("Score", 20_usize, board.state.scores[side].clamp(0, 20) as usize)),
        columns: ["Piece"]
            .into_iter()
            .chain(columns.iter().map(|(key, _)| interned(&Key::new(key).in_words())))
            .collect(),
        rows: board.state.ids(side).map(row).collect(),
    }
}

/// One side's deck.
fn cards(game: &Homebrew) -> Vec<Card> {
    let card = |&card: &u8| {
        let CardScene { name, text, rule } = game.card_faces()[usize::from(card)].clone();
        let corner = rule.map(|rule| rule.to_string()).unwrap_or_default();
        Card { title: name, subtitle: game.book.about.title.clone(), text, corner }
    };
    game.program.deck().iter().map(card).collect()
}
