//! From a scenario to a battle that can be played.

mod creatures;
pub mod house_rules;
mod names;
mod position;
mod profile;
pub mod scenario;
mod tribes;
mod vetting;

use engine::{Flaw, Side};
use geometry::{Bounds, Disc, Point};
use language::Program;
use tabletop::{Edge, side_names};

pub(crate) use creatures::MOST_CREATURES;
pub(crate) use house_rules::row_name;
pub(crate) use profile::Profile;

use crate::rules::{H8, Landscape};
use crate::{Activation, Deployment, Goal, Hominids, Piece, PieceId, Rules, Scenario, State, Status};

impl Hominids {
    pub(crate) fn new(scenario: Scenario) -> Result<Hominids, Flaw> {
        let table = Bounds::table(scenario.table.width, scenario.table.depth);
        vetting::check_terrain(&scenario, &table)?;
        vetting::check_start(&scenario)?;
        vetting::check_tables(&scenario.rules)?;
        let mut game = Hominids {
            table,
            zones: Side::BOTH.map(|side| zone(&scenario, side, &table)),
            landscape: Landscape::of(&scenario.terrain),
            side_names: side_names(
                scenario.sides.each_ref().map(|tribe| &*tribe.name),
                ["Ridge tribe", "River tribe"],
            ),
            names: Vec::new(),
            firsts: Default::default(),
            profiles: Vec::new(),
            arrivals: Vec::new(),
            eventful: false,
            damage_rows: damage_rows(&scenario.rules)?,
            opening: State::default(),
            program: Program::of::<Hominids>(&(), &scenario.rules.special, &scenario.rules, true)?,
            odds_table: Default::default(),
            routes: Default::default(),
            scenario,
        };
        let mut state = tribes::add(&mut game)?;
        creatures::add(&mut game, &mut state)?;
        tribes::check_zones(&game, &state)?;
        game.eventful = game.scenario.objective.kind != Goal::Clash
            || !game.arrivals.is_empty()
            || state.pieces().iter().any(|piece| piece.hidden || piece.side.is_none());
        let ids: Vec<u16> = (0..state.pieces.len() as u16).collect();
        state.special = game.scenario.tokens.memory(&game.program, &ids)?;
        game.opening = state;
        vetting::check_objective(&game)?;
        Ok(game)
    }

    #[inline]
    pub(crate) fn rules(&self) -> &Rules {
        &self.scenario.rules
    }

    #[inline]
    pub(crate) fn profile(&self, piece: &Piece) -> &Profile {
        &self.profiles[usize::from(piece.profile)]
    }

    /// The index of a profile, which is added if it is new.
    fn add_profile(&mut self, profile: Profile) -> u8 {
        self.profiles.iter().position(|known| *known == profile).unwrap_or_else(|| {
            self.profiles.push(profile);
            self.profiles.len() - 1
        }) as u8
    }

    /// A piece that nothing has happened to, and that is not yet on the table.
    pub(crate) fn fresh(&self, id: PieceId, profile: u8, side: Option<Side>) -> Piece {
        let base = Disc::new(Point::ZERO, self.profiles[usize::from(profile)].radius);
        Piece { id, base, status: Status::Waiting, side, profile, ..Piece::default() }
    }

    /// A warning of the totals of the damage dice that no row covers.
    pub(crate) fn harmless_totals(&self) -> Option<Flaw> {
        let possible = self.damage_rows.iter().enumerate().skip(self.rules().damage_dice.into());
        let totals: Vec<_> =
            possible.filter(|(_, row)| row.is_none()).map(|(total, _)| total.to_string()).collect();
        let message = format!("no row of the damage table covers a total of {}", totals.join(", "));
        let help = "such a roll does no harm. To give it a result, change a row's `from` or `to`";
        (!totals.is_empty()).then(|| Flaw::new("rules.damage", message).rule(H8).help(help))
    }

    /// Where the watering hole is, or the carcass starts.
    pub(crate) fn prize(&self) -> Point {
        self.scenario.objective.at.unwrap_or(self.table.centre())
    }

    #[inline]
    pub(crate) fn is_bedlam(&self) -> bool {
        self.rules().activation == Activation::Bedlam
    }

    /// A hominid's place in its tribe's list. For anyone else it is no place in that tribe.
    #[inline]
    pub(crate) fn place(&self, side: Side, id: PieceId) -> u8 {
        id.0.wrapping_sub(self.firsts[side.index()].0)
    }

    /// All of a tribe, living or not.
    pub(crate) fn members(&self, side: Side) -> impl ExactSizeIterator<Item = PieceId> + Clone + use<> {
        (self.firsts[side.index()].0..self.firsts[side.index() + 1].0).map(PieceId)
    }
}

fn zone(scenario: &Scenario, side: Side, table: &Bounds) -> Bounds {
    match scenario.sides[side].zone {
        Some([a, b]) => Bounds::between(table.nearest(a), table.nearest(b)),
        None if scenario.deployment == Deployment::Random => *table,
        None => Edge::of(side).strip(*table, scenario.rules.deployment_depth),
    }
}

fn damage_rows(rules: &Rules) -> Result<Vec<Option<u8>>, Flaw> {
    if let Some((key, row)) = rules.damage.iter().find(|(_, row)| row.from > row.to) {
        let message = format!("the damage result `{key}` runs from {} down to {}", row.from, row.to);
        return Err(Flaw::new(format!("rules.damage.{key}.from"), message)
            .rule(H8)
            .help("give both `from` and `to`, with the lower total as `from`"));
    }
    let row_of = |total| rules.damage.values().rposition(|row| (row.from..=row.to).contains(&total));
    let most = rules.damage_dice.saturating_mul(rules.damage_die);
    Ok((0..=most).map(|total| row_of(total).map(|row| row as u8)).collect())
}
