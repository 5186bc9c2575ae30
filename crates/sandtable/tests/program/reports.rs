//! The battle report, read back.

use std::fs;

use serde_json::Value;

use crate::running::run;

/// The report of a game that `play` is told to play, and what it said of that game.
fn report(battle: &str) -> (String, Value) {
    let folder = tempfile::tempdir().unwrap();
    let [save, report] =
        ["game.json", "report.html"].map(|name| folder.path().join(name).display().to_string());
    let played = run(&format!("play {battle} --save {save} --json")).json();
    run(&format!("replay {save} --report {report}")).succeeds();
    (fs::read_to_string(report).unwrap(), played)
}

fn within<'a>(html: &'a str, tag: &str) -> &'a str {
    html.split_once(&format!("<{tag}>")).unwrap().1.split_once(&format!("</{tag}>")).unwrap().0
}

fn words(html: &str) -> String {
    html.split('<').map(|part| part.split_once('>').map_or(part, |(_, words)| words)).collect()
}

#[test]
fn every_report_leads_with_a_short_story_in_pictures_and_folds_its_log_away() {
    for game in games::rule_sets().shipped {
        for scenario in &game.about().scenarios {
            let (html, played) = report(&format!("{}/{} --seed 7", game.about().key, scenario.key));
            let (story, log) = (within(&html, "article"), within(&html, "details"));
            let (told, episodes) = (words(story), story.matches("<section>").count() - 1);
            assert!((1..=4).contains(&episodes) && told.split_whitespace().count() < 450, "{told}");
            assert!(!story.contains("class=\"die\"") && told.contains("The end"), "{told}");
            assert_eq!(story.matches("class=\"tally\"").count(), episodes, "{told}");
            assert_eq!(story.matches("src=\"data:image/png;base64,iVBORw0KGg").count(), episodes + 1);
            assert_eq!(story.matches("<a download=").count(), episodes + 1);
            assert_eq!(log.matches("<svg ").count() as u64, played["turns"].as_u64().unwrap() + 1);
        }
    }
}

#[test]
fn the_story_tells_of_each_death_in_the_turns_in_which_the_log_has_it() {
    let (html, _) = report("hominids/clash --seed 7");
    let mut deaths = 0;
    for (turn, chapter) in within(&html, "details").split("<section>").skip(1).enumerate() {
        for line in chapter.lines().filter(|line| line.contains(" is killed.") || line.contains(" dies of "))
        {
            let victim = words(line).split(' ').next().unwrap().to_owned();
            let episode = within(&html, "article").split("<section>").skip(2).map(words).find(|episode| {
                let turns = episode.trim().lines().next().unwrap();
                turns.rsplit(' ').next().unwrap().parse::<usize>().unwrap() >= turn
            });
            let ways = [" killed X", " felled X", " finished off X", "X picked a fight", "X ran out of Rage"];
            let episode = episode.unwrap();
            assert!(
                ways.iter().any(|way| episode.contains(&way.replace('X', &victim))),
                "{victim}: {episode}"
            );
            deaths += 1;
        }
    }
    assert!(deaths >= 5);
}

#[test]
fn a_report_says_its_house_rules_in_words() {
    let (html, _) = report("examples/fourth-faction.toml --seed 1 --set rush=8 --set factions.yetis.scrap=0");
    let rules: Vec<String> = within(&html, "ul").trim().lines().map(words).collect();
    assert_eq!(rules.len(), 4, "{rules:?}");
    assert_eq!(rules[0], "Rush = 8″, usually 6″. How far a calm, unhurt hominid rushes.");
    assert_eq!(rules[1], "Scrap of Yetis = 0, usually −1. Added to its scraps.");
    assert!(
        rules[2].starts_with("New in the factions table: Almas (lob 1, scrap −1, sure footed). They throw")
    );
    assert!(report("hominids/clash --seed 1").0.contains("no house rules"));
}

#[test]
fn a_report_keeps_names_as_text() {
    let keys = [
        "name",
        "text",
        "sides.0.name",
        "sides.1.pieces.0.name",
        "factions.almas.name",
        "factions.almas.text",
    ];
    let markup = keys.map(|key| format!("--set {key}=<script>")).join(" ");
    let (html, _) = report(&format!("examples/fourth-faction.toml --seed 2 {markup} --set sides.1.name=שבט"));
    assert!(html.contains("<h1>&lt;script&gt;</h1>") && !html.contains("<script"));
    assert!(within(&html, "ul").contains("&lt;script&gt;"));
    assert!(html.contains("<b class=\"second\" dir=\"rtl\">שבט</b>"));
}

#[test]
fn a_wooden_report_dresses_blue_in_blue_and_lists_the_units_that_were_lost() {
    let (html, _) = report("wooden/family-game --seed 3");
    assert!(html.contains("<main class=\"sandtable blue-first\">") && html.contains("</b> †"));
    assert_eq!(html.matches("<li value").count(), 6);
}
