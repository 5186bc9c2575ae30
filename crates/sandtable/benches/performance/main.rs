//! The table of `docs/performance.md`: `cargo bench --bench performance`. Name sections after `--` for fewer.
//!
//! Each figure comes from running the real program. A ratio's two sides are run turn about, and the best of
//! each is kept, so that other work on the machine counts for as little as it can.

mod bare;
mod honesty;
mod meter;
mod serving;

use std::{env, fs, time::Instant};

use meter::{Reading, best_of, program, sandtable};

const TWO_ROWS: &str = "examples/two-rows.toml";
const TEN_POINTS: &str = "examples/ten-points.toml";
const CHARGE: &str = "examples/two-rows.toml --players charge,charge";

/// A command line to measure beside our own bare loop. It is given the number of games as its first argument.
const YARDSTICK: &str = "SANDTABLE_YARDSTICK";

/// An earlier build of `sandtable`, for `speed` to measure beside this one.
const BEFORE: &str = "SANDTABLE_BEFORE";

const SECTIONS: [(&str, fn()); 9] = [
    ("speed", speed),
    ("special", special),
    ("yardstick", yardstick),
    ("scaling", scaling),
    ("pieces", pieces),
    ("report", report),
    ("compare", compare),
    ("serving", serving::measure),
    ("honesty", honesty::measure),
];

fn main() {
    let asked: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    if let [games] = &asked[..]
        && let Ok(games) = games.parse()
    {
        return bare::play(games);
    }
    // `cargo test --all-targets` runs this too, in a build whose speed means nothing.
    if !env::args().any(|word| word == "--bench") {
        return bare::play(20_000);
    }
    let names = SECTIONS.map(|(name, _)| name);
    assert!(asked.iter().all(|name| names.contains(&name.as_str())), "the sections are {names:?}");
    let began = Instant::now();
    println!("| What | Measured | Target |\n|---|---|---|");
    SECTIONS
        .iter()
        .filter(|(name, _)| asked.is_empty() || asked.iter().any(|word| word == name))
        .for_each(|(_, measure)| measure());
    eprintln!("\nMeasured in {:.0} s.", began.elapsed().as_secs_f64());
}

fn row(what: &str, measured: String, target: &str) {
    println!("| {what} | {measured} | {target} |");
}

fn playtest(battle: &str, games: u32, threads: u32) -> Reading {
    sandtable(&format!("playtest {battle} --games {games} --threads {threads}"))
}

fn speed() {
    for (what, battle, games) in [
        ("Hominids, `charge`, two rows", CHARGE, 100_000),
        ("Hominids, `stand`, two rows", "examples/two-rows.toml --players stand,stand", 50_000),
        ("Hominids, `drill`, Clash", "hominids/clash", 3000),
        ("Fantasy, `drill`, ten points", TEN_POINTS, 1000),
        ("Wooden Wars, `drill`, Capture the flag", "wooden/capture-the-flag", 4),
    ] {
        let now = || playtest(battle, games, 1);
        if let Ok(path) = env::var(BEFORE) {
            let before =
                || program(&path, format!("playtest {battle} --games {games} --threads 1 --json").split(' '));
            let [now, before] = best_of(9, [&now, &before]);
            row(what, format!("{:.3} times as long as before", now.cpu / before.cpu), "At most 1.05");
        }
        let [best] = best_of(2, [&now]);
        let (games, steps) = (f64::from(games) / best.cpu, best.steps() / best.cpu);
        let places = if games < 100.0 { 1 } else { 0 };
        row(what, format!("{games:.places$} games and {steps:.0} steps a second"), "");
    }
}

fn special() {
    const RULES: &str = "hominids/clash --rules special/second-chance --rules special/contagious-rage";
    let [usual, ruled] = best_of(5, [&|| playtest("hominids/clash", 3000, 1), &|| playtest(RULES, 3000, 1)]);
    let share = (ruled.steps() / ruled.cpu) / (usual.steps() / usual.cpu);
    let what = "Hominids, `drill`, Clash, with `second-chance` and `contagious-rage`";
    row(what, format!("{share:.2} of the usual steps a second"), "At least 0.5");
}

