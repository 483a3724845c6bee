// Kendi Nimm oyununuz. `cargo run` ile oynarsınız; `nimm watch` her kaydedişinizde denetler.
//
// İlk göreviniz: bu program tek bir hamle oynuyor. Taş bitene kadar sürmesini sağlayın.

mod input;

fn main() {
    let stones = 20;

    println!("Ortada {stones} taş kaldı");
    let taken = input::read_number("Ortadan 1 mi 2 taş mı almak istersiniz? ");
    println!("{taken} taş istediniz"); // Bu satırın yerine taşları yığından çıkarın.
}
