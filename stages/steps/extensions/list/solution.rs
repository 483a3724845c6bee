/// Every move from 1 to `most`, the smallest first.
pub fn legal_moves(most: i64) -> Vec<i64> {
    // BEGIN SOLUTION
    let mut moves = Vec::new();
    for taken in 1..=most {
        moves.push(taken);
    }
    moves
    // END SOLUTION
}

/// The numbers as a person lists them: "1", "1 or 2", "1, 2 or 3".
pub fn list(numbers: &[i64], last_word: &str) -> String {
    // BEGIN SOLUTION
    let mut text = String::new();
    for index in 0..numbers.len() {
        if index > 0 && index == numbers.len() - 1 {
            text += &format!(" {last_word} ");
        } else if index > 0 {
            text += ", ";
        }
        text += &numbers[index].to_string();
    }
    text
    // END SOLUTION
}
