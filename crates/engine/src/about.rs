//! What is known of a game before anyone sets it up.

/// A game's title page and the content that ships with it.
#[derive(Clone, Debug)]
pub struct About {
    /// The value of `game` in files, and the first half of a built-in scenario's name.
    pub key: String,
    pub title: String,
    /// One or two sentences that make someone want to play.
    pub blurb: String,
    pub designer: String,
    /// Whose game it is, what it builds on and what to buy. Shown wherever the game is presented.
    pub credit: String,
    /// Whether the first side wears blue and the second red. It is usually the other way about.
    pub blue_first: bool,
    /// The rulebook, in the format of [`crate::rulebook`]. Its headings give the game's rule ids.
    pub rulebook: String,
    /// The first is the default.
    pub scenarios: Vec<BuiltIn>,
    /// The special rules that ship with it, each with the second half of its name.
    pub special_rules: &'static [(&'static str, &'static str)],
}

/// A scenario that ships with a game: the same commented TOML that a user would write.
#[derive(Clone, Debug)]
pub struct BuiltIn {
    /// The second half of its name, such as `clash` or `pitched-battle`.
    pub key: String,
    pub toml: String,
}

/// The files with these names in a folder of the calling crate, as [`BuiltIn`]s.
#[macro_export]
macro_rules! built_in {
    ($folder:literal: $($key:literal),* $(,)?) => {
        vec![$($crate::BuiltIn {
            key: $key.into(),
            toml: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/", $key, ".toml")).into(),
        }),*]
    };
}

/// The rules files with these names in the calling crate's folder `special`.
#[macro_export]
macro_rules! special_rules {
    ($($key:literal),* $(,)?) => {
        &[$(($key, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/special/", $key, ".md")))),*]
    };
}

/// Limits that every game's scenarios obey.
pub mod limits {
    pub const PIECES_A_SIDE: usize = 100;
    pub const FIGURES_A_SIDE: usize = 1000;
    pub const TERRAIN_FEATURES: usize = 200;
    pub const TABLE_INCHES: f64 = 600.0;
    pub const TURNS: u32 = 1000;
}
