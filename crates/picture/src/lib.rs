//! A user's picture, as a file keeps it: the right way up, no larger than it is shown, and with nothing left but its pixels.
//!
//! It is written as a `data:` address, so that it goes wherever its text goes.

use std::io::Cursor;

use base64::{Engine, prelude::BASE64_STANDARD as BASE64};
pub use image::RgbaImage as Pixels;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, codecs::jpeg::JpegEncoder};

/// The largest picture that is read: its bytes, and the pixels along a side.
pub const MOST_BYTES: u64 = 20 << 20;
const MOST_PIXELS: u32 = 10_000;

/// What a picture is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Figure,
    Table,
}

impl Subject {
    /// That of the picture with this key.
    pub fn of(key: &str) -> Subject {
        if key == "table" { Subject::Table } else { Subject::Figure }
    }

    /// The pixels along its longer side, and the letters of its address.
    const fn most(self) -> (u32, usize) {
        match self {
            Subject::Figure => (192, 100_000),
            Subject::Table => (1400, 400_000),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum BadPicture {
    #[error("this is not a PNG, JPEG or WebP picture")]
    Unknown,
    #[error("a picture can be at most {MOST_PIXELS} pixels along a side, and {} MB", MOST_BYTES >> 20)]
    TooLarge,
    #[error("this picture is damaged: {0}")]
    Damaged(String),
}

impl From<image::ImageError> for BadPicture {
    fn from(error: image::ImageError) -> BadPicture {
        match error {
            image::ImageError::Limits(_) => BadPicture::TooLarge,
            image::ImageError::Unsupported(_) => BadPicture::Unknown,
            other => BadPicture::Damaged(other.to_string()),
        }
    }
}

fn decoder(bytes: &[u8], most_pixels: u32) -> Result<impl ImageDecoder, BadPicture> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), image::guess_format(bytes)?);
    let mut limits = image::Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(most_pixels), Some(most_pixels));
    reader.limits(limits);
    Ok(reader.into_decoder()?)
}

fn bytes_of(address: &str) -> Result<Vec<u8>, BadPicture> {
    let (_, digits) = address
        .strip_prefix("data:")
        .and_then(|rest| rest.split_once("base64,"))
        .ok_or(BadPicture::Unknown)?;
    BASE64.decode(digits.trim()).map_err(|why| BadPicture::Damaged(why.to_string()))
}

/// The address of the picture in a file. It is a PNG if any of it can be seen through, and otherwise a JPEG.
pub fn of_file(bytes: &[u8], subject: Subject) -> Result<String, BadPicture> {
    if bytes.len() as u64 > MOST_BYTES {
        return Err(BadPicture::TooLarge);
    }
    let mut decoder = decoder(bytes, MOST_PIXELS)?;
    let orientation = decoder.orientation()?;
    let mut whole = DynamicImage::from_decoder(decoder)?;
    whole.apply_orientation(orientation);
    let (mut side, most_letters) = subject.most();
    loop {
        let fits = whole.width().max(whole.height()) <= side;
        let pixels = if fits { whole.to_rgba8() } else { whole.thumbnail(side, side).into_rgba8() };
        let address = address_of(pixels)?;
        if address.len() <= most_letters {
            return Ok(address);
        }
        side = side * 3 / 4;
    }
}

fn address_of(pixels: Pixels) -> Result<String, BadPicture> {
    let (mut file, is_opaque) = (Cursor::new(Vec::new()), pixels.pixels().all(|pixel| pixel[3] == u8::MAX));
    match is_opaque {
        true => JpegEncoder::new_with_quality(&mut file, 80)
            .encode_image(&DynamicImage::from(pixels).into_rgb8())?,
        false => pixels.write_to(&mut file, ImageFormat::Png)?,
    }
    Ok(signed(if is_opaque { "jpeg" } else { "png" }, file.get_ref()))
}

/// The checksum marks these very bytes as written here, and so as having nothing to lose by being kept as they are.
fn signed(kind: &str, file: &[u8]) -> String {
    format!("data:image/{kind};pixels={:08x};base64,{}", crc32fast::hash(file), BASE64.encode(file))
}

