//! Texts as people type them, and what is said about those that cannot be read.

use super::{analyse, moves, spec};
use crate::ENTRY;
use kernspiel_core::prelude::*;
use kernspiel_core::testing::{open, seeded};
use proptest::prelude::{prop, proptest};
use serde_json::json;

#[test]
fn a_word_processor_changes_nothing() {
    for source in [
        "n -> n - 2k for k in 1..3 if k != 2",
        "N → n – 2k For k In 1…3 IF k ≠ 2",
        "\u{feff}• n\u{a0}\u{f0e0} n − 2·k for k ∈ {1; 3}\r\n",
        "Title: It’s 2; or 6 # or so\rText: \"Take #2\"; (n) —> (n - 2); n => n - 6;",
        "ｎ －＞ ｎ － ２ｋ for k in ｛１，３｝",
        "\"Title: \"\"A\"\"; n -> n - 2; n -> n - 6\"",
    ] {
        assert_eq!(moves(source, "9"), Ok(vec!["7".into(), "3".into()]), "{source}");
    }
    assert_eq!(moves("N -> N - n for n in {2}", "9"), Ok(vec!["7".into()]));
    assert_eq!(moves("“t…” → „…T“", "T..."), Ok(vec!["...T".into()]));
}

#[test]
fn a_mistake_has_its_cause_and_its_place() {
    for (source, cause, marked) in [
        ("n -> n - k", "ruleUnknownName", "k"),
        ("# 😀\r\n\nn → n - 1 for k in 1..j for j in 1..2", "ruleNameTooEarly", "j"),
        ("a, b -> ab, 0", "ruleNameIsProduct", "ab"),
        ("n -> n(n - 1)", "ruleNameBeforeBracket", "n"),
        ("n -> floor(n/2)", "ruleUnknownFunction", "floor"),
        ("n -> n/2 if n is even", "ruleInWords", "is"),
        ("n -> n - 1 or n - 3", "ruleOrInResult", "n - 1 or n - 3"),
        ("n -> n 1", "ruleNoOperator", "n 1"),
        ("n -> n - 2 k for k in 1..2", "ruleNoOperator", "2 k"),
        ("n -> n -", "ruleEndsEarly", "-"),
        ("n -> (n - 1", "ruleNeedsSign", "1"),
        ("n = n - 1", "ruleNeedsArrow", "="),
        ("5 -> 4", "ruleNeedsStart", "5"),
        ("n -> n - k for k = 1..3", "ruleNeedsSet", "="),
        ("n -> n - k for k in 3", "ruleNeedsSet", "3"),
        ("n -> n - k for k in {1, 2, ..., 9}", "ruleNeedsNumber", "..."),
        ("n -> n - d for d in 1..n if d | n", "ruleBarForDivides", "|"),
        ("n -> n - 1 if n > 1, n < 9", "ruleOutOfPlace", ","),
        ("n -> n * 0.5", "ruleNotWhole", "0.5"),
        ("n -> n - k for k in {1,000}", "ruleNotWhole", "1,000"),
        ("n -> n - 1 if n mod 2", "ruleNotACondition", "n mod 2"),
        ("n -> n > 1", "ruleNotANumber", "n > 1"),
        ("n -> 0 for n in 1..2", "ruleNameTwice", "n"),
        ("n -> 1, 2", "ruleOtherResult", "1, 2"),
        ("n -> 0\na, b -> 0, 0", "ruleOtherNames", "a, b"),
        ("n -> 0\n\".\" -> \"#\"", "ruleMixed", "\".\" -> \"#\""),
        ("\"..\" -> \"#\"", "ruleOtherShape", "\"#\""),
        ("\".?\" -> \"##\"", "ruleNotAPattern", "\".?\""),
        ("Blue: n -> 0", "ruleUnknownLabel", "Blue"),
        ("n -> n - 6 / (n - 60)", "ruleDivisionByZero", "6 / (n - 60)"),
        ("n -> n - 2^k for k in 0..n", "ruleOverflowInRange", "2^k"),
        ("n -> n - 1 for k in 1..10^15", "ruleRangeTooLong", "for k in 1..10^15"),
    ] {
        let problem = json!(analyse(source, "60").unwrap_err().problem);
        let [line, from, to] = ["line", "from", "to"].map(|field| problem[field].as_u64().unwrap() as usize);
        let units = Vec::from_iter(source.lines().nth(line - 1).unwrap().encode_utf16());
        assert_eq!(
            (&problem["cause"]["key"], &*String::from_utf16_lossy(&units[from..to])),
            (&json!(cause), marked),
            "{source}"
        );
    }
}

#[test]
fn every_limit_refuses() {
    for source in [
        format!("n -> {}0{}", "(".repeat(31), ")".repeat(31)),
        format!("n -> {}0", "-".repeat(5000)),
        format!("n -> {}0", "2^".repeat(5000)),
        format!("n -> 0{}", " | 0".repeat(4)),
        format!("n -> 0{}", " if 1 = 1".repeat(21)),
        "n -> 0\n".repeat(201),
        "#".repeat(20_001),
        "n -> 9007199254740992".into(),
        "n -> 2n".into(),
        "n -> n + k for k in 1..n".into(),
        "n -> n - k for k in 1..n for j in 1..n".into(),
        "n -> n - k for k in 1..n".into(),
    ] {
        assert_eq!(analyse(&source, "1000000").unwrap_err().code(), Code::TooLarge, "{source}");
    }
    let deepest = format!("n -> {}{}0{}", "(".repeat(30), "-".repeat(230), ")".repeat(30));
    assert_eq!(moves(&deepest, "1"), Ok(vec!["0".into()]));
}

#[test]
fn patterns_turn_but_are_not_mirrored() {
    assert_eq!(moves("\"A./..\" -> \".B/..\" turned", "../.a").unwrap(), ["../B."]);
    assert_eq!(moves("\"LR\" -> \".L\"", "xo.w").unwrap(), [".L.W"]);
    assert_eq!(moves("\"XO\" -> \".X\"", "xo").unwrap(), [".X"]);
}

#[test]
fn parts_stand_in_place() {
    assert_eq!(moves("n -> n - 1 | 0 if n > 2", "1,5,2").unwrap(), ["1,0,4,2"]);
    assert_eq!(moves("a, b -> a, 0 | 0, b if a * b > 0", "0,1|2,3").unwrap(), ["0,1|2,0|0,3"]);
    let after = |moves| {
        let spec = spec("n -> k | 1 | n - k - 1 for k in 1..n - 2", "2,7").with("moves", moves);
        open(&ENTRY, &spec)
            .unwrap()
            .line(&spec)
            .map(|line| line.current().clone())
            .map_err(|error| error.code())
    };
    assert_eq!([after("2,4,1,2"), after("2,4,4,1")], [Ok(vec![2, 1, 2, 4]), Err(Code::IllegalMove)]);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_text_causes_a_panic(words in prop::collection::vec(
        "n|k|->|for|in|if|not|and|\\.\\.|[-+*/^|,(){}=<;:#\"“é…²\n ]|[0-9]|min|digits|turned|Title:|Left:|\"\\.a\"", 0..12,
    )) {
        for source in [words.concat(), format!("n -> {}", words.join(" "))] {
            _ = moves(&source, "3");
        }
    }
}
