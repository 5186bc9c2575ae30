//! `sandtable odds`. Its questions and their options come from the games.

use std::io::Write;

use app::RuleSets;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, value_parser};
use engine::{
    limits::TABLE_INCHES,
    odds::{Given, Input, InputKind, approximate},
    typed::{Length, Unit},
};
use serde_json::{Map, Value};

use super::{battle::HouseRules, length, output::print_json};
use crate::failure::Failure;

/// Work out exact odds, by the same rules code that plays the game
#[derive(Args)]
pub struct Odds {
    #[command(flatten)]
    house_rules: HouseRules,
    /// Print one JSON document
    #[arg(long, global = true)]
    json: bool,
}

/// Adds a subcommand for each game that has questions, and under it one for each question.
pub fn with_questions(odds: Command, games: &RuleSets) -> Command {
    let games = games.shipped.iter().filter(|game| !game.questions().is_empty()).map(|game| {
        let questions = game.questions().iter();
        let questions = questions
            .map(|asked| Command::new(asked.name).about(asked.text).args(asked.inputs.iter().map(option)));
        Command::new(&game.about().key)
            .about(&game.about().title)
            .subcommand_required(true)
            .subcommands(questions)
    });
    odds.subcommand_required(true).subcommand_value_name("GAME").subcommands(games)
}

fn option(input: &Input) -> Arg {
    let option = Arg::new(input.name).long(input.name).help(input.text);
    let number = |option: Arg| option.allow_negative_numbers(true).default_value("0");
    match input.kind {
        InputKind::Count { .. } => number(option).value_parser(value_parser!(f64)).value_name("N"),
        InputKind::Length => {
            number(option).value_parser(length::within(0.0..=TABLE_INCHES)).value_name("LENGTH")
        }
        InputKind::Flag => option.action(ArgAction::SetTrue),
        InputKind::Row { .. } => option.value_name("KEY").required(true),
    }
}

fn given(input: &Input, typed: &ArgMatches) -> Option<(&'static str, Given)> {
    let value = match input.kind {
        InputKind::Count { .. } => Given::Number(*typed.get_one(input.name)?),
        InputKind::Length => Given::Number(typed.get_one::<Length>(input.name)?.to(Unit::Inches)),
        InputKind::Flag => Given::Flag(typed.get_flag(input.name)),
        InputKind::Row { .. } => Given::Word(typed.get_one::<String>(input.name)?.clone()),
    };
    Some((input.name, value))
}

impl Odds {
    pub fn run(self, games: &RuleSets, line: &ArgMatches, out: &mut dyn Write) -> Result<(), Failure> {
        let asked = || {
            let (key, of_game) = line.subcommand()?.1.subcommand()?;
            let ((name, typed), game) =
                (of_game.subcommand()?, games.shipped.iter().find(|game| game.about().key == key)?);
            Some((game, game.questions().iter().find(|question| question.name == name)?, typed))
        };
        let (game, question, typed) =
            asked().ok_or(Failure::Usage("name a game and a question".to_owned()))?;
        let rules = game.house_rules(&self.house_rules.over(games.built_in(&game.about().key)?, games)?)?;
        let options: Vec<_> = question.inputs.iter().filter_map(|input| given(input, typed)).collect();
        let fractions = game.odds(&rules, question.name, &options)?;
        let answers = question.fields.iter().zip(&fractions);
        if self.json {
            let fields =
                answers.map(|((name, _), fraction)| ((*name).to_owned(), Value::from(fraction.to_string())));
            return print_json(out, &fields.collect::<Map<_, _>>());
        }
        let width = fractions.iter().map(|fraction| fraction.to_string().len()).max().unwrap_or_default();
        for ((name, meaning), fraction) in answers {
            writeln!(
                out,
                "{name:<10}{:>width$}  {:>7.4}  {meaning}",
                fraction.to_string(),
                approximate(fraction)
            )?;
        }
        Ok(())
    }
}
