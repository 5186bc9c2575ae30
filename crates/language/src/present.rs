//! Special rules on the table: what is offered, asked and carried, and what an order would do.

use engine::{Cited, Key, Next, Share, Side, Text, Viewer, joined, named, text};
use geometry::Inches;
use tabletop::{
    Area, AreaKind, Choice, Choosing, Offered, Preview, Refused, Scene, SpecialScene, Status, Token, Wants,
};

use crate::{
    Footprint, Host, Objection, Order, Type, Value,
    code::{Chance, Holder, rule_id},
    common::Onlooker,
    host::{Hosted, Table},
    memory::Wait,
    odds,
    orders::{self, Asking, Decision},
    play::Throw,
    words::stopped,
};

/// Who is looking.
#[derive(Clone, Copy)]
pub struct Seat<'a> {
    pub viewer: Viewer,
    pub share: &'a Share,
}

impl Seat<'_> {
    fn decides<H: Host>(self, game: &H, state: &H::State) -> bool {
        matches!(game.next(state), Next::Decide(side) if self.viewer.plays(side)) && self.share.is_asked
    }

    /// Whether a piece is the viewer's to be offered things for.
    fn has(self, table: &dyn Table, id: u16) -> bool {
        let figure = table.figure(id);
        self.share.has(id) && (!figure.hidden || figure.side == self.viewer.side())
    }
}

/// Adds what special rules have to a game's own scene. While one of them waits, nothing else is offered.
pub fn dress<H: Host, Id, Ask, A, B, C>(
    game: &H,
    state: &H::State,
    seat: Seat<'_>,
    scene: &mut Scene<Id, H::Action, Ask, A, B, C>,
) {
    let public = H::public(state);
    let Some(memory) = H::memory(public) else { return };
    let (table, decides): (&dyn Table, _) = (&Hosted(game, public), seat.decides(game, state));
    let mut actions: Vec<Offered> = Vec::new();
    for id in table.pieces().filter(|&id| decides && seat.has(table, id)) {
        for (action, _) in orders::offered_to(game, public, id) {
            match actions.iter_mut().find(|offered| offered.name == action.name) {
                Some(offered) => offered.pieces.push(id),
                None => actions.push(Offered {
                    name: action.name.clone(),
                    rule: rule_id(action.rule),
                    pieces: vec![id],
                }),
            }
        }
    }
    let phase = orders::own_phase(table);
    if let Some(wait) = memory.waiting {
        scene.deciding = if let Wait::Decide(side) = wait { Some(side) } else { None };
        (scene.ask, scene.gesture, scene.pass) = (None, None, None);
        for (piece, id) in scene.pieces.iter_mut().zip(table.pieces()) {
            (piece.ready, piece.tap) = (actions.iter().any(|offered| offered.pieces.contains(&id)), None);
        }
    }
    if let Some(phase) = phase.filter(|_| decides && seat.share.has_a_say) {
        let label = format!("End {}", game.program().phases[usize::from(phase)]).into();
        scene.pass = Some(tabletop::PassButton { label, action: Order::default().into(), warning: None });
    }
    let is_asked = decides && seat.share.has_a_say && memory.is_waiting() && phase.is_none();
    let phase = phase.map(|phase| game.program().phases[usize::from(phase)].clone());
    let troubles = memory.troubles.iter().map(|&trouble| table.trouble(trouble)).collect();
    scene.special =
        Some(SpecialScene { actions, is_asked, phase, tokens: tokens(table, seat.viewer), troubles });
}

