//! Orders that set a real table out afresh, or put it back after an undo. Each gives a piece's place in full, so it
//! holds whichever of the orders before it were carried out.

use engine::{Side, Spot, Text, listed, text};

use crate::{Line, Rejection, Umpire, wire::Handling};

impl Umpire {
    /// At whose edge of a real table the orders are read, if there is one. Two people share the first side's.
    pub(crate) fn reader(&self) -> Option<Side> {
        let is_person = |side: Side| self.header.seats[side].computer().is_none();
        let reader = Side::BOTH.into_iter().find(|&side| is_person(side)).unwrap_or_default();
        self.header.own_dice.then_some(reader)
    }

    /// Where each piece is after `entry`. It gives away no secret.
    pub fn set_out(&self, entry: u32) -> Result<Vec<Text>, Rejection> {
        let line = |spot: &Spot| match &spot.place {
            Ok(place) => text![introduced(spot), ": ", place.clone(), with_markers(spot)],
            Err(why) => text![introduced(spot), ": off the table, ", why.clone()],
        };
        Ok(self.spots_at(entry)?.iter().map(line).collect())
    }

    /// The orders that take the table back to entry `to`, from the present or from any step in between.
    pub(crate) fn putting_back(&self, to: u32) -> Result<Vec<Line>, Rejection> {
        if self.reader().is_none() {
            return Ok(Vec::new());
        }
        let since = self.line_of_play(self.newest()).take_while(|&entry| entry > to);
        let tables = since.map(|entry| self.spots_at(entry)).collect::<Result<Vec<_>, _>>()?;
        Ok(put_back(&self.spots_at(to)?, &tables))
    }

    fn spots_at(&self, entry: u32) -> Result<Vec<Spot>, Rejection> {
        Ok(self.board_at(entry)?.spots(self.reader().unwrap_or_default()))
    }
}

/// `tables` are those that the real one may be like, the likeliest first. What comes off goes first, to make room.
fn put_back(wanted: &[Spot], tables: &[Vec<Spot>]) -> Vec<Line> {
    let mut strays: Vec<&Spot> = Vec::new();
    for spot in tables.iter().flatten().filter(|spot| spot.place.is_ok() && on(wanted, spot).is_none()) {
        if strays.iter().all(|stray| stray.name != spot.name) {
            strays.push(spot);
        }
    }
    let removals = strays.into_iter().map(|stray| text!["Take ", stray.name.clone(), " off the table"]);
    let returns = wanted.iter().filter_map(|spot| {
        let (name, place) = (spot.name.clone(), spot.place.clone().ok()?);
        let seen = || tables.iter().map(|table| on(table, spot));
        let remarked = seen().flatten().any(|other| other.markers != spot.markers);
        let markers = with_markers(spot).or_else(|| remarked.then(|| text![", with no markers"]));
        let goes = text![". The centre of the base goes ", place, markers.clone()];
        match seen().next()? {
            None => Some(text!["Stand ", introduced(spot), " up again", goes]),
            _ if seen().any(|other| other.is_none_or(|other| other.place != spot.place)) => {
                Some(text!["Put ", name, " back", goes])
            }
            _ => remarked.then(|| text!["Leave ", name, " in place", markers]),
        }
    });
    removals.chain(returns).map(|text| Line::order(text, Some(Handling::PutBack))).collect()
}

/// The same piece, if it is on that table.
fn on<'a>(table: &'a [Spot], piece: &Spot) -> Option<&'a Spot> {
    table.iter().find(|spot| spot.name == piece.name && spot.place.is_ok())
}

fn introduced(spot: &Spot) -> Text {
    text![spot.name.clone(), spot.kind.as_ref().map(|kind| text![" (", kind, ")"])]
}

fn with_markers(spot: &Spot) -> Option<Text> {
    (!spot.markers.is_empty()).then(|| text![", with ", listed(spot.markers.clone())])
}
