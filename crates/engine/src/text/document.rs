use std::hash::Hasher;
use std::ops::Range;

use serde::de::{DeserializeOwned, IntoDeserializer};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{TextError, quoted};

/// A TOML file that a person wrote. Its keys may be in any letter case, and every error
/// names a line and a key.
pub struct Document<'text> {
    text: &'text str,
    root: Spanned<DeTable<'text>>,
}

impl<'text> Document<'text> {
    pub fn parse(text: &'text str) -> Result<Self, TextError> {
        let mut root = DeTable::parse(text).map_err(|error| {
            let line = line_at(text, error.span().unwrap_or_default().start);
            let look_alike = text.lines().nth(line - 1).and_then(look_alike_in);
            TextError { line, cause: format!("{}{}", error.message(), look_alike.unwrap_or("")) }
        })?;
        lower_keys(root.get_mut(), text)?;
        Ok(Self { text, root })
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, TextError> {
        T::deserialize(self.root.clone().into_deserializer()).map_err(|error| self.explain(&error))
    }

    /// Reads one top-level key and removes it from the document.
    pub fn take<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, TextError> {
        let Some(value) = self.root.get_ref().get(key).cloned() else { return Ok(None) };
        let value = T::deserialize(value.into_deserializer())
            .map_err(|error| self.error_at(key, format_args!("{key}: {}", error.message())))?;
        self.root.get_mut().remove(key);
        Ok(Some(value))
    }

    /// Takes from `base` each section, and each key of a section, that this document lacks.
    pub fn fill_from(&mut self, base: Self) {
        // The base's places are in another text. Empty ones cannot be mistaken for ours.
        fn unplaced<T>(item: Spanned<T>) -> Spanned<T> {
            Spanned::new(0..0, item.into_inner())
        }

        for (name, section) in base.root.into_inner() {
            let Some(own) = self.root.get_mut().get_mut(&name) else {
                self.root.get_mut().insert(unplaced(name), unplaced(section));
                continue;
            };
            if let (DeValue::Table(own), DeValue::Table(keys)) =
                (own.get_mut(), section.into_inner())
            {
                for (key, value) in keys {
                    own.entry(unplaced(key)).or_insert(unplaced(value));
                }
            }
        }
    }

    /// An error about the value at a dotted `path`, in which a number picks from a list.
    pub fn error_at(&self, path: &str, cause: impl ToString) -> TextError {
        let mut start = 0;
        let mut parent: Option<&DeValue<'_>> = None;
        for step in path.split('.') {
            let found = match (parent, step.parse::<usize>()) {
                (None, _) => self.root.get_ref().get(step),
                (Some(list), Ok(index)) => list.get(index),
                (Some(table), Err(_)) => table.get(step),
            };
            let Some(value) = found.filter(|value| !value.span().is_empty()) else { break };
            start = value.span().start;
            parent = Some(value.get_ref());
        }
        TextError { line: line_at(self.text, start), cause: cause.to_string() }
    }

    /// A hash of the keys and values, whatever their comments, order and layout.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = fnv::FnvHasher::default();
        hash_table(self.root.get_ref(), &mut hasher);
        hasher.finish()
    }

    fn explain(&self, error: &toml::de::Error) -> TextError {
        let span = error.span().unwrap_or_default();
        // Serde speaks of fields; a file has keys.
        let message = error
            .message()
            .replacen("unknown field", "unknown key", 1)
            .replacen("missing field", "missing key", 1)
            .replacen(
                "map, expected a sequence",
                "one section, expected a list (as in [[pieces]])",
                1,
            );
        let cause = match path_to(self.root.get_ref(), &span) {
            Some(path) => format!("{path}: {message}"),
            None => message,
        };
        TextError { line: line_at(self.text, span.start), cause }
    }
}

/// Web pages and word processors put these in, and they are hard to see.
fn look_alike_in(line: &str) -> Option<&'static str> {
    line.split('#').next()?.chars().find_map(|mark| match mark {
        '\u{a0}' => Some("; this line has a no-break space, so type its spaces again"),
        '“' | '”' | '„' | '‘' | '’' => {
            Some("; this line has curly quotes, so type straight ones")
        }
        _ => None,
    })
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

fn lower_keys(table: &mut DeTable<'_>, text: &str) -> Result<(), TextError> {
    fn descend(value: &mut DeValue<'_>, text: &str) -> Result<(), TextError> {
        match value {
            DeValue::Table(table) => lower_keys(table, text),
            DeValue::Array(items) => {
                items.iter_mut().try_for_each(|item| descend(item.get_mut(), text))
            }
            _ => Ok(()),
        }
    }

    for (key, mut value) in std::mem::take(table) {
        descend(value.get_mut(), text)?;
        let lowered = Spanned::new(key.span(), key.get_ref().to_lowercase().into());
        if table.insert(lowered, value).is_some() {
            return Err(TextError {
                line: line_at(text, key.span().start),
                cause: format!(
                    "{} is given twice, in different letter case",
                    quoted(key.get_ref())
                ),
            });
        }
    }
    Ok(())
}

/// The dotted keys that lead to the value written at `span`.
fn path_to(table: &DeTable<'_>, span: &Range<usize>) -> Option<String> {
    fn below(value: &Spanned<DeValue<'_>>, span: &Range<usize>) -> Option<String> {
        let deeper = match value.get_ref() {
            DeValue::Table(table) => path_to(table, span).map(|path| format!(".{path}")),
            DeValue::Array(items) => items.iter().find_map(|item| below(item, span)),
            _ => None,
        };
        deeper.or_else(|| (value.span() == *span && !span.is_empty()).then(String::new))
    }

    table.iter().find_map(|(key, value)| Some(format!("{}{}", key.get_ref(), below(value, span)?)))
}

fn hash_table(table: &DeTable<'_>, hasher: &mut impl Hasher) {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(key, _)| key.get_ref());
    for (key, value) in entries {
        hasher.write(key.get_ref().as_bytes());
        hasher.write(b"=");
        hash_value(value.get_ref(), hasher);
    }
}

fn hash_value(value: &DeValue<'_>, hasher: &mut impl Hasher) {
    match value {
        DeValue::String(text) => hasher.write(text.replace('\r', "").to_lowercase().as_bytes()),
        DeValue::Integer(number) => hasher.write(number.to_string().as_bytes()),
        DeValue::Float(number) => hasher.write(number.as_str().as_bytes()),
        DeValue::Boolean(flag) => hasher.write(&[u8::from(*flag)]),
        DeValue::Datetime(date) => hasher.write(date.to_string().as_bytes()),
        DeValue::Array(items) => items.iter().for_each(|item| hash_value(item.get_ref(), hasher)),
        DeValue::Table(table) => hash_table(table, hasher),
    }
    hasher.write(b";");
}
