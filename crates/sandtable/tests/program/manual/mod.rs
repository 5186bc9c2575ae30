//! Every command and example file in the README and `docs/`, tried as a reader would try it.
//!
//! The pages and their examples are found, not listed, so a new one is covered at once. An example of a kind that
//! is not known here fails.

mod checkout;
mod pages;
mod reader;
mod shell;

use std::fs;

use self::{pages::examples_in, reader::Reader};
use crate::running::{repository, run};

/// What is wrong with a page, each fault with its line, and how many examples it has.
fn proofread(page: &str) -> (Vec<String>, usize) {
    let (examples, mut reader) = (examples_in(page), Reader::new());
    let faults = examples.iter().filter_map(|example| {
        let fault = reader.follow(example).err()?;
        Some(format!("{}: {}\n    {fault}", example.line, example.text.lines().next().unwrap_or_default()))
    });
    (faults.collect(), examples.len())
}

#[test]
fn every_command_and_file_in_the_manual_works() {
    let docs = fs::read_dir(repository().join("docs")).unwrap();
    let docs = docs.map(|page| format!("docs/{}", page.unwrap().file_name().display()));
    let (mut faults, mut tried) = (Vec::new(), 0);
    for name in docs.filter(|name| name.ends_with(".md")).chain(["README.md".to_owned()]) {
        let (found, examples) = proofread(&fs::read_to_string(repository().join(&name)).unwrap());
        println!("{name}: {examples} examples");
        faults.extend(found.iter().map(|fault| format!("{name}:{fault}")));
        tried += examples;
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(tried > 50, "only {tried} examples were found");
}

#[test]
fn every_example_file_passes_the_check() {
    for file in fs::read_dir(repository().join("examples")).unwrap() {
        let name = file.unwrap().file_name();
        assert!(run(&format!("check examples/{}", name.display())).succeeds().contains(": ok"));
    }
}

#[test]
fn a_wrong_or_unknown_example_is_a_fault() {
    let cases = [
        ("```sh\nsandtable list\nsandtable play hominids/clsah\n```", "3: sandtable play hominids/clsah"),
        ("    sandtable playtest hominids/clash \\\n      --gmaes 9", "--gmaes"),
        ("    sandtable playtest hominids/clash --games lots", "lots"),
        ("    sandtable serve --prot 1", "--prot"),
        ("    sandtable list && sandtable serve", "one command a line"),
        ("Try `sandtable odds hominids throw`.", "throw"),
        ("Try `sandtable paint SCENARIO`.", "paint"),
        ("Try `sandtable print SCENARIO --into FILE`.", "--into"),
        ("```toml\ngame = \"hominids\"\n[rules]\nturn_limt = 3\n```", "turn_limt"),
        ("```rules\nchange lob_bonsu by 1\n```", "lob_bonsu"),
        ("```json\n{ seat: 0 }\n```", "key must be a string"),
        ("```python\nprint(1)\n```", "`python`"),
        ("```text\nsandtable list\n```", "is a command"),
        ("    make install", "`make`"),
        ("    scripts/nothing", "scripts/nothing"),
        ("    npm run nothing", "no script `nothing`"),
        ("    cargo bench --bench nothing", "no bench `nothing`"),
        ("    cargo test -p wooden --test online", "no test `online`"),
        ("    cargo test --test online no_such_test", "no_such_test"),
        ("    curl http://127.0.0.1:7263/api/nothing?key=KEY", "404"),
        ("```nginx\nproxy_pass http://127.0.0.1:80;\n```", "7263"),
    ];
    for (page, cause) in cases {
        let (faults, _) = proofread(page);
        assert!(matches!(&faults[..], [fault] if fault.contains(cause)), "{page}\ngave {faults:?}");
    }
}
