//! From pages to a fumen string.

use super::{
    CELLS, COLUMNS, DIGITS, FumenPage, MARKS, PagePiece, ROWS, STORED_FACINGS, centre_from_stored,
};

pub fn write_fumen(pages: &[FumenPage]) -> String {
    let mut digits: Vec<u32> = Vec::new();
    // Where the count of unchanged pages is, while it can still grow.
    let mut open_count: Option<usize> = None;
    let blank = FumenPage::blank();
    for (page, before) in pages.iter().zip([&blank].into_iter().chain(pages)) {
        let start = before.cells_after().unwrap_or(before.cells);
        match open_count {
            Some(place) if page.cells == start && digits[place] < 63 => digits[place] += 1,
            _ => {
                push_changes(&mut digits, start.as_flattened(), page.cells.as_flattened());
                open_count = (page.cells == start).then_some(digits.len());
                digits.extend(open_count.map(|_| 0));
            }
        }

        let has_comment = page.comment != before.comment_after();
        let flags = [
            page.flags.rise,
            page.flags.mirror,
            page.flags.colorize,
            has_comment,
            !page.flags.lock,
        ];
        let flags = flags.into_iter().rev().fold(0, |bits, flag| bits * 2 + u32::from(flag));
        push(&mut digits, page.piece.map_or(0, piece_number) + 8 * 4 * CELLS * flags, 3);
        if has_comment {
            push_comment(&mut digits, &page.comment);
        }
    }

    let mut text = "v115@".to_owned();
    for (index, digit) in digits.into_iter().enumerate() {
        if index >= 42 && (index - 42).is_multiple_of(47) {
            text.push('?');
        }
        text.push(DIGITS.as_bytes()[digit as usize].into());
    }
    text
}

fn push(digits: &mut Vec<u32>, number: u32, length: u32) {
    digits.extend((0..length).map(|place| number >> (6 * place) & 63));
}

fn push_changes(digits: &mut Vec<u32>, before: &[u8], after: &[u8]) {
    let changes: Vec<u32> =
        before.iter().zip(after).map(|(old, new)| u32::from(8 + new - old)).collect();
    for run in changes.chunk_by(PartialEq::eq) {
        push(digits, run[0] * CELLS + run.len() as u32 - 1, 2);
    }
}

fn piece_number(PagePiece { letter, facing, centre }: PagePiece) -> u32 {
    let value = MARKS.iter().position(|&mark| char::from(mark) == letter).unwrap_or(0);
    let stored = centre - centre_from_stored(letter, facing);
    let position = (ROWS as i32 - 1 - stored.y) * COLUMNS as i32 + stored.x;
    let facing = STORED_FACINGS.iter().position(|&stored| stored == facing).unwrap_or(0);
    (value + 8 * facing) as u32 + 32 * position.clamp(0, CELLS as i32 - 1) as u32
}

fn push_comment(digits: &mut Vec<u32>, comment: &str) {
    const LONGEST: usize = 4095;
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii_alphanumeric() || b"@*_+-./".contains(&byte) => {
            char::from(byte).to_string()
        }
        Ok(byte) => format!("%{byte:02X}"),
        Err(_) => format!("%u{unit:04X}"),
    };
    let mut escaped: String = comment.encode_utf16().map(escape).collect();
    escaped.truncate(LONGEST);
    push(digits, escaped.len() as u32, 2);
    for group in escaped.as_bytes().chunks(4) {
        push(
            digits,
            group.iter().rev().fold(0, |number, byte| number * 96 + u32::from(byte - b' ')),
            5,
        );
    }
}
