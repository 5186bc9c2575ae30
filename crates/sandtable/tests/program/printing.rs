//! The sheets, read back.

use lopdf::Document;

use crate::running::{program, run};

pub fn printed(arguments: &[&str]) -> Document {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheets.pdf");
    let output = program().arg("print").args(arguments).arg("--out").arg(&path).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Document::load(path).unwrap()
}

/// Each page's text, with no white space, since a PDF has positions in place of it.
pub fn pages(pdf: &Document) -> Vec<String> {
    pdf.get_pages()
        .keys()
        .map(|&page| pdf.extract_text(&[page]).unwrap().replace(char::is_whitespace, ""))
        .collect()
}

/// The distances in points between the long ticks of the ruler's first strip.
fn ruler_steps(pdf: &Document) -> Vec<f32> {
    let number = pages(pdf).iter().position(|page| page.contains("Rulerandcounters")).unwrap();
    let content = pdf.get_and_decode_page_content(pdf.page_iter().nth(number).unwrap()).unwrap();
    assert!(content.operations.iter().all(|operation| operation.operator != "cm"), "the page is scaled");
    let ticks = content
        .operations
        .windows(2)
        .filter(|pair| pair[0].operator == "m" && pair[1].operator == "l")
        .filter_map(|pair| {
            let [from, to] =
                [0, 1].map(|end| [0, 1].map(|axis| pair[end].operands[axis].as_float().unwrap()));
            (from[0] == to[0] && (from[1] - to[1] - 18.0).abs() < 0.01).then_some(from)
        });
    let ticks: Vec<_> = ticks.collect();
    ticks.windows(2).filter(|pair| pair[0][1] == pair[1][1]).map(|pair| pair[1][0] - pair[0][0]).collect()
}

#[test]
fn every_built_in_scenario_prints_with_its_rules_on_one_leaf() {
    for game in games::rule_sets().shipped {
        for (scenario, paper) in game.about().scenarios.iter().zip(["letter", "a4"].iter().cycle()) {
            let pages =
                pages(&printed(&[&format!("{}/{}", game.about().key, scenario.key), "--paper", paper]));
            let rules = pages.iter().take_while(|page| page.starts_with("Reference")).count();
            let most = if game.about().key == "fantasy" { 2 } else { 1 };
            assert!(
                (1..=most).contains(&rules) && pages[rules].starts_with("Thebattlefield"),
                "{}",
                scenario.key
            );
            assert!(pages.iter().any(|page| page.starts_with("Rosters")));
        }
    }
}

#[test]
fn a_changed_rule_and_a_renamed_spell_are_on_the_sheets() {
    let pages =
        pages(&printed(&["fantasy", "--set", "shooting_range=17", "--set", "spells.ward.name=Щит (\\) <b>"]));
    assert!(
        pages[0].contains("Shootingrange=17″,usually12″.") && pages[0].contains("shootupto17″"),
        "{}",
        pages[0]
    );
    assert!(pages.iter().any(|page| page.starts_with("Cards") && page.contains("Щит(\\)<b>")));
}

