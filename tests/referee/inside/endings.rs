//! Who an ending is taken to name as the winner.

use crate::reading::{Announced, result_in};

#[test]
fn the_winner_is_found_in_any_known_wording() {
    for ending in [
        "Player 2 wins!",
        "Oyuncu 2, kazandı!",
        "The winner is player two",
        "Winner: P2 Loser: P1",
        "Player 1 loses, Player 2 wins",
        "Player 2 is the winner Player 1 is the loser",
        "Player 1 took the last stone. Congratulations, Player 2!",
        "Player 1 took the last stone so the winner is Player 2",
        "Player 1, you lose! Player 2, you win!",
        "Player 1 loses to Player 2",
        "Player 2 beats Player 1",
        "Son taşı 1. oyuncu aldı. Kazanan: 2. oyuncu",
        "Oyuncu 1 kazanamadı, Oyuncu 2 kazandı",
        "Whoever takes the last stone loses.\nPlayer 2 won",
        "And the winner is...\n*** PLAYER 2 ***",
        "Player 2 wins!\nPlayer 1 wins: 0",
        "Player 2 won\nPlayer 1: 0 wins, Player 2: 1 wins",
        "Player 2 defeated Player 1",
        "Player 1 was defeated by Player 2",
        "Player 2 is a winner",
        "Winner: 2",
        "The winner is\n\n   2",
        "Player 1 wins: False\nPlayer 2 wins: True",
        "P L A Y E R  2  W I N S",
        "Player 2 is the winer!!",
        "oyuncu 2 kazndı",
        "Player 2 wins!\nPlayer: 0 wins",
        "Kaznaan: 2. oyuncu",
        "Player 1 loses, the other player wins",
        "Oyuncu 2, Oyuncu 1'i yendi",
        "El jugador 1 tomó la última piedra, gana el jugador 2",
        "¡Felicidades, jugador 2!",
        "O jogador 1 perdeu e o jogador 2 venceu",
        "Spieler 2 hat gegen Spieler 1 gewonnen",
        "Spieler 1 gewinnt nicht. Sieger: Spieler 2",
        "Le joueur 2 a gagné, le joueur 1 a perdu",
        "Le gagnant est le joueur n°2",
        "Hráč 1 prohrál, vítězem je hráč 2",
    ] {
        assert_eq!(result_in(ending), Some(Announced::Winner(2)), "{ending}");
    }
}

#[test]
fn less_than_one_winner_is_told_apart() {
    for (ending, expected) in [
        ("Player 1 loses", Announced::OnlyLoser(1)),
        ("Player 1 wins\nPlayer 2 wins", Announced::Contradiction),
        ("Player 3 wins!", Announced::Winner(3)),
        ("Player 2's turn\nPlayer 0 wins", Announced::Winner(0)),
    ] {
        assert_eq!(result_in(ending), Some(expected), "{ending}");
    }
}

#[test]
fn no_winner_is_guessed() {
    for ending in [
        "Player {player} wins!",
        "Oyunu kaybettiniz",
        "Player 1 has an inner winter",
        "Player 1 took too many, nobody wins",
        "Player 1 hands the win to Player 2",
        "Player 1 denies Player 2 the victory",
        "El jugador 1 le regala la victoria al jugador 2",
    ] {
        assert_eq!(result_in(ending), None, "{ending}");
    }
}
