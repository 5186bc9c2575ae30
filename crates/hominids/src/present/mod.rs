//! How the game shows itself to people.

mod describe;
mod drag;
mod explain;
mod kit;
mod moves;
mod objective;
mod orders;
mod preview;
mod prompt;
mod reason;
mod scene;
mod teams;
mod tell;

use engine::{Never, Present, Rostered, Side, Span, Text, Told, Viewer, listed, named};

use crate::{
    Hominids, Piece, Refusal, View,
    state::Due,
    wire::{Action, Event, Phase, PieceId, Preview, Query, Scene, Status},
};

impl Present for Hominids {
    type Scene = Scene;
    type Query = Query;
    type Preview = Preview;
    type Film = Never;
    type Orders = ();

    fn has_secrets(&self) -> bool {
        self.opening.pieces().iter().any(|piece| piece.hidden)
    }

    fn scene(view: View<'_>) -> Scene {
        view.scene()
    }

    fn prompt(view: View<'_>) -> Text {
        view.prompt()
    }

    fn preview(view: View<'_>, query: &Query) -> Preview {
        if view.viewer.is(view.board.state.go) || !view.board.anyone_hides() {
            return view.preview(query);
        }
        // A rush finds its way round friends in hiding, which would show an onlooker where they are.
        View { board: view.board.game.board(&view.as_known()), ..view }.preview(query)
    }

    fn redact(event: &Event, viewer: Viewer) -> Option<Event> {
        match *event {
            Event::Deployed { piece, side, hidden: true, .. } if !viewer.is(side) => {
                Some(Event::Deployed { piece, side, at: None, hidden: true })
            }
            Event::Edited { hidden_by: Some(side), .. } if !viewer.is(side) => None,
            _ => Some(event.clone()),
        }
    }

    fn reveals(event: &Event) -> bool {
        matches!(event, Event::Revealed { .. })
    }

    fn tell(view: View<'_>, event: &Event) -> Option<Told> {
        view.tell(event)
    }

    fn explain(view: View<'_>, refusal: &Refusal) -> Text {
        view.explain(refusal)
    }

    fn describe(view: View<'_>, action: &Action) -> Text {
        match view.viewer {
            Viewer::Spectator => view.order(action),
            _ => view.describe(action),
        }
    }

    fn chores(view: View<'_>, event: &Event, reader: Side) -> Vec<Text> {
        view.chore(event, reader).into_iter().collect()
    }

    fn reason(view: View<'_>, action: &Action) -> Option<Text> {
        view.reason(action)
    }

    fn default_orders(_: bool) {}

    fn roster(view: View<'_>, side: Side) -> Vec<Rostered> {
        view.roster(side)
    }

    fn actors(action: &Action) -> Vec<u16> {
        teams::actor(action).map(|id| id.0.into()).into_iter().collect()
    }
}

impl View<'_> {
    fn who(self, id: PieceId) -> Span {
        named(self.board.name(id), self.board.state.pieces.get(id.index()).and_then(|piece| piece.side))
    }

    fn tribe(self, side: Side) -> Span {
        named(&self.board.game.side_names[side], side)
    }

    /// Whether the decision that is due is the viewer's.
    fn decides(self) -> bool {
        self.board.deciding().is_some_and(|side| self.viewer.plays(side)) && !self.must_look()
    }

    /// Whether a shared screen is waiting for a tribe with hominids in hiding to deploy or to rush. They stand in
    /// their friends' way, so no such move can be shown or judged in the open.
    fn must_look(self) -> bool {
        let state = self.board.state;
        let hides = |piece: &Piece| {
            piece.hidden
                && piece.side == Some(state.go)
                && matches!(piece.status, Status::Standing | Status::Waiting)
        };
        self.viewer == Viewer::Shared
            && state.due == Due::Decision
            && matches!(state.phase, Phase::Deploy | Phase::Rush)
            && state.pieces().iter().any(hides)
    }

    /// Whether the viewer knows where a piece is.
    fn sees(self, id: PieceId) -> bool {
        !self.board[id].hidden || self.board[id].side == self.viewer.side()
    }

    /// The action, if the viewer may send it now.
    fn allowed(self, action: Action) -> Option<Action> {
        let may_send = self.decides() || self.must_look() && action == Action::Pass;
        (may_send && self.board.check(&action).is_ok()).then_some(action)
    }

    /// "Ugg, Brak and Mog".
    fn list(self, ids: &[PieceId]) -> Text {
        listed(ids.iter().map(|&id| self.who(id)))
    }
}
