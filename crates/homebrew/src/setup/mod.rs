//! From a game's file and a scenario to a battle.

mod book;
mod position;
mod rules;
mod scenario;
mod trial;

use std::sync::Arc;

use engine::house_rules::to_json;
use engine::{Flaw, Key, Side, limits, require, text};
use geometry::Bounds;
use language::whole::TURN;
use language::{Program, Role, interned};
use tabletop::{Edge, Status};

pub use book::{Book, STARTERS};
pub use rules::{Drawing, Ground, Kind, Look, Rules};
pub use scenario::{Army, Away, Cloth, Entry, Objective, Scenario};
pub use trial::try_out;

use crate::rules::{Board, Landscape, Obstacle, T3, T5, counted};
use crate::state::insert_in_order;
use crate::{Homebrew, State};

impl Rules {
    /// It goes by the name of its ground, if that is not what it looks like.
    fn drawn(&self, feature: &scenario::Feature) -> Option<tabletop::Feature<Look>> {
        let ground = self.grounds.get(&feature.kind)?;
        let is_plain = to_json(&ground.look) == *feature.kind;
        let name = feature.name.clone().or_else(|| (!is_plain).then(|| feature.kind.in_words()));
        Some(tabletop::Feature { kind: ground.look, name, outline: feature.outline.clone() })
    }

    /// The row of an entry's kind.
    pub(crate) fn kind_of(&self, entry: &Entry) -> Result<u8, Flaw> {
        let found =
            entry.kind.as_ref().map_or(self.kinds.first().map(|_| 0), |key| self.kinds.get_index_of(key));
        found.map(|row| row as u8).ok_or_else(|| {
            Flaw::unknown("kind", "kind", entry.kind.as_deref().unwrap_or_default(), self.kinds.keys())
        })
    }
}

impl Homebrew {
    pub(crate) fn new(book: &Arc<Book>, mut scenario: Scenario) -> Result<Homebrew, Flaw> {
        scenario.game_file = book.source.clone();
        let Scenario { rules, table, sides, .. } = &scenario;
        tabletop::check_first_turn("start.turn", scenario.start.turn, rules.turn_limit, T5)?;
        let program = Program::of_whole::<Homebrew>(book, (&book.page, book.text()), &rules.special, rules)?;
        let table = Bounds::table(table.width, table.depth);
        let zone = |side: Side| match sides[side].zone {
            Some([one, other]) => Bounds::between(table.nearest(one), table.nearest(other)),
            None => Edge::of(side).strip(table, rules.deployment_depth),
        };
        let feature =
            |(at, feature): (usize, &scenario::Feature)| match rules.grounds.get_index_of(&feature.kind) {
                Some(row) => Ok((row as u8, feature.outline.clone())),
                None => Err(Flaw::unknown(
                    format!("terrain.{at}.kind"),
                    "ground",
                    &feature.kind,
                    rules.grounds.keys(),
                )),
            };
        if let Some(at) = scenario.objectives.iter().position(|objective| !table.contains(objective.at)) {
            return Err(Flaw::new(format!("objectives.{at}.at"), "this objective is off the table"));
        }
        let actions = program.action_cards();
        let silent = program
            .titles()
            .map(|(rule, _)| rule)
            .filter(|rule| actions.iter().all(|action| action.rule != *rule));
        let mut pictures = book.pictures.clone();
        pictures.0.extend(rules.pictures.0.clone());
        let mut game = Homebrew {
            book: book.clone(),
            table,
            zones: Side::BOTH.map(zone),
            landscape: Landscape::new(
                rules,
                scenario.terrain.iter().enumerate().map(feature).collect::<Result<_, _>>()?,
            ),
            terrain: scenario.terrain.iter().filter_map(|feature| rules.drawn(feature)).collect(),
            side_names: tabletop::side_names(Side::BOTH.map(|side| &*sides[side].name), ["Red", "Blue"]),
            names: Default::default(),
            opening: State::default(),
            counters: program.counter_cards(),
            phases: program.phase_keys().map(|key| interned(&Key::new(key).in_words())).collect(),
            titles: program.titles().map(|(rule, title)| (rule, interned(title))).collect(),
            each_turn: program
                .own_word(TURN, Role::Step, &[])
                .ok_or_else(|| Flaw::new("game", "this game has no `each turn`"))?,
            goal: book.page.goal(&to_json(rules)).unwrap_or_else(|| {
                text![
                    "Wipe out the enemy, or be ahead after turn ",
                    rules.turn_limit,
                    ": on points, or else in pieces."
                ]
            }),
            uncounted: silent.chain(crate::rules::OF_THE_TABLE).collect(),
            pictures,
            actions,
            program,
            card_faces: Default::default(),
            wits: Default::default(),
            scenario,
        };
        (game.opening, game.names) = game.lay_out()?;
        Ok(game)
    }

