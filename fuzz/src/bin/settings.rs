//! Settings are saved as they were read: from their file, or from a TETR.IO configuration.
//! The same text is also tried as a link to the browser version.

#![no_main]

use minofall_app::Settings;
use minofall_engine::text::Document;

minofall_fuzz::fuzz_text!(check);

fn check(text: &str) -> Option<()> {
    minofall_web::Link::read(text).ok();

    let read = |text: &str| Document::parse(text)?.read::<Settings>();
    let mut settings = Settings::default();
    match text.parse() {
        Ok(config) => _ = settings.import(&config),
        Err(_) => settings = read(text).ok()?,
    }
    assert_eq!(read(&toml::to_string(&settings).unwrap()), Ok(settings));
    Some(())
}
