//! The few words that structure alone cannot supply, in Turkish and English.
//!
//! A list is folded words with spaces between. `kazan*` stands for every word that starts so.

pub const PLAYER: &str = "player oyuncu* p user kullanici*";
pub const ORDINAL_SUFFIX: &str = "st nd inci nci nolu numarali";
pub const JOINS_CHOICES: &str = "or and to mi ya da yada veya ve ile ila yoksa";

pub const WINS: &str = "win wins* won winn* victor victory victorious champion beats beat \
    defeats triumph* prevail* champ congrat* kazan* galip galibi* tebrik* zafer* sampiyon* yendi";
pub const LOSES: &str = "lose loses lost loser looses loose looser defeated kaybe* yenil* maglup";
pub const HAS_WON: &str = "win wins* won winner congrat* kazandi* kazanan tebrik*";
pub const TOOK: &str =
    "take* took remov* pick* chose choos* drew draws aldi* aliyor* cekti* secti*";
pub const KEEPS_SCORE: &str = "score* tally skor* puan*";
pub const ENDS_A_GAME: &str = "wins won winner over kazan* kaybe* bitti";
/// These come before the name: `the winner is …`, `Tebrikler …`.
pub const POINTS_AHEAD: &str = "winner loser looser champion victor victory congrat* kazanan* \
    kaybeden* galip galibi* tebrik* sampiyon* zafer*";
pub const NEGATES: &str = "not didn doesn never false kazanama* kazanmadi* kaybetmedi*";
pub const NOBODY: &str = "nobody neither kimse";
pub const ENDS_A_CLAUSE: &str = "and so but because therefore hence since as ve cunku ama icin";
pub const THE_OTHER: &str = "other opponent diger rakip rakib*";
pub const COMPUTER: &str = "computer ai cpu bot machine robot i bilgisayar* yapay makine ben \
    kazandim kaybettim";
pub const PERSON: &str = "you human player person sen siz insan oyuncu kazandin* kaybettin*";

pub const TAKES: &str = "take remove pick grab draw move stone* rock* pebble* stick* \
    al alin alir* alma* alaca* tas* hamle*";
pub const HOW_MANY: &str = "many kac";
pub const ASKS: &str = "enter type choose choice select again try input valid invalid please turn \
    gir* sec* tekrar yeniden gecer* lutfen sira*";
pub const SETS_UP: &str = "name* mode menu start* begin ready press continue confirm sure opponent \
    computer ai players difficulty instructions rules initial yes y \
    ad adi adin* isim* ismi* basla* hazir* devam emin rakip rakib* bilgisayar* evet mod*";
pub const SUPPOSES: &str = "if unless will ll can could may might to about whoever who eger";
pub const EXTRA_TURN: &str = "another extra bonus again tekrar hak*";
pub const ANOTHER_GAME: &str = "replay rematch restart y yes evet e";
/// The words that decide a game, and are long enough to be known through a slip of the finger.
const RESPELLED: [&str; 4] = ["winner", "kazandi", "kazanan", "kaybetti"];

/// The word that was meant, if one letter is missing or two have changed places: `winer`.
pub fn respelled(word: &str) -> &str {
    let is_meant = |meant: &&str| {
        let (typed, meant) = (word.as_bytes(), meant.as_bytes());
        let same = typed.iter().zip(meant).take_while(|(a, b)| a == b).count();
        // Without its first letter, it may be another word: `inner`.
        same > 0
            && match (&typed[same..], &meant[same..]) {
                (typed, [_, rest @ ..]) if typed == rest => true,
                ([a, b, typed @ ..], [c, d, rest @ ..]) => (a, b, typed) == (d, c, rest),
                _ => false,
            }
    };
    RESPELLED.into_iter().find(is_meant).unwrap_or(word)
}

/// Whether the list has this word.
///
/// Most of the time of a check is spent here. So it walks over the bytes once, which in a debug
/// build is many times faster than splitting the list into words.
pub fn holds(list: &str, word: &str) -> bool {
    let (mut list, word) = (list.as_bytes(), word.as_bytes());
    loop {
        if starts_with_entry_for(list, word) {
            return true;
        }
        while let [b'!'..=b'~', rest @ ..] = list {
            list = rest;
        }
        let [_space, rest @ ..] = list else {
            return false;
        };
        list = rest;
    }
}

fn starts_with_entry_for(list: &[u8], word: &[u8]) -> bool {
    match (list, word) {
        ([b'*', ..], _) | ([] | [b' ', ..], []) => true,
        ([a, list @ ..], [b, word @ ..]) => a == b && starts_with_entry_for(list, word),
        _ => false,
    }
}

pub fn number(word: &str) -> Option<i64> {
    const SMALL: [&str; 5] = ["one bir", "two iki", "three uc", "four dort", "five bes"];
    const LARGE: &str = "six seven eight nine ten eleven twelve thirteen fourteen fifteen \
        sixteen seventeen eighteen nineteen twenty";
    numbered(word, SMALL.into_iter().chain(LARGE.split(' ')))
}

pub fn ordinal(word: &str) -> Option<i64> {
    numbered(word, ["first birinci ilk", "second ikinci"])
}

fn numbered(word: &str, lists: impl IntoIterator<Item = &'static str>) -> Option<i64> {
    (1..)
        .zip(lists)
        .find(|(_, list)| holds(list, word))
        .map(|(number, _)| number)
}

#[cfg(test)]
mod tests {
    use super::holds;

    #[test]
    fn an_entry_is_a_whole_word_unless_it_ends_in_a_star() {
        let list = "win kazan* won";
        for word in ["win", "won", "kazan", "kazandi"] {
            assert!(holds(list, word), "{word}");
        }
        for word in ["wi", "in", "wins", "wo", "wonder", "kaza", "azan"] {
            assert!(!holds(list, word), "{word}");
        }
    }
}
