//! Someone who follows one page from top to bottom, so that a file made by one example is there for the next.

use std::fs;

use app::DEFAULT_PORT;
use serde_json::{Value, json};

use super::{
    checkout,
    pages::{Example, Kind, is_a_command, is_a_setting},
    shell::{BINARY, Shell},
};
use crate::running::{Served, repository};

pub type Verdict = Result<(), String>;

pub fn require(holds: bool, otherwise: impl ToString) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise.to_string()) }
}

/// The manual's studies take minutes. Here they really run, but with no more than this many games or tosses, and
/// this much effort in a search. So their commands are tested, and the figures that they give are not.
const MOST: u64 = 2;
const STUDIES: [&str; 5] = ["playtest", "compare", "sweep", "balance", "ladder"];

pub struct Reader {
    // It stops before its folder is removed.
    server: Option<Served>,
    shell: Shell,
    has_archive: bool,
}

impl Reader {
    pub fn new() -> Reader {
        Reader { server: None, shell: Shell::new(), has_archive: false }
    }

    pub fn follow(&mut self, Example { kind, text, .. }: &Example) -> Verdict {
        match kind {
            Kind::Block(language) => self.block(language, text),
            Kind::Mention if is_only_a_form(text) => self.look_up(text),
            Kind::Mention | Kind::Command => self.command(text),
        }
    }

    fn block(&self, language: &str, text: &str) -> Verdict {
        match language {
            "toml" => {
                fs::write(self.shell.folder().join("block.toml"), text).unwrap();
                self.shell.run("sandtable check block.toml").map(drop)
            }
            // A whole rules file is saved under its title, for the commands after it.
            "markdown" => {
                let title = text.lines().find_map(|line| line.strip_prefix("# ")).ok_or("it has no title")?;
                self.rules_file(&format!("{}.md", title.to_lowercase().replace(' ', "-")), text)
            }
            "rules" => self
                .rules_file("block.md", &format!("---\nfor: hominids\n---\n# Block\n```rules\n{text}```\n")),
            "game" => self.rules_file("block.md", &a_game_round(text)),
            "json" => serde_json::from_str::<Value>(text).map(drop).map_err(|error| error.to_string()),
            "nginx" | "caddyfile" => {
                let address = format!("127.0.0.1:{DEFAULT_PORT}");
                require(text.contains(&address), format!("a proxy must lead to {address}"))
            }
            "text" => require(!text.lines().any(is_a_command), "a line of this `text` block is a command"),
            _ => Err(format!("a block of `{language}` is not known to the test")),
        }
    }

    fn rules_file(&self, name: &str, text: &str) -> Verdict {
        fs::write(self.shell.folder().join(name), text).unwrap();
        self.shell.run(&format!("sandtable check {name}")).map(drop)
    }

    /// The command and each of its options must be in `--help`.
    fn look_up(&self, form: &str) -> Verdict {
        let words: Vec<_> = form.split([' ', '[', ']']).collect();
        let command = if is_a_placeholder(words[1]) || words[1].starts_with('-') { "" } else { words[1] };
        let help = self.shell.run(&format!("sandtable {command} --help"))?;
        let mut options = words.iter().filter(|word| word.starts_with("--"));
        options.try_for_each(|option| {
            require(help.split_whitespace().any(|word| word == *option), format!("there is no {option}"))
        })
    }

    fn command(&mut self, line: &str) -> Verdict {
        let line = line.split(" #").next().unwrap_or(line).trim_end();
        let words = shlex::split(line).ok_or("a quotation is not closed")?;
        let words: Vec<_> = words.iter().map(String::as_str).skip_while(|word| is_a_setting(word)).collect();
        let is_chained =
            words.iter().any(|word| ["&&", "||", "|", "&"].contains(word) || word.ends_with(';'));
        require(!is_chained, "the test takes one command a line")?;
        match words[..] {
            ["sandtable", ..] => self.sandtable(line),
            ["cargo", ref rest @ ..] => {
                let own = rest.split(|word| *word == "--").next().unwrap_or(rest);
                checkout::cargo(own)?;
                if own[0] != "run" || own.contains(&"--example") {
                    return Ok(());
                }
                self.sandtable(&format!("sandtable {}", line.split_once(" -- ").unwrap_or_default().1))
            }
            ["npm", ref rest @ ..] => checkout::npm(rest),
            [script, ..] if script.starts_with("scripts/") => checkout::script(script),
            ["node", client, "LINK"] => self.client(client),
            ["curl", ..] => self.curl(line, &words),
            ["mkdir" | "cp" | "tar" | "sha256sum", ref rest @ ..] => {
                require(!rest.iter().any(|word| word.starts_with('/')), "it leaves the test's folder")?;
                if line.contains(".tar.gz") {
                    self.make_archive()?;
                }
                self.shell.run(line).map(drop)
            }
            _ => Err(format!("`{}` is not known to the test", words.first().unwrap_or(&line))),
        }
    }

