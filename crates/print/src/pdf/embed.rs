//! The glyphs that a document uses, embedded as a font of their own.

use std::collections::BTreeMap;

use pdf_writer::{
    Filter, Finish, Name, Pdf, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use rustybuzz::ttf_parser::GlyphId;
use subsetter::GlyphRemapper;

use super::deflated;
use crate::fonts::{Font, Glyph};

const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub struct Subset {
    pub id: Ref,
    glyphs: GlyphRemapper,
    letters: BTreeMap<u16, String>,
}

/// In thousandths of an em.
pub fn advance(font: &Font<'_>, glyph: u16) -> f64 {
    1000.0 * font.ems(font.face.glyph_hor_advance(GlyphId(glyph)).unwrap_or_default())
}

impl Subset {
    pub fn new(id: Ref) -> Subset {
        Subset { id, glyphs: GlyphRemapper::new(), letters: BTreeMap::new() }
    }

    pub fn is_used(&self) -> bool {
        !self.letters.is_empty()
    }

    /// The glyph's number in the subset.
    pub fn code(&mut self, glyph: &Glyph, font: &Font<'_>) -> u16 {
        let code = self.glyphs.remap(glyph.id);
        // Every letter that no font has shares one box, which would be read back as the first of them.
        let letters = if glyph.is_missing() { "\u{fffd}" } else { &glyph.letters };
        // From right to left, ")" is drawn with the glyph of "(". A glyph is read back as its own letter.
        let own = letters.parse().ok().and_then(|letter| font.face.glyph_index(letter));
        if own == Some(GlyphId(glyph.id)) || !self.letters.contains_key(&code) {
            self.letters.insert(code, letters.replace('\u{a0}', " "));
        }
        code
    }

    pub fn embed(&self, font: &Font<'_>, pdf: &mut Pdf, ids: &mut Ref) -> Result<(), subsetter::Error> {
        let file = subsetter::subset(font.file, font.index, &self.glyphs)?;
        let [descendant, descriptor, program, to_unicode] = [(); 4].map(|()| ids.bump());
        let (name, is_cff) = (format!("SANDTB+Font{}", self.id.get()), font.face.tables().glyf.is_none());
        let name = Name(name.as_bytes());
        pdf.type0_font(self.id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(to_unicode);

        let mut cid = pdf.cid_font(descendant);
        cid.subtype(if is_cff { CidFontType::Type0 } else { CidFontType::Type2 });
        cid.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        if !is_cff {
            cid.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        cid.widths().consecutive(0, self.glyphs.remapped_gids().map(|glyph| advance(font, glyph) as f32));
        cid.finish();

        let (thousandths, bounds) =
            (|units: i16| 1000.0 * font.ems(units) as f32, font.face.global_bounding_box());
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(thousandths);
        let mut described = pdf.font_descriptor(descriptor);
        described
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .stem_v(80.0);
        described
            .ascent(thousandths(font.face.ascender()))
            .descent(thousandths(font.face.descender()))
            .cap_height(700.0);
        if is_cff {
            described.font_file3(program)
        } else {
            described.font_file2(program)
        };
        described.finish();

        let file = deflated(&file);
        let mut stream = pdf.stream(program, &file);
        stream.filter(Filter::FlateDecode);
        if is_cff {
            stream.pair(Name(b"Subtype"), Name(b"OpenType"));
        }
        stream.finish();

        let mut letters = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&code, text) in self.letters.iter().filter(|(_, text)| !text.is_empty()) {
            letters.pair_with_multiple(code, text.chars());
        }
        pdf.cmap(to_unicode, &letters.finish());
        Ok(())
    }
}
