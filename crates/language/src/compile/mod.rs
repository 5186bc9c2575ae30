//! Checks the names and types of rules files against a game's vocabulary, and makes instructions of them.

mod declarations;
mod expressions;
mod liveness;
mod names;
mod own_words;
mod pieces;
mod secrets;
mod statements;
mod whole;

use engine::{
    Flaw, Key,
    house_rules::{row_name, to_json},
};
use serde_json::Value as Json;

pub(crate) use declarations::columns_of;

use crate::{
    Dialect, Host, List, Page, Program, Role, Sign, SpecialRules, Type, Value,
    code::{FIRST_OF_A_GAME, Hooks, Op, Phrase, Routine, RoutineKind, Rule, Stop, Words},
    limits,
    mistake::{Mistake, Result, Span, room},
    settings::SpecialRule,
    text::syntax::Name,
};

impl Program {
    /// The special rules among a battle's rules. With no map, its players are asked what is within what.
    pub fn of<H: Host>(
        definition: &H::Definition,
        special: &SpecialRules,
        rules: &H::Rules,
        has_map: bool,
    ) -> std::result::Result<Program, Flaw> {
        if special.is_empty() {
            return Ok(Program::default());
        }
        Program::compiled::<H>(definition, None, special, rules, has_map)
    }

    /// A whole game, from its page and the text of that, and the special rules over it.
    pub fn of_whole<H: Host>(
        definition: &H::Definition,
        whole: (&Page, &str),
        special: &SpecialRules,
        rules: &H::Rules,
    ) -> std::result::Result<Program, Flaw> {
        Program::compiled::<H>(definition, Some(whole), special, rules, true)
    }

    fn compiled<H: Host>(
        definition: &H::Definition,
        whole: Option<(&Page, &str)>,
        special: &SpecialRules,
        rules: &H::Rules,
        has_map: bool,
    ) -> std::result::Result<Program, Flaw> {
        let signs: Vec<Sign> = H::words().iter().map(|word| word.sign).collect();
        let program = Program { has_map, natives: signs.len() as u8, signs, ..Program::default() };
        let (rules, schema) = (to_json(rules), H::schema(definition)["properties"]["rules"].take());
        Compiler::new(program, &H::DIALECT, &rules, &schema).files(&H::about(definition).key, whole, special)
    }
}

struct Compiler<'a> {
    program: Program,
    dialect: &'a Dialect,
    rules: &'a Json,
    schema: &'a Json,
    /// Whether the game is all in a file.
    is_whole: bool,
    /// What such a file has declared, and then what the file in hand has.
    declared: Vec<(String, Declared)>,
    /// Where the names and the words of the file in hand begin.
    own: Extent,
    /// Where those end that every file may use.
    shared: Extent,
    /// What it costs to read each word.
    costs: Vec<Cost>,
    /// The text of the file in hand, and where each of its lines begins.
    source: String,
    line_starts: Vec<usize>,
    rule: u8,
    line: u16,
    // The rest is of the routine in hand.
    locals: Vec<Local>,
    most_slots: usize,
    context: Context,
    cost: Cost,
    outcomes: Option<Vec<String>>,
    is_in_a_step: bool,
}

#[derive(Clone, Copy)]
struct Extent {
    names: usize,
    words: usize,
}

/// A value cannot be stopped half way, so what it may do is bounded before play.
#[derive(Clone, Copy, Default)]
struct Cost {
    instructions: usize,
    searches: usize,
}

#[derive(Clone, Copy)]
enum Declared {
    Number(Type, Value),
    Counter(u8),
    Lot(u8),
    Column { list: u8, column: u16, of: Type },
    Phase(u8),
}

/// Its slot is its index. One that only the compiler uses has no name.
struct Local {
    name: String,
    of: Type,
    may_be_set: bool,
}

/// What the code in hand may do.
#[derive(Clone, Copy, Default)]
struct Context {
    /// What it is, if it may only read: "a `change`".
    only_reads: Option<&'static str>,
    is_change: bool,
    is_choice: bool,
    has_a_die: bool,
    /// The step that it replaces.
    replaces: Option<u8>,
    searches: usize,
}

