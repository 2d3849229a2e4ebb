use std::collections::BTreeMap;

use super::*;
use crate::engine::Verdict;
use crate::format::Format;
use crate::generate::{Generator, Variant};
use crate::grid::Shape;
use crate::logic::Level;
use crate::testing;

#[test]
fn every_technique_has_a_drill_whose_answers_are_judged_rightly() {
    let cancel = Cancel::default();
    for technique in techniques() {
        let [drill, other] = [1, 2]
            .map(|seed| Exercise::new(technique, seed, &cancel).unwrap().unwrap_or_else(|| panic!("no {technique}")));
        assert_eq!(drill.step.technique(), technique);
        assert_ne!(drill.position.board(), other.position.board(), "{technique}");
        let lesson = technique.lesson().to_lowercase();
        let verb = if drill.asks_for_a_digit() { "place " } else { "remove " };
        assert!(lesson.contains(verb), "the lesson of {technique} has no conclusion");
        let answer = drill.step.conclusions().next().unwrap();
        assert!(matches!(drill.judge(answer, &cancel), Judgement::Right(_)), "{technique}");
        assert!(logic::step_for(&drill.position, technique, answer, &cancel).is_some(), "{technique}");
        let is_wrong =
            |other: &Candidate| (drill.solution.digit(other.pos) == Some(other.digit)) != drill.asks_for_a_digit();
        let wrong = drill.position.open_cells().flat_map(|pos| drill.position.candidates_of(pos)).find(is_wrong);
        assert!(wrong.is_none_or(|wrong| matches!(drill.judge(wrong, &cancel), Judgement::Wrong)), "{technique}");
    }
}

#[test]
fn every_technique_is_sound_in_every_bundled_position() {
    for line in techniques().into_iter().flat_map(lines_of).step_by(testing::stride()) {
        let (givens, position) = read(line, |puzzle| Shuffle::none(puzzle.shape())).unwrap();
        let Verdict::Unique(solution) = Verdict::of(&givens) else { panic!("{line}") };
        let is_true = |candidate: &Candidate| solution.digit(candidate.pos) == Some(candidate.digit);
        for step in logic::every_find(&position) {
            assert!(
                step.placements().iter().all(is_true) && !step.eliminations().iter().any(is_true),
                "{step} in {line}"
            );
        }
    }
}

const POSITIONS_EACH: usize = 6;

fn written(technique: Technique, puzzle: &Sudoku, position: &Position) -> String {
    let mut plain = Position::new(puzzle);
    let mut filled = Sudoku::new(puzzle.shape());
    for entry in position.board().filled().filter(|entry| position.is_entered(entry.pos)) {
        plain.place(entry);
        filled.set(entry.pos, Some(entry.digit));
    }
    let struck =
        plain.open_cells().flat_map(|pos| plain.candidates_of(pos)).filter(|&candidate| !position.has(candidate));
    let codes: Vec<_> =
        struck.map(|Candidate { pos, digit }| format!("{}{}{digit}", pos.row() + 1, pos.col() + 1)).collect();
    format!("{technique}\t{}\t{filled}\t{}\n", Format::Line.copy(puzzle), codes.join(" "))
}

/// Takes the easier steps one conclusion at a time, sparing a rare pattern, until that is the next step.
fn cleared_for(technique: Technique, mut position: Position, cancel: &Cancel) -> Option<Position> {
    let is_wanted = |step: &Deduction| step.technique() == technique;
    let target = logic::step_of(&position, technique, cancel)?.conclusions().next()?;
    loop {
        let step = logic::plainest(&position, cancel).ok()??;
        if is_wanted(&step) {
            return Some(position);
        }
        let without = |&candidate: &Candidate| {
            let mut next = position.clone();
            if step.placements().is_empty() {
                next.eliminate(candidate)
            } else {
                next.place(candidate)
            }
            next
        };
        position = step
            .conclusions()
            .map(|candidate| without(&candidate))
            .find(|next| logic::step_for(next, technique, target, cancel).is_some())?;
    }
}

#[test]
#[ignore = "it can take minutes, and adds the positions that assets/practice.tsv lacks"]
fn find_the_positions() {
    let cancel = Cancel::default();
    let kept = |technique| {
        let is_still_next = |line: &&str| {
            let (_, position) = read(line, |puzzle| Shuffle::none(puzzle.shape())).unwrap();
            let next = logic::plainest(&position, &cancel).unwrap().unwrap();
            next.technique() == technique || technique == Technique::DirectClaiming
        };
        lines_of(technique).into_iter().filter(is_still_next).map(|line| format!("{technique}\t{line}\n")).collect()
    };
    let mut found: BTreeMap<Technique, Vec<String>> =
        techniques().into_iter().map(|technique| (technique, kept(technique))).collect();
    let variants = {
        use Variant::*;
        [Killer, Jigsaw, Thermo, Kropki, AntiKnight, Whisper, Arrow, Palindrome]
    };
    for number in 0..40_000 {
        let lacking: Vec<_> =
            found.iter().filter(|(_, lines)| lines.len() < POSITIONS_EACH).map(|(&technique, _)| technique).collect();
        let level = if number < 200 { Level::ALL[1 + number % 4] } else { Level::Evil };
        let is_a_variant = number % 3 == 0 && lacking.iter().any(|technique| technique.is_for_variants());
        if !is_a_variant && lacking.iter().all(|technique| technique.is_for_variants()) {
            continue;
        }
        let rules = if is_a_variant { &variants[number % variants.len()..][..1] } else { &[] };
        let mut puzzle = Generator::new(Shape::CLASSIC, level, 1)
            .unwrap()
            .asymmetric()
            .with_rules(rules)
            .puzzle(number as u64)
            .unwrap();
        // No new variant needs forcing until it loses more givens.
        for given in puzzle.filled().collect::<Vec<_>>().into_iter().filter(|_| is_a_variant && level == Level::Evil) {
            puzzle.set(given.pos, None);
            if !matches!(Verdict::of(&puzzle), Verdict::Unique(_)) {
                puzzle.set(given.pos, Some(given.digit));
            }
        }
        let mut wanted: Vec<_> =
            lacking.into_iter().filter(|technique| technique.is_for_variants() == is_a_variant).collect();
        let mut position = Position::new(&puzzle);
        while let Some(step) = logic::plainest(&position, &cancel).unwrap().filter(|_| !wanted.is_empty()) {
            let is_worth_a_look = number > 3000 && step.rating() > Technique::Claiming.highest_rating();
            wanted.retain(|&technique| {
                let is_never_first =
                    technique == Technique::DirectClaiming && logic::step_of(&position, technique, &cancel).is_some();
                let own = (step.technique() == technique || is_never_first).then(|| position.clone());
                let is_there = || is_worth_a_look && logic::step_of(&position, technique, &cancel).is_some();
                let drill = own.or_else(|| is_there().then(|| cleared_for(technique, position.clone(), &cancel))?);
                found
                    .entry(technique)
                    .or_default()
                    .extend(drill.iter().map(|drill| written(technique, &puzzle, drill)));
                drill.is_none()
            });
            position.apply(&step);
        }
        if number % 30 == 0 {
            std::fs::write("assets/practice.tsv", found.values().flatten().cloned().collect::<String>()).unwrap();
        }
        if found.values().all(|lines| lines.len() >= POSITIONS_EACH) {
            break;
        }
    }
    std::fs::write("assets/practice.tsv", found.into_values().flatten().collect::<String>()).unwrap();
}
