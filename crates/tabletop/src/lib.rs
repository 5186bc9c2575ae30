//! What every miniatures game has, whatever its rules.
//!
//! A game shows itself as a [`Scene`], is asked a [`Query`] and answers with a [`Preview`]. Each of these has a
//! field `own` for what only that game has, whose fields go over the wire beside the common ones.

mod area;
mod checks;
mod file;
mod forces;
mod ground;
mod kit;
mod manoeuvre;
mod names;
mod phrases;
mod piece;
mod preview;
mod query;
mod scene;
mod special;
mod stepping;
mod tape;

pub use area::{Area, AreaKind, fan};
pub use checks::{check_first_turn, check_limit};
pub use file::{Entry, is_default};
pub use forces::{Fighter, Forces};
pub use ground::{Edge, Feature, Kind, region};
pub use kit::terrain_facts;
pub use manoeuvre::{Landmark, Manoeuvre, entering, wing};
pub use names::{LONGEST_NAME, given_or, numbered, side_names, tell_apart};
pub use phrases::{about, added};
pub use piece::{Base, Placement, Pose, Status};
pub use preview::{Chance, Move, Preview, Refused, Snap, Target};
pub use query::Query;
pub use scene::{Gesture, Nothing, PassButton, Piece, Scene, SideScene};
pub use special::{Choice, Choosing, Offered, Order, Pick, SpecialScene, Token, Wants};
pub use stepping::{Press, may_meet};
pub use tape::{Tape, eighth, notched, tape, turn, wheel};
