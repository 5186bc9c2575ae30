//! What `check` says of a game that has been written wrongly.

use engine::{Flaw, Game};
use homebrew::{Book, Homebrew};

pub const SMALL: &str = r#"---
game: small
---
# Small
```rules
kind soldier
  pace = 6", cost = 2
each turn
  for each go
    play movement
action Move (man: own piece, spot: move up to man.pace) in movement
action Shoot (man: own piece, target: enemy within 12") in movement
  remove target, man if roll D6 >= 4
```
## Battle
```scenario
table = { width = 24, depth = 24 }
sides = [{ pieces = [{ at = [12, 2] }] }, { pieces = [{ at = [12, 22] }] }]
```
"#;

/// Each warning, or the one fault, after its line.
fn said(was: &str, now: &str) -> Vec<String> {
    assert!(SMALL.contains(was));
    let source = SMALL.replace(was, now);
    let placed = |flaw: Flaw| {
        format!("{}: {}", source[..flaw.span.unwrap().start].matches('\n').count() + 1, flaw.message)
    };
    match Book::read(&source).and_then(|book| Homebrew::try_out(&book)) {
        Ok(warnings) => warnings.into_iter().map(placed).collect(),
        Err(flaw) => vec![placed(flaw)],
    }
}

#[test]
fn a_sound_game_has_nothing_said_of_it() {
    assert_eq!(said("Small", "Small"), [""; 0]);
}

#[test]
fn each_fault_is_named_at_its_line() {
    let cases = [
        ("enemy within 12\")", "enemy where target.cost > 2)", "12: Shoot was never possible"),
        (">= 4", ">= 7", "9: nobody won any of"),
        ("  for each go\n    play", "  repeat 2 times\n    play", "9: in Battle, Blue is stuck"),
        ("  remove target, man if roll D6 >= 4", "  while man.standing\n    say \"Again\"", "in Battle"),
        ("if roll D6 >= 4", "if man.side is first_side", "9: in Battle, Red won all 12"),
        ("in movement\n  remove", "in movement, later\n  remove", "12: `later` is not a time to act"),
        ("each turn", "secret plan = a, b on table\neach turn", "8: a secret is on a piece or a side"),
        ("each turn", "secret bid from 5 to 1\neach turn", "8: expected two whole numbers"),
        ("each turn", "secret bid from 0 to 500\neach turn", "8: "),
        ("  remove target, man if", "  seal man.pace if", "13: this is not a secret"),
        ("cost = 2", "cost = 2, pase = 3", "7: no rule reads `pase`"),
        ("cost = 2", "drawing = solder", "7: `drawing` cannot be `solder`"),
        ("cost = 2", "base = 3", "7: `base` cannot be this"),
        ("man.pace)", "man.pase)", "11: "),
        ("[12, 22]", "[12, 2]", "18: this base overlaps another"),
        ("{ at = [12, 2] }", "{ kind = \"solder\" }", "18: unknown kind `solder`"),
        ("```scenario", "```text", "16: these lines are not marked as rules"),
        ("game: small", "game: a/b", "2: a game begins with `game:`"),
    ];
    for (was, now, cause) in cases {
        let said = said(was, now);
        assert!(said.iter().any(|line| line.contains(cause)), "{now}: {said:?}");
    }
}

#[test]
fn no_cut_or_shuffle_of_a_starter_causes_a_panic() {
    let (mut stream, mut refused) = (engine::Stream::new(1), 0);
    for (_, text) in homebrew::STARTERS.iter().cycle().take(90) {
        let mut lines: Vec<&str> = text.lines().collect();
        let [one, other] = [0; 2].map(|_| stream.below(lines.len()));
        lines[one] = lines[other];
        refused += usize::from(Book::read(&lines.join("\n")).is_err());
    }
    assert!((5..90).contains(&refused), "{refused}");
}
