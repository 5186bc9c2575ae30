//! No file, however mangled or strange, makes a panic, a hang or an unsound game.
//!
//! `FUZZ_ROUNDS=50 cargo test -p language fuzz` goes on fifty times as long.

use engine::{Complete, Stream, testing::Conformance};
use fantasy::Fantasy;
use hominids::Hominids;
use language::{Host, List, Role, Sign, Type};
use wooden::Wooden;

use crate::battle::{apes_at, built_in, rule, set_up};

fn seeds(usually: u64) -> std::ops::Range<u64> {
    let number = |name| std::env::var(name).ok().map(|typed| typed.parse::<u64>().unwrap());
    let first = number("FUZZ_FROM").unwrap_or(0);
    first..first + usually * number("FUZZ_ROUNDS").unwrap_or(1)
}

/// Words and lines are dropped, doubled and swapped, and odd signs put in.
fn mangled(text: &str, stream: &mut Stream) -> String {
    const ODD: [&str; 24] = [
        "(",
        ")",
        "\"",
        "{",
        "}",
        "\n",
        "\n  ",
        "é",
        "\u{1f600}",
        "```",
        "#",
        " 0 ",
        "-",
        "D0",
        "999999",
        " if ",
        " nobody ",
        ",",
        ".",
        ":",
        "=",
        "\t",
        "\r",
        " roll D6 ",
    ];
    let separator = *stream.pick(&[' ', ' ', '\n']).unwrap();
    let mut parts: Vec<&str> = text.split_inclusive(separator).collect();
    for _ in 0..=stream.below(3) {
        let (at, other) = (stream.below(parts.len()), stream.below(parts.len()));
        match stream.below(4) {
            0 => parts[at] = "",
            1 => parts[at] = parts[other],
            2 => parts.swap(at, other),
            _ => parts.insert(at, stream.pick(&ODD).unwrap()),
        }
    }
    parts.concat()
}

#[test]
fn a_mangled_file_is_refused_with_its_line_or_else_plays() {
    let (files, mut played, mut refused) = (<Hominids as engine::Game>::about(&()).special_rules, 0, 0);
    for seed in seeds(600) {
        let stream = &mut Stream::new(seed);
        let file = mangled(stream.pick(files).unwrap().1, stream);
        match set_up::<Hominids>(&apes_at("enrage", "wounds = 1"), std::slice::from_ref(&file)) {
            Ok(game) => {
                played += 1;
                let once = Conformance { games: 1, turn_limit: Some(2), inspect_one_in: 30 };
                once.run::<Hominids>(&(), &[engine::Game::scenario(&game).clone()]);
            }
            Err(error) => {
                refused += 1;
                assert!(
                    !error.drawn(false).is_empty()
                        && error
                            .line()
                            .is_none_or(|line| line <= file.lines().count() + file.matches('\r').count() + 1),
                    "{file}"
                );
            }
        }
    }
    assert!(played > 50 && refused > 50, "{played} played, and {refused} were refused");
}

/// Writes rules that are well typed and make no sense, from a game's declarations.
struct Author<'a> {
    stream: Stream,
    signs: Vec<Sign>,
    lists: Vec<Vec<String>>,
    names: Vec<(&'a str, Type)>,
    only_looks: bool,
}

impl<'a> Author<'a> {
    fn one_of(&mut self, choices: &[&str]) -> String {
        (*self.stream.pick(choices).unwrap()).to_owned()
    }

    fn sign(&mut self, fits: impl Fn(&Sign) -> bool) -> Option<Sign> {
        let fitting: Vec<Sign> = self.signs.iter().copied().filter(fits).collect();
        self.stream.pick(&fitting).copied()
    }

    fn call(&mut self, sign: Sign, depth: u8) -> String {
        let needed = sign.takes.iter().filter(|(.., may_lack)| !may_lack).count();
        let given = needed + self.stream.below(sign.takes.len() - needed + 1);
        let given: Vec<String> =
            sign.takes[..given].iter().map(|&(_, of, _)| self.value(of, depth)).collect();
        format!("{}({})", sign.name, given.join(", "))
    }

    fn value(&mut self, of: Type, depth: u8) -> String {
        let named: Vec<&str> =
            self.names.iter().filter(|(_, its)| *its == of).map(|(name, _)| *name).collect();
        let only_looks = self.only_looks;
        let readable = |sign: &Sign| {
            sign.gives == Some(of) && !(only_looks && matches!(sign.role, Role::Quantity | Role::Permission))
        };
        match (self.stream.below(4), of) {
            (0 | 1, _) if !named.is_empty() => self.one_of(&named),
            (2, _)
                if depth > 0
                    && let Some(sign) = self.sign(readable) =>
            {
                self.call(sign, depth - 1)
            }
            (_, Type::Truth) if !only_looks && depth > 1 => {
                self.one_of(&["roll D6 > 2", "ask them \"Well?\"", "yes", "no"])
            }
            (_, Type::Truth) => self.one_of(&["yes", "no", "turn > 1", "tally > 1"]),
            (_, Type::Number) => self.one_of(&["0", "1", "2", "5", "-3", "999999", "tally", "0.5"]),
            (_, Type::Length) => self.one_of(&["0\"", "1\"", "8\"", "-2\"", "9999\""]),
            (_, Type::Dice) => self.one_of(&["D6", "2D6 + 3", "D2 - 9"]),
            (_, Type::Side) => self.one_of(&["us", "them", "nobody.side"]),
            (_, Type::Piece) if !only_looks && depth > 1 => self.one_of(&[
                "random(piece)",
                "random(fallen piece)",
                "random(waiting piece)",
                "random(enemy)",
            ]),
            (_, Type::Piece) => {
                self.one_of(&["nearest(enemy to centre)", "nearest(own piece to centre)", "nobody"])
            }
            (_, Type::Word(list)) => self.stream.pick(&self.lists[usize::from(list)]).unwrap().clone(),
            _ => self.one_of(&[
                "centre",
                "nowhere",
                "point(-5\", 9999\")",
                "point(3\", 3\")",
                "nearest(enemy to centre).at",
            ]),
        }
    }

