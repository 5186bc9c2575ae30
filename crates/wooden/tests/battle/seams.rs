//! W4: there is no way between enemy units that touch.

use wooden::{Formation::Line, Refusal};

use crate::field::*;

#[test]
fn no_leg_passes_between_two_enemies_that_stand_flush() {
    const RIDER: &str = "troop = 'commander', at = [60, 20]";
    let enemies = |x: f64| format!("at = [{}, 25] | at = [{}, 25]", 60.0 - x, 60.0 + x);
    let apart = field("", RIDER, &enemies(20.0));
    let ground = apart.ground(1);
    let half = ground.width().0 / 2.0;
    let ride = || go(0, &[[60.0, 32.0]], 0.0, Line);
    assert!(matches!(field("", RIDER, &enemies(half)).refusal(ride()), Refusal::CrossesEnemy { .. }));
    assert!(field("", RIDER, &enemies(half + 0.1)).allows(ride()));
}
