//! Runs frames, and the game between them, until someone must answer.

use smallvec::SmallVec;

use super::Throw;
use crate::{
    Flow, Happening, Host, Memory, Program, Role, Type, Value,
    code::{Opening, RoutineKind, Stop, rule_id},
    hooks,
    host::{Hosted, Table},
    limits,
    machine::advance,
    memory::{Cause, Frame, Trouble, Wait, holder_of},
    orders::{self, Asking},
    whole::Secret,
};

/// What anything that the driver does counts for, in instructions.
const DEAR: u32 = 40;

pub struct Driver<'a, H: Host> {
    game: &'a H,
    program: &'a Program,
    state: &'a mut H::Public,
    events: &'a mut Vec<H::Event>,
    is_listening: bool,
    /// The rule whose die or question was the last thing told before this run.
    resumed: Option<u8>,
    /// Whether a frame waits for the game's own decisions.
    is_parked: bool,
}

/// The rule that a frame is of, or with no such frame every rule that is still on.
pub fn blame(program: &Program, memory: &Memory, frame: Option<&Frame>, cause: Cause) -> Vec<Trouble> {
    let at = |rule: Option<u8>, at: u16| {
        Some(Trouble { rule: rule?, line: program.lines[usize::from(at)], cause })
    };
    if let Some(trouble) = frame.and_then(|frame| at(frame.routine(program).rule, frame.at)) {
        return vec![trouble];
    }
    let mut all: Vec<Trouble> =
        program.routines.iter().filter_map(|routine| at(routine.rule, routine.start)).collect();
    all.dedup_by_key(|trouble| trouble.rule);
    all.retain(|trouble| !memory.is_off(Some(trouble.rule)));
    all
}

impl<'a, H: Host> Driver<'a, H> {
    pub fn new(
        game: &'a H,
        state: &'a mut H::Public,
        events: &'a mut Vec<H::Event>,
        is_listening: bool,
    ) -> Self {
        Driver { game, program: game.program(), state, events, is_listening, resumed: None, is_parked: false }
    }

    fn memory(&mut self) -> &mut Memory {
        H::memory_mut(self.state).expect("only a game with special rules is driven")
    }