/// Any `data:` address of a picture, as [`of_file`] would write it.
pub fn tidied(address: &str, subject: Subject) -> Result<String, BadPicture> {
    let (bytes, (side, letters)) = (bytes_of(address)?, subject.most());
    let is_ours = ["jpeg", "png"].iter().any(|kind| address.trim() == signed(kind, &bytes));
    match is_ours && address.len() <= letters && decoder(&bytes, side).is_ok() {
        true => Ok(address.trim().to_owned()),
        false => of_file(&bytes, subject),
    }
}

/// The pixels of a tidy address.
pub fn pixels(address: &str) -> Result<Pixels, BadPicture> {
    Ok(DynamicImage::from_decoder(decoder(&bytes_of(address)?, Subject::Table.most().0)?)?.into_rgba8())
}

/// Its width and its height.
pub fn size(address: &str) -> Result<(u32, u32), BadPicture> {
    Ok(decoder(&bytes_of(address)?, Subject::Table.most().0)?.dimensions())
}

/// The address of a JPEG of some pixels that are all opaque, or else of a PNG.
pub fn of_pixels(width: u32, rgba: Vec<u8>) -> Result<String, BadPicture> {
    address_of(
        Pixels::from_raw(width, rgba.len() as u32 / 4 / width.max(1), rgba).ok_or(BadPicture::Unknown)?,
    )
}

#[cfg(test)]
mod tests {
    use image::{ImageEncoder, Rgba};

    use super::*;

    fn file(width: u32, height: u32, alpha: u8, format: ImageFormat) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        Pixels::from_pixel(width, height, Rgba([200, 30, 30, alpha])).write_to(&mut file, format).unwrap();
        file.into_inner()
    }

    #[test]
    fn a_phones_photograph_is_turned_upright_and_loses_its_metadata() {
        let turned = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0Taken at home";
        let mut photograph = Vec::new();
        let mut encoder = JpegEncoder::new(&mut photograph);
        encoder.set_exif_metadata(turned.to_vec()).unwrap();
        encoder.encode_image(&image::RgbImage::new(400, 200)).unwrap();
        let has_the_words = |bytes: &[u8]| bytes.windows(5).any(|five| five == b"Taken");
        let address =
            tidied(&format!("data:image/jpeg;base64,{}", BASE64.encode(&photograph)), Subject::Figure)
                .unwrap();
        assert!(has_the_words(&photograph) && !has_the_words(&bytes_of(&address).unwrap()));
        assert_eq!(pixels(&address).unwrap().dimensions(), (96, 192));
        assert_eq!(tidied(&address, Subject::Figure).unwrap(), address);
        let pasted_over = format!("{},{}", address.split_once(',').unwrap().0, BASE64.encode(&photograph));
        assert_eq!(
            tidied(&pasted_over, Subject::Table).map(|it| has_the_words(&bytes_of(&it).unwrap())).ok(),
            Some(false)
        );
    }

    #[test]
    fn what_can_be_seen_through_stays_so() {
        for format in [ImageFormat::Png, ImageFormat::WebP] {
            let address = of_file(&file(20, 30, 100, format), Subject::Figure).unwrap();
            assert_eq!(pixels(&address).unwrap()[(3, 3)], Rgba([200, 30, 30, 100]));
        }
    }

    #[test]
    fn anything_else_is_refused_with_its_reason() {
        let why = |bytes: &[u8]| of_file(bytes, Subject::Table).unwrap_err().to_string();
        assert!(why(b"<svg onload='x'/>").contains("not a PNG, JPEG or WebP"));
        assert!(why(b"GIF89a....").contains("not a PNG, JPEG or WebP"));
        assert!(why(&file(10_001, 1, 255, ImageFormat::Png)).contains("at most 10000 pixels"));
        assert!(why(&file(40, 40, 255, ImageFormat::Png)[..60]).contains("damaged"));
        assert!(tidied("https://example.org/a.png", Subject::Figure).is_err());
    }
}
