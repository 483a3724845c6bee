//! The Rust that a page holds itself, and does not include, must compile too.
//!
//! Each block becomes the body of a function in the solved project, so it may use `my_nimm`,
//! `input` and `rand`. A line that begins with `# ` is compiled, and hidden from the reader.

use std::fs;
use std::path::Path;
use std::process::Command;

use nimm::Lang;

use crate::common::{has_book, markdown_files, write_file};
use crate::steps::course::solved;

fn blocks(page: &str) -> Vec<String> {
    let unhidden = |line: &str| format!("{}\n", line.strip_prefix("# ").unwrap_or(line));
    let fenced = page.split("```rust").skip(1).map(|rest| {
        let (_attributes, code) = rest.split_once('\n').unwrap();
        code.split("```").next().unwrap()
    });
    let own = fenced.filter(|code| !code.contains("{{#include"));
    own.map(|code| code.lines().map(unhidden).collect())
        .collect()
}

#[test]
fn every_inline_block_compiles() {
    if !has_book() {
        return;
    }
    let learner = solved(Lang::En);
    let folder = learner.folder.join("examples/book");
    let mut main = String::from("#![allow(warnings)]\nfn main() {}\n");
    for (number, page) in markdown_files("book").iter().enumerate() {
        let text = fs::read_to_string(Path::new("book").join(page)).unwrap();
        let function = |(index, code)| format!("fn block_{index}() {{ let _ = {{\n{code}}}; }}\n");
        let functions: String = blocks(&text).iter().enumerate().map(function).collect();
        // The compiler's message then names the page.
        let file = format!("{}.rs", page.to_string_lossy().replace('\\', "/"));
        write_file(
            &folder.join(&file),
            format!("use my_nimm::input;\n{functions}"),
        );
        main += &format!("#[path = \"{file}\"]\nmod page_{number};\n");
    }
    write_file(&folder.join("main.rs"), main);

    let mut cargo = Command::new("cargo");
    cargo.args(["test", "--no-run", "--offline", "--quiet", "--example=book"]);
    let built = cargo
        .arg("--target-dir=target")
        .current_dir(&learner.folder)
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&built.stderr);
    assert!(built.status.success(), "{errors}");
}

#[test]
fn hidden_lines_are_compiled_and_includes_are_not() {
    let page =
        "```rust\n# let a = 1;\nlet b = a;\n```\n```rust\n{{#include a.rs}}\n```\n```text\nx\n```";
    assert_eq!(blocks(page), ["let a = 1;\nlet b = a;\n"]);
}
