//! Studies of the test game, which is quick enough to check their statistics on.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use engine::{Game, Side, testing::Duel};
use executor::{Executor, NEVER};
use files::{File, Recipe, Setting};
use lab::{
    Balance, Battle, Compare, Conclusion, CrossCheck, Csv, Example, Plan, Playtest, Progress, Report, Row,
    Session, Study, Watcher, report::WarningKind,
};
use serde_json::Value;
use umpire::wire::Outcome;

fn duel(settings: &[&str]) -> Arc<dyn Battle> {
    let mut recipe =
        Recipe::of(File::parse("duel", &Duel::about(&Default::default()).scenarios[0].toml).unwrap());
    recipe.settings = settings.iter().map(|typed| typed.parse().unwrap()).collect();
    lab::stage::<Duel>(&Default::default(), &recipe).unwrap()
}

fn players(one: &str, other: &str) -> [String; 2] {
    [one, other].map(String::from)
}

fn playtest(settings: &[&str]) -> Playtest {
    Playtest::new(duel(settings), players("drill", "random")).unwrap()
}

fn comparison(change: &str) -> Compare {
    let change: Setting = change.parse().unwrap();
    Compare::new(duel(&[]), None, &[change], players("drill", "random")).unwrap()
}

fn on(threads: usize, study: &dyn Study, plan: Plan) -> Conclusion {
    study
        .run(&mut Session { executor: Executor::new(Some(threads), &NEVER), ..Session::new(plan, &mut ()) })
        .unwrap()
}

fn thorough(games: u64) -> Plan {
    Plan { swap: true, survey: true, cross_check: CrossCheck::Quick, ..Plan::of(games) }
}

fn interval(estimate: &Value) -> [f64; 3] {
    ["low", "estimate", "high"].map(|field| estimate[field].as_f64().unwrap())
}

fn outcome(example: &Example) -> Outcome {
    let umpire = example
        .play(Arc::new(|_| Err(engine::Flaw::new("", "nothing is reopened"))), &AtomicBool::new(false))
        .unwrap();
    umpire.outcome().unwrap().clone()
}

#[test]
fn a_whole_report_is_the_same_on_any_number_of_threads() {
    let page = |threads| on(threads, &playtest(&[]), thorough(5001)).report.html().page("");
    assert!(page(1) == page(0) && page(1) == page(2) && page(1) == page(9));
}

#[test]
fn gathering_a_report_changes_no_game() {
    let wins = |survey| on(2, &playtest(&[]), Plan { survey, ..Plan::of(3000) }).json["side_wins"].take();
    assert_eq!(wins(true), wins(false));
}

#[test]
fn nineteen_comparisons_in_twenty_hold_the_true_effect() {
    let study = comparison("hits_on=3");
    for swap in [false, true] {
        let change = |games, seed| {
            interval(&on(1, &study, Plan { seed, swap, ..Plan::of(games) }).json["first_side_change"])
        };
        let [_, truth, _] = change(100_000, 0);
        let held = (1..=200)
            .map(|seed| change(300, seed))
            .filter(|[low, _, high]| (low..=high).contains(&&truth))
            .count();
        assert!((180..=198).contains(&held), "{held} of 200, with swap {swap}");
    }
}

#[test]
fn a_precision_is_met_without_many_games_to_spare_and_at_the_same_game_on_any_threads() {
    let run = |threads| {
        on(threads, &comparison("hits_on=6"), Plan { precision: Some(0.01), ..Plan::of(1 << 40) }).json
    };
    let (one, five) = (run(1), run(5));
    assert_eq!(
        (&one["base"]["games"], &one["first_side_change"]),
        (&five["base"]["games"], &five["first_side_change"])
    );
    let [low, _, high] = interval(&one["first_side_change"]);
    assert!((0.018..=0.02).contains(&(high - low)), "{one}");
}

