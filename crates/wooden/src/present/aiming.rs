//! Lining up a toss, with as much help as the player has asked for.

use engine::{Stream, Tactics, text};
use geometry::{Facing, Inches, Point};
use tabletop::Refused;
use toss::Course;

use super::{Firing, Mark, OwnPreview, Preview, Scatter, Shot, Wedge, scene::tidy};
use crate::{
    Action, Aim, AimHelp, FigureId, Formation, Refusal, UnitId, View,
    rules::{W2, W10, W12},
    tactics::Contact,
};

const PATH_POINTS: u16 = 20;
/// How much of the path to the first bounce is shown to a side that plays without help.
const GLIMPSE: f32 = 0.3;
const IMAGINED_TOSSES: u32 = 100;

impl View<'_> {
    fn help(self, unit: UnitId) -> AimHelp {
        self.state[unit].thrower.aim_help
    }

    /// For a unit that can fire.
    pub(super) fn firing(self, unit: UnitId) -> Firing {
        let View { game, state, .. } = self;
        let (rules, stand, help) = (game.rules(), state[unit].stand, self.help(unit));
        let mut targets: Vec<_> =
            game.targets(state, unit).map(|enemy| (game.distance(state, unit, enemy), enemy)).collect();
        targets.sort_by(|a, b| a.0.total_cmp(&b.0));
        let aims: Vec<_> = targets.iter().map(|&(_, enemy)| game.aim_at(state, unit, enemy)).collect();
        let arcs = match stand.formation {
            Formation::Square => {
                let wedge = |aim: &Aim| Wedge {
                    from: game.pivot(state, unit),
                    facing: Facing::new(aim.direction),
                    half: rules.square_aim,
                };
                aims.iter().map(wedge).collect()
            }
            _ => vec![game.fire_arc(stand).into()],
        };
        let opening = Aim { elevation: 0.0, speed: rules.top_speed / 2.0, ..aims[0] };
        let opening = if help == AimHelp::None { opening } else { aims[0] };
        let mark =
            |((distance, unit), aim)| Mark { unit, distance, aim: (help != AimHelp::None).then_some(aim) };
        Firing {
            arcs,
            hands: game.release_points(state, unit, Facing::new(opening.direction)).to_vec(),
            heights: [rules.lowest_release.0, rules.highest_release.0],
            elevations: [-rules.steepest_down, rules.steepest_up],
            top_speed: rules.top_speed,
            help,
            opening,
            targets: targets.into_iter().zip(aims).map(mark).collect(),
        }
    }

    pub(super) fn shot_at(self, unit: UnitId, target: UnitId) -> Result<Preview, Refusal> {
        let View { game, state, .. } = self;
        game.check_can_fire(state, unit)?;
        if !game.targets(state, unit).any(|enemy| enemy == target) {
            let is_square = state[unit].stand.formation == Formation::Square;
            return Err(if is_square { Refusal::NotAtCavalry } else { Refusal::NotInArcOfFire });
        }
        let best = game.aim_at(state, unit, target);
        let unhelped = || Aim { direction: best.direction, ..self.firing(unit).opening };
        Ok(self.tossing(unit, if self.help(unit) == AimHelp::None { unhelped() } else { best }))
    }

    /// A low throw that first bounces at this point, or as near as the top speed allows.
    pub(super) fn shot_bouncing_at(self, unit: UnitId, at: Point) -> Result<Preview, Refusal> {
        let View { game, state, .. } = self;
        game.check_can_fire(state, unit)?;
        let (rules, at) = (game.rules(), game.room().nearest(at));
        let (hand, height) = (game.hand_toward(state, unit, at), rules.lowest_release.0);
        let direction = game.within_arc(state, unit, Facing::of(at - hand)).degrees();
        let mut throws = (0..=45).map(|degrees| f64::from(degrees).min(rules.steepest_up)).map(|elevation| {
            let speed = Course::speed_to_land(
                game.ball(),
                height as f32,
                elevation as f32,
                hand.distance(at).0 as f32,
            );
            Aim { direction, elevation, speed: speed.map_or(0.1, f64::from), height }
        });
        let furthest =
            Aim { direction, elevation: rules.steepest_up.min(45.0), speed: rules.top_speed, height };
        self.helped_shot(unit, throws.find(|aim| aim.speed <= rules.top_speed).unwrap_or(furthest))
    }

    pub(super) fn helped_shot(self, unit: UnitId, aim: Aim) -> Result<Preview, Refusal> {
        let View { game, state, .. } = self;
        game.check_can_fire(state, unit)?;
        if !aim.is_finite() {
            return Err(Refusal::NotANumber);
        }
        let direction = Facing::new(aim.direction);
        let nearest = || {
            let off = |aim: &Aim| direction.turn_to(Facing::new(aim.direction)).abs();
            game.targets(state, unit)
                .map(|enemy| game.aim_at(state, unit, enemy))
                .min_by(|a, b| off(a).total_cmp(&off(b)))
                .unwrap_or(aim)
        };
        let aim = match self.help(unit) {
            AimHelp::None | AimHelp::Path => aim,
            AimHelp::Range => {
                Aim { direction: game.within_arc(state, unit, direction).degrees(), ..nearest() }
            }
            AimHelp::Full => nearest(),
        };
        Ok(self.tossing(unit, aim))
    }

    fn tossing(self, unit: UnitId, aim: Aim) -> Preview {
        let own = OwnPreview { choices: None, shot: Some(self.shot(unit, aim)) };
        let words = text![self.game.name(unit), " takes aim."];
        self.judged(Preview { action: Some(Action::Toss { unit, aim }), own, ..Preview::saying(words) })
    }

    fn shot(self, unit: UnitId, aim: Aim) -> Shot {
        let View { game, state, .. } = self;
        // A throw that is far too fast or high is still drawn, but within reason.
        let drawn = Aim {
            elevation: aim.elevation.clamp(-89.0, 89.0),
            speed: aim.speed.clamp(0.0, 2.0 * game.rules().top_speed),
            height: aim.height.clamp(0.0, 2.0 * game.rules().highest_release.0),
            ..aim
        };
        let (hands, helped) =
            (game.release_points(state, unit, Facing::new(aim.direction)), self.help(unit) != AimHelp::None);
        let path = |&hand: &Point| {
            let (course, shown) =
                (Course::of(&drawn.thrown_from(hand), game.ball()), if helped { 1.0 } else { GLIMPSE });
            (0..=PATH_POINTS)
                .map(|point| tidy(course.point(shown * f32::from(point) / f32::from(PATH_POINTS))))
                .collect()
        };
        let paths: Vec<Vec<_>> = hands.iter().map(path).collect();
        let bare = Shot {
            aim,
            paths,
            bounces: Vec::new(),
            scatter: None,
            target: None,
            warning: None,
            estimate: None,
        };
        if !helped {
            return bare;
        }
        let contacts: Vec<_> =
            hands.iter().map(|&hand| game.first_contact(state, unit, hand, drawn)).collect();
        let enemy = |contact: &Contact| match *contact {
            Contact::Figure(figure, _) | Contact::Foul(figure, _) => {
                Some(game[figure].unit).filter(|&other| game[other].side != game[unit].side)
            }
            _ => None,
        };
        let ends = bare.paths.iter().filter_map(|path| path.last());
        Shot {
            bounces: ends.map(|&[x, y, _]| Point::new(x, y)).collect(),
            scatter: Some(self.scatter(unit, drawn)),
            target: contacts.iter().find_map(enemy),
            warning: contacts.iter().find_map(|&contact| self.warning(unit, contact)),
            estimate: Some(self.estimate(unit, drawn)),
            ..bare
        }
    }

    fn scatter(self, unit: UnitId, aim: Aim) -> Scatter {
        let shake = self.game.shake(self.state[unit].thrower.hand);
        let carry = |elevation: f64, speed: f64| {
            f64::from(
                Course::of(&Aim { elevation, speed, ..aim }.thrown_from(Point::ZERO), self.game.ball())
                    .carry(),
            )
        };
        let meant = carry(aim.elevation, aim.speed);
        let by_elevation = carry(aim.elevation + shake.elevation, aim.speed)
            - carry(aim.elevation - shake.elevation, aim.speed);
        let error =
            libm::hypot(by_elevation / 2.0, carry(aim.elevation, aim.speed * (1.0 + shake.speed)) - meant);
        Scatter {
            degrees: shake.direction,
            near: Inches((meant - error).max(0.0)),
            far: Inches(meant + error),
        }
    }

    fn warning(self, unit: UnitId, contact: Contact) -> Option<Refused> {
        let game = self.game;
        let (text, rule, at) = match contact {
            Contact::Foul(figure, at) => (
                text!["A foul: it would reach ", game.name(game[figure].unit), " before it bounced."],
                W10,
                at,
            ),
            Contact::Figure(figure, at) if game[game[figure].unit].side == game[unit].side => {
                (text!["It would hit your own ", game.name(game[figure].unit), "."], W12, at)
            }
            Contact::Block(at) => (text!["It would hit a block."], W2, at),
            Contact::Figure(..) | Contact::Nothing => return None,
        };
        Some(Refused { text, rule, at: Some(at) })
    }

    fn estimate(self, unit: UnitId, aim: Aim) -> f64 {
        let (game, mut stream) = (self.game, Stream::new(0));
        let is_enemy = |figure: u16| game[game[FigureId(figure)].unit].side != game[unit].side;
        let felled = |_| {
            game.imagine(self.state, &(unit, aim), &mut stream)
                .figures
                .iter()
                .filter(|moved| is_enemy(moved.0))
                .count()
        };
        let total: usize = (0..IMAGINED_TOSSES).map(felled).sum();
        (total as f64 * 10.0 / f64::from(IMAGINED_TOSSES)).round() / 10.0
    }
}
