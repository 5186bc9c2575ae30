//! The web client, embedded in the binary by the build script.

use axum::{
    http::{StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use include_dir::{Dir, include_dir};

static CLIENT: Dir<'_> = include_dir!("$OUT_DIR/client");

/// False if Node was missing when the program was built.
pub fn is_built() -> bool {
    CLIENT.contains("index.html")
}

/// A file of the client. Any other path is one of its pages, which `index.html` draws.
pub async fn serve(uri: Uri) -> Response {
    let path = uri.path().trim_start_matches('/');
    let is_hashed = path.starts_with("assets/");
    let Some(file) = CLIENT.get_file(path).or_else(|| CLIENT.get_file("index.html").filter(|_| !is_hashed))
    else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match file.path().extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    };
    let cache = if is_hashed { "public, max-age=31536000, immutable" } else { "no-cache" };
    ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, cache)], file.contents()).into_response()
}