#[test]
fn every_finding_cites_a_game_that_shows_it() {
    let report = on(2, &playtest(&["turn_limit=3"]), thorough(400)).report;
    assert!(report.findings.iter().all(|finding| !finding.examples.is_empty()));
    let cited =
        |label: &str| report.examples().find(|example| example.label.starts_with(label)).expect(label);
    assert_eq!(outcome(cited("A win for Left")).winner, Some(Side::First));
    assert_eq!(outcome(cited("A win for Right")).winner, Some(Side::Second));
    assert_eq!(outcome(cited("A draw")).winner, None);
    assert_eq!(outcome(cited("Slain")).way, "Slain");
    let shortest = cited("The shortest");
    assert!(shortest.label.contains(&format!(" {} turn", outcome(shortest).turns)));
    let by_drill = cited("A win for drill");
    assert_eq!(by_drill.players[outcome(by_drill).winner.unwrap()], "drill");
}

#[test]
fn a_comparison_cites_one_game_that_the_change_turned() {
    let report = on(2, &comparison("sides.0.lives=6"), Plan::of(200)).report;
    let [before, after] = &report.findings[0].examples[..] else { panic!("it cites one game, both ways") };
    assert_eq!(report.findings[0].headline, "Left gains on Right, and is further ahead");
    assert_eq!(before.number, after.number);
    assert!(outcome(before).winner != Some(Side::First) && outcome(after).winner == Some(Side::First));
}

#[test]
fn a_finding_that_other_players_do_not_bear_out_carries_a_warning() {
    // Only `random` ever throws, so only to it does the wind matter.
    let study =
        Compare::new(duel(&[]), None, &["calm=1".parse().unwrap()], players("drill", "drill")).unwrap();
    let warnings = |player: &str| {
        let plan = Plan { cross_check: CrossCheck::Players(vec![player.to_owned()]), ..Plan::of(2000) };
        on(2, &study, plan)
            .report
            .findings
            .into_iter()
            .flat_map(|finding| finding.warnings)
            .filter(|warning| warning.kind == WarningKind::Players)
            .map(|warning| warning.text)
            .collect::<String>()
    };
    let by_random = warnings("random");
    assert!(by_random.contains("With random players it did come into play, in "), "{by_random}");
    assert!(by_random.contains("With random players the score of Left rises by"), "{by_random}");
    assert_eq!(warnings("drill"), "");
}

#[test]
fn a_player_that_thinks_against_the_clock_is_not_trusted_to_repeat_a_game() {
    let is_doubted = |player| {
        let study = Compare::new(duel(&[]), None, &["hits_on=2".parse().unwrap()], players(player, "drill"));
        let report = on(1, &study.unwrap(), Plan::of(2)).report;
        report
            .warnings()
            .any(|warning| warning.kind == WarningKind::Players && warning.text.contains("clock"))
    };
    assert!(is_doubted("bold") && !is_doubted("bold:10"));
}

#[test]
fn two_games_have_the_interval_of_one_degree_of_freedom() {
    // Neither game's length changes, so the two imagined ones are all the spread that there is.
    let json = on(1, &comparison("turn_limit=900"), Plan::of(2)).json;
    let [low, estimate, high] = interval(&json["turns_change"]);
    assert!(estimate == 0.0 && low == -high && (high - 12.706).abs() < 0.001, "{json}");
}

#[test]
fn a_rule_that_never_fired_is_named() {
    let study = Playtest::new(duel(&[]), players("drill", "drill")).unwrap();
    let plan = Plan { cross_check: CrossCheck::Players(vec!["random".to_owned()]), ..thorough(400) };
    let rules = on(2, &study, plan).report.findings.pop().unwrap();
    assert!(
        rules.headline.ends_with("never fired") && rules.detail.starts_with("D3 Throwing"),
        "{}",
        rules.detail
    );
    assert!(rules.warnings[0].text.contains("With random players D3 Throwing did fire"));
}

