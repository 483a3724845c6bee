//! The tool's imports run one way, in the order of the table on the book's architecture page.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::common::{crate_root, has_book};

/// The modules of each row of the table, from the top down.
fn layers() -> Vec<Vec<String>> {
    let page = crate_root().join("book/src/reference/architecture.md");
    let page = fs::read_to_string(page).unwrap();
    let table = page.lines().skip_while(|line| !line.starts_with("| Layer"));
    let rows = table.take_while(|line| line.starts_with('|')).skip(2);
    let modules = |row: &str| {
        let names = row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2);
        names.map(|name| module_of(Path::new(name))).collect()
    };
    rows.map(modules).collect()
}

/// The top module that a file belongs to: `check`, for `check/pasted/mod.rs`.
fn module_of(file: &Path) -> String {
    let first = file.iter().next().unwrap().to_string_lossy();
    first.trim_end_matches(".rs").into()
}

/// Each source file of the tool but `main.rs`: its path in the tool's folder, and its code.
fn sources() -> Vec<(PathBuf, String)> {
    let root = crate_root().join("src/bin/nimm");
    let mut sources = Vec::new();
    for entry in WalkDir::new(&root) {
        let path = entry.unwrap().into_path();
        let file = path.strip_prefix(&root).unwrap();
        if path.extension() == Some("rs".as_ref()) && file != Path::new("main.rs") {
            let text = fs::read_to_string(&path).unwrap();
            let before_tests = text.split("#[cfg(test)]\nmod tests").next().unwrap();
            let code = before_tests
                .lines()
                .filter(|line| !line.trim().starts_with("//"));
            sources.push((file.into(), code.collect::<Vec<_>>().join("\n")));
        }
    }
    sources
}

/// The top modules that a file names, through `crate::` or through enough `super::`.
fn imports(file: &Path, code: &str) -> Vec<String> {
    let depth = file.iter().count() - usize::from(file.ends_with("mod.rs"));
    let code = code.replace(&"super::".repeat(depth), "crate::");
    code.split("crate::")
        .skip(1)
        .flat_map(first_names)
        .collect()
}

/// `a` for `a::B`, and `a` and `c` for `{a::{self, B}, c}`.
fn first_names(path: &str) -> Vec<String> {
    let name = |text: &str| {
        let mut parts = text
            .trim_start()
            .split(|c: char| !c.is_alphanumeric() && c != '_');
        parts.next().unwrap().to_string()
    };
    if !path.starts_with('{') {
        return vec![name(path)];
    }
    let (mut names, mut depth) = (Vec::new(), 0);
    for (index, sign) in path.char_indices() {
        depth += i32::from(sign == '{') - i32::from(sign == '}');
        if depth == 0 {
            break;
        } else if depth == 1 && matches!(sign, '{' | ',') {
            names.push(name(&path[index + 1..]));
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

#[test]
fn each_layer_imports_only_from_those_below_it() {
    if !has_book() {
        return;
    }
    let mut layers = layers();
    // It lies outside the tool's folder, and imports nothing from it.
    layers.push(vec!["atomic_write".into()]);
    let row = |module: &String| {
        let row = layers.iter().position(|layer| layer.contains(module));
        row.unwrap_or_else(|| panic!("add `{module}` to the table in architecture.md"))
    };
    let mut found = Vec::new();
    for (file, code) in sources() {
        let module = module_of(&file);
        found.push(row(&module));
        for import in imports(&file, &code) {
            let is_below = import == module || row(&import) > row(&module);
            assert!(is_below, "{} must not import `{import}`", file.display());
        }
    }
    let is_used = |row| found.contains(&row);
    assert!(
        (0..layers.len() - 1).all(is_used),
        "the table has a row with no code"
    );
}

#[test]
fn only_the_commands_know_of_flags() {
    let sources = sources();
    // All of `console` but its drawing of a Hex board reads flags or the keyboard.
    let uses_console = |code: &str| code.replace("console::hex", "").contains("nimm::console");
    let uses_flags = |code: &str| code.contains("clap") || uses_console(code);
    let with_flags = sources.iter().filter(|(_, code)| uses_flags(code));
    let mut modules: Vec<String> = with_flags.map(|(file, _)| module_of(file)).collect();
    modules.dedup();
    assert_eq!(modules, ["commands"]);
}

#[test]
fn an_import_is_found_in_every_spelling() {
    let code = "use crate::a::B;\nuse crate::{\n    c::{self, D},\n    e,\n};\n\
        use super::own;\nfn f() { super::super::g::h(crate::i::J) }";
    let found = imports(Path::new("check/live.rs"), code);
    assert_eq!(found, ["a", "c", "e", "g", "i"]);
    assert_eq!(imports(Path::new("check/mod.rs"), "use super::k;"), ["k"]);
}
