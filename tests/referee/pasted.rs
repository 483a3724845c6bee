//! Output that a student pasted, with any moves and whatever else was on the screen.

use std::fs;

const MIXED: &str = "2 2 1 3 0 2 2 2 2 2 2 2 1";
const TWOS: &str = "2 2 2 2 2 2 2 2 2 2";

/// A right game in the English handout's words, as far as these moves go.
fn game(moves: &str) -> String {
    let (mut screen, mut stones, mut player) = (String::new(), 20, 1);
    let mut asks_again = false;
    for typed in moves.split(' ') {
        if asks_again {
            screen += &format!("Please enter 1 or 2: {typed}\n");
        } else {
            screen += &format!("There are {stones} stones left\n");
            screen += &format!("Player {player} would you like to remove 1 or 2 stones? {typed}\n");
        }
        asks_again = !matches!(typed, "1" | "2");
        if !asks_again {
            stones -= typed.parse::<i32>().unwrap();
            player = 3 - player;
            screen += "\n";
        }
    }
    if stones <= 0 {
        screen += &format!("Player {player} wins!\n");
    }
    screen
}

fn judgement(stage: &[&str], pasted: &[u8]) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, pasted).unwrap();
    let path = file.path().to_str().unwrap();
    super::judgement(&[stage, &["--match", "rules", "--transcript", path]].concat())
}

#[track_caller]
fn assert_judged(label: &str, pasted: &str) {
    assert_eq!(
        judgement(&["--stage", "4"], pasted.as_bytes()),
        label,
        "{pasted}"
    );
}

/// What is said of one text for each doubt that only pasted text can raise.
pub fn judgements_of_doubtful_texts() -> [String; 6] {
    let (start, whole) = (game("2 2"), game(TWOS));
    let texts = [
        whole.replace("? 2\n", "? "),
        whole[start.len()..].to_string(),
        start,
        include_str!("programs/last_stone.py").to_string(),
        game("2 x") + "Traceback (most recent call last):\nValueError: invalid: 'x'\n",
        whole + "\nSo Player 2 won.\n",
    ];
    texts.map(|text| judgement(&["--stage", "4"], text.as_bytes()))
}

#[test]
fn each_handout_sample_is_exact_at_its_stage() {
    for (stage, sample) in [
        ("1", include_str!("../handout/stage1.txt")),
        ("2", include_str!("../handout/stage2.txt")),
        ("4", include_str!("../handout/stage4.txt")),
    ] {
        assert_eq!(judgement(&["--stage", stage], sample.as_bytes()), "exact");
        assert_eq!(judgement(&[], sample.as_bytes()), "exact");
    }
}

#[test]
fn any_moves_may_be_chosen() {
    for moves in [MIXED, "2 2 2 2 2 2 2 2 2 1 2", &format!("x {TWOS}")] {
        assert_judged("exact", &game(moves));
    }
}

#[test]
fn lines_around_the_game_cost_no_level() {
    for (before, after) in [
        ("ali@pc:~/hw2$ python3 nimm.py\n", "ali@pc:~/hw2$ "),
        ("Ödev 2: Nimm\nÖğrenci no: 20231045\nAşama: 4\n\n", ""),
        (">>> \n= RESTART: C:\\nimm.py\n", ">>> "),
        ("", "\nProcess finished with exit code 0\n"),
        (include_str!("programs/copy_per_player.py"), ""),
    ] {
        assert_judged("exact", &format!("{before}{}{after}", game(MIXED)));
    }
}

#[test]
fn the_way_a_file_was_saved_costs_no_level() {
    let sample = include_str!("../handout/stage4.txt");
    assert_judged("exact", &sample.replace('\n', "   \r\n"));
    assert_judged(
        "exact",
        &sample.replace(' ', "\u{a0}").replace('ş', "s\u{327}"),
    );
    let marked = format!("\u{feff}{sample}");
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let in_code_page = |letters: [u8; 3]| {
        let byte = |c| match c {
            'ş' => letters[0],
            'ı' => letters[1],
            'ü' => letters[2],
            _ => c as u8,
        };
        sample.chars().map(byte).collect::<Vec<u8>>()
    };
    let (windows_1254, dos_857) = (
        in_code_page([0xfe, 0xfd, 0xfc]),
        in_code_page([0x9f, 0x8d, 0x81]),
    );
    for saved in [utf16, windows_1254, dos_857] {
        assert_eq!(judgement(&["--stage", "4"], &saved), "exact");
    }
}

#[test]
fn a_typed_number_is_found_after_any_prompt() {
    for (question, retry) in [("?\n", ":\n"), ("?", ":"), (" ", " "), ("? >? ", ". ")] {
        assert_judged(
            "text",
            &game(MIXED).replace("? ", question).replace(": ", retry),
        );
    }
}

