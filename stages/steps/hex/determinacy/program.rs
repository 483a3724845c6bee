use my_nimm::determinacy::who_wins;
use my_nimm::game::Game;
use my_nimm::player::Player;
use my_nimm::position::Position;
use my_nimm::stones::cells;

const SIZE: usize = 3;

fn main() {
    let start = Position::start(SIZE);
    for cell in cells(SIZE) {
        match who_wins(&start.child(cell)) {
            Player::One => println!("The opening {cell} wins."),
            Player::Two => println!("The opening {cell} loses."),
        }
    }
}
