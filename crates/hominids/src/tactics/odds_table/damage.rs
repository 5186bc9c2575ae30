//! What makes a piece worth having, and what a roll on the damage table takes from that. What the roll does is found
//! by having the rules carry it out.

use std::sync::OnceLock;

use crate::rules::{Board, Group};
use crate::setup::Profile;
use crate::state::{Blow, Due};
use crate::{Goal, Hominids, Piece, PieceId, State, Status};

/// More Rage or wounds than these are judged as these.
const RAGES: usize = 16;
const WOUNDS: usize = 16;
const SLOTS: usize = RAGES * WOUNDS * 2;

/// A creature troubles both tribes, so harming one is worth only this share.
const CREATURE: f64 = 0.25;
/// How many times over a leader's life counts, for the Rage that dies with it, or for the game that does.
const LEADER: f64 = 2.0;
const TROPHY: f64 = 7.5;

/// Being alive; Rage, its square, and having any; being unhurt; having legs; the blows that it can soak up, and those with Rage.
pub type Merits = [f64; 8];

/// A piece's merits, and how much of each one damage roll takes on average. The Rage that its allies may lose is not counted.
#[derive(Clone, Copy, Debug)]
pub struct Value {
    pub worth: Merits,
    pub harm: Merits,
}

#[derive(Debug)]
pub struct DamageTable {
    /// Each row of the damage table that can come up, or none, with its chance.
    rows: Vec<(f64, Option<u8>)>,
    /// By profile and [`slot`], in a game where nobody has fur or a totem or can cheat death. Otherwise it is empty.
    plain: Vec<Value>,
    by_profile: Vec<Pages>,
    /// Someone who carries a totem, if anyone does.
    totem: Option<Piece>,
}

/// One profile's values. House rules can make very many pages, so each is made when it is first read.
#[derive(Debug)]
struct Pages {
    /// How many counts of wounds ignored there are, 0 included.
    furs: usize,
    /// By [`Pages::saves_used`], then whether it is raging, then wounds.
    stamina: OnceLock<Vec<f64>>,
    /// By [`Pages::saves_used`], then [`Setting`], then [`slot`].
    values: Vec<[OnceLock<Vec<Value>>; 4]>,
}

/// What bears on a damage roll, besides the victim.
#[derive(Clone, Copy)]
struct Setting {
    lobbed: bool,
    under_a_totem: bool,
}

#[inline]
fn slot(piece: &Piece) -> usize {
    let (rage, wounds) = (usize::from(piece.rage).min(RAGES - 1), usize::from(piece.wounds).min(WOUNDS - 1));
    (rage * WOUNDS + wounds) * 2 + usize::from(piece.crippled)
}

impl Pages {
    /// A scenario may say that more have been used than there are.
    #[inline]
    fn saves_used(&self, game: &Hominids, piece: &Piece) -> usize {
        let cheated = piece.deaths_cheated.min(game.profile(piece).cheats_death);
        usize::from(cheated) * self.furs + usize::from(piece.wounds_ignored).min(self.furs - 1)
    }

    fn stamina_slot(&self, game: &Hominids, piece: &Piece) -> usize {
        (self.saves_used(game, piece) * 2 + usize::from(piece.rage > 0)) * WOUNDS
            + usize::from(piece.wounds).min(WOUNDS - 1)
    }
}

impl DamageTable {
    pub fn of(game: &Hominids) -> DamageTable {
        let pages = |profile: &Profile| {
            let [cheats, furs] =
                [profile.cheats_death, profile.ignores_lob_wounds].map(|most| usize::from(most) + 1);
            Pages { furs, stamina: OnceLock::new(), values: vec![Default::default(); cheats * furs] }
        };
        let mut table = DamageTable {
            rows: rows(game.board(&game.opening)),
            plain: Vec::new(),
            by_profile: game.profiles.iter().map(pages).collect(),
            totem: game
                .opening
                .pieces()
                .iter()
                .copied()
                .find(|piece| game.profile(piece).keeps_rage_within.0 > 0.0),
        };
        if table.totem.is_none() && table.by_profile.iter().all(|pages| pages.values.len() == 1) {
            let fresh = game.profiles.iter().zip(0..).map(|(profile, index)| {
                game.fresh(Trial::VICTIM, index, profile.creature.is_none().then(Default::default))
            });
            let setting = Setting { lobbed: false, under_a_totem: false };
            table.plain = fresh.flat_map(|piece| table.page(game, &piece, setting)).collect();
        }
        table
    }

