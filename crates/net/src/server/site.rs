//! The browser version, served on the rooms' port so that one link leads to both.

use std::io;
use std::path::Path;

use axum::body::Body;
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use tower_http::services::ServeDir;

/// Only these are served, whatever else the folder holds.
const ENDINGS: [&str; 6] = [".html", ".js", ".png", ".wasm", ".webmanifest", "licences.txt"];
const FRONT_PAGE: &str = "index.html";

/// The folder that `cargo site` built.
pub struct Site(ServeDir);

impl Site {
    pub fn open(folder: &Path) -> io::Result<Self> {
        folder.read_dir()?;
        // So a wrong folder is not shown to the whole network.
        if ![FRONT_PAGE, "minofall_bg.wasm"].iter().all(|name| folder.join(name).is_file()) {
            return Err(io::Error::other("this is not the game's site, which `cargo site` builds"));
        }
        Ok(Self(ServeDir::new(folder).precompressed_br().precompressed_gzip()))
    }

    /// The site has no folders, so a file is found by its name alone. A proxy can therefore put the
    /// site under any path, whether or not it takes that path off.
    pub(super) async fn answer(&self, name: &str, mut request: Request) -> Response {
        let name = if name.is_empty() { FRONT_PAGE } else { name };
        let is_served = ENDINGS.iter().any(|ending| name.ends_with(ending))
            && !name.starts_with('.')
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c));
        let Some(path) = format!("/{name}").parse().ok().filter(|_| is_served) else {
            return not_found();
        };
        *request.uri_mut() = path;
        let mut response = match self.0.clone().try_call(request).await {
            Ok(response) => response.map(Body::new),
            Err(error) if error.kind() == io::ErrorKind::NotFound => return not_found(),
            Err(error) => {
                tracing::error!(%error, name, "a file of the site cannot be read");
                return StatusCode::INTERNAL_SERVER_ERROR.into_response();
            }
        };
        for (name, value) in [
            // A browser may keep a file, but asks each time whether it has changed.
            (header::CACHE_CONTROL, "no-cache"),
            (header::VARY, "accept-encoding"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            // The page's address may hold a room's code.
            (header::REFERRER_POLICY, "same-origin"),
        ] {
            response.headers_mut().insert(name, HeaderValue::from_static(value));
        }
        response
    }
}

pub(super) fn not_found() -> Response {
    (StatusCode::NOT_FOUND, "There is no such file.\n").into_response()
}
