use engine::{Game, Stream};
use geometry::{Facing, Gap, Inches, Outline, Point, Sweep};

use super::{Footprint, is_out_of_reach, nearest, travel_to_contact};
use crate::state::Figure;
use crate::{FigureId, Formation, Pose, Stand, State, Status, UnitId, Wooden};

const A: UnitId = UnitId(0);
const B: UnitId = UnitId(1);

/// Two units of any arms dropped anywhere on a small table, with the second's first figure knocked aside.
fn scattered(check: impl Fn(&Wooden, &State)) {
    let troops = ["infantry", "cavalry", "artillery"];
    for number in 0..9 {
        let [a, b] =
            [number / 3, number % 3].map(|n| format!("{{ pieces = [{{ troop = '{}' }}] }}", troops[n]));
        let file = format!("game = 'wooden'\ntable = {{ width = 24, depth = 24 }}\nsides = [{a}, {b}]");
        let game: Wooden = files::game(&file).unwrap();
        let (mut state, mut stream) = (game.start(&mut ()), Stream::new(number as u64));
        for _ in 0..200 {
            let formations = [0; 2].map(|_| Formation::ALL[stream.below(3)]);
            let mut place =
                || (Point::new(stream.unit(), stream.unit()) * 24.0, Facing::new(360.0 * stream.unit()));
            for (unit, formation) in [A, B].into_iter().zip(formations) {
                let formation =
                    game.check_formation(&state, unit, formation).map_or(Formation::Line, |()| formation);
                let ((at, facing), layout) = (place(), game.lay_out(&state, unit, formation));
                game.stand_in_ranks(&mut state, unit, &layout, Stand { at, facing, formation });
            }
            let ((at, facing), first) = (place(), game.figures_of(B).next().unwrap());
            state[first] = Figure { status: Status::Shoved, pose: Pose::upright(at, facing) };
            game.recount(&mut state, B);
            check(&game, &state);
        }
    }
}

#[test]
fn distances_and_contact_are_those_of_the_nearest_pair_of_bases() {
    scattered(|game, state| {
        let (ours, theirs) = (game.bases(state, A), game.bases(state, B));
        let pairs = || ours.iter().flat_map(|a| theirs.iter().map(move |b| (a, b)));
        let least = pairs().map(|(a, b)| a.clearance(b)).min_by(Inches::total_cmp).unwrap();
        assert_eq!(nearest(&ours, &theirs).0, least);
        assert_eq!(game.are_within(state, A, B, Inches(3.0)), least.within(Inches(3.0)));
        let ahead = state[A].stand.facing.direction();
        let travel = pairs().filter_map(|(a, b)| a.sweep(ahead, b)).min_by(Inches::total_cmp);
        assert_eq!(travel_to_contact(ours.iter().copied(), ahead, &theirs), travel);
        let (stand, layout) = (state[A].stand, game.lay_out(state, A, state[A].stand.formation));
        if let Some(travel) = travel {
            assert!(!theirs.iter().all(|mark| is_out_of_reach(&layout, stand, travel, mark.at)));
        }
        let outline = Outline::of_box(theirs[0].bounds()).unwrap();
        let near = ours.iter().any(|base| base.gap(&outline).within(Inches(3.0)));
        assert_eq!(game.stands_within(state, A, Inches(3.0), &outline), near);
    });
}

#[test]
fn a_footprint_misses_nothing_that_one_of_its_bases_meets() {
    scattered(|game, state| {
        let (layout, theirs) = (game.lay_out(state, A, state[A].stand.formation), game.bases(state, B));
        let footprint = Footprint::new(&layout, state[A].stand);
        let bases = || footprint.bases().iter();
        assert_eq!(footprint.base_off(game.table), bases().find(|base| !game.table.holds(&base.bounds())));
        assert_eq!(footprint.base_on(&theirs[0]), bases().find(|base| base.overlaps(&theirs[0])));
        let near = bases().any(|base| theirs.iter().any(|other| base.gap(other).within(Inches(1.0))));
        assert!(footprint.may_be_within(Inches(1.0), &state[B].ground) || !near);
    });
}

#[test]
fn nobody_who_stands_or_lies_on_a_patch_is_missed() {
    scattered(|game, state| {
        let (figure, mut state) = (game.figures_of(B).next().unwrap(), state.clone());
        let shape = game[figure].shape;
        state[figure].pose = toss::Pose::from(state[figure].pose).laid_down(shape).into();
        let patch = state[figure].pose.cover(shape).0;
        let on = |id: FigureId| id != figure && state[id].pose.base(game[id].shape).overlaps(&patch);
        assert_eq!(game.anyone_stands_on(&state, &patch, figure), game.all_figures().any(on));
        assert_eq!(game.lies_on(&state, figure, &state[A].ground), patch.touches(&state[A].ground));
    });
}
