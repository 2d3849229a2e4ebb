//! Makes a killer, and prints it with its first hint and a link to play it.

use std::error::Error;

use sudcell::{Explanation, Format, Generator, Level, Shape, Variant};

const SEED: u64 = 7;

fn main() -> Result<(), Box<dyn Error>> {
    let generator = Generator::new(Shape::CLASSIC, Level::Medium, SEED)?.with_rules(&[Variant::Killer]);
    let killer = generator.puzzle(0)?;
    print!("{}", Format::Su.write(&killer));

    let explanation = Explanation::for_learners(&killer)?;
    println!("It is {}. {}", explanation.grade().level, explanation.deductions()[0]);
    print!("{}", Format::Link.write(&killer));
    Ok(())
}
