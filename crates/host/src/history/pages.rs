//! Reading rows straight from the pages of a SQLite file, as <https://sqlite.org/fileformat2.html>
//! lays them out. SQLite finds a row only through the pages above it, so one lost page can hide
//! thousands of sound rows. Its own recovery extension is not part of the library.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use rusqlite::types::Value;

/// SQLite's default, which every release of the game has used.
const PAGE_SIZE: usize = 4096;
const TABLE_LEAF: u8 = 13;

/// A row of some table.
pub(super) struct LooseRow {
    pub id: i64,
    pub values: Vec<Value>,
}

/// A SQLite file, read page by page without SQLite.
pub(super) struct Pages<'a> {
    file: &'a File,
    pub count: u32,
}

impl<'a> Pages<'a> {
    pub fn of(file: &'a File) -> io::Result<Self> {
        Ok(Self { file, count: (file.metadata()?.len() / PAGE_SIZE as u64) as u32 })
    }

    /// The pages that are not in use, as far as their list can be followed. They may hold rows that
    /// were deleted.
    pub fn free(&self) -> HashSet<u32> {
        let mut free = HashSet::new();
        let mut trunk = self.page(1).and_then(|header| number_at(&header, 32));
        while let Some(page) = trunk.filter(|&it| free.insert(it)).and_then(|it| self.page(it)) {
            let leaves = number_at(&page, 4).unwrap_or(0) as usize;
            free.extend((0..leaves).map_while(|index| number_at(&page, 8 + 4 * index)));
            trunk = number_at(&page, 0);
        }
        free
    }

    /// The rows on a page that can be read whole.
    pub fn rows(&self, number: u32) -> impl Iterator<Item = LooseRow> {
        let page = self.page(number).filter(|page| page[0] == TABLE_LEAF).unwrap_or_default();
        let short_at = |page: &[u8], at| Some(u16::from_be_bytes(*page.get(at..)?.first_chunk()?));
        (0..short_at(&page, 3).unwrap_or(0).into()).filter_map(move |index: usize| {
            self.row(page.get(short_at(&page, 8 + 2 * index)?.into()..)?)
        })
    }

    fn row(&self, mut cell: &[u8]) -> Option<LooseRow> {
        const MOST_ON_PAGE: usize = PAGE_SIZE - 35;
        const LEAST_ON_PAGE: usize = (PAGE_SIZE - 12) * 32 / 255 - 23;
        const LONGEST: u64 = 64 << 20;
        let length = take_varint(&mut cell).filter(|&length| length <= LONGEST)? as usize;
        let id = take_varint(&mut cell)?.cast_signed();
        let on_page = match length.checked_sub(MOST_ON_PAGE + 1) {
            None => length,
            Some(_) => Some(LEAST_ON_PAGE + (length - LEAST_ON_PAGE) % (PAGE_SIZE - 4))
                .filter(|&share| share <= MOST_ON_PAGE)
                .unwrap_or(LEAST_ON_PAGE),
        };
        // The rest is on a chain of pages, each of which starts with the number of the next.
        let mut record = cell.get(..on_page)?.to_vec();
        let mut next = number_at(cell, on_page);
        while record.len() < length {
            let page = self.page(next?)?;
            record.extend(page[4..].iter().take(length - record.len()));
            next = number_at(&page, 0);
        }
        Some(LooseRow { id, values: read_record(&record)? })
    }

    /// Pages are counted from 1. One that the disk will not give is lost like any other.
    fn page(&self, number: u32) -> Option<Vec<u8>> {
        let mut file = self.file;
        let mut page = vec![0; PAGE_SIZE];
        file.seek(SeekFrom::Start(u64::from(number.checked_sub(1)?) * PAGE_SIZE as u64)).ok()?;
        file.read_exact(&mut page).ok().map(|()| page)
    }
}

/// A record is its columns' types, then their values. The history has no real numbers.
fn read_record(record: &[u8]) -> Option<Vec<Value>> {
    let mut rest = record;
    let header_length = usize::try_from(take_varint(&mut rest)?).ok()?;
    let mut types = record.get(record.len() - rest.len()..header_length)?;
    let mut body = &record[header_length..];
    let mut values = Vec::new();
    while !types.is_empty() && values.len() < 100 {
        values.push(match usize::try_from(take_varint(&mut types)?).ok()? {
            0 => Value::Null,
            kind @ 1..=6 => {
                let bytes = body.split_off(..[1, 2, 3, 4, 6, 8][kind - 1])?;
                let sign = i64::from(bytes[0].cast_signed()) >> 8;
                Value::Integer(bytes.iter().fold(sign, |sum, &byte| sum << 8 | i64::from(byte)))
            }
            kind @ 8..=9 => Value::Integer(kind as i64 - 8),
            kind @ 12.. if kind % 2 == 0 => {
                Value::Blob(body.split_off(..(kind - 12) / 2)?.to_vec())
            }
            kind @ 13.. => {
                Value::Text(str::from_utf8(body.split_off(..(kind - 13) / 2)?).ok()?.into())
            }
            _ => return None,
        });
    }
    body.is_empty().then_some(values)
}

/// Seven bits a byte, highest first, but for the ninth byte, which gives all eight.
fn take_varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        number = number << 7 | u64::from(byte & 0x7f);
        if byte < 0x80 {
            return Some(number);
        }
    }
    Some(number << 8 | u64::from(*bytes.split_off_first()?))
}

fn number_at(bytes: &[u8], offset: usize) -> Option<u32> {
    Some(u32::from_be_bytes(*bytes.get(offset..)?.first_chunk()?))
}
