//! LZ-string's URI-safe form. A short text can unpack to gigabytes, and the library for it has no
//! way to stop early, so this decoder takes a limit.

use std::ops::Range;

use crate::ImportError;

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";

/// Unpacks `code` to at most `most_mib` mebibytes of JSON. It may be wrapped over lines.
pub(super) fn unpack(code: &str, most_mib: usize) -> Result<String, ImportError> {
    let mut bits = Bits::of(code)?;
    let mut text = Vec::<u16>::new();
    // Each phrase is a stretch of the text so far. The first three codes are not phrases.
    let mut phrases: Vec<Range<usize>> = vec![0..0; 3];
    let mut previous: Option<Range<usize>> = None;
    loop {
        let start = text.len();
        // The packer is one phrase ahead of us, and writes codes wide enough for that one.
        let highest = phrases.len() - usize::from(previous.is_none());
        let code = bits.take(highest.ilog2() + 1)?;
        match (code, previous.clone()) {
            (0 | 1, _) => {
                text.push(bits.take(if code == 0 { 8 } else { 16 })? as u16);
                phrases.push(start..start + 1);
            }
            (2, _) => return String::from_utf16(&text).map_err(ImportError::damaged),
            _ if code < phrases.len() => text.extend_from_within(phrases[code].clone()),
            // It is the phrase about to be added: the last one, and its own first character.
            (_, Some(previous)) if code == phrases.len() => {
                text.extend_from_within(previous.clone());
                text.push(text[previous.start]);
            }
            _ => return Err(ImportError::damaged("the code does not unpack")),
        }
        if text.len() > most_mib << 20 {
            return Err(ImportError::TooLarge(most_mib));
        }
        phrases.extend(previous.replace(start..text.len()).map(|it| it.start..it.end + 1));
    }
}

/// Six bits a character, highest first.
struct Bits {
    digits: Vec<u8>,
    taken: usize,
}

impl Bits {
    fn of(code: &str) -> Result<Self, ImportError> {
        let digit = |(index, character): (usize, char)| {
            let digit = ALPHABET.iter().position(|&letter| char::from(letter) == character);
            let fault = || format!("character {} of the code is {character:?}", index + 1);
            digit.map(|digit| digit as u8).ok_or_else(|| ImportError::Damaged(fault()))
        };
        // A code that has been through a web address has spaces for its plus signs.
        let code = String::from_iter(code.lines().map(str::trim)).replace(' ', "+");
        let characters = code.chars().enumerate();
        Ok(Self { digits: characters.map(digit).collect::<Result<_, _>>()?, taken: 0 })
    }

    /// A number is written lowest bit first.
    fn take(&mut self, count: u32) -> Result<usize, ImportError> {
        (0..count).try_fold(0, |number, place| {
            let digit = self.digits.get(self.taken / 6);
            let digit = digit.ok_or_else(|| ImportError::damaged("the code is cut short"))?;
            let bit = usize::from(digit >> (5 - self.taken % 6) & 1);
            self.taken += 1;
            Ok(number | bit << place)
        })
    }
}