impl<'a> Compiler<'a> {
    fn new(mut program: Program, dialect: &'a Dialect, rules: &'a Json, schema: &'a Json) -> Compiler<'a> {
        let words = |list: &List| match *list {
            List::Fixed { noun, words } => Words::plain(noun, words.iter().copied()),
            List::Table { noun, key } => {
                let rows = rules[key].as_object().into_iter().flatten();
                Words {
                    noun: noun.into(),
                    table: Some(key),
                    words: rows.map(|(key, row)| (key.clone(), row_name(key, row))).collect(),
                }
            }
        };
        program.lists = dialect.lists.iter().map(words).collect();
        program.hooks = vec![Hooks::default(); program.signs.len()];
        let (declared, line_starts, locals, context) = Default::default();
        let natives = Extent { names: 0, words: program.signs.len() };
        Compiler {
            program,
            dialect,
            rules,
            schema,
            is_whole: false,
            declared,
            own: natives,
            shared: natives,
            costs: vec![Cost::default(); natives.words],
            source: String::new(),
            cost: Cost::default(),
            line_starts,
            rule: 0,
            line: 0,
            locals,
            most_slots: 0,
            context,
            outcomes: None,
            is_in_a_step: false,
        }
    }

    fn files(
        mut self,
        game: &str,
        whole: Option<(&Page, &str)>,
        special: &SpecialRules,
    ) -> std::result::Result<Program, Flaw> {
        self.usual_steps();
        if let Some((page, source)) = whole {
            self.is_whole = true;
            let row = SpecialRule { source: source.to_owned(), ..SpecialRule::of_a_game(self.rules) };
            self.open(game, page, &row, FIRST_OF_A_GAME).map_err(Mistake::in_game)?;
            self.shared = self.extent();
        }
        for (key, row, page, first) in special.pages()? {
            let (meant, span) = &page.game;
            let compiled = match **meant == *game {
                true => self.open(key, &page, row, first),
                false => Err(Mistake::new(span, format!("this rule is for `{meant}`, not for `{game}`"))),
            };
            compiled.map_err(|mistake| mistake.in_file(key))?;
        }
        self.program.live = liveness::of(&self.program);
        Ok(self.program)
    }

    fn extent(&self) -> Extent {
        Extent { names: self.declared.len(), words: self.program.signs.len() }
    }

    fn open(&mut self, key: &str, page: &Page, row: &SpecialRule, first: u8) -> Result<()> {
        let (file, rules) = (self.program.files.len() as u8, &mut self.program.rules);
        self.program.files.push(key.to_owned());
        rules.resize(rules.len().max(usize::from(first) + page.rules.len()), Rule::default());
        for (rule, written) in rules[first.into()..].iter_mut().zip(&page.rules) {
            *rule = Rule { file, title: written.title.clone() };
        }
        self.line_starts = row.source.match_indices('\n').map(|(at, _)| at + 1).collect();
        self.source.clone_from(&row.source);
        self.declared.truncate(self.shared.names);
        self.own = self.extent();
        self.file(page, row, first)
    }

    /// The words that the file in hand can use: its own, and then the game's.
    fn signs(&self) -> impl Iterator<Item = (u8, Sign)> + Clone + use<> {
        let natives = usize::from(self.program.natives);
        let seen =
            (self.own.words..self.program.signs.len()).chain(natives..self.shared.words).chain(0..natives);
        seen.map(|word| (word as u8, self.program.signs[word])).collect::<Vec<_>>().into_iter()
    }

    /// A routine for each step, which takes it as the game does. It stands between those before and those after.
    fn usual_steps(&mut self) {
        for (word, sign) in (0..).zip(self.program.signs.clone()).filter(|(_, sign)| sign.role == Role::Step)
        {
            let (start, given) = (self.here(), sign.takes.len() as u8);
            (1..=given).for_each(|slot| self.emit(Op::Load(slot)));
            self.stop(Stop::Usual(word));
            self.stop(Stop::End);
            self.program.hooks[usize::from(word)].usual = self.program.routines.len() as u16;
            self.program.routines.push(Routine {
                kind: RoutineKind::Follow,
                rule: None,
                start,
                slots: given + 1,
            });
        }
    }

    /// Compiles a routine whose frame begins with `us` and `given`, and returns its index.
    fn routine(
        &mut self,
        kind: RoutineKind,
        context: Context,
        given: &[(&str, Type)],
        span: &Span,
        body: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<u16> {
        (self.locals, self.most_slots, self.context) = (Vec::new(), 0, context);
        self.cost = Cost::default();
        self.at_line(span)?;
        for &(name, of) in [("us", Type::Side)].iter().chain(given) {
            self.local(&Name::implied(name, span), of, false)?;
        }
        let start = self.here();
        body(self)?;
        self.stop(Stop::End);
        self.program.routines.push(Routine {
            kind,
            rule: Some(self.rule),
            start,
            slots: self.most_slots as u8,
        });
        Ok(self.program.routines.len() as u16 - 1)
    }

    fn at_line(&mut self, span: &Span) -> Result<()> {
        self.line = 1 + self.line_starts.partition_point(|&start| start <= span.start) as u16;
        room(self.program.code.len(), limits::CODE, "instructions in the special rules of one battle", span)
    }

    fn here(&self) -> u16 {
        self.program.code.len() as u16
    }

    fn emit(&mut self, op: Op) {
        self.program.code.push(op);
        self.program.lines.push(self.line);
    }

    fn stop(&mut self, stop: Stop) {
        self.emit(Op::Stop(stop));
    }

    /// Emits a jump whose end is not yet known. [`Self::land`] gives it one.
    fn jump(&mut self, jump: fn(u16) -> Op) -> usize {
        self.emit(jump(0));
        self.program.code.len() - 1
    }

    fn land(&mut self, jump: usize) {
        let here = self.here();
        if let Op::Jump(to) | Op::JumpUnless(to) = &mut self.program.code[jump] {
            *to = here;
        }
    }

    fn local(&mut self, name: &Name, of: Type, may_be_set: bool) -> Result<u8> {
        room(self.locals.len(), limits::SLOTS, "values in hand at once", &name.span)?;
        self.locals.push(Local { name: name.text.clone(), of, may_be_set });
        self.most_slots = self.most_slots.max(self.locals.len());
        Ok(self.locals.len() as u8 - 1)
    }

    /// Keeps the value that has just been worked out, in a slot of its own.
    fn keep(&mut self, of: Type, span: &Span) -> Result<u8> {
        let slot = self.local(&Name::implied("", span), of, false)?;
        self.emit(Op::Store(slot));
        Ok(slot)
    }

    /// Names that are given within `body`, and any change of context, end with it.
    fn scoped<T>(&mut self, body: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let (locals, context) = (self.locals.len(), self.context);
        let result = body(self);
        self.locals.truncate(locals);
        self.context = context;
        result
    }

    /// Fails where code may only read. `deed` completes "cannot …".
    fn may(&self, deed: &str, span: &Span) -> Result<()> {
        self.context.only_reads.map_or(Ok(()), |what| {
            Err(Mistake::new(span, format!("{what} only looks at the table, so it cannot {deed}"))
                .help("do that in an action, or `when` something happens, and keep the result in a counter"))
        })
    }

    fn needs_map(&self, span: &Span) -> Result<()> {
        let help = "the tracker can ask the players what is `within` a distance, but can measure nothing";
        if self.program.has_map {
            Ok(())
        } else {
            Err(Mistake::new(span, "this needs a map, and the battle has none").help(help))
        }
    }

    /// A phrase whose holes have just been worked out.
    fn add_phrase(&mut self, words: &[&str], holes: &[Type]) -> u16 {
        self.program
            .phrases
            .push(Phrase { words: words.iter().map(|&words| words.into()).collect(), holes: holes.to_vec() });
        self.program.phrases.len() as u16 - 1
    }

    fn in_words(&self, of: Type) -> String {
        of.in_words(self.dialect.noun, |list| self.program.lists[usize::from(list)].noun.clone())
    }
}

impl Words {
    fn plain<'a>(noun: &str, words: impl Iterator<Item = &'a str>) -> Words {
        let words = words.map(|word| (word.to_owned(), Key::new(word).replace('_', " "))).collect();
        Words { noun: noun.replace('_', " "), table: None, words }
    }

    fn find(&self, word: &str) -> Option<Value> {
        self.words.iter().position(|(known, _)| known == word).map(|index| Value::Word(index as u8))
    }
}
