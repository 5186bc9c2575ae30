//! The Markdown of a rules file. Each heading is a rule: its prose is for the rulebook, and its fenced block runs.

use engine::Key;
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::{declarations::declaration, lines::lines, syntax::Declaration};
use crate::{
    limits,
    mistake::{Mistake, Result, Span, room},
};

/// The version of the language. A file that names none is of the first.
pub const VERSION: u32 = 1;

#[derive(Clone, Debug, Default)]
pub struct Page {
    /// The game that it is for, and where it says so.
    pub game: (Key, Span),
    /// Whether it is the whole of that game, and not a special rule.
    pub is_whole: bool,
    pub author: Option<String>,
    pub title: String,
    /// What stands between the title and the first rule.
    pub preface: Vec<Prose>,
    pub rules: Vec<Rule>,
    /// Headings that are not rules.
    pub scenarios: Vec<Rule>,
}

#[derive(Clone, Debug, Default)]
pub struct Rule {
    pub title: String,
    pub prose: Vec<Prose>,
    pub declarations: Vec<Declaration>,
    /// The TOML of a whole game's scenario, if that is what stands under this heading.
    pub scenario: Option<Span>,
}

/// A paragraph, or an item of a list, with its `{numbers}` not yet filled in.
#[derive(Clone, Debug)]
pub struct Prose {
    pub words: String,
    pub is_item: bool,
    pub span: Span,
}

