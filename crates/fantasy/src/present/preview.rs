//! Answering the table's questions.

use engine::require;
use engine::{Cited, Side, Text, length, text};
use geometry::{Facing, Inches, Point, Rect};
use tabletop::{Area, AreaKind, Placement, Refused};

use super::areas;
use super::casting::cast;
use super::drag::{self, Dragged};
use super::query::*;
use super::remedies::remedies;
use super::reports;
use crate::rules::Board;
use crate::rules::charge::Charge;
use crate::state::{PublicState, Status};
use crate::tactics::{battle_line, moves_worth_a_look};
use crate::words::describe::describe;
use crate::words::explain::explain;
use crate::words::phrases::{count, face_name};
use crate::{Action, Army, Attack, Phase, Placing, Pose, Refusal, ThisGo, UnitId, View, bill};

/// Farther than this from the table, a pointer is not pointing at anything.
const FARTHEST: f64 = 1e6;

pub(super) fn preview(view: View<'_>, query: &Query) -> Preview {
    let board = view.board();
    let answer = match *query {
        Query::Own(OwnQuery::Muster { ref army }) => Ok(muster(view, army)),
        Query::Own(OwnQuery::Dice) => {
            let own = OwnPreview { remedies: remedies(view), ..OwnPreview::default() };
            Ok(Preview { own, ..Preview::saying(Text::default()) })
        }
        Query::Own(OwnQuery::Report { ref report }) => reports::preview(view, report),
        Query::Special(ref order) => Ok(view.preview_order(order, |refusal| explain(board, refusal))),
        _ if board.game.mapless() => Err(Refusal::NoMap),
        Query::Own(OwnQuery::Cast { commander, ref spell, target, swap }) => {
            cast(view, commander, spell, target, swap)
        }
        Query::Select { piece, .. } => Asked::about(view, piece, |asked| Ok(asked.select())),
        Query::Drag { piece, to, facing, .. } => Asked::about(view, piece, |asked| asked.drag(to, facing)),
        Query::Aim { piece, target, .. } => Asked::about(view, piece, |asked| asked.aim(target)),
        Query::Own(OwnQuery::Advance) => Ok(advance(view)),
        Query::Deployment => deployment(view),
    };
    answer.unwrap_or_else(|refusal| Preview::refusing(refused(board, &refusal)))
}

fn refused(board: Board, refusal: &Refusal) -> Refused {
    Refused { text: explain(board, refusal), rule: refusal.rule(), at: refusal.place() }
}

pub(super) fn with_odds(board: Board, attack: Attack, target: Target) -> Target {
    let Ok([hits, rout]) = board.odds_of(attack) else { return target };
    Target { mean_hits: Some((&hits).into()), ..target.with_odds(["Rout"], [rout]) }
}

pub(super) fn bare_target(board: Board, from: UnitId, unit: UnitId, text: Text) -> Target {
    Target::new(unit, board.gap(from, unit), text)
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
        let selected = &board[unit];
        let hits = count(selected.hits, "hit");
        let mut preview =
            Preview::saying(text![board.unit(unit), ": ", &board.troop(unit).name, " with ", hits, "."]);
        preview.own.hold = board.odds_to_hold(unit).ok().as_ref().map(Into::into);
        if !selected.stands() {
            return preview;
        }
        if self.phase() == Phase::Movement {
            if board.check_free_to_move(unit).is_ok() {
                preview.areas.extend([areas::moves(board, unit), areas::charge(board, unit)]);
            }
            let moves = moves_worth_a_look(board, unit).into_iter().filter_map(|action| {
                Some(Move { text: describe(board, &action), ..drag::plotted(board, action, None)? })
            });
            preview.moves = Move::distinct(moves.map(|made| self.offered(made)));
        }
        if self.phase() <= Phase::Shooting && board.check_shot_left(unit).is_ok() {
            preview.areas.push(areas::shot(board, unit, &selected.base));
        }
        if selected.commander.is_some() {
            preview.areas.push(Area::around(AreaKind::Command, &selected.base, board.command_range(unit)));
        }
        let mut enemies: Vec<UnitId> = board.state.standing_ids(!unit.side()).collect();
        enemies.sort_by(|&a, &b| board.gap(unit, a).total_cmp(&board.gap(unit, b)));
        if self.phase() >= Phase::Movement {
            preview.targets = enemies.into_iter().map(|enemy| self.target(enemy)).collect();
        }
        preview
    }

    fn offered(self, made: Move) -> Move {
        Move { action: made.action.clone().and_then(|action| self.view.allowed(action)), ..made }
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
        let target =
            bare_target(self.board, attack.unit, attack.target, text![deed, ": ", self.board.blow(attack)]);
        Target { action: self.view.allowed(action), ..with_odds(self.board, attack, target) }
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
        let drag = charge.flatten().map(|made| Move { contacts: vec![target.clone()], ..self.offered(made) });
        Ok(Preview { drag, ..Preview::aiming_at(target) })
    }

    fn drag(self, to: Point, facing: Option<Facing>) -> Result<Preview, Refusal> {
        let Asked { board, unit, .. } = self;
        require(to.length() < FARTHEST, Refusal::NotFinite)?;
        let Dragged { made, charge, refusal } = match board.state.phase {
            Phase::Deployment => drag::deploying(board, unit, to, facing),
            _ => board.on_table(unit).map(|_| drag::moving(board, unit, to, facing))?,
        };
        let refusal = refusal.map(|refusal| refused(board, &refusal));
        let Some(made) = made else {
            return Ok(refusal.map_or_else(|| Preview::saying(Text::default()), Preview::refusing));
        };
        let base = board[unit].base.moved_to(made.to).turned_to(made.facing);
        let contacts = charge.map(|charge| self.charged(charge)).into_iter().collect();
        let mut preview = Preview::dragging(Move { contacts, ..self.offered(made) }, refusal);
        if let (None, Some(dice)) = (charge, board.troop(unit).shoot.0) {
            preview.areas.push(areas::shot(board, unit, &base));
            let seen = board.state.standing(!unit.side()).filter_map(|(enemy, _)| {
                let line = board.sight(unit, &base, enemy).ok()?;
                let blow = board.blow(board.shot(unit, enemy, dice));
                let text = text!["In sight from there: ", board.unit(enemy), ", ", blow];
                Some(Target { sight: Some([line.from, line.to]), ..bare_target(board, unit, enemy, text) })
            });
            preview.targets.extend(seen);
        }
        Ok(preview)
    }
}

