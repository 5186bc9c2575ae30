//! The listed values, as exact fractions.

use engine::odds::Given;
use hominids::{Hominids, Rules};

fn ask(question: &str, options: &[(&str, f64)]) -> Result<Vec<String>, String> {
    let options: Vec<_> = options.iter().map(|&(name, number)| (name, Given::Number(number))).collect();
    let answer = engine::odds::ask::<Hominids>(&(), &Rules::default(), question, &options);
    Ok(answer.map_err(|why| why.to_string())?.iter().map(ToString::to_string).collect())
}

#[test]
fn a_calm_lob_at_nine_inches_hits_one_time_in_three() {
    assert_eq!(ask("lob", &[("distance", 9.0)]).unwrap(), ["1/3", "7/108"]);
}

#[test]
fn no_lob_is_better_than_five_in_six_and_damage_kills_the_unhurt_seven_times_in_thirty_six() {
    assert_eq!(ask("lob", &[("distance", 2.0), ("rage", 3.0)]).unwrap(), ["5/6", "35/216"]);
}

#[test]
fn a_lob_out_of_range_has_no_chance() {
    assert_eq!(ask("lob", &[("distance", 600.0)]).unwrap(), ["0", "0"]);
}

#[test]
fn death_by_wounds_counts_as_a_kill() {
    // Calm, all but Enraged and Knocked kill: 30 in 36. Raging, Discombobulated, Dead and Brutality do: 16.
    assert_eq!(ask("lob", &[("target-wounds", 2.0)]).unwrap()[1], "25/36");
    assert_eq!(ask("lob", &[("target-wounds", 2.0), ("target-rage", 1.0)]).unwrap()[1], "10/27");
}

#[test]
fn a_scrap_at_one_up_is_won_twenty_one_times_in_thirty_one() {
    for one_up in ["rage", "target-fought"] {
        assert_eq!(ask("scrap", &[(one_up, 1.0)]).unwrap(), ["21/31", "49/372", "35/558"]);
    }
    assert_eq!(ask("scrap", &[("fought", 1.0)]).unwrap()[0], "10/31");
    assert_eq!(ask("scrap", &[("rage", 5.0)]).unwrap()[0], "1");
}

#[test]
fn a_hominid_that_is_already_dead_has_no_odds() {
    assert!(ask("scrap", &[("wounds", 3.0)]).unwrap_err().contains("the attacker has 3 wounds and no Rage"));
}