fn tokens(table: &dyn Table, viewer: Viewer) -> Vec<Token> {
    let sealed: Vec<_> = table.sealed().collect();
    let (program, mut tokens) = (table.program(), Vec::new());
    for (index, counter) in (0..).zip(&program.counters).filter(|(_, counter)| counter.is_shown) {
        let holders: Vec<(u16, Option<u16>, Option<Side>)> = match counter.holder {
            Holder::Piece => table
                .pieces()
                .filter(|&id| table.figure(id).status != Status::Escaped)
                .map(|id| (id, Some(id), None))
                .collect(),
            Holder::Side => vec![(0, None, Some(Side::First)), (1, None, Some(Side::Second))],
            Holder::Table | Holder::Card | Holder::Pair => vec![(0, None, None)],
        };
        for (holder, piece, side) in holders {
            let value = table.memory().counter(program, index, holder);
            let is_blank = matches!(value, Value::Nothing | Value::Truth(false))
                || piece.is_some() && value == Value::real(0.0);
            let secret = sealed.iter().find(|it| (it.secret.open, it.holder) == (index, holder));
            if !is_blank || secret.is_some() {
                let value = match secret {
                    Some(it) if viewer.is(it.keeper) => {
                        Some(format!("({})", table.shown(counter.of, it.value)))
                    }
                    Some(_) => Some("?".to_owned()),
                    None => (counter.of != Type::Truth).then(|| table.shown(counter.of, value).to_string()),
                };
                tokens.push(Token {
                    name: Key::new(&counter.name).in_words(),
                    value,
                    piece,
                    side,
                    rule: rule_id(counter.rule),
                });
            }
        }
    }
    tokens
}

/// What the die that is due is for, if it is a special rule's. It completes "Roll a D6 for …".
pub fn purpose<H: Host>(game: &H, state: &H::Public) -> Option<Text> {
    let (table, program): (&dyn Table, _) = (&Hosted(game, state), game.program());
    let frame = table.memory().top().filter(|_| table.memory().is_waiting())?;
    let throw = Throw::of(program, table.memory(), frame)?;
    let purpose = table.phrase_in(throw.phrase, frame);
    let Chance::Lot(lot) = throw.chance else { return Some(purpose) };
    let lot = &program.lots[usize::from(lot)];
    let items: Vec<Value> = throw.items.iter().map(|&item| lot.items[usize::from(item)]).collect();
    let mut first = 1;
    let meanings = items.chunk_by(PartialEq::eq).map(|alike| {
        let (from, to) = (first, first + alike.len() - 1);
        first = to + 1;
        text![from, (to > from).then(|| text!["–", to]), ": ", table.shown(lot.of, alike[0])]
    });
    Some(text![purpose, " (", joined(meanings, "; "), ")"])
}

/// The line that says what is being asked, if a special rule is asking.
pub fn prompt<H: Host>(game: &H, state: &H::Public, viewer: Viewer) -> Option<Text> {
    let table: &dyn Table = &Hosted(game, state);
    let who = |side| named(game.side_name(side), side);
    let side = match table.memory().waiting? {
        Wait::Roll { faces, roller, .. } => {
            return Some(text![who(roller), " rolls a D", faces, " for ", purpose(game, state), "."]);
        }
        Wait::Decide(side) => side,
    };
    let asked = match orders::own_phase(table) {
        Some(phase) => text![&game.program().phases[usize::from(phase)], ": choose a piece to act."],
        None => Asking::of(table, table.memory().top()?)
            .map(|asking| stopped(table.phrase(asking.question.phrase, &asking.holes)))?,
    };
    Some(if viewer.is(side) {
        asked
    } else {
        text![who(side), if viewer.plays(side) { ": " } else { " is deciding: " }, asked]
    })
}

pub fn explain<H: Host>(game: &H, state: &H::Public, objection: &Objection) -> Text {
    (&Hosted(game, state) as &dyn Table).explain(objection)
}

/// An order that is allowed, in words.
pub fn describe<H: Host>(game: &H, state: &H::Public, order: &Order) -> Text {
    let table: &dyn Table = &Hosted(game, state);
    orders::check(game, state, order)
        .map_or_else(|_| text![order.action.as_ref()], |allowed| table.describe(&allowed))
}

/// The first so many choices have their odds worked out.
const MOST_WITH_ODDS: usize = 8;
const MOST_PLACES: usize = 12;

