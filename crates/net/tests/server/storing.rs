//! Rated matches, and the database that keeps them.

use std::fs;
use std::time::Duration;

use minofall_formats::net::{Entry, Goal, PlayerSecret, Steps, ToClient, ToServer};
use minofall_net::{Database, DatabaseError};

use crate::rig::*;

#[test]
fn a_rating_outlasts_its_server_and_only_a_hash_of_the_secret_is_kept() {
    let secrets = [0xA1, 0xB2].map(|byte| PlayerSecret([byte; 32]));
    let server = serve(|_| ());
    let [mut ann, mut bo] = [("Ann", secrets[0]), ("Bo", secrets[1])].map(|(name, secret)| {
        let mut client = server.dial(&[]).unwrap();
        client.greet(name, Goal::QuickMatch(secret));
        client
    });
    // Both report their clocks until the countdown has ended, and then Bo leaves.
    let report = |client: &mut Client, clock| {
        client.send(&ToServer::Play { round: 0, steps: Steps { inputs: Vec::new(), clock } })
    };
    let mut clock = 0;
    bo.until(|message| *message == ToClient::CaughtUp);
    while clock < 3_100_000 {
        if let ToClient::Ping(Some(now)) = ann.until(|it| matches!(it, ToClient::Ping(Some(_)))) {
            clock = now;
        }
        [&mut ann, &mut bo].into_iter().for_each(|client| report(client, clock));
    }
    bo.send(&ToServer::Leave);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/server.sqlite");
    let mut database = Database::open(&path).unwrap();
    database.add(&server.reports.recv_timeout(Duration::from_secs(30)).unwrap());
    database.write().unwrap();
    ann.until(|message| matches!(message, ToClient::Entry(Entry::RoundOver { .. })));
    assert!(matches!(Database::open(&path), Err(DatabaseError::InUse)));
    drop(database);

    let ladder = Database::open(&path).unwrap().ladder().unwrap();
    let again = serve(|options| options.ladder = ladder);
    let answer = again.dial(&[]).unwrap().greet("Ann", Goal::Browse(Some(secrets[1])));
    let ToClient::Directory(directory) = answer else { panic!("{answer:?}") };
    let rows = directory.ladder.iter().map(|row| (row.name.to_string(), row.rating.points));
    assert_eq!(Vec::from_iter(rows), [("Ann".to_owned(), 1662), ("Bo".to_owned(), 1338)]);
    assert_eq!(directory.own_row.unwrap().rank, 2);

    let stored = fs::read(&path).unwrap();
    let holds = |bytes: &[u8]| stored.windows(bytes.len()).any(|window| window == bytes);
    assert!(holds(&secrets[0].hash().0) && !holds(&secrets[0].0) && !holds(b"a1a1a1a1"));
}

#[test]
fn another_file_is_refused_and_left_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let [text, other] = ["notes.txt", "history.sqlite"].map(|name| folder.path().join(name));
    fs::write(&text, "someone's notes, which are no database").unwrap();
    let schema = "CREATE TABLE games (id); PRAGMA user_version = 1";
    rusqlite::Connection::open(&other).unwrap().execute_batch(schema).unwrap();
    for path in [text, other] {
        let before = fs::read(&path).unwrap();
        assert!(Database::open(&path).is_err() && fs::read(&path).unwrap() == before);
    }
}
