//! Downloads and the clipboard.

use js_sys::{Array, Uint8Array};
use minofall_app::Reply;
use minofall_formats::Recording;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Clipboard, HtmlAnchorElement, Url};

use super::storage::today;
use super::{cause, window};

pub(super) fn export(replay: &Recording) -> Result<Reply, String> {
    let name = format!("{}-{}.minofall", replay.mode(), today());
    let bytes = replay.to_bytes().map_err(|error| error.to_string())?;
    download(&name, &Array::of1(&Uint8Array::from(&bytes[..]))).map(|()| Reply::Exported(name))
}

/// `parts` are arrays of bytes.
pub(super) fn download(name: &str, parts: &Array) -> Result<(), String> {
    let blob = Blob::new_with_u8_array_sequence(parts).map_err(cause)?;
    let link: HtmlAnchorElement = new_element("a")?;
    link.set_href(&Url::create_object_url_with_blob(&blob).map_err(cause)?);
    link.set_download(name);
    link.click();
    Ok(())
}

pub(super) fn new_element<T: JsCast>(tag: &str) -> Result<T, String> {
    let document = window().document().ok_or("the page is gone")?;
    Ok(document.create_element(tag).map_err(cause)?.unchecked_into())
}

pub(super) async fn copy(text: &str) -> Result<(), String> {
    JsFuture::from(clipboard()?.write_text(text)).await.map(drop).map_err(cause)
}

pub(super) async fn paste() -> Result<Option<Reply>, String> {
    Ok(JsFuture::from(clipboard()?.read_text())
        .await
        .map_err(cause)?
        .as_string()
        .map(Reply::Pasted))
}

fn clipboard() -> Result<Clipboard, String> {
    let refusal = "browsers give it only to pages on HTTPS or localhost.";
    window().is_secure_context().then(|| window().navigator().clipboard()).ok_or(refusal.to_owned())
}
