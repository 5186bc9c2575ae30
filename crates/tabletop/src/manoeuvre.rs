//! A move named by what it does, as one player would say it to another. Measurements are for the tape.

use engine::{Key, Pick, Side, Text, text};
use geometry::{Facing, Inches, Point};

use crate::{Edge, Feature, Kind, Pose};

/// A shorter move is a turn on the spot.
const SHUFFLE: Inches = Inches(0.25);
/// A shorter move only edges along.
const SHORT: Inches = Inches(2.0);
/// A move is for, or from, something if this share of its length goes that way.
const PURPOSEFUL: f64 = 0.5;
/// What is within so many degrees of a line is straight along it.
const STRAIGHT: f64 = 20.0;
/// What is more than so many degrees off a unit's front is on its flank, and as near to its back, in its rear.
const FLANK: f64 = 45.0;

/// An enemy, or something worth making for.
#[derive(Clone, Debug)]
pub struct Landmark {
    pub name: Text,
    pub at: Point,
    /// Which way it faces, if it has flanks.
    pub front: Option<Facing>,
}

impl Landmark {
    pub fn new(name: Text, at: Point) -> Landmark {
        Landmark { name, at, front: None }
    }

    /// By how many degrees a place is off its front.
    fn off_front(&self, place: Point) -> Option<f64> {
        Some(self.front?.turn_to(Facing::of(place - self.at)).abs())
    }
}

/// A move, and what its player can see.
#[derive(Clone, Debug)]
pub struct Manoeuvre {
    pub side: Side,
    pub from: Pose,
    pub to: Pose,
    pub enemies: Vec<Landmark>,
    pub goals: Vec<Landmark>,
    /// What it does about the ground, from [`entering`].
    pub ground: Option<Text>,
}

impl Manoeuvre {
    /// "close on Thok", "fall back from the Giant and take cover in the woods". Nothing, if it neither moves nor turns.
    pub fn in_words(&self) -> Option<Text> {
        if self.length() < SHUFFLE {
            return self.turning();
        }
        let purpose = self.for_a_goal().or_else(|| self.against_the_enemy());
        Some(match (purpose, self.ground.clone()) {
            (Some(purpose), Some(ground)) => text![purpose, " and ", ground],
            (Some(purpose), None) => purpose,
            (None, ground) => {
                text![
                    ground.unwrap_or_else(|| self.drift()),
                    self.facing_anew().map(|turn| text![" and ", turn])
                ]
            }
        })
    }

    fn length(&self) -> Inches {
        self.from.at.distance(self.to.at)
    }

    /// The share of the move by which it comes nearer to something, from −1 to 1.
    fn gain(&self, on: &Landmark) -> f64 {
        (self.from.at.distance(on.at) - self.to.at.distance(on.at)).0 / self.length().0
    }