fn yardstick() {
    const GAMES: u32 = 200_000;
    const BATTLES: u32 = 1000;
    let own = vec![env::current_exe().expect("this program has a path").display().to_string()];
    let other = env::var(YARDSTICK).ok().map(|line| line.split_whitespace().map(str::to_owned).collect());
    for (name, line) in [("the bare loop", Some(own)), ("the other yardstick", other)] {
        let Some([path, rest @ ..]) = line.as_deref() else { continue };
        let bare = || program(path, [GAMES.to_string()].iter().chain(rest));
        let [bare, charge, fantasy] =
            best_of(3, [&bare, &|| playtest(CHARGE, GAMES, 1), &|| playtest(TEN_POINTS, BATTLES, 1)]);
        let measured =
            format!("{:.2} of its {:.0} games a second", bare.cpu / charge.cpu, f64::from(GAMES) / bare.cpu);
        row(&format!("Hominids, `charge`, against {name}"), measured, "At least 0.2, toward 0.5");
        let times = fantasy.cpu / f64::from(BATTLES) / (bare.cpu / f64::from(GAMES));
        row(&format!("A Fantasy battle, `drill`, in games of {name}"), format!("{times:.0}"), "At most 300");
    }
}

fn scaling() {
    for (what, battle, games) in [("hominids", CHARGE, 200_000), ("Fantasy", TEN_POINTS, 1500)] {
        let [one, two] = best_of(4, [&|| playtest(battle, games, 1), &|| playtest(battle, games, 2)]);
        row(
            &format!("Two threads against one, {what}"),
            format!("{:.2} times as fast", one.wall / two.wall),
            "At least 1.8",
        );
    }
    let folder = tempfile::tempdir().expect("a folder can be made");
    let battle =
        format!("{CHARGE} --report {} --cross-check none", folder.path().join("report.html").display());
    let [few, many] = best_of(2, [&|| playtest(&battle, 100_000, 2), &|| playtest(&battle, 1_000_000, 2)]);
    row(
        "A million games against 100,000, with a report: time",
        format!("{:.1} times", many.cpu / few.cpu),
        "10",
    );
    row(
        "The same: memory",
        format!("{:.1} MB against {:.1} MB", many.megabytes, few.megabytes),
        "No more, and under 100 MB",
    );
}

fn pieces() {
    let folder = tempfile::tempdir().expect("a folder can be made");
    for (game, piece, players, games) in [
        ("hominids", "", "charge", 20_000),
        ("hominids", "", "drill", 1000),
        ("fantasy", ", troop = \"warband\"", "drill", 1000),
    ] {
        let a_turn = |count: u32, games| {
            let side = format!("[[sides]]\npieces = [{{ count = {count}{piece} }}]\n");
            let path = folder.path().join("crowd.toml");
            fs::write(&path, format!("game = \"{game}\"\n[table]\nwidth = 120\n{side}{side}"))
                .expect("a file can be written");
            let [best] = best_of(
                2,
                [&|| playtest(&format!("{} --players {players},{players}", path.display()), games, 1)],
            );
            best.cpu / f64::from(games) / best.number("/mean_turns")
        };
        let times = a_turn(50, games / 50) / a_turn(5, games);
        row(
            &format!("A turn of 50 pieces a side against one of 5: {game}, `{players}`"),
            format!("{times:.0} times"),
            "At most 100, as the pairs",
        );
    }
}

fn report() {
    let folder = tempfile::tempdir().expect("a folder can be made");
    for (what, battle, games) in [
        ("hominids, `charge`", CHARGE, 200_000),
        ("hominids, `drill`", "hominids/clash", 3000),
        ("Fantasy, `drill`", TEN_POINTS, 1000),
    ] {
        let reported = format!("{battle} --report {}", folder.path().join("report.html").display());
        let [plain, full] = best_of(3, [&|| playtest(battle, games, 1), &|| playtest(&reported, games, 1)]);
        row(
            &format!("With `--report` and its cross-check: {what}"),
            format!("{:.2} times as long", full.cpu / plain.cpu),
            "At most 2",
        );
    }
}

fn compare() {
    for (what, battle, change, target) in [
        ("hominids", "hominids/clash", "lob_fumble=2", "Under 5 s"),
        ("Fantasy", TEN_POINTS, "troops.warband.melee=D6+1", "Under 60 s"),
    ] {
        let run = sandtable(&format!("compare {battle} --change {change} --precision 0.01 --threads 2"));
        let measured = format!(
            "{:.1} s ({:.1} s of CPU), for {} games each way",
            run.wall,
            run.cpu,
            run.number("/base/games")
        );
        row(
            &format!("A comparison good to one point, `drill`, two threads: {what}, `{change}`"),
            measured,
            target,
        );
    }
}
