//! A table that is moved by the words on the order cards alone stays within half an inch of the game.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::{Arc, atomic::AtomicBool},
};

use app::RuleSet;
use engine::{Side, Span, Stream, Text, Viewer};
use serde_json::{Value, json};
use umpire::{
    Hand, Json, Line, Save, Seed, Umpire,
    wire::{Due, Handling, Seat},
};

/// A figure's side, which a card shows by colour, and its name.
type Figure = (Option<usize>, String);

/// Inches from the reader's left and from the reader's edge, and degrees clockwise from straight away.
type Standing = [f64; 3];

/// What a person with a tape makes of the cards.
struct ModelTable {
    size: [f64; 2],
    figures: BTreeMap<Figure, Standing>,
    carrier: Option<Figure>,
}

fn carcass() -> Figure {
    (None, "Carcass".to_owned())
}

/// The number that stands before `words`.
fn number_before(card: &str, words: &str) -> Option<f64> {
    card[..card.rfind(words)?].rsplit(' ').next()?.parse().ok()
}

impl ModelTable {
    fn follow(&mut self, card: &Text) {
        let words = card.to_string();
        let mut names = card.0.iter().filter_map(|span| match span {
            Span::Name { name, side } => Some((side.map(Side::index), name.clone())),
            _ => None,
        });
        let Some(figure) = names.next() else { return };
        let standing = self.measure(&words);
        if figure == carcass() {
            self.carrier = names.next();
        }
        if let Some(standing) = standing {
            self.figures.insert(figure, standing);
        } else if words.contains("off the table") {
            self.figures.remove(&figure);
        }
    }

    fn measure(&self, card: &str) -> Option<Standing> {
        let along = |whole: f64, near: &str, far: &str| {
            let from = |edge| number_before(card, &format!("\" from {edge}"));
            from(near).or_else(|| from(far).map(|inches| whole - inches))
        };
        let ways = ["facing away from you", "facing to the right", "facing you", "facing to the left"];
        let quarters = ways.iter().position(|way| card.contains(way)).unwrap_or(0) as f64;
        let wheeled = card.split_once("then wheeled").and_then(|(_, wheel)| {
            number_before(wheel, "° right").or_else(|| number_before(wheel, "° left").map(|degrees| -degrees))
        });
        Some([
            along(self.size[0], "the left", "the right")?,
            along(self.size[1], "your edge", "the far edge")?,
            90.0 * quarters + wheeled.unwrap_or(0.0),
        ])
    }

    /// How far the worst corner of any base is from where the game has it. The same figures must be on both tables.
    fn error(&self, scene: &Value, reader: Side) -> f64 {
        let number = |value: &Value| value.as_f64().unwrap_or(0.0);
        let seen = |at: &Value, facing: f64| match (number(&at[0]), number(&at[1])) {
            (x, y) if reader == Side::First => [x, y, facing],
            (x, y) => [self.size[0] - x, self.size[1] - y, facing + 180.0],
        };
        let mut figures = self.figures.clone();
        let (mut worst, on_its_own) = (0.0_f64, figures.remove(&carcass()));
        for marker in scene["markers"].as_array().into_iter().flatten().filter(|it| it["type"] == "carcass") {
            let model = self.carrier.as_ref().map_or(on_its_own, |carrier| figures.get(carrier).copied());
            worst = apart(model.expect("the carcass is on the table"), seen(&marker["at"], 0.0), [0.0; 2]);
        }
        let pieces = scene["pieces"].as_array().unwrap().iter();
        for piece in pieces.filter(|piece| piece["status"] == "standing" && !piece["at"].is_null()) {
            let (side, name) =
                (piece["side"].as_u64().map(|side| side as usize), piece["name"].as_str().unwrap());
            let in_full = format!("{name} ({})", scene["sides"][side.unwrap_or(0)]["name"].as_str().unwrap());
            let model = figures.remove(&(side, name.to_owned())).or_else(|| figures.remove(&(side, in_full)));
            let model = model.unwrap_or_else(|| panic!("no card has put {name} on the table"));
            let half = ["width", "depth"].map(|length| number(&piece["base"][length]) / 2.0);
            worst = worst.max(apart(model, seen(&piece["at"], number(&piece["facing"])), half));
        }
        assert!(figures.is_empty(), "no card has taken off {figures:?}");
        worst
    }
}

