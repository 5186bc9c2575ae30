//! Whatever the ground, an unopposed force of one to six pieces gets to any goal that can be reached.
//!
//! What can be reached is found apart from the players' own routes, by flooding a fine grid with a little room to spare.

use engine::{Complete, Side, Stream, Streams, play_out_drawing};
use geometry::{Bounds, Inches, Outline, Point};

/// `FIELDS=1000` is a longer run.
fn fields() -> u64 {
    std::env::var("FIELDS").map_or(30, |count| count.parse().unwrap())
}

/// A box that is turned a little.
fn patch(at: Point, size: Point, stream: &mut Stream) -> Outline {
    let turn = geometry::Facing::new(stream.between(-25.0, 25.0));
    Outline::new(geometry::Rect::new(at, turn, Inches(size.x), Inches(size.y)).corners()).unwrap()
}

fn written(kind: &str, outline: &Outline) -> String {
    let corners: Vec<_> = outline.corners().iter().map(|at| format!("[{}, {}]", at.x, at.y)).collect();
    format!("{{ kind = '{kind}', outline = [{}] }}", corners.join(", "))
}

/// A band across a 36" table, from `west` to `east`.
fn band(west: f64, east: f64, [from, to]: [f64; 2], depth: f64) -> Outline {
    let y = |x: f64| from + (to - from) * x / 36.0;
    Outline::new(
        [(west, 0.0), (east, 0.0), (east, depth), (west, depth)].map(|(x, up)| Point::new(x, y(x) + up)),
    )
    .unwrap()
}

fn walls_and_woods(count: usize, stream: &mut Stream) -> Vec<Outline> {
    let one = |_| {
        let at = Point::new(stream.between(2.0, 34.0), stream.between(15.0, 24.0));
        let size = [
            Point::new(stream.between(8.0, 20.0), 1.0),
            Point::new(stream.between(3.0, 8.0), stream.between(3.0, 7.0)),
        ];
        patch(at, size[stream.below(2)], stream)
    };
    (0..count).map(one).collect()
}

/// Whether a flood from `start` over places that are free gets to one that is a goal.
fn floods(
    table: Bounds,
    step: f64,
    start: Point,
    is_free: impl Fn(Point) -> bool,
    is_goal: impl Fn(Point) -> bool,
) -> bool {
    let (mut seen, mut open) = (std::collections::HashSet::new(), vec![(0, 0)]);
    while let Some((x, y)) = open.pop() {
        let at = start + Point::new(x.into(), y.into()) * step;
        if table.contains(at) && seen.insert((x, y)) && is_free(at) {
            if is_goal(at) {
                return true;
            }
            open.extend([(x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)]);
        }
    }
    false
}

/// Plays each field that `make` finds passable, and fails with the first few in which the first side does not win in this way.
fn the_first_side_wins<G: Complete<Definition = ()>>(
    way: &str,
    make: impl Fn(&mut Stream) -> Option<String>,
) {
    let files: Vec<String> =
        (0..fields()).filter_map(|number| make(&mut Stream::numbered(31, number))).collect();
    assert!(files.len() as u64 > fields() / 2, "only {} fields could be crossed", files.len());
    let fails = |toml: &&String| {
        let game = files::game::<G>(toml).unwrap_or_else(|why| panic!("{why}\n{toml}"));
        let ([mut one, mut other], streams) = ([game.drill(), game.drill()], &mut Streams::numbered(1, 0));
        let state = &mut game.start(&mut ());
        let verdict = play_out_drawing(
            &game,
            G::imagine,
            state,
            [&mut *one, &mut *other],
            streams,
            &mut (),
            |_, _, _| {},
        );
        verdict.map(|it| it.winner != Some(Side::First) || !it.way.name.contains(way)).unwrap()
    };
    let failed: Vec<_> = files.iter().filter(fails).map(String::as_str).collect();
    assert!(
        failed.is_empty(),
        "{} of {} failed:\n{}",
        failed.len(),
        files.len(),
        failed[..failed.len().min(6)].join("\n----\n")
    );
}

fn row(count: usize, stream: &mut Stream, pitch: f64, piece: impl Fn(&mut Stream, f64) -> String) -> String {
    let west = stream.between(2.6, 33.4 - pitch * (count - 1) as f64);
    (0..count).map(|at| piece(stream, west + pitch * at as f64)).collect::<Vec<_>>().join(", ")
}

