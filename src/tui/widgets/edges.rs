//! What kind of line lies between each two cells, and the characters for those lines and their joints.

use ratatui::style::Style;

use crate::board::Sudoku;
use crate::drawing::{Drawing, Figure};
use crate::grid::Pos;
use crate::tui::theme::BoardStyles;

/// By the weights of the arms up, right, down and left, as the digits of a number in base 3.
const JOINTS: &str = " ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋";

/// A joint looks like the last of its arms in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edge {
    /// Within a cage, or outside the grid.
    Open,
    Thin,
    /// A wall that a cage lies across.
    Gate,
    Wall,
    /// A jigsaw's wall is brighter than a box's, since the eye cannot guess where it runs.
    RegionWall,
    Cage,
    /// A wall that is a cage's outline too.
    CageWall,
}

impl Edge {
    /// A fine drawing parts the cells within a cage too.
    pub fn symbol(self, is_upright: bool, is_fine: bool) -> char {
        let symbols = match self {
            Self::Open if is_fine => ['┈', '┊'],
            Self::Open => [' ', ' '],
            Self::Thin | Self::Cage => ['─', '│'],
            Self::Gate => ['╍', '╏'],
            Self::Wall | Self::RegionWall | Self::CageWall => ['━', '┃'],
        };
        symbols[usize::from(is_upright)]
    }

    pub fn style(self, styles: &BoardStyles) -> Style {
        styles.base.patch(match self {
            Self::Open | Self::Thin => styles.rule,
            Self::Cage | Self::CageWall => styles.cage,
            Self::Gate | Self::Wall => styles.wall,
            Self::RegionWall => styles.dot,
        })
    }
}

/// Its arms go up, right, down and left. A character has one colour, so a thin arm on a brighter line would show as a
/// tick, and is left out.
pub fn joint(arms: [Edge; 4], has_heavy_walls: bool) -> char {
    let has_a_brighter_arm = arms.iter().any(|&arm| arm > Edge::Thin);
    let weight = |edge| match edge {
        Edge::Open => 0,
        Edge::Thin if has_a_brighter_arm => 0,
        Edge::Gate | Edge::Wall | Edge::RegionWall | Edge::CageWall if has_heavy_walls => 2,
        _ => 1,
    };
    JOINTS.chars().nth(arms.into_iter().fold(0, |index, edge| 3 * index + weight(edge))).unwrap_or(' ')
}

/// The region and the cage of each cell.
pub struct Edges {
    pub regions: Vec<usize>,
    cages: Vec<Option<usize>>,
    pub has_boxes: bool,
    fog: Vec<Pos>,
}

impl Edges {
    pub fn of(puzzle: &Sudoku, drawings: &[Drawing], fog: &[Pos]) -> Self {
        let mut cages = vec![None; puzzle.shape().cell_count()];
        for (index, drawing) in drawings.iter().enumerate() {
            // Of cages that overlap, only the first can be outlined.
            if let Figure::Cage { cells, .. } = &drawing.figure
                && let Some(cells) = cells.iter().map(|centre| centre.cell(puzzle.shape())).collect::<Option<Vec<_>>>()
                && cells.iter().all(|pos| cages[pos.index()].is_none())
            {
                for pos in cells.iter() {
                    cages[pos.index()] = Some(index);
                }
            }
        }
        Self { regions: puzzle.regions(), cages, has_boxes: puzzle.has_boxes(), fog: fog.to_vec() }
    }

    pub fn is_outlined(&self, drawing: usize) -> bool {
        self.cages.contains(&Some(drawing))
    }

    /// Without a line between every two cells, only the boxes can be drawn.
    pub fn between(&self, cells: [Option<Pos>; 2], has_every_line: bool) -> Edge {
        // A cell in the fog shows its cage only where that goes on into the light.
        let cage_in_sight = |pos: Pos| if self.fog.contains(&pos) { None } else { self.cages[pos.index()] };
        let is_a_cage_in_sight = cells.into_iter().flatten().any(|pos| cage_in_sight(pos).is_some());
        let wall = if self.has_boxes { Edge::Wall } else { Edge::RegionWall };
        let [a, b] = match cells {
            [Some(a), Some(b)] => [a.index(), b.index()],
            [None, None] => return Edge::Open,
            _ if has_every_line && is_a_cage_in_sight => {
                return Edge::CageWall;
            }
            _ => return wall,
        };
        let is_a_wall = self.regions[a] != self.regions[b] && (has_every_line || self.has_boxes);
        let cages = if has_every_line && is_a_cage_in_sight { [self.cages[a], self.cages[b]] } else { [None; 2] };
        let is_within_a_cage = cages[0].is_some() && cages[0] == cages[1];
        match (is_a_wall, is_within_a_cage) {
            (true, true) => Edge::Gate,
            (true, false) if cages != [None; 2] => Edge::CageWall,
            (true, false) => wall,
            (false, true) => Edge::Open,
            (false, false) if cages != [None; 2] => Edge::Cage,
            (false, false) if has_every_line || self.has_boxes => Edge::Thin,
            (false, false) => Edge::Open,
        }
    }
}
