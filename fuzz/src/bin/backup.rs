//! Whatever a backup brings can be backed up again, and that backup then brings nothing new. The
//! text is a backup's entries, which are given their checksums here so that they get past them.

#![no_main]

use futures_lite::future::block_on;
use minofall_app::ImportReport;
use minofall_history::{History, MemoryRescue, MemoryStore, TickingCalendar};
use minofall_storage::{FileKind, Importer, MemoryFiles, write_backup};

minofall_fuzz::fuzz_text!(check);

fn check(text: &str) -> Option<()> {
    FileKind::of(text.as_bytes(), "");
    let line = |entry: &str| format!("[\"{:08x}\",{entry}]\n", crc32fast::hash(entry.as_bytes()));
    let backup =
        format!("{{\"minofall_backup\":1}}\n{}", String::from_iter(text.lines().map(line)));

    let store = MemoryStore::default();
    let files = MemoryFiles::default();
    let mut history = History::new(store, MemoryRescue::default(), TickingCalendar::default());
    import(backup.as_bytes(), &mut history, &files)?;
    let mut again = Vec::new();
    block_on(write_backup(&mut history, &files, &mut again)).unwrap();
    let report = import(&again, &mut history, &files).unwrap();
    assert_eq!((report.new_games, report.new_puzzles, report.new_files), (0, 0, 0));
    Some(())
}

fn import(
    bytes: &[u8],
    history: &mut History<MemoryStore>,
    files: &MemoryFiles,
) -> Option<ImportReport> {
    let mut importer = Importer::new(history, files.clone());
    let mut reader = importer.open_backup("backup".as_ref());
    block_on(reader.feed(bytes)).and_then(|()| block_on(reader.finish())).ok()?;
    Some(importer.report)
}
