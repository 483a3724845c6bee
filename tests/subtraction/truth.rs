//! The program against positions that were solved elsewhere, by plain tree search.

use serde_json::{Value, json};

use super::run;

#[test]
fn the_json_agrees_with_every_solved_position() {
    let table = include_str!("truth.tsv").lines();
    let rows: Vec<&str> = table.filter(|row| !row.starts_with('#')).skip(1).collect();
    assert_eq!(rows.len(), 300);

    for row in rows {
        let cells: Vec<&str> = row.split('\t').collect();
        let [heaps, takes, last, mover, moves] = cells[..] else {
            panic!("a row has five cells: {row}");
        };
        let number = |text: &str| text.parse::<u64>().unwrap();
        let moves: Value = moves
            .split(' ')
            .filter_map(|text| text.split_once(':'))
            .map(|(heap, take)| json!({"heap": number(heap), "take": number(take)}))
            .collect();

        let flags = format!("--analyze --json --heaps {heaps} --takes {takes} --last {last}");
        let result = run(&flags, "").success();
        let printed: Value = serde_json::from_slice(&result.get_output().stdout).unwrap();
        let expected = json!({"mover": mover, "winning_moves": moves});
        assert_eq!(printed, expected, "{row}");
    }
}
