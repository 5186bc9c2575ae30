use engine::Side;
use geometry::{Bounds, Facing, Inches, Point, Rect};
use serde::Deserialize;
use serde_json::json;
use tabletop::{Base, Edge, Nothing, Pose, Query, Tape, side_names};

fn at(x: u8, y: u8) -> Point {
    Point::new(x.into(), y.into())
}

#[test]
fn a_strip_lies_along_its_edge_and_is_never_deeper_than_the_table() {
    let table = Bounds::table(Inches(48.0), Inches(36.0));
    let strip = |edge: Edge, depth| edge.strip(table, Inches(depth));
    assert_eq!(
        [Edge::South, Edge::West, Edge::North, Edge::East].map(|edge| strip(edge, 6.0)),
        [[0, 0, 48, 6], [0, 0, 6, 36], [0, 30, 48, 36], [42, 0, 48, 36]]
            .map(|[x0, y0, x1, y1]| Bounds::between(at(x0, y0), at(x1, y1)))
    );
    assert_eq!(strip(Edge::North, 100.0), table);
}

#[test]
fn a_unit_that_is_placed_by_its_front_has_its_middle_behind_that() {
    let ground = Rect::new(at(7, 10), Facing::RIGHT, Inches(8.0), Inches(6.0));
    let Base::Oblong { middle, .. } = Base::covering(ground, at(10, 10)) else { panic!("it is round") };
    assert!(middle.distance(Point::new(0.0, -3.0)) < Inches(1e-9), "{middle}");
}

#[test]
fn a_pose_is_told_as_each_reader_sees_it() {
    let pose = Pose { at: at(30, 4), facing: Facing::new(20.0) };
    let told = |reader| Tape { size: at(36, 36), reader }.pose(pose).to_string();
    assert!(told(Side::First).ends_with(", facing away from you, then wheeled 20° right"));
    assert!(told(Side::Second).ends_with(", facing you, then wheeled 20° right"));
}

#[test]
fn two_sides_never_share_a_name_and_a_blank_one_gets_the_usual() {
    assert_eq!(side_names([" Red ", "Red"], ["A", "B"]), ["Red 1", "Red 2"]);
    assert_eq!(side_names(["  ", "Red"], ["A", "B"]), ["A", "Red"]);
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Own {
    Cast { spell: String },
}

#[test]
fn a_query_is_a_common_one_or_the_games_own_and_a_bad_one_names_what_is_wrong() {
    let read =
        |query| serde_json::from_value::<Query<u8, Nothing, Own>>(query).map_err(|why| why.to_string());
    assert_eq!(read(json!({ "type": "drag", "piece": 1, "to": [2, 3] })), Ok(Query::drag(1, at(2, 3))));
    assert_eq!(
        read(json!({ "type": "cast", "spell": "ward" })),
        Ok(Query::Own(Own::Cast { spell: "ward".into() }))
    );
    for (query, cause) in [
        (json!({ "type": "select", "unit": 1 }), "missing field `piece`"),
        (json!({ "type": "cast" }), "missing field `spell`"),
        (json!({ "type": "selct" }), "expected `cast`. Every game also has: select"),
    ] {
        let why = read(query).unwrap_err();
        assert!(why.contains(cause), "{why}");
    }
}