    fn sandtable(&self, line: &str) -> Verdict {
        let mut words: Vec<String> = line.split_whitespace().map(with_little_effort).collect();
        let verb = words.get(1).map_or("serve", String::as_str).to_owned();
        if verb == "serve" || verb.starts_with("--") && !["--version", "--help"].contains(&&*verb) {
            // Whatever the page says, a test's server is for this machine alone, on any free port.
            replace(&mut words, "--host", "127.0.0.1", |host| host.parse::<std::net::IpAddr>().is_ok());
            replace(&mut words, "--port", "0", |port| port.parse::<u16>().is_ok());
            replace(&mut words, "--data", "games", |_| true);
            words.retain(|word| word != "--no-open");
            return self.shell.serve(&format!("{} --no-open", words.join(" ")));
        }
        if verb == "backup" || verb == "restore" {
            replace(&mut words, "--data", "games", |_| true);
            self.shell.serve("sandtable serve --port 0 --data games --no-open")?;
        }
        let is_many = |count: &str| count.parse::<u64>().is_ok_and(|count| count > MOST);
        if verb == "toss" {
            replace(&mut words, "--tosses", &MOST.to_string(), is_many);
        } else if STUDIES.contains(&&*verb) && !line.contains(" --only ") {
            replace(&mut words, "--games", &MOST.to_string(), is_many);
        }
        self.shell.run(&words.join(" "))?;
        let mut outputs = words
            .windows(2)
            .filter(|pair| [">", "--out", "--save", "--report", "--csv"].contains(&&*pair[0]));
        outputs.try_for_each(|pair| {
            self.shell.run(&format!("test -s {}", pair[1])).map(drop).or(Err(format!("{} is empty", pair[1])))
        })
    }

    /// Runs `scripts/release` on the binary under test.
    fn make_archive(&mut self) -> Verdict {
        if !std::mem::replace(&mut self.has_archive, true) {
            let script = repository().join("scripts/release");
            self.shell.run(&format!("SANDTABLE_BIN='{BINARY}' '{}' .", script.display()))?;
        }
        Ok(())
    }

    fn server(&mut self) -> &Served {
        self.server.get_or_insert_with(|| Served::start(&self.shell.folder().join("served")))
    }

    /// The manual's address stands for the test's own server, and curl is let near no other.
    fn curl(&mut self, line: &str, words: &[&str]) -> Verdict {
        let usual = format!("http://127.0.0.1:{DEFAULT_PORT}/");
        let is_a_value = |option: &str| ["-d", "--data", "--json", "-H", "-X", "-o"].contains(&option);
        let mut addresses = words.windows(2).filter(|pair| !is_a_value(pair[0]) && !pair[1].starts_with('-'));
        require(addresses.all(|pair| pair[1].starts_with(&usual)), format!("curl may ask only {usual}"))?;
        let line =
            line.replace(&usual, &format!("{}/", self.server().url)).replace("KEY", &self.server().key);
        self.shell.run(&format!("{line} --fail --silent --show-error")).map(drop)
    }

    /// Gives a client the link of a seat in a short game, which it must play to the end.
    fn client(&mut self, path: &str) -> Verdict {
        let (status, game) = self.server().post(
            "/games",
            json!({
                "battle": { "scenario": "hominids/clash", "set": { "turn_limit": 1 } },
                "seats": [{ "kind": "computer", "player": "stand" }, { "kind": "person" }],
                "teams": [[], [""]],
            }),
        );
        assert_eq!(status, 200, "{game}");
        let route = format!("/games/{}", game["id"].as_str().unwrap());
        let link = self.server().get(&format!("{route}/invitations"))["links"][0]["url"].take();
        self.shell.run(&format!("node '{}' {link}", repository().join(path).display()))?;
        require(self.server().get(&route)["now"]["due"]["type"] == "over", "the game was not finished")
    }
}

/// The least that makes a whole game of some of its rules.
fn a_game_round(rules: &str) -> String {
    let turn = if rules.contains("each turn") { "" } else { "each turn\n  for each go\n    play movement\n" };
    let rest =
        "kind soldier\n  pace = 6\"\naction Move (man: own piece, spot: move up to man.pace) in movement\n";
    let scenario = "sides = [{ pieces = [{ count = 2 }] }, { pieces = [{ count = 2 }] }]";
    format!(
        "---\ngame: block\n---\n# Block\n```rules\n{rules}{turn}{rest}```\n## Battle\n```scenario\n{scenario}\n```\n"
    )
}

/// Whether a mention only names a command, or gives its form: `sandtable print`, `sandtable check FILE…`.
fn is_only_a_form(text: &str) -> bool {
    let words: Vec<_> = text.split(' ').collect();
    let is_bare = words.len() == 2 || words[1..].iter().skip(1).all(|word| word.starts_with("--"));
    words[0] == "sandtable" && (is_bare || words.iter().any(|word| is_a_placeholder(word)))
}

fn is_a_placeholder(word: &str) -> bool {
    word.contains('…') || word.starts_with(char::is_uppercase) && !word.contains(char::is_lowercase)
}

/// Gives an option a value. One that the page gave and that is not `replaceable` stays, to be refused or to be used.
fn replace(words: &mut Vec<String>, option: &str, value: &str, replaceable: impl Fn(&str) -> bool) {
    match words.iter().position(|word| word == option).and_then(|at| words.get_mut(at + 1)) {
        Some(given) if replaceable(given) => *given = value.to_owned(),
        Some(_) => {}
        None => words.extend([option.to_owned(), value.to_owned()]),
    }
}

fn with_little_effort(word: &str) -> String {
    let players = word.split(',').map(|player| match player.strip_prefix("search:") {
        Some(effort) if effort.parse::<u64>().is_ok() => format!("search:{MOST}"),
        _ => player.to_owned(),
    });
    players.collect::<Vec<_>>().join(",")
}
