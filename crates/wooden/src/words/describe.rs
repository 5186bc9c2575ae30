//! Actions in words.

use engine::{Pick, Text, joined, text};
use geometry::{Facing, Point};
use tabletop::{Edge, about};

use crate::state::Step;
use crate::tactics::Contact;
use crate::{Action, Formation, Stand, Troop, UnitId, View};

fn turn(from: Facing, to: Facing) -> Option<String> {
    tabletop::turn(from.turn_to(to)).map(|turn| turn.to_string())
}

fn place(at: Point) -> Text {
    text![about(at.x), " across and ", about(at.y), " up"]
}

impl View<'_> {
    pub(crate) fn describe(self, action: &Action) -> Text {
        let Some(unit) = action.unit().filter(|&unit| self.game.knows(unit)) else {
            let keeping = matches!(self.state.step, Step::Coins(_));
            return text![if keeping {
                "Keep the coins."
            } else {
                "Pass with every unit that has yet to act."
            }];
        };
        let from = self.state[unit].stand;
        let end = match *action {
            Action::Charge { target, formation, .. } => self
                .game
                .check_charge(self.state, unit, target, formation)
                .map_or(from, |charge| charge.stand),
            _ => from,
        };
        self.describe_ending_at(action, end)
    }

    /// An action by a known unit, in words. `end` is where a charge takes it.
    pub(crate) fn describe_ending_at(self, action: &Action, end: Stand) -> Text {
        let (game, unit) = (self.game, action.unit().unwrap_or(UnitId(0)));
        let from = self.state[unit].stand;
        let drawn_up = |formation: Formation| {
            game[unit].troop.takes_ground().then(|| format!(" in {}", formation.name()))
        };
        let words = match *action {
            Action::Deploy { at, facing, formation, .. } => {
                let facing =
                    turn(Edge::of(game[unit].side).inward(), facing).map(|turn| format!(", turned {turn}"));
                text!["deploy", drawn_up(formation), " at ", place(at), facing]
            }
            Action::Move { ref path, facing, formation, .. } => movement(from, path, facing, formation),
            Action::Shelter { square, .. } => text!["ride inside the square of ", game.name(square)],
            Action::Charge { target, formation, .. } => {
                let distance = about(from.at.distance(end.at));
                text!["charge ", game.name(target), drawn_up(formation), ", ", distance]
            }
            Action::Toss { aim, .. } => {
                let way = turn(from.facing, Facing::new(aim.direction)).unwrap_or("straight ahead".into());
                let at = self.fired_at(unit, aim).map(|target| text!["at ", game.name(target), ", "]);
                text!["fire ", at, way]
            }
            Action::Reinforce { .. } => text!["spend a coin to bring soldiers back"],
            _ if game.is_waiting(self.state, unit) => text!["stay in the box, for want of room"],
            _ if game[unit].troop == Troop::Commander => text!["stay put"],
            _ => text!["hold still"],
        };
        text![game.name(unit), ": ", words, "."]
    }

    /// The enemy that an aim is most plainly meant for.
    fn fired_at(self, unit: UnitId, aim: crate::Aim) -> Option<UnitId> {
        let View { game, state, .. } = self;
        game.check_toss(state, unit, aim).ok()?;
        let (direction, hands) =
            (Facing::new(aim.direction), game.release_points(state, unit, Facing::new(aim.direction)));
        if let Contact::Figure(figure, _) = game.first_contact(state, unit, hands[0], aim) {
            return Some(game[figure].unit);
        }
        let off = |enemy: UnitId| direction.turn_to(Facing::of(state[enemy].ground.at - hands[0])).abs();
        game.targets(state, unit).filter(|&enemy| off(enemy) < 15.0).least_by(|&enemy| off(enemy))
    }
}

fn movement(from: Stand, path: &[Point], facing: Facing, formation: Formation) -> Text {
    let mut steps = Vec::new();
    for (&start, &end) in std::iter::once(&from.at).chain(path).zip(path).filter(|(start, end)| start != end)
    {
        let distance = about(start.distance(end));
        steps.push(match turn(from.facing, Facing::of(end - start)) {
            None => text!["advance ", distance],
            Some(way) if way.starts_with("180°") => text!["step back ", distance],
            Some(way) => text!["move ", distance, " at ", way, " of ahead"],
        });
    }
    steps.extend(turn(from.facing, facing).map(|way| text!["turn ", way]));
    steps.extend((formation != from.formation).then(|| text!["form ", formation.name()]));
    if steps.is_empty() { text!["close ranks"] } else { joined(steps, ", ") }
}
