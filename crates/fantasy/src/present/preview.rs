//! Answering the table's questions.

use engine::{Cited, Side, Text, text};
use geometry::{Facing, Point};

use super::areas;
use super::casting::cast;
use super::drag::{self, Dragged};
use super::query::*;
use super::remedies::remedies;
use super::reports;
use crate::refusal::require;
use crate::rules::Field;
use crate::rules::charge::Charge;
use crate::rules::throw::{Stake, Throw};
use crate::state::{Battle, Status};
use crate::tactics::{battle_line, moves_worth_a_look};
use crate::words::explain::explain;
use crate::words::phrases::{count, face_name};
use crate::{Action, Army, Attack, Phase, Refusal, ThisGo, UnitId, View, bill};

/// Farther than this from the table, a pointer is not pointing at anything.
const FARTHEST: f64 = 1e6;

pub(super) fn preview(view: View<'_>, query: &Query) -> Preview {
    let field = view.field();
    let answer = match *query {
        Query::Muster { ref army } => Ok(muster(view, army)),
        Query::Dice => Ok(Preview { remedies: remedies(view), ..Preview::default() }),
        Query::Report { ref report } => reports::preview(view, report),
        _ if field.game.mapless() => Err(Refusal::NoMap),
        Query::Select { unit } => Asked::about(view, unit, |asked| Ok(asked.select())),
        Query::Drag { unit, to, facing } => Asked::about(view, unit, |asked| asked.drag(to, facing)),
        Query::Aim { unit, target } => Asked::about(view, unit, |asked| asked.aim(target)),
        Query::Cast { commander, ref spell, target, swap } => cast(view, commander, spell, target, swap),
        Query::Deployment => deployment(view),
    };
    answer.unwrap_or_else(|refusal| Preview {
        text: explain(field, &refusal),
        refusal: Some(refused(field, &refusal)),
        ..Preview::default()
    })
}

fn refused(field: Field, refusal: &Refusal) -> Refused {
    Refused { text: explain(field, refusal), rule: refusal.rule(), at: refusal.place() }
}

pub(super) fn if_legal(view: View<'_>, action: Action) -> Option<Action> {
    view.check(&action).is_ok().then_some(action)
}

pub(super) fn odds(field: Field, attack: Attack) -> AttackOdds {
    let [hits, rout] = &field.odds_of(attack);
    AttackOdds { mean_hits: hits.into(), rout: rout.into() }
}

pub(super) fn bare_target(field: Field, from: UnitId, unit: UnitId, text: Text) -> Target {
    Target {
        unit,
        distance: field.gap(from, unit),
        text,
        face: None,
        sight: None,
        odds: None,
        action: None,
        refusal: None,
    }
}

pub(super) fn barred_target(field: Field, from: UnitId, unit: UnitId, refusal: &Refusal) -> Target {
    Target {
        refusal: Some(refused(field, refusal)),
        ..bare_target(field, from, unit, explain(field, refusal))
    }
}

/// A question about one unit, on a table where it is ready for its next go if this one is not its own.
#[derive(Clone, Copy)]
struct Asked<'a> {
    view: View<'a>,
    field: Field<'a>,
    unit: UnitId,
}