#[test]
fn a_printed_number_is_not_taken_for_a_typed_one() {
    let labels = game(MIXED)
        .replace("There are ", "Stones to pick from: ")
        .replace(" stones left\nPlayer ", "\nTurn of player: ")
        .replace(" would you like", "\nWould you like");
    assert_judged("rules", &labels);
    let below = game(MIXED).replace("? ", "?\n").replace(": ", "\n");
    assert_judged("text", &below);
}

#[test]
fn every_finished_game_is_judged() {
    let (first, second) = (game(MIXED), game(TWOS));
    assert_judged("exact", &format!("{first}Play again? (y/n) y\n{second}"));
    assert_judged(
        "exact",
        &format!("{}^C\n$ python nimm.py\n{second}", game("2 2")),
    );
    assert_judged(
        "wrong-winner",
        &(first + &second.replace("1 wins", "2 wins")),
    );
}

#[test]
fn a_fault_is_told_from_text_that_shows_too_little() {
    let start = game("2 2");
    assert_judged("wrong-pile", &game(MIXED).replace("are 13", "are 12"));
    assert_judged(
        "crash",
        &format!("{start}Traceback (most recent call last):\n"),
    );
    assert_judged("unfinished", &start);
    assert_judged("nothing-typed", &game(TWOS).replace("? 2\n", "? "));
    let top_cut = &game(TWOS)[start.len()..];
    assert_judged("missing-start", top_cut);
    assert_judged("missing-start", top_cut.split_once('\n').unwrap().1);
    assert_judged("wrong-start", &game(TWOS).replace("are 20", "are 21"));
}

#[test]
fn source_code_is_called_so_and_does_no_harm_beside_a_game() {
    let (right, wrong) = (game(TWOS), game(TWOS).replace("1 wins", "2 wins"));
    for code in [
        include_str!("programs/copy_per_player.py"),
        include_str!("programs/last_stone.py"),
        include_str!("../../stages/en/stage4.rs"),
        "n = 20\nt = int(input(f\"Please enter 1 or 2: \"))\nprint(f\"Player {p} wins!\")\n",
    ] {
        assert_judged("source-code", code);
        assert_judged("exact", &format!("{code}\nOutput:\n{right}"));
        assert_judged("exact", &format!("{right}\nCode:\n{code}"));
        assert_judged("wrong-winner", &format!("{code}{wrong}{code}"));
    }
}

#[test]
fn the_reply_to_a_non_number_may_be_in_any_words() {
    let (right, prompt) = (game(MIXED), "would you like to remove 1 or 2 stones? ");
    for typed in ["two", "", "two stones", "1.5", "1 2"] {
        for reply in ["", "That is no number.\n"] {
            let again = format!("Player 1 {prompt}{typed}\n{reply}Player 1 {prompt}");
            let pasted = right.replace(&format!("Player 1 {prompt}"), &again);
            assert_judged("exact", &pasted);
            assert_judged("rules", &pasted.replace("stones left", "stones to go"));
            assert_judged("wrong-pile", &pasted.replace("are 13", "are 12"));
        }
    }
    assert_judged("text", &game("2 x 2 2 2 2 2 2 2 2 2").replace("? ", "?\n"));
}

#[test]
fn a_crash_on_a_word_is_a_fault_only_on_request() {
    let crashed = game("2 x") + "Traceback (most recent call last):\nValueError: invalid: 'x'\n";
    assert_judged("non-number", &crashed);
    assert_judged("exact", &format!("{crashed}{}", game(TWOS)));
    assert_judged("crash", &crashed.replace("? x", "? 3"));
    let in_few_words = crashed.replace("would you like to remove 1 or 2 stones? ", "to move\n");
    assert_judged("non-number", &in_few_words);
    let flags = ["--stage", "4", "--non-numbers"];
    assert_eq!(judgement(&flags, crashed.as_bytes()), "crash");
}

#[test]
fn a_note_is_no_result_and_hides_no_fault() {
    let (right, other) = (game(TWOS), game("2 2 2 2 2 2 2 2 2 1 1"));
    let wrong = right.replace("1 wins", "2 wins");
    for after in [
        "\nNote: I also tested the case where Player 2 wins.\n",
        "\nNot: Oyuncu 2 kazandı durumuna da baktım.\n",
        "C:\\Users\\win\\Player2>",
        "ali@pc:~$ # Player 2 wins\n",
        &format!("\nSecond game (Player 2 wins):\n\n{other}"),
        &format!("\n## Game 2 - Player 2 wins\n{other}"),
    ] {
        assert_judged("exact", &format!("{right}{after}"));
        assert_judged("wrong-winner", &format!("{wrong}{after}"));
        assert_judged("wrong-winner", &format!("{right}Player 2 wins!\n{after}"));
        assert_judged("wrong-winner", &format!("{right}\nPlayer 2 wins!\n{after}"));
    }
    assert_judged("wrong-winner", &format!("{right}Player 1 loses.\n"));
    assert_judged("note-or-result", &format!("{right}\nSo Player 2 won.\n"));
    let cheered = right.replace("Player 1 wins", "Congratulations, Player 1");
    assert_judged("rules", &format!("{cheered}\nNote: Player 2 wins too.\n"));
    let wished = right.replace("Player 1 wins", "Expected: Player 1 wins");
    assert_judged("note-or-result", &wished);
}