impl Page {
    pub fn read(source: &str) -> Result<Page> {
        if source.chars().count() > limits::FILE {
            return Err(Mistake::new(
                &(0..0),
                format!("a rules file has at most {} characters", limits::FILE),
            ));
        }
        let mut page = Page::default();
        let body = page.front_matter(source)?;
        let (mut words, mut lists, mut in_code) = (String::new(), 0, false);
        for (event, span) in Parser::new_ext(&source[body..], Options::ENABLE_TABLES).into_offset_iter() {
            let span = span.start + body..span.end + body;
            match event {
                Event::Start(Tag::CodeBlock(kind)) => {
                    in_code = true;
                    page.code(source, &kind, span)?;
                }
                Event::End(TagEnd::CodeBlock) => in_code = false,
                Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) if !in_code => words += &text,
                Event::SoftBreak | Event::HardBreak => words.push(' '),
                Event::End(TagEnd::TableCell) => words += " | ",
                Event::End(TagEnd::Heading(level)) => {
                    page.heading(level, std::mem::take(&mut words), &span)?
                }
                Event::Start(Tag::List(_)) => {
                    page.prose(&mut words, true, span);
                    lists += 1;
                }
                Event::End(TagEnd::List(_)) => lists -= 1,
                Event::End(TagEnd::Paragraph | TagEnd::Item) => page.prose(&mut words, lists > 0, span),
                Event::End(TagEnd::TableRow | TagEnd::TableHead) => page.prose(&mut words, true, span),
                _ => {}
            }
        }
        page.finish(body)
    }

    /// Reads the lines between two `---`, and returns where the rest begins.
    fn front_matter(&mut self, source: &str) -> Result<usize> {
        let is_fence = |line: &str| !line.is_empty() && line.chars().all(|letter| "-–—".contains(letter));
        let (mut at, mut fences) = (0, 0);
        for raw in source.split_inclusive('\n') {
            let (line, span) = (raw.trim(), at..at + raw.trim_end().len());
            at += raw.len();
            match (fences, line.split_once(':')) {
                _ if line.is_empty() => {}
                (0, _) if is_fence(line) => fences = 1,
                (1, _) if is_fence(line) && !self.game.0.is_empty() => return Ok(at),
                (1, Some((key, value))) => self.front_key(&Key::new(key), value.trim(), span)?,
                _ => break,
            }
        }
        let help = "begin with three lines: `---`, then `for: hominids` (or another game), then `---`. For a new game, write `game:` and its name";
        Err(Mistake::new(&(0..0), "a rules file must say which game it is for").help(help))
    }

    fn front_key(&mut self, key: &str, value: &str, span: Span) -> Result<()> {
        match key {
            "for" | "game" => {
                (self.game, self.is_whole) =
                    ((Key::new(value.trim_matches(['"', '\''])), span), key == "game")
            }
            "by" => self.author = Some(value.to_owned()),
            "language" if value.parse().is_ok_and(|version| (1..=VERSION).contains(&version)) => {}
            "language" => {
                let message =
                    format!("this is in version {value} of the language, and this program has {VERSION}");
                return Err(Mistake::new(&span, message).help("it needs a newer Sandtable"));
            }
            _ => {
                return Err(Mistake::unknown(
                    &span,
                    format!("unknown key `{key}`"),
                    key,
                    ["for", "game", "by", "language"],
                ));
            }
        }
        Ok(())
    }

    fn heading(&mut self, level: HeadingLevel, title: String, span: &Span) -> Result<()> {
        const LONGEST: usize = 80;
        room(title.chars().count(), LONGEST, "letters in a heading", span)?;
        if level == HeadingLevel::H1 && self.title.is_empty() && self.rules.is_empty() {
            self.title = title;
            return Ok(());
        }
        room(self.rules.len(), limits::RULES, "rules", span)?;
        self.rules.push(Rule { title, ..Rule::default() });
        Ok(())
    }

    fn prose(&mut self, words: &mut String, is_item: bool, span: Span) {
        let words = std::mem::take(words).trim_end_matches([' ', '|']).trim().to_owned();
        let prose = self.rules.last_mut().map_or(&mut self.preface, |rule| &mut rule.prose);
        prose.extend((!words.is_empty()).then_some(Prose { words, is_item, span }));
    }

    fn code(&mut self, source: &str, kind: &CodeBlockKind<'_>, span: Span) -> Result<()> {
        let block = &source[span.clone()];
        let opening = block.find('\n').map_or(block.len(), |end| end + 1);
        let first_line = span.start..span.start + block[..opening].trim_end().len();
        let is_scenario =
            matches!(kind, CodeBlockKind::Fenced(label) if self.is_whole && *Key::new(label) == *"scenario");
        match kind {
            CodeBlockKind::Fenced(label)
                if is_scenario || matches!(&*Key::new(label), "rules" | "rule" | "") => {}
            // Anything else would be left out, and nobody told.
            _ => {
                let help = "put a line of ```rules before them and a line of ``` after";
                return Err(Mistake::new(&first_line, "these lines are not marked as rules").help(help));
            }
        }
        let last = block.trim_end().rfind('\n').map_or(block.len(), |end| end + 1);
        if !block[last..].trim_start().starts_with(['`', '~']) {
            return Err(Mistake::new(&first_line, "this block never ends").help("end it with a line of ```"));
        }
        if self.rules.is_empty() {
            let prose = std::mem::take(&mut self.preface);
            self.rules.push(Rule { title: self.title.clone(), prose, ..Rule::default() });
        }
        let (within, rule) = (span.start + opening..span.start + last.max(opening), self.rules.len() - 1);
        let rule = &mut self.rules[rule];
        if rule.scenario.is_some() || is_scenario && !rule.declarations.is_empty() {
            let help = "put a line such as `## The ford` above it";
            return Err(Mistake::new(&first_line, "a scenario needs a heading to itself").help(help));
        }
        match is_scenario {
            true => rule.scenario = Some(within),
            false => rule
                .declarations
                .extend(lines(source, within)?.iter().map(declaration).collect::<Result<Vec<_>>>()?),
        }
        Ok(())
    }

    fn finish(mut self, body: usize) -> Result<Page> {
        self.scenarios = self.rules.extract_if(.., |rule| rule.scenario.is_some()).collect();
        if self.title.is_empty() {
            self.title = self.rules.first().map(|rule| rule.title.clone()).unwrap_or_default();
        }
        let missing = |what: &str, help: &str| Err(Mistake::new(&(body..body), what).help(help));
        if self.title.is_empty() {
            return missing("this file has no title", "give it a line such as `# Cannibals`");
        }
        if self.declarations().next().is_none() {
            return missing(
                "this file has no rules that run",
                "put them between a line of ```rules and a line of ```",
            );
        }
        Ok(self)
    }

    /// Each, with the index of its rule.
    pub fn declarations(&self) -> impl Iterator<Item = (usize, &Declaration)> + Clone {
        self.rules
            .iter()
            .enumerate()
            .flat_map(|(at, rule)| rule.declarations.iter().map(move |each| (at, each)))
    }

    /// Its first paragraph.
    pub fn blurb(&self) -> Option<&Prose> {
        self.preface.iter().chain(self.rules.iter().flat_map(|rule| &rule.prose)).next()
    }
}
