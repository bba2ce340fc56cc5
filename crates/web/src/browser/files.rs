//! What comes into the page and goes out of it: dropped files, downloads and the clipboard.

use js_sys::{Array, Uint8Array};
use minofall_app::{Problem, Reply};
use minofall_formats::{Recording, TetrioConfig};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Clipboard, File, HtmlAnchorElement, Url};

use super::store::{today, verified};
use super::{Replies, cause, window};

/// A replay, or a TETR.IO configuration.
pub(super) async fn open(file: File) -> Result<Option<Reply>, String> {
    const MOST_MIB: f64 = 16.0;
    let read = async {
        if file.size() > MOST_MIB * 1024.0 * 1024.0 {
            return Err(format!("it is over the limit of {MOST_MIB} MiB"));
        }
        let name = file.name().to_lowercase();
        if name.rsplit_once('.').is_some_and(|(_, it)| TetrioConfig::FILE_ENDINGS.contains(&it)) {
            let text = JsFuture::from(file.text()).await.map_err(cause)?.as_string();
            let config = text.unwrap_or_default().parse().map_err(|error| format!("{error}"))?;
            return Ok(Reply::TetrioConfig(Box::new(config)));
        }
        verified(&JsFuture::from(file.array_buffer()).await.map_err(cause)?).map(Reply::ReplayFile)
    };
    read.await.map(Some).map_err(|why| format!("{}: {why}", file.name()))
}

pub(super) fn download(replay: &Recording, replies: &Replies) {
    let name = format!("{}-{}.minofall", replay.mode(), today());
    let save = || -> Result<(), JsValue> {
        let bytes = Array::of1(&Uint8Array::from(&replay.to_bytes()[..]));
        let document = window().document().ok_or("the page is gone")?;
        let link: HtmlAnchorElement = document.create_element("a")?.unchecked_into();
        link.set_href(&Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence(
            &bytes,
        )?)?);
        link.set_download(&name);
        link.click();
        Ok(())
    };
    if replies.unless_failed(Problem::CannotWrite, save().map_err(cause)).is_some() {
        replies.send(Reply::Exported(name));
    }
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
