//! The languages that the game speaks.

use minofall_engine::named_enum;

named_enum! {
    /// Each is named by its code, as its folder in `app/messages` is.
    #[derive(Default)]
    pub enum Language {
        #[default]
        English = "en",
        Spanish = "es",
        Portuguese = "pt",
        German = "de",
    }
}

impl Language {
    /// The first of the system's `locales`, such as `pt-BR`, that the game speaks.
    pub fn for_locales(locales: &[String]) -> Self {
        let mut codes = locales.iter().filter_map(|locale| locale.split(['-', '_', '.']).next());
        codes.find_map(|code| code.parse().ok()).unwrap_or_default()
    }

    /// As its speakers call it, so that they can find it from any other.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Spanish => "Español",
            Self::Portuguese => "Português",
            Self::German => "Deutsch",
        }
    }
}
