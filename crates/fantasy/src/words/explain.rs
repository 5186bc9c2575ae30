//! Why not, in a sentence.

use engine::{Text, length, text};

use super::phrases::face_name;
use crate::rules::Board;
use crate::{Effect, Ground, Refusal};

pub(crate) fn explain(board: Board, refusal: &Refusal) -> Text {
    use Refusal::*;
    let (rules, name) = (board.rules, |id| board.unit(id));
    let degrees = |angle: f64| format!("{}°", (angle * 10.0).round() / 10.0);
    match *refusal {
        Special(ref objection) => language::present::explain(board.game, board.state, objection),
        OnlyOnItsReader => text!["That scroll is read on its own commander's unit."],
        NoSuchUnit => text!["There is no such unit."],
        NotOnTable(unit) => text![name(unit), " cannot take part while off the table."],
        NotYours(unit) => text!["You do not command ", name(unit), "."],
        NotAnEnemy(unit) => text!["That needs an enemy, not ", name(unit), "."],
        NotFinite => text!["That is not a place on the table."],
        NotNow => text!["That cannot be done at this point in the ", board.state.phase.name(), " phase."],
        OnlyReacting => text!["It is the enemy's go, so you may only react."],
        OffTable { .. } => text!["The base would hang over the edge of the table."],
        NoRoom { other, .. } => text!["The base would overlap ", name(other), "."],

        Army(ref flaw) => {
            text![
                engine::capitalised(&flaw.message),
                flaw.help.as_ref().map(|help| text![" (", help, ")"]),
                "."
            ]
        }
        ArmyToChoose => text!["Choose an army first."],
        ScrollsToHandOut => text!["Every scroll must be given to a commander first."],
        NoSuchScroll => text!["No such scroll is waiting to be handed out."],
        BlankNeedsSpell => text!["That scroll is a blank: name one of the spells for it."],
        NotBlank => text!["Only a blank can be named."],
        NoCommander(unit) => text!["There is no commander with ", name(unit), "."],
        HasCommander(unit) => text!["There is already a commander with ", name(unit), "."],
        PlacedByScenario(unit) => text!["The scenario places ", name(unit), "."],
        OutsideZone { .. } => text!["The whole base must be inside your deployment zone."],
        NobodyPlaced => text!["Name at least one unit to deploy."],
        StillToDeploy(unit) => text!["Deploy ", name(unit), " first."],

        HasMoved(unit) => text![name(unit), " cannot move again in this go."],
        GoesNowhere => text!["That would leave the unit just as it stands."],
        TooFar { distance, allowed, .. } => {
            text!["That is ", length(distance), ", and its move is ", length(allowed), "."]
        }
        NoRoomToPivot { other: Some(other), .. } => {
            text!["It has no room to pivot that way, beside ", name(other), "."]
        }
        NoRoomToPivot { other: None, .. } => {
            text!["It has no room to pivot that way, so near the table's edge."]
        }
        InTheWay { other, .. } => text!["It cannot pass through ", name(other), "."],
        EndsInMelee { enemy, .. } => {
            text!["That would put it in melee with ", name(enemy), ", which takes a charge."]
        }
        Impassable { ground: Ground::Woods, .. } => text!["Only light troops can enter woods."],
        Impassable { ground: Ground::River, .. } => text!["A river can be crossed only at a bridge or ford."],
        Impassable { ground, .. } => text!["No unit can enter a ", ground.name(), "."],
        ChargePivot { degrees: needed, most } => {
            let (needed, most) = (degrees(needed), degrees(most));
            text!["It would have to pivot ", needed, ", and a charge allows ", most, "."]
        }
        ChargeMisses => text!["That heading would take it past its target."],
        ChargeFallsShort { distance, allowed, .. } => {
            text!["Contact is ", length(distance), " away, and its move is ", length(allowed), "."]
        }
        FaceTaken { face, by, .. } => {
            text!["It would charge the ", face_name(face), ", which is held by ", name(by), "."]
        }
        NoRoomToSquareUp { .. } => text!["There is no room to square up with that face."],
        Locked(unit) => text![name(unit), " cannot move or shoot while in melee."],
        CannotTurn(unit) => {
            text![name(unit), " can turn only to face a lone attacker on a flank or the rear."]
        }
        NoRoomToTurn { .. } => text!["There is no room to turn and face."],
        NoExit => text!["Your side has no exit edge in this scenario."],

        CannotShoot(unit) => text![name(unit), " cannot shoot."],
        MovedSoCannotShoot(unit) => text![name(unit), " moved in this go, and so cannot shoot."],
        HasShot(unit) => text![name(unit), " cannot shoot again in this go."],
        NothingToShootAt(unit) => text!["There is nothing for ", name(unit), " to shoot at."],
        TargetInMelee(unit) => text![name(unit), " cannot be shot at while in melee."],
        OutOfRange { distance, range, .. } => {
            let (gap, range) = (length(distance), length(range));
            text!["The target is ", gap, " from the centre of its front, and a shot carries ", range, "."]
        }
        OutOfArc { .. } => {
            let arc = degrees(rules.shooting_arc);
            text!["No part of the target is both in range and within ", arc, " of straight ahead."]
        }
        OutOfSight { .. } => {
            text!["A unit, woods, a town or a hill hides all of the target that is in range and arc."]
        }
        HasStruck(unit) => text![name(unit), " cannot strike again in this go."],
        NotInFront { unit, target: Some(target) } => {
            text!["The front of ", name(unit), " does not lie along ", name(target), "."]
        }
        NotInFront { unit, target: None } => text!["There is no enemy along the front of ", name(unit), "."],
        NoTestDue(unit) => text!["No test is due for ", name(unit), "."],

        NoPointInReach(unit) => {
            let range = length(rules.command_range);
            text!["No commander with a point is within ", range, " of ", name(unit), "."]
        }
        NoSuchDie => text!["There is no such die of yours on the table."],
        JinxedDie => text!["A die fixed by ", board.effect_name(Effect::Jinx), " cannot be re-rolled."],
        NoHits(unit) => text!["There are no hits on ", name(unit), "."],
        PointsNotNow => {
            let or_else = rules.points_keep().then_some(", or in a Morale phase");
            text!["Points can be spent only in your own go", or_else, "."]
        }
        TooLateToRally => text!["It is too late to rally: the morale dice are down."],

        NotHeld => text!["That commander holds no such scroll."],
        OutOfSpellRange { distance, range, .. } => {
            let (gap, range) = (length(distance), length(range));
            text!["The target is ", gap, " away, and a spell reaches ", range, "."]
        }
        SpellNotNow(effect) => {
            let time = effect.timing().to_lowercase();
            text![board.effect_name(effect), " cannot be cast now. Its time is: ", time, "."]
        }
        AlreadyUnder(unit, effect) => {
            text![board.effect_name(effect), " has already been cast on ", name(unit), " in this go."]
        }
        Confused(unit) => {
            text![board.effect_name(Effect::Confusion), " keeps ", name(unit), " from acting in this go."]
        }
        NoDieToCome(unit) => text!["No die is going to be rolled for ", name(unit), " in this go."],
        NotAttacked(unit) => text!["No attack has just been declared on ", name(unit), "."],
        SwapNeedsTwo => text!["Choose another unit for it to change places with."],
        OnlySwapsTakeTwo => text!["That spell takes one target."],
        SwapTooFar { distance, .. } => text![
            "The two are ",
            length(distance),
            " apart, and the limit is ",
            length(rules.swap_range),
            "."
        ],
        SwapCannotStand { unit, .. } => text![name(unit), " could not stand there."],

        NoMap => text!["This battle has no map: move and measure on the real table, and report each attack."],
        HasMap => text!["This battle has a map, so there is nothing to report."],
        PanicToReport(lost) => text!["First say which friends were near ", name(lost), "."],
        OutranksTheLost(unit) => text![name(unit), " is not of lower rank, and so does not panic."],
        NotAnAttackSpell => text!["That scroll makes no attack."],
        NoSuchObjective => text!["There is no such objective."],

        EditOutOfRange { most } => text!["That must be from 0 to ", most, "."],
    }
}
