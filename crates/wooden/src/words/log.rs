//! The log. It is in the past tense, which suits "Hussars" and "Marshal" alike.

use engine::{Span, Text, Told, Weight, counted, joined, listed, text};
use geometry::Inches;
use tabletop::about;

use crate::{
    AimHelp, Casualty, Edit, Event, FigureId, Formation, Role, Stand, Status, Troop, UnitId, View, Wooden,
};

impl Wooden {
    /// "3 soldiers and the officer".
    fn casualties(&self, felled: &[Casualty]) -> String {
        let number = |role| felled.iter().filter(|casualty| self[casualty.figure].role == role).count();
        let some = |role, noun| (number(role) > 0).then(|| counted(number(role), noun));
        let the = |role, words: &str| (number(role) > 0).then(|| words.to_owned());
        let parts = [
            some(Role::Soldier, "soldier"),
            some(Role::Gun, "gun"),
            the(Role::Officer, "the officer"),
            the(Role::Commander, "the Commander"),
        ];
        parts
            .into_iter()
            .flatten()
            .reduce(|list, part| format!("{list} and {part}"))
            .unwrap_or("nobody".into())
    }

    fn moved(&self, unit: UnitId, from: Stand, to: Stand, distance: Inches) -> Text {
        let verb = match (self[unit].troop, to.formation) {
            (Troop::Cavalry | Troop::Commander, _) => " rode ",
            (_, Formation::Column) => " marched ",
            _ => " moved ",
        };
        let formed = (from.formation != to.formation).then(|| to.formation.name());
        let and_formed = formed.map(|name| format!(" and formed {name}"));
        match formed {
            _ if distance > Inches::ZERO => text![self.name(unit), verb, about(distance), and_formed, "."],
            Some(name) => text![self.name(unit), " formed ", name, "."],
            None if from.facing == to.facing => text![self.name(unit), " closed ranks."],
            None => text![self.name(unit), " turned on the spot."],
        }
    }

    fn edited(&self, edit: &Edit) -> Text {
        let help =
            |help: AimHelp| ["no help", "the path shown", "help with the range", "full help"][help as usize];
        let deed = match *edit {
            Edit::Place { unit, .. } => text!["moved ", self.name(unit)],
            Edit::Figure { figure, status: Status::Standing } => text!["stood up ", self.figure(figure)],
            Edit::Figure { figure, status: Status::Lost } => text!["removed ", self.figure(figure)],
            Edit::Figure { figure, .. } => text!["knocked down ", self.figure(figure)],
            Edit::Block { .. } => text!["moved a block"],
            Edit::Coins { side, coins } => text!["left ", self.side(side), " with ", counted(coins, "coin")],
            Edit::Thrower { side, hand, aim_help } => {
                text!["set ", self.side(side), "'s hand to ", hand.name(), ", with ", help(aim_help)]
            }
            Edit::Player { ref units, hand, aim_help } => {
                let units = listed(units.iter().map(|&unit| self.name(unit)));
                text!["set the hand for ", units, " to ", hand.name(), ", with ", help(aim_help)]
            }
        };
        text!["The umpire ", deed, "."]
    }
}

