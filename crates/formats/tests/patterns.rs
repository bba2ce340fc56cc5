use minofall_engine::BuiltIn;
use minofall_formats::read_pattern;

fn queues(text: &str) -> Vec<String> {
    let rules = BuiltIn::Modern.rules();
    let letters = |queue: Vec<_>| queue.iter().map(|&kind| rules.letter(kind)).collect();
    read_pattern(text, &rules).unwrap().queues().map(letters).collect()
}

#[test]
fn a_pattern_stands_for_its_queues_in_order() {
    for (text, expected) in [
        ("TIO", "TIO"),
        (" t, i o ,", "TIO"),
        ("[SZ],O,[JL]", "SOJ SOL ZOJ ZOL"),
        ("[szo] P2", "SZ SO ZS ZO OS OZ"),
        ("[^TIOLJ]T", "ST ZT"),
        ("'[SZO]!'", "SZO SOZ ZSO ZOS OSZ OZS"),
        ("L*", "LI LO LT LL LJ LS LZ"),
        ("T,[IO]; [TS],I;", "TI TO SI"),
        ("OO\r\nII\n\n# not IT\nSZ # nor this\nOO\n", "OO II SZ"),
    ] {
        assert_eq!(queues(text).join(" "), expected, "{text}");
    }
}

#[test]
fn draws_are_counted_as_permutations() {
    for (text, count) in [("*!", 5040), ("T,*p4", 840), ("**", 49), ("*p7*p7", 5040 * 5040)] {
        assert_eq!(read_pattern(text, &BuiltIn::Modern.rules()).unwrap().count(), count);
    }
    let mut bags = queues("*p7");
    bags.sort();
    bags.dedup();
    assert_eq!(bags.len(), 5040);
}

#[test]
fn a_mistake_is_refused_with_its_place_and_cause() {
    for (text, place, cause) in [
        (" ;", 1, "found nothing"),
        ("T, Q", 4, "expected one of the pieces IOTLJSZ, found \"Q\""),
        ("T]", 2, "found \"]\""),
        ("Tp2", 2, "p must follow * or a set"),
        ("I,[SZ", 3, "has no ]"),
        ("[]", 1, "no pieces"),
        ("[^IOTLJSZ]", 1, "no pieces"),
        ("[SZS]", 4, "S is in this set twice"),
        ("*p8", 2, "from 1 to 7"),
        ("[SZ]p", 5, "from 1 to 2"),
        ("*p99999999999999999999999", 2, "from 1 to 7"),
        ("TI;S", 4, "are 1 long, but those before them are 2 long"),
        ("# two\nTI\n S", 2, "line 3, character 2: these queues are 1 long"),
        (&"T".repeat(65), 65, "up to 64 pieces"),
        ("*!*!*!", 5, "more than 50000000 queues"),
        ("*!*p4;*!*p4", 7, "more than 5000000 queues"),
    ] {
        let error = read_pattern(text, &BuiltIn::Modern.rules()).unwrap_err();
        assert_eq!(error.place, place, "{text}");
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
}
