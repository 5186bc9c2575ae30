//! The log: each event as a line of a battle report, with its dice and sums.

use engine::{Pick, Span, Text, Told, Weight, counted, length, text};
use geometry::{Gap, Point};
use tabletop::{about, added, tape};

use crate::setup::row_name;
use crate::{Death, Edit, Event, LobSum, PieceId, RageCause, Save, ScrapSum, View};

impl View<'_> {
    pub(crate) fn tell(self, event: &Event) -> Option<Told> {
        let weight = match event {
            Event::Special(happening) => return happening.told(),
            Event::Began { .. } => Weight::Heading,
            Event::Died { .. }
            | Event::Ended { .. }
            | Event::Arrived { .. }
            | Event::Revealed { .. }
            | Event::PickedUp { .. }
            | Event::Escaped { .. } => Weight::Major,
            _ => Weight::Plain,
        };
        Some(self.line(event)?.told(weight))
    }

    fn line(self, event: &Event) -> Option<Text> {
        let (who, rules) = (|id| self.who(id), self.board.rules());
        Some(match *event {
            Event::Began { turn, side } => {
                text!["Turn ", turn, side.map(|side| text![": ", self.tribe(side)])]
            }
            Event::Deployed { piece, at: Some(at), .. } => {
                text![who(piece), " deploys ", self.wing(piece, at), "."]
            }
            Event::Deployed { piece, .. } => text![who(piece), " goes into hiding."],
            Event::Rage { piece, was, now, cause } => self.rage(piece, was, now, cause)?,
            Event::Lobbed { piece, target, distance, sum, hit, .. } => {
                text![who(piece), " lobs at ", who(target), ", ", length(distance), ": ", throw(sum, hit)]
            }
            Event::Rushed { piece, cost, .. } if cost.0 > 0.0 => {
                text![who(piece), " rushes ", about(cost), "."]
            }
            Event::Scrapped { piece, target, sums, winner } => {
                let result = winner.map_or(text!["A tie: roll again."], |id| {
                    text![who(id), if sums[0].total == sums[1].total { " wins the tie." } else { " wins." }]
                });
                let sums = text![fighting(sums[0]), " against ", fighting(sums[1])];
                text![who(piece), " scraps with ", who(target), ": ", sums, ". ", result]
            }
            Event::BackedOff { piece, from, to } => {
                text![who(piece), " backs off ", about(from.distance(to)), "."]
            }
            Event::Special(_) => return None,
            Event::Moved { piece, from: Some(from), to } => {
                text![who(piece), " is moved ", about(from.distance(to)), "."]
            }
            Event::Moved { piece, to, .. } => text![who(piece), " comes on ", self.wing(piece, to), "."],
            Event::Damaged { piece, ref dice, special, row, .. } => {
                let special =
                    (special != 0).then(|| text![", with", terms(&[(special, "by a special rule")])]);
                text!["Damage to ", who(piece), ": ", self.damage(dice, row), special, "."]
            }
            Event::Wounds { piece, was, now } if now > was => {
                text![who(piece), " now has ", counted(now, "wound"), "."]
            }
            Event::Wounds { piece, was, now } => {
                text![who(piece), " heals ", counted(was - now, "wound"), "."]
            }
            Event::Crippled { piece, crippled: true } => text![who(piece), " can no longer rush."],
            Event::Crippled { piece, .. } => text![who(piece), " can rush again."],
            Event::Knocked { piece, from, to, .. } if from == to => {
                text![who(piece), " is left where it stands."]
            }
            Event::Knocked { piece, from, to, .. } => {
                text![who(piece), " is knocked ", about(from.distance(to)), "."]
            }
            Event::Died { piece, death, .. } => match death {
                Death::Killed => text![who(piece), " is killed."],
                Death::Wounds => {
                    text![who(piece), " has no Rage to keep it standing, and dies of its wounds."]
                }
                Death::Removed => text![who(piece), " is out of the battle."],
            },
            Event::Edited { ref edit, .. } => text!["The umpire ", self.edited(edit), "."],
            Event::Ended { winner, ending } => self.verdict(winner, ending),
            Event::Saved { piece, save } => match save {
                Save::CheatedDeath => text![who(piece), " cheats death."],
                Save::Totem => text!["The totem keeps ", who(piece), " angry."],
                Save::Fur => text![who(piece), " shrugs off the wound."],
                Save::Hide => text![who(piece), " is too tough to die of one blow."],
            },
            Event::Called { die, faces, piece } => {
                let called = piece.map_or(text!["nobody answers."], |id| text![who(id), " acts."]);
                text!["Bedlam calls ", Span::die(die, faces), ": ", called]
            }
            Event::Channelled { piece, from, to } => {
                text![who(piece), " moves a Rage token from ", who(from), " to ", who(to), "."]
            }
            Event::Chanted { piece, target, die, healed } => {
                let result = if healed { ". It works." } else { ". Nothing happens." };
                text![who(piece), " chants over ", who(target), ": ", Span::die(die, rules.heal_die), result]
            }
            Event::Stirred { die, arrives } => {
                let result = if arrives { ". Something is coming." } else { ". All is quiet." };
                text!["The tribes listen: ", Span::die(die, rules.creature_die), result]
            }
            Event::Arrived { piece, at } => text![who(piece), " arrives", self.near(piece, at), "."],
            Event::Prowled { piece, target, from, to, die, fleeing } => {
                let faces = self.board.habits(piece).map_or(6, |habits| habits.pace_die);
                let rolls = die.map(|die| text![" rolls ", Span::die(die, faces), " and"]);
                let way = if fleeing { " away from " } else { " at " };
                text![who(piece), rolls, " moves ", about(from.distance(to)), way, who(target), "."]
            }
            Event::Shot { piece, target, die, hit, .. } => {
                let result = if hit { ". Hit." } else { ". Miss." };
                text![
                    who(piece),
                    " shoots at ",
                    who(target),
                    ": ",
                    Span::die(die, rules.creature_die),
                    result
                ]
            }
            Event::Revealed { piece, at } => {
                text![who(piece), " bursts out of hiding", self.near(piece, at), "."]
            }
            Event::Held { side, turns } => {
                text![self.tribe(side), " has the water to itself, for ", counted(turns, "turn"), " in all."]
            }
            Event::PickedUp { piece } => text![who(piece), " picks up the carcass."],
            Event::Dropped { piece, .. } => text![who(piece), " drops the carcass."],
            Event::Escaped { piece, .. } => text![who(piece), " gets away, off the table."],
            Event::Passed { .. } | Event::Rushed { .. } => return None,
        })
    }

    /// ", 9″ from Ugg", who is its nearest foe.
    fn near(self, id: PieceId, at: Point) -> Option<Text> {
        let gap = |foe: PieceId| self.board[id].moved_to(at).base.gap(&self.board[foe].base);
        let foe = self.foes(id).filter(|&foe| !self.board[foe].hidden).least_by(|&foe| gap(foe))?;
        Some(match gap(foe) {
            gap if gap.is_touching() => text![", right beside ", self.who(foe)],
            gap => text![", ", tape(gap), " from ", self.who(foe)],
        })
    }

    fn rage(self, piece: PieceId, was: u16, now: u16, cause: RageCause) -> Option<Text> {
        let (who, in_all) = (self.who(piece), (was > 0).then(|| text![", making ", now]));
        Some(match cause {
            RageCause::Shaman => return None,
            RageCause::Overlooked => {
                text![who, " was never called on, and gains ", now - was, " Rage", in_all, "."]
            }
            RageCause::Tainted => {
                text![who, " survives the scrap, and gains ", now - was, " Rage", in_all, "."]
            }
            _ if now > was => text![who, " gains ", now - was, " Rage", in_all, "."],
            RageCause::Brutality => text![who, " is shaken, and loses ", was - now, " Rage."],
            RageCause::Leaderless => text![who, " has no leader, and loses ", was - now, " Rage."],
            _ => text![who, " loses ", was - now, " Rage."],
        })
    }

    fn damage(self, dice: &[u8], row: Option<u8>) -> Text {
        let rules = self.board.rules();
        let total = (dice.len() > 1).then(|| text![" = ", dice.iter().sum::<u8>()]);
        let row = row.and_then(|row| rules.damage.get_index(row.into()));
        let result = row.map_or("no harm".to_owned(), |(key, row)| row_name(key, &row.name));
        text![added(dice, rules.damage_die), total, ", ", result]
    }

    fn edited(self, edit: &Edit) -> Text {
        let who = self.who(edit.piece());
        match *edit {
            Edit::Move { to, .. } => text!["moves ", who, " to ", self.whereabouts(to)],
            Edit::Rage { rage, .. } => text!["sets ", who, "'s Rage to ", rage],
            Edit::Wounds { wounds, .. } => text!["sets ", who, "'s wounds to ", wounds],
            Edit::Crippled { crippled: true, .. } => text!["cripples ", who],
            Edit::Crippled { .. } => text!["mends ", who, "'s leg"],
            Edit::Remove { .. } => text!["removes ", who],
        }
    }
}

