//! Type: our three faces, and the system's for scripts that they lack.

use std::collections::BTreeSet;

use rustybuzz::{UnicodeBuffer, ttf_parser};

use crate::mark::{Face, Style};

/// The files of fonts that some text needs and that we do not carry.
#[derive(Default)]
pub struct Borrowed(Vec<(Vec<u8>, u32)>);

fn own_files() -> [&'static [u8]; 3] {
    [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold(), dejavu::serif_condensed::bold()]
}

impl Borrowed {
    /// Looks among the system's fonts only if `text` has a letter that ours lack.
    pub fn for_text(text: &str) -> Borrowed {
        let has = |font: &ttf_parser::Face<'_>, letter: char| font.glyph_index(letter).is_some();
        let Ok(plain) = ttf_parser::Face::parse(own_files()[0], 0) else { return Borrowed::default() };
        let mut lacking: BTreeSet<char> =
            text.chars().filter(|&letter| !letter.is_control() && !has(&plain, letter)).collect();
        let (mut system, mut borrowed) = (fontdb::Database::new(), Vec::new());
        if !lacking.is_empty() {
            system.load_system_fonts();
        }
        let mut faces: Vec<_> = system.faces().filter(|face| face.style == fontdb::Style::Normal).collect();
        faces.sort_by_key(|face| {
            (face.weight.0.abs_diff(400), face.monospaced, face.post_script_name.clone())
        });
        for face in faces {
            system.with_face_data(face.id, |file, index| {
                let Ok(font) = ttf_parser::Face::parse(file, index) else { return };
                let can_be_embedded =
                    subsetter::subset(file, index, &subsetter::GlyphRemapper::new()).is_ok();
                let has_outlines = font.tables().glyf.is_some() || font.tables().cff.is_some();
                if lacking.iter().any(|&letter| has(&font, letter)) && has_outlines && can_be_embedded {
                    lacking.retain(|&letter| !has(&font, letter));
                    borrowed.push((file.to_vec(), index));
                }
            });
            if lacking.is_empty() {
                break;
            }
        }
        Borrowed(borrowed)
    }
}

pub struct Font<'a> {
    pub file: &'a [u8],
    pub index: u32,
    pub face: rustybuzz::Face<'a>,
}

impl Font<'_> {
    pub fn ems(&self, units: impl Into<f64>) -> f64 {
        units.into() / f64::from(self.face.units_per_em())
    }
}

/// Ours first, in the order of [`Face`].
pub struct Fonts<'a>(pub Vec<Font<'a>>);

pub struct Glyph {
    pub font: usize,
    pub id: u16,
    /// In ems.
    pub advance: f64,
    /// What it stands for, so that the PDF can be searched and copied from.
    pub letters: String,
}

impl<'a> Fonts<'a> {
    pub fn with(borrowed: &'a Borrowed) -> Fonts<'a> {
        let files = own_files()
            .map(|file| (file, 0))
            .into_iter()
            .chain(borrowed.0.iter().map(|(file, index)| (&file[..], *index)));
        Fonts(
            files
                .filter_map(|(file, index)| {
                    Some(Font { file, index, face: rustybuzz::Face::from_slice(file, index)? })
                })
                .collect(),
        )
    }

    pub fn width(&self, words: &str, style: Style) -> f64 {
        self.shape(words, style.face).iter().map(|glyph| glyph.advance).sum::<f64>() * style.size
    }

    /// One line's glyphs, from left to right.
    pub fn shape(&self, words: &str, face: Face) -> Vec<Glyph> {
        let font_for = |letter| {
            let mut preferred = [face as usize].into_iter().chain(0..self.0.len());
            preferred.find(|&font| self.0[font].face.glyph_index(letter).is_some()).unwrap_or(face as usize)
        };
        let letters: Vec<(usize, char)> = words.chars().map(|letter| (font_for(letter), letter)).collect();
        let mut glyphs = Vec::new();
        for run in letters.chunk_by(|one, next| one.0 == next.0) {
            let (font, words) = (run[0].0, run.iter().map(|(_, letter)| letter).collect::<String>());
            let mut buffer = UnicodeBuffer::new();
            buffer.push_str(&words);
            let shaped = rustybuzz::shape(&self.0[font].face, &[], buffer);
            let mut starts: BTreeSet<usize> =
                shaped.glyph_infos().iter().map(|info| info.cluster as usize).collect();
            starts.insert(words.len());
            let mut told = None;
            for (info, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
                let start = info.cluster as usize;
                let end = starts.range(start + 1..).next().filter(|_| told.replace(start) != Some(start));
                let letters = end.and_then(|&end| words.get(start..end)).unwrap_or_default().to_owned();
                // Every letter that no font has shares one box, which would be read back as the first of them.
                let letters = if info.glyph_id == 0 { "\u{fffd}".to_owned() } else { letters };
                glyphs.push(Glyph {
                    font,
                    id: info.glyph_id as u16,
                    advance: self.0[font].ems(place.x_advance),
                    letters,
                });
            }
        }
        glyphs
    }
}
