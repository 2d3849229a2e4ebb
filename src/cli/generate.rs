use std::hash::{BuildHasher, RandomState};

use anyhow::Result;

use super::output::{Output, Place};
use super::reporter::Reporter;
use super::{Status, args, pool};
use crate::generate::{GenerateError, Generator};
use crate::logic::Level;

pub fn run(args: &args::Generate) -> Result<Status> {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let at = |level| Generator::new(args.size, level, seed);
    let generator = args.level.map_or_else(|| at(Level::Medium).or_else(|_| at(Level::Easy)), at)?;
    let generator = if args.asymmetric { generator.asymmetric() } else { generator };
    let generator = generator.with_rules(&args.rules);
    let generator = args.technique.map_or(generator, |technique| generator.with_technique(technique));
    let generator = args.rating.clone().map_or(generator, |range| generator.with_rating(range));
    let make = |index: u64| {
        let mut output = Output { puzzles: 1, ..Output::default() };
        let place = Place { number: index + 1, is_one_of_several: args.count > 1, credits: None };
        output.board(place, args.boards.format, Ok(&generator.puzzle(index)?));
        Ok::<_, GenerateError>((output, place.number))
    };
    let mut reporter = Reporter::new();
    pool::run(args.threads.count(), 0..args.count, make, |made| {
        let (output, done) = made?;
        reporter.report(output, (done, Some(args.count)))
    })?;
    reporter.finish()
}
