//! Finding the examples in a page of Markdown.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

pub struct Example {
    pub line: usize,
    pub kind: Kind,
    pub text: String,
}

pub enum Kind {
    /// One command of a block.
    Command,
    /// A command in a sentence or a table, which may be only its name or its form.
    Mention,
    /// A block that is not commands, with its language.
    Block(String),
}

pub fn examples_in(page: &str) -> Vec<Example> {
    let line_of = |offset: usize| page[..offset].matches('\n').count() + 1;
    let (mut examples, mut block) = (Vec::new(), None);
    for (event, span) in Parser::new_ext(page, Options::ENABLE_TABLES).into_offset_iter() {
        match (event, &mut block) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))), _) => {
                block = Some((line_of(span.start) + 1, language.to_string(), String::new()));
            }
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)), _) => {
                block = Some((line_of(span.start), String::new(), String::new()));
            }
            (Event::Text(more), Some((_, _, text))) => text.push_str(&more),
            (Event::End(TagEnd::CodeBlock), block) => {
                let (line, language, text) = block.take().unwrap();
                match if language.is_empty() { language_of(&text) } else { &language } {
                    "sh" | "bash" => examples.extend(commands_in(&text, line)),
                    other => examples.push(Example { line, kind: Kind::Block(other.to_owned()), text }),
                }
            }
            (Event::Code(text), _) if is_a_command(&text) => {
                examples.push(Example {
                    line: line_of(span.start),
                    kind: Kind::Mention,
                    text: text.to_string(),
                });
            }
            _ => {}
        }
    }
    examples
}

/// A block that names no language is commands, unless it is plainly a diagram.
fn language_of(block: &str) -> &'static str {
    if block.contains('│') { "text" } else { "sh" }
}

fn commands_in(block: &str, first_line: usize) -> Vec<Example> {
    let mut commands: Vec<Example> = Vec::new();
    for (line, text) in (first_line..).zip(block.lines().map(str::trim)) {
        match commands.last_mut() {
            Some(last) if last.text.ends_with('\\') => {
                last.text.pop();
                last.text.push_str(text);
            }
            _ if text.is_empty() || text.starts_with('#') => {}
            _ => commands.push(Example { line, kind: Kind::Command, text: text.to_owned() }),
        }
    }
    commands
}

/// Whether a word sets a variable for the command that follows it.
pub fn is_a_setting(word: &str) -> bool {
    word.split_once('=').is_some_and(|(name, _)| name.chars().all(|c| c.is_ascii_uppercase() || c == '_'))
}

pub fn is_a_command(text: &str) -> bool {
    let mut words = text.split_whitespace().skip_while(|word| is_a_setting(word));
    match (words.next(), words.next()) {
        (Some("sandtable" | "cargo" | "npm" | "node" | "curl"), Some(_)) => true,
        (first, _) => first.is_some_and(|word| word.starts_with("scripts/")),
    }
}
