//! The commands that run real physics.

use crate::running::run;

#[test]
fn the_firing_range_gives_the_same_tally_on_any_number_of_threads() {
    let [mut one, mut three] = [1, 3].map(|threads| {
        run(&format!("toss --formation Column --range 48 --tosses 12 --threads {threads} --json")).json()
    });
    assert!(one["timing"].take()["seconds"].is_number() && three["timing"].take().is_object());
    assert_eq!(one, three);
    let count = |field: &str| one[field].as_u64().unwrap();
    assert!(
        count("tosses") == 12 && count("fouls") + count("hits") <= 12 && count("most") <= count("felled")
    );
    assert!(count("felled") > count("hits"));
}

#[test]
fn the_firing_range_takes_house_rules_and_refuses_what_it_cannot_set_up() {
    let perfect = "--set practised_direction=0 --set practised_elevation=0 --set practised_speed=0";
    assert!(
        run(&format!("toss --formation line --range 90 --tosses 3 {perfect}"))
            .succeeds()
            .contains("Hits: 3.")
    );
    for range in ["0", "481", "NaN", "-5"] {
        run(&format!("toss --formation line --range {range}")).fails(2, &["from 1 to 480 inches"]);
    }
    run("toss --formation wedge --range 48").fails(2, &["line, column, square"]);
}

#[test]
fn a_saved_battle_replays_with_the_tosses_that_it_recorded() {
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("battle.json");
    let played = run(&format!(
        "play examples/two-brigades.toml --seed 1 --set turn_limit=2 --save {} --json",
        save.display()
    ));
    assert_eq!(played.json(), run(&format!("replay {} --verify --json", save.display())).json());
}
