//! Exact odds. Two units are set on an empty table, and the walker plays the dice through the rules.

mod special;

use std::cell::OnceCell;

use engine::odds::{
    Answers, Fraction, Input, InputKind, Inquiry, Odds, Question, Rolls, WalkError, fraction, walk,
};
use engine::{Dice, Flaw, Key, Side};
use geometry::Point;
use language::odds::no_odds;

use crate::rules::attack::pips;
use crate::rules::throw::{Stake, Throw};
use crate::rules::{Board, F10, F12};
use crate::state::{Commander, Status, Step, Unit};
use crate::{
    Action, Army, Attack, AttackKind, Blow, CommandTiming, Elimination, Event, Fantasy, MoraleTiming, Phase,
    Piece, Rules, Scenario, State, ThisGo, UnitId,
};

const ATTACKER: UnitId = UnitId::new(Side::First, 0);
const DEFENDER: UnitId = UnitId::new(Side::Second, 0);
const MOST_REROLLS: u8 = 20;
const _: () = assert!(Dice::MOST + MOST_REROLLS <= Rolls::MOST_DICE);

const fn troop(name: &'static str, text: &'static str) -> Input {
    Input { name, text, kind: InputKind::Row { table: "troops" } }
}

const fn flag(name: &'static str, text: &'static str) -> Input {
    Input { name, text, kind: InputKind::Flag }
}

const fn hits(text: &'static str) -> Input {
    Input { name: "hits", text, kind: InputKind::Count { most: 200 } }
}

const ATTACK_FIELDS: &[(&str, &str)] = &[
    ("mean_hits", "The hits that the defender takes, on average"),
    ("rout", "The chance that this attack and the test after it remove the defender"),
];

const QUESTIONS: &[Question] = &[
    Question {
        name: "morale",
        text: "The chance that a unit passes a morale test",
        inputs: &[
            troop("troop", "The troop type"),
            hits("The hits that it carries"),
            Input {
                name: "rerolls",
                text: "Command points, spent only on re-rolls and as well as possible",
                kind: InputKind::Count { most: MOST_REROLLS as u32 },
            },
        ],
        fields: &[("pass", "The chance that it holds")],
    },
    Question {
        name: "melee",
        text: "What one strike does",
        inputs: &[
            troop("attacker", "The troop type that strikes"),
            troop("defender", "The troop type that is struck"),
            hits("The hits that the defender already carries"),
            flag("flank", "The strike is on a flank or the rear"),
            flag("cover", "The defender has the ground"),
            flag("frenzy", "The attacker is under frenzy"),
        ],
        fields: ATTACK_FIELDS,
    },
    Question {
        name: "shoot",
        text: "What one shot does",
        inputs: &[
            troop("attacker", "The troop type that shoots"),
            troop("defender", "The troop type that is shot at"),
            hits("The hits that the defender already carries"),
            flag("cover", "The defender is in woods or a town"),
        ],
        fields: ATTACK_FIELDS,
    },
];

impl Odds for Fantasy {
    fn questions((): &()) -> &[Question] {
        QUESTIONS
    }

    fn answer((): &(), rules: &Rules, given: &Answers) -> Result<Vec<Fraction>, Flaw> {
        match given.question {
            "morale" => morale(rules, given),
            "melee" => attack(rules, given, AttackKind::Melee),
            _ => attack(rules, given, AttackKind::Shot),
        }
    }
}

/// Two units too far apart to meet, in the first side's Melee phase.
struct Trial {
    game: Fantasy,
    state: State,
}

impl Trial {
    fn new(rules: &Rules, troops: [&Key; 2]) -> Result<Trial, Flaw> {
        let army = |side: Side| {
            let at = Some(Point::new(0.0, 100.0 * side.index() as f64));
            Army { pieces: vec![Piece { at, ..Piece::of(troops[side].clone()) }], ..Army::default() }
        };
        // The test follows at once, with whatever points it is given, in whichever go it would really fall.
        let (morale_timing, command_timing) = (MoraleTiming::SameGo, CommandTiming::AnyMoralePhase);
        let mut rules = Rules { morale_timing, command_timing, ..rules.clone() };
        // Setting up copies the troop table, and a preview sets up once for each target.
        let is_usual = rules.special.is_empty();
        rules.troops.retain(|key, _| !is_usual || troops.contains(&key));
        let game = Fantasy::unchecked(Scenario::open_field(rules, Side::BOTH.map(army))).compiled()?;
        let mut state = game.as_written();
        (state.public.turn, state.public.phase) = (1, Phase::Melee);
        Ok(Trial { game, state })
    }

