//! What one viewer may know.

use engine::{Game, Share, Side, Stream, Text, Viewer, require};
use language::{Order, present::Seat};

use crate::rules::Board;
use crate::state::{Faces, SpellId};
use crate::{Action, Checked, Fantasy, Preview, Refusal, Report, Scene, State, UnitId};

/// The whole table, and the viewer's own scrolls. This file is the only way from a view to a secret.
#[derive(Clone, Copy)]
pub struct View<'a> {
    game: &'a Fantasy,
    state: &'a State,
    viewer: Viewer,
    share: &'a Share,
}

impl<'a> View<'a> {
    pub(crate) fn new(game: &'a Fantasy, state: &'a State, viewer: Viewer) -> View<'a> {
        View { game, state, viewer, share: Share::whole() }
    }

    pub(crate) fn narrowed(self, share: &'a Share) -> View<'a> {
        View { share, ..self }
    }

    /// Whether a unit is neither a team-mate's, nor that of a player who has finished.
    pub(crate) fn commands(self, unit: UnitId) -> bool {
        self.share.allows(&[unit.into()])
    }

    pub(crate) fn has_team_mates(self) -> bool {
        !self.share.withheld.is_empty()
    }

    #[inline]
    pub(crate) fn board(self) -> Board<'a> {
        self.game.board(&self.state.public)
    }

    pub(crate) fn viewer(self) -> Viewer {
        self.viewer
    }

    /// The whole state, for what special rules show. They can read only its public half.
    pub(crate) fn dress(self, scene: &mut Scene) {
        language::present::dress(self.game, self.state, self.seat(), scene);
    }

    /// Its odds are walked with no scroll read, so they give nothing away.
    pub(crate) fn preview_order(self, order: &Order, explain: impl Fn(&Refusal) -> Text) -> Preview {
        language::present::preview(self.game, self.state, self.seat(), order, explain)
    }

    fn seat(self) -> Seat<'a> {
        Seat { viewer: self.viewer, share: self.share }
    }

    /// The viewer's side, if it is the one to decide.
    pub(crate) fn deciding(self) -> Option<Side> {
        self.board().decider().filter(|&side| self.viewer.plays(side) && self.share.is_asked)
    }

    /// The viewer's own scrolls, each with its commander.
    pub(crate) fn scrolls(self) -> impl Iterator<Item = (UnitId, SpellId)> + 'a {
        self.state.secrets.held.iter().copied().filter(move |(commander, _)| self.viewer.is(commander.side()))
    }

    /// The scrolls that the viewer has yet to hand out. A blank is `None`.
    pub(crate) fn delivered(self) -> &'a [Option<SpellId>] {
        if self.viewer.is(self.state.public.go) { &self.state.secrets.delivered } else { &[] }
    }

    /// What the rules would say if the viewer sent `action` now.
    pub(crate) fn check(self, action: &Action) -> Result<Checked, Refusal> {
        let side = self.deciding().ok_or(Refusal::NotNow)?;
        let names_a_scroll = matches!(
            action,
            Action::Give { .. }
                | Action::Cast { .. }
                | Action::Report { report: Report::Attack { scroll: Some(_), .. } }
        );
        require(!names_a_scroll || self.viewer.is(side), Refusal::NotNow)?;
        require(self.share.allows(&action.actors(self.board())), Refusal::NotNow)?;
        self.game.check(self.state, action)
    }

    /// The action, if the viewer may send it now.
    pub(crate) fn allowed(self, action: Action) -> Option<Action> {
        self.check(&action).is_ok().then_some(action)
    }

    /// The state, with every scroll that the viewer cannot see rolled for afresh.
    pub(crate) fn guess(self, stream: &mut Stream) -> State {
        let (game, mut state) = (self.game, self.state.clone());
        let dice = game.rules.spell_dice;
        let roll = |count: usize, stream: &mut Stream| {
            (0..count).map(|_| stream.roll(dice.faces)).collect::<Faces>()
        };
        let scroll = |stream: &mut Stream| game.spell_rolled(&roll(dice.count.into(), stream));
        for (_, spell) in state.secrets.held.iter_mut().filter(|(holder, _)| !self.viewer.is(holder.side())) {
            *spell = scroll(stream).unwrap_or_else(|| {
                let chosen = stream.below(game.real_spells().count());
                game.real_spells().nth(chosen).expect("a spell table has a row that is not a blank")
            });
        }
        if !self.viewer.is(state.public.go) {
            state.secrets.delivered.iter_mut().for_each(|spell| *spell = scroll(stream));
            state.secrets.spell_dice = roll(state.secrets.spell_dice.len(), stream);
        }
        state
    }
}