#[test]
fn balance_finds_the_value_that_evens_a_battle_and_says_when_there_is_none() {
    let balance = |vary: &str| {
        let study = Balance::new(
            duel(&["sides.0.lives=12", "turn_limit=200"]),
            vary.parse().unwrap(),
            players("drill", "drill"),
        );
        on(2, &study.unwrap(), Plan::of(400)).json
    };
    let found = balance("sides.1.lives=1..40");
    assert!([12, 13].contains(&found["value"].as_i64().unwrap()), "{found}");
    assert!(found["results"].as_array().unwrap().len() <= 9);
    let hopeless = balance("sides.1.lives=2..8");
    assert_eq!((&hopeless["value"], &hopeless["even"]), (&8.into(), &false.into()));
}

struct Impatient<'a>(&'a AtomicBool);

impl Watcher for Impatient<'_> {
    fn progress(&mut self, progress: Progress<'_>, so_far: &dyn Fn() -> Report) {
        assert!(!so_far().findings.is_empty());
        self.0.store(progress.played > 500, Relaxed);
    }
}

#[test]
fn a_study_that_is_stopped_holds_exactly_its_first_games() {
    let (stop, study) = (&AtomicBool::new(false), playtest(&[]));
    let plan = |games| Plan { survey: true, ..Plan::of(games) };
    let stopped = study
        .run(&mut Session {
            executor: Executor::new(None, stop),
            ..Session::new(plan(1 << 40), &mut Impatient(stop))
        })
        .unwrap();
    let whole = on(1, &study, plan(stopped.json["games"].as_u64().unwrap()));
    assert!(stopped.report.html().page("") == whole.report.html().page(""));
}

#[test]
fn a_report_of_one_game_or_none_holds_no_nonsense() {
    let stop = &AtomicBool::new(true);
    for study in [&playtest(&[]) as &dyn Study, &comparison("hits_on=3")] {
        let none = study
            .run(&mut Session { executor: Executor::new(None, stop), ..Session::new(thorough(10), &mut ()) })
            .unwrap();
        for page in [none, on(1, study, thorough(1))].map(|conclusion| conclusion.report.html().page("")) {
            assert!(!page.contains("NaN") && !page.contains("inf%"));
        }
    }
}

struct Rows<'a>(Csv<&'a mut Vec<u8>>);

impl Watcher for Rows<'_> {
    fn game(&mut self, row: Row<'_>) -> io::Result<()> {
        self.0.write(row)
    }
}

#[test]
fn names_stay_text_in_rows_and_pages() {
    let study = playtest(&["sides.0.name='=1+1'", r#"sides.1.name="<script>, \"x\"""#]);
    let mut bytes = Vec::new();
    let mut rows = Rows(Csv::new(&mut bytes).unwrap());
    let Conclusion { report, json } = study.run(&mut Session::new(thorough(300), &mut rows)).unwrap();
    drop(rows);
    assert!(report.html().page("").contains("&lt;script&gt;") && !report.html().page("").contains("<script"));

    let rows: Vec<_> = csv::Reader::from_reader(&bytes[..]).into_records().map(Result::unwrap).collect();
    assert!(rows.iter().map(|row| row[2].parse::<u64>().unwrap()).eq(0..300));
    assert_eq!((&rows[0][3], &rows[0][4]), ("'=1+1", "<script>, \"x\""));
    assert_eq!((&rows[0][5], &rows[1][5]), ("drill", "random"));
    assert_eq!(rows.iter().filter(|row| &row[8] == "'=1+1").count(), json["side_wins"][0]);
    assert_eq!(rows.iter().filter(|row| &row[9] == "drill").count(), json["player_wins"][0]);
}

#[test]
fn a_comparison_of_two_battles_of_one_name_is_titled_by_how_they_differ() {
    let title = |before: &[&str], after: &[&str]| {
        let study = Compare::new(duel(before), Some(duel(after)), &[], players("drill", "drill"));
        let title = on(1, &study.unwrap(), Plan::of(2)).report.title;
        title.split_once(", ").unwrap().1.to_owned()
    };
    assert_eq!(title(&[], &["hits_on=2", "turn_limit=3"]), "with hits on = 2 and turn limit = 3");
    assert_eq!(title(&["hits_on=2", "turn_limit=3"], &["turn_limit=3"]), "with hits on = 4");
    assert_eq!(title(&["hits_on=2"], &["hits_on=2"]), "with no change");
}