    /// The landmark that the move goes most straight for, of those that it nears at all plainly. Nearer ones count for more.
    fn aimed_at<'a>(&self, among: &'a [Landmark]) -> Option<&'a Landmark> {
        among.iter().filter(|mark| self.gain(mark) >= PURPOSEFUL).least_by(|mark| self.remoteness(mark))
    }

    fn remoteness(&self, mark: &Landmark) -> f64 {
        self.to.at.distance(mark.at).0 / self.gain(mark).powi(2)
    }

    fn for_a_goal(&self) -> Option<Text> {
        let goal = self.aimed_at(&self.goals)?;
        let enemy_first = self.aimed_at(&self.enemies).is_some_and(|enemy| {
            self.remoteness(enemy) < self.remoteness(goal) && self.gain(enemy) > self.gain(goal)
        });
        let verb = if self.length() < SHORT { "edge toward " } else { "make for " };
        (!enemy_first).then(|| text![verb, goal.name.clone()])
    }

    fn against_the_enemy(&self) -> Option<Text> {
        let nearest = |to: Point| self.enemies.iter().least_by(|enemy| enemy.at.distance(to));
        let (threat, neighbour) = (nearest(self.from.at)?, nearest(self.to.at)?);
        let is_short = self.length() < SHORT;
        if let Some((was, is)) = neighbour.off_front(self.from.at).zip(neighbour.off_front(self.to.at))
            && is > FLANK.max(was + STRAIGHT / 2.0)
            && self.gain(neighbour) > -PURPOSEFUL
        {
            let verb = if is > 180.0 - FLANK { "get behind " } else { "work round the flank of " };
            return Some(text![verb, neighbour.name.clone()]);
        }
        match self.aimed_at(&self.enemies) {
            // To run from one enemy is not to attack another who is far off.
            Some(quarry) if self.gain(threat) > -PURPOSEFUL || quarry.at == neighbour.at => {
                let off = Facing::of(quarry.at - self.from.at).turn_to(Facing::of(self.to.at - self.from.at));
                let bearing = (off.abs() > STRAIGHT).then(|| text![" by the ", hand(off)]);
                Some(text![if is_short { "edge toward " } else { "close on " }, quarry.name.clone(), bearing])
            }
            _ if self.gain(threat) <= -PURPOSEFUL => {
                let verb = match self.course().abs() {
                    _ if is_short => "edge away from ",
                    ..FLANK => "press on past ",
                    _ => "fall back from ",
                };
                Some(text![verb, threat.name.clone()])
            }
            _ => None,
        }
    }

    /// Degrees clockwise from straight across the table, as its player sees it.
    fn course(&self) -> f64 {
        Edge::of(self.side).inward().turn_to(Facing::of(self.to.at - self.from.at))
    }

    fn drift(&self) -> Text {
        match self.course() {
            course if course.abs() < FLANK => text!["advance"],
            course if course.abs() > 180.0 - FLANK => text!["fall back"],
            course => text![if self.length() < SHORT { "edge" } else { "shift" }, " to the ", hand(course)],
        }
    }

    fn facing_anew(&self) -> Option<Text> {
        let off = |pose: Pose, enemy: &Landmark| pose.facing.turn_to(Facing::of(enemy.at - self.to.at)).abs();
        let faced =
            self.enemies.iter().filter(|enemy| off(self.to, enemy) < STRAIGHT.min(off(self.from, enemy)));
        let enemy = faced.least_by(|enemy| enemy.at.distance(self.to.at))?;
        Some(text!["turn to face ", enemy.name.clone()])
    }

    fn turning(&self) -> Option<Text> {
        match self.from.facing.turn_to(self.to.facing) {
            turn if turn.abs() < 1.0 => None,
            turn if turn.abs() > 180.0 - FLANK => self.facing_anew().or(Some(text!["turn about"])),
            turn => self.facing_anew().or(Some(text!["wheel ", hand(turn)])),
        }
    }
}

fn hand(degrees_clockwise: f64) -> &'static str {
    if degrees_clockwise > 0.0 { "right" } else { "left" }
}

/// "take cover in the woods", for a move into a kind of ground that it did not start in and that has a `verb`.
pub fn entering<K: Kind + PartialEq>(
    terrain: &[Feature<K>],
    [from, to]: [Point; 2],
    verb: impl Fn(K) -> Option<&'static str>,
) -> Option<Text> {
    let under = |place| terrain.iter().filter(move |feature| feature.outline.contains(place));
    under(to).filter(|feature| under(from).all(|left| left.kind != feature.kind)).find_map(|feature| {
        let kind = || format!("the {}", Key::new(&format!("{:?}", feature.kind)));
        Some(text![verb(feature.kind)?, " ", feature.name.clone().unwrap_or_else(kind)])
    })
}

/// "on the left", "in the centre" or "on the right" of a table so wide, as `side` sees it.
pub fn wing(width: f64, side: Side, at: Point) -> &'static str {
    let third = (3.0 * [at.x, width - at.x][side] / width) as usize;
    ["on the left", "in the centre", "on the right"][third.min(2)]
}
