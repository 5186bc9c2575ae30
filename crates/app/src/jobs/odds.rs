//! The odds calculator: one exact answer, and plots of how it goes with each option.

use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use engine::{
    Key,
    odds::{Exact, Given, Input, InputKind, Question},
};
use lab::{
    Estimate,
    report::{Bar, Cell, Figure, Line, Plot, Table, Tone, Unit},
};
use serde_json::Value;

use crate::{
    GameError, RuleSet, RuleSets,
    protocol::{OddsQuery, Problem, ProblemKind, Reckoning, Ruler},
};

/// How far a plot goes, at most, along a count and along a length.
const FURTHEST: [u32; 2] = [20, 36];
const TONES: [Tone; 4] = [Tone::Plain, Tone::First, Tone::Second, Tone::Level];

type Options = BTreeMap<String, Given>;

struct Calculator<'a> {
    rule_set: &'a dyn RuleSet,
    rules: Value,
    question: &'a Question,
    ruler: Ruler,
    stop: &'a AtomicBool,
}

/// One value of an option, with its label and the answers there.
type Step = (Given, String, Vec<Exact>);

pub fn reckon(rule_sets: &RuleSets, query: OddsQuery, stop: &AtomicBool) -> Result<Reckoning, Problem> {
    let (rule_set, recipe) = rule_sets.recipe(query.battle)?;
    let rule_set = &*rule_set;
    let question = rule_set.questions().iter().find(|question| question.name == query.question);
    let question = question.ok_or_else(|| ProblemKind::NotFound.because("this game has no such question"))?;
    let ruler = query.ruler.filter(|ruler| (1e-3..=1e4).contains(&ruler.per_inch));
    let ruler = ruler.unwrap_or(Ruler { unit: "in".to_owned(), per_inch: 1.0 });
    Ok(Calculator { rule_set, rules: rule_set.house_rules(&recipe)?, question, ruler, stop }
        .reckon(query.options))
}

impl Ruler {
    fn scale(&self, input: &Input) -> f64 {
        if input.kind == InputKind::Length { self.per_inch } else { 1.0 }
    }
}

impl Calculator<'_> {
    fn ask(&self, options: &Options) -> Result<Vec<Exact>, GameError> {
        if self.stop.load(Relaxed) {
            return Err(GameError::Interrupted);
        }
        let options: Vec<_> = options.iter().map(|(name, given)| (name.as_str(), given.clone())).collect();
        Ok(self.rule_set.odds(&self.rules, self.question.name, &options)?.iter().map(Exact::from).collect())
    }

    fn rows(&self, input: &Input) -> Vec<(String, String)> {
        let InputKind::Row { table } = input.kind else { return Vec::new() };
        let named = |(key, row): (&String, &Value)| {
            let name = row["name"].as_str().filter(|name| !name.is_empty());
            (key.clone(), name.map_or_else(|| Key::new(key).in_words(), str::to_owned))
        };
        self.rules[table].as_object().into_iter().flatten().map(named).collect()
    }

    fn reckon(&self, given: Options) -> Reckoning {
        let rows = self.question.inputs.iter().map(|input| (input.name.to_owned(), self.rows(input)));
        let rows: BTreeMap<_, _> = rows.filter(|(_, rows)| !rows.is_empty()).collect();
        let filled = |nth: usize| -> Options {
            let fillers =
                rows.iter().map(|(name, rows)| (name.clone(), Given::Word(rows[nth % rows.len()].0.clone())));
            fillers.chain(given.clone()).collect()
        };
        let tries = rows.values().map(Vec::len).max().unwrap_or_default();
        let options =
            (0..tries).map(filled).find(|options| self.ask(options).is_ok()).unwrap_or_else(|| filled(0));
        let (answers, impossible) = self
            .ask(&options)
            .map_or_else(|why| (Vec::new(), Some(why.to_string())), |answers| (answers, None));
        let inputs = self.question.inputs.iter().filter(|_| impossible.is_none());
        let parts =
            inputs.flat_map(|input| self.figures(input, &options)).map(|figure| figure.html()).collect();
        Reckoning { options, rows, answers, impossible, parts }
    }

    /// The answers for each value of one option, with the others as they are.
    fn steps(&self, input: &Input, options: &Options) -> Vec<Step> {
        let now = if let Some(&Given::Number(now)) = options.get(input.name) { now } else { 0.0 };
        let scale = self.ruler.scale(input);
        let up_to = |last: u32| {
            let mut numbers: Vec<_> =
                (0..=last).map(f64::from).filter(|number| *number != now).chain([now]).collect();
            numbers.sort_by(f64::total_cmp);
            numbers
                .into_iter()
                .map(|number| (Given::Number(number), ((number * scale) as f32).to_string()))
                .collect()
        };
        let values: Vec<_> = match input.kind {
            InputKind::Count { most } => up_to(most.min(FURTHEST[0])),
            InputKind::Length => up_to(FURTHEST[1]),
            InputKind::Row { .. } => {
                self.rows(input).into_iter().map(|(key, name)| (Given::Word(key), name)).collect()
            }
            InputKind::Flag => Vec::new(),
        };
        let mut options = options.clone();
        let answered = values.into_iter().filter_map(|(value, label)| {
            options.insert(input.name.to_owned(), value.clone());
            Some((value, label, self.ask(&options).ok()?))
        });
        let mut steps: Vec<Step> = answered.collect();
        while let [.., (_, _, third), (_, _, second), (Given::Number(number), _, last)] = &steps[..]
            && (third, second) == (last, last)
            && *number > now
        {
            steps.pop();
        }
        steps
    }

    /// One figure for the fields that are chances and one for those that are means, where they vary.
    fn figures(&self, input: &Input, options: &Options) -> Vec<Figure> {
        let steps = self.steps(input, options);
        let figure = |unit| {
            let of_unit =
                |&(_, (name, _)): &(usize, &(&str, &str))| name.starts_with("mean") == (unit == Unit::Number);
            let fields: Vec<_> = self
                .question
                .fields
                .iter()
                .enumerate()
                .filter(of_unit)
                .map(|(at, (_, meaning))| (at, *meaning))
                .collect();
            let varies = fields.iter().any(|&(at, _)| steps.iter().any(|step| step.2[at] != steps[0].2[at]));
            varies.then(|| plotted(input, options.get(input.name), &steps, &fields, unit, &self.ruler))
        };
        [Unit::Share, Unit::Number].into_iter().filter_map(figure).collect()
    }
}

