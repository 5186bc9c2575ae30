//! `secret`, `seal` and `reveal`.

use super::{Compiler, Declared};
use crate::{
    Type, Value,
    code::{Counter, Holder, Op, Stop},
    limits,
    mistake::{Mistake, Result, room},
    text::syntax::{Among, Choice, Expression, Form, Literal, Name, Operator, Period, Phrase, Secrets},
    whole::Secret,
};

impl Compiler<'_> {
    /// Returns the counter that rules read.
    pub(super) fn secret(
        &mut self,
        name: &Name,
        options: &Secrets,
        holder: Option<&Name>,
        lasts: Option<Period>,
    ) -> Result<u8> {
        self.needs_a_whole_game("keep a secret", &name.span)?;
        let holder = Some(self.holder_called(holder)?)
            .filter(|holder| matches!(holder, Holder::Piece | Holder::Side))
            .ok_or_else(|| {
                Mistake::new(&name.span, "a secret is on a piece or a side, whose player keeps it")
            })?;
        let (of, options) = match options {
            Secrets::Words(words) => {
                self.words(name, &words.iter().map(|word| &*word.text).collect::<Vec<_>>())?
            }
            Secrets::Numbers([least, most]) => match (&least.literal, &most.literal) {
                (&Literal::Number(from), &Literal::Number(to)) if from.fract() == 0.0 && from <= to => {
                    room((to - from) as usize, limits::THINGS, "values of a secret", &most.span)?;
                    (
                        Type::Number,
                        (0..=(to - from) as u8).map(|step| Value::real(from + f64::from(step))).collect(),
                    )
                }
                _ => {
                    return Err(Mistake::new(
                        &(least.span.start..most.span.end),
                        "expected two whole numbers, the lesser first",
                    ));
                }
            },
        };
        let (start, rule) = (Value::Nothing.or_zero(of), self.rule);
        let open = Counter { name: name.text.clone(), rule, holder, of, start, lasts, is_shown: true };
        let name_sealed = format!("{}_sealed", name.text);
        let sealed = Counter {
            name: name_sealed,
            of: Type::Number,
            start: Value::real(0.0),
            is_shown: false,
            ..open.clone()
        };
        let (open, sealed) = (self.add_counter(name, open)?, self.add_counter(name, sealed)?);
        self.program.secrets.push(Secret { open, sealed, options });
        Ok(open)
    }

    /// Works out whose a secret is, and gives its index and its name.
    fn holder_of_secret<'e>(&mut self, secret: &'e Expression, deed: &str) -> Result<(u8, &'e Name)> {
        self.may(deed, &secret.span)?;
        if let Form::Name(name, given) = &secret.form
            && let Some(Declared::Counter(counter)) = self.declared(&name.text)
            && let Some(index) = self.program.secrets.iter().position(|secret| secret.open == counter)
        {
            return self.holder(counter, name, given, None).map(|()| (index as u8, name));
        }
        Err(Mistake::new(&secret.span, "this is not a secret")
            .help("declare one as `secret plan = hold, advance`, and write `man.plan`"))
    }

    pub(super) fn reveal(&mut self, secret: &Expression) -> Result<()> {
        self.holder_of_secret(secret, "reveal anything").map(|(index, _)| self.stop(Stop::Reveal(index)))
    }

    pub(super) fn seal(
        &mut self,
        secret: &Expression,
        condition: Option<&Expression>,
        asking: Option<&Phrase>,
    ) -> Result<()> {
        self.scoped(|code| {
            let ((index, name), span) = (code.holder_of_secret(secret, "seal anything")?, &secret.span);
            let Secret { open, ref options, .. } = code.program.secrets[usize::from(index)];
            let (Counter { of, holder, .. }, expression) =
                (code.program.counters[usize::from(open)].clone(), |form| Expression {
                    form,
                    span: span.clone(),
                });
            let number = |value: &Value| expression(Form::Literal(Literal::Number(value.number())));
            let word = |list: u8, value: &Value| {
                let Value::Word(word) = *value else { return None };
                Some(Name::implied(&code.program.lists[usize::from(list)].words[usize::from(word)].0, span))
            };
            let among = match of {
                Type::Word(list) => {
                    Among::Words(options.iter().filter_map(|value| word(list, value)).collect())
                }
                _ => Among::Numbers(Box::new([number(&options[0]), number(&options[options.len() - 1])])),
            };
            // No file can type this name.
            let keeper = Name::implied("its keeper", span);
            let slot =
                code.local(&keeper, if holder == Holder::Side { Type::Side } else { Type::Piece }, false)?;
            let keeper = expression(Form::Name(keeper, Vec::new()));
            let words =
                vec![format!("Choose in secret the {} of ", name.text.replace('_', " ")), String::new()];
            let usual = Phrase { words, holes: vec![keeper.clone()], span: span.clone() };
            let choice = Choice { name: name.clone(), among, condition: condition.cloned() };
            code.all([
                Op::Store(slot),
                Op::Push(Value::Nothing),
                Op::Load(slot),
                Op::Binary(Operator::Differs),
            ]);
            let ask = |code: &mut Self| {
                code.choice(&choice, Some(&keeper), Some(asking.unwrap_or(&usual)), false, "this secret")?;
                code.program.questions.last_mut().into_iter().for_each(|question| question.is_secret = true);
                let chosen = code.locals.len() as u8 - 1;
                code.all([
                    Op::Stop(Stop::Commit),
                    Op::Load(slot),
                    Op::Load(chosen),
                    Op::Stop(Stop::Seal(index)),
                ]);
                code.all([Op::Push(Value::Nothing), Op::Store(chosen)]);
                Ok(())
            };
            code.either(ask, |_| Ok(()))
        })
    }
}
