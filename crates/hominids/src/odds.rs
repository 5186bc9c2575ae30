//! Exact odds of one attack, walked through the rules.

use engine::odds::{
    Answers, Fraction, Input, InputKind, Inquiry, Odds, Question, Rolls, WalkError, fraction,
};
use engine::{Flaw, Side};
use geometry::{Inches, Point};
use language::odds::{answers, is_deferred, is_settled, no_odds, walk_after};

use crate::rules::Board;
use crate::state::Due;
use crate::{Action, Event, Hominid, Hominids, PieceId, Rules, Scenario, State, Table, Tribe};

/// Counts whether an attack lands, whether its target dies, and whether the attacker does.
struct OneAttack<'a> {
    game: &'a Hominids,
    piece: PieceId,
    target: PieceId,
    /// Whether to go on through all that special rules make of it, and not only to the end of its own dice.
    is_thorough: bool,
}

impl Inquiry<Hominids, 3> for OneAttack<'_> {
    fn settled(&self, state: &State) -> bool {
        let is_rolling =
            matches!(state.due, Due::LobDie { .. } | Due::ScrapDie { .. } | Due::DamageDie { .. });
        if self.is_thorough {
            is_settled(self.game, state)
        } else {
            !is_rolling && !is_deferred(self.game, state)
        }
    }

    fn count(&self, event: &Event) -> [i32; 3] {
        match *event {
            Event::Lobbed { hit, .. } => [hit, false, false],
            Event::Scrapped { winner, .. } => [winner == Some(self.piece), false, false],
            Event::Died { piece, .. } => [false, piece == self.target, piece == self.piece],
            _ => [false; 3],
        }
        .map(i32::from)
    }

    fn options(&self, state: &State, side: Side) -> Vec<Action> {
        answers(self.game, state, state[self.piece].side == Some(side)).unwrap_or_else(|| vec![Action::Pass])
    }

    fn rolls(&self, state: &State) -> Option<Rolls> {
        let (board, rules) = (self.game.board(state), self.game.rules());
        let total = |dice: &[u8]| dice.iter().sum::<u8>();
        Some(match state.due {
            _ if state.special.is_some() => return None,
            Due::LobDie { piece, target } => Rolls::by_effect(1, rules.lob_die, |die| {
                board.lob_hits(&state[piece], &state[target], die[0])
            }),
            // The attacker's die, and then its lead over the defender's.
            Due::ScrapDie { first: None, .. } => Rolls::by_effect(2, rules.scrap_die, |dice| {
                i16::from(dice[0]) - dice.get(1).map_or(0, |&die| i16::from(die))
            }),
            Due::DamageDie { dice: [0, ..], .. } => {
                Rolls::by_effect(rules.damage_dice, rules.damage_die, total)
                    .merged(|dice| board.row_for(total(dice)))
            }
            _ => return None,
        })
    }
}

impl Board<'_> {
    /// The chances that a lob hits, and that it kills.
    pub(crate) fn lob_odds(self, piece: PieceId, target: PieceId) -> Result<[Fraction; 2], WalkError> {
        self.attack_odds(piece, target, Action::Lob { piece, target }).map(|[hit, kill, _]| [hit, kill])
    }

    /// The chances that the attacker wins a scrap, that it kills, and that it is killed.
    pub(crate) fn scrap_odds(self, piece: PieceId, target: PieceId) -> Result<[Fraction; 3], WalkError> {
        self.attack_odds(piece, target, Action::Scrap { piece, target })
    }

    /// Only special rules can make an attack that has no exact odds.
    fn attack_odds(
        self,
        piece: PieceId,
        target: PieceId,
        attack: Action,
    ) -> Result<[Fraction; 3], WalkError> {
        let (game, mut events) = (self.game, Vec::new());
        let mut state = if self.state.special.is_some() {
            self.without_secrets(self[piece].side)
        } else {
            self.state.clone()
        };
        let mut board = game.board_mut(&mut state, &mut events);
        board.hold_play();
        board.try_attack(&attack);
        language::play::settle(game, &mut state, &mut events);
        let inquiry = |is_thorough| OneAttack { game, piece, target, is_thorough };
        let walk = |is_thorough| walk_after(game, &state, &events, &inquiry(is_thorough));
        let thorough = state.special.is_some().then(|| walk(true).ok()).flatten();
        Ok(thorough.map_or_else(|| walk(false), Ok)?.map(|odds| odds.min(fraction(1, 1))))
    }
}

