//! F19: a fair field from a seed. Each feature has a twin, turned half a turn about the table's centre.

use engine::Stream;
use geometry::{Bounds, Disc, Facing, Gap, Inches, Outline, Point};

use super::{Feature, Ground, Scenario};

const KINDS: [Ground; 8] = {
    use Ground::*;
    [Woods, Woods, Woods, Hill, Hill, Town, Marsh, Lake]
};
const TRIES: usize = 300;

pub(super) fn scatter(seed: u32, scenario: &Scenario, zones: &[Outline; 2]) -> Vec<Feature> {
    let mut stream = Stream::new(seed.into());
    let table = Bounds::table(scenario.table.width, scenario.table.depth);
    let (centre, scale) = (table.centre(), table.max.x.min(table.max.y) / 36.0);
    // A unit can always pass between two features, so no field can keep the armies apart.
    let lane = scenario.rules.base_width * 0.75;
    let placed = scenario.sides.iter().flat_map(|army| &army.pieces).filter_map(|piece| piece.at);
    let spots: Vec<Point> = placed.chain(scenario.objectives.iter().map(|objective| objective.at)).collect();
    let fits = |site: &Disc, taken: &[Disc]| {
        table.holds(&site.bounds())
            && zones.iter().all(|zone| !site.overlaps(zone))
            && spots.iter().all(|spot| !site.touches(spot))
            && scenario.terrain.iter().all(|feature| site.gap(&feature.outline) >= lane)
            && taken.iter().all(|other| site.gap(other) >= lane)
    };

    let (mut features, mut taken) = (Vec::new(), Vec::new());
    let middle = Disc::new(centre, Inches(4.0 * scale));
    if stream.roll(3) == 1 && fits(&middle, &taken) {
        let half = rim(&mut stream, middle.radius, 5, 180.0);
        let corners =
            half.iter().map(|&spoke| centre + spoke).chain(half.iter().map(|&spoke| centre - spoke));
        features.extend(feature(Ground::Hill, corners));
        taken.push(middle);
    }
    let wanted = features.len() + 2 * (2 + stream.below(2));
    for _ in 0..TRIES {
        let kind = KINDS[stream.below(KINDS.len())];
        let at = Point::new(stream.between(0.0, table.max.x), stream.between(0.0, table.max.y));
        let site = Disc::new(at, Inches(stream.between(2.8, 4.6) * scale));
        let twin = site.moved_to(centre * 2.0 - at);
        if features.len() < wanted && site.gap(&twin) >= lane && fits(&site, &taken) && fits(&twin, &taken) {
            let spokes = rim(&mut stream, site.radius, if kind == Ground::Town { 4 } else { 9 }, 360.0);
            features.extend(feature(kind, spokes.iter().map(|&spoke| site.at + spoke)));
            features.extend(feature(kind, spokes.iter().map(|&spoke| twin.at - spoke)));
            taken.extend([site, twin]);
        }
    }
    features
}

/// Steps from a feature's centre to its corners, spread over `degrees`.
fn rim(stream: &mut Stream, radius: Inches, corners: u8, degrees: f64) -> Vec<Point> {
    let first = Facing::new(stream.between(0.0, 360.0));
    let spoke = |corner: u8| {
        let way = first.turned(degrees * f64::from(corner) / f64::from(corners));
        way.direction() * (radius * stream.between(0.78, 1.0))
    };
    (0..corners).map(spoke).collect()
}

fn feature(kind: Ground, corners: impl Iterator<Item = Point>) -> Option<Feature> {
    Outline::new(corners.collect::<Vec<_>>()).ok().map(|outline| Feature { kind, name: None, outline })
}
