//! H11: ground in parts plays as the same ground in one outline.

use engine::{Game, Stream};
use hominids::{Query, Refusal};

use crate::{field::*, lob::hits};

fn halves(field: Field, kind: &str, [near, far]: [f64; 2]) -> Field {
    field.terrain(kind, [8.0, near], [18.0, far]).terrain(kind, [18.0, near], [28.0, far])
}

#[test]
fn no_lob_passes_between_rocks_that_touch() {
    let battle = halves(facing(5.0).put(GRUB, 15.0, 10.0), "rocks", [12.0, 14.0]).at("lob");
    assert_eq!(battle.refusal(lob(UGG, THOK)), Refusal::RocksInTheWay(point(18.0, 12.0)));
}

#[test]
fn the_seam_of_a_swamp_is_as_wet_as_the_rest() {
    let battle = halves(facing(20.0), "swamp", [11.0, 13.0]).at("rush");
    assert!(battle.refusal(rush(UGG, 18.0, 15.0)).place().unwrap().distance(point(18.0, 14.0)).0 < 1e-9);
}

#[test]
fn a_hill_in_two_parts_helps_nobody_against_one_on_the_other_part() {
    assert!(!hits(
        facing(8.0).terrain("hill", [10.0, 5.0], [22.0, 15.0]).terrain("hill", [10.0, 15.0], [22.0, 25.0]),
        3
    ));
}

#[test]
fn cutting_ground_into_parts_changes_no_lob_or_rush() {
    let mut counts = [0; 2];
    for seed in 0..60 {
        let stream = &mut Stream::new(seed);
        let across = [0; 6].map(|_| f64::from(15 + stream.roll(3)));
        let ids = [UGG, THOK, BRAK, GRUB, MOG, YARL]
            .into_iter()
            .zip([8.0, 12.0, 10.0, 17.0, 15.0, 19.0])
            .zip(across);
        let pieces = ids.fold(field(), |field, ((id, y), x)| field.put(id, x, y));
        let (mut whole, mut parts) = (pieces.clone(), pieces);
        for kind in ["rocks", "swamp", "hill", "woods"] {
            let (x, y) = (
                13.3 + stream.below(4) as f64,
                if kind == "rocks" { 12.7 } else { 6.3 + stream.below(6) as f64 },
            );
            let far = [x + 3.0, y + if kind == "rocks" { 1.6 } else { 6.0 }];
            whole = whole.terrain(kind, [x, y], far);
            for (left, low) in
                (13..21).flat_map(|left| (6..18).map(move |low| (f64::from(left), f64::from(low))))
            {
                let (min, max) = ([x.max(left), y.max(low)], [far[0].min(left + 1.0), far[1].min(low + 1.0)]);
                if min[0] < max[0] && min[1] < max[1] {
                    parts = parts.terrain(kind, min, max);
                }
            }
        }
        let [whole_lobs, part_lobs] = [&whole, &parts].map(|field| field.clone().at("lob"));
        let [whole, parts] = [whole, parts].map(|field| field.at("rush"));
        for piece in [UGG, BRAK, MOG] {
            for target in [THOK, GRUB, YARL] {
                let [a, b] = [&whole_lobs, &part_lobs].map(|it| it.preview(Query::aim(piece, target)).text);
                assert_eq!(a, b, "seed {seed}");
                let answer = whole_lobs.game.check(&whole_lobs.state, &lob(piece, target));
                counts[0] += usize::from(matches!(answer, Err(Refusal::RocksInTheWay(_))));
            }
            for (x, y) in (-4..=4).flat_map(|x| (-6..=6).map(move |y| (f64::from(x), f64::from(y)))) {
                let to = whole.piece(piece).at() + point(x, y);
                let [a, b] =
                    [&whole, &parts].map(|it| it.game.check(&it.state, &rush(piece, to.x, to.y)).is_ok());
                assert_eq!(a, b, "seed {seed}: {piece:?} to {to}");
                counts[1] += usize::from(a);
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 50), "{counts:?}");
}