#[test]
fn playing_on_after_the_end_is_seen_however_the_text_stops() {
    let right = game(TWOS);
    let asks = "There are 0 stones left\nPlayer 1 would you like to remove 1 or 2 stones? ";
    for stop in ["", "1\n", "^C\n", &format!("^C\n$ python nimm.py\n{right}")] {
        assert_judged("plays-on", &format!("{right}{asks}{stop}"));
        assert_judged("plays-on", &format!("{right}\nNote: oops\n{asks}{stop}"));
    }
}

#[test]
fn a_prompt_on_the_last_line_is_a_missing_line_end() {
    let right = game(TWOS);
    for prompt in ["ali@pc:~/hw2$ ", "(base) ali@mac hw % ", "PS C:\\hw2> "] {
        for ending in ["wins!", "wins"] {
            let pasted = right.replace("wins!\n", &format!("{ending}{prompt}"));
            assert_judged("text", &pasted);
            assert_judged("wrong-winner", &pasted.replace("1 wins", "2 wins"));
        }
    }
    let stage_1 = include_str!("../handout/stage1.txt").trim_end().to_string() + "ali@pc:~$ ";
    assert_eq!(judgement(&["--stage", "1"], stage_1.as_bytes()), "text");
}

#[test]
fn what_no_reader_sees_is_not_read() {
    let saves: [fn(&str) -> String; 5] = [
        |game| game.replace("? ", "? \x1b[32m").replace('\n', "\x1b[0m\n"),
        |game| game.replace('\n', "\0\n") + &"\0".repeat(4096),
        |game| game.replace("? ", "? 5\x08 \x08"),
        |game| game.replace('\n', "\u{2028}"),
        |game| format!("{{\\rtf1\\ansi\n\\f0 {}}}", game.replace('\n', "\\\n")),
    ];
    for save in saves {
        assert_judged("exact", &save(&game(MIXED)));
        assert_judged("wrong-pile", &save(&game(MIXED).replace("e 13", "e 12")));
    }
}

#[test]
fn damaged_turkish_letters_count_as_missing_accents() {
    let sample = include_str!("../handout/stage4.txt");
    for (s, i) in [("?", "?"), ("ÅŸ", "Ä±"), ("þ", "ý")] {
        let damaged = sample.replace('ş', s).replace('ı', i);
        assert_judged("text", &damaged);
        assert_judged("rules", &damaged.replace("Ortada ", "Masada "));
    }
}

fn check_saved_as(name: &str, contents: &str) -> assert_cmd::assert::Assert {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    fs::write(&file, contents).unwrap();
    let mut nimm = crate::common::program("nimm");
    nimm.args(["check", "--lang", "en", "--stage", "4", "--transcript"]);
    nimm.arg(file).assert()
}

#[test]
fn a_web_page_is_read_as_its_text() {
    let page = format!("<p>{}</p>", game(MIXED).replace('\n', "<br>"));
    check_saved_as("game.HTML", &page).success();
}

#[test]
fn what_is_no_pasted_game_is_refused_with_what_to_do() {
    for (name, contents, advice) in [
        ("game.pdf", "%PDF-1.7", "into a .txt file"),
        ("game.docx", "PK\u{3}\u{4}\u{14}", "into a .txt file"),
        ("game.txt", &game(MIXED).repeat(400), "limit of 256 KB"),
    ] {
        let refusal = check_saved_as(name, contents).code(2);
        refusal.stderr(predicates::str::contains(advice));
    }
}

/// Each of these once took minutes, and would hold up the whole suite.
#[test]
fn a_pasted_endless_loop_is_judged() {
    let (start, pile) = (game("2 2"), "There are 20 stones left\n");
    assert_judged("unfinished", &(start.clone() + &pile.repeat(10_000)));
    assert_judged("exact", &game(&("3 ".repeat(10_000) + TWOS)));
    assert_judged("exact", &(game(TWOS) + &"Player 1 wins! ".repeat(15_000)));
    assert_judged("unfinished", &(start + &"o ".repeat(100_000)));
}

#[test]
fn a_pasted_game_is_held_to_the_instructors_rules() {
    let whole = game("1 2 2 2 2 2 2 2 2 2 1");
    let from_19 = &whole[game("1").len()..];
    let swapped = from_19
        .replace("Player 1", "P")
        .replace("Player 2", "Player 1")
        .replace("P ", "Player 2 ");
    let flags = ["--stage", "4", "--stones", "19"];
    assert_eq!(judgement(&flags, swapped.as_bytes()), "exact");
    assert_eq!(judgement(&flags, game(TWOS).as_bytes()), "wrong-start");
}
