//! H2: a go is Enrage, Lob, Rush and Scrap. A phase with nothing to decide passes by itself.

use engine::{Side, Sink, require};
use language::{Member, Memory, Period};

use super::{Board, BoardMut, Refusal, special};
use crate::rules::TribeSet;
use crate::state::Due;
use crate::{Action, Deployment, Event, Goal, Phase, Piece, PieceId, RageCause, Spot};

impl<'a> Board<'a> {
    /// Who is to decide, if anyone is.
    #[inline]
    pub fn deciding(self) -> Option<Side> {
        match self.state.due {
            _ if self.is_a_rules_turn() => None,
            Due::Decision => Some(self.state.go),
            Due::Knock { blow, .. } => self[blow.by].side,
            _ => None,
        }
    }

    /// Whether the die or the decision that is due is a special rule's.
    #[inline]
    pub fn is_a_rules_turn(self) -> bool {
        self.state.special.as_deref().is_some_and(Memory::is_waiting)
    }

    #[inline]
    pub fn check(self, action: &Action) -> Result<(), Refusal> {
        if self.is_a_rules_turn() {
            return self.check_order(action);
        }
        if let Due::Knock { blow, row } = self.state.due {
            return match *action {
                Action::Knock { to } => self.check_knock(blow.victim, row, to),
                Action::Pass => Ok(()),
                _ => Err(Refusal::KnockFirst(blow.victim)),
            };
        }
        match (self.state.phase, action) {
            (Phase::Deploy, &Action::Deploy { piece, at }) => self.check_deploy(piece, at),
            (Phase::Deploy, Action::DeployAll) => Ok(()),
            (Phase::Enrage, &Action::Enrage { piece }) => self.own(piece).map(drop),
            (Phase::Lob, &Action::Lob { piece, target }) => self.check_lob(piece, target),
            (Phase::Lob, &Action::Channel { piece, from, to }) => self.check_channel(piece, from, to),
            (Phase::Lob, &Action::Heal { piece, target }) => self.check_heal(piece, target),
            (Phase::Rush, Action::Rush { piece, to, via }) => self.check_rush(*piece, via, *to),
            (Phase::Scrap, &Action::Scrap { piece, target }) => self.check_scrap(piece, target),
            (Phase::Lob | Phase::Rush | Phase::Scrap, Action::Pass) => Ok(()),
            (phase, Action::Pass) => Err(Refusal::MustAct(phase)),
            (_, Action::Special(_)) => self.check_order(action),
            (_, Action::Knock { .. }) => Err(Refusal::NobodyKnocked),
            (phase, _) => Err(Refusal::WrongPhase(phase)),
        }
    }

