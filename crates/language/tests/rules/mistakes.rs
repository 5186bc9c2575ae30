//! An error shows the line, says what was expected, and offers the nearest name.

use fantasy::Fantasy;
use hominids::Hominids;

use crate::battle::*;

/// The line, the part of it that is marked, the message and the help.
#[track_caller]
fn mistake(file: &str) -> String {
    let error = set_up::<Hominids>(&apes_at("lob", ""), &[file.to_owned()]).expect_err("it was accepted");
    let marked =
        error.marked().map(|span| String::from_utf16_lossy(&file.encode_utf16().collect::<Vec<_>>()[span]));
    format!(
        "{} [{}] {} | {}",
        error.line().unwrap_or(0),
        marked.unwrap_or_default(),
        error.message(),
        error.advice().unwrap_or("")
    )
}

#[test]
fn a_mistake_in_the_code_is_put_in_a_players_words() {
    for (code, said) in [
        ("when falls\n  hominid.rag += 1", "7 [rag] a hominid has no `rag` | did you mean `rage`?"),
        (
            "when falls\n  say \"é {kiler}\"",
            "7 [kiler] nothing here is called `kiler` | did you mean `killer`?",
        ),
        (
            "when fals\n  stop",
            "6 [fals] `fals` is not a moment, a step or a die of this game | did you mean `falls`?",
        ),
        (
            "when lob_bonus\n  stop",
            "6 [lob_bonus] `lob_bonus` is not a moment, a step or a die of this game | write `change lob_bonus`",
        ),
        (
            "change rush_distance by 2",
            "6 [2] expected a length, but this is a number | write 6\" for six inches. A number times a length is a length: score * 1\"",
        ),
        (
            "change lob_bonus by D6",
            "6 [D6] expected a number, but this is dice | dice give a number once they are rolled, as in `roll D6`. To see whether there are any, write `is not none`",
        ),
        (
            "change lob_bonus by roll D6",
            "6 [roll D6] a `change` only looks at the table, so it cannot roll dice | do that in an action, or `when` something happens, and keep the result in a counter",
        ),
        (
            "when falls\n  damge killer",
            "7 [damge] `damge` is not something that can be done | did you mean `damage`?",
        ),
        (
            "when falls\n  put killer",
            "7 [put] `put` takes a hominid, then a place | write put(hominid, place)",
        ),
        ("when falls if phase = lobb\n  stop", "6 [lobb] `lobb` is not a phase | did you mean `lob`?"),
        (
            "when falls\n  killer.tired = yes",
            "7 [tired] a hominid has no `tired` | to give it one, write `counter tired` or `mark tired` at the margin",
        ),
        (
            "when falls\n  killer.rush_distance = 1\"",
            "7 [killer.rush_distance] this cannot be set | write a rule of its own that begins `change rush_distance`",
        ),
        (
            "when falls\nsay \"Oh\"",
            "6 [when falls] nothing follows this line | say what happens on the lines under it, each begun with two more spaces",
        ),
        (
            "when falls\n    stop\n  stop",
            "8 [stop] this line does not line up with any above it | begin each line of a block with the same number of spaces",
        ),
        ("when falls\n  say \"Oh", "7 [\"Oh] this text has no closing \" | "),
        (
            "when falls\n  if killer's rage > 1",
            "7 ['] `'` means nothing here | put a text in \"double quotes\", and write `hominid.rage` for a piece's value",
        ),
        ("acton Eat", "6 [acton] a line at the margin cannot begin with `acton` | did you mean `action`?"),
        (
            "action Eat (meal: enemy) instead of rush\n  stop",
            "6 [meal] an action's first choice is the piece that takes it | write `meal: own hominid`",
        ),
        (
            "action Eat (me: own hominid) instead of move\n  stop",
            "6 [move] `move` is not a time to act | choose from: lob, rush, scrap",
        ),
        (
            "when lob_die\n  damage target",
            "7 [damage] `damage` cannot begin while a die is in hand | set a mark here, and act on it `after` the step that the die is for",
        ),
        ("number reach = 9\" from 0\" to 6\"", "6 [0\" to 6\"] `reach` is not within this range | "),
        ("mark done\nmark done", "7 [done] the name `done` is taken | "),
        ("set turn_limt = 3", "6 [turn_limt = 3] unknown key `turn_limt` | did you mean `turn_limit`?"),
        ("set turn_limit = 0", "6 [turn_limit = 0] `turn_limit` must be from 1 to 1000, not 0 | "),
    ] {
        assert_eq!(mistake(&rule("hominids", code)), said);
    }
}

#[test]
fn nothing_on_the_page_is_silently_left_out() {
    let sound = rule("hominids", "number reach = 1\"");
    for (file, said) in [
        (sound.replace("---\nfor: hominids\n---\n", ""), "1 [] a rules file must say which game it is for"),
        (
            sound.replace("for: hominids", "for: hominids\nlanguage: 2"),
            "3 [language: 2] this is in version 2 of the language",
        ),
        (sound.replace("```rules", "```rust"), "5 [```rust] these lines are not marked as rules"),
        (sound.replace("\n```\n", "\n"), "5 [```rules] this block never ends"),
        (sound.replace("```rules\n", "").replace("```", ""), "4 [] this file has no rules that run"),
        (
            sound.replace("# Trial", "# Trial\nUp to {raech}."),
            "5 [Up to {raech}.\n] the prose quotes `raech`, which is not one of this file's numbers | did you mean `reach`?",
        ),
        (sound.replace("hominids", "fantasy"), "0 [] this file is for `fantasy`, not for `hominids`"),
    ] {
        assert!(mistake(&file).starts_with(said), "{} is not {said}", mistake(&file));
    }
}

#[test]
fn two_files_that_replace_one_step_are_refused_by_name() {
    let other = rule("hominids", "instead of next_go\n  begin_go second_side");
    let error =
        set_up::<Hominids>(&apes_at("lob", ""), &[shipped::<Hominids>("take-turns"), other]).err().unwrap();
    assert_eq!(error.to_string(), "trial.md:6: `take_turns` and `trial` both replace `next_go`");
}

#[test]
fn a_rule_cannot_read_which_scrolls_are_held() {
    let prying = rule("fantasy", "change morale by 1 if any(enemy where enemy.holds(ward))");
    let error = set_up::<Fantasy>(&built_in::<Fantasy>("pitched-battle"), &[prying]).err().unwrap();
    assert_eq!(error.to_string(), "trial.md:6: `holds` is a secret, and no rule may read it");
}
