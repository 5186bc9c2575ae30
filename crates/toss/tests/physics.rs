use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use toss::{Ball, Course, Fate, Outcome, Piece, Pose, Room, Shape, SoundKind, TIME_LIMIT, Throw, Toss};

fn piece(shape: Shape, x: f32, y: f32) -> Piece {
    Piece { shape, pose: Pose::upright(x, y, 180.0), own: false }
}

/// Twenty men with the middle of their front rank at (`x`, `y`).
fn unit(files: usize, x: f32, y: f32) -> Vec<Piece> {
    let [width, depth, _] = Shape::Foot.size().map(|length| length + 0.06);
    let across = |man: usize| (man % files) as f32 - (files - 1) as f32 / 2.0;
    (0..20).map(|man| piece(Shape::Foot, x + across(man) * width, y + (man / files) as f32 * depth)).collect()
}

fn toss<'a>(pieces: &'a [Piece], throws: &'a [Throw]) -> Toss<'a> {
    Toss { room: Room::around(120.0, 144.0, 24.0), ball: Ball::default(), pieces, throws, clears_after: 15.0 }
}

/// Bounces early and crosses y = 60 at waist height.
const LOW: Throw = Throw { from: [60.0, 10.0, 4.0], direction: 0.0, elevation: -2.0, speed: 4.2 };

fn on_the_fly(y: f32) -> Throw {
    let speed = Course::speed_to_land(Ball::default(), 4.0, 15.0, y - 10.0 + 3.0).unwrap();
    Throw { elevation: 15.0, speed, ..LOW }
}

fn scattered(count: usize) -> Vec<Throw> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
    let mut within = |most: f32| rng.random_range(-most..most);
    (0..count)
        .map(|_| Throw { direction: within(2.5), elevation: within(3.0), speed: 4.0 + within(0.5), ..LOW })
        .collect()
}

fn fallen(outcome: &Outcome) -> Vec<usize> {
    outcome.moved.iter().filter(|moved| moved.pose.lean() > 20.0).map(|moved| moved.piece).collect()
}

#[test]
fn figures_left_alone_for_ten_seconds_do_not_move() {
    let mut pieces = unit(10, 60.0, 60.0);
    pieces.extend(
        [Shape::Horse, Shape::Gun, Shape::Block([3.0, 1.5, 1.5])]
            .into_iter()
            .zip(1..)
            .map(|(shape, n)| piece(shape, 10.0 * n as f32, 30.0)),
    );
    assert_eq!(toss(&pieces, &[]).run_without_shortcuts(10.0).moved, []);
}

#[test]
fn a_ball_that_just_misses_moves_nobody() {
    let pieces = unit(4, 63.2, 60.0);
    assert_eq!(toss(&pieces, &[LOW]).run().moved, []);
}

#[test]
fn the_far_end_of_a_line_is_left_exactly_as_it_was() {
    let pieces = unit(10, 65.0, 60.0);
    let outcome = toss(&pieces, &[LOW]).run();
    assert!(!fallen(&outcome).is_empty());
    assert!(outcome.moved.iter().all(|moved| pieces[moved.piece].pose.at[0] < 66.0), "{outcome:?}");
}

#[test]
fn no_ball_passes_through_a_figure_at_top_speed() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..200 {
        let ball = Ball { diameter: rng.random_range(23.0..=30.0) };
        let sentry =
            [piece(Shape::Foot, 60.0 + rng.random_range(-0.4..0.4), 20.0 + rng.random_range(0.0..3.0))];
        // Skimming the floor, it has bounced at once and keeps most of its speed.
        let throws = [Throw { from: [60.0, 10.0, 0.7], elevation: -3.0, speed: 6.0, ..LOW }];
        let outcome = Toss { ball, ..toss(&sentry, &throws) }.run();
        assert_eq!(fallen(&outcome), [0], "{ball:?} {sentry:?}");
    }
}