    /// With copies of two units from a real battle, less their commanders.
    fn of(board: Board, units: [UnitId; 2]) -> Trial {
        let mut trial = Trial::new(board.rules, units.map(|id| &board.piece(id).troop))
            .expect("only special rules can fail, and this battle has none");
        for (id, real) in [ATTACKER, DEFENDER].into_iter().zip(units) {
            let (real, copy) = (board[real], &mut trial.state.public[id]);
            let this_go = ThisGo { luck: real.this_go.luck, ..ThisGo::default() };
            *copy = Unit {
                base: copy.base,
                troop: copy.troop,
                status: Status::Standing,
                commander: None,
                in_melee: false,
                this_go,
                ..real
            };
        }
        trial
    }

    fn walk(mut self) -> [Fraction; 3] {
        let mut events = Vec::new();
        self.game.board_mut(&mut self.state.public, &mut events).carry_on();
        let inquiry = UntilTested { game: &self.game, test: OnceCell::new() };
        let mut means = walk(&self.game, &self.state, &inquiry)
            .expect("any dice in range pass through a few hundred positions, and one may always decline");
        // Dice that luck or a jinx fixes fall before the walker takes over.
        for counts in events.iter().map(|event| inquiry.count(event)) {
            means.iter_mut().zip(counts).for_each(|(mean, count)| *mean += fraction(count.into(), 1));
        }
        means
    }

    /// The mean hits and the chance of a rout.
    fn attack(mut self, kind: AttackKind, blow: Blow) -> [Fraction; 2] {
        let attack = Attack { unit: ATTACKER, target: DEFENDER, kind, blow };
        self.game.board_mut(&mut self.state.public, &mut ()).declare(attack);
        let [_, hits, rout] = self.walk();
        [hits, rout]
    }

    /// The chance of holding, with so many points for re-rolls.
    fn test(mut self, points: u8) -> Fraction {
        let public = &mut self.state.public;
        public[DEFENDER].commander = Some(Commander { listed_with: 0, points, scrolls: 0 });
        (public.phase, public.step) = (Phase::Morale, Step::Rolling);
        public.throw = Some(Throw::new(DEFENDER, self.game.rules.morale_dice, Stake::Test));
        let [held, ..] = self.walk();
        held
    }
}

/// Counts the defender's holding, hits and rout, and spends points on re-rolls alone.
struct UntilTested<'a> {
    game: &'a Fantasy,
    /// The dice of the defender's test, which are the same whatever hits it has taken.
    test: OnceCell<Rolls>,
}

impl Inquiry<Fantasy, 3> for UntilTested<'_> {
    fn settled(&self, state: &State) -> bool {
        let public = &state.public;
        // The attacker tests last, so by then the defender has owed no test.
        let attacker_tests =
            public.throw.as_ref().is_some_and(|it| (it.unit, it.stake) == (ATTACKER, Stake::Test));
        public[DEFENDER].this_go.tested || attacker_tests || public.go != Side::First
    }

    fn count(&self, event: &Event) -> [i32; 3] {
        match *event {
            Event::Tested { unit: DEFENDER, held: true, .. } => [1, 0, 0],
            Event::Hit { tally, .. } => [0, tally.hits.into(), 0],
            Event::Backfired { hits, .. } => [0, hits.into(), 0],
            Event::Eliminated { unit: DEFENDER, .. } => [0, 0, 1],
            _ => [0; 3],
        }
    }

    /// Re-rolling the lowest die leaves dice that are at least as high as any other choice would.
    fn options(&self, state: &State, _: Side) -> Vec<Action> {
        let board = self.game.board(&state.public);
        let failing = state.public.throw.as_ref().filter(|throw| !board.is_holding(throw));
        let lowest =
            failing.and_then(|throw| throw.free_dice().min_by_key(|&die| throw.faces[usize::from(die)]));
        lowest.map(|die| Action::Reroll { die, commander: None }).into_iter().chain([Action::Pass]).collect()
    }

    fn rolls(&self, state: &State) -> Option<Rolls> {
        let board = self.game.board(&state.public);
        let throw = state.public.throw.as_ref().filter(|throw| throw.rerolling.is_none())?;
        let (due, faces) = (throw.dice.count - throw.faces.len() as u8, throw.dice.faces);
        Some(match throw.stake {
            Stake::Attack(Attack { blow, .. }) => {
                Rolls::by_effect(due, faces, |dice| (pips(dice), blow.backfires(board.rules, dice)))
            }
            Stake::Backfire(_) | Stake::Swap(_) => Rolls::by_effect(due, faces, pips),
            // Re-rolling the lowest die until the test is passed comes to rolling a spare die for each point, and
            // keeping the highest.
            Stake::Test => {
                let (unit, down) = (&board[throw.unit], pips(&throw.faces));
                let (spare, test) = (unit.points(), board.morale_test(throw.unit));
                let totals = self.test.get_or_init(|| Rolls::by_best_total(due, spare, faces));
                totals.merged(|dice| test.holds(down + pips(&dice[usize::from(spare)..])))
            }
        })
    }
}

