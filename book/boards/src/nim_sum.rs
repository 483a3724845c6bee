//! The heaps' values, added in binary without carrying.

use nimm::Lang;
use nimm::game::Game;
use nimm::subtraction::Position;

pub fn table(position: &Position, lang: Lang) -> String {
    let analysis = position.analyze();
    let largest = analysis.values.iter().max().unwrap_or(&0);
    let powers: Vec<u64> = (0..=largest.max(&4).ilog2())
        .rev()
        .map(|n| 1 << n)
        .collect();
    let digits = |value: u64| -> String {
        let digit = |power| format!("<td>{}</td>", u8::from(value & power != 0));
        powers.iter().map(digit).collect()
    };

    let headings = lang.pick(["Yığın", "Boyut", "Değer"], ["Heap", "Size", "Value"]);
    let headings = headings.map(String::from).into_iter();
    let headings = headings.chain(powers.iter().map(u64::to_string));
    let head: String = headings.map(|text| format!("<th>{text}</th>")).collect();

    let mut body = String::new();
    for (number, (size, &value)) in (1..).zip(position.heaps().iter().zip(&analysis.values)) {
        let digits = digits(value);
        body += &format!("<tr><th>{number}</th><td>{size}</td><td>{value}</td>{digits}</tr>");
    }
    let (name, sum) = (lang.pick("Nim toplamı", "Nim-sum"), analysis.nim_sum);
    let foot = format!(
        r#"<th colspan="2">{name}</th><td>{sum}</td>{}"#,
        digits(sum)
    );

    let verdict = if position.winner().is_some() {
        ""
    } else if analysis.mover_wins {
        lang.pick(
            "Sırası gelen kazanır: kazandıran hamleler altın halkalı.",
            "Won for the mover: a gold ring marks each winning move.",
        )
    } else {
        lang.pick("Sırası gelen kaybeder.", "Lost for the mover.")
    };
    let exception = if analysis.misere_exception && position.winner().is_none() {
        lang.pick(
            " Hiçbir değer 1'den büyük değil; bu yüzden kural tersine döner.",
            " No value is above 1, so the misère exception turns the rule round.",
        )
    } else {
        ""
    };
    format!(
        "<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody>\
         <tfoot><tr>{foot}</tr></tfoot></table><p>{verdict}{exception}</p>"
    )
}
