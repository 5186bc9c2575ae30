//! Marks as pixels. They are so small that edges need no smoothing, which leaves few colours and a small file.

use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};

use crate::{
    fonts::Fonts,
    mark::{Anchor, Block, Colour, Mark, PAPER, Pen, Point, Style},
};

const PIXELS_A_POINT: f64 = 4.0;

pub struct Canvas {
    pub width: usize,
    pub height: usize,
    pub palette: Vec<Colour>,
    /// Row by row, each a place in the palette.
    pub pixels: Vec<u8>,
    /// The same in full colour, if any mark is a user's picture.
    pub rgba: Option<Vec<[u8; 4]>>,
}

impl Canvas {
    pub fn of(block: &Block, fonts: &Fonts<'_>) -> Canvas {
        let [width, height] = block.size.map(|points| (points * PIXELS_A_POINT).ceil().max(1.0) as usize);
        let has_a_picture = block.marks.iter().any(|mark| matches!(mark, Mark::Picture { .. }));
        let rgba = has_a_picture.then(|| vec![[u8::MAX; 4]; width * height]);
        let mut canvas =
            Canvas { width, height, palette: vec![PAPER], pixels: vec![0; width * height], rgba };
        for mark in &block.marks {
            match *mark {
                Mark::Shape { ref points, fill, pen } => {
                    fill.inspect(|&fill| canvas.fill(std::slice::from_ref(points), fill));
                    pen.inspect(|&pen| canvas.fill(&stroke(points, pen), pen.colour));
                }
                Mark::Picture { corners, ref address } => canvas.lay(corners, address),
                Mark::Words { at, anchor, style, ref words } => {
                    canvas.fill(&lettering(fonts, at, anchor, style, words), style.colour)
                }
            }
        }
        canvas
    }

    /// Lays a picture that is the right way up.
    fn lay(&mut self, [near, right, below]: [Point; 3], address: &str) {
        let (Ok(picture), Some(rgba)) = (picture::pixels(address), &mut self.rgba) else { return };
        let [left, top, right, bottom] =
            [near[0], near[1], right[0], below[1]].map(|at| (at * PIXELS_A_POINT) as i64);
        let from = |at: i64, [start, end]: [i64; 2], pixels: u32| {
            ((at - start) * i64::from(pixels) / (end - start)) as u32
        };
        for y in top.max(0)..bottom.min(self.height as i64) {
            for x in left.max(0)..right.min(self.width as i64) {
                let over = picture
                    [(from(x, [left, right], picture.width()), from(y, [top, bottom], picture.height()))]
                    .0;
                for (under, colour) in rgba[y as usize * self.width + x as usize].iter_mut().zip(&over[..3]) {
                    let alpha = u16::from(over[3]);
                    *under = ((u16::from(*colour) * alpha + u16::from(*under) * (255 - alpha)) / 255) as u8;
                }
            }
        }
    }

    /// Colours each pixel whose middle the outlines wind round.
    fn fill(&mut self, outlines: &[Vec<Point>], colour: Colour) {
        let known = self.palette.iter().position(|&known| known == colour);
        let paint = known.unwrap_or(self.palette.len()) as u8;
        self.palette.extend(known.is_none().then_some(colour));
        let pixel = |at: f64, most: usize| ((at * PIXELS_A_POINT).round() as usize).min(most);
        let mut crossings = Vec::new();
        for (from, to) in outlines.iter().flat_map(|outline| sides(outline)) {
            let [top, bottom] = [from[1].min(to[1]), from[1].max(to[1])].map(|y| pixel(y, self.height));
            for row in top..bottom {
                let along = ((row as f64 + 0.5) / PIXELS_A_POINT - from[1]) / (to[1] - from[1]);
                let column = pixel(from[0] + along * (to[0] - from[0]), self.width);
                crossings.push((row * self.width + column, if to[1] > from[1] { 1 } else { -1 }));
            }
        }
        crossings.sort_unstable_by_key(|&(at, _)| at);
        let mut winding = 0;
        for pair in crossings.windows(2) {
            winding += pair[0].1;
            if winding != 0 {
                self.pixels[pair[0].0..pair[1].0].fill(paint);
                self.rgba
                    .iter_mut()
                    .for_each(|rgba| rgba[pair[0].0..pair[1].0].fill((colour.0 << 8 | 0xff).to_be_bytes()));
            }
        }
    }
}

