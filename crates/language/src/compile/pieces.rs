//! Sets of pieces, which are searched and never kept, and choices.

use tabletop::Status;

use super::Compiler;
use crate::{
    Type, Value,
    code::{Chance, Kin, Op, Question, Stop},
    common::index_of,
    limits,
    mistake::{Mistake, Result, Span, room},
    text::syntax::{Among, Choice, Expression, Name, Operator, Phrase, Pieces, Search},
};

/// A set whose parts have been worked out, each into a slot.
#[derive(Clone, Copy)]
struct Sought {
    status: Status,
    kin: Kin,
    /// The game's word that gives a piece's troop or the like, and the one that is wanted.
    row: Option<(u8, Value)>,
    of: u8,
    /// What distances are measured from.
    from: Option<u8>,
    reach: Option<u8>,
}

impl Compiler<'_> {
    fn sought(&mut self, pieces: &Pieces) -> Result<Sought> {
        let (mut status, mut kin, span) = (Status::Standing, Kin::Any, &pieces.noun.span);
        let mut row = None;
        for word in pieces.adjectives.iter().chain([&pieces.noun]) {
            match word.text.as_str() {
                "standing" | "piece" => {}
                noun if noun == self.dialect.noun => {}
                "fallen" => status = Status::Fallen,
                "waiting" => status = Status::Waiting,
                "own" => kin = Kin::Own,
                "friend" | "friendly" => kin = Kin::Friend,
                "enemy" => kin = Kin::Enemy,
                "hidden" => {
                    return Err(Mistake::new(
                        &word.span,
                        "to find those in hiding, write `where` and ask for their `hidden`",
                    ));
                }
                noun if let Some(found) = self.row_called(|key| key.trim_end_matches('s') == noun) => {
                    row = Some(found)
                }
                other => {
                    let known = ["piece", self.dialect.noun, "friend", "enemy"];
                    return Err(Mistake::unknown(
                        &word.span,
                        format!("expected which pieces, but found `{}`", word.typed),
                        other,
                        known,
                    ));
                }
            }
        }
        let (mut of, mut from) = (self.subject().unwrap_or(0), self.subject());
        if let Some(whose) = &pieces.of {
            let found = self.expression(whose, None)?;
            if found != Type::Piece {
                self.same(found, Type::Side, &whose.span)?;
            }
            of = self.keep(found, span)?;
            (from, kin) = (
                if found == Type::Piece { Some(of) } else { from },
                if kin == Kin::Any { Kin::Own } else { kin },
            );
        }
        if let Some(place) = &pieces.from {
            from = Some(self.kept(place, Type::Somewhere)?);
        }
        let reach = pieces.within.as_ref().map(|reach| self.kept(reach, Type::Length)).transpose()?;
        match (&pieces.within, from) {
            (Some(reach), None) => Err(Mistake::new(&reach.span, "within this of what?")
                .help("write `of` after it, and a piece or a place")),
            _ => Ok(Sought { status, kin, row, of, from, reach }),
        }
    }

    pub(super) fn kept(&mut self, expression: &Expression, of: Type) -> Result<u8> {
        self.expect(expression, of)?;
        self.keep(of, &expression.span)
    }

    fn is(&mut self, slot: u8, Sought { status, kin, row, of, .. }: Sought, may_hide: bool) {
        self.all([Op::Load(slot), Op::Load(of), Op::Is { status, kin, may_hide }]);
        if let Some((word, row)) = row {
            let is_not = self.jump(Op::JumpUnless);
            self.all([Op::Load(slot), Op::Read(word), Op::Push(row), Op::Binary(Operator::Equals)]);
            let past = self.jump(Op::Jump);
            self.land(is_not);
            self.emit(Op::Push(Value::Truth(false)));
            self.land(past);
        }
    }

    /// Runs `body` for each piece of a set, which it is given the slot of.
    pub(super) fn each(
        &mut self,
        name: &Name,
        pieces: &Pieces,
        may_hide: bool,
        body: impl FnOnce(&mut Self, u8) -> Result<()>,
    ) -> Result<()> {
        self.scoped(|code| {
            let sought = code.sought(pieces)?;
            code.each_of(name, sought, pieces.condition.as_ref(), may_hide, body)
        })
    }

    fn each_of(
        &mut self,
        name: &Name,
        sought: Sought,
        condition: Option<&Expression>,
        may_hide: bool,
        body: impl FnOnce(&mut Self, u8) -> Result<()>,
    ) -> Result<()> {
        self.scoped(|code| {
            // What may act is bounded by its steps, and what only looks must be bounded by its shape.
            room(
                code.context.searches,
                limits::SEARCHES + usize::from(code.context.only_reads.is_none()),
                "searches of the pieces, one within another",
                &name.span,
            )?;
            code.context.searches += 1;
            code.cost.searches = code.cost.searches.max(code.context.searches);
            let slot = code.local(name, Type::Piece, false)?;
            code.all([Op::Push(Value::Nothing), Op::Store(slot)]);
            let again = code.here();
            code.emit(Op::NextPiece(slot));
            let done = code.jump(Op::JumpUnless);
            code.is(slot, sought, may_hide);
            code.emit(Op::JumpUnless(again));
            // With no map the players are asked, so that comes last.
            for is_reach in [code.program.has_map, !code.program.has_map] {
                match (is_reach, sought.reach.zip(sought.from), condition) {
                    (true, Some((reach, from)), _) => code.within([slot, reach, from], &name.span)?,
                    (false, _, Some(condition)) => code.expect(condition, Type::Truth)?,
                    _ => continue,
                }
                code.emit(Op::JumpUnless(again));
            }
            body(code, slot)?;
            code.emit(Op::Jump(again));
            code.land(done);
            Ok(())
        })
    }

    pub(super) fn sum(&mut self, each: &Expression, name: &Name, pieces: &Pieces) -> Result<Type> {
        let mut of = Type::Number;
        self.emit(Op::Push(Value::real(0.0)));
        let total = self.keep(of, &each.span)?;
        self.each(name, pieces, true, |code, _| {
            of = code.expression(each, None)?;
            code.convert(of, Type::Amount, each)?;
            code.all([Op::Load(total), Op::Binary(Operator::Plus), Op::Store(total)]);
            Ok(())
        })?;
        self.emit(Op::Load(total));
        Ok(of)
    }

    pub(super) fn search(
        &mut self,
        search: Search,
        name: &Name,
        pieces: &Pieces,
        span: &Span,
    ) -> Result<Type> {
        let (sought, condition) = (self.sought(pieces)?, pieces.condition.as_ref());
        self.emit(Op::Push(Value::Nothing));
        let found = self.keep(Type::Piece, span)?;
        self.emit(Op::Push(Value::real(if search == Search::Nearest { limits::GREATEST } else { 0.0 })));
        let score = self.keep(Type::Number, span)?;
        let count = |code: &mut Self, _| {
            code.add_to(score, 1.0);
            Ok(())
        };
        let take = |code: &mut Self, slot| {
            code.all([Op::Load(slot), Op::Store(found)]);
            Ok(())
        };
        match search {
            Search::Count | Search::Any => {
                self.each_of(name, sought, condition, true, count)?;
                self.emit(Op::Load(score));
                if search == Search::Count {
                    return Ok(Type::Number);
                }
                self.all([Op::Push(Value::real(0.0)), Op::Binary(Operator::More)]);
                return Ok(Type::Truth);
            }
            Search::Nearest => {
                self.needs_map(span)?;
                let from = sought.from.ok_or_else(|| {
                    Mistake::new(span, "nearest to what?").help("write nearest(enemy to …)")
                })?;
                self.each_of(name, sought, condition, false, |code, slot| {
                    let gap = [Op::Load(slot), Op::Load(from), Op::Common(index_of("gap"))];
                    code.all([Op::Load(slot), Op::Load(from), Op::Binary(Operator::Equals)]);
                    code.either(
                        |_| Ok(()),
                        |code| {
                            code.all(gap.into_iter().chain([Op::Load(score), Op::Binary(Operator::Less)]));
                            let nearer = |code: &mut Self| {
                                code.all(gap.into_iter().chain([Op::Store(score)]));
                                take(code, slot)
                            };
                            code.either(nearer, |_| Ok(()))
                        },
                    )
                })?;
            }
            Search::Random => {
                self.may("pick at random", span)?;
                self.context.only_reads = Some("what a piece is picked by");
                self.each_of(name, sought, condition, true, count)?;
                self.emit(Op::Load(score));
                let purpose = format!("which {}, counting down the roster", name.text.replace('_', " "));
                let phrase = self.add_phrase(&[&purpose], &[]);
                self.all([Op::Stop(Stop::Chance(Chance::Among, phrase)), Op::Store(score)]);
                self.each_of(name, sought, condition, true, |code, slot| {
                    code.add_to(score, -1.0);
                    code.all([Op::Load(score), Op::Push(Value::real(0.0)), Op::Binary(Operator::Equals)]);
                    code.either(|code| take(code, slot), |_| Ok(()))
                })?;
            }
        }
        self.emit(Op::Load(found));
        Ok(Type::Piece)
    }

    /// Refuses unless the condition that has just been worked out holds. The words go round the values in `slots`.
    pub(super) fn or_refuse(&mut self, words: &[&str], slots: &[u8]) -> Result<()> {
        self.either(
            |_| Ok(()),
            |code| {
                code.all(slots.iter().map(|&slot| Op::Load(slot)));
                let holes: Vec<Type> = slots.iter().map(|&slot| code.locals[usize::from(slot)].of).collect();
                let phrase = code.add_phrase(words, &holes);
                code.stop(Stop::Refuse(Some(phrase)));
                Ok(())
            },
        )
    }

    /// Refuses what is in `slot` unless it is all that a choice asks.
    fn vet(
        &mut self,
        choice: &Choice,
        slot: u8,
        sought: Option<Sought>,
        near: Option<[u8; 2]>,
        title: &str,
    ) -> Result<()> {
        self.scoped(|code| {
            (code.context.only_reads, code.context.is_choice) = (Some("what a choice must meet"), true);
            let unfit = format!(" cannot be the {} for {title}", choice.name.text.replace('_', " "));
            if let Some(sought) = sought {
                // An enemy in hiding cannot be picked on.
                code.is(
                    slot,
                    sought,
                    matches!(sought.kin, Kin::Own | Kin::Friend) || sought.status == Status::Waiting,
                );
                code.or_refuse(&["", &unfit], &[slot])?;
            }
            if let Some([reach, from]) = near {
                code.within([slot, reach, from], &choice.name.span)?;
                match sought {
                    Some(_) => code.or_refuse(&["", " is not within ", " of ", ""], &[slot, reach, from])?,
                    None => code.or_refuse(&["That is not within ", " of ", ""], &[reach, from])?,
                }
            }
            let Some(condition) = &choice.condition else { return Ok(()) };
            code.context.searches = 1;
            code.expect(condition, Type::Truth)?;
            match sought {
                Some(_) => code.or_refuse(&["", &unfit], &[slot]),
                None => code.or_refuse(&[&format!("That{unfit}")], &[]),
            }
        })
    }

    /// An action's first choice, which is made before its frame is.
    pub(super) fn actor(&mut self, choice: &Choice, title: &str) -> Result<()> {
        let sought =
            if let Among::Pieces(pieces) = &choice.among { Some(self.sought(pieces)?) } else { None };
        match sought
            .filter(|sought| sought.status == Status::Standing && matches!(sought.kin, Kin::Own | Kin::Any))
        {
            Some(sought) => self.vet(
                choice,
                1,
                Some(Sought { kin: Kin::Own, ..sought }),
                sought.reach.zip(sought.from).map(Into::into),
                title,
            ),
            None => {
                Err(Mistake::new(&choice.name.span, "an action's first choice is the piece that takes it")
                    .help(format!("write `{}: own {}`", choice.name.text, self.dialect.noun)))
            }
        }
    }

    pub(super) fn choice(
        &mut self,
        choice: &Choice,
        by: Option<&Expression>,
        asking: Option<&Phrase>,
        may_decline: bool,
        title: &str,
    ) -> Result<()> {
        let (mut sought, mut words, mut gait) = (None, Vec::new(), None);
        let (of, bounds) = match &choice.among {
            Among::Pieces(pieces) => {
                let set = *sought.insert(self.sought(pieces)?);
                (Type::Piece, set.reach.zip(set.from).map(Into::into))
            }
            Among::Places(near) => {
                self.needs_map(&choice.name.span)?;
                let kept = |near: &[Expression; 2]| {
                    Ok([self.kept(&near[0], Type::Length)?, self.kept(&near[1], Type::Somewhere)?])
                };
                (Type::Place, near.as_deref().map(kept).transpose()?)
            }
            Among::Moves(written) => {
                let (bounds, its_gait) = self.moves(written, &choice.name.span)?;
                gait = Some(its_gait);
                (Type::Place, Some(bounds))
            }
            Among::Numbers(range) => (
                Type::Number,
                Some([self.kept(&range[0], Type::Number)?, self.kept(&range[1], Type::Number)?]),
            ),
            Among::Words(names) => {
                let of;
                (of, words) =
                    self.words(&choice.name, &names.iter().map(|name| &*name.text).collect::<Vec<_>>())?;
                words.dedup();
                (of, None)
            }
        };
        let near: Option<[u8; 2]> = bounds.filter(|_| of != Type::Number && gait.is_none());
        self.side_or_us(by)?;
        let opening = format!("{title}: choose the {}", choice.name.text.replace('_', " "));
        let phrase = match (asking, near) {
            (Some(asking), _) => self.phrase(asking)?,
            (None, Some(near)) => {
                self.all(near.map(Op::Load));
                self.add_phrase(
                    &[&format!("{opening}, within "), " of ", ""],
                    &[Type::Length, Type::Somewhere],
                )
            }
            (None, None) if let Some([reach, mover]) = bounds.filter(|_| gait.is_some()) => {
                self.all([mover, reach].map(Op::Load));
                self.add_phrase(&[&format!("{title}: move "), " up to ", ""], &[Type::Piece, Type::Length])
            }
            (None, None) => self.add_phrase(&[&opening], &[]),
        };
        self.all(bounds.map_or([Op::Push(Value::Nothing); 2], |bounds| bounds.map(Op::Load)));
        let among = sought.map(|Sought { status, kin, of, .. }| (status, kin, of));
        self.need(Question { words, may_decline, among, gait, ..Question::plain(of, phrase) });
        let slot = self.local(&choice.name, of, false)?;
        self.all([Op::Store(slot), Op::Push(Value::Nothing), Op::Load(slot), Op::Binary(Operator::Differs)]);
        self.either(
            |code| code.vet(choice, slot, sought, near, title),
            |code| {
                code.all([Op::Push(Value::Nothing.or_zero(of)), Op::Store(slot)]);
                Ok(())
            },
        )
    }
}
