//! A Jstris replay that is read can be saved, and plays again to the same end. The input is tried
//! as a whole file, and as the moves of each mode, which few changes to a file would reach.

#![no_main]

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use minofall_formats::OtherGame;
use minofall_fuzz::check_import;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check_import(OtherGame::Jstris, &String::from_utf8_lossy(bytes));
    let moves = BASE64_STANDARD.encode(bytes);
    for mode in [1, 2, 3, 5].map(|mode| mode << 16 | 1) {
        let times = r#""gameStart":0,"gameEnd":99999999"#;
        let settings = format!(r#"{{"v":3.3,"softDropId":4,"seed":"a","m":{mode},{times}}}"#);
        check_import(OtherGame::Jstris, &format!(r#"{{"c":{settings},"d":"{moves}"}}"#));
    }
});
