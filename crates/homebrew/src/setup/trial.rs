//! Checking a game by playing it: some quick games of each scenario, between players who have learned nothing.

use std::sync::Arc;

use engine::{Flaw, Game, Next, Side, Stream, Tactics, counted};
use files::{File, FileError, Recipe};
use language::Mistake;

use crate::state::Stage;
use crate::{Action, Book, Homebrew, State};

const GAMES: u64 = 12;
/// For all the games of all the scenarios, in the units of [`Tactics::step_work`]. The last game may take as much again.
const WORK: f64 = 25_000.0;

/// What the quick games have shown.
#[derive(Default)]
struct Seen {
    games: u64,
    /// By each side.
    won: [u64; 2],
    /// For each action, whether it was ever possible.
    possible: Vec<bool>,
}

impl Book {
    /// Each of its scenarios, with any special rules over it.
    pub(crate) fn battles(
        self: &Arc<Book>,
        special: &[File],
    ) -> impl Iterator<Item = Result<Homebrew, FileError>> {
        self.about.scenarios.iter().map(move |scenario| {
            let recipe = Recipe {
                house_rules: special.to_vec(),
                ..Recipe::of(File::parse(&self.about.key, &scenario.toml)?)
            };
            Ok(recipe.begin::<Homebrew>(self)?.0)
        })
    }

    fn at_line(&self, line: usize, message: impl Into<String>) -> Mistake {
        let mut lines = self.text().split_inclusive('\n');
        let start: usize = lines.by_ref().take(line.saturating_sub(1)).map(str::len).sum();
        let text = lines.next().unwrap_or_default().trim_end();
        Mistake::new(&(start + text.len() - text.trim_start().len()..start + text.len()), message)
    }

    /// Each statistic that no rule reads, which is most often one that has been misspelt.
    fn unread(&self) -> impl Iterator<Item = Mistake> {
        let text = self.text().to_lowercase();
        let columns = ["kinds", "grounds"].into_iter().flat_map(|table| self.columns(table));
        let unread = columns.filter(move |(key, schema)| {
            schema["x-statistic"] == true
                && !text.contains(&format!(".{key}"))
                && !text.contains(&format!("{key}("))
        });
        unread.filter_map(|(key, _)| {
            let cell = self.cells.iter().find(|cell| cell.path.get(2).is_some_and(|column| column == key))?;
            Some(
                Mistake::new(&cell.span, format!("no rule reads `{key}`"))
                    .help("is it spelt as the rules spell it?"),
            )
        })
    }
}

/// The warnings about a game, or what spoils it. Each has its place in the game's text.
pub fn try_out(book: &Arc<Book>) -> Result<Vec<Flaw>, Flaw> {
    let (mut seen, mut warnings, mut last) = (Seen::default(), Vec::new(), None);
    for (scenario, battle) in book.about.scenarios.iter().zip(book.battles(&[])) {
        let game = battle.map_err(|error| {
            let first = scenario.toml.lines().skip(3).take_while(|line| line.is_empty()).count() + 4;
            let mistake = book.at_line(error.line().unwrap_or_default().max(first), error.message());
            Mistake { help: error.advice().map(str::to_owned), ..mistake }.in_game()
        })?;
        let (mut work, mut acted) = (WORK / book.about.scenarios.len() as f64, [false; 2]);
        let before = seen.won;
        for number in 0..GAMES {
            let end = play(&game, Stream::new(number), &mut work, &mut acted, &mut seen);
            if let Some((line, cause)) = language::whole::first_trouble(&game, &end) {
                return Err(book
                    .at_line(line.into(), format!("in {}, {cause}", game.scenario.name))
                    .in_game());
            }
            if work < 0.0 {
                break;
            }
        }
        let each_turn = game.program.line_of_step(game.each_turn).into();
        for side in Side::BOTH.into_iter().filter(|&side| !acted[side]) {
            let message = format!(
                "in {}, {} is stuck: it never had anything to do",
                game.scenario.name, game.side_names[side]
            );
            warnings.push(
                book.at_line(each_turn, message)
                    .help("each side needs a go, and an action that one of its pieces can take"),
            );
        }
        for side in Side::BOTH.into_iter().filter(|&side| seen.won[side] - before[side] == GAMES) {
            let message =
                format!("in {}, {} won all {GAMES} quick games", game.scenario.name, game.side_names[side]);
            warnings.push(
                book.at_line(each_turn, message)
                    .help("the players were novices, so a playtest will say more"),
            );
        }
        last = Some((game, each_turn));
    }
    let (games, Some((game, each_turn))) = (counted(seen.games, "quick game"), last) else {
        return Ok(Vec::new());
    };
    if seen.won == [0; 2] {
        let help = "they ran to the turn limit. See that pieces can be removed, or points scored, or that a rule says `win`";
        warnings.push(book.at_line(each_turn, format!("nobody won any of {games}")).help(help));
    }
    for (action, _) in game
        .actions
        .iter()
        .zip(seen.possible.iter().chain(std::iter::repeat(&false)))
        .filter(|(_, was)| !**was)
    {
        let help = "look at its choices, at the `require` lines at its top, and at who is in the scenarios";
        warnings.push(
            book.at_line(action.line.into(), format!("{} was never possible in {games}", action.name))
                .help(help),
        );
    }
    Ok(warnings.into_iter().chain(book.unread()).map(Mistake::in_game).collect())
}

/// One game, as far as its end or the first rule that goes wrong.
fn play(
    game: &Homebrew,
    mut stream: Stream,
    work: &mut f64,
    acted: &mut [bool; 2],
    seen: &mut Seen,
) -> State {
    let (mut state, mut novice) = (game.start(&mut ()), game.novice());
    seen.possible.resize(game.actions.len(), false);
    seen.games += 1;
    while !state.memory.has_trouble() && *work > -WORK {
        *work -= game.step_work(&state);
        match game.next(&state) {
            Next::Decide(side) => {
                let view = game.view(&state, side.into());
                for id in state.ids(side).filter(|_| seen.possible.contains(&false)).collect::<Vec<_>>() {
                    view.ways(id, Some(1), |way| {
                        way.action.into_iter().for_each(|action| seen.possible[usize::from(action)] = true)
                    });
                }
                let action = novice.choose(view, &mut stream);
                acted[side] |=
                    state.stage == Stage::Battle && !matches!(action, Action::Pass | Action::Rest { .. });
                let Ok(checked) = game.check(&state, &action) else { break };
                game.execute(&mut state, checked, &mut ());
            }
            Next::Roll(roll) => game.resolve_roll(&mut state, stream.roll(roll.faces), &mut ()),
            Next::Draw(never) => match never {},
            Next::Over(verdict) => {
                verdict.winner.into_iter().for_each(|side| seen.won[side] += 1);
                break;
            }
        }
    }
    state
}
