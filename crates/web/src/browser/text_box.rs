//! A real text field over the canvas. A canvas cannot bring up a phone's keyboard, and its words
//! cannot be selected. Unlike `prompt`, this lets the page run on, so a room does not drop it.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlInputElement};

use super::window;

/// The page's `<dialog>`, with its label and its field.
pub(super) struct TextBox {
    dialog: HtmlDialogElement,
    field: HtmlInputElement,
    /// It was opened for typing, and its answer has not been taken yet.
    is_asking: bool,
}

impl TextBox {
    pub fn find() -> Option<Self> {
        let dialog: HtmlDialogElement =
            window().document()?.query_selector("dialog").ok()??.unchecked_into();
        let field = dialog.query_selector("input").ok()??.unchecked_into();
        Some(Self { dialog, field, is_asking: false })
    }

    pub fn is_open(&self) -> bool {
        self.dialog.open()
    }

    pub fn is_asking(&self) -> bool {
        self.is_asking
    }

    pub fn ask(&mut self, label: &str, draft: &str) {
        self.is_asking = true;
        self.open(label, draft);
    }

    /// Shows a text that is selected, ready to be copied by hand.
    pub fn show(&mut self, label: &str, text: &str) {
        self.open(label, text);
    }

    /// Once the player has closed it, gives what they typed, or nothing if they cancelled.
    pub fn take_answer(&mut self) -> Option<Option<String>> {
        let is_answered = !self.is_open() && std::mem::take(&mut self.is_asking);
        is_answered.then(|| (self.dialog.return_value() == "ok").then(|| self.field.value()))
    }

    pub fn close(&mut self) {
        self.is_asking = false;
        self.dialog.close();
    }

    fn open(&self, label: &str, text: &str) {
        if let Ok(Some(caption)) = self.dialog.query_selector("label") {
            caption.set_text_content(Some(label));
        }
        self.field.set_value(text);
        self.field.set_read_only(!self.is_asking);
        self.dialog.set_return_value("");
        self.dialog.show_modal().ok();
        self.field.select();
    }
}
