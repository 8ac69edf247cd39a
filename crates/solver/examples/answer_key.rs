//! Prints an answer key: `cargo run --example answer_key`.

use kernspiel::{Error, Spec, analyse, table};

fn main() -> Result<(), Error> {
    for at in ["3,4,5", "1,3,5,7", "7,6,3,1"] {
        let analysis = analyse(&Spec::from_iter([("game", "nim"), ("at", at)]))?;
        println!("Nim {at}: winning moves {:?}", analysis.winning_moves);
    }

    let table = table(&Spec::from_iter([("game", "subtraction"), ("take", "2,4,7"), ("upto", "100")]))?;
    if let Some(period) = table.period {
        println!("Take 2, 4 or 7: period {} from heap {}", period.length, period.start);
    }
    Ok(())
}