impl View<'_> {
    pub(crate) fn tell(self, event: &Event) -> Option<Told> {
        let (game, name) = (self.game, |unit| self.game.name(unit));
        let weight = match event {
            Event::TurnBegan { .. } => Weight::Heading,
            Event::WipedOut { .. } | Event::Broke { .. } | Event::Reached { .. } | Event::Ended { .. } => {
                Weight::Major
            }
            Event::Felled { felled, .. } if felled.len() >= 6 => Weight::Major,
            _ => Weight::Plain,
        };
        let text = match *event {
            Event::Special(ref happening) => return happening.told(),
            Event::Lost { unit, ref felled } => text![name(unit), " lost ", game.casualties(felled), "."],
            Event::Restored { unit, ref figures } => {
                text![name(unit), " got back ", engine::counted(figures.len(), "soldier"), "."]
            }
            Event::Deployed { unit, .. } => text![name(unit), " deployed."],
            Event::LeftOut { unit } => text![name(unit), " stayed in the box, for want of room."],
            Event::TurnBegan { turn, first } => text!["Turn ", turn, ": ", game.side(first), " goes first"],
            Event::Passed { unit, held_fire: true } => text![name(unit), " held fire."],
            Event::Passed { unit, .. } => text![name(unit), " stayed put."],
            Event::RallyBegan => return None,
            Event::SetAside { ref figures } => {
                let of_a_unit = |fallen: &[FigureId]| match *fallen {
                    [figure] => game.figure(figure),
                    _ => text![fallen.len(), " of ", name(game[fallen[0]].unit)],
                };
                let fallen = figures.chunk_by(|&a, &b| game[a].unit == game[b].unit).map(of_a_unit);
                text!["The fallen were set aside to make room: ", joined(fallen, ", "), "."]
            }
            Event::Moved { unit, from, to, distance, .. } => game.moved(unit, from, to, distance),
            Event::Sheltered { unit, square } => {
                text![name(unit), " rode inside the square of ", name(square), "."]
            }
            Event::Charged { unit, target, to, distance, flanked, .. } => {
                let how = text![about(distance), " in ", to.formation.name()];
                let flank = flanked.then_some(", from outside the front arc");
                text![name(unit), " charged ", how, " at ", name(target), flank, "."]
            }
            Event::Fought { unit, ref dice, needs, ref felled, .. } => {
                let dice =
                    dice.iter().fold(Text::default(), |shown, &die| text![shown, " ", Span::die(die, 6)]);
                let felled = game.casualties(felled);
                text![name(unit), " rolled", dice, ", needing ", needs, "+, and felled ", felled, "."]
            }
            Event::FellBack { unit, distance, .. } if distance == Inches::ZERO => {
                text![name(unit), " had no room to fall back."]
            }
            Event::FellBack { unit, distance, .. } => {
                text![name(unit), " fell back ", about(distance), "."]
            }
            Event::StoodFirm { unit } => text![name(unit), " lost more, but stood firm."],
            Event::Tossed { unit, balls: 1, .. } => text![name(unit), " fired."],
            Event::Tossed { unit, balls, .. } => text![name(unit), " fired ", balls, " guns."],
            Event::Foul { figure, .. } => text![
                "Foul: a ball reached ",
                game.figure(figure),
                " before it had bounced, and does not count."
            ],
            Event::BounceBack { figure, .. } => text![
                "Bounce-back: a ball came off the wall toward ",
                game.figure(figure),
                ", but was out of play."
            ],
            Event::Felled { by, unit, ref felled, .. } => {
                let own = (game[by].side == game[unit].side).then_some("Friendly fire! ");
                match game[unit].troop {
                    Troop::Commander => text![own, name(unit), " was knocked over."],
                    _ => text![own, name(unit), " had ", game.casualties(felled), " knocked over."],
                }
            }
            Event::Toppled { unit, blocks } => {
                text![name(unit), " knocked down ", counted(blocks, "block"), "."]
            }
            Event::Missed { shoved: 0, .. } => text!["A miss."],
            Event::Missed { shoved, .. } => text![counted(shoved, "figure"), " wobbled, but nobody fell."],
            Event::Dodged { figure, die, needs, stands } => {
                let result = match (die >= needs, stands) {
                    (_, true) => "Back up.",
                    (true, false) => "There was no room to stand.",
                    (false, false) => "Still down.",
                };
                let (figure, die) = (game.figure(figure), Span::die(die, 6));
                text!["Save for ", figure, ": ", die, ", needing ", needs, "+. ", result]
            }
            Event::Rallied { unit, ref figures } => {
                text!["The officer of ", name(unit), " stood ", counted(figures.len(), "soldier"), " up."]
            }
            Event::Reinforced { unit, ref figures, coins_left } => {
                let (soldiers, coins) = (counted(figures.len(), "soldier"), counted(coins_left, "coin"));
                text!["A coin brought ", soldiers, " back to ", name(unit), ", leaving ", coins, "."]
            }
            Event::Cleared { unit, ref figures, standing } => {
                let strength = game[unit].strength;
                text![name(unit), " lost ", figures.len(), ", leaving ", standing, " of ", strength, "."]
            }
            Event::WipedOut { unit } if game[unit].troop == Troop::Commander => {
                text![name(unit), " stayed down, and was carried off."]
            }
            Event::WipedOut { unit } => text![name(unit), " had nobody left standing: gone for good."],
            Event::Broke { unit } => text![name(unit), " broke, and left the field."],
            Event::SquareFailed { unit } => {
                text![name(unit), " had too few for a square, and fell into line."]
            }
            Event::Reached { unit, goal } => {
                text![name(unit), " reached ", &game.goals[usize::from(goal)].name, "."]
            }
            Event::Ended { winner, ending } => self.verdict(winner, ending),
            Event::Edited { ref edit } => game.edited(edit),
        };
        Some(text.told(weight))
    }
}
