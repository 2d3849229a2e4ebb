use std::io::{self, Write};

use anyhow::Result;

use super::Status;
use crate::search::cases::{self, Case};

pub fn run() -> Result<Status> {
    report(&cases::all(), &mut io::stdout().lock())
}

fn report(methods: &[(&str, Vec<Case>)], out: &mut impl Write) -> Result<Status> {
    let (mut passed, mut failed) = (0, 0);
    for (method, cases) in methods {
        writeln!(out, "{method}")?;
        for Case { name, expected, actual } in cases {
            let (mark, count) = if expected == actual { ("ok", &mut passed) } else { ("FAIL", &mut failed) };
            *count += 1;
            writeln!(out, "  {mark:<4}  {name:<34}  expected {expected:<7} got {actual}")?;
        }
    }
    writeln!(out, "{passed} passed, {failed} failed")?;
    Ok(if failed == 0 { Status::Fine } else { Status::Failed })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mismatch_fails() {
        let (case, mut out) = (Case { name: "a case", expected: "true".into(), actual: "false".into() }, Vec::new());
        assert_eq!(report(&[("reject", vec![case])], &mut out).unwrap(), Status::Failed);
        assert!(String::from_utf8(out).unwrap().contains("FAIL  a case"));
    }
}
