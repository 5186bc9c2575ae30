//! Judges an action and carries it out, by whichever rule is for it.

use engine::require;
use language::{Allowed, Order, orders, play};
use tabletop::Pick;

use super::{Board, BoardMut, Path};
use crate::state::Stage;
use crate::{Action, Event, Refusal};

/// An action that the rules allow.
pub struct Checked(Deed);

enum Deed {
    Plain(Action),
    Order(Box<(Allowed, Option<Path>)>),
}

impl Checked {
    /// What the game's own rules have allowed.
    pub(crate) fn into_order(self) -> Option<(Allowed, Option<Path>)> {
        if let Deed::Order(order) = self.0 { Some(*order) } else { None }
    }
}

impl Board<'_> {
    pub(crate) fn check(self, action: &Action) -> Result<Checked, Refusal> {
        let (game, state) = (self.game, self.state);
        let (order, via, facing) = match (state.stage, action) {
            (Stage::Battle | Stage::TimeUp, Action::Special(order)) => (order, &[][..], None),
            (Stage::Battle | Stage::TimeUp, Action::Move { action, piece, to, via, facing }) => {
                let mover = action.as_ref().map(|_| Pick::Number((*piece).into()));
                (
                    &Order {
                        action: action.clone(),
                        with: mover.into_iter().chain([Pick::Place(*to)]).collect(),
                    },
                    &via[..],
                    *facing,
                )
            }
            _ => return self.check_plain(action).map(|()| Checked(Deed::Plain(action.clone()))),
        };
        let allowed = orders::check(game, state, order)?;
        allowed.card.map_or(Ok(()), |card| self.check_held(card))?;
        let path = allowed
            .stride
            .zip(order.place())
            .map(|(stride, to)| self.check_move(stride, via, to, facing))
            .transpose()?;
        if let Action::Move { piece, .. } = *action {
            require(path.as_ref().is_some_and(|path| path.piece == piece), Refusal::NotAMove)?;
        }
        Ok(Checked(Deed::Order(Box::new((allowed, path)))))
    }

    fn check_plain(self, action: &Action) -> Result<(), Refusal> {
        orders::check_nothing_asked(self.game, self.state)?;
        match (self.state.stage, action) {
            (Stage::Muster, Action::Recruit { kind }) => {
                self.check_recruit(self.game.kind_called(kind).ok_or(Refusal::NoSuchKind)?)
            }
            (Stage::Muster, &Action::Dismiss { piece }) => self.check_dismiss(piece),
            (Stage::Muster, Action::Pass) => {
                require(!self.state.pieces[self.state.go].is_empty(), Refusal::NoArmy)
            }
            (Stage::Deploy, &Action::Deploy { piece, at, facing }) => self.check_deploy(piece, at, facing),
            (Stage::Deploy, Action::DeployAll) | (Stage::Battle | Stage::TimeUp, Action::Pass) => Ok(()),
            (_, &Action::Rest { piece }) => self.is_called(piece).map(drop),
            _ => Err(Refusal::NotNow),
        }
    }
}

impl BoardMut<'_> {
    pub(crate) fn execute(&mut self, Checked(deed): Checked) {
        match deed {
            Deed::Order(order) => self.carry_out(order.0, order.1),
            Deed::Plain(Action::Recruit { kind }) => {
                self.recruit(self.game.kind_called(&kind).unwrap_or_default())
            }
            Deed::Plain(Action::Dismiss { piece }) => self.dismiss(piece),
            Deed::Plain(Action::Deploy { piece, at, facing }) => {
                self.set_down(piece, self.state[piece].base.moved_to(at).turned_to(facing))
            }
            Deed::Plain(Action::DeployAll) => self.deploy_all(),
            Deed::Plain(_) if self.state.stage == Stage::Muster => self.next_to_get_ready(),
            Deed::Plain(action) => self.pass(action.piece()),
        }
    }

    fn carry_out(&mut self, allowed: Allowed, path: Option<Path>) {
        let (game, rule, action) = (self.game, allowed.rule(&self.game.program), allowed.action());
        allowed.card.into_iter().for_each(|card| self.play_card(card));
        if let Some((piece, action)) = allowed.pieces().next().zip(action) {
            self.tell(|| Event::Acted { piece, action, target: allowed.pieces().nth(1), rule });
        }
        // A move has a line of its own in the log, and so has a card. To have kept one is not worth a line.
        let is_about_a_card = action.is_none()
            && language::whole::asked(game, self.state).is_some_and(|asked| asked.card.is_some());
        match self.is_heard && path.is_none() && !is_about_a_card {
            true => play::execute(game, self.state, allowed, self.events),
            false => play::execute(game, self.state, allowed, &mut ()),
        }
        path.into_iter().for_each(|path| self.follow(path, action, Some(rule)));
    }
}