const fn count(name: &'static str, text: &'static str) -> Input {
    Input { name, text, kind: InputKind::Count { most: 100 } }
}

const RAGE: Input = count("rage", "The attacker's Rage");
const TARGET_RAGE: Input = count("target-rage", "The target's Rage");
const TARGET_WOUNDS: Input = count("target-wounds", "The target's wounds");
const KILL: (&str, &str) = ("kill", "The target dies");

const QUESTIONS: &[Question] = &[
    Question {
        name: "lob",
        text: "One rock, thrown over open ground",
        inputs: &[
            Input { name: "distance", text: "The gap between the two bases", kind: InputKind::Length },
            RAGE,
            TARGET_RAGE,
            TARGET_WOUNDS,
        ],
        fields: &[("hit", "The rock hits"), KILL],
    },
    Question {
        name: "scrap",
        text: "One scrap, with ties rolled again",
        inputs: &[
            RAGE,
            count("wounds", "The attacker's wounds"),
            count("fought", "Scraps that the attacker has already fought in this phase"),
            TARGET_RAGE,
            TARGET_WOUNDS,
            count("target-fought", "Scraps that the target has already fought in this phase"),
        ],
        fields: &[("win", "The attacker wins"), KILL, ("killed", "The attacker dies")],
    },
];

impl Odds for Hominids {
    fn questions((): &()) -> &[Question] {
        QUESTIONS
    }

    fn answer((): &(), rules: &Rules, given: &Answers) -> Result<Vec<Fraction>, Flaw> {
        if given.question == "lob" { lob(rules, given) } else { scrap(rules, given) }
    }
}

const ATTACKER: PieceId = PieceId(0);
const TARGET: PieceId = PieceId(1);

fn lob(rules: &Rules, answers: &Answers) -> Result<Vec<Fraction>, Flaw> {
    let game = duel(rules, answers)?;
    game.board(&game.opening).lob_odds(ATTACKER, TARGET).map(Into::into).map_err(no_odds)
}

fn scrap(rules: &Rules, answers: &Answers) -> Result<Vec<Fraction>, Flaw> {
    let game = duel(rules, answers)?;
    let mut state = game.opening.clone();
    state[ATTACKER].extra_scraps = answers.count("fought") as u8;
    state[TARGET].extra_scraps = answers.count("target-fought") as u8;
    game.board(&state).scrap_odds(ATTACKER, TARGET).map(Into::into).map_err(no_odds)
}

/// Two hominids alone on a table that is long enough for any question.
fn duel(rules: &Rules, answers: &Answers) -> Result<Hominids, Flaw> {
    let (margin, apart) = (rules.base.0, answers.length("distance") + rules.base.0);
    let alone = |name: &str, prefix: &str, y| {
        let hominid = Hominid {
            name: name.to_owned(),
            at: Some(Point::new(margin, y)),
            rage: answers.count(&format!("{prefix}rage")) as u16,
            wounds: answers.count(&format!("{prefix}wounds")) as u8,
            ..Hominid::default()
        };
        Tribe { pieces: vec![hominid], ..Tribe::default() }
    };
    Hominids::new(Scenario {
        table: Table { depth: Inches(apart + 2.0 * margin), ..Table::default() },
        rules: rules.clone(),
        sides: [alone("the attacker", "", margin), alone("the target", "target-", margin + apart)],
        ..Scenario::default()
    })
}
