//! One Hour Fantasy, by Sprinks.