/// " + 2 Rage − 1 woods", leaving out the parts that are 0.
fn terms(parts: &[(i32, &str)]) -> Text {
    let parts = parts.iter().filter(|(amount, _)| *amount != 0);
    parts.fold(Text::default(), |sum, &(amount, name)| {
        text![sum, if amount < 0 { " − " } else { " + " }, amount.abs(), " ", name]
    })
}

fn throw(sum: LobSum, hit: bool) -> Text {
    let die = Span::die(sum.die, sum.faces);
    if sum.fumbled {
        return text![die, " always misses."];
    }
    let parts = terms(&[
        (sum.rage, "Rage"),
        (sum.knack, "skill"),
        (sum.hill, "hill"),
        (sum.woods, "woods"),
        (sum.special, "special"),
    ]);
    text![die, parts, " carries ", length(sum.carries), if hit { ". Hit." } else { ". Short." }]
}

fn fighting(sum: ScrapSum) -> Text {
    let parts = terms(&[
        (sum.rage, "Rage"),
        (sum.knack, "might"),
        (sum.hill, "hill"),
        (sum.wounds, "wounded"),
        (sum.outnumbered, "outnumbered"),
        (sum.special, "special"),
    ]);
    let total = (!parts.is_empty()).then(|| text![" = ", sum.total.to_string().replace('-', "−")]);
    text![Span::die(sum.die, sum.faces), parts, total]
}
