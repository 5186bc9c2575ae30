//! Prompts, and actions as orders.

use engine::{Side, Span, Text, counted, length, named, text};
use geometry::{Facing, Inches, Point};

use crate::{Action, Ending, Formation, Stand, Troop, UnitId, View, Wooden, state::Step, tactics::Contact};

/// To a tenth of an inch, which is as fine as anyone measures on a floor.
pub(super) fn about(distance: Inches) -> Span {
    length((distance.0 * 10.0).round() / 10.0)
}

/// "30° left", or nothing for a turn too slight to mention.
fn turn(from: Facing, to: Facing) -> Option<String> {
    let degrees = from.turn_to(to).round();
    (degrees != 0.0).then(|| format!("{}° {}", degrees.abs(), if degrees < 0.0 { "left" } else { "right" }))
}

fn place(at: Point) -> Text {
    text![about(Inches(at.x)), " across and ", about(Inches(at.y)), " up"]
}

impl Wooden {
    pub(super) fn name(&self, unit: UnitId) -> Span {
        self.regiments
            .get(usize::from(unit.0))
            .map_or(named("Nobody", None), |unit| named(&unit.name, unit.side))
    }

    pub(super) fn side(&self, side: Side) -> Span {
        named(&self.side_names[side], side)
    }
}

impl View<'_> {
    pub(super) fn prompt(self) -> Text {
        let game = self.game;
        let ask = |side: Side, order: Text, doing: &str| match self.viewer.side() {
            Some(viewer) if viewer != side => text![game.side(side), " is ", doing, "."],
            _ => text![game.side(side), ": ", order],
        };
        match self.state.step {
            Step::Deploy(side) => ask(
                side,
                text!["set your units down within ", length(game.rules().deploy_depth), " of your edge."],
                "deploying",
            ),
            Step::Activate(side) => ask(side, text!["choose a unit to move or fire."], "choosing a unit"),
            Step::MayFire(unit) => {
                ask(game[unit].side, text![game.name(unit), " may now fire."], "taking aim")
            }
            Step::Toss(..) => text!["The ball is in the air."],
            Step::Melee(ref melee) => {
                let [charger, target] = melee.strikes.map(|strike| usize::from(strike.dice));
                let (n, rolled) = if melee.rolled.len() < charger {
                    (0, melee.rolled.len())
                } else {
                    (1, melee.rolled.len() - charger)
                };
                let needs = melee.strikes[n].needs;
                text![
                    "Melee: die ",
                    rolled + 1,
                    " of ",
                    [charger, target][n],
                    " for ",
                    game.name(melee.units[n]),
                    ", needing ",
                    needs,
                    "+."
                ]
            }
            Step::Save(figure) => text![
                "A dodgeball save for ",
                game.figure(figure),
                ", needing ",
                game.save_needs(figure),
                "+."
            ],
            Step::Coins(side) => {
                let soldiers = counted(game.rules().soldiers_per_coin, "soldier");
                ask(side, text!["spend a coin to bring back ", soldiers, ", or keep your coins."], "rallying")
            }
            Step::Over(winner, ending) => self.verdict(winner, ending),
        }
    }

    pub(super) fn verdict(self, winner: Option<Side>, ending: Ending) -> Text {
        let View { game, state, .. } = self;
        let share = |side| {
            let (standing, strength) = game.head_count(state, side);
            text![standing, " of ", strength]
        };
        let Some(side) = winner else {
            return match ending {
                Ending::Time => text!["A draw: time is up, and the armies have equal shares standing."],
                _ => text!["A draw: both sides won in the same turn."],
            };
        };
        let taken = game
            .goals
            .iter()
            .find(|goal| goal.is_flag == (ending == Ending::Flag) && game.touches(state, side, goal));
        let why = match ending {
            Ending::KnockedOver => text![game.side(!side), " has no infantry, cavalry or guns left"],
            Ending::Flag | Ending::Objective => {
                text![taken.map_or("the objective", |goal| &goal.name), " is captured"]
            }
            Ending::Time if game.scenario.sides[side].wins_on_time => {
                text!["time is up, and it has held out"]
            }
            Ending::Time => {
                text!["time is up, with ", share(side), " figures standing against ", share(!side)]
            }
        };
        text![game.side(side), " wins: ", why, "."]
    }

    pub(super) fn describe(self, action: &Action) -> Text {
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
        self.order(action, end)
    }

    /// An action by a known unit, in words. `end` is where a charge takes it.
    pub(super) fn order(self, action: &Action, end: Stand) -> Text {
        let (game, unit) = (self.game, action.unit().unwrap_or(UnitId(0)));
        let from = self.state[unit].stand;
        let drawn_up = |formation: Formation| {
            game[unit].troop.takes_ground().then(|| format!(" in {}", formation.name()))
        };
        let order = match *action {
            Action::Deploy { at, facing, formation, .. } => {
                let facing =
                    turn(game.forward(game[unit].side), facing).map(|turn| format!(", turned {turn}"));
                text!["deploy", drawn_up(formation), " at ", place(at), facing]
            }
            Action::Move { ref path, facing, formation, .. } => movement(from, path, facing, formation),
            Action::Shelter { square, .. } => text!["ride inside the square of ", game.name(square)],
            Action::Charge { target, formation, .. } => text![
                "charge ",
                game.name(target),
                drawn_up(formation),
                ", ",
                about(from.at.distance(end.at))
            ],
            Action::Toss { aim, .. } => {
                let direction = Facing::new(aim.direction);
                let way = turn(from.facing, direction).unwrap_or("straight ahead".into());
                text![
                    "fire ",
                    self.fired_at(unit, aim).map(|target| text!["at ", game.name(target), ", "]),
                    way
                ]
            }
            Action::Reinforce { .. } => text!["spend a coin to bring soldiers back"],
            _ if game.is_waiting(self.state, unit) => text!["stay in the box, for want of room"],
            _ if game[unit].troop == Troop::Commander => text!["stay put"],
            _ => text!["hold still"],
        };
        text![game.name(unit), ": ", order, "."]
    }

    /// The enemy that an aim is most plainly meant for.
    fn fired_at(self, unit: UnitId, aim: crate::Aim) -> Option<UnitId> {
        let View { game, state, .. } = self;
        game.check_toss(state, unit, aim).ok()?;
        let (direction, hands) =
            (Facing::new(aim.direction), game.hands(state, unit, Facing::new(aim.direction)));
        if let Contact::Figure(figure, _) = game.first_contact(state, unit, hands[0], aim) {
            return Some(game[figure].unit);
        }
        let off = |enemy: UnitId| direction.turn_to(Facing::of(state[enemy].ground.at - hands[0])).abs();
        game.targets(state, unit)
            .filter(|&enemy| off(enemy) < 15.0)
            .min_by(|&a, &b| off(a).total_cmp(&off(b)))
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
    steps.into_iter().reduce(|order, step| text![order, ", ", step]).unwrap_or(text!["close ranks"])
}
