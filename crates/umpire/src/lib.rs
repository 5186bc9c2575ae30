//! Runs one game: draws outcomes, keeps the journal, undoes, replays and hands out views.
