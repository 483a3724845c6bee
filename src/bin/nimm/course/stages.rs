//! The one table of stages.

use nimm::pile::{self, LastStone};

use super::snapshot::{Snapshot, crate_file, snapshots};
use super::{Opponent, Requirement, Setup, Spec, Stage, hints};

const fn plain(requirement: Requirement) -> Setup {
    Setup {
        flags: &[],
        opening: &[],
        spec: Spec::handout(requirement),
        opponent: Opponent::Person,
    }
}

const EXTENSION: Setup = plain(Requirement::NoOverdraw);

const fn house(stones: u32, max_take: u32, last_stone: LastStone, go_again: bool) -> Setup {
    let mut setup = EXTENSION;
    setup.spec.stones = stones;
    setup.spec.pile = pile::Rules {
        max_take,
        last_stone,
        go_again,
    };
    setup
}

const fn against(opponent: Opponent, opening: &'static [&'static str]) -> Setup {
    Setup {
        opponent,
        opening,
        ..EXTENSION
    }
}

/// Each row's first snapshot is the sample game of its chapter.
pub static STAGES: [Stage; 11] = [
    Stage {
        name: "1",
        titles: ["Tek döngü", "One loop"],
        tasks: [
            "20 taşla başlayın. Taş bitene kadar yığını gösterin, bir sayı sorun ve o kadar taş alın.",
            "Start with 20 stones. Show the pile, ask for a number and take that many, until none is left.",
        ],
        chapter: "nimm/stage1",
        solutions: [
            crate_file!("stages/stage1.rs"),
            crate_file!("stages/en/stage1.rs"),
        ],
        hints: hints::STAGE_1,
        setups: &[plain(Requirement::Pile)],
        snapshots: snapshots!("stage1": "sample" "down_to_zero"),
    },
    Stage {
        name: "2",
        titles: ["Sırayla oynamak", "Taking turns"],
        tasks: [
            "İki oyuncu sırayla oynasın. Her soruda sıranın kimde olduğunu söyleyin.",
            "Let two players take turns, and say in each question whose turn it is.",
        ],
        chapter: "nimm/stage2",
        solutions: [
            crate_file!("stages/stage2.rs"),
            crate_file!("stages/en/stage2.rs"),
        ],
        hints: hints::STAGE_2,
        setups: &[plain(Requirement::Turns)],
        snapshots: snapshots!("stage2": "sample" "down_to_zero" "two_from_one"),
    },
    Stage {
        name: "3",
        titles: ["Yeniden sormak", "Asking again"],
        tasks: [
            "Yalnızca 1 ya da 2 taş alınabilsin. Yanıt bunlardan biri olana kadar yeniden sorun.",
            "Allow only 1 or 2 stones, and ask again until the answer is one of those.",
        ],
        chapter: "nimm/stage3",
        solutions: [
            crate_file!("stages/stage3.rs"),
            crate_file!("stages/en/stage3.rs"),
        ],
        hints: hints::STAGE_3,
        setups: &[plain(Requirement::Validation)],
        snapshots: snapshots!("stage3": "sample" "invalid_in_a_row" "zero_then_one" "two_from_one"),
    },
    Stage {
        name: "4",
        titles: ["Kazanan", "The winner"],
        tasks: [
            "Kazananı duyurun: son taşı almayan oyuncu kazanır.",
            "Name the winner: the player who did not take the last stone.",
        ],
        chapter: "nimm/stage4",
        solutions: [
            crate_file!("stages/stage4.rs"),
            crate_file!("stages/en/stage4.rs"),
        ],
        hints: hints::STAGE_4,
        setups: &[plain(Requirement::Winner)],
        snapshots: snapshots!("stage4":
            "sample" "player_2_wins" "last_two_stones" "invalid_in_a_row" "zero_then_one"
            "two_from_one" "two_from_one_by_player_2"),
    },
    Stage {
        name: "last-stone",
        titles: ["Son taş", "The last stone"],
        tasks: [
            "Tek taş kaldığında yalnızca 1 alınabilsin; başka her sayıda yeniden sorun.",
            "With one stone left allow only 1, and ask again after any other number.",
        ],
        chapter: "extensions/last-stone",
        solutions: [crate_file!("stages/ext_last_stone.rs"); 2],
        hints: hints::LAST_STONE,
        setups: &[EXTENSION],
        snapshots: snapshots!("ext-last-stone": "sample" "last_two_stones" "invalid_in_a_row"),
    },
    Stage {
        name: "win-rule",
        titles: ["Kazanma kuralını seçmek", "Choosing the win rule"],
        tasks: [
            "Önce tek bir soru sorun: 1 yanıtıyla son taşı alan kazansın, 2 yanıtıyla kaybetsin.",
            "Ask one question first: after the answer 1 the last stone wins, and after 2 it loses.",
        ],
        chapter: "extensions/win-rule",
        solutions: [crate_file!("stages/ext_win_rule.rs"); 2],
        hints: hints::WIN_RULE,
        setups: &[
            Setup {
                opening: &["1"],
                ..house(20, 2, LastStone::Wins, false)
            },
            Setup {
                opening: &["2"],
                ..EXTENSION
            },
        ],
        snapshots: snapshots!("ext-win-rule": "sample" "last_stone_loses" "two_from_one"),
    },
    Stage {
        name: "take-three",
        titles: ["Üç taş almak", "Taking three"],
        tasks: [
            "1, 2 ya da 3 taş alınabilsin, ama kalandan fazlası alınamasın.",
            "Allow 1, 2 or 3 stones, but never more than is left.",
        ],
        chapter: "extensions/take-three",
        solutions: [crate_file!("stages/ext_take_three.rs"); 2],
        hints: hints::TAKE_THREE,
        setups: &[house(20, 3, LastStone::Loses, false)],
        snapshots: snapshots!("ext-take-three":
            "sample" "last_three_stones" "more_than_is_left" "invalid_in_a_row"),
    },
    Stage {
        name: "go-again",
        titles: ["Bir daha oynamak", "Going again"],
        tasks: [
            "Geriye 3'ün pozitif bir katını bırakan oyuncu tekrar oynasın.",
            "Let a player who leaves a positive multiple of 3 move again.",
        ],
        chapter: "extensions/go-again",
        solutions: [crate_file!("stages/ext_go_again.rs"); 2],
        hints: hints::GO_AGAIN,
        setups: &[house(20, 2, LastStone::Loses, true)],
        snapshots: snapshots!("ext-go-again":
            "sample" "zero_is_no_multiple" "small_steps" "invalid_in_a_row"),
    },
    Stage {
        name: "random-ai",
        titles: ["Rastgele oynayan bir rakip", "A random opponent"],
        tasks: [
            "2. oyuncu bilgisayar olsun ve kurallara uygun, rastgele bir hamle yapsın.",
            "Make Player 2 a computer that picks a legal move at random.",
        ],
        chapter: "extensions/random-ai",
        solutions: [crate_file!("stages/ext_random_ai.rs"); 2],
        hints: hints::RANDOM_AI,
        setups: &[against(Opponent::Random, &[])],
        snapshots: snapshots!("ext-random-ai": "sample"),
    },
    Stage {
        name: "perfect-ai",
        titles: ["Kusursuz bir rakip", "A perfect opponent"],
        tasks: [
            "Rakibi (1 insan, 2 bilgisayar) ve kimin başlayacağını (1 siz, 2 bilgisayar) sorun. Bilgisayar kazanabileceği hiçbir oyunu kaçırmasın.",
            "Ask for the opponent (1 a person, 2 the computer) and who starts (1 you, 2 the computer). The computer must never let a win go.",
        ],
        chapter: "extensions/perfect-ai",
        solutions: [crate_file!("stages/ext_perfect_ai.rs"); 2],
        hints: hints::PERFECT_AI,
        setups: &[
            against(Opponent::Perfect, &["2", "1"]),
            against(Opponent::Perfect, &["2", "2"]),
            against(Opponent::Person, &["1"]),
        ],
        snapshots: snapshots!("ext-perfect-ai": "sample"),
    },
    Stage {
        name: "house-rules",
        titles: ["Kendi kurallarınız", "House rules"],
        tasks: [
            "Kuralları --stones, --max-take, --last, --go-again ve --player2 seçeneklerinden alın; ipucu yazılınca en iyi hamleyi söyleyin.",
            "Take the rules from --stones, --max-take, --last, --go-again and --player2, and answer hint with the best move.",
        ],
        chapter: "extensions/house-rules",
        solutions: [crate_file!("stages/ext_house_rules.rs"); 2],
        hints: hints::HOUSE_RULES,
        setups: &[
            EXTENSION,
            Setup {
                flags: &[
                    "--stones",
                    "23",
                    "--max-take",
                    "4",
                    "--last",
                    "wins",
                    "--go-again",
                ],
                ..house(23, 4, LastStone::Wins, true)
            },
            Setup {
                flags: &["--stones", "25", "--max-take", "3", "--player2", "perfect"],
                opponent: Opponent::Perfect,
                ..house(25, 3, LastStone::Loses, false)
            },
            Setup {
                flags: &["--stones", "26", "--go-again", "--player2", "perfect"],
                opponent: Opponent::Perfect,
                ..house(26, 2, LastStone::Loses, true)
            },
        ],
        snapshots: snapshots!("ext-house-rules": "no_flags" "two_from_one"),
    },
];
