//! The extensions in a single file, as edits of stage 4.

use nimm::Lang;

use crate::common::{edited, stage};

const PASS_THE_TURN: &str = "player = if player == 1 { 2 } else { 1 };";
const START: &str = "let mut player = 1;";
const QUESTION: &str = "let question = format!";

pub fn last_stone() -> String {
    let condition = "taken < 1 || taken > 2 || taken > stones";
    edited(&stage(4, Lang::En), "taken != 1 && taken != 2", condition)
}

pub fn win_rule() -> String {
    let ask = r#"let rule = input::read_number("Does the last stone win (1) or lose (2)? ");"#;
    let code = edited(&last_stone(), START, &format!("{START} {ask}"));
    edited(
        &code,
        "// The loser",
        &format!("if rule == 1 {{ {PASS_THE_TURN} }} //"),
    )
}

pub fn take_three() -> String {
    edited(&edited(&last_stone(), "> 2", "> 3"), "1 or 2", "1, 2 or 3")
}

pub fn go_again() -> String {
    let pass = format!("if !(stones > 0 && stones % 3 == 0) {{ {PASS_THE_TURN} }}");
    edited(&last_stone(), PASS_THE_TURN, &pass)
}

/// `code`, with a computer that takes `choice` stones whenever `is_its_turn`.
fn with_computer(code: &str, is_its_turn: &str, choice: &str, pass: &str) -> String {
    let turn = format!(
        r#"if {is_its_turn} {{
            let taken = {choice};
            println!("Player {{player}} (the computer) takes {{taken}}\n");
            stones -= taken;
            {pass}
            continue;
        }}
        {QUESTION}"#
    );
    edited(code, QUESTION, &turn)
}

/// `coin` is an expression for a number from 1 to `i64::min(stones, 2)`.
pub fn random_ai(coin: &str) -> String {
    with_computer(&last_stone(), "player == 2", coin, PASS_THE_TURN)
}

pub fn perfect_ai() -> String {
    let menu = r#"let computer = match input::read_number("A person (1) or the computer (2)? ") {
        1 => 0,
        _ => 3 - input::read_number("Who starts, you (1) or the computer (2)? "),
    };"#;
    let code = edited(&last_stone(), START, &format!("{START} {menu}"));
    let choice = "if stones % 3 == 0 { 2 } else { 1 }";
    with_computer(&code, "player == computer", choice, PASS_THE_TURN)
}

pub fn house_rules() -> String {
    let rules = r#"let flags: Vec<String> = std::env::args().collect();
        let has = |word: &str| flags.iter().any(|flag| flag == word);
        let number = |name: &str, usual: i64| {
            let place = flags.iter().position(|flag| flag == name);
            place.map_or(usual, |place| flags[place + 1].parse().unwrap())
        };
        let (mut stones, most) = (number("--stones", 20), number("--max-take", 2));
        let again = |pile: i64| has("--go-again") && pile > 0 && pile % 3 == 0;
        let best = |good: &[bool], pile: i64| {
            (1..=most.min(pile)).find(|take| good[(pile - take) as usize])
        };
        let mut good = vec![has("wins")];
        for pile in 1..=stones {
            good.push(best(&good, pile).is_some() == again(pile));
        }"#;
    let pass = format!("if !again(stones) && (stones > 0 || !has(\"wins\")) {{ {PASS_THE_TURN} }}");
    let code = edited(&last_stone(), "let mut stones = 20;", rules);
    let code = edited(&edited(&code, "> 2", "> most"), PASS_THE_TURN, &pass);
    let is_its_turn = r#"player == 2 && has("perfect")"#;
    with_computer(
        &code,
        is_its_turn,
        "best(&good, stones).unwrap_or(1)",
        &pass,
    )
}