#[test]
fn a_new_faction_is_one_house_rule_and_one_that_is_idle_is_none() {
    let house_rules = |arguments: &[&str]| {
        let page = pages(&printed(arguments)).remove(0);
        page.split_once("Measuringandplacing")
            .unwrap()
            .0
            .split('•')
            .skip(1)
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let own = house_rules(&["examples/fourth-faction.toml"]);
    assert!(
        own.len() == 2 && own[0].starts_with("Newinthefactionstable:Almas(lob1,scrap−1,surefooted)."),
        "{own:?}"
    );
    assert_eq!(house_rules(&["examples/fourth-faction.toml", "--set", "sides.0.faction=yetis"]), own[1..]);
    let idle = house_rules(&["fantasy", "--set", "elimination=fifteen_hits", "--set", "morale_dice=2D6"]);
    assert!(idle.len() == 1 && idle[0].starts_with("Elimination=fifteenhits"), "{idle:?}");
    assert!(house_rules(&["hominids", "--set", "back_off=0"])[0].starts_with("Backoff=0″"));
}

#[test]
fn twelve_counters_and_the_ruler_take_two_pages_of_letter_and_three_of_a4_at_most() {
    for (paper, most) in [("letter", 2), ("a4", 3)] {
        let mut pages = pages(&printed(&["fantasy/relief-column", "--paper", paper]));
        pages.retain(|page| page.starts_with("Rulerandcounters"));
        assert!(pages.len() <= most, "{pages:?}");
        assert!(
            pages[0].contains("Lances5Ogres6") && pages[1].contains("Levies11Skirmishers12"),
            "{pages:?}"
        );
    }
}

#[test]
fn words_that_are_too_many_for_a_page_run_on_to_the_next() {
    let text = format!("factions.almas.text={}THE END", "They throw far. ".repeat(900));
    let pdf = printed(&["examples/fourth-faction.toml", "--set", &text]);
    assert_eq!(pages(&pdf).concat().matches("THEEND").count(), 2);
    for page in pdf.page_iter() {
        let operations = pdf.get_and_decode_page_content(page).unwrap().operations;
        let mut lines = operations.iter().filter(|operation| operation.operator == "Tm");
        assert!(lines.all(|line| line.operands[5].as_float().unwrap() > 18.0));
    }
}

#[test]
fn a_house_ruled_spell_reads_alike_on_its_card_and_the_reference_sheet() {
    let pages = pages(&printed(&["fantasy", "--set", "swiftness_moves=3"]));
    let saying = |words: &str| pages.iter().filter(|page| page.contains(words)).count();
    assert!(
        pages[..2].concat().contains("has3moves")
            && saying("has3moves") > 2
            && saying("getsasecondmove") == 0
    );
}

#[test]
fn the_rulers_inch_is_72_points_and_its_centimetre_is_true() {
    for (options, points) in
        [(["--paper", "a4"], 72.0), (["--paper", "letter"], 72.0), (["--scale", "2cm"], 72.0 / 2.54)]
    {
        let steps = ruler_steps(&printed(&["hominids", options[0], options[1]]));
        assert!(steps.len() >= 5 && steps.iter().all(|step| (step - points).abs() < 0.001), "{steps:?}");
    }
}

#[test]
fn the_reference_sheet_tells_only_of_the_options_in_force() {
    let sheet =
        |advanced, capture| pages(&printed(&["wooden", "--set", advanced, "--set", capture])).remove(0);
    let (full, plain) = (sheet("advanced=true", "capture=held"), sheet("advanced=false", "capture=touch"));
    assert!(
        full.contains("formsquare")
            && full.contains("aftertheRallyphase")
            && !full.contains("Atouchisenough")
    );
    assert!(!plain.contains("formsquare") && plain.contains("Atouchisenough"));
}

#[test]
fn blocks_flags_and_circles_are_placed_by_their_middles() {
    let floor = pages(&printed(&["wooden/capture-the-flag"]));
    assert!(floor[1].contains("At(60″,12″)") && floor[1].contains("Blocks,bytheirmiddles"), "{}", floor[1]);
    assert!(floor[2].starts_with("Rosters"));
    assert!(pages(&printed(&["hominids/watering-hole"]))[1].contains("WateringholeWithin"));
}

#[test]
fn a_letter_that_no_font_has_is_not_read_back_as_another() {
    let pages = pages(&printed(&["hominids", "--set", "name=A\u{10fff0}\u{10fff1}"]));
    assert!(pages[0].contains("A\u{fffd}\u{fffd}"), "{}", pages[0]);
}

#[test]
fn a_name_that_no_font_has_is_warned_of_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let print = |name: &str| {
        run(&format!(
            "print hominids --set sides.0.name={name} --out {}",
            folder.path().join("a.pdf").display()
        ))
    };
    let ran = print("Ug\u{10fff0}");
    assert_eq!(ran.status, Some(0));
    assert!(ran.err.starts_with("warning: no font") && ran.err.contains("“Ug\u{10fff0}”"), "{}", ran.err);
    print("Ёж_שבט_قبيلة_e\u{301}\u{200d}").succeeds();
}

/// A PDF holds its glyphs from left to right, so Hebrew is read back from its last letter.
#[test]
fn numbers_and_english_beside_a_right_to_left_name_keep_their_order() {
    let settings = ["text=שבט must hold, 36 inches from the edge.", "sides.0.pieces.0.name=גדוד (51)"];
    let pages = pages(&printed(&["hominids/clash", "--set", settings[0], "--set", settings[1]]));
    assert!(pages[1].contains("טבשmusthold,36inchesfromtheedge."), "{}", pages[1]);
    assert!(pages[1..].iter().all(|page| page.contains("(51)דודג")), "{pages:?}");
}

#[test]
fn a_scenario_given_as_house_rules_is_refused_as_that() {
    run("print hominids --rules examples/fourth-faction.toml --out never.pdf")
        .fails(1, &["this is a scenario"]);
}

#[test]
fn the_scale_changes_every_length() {
    let pages = pages(&printed(&["hominids", "--scale", "2 cm"]));
    assert!(pages[0].contains("maymove12cm") && pages[1].contains("72cmwide"));
    assert!(pages.iter().all(|page| !page.contains('″')));
    run("print hominids --out never.pdf --scale 0in").fails(2, &["from 1.1mm to 10in"]);
}

#[test]
fn completions_know_the_commands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = run(&format!("completions {shell}")).succeeds();
        assert!(script.contains("playtest") && script.contains("no-open"), "{shell}");
    }
}
