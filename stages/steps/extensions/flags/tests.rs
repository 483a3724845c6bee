mod common;

use common::check;
use my_nimm::flags::{Rules, parse_flags, value};
use my_nimm::refusal::Refusal;

fn words(line: &str) -> Vec<String> {
    line.split_whitespace().map(String::from).collect()
}

fn check_value(line: &str, flag: &str, expected: &str) {
    let words = words(line);
    let case = format!("words = {words:?}\nvalue(words, {flag:?}, \"20\")");
    check(&case, expected.to_string(), || value(&words, flag, "20"));
}

/// Checks one field of the rules, or the refusal.
fn check_field<T>(line: &str, name: &str, field: fn(Rules) -> T, expected: Result<T, Refusal>)
where
    T: PartialEq + std::fmt::Debug,
{
    let words = words(line);
    let case = format!("words = {words:?}\nparse_flags(words), {name}");
    check(&case, expected, || parse_flags(&words).map(field));
}

#[test]
fn the_value_is_the_word_after_the_flag() {
    check_value("--stones 5", "--stones", "5");
    for number in 1..=30 {
        let line = format!("nimm --last wins --stones {number} --max-take 3");
        check_value(&line, "--stones", &number.to_string());
        check_value(&line, "--last", "wins");
        check_value(&line, "--max-take", "3");
    }
}

#[test]
fn with_no_word_after_the_flag_the_usual_value_is_used() {
    for line in ["nimm", "nimm --max-take 3", "nimm --stones", ""] {
        check_value(line, "--stones", "20");
    }
}

#[test]
fn the_numbers_come_from_their_flags_or_from_the_handout() {
    let check_both = |line: &str, stones, max_take| {
        check_field(line, "stones", |rules| rules.stones, Ok(stones));
        check_field(line, "max_take", |rules| rules.max_take, Ok(max_take));
    };
    check_both("nimm", 20, 2);
    for number in (1..=30).chain([1_000_000]) {
        check_both(&format!("nimm --stones {number}"), number, 2);
        check_both(&format!("nimm --max-take {number}"), 20, number);
    }
}

#[test]
fn each_switch_is_on_only_when_it_is_asked_for() {
    for last in ["", "--last wins", "--last loses"] {
        for again in ["", "--go-again"] {
            for player in ["", "--player2 perfect", "--player2 person"] {
                let line = format!("nimm {last} {again} {player}");
                let has = |word| Ok(line.contains(word));
                check_field(&line, "last_wins", |rules| rules.last_wins, has("wins"));
                check_field(&line, "go_again", |rules| rules.go_again, has("again"));
                check_field(&line, "computer", |rules| rules.computer, has("perfect"));
            }
        }
    }
    let line = "nimm --last loses wins --player2 person perfect";
    check_field(line, "last_wins", |rules| rules.last_wins, Ok(false));
    check_field(line, "computer", |rules| rules.computer, Ok(false));
}

#[test]
fn a_wrong_number_is_refused_with_its_reason() {
    for flag in ["--stones", "--max-take"] {
        for (word, refusal) in [
            ("x", Refusal::NotANumber),
            ("0", Refusal::TooFew),
            ("1000001", Refusal::TooMany(1_000_000)),
        ] {
            let line = format!("nimm {flag} {word}");
            check_field(&line, "stones", |rules| rules.stones, Err(refusal));
        }
    }
}
