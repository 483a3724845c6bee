//! A right program never scores 0 for how it was packed.

use nimm::Lang;

use crate::common::desk::{Desk, program};
use crate::common::{edited, has, stage};

const PACKAGE: &str = "[package]\nname = \"game\"\nedition = \"2021\"\n";
const HELLO: &str = "fn main() { println!(\"Hello\"); }";

/// Grades one student's files, and returns `file|score|mistakes`.
fn grade(files: &[(&str, &str)]) -> String {
    let desk = Desk::new();
    for (name, text) in files {
        desk.write(&format!("class/Ada_1_assignsubmission_file/{name}"), text);
    }
    desk.grade("class").success();
    desk.columns("file score mistakes").join("\n")
}

/// A right game that says `mod input;`.
fn on_our_input() -> String {
    stage(4, Lang::En).replace("taken", "count")
}

#[test]
fn our_input_rs_may_be_left_out() {
    let game = &on_our_input();
    assert_eq!(grade(&[("main.rs", game)]), "main.rs|100|");
    for manifest in [PACKAGE, &format!("{PACKAGE}[profile.dev]\nopt-level = 0")] {
        let files = [("Cargo.toml", manifest), ("src/main.rs", game)];
        assert_eq!(grade(&files), "Cargo.toml|100|");
    }
}

#[test]
fn a_rust_file_without_its_module_or_its_crate_is_unclear() {
    for (line, row) in [
        ("mod rules;", "main.rs||missing-library"),
        ("use colored::Colorize;", "main.rs||missing-library"),
        (
            "fn coin() -> bool { rand::random() }",
            "main.rs||missing-library",
        ),
        ("fn read() { io::stdin(); }", "main.rs|0|does-not-compile"),
    ] {
        let game = format!("{}\n{line}", on_our_input());
        assert_eq!(grade(&[("main.rs", &game)]), row, "{line}");
    }
}

#[test]
fn a_crate_that_stayed_at_home_matters_only_if_it_is_used() {
    let manifest = format!(
        "{PACKAGE}[dependencies]\nmine = {{ path = 'C:\\mine' }}\nnimm = {{ path = '../nimm' }}"
    );
    for (line, row) in [
        ("", "Cargo.toml|100|"),
        ("use mine::Pile;", "Cargo.toml||missing-library"),
        ("fn broken(", "Cargo.toml|0|does-not-compile"),
    ] {
        let game = on_our_input() + line;
        let files = [("Cargo.toml", &*manifest), ("src/main.rs", &game)];
        assert_eq!(grade(&files), row, "{line}");
    }
}

#[test]
#[ignore = "builds our library for a student"]
fn our_library_stands_in_for_the_one_at_the_students_path() {
    let manifest = format!(
        "{PACKAGE}[dependencies]\nmine = {{ path = '../mine' }}\nnimm = {{ path = '../nimm', default-features = false }}"
    );
    let game = edited(
        &on_our_input(),
        "= 20",
        "= 10 * i64::from(nimm::pile::Rules::HANDOUT.max_take)",
    );
    let files = [("Cargo.toml", &*manifest), ("src/main.rs", &game)];
    assert_eq!(grade(&files), "Cargo.toml|100|");
}

#[test]
fn a_workspaces_member_keeps_what_it_inherits() {
    let root = "[workspace]\nmembers = ['game', 'rules']\n[workspace.package]\nedition = '2021'\n\
        [workspace.dependencies]\nrules = { path = 'rules' }";
    let member = |name| format!("[package]\nname = '{name}'\nedition.workspace = true\n");
    let game = member("game") + "[dependencies]\nrules.workspace = true";
    let code = edited(&on_our_input(), "= 20", "= rules::STONES");
    let files = [
        ("game/Cargo.toml", &*game),
        (
            "game/src/main.rs",
            &edited(&code, "{player} wins", "1 wins"),
        ),
        ("rules/Cargo.toml", &member("rules")),
        ("rules/src/lib.rs", "pub const STONES: i64 = 20;"),
        ("Cargo.toml", root),
    ];
    assert_eq!(grade(&files), "game/Cargo.toml|75|wrong-winner");
    assert_eq!(grade(&files[..2]), "game/Cargo.toml||packaging");
}

#[test]
fn each_of_several_binaries_is_tried() {
    let game = &on_our_input();
    let listed = format!("{PACKAGE}[[bin]]\nname = 'play'\npath = 'src/play.rs'");
    for (manifest, file, other) in [
        (PACKAGE, "src/bin/play.rs", ("src/main.rs", HELLO)),
        (
            PACKAGE,
            "src/bin/play/main.rs",
            ("src/bin/a.rs", "fn main("),
        ),
        (&listed, "src/play.rs", ("src/main.rs", HELLO)),
        // Cargo would not build this one.
        (PACKAGE, "src/nimm.rs", ("src/main.rs", HELLO)),
    ] {
        let files = [("Cargo.toml", manifest), (file, game), other];
        assert_eq!(grade(&files), format!("{file}|100|"));
    }
}

#[test]
fn java_may_lie_in_several_packages() {
    if !has("javac") {
        return;
    }
    let game = edited(
        &program("scanner_per_read/Nimm.java"),
        "void main",
        "void play",
    );
    let main = "package hw.app;\npublic class Main {\n\
        public static void main(String[] a) throws Exception { hw.go.Start.go(a); }\n}";
    let start = "package hw.go;\nimport game.Nimm;\npublic class Start {\n\
        public static void go(String[] a) throws Exception { Nimm.play(a); }\n}";
    let files = [
        ("src/hw/app/Main.java", main),
        ("src/hw/go/Start.java", start),
        ("src/hw/old/Broken.java", "package hw.old; class {"),
        ("src/game/Nimm.java", &format!("package game;\n{game}")),
    ];
    assert_eq!(grade(&files), "src/hw/app/Main.java|100|");
}

#[test]
fn a_projects_files_without_their_folders_are_unclear() {
    let library = edited(&on_our_input(), "fn main", "pub fn play");
    let files = [
        ("main.rs", "fn main() { game::play() }"),
        ("lib.rs", &library),
    ];
    assert_eq!(grade(&files), "main.rs||packaging");
}

#[test]
fn c_may_lie_in_several_files_and_folders() {
    if !has("cc") {
        return;
    }
    let game = edited(&program("exact_buffered.c"), "main(", "play(");
    let main = |first_line| format!("{first_line}\nint main(void) {{ play(); }}");
    let in_folders = [
        ("src/main.c", &*main("#include \"rules.h\"")),
        ("include/rules.h", "int play();"),
        ("lib/parts.c", &game),
    ];
    assert_eq!(grade(&in_folders), "src/main.c|100|");
    let included = [
        ("main.c", &*main("#include \"parts.c\"")),
        ("parts.c", &game),
    ];
    assert_eq!(grade(&included), "main.c|100|");
}

#[test]
fn a_python_game_keeps_its_data_and_is_tried_though_another_file_imports_it() {
    if !has("python3") {
        return;
    }
    let game = edited(
        &program("exact_en.py"),
        "= 20",
        "= int(open('data/start').read())",
    );
    let game = format!(
        "if __name__ == '__main__':\n  {}",
        game.replace('\n', "\n  ")
    );
    let files = [
        ("nimm.py", &*game),
        ("data/start", "20"),
        ("try.py", "import nimm\nprint('Player 1, 20 stones')"),
    ];
    assert_eq!(grade(&files), "nimm.py|100|");
}
