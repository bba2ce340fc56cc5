//! What comes into the page and goes out of it: picked files, downloads and the clipboard.

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use minofall_app::Reply;
use minofall_formats::Recording;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Clipboard, File, FileList, HtmlAnchorElement, HtmlInputElement, Url};

use super::storage::today;
use super::{cause, window};

/// Opens the browser's file picker.
pub(super) fn choose(take: impl FnOnce(Vec<File>) + 'static) -> Result<(), String> {
    let picker: HtmlInputElement = new_element("input")?;
    picker.set_type("file");
    picker.set_multiple(true);
    let picked = picker.clone();
    EventListener::once(&picker, "change", move |_| take(listed(picked.files()))).forget();
    picker.click();
    Ok(())
}

pub(super) fn listed(files: Option<FileList>) -> Vec<File> {
    files.iter().flat_map(|files| (0..files.length()).filter_map(|it| files.get(it))).collect()
}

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

fn new_element<T: JsCast>(tag: &str) -> Result<T, String> {
    let document = window().document().ok_or("the page is gone")?;
    Ok(document.create_element(tag).map_err(cause)?.unchecked_into())
}

pub(super) async fn copy(text: String) -> Result<Option<Reply>, String> {
    JsFuture::from(clipboard()?.write_text(&text)).await.map_err(cause)?;
    Ok(Some(Reply::Copied))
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
