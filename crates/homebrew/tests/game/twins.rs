//! `starter/apes` and War of the Hominids, side by side. Each is given what is chosen in the other, and the same dice.

use engine::{Game, Moment, Next, Player, Present, Side, Stream, Verdict, house_rules::to_json};
use homebrew::{Action, Homebrew, State};
use hominids::{Action as Deed, Hominids, PieceId};
use language::Order;
use serde_json::{Value, json};
use tabletop::{Pick, Status};

/// Who chooses for one side.
pub enum Chooser {
    BuiltIn(Box<dyn Player<Hominids>>),
    Written(Box<dyn Player<Homebrew>>),
}

pub struct Twins<'a> {
    built_in: (&'a Hominids, hominids::State),
    written: (&'a Homebrew, State),
    /// The last turn, go and phase in which a piece rested.
    rested_in: Option<When>,
    pub positions: u64,
    pub odds: u64,
}

type When = (u32, Option<Side>, &'static str);

fn when(moment: Moment) -> When {
    (moment.turn, moment.go, moment.phase)
}

fn written_id(PieceId(id): PieceId) -> u16 {
    u16::from(id / 5) * 100 + u16::from(id % 5)
}

fn built_in_id(id: i32) -> PieceId {
    PieceId((id / 100 * 5 + id % 100) as u8)
}

fn order(action: Option<&str>, pieces: &[PieceId]) -> Action {
    let with = pieces.iter().map(|&id| Pick::Number(written_id(id).into())).collect();
    Order { action: action.map(str::to_owned), with }.into()
}

fn chances<G: Present>(
    game: &G,
    state: &G::State,
    side: Side,
    [piece, target]: [u16; 2],
) -> Vec<(String, Value)> {
    let query = serde_json::from_value(json!({ "type": "aim", "piece": piece, "target": target })).unwrap();
    let preview = to_json(&G::preview(game.view(state, side.into()), &query));
    let odds = preview["targets"][0]["odds"].as_array().unwrap().iter();
    odds.map(|it| (it["label"].as_str().unwrap().to_owned(), it["chance"].clone()))
        .filter(|(_, it)| it["value"] != 0.0)
        .collect()
}

impl<'a> Twins<'a> {
    pub fn new(built_in: &'a Hominids, written: &'a Homebrew) -> Self {
        Twins {
            built_in: (built_in, built_in.start(&mut ())),
            written: (written, written.start(&mut ())),
            rested_in: None,
            positions: 0,
            odds: 0,
        }
    }

    /// Panics at the first difference. The odds of one attack in `one_in` are compared too.
    pub fn play(&mut self, mut choosers: [Chooser; 2], stream: &mut Stream, one_in: usize) -> Verdict {
        loop {
            self.end_a_phase_of_rest();
            self.compare();
            let ((one, first), (other, second)) = (&mut self.built_in, &mut self.written);
            match (one.next(first), other.next(second)) {
                (Next::Over(verdict), Next::Over(same)) if verdict.winner == same.winner => return verdict,
                (Next::Roll(roll), Next::Roll(same)) if roll.faces == same.faces => {
                    let face = stream.roll(roll.faces);
                    one.resolve_roll(first, face, &mut ());
                    other.resolve_roll(second, face, &mut ());
                }
                (Next::Decide(side), Next::Decide(same)) if side == same => match &mut choosers[side] {
                    Chooser::BuiltIn(player) => {
                        let deed = player.choose(one.view(first, side.into()), stream);
                        if stream.below(one_in) == 0 {
                            self.compare_odds(side, &deed);
                        }
                        self.act(self.as_written(&deed), Some(deed));
                    }
                    Chooser::Written(player) => {
                        let action = player.choose(other.view(second, side.into()), stream);
                        self.act(action.clone(), as_built_in(action));
                    }
                },
                due => panic!("different things are due: {due:?}"),
            }
        }
    }

    fn act(&mut self, action: Action, deed: Option<Deed>) {
        let ((one, first), (other, second)) = (&mut self.built_in, &mut self.written);
        let checked = other.check(second, &action).unwrap_or_else(|why| panic!("{action:?}: {why:?}"));
        other.execute(second, checked, &mut ());
        self.rested_in = if deed.is_none() { Some(when(one.moment(first))) } else { self.rested_in };
        if let Some(deed) = deed {
            let checked = one.check(first, &deed).unwrap_or_else(|why| panic!("{deed:?}: {why:?}"));
            one.execute(first, checked, &mut ());
        }
    }

    /// In the built-in game a piece rests by doing nothing, so there the phase must be ended for it.
    fn end_a_phase_of_rest(&mut self) {
        let ((one, first), (other, second)) = (&mut self.built_in, &self.written);
        let has_ended = when(one.moment(first)) != when(other.moment(second))
            || matches!(other.next(second), Next::Over(_));
        let is_in_it = self.rested_in == Some(when(one.moment(first)));
        if has_ended && is_in_it && matches!(one.next(first), Next::Decide(_)) {
            one.execute(first, one.check(first, &Deed::Pass).unwrap(), &mut ());
        }
    }

    fn as_written(&self, deed: &Deed) -> Action {
        match *deed {
            Deed::Enrage { piece } => order(None, &[piece]),
            Deed::Lob { piece, target } => order(Some("Lob"), &[piece, target]),
            Deed::Scrap { piece, target } => order(Some("Scrap"), &[piece, target]),
            Deed::Rush { piece, to, ref via } => Action::Move {
                action: Some("Rush".to_owned()),
                piece: written_id(piece),
                to,
                via: via.clone(),
                facing: None,
            },
            Deed::Knock { to } => Order { action: None, with: vec![Pick::Place(to)] }.into(),
            _ if self.written.0.check(&self.written.1, &Action::Pass).is_ok() => Action::Pass,
            _ => order(None, &[]),
        }
    }

    fn compare(&mut self) {
        let ((one, first), (other, second)) = (&self.built_in, &self.written);
        for (id, piece) in (0..).map(PieceId).zip(first.pieces()) {
            let (status, pose) = second.pose(written_id(id)).unwrap();
            assert_eq!(status, piece.status, "{id:?}");
            if status == Status::Standing {
                let counters = ["rage", "wounds", "crippled"]
                    .map(|name| other.counter(second, written_id(id), name).unwrap());
                assert_eq!(
                    counters,
                    [piece.rage.into(), piece.wounds.into(), i32::from(piece.crippled)],
                    "{id:?}"
                );
                assert!(
                    pose.at.distance(piece.at()).0 < 1e-6,
                    "{id:?} is at {:?} and at {:?}",
                    piece.at(),
                    pose.at
                );
            }
        }
        assert_eq!(one.moment(first).turn, other.moment(second).turn);
        self.positions += 1;
    }

    fn compare_odds(&mut self, side: Side, deed: &Deed) {
        let (Deed::Lob { piece, target } | Deed::Scrap { piece, target }) = *deed else { return };
        let built_in = chances(self.built_in.0, &self.built_in.1, side, [piece.0.into(), target.0.into()]);
        let written = chances(self.written.0, &self.written.1, side, [piece, target].map(written_id));
        assert!(
            built_in.iter().map(|(_, it)| it).eq(written.iter().map(|(_, it)| it)),
            "{built_in:?} against {written:?}"
        );
        self.odds += 1;
    }
}

/// Nothing, for a piece that rests.
fn as_built_in(action: Action) -> Option<Deed> {
    Some(match action {
        Action::Rest { .. } => return None,
        Action::Move { piece, to, via, .. } => Deed::Rush { piece: built_in_id(piece.into()), to, via },
        Action::Special(Order { action, with }) => match (action.as_deref(), &with[..]) {
            (None, &[Pick::Number(piece)]) => Deed::Enrage { piece: built_in_id(piece) },
            (None, &[Pick::Place(to)]) => Deed::Knock { to },
            (Some("Lob"), &[Pick::Number(piece), Pick::Number(target)]) => {
                Deed::Lob { piece: built_in_id(piece), target: built_in_id(target) }
            }
            (Some(_), &[Pick::Number(piece), Pick::Number(target)]) => {
                Deed::Scrap { piece: built_in_id(piece), target: built_in_id(target) }
            }
            _ => Deed::Pass,
        },
        _ => Deed::Pass,
    })
}
