//! Marks as a PNG, which any blog accepts.

mod canvas;

use crate::{fonts::Fonts, mark::Block};
use canvas::Canvas;

/// The picture as the address of an image in a page.
pub fn data_url(block: &Block, fonts: &Fonts<'_>) -> String {
    let mut canvas = Canvas::of(block, fonts);
    let photograph = canvas
        .rgba
        .take()
        .and_then(|rgba| picture::of_pixels(canvas.width as u32, rgba.into_flattened()).ok());
    photograph.unwrap_or_else(|| format!("data:image/png;base64,{}", base64(&file(&canvas))))
}

fn file(canvas: &Canvas) -> Vec<u8> {
    const EIGHT_BITS_FROM_A_PALETTE: [u8; 5] = [8, 3, 0, 0, 0];
    let [width, height] = [canvas.width, canvas.height].map(|pixels| (pixels as u32).to_be_bytes());
    let palette = canvas.palette.iter().flat_map(|colour| colour.0.to_be_bytes().into_iter().skip(1));
    let mut rows = Vec::new();
    for row in canvas.pixels.chunks(canvas.width) {
        // Unfiltered.
        rows.push(0);
        rows.extend_from_slice(row);
    }
    let chunks = [
        chunk(b"IHDR", &[&width[..], &height, &EIGHT_BITS_FROM_A_PALETTE].concat()),
        chunk(b"PLTE", &palette.collect::<Vec<_>>()),
        chunk(b"IDAT", &miniz_oxide::deflate::compress_to_vec_zlib(&rows, 6)),
        chunk(b"IEND", &[]),
    ];
    [b"\x89PNG\r\n\x1a\n", &chunks.concat()[..]].concat()
}

fn chunk(kind: &[u8; 4], data: &[u8]) -> Vec<u8> {
    let body = [kind, data].concat();
    [&(data.len() as u32).to_be_bytes()[..], &body, &crc32(&body).to_be_bytes()].concat()
}

fn crc32(bytes: &[u8]) -> u32 {
    let shift = |sum: u32, _| (sum >> 1) ^ (0xedb8_8320 * (sum & 1));
    !bytes.iter().fold(!0, |sum, &byte| (0..8).fold(sum ^ u32::from(byte), shift))
}

fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut text = String::new();
    for three in bytes.chunks(3) {
        let bits =
            three.iter().fold(0, |bits, &byte| bits << 8 | usize::from(byte)) << (8 * (3 - three.len()));
        let digit =
            |at: usize| if at <= three.len() { char::from(DIGITS[bits >> (18 - 6 * at) & 63]) } else { '=' };
        text.extend((0..4).map(digit));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_checksum_and_the_digits_are_the_standard_ones() {
        assert_eq!(crc32(b"123456789"), 0xcbf4_3926);
        assert_eq!(["f", "fo", "foobar"].map(|text| base64(text.as_bytes())), ["Zg==", "Zm8=", "Zm9vYmFy"]);
    }
}
