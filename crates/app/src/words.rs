//! All that players read comes from a Fluent message file, through here.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use minofall_engine::Micros;
use minofall_settings::Language;

/// The text of a language's message files.
macro_rules! messages {
    ($code:literal) => {
        concat!(
            include_str!(concat!("../messages/", $code, "/game.ftl")),
            include_str!(concat!("../messages/", $code, "/coach.ftl")),
            include_str!(concat!("../messages/", $code, "/insights.ftl")),
            include_str!(concat!("../messages/", $code, "/figures.ftl")),
            include_str!(concat!("../messages/", $code, "/matches.ftl")),
            include_str!(concat!("../messages/", $code, "/imports.ftl")),
            include_str!(concat!("../messages/", $code, "/online.ftl")),
        )
    };
}

/// The messages of one language, ready to be filled in.
pub struct Words(FluentBundle<FluentResource>);

impl Words {
    pub fn new(language: Language) -> Self {
        let text = Self::source(language).to_owned();
        let messages = FluentResource::try_new(text).expect("the tests read every message file");
        let mut bundle = FluentBundle::new(vec![language.name().parse().unwrap_or_default()]);
        // Isolation marks are for right-to-left text, and fonts draw them as boxes.
        bundle.set_use_isolating(false);
        bundle.add_resource(messages).expect("no message is defined twice");
        Self(bundle)
    }

    /// Gives a language's messages as they are written, in Fluent's syntax.
    pub fn source(language: Language) -> &'static str {
        match language {
            Language::English => messages!("en"),
            Language::Spanish => messages!("es"),
            Language::Portuguese => messages!("pt"),
            Language::German => messages!("de"),
        }
    }

    /// The command line speaks only this.
    pub fn english() -> Self {
        Self::new(Language::English)
    }

    pub fn get(&self, key: &str) -> String {
        self.with::<u32, 0>(key, [])
    }

    pub fn with<'a, V: Into<FluentValue<'a>>, const N: usize>(
        &self,
        key: &str,
        values: [(&'a str, V); N],
    ) -> String {
        let text = self.find(key, None, values);
        debug_assert!(text.is_some(), "no message {key}");
        text.unwrap_or_else(|| key.to_owned())
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.has_message(key)
    }

    /// The sentence that explains a message, if it has one.
    pub fn help(&self, key: &str) -> Option<String> {
        self.find::<u32, 0>(key, Some("help"), [])
    }

    /// A whole number with its thousands set apart.
    pub fn number(&self, number: impl Into<u64>) -> String {
        let mut digits = number.into().to_string();
        for place in (1..digits.len()).rev().skip(2).step_by(3) {
            digits.insert_str(place, &self.get("thousands-separator"));
        }
        digits
    }

    /// A number with a fraction, as this language writes it.
    pub fn decimal(&self, number: impl std::fmt::Display) -> String {
        number.to_string().replace('.', &self.get("decimal-separator"))
    }

    fn find<'a, V: Into<FluentValue<'a>>, const N: usize>(
        &self,
        key: &str,
        attribute: Option<&str>,
        values: [(&'a str, V); N],
    ) -> Option<String> {
        let message = self.0.get_message(key)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let (values, mut errors) = (FluentArgs::from_iter(values), Vec::new());
        let text = self.0.format_pattern(pattern, Some(&values), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text)
    }
}

/// A time as `1:23.456`, with up to three `decimals`, rounded down.
pub fn clock_time(time: Micros, decimals: usize) -> String {
    let millis = time.as_millis();
    let (minutes, seconds) = (millis / 60_000, millis / 1000 % 60);
    let fraction = format!(".{:03}", millis % 1000);
    format!("{minutes}:{seconds:02}{}", if decimals == 0 { "" } else { &fraction[..=decimals] })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_in_threes() {
        let words = Words::english();
        let grouped = [0_u64, 999, 1000, 123_456, 1_234_567].map(|number| words.number(number));
        assert_eq!(grouped, ["0", "999", "1,000", "123,456", "1,234,567"]);
    }

    #[test]
    fn times_round_down() {
        assert_eq!(clock_time(Micros(83_456_999), 3), "1:23.456");
        assert_eq!(clock_time(Micros(5_099_000), 1), "0:05.0");
        assert_eq!(clock_time(Micros::from_secs(3_661), 0), "61:01");
    }
}
