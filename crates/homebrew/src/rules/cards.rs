//! T4: each side is dealt from a deck of its own, and keeps its hand secret.

use engine::{Key, Side, require};
use language::Member;
use smallvec::SmallVec;

use super::{Board, BoardMut, special};
use crate::state::{Hand, insert_in_order};
use crate::{Event, Homebrew, Refusal};

impl Homebrew {
    pub(crate) fn left_to_deal(&self, hand: &Hand) -> SmallVec<[u8; 32]> {
        let mut deck = SmallVec::from_slice(self.program.deck());
        for out in hand.held.iter().chain(&hand.played) {
            deck.iter().position(|card| card == out).map(|at| deck.remove(at));
        }
        deck
    }

    pub(crate) fn card_name(&self, card: u8) -> String {
        Key::new(self.program.card_keys().nth(card.into()).unwrap_or_default()).in_words()
    }
}

impl Board<'_> {
    /// By what both sides know: it has a hand, and has not played every such card.
    pub(super) fn may_hold(self, side: Side, card: u8) -> bool {
        let (hand, copies) =
            (&self.state.hands[side], |cards: &[u8]| cards.iter().filter(|&&its| its == card).count());
        !hand.held.is_empty() && copies(&hand.played) < copies(self.game.program.deck())
    }

    fn payer(self) -> Side {
        self.deciding().unwrap_or(self.state.go)
    }

    pub(super) fn check_held(self, card: u8) -> Result<(), Refusal> {
        require(self.state.hands[self.payer()].held.contains(&card), Refusal::NotHeld(card))
    }
}

impl BoardMut<'_> {
    /// A card that is played comes back when the deck runs out. The last of a deck needs no die.
    pub(super) fn deal(&mut self, side: Side, cards: u8) {
        let hand = &mut self.state.hands[side];
        if cards > 0 && self.game.left_to_deal(hand).is_empty() {
            hand.played.clear();
        }
        let left = self.game.left_to_deal(hand).len();
        self.state.dealing = (cards > 0 && left > 0).then_some((side, cards));
        if left == 1 {
            self.deal_one(1);
        }
    }

    pub(crate) fn deal_one(&mut self, face: u8) {
        let Some((side, cards)) = self.state.dealing else { return };
        let hand = &mut self.state.hands[side];
        let card = self.game.left_to_deal(hand)[usize::from(face - 1)];
        insert_in_order(&mut hand.held, card);
        self.tell(|| Event::Dealt { side, card: Some(card) });
        self.deal(side, cards - 1);
    }

    pub(super) fn play_card(&mut self, card: u8) {
        let side = self.board().payer();
        let Hand { held, played } = &mut self.state.hands[side];
        held.iter().position(|&its| its == card).map(|at| held.remove(at));
        insert_in_order(played, card);
        self.tell(|| Event::Played { side, card });
        special::card_played(self.game, self.state, side, Member(card));
    }
}
