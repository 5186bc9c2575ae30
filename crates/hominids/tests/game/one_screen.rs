//! H17 for those who are not to know: two people at one screen, an enemy and a spectator.

use engine::{Present, Side, Viewer, testing::Script};
use hominids::{Ask, Hominids, Query};

use crate::field::*;

/// Thok lies hidden at `x`, and it is his tribe's go.
fn ambush(x: f64, phase: &str) -> Script<Hominids> {
    facing(9.0)
        .put(THOK, x, 20.0)
        .put(GRUB, 18.0, 18.0)
        .with(THOK, "hidden = true")
        .set("start.go = 1")
        .at(phase)
}

#[test]
fn no_preview_shows_where_a_friend_of_the_mover_is_hidden() {
    let queries = [
        Query::select(GRUB),
        Query::drag(GRUB, point(18.0, 22.0)),
        Query::drag(GRUB, point(18.0, 20.0)),
        Query::aim(GRUB, UGG),
    ];
    let seen = |x, phase, viewer: Viewer| {
        let battle = ambush(x, phase);
        let view = battle.view(viewer);
        (
            queries.each_ref().map(|query| Hominids::preview(view, query)),
            Hominids::scene(view),
            Hominids::prompt(view),
        )
    };
    for viewer in [Viewer::Shared, Viewer::Spectator, Side::First.into()] {
        for phase in ["lob", "rush"] {
            assert_eq!(seen(18.0, phase, viewer), seen(34.0, phase, viewer), "{viewer:?} in {phase}");
        }
    }
    assert_ne!(seen(18.0, "rush", Side::Second.into()).0, seen(34.0, "rush", Side::Second.into()).0);
}

#[test]
fn at_one_screen_the_ambushers_lob_in_the_open_and_can_only_end_their_rush_there() {
    let scene = |phase| Hominids::scene(ambush(18.0, phase).view(Viewer::Shared));
    assert_eq!(scene("lob").ask, Some(Ask::Lob));
    assert_eq!(
        scene("lob").pass.unwrap().warning.unwrap().to_string(),
        "Grub can still lob. End the phase anyway?"
    );
    assert_eq!(scene("rush").ask, None);
    assert!(scene("rush").pass.is_some());
}
