//! What prints as a name reads back from it.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use sudcell::{Action, Digit, DigitSet, Level, Outcome, Rating, Shape, Strategy, Technique, UnknownName, Variant};

fn reads_back<T: FromStr<Err = UnknownName> + Display + Debug>(name: &str) {
    assert_eq!(name.parse::<T>().unwrap().to_string(), name);
    assert!("?".parse::<T>().unwrap_err().to_string().starts_with("`?` is not a known "));
}

#[test]
fn each_name_reads_back_and_an_unknown_one_is_refused() {
    reads_back::<Digit>("P");
    reads_back::<DigitSet>("359G");
    reads_back::<DigitSet>("");
    reads_back::<Shape>("12x12");
    reads_back::<Level>("evil");
    reads_back::<Rating>("4.2");
    reads_back::<Technique>("X-Wing");
    reads_back::<Variant>("anti-knight");
    reads_back::<Strategy>("fewest");
    reads_back::<Action>("backtrack");
    reads_back::<Outcome>("no solution");
}

#[test]
fn an_unknown_name_is_told_the_known_ones() {
    let error = "fast".parse::<Strategy>().unwrap_err();
    assert_eq!(error.to_string(), "`fast` is not a known strategy; expected one of: textbook, fewest, propagate");
}
