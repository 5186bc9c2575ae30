//! Users' pictures in a PDF.

use pdf_writer::{Filter, Pdf, Ref};

use super::deflated;

/// Writes a picture and the mask of what can be seen through it. One that cannot be read is left out.
pub fn embed(address: &str, pdf: &mut Pdf, ids: &mut Ref) -> Option<Ref> {
    let pixels = picture::pixels(address).ok()?;
    let (colours, mask) = (ids.bump(), ids.bump());
    for (id, channels) in [(colours, 0..3), (mask, 3..4)] {
        let samples: Vec<u8> =
            pixels.pixels().flat_map(|pixel| &pixel.0[channels.clone()]).copied().collect();
        let samples = deflated(&samples);
        let mut image = pdf.image_xobject(id, &samples);
        image.filter(Filter::FlateDecode);
        image.width(pixels.width() as i32).height(pixels.height() as i32).bits_per_component(8);
        match id == colours {
            true => image.s_mask(mask).color_space().device_rgb(),
            false => image.color_space().device_gray(),
        }
    }
    Some(colours)
}