/// A river with a bridge or two, or none, and some woods, lakes and marshes. It is `None` if there is no way to `is_goal`.
fn countryside(stream: &mut Stream, is_goal: impl Fn(Point) -> bool) -> Option<String> {
    let course = [stream.between(13.0, 21.0), stream.between(13.0, 21.0)];
    let river = (stream.below(4) > 0).then(|| band(0.0, 36.0, course, 3.0));
    let bridge = |_| {
        let (width, place) = (stream.between(2.5, 6.0), stream.unit());
        band(place * (36.0 - width), place * (36.0 - width) + width, course.map(|y| y - 0.5), 4.0)
    };
    let bridges: Vec<_> = (0..river.iter().count() * 2).map(bridge).collect::<Vec<_>>();
    let bridges = &bridges[..bridges.len().min(1 + stream.below(2))];
    let others = walls_and_woods(stream.below(if river.is_some() { 3 } else { 6 }), stream);
    let is_dry = |at: Point| {
        let is_bridged = bridges.iter().any(|bridge| bridge.contains(at));
        !others.iter().any(|it| it.contains(at))
            && (is_bridged || !river.as_ref().is_some_and(|it| it.contains(at)))
    };
    let is_free = |at| geometry::Bounds::between(at, at).grown(Inches(0.4)).corners().into_iter().all(is_dry);
    let table = Bounds::table(Inches(36.0), Inches(36.0)).grown(Inches(-2.5));
    floods(table, 0.3, Point::new(18.0, 3.0), is_free, is_goal).then_some(())?;
    let others = others.iter().map(|outline| written(["woods", "lake", "marsh"][stream.below(3)], outline));
    let water =
        river.iter().map(|it| written("river", it)).chain(bridges.iter().map(|it| written("bridge", it)));
    Some(water.chain(others).collect::<Vec<_>>().join(", "))
}

fn army(count: usize, stream: &mut Stream) -> String {
    row(count, stream, 5.0, |stream, x| {
        format!(
            "{{ troop = '{}', at = [{x}, 3] }}",
            ["knights", "shieldwall", "warband", "missile_foot"][stream.below(4)]
        )
    })
}

/// Every troop has a rank of 1, and the enemy can do nothing.
const HARMLESS: &str =
    "game = 'fantasy'\n[rules]\nturn_limit = 45\ntroops.post = { move = 0, melee = 'D2-2', morale = -20 }
troops.knights.rank = 1\ntroops.shieldwall.rank = 1\ntroops.warband.rank = 1\ntroops.missile_foot.rank = 1\n";

fn fantasy_file(terrain: &str, ours: &str, theirs: &str) -> String {
    format!("terrain = [{terrain}]\nsides = [{{ {ours} }}, {{ pieces = [{theirs}] }}]\n{HARMLESS}")
}

#[test]
fn a_whole_fantasy_army_marches_off_the_far_edge() {
    the_first_side_wins::<fantasy::Fantasy>("Broke through", |stream| {
        let (terrain, count) = (countryside(stream, |at| at.y > 33.0)?, 1 + stream.below(6));
        let ours = format!("exit = {{ edge = 'north', rank = {count} }}, pieces = [{}]", army(count, stream));
        Some(fantasy_file(&terrain, &ours, "{ troop = 'post', arrives = 45, edge = 'south' }"))
    });
}

#[test]
fn a_fantasy_army_gets_at_an_enemy_who_will_not_move() {
    the_first_side_wins::<fantasy::Fantasy>("destroyed", |stream| {
        let post = Point::new(stream.between(4.0, 32.0), 34.0);
        let terrain = countryside(stream, |at| at.distance(post).0 < 1.0)?;
        let ours = format!("pieces = [{}]", army(1 + stream.below(6), stream));
        Some(fantasy_file(&terrain, &ours, &format!("{{ troop = 'post', at = [{}, 34] }}", post.x)))
    });
}