fn deployment(view: View<'_>) -> Result<Preview, Refusal> {
    let (board, side) = (view.board(), view.board().state.go);
    require(board.state.phase == Phase::Deployment, Refusal::NotNow)?;
    let line_up = |lifted: &dyn Fn(UnitId) -> bool| {
        let mut state = board.state.clone();
        let placed = board.state.standing_ids(side).filter(|&id| !board.is_fixed(id) && lifted(id));
        placed.for_each(|id| state[id].status = Status::Waiting);
        battle_line(board.game.board(&state), side, 0.0)
    };
    let is_afresh = !board.undeployed(side).any(|id| view.commands(id));
    let own = |mut line: Vec<Placing>| {
        line.retain(|&Placing { unit, .. }| view.commands(unit) && (is_afresh || !board[unit].stands()));
        line
    };
    // Each player of a team takes their own places in one line, as long as those are free.
    let in_one_line = view.has_team_mates().then(|| own(line_up(&|_| true)));
    let placings = in_one_line
        .filter(|placings| board.check_deploy(side, placings).is_ok())
        .unwrap_or_else(|| own(line_up(&|id| is_afresh && view.commands(id))));
    let placed =
        |&Placing { unit, at, facing }: &Placing| Placement { piece: unit, pose: Pose { at, facing } };
    let placements = placings.iter().map(placed).collect();
    let action = view.allowed(Action::Deploy { placings });
    Ok(Preview { action, placements, ..Preview::saying(text!["Draw up a line of battle."]) })
}

fn advance(view: View<'_>) -> Preview {
    let board = view.board();
    let is_free = |id| {
        board.state.phase == Phase::Movement && board.check_free_to_move(id).is_ok() && board.may_move(id)
    };
    let mut line: Vec<_> =
        board.state.standing(board.state.go).filter(|&(id, _)| is_free(id) && view.commands(id)).collect();
    let paces = line.iter().map(|&(id, unit)| board.allowance(id, unit.base.ahead()));
    let pace = paces.min_by(Inches::total_cmp).unwrap_or_default();
    let forwardness = |base: Rect| base.at.dot(base.ahead());
    line.sort_by(|(_, a), (_, b)| forwardness(b.base).total_cmp(&forwardness(a.base)));
    let ends = line
        .into_iter()
        .map(|(piece, unit)| (piece, unit.base.moved_to(unit.base.at + unit.base.ahead() * pace)));
    let placements = ends.map(|(piece, base)| Placement { piece, pose: base.into() }).collect();
    Preview { placements, ..Preview::saying(text!["Advance the whole line ", length(pace), "."]) }
}

/// A viewer who has yet to muster is told about their own budget, so that both can build at once.
fn muster(view: View<'_>, army: &Army) -> Preview {
    let board = view.board();
    let side: Side = view.viewer().side().unwrap_or(board.state.go);
    let (bill, budget) = (bill(board.rules, army), board.budget(side));
    let faults = board.muster_faults(side, army).into_iter();
    let reasons: Vec<Refused> = faults.map(|flaw| refused(board, &Refusal::Army(Box::new(flaw)))).collect();
    let text = text![bill.total, " of ", count(budget, "point"), "."];
    Preview {
        action: view.allowed(Action::Muster { army: Box::new(army.clone()) }),
        refusal: reasons.first().cloned(),
        own: OwnPreview { army: Some(ArmyReport { bill, budget, reasons }), ..OwnPreview::default() },
        ..Preview::saying(text)
    }
}
