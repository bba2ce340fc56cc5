//! Every language has every message, and asks for no value that English does not.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use minofall_app::{Language, Words};

/// By `key` or `key.attribute`.
fn patterns(language: Language) -> BTreeMap<String, Pattern<&'static str>> {
    let resource = fluent_syntax::parser::parse(Words::source(language));
    let entries = resource.unwrap_or_else(|(_, errors)| panic!("{language}: {errors:?}")).body;
    let mut patterns = BTreeMap::new();
    for entry in entries {
        let Entry::Message(message) = entry else { continue };
        let key = message.id.name;
        patterns.extend(message.value.map(|value| (key.to_owned(), value)));
        patterns.extend(
            message.attributes.into_iter().map(|it| (format!("{key}.{}", it.id.name), it.value)),
        );
    }
    patterns
}

/// The variables that a pattern uses, itself or through the messages that it refers to.
fn variables(pattern: &Pattern<&str>, all: &BTreeMap<String, Pattern<&str>>) -> BTreeSet<String> {
    let of_inline = |inline: &InlineExpression<&str>| match inline {
        InlineExpression::VariableReference { id } => BTreeSet::from([id.name.to_owned()]),
        InlineExpression::MessageReference { id, .. } => variables(&all[id.name], all),
        _ => BTreeSet::new(),
    };
    let of_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { .. } => BTreeSet::new(),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => of_inline(inline),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            variants
                .iter()
                .flat_map(|it| variables(&it.value, all))
                .chain(of_inline(selector))
                .collect()
        }
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

#[test]
fn no_language_lacks_a_message_or_has_one_too_many() {
    let english = BTreeSet::from_iter(patterns(Language::English).into_keys());
    for language in Language::ALL {
        let own = BTreeSet::from_iter(patterns(language).into_keys());
        let (missing, unknown) = (Vec::from_iter(&english - &own), Vec::from_iter(&own - &english));
        assert!(
            missing.is_empty() && unknown.is_empty(),
            "{language} lacks {missing:?}, and has {unknown:?}"
        );
    }
}

#[test]
fn each_translation_uses_the_values_that_the_english_does() {
    let english = patterns(Language::English);
    for language in Language::ALL {
        let own = patterns(language);
        for (key, pattern) in own.iter().filter(|(key, _)| english.contains_key(*key)) {
            assert_eq!(
                variables(pattern, &own),
                variables(&english[key], &english),
                "{language}: {key}"
            );
        }
    }
}

#[test]
fn the_first_locale_that_the_game_speaks_is_chosen() {
    let choose = |locales: &[&str]| {
        Language::for_locales(&Vec::from_iter(locales.iter().map(|it| it.to_string())))
    };
    assert_eq!(choose(&["fr-CH", "de-CH", "en"]), Language::German);
    assert_eq!(choose(&["pt_BR.UTF-8"]), Language::Portuguese);
    assert_eq!(choose(&["ES"]), Language::Spanish);
    assert_eq!(choose(&["C", "ja-JP"]), Language::English);
}

#[test]
fn numbers_are_written_the_local_way() {
    let german = Words::new(Language::German);
    assert_eq!(
        (german.number(12_345_u32), german.decimal(2.5)),
        ("12\u{a0}345".into(), "2,5".into())
    );
}
