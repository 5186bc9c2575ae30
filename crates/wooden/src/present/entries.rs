//! How each entry of a scenario stands, for an editor: about the origin and facing +y, unless it gives its own poses.

use engine::{Flaw, limits};
use geometry::{Bounds, Facing, Inches, Point, Rect};
use serde::Serialize;
use tabletop::{Base, Entry};
use ts_rs::TS;

use crate::{
    Formation, Scenario, Stand, State, Status, UnitId, Wooden,
    present::{BlockScene, FigureScene},
    scenario::Blocks,
    state::{Block, Figure},
};

#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct OwnEntry {
    pub figures: Vec<FigureScene>,
    pub blocks: Vec<BlockScene>,
}

impl Wooden {
    pub(crate) fn entries_of(scenario: &Scenario) -> Result<Vec<Entry<OwnEntry>>, Flaw> {
        let game = Wooden::unplaced(scenario.clone())?;
        let (mut state, mut blocks_left) = (game.in_the_box(), limits::TERRAIN_FEATURES);
        let units = game.units().filter_map(|unit| game.unit_entry(&mut state, unit));
        let walls =
            (0..).zip(&scenario.blocks).filter_map(|(index, wall)| wall_entry(index, wall, &mut blocks_left));
        let mut entries: Vec<_> = units.chain(walls).collect();
        entries.dedup_by(|one, other| one.path == other.path);
        Ok(entries)
    }

    fn unit_entry(&self, state: &mut State, unit: UnitId) -> Option<Entry<OwnEntry>> {
        let piece = self.piece(unit);
        self.lose_soldiers(state, unit, piece.lost).then_some(())?;
        let formation =
            self.check_knows_formation(unit, piece.formation).map_or(Formation::Line, |()| piece.formation);
        let (layout, stand) =
            (self.lay_out(state, unit, formation), Stand { at: Point::ZERO, facing: Facing::UP, formation });
        let loose = self
            .figures_of(unit)
            .zip(&piece.each)
            .filter_map(|(id, each)| Some((id, each.status, each.pose?)));
        let neat = layout
            .poses(stand)
            .map(|(id, pose)| (id, Status::Standing, pose))
            .filter(|_| piece.each.is_empty());
        let figures =
            loose.chain(neat).map(|(id, status, pose)| self.figure_scene(id, Figure { status, pose }));
        Some(Entry {
            path: format!("sides.{}.pieces.{}", self[unit].side.index(), self[unit].piece),
            base: Base::covering(layout.ground(stand), stand.at),
            own: OwnEntry { figures: figures.collect(), ..OwnEntry::default() },
        })
    }
}

fn wall_entry(index: usize, wall: &Blocks, blocks_left: &mut usize) -> Option<Entry<OwnEntry>> {
    let shape = wall.shape()?;
    let mut blocks: Vec<Block> = wall.pose.map(|pose| Block::lying(shape, pose)).into_iter().collect();
    for at in wall.places(Point::ZERO, Facing::UP).filter(|_| wall.pose.is_none()).take(*blocks_left) {
        blocks.push(Wooden::stacked(shape, at, Facing::UP, blocks.iter()));
    }
    *blocks_left = blocks_left.saturating_sub(blocks.len());
    let ends = Bounds::between(blocks.first()?.ground.bounds().min, blocks.last()?.ground.bounds().max);
    let size = ends.max - ends.min;
    let ground = Rect::new(Point::ZERO, Facing::UP, Inches(size.x), Inches(size.y));
    let blocks = blocks.iter().map(|block| BlockScene::of(block, shape)).collect();
    Some(Entry {
        path: format!("blocks.{index}"),
        base: Base::covering(ground, Point::ZERO),
        own: OwnEntry { blocks, ..OwnEntry::default() },
    })
}