fn sides(outline: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

/// A thin rectangle along each side, or each dash.
fn stroke(points: &[Point], pen: Pen) -> Vec<Vec<Point>> {
    let half = (pen.width * PIXELS_A_POINT).ceil() / PIXELS_A_POINT / 2.0;
    let mut strips = Vec::new();
    for (from, to) in sides(points).take(if points.len() == 2 { 1 } else { points.len() }) {
        let length = (to[0] - from[0]).hypot(to[1] - from[1]);
        let [x, y] = [0, 1].map(|axis| (to[axis] - from[axis]) / length);
        let point =
            |(along, aside): (f64, f64)| [from[0] + x * along - y * aside, from[1] + y * along + x * aside];
        let (dash, every) = if pen.dashed { (3.0 - 2.0 * half, 5.0) } else { (length, length) };
        for start in (0..(length / every).ceil() as u32).map(|number| f64::from(number) * every) {
            let (start, end) = (start - half, (start + dash).min(length) + half);
            strips.push([(start, half), (end, half), (end, -half), (start, -half)].map(point).into());
        }
    }
    strips
}

fn lettering(fonts: &Fonts<'_>, at: Point, anchor: Anchor, style: Style, words: &str) -> Vec<Vec<Point>> {
    let mut x = at[0] - anchor.share() * fonts.width(words, style);
    let mut outlines = Vec::new();
    for glyph in fonts.shape(words, style.face) {
        let (font, mut traced) = (&fonts.all[glyph.font], Tracing::default());
        font.face.outline_glyph(GlyphId(glyph.id), &mut traced);
        let place = |[right, up]: Point| {
            let [right, up] = [font.ems(right) + glyph.offset[0], font.ems(up) + glyph.offset[1]];
            [x + right * style.size, at[1] - up * style.size]
        };
        outlines.extend(traced.0.into_iter().map(|outline| outline.into_iter().map(place).collect()));
        x += glyph.advance * style.size;
    }
    outlines
}

/// A glyph's outlines, with each curve as a few straight sides.
#[derive(Default)]
struct Tracing(Vec<Vec<Point>>);

impl Tracing {
    /// Along the Bézier curve that these points draw from the last.
    fn curve(&mut self, controls: &[[f32; 2]]) {
        let Some(outline) = self.0.last_mut() else { return };
        let all: Vec<Point> =
            outline.last().copied().into_iter().chain(controls.iter().map(|at| at.map(f64::from))).collect();
        for along in [0.25, 0.5, 0.75, 1.0] {
            let mut points = all.clone();
            while points.len() > 1 {
                let between = |pair: &[Point]| {
                    [0, 1].map(|axis| pair[0][axis] + along * (pair[1][axis] - pair[0][axis]))
                };
                points = points.windows(2).map(between).collect();
            }
            outline.extend(points);
        }
    }
}

impl OutlineBuilder for Tracing {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.push(vec![[x.into(), y.into()]]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.last_mut().into_iter().for_each(|outline| outline.push([x.into(), y.into()]));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.curve(&[[x1, y1], [x, y]]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.curve(&[[x1, y1], [x2, y2], [x, y]]);
    }

    fn close(&mut self) {}
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        fonts::Borrowed,
        mark::{INK, rectangle},
    };

    fn inked(mark: Mark) -> usize {
        let canvas = Canvas::of(&Block::of([10.0, 10.0], [mark]), &Fonts::with(&Borrowed::default()));
        canvas.pixels.iter().filter(|&&paint| canvas.palette[usize::from(paint)] == INK).count()
    }

    #[test]
    fn a_shape_inks_its_own_area_and_none_beyond_the_edges() {
        assert_eq!(inked(Mark::shape(rectangle([2.0, 2.0], [4.0, 2.0]), INK, None)), 16 * 8);
        assert_eq!(inked(Mark::shape(rectangle([-5.0, 8.0], [40.0, 40.0]), INK, None)), 40 * 8);
        assert_eq!(
            inked(Mark::shape(rectangle([2.0, 2.0], [4.0; 2]), None, Pen::solid(INK, 2.0))),
            24 * 24 - 8 * 8
        );
        assert_eq!(inked(Mark::line([3.0; 2], [3.0; 2], Pen::solid(INK, 1.0))), 0);
        assert!((50..400).contains(&inked(Mark::label([5.0; 2], Style::plain(8.0), "O"))));
    }
}