impl Asked<'_> {
    fn about(
        view: View<'_>,
        unit: UnitId,
        answer: impl FnOnce(Asked) -> Result<Preview, Refusal>,
    ) -> Result<Preview, Refusal> {
        view.field().listed(unit)?;
        let mut battle: Battle = view.field().battle.clone();
        if battle.go != unit.side() {
            battle[unit].this_go = ThisGo { luck: battle[unit].this_go.luck, ..ThisGo::default() };
        }
        answer(Asked { view, field: view.field().game.field(&battle), unit })
    }

    /// The phase in which the unit would next do anything.
    fn phase(self) -> Phase {
        let battle = self.field.battle;
        if battle.go == self.unit.side() && battle.phase != Phase::Morale {
            battle.phase
        } else {
            Phase::Movement
        }
    }

    fn select(self) -> Preview {
        let Asked { field, unit, .. } = self;
        let (state, test) = (&field[unit], Throw::new(unit, field.rules.morale_dice, Stake::Test));
        let mut preview = Preview {
            text: text![
                field.unit(unit),
                ": ",
                &field.troop(unit).name,
                " with ",
                count(state.hits, "hit"),
                "."
            ],
            hold: Some((&field.odds_to_hold(test)).into()),
            ..Preview::default()
        };
        if field.battle.phase == Phase::Deployment && !field.is_fixed(unit) {
            preview.areas.push(Area {
                kind: AreaKind::Zone,
                outline: field.game.zones[unit.side()].corners().to_vec(),
            });
        }
        if !state.stands() {
            return preview;
        }
        if self.phase() == Phase::Movement {
            if field.check_free_to_move(unit).is_ok() {
                preview.areas.extend([areas::moves(field, unit), areas::charge(field, unit)]);
            }
            let moves = moves_worth_a_look(field, unit)
                .into_iter()
                .filter_map(|action| drag::plotted(field, action, None));
            preview.moves = moves.map(|made| self.offered(made)).collect();
        }
        if self.phase() <= Phase::Shooting && field.check_shot_left(unit).is_ok() {
            preview.areas.push(areas::shot(field, &state.base));
        }
        if state.commander.is_some() {
            preview.areas.push(areas::around(AreaKind::Command, &state.base, field.rules.command_range));
        }
        let mut enemies: Vec<UnitId> = field.battle.standing(!unit.side()).map(|(enemy, _)| enemy).collect();
        enemies.sort_by(|&a, &b| field.gap(unit, a).total_cmp(&field.gap(unit, b)));
        if self.phase() >= Phase::Movement {
            preview.targets = enemies.into_iter().map(|enemy| self.target(enemy)).collect();
        }
        preview
    }

    fn offered(self, made: Move) -> Move {
        Move { action: made.action.clone().and_then(|action| if_legal(self.view, action)), ..made }
    }

    /// What the unit can do to an enemy in its phase. In Movement that is a charge, or failing that the
    /// strike or the shot that it will have if it stays.
    fn target(self, enemy: UnitId) -> Target {
        let Asked { field, unit, .. } = self;
        let shot = || {
            let attack = field.check_shot(unit, enemy)?;
            let sight = field.check_line_of_fire(unit, enemy).ok().map(|line| [line.from, line.to]);
            Ok(Target {
                sight,
                ..self.attacking(text!["Shoot at ", field.unit(enemy)], attack, attack.into())
            })
        };
        let strike = || {
            let attack = field.check_strike(unit, enemy)?;
            let face = field.game.face_held(&field[unit].base, &field[enemy].base);
            Ok(Target { face, ..self.attacking(text!["Strike ", field.unit(enemy)], attack, attack.into()) })
        };
        let found: Result<Target, Refusal> = match self.phase() {
            Phase::Shooting => shot(),
            Phase::Melee => strike(),
            _ => field
                .any_charge(unit, enemy)
                .map(|charge| self.charged(charge))
                .or_else(|refusal| strike().or_else(|_: Refusal| shot()).map_err(|_| refusal)),
        };
        found.unwrap_or_else(|refusal| barred_target(field, unit, enemy, &refusal))
    }

    fn attacking(self, deed: Text, attack: Attack, action: Action) -> Target {
        Target {
            odds: Some(odds(self.field, attack)),
            action: if_legal(self.view, action),
            ..bare_target(self.field, attack.unit, attack.target, text![deed, ": ", self.field.blow(attack)])
        }
    }

    fn charged(self, charge: Charge) -> Target {
        let attack = self.field.strike(charge.unit, charge.squared_up.at, charge.target, charge.face);
        let deed = text!["Charge the ", face_name(charge.face), " of ", self.field.unit(charge.target)];
        Target { face: Some(charge.face), ..self.attacking(deed, attack, charge.into()) }
    }

    fn aim(self, enemy: UnitId) -> Result<Preview, Refusal> {
        self.field.on_table(self.unit)?;
        self.field.enemy(self.unit.side(), enemy)?;
        let target = self.target(enemy);
        let charge =
            (self.phase() == Phase::Movement).then(|| drag::charging(self.field, self.unit, enemy).made);
        Ok(Preview {
            text: target.text.clone(),
            action: target.action.clone(),
            refusal: target.refusal.clone(),
            drag: charge.flatten().map(|made| self.offered(made)),
            targets: vec![target],
            ..Preview::default()
        })
    }

    fn drag(self, to: Point, facing: Option<Facing>) -> Result<Preview, Refusal> {
        let Asked { field, unit, .. } = self;
        require(to.length() < FARTHEST, Refusal::NotFinite)?;
        let Dragged { made, charge, refusal } = match field.battle.phase {
            Phase::Deployment => drag::deploying(field, unit, to, facing),
            _ => field.on_table(unit).map(|_| drag::moving(field, unit, to, facing))?,
        };
        let made = made.map(|made| self.offered(made));
        let mut preview = Preview {
            text: made
                .as_ref()
                .map(|made| made.text.clone())
                .or(refusal.as_ref().map(|why| explain(field, why)))
                .unwrap_or_default(),
            action: made.as_ref().and_then(|made| made.action.clone()),
            refusal: refusal.map(|refusal| refused(field, &refusal)),
            targets: charge.map(|charge| self.charged(charge)).into_iter().collect(),
            ..Preview::default()
        };
        if let (Some(made), None, Some(dice)) = (&made, charge, field.troop(unit).shoot.0) {
            let base = field[unit].base.moved_to(made.to.at).turned_to(made.to.facing);
            preview.areas.push(areas::shot(field, &base));
            let seen = field.battle.standing(!unit.side()).filter_map(|(enemy, _)| {
                let line = field.sight(unit, &base, enemy).ok()?;
                let text = text![
                    "In sight from there: ",
                    field.unit(enemy),
                    ", ",
                    field.blow(field.shot(unit, enemy, dice))
                ];
                Some(Target { sight: Some([line.from, line.to]), ..bare_target(field, unit, enemy, text) })
            });
            preview.targets.extend(seen);
        }
        Ok(Preview { drag: made, ..preview })
    }
}

