//! Each rule and ruling as a small position and one claim, then the whole game.

mod charging;
mod conformance;
mod drill;
mod field;
mod firing;
mod imagined;
mod moving;
mod previews;
mod rally;
mod seams;
mod setting_up;
mod umpire;
mod vetting;
mod winning;