    /// Whether a value is the same against any blow, and wherever the piece stands.
    #[inline]
    pub fn is_plain(&self) -> bool {
        !self.plain.is_empty()
    }

    /// Against a lob or against any other blow.
    #[inline]
    pub fn value(&self, board: Board<'_>, piece: &Piece, lobbed: bool) -> &Value {
        match self.plain.get(usize::from(piece.profile) * SLOTS + slot(piece)) {
            Some(value) => value,
            None => self.value_with_saves(board, piece, lobbed),
        }
    }

    #[inline(never)]
    fn value_with_saves(&self, board: Board<'_>, piece: &Piece, lobbed: bool) -> &Value {
        let (game, pages) = (board.game, &self.by_profile[usize::from(piece.profile)]);
        let under_a_totem = piece.rage > 0 && self.totem.is_some() && board.is_under_a_totem(piece);
        let page = &pages.values[pages.saves_used(game, piece)]
            [usize::from(lobbed) * 2 + usize::from(under_a_totem)];
        &page.get_or_init(|| self.page(game, piece, Setting { lobbed, under_a_totem }))[slot(piece)]
    }

    /// The values of a piece with any Rage, wounds and legs.
    #[cold]
    fn page(&self, game: &Hominids, like: &Piece, setting: Setting) -> Vec<Value> {
        let mut trial = Trial::new(game, self, like, setting);
        let value = |slot: usize| {
            let (rage, wounds, crippled) =
                ((slot / 2 / WOUNDS) as u16, (slot / 2 % WOUNDS) as u8, slot % 2 == 1);
            let piece = Piece { rage, wounds, crippled, ..*like };
            let worth = self.merits(game, &piece);
            let mut harm = worth;
            trial.survivals(&piece, |chance, after| {
                harm.iter_mut().zip(self.merits(game, after)).for_each(|(harm, left)| *harm -= chance * left);
            });
            Value { worth, harm }
        };
        (0..SLOTS).map(value).collect()
    }

    fn merits(&self, game: &Hominids, piece: &Piece) -> Merits {
        let (profile, pages) = (game.profile(piece), &self.by_profile[usize::from(piece.profile)]);
        let (rage, wounds) =
            (usize::from(piece.rage).min(RAGES - 1), usize::from(piece.wounds).min(WOUNDS - 1));
        let knack = f64::from(profile.scrap_bonus + profile.lob_bonus) / 2.0;
        let (might, legs) = ((rage as f64 + knack).max(0.0), f64::from(!piece.crippled));
        let stamina =
            pages.stamina.get_or_init(|| self.stamina(game, pages, piece))[pages.stamina_slot(game, piece)];
        let life = match game.scenario.objective.kind {
            _ if !profile.leader => stamina,
            Goal::Trophy => stamina * TROPHY,
            _ => stamina * LEADER,
        };
        let (fury, health) = (might.min(8.0).powi(2) / 8.0, 3.0 / (3.0 + wounds as f64));
        let merits =
            [1.0, might, fury, rage.min(1) as f64, health, legs * (1.0 + might / 3.0), life, stamina * might];
        merits.map(|merit| if profile.creature.is_some() { CREATURE * merit } else { merit })
    }

