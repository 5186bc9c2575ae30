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
use crate::rules::Board;
use crate::rules::charge::Charge;
use crate::rules::throw::{Stake, Throw};
use crate::state::{PublicState, Status};
use crate::tactics::{battle_line, moves_worth_a_look};
use crate::words::explain::explain;
use crate::words::phrases::{count, face_name};
use crate::{Action, Army, Attack, Phase, Refusal, ThisGo, UnitId, View, bill};

/// Farther than this from the table, a pointer is not pointing at anything.
const FARTHEST: f64 = 1e6;

pub(super) fn preview(view: View<'_>, query: &Query) -> Preview {
    let board = view.board();
    let answer = match *query {
        Query::Muster { ref army } => Ok(muster(view, army)),
        Query::Dice => Ok(Preview { remedies: remedies(view), ..Preview::default() }),
        Query::Report { ref report } => reports::preview(view, report),
        _ if board.game.mapless() => Err(Refusal::NoMap),
        Query::Select { unit } => Asked::about(view, unit, |asked| Ok(asked.select())),
        Query::Drag { unit, to, facing } => Asked::about(view, unit, |asked| asked.drag(to, facing)),
        Query::Aim { unit, target } => Asked::about(view, unit, |asked| asked.aim(target)),
        Query::Cast { commander, ref spell, target, swap } => cast(view, commander, spell, target, swap),
        Query::Deployment => deployment(view),
    };
    answer.unwrap_or_else(|refusal| Preview {
        text: explain(board, &refusal),
        refusal: Some(refused(board, &refusal)),
        ..Preview::default()
    })
}

fn refused(board: Board, refusal: &Refusal) -> Refused {
    Refused { text: explain(board, refusal), rule: refusal.rule(), at: refusal.place() }
}

pub(super) fn if_legal(view: View<'_>, action: Action) -> Option<Action> {
    view.check(&action).is_ok().then_some(action)
}

pub(super) fn odds(board: Board, attack: Attack) -> AttackOdds {
    let [hits, rout] = &board.odds_of(attack);
    AttackOdds { mean_hits: hits.into(), rout: rout.into() }
}

pub(super) fn bare_target(board: Board, from: UnitId, unit: UnitId, text: Text) -> Target {
    let distance = board.gap(from, unit);
    Target { unit, distance, text, face: None, sight: None, odds: None, action: None, refusal: None }
}

pub(super) fn barred_target(board: Board, from: UnitId, unit: UnitId, refusal: &Refusal) -> Target {
    Target {
        refusal: Some(refused(board, refusal)),
        ..bare_target(board, from, unit, explain(board, refusal))
    }
}

/// A question about one unit, on a table where it is ready for its next go if this one is not its own.
#[derive(Clone, Copy)]
struct Asked<'a> {
    view: View<'a>,
    board: Board<'a>,
    unit: UnitId,
}

