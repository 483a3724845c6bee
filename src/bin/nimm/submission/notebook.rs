//! Turns a Jupyter notebook into the Python program that "Run All" would run.

use serde::Deserialize;

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Source,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Source {
    Whole(String),
    Lines(Vec<String>),
}

/// The code cells in order, without the lines that only Jupyter understands, such as `%time` and `!pip`.
pub fn to_python(json: &str) -> serde_json::Result<String> {
    let mut program = String::new();
    let cells = serde_json::from_str::<Notebook>(json)?.cells.into_iter();
    for cell in cells.filter(|cell| cell.cell_type == "code") {
        let code = match cell.source {
            Source::Whole(code) => code,
            Source::Lines(lines) => lines.concat(),
        };
        for line in code.lines() {
            let (indent, words) = line.split_at(line.len() - line.trim_start().len());
            let is_magic = words
                .trim_start_matches(['%', '!'])
                .starts_with(char::is_alphabetic)
                && words.starts_with(['%', '!']);
            program += &match words {
                "from IPython.display import clear_output" => {
                    format!("{indent}clear_output = lambda wait=False: None\n")
                }
                _ if is_magic => format!("{indent}pass\n"),
                _ => format!("{line}\n"),
            };
        }
    }
    Ok(program)
}
