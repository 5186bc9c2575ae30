//! Refusals in words.

use engine::{Text, counted, length, text};
use tabletop::about;

use crate::{Formation, Refusal, Troop, Wooden};

pub(crate) fn explain(game: &Wooden, refusal: &Refusal) -> Text {
    use Refusal::*;
    let (rules, name) = (game.rules(), |unit| game.name(unit));
    let arm = |troop: Troop| ["Infantry", "Cavalry", "A battery", "The Commander"][troop as usize];
    match *refusal {
        Special(ref objection) => language::present::explain(game, &game.opening, objection),
        NotNow => text!["That cannot be done at this point in the turn."],
        NoSuchUnit => text!["There is no such unit."],
        NotYours(unit) => text!["It is not ", game.side(game[unit].side), "'s turn to act."],
        HasActed(unit) => text![name(unit), " already acted this turn."],
        NobodyStanding(unit) => text!["Nobody of ", name(unit), " is standing."],
        Busy(unit) => text![name(unit), " must first fire or hold fire."],

        AlreadyDeployed(unit) => text![name(unit), " already deployed."],
        OutsideZone { .. } => {
            text!["Every figure must be within ", length(rules.deploy_depth), " of your own edge."]
        }
        MustDeploy(unit) => {
            text!["There is room for ", name(unit), ", and a unit with room must be deployed."]
        }

        OffTable { .. } => text!["That is off the edge of the battlefield."],
        TooManyLegs => text!["A move can bend only where one baton ends and the next begins."],
        TooFar { troop, formation, reach, .. } => {
            let could_march = rules.advanced
                && game.most_batons(troop, Formation::Column) > game.most_batons(troop, formation);
            let advice = could_march.then_some(" A column marches further.");
            text!["Too far: this move reaches ", about(reach), ".", advice]
        }
        CrossesBlock { .. } => text!["A block is in the way."],
        CrossesEnemy { enemy, .. } => text!["The way is barred by ", name(enemy), "."],
        OnBlock { .. } => text!["A figure would stand on a block."],
        OnUnit { other, .. } => text!["That ground is taken by ", name(other), "."],
        TooClose { enemy, .. } => {
            text!["Only a charge may end within ", length(rules.enemy_gap), " of ", name(enemy), "."]
        }
        InsideSquare { square, .. } => {
            text!["Only the Commander can shelter in the square of ", name(square), "."]
        }

        BasicGame => text!["The basic game has no columns or squares."],
        NoSuchFormation { troop, formation } => text![arm(troop), " cannot form ", formation.name(), "."],
        SquareStays => text!["A square cannot move. It is formed, and left, on the spot."],
        TooFewForSquare => text!["A square needs ", rules.square_figures, " standing figures."],
        NoShelter => text!["Only a Commander can shelter, and only in a square of his own side."],
        ShelterTooFar { square } => {
            let reach = about(game.batons(rules.shelter_batons));
            text!["The Commander must be within ", reach, " of ", name(square), "."]
        }

        CannotCharge(troop) => text![arm(troop), " cannot charge."],
        NoSuchTarget => text!["A charge needs a standing enemy."],
        OutsideChargeArc { target } => {
            let when = (rules.charge_arc == crate::ChargeArc::TurnStart).then_some(" when the turn began");
            text!["The front arc held nobody of ", name(target), when, "."]
        }
        ChargeTooFar { target, distance, reach, .. } => {
            let (distance, reach) = (about(distance), about(reach));
            text!["It is ", distance, " to ", name(target), ", and this charge reaches ", reach, "."]
        }

        CommanderCannotFire => text!["The Commander does not fire."],
        InColumn => text!["A column cannot fire. It must form line first."],
        NoGun => text!["No gun is upright with a crewman to serve it."],
        NoEnemyInArc => text!["No standing enemy is in the arc of fire."],
        NotInArcOfFire => text!["That is not a standing enemy in the arc of fire."],
        NoCavalry => text!["A square fires only at cavalry, and the enemy has none standing."],
        NotANumber => text!["The direction, elevation, speed and height of a toss must all be numbers."],
        TooFast { speed } => {
            let yours = (speed < 1000.0).then(|| format!(", not {}", (speed * 100.0).ceil() / 100.0));
            text!["Too fast: a toss is at most ", rules.top_speed.to_string(), " metres a second", yours, "."]
        }
        NoSpeed => text!["A toss needs some speed."],
        BadHeight => {
            let [low, high] = [rules.lowest_release, rules.highest_release].map(length);
            text!["The ball must leave the hand from ", low, " to ", high, " above the floor."]
        }
        NotUnderhand => text![format!(
            "A toss is underhand: from {}° below the level to {}° above.",
            rules.steepest_down, rules.steepest_up
        )],
        OutsideArc { degrees } => {
            text![format!(
                "Outside the arc of fire: that is {}° off the facing, and the limit is {}°.",
                degrees.ceil(),
                rules.fire_arc / 2.0
            )]
        }
        NotAtCavalry => {
            text![format!("A square may aim only within {}° of enemy cavalry.", rules.square_aim)]
        }
        BadLanding(fault) => text!["That is not how a toss can end: ", fault, "."],

        NoCommanderNear(unit) => {
            let reach = counted(rules.coin_batons, "baton");
            text!["No Commander stands within ", reach, " of ", name(unit), "."]
        }
        FullStrength(unit) => text!["No soldier of ", name(unit), " is missing."],
        NoRoom(unit) => text!["There is no free place in the ranks of ", name(unit), "."],

        BadEdit(why) => text![why],
    }
}