    /// A piece on the table, given an id that may be anything.
    #[inline]
    pub fn on_table(self, id: PieceId) -> Result<&'a Piece, Refusal> {
        let piece = self.state.pieces.get(id.index()).ok_or(Refusal::NoSuchPiece)?;
        require(piece.stands(), Refusal::NotOnTable(id)).map(|()| piece)
    }

    /// A hominid of the side in play.
    #[inline]
    pub(crate) fn own(self, id: PieceId) -> Result<&'a Piece, Refusal> {
        let piece = self.on_table(id)?;
        require(piece.side == Some(self.state.go), Refusal::NotYours(id))?;
        require(self.state.actor.is_none_or(|actor| actor == id), Refusal::NotCalled(id)).map(|()| piece)
    }

    /// A piece that `attacker` may attack.
    #[inline]
    pub fn foe(self, attacker: &Piece, id: PieceId) -> Result<&'a Piece, Refusal> {
        let piece = self.on_table(id)?;
        require(piece.side != attacker.side, Refusal::NotAnEnemy(id))?;
        require(!piece.hidden, Refusal::Hidden(id)).map(|()| piece)
    }

    #[inline]
    pub fn has_acted(self, id: PieceId) -> bool {
        self.state.spent.has(self.game.place(self.state.go, id))
    }

    /// Those who act in this phase.
    #[inline]
    pub(super) fn actors(self) -> TribeSet {
        let (side, tribe) = (self.state.go, self.state.standing[self.state.go]);
        self.state.actor.map_or(tribe, |id| tribe.and(TribeSet::only(self.game.place(side, id))))
    }

    /// Whether a hominid that has not yet acted in the Lob or Rush phase has anything that it can do.
    #[inline]
    pub fn can_act(self, id: PieceId) -> bool {
        match self.state.phase {
            // If the phase passed by itself, that would tell the enemy something about where the hidden are.
            Phase::Lob => self.has_a_lob(id) || self[id].hidden,
            _ => self.allowance(&self[id]).0 > 0.0 || self[id].hidden && self.state.special.is_some(),
        }
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    pub fn begin(&mut self) {
        // A special rule may deploy afresh those whom the scenario has placed.
        let is_open = self.state.special.is_some() && self.game.scenario.start == crate::Start::default();
        if is_open || Side::BOTH.iter().any(|&side| self.board().waiting(side).next().is_some()) {
            (self.state.turn, self.state.go, self.state.phase) = (0, Side::First, Phase::Deploy);
            self.begin_deployment();
        } else {
            self.begin_play();
        }
        self.carry_on();
    }

    /// Opens the phase in which the scenario starts.
    fn begin_play(&mut self) {
        let start = self.game.scenario.start;
        (self.state.turn, self.state.go) = (start.turn, start.go);
        let bedlam = self.game.is_bedlam();
        if !self.game.scenario.tokens.under_way
            || self.game.opening.pieces().iter().any(|piece| piece.status == crate::Status::Waiting)
        {
            special::battle_begins(self.game, self.state);
            self.a_turn_begins();
        }
        if !bedlam && (start.go, start.phase) == (Side::First, Phase::Enrage) {
            return self.next_go(None);
        }
        self.tell(|| Event::Began { turn: start.turn, side: (!bedlam).then_some(start.go) });
        self.state.rolls = if bedlam { start.rolls } else { 0 };
        match (start.phase, start.acting.and_then(|number| self.board().numbered(number))) {
            (Phase::Lob | Phase::Rush | Phase::Scrap, Some(id)) if bedlam => {
                self.give_the_floor(id, start.phase)
            }
            (Phase::Lob | Phase::Rush | Phase::Scrap, Some(id)) if self.state.special.is_some() => {
                self.act_alone(id, start.phase)
            }
            _ if bedlam => return self.await_the_call(),
            (Phase::Bedlam, _) => self.open(Phase::Enrage),
            (phase, _) => self.open(phase),
        }
        self.state.spent = self.game.opening.spent;
        self.look_again();
    }

    /// Keeps play from going on once the attack in hand is settled, so that its odds are its own.
    pub fn hold_play(&mut self) {
        self.state.held = true;
        self.state.special.iter_mut().for_each(|memory| memory.hold_play());
    }

    /// Begins an attack, whoever's go it is and whatever was due, for the sake of its odds.
    pub fn try_attack(&mut self, attack: &Action) {
        self.state.due = Due::Decision;
        match *attack {
            Action::Lob { piece, target } if !special::lob(self.game, self.state, piece, target) => {
                self.throw_a_rock(piece, target)
            }
            Action::Scrap { piece, target } if !special::scrap(self.game, self.state, piece, target) => {
                self.fight(piece, target)
            }
            _ => {}
        }
    }

    #[inline]
    pub fn execute(&mut self, action: Action) {
        match action {
            Action::Deploy { piece, at } => self.deploy(piece, at),
            Action::DeployAll => self.deploy_all(self.state.go),
            Action::Enrage { piece } => {
                self.enrage(piece);
                self.end_phase();
            }
            Action::Lob { piece, target } => return self.lob(piece, target),
            Action::Rush { piece, to, via } => self.rush(piece, &via, to),
            Action::Scrap { piece, target } => return self.scrap(piece, target),
            Action::Knock { to } => return self.knock(Some(to)),
            Action::Pass if self.state.due != Due::Decision => return self.knock(None),
            Action::Pass => {
                let (side, phase) = (self.state.go, self.state.phase);
                self.tell(|| Event::Passed { side, phase });
                self.close_phase();
            }
            Action::Channel { piece, from, to } => self.channel(piece, from, to),
            Action::Heal { piece, target } => return self.chant(piece, target),
            Action::Special(order) => return self.carry_out(&order),
        }
        self.play_on();
    }

    #[inline]
    pub fn resolve(&mut self, face: u8) {
        match self.state.due {
            Due::LobDie { piece, target } => self.lob_lands(piece, target, face),
            Due::ScrapDie { piece, target, first } => self.scrap_die(piece, target, first, face),
            Due::DamageDie { blow, dice } => self.damage_die(blow, dice, face),
            Due::RageDie { blow, row } => self.rage_die(blow, row, face),
            _ => self.resolve_a_rarer_die(face),
        }
    }

    #[inline(never)]
    fn resolve_a_rarer_die(&mut self, face: u8) {
        match self.state.due {
            Due::CallDie => self.call(face),
            Due::HealDie { piece, target } => self.heal_die(piece, target, face),
            Due::QuarryDie { piece, .. } => self.quarry_die(piece, face),
            Due::ShotDie { piece, target } => self.shot_die(piece, target, face),
            Due::PaceDie { piece, target } => {
                self.prowl(piece, target, Some(face));
                self.carry_on();
            }
            Due::ArrivalDie => self.arrival_die(face),
            Due::KindDie => self.kind_die(face),
            _ => {}
        }
    }

    pub fn resolve_draw(&mut self, Spot { at }: Spot) -> Result<(), Refusal> {
        match self.state.due {
            Due::Entrance { kind } => self.enter(kind, at),
            Due::Scatter { piece } => self.scatter(piece, at),
            _ => Err(Refusal::WrongPhase(self.state.phase)),
        }
    }

    /// With nothing pending any more, goes on to the next thing that needs an answer.
    #[inline]
    pub(super) fn carry_on(&mut self) {
        self.state.due = Due::Decision;
        if !self.state.held {
            self.play_on();
        }
    }

    pub(crate) fn play_on(&mut self) {
        while matches!(self.state.due, Due::Decision) {
            if self.state.special.is_some() {
                if self.yields_to_rules() {
                    return;
                }
            } else if self.game.eventful {
                self.take_stock();
            }
            if self.ends_at_once() || self.has_a_decision() {
                return;
            }
            self.close_phase();
        }
    }

    /// What follows from the last attack or move, whatever it was.
    #[cold]
    pub(super) fn take_stock(&mut self) {
        if let Some((id, rage)) = self.state.tainted.take().filter(|&(id, _)| self.state[id].stands()) {
            self.gain_rage(id, rage, RageCause::Tainted);
        }
        self.spot();
    }

    #[inline]
    fn has_a_decision(&mut self) -> bool {
        match self.state.phase {
            Phase::Deploy => {
                self.game.scenario.deployment == Deployment::Chosen
                    && self.board().waiting(self.state.go).next().is_some()
            }
            Phase::Enrage => self.board().enrage_is_a_choice(),
            Phase::Lob | Phase::Rush => self.someone_can_act() || self.board().awaits_a_special_action(),
            Phase::Scrap => {
                self.board().unfought().next().is_some() || self.board().awaits_a_special_action()
            }
            Phase::Bedlam | Phase::Creatures | Phase::Arrival | Phase::Between => false,
        }
    }

    #[inline]
    fn someone_can_act(&mut self) -> bool {
        for id in self.board().ready() {
            if self.board().can_act(id) {
                return true;
            }
            self.state.ready.remove(self.game.place(self.state.go, id));
        }
        false
    }

    fn close_phase(&mut self) {
        match self.state.phase {
            Phase::Deploy => {
                let waiting = self.board().waiting(self.state.go).next();
                match (waiting, self.state.go) {
                    (Some(piece), _) => self.state.due = Due::Scatter { piece },
                    (None, Side::First) => {
                        self.state.go = Side::Second;
                        self.begin_deployment();
                    }
                    (None, Side::Second) => self.begin_play(),
                }
            }
            phase @ (Phase::Enrage | Phase::Lob | Phase::Rush | Phase::Scrap) => {
                if phase == Phase::Enrage {
                    self.enrage_without_a_choice();
                }
                self.end_phase();
            }
            Phase::Bedlam => self.roll_or_end_bedlam(),
            Phase::Creatures => self.creatures_act(),
            Phase::Arrival => self.roll_for_arrival_or_end_turn(),
            Phase::Between if self.state.is_time_up => self.count_heads(),
            Phase::Between => self.after_both_tribes(),
        }
    }

    #[cold]
    fn begin_deployment(&mut self) {
        let _ = special::deployment(self.game, self.state, self.state.go);
    }

    #[inline(always)]
    fn end_phase(&mut self) {
        if !special::end_phase(self.game, self.state, Some(Member(self.state.phase as u8))) {
            self.usual_end_of_phase();
        }
    }

    #[inline(always)]
    pub(super) fn usual_end_of_phase(&mut self) {
        match self.state.phase {
            Phase::Enrage => self.open(Phase::Lob),
            Phase::Lob => self.open(Phase::Rush),
            Phase::Rush => {
                if self.board().goal() != Goal::Clash {
                    self.after_the_rushes();
                }
                self.open(Phase::Scrap);
            }
            Phase::Scrap => {
                self.attackers_back_off();
                self.forget_scraps();
                if self.game.is_bedlam() { self.await_the_call() } else { self.next_go(Some(self.state.go)) }
            }
            _ => {}
        }
    }

    /// While special rules have the order of play in hand, it is nobody's go.
    #[cold]
    pub(super) fn between_goes(&mut self) {
        self.forget_scraps();
        (self.state.phase, self.state.actor) = (Phase::Between, None);
    }

    #[inline]
    fn next_go(&mut self, last: Option<Side>) {
        self.state.actor = None;
        if special::next_go(self.game, self.state, last) {
            self.between_goes()
        } else {
            self.usual_next_go(last)
        }
    }

    /// H2: the first tribe has its go, and then the second.
    #[inline]
    pub(super) fn usual_next_go(&mut self, last: Option<Side>) {
        match last {
            _ if self.game.is_bedlam() => self.await_the_call(),
            None => self.begin_go(Side::First),
            Some(Side::First) => self.begin_go(Side::Second),
            Some(Side::Second) => self.after_both_tribes(),
        }
    }

    pub(super) fn after_both_tribes(&mut self) {
        if special::end_turn(self.game, self.state, Some(self.state.turn.into())) {
            self.between_goes()
        } else {
            self.usual_end_of_turn()
        }
    }

    pub(super) fn usual_end_of_turn(&mut self) {
        self.state.rolls = 0;
        if !self.game.eventful {
            return self.end_turn();
        }
        self.score_the_water();
        match self.game.arrivals.is_empty() && self.state.pieces.len() == self.game.names.len() {
            true => self.end_turn(),
            false => self.open(Phase::Creatures),
        }
    }

    pub(super) fn end_turn(&mut self) {
        if self.state.turn >= self.game.rules().turn_limit {
            return self.time_is_up();
        }
        self.state.turn += 1;
        self.a_turn_begins();
        if self.game.is_bedlam() {
            let turn = self.state.turn;
            self.tell(|| Event::Began { turn, side: None });
            self.await_the_call();
        } else {
            self.next_go(None);
        }
    }

    #[inline]
    fn begin_period(&mut self, period: Period) {
        self.state.special.iter_mut().for_each(|memory| memory.begin(&self.game.program, period));
    }

    #[inline]
    fn a_turn_begins(&mut self) {
        self.begin_period(Period::Turn);
        special::turn_begins(self.game, self.state);
    }

    #[inline]
    pub(super) fn a_go_begins(&mut self) {
        self.begin_period(Period::Go);
        special::go_begins(self.game, self.state, self.state.go);
    }

    /// One hominid takes the phases from this one on, with nobody else.
    pub(super) fn act_alone(&mut self, id: PieceId, phase: Phase) {
        (self.state.actor, self.state.go) = (Some(id), self.state[id].side.unwrap_or_default());
        self.open(phase);
    }

    pub(super) fn begin_go(&mut self, side: Side) {
        let turn = self.state.turn;
        self.state.go = side;
        self.tell(|| Event::Began { turn, side: Some(side) });
        self.a_go_begins();
        self.open(Phase::Enrage);
    }

    #[inline]
    pub(super) fn open(&mut self, phase: Phase) {
        self.state.phase = phase;
        self.begin_period(Period::Phase);
        special::phase_begins(self.game, self.state);
        self.state.spent = TribeSet::NOBODY;
        self.state.ready = self.board().actors();
        if phase == Phase::Scrap {
            self.open_scraps();
        }
    }

    #[inline]
    pub(crate) fn spend(&mut self, id: PieceId) {
        let place = self.game.place(self.state.go, id);
        self.state.spent.add(place);
        self.state.ready.remove(place);
    }

    /// After a piece has been moved out of turn, those who had nothing to do may have something.
    pub(crate) fn look_again(&mut self) {
        self.state.ready = self.board().actors().without(self.state.spent);
        if self.state.phase == Phase::Scrap {
            self.pair_off();
        }
    }
}
