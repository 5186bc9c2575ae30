//! What is known of a game before anyone sets it up.

/// A game's title page and the content that ships with it.
#[derive(Clone, Copy, Debug)]
pub struct About {
    /// The value of `game` in files, and the first half of a built-in scenario's name.
    pub key: &'static str,
    pub title: &'static str,
    /// One or two sentences that make someone want to play.
    pub blurb: &'static str,
    pub designer: &'static str,
    /// Whose game it is, what it builds on and what to buy. Shown wherever the game is presented.
    pub credit: &'static str,
    /// Whether the first side wears blue and the second red. It is usually the other way about.
    pub blue_first: bool,
    /// The rulebook, in the format of [`crate::rulebook`].
    pub rulebook: &'static str,
    /// The first is the default.
    pub scenarios: &'static [BuiltIn],
}

/// A scenario that ships with a game: the same commented TOML that a user would write.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    /// The second half of its name, such as `clash` or `pitched-battle`.
    pub key: &'static str,
    pub toml: &'static str,
}

/// Limits that every game's scenarios obey.
pub mod limits {
    pub const PIECES_A_SIDE: usize = 100;
    pub const FIGURES_A_SIDE: usize = 1000;
    pub const TERRAIN_FEATURES: usize = 200;
    pub const TABLE_INCHES: f64 = 600.0;
    pub const TURNS: u32 = 1000;
}