    /// The damage rolls that it takes to kill, as a share of those for a fresh one. Half are taken to be from lobs,
    /// and far-off ones count for less.
    fn stamina(&self, game: &Hominids, pages: &Pages, like: &Piece) -> Vec<f64> {
        let mut trials = [false, true]
            .map(|lobbed| Trial::new(game, self, like, Setting { lobbed, under_a_totem: false }));
        let mut steps = Vec::new();
        for used in (0..pages.values.len()).rev() {
            let (deaths_cheated, wounds_ignored) = ((used / pages.furs) as u8, (used % pages.furs) as u8);
            for (rage, wounds) in (0..WOUNDS as u8).rev().flat_map(|wounds| [(0, wounds), (1, wounds)]) {
                let (piece, mut next) =
                    (Piece { rage, wounds, deaths_cheated, wounds_ignored, ..*like }, Vec::new());
                for trial in &mut trials {
                    trial.survivals(&piece, |chance, after| {
                        next.push((chance / 2.0, pages.stamina_slot(game, after)))
                    });
                }
                steps.push((pages.stamina_slot(game, &piece), next));
            }
        }
        let mut rolls = vec![0.0; steps.len()];
        for (at, next) in steps.iter().cycle().take(12 * steps.len()) {
            rolls[*at] = 1.0 + 0.9 * next.iter().map(|&(chance, after)| chance * rolls[after]).sum::<f64>();
        }
        rolls.iter().map(|each| each / rolls[0]).collect()
    }
}

fn rows(board: Board<'_>) -> Vec<(f64, Option<u8>)> {
    let rules = board.rules();
    let add_a_die = |totals: Vec<u8>, _| {
        totals.iter().flat_map(|total| (1..=rules.damage_die).map(move |die| total + die)).collect()
    };
    let totals = (0..rules.damage_dice).fold(vec![0], add_a_die);
    let ways = |row| totals.iter().filter(|&&total| board.row_for(total) == row).count();
    let each = (0..rules.damage.len() as u8).map(Some).chain([None]);
    each.filter(|&row| ways(row) > 0).map(|row| (ways(row) as f64 / totals.len() as f64, row)).collect()
}

/// A victim alone on the table, or with a totem, for the rules to damage again and again.
struct Trial<'a> {
    game: &'a Hominids,
    rows: &'a [(f64, Option<u8>)],
    state: State,
    blow: Blow,
}

impl<'a> Trial<'a> {
    const VICTIM: PieceId = PieceId(0);
    const CARRIER: PieceId = PieceId(1);

    fn new(game: &'a Hominids, table: &'a DamageTable, like: &Piece, setting: Setting) -> Trial<'a> {
        let mut state = State { held: true, ..State::default() };
        state.pieces.push(*like);
        if let Some(totem) = table.totem.filter(|_| setting.under_a_totem) {
            state.pieces.push(Piece { id: Self::CARRIER, hidden: false, ..totem.moved_to(like.at()) });
            state.roster.insert(Group::of(like.side, false), Self::CARRIER);
        }
        let blow = Blow { victim: Self::VICTIM, by: Self::VICTIM, lobbed: setting.lobbed };
        Trial { game, rows: &table.rows, state, blow }
    }

    /// Gives each way in which a piece lives through one damage roll, with its chance.
    fn survivals(&mut self, piece: &Piece, mut each: impl FnMut(f64, &Piece)) {
        let (game, state) = (self.game, &mut self.state);
        for &(chance, row) in self.rows {
            state[Self::VICTIM] = Piece {
                id: Self::VICTIM,
                status: Status::Standing,
                hidden: false,
                carrying: false,
                ..*piece
            };
            state.due = Due::Decision;
            if let Some(row) = row {
                game.board_mut(state, &mut ()).suffer(self.blow, row);
            }
            let (after, due) = (state[Self::VICTIM], state.due);
            if let Due::RageDie { row, .. } = due {
                let faces = game.board(state).row(row).rage_die;
                for face in 1..=faces {
                    (state[Self::VICTIM], state.due) = (after, due);
                    game.board_mut(state, &mut ()).resolve(face);
                    each(chance / f64::from(faces), &state[Self::VICTIM]);
                }
            } else if after.stands() {
                each(chance, &after);
            }
        }
    }
}
