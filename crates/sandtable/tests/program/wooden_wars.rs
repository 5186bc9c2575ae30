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

#[test]
fn fitted_tosses_are_said_to_be_and_are_checked_against_the_physics() {
    let folder = tempfile::tempdir().unwrap();
    let report = folder.path().join("report.html");
    let study = "playtest wooden/target-practice --games 3 --set turn_limit=2";
    let said = run(&format!("{study} --tosses fitted --report {}", report.display())).succeeds();
    let said = said.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        said.contains("a model that was fitted") && said.contains("In 3 games with the physics"),
        "{said}"
    );
    assert!(!run(study).succeeds().contains("model"));
}

#[test]
fn one_game_of_a_fitted_study_plays_again_with_the_model() {
    let study = "playtest wooden/family-game --games 1 --set turn_limit=3";
    let folder = tempfile::tempdir().unwrap();
    let saves = ["fitted", "physical"].map(|tosses| {
        let save = folder.path().join(tosses);
        run(&format!("{study} --tosses {tosses} --only 0 --save {}", save.display())).succeeds();
        umpire::Save::parse(&std::fs::read(save).unwrap()).unwrap().journal
    });
    assert_ne!(saves[0], saves[1]);
    let rows = folder.path().join("rows.csv");
    run(&format!("{study} --tosses fitted --csv {}", rows.display())).succeeds();
    assert!(std::fs::read_to_string(rows).unwrap().trim_end().ends_with(&format!(",{}", saves[0].len() - 1)));
}

#[test]
fn another_ball_anywhere_in_a_study_makes_all_its_tosses_physical() {
    let battle = "wooden/target-practice --set turn_limit=1 --games 1 --tosses fitted";
    for question in
        ["compare {} --change ball_mm=30", "sweep {} --vary ball_mm=27,30", "balance {} --vary ball_mm=27,30"]
    {
        let json = run(&(question.replace("{}", battle) + " --json")).json().to_string();
        assert!(
            json.contains(r#""fitted_tosses":false"#) && !json.contains(r#""fitted_tosses":true"#),
            "{question}"
        );
    }
    assert!(run(&format!("playtest {battle} --set ball_mm=30")).succeeds().contains("was not fitted"));
    assert_eq!(run(&format!("playtest {battle} --json")).json()["fitted_tosses"], true);
    assert_eq!(run("playtest hominids --games 1 --tosses fitted --json").json()["fitted_tosses"], false);
}