/// What an order would do, or what is to be chosen next. `state` has nothing in it that the viewer does not know.
pub fn preview<H: Host, Id, Own: Default, OwnMove>(
    game: &H,
    state: &H::State,
    seat: Seat<'_>,
    order: &Order,
    explain: impl Fn(&H::Refusal) -> Text,
) -> Preview<Id, H::Action, Own, OwnMove> {
    let public = H::public(state);
    let table: &dyn Table = &Hosted(game, public);
    let is_theirs = |id: u16| !table.pieces().any(|known| known == id) || seat.has(table, id);
    let may_send = seat.decides(game, state) && order.piece().map_or(seat.share.has_a_say, is_theirs);
    let allowed = match may_send {
        true => orders::so_far(game, public, order),
        false => Err(Objection { rule: None, reason: orders::Reason::NotNow }.into()),
    };
    let allowed = match allowed {
        Ok(allowed) => allowed,
        Err(why) => {
            return Preview::refusing(Refused { text: explain(&why), rule: why.rule(), at: order.place() });
        }
    };
    let rule = allowed.rule(game.program());
    let mut choosing = Choosing { rule, wants: None, choices: Vec::new(), odds: Vec::new(), mean_hits: None };
    let action = orders::check(game, public, order).is_ok().then(|| order.clone().into());
    let Some(asking) = Asking::of(table, &allowed.frame) else {
        let text = table.describe(&allowed);
        (choosing.odds, choosing.mean_hits) = odds::of_action(game, state, seat.viewer, allowed);
        return Preview { action, choosing: Some(choosing), ..Preview::saying(text) };
    };
    let (of, is_action) = (asking.question.of, matches!(allowed.decision, Decision::Begin(_)));
    let answers = asking
        .answers(table, &allowed.frame, is_action)
        .filter(|(_, frame)| orders::can_finish(table, frame));
    let answers = answers.collect::<Vec<_>>();
    for (at, (value, _)) in orders::some_of(answers, if of == Type::Place { MOST_PLACES } else { usize::MAX })
        .into_iter()
        .enumerate()
    {
        let pick = orders::pick_of(game.program(), of, value);
        let longer = Order { with: [&order.with[..], std::slice::from_ref(&pick)].concat(), ..order.clone() };
        let whole = orders::check(game, public, &longer).ok();
        let action = whole.is_some().then(|| longer.into());
        let (odds, mean_hits) = whole
            .filter(|_| at < MOST_WITH_ODDS)
            .map(|whole| odds::of_action(game, state, seat.viewer, whole))
            .unwrap_or_default();
        choosing.choices.push(Choice {
            pick,
            text: table.shown(of, value).capitalised(),
            odds,
            mean_hits,
            action,
        });
    }
    choosing.wants = Some(match of {
        Type::Piece => Wants::Piece,
        Type::Place => Wants::Place,
        _ => Wants::Word,
    });
    let reach = Inches(asking.bounds[0].number().clamp(0.0, engine::limits::TABLE_INCHES));
    let around =
        Onlooker::new(table, order.piece()).footprint(asking.bounds[1]).filter(|_| game.program().has_map);
    let area = around.map(|footprint| match footprint {
        Footprint::Round(disc) => Area {
            reach,
            ..Area::wedge(AreaKind::Spell, disc.at, geometry::Facing::UP, 180.0, reach + disc.radius)
        },
        Footprint::Oblong(rect) => Area::around(AreaKind::Spell, &rect, reach),
    });
    let text = stopped(table.phrase(asking.question.phrase, &asking.holes));
    Preview { action, areas: area.into_iter().collect(), choosing: Some(choosing), ..Preview::saying(text) }
}

/// Why a rule was switched off, if one has been.
pub fn trouble<H: Host>(game: &H, state: &H::Public) -> Option<String> {
    let table: &dyn Table = &Hosted(game, state);
    table.memory().troubles.first().map(|&trouble| table.trouble(trouble).to_string())
}