fn plotted(
    input: &Input,
    now: Option<&Given>,
    steps: &[Step],
    fields: &[(usize, &str)],
    unit: Unit,
    ruler: &Ruler,
) -> Figure {
    let place = |given: &Given| {
        if let Given::Number(number) = given { Some(number * ruler.scale(input)) } else { None }
    };
    let plot = if let InputKind::Row { .. } = input.kind {
        let at = fields[0].0;
        let bar = |(value, label, answers): &Step| {
            let (tone, answer) =
                (if Some(value) == now { Tone::Plain } else { Tone::Level }, answers[at].value);
            let note =
                if unit == Unit::Share { format!("{:.1}%", 100.0 * answer) } else { format!("{answer:.2}") };
            Bar { label: label.clone(), parts: vec![(tone, answer)], note }
        };
        Plot::Bars {
            bars: steps.iter().map(bar).collect(),
            most: steps.iter().map(|step| step.2[at].value).fold(0.0, f64::max),
        }
    } else {
        let line = |(&(at, _), tone): (&(usize, &str), Tone)| {
            let points = steps.iter().filter_map(|(value, _, answers)| {
                Some((place(value)?, Estimate::around(answers[at].value, 0.0)))
            });
            Line { marked: now.and_then(place).or(Some(0.0)), ..Line::new(tone, points) }
        };
        let along = if input.kind == InputKind::Length {
            format!("Distance ({})", ruler.unit)
        } else {
            Key::new(input.name).in_words()
        };
        Plot::Lines { lines: fields.iter().zip(TONES).map(line).collect(), unit, along, reference: Some(0.0) }
    };
    let row = |(_, label, answers): &Step| {
        [label]
            .into_iter()
            .chain(fields.iter().map(|&(at, _)| &answers[at].fraction))
            .map(|text| Cell::from(text.clone()))
            .collect()
    };
    let head = [input.text]
        .into_iter()
        .chain(fields.iter().map(|&(_, meaning)| meaning))
        .map(str::to_owned)
        .collect();
    Figure::new(input.text, "With everything else as it is.")
        .legend(TONES.into_iter().zip(fields.iter().map(|&(_, meaning)| meaning.to_owned())))
        .plot(plot)
        .table(Table { head, rows: steps.iter().map(row).collect() })
}