#[test]
fn no_ball_on_the_fly_passes_through_a_figure_unjudged() {
    for step in 0..200 {
        let sentry = [piece(Shape::Foot, 60.0, 20.0 + step as f32 * 0.01)];
        let throws = [Throw { from: [60.0, 10.0, 2.5], elevation: 0.0, speed: 6.0, ..LOW }];
        assert!(matches!(toss(&sentry, &throws).run().fates[0], Fate::Foul { piece: 0, .. }));
    }
}

#[test]
fn a_ball_that_reaches_a_figure_on_the_fly_moves_nobody_there_or_beyond() {
    let pieces = [unit(10, 60.0, 60.0), unit(10, 60.0, 75.0)].concat();
    let outcome = toss(&pieces, &[on_the_fly(60.0)]).run();
    assert!(matches!(outcome.fates[0], Fate::Foul { piece: 0..20, .. }), "{outcome:?}");
    assert_eq!(outcome.moved, []);
}

#[test]
fn a_block_counts_as_the_bounce() {
    let throw = Throw { from: [60.0, 10.0, 2.2], elevation: 0.0, speed: 4.0, ..LOW };
    let sentry = piece(Shape::Foot, 60.0, 22.0);
    assert!(matches!(toss(&[sentry], &[throw]).run().fates[0], Fate::Foul { .. }));
    let outcome = toss(&[sentry, piece(Shape::Block([6.0, 6.0, 0.9]), 60.0, 17.5)], &[throw]).run();
    assert_eq!(fallen(&outcome), [0], "{outcome:?}");
}

#[test]
fn each_ball_is_judged_by_itself() {
    let pieces = unit(10, 60.0, 60.0);
    let outcome = toss(&pieces, &[on_the_fly(60.0), Throw { from: [64.0, 10.0, 4.0], ..LOW }]).run();
    assert!(matches!(outcome.fates[..], [Fate::Foul { .. }, Fate::Valid { .. } | Fate::OffField { .. }]));
    assert!(!fallen(&outcome).is_empty());
}

#[test]
fn a_ball_that_comes_back_off_a_wall_fells_nobody() {
    let behind = [piece(Shape::Foot, 60.0, 140.0)];
    let throws = [Throw { from: [60.0, 150.0, 1.0], elevation: 0.0, speed: 3.0, ..LOW }];
    let outcome = toss(&behind, &throws).run();
    assert!(matches!(outcome.fates[0], Fate::OffField { came_back_to: Some(0), .. }), "{outcome:?}");
    assert_eq!(outcome.moved, []);
}

#[test]
fn what_fell_before_the_wall_stays_down() {
    let sentry = [piece(Shape::Foot, 60.0, 140.0)];
    let outcome = toss(&sentry, &[Throw { from: [60.0, 90.0, 4.0], ..LOW }]).run();
    assert!(matches!(outcome.fates[0], Fate::OffField { .. }), "{outcome:?}");
    assert_eq!(fallen(&outcome), [0]);
}

#[test]
fn a_ball_passes_through_its_own_unit_and_nobody_else() {
    let own = unit(10, 60.0, 22.0).into_iter().map(|piece| Piece { own: true, ..piece });
    let pieces: Vec<_> = own.chain(unit(10, 60.0, 60.0)).collect();
    let fallen = fallen(&toss(&pieces, &[LOW]).run());
    assert!(!fallen.is_empty() && fallen.iter().all(|&piece| piece >= 20), "{fallen:?}");
}

#[test]
fn a_stack_of_blocks_falls_when_its_foot_is_knocked_away() {
    let post = piece(Shape::Block([1.0, 0.4, 3.0]), 60.0, 60.0);
    let cap = Piece { pose: Pose { at: [60.0, 60.0, 3.0], ..post.pose }, ..post };
    let top = Piece { pose: Pose { at: [60.0, 60.0, 6.0], ..post.pose }, ..post };
    let outcome = toss(&[post, cap, top], &[LOW]).run();
    assert!(
        outcome.moved.len() == 3 && outcome.moved.iter().all(|moved| moved.pose.at[2] < 1.5),
        "{outcome:?}"
    );
}

