mod input;
mod rules;

fn main() {
    let rule = input::read_number("Does the last stone win (1) or lose (2)? ");
    let mut stones = 20;
    let mut player = 1;

    while stones > 0 {
        println!("There are {stones} stones left");
        let question = format!("Player {player} would you like to remove 1 or 2 stones? ");
        let mut taken = input::read_number(&question);
        while !rules::is_legal(taken) || taken > stones {
            taken = input::read_number("Please enter 1 or 2: ");
        }
        stones -= taken;
        player = if player == 1 { 2 } else { 1 };
        println!();
    }

    if rule == 1 {
        player = if player == 1 { 2 } else { 1 };
    }
    println!("Player {player} wins!");
}
