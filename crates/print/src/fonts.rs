//! Type: our three faces, and the system's for scripts that they lack.

use std::{
    cell::RefCell,
    collections::{BTreeSet, HashMap},
};

use rustybuzz::{BufferClusterLevel, Direction, UnicodeBuffer, ttf_parser};
use unicode_script::{Script, UnicodeScript};

use crate::{
    bidi::{self, Run},
    mark::{Face, Style},
};

/// The files of fonts that some text needs and that we do not carry.
#[derive(Default)]
pub struct Borrowed(Vec<(Vec<u8>, u32)>);

/// The files of our three faces, in the order of [`Face`].
#[cfg(not(target_family = "wasm"))]
pub fn own_files() -> [&'static [u8]; 3] {
    [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold(), dejavu::serif_condensed::bold()]
}

/// In a browser they are fetched apart, and must be put here before anything is printed.
#[cfg(target_family = "wasm")]
pub static OWN_FILES: std::sync::OnceLock<[Vec<u8>; 3]> = std::sync::OnceLock::new();

#[cfg(target_family = "wasm")]
fn own_files() -> [&'static [u8]; 3] {
    OWN_FILES.get().expect("the fonts have been fetched").each_ref().map(Vec::as_slice)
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

pub struct Fonts<'a> {
    /// Ours first, in the order of [`Face`].
    pub all: Vec<Font<'a>>,
    /// In ems. The same words are measured again at each size of type that is tried.
    widths: RefCell<HashMap<(Face, String), f64>>,
}

pub struct Glyph {
    pub font: usize,
    pub id: u16,
    /// In ems.
    pub advance: f64,
    /// From where it would stand, in ems rightward and upward. It puts a vowel mark over its letter.
    pub offset: [f64; 2],
    /// What it stands for, so that the PDF can be searched and copied from.
    pub letters: String,
}

impl Glyph {
    /// Whether it is the box that stands for a letter which no font has.
    pub fn is_missing(&self) -> bool {
        self.id == 0
    }
}

/// Letters of one script that one font sets.
struct Stretch {
    font: usize,
    script: Option<Script>,
    letters: String,
}

impl<'a> Fonts<'a> {
    pub fn with(borrowed: &'a Borrowed) -> Fonts<'a> {
        let files = own_files()
            .map(|file| (file, 0))
            .into_iter()
            .chain(borrowed.0.iter().map(|(file, index)| (&file[..], *index)));
        let all = files
            .filter_map(|(file, index)| {
                Some(Font { file, index, face: rustybuzz::Face::from_slice(file, index)? })
            })
            .collect();
        Fonts { all, widths: RefCell::default() }
    }

    pub fn width(&self, words: &str, style: Style) -> f64 {
        let ems = || self.shape(words, style.face).iter().map(|glyph| glyph.advance).sum();
        *self.widths.borrow_mut().entry((style.face, words.to_owned())).or_insert_with(ems) * style.size
    }

    /// One line's glyphs, from left to right.
    pub fn shape(&self, words: &str, face: Face) -> Vec<Glyph> {
        let mut glyphs = Vec::new();
        for Run { letters, right_to_left } in bidi::runs(words) {
            let mut stretches = self.stretches(&letters, face);
            if right_to_left {
                stretches.reverse();
            }
            glyphs.extend(stretches.iter().flat_map(|stretch| self.set(stretch, right_to_left)));
        }
        glyphs
    }

    fn stretches(&self, letters: &str, face: Face) -> Vec<Stretch> {
        let mut stretches: Vec<Stretch> = Vec::new();
        for letter in letters.chars() {
            let script = letter.script();
            // An accent or a joiner belongs in the font of the letter before it.
            let before = stretches.last().filter(|_| script == Script::Inherited).map(|last| last.font);
            let mut preferred = before.into_iter().chain([face as usize]).chain(0..self.all.len());
            let font = preferred.find(|&font| self.all[font].face.glyph_index(letter).is_some());
            let font = font.or(before).unwrap_or(face as usize);
            let script = Some(script).filter(|script| !matches!(script, Script::Common | Script::Inherited));
            match stretches.last_mut() {
                Some(last) if last.font == font && last.script.zip(script).is_none_or(|(a, b)| a == b) => {
                    last.script = last.script.or(script);
                    last.letters.push(letter);
                }
                _ => stretches.push(Stretch { font, script, letters: letter.into() }),
            }
        }
        stretches
    }

    fn set(&self, stretch: &Stretch, right_to_left: bool) -> Vec<Glyph> {
        let (font, words, mut buffer) = (&self.all[stretch.font], &stretch.letters, UnicodeBuffer::new());
        buffer.push_str(words);
        buffer.set_direction(if right_to_left { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.set_cluster_level(BufferClusterLevel::MonotoneCharacters);
        let shaped = rustybuzz::shape(&font.face, &[], buffer);
        let clusters = shaped.glyph_infos().iter().map(|info| info.cluster as usize);
        let starts: BTreeSet<usize> = clusters.chain([words.len()]).collect();
        let mut told = None;
        let glyph = |(info, place): (&rustybuzz::GlyphInfo, &rustybuzz::GlyphPosition)| {
            let start = info.cluster as usize;
            let end = starts.range(start + 1..).next().filter(|_| told.replace(start) != Some(start));
            Glyph {
                font: stretch.font,
                id: info.glyph_id as u16,
                advance: font.ems(place.x_advance),
                offset: [place.x_offset, place.y_offset].map(|units| font.ems(units)),
                letters: end.and_then(|&end| words.get(start..end)).unwrap_or_default().to_owned(),
            }
        };
        shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(glyph).collect()
    }
}