    /// The pieces as the scenario has them, and their names. One with none has an empty name.
    fn lay_out(&self) -> Result<(State, [Vec<String>; 2]), Flaw> {
        let (mut state, mut names, mut counters) = (State::default(), [Vec::new(), Vec::new()], Vec::new());
        for (side, army) in Side::BOTH.into_iter().zip(&self.scenario.sides) {
            let path = format!("sides.{}", side.index());
            let count = army.pieces.iter().map(|entry| usize::from(entry.count.unwrap_or(1))).sum();
            tabletop::check_limit(
                &format!("{path}.pieces"),
                "a side",
                count,
                limits::PIECES_A_SIDE,
                "pieces",
            )?;
            for (at, entry) in army.pieces.iter().enumerate() {
                let within = |flaw: Flaw| flaw.within(&format!("{path}.pieces"), at);
                for _ in 0..entry.count.unwrap_or(1) {
                    let id = self.enter(&mut state, side, entry).map_err(within)?;
                    names[side].push(entry.name.as_deref().unwrap_or_default().trim().to_owned());
                    for (name, &value) in &entry.counters {
                        let known = self
                            .counters
                            .iter()
                            .filter(|counter| counter.is_on_pieces)
                            .map(|counter| &counter.name);
                        let unknown =
                            || within(Flaw::unknown(format!("counters.{name}"), "counter", name, known));
                        counters.push((self.piece_counter(name).ok_or_else(unknown)?, id, value));
                    }
                }
            }
            state.scores[side] = army.score;
            for (key, cards, is_held) in [("hand", &army.hand, true), ("played", &army.played, false)] {
                for card in cards {
                    let (hand, path) = (&mut state.hands[side], format!("{path}.{key}"));
                    let found = self.program.card_keys().position(|known| known == &**card);
                    let found = found
                        .ok_or_else(|| Flaw::unknown(&path, "card", card, self.program.card_keys()))?
                        as u8;
                    require(
                        self.left_to_deal(hand).contains(&found),
                        Flaw::new(path, format!("the deck has no more of `{card}`")),
                    )?;
                    insert_in_order(if is_held { &mut hand.held } else { &mut hand.played }, found);
                }
            }
        }
        tabletop::tell_apart(names.iter_mut().flatten().filter(|name| !name.is_empty()));
        state.memory = *self
            .scenario
            .tokens
            .memory(&self.program, &state.all().collect::<Vec<_>>())?
            .unwrap_or_default();
        for (counter, id, value) in counters {
            state.memory.set_counter(&self.program, counter.index, id, counted(counter, value));
        }
        Ok((state, names))
    }

    fn enter(&self, state: &mut State, side: Side, entry: &Entry) -> Result<u16, Flaw> {
        let status = match (entry.away, entry.at) {
            (Some(Away::Reserve), _) => Status::Coming,
            (Some(Away::Lost), _) => Status::Fallen,
            (Some(Away::Left), _) => Status::Escaped,
            (None, Some(_)) => Status::Standing,
            (None, None) => Status::Waiting,
        };
        let (id, mut piece) = (state.ids(side).end, self.fresh(self.rules().kind_of(entry)?, side, status));
        piece.base = piece.base.turned_to(entry.facing.unwrap_or(piece.facing()));
        if let Some(at) = entry.at {
            require(
                entry.count.unwrap_or(1) == 1,
                Flaw::new("count", "several pieces cannot stand in one place").help("leave out `at`"),
            )?;
            piece.base = piece.base.moved_to(if piece.stands() { at } else { self.table.nearest(at) });
        }
        let why = match (Board { game: self, state }).obstacle_at(id, &piece.base).filter(|_| piece.stands())
        {
            Some(Obstacle::Edge) => "this base is not all on the table",
            Some(Obstacle::Ground) => "this base is in ground that blocks movement",
            Some(_) => "this base overlaps another",
            None => {
                state.pieces[side].push(piece);
                return Ok(id);
            }
        };
        Err(Flaw::new("at", why).rule(engine::C1))
    }

    /// Each side has a piece, or the points for one.
    pub(crate) fn check_armies(&self) -> Result<(), Flaw> {
        for (side, army) in Side::BOTH.into_iter().zip(&self.scenario.sides) {
            let can_buy =
                |kind: &Kind| kind.most > 0 && (1..=army.budget.unwrap_or_default()).contains(&kind.cost);
            let flaw = Flaw::new(
                format!("sides.{}", side.index()),
                format!("{} has no pieces, and can buy none", self.side_names[side]),
            );
            let help = "list some `pieces`, or give it a `budget` and a kind with a `cost`";
            require(
                !army.pieces.is_empty() || self.rules().kinds.values().any(can_buy),
                flaw.rule(T3).help(help),
            )?;
        }
        Ok(())
    }
}