impl Asked<'_> {
    fn about(
        view: View<'_>,
        unit: UnitId,
        answer: impl FnOnce(Asked) -> Result<Preview, Refusal>,
    ) -> Result<Preview, Refusal> {
        view.board().listed(unit)?;
        let mut state: PublicState = view.board().state.clone();
        if state.go != unit.side() {
            state[unit].this_go = ThisGo { luck: state[unit].this_go.luck, ..ThisGo::default() };
        }
        answer(Asked { view, board: view.board().game.board(&state), unit })
    }

    /// The phase in which the unit would next do anything.
    fn phase(self) -> Phase {
        let state = self.board.state;
        if state.go == self.unit.side() && state.phase != Phase::Morale {
            state.phase
        } else {
            Phase::Movement
        }
    }

    fn select(self) -> Preview {
        let Asked { board, unit, .. } = self;
        let (selected, test) = (&board[unit], Throw::new(unit, board.rules.morale_dice, Stake::Test));
        let hits = count(selected.hits, "hit");
        let mut preview = Preview {
            text: text![board.unit(unit), ": ", &board.troop(unit).name, " with ", hits, "."],
            hold: Some((&board.odds_to_hold(test)).into()),
            ..Preview::default()
        };
        if board.state.phase == Phase::Deployment && !board.is_fixed(unit) {
            preview.areas.push(Area {
                kind: AreaKind::Zone,
                outline: board.game.zones[unit.side()].corners().to_vec(),
            });
        }
        if !selected.stands() {
            return preview;
        }
        if self.phase() == Phase::Movement {
            if board.check_free_to_move(unit).is_ok() {
                preview.areas.extend([areas::moves(board, unit), areas::charge(board, unit)]);
            }
            let moves = moves_worth_a_look(board, unit)
                .into_iter()
                .filter_map(|action| drag::plotted(board, action, None));
            preview.moves = moves.map(|made| self.offered(made)).collect();
        }
        if self.phase() <= Phase::Shooting && board.check_shot_left(unit).is_ok() {
            preview.areas.push(areas::shot(board, &selected.base));
        }
        if selected.commander.is_some() {
            preview.areas.push(areas::around(AreaKind::Command, &selected.base, board.rules.command_range));
        }
        let mut enemies: Vec<UnitId> = board.state.standing_ids(!unit.side()).collect();
        enemies.sort_by(|&a, &b| board.gap(unit, a).total_cmp(&board.gap(unit, b)));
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
        let Asked { board, unit, .. } = self;
        let shot = || {
            let attack = board.check_shot(unit, enemy)?;
            let sight = board.check_line_of_fire(unit, enemy).ok().map(|line| [line.from, line.to]);
            Ok(Target {
                sight,
                ..self.attacking(text!["Shoot at ", board.unit(enemy)], attack, attack.into())
            })
        };
        let strike = || {
            let attack = board.check_strike(unit, enemy)?;
            let face = board.game.face_held(&board[unit].base, &board[enemy].base);
            Ok(Target { face, ..self.attacking(text!["Strike ", board.unit(enemy)], attack, attack.into()) })
        };
        let found: Result<Target, Refusal> = match self.phase() {
            Phase::Shooting => shot(),
            Phase::Melee => strike(),
            _ => board
                .any_charge(unit, enemy)
                .map(|charge| self.charged(charge))
                .or_else(|refusal| strike().or_else(|_: Refusal| shot()).map_err(|_| refusal)),
        };
        found.unwrap_or_else(|refusal| barred_target(board, unit, enemy, &refusal))
    }

    fn attacking(self, deed: Text, attack: Attack, action: Action) -> Target {
        Target {
            odds: Some(odds(self.board, attack)),
            action: if_legal(self.view, action),
            ..bare_target(self.board, attack.unit, attack.target, text![deed, ": ", self.board.blow(attack)])
        }
    }

    fn charged(self, charge: Charge) -> Target {
        let attack = self.board.strike(charge.unit, charge.squared_up.at, charge.target, charge.face);
        let deed = text!["Charge the ", face_name(charge.face), " of ", self.board.unit(charge.target)];
        Target { face: Some(charge.face), ..self.attacking(deed, attack, charge.into()) }
    }

    fn aim(self, enemy: UnitId) -> Result<Preview, Refusal> {
        self.board.on_table(self.unit)?;
        self.board.enemy(self.unit.side(), enemy)?;
        let target = self.target(enemy);
        let charge =
            (self.phase() == Phase::Movement).then(|| drag::charging(self.board, self.unit, enemy).made);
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
        let Asked { board, unit, .. } = self;
        require(to.length() < FARTHEST, Refusal::NotFinite)?;
        let Dragged { made, charge, refusal } = match board.state.phase {
            Phase::Deployment => drag::deploying(board, unit, to, facing),
            _ => board.on_table(unit).map(|_| drag::moving(board, unit, to, facing))?,
        };
        let made = made.map(|made| self.offered(made));
        let mut preview = Preview {
            text: made
                .as_ref()
                .map(|made| made.text.clone())
                .or(refusal.as_ref().map(|why| explain(board, why)))
                .unwrap_or_default(),
            action: made.as_ref().and_then(|made| made.action.clone()),
            refusal: refusal.map(|refusal| refused(board, &refusal)),
            targets: charge.map(|charge| self.charged(charge)).into_iter().collect(),
            ..Preview::default()
        };
        if let (Some(made), None, Some(dice)) = (&made, charge, board.troop(unit).shoot.0) {
            let base = board[unit].base.moved_to(made.to.at).turned_to(made.to.facing);
            preview.areas.push(areas::shot(board, &base));
            let seen = board.state.standing(!unit.side()).filter_map(|(enemy, _)| {
                let line = board.sight(unit, &base, enemy).ok()?;
                let blow = board.blow(board.shot(unit, enemy, dice));
                let text = text!["In sight from there: ", board.unit(enemy), ", ", blow];
                Some(Target { sight: Some([line.from, line.to]), ..bare_target(board, unit, enemy, text) })
            });
            preview.targets.extend(seen);
        }
        Ok(Preview { drag: made, ..preview })
    }
}

fn deployment(view: View<'_>) -> Result<Preview, Refusal> {
    let (board, side) = (view.board(), view.board().state.go);
    require(board.state.phase == Phase::Deployment, Refusal::NotNow)?;
    let mut state = board.state.clone();
    if board.undeployed(side).next().is_none() {
        let placed = board.state.standing(side).filter(|&(id, _)| !board.is_fixed(id));
        placed.for_each(|(id, _)| state[id].status = Status::Undeployed);
    }
    let placings = battle_line(board.game.board(&state), side, 0.0);
    let action = if_legal(view, Action::Deploy { placings: placings.clone() });
    Ok(Preview { text: text!["Draw up a line of battle."], action, placings, ..Preview::default() })
}

/// A viewer who has yet to muster is told about their own budget, so that both can build at once.
fn muster(view: View<'_>, army: &Army) -> Preview {
    let board = view.board();
    let side: Side = view.viewer().side().unwrap_or(board.state.go);
    let (bill, budget) = (bill(board.rules, army), board.budget(side));
    let faults = board.muster_faults(side, army).into_iter();
    let reasons: Vec<Refused> = faults.map(|flaw| refused(board, &Refusal::Army(Box::new(flaw)))).collect();
    Preview {
        text: text![bill.total, " of ", count(budget, "point"), "."],
        action: if_legal(view, Action::Muster { army: Box::new(army.clone()) }),
        refusal: reasons.first().cloned(),
        army: Some(ArmyReport { bill, budget, reasons }),
        ..Preview::default()
    }
}