impl Board<'_> {
    /// The mean hits of an attack in this battle, and the chance that it routs its target, with no points
    /// spent. Luck and jinxes already cast are counted.
    pub(crate) fn odds_of(self, attack: Attack) -> Result<[Fraction; 2], WalkError> {
        match self.state.special {
            None => Ok(Trial::of(self, [attack.unit, attack.target]).attack(attack.kind, attack.blow)),
            Some(_) => self.special_attack_odds(attack),
        }
    }

    /// The chance that the unit passes a test, with no points spent.
    pub(crate) fn odds_to_hold(self, unit: UnitId) -> Result<Fraction, WalkError> {
        match self.state.special {
            None => Ok(Trial::of(self, [unit; 2]).test(0)),
            Some(_) => self.special_test_odds(unit, 0),
        }
    }
}

fn row<'a>(rules: &'a Rules, given: &Answers, option: &str) -> Result<&'a Key, Flaw> {
    let typed = given.row(option);
    let found = rules.troops.get_key_value(&Key::new(typed)).map(|(key, _)| key);
    let help = || engine::suggestion(typed, rules.troops.keys());
    found.ok_or_else(|| Flaw::new(option, format!("unknown troop `{typed}`: {}", help())))
}

fn carried(rules: &Rules, given: &Answers) -> Result<u16, Flaw> {
    let hits = given.count("hits") as u16;
    if rules.is_spent(hits) {
        return Err(Flaw::new("hits", format!("a unit with {hits} hits is already eliminated")).rule(F12));
    }
    Ok(hits)
}

fn morale(rules: &Rules, given: &Answers) -> Result<Vec<Fraction>, Flaw> {
    if rules.elimination == Elimination::FifteenHits {
        let why = "there are no morale tests when elimination is \"fifteen_hits\"";
        return Err(Flaw::new("rules.elimination", why).rule(F12));
    }
    let mut trial = Trial::new(rules, [row(rules, given, "troop")?; 2])?;
    trial.state.public[DEFENDER].hits = carried(rules, given)?;
    let points = given.count("rerolls") as u8;
    match trial.state.public.special {
        None => Ok(vec![trial.test(points)]),
        Some(_) => Ok(vec![
            trial.game.board(&trial.state.public).special_test_odds(DEFENDER, points).map_err(no_odds)?,
        ]),
    }
}

fn attack(rules: &Rules, given: &Answers, kind: AttackKind) -> Result<Vec<Fraction>, Flaw> {
    let troops = [row(rules, given, "attacker")?, row(rules, given, "defender")?];
    let [attacker, defender] = troops.map(|key| &rules.troops[key]);
    let dice = if kind == AttackKind::Melee { Some(attacker.melee) } else { attacker.shoot.0 };
    let blow = Blow {
        dice: dice.ok_or_else(|| Flaw::new("attacker", format!("`{}` cannot shoot", troops[0])).rule(F10))?,
        frenzy: given.flag("frenzy"),
        armoured: defender.armoured,
        cover: given.flag("cover"),
        flank: given.flag("flank"),
    };
    let mut trial = Trial::new(rules, troops)?;
    trial.state.public[DEFENDER].hits = carried(rules, given)?;
    if trial.state.public.special.is_none() {
        return Ok(trial.attack(kind, blow).into());
    }
    let board = trial.game.board(&trial.state.public);
    let dice = match kind {
        AttackKind::Melee => board.strike_with(ATTACKER, DEFENDER, false, false).blow.dice,
        _ => board.shot_dice(ATTACKER).unwrap_or(blow.dice),
    };
    let attack = Attack { unit: ATTACKER, target: DEFENDER, kind, blow: Blow { dice, ..blow } };
    board.special_attack_odds(attack.as_changed(board)).map(Into::into).map_err(no_odds)
}
