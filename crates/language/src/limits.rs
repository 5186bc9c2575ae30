//! A rules file may come from a stranger, so all that it can use up is counted.

/// The characters of one file.
pub const FILE: usize = 40_000;
/// The files in one battle.
pub const FILES: usize = 12;
/// The headings of all the files in one battle.
pub const RULES: usize = 60;
/// Blocks within blocks, and brackets within brackets.
pub const NESTING: usize = 16;
/// The words and signs of one line.
pub const LINE: usize = 200;
/// Searches of the pieces, one within another.
pub const SEARCHES: usize = 2;
/// The values that one action, `when` or `change` holds at once.
pub const SLOTS: usize = 64;
/// The values in braces in one text.
pub const HOLES: usize = 4;
/// The choices of one action.
pub const CHOICES: usize = 4;
/// The dice of one pool.
pub const POOL: u8 = 30;
/// The instructions of one value, with those of each value that it reads.
pub const VALUE: usize = 10_000;
/// The `odds` lines of one action.
pub const OUTCOMES: usize = 3;
/// Of each of these in one battle: actions, counters, lists of words, and the cards of one deck.
pub const THINGS: usize = 100;
/// The instructions of all the files in one battle.
pub const CODE: usize = 60_000;
/// The instructions that are carried out between one die or decision and the next.
pub const STEPS: u32 = 500_000;
/// Rules that set each other off, one within another.
pub const DEPTH: u8 = 16;
/// The dice and decisions of one turn.
pub const STOPS: u16 = 10_000;
/// No number or length grows past this, either way.
pub const GREATEST: f64 = 1_000_000.0;
