//! H11.

use engine::Cited;
use hominids::Refusal;

use crate::{field::*, lob::hits, scrap::totals};

#[test]
fn h11_rocks_stop_the_whole_base() {
    let battle = facing(20.0).terrain("rocks", [18.4, 12.0], [22.0, 13.0]).at("rush");
    assert_eq!(battle.refusal(rush(UGG, 18.0, 15.0)).rule().to_string(), "H11");
}

#[test]
fn h11_rocks_stop_a_lob_whose_line_from_centre_to_centre_crosses_them() {
    let wall_from = |x| facing(8.0).put(GRUB, 15.0, 10.0).terrain("rocks", [x, 12.0], [22.0, 13.0]);
    assert_eq!(wall_from(17.9).at("lob").refusal(lob(UGG, THOK)), Refusal::RocksInTheWay(point(18.0, 12.0)));
    assert!(hits(wall_from(18.1), 4));
}

#[test]
fn h11_woods_cover_a_target_whose_centre_is_inside() {
    let woods_from = |y| facing(8.0).terrain("woods", [10.0, y], [22.0, 25.0]);
    assert!(!hits(woods_from(18.9), 4) && hits(woods_from(18.9), 5));
    assert!(hits(woods_from(19.1), 4));
}

#[test]
fn h11_woods_do_not_hinder_a_lob_out_of_them_or_over_them() {
    assert!(hits(facing(8.0).terrain("woods", [10.0, 5.0], [22.0, 16.0]), 4));
}

#[test]
fn h11_each_inch_of_swamp_costs_two_however_many_swamps_overlap() {
    let swamp = facing(20.0).terrain("swamp", [10.0, 11.0], [22.0, 13.0]);
    for field in [swamp.clone(), swamp.terrain("swamp", [12.0, 12.0], [20.0, 13.0])] {
        let mut battle = field.at("rush");
        let refusal = battle.refusal(rush(UGG, 18.0, 15.0));
        assert!(refusal.place().unwrap().distance(point(18.0, 14.0)).0 < 1e-9);
        assert!(battle.act(rush(UGG, 18.0, 14.0)).has_told("Ugg rushes 6\"."));
    }
}

#[test]
fn h11_a_hill_helps_a_lob_at_one_who_is_not_on_that_hill() {
    let hill_to = |y| facing(8.0).terrain("hill", [10.0, 5.0], [22.0, y]);
    assert!(hits(hill_to(12.0), 3));
    assert!(hits(hill_to(12.0).terrain("hill", [10.0, 15.0], [22.0, 25.0]), 3));
    assert!(!hits(hill_to(25.0), 3));
}

#[test]
fn h11_a_hill_helps_either_fighter_in_a_scrap() {
    for ([near, far], expected) in [([5.0, 10.5], [4, 3]), ([10.5, 15.0], [3, 4])] {
        let mut battle = facing(0.0).terrain("hill", [10.0, near], [22.0, far]).at("scrap");
        assert_eq!(totals(battle.act(scrap(UGG, THOK)).roll([3, 3])), expected);
    }
}
