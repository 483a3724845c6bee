//! Each stage's hints: a nudge, a plan that suits any language, and nearly the answer in Rust.

/// Three hints, each in Turkish and in English.
pub type StageHints = [[&'static str; 2]; 3];

pub const STAGE_1: StageHints = [
    [
        "Örnek oyunda hangi satırlar tekrar tekrar görünüyor, hangisi yalnızca bir kez? Tekrarlananların yeri bir döngüdür.",
        "Which lines of the sample game come again and again, and which only once? Those that repeat belong in a loop.",
    ],
    [
        "Yığını döngüden önce bir değişkene koyun. Taş kaldıkça: yığını gösterin, sorun, yanıtı çıkarın ve boş bir satır yazdırın. Son satır döngüden sonra gelir.",
        "Put the pile in a variable, before the loop. While any stone is left: show the pile, ask, subtract the answer and print an empty line. The last line comes after the loop.",
    ],
    [
        "Boşlukları doldurun:\nlet mut stones = 20;\nwhile stones > ___ {\n    // yığını gösterin ve sorun\n    stones -= ___;\n    println!();\n}\nprintln!(\"Oyunu kaybettiniz\");",
        "Fill in the gaps:\nlet mut stones = 20;\nwhile stones > ___ {\n    // show the pile, and ask\n    stones -= ___;\n    println!();\n}\nprintln!(\"Game over\");",
    ],
];

pub const STAGE_2: StageHints = [
    [
        "Program artık bir turdan ötekine iki şeyi hatırlamalı. Biri yığın. Öteki ne?",
        "The program must now remember two things from one round to the next. One is the pile. What is the other?",
    ],
    [
        "Döngüden önce, 1 ile başlayan bir oyuncu değişkeni yapın. Onu sorunun içine koyun. Her hamleden sonra 1 ise 2, değilse 1 yapın.",
        "Before the loop, make a variable for the player, starting at 1. Put it into the question. After each move make it 2 if it was 1, and 1 if not.",
    ],
    [
        "Döngüden önce `let mut player = 1;` yazın. Döngünün içinde:\nlet question = format!(\"Oyuncu {player}, ortadan 1 mi 2 taş mı almak istersiniz? \");\nlet taken = input::read_number(&question);\nplayer = if player == 1 { ___ } else { ___ };",
        "Write `let mut player = 1;` before the loop. Inside it:\nlet question = format!(\"Player {player} would you like to remove 1 or 2 stones? \");\nlet taken = input::read_number(&question);\nplayer = if player == 1 { ___ } else { ___ };",
    ],
];

pub const STAGE_3: StageHints = [
    [
        "İnatçı bir oyuncu art arda kaç kez yanlış yanıt verebilir? Kaç kez olacağı bilinmeyen bir işi ne yapar?",
        "How many wrong answers in a row might a stubborn player give? What repeats something an unknown number of times?",
    ],
    [
        "Soruyla çıkarma arasına ikinci bir döngü koyun. Yanıt 1 değilse ve 2 de değilse dönsün; her yeni yanıtı aynı değişkene okusun.",
        "Put a second loop between the question and the subtraction. It runs while the answer is not 1 and is not 2, and reads each new answer into the same variable.",
    ],
    [
        "Boşlukları doldurun:\nlet mut taken = input::read_number(&question);\nwhile taken != ___ && taken != ___ {\n    taken = input::read_number(\"Lütfen 1 ya da 2 girin: \");\n}",
        "Fill in the gaps:\nlet mut taken = input::read_number(&question);\nwhile taken != ___ && taken != ___ {\n    taken = input::read_number(\"Please enter 1 or 2: \");\n}",
    ],
];

pub const STAGE_4: StageHints = [
    [
        "Son turu kâğıt üzerinde izleyin. Oyuncu 2 son taşı alırsa, döngü bittiğinde oyuncu değişkeninde ne olur?",
        "Follow the last round on paper. If Player 2 takes the last stone, what is in your player variable when the loop ends?",
    ],
    [
        "Sıra her hamleden sonra, sonuncudan sonra da geçiyorsa, değişkende son taşı almayan oyuncu kalır. Kazanan odur.",
        "If the turn passes after every move, the last one too, the variable ends up holding the player who did not take the last stone. That is the winner.",
    ],
    [
        "Yalnızca döngüden sonraki satır değişir:\nprintln!(\"Oyuncu {___}, kazandı!\");",
        "Only the line after the loop changes:\nprintln!(\"Player {___} wins!\");",
    ],
];

pub const LAST_STONE: StageHints = [
    [
        "Bir yanıt artık üçüncü bir nedenle de yanlış olabilir. Onu hangi değişkenle karşılaştırmalısınız?",
        "An answer can now be wrong for a third reason. Which variable must you compare it with?",
    ],
    [
        "Yeni bir döngü eklemeyin. Yeniden soran döngü, yanıt kalandan büyükken de dönsün.",
        "Do not add a loop. Let the one that asks again also run while the answer is more than is left.",
    ],
    [
        "Boşlukları doldurun:\nwhile taken < 1 || taken > 2 || taken > ___ {\n    let retry = if stones == ___ { \"Lütfen 1 girin: \" } else { \"Lütfen 1 ya da 2 girin: \" };\n    taken = input::read_number(retry);\n}",
        "Fill in the gaps:\nwhile taken < 1 || taken > 2 || taken > ___ {\n    let retry = if stones == ___ { \"Please enter 1: \" } else { \"Please enter 1 or 2: \" };\n    taken = input::read_number(retry);\n}",
    ],
];

pub const WIN_RULE: StageHints = [
    [
        "Seçilen kural oyunun gidişini mi değiştirir, yoksa yalnızca son satırını mı?",
        "Does the chosen rule change how the game goes, or only its last line?",
    ],
    [
        "Soruyu döngüden önce sorun ve yanıtı saklayın. Döngüden sonra, son taş kazandırıyorsa sırayı bir kez geri verin.",
        "Ask before the loop, and keep the answer. After the loop, if the last stone wins, pass the turn back once.",
    ],
    [
        "Yanıtı `rule` içine okuyun. Sonra, kazananı duyurmadan hemen önce:\nif rule == ___ {\n    player = if player == 1 { 2 } else { 1 };\n}",
        "Read the answer into `rule`. Then, just before you name the winner:\nif rule == ___ {\n    player = if player == 1 { 2 } else { 1 };\n}",
    ],
];

pub const TAKE_THREE: StageHints = [
    [
        "Programınızda hangi 2'ler \"en büyük hamle\" demek? İki taş kalmışken en büyük hamle nedir?",
        "Which 2s in your program mean \"the largest move\"? What is the largest move with two stones left?",
    ],
    [
        "Açılış sorusu varsa kaldırın. Her turda en büyük hamleyi bulun: 3 ile kalan taş sayısından hangisi küçükse o. Yanıt 1 ile onun arasında olana kadar sorun.",
        "Take out any opening question. On each turn find the largest move: the smaller of 3 and the pile. Ask until the answer lies between 1 and that.",
    ],
    [
        "Boşlukları doldurun:\nlet most = i64::min(___, ___);\nwhile taken < 1 || taken > most {\n    // yeniden sorun\n}",
        "Fill in the gaps:\nlet most = i64::min(___, ___);\nwhile taken < 1 || taken > most {\n    // ask again\n}",
    ],
];

pub const GO_AGAIN: StageHints = [
    [
        "Hangi satır şimdiye dek her hamleden sonra çalışıyordu da artık yalnızca bazen çalışmalı?",
        "Which line has run after every move until now, and must now run only sometimes?",
    ],
    [
        "Hamle yine 1 ya da 2. Çıkarmadan sonra yığının 3'e bölümünden kalana bakın. Dikkat: 0 da 3'ün katıdır, ama orada sıra geçmeli.",
        "A move is 1 or 2 again. After subtracting, look at the pile's remainder by 3. Take care: 0 is a multiple of 3 too, but there the turn must pass.",
    ],
    [
        "Boşlukları doldurun:\nif stones > ___ && stones % 3 == ___ {\n    println!(\"Oyuncu {player} tekrar oynuyor\");\n} else {\n    // sırayı geçirin\n}",
        "Fill in the gaps:\nif stones > ___ && stones % 3 == ___ {\n    println!(\"Player {player} goes again\");\n} else {\n    // pass the turn\n}",
    ],
];

pub const RANDOM_AI: StageHints = [
    [
        "Döngüde yalnızca bir şey değişir: alınan sayının nereden geldiği. Bu neye bağlı?",
        "Only one thing in the loop changes: where the number comes from. What does that depend on?",
    ],
    [
        "Sıra yine her hamleden sonra geçer. Oyuncu 1'e eskisi gibi sorun. Oyuncu 2 için 1 ile en büyük geçerli hamle arasından rastgele seçin ve seçimi yazdırın.",
        "The turn passes after every move again. Ask Player 1 as before. For Player 2, choose at random from 1 to the largest legal move, and print the choice.",
    ],
    [
        "`cargo add rand@0.10` çalıştırın. Sonra, bilgisayarın sırasında:\nlet taken = rand::random_range(1..=i64::min(___, ___));\nprintln!(\"Oyuncu {player} (bilgisayar) {taken} taş aldı\");",
        "Run `cargo add rand@0.10`. Then, on the computer's turn:\nlet taken = rand::random_range(1..=i64::min(___, ___));\nprintln!(\"Player {player} (the computer) takes {taken}\");",
    ],
];

pub const PERFECT_AI: StageHints = [
    [
        "Önüne 1 taş gelen kaybeder. Önüne 4 taş gelen? 7 taş gelen?",
        "Whoever faces 1 stone loses. What of someone who faces 4? And 7?",
    ],
    [
        "Bilgisayar 1, 4, 7, 10, … taş bırakmalı; bırakamıyorsa 1 alsın. Hangi oyuncu olduğunu bir değişkende tutun: başlıyorsa 1, başlamıyorsa 2, oynamıyorsa 0.",
        "The computer must leave 1, 4, 7, 10, … stones, and takes 1 when it cannot. Keep its player's number in a variable: 1 if it starts, 2 if not, and 0 if two people play.",
    ],
    [
        "`player == computer` olduğunda:\nlet taken = if stones % 3 == ___ { 2 } else { 1 };",
        "When `player == computer`:\nlet taken = if stones % 3 == ___ { 2 } else { 1 };",
    ],
];

pub const HOUSE_RULES: StageHints = [
    [
        "Her seferinde tek bir şey ekleyin. Programınızdaki hangi sayılar aslında birer kural? Önce onları değişken yapın, sonra seçeneklerden okuyun.",
        "Add one thing at a time. Which numbers in your program are really rules? Make them variables first, and then read them from flags.",
    ],
    [
        "Her kural karışımına uyan bir formül yok. 0'dan yukarı doğru bir tablo doldurun: bu yığını bırakan oyuncu kazanır mı? Bilgisayar böyle bir yığına giden hamleyi seçer.",
        "No formula fits every mix of rules. Fill in a table, from 0 upwards: does the player who leaves this pile win? The computer picks a move to such a pile.",
    ],
    [
        "Boşlukları doldurun:\nlet mut good_to_leave = vec![last_stone_wins];\nfor pile in 1..=stones {\n    let mover_wins = (1..=max_take.min(pile)).any(|take| good_to_leave[pile - take]);\n    let again = go_again && pile % 3 == 0;\n    good_to_leave.push(if again { ___ } else { ___ });\n}",
        "Fill in the gaps:\nlet mut good_to_leave = vec![last_stone_wins];\nfor pile in 1..=stones {\n    let mover_wins = (1..=max_take.min(pile)).any(|take| good_to_leave[pile - take]);\n    let again = go_again && pile % 3 == 0;\n    good_to_leave.push(if again { ___ } else { ___ });\n}",
    ],
];