    fn deeds(&mut self, may_take_steps: bool) -> String {
        let deed = |author: &mut Self| {
            let sign = author
                .sign(|sign| {
                    matches!(sign.role, Role::Verb | Role::Store) && sign.name != "win"
                        || may_take_steps && sign.role == Role::Step
                })
                .unwrap();
            let new = sign.gives.map(|of| format!(" = {}", author.value(of, 2))).unwrap_or_default();
            format!("  {}{new} if {}\n", author.call(sign, 2), author.value(Type::Truth, 2))
        };
        (0..=self.stream.below(2)).map(|_| deed(self)).collect::<String>() + "  tally += 1\n"
    }

    fn declaration(&mut self, number: usize, openings: &[(&str, &str)]) -> String {
        let sign = self
            .sign(|sign| {
                !matches!(sign.role, Role::Value | Role::Measure | Role::Store | Role::Verb | Role::Secret)
            })
            .unwrap();
        self.names = sign.takes.iter().map(|&(name, of, _)| (name, of)).collect();
        self.only_looks = sign.gives.is_some();
        match (self.stream.below(6), sign.role, sign.gives) {
            (0, ..) => {
                (self.names, self.only_looks) =
                    (vec![("me", Type::Piece), ("other", Type::Piece), ("spot", Type::Place)], false);
                let (way, opening) =
                    (self.one_of(&["instead of", "during"]), self.stream.pick(openings).unwrap().0);
                let other = self.one_of(&["enemy within 20\"", "friend", "fallen piece"]);
                format!(
                    "action Do{number} (me: own piece, other: {other}, spot: place within 5\" of me) {way} {opening}\n{}",
                    self.deeds(true)
                )
            }
            (_, _, Some(of)) => {
                format!("change {} to {} if {}\n", sign.name, self.value(of, 1), self.value(Type::Truth, 1))
            }
            (_, Role::Die, _) => {
                format!("when {}\n{}  die = {}\n", sign.name, self.deeds(false), self.value(Type::Number, 2))
            }
            (1 | 2, Role::Step, _) => {
                format!("instead of {}\n  as usual if roll D6 > 1\n{}", sign.name, self.deeds(false))
            }
            (3, Role::Step, _) => format!("before {}\n{}", sign.name, self.deeds(true)),
            _ => format!("when {}\n{}", sign.name, self.deeds(true)),
        }
    }
}

fn nonsense_keeps_the_contract<G: Host + Complete<Definition = ()>>(
    scenarios: &[String],
    games: u64,
    turns: u32,
) {
    let rules = engine::house_rules::to_json(&G::usual_rules(&()));
    let words = |list: &List| match *list {
        List::Fixed { words, .. } => words.iter().map(|&word| word.to_owned()).collect(),
        List::Table { key, .. } => rules[key].as_object().unwrap().keys().cloned().collect(),
    };
    for seed in seeds(games) {
        let (signs, lists) =
            (G::words().iter().map(|word| word.sign).collect(), G::DIALECT.lists.iter().map(words).collect());
        let mut author =
            Author { stream: Stream::new(seed), signs, lists, names: Vec::new(), only_looks: false };
        let code: Vec<String> =
            (0..5).map(|number| author.declaration(number, G::DIALECT.openings)).collect();
        let file = rule(
            &G::about(&()).key,
            &format!("counter tally on table for this turn\n{}", code.join("```\n## More\n```rules\n")),
        );
        // Shown only when the test fails.
        println!("FUZZ_FROM={seed}\n{file}");
        let game: G = set_up(&scenarios[seed as usize % scenarios.len()], &[file])
            .unwrap_or_else(|error| panic!("{}", error.drawn(false)));
        Conformance { games: 1, turn_limit: Some(turns), inspect_one_in: 25 }
            .run::<G>(&(), &[game.scenario().clone()]);
    }
}

#[test]
fn nonsense_keeps_the_hominids_contract() {
    let wild = apes_at("enrage", "")
        .replace("start =", "era = 'before'\nrules = { activation = 'bedlam', arrives_on = 1 }\nstart =");
    nonsense_keeps_the_contract::<Hominids>(
        &[apes_at("enrage", ""), built_in::<Hominids>("ambush"), wild, built_in::<Hominids>("carcass")],
        60,
        4,
    );
}

#[test]
fn nonsense_keeps_fantasys_contract() {
    nonsense_keeps_the_contract::<Fantasy>(&[crate::conformance::armies("", &[])], 40, 4);
}

#[test]
fn nonsense_keeps_wooden_wars_contract() {
    let army = |y: u8, facing: u8| {
        format!(
            "[[sides]]\npieces = [{{ troop = 'infantry', figures = 6, at = [20, {y}], facing = {facing} }}, {{ troop = 'cavalry', figures = 3, at = [32, {y}], facing = {facing} }}, \
         {{ troop = 'artillery', guns = 1, at = [8, {y}], facing = {facing} }}, {{ troop = 'commander' }}]\n"
        )
    };
    nonsense_keeps_the_contract::<Wooden>(
        &[format!("game = 'wooden'\ntable = {{ width = 48, depth = 48 }}\n{}{}", army(18, 0), army(30, 180))],
        16,
        3,
    );
}