fn apart(one: Standing, other: Standing, [across, ahead]: [f64; 2]) -> f64 {
    let corners = [[across, ahead], [across, -ahead], [-across, ahead], [-across, -ahead]];
    let gaps = corners.map(|[right, up]| {
        let [a, b] = [one, other].map(|[x, y, facing]| {
            let (sin, cos) = facing.to_radians().sin_cos();
            [x + right * cos + up * sin, y + up * cos - right * sin]
        });
        (a[0] - b[0]).hypot(a[1] - b[1])
    });
    gaps.into_iter().fold(0.0, f64::max)
}

/// An own-dice game, and the table beside it.
struct Evening {
    rules: Arc<dyn RuleSet>,
    umpire: Umpire,
    table: ModelTable,
    /// The cards that are still to be carried out, each with its entry.
    pile: VecDeque<(u32, Line)>,
    dealt: u32,
    stream: Stream,
    read: Vec<String>,
    worst: f64,
}

impl Evening {
    fn begin(battle: &Value, seats: [Seat; 2], seed: u64) -> Evening {
        let games = games::rule_sets();
        let (rules, recipe) = games.recipe(serde_json::from_value(battle.clone()).unwrap()).unwrap();
        let umpire = Umpire::new(rules.open(&recipe).unwrap(), seats, Seed::numbered(seed), rules.opener());
        let scene: Value = umpire.board().scene(Viewer::Spectator).parse().unwrap();
        let size = ["width", "depth"].map(|length| scene[length].as_f64().unwrap());
        let mut evening = Evening {
            rules: rules.clone(),
            umpire: umpire.with_own_dice(true),
            table: ModelTable { size, figures: BTreeMap::new(), carrier: None },
            pile: VecDeque::new(),
            dealt: 0,
            stream: Stream::new(seed),
            read: Vec::new(),
            worst: 0.0,
        };
        evening.set_out();
        evening
    }

    fn people(&self) -> Vec<Side> {
        Side::BOTH.into_iter().filter(|&side| self.umpire.header().seats[side].computer().is_none()).collect()
    }

    /// Clears the table, and sets it out from the first card.
    fn set_out(&mut self) {
        (self.table.figures, self.table.carrier, self.pile) = Default::default();
        self.dealt = self.umpire.newest();
        self.umpire.set_out(self.dealt).unwrap().iter().for_each(|line| self.table.follow(line));
        self.compare();
    }

    fn deal(&mut self) {
        for (entry, record) in (0..).zip(self.umpire.journal()).skip(self.dealt as usize + 1) {
            if let umpire::Entry::Undo { to } = record.entry {
                self.pile.retain(|(entry, card)| *entry <= to || card.handling == Some(Handling::PutBack));
            }
            self.pile.extend(record.log.iter().filter(|line| line.order).map(|card| (entry, card.clone())));
        }
        self.dealt = self.umpire.newest();
    }

    fn carry_out(&mut self, most: usize) {
        self.deal();
        for (_, card) in self.pile.drain(..most.min(self.pile.len())) {
            self.table.follow(&card.text);
            self.read.push(card.text.to_string());
        }
        if self.pile.is_empty() {
            self.compare();
        }
    }

    fn compare(&mut self) {
        let scene = self.umpire.board().scene(Viewer::Spectator).parse().unwrap();
        let error = self.table.error(&scene, self.people()[0]);
        assert!(error <= 0.5, "{error}\" out, after {:#?}", &self.read[self.read.len().saturating_sub(5)..]);
        self.worst = self.worst.max(error);
    }

    /// Takes up to so many steps. A person plays as `drill` does, with a whim now and then.
    fn play(&mut self, steps: usize) {
        for _ in 0..steps {
            match self.umpire.due() {
                Due::Over(_) => break,
                Due::Decide { side } => {
                    let is_person = self.people().contains(&side);
                    let player = if is_person && self.stream.below(5) == 0 { "random" } else { "drill" };
                    let stop = AtomicBool::new(false);
                    let action =
                        self.rules.choose(self.umpire.board(), player, &mut self.stream, &stop).unwrap();
                    self.umpire
                        .act(side, if is_person { Hand::Person } else { Hand::Computer }, action)
                        .unwrap();
                }
                _ => self.umpire.draw().unwrap(),
            }
            match self.stream.below(40) {
                0 => self.undo(),
                1..20 => self.carry_out(usize::MAX),
                _ => {}
            }
        }
        self.carry_out(usize::MAX);
    }

    /// Goes back once or twice, with only some of the cards carried out each time.
    fn undo(&mut self) {
        for _ in 0..=self.stream.below(2) {
            let (some, people) = (self.stream.below(3), self.people());
            self.carry_out(some);
            if self.umpire.undo_for(&people).is_some() {
                self.umpire.undo(people[0], &people).unwrap();
            }
        }
    }