#[test]
fn horsemen_and_guns_can_be_knocked_over() {
    for shape in [Shape::Horse, Shape::Gun] {
        let target = [piece(shape, 60.0, 60.0)];
        let felled =
            |throw: &&Throw| !fallen(&toss(&target, &[Throw { direction: 0.0, ..**throw }]).run()).is_empty();
        assert!(scattered(20).iter().filter(felled).count() >= 3, "{shape:?}");
    }
}

#[test]
fn the_same_toss_ends_the_same_with_or_without_a_film_or_bystanders() {
    let alone = unit(4, 60.0, 60.0);
    let crowd = [alone.clone(), unit(10, 10.0, 20.0), unit(10, 110.0, 20.0)].concat();
    for throw in scattered(10) {
        let outcome = toss(&alone, &[throw]).run();
        assert_eq!(toss(&alone, &[throw]).run(), outcome);
        assert_eq!(toss(&alone, &[throw]).film(&false.into()).unwrap().0, outcome);
        assert_eq!(toss(&crowd, &[throw]).run().moved, outcome.moved);
    }
}

#[test]
fn the_shortcuts_fell_as_many_as_the_full_simulation() {
    let pieces = unit(10, 60.0, 60.0);
    let (mut quick, mut full) = (0, 0);
    for throw in scattered(40) {
        quick += fallen(&toss(&pieces, &[throw]).run()).len();
        full += fallen(&toss(&pieces, &[throw]).run_without_shortcuts(1.5)).len();
    }
    assert!(full > 80 && quick.abs_diff(full) * 8 < full, "{quick} against {full}");
}

#[test]
fn any_toss_ends_in_the_room_even_among_a_jumble() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut between = |low: f32, high: f32| rng.random_range(low..high);
    for _ in 0..25 {
        let shapes = [Shape::Foot, Shape::Horse, Shape::Gun, Shape::Block([3.0, 1.0, 2.0])];
        let heap: Vec<_> =
            (0..8).map(|n| piece(shapes[n % 4], between(57.0, 63.0), between(28.0, 34.0))).collect();
        let (elevation, speed) = (between(-30.0, 89.0), between(0.0, 6.0));
        let throws = [LOW, Throw { direction: between(0.0, 360.0), elevation, speed, ..LOW }];
        let outcome = toss(&heap, &throws).run();
        assert!(outcome.seconds <= TIME_LIMIT + 0.01);
        for moved in outcome.moved {
            let [x, y, z] = moved.pose.at;
            assert!((-24.0..144.0).contains(&x) && (-24.0..168.0).contains(&y) && z > -0.1, "{moved:?}");
        }
    }
}

#[test]
fn the_course_in_closed_form_is_the_one_that_rapier_gives() {
    for throw in scattered(10) {
        let Fate::Valid { at } = toss(&[], &[throw]).run_without_shortcuts(0.7).fates[0] else {
            panic!("out of play")
        };
        let distance = (at[0] - 60.0).hypot(at[1] - 10.0);
        let passing = Course::of(&throw, Ball::default()).passing(distance).unwrap();
        assert!(passing.bounced && (passing.height - at[2]).abs() < 0.3, "{passing:?} against {at:?}");
    }
}

#[test]
fn a_film_runs_from_where_things_were_to_where_they_end_with_a_sound_at_each_knock() {
    let pieces = unit(4, 60.0, 60.0);
    let (outcome, film) = toss(&pieces, &[LOW]).film(&false.into()).unwrap();
    assert_eq!(film.pieces.len(), outcome.moved.len());
    for (track, moved) in film.pieces.iter().zip(&outcome.moved) {
        assert_eq!(track.keys[0].1, pieces[moved.piece].pose);
        assert_eq!(track.keys[track.keys.len() - 1].1, moved.pose);
        assert!(track.keys.is_sorted_by(|a, b| a.0 < b.0));
    }
    let first = |kind| film.sounds.iter().find(|sound| sound.kind == kind).unwrap();
    let carry = Course::of(&LOW, Ball::default()).carry();
    assert!((first(SoundKind::Bounce).at[1] - 10.0 - carry).abs() < 0.7);
    assert!((first(SoundKind::Knock).at[1] - 60.0).abs() < 1.0);
    assert!(first(SoundKind::Clack).seconds >= first(SoundKind::Knock).seconds);
}
