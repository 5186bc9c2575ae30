//! Fits the computer's two models afresh, and prints their numbers: `cargo run -p wooden --example fit`.
//! Its tests hold the numbers in use to results that they were not fitted to.

mod evaluation;
mod imagined;
mod toss_model;

fn main() {
    toss_model::fit();
    evaluation::fit();
}
