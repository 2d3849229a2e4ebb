//! A puzzle's rules in words: a sentence for each kind, and a name for all.

use std::collections::HashSet;

use super::{Kind, Place, Rule, Rules, kinds};

impl Rules {
    /// One rule of each kind. Rules of the setter's own are of one kind if they have one sentence.
    pub fn kinds(&self) -> impl Iterator<Item = &Rule> {
        let mut sentences = HashSet::new();
        let firsts = self.list.chunk_by(|a, b| a.kind == b.kind && a.own.is_none()).map(|alike| &alike[0]);
        firsts.filter(move |rule| rule.own_sentence().is_none_or(|sentence| sentences.insert(sentence)))
    }

    /// The sentence for the kind of one of its rules.
    pub fn meaning(&self, rule: &Rule) -> String {
        let alike: Vec<_> = self.list.iter().filter(|other| other.kind == rule.kind).collect();
        let for_this_puzzle = || (rule.kind.about_these)(&alike, &self.list, self.shape);
        rule.own_sentence().or_else(for_this_puzzle).unwrap_or(rule.kind.about.into())
    }

    /// The same, where the last kind of dot or letter also tells whether all are given.
    pub fn about(&self, rule: &Rule) -> String {
        let has = |kind: &Kind| self.list.iter().any(|other| other.kind == kind);
        let (marks, tells_of_the_rest) = match rule.kind.family {
            "kropki" => {
                ("dots", vec![has(&kinds::kropki::ALL_BLACK_DOTS), has(&kinds::nonconsecutive::NON_CONSECUTIVE)])
            }
            "xv" => ("Xs and Vs", vec![has(&kinds::xv::ALL_XV)]),
            _ => return self.meaning(rule),
        };
        let is_a_mark = |other: &&Rule| other.kind.family == rule.kind.family && other.kind.place == Place::Edge;
        let is_the_last = self.list.iter().rfind(is_a_mark).is_some_and(|last| last.kind == rule.kind);
        match () {
            _ if is_the_last && !tells_of_the_rest.contains(&false) => {
                let the_rest = "so neighbours with none between them have neither relation";
                format!("{} All {marks} are given, {the_rest}.", self.meaning(rule))
            }
            _ if is_the_last && !tells_of_the_rest.contains(&true) => {
                format!("{} Not all {marks} are necessarily given.", self.meaning(rule))
            }
            _ => self.meaning(rule),
        }
    }

    /// A sentence for each of its kinds of rule.
    pub fn sentences(&self) -> Vec<String> {
        let has = |kind: &Kind| self.list.iter().any(|rule| rule.kind == kind);
        let about_dots = [&kinds::kropki::ALL_BLACK_DOTS, &kinds::nonconsecutive::NON_CONSECUTIVE];
        let has_both = |[a, b]: [&Kind; 2]| has(a) && has(b);
        let has_all_dots = has_both(about_dots) && has_both([&kinds::kropki::WHITE_DOT, &kinds::kropki::BLACK_DOT]);
        // The sentence of the last mark has these already.
        let is_said = |rule: &&Rule| match rule.kind == &kinds::xv::ALL_XV {
            true => has_both([&kinds::xv::X, &kinds::xv::V]),
            false => has_all_dots && about_dots.contains(&rule.kind),
        };
        self.kinds().filter(|rule| !is_said(rule)).map(|rule| self.about(rule)).collect()
    }

    /// What sort of variant it is, as `x killer`.
    pub fn name(&self) -> String {
        self.families().join(" ")
    }

    /// The same for a heading, as `Diagonal Killer`.
    pub fn title(&self) -> String {
        let in_words = |family: &str| match family {
            "x" => "Diagonal".into(),
            "xv" => "XV".into(),
            _ => {
                let is_one_word = ["anti-", "non-", "x-"].iter().any(|prefix| family.starts_with(prefix));
                Vec::from_iter(family.split('-').map(crate::prose::capitalised)).join(if is_one_word {
                    "-"
                } else {
                    " "
                })
            }
        };
        Vec::from_iter(self.families().into_iter().map(in_words)).join(" ")
    }

    fn families(&self) -> Vec<&'static str> {
        let mut families: Vec<_> = self.kinds().map(|rule| rule.kind.family).collect();
        families.dedup();
        // Where all dots are given, the rule for white ones is a part of kropki.
        if self.kinds().any(|rule| rule.kind == &kinds::kropki::ALL_BLACK_DOTS) {
            families.retain(|&family| family != kinds::nonconsecutive::NON_CONSECUTIVE.family);
        }
        families
    }
}