    fn table(&self) -> Hosted<'_, H> {
        Hosted(self.game, self.state)
    }

    pub fn run(mut self) -> Result<(), Vec<Trouble>> {
        let (program, mut fuel, mut turn) = (self.program, limits::STEPS, self.game.now(self.state).0);
        let waited = self.memory().waiting.take();
        self.resumed = waited.and_then(|_| self.memory().top()?.routine(program).rule);
        while let Some(mut frame) = self.next_frame() {
            if std::mem::replace(&mut turn, self.game.now(self.state).0) != turn {
                fuel = limits::STEPS;
            }
            fuel = fuel.saturating_sub(DEAR);
            let rule = frame.routine(program).rule;
            if self.memory().is_off(rule) {
                self.abandon(&frame);
                continue;
            }
            let is_too_deep = !std::mem::replace(&mut frame.has_begun, true)
                && self.memory().frames.iter().filter(|below| below.has_begun).count()
                    >= limits::DEPTH.into();
            // The game's own steps are never to blame.
            let stop = match rule {
                None => Ok(crate::machine::evaluate(&self.table(), &mut frame, false)),
                Some(_) if is_too_deep => Err(Cause::TooDeep),
                Some(_) => advance(&self.table(), &mut frame, &mut fuel),
            };
            let stop = stop.map_err(|cause| blame(program, self.memory(), Some(&frame), cause))?;
            self.take(frame, stop);
            if self.is_parked || self.memory().is_waiting() {
                break;
            }
        }
        self.memory().tidy(program);
        Ok(())
    }

    /// Lets the game go on until there is a frame to run, and takes that off its stack.
    fn next_frame(&mut self) -> Option<Frame> {
        loop {
            let flow = self.game.flow(self.state);
            let memory = self.memory();
            if flow == Flow::Over {
                (memory.frames, memory.heard, memory.die) = Default::default();
                return None;
            }
            if let Some(die) = &mut memory.die {
                if let Some(frame) = die.frames.pop() {
                    return Some(frame);
                }
                let (word, face) = (die.word, die.face);
                memory.die = None;
                if self.game.die(self.state).is_some_and(|due| due.word == word) {
                    self.game.land(self.state, face, self.events);
                }
                continue;
            }
            if flow == Flow::AtRest && memory.has_work() {
                let heard = std::mem::take(&mut memory.heard);
                memory.frames.extend(heard.into_iter().rev());
                return memory.frames.pop();
            }
            self.game.carry_on(self.state, self.events);
            if self.game.flow(self.state) == Flow::Busy || !self.memory().has_work() {
                return None;
            }
        }
    }

    /// A step whose replacement has been switched off is taken as usual.
    fn abandon(&mut self, frame: &Frame) {
        if let (RoutineKind::Replace(word), false) = (frame.routine(self.program).kind, frame.did_the_usual) {
            let (word, program) = (usize::from(word), self.program);
            let given = &frame.values[1..=program.signs[word].takes.len()];
            self.memory().frames.push(Frame::new(program, program.hooks[word].usual, frame.us(), given));
        }
    }

    fn tell(&mut self, happening: impl FnOnce(&dyn Table) -> Option<Happening>) {
        if self.is_listening {
            self.events.extend(happening(&Hosted(self.game, self.state)).map(Into::into));
        }
    }

    /// Does what a frame stopped for, and puts the frame back unless it has ended.
    fn take(&mut self, mut frame: Frame, stop: Stop) {
        let program = self.program;
        let rule = frame.routine(program).rule.unwrap_or_default();
        let holes = |phrase: u16| program.phrases[usize::from(phrase)].holes.len();
        match stop {
            Stop::End | Stop::Refuse(None) => return,
            Stop::Refuse(Some(phrase)) => {
                return self.tell(|table| Some(Happening::said(table, rule, phrase, &frame)));
            }
            Stop::Act(word) | Stop::Usual(word) => return self.act(frame, word, stop == Stop::Usual(word)),
            Stop::Spend(action) => return self.spend(frame, action),
            Stop::Commit => frame.finish(0, None),
            Stop::Say(phrase) => {
                self.tell(|table| Some(Happening::said(table, rule, phrase, &frame)));
                frame.finish(holes(phrase), None);
            }
            Stop::Outcome(outcome) => {
                self.tell(|_| Some(Happening::outcome(rule, outcome)));
                frame.finish(0, None);
            }
            Stop::SetCounter(counter) => {
                self.set_counter(rule, counter, frame.peek(2)[0], frame.peek(2)[1]);
                frame.finish(2, None);
            }
            Stop::Seal(secret) => {
                self.seal(&program.secrets[usize::from(secret)], frame.peek(2)[0], frame.peek(2)[1]);
                frame.finish(2, None);
            }
            Stop::Reveal(secret) => {
                self.reveal(rule, &program.secrets[usize::from(secret)], frame.peek(1)[0]);
                frame.finish(1, None);
            }
            Stop::Shuffle(lot) => {
                program.lots[usize::from(lot)].shuffle(program, self.memory());
                frame.finish(0, None);
            }
            Stop::SetDie => {
                self.set_die(rule, frame.peek(1)[0]);
                frame.finish(1, None);
            }
            Stop::Chance(chance, phrase) => self.throw(&mut frame, rule, holes(phrase) + chance.operands()),
            Stop::Need(_) => self.ask(&mut frame),
            Stop::Play(phase) if orders::anyone_may_act(self.game, self.state, phase, frame.us()) => {
                self.memory().waiting = Some(Wait::Decide(frame.us()));
            }
            Stop::Await if self.game.is_playing(self.state, self.events) => self.is_parked = true,
            Stop::Play(_) | Stop::Await => frame.finish(0, None),
        }
        self.memory().running().push(frame);
    }

    /// The frame goes back first, since what it sets off must run before it goes on.
    fn act(&mut self, mut frame: Frame, word: u8, is_usual: bool) {
        let (program, sign) = (self.program, &self.program.signs[usize::from(word)]);
        let given: SmallVec<[Value; 4]> =
            frame.peek(sign.takes.len() + usize::from(sign.role == Role::Store)).into();
        frame.finish(given.len(), None);
        frame.did_the_usual |= is_usual;
        let (routine, us) = (frame.routine(program), frame.us());
        self.memory().running().push(frame);
        let Some(crate::Word { act, .. }) = H::words().get(usize::from(word)) else {
            let usual = program.hooks[usize::from(word)].usual;
            match is_usual {
                true => self.memory().frames.push(Frame::new(program, usual, us, &given)),
                false => drop(hooks::step(self.game, self.state, word, &given)),
            }
            return;
        };
        let is_whole =
            sign.takes.iter().zip(&given).all(|((.., may_lack), it)| *may_lack || *it != Value::Nothing);
        let was = (sign.role == Role::Store).then(|| self.table().read(word, &given));
        // The game's events cite its own rules, so the log must first say which special one is at work.
        let last = self.events.iter().rev().find_map(H::happening_in).map(|happening| happening.rule);
        let last = last.or(self.resumed.map(rule_id));
        let is_unannounced = is_whole && was.is_none() && !is_usual && routine.kind != RoutineKind::Action;
        if let Some(rule) = routine
            .rule
            .filter(|&rule| is_unannounced && rule_id(rule).is_special() && last != Some(rule_id(rule)))
        {
            self.tell(|table| Some(Happening::applies(table, rule)));
        }
        let is_hooked = is_whole && sign.role == Role::Step && !is_usual;
        if !(is_hooked && hooks::step(self.game, self.state, word, &given)) {
            act.and_then(|act| act(self.game, self.state, &given, self.events));
            if let Some((rule, was)) = routine.rule.zip(was) {
                self.tell(|table| Happening::stored(table, rule, word, &given, was));
            }
            self.game.take_stock(self.state, self.events);
        }
    }

    fn spend(&mut self, mut frame: Frame, action: u8) {
        let (program, piece) = (self.program, frame.peek(1)[0].piece().unwrap_or_default());
        let action = &program.actions[usize::from(action)];
        frame.finish(1, None);
        self.memory().running().push(frame);
        if let Some(mark) = action.once {
            self.memory().set_counter(program, mark, piece, Value::Truth(true));
        }
        let opening = if let Opening::Game(opening) = action.opening { opening } else { 0 };
        self.game.use_opening(self.state, opening, piece, action.uses_it_up, self.events);
    }

    fn set_counter(&mut self, rule: u8, counter: u8, holder: Value, value: Value) {
        let (program, Some(key)) = (self.program, holder_of(holder)) else { return };
        let is_number = program.counters[usize::from(counter)].of == Type::Number;
        let value = if is_number { Value::real(value.number().round()) } else { value };
        if self.memory().counter(program, counter, key) != value {
            self.memory().set_counter(program, counter, key, value);
            self.tell(|table| Happening::counted(table, rule, counter, holder, value));
            self.game.take_stock(self.state, self.events);
        }
    }

    fn seal(&mut self, secret: &Secret, holder: Value, value: Value) {
        let (program, Some(key)) = (self.program, holder_of(holder)) else { return };
        self.memory().set_counter(
            program,
            secret.open,
            key,
            program.counters[usize::from(secret.open)].start,
        );
        secret.seal(program, self.memory(), key, value);
    }

    fn reveal(&mut self, rule: u8, secret: &Secret, holder: Value) {
        let (program, Some(key)) = (self.program, holder_of(holder)) else { return };
        let Some(value) = secret.value(program, self.memory(), key) else { return };
        secret.seal(program, self.memory(), key, Value::Nothing);
        self.memory().set_counter(program, secret.open, key, value);
        self.tell(|table| Some(Happening::revealed(table, rule, secret.open, holder, value)));
    }

    fn set_die(&mut self, rule: u8, value: Value) {
        let Some(die) = &mut self.memory().die else { return };
        let (faces, now) = (die.faces, (value.number().round() as u8).clamp(1, die.faces));
        let was = std::mem::replace(&mut die.face, now);
        self.tell(|_| (was != now).then(|| Happening::die_changed(rule, [was, now], faces)));
    }

    fn throw(&mut self, frame: &mut Frame, rule: u8, operands: usize) {
        let program = self.program;
        let Some(throw) = Throw::of(program, self.memory(), frame) else { return };
        if throw.needs_a_die(frame) {
            self.memory().waiting = Some(Wait::Roll { faces: throw.faces, roller: frame.us(), rule });
            return;
        }
        let result = throw.settle(program, self.memory(), &frame.faces);
        self.tell(|table| Happening::thrown(table, rule, &throw, frame, result));
        frame.faces.clear();
        frame.finish(operands, Some(result));
    }

    /// A question with no answer gets none, and one with a single answer is not asked.
    fn ask(&mut self, frame: &mut Frame) {
        let table = &self.table();
        let Some(asking) = Asking::of(table, frame) else { return };
        if let Some(stride) = asking.stride() {
            let side = asking.side;
            return match stride.goes_anywhere(table) {
                true => self.memory().waiting = Some(Wait::Decide(side)),
                false => frame.finish(asking.operands, Some(Value::Nothing)),
            };
        }
        let mut answers = asking.answers(table, frame, false).map(|(answer, _)| answer);
        let (first, second) = (answers.next(), answers.next());
        drop(answers);
        let is_open = asking.question.may_decline || asking.question.of == Type::Place;
        if second.is_some() || first.is_some() && is_open {
            let side = asking.side;
            self.memory().waiting = Some(Wait::Decide(side));
        } else {
            frame.finish(asking.operands, Some(first.unwrap_or_default()));
        }
    }
}
