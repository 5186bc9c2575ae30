//! Every number and option in the rules.

use geometry::Inches;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How the sides share a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Activation {
    Alternate,
    WholeArmy,
}

/// When a charge's target must be in front of the charger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ChargeArc {
    TurnStart,
    Activation,
}

/// When a capture counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Capture {
    /// After the Rally phase, if no enemy is near.
    Held,
    /// At a touch, as the designer has it.
    Touch,
}

engine::house_rules! {
    /// The rules of Wooden Wars.
    pub struct Rules {
        /// Figures in an infantry unit, officer included, unless the scenario says.
        [W1] infantry_figures: u16 = 20, in 1..=60;
        /// Figures in a cavalry unit, officer included, unless the scenario says.
        [W1] cavalry_figures: u16 = 8, in 1..=30;
        /// Guns in a battery, unless the scenario says.
        [W1] battery_guns: u16 = 2, in 1..=8;
        /// The most guns that a battery may have.
        [W1] most_guns: u16 = 4, in 1..=8;
        /// Crew for each gun.
        [W1] crew_per_gun: u16 = 3, in 1..=6;

        /// How far the room's walls are beyond each edge of the battlefield.
        [W2] wall_distance: Inches = Inches(24.0), in 1.0..=120.0;
        /// How far from its own edge a side may deploy.
        [W2] deploy_depth: Inches = Inches(30.0), in 6.0..=300.0;

        /// Whether the sides activate one unit each in turn, or each its whole army.
        [W3] activation: Activation = Activation::Alternate;

        /// The length of a baton.
        [W4] baton: Inches = Inches(12.0), in 3.0..=36.0;
        /// The reach that a standing officer on foot adds to a move.
        [W4] foot_officer_reach: Inches = Inches(1.0), in 0.0..=12.0;
        /// The reach that a standing mounted officer adds to a move.
        [W4] mounted_officer_reach: Inches = Inches(3.0), in 0.0..=12.0;
        /// How far a unit that does not charge must stay from the enemy.
        [W4] enemy_gap: Inches = Inches(1.0), in 0.0..=6.0;
        /// The space between bases in a unit that is stood up neatly.
        [W4] figure_gap: Inches = Inches(0.06), in 0.02..=1.0;

        /// The advanced game, with columns, squares and double moves.
        [W5] advanced: bool = true;
        /// Batons that infantry move, if they do not end in column.
        [W5] infantry_batons: u8 = 1, in 1..=4;
        /// Batons that infantry move, if they end in column.
        [W5] column_batons: u8 = 2, in 1..=4;
        /// Ranks in a line.
        [W5] line_ranks: u16 = 2, in 1..=4;
        /// Files in a column of infantry.
        [W5] column_files: u16 = 4, in 1..=8;
        /// The fewest standing figures that make a square.
        [W5] square_figures: u16 = 8, in 4..=30;
        /// Batons within which the Commander can ride into a square.
        [W5] shelter_batons: u8 = 1, in 0..=4;

        /// Batons that cavalry may move and still fire.
        [W6] cavalry_fire_batons: u8 = 1, in 1..=4;
        /// Batons that cavalry move without firing, in the advanced game.
        [W6] cavalry_batons: u8 = 2, in 1..=4;
        /// Files in a column of cavalry.
        [W6] cavalry_column_files: u16 = 2, in 1..=8;

        /// Batons that a battery moves.
        [W7] artillery_batons: u8 = 1, in 1..=4;

        /// Whether a charge's target must be in front when the turn starts, or when the unit is activated.
        [W8] charge_arc: ChargeArc = ChargeArc::TurnStart;
        /// The width in degrees of a unit's front arc, for charging and for being charged.
        [W8] front_arc: f64 = 90.0, in 10.0..=360.0;
        /// Batons in a charge by cavalry or a column, in the advanced game.
        [W8] charge_batons: u8 = 2, in 1..=4;
        /// Batons in any other charge.
        [W8] short_charge_batons: u8 = 1, in 1..=4;

        /// The width in degrees of the arc of fire.
        [W9] fire_arc: f64 = 90.0, in 10.0..=180.0;
        /// Degrees to either side of enemy cavalry within which a square may aim.
        [W9] square_aim: f64 = 15.0, in 1.0..=90.0;
        /// Batons behind the unit at which the ball leaves the hand.
        [W9] thrower_batons: u8 = 1, in 0..=4;
        /// The least height at which the ball may leave the hand.
        [W9] lowest_release: Inches = Inches(4.0), in 1.0..=24.0;
        /// The greatest height at which the ball may leave the hand.
        [W9] highest_release: Inches = Inches(16.0), in 1.0..=36.0;
        /// How many degrees downward a toss may go and still count as underhand.
        [W9] steepest_down: f64 = 20.0, in 0.0..=60.0;
        /// How many degrees upward a ball may be tossed.
        [W9] steepest_up: f64 = 60.0, in 0.0..=80.0;
        /// The fastest toss, in metres a second.
        [W9] top_speed: f64 = 6.0, in 1.0..=6.0;
        /// The ball's diameter in millimetres.
        #[schemars(extend("x-unit" = "mm"))]
        [W9] ball_mm: f64 = 27.0, in 23.0..=30.0;
        /// Two tosses in three by a shaky hand go within this many degrees left or right of the aim.
        [W9] shaky_direction: f64 = 5.0, in 0.0..=20.0;
        /// Two tosses in three by a shaky hand go within this many degrees above or below the aim.
        [W9] shaky_elevation: f64 = 5.0, in 0.0..=20.0;
        /// Two tosses in three by a shaky hand are within this many percent of the strength meant.
        [W9] shaky_speed: f64 = 12.0, in 0.0..=30.0;
        /// Two tosses in three by a practised hand go within this many degrees left or right of the aim.
        [W9] practised_direction: f64 = 3.0, in 0.0..=20.0;
        /// Two tosses in three by a practised hand go within this many degrees above or below the aim.
        [W9] practised_elevation: f64 = 3.0, in 0.0..=20.0;
        /// Two tosses in three by a practised hand are within this many percent of the strength meant.
        [W9] practised_speed: f64 = 7.0, in 0.0..=30.0;
        /// Two tosses in three by a marksman go within this many degrees left or right of the aim.
        [W9] marksman_direction: f64 = 1.5, in 0.0..=20.0;
        /// Two tosses in three by a marksman go within this many degrees above or below the aim.
        [W9] marksman_elevation: f64 = 1.5, in 0.0..=20.0;
        /// Two tosses in three by a marksman are within this many percent of the strength meant.
        [W9] marksman_speed: f64 = 4.0, in 0.0..=30.0;

        /// A figure that leans more than this many degrees is down.
        [W12] down_lean: f64 = 20.0, in 5.0..=60.0;

        /// The least roll that saves an officer or the Commander. 7 is no save.
        [W13] officer_save: u8 = 4, in 1..=7;
        /// The least roll that saves a veteran. 7 is no save.
        [W13] veteran_save: u8 = 5, in 1..=7;
        /// Fallen soldiers that a standing officer stands up each turn.
        [W13] officer_rallies: u8 = 1, in 0..=10;
        /// An army's reinforcement coins.
        [W13] coins: u8 = 4, in 0..=50;
        /// Soldiers that one coin returns.
        [W13] soldiers_per_coin: u8 = 3, in 1..=20;
        /// Batons from the Commander within which a coin can be spent.
        [W13] coin_batons: u8 = 1, in 1..=20;
        /// Coins are spent for you, as soon as one would be fully used.
        [W13] auto_rally: bool = false;

        /// Foot figures or crew for each melee die.
        [W14] foot_per_die: u16 = 2, in 1..=10;
        /// Melee dice for each horseman.
        [W14] dice_per_horseman: u16 = 1, in 1..=4;
        /// Extra melee dice for a standing officer.
        [W14] officer_dice: u16 = 1, in 0..=6;
        /// A unit charged from outside its front arc divides its dice by this.
        [W14] flanked_divisor: u16 = 2, in 1..=6;
        /// The least roll that fells, for a charging column or charging cavalry.
        [W14] charge_needs: u8 = 4, in 1..=6;
        /// The least roll that fells, for a square against cavalry.
        [W14] square_needs: u8 = 4, in 1..=6;
        /// The least roll that fells, for cavalry against a square, a square against infantry, and gun crews.
        [W14] outmatched_needs: u8 = 6, in 1..=6;
        /// The least roll that fells, for anyone else.
        [W14] melee_needs: u8 = 5, in 1..=6;
        /// Batons that the loser of a melee falls back.
        [W14] fall_back_batons: u8 = 1, in 0..=4;

        /// Whether a capture counts at a touch, or must be held through the Rally phase.
        [W15] capture: Capture = Capture::Touch;
        /// Enemy infantry or cavalry this close to a flag or objective stop it from being held.
        [W15] contest_distance: Inches = Inches(6.0), in 0.0..=36.0;
        /// The width of a flag's square base.
        [W15] flag_base: Inches = Inches(1.5), in 0.5..=12.0;
        /// Turns before the share of figures standing decides.
        [W15] turn_limit: u32 = 20, in 1..=1000;
        /// A unit left with this share of its figures or less after a Rally phase is removed.
        [W15] break_at: f64 = 0.0, in 0.0..=0.9;
        /// Special rules, by name.
        #[serde(skip_serializing_if = "language::SpecialRules::is_empty")]
        [C2] special: language::SpecialRules = Default::default();
    }
}
