//! Carries out the instructions that only read, as far as the next that needs the driver.

use engine::Dice;
use geometry::Inches;
use tabletop::Status;

use crate::{
    Program, Role, Value,
    code::{Kin, Op, Stop},
    common::{COMMON, Onlooker},
    host::Table,
    memory::{Cause, Frame, holder_of, pair},
    text::syntax::Operator,
};

/// Runs a frame whose code cannot roll, ask, act or loop, and so cannot fail. Its first piece may know its own place.
pub fn evaluate(table: &dyn Table, frame: &mut Frame, trusts_its_subject: bool) -> Stop {
    let subject = frame.values.get(1).and_then(|first| first.piece()).filter(|_| trusts_its_subject);
    let (look, program) = (Onlooker::new(table, subject), table.program());
    loop {
        if let Some(stop) = step(&look, program, frame) {
            return stop;
        }
    }
}

/// Runs any frame. It is left at the instruction that it stopped or failed at.
pub fn advance(table: &dyn Table, frame: &mut Frame, fuel: &mut u32) -> Result<Stop, Cause> {
    let (look, program) = (Onlooker::new(table, None), table.program());
    loop {
        *fuel = fuel.checked_sub(1).ok_or(Cause::Endless)?;
        let stop = step(&look, program, frame);
        if let Some(piece) = look.pried.get() {
            frame.at -= 1;
            return Err(Cause::Pried(piece));
        }
        if let Some(stop) = stop {
            return Ok(stop);
        }
    }
}

#[inline(always)]
fn step(look: &Onlooker<'_>, program: &Program, frame: &mut Frame) -> Option<Stop> {
    let table = look.table;
    let (operands, result) = match program.code[usize::from(frame.at)] {
        Op::Stop(stop) => return Some(stop),
        Op::Jump(to) => {
            frame.at = to;
            return None;
        }
        Op::JumpUnless(to) => {
            frame.at = if frame.pop().is_yes() { frame.at + 1 } else { to };
            return None;
        }
        Op::Store(slot) => {
            frame.values[usize::from(slot)] = frame.pop();
            frame.at += 1;
            return None;
        }
        Op::Push(value) => (0, value),
        Op::Load(slot) => (0, frame.values[usize::from(slot)]),
        Op::Not => (1, Value::Truth(!frame.peek(1)[0].is_yes())),
        Op::Binary(operator) => (2, binary(operator, frame.peek(2)[0], frame.peek(2)[1])),
        Op::Common(word) => {
            let word = &COMMON[usize::from(word)];
            let read = (word.read)(look, frame.peek(word.sign.takes.len()));
            (word.sign.takes.len(), word.sign.gives.map_or(read, |gives| read.or_zero(gives)))
        }
        Op::Read(word) => {
            let sign = &program.signs[usize::from(word)];
            let given = frame.peek(sign.takes.len());
            let pries =
                !matches!(sign.role, Role::Value | Role::Store) && given.iter().any(|&it| look.is_secret(it));
            let read = match () {
                () if pries => Value::Nothing,
                () if word < program.natives => table.read(word, given),
                () => crate::hooks::own_value(table, word, given),
            };
            (given.len(), sign.gives.map_or(read, |gives| read.or_zero(gives)))
        }
        Op::Cell(column) => {
            let cells = &program.columns[usize::from(column)];
            // The last cell is that of no row.
            let row = if let Value::Word(row) = frame.peek(1)[0] { row.into() } else { cells.len() - 1 };
            (1, cells[row])
        }
        Op::Counter(counter) => {
            let holder = holder_of(frame.peek(1)[0]).unwrap_or(u16::MAX);
            (1, table.memory().counter(program, counter, holder))
        }
        Op::Die => (0, Value::real(table.memory().die.as_ref().map_or(0, |die| die.face).into())),
        Op::NextPiece(slot) => {
            let least = frame.values[usize::from(slot)].piece().map_or(0, |last| last + 1);
            let next = table.ids().into_iter().find_map(|ids| (least.max(ids.start)..ids.end).next());
            frame.values[usize::from(slot)] = next.map_or(Value::Nothing, Value::Piece);
            (0, Value::Truth(next.is_some()))
        }
        Op::Is { status, kin, may_hide } => {
            let [piece, of] = [frame.peek(2)[0], frame.peek(2)[1]];
            (2, Value::Truth(is(table, piece, status, may_hide) && is_kin(table, piece, kin, of)))
        }
        Op::Pair => {
            let both = frame.peek(2)[0].piece().zip(frame.peek(2)[1].piece());
            (2, both.map_or(Value::Nothing, |(one, other)| Value::real(pair(one, other).into())))
        }
        Op::Within => {
            let given = frame.peek(3);
            // Asked of a piece in hiding, the answer is no, which gives nothing away.
            let gap = Onlooker::new(table, look.subject).gap(given[0], given[2]);
            (3, Value::Truth(gap.0 < crate::limits::GREATEST && gap.within(Inches(given[1].number()))))
        }
    };
    frame.finish(operands, Some(result));
    None
}

pub fn is(table: &dyn Table, piece: Value, status: Status, may_hide: bool) -> bool {
    piece.piece().map(|id| table.figure(id)).is_some_and(|figure| {
        let its = if figure.status == Status::Coming { Status::Waiting } else { figure.status };
        its == status && (may_hide || !figure.hidden)
    })
}

pub fn is_kin(table: &dyn Table, piece: Value, kin: Kin, of: Value) -> bool {
    let is_own = || table.side_of(piece) == table.side_of(of);
    match kin {
        Kin::Any => true,
        _ if of == Value::Nothing => false,
        Kin::Own => is_own(),
        Kin::Friend => is_own() && piece != of,
        Kin::Enemy => !is_own(),
    }
}

#[inline(always)]
fn binary(operator: Operator, left: Value, right: Value) -> Value {
    /// So that a tenth and two tenths make three.
    const SLACK: f64 = 1e-6;
    let (a, b) = (left.number(), right.number());
    let is_equal = || if let Value::Number(_) = left { (a - b).abs() <= SLACK } else { left == right };
    match (operator, left) {
        (Operator::Plus | Operator::Minus, Value::Dice(dice)) => {
            let bonus = f64::from(dice.bonus) + if operator == Operator::Plus { b } else { -b };
            Value::Dice(dice.plus((bonus.round() as i8).clamp(-Dice::MOST_BONUS, Dice::MOST_BONUS)))
        }
        (Operator::Times, Value::Dice(dice)) => {
            Value::Dice(dice.times(((f64::from(dice.count) * b).round() as u8).clamp(1, Dice::MOST)))
        }
        // No dice stay no dice.
        (Operator::Plus | Operator::Minus | Operator::Times, Value::Nothing) => Value::Nothing,
        (Operator::Plus, _) => Value::real(a + b),
        (Operator::Minus, _) => Value::real(a - b),
        (Operator::Times, _) => Value::real(a * b),
        (Operator::Over, _) => Value::real(if b == 0.0 { 0.0 } else { a / b }),
        (Operator::Equals, _) => Value::Truth(is_equal()),
        (Operator::Differs, _) => Value::Truth(!is_equal()),
        (Operator::Less, _) => Value::Truth(a < b - SLACK),
        (Operator::AtMost, _) => Value::Truth(a <= b + SLACK),
        (Operator::More, _) => Value::Truth(a > b + SLACK),
        (Operator::AtLeast, _) => Value::Truth(a >= b - SLACK),
    }
}
