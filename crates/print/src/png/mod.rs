//! Marks as a PNG, which any blog accepts.

mod canvas;

use base64::{Engine, prelude::BASE64_STANDARD as BASE64};

use crate::{fonts::Fonts, mark::Block};
use canvas::Canvas;

/// The picture as the address of an image in a page.
pub fn data_url(block: &Block, fonts: &Fonts<'_>) -> String {
    let mut canvas = Canvas::of(block, fonts);
    let photograph = canvas
        .rgba
        .take()
        .and_then(|rgba| picture::of_pixels(canvas.width as u32, rgba.into_flattened()).ok());
    photograph.unwrap_or_else(|| format!("data:image/png;base64,{}", BASE64.encode(file(&canvas))))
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
    [&(data.len() as u32).to_be_bytes()[..], &body, &crc32fast::hash(&body).to_be_bytes()].concat()
}
