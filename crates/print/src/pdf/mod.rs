//! Pages of marks as a PDF.

mod embed;
mod pictures;

use std::{collections::BTreeSet, sync::Arc};

use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr, types::LineJoinStyle};

use crate::{
    fonts::Fonts,
    mark::{Anchor, Block, Colour, Mark, Pen, Point, Style},
};
use embed::Subset;

/// The PDF, and the letters in it that no font has.
pub fn document(
    title: &str,
    paper: Point,
    pages: &[Block],
    fonts: &Fonts<'_>,
) -> Result<(Vec<u8>, BTreeSet<char>), crate::FontError> {
    let (mut pdf, mut ids) = (Pdf::new(), Ref::new(1));
    let (catalog, tree, info) = (ids.bump(), ids.bump(), ids.bump());
    let mut subsets: Vec<Subset> = fonts.all.iter().map(|_| Subset::new(ids.bump())).collect();
    let (mut kids, mut missing, mut pictures) = (Vec::new(), BTreeSet::new(), Vec::new());
    for mark in pages.iter().flat_map(|page| &page.marks) {
        if let Mark::Picture { address, .. } = mark
            && pictures.iter().all(|(known, _)| known != address)
        {
            pictures.extend(pictures::embed(address, &mut pdf, &mut ids).map(|id| (address.clone(), id)));
        }
    }
    for page in pages {
        let mut painter = Painter {
            content: Content::new(),
            height: paper[1],
            fonts,
            subsets: &mut subsets,
            missing: &mut missing,
            pictures: &pictures,
        };
        painter.content.set_line_join(LineJoinStyle::RoundJoin);
        page.marks.iter().for_each(|mark| painter.paint(mark));
        let (id, content) = (ids.bump(), ids.bump());
        pdf.stream(content, &deflated(&painter.content.finish())).filter(Filter::FlateDecode);
        let mut page = pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, paper[0] as f32, paper[1] as f32)).contents(content);
        let mut resources = page.resources();
        if !pictures.is_empty() {
            let mut all = resources.x_objects();
            for &(_, id) in &pictures {
                all.pair(Name(picture_name(id).as_bytes()), id);
            }
        }
        let mut used = resources.fonts();
        for (number, subset) in subsets.iter().enumerate().filter(|(_, subset)| subset.is_used()) {
            used.pair(Name(font_name(number).as_bytes()), subset.id);
        }
        kids.push(id);
    }
    for (subset, font) in subsets.iter().zip(&fonts.all).filter(|(subset, _)| subset.is_used()) {
        subset.embed(font, &mut pdf, &mut ids)?;
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.document_info(info).title(TextStr(title)).creator(TextStr("Sandtable"));
    let mut catalog = pdf.catalog(catalog);
    // "Fit to page" would spoil the ruler and the counters.
    catalog.pages(tree).viewer_preferences().pair(Name(b"PrintScaling"), Name(b"None"));
    catalog.finish();
    Ok((pdf.finish(), missing))
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}

fn font_name(number: usize) -> String {
    format!("F{number}")
}

fn picture_name(id: Ref) -> String {
    format!("P{}", id.get())
}

struct Painter<'a, 'f> {
    content: Content,
    height: f64,
    fonts: &'a Fonts<'f>,
    subsets: &'a mut [Subset],
    missing: &'a mut BTreeSet<char>,
    pictures: &'a [(Arc<str>, Ref)],
}

impl Painter<'_, '_> {
    fn paint(&mut self, mark: &Mark) {
        match mark {
            Mark::Shape { points, fill, pen } => self.shape(points, *fill, *pen),
            Mark::Words { at, anchor, style, words } => self.words(*at, *anchor, *style, words),
            Mark::Picture { corners, address } => self.picture(*corners, address),
        }
    }

    fn picture(&mut self, corners: [Point; 3], address: &Arc<str>) {
        let Some(&(_, id)) = self.pictures.iter().find(|(known, _)| known == address) else { return };
        let [top, right, bottom] = corners.map(|[x, y]| [x as f32, (self.height - y) as f32]);
        let placing = [
            right[0] - top[0],
            right[1] - top[1],
            top[0] - bottom[0],
            top[1] - bottom[1],
            bottom[0],
            bottom[1],
        ];
        self.content
            .save_state()
            .transform(placing)
            .x_object(Name(picture_name(id).as_bytes()))
            .restore_state();
    }

    fn shape(&mut self, points: &[Point], fill: Option<Colour>, pen: Option<Pen>) {
        if points.is_empty() || fill.is_none() && pen.is_none() {
            return;
        }
        if let Some([red, green, blue]) = fill.map(rgb) {
            self.content.set_fill_rgb(red, green, blue);
        }
        if let Some(pen) = pen {
            let ([red, green, blue], dashes) =
                (rgb(pen.colour), [3.0, 2.0].into_iter().filter(|_| pen.dashed));
            self.content
                .set_stroke_rgb(red, green, blue)
                .set_line_width(pen.width as f32)
                .set_dash_pattern(dashes, 0.0);
        }
        for (number, &[x, y]) in points.iter().enumerate() {
            let draw = if number == 0 { Content::move_to } else { Content::line_to };
            draw(&mut self.content, x as f32, (self.height - y) as f32);
        }
        if points.len() > 2 {
            self.content.close_path();
        }
        match (fill, pen) {
            (Some(_), Some(_)) => self.content.fill_nonzero_and_stroke(),
            (Some(_), None) => self.content.fill_nonzero(),
            (None, _) => self.content.stroke(),
        };
    }

    fn words(&mut self, [x, y]: Point, anchor: Anchor, style: Style, words: &str) {
        let glyphs = self.fonts.shape(words, style.face);
        let width = glyphs.iter().map(|glyph| glyph.advance).sum::<f64>() * style.size;
        let (lead, [red, green, blue]) = (width * anchor.share(), rgb(style.colour));
        let [cos, sin] = if style.is_turned { [0.0, 1.0] } else { [1.0, 0.0] };
        let placing = [cos, sin, -sin, cos, x - lead * cos, self.height - y - lead * sin];
        self.content.set_fill_rgb(red, green, blue).begin_text().set_text_matrix(placing.map(|it| it as f32));
        self.missing
            .extend(glyphs.iter().filter(|glyph| glyph.is_missing()).flat_map(|glyph| glyph.letters.chars()));
        for run in glyphs.chunk_by(|one, next| (one.font, one.offset[1]) == (next.font, next.offset[1])) {
            let (font, subset) = (&self.fonts.all[run[0].font], &mut self.subsets[run[0].font]);
            let mut shown = self
                .content
                .set_font(Name(font_name(run[0].font).as_bytes()), style.size as f32)
                .set_rise((run[0].offset[1] * style.size) as f32)
                .show_positioned();
            // How far left of the font's own spacing the next glyph goes, in thousandths of an em.
            let (mut items, mut codes, mut back) = (shown.items(), Vec::new(), 0.0);
            for glyph in run {
                back -= 1000.0 * glyph.offset[0];
                if f64::abs(back) > 0.5 {
                    items.show(Str(&std::mem::take(&mut codes))).adjust(back as f32);
                }
                codes.extend(subset.code(glyph, font).to_be_bytes());
                back = embed::advance(font, glyph.id) - 1000.0 * (glyph.advance - glyph.offset[0]);
            }
            items.show(Str(&codes)).adjust(back as f32);
        }
        self.content.end_text();
    }
}

fn rgb(Colour(rgb): Colour) -> [f32; 3] {
    [16, 8, 0].map(|shift| f32::from((rgb >> shift) as u8) / 255.0)
}