/// A wall with one gap, or none, and some more rocks. It is `None` if there is no way to `is_goal`.
fn rocks(stream: &mut Stream, is_goal: impl Fn(Point) -> bool) -> Option<String> {
    let (course, gap) = ([stream.between(12.0, 22.0), stream.between(12.0, 22.0)], stream.between(1.4, 4.0));
    let (west, mut rocks) = (stream.between(0.1, 35.9 - gap), walls_and_woods(stream.below(4), stream));
    if stream.below(4) > 0 {
        rocks.extend([band(0.0, west, course, 1.5), band(west + gap, 36.0, course, 1.5)]);
    }
    let table = Bounds::table(Inches(36.0), Inches(36.0)).grown(Inches(-0.65));
    floods(table, 0.15, Point::new(18.0, 3.0), |at| rocks.iter().all(|it| it.distance(at).0 > 0.65), is_goal)
        .then_some(())?;
    Some(rocks.iter().map(|it| written("rocks", it)).collect::<Vec<_>>().join(", "))
}

/// The enemy is a cripple whose rocks all miss.
fn hominids_file(stream: &mut Stream, terrain: &str, count: usize, objective: &str, cripple: &str) -> String {
    let tribe = row(count, stream, 1.5, |_, x| format!("{{ at = [{x}, 3] }}"));
    format!(
        "game = 'hominids'\nobjective = {{ {objective} }}\nterrain = [{terrain}]
rules = {{ turn_limit = 30, crossers_needed = {count}, lob_per_pip = 0.25, rage_per_go = 0 }}
sides = [{{ pieces = [{tribe}] }}, {{ pieces = [{{ at = {cripple}, crippled = true }}] }}]"
    )
}

#[test]
fn a_whole_tribe_gets_across() {
    the_first_side_wins::<hominids::Hominids>("", |stream| {
        let (terrain, count) = (rocks(stream, |at| at.y > 35.0)?, 1 + stream.below(6));
        Some(hominids_file(stream, &terrain, count, "kind = 'crossing', side = 0", "[0.6, 0.6]"))
    });
}

#[test]
fn a_tribe_gets_to_the_watering_hole() {
    the_first_side_wins::<hominids::Hominids>("", |stream| {
        let pool = Point::new(stream.between(4.0, 32.0), 33.0);
        let (terrain, count) = (rocks(stream, |at| at.distance(pool).0 < 1.0)?, 1 + stream.below(6));
        // The enemy is walled in, so that only the water can win it.
        let pen = written(
            "rocks",
            &Outline::new(
                [[0.0, 1.6], [1.4, 1.6], [1.4, 0.0], [1.8, 0.0], [1.8, 2.0], [0.0, 2.0]]
                    .map(|[x, y]| Point::new(x, y)),
            )
            .unwrap(),
        );
        let terrain = if terrain.is_empty() { pen } else { format!("{terrain}, {pen}") };
        Some(hominids_file(
            stream,
            &terrain,
            count,
            &format!("kind = 'watering_hole', at = [{}, 33]", pool.x),
            "[0.6, 0.6]",
        ))
    });
}

#[test]
fn wooden_soldiers_get_round_walls_to_the_flag() {
    the_first_side_wins::<wooden::Wooden>("lag", |stream| {
        let wall = |row: usize| {
            let (at, long) =
                (Point::new(stream.between(30.0, 90.0), 45.0 + 26.0 * row as f64), 6 + stream.below(13));
            (at, geometry::Facing::new(stream.between(-20.0, 20.0).round()), long)
        };
        // Each is shorter than the floor is wide, and no two meet, so there is always a way.
        let walls: Vec<_> = (0..3).map(wall).collect();
        let block = |(at, facing, long): &(Point, geometry::Facing, usize)| {
            format!(
                "{{ at = [{}, {}], facing = {}, long = {long}, high = 2, size = [3, 1.5, 1.5] }}",
                at.x,
                at.y,
                facing.degrees()
            )
        };
        let blocks = walls[stream.below(3)..].iter().map(block).collect::<Vec<_>>().join(", ");
        let unit = |at: usize| {
            let troop = ["troop = 'cavalry', figures = 6", "figures = 12"][stream.below(2)];
            format!("{{ {troop}, at = [{}, 14] }}", 15 + 18 * at)
        };
        let units: Vec<_> = (0..6).map(unit).collect();
        let units = units[stream.below(6)..].join(", ");
        // Balls are too slow to reach anybody.
        Some(format!(
            "game = 'wooden'\ntable = {{ width = 120, depth = 144 }}\nblocks = [{blocks}]\nrules = {{ turn_limit = 30, top_speed = 1 }}
sides = [{{ pieces = [{units}] }}, {{ flag = [{}, 116], passive = true, pieces = [{{ figures = 4, at = [5, 141] }}] }}]",
            stream.between(30.0, 90.0)
        ))
    });
}