fn deployment(view: View<'_>) -> Result<Preview, Refusal> {
    let (field, side) = (view.field(), view.field().battle.go);
    require(field.battle.phase == Phase::Deployment, Refusal::NotNow)?;
    let mut battle = field.battle.clone();
    if field.undeployed(side).next().is_none() {
        let placed = field.battle.standing(side).filter(|&(id, _)| !field.is_fixed(id));
        placed.for_each(|(id, _)| battle[id].status = Status::Undeployed);
    }
    let placings = battle_line(field.game.field(&battle), side, 0.0);
    let action = if_legal(view, Action::Deploy { placings: placings.clone() });
    Ok(Preview { text: text!["Draw up a line of battle."], action, placings, ..Preview::default() })
}

/// A viewer who has yet to muster is told about their own budget, so that both can build at once.
fn muster(view: View<'_>, army: &Army) -> Preview {
    let field = view.field();
    let side: Side = view.viewer().side().unwrap_or(field.battle.go);
    let (bill, budget) =
        (bill(field.rules, army), field.game.scenario.sides[side].budget.unwrap_or_default());
    let faults = field.muster_faults(side, army).into_iter();
    let reasons: Vec<Refused> = faults.map(|flaw| refused(field, &Refusal::Army(Box::new(flaw)))).collect();
    Preview {
        text: text![bill.total, " of ", count(budget, "point"), "."],
        action: if_legal(view, Action::Muster { army: Box::new(army.clone()) }),
        refusal: reasons.first().cloned(),
        army: Some(ArmyReport { bill, budget, reasons }),
        ..Preview::default()
    }
}