    /// The umpire takes a piece off, which is undone, and moves it. The rules may refuse either.
    fn meddle(&mut self) {
        let at = self.table.size.map(|length| self.stream.between(3.0, length - 3.0));
        let [removal, shift] = match self.rules.about().key.as_str() {
            "hominids" => {
                [json!({ "type": "remove", "piece": 1 }), json!({ "type": "move", "piece": 1, "to": at })]
            }
            _ => [
                json!({ "type": "remove", "unit": 1 }),
                json!({ "type": "place", "unit": 1, "at": at, "facing": 47 }),
            ],
        };
        if self.umpire.edit(Json::of(&removal)).is_ok() {
            self.carry_out(usize::MAX);
            self.umpire.undo(Side::First, &Side::BOTH).unwrap();
        }
        let _ = self.umpire.edit(Json::of(&shift));
        self.carry_out(usize::MAX);
    }

    fn reopen(&mut self) {
        let save = Save::parse(self.umpire.save().to_json().as_bytes()).unwrap();
        self.umpire = Umpire::load(save, self.rules.opener()).unwrap();
        self.set_out();
        self.undo();
    }

    /// Plays on from half way, with the seats changed over.
    fn play_on(&mut self) {
        let [first, second] = self.umpire.header().seats.clone();
        let entry = self.umpire.newest() / 2;
        self.umpire = self.umpire.branch(entry, [second, first], Seed::numbered(self.stream.bits())).unwrap();
        self.set_out();
    }
}

/// Plays each of a game's scenarios and the `others`, and checks that every one of `kinds` of card was met.
fn keeps_to_the_game(game: &str, others: &[Value], kinds: &[&str]) {
    let games = games::rule_sets();
    let rule_set = games.named(game).unwrap();
    let scenarios = rule_set.about().scenarios.iter();
    let battles = scenarios.map(|scenario| json!({ "scenario": format!("{game}/{}", scenario.key) }));
    let (person, computer) = (Seat::Person {}, Seat::Computer { player: "drill".to_owned() });
    let (mut read, mut worst) = (Vec::new(), 0.0_f64);
    for (seed, battle) in (0..).zip(battles.chain(others.iter().cloned())) {
        for seats in [[person.clone(), computer.clone()], [person.clone(), person.clone()]] {
            println!("{battle}, {seats:?}");
            let mut evening = Evening::begin(&battle, seats, seed);
            evening.play(60);
            evening.meddle();
            evening.play(60);
            evening.reopen();
            evening.play(120);
            evening.play_on();
            evening.play(2000);
            worst = worst.max(evening.worst);
            read.append(&mut evening.read);
        }
    }
    println!("{} cards, and at worst {worst:.2}\" out", read.len());
    for kind in [kinds, &["Take ", "Put ", "Stand ", "Leave ", ": deploy", "the umpire says"]].concat() {
        let card = read.iter().find(|card| card.contains(kind));
        println!("{}", card.unwrap_or_else(|| panic!("no card said “{kind}”")));
    }
}

#[test]
fn a_table_of_hominids_can_be_kept_by_the_cards_alone() {
    let clash = |set| json!({ "scenario": "hominids/clash", "set": set });
    keeps_to_the_game(
        "hominids",
        &[clash(json!({ "era": "before" })), clash(json!({ "era": "after", "activation": "bedlam" }))],
        &[
            ": rush",
            ": back off",
            "Knock ",
            ": arrive",
            "Dinosaur 1: move",
            ": hide",
            "out of hiding",
            "got away",
            ": lie ",
            ": go with",
        ],
    );
}

#[test]
fn a_fantasy_table_can_be_kept_by_the_cards_alone() {
    let army = |y: u8, facing: u8| {
        let scrolls = ["swap", "swap", "swap", "swiftness"];
        json!({ "pieces": [
            { "troop": "levies", "at": [12, y], "facing": facing, "commander": "Odo", "scrolls": scrolls },
            { "troop": "knights", "at": [20, y], "facing": facing },
            { "troop": "giant", "at": [28, y], "facing": facing },
        ] })
    };
    keeps_to_the_game(
        "fantasy",
        &[json!({ "scenario": { "game": "fantasy", "sides": [army(10, 0), army(24, 180)] } })],
        &["advance", "charge", ": turn to face", ": march on", "change places", "broken through"],
    );
}
