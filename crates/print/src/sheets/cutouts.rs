//! What is cut out: cards, counters and the ruler. Counters and the ruler are at true scale.

use engine::kit::{Card, Stand};

use super::{OVERHANG, Press};
use crate::{
    bidi::isolated,
    mark::{ACCENT, Anchor, Block, FAINT, INK, LINE, Livery, Mark, Pen, Style, TINT, circle, rectangle},
    typeset::rows,
};

const CUT: Pen = Pen::solid(INK, 0.5);
const TOKEN: f64 = 34.0;
const RULER_DEPTH: f64 = 40.0;
const GLUE_TAB: f64 = 22.0;
const MOST_STRIPS: u32 = 6;

impl Press<'_> {
    pub(super) fn cards(&self) -> Vec<Block> {
        rows(self.sheets.kit.cards.iter().map(|card| self.card(card)), self.width, 0.0)
    }

    fn card(&self, card: &Card) -> Block {
        let [width, height] = [self.width / 3.0, (self.height - 1.0) / 4.0];
        let (style, title) =
            self.fonts.squeezed(Style::heading(14.0).coloured(ACCENT), &card.title, width - 56.0);
        let mut block = Block::of(
            [width, height],
            [
                Mark::shape(rectangle([0.0; 2], [width, height]), None, Pen::dashed(LINE, 0.5)),
                Mark::shape(rectangle([7.0; 2], [width - 14.0, 42.0]), TINT, None),
                Mark::shape(
                    rectangle([7.0; 2], [width - 14.0, height - 14.0]),
                    None,
                    Pen::solid(ACCENT, 1.0),
                ),
                Mark::words([15.0, 27.0], Anchor::Start, style, title),
                Mark::words([15.0, 41.0], Anchor::Start, Style::plain(8.5).coloured(FAINT), &card.subtitle),
                Mark::shape(circle([width - 25.0, 28.0], 11.0), ACCENT, None),
                Mark::label(
                    [width - 25.0, 28.0],
                    Style::bold(10.0).coloured(crate::mark::PAPER),
                    &card.corner,
                ),
            ],
        );
        let mut bodies = [10.0, 9.0, 8.0, 7.0, 6.0, 5.0, 4.0]
            .into_iter()
            .map(|size| self.fonts.words(Style::plain(size), self.words(&card.text), width - 30.0));
        let too_long = || self.fonts.words(Style::plain(9.0), "See the rulebook.", width - 30.0);
        block.put(bodies.find(|body| body.size[1] <= height - 68.0).unwrap_or_else(too_long), [15.0, 56.0]);
        block
    }

    pub(super) fn ruler_and_counters(&self) -> Vec<Block> {
        let kit = &self.sheets.kit;
        let advice = "Print at 100%, or “actual size”. Cut out the ruler, and glue each strip over the tab of the one before.";
        let mut blocks = vec![self.fonts.words(Style::plain(9.0), advice, self.width).padded(8.0)];
        blocks.extend(self.ruler());
        blocks.extend(self.counters());
        let token = |word: &str| {
            let (centre, (style, word)) =
                ([TOKEN / 2.0; 2], self.fonts.squeezed(Style::bold(8.0), word, TOKEN - 5.0));
            Block::of(
                [TOKEN; 2],
                [Mark::shape(circle(centre, TOKEN / 2.0), TINT, CUT), Mark::label(centre, style, word)],
            )
        };
        blocks.extend(rows(
            kit.tokens.iter().flat_map(|&(word, count)| vec![token(word); count]),
            self.width,
            3.0,
        ));
        blocks
    }

    /// In the player's own unit, since every length on the sheets is.
    fn ruler(&self) -> Vec<Block> {
        let unit = self.scale.unit();
        let step = unit.points * f64::from(unit.numbered_every);
        let wanted = (self.scale.points(self.sheets.kit.longest_reach) / step).ceil().max(1.0) as u32;
        let strips = wanted.div_ceil(((self.width - GLUE_TAB) / step) as u32);
        let steps = wanted.div_ceil(strips);
        let strip = |strip: u32| {
            let length = f64::from(steps) * step;
            let mut marks = vec![Mark::shape(rectangle([0.0; 2], [length, RULER_DEPTH]), TINT, CUT)];
            if strip + 1 < strips.min(MOST_STRIPS) {
                marks.push(Mark::shape(
                    rectangle([length, 0.0], [GLUE_TAB, RULER_DEPTH]),
                    None,
                    Pen::dashed(FAINT, 0.5),
                ));
                marks.push(Mark::label(
                    [length + GLUE_TAB / 2.0, RULER_DEPTH / 2.0],
                    Style::plain(6.0).coloured(FAINT),
                    "glue",
                ));
            }
            for tick in 1..=steps * unit.ticks {
                let x = f64::from(tick) * step / f64::from(unit.ticks);
                let depth = [(unit.ticks, 18.0), (unit.ticks / 2, 11.0)]
                    .into_iter()
                    .find(|(every, _)| tick % every == 0);
                marks.push(Mark::line([x, 0.0], [x, depth.map_or(6.0, |(_, depth)| depth)], CUT));
                if tick % unit.ticks == 0 {
                    let number = (strip * steps + tick / unit.ticks) * unit.numbered_every;
                    marks.push(Mark::words(
                        [x - 2.0, 24.0],
                        Anchor::End,
                        Style::bold(9.0),
                        number.to_string(),
                    ));
                }
            }
            marks.push(Mark::words(
                [4.0, RULER_DEPTH - 4.0],
                Anchor::Start,
                Style::plain(7.0).coloured(FAINT),
                unit.name,
            ));
            Block::of([length + GLUE_TAB, RULER_DEPTH + 10.0], marks)
        };
        (0..strips.min(MOST_STRIPS)).map(strip).collect()
    }

    /// Oblong ones go edge to edge, so that one cut serves two, and on their sides if that takes less paper.
    fn counters(&self) -> Vec<Block> {
        let kit = &self.sheets.kit;
        let stands = (1..).map(Some).zip(&kit.map.stands).chain(kit.spares.iter().map(|spare| (None, spare)));
        let wanted =
            stands.filter(|(_, stand)| stand.figures.is_empty() && stand.size[0] > 0.0 && !stand.fallen);
        let counters: Vec<Block> = wanted.map(|(number, stand)| self.counter(number, stand)).collect();
        if kit.map.stands.iter().chain(&kit.spares).all(|stand| stand.facing.is_none()) {
            return rows(counters, self.width, 6.0);
        }
        let room = self.width + 2.0 * OVERHANG;
        let height = |rows: &[Block]| rows.iter().map(|row| row.size[1]).sum::<f64>();
        let upright = rows(counters.clone(), room, 0.0);
        let turned = rows(counters.into_iter().map(Block::turned), room, 0.0);
        let fits = turned.iter().all(|row| row.size[0] <= room && row.size[1] <= self.height);
        let laid = if fits && height(&turned) < 0.9 * height(&upright) { turned } else { upright };
        let centred = |row: Block| {
            let (mut placed, spare) = (Block::default(), self.width - row.size[0]);
            placed.put(row, [spare.min(0.0) / 2.0, 0.0]);
            placed
        };
        laid.into_iter().map(centred).chain([Block::default().padded(8.0)]).collect()
    }

    fn counter(&self, number: Option<u32>, stand: &Stand) -> Block {
        let [width, depth] = stand.size.map(|inches| self.scale.points(inches));
        if width > self.width || depth > self.height - 6.0 {
            let size = stand.size.map(|inches| self.scale.shown(inches));
            return self.fonts.words(
                Style::plain(8.0),
                format!("{}: {} by {}, too large for this page.", isolated(&stand.name), size[0], size[1]),
                self.width,
            );
        }
        let Livery { fill: colour, lettering, .. } = Livery::of(stand.side, self.sheets.about);
        let (centre, band) = ([width / 2.0, depth / 2.0], 0.11 * width.min(depth));
        let mut marks = match stand.facing {
            None => vec![
                Mark::shape(circle(centre, width / 2.0), colour, CUT),
                Mark::shape(circle(centre, width / 2.0 - band), crate::mark::PAPER, None),
            ],
            // The band and its notch mark the front, and the notch its middle.
            Some(_) => vec![
                Mark::shape(rectangle([0.0; 2], [width, band]), colour, None),
                Mark::shape(
                    [[centre[0], 0.0], [centre[0] + band, band], [centre[0] - band, band]],
                    lettering,
                    None,
                ),
                Mark::shape(rectangle([0.0; 2], [width, depth]), None, CUT),
            ],
        };
        let size = (0.19 * width.min(depth)).min(18.0);
        let (above, room) = (
            [centre[0], 0.41 * depth],
            [if stand.facing.is_some() { 0.9 } else { 0.5 } * width, 0.5 * depth],
        );
        let figure = stand.picture.as_ref().and_then(|address| Mark::figure(address, above, room));
        let (centre, size, across) = match figure {
            Some(_) => ([centre[0], 0.73 * depth], 0.6 * size, 0.6 * width),
            None => (centre, size, width - 3.0 * band),
        };
        marks.extend(figure);
        let (style, name) = self.fonts.squeezed(Style::heading(size), &stand.name, across);
        marks.push(Mark::label(centre, style, name));
        marks.push(Mark::label(
            [centre[0], centre[1] + 1.15 * size],
            Style::plain(0.7 * size).coloured(FAINT),
            number.map(|number| number.to_string()).unwrap_or_default(),
        ));
        Block::of([width, depth], marks)
    }
}
