//! Fog, as f-puzzles and SudokuPad both state it: by the cells that are lit at the start.

use crate::format::error::ReadError;
use crate::grid::{Pos, Shape};
use crate::puzzle::{Fog, Metadata};

/// The first lights its own cells. The others light the cells round those too.
pub const WORDS: [&str; 3] = ["foglight", "fogofwar", "fow"];

pub fn is_its_word(word: &str) -> bool {
    WORDS.iter().any(|known| known.eq_ignore_ascii_case(word.trim()))
}

/// What a key or a cage with this name lights, unless the name is not about fog.
pub fn lit_by(word: &str, cells: &[Pos], shape: Shape) -> Option<Vec<Pos>> {
    let reach = usize::from(!word.trim().eq_ignore_ascii_case(WORDS[0]));
    let is_lit = |pos: &Pos| cells.iter().any(|light| light.distance_to(*pos) <= reach);
    is_its_word(word).then(|| shape.positions().filter(is_lit).collect())
}

/// `lit` is `None` if there is no fog. The metadata must have their solution by now.
pub fn set(metadata: &mut Metadata, shape: Shape, lit: Option<Vec<Pos>>) -> Result<(), ReadError> {
    let Some(lit) = lit else { return Ok(()) };
    if metadata.solution.is_none() {
        let found = "this puzzle has fog, and no stored solution to tell which digits clear it";
        return Err(ReadError::new(found, "a puzzle that comes with its solution"));
    }
    metadata.fog = Some(Fog::over_all_but(&lit, shape));
    Ok(())
}

pub fn with_triggers() -> ReadError {
    ReadError::new("this puzzle has fog with triggers, which sudcell cannot play", "fog that a right digit clears")
}
