//! Drawing the editor: the grid, and how the draft stands.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::menu::Menu;
use super::remarks::{self, GAP_MARK};
use super::{Editor, Question};
use crate::engine::Verdict;
use crate::game::Game;
use crate::grid::{Candidate, Pos};
use crate::maker::{Diagnosis, LogicalPath, PathEnd};
use crate::prose::{counted, sentence};
use crate::puzzle::Puzzle;
use crate::store::Settings;
use crate::tui::shared::SharedState;
use crate::tui::theme::BoardStyles;
use crate::tui::widgets::canvas::{Canvas, Lines, take_top, wrapped};
use crate::tui::widgets::grid_view::{CellContent, GridView};
use crate::tui::widgets::hint::{HintStage, ShownStep};
use crate::tui::widgets::layout::{BoardLayout, LayoutPriority};
use crate::tui::widgets::{grid, list, rule_words};

/// The lines of the menu of rules, and those under it for what the selected rule means.
const LEAST_ROWS: usize = 3;
const ABOUT_LINES: usize = 6;
const GUIDE: &str = "Type the puzzle row by row: a digit for each given (a printed digit), and 0 for each empty cell.";

pub fn draw(canvas: &mut Canvas, shared: &SharedState, editor: &Editor, body: Rect) {
    let theme = canvas.theme;
    let board = editor.givens();
    // Any given may be taken out again, so there has to be room for every digit.
    let most_marks = if editor.is_revealed || editor.stride.is_some() { board.shape().size() } else { 0 };
    let puzzle = editor.edited();
    let layout = shared.layout(body, board, &puzzle.drawings(), LayoutPriority::Text, most_marks);
    if matches!(editor.question, Some(Question::LiftFog)) {
        let mut grid_view = GridView::of_game(&Game::new(puzzle.clone()), puzzle.symbols, &theme.board);
        grid_view.use_the_setters_drawings(&puzzle, puzzle.fog());
        return grid::draw(canvas, &grid_view, &layout);
    }
    let mut grid_view = match &editor.findings.path {
        Some((path, stage)) => view_of_the_path(path, *stage, &puzzle, &theme.board),
        None => view_of_the_draft(editor, &puzzle, shared, &theme.board),
    };
    editor.input.paint(&mut grid_view, editor.cursor);
    rule_words::light_the_undrawn(&mut grid_view, board, editor.cursor, &layout);
    grid::draw(canvas, &grid_view, &layout);

    let side = layout.side;
    let mut notice = canvas.notice_beside(shared, &layout);
    if editor.question.is_none() {
        notice.extend(wrapped(&what_does_not_fit(&grid_view, editor.cursor, &layout), side.width, theme.text.muted));
    }
    let lines = match (&editor.question, &editor.findings.path) {
        (Some(Question::Menu(menu)), _) => return draw_menu(canvas, menu, notice, side),
        (Some(Question::Own(form)), _) if notice.is_empty() => wrapped(&form.guide(), side.width, theme.text.base),
        (Some(Question::Own(_)), _) => notice,
        (_, Some((path, stage))) => {
            let told = match &path.next {
                Ok(deduction) => stage.lines(
                    canvas,
                    ShownStep { deduction, position: &path.position, symbols: puzzle.symbols },
                    side,
                ),
                Err(end) => {
                    wrapped(&remarks::end_of_the_path(path, *end, board, puzzle.symbols), side.width, theme.text.base)
                }
            };
            [notice, told].concat()
        }
        _ => how_it_stands(canvas, shared, editor, &layout, notice),
    };
    canvas.lines(side, lines);
}

fn view_of_the_draft(editor: &Editor, puzzle: &Puzzle, shared: &SharedState, styles: &BoardStyles) -> GridView {
    let board = editor.givens();
    let mut grid_view = GridView::plain(board, puzzle.symbols, styles, |_| styles.given);
    grid_view.use_the_setters_drawings(puzzle, &[]);
    if editor.is_revealed {
        show_possible_digits(&mut grid_view, editor);
    }
    let peers = shared.settings.peers && editor.input.selection.is_empty();
    grid_view.assist(editor.cursor, &Settings { peers, ..shared.settings });
    for pos in editor.findings.diagnosis.iter().flat_map(Diagnosis::cells) {
        grid_view.highlight(pos, *styles.named);
    }
    for pos in gaps(editor) {
        grid_view.at(pos).badge = Some((GAP_MARK, *styles.note));
    }
    grid_view
}

fn show_possible_digits(grid_view: &mut GridView, editor: &Editor) {
    let board = editor.givens();
    if matches!(editor.findings.verdict(), Some(Verdict::None(_))) {
        return grid_view.reveal(&board.revealed());
    }
    let possible = editor.findings.possible.as_ref();
    let candidates = possible.map_or_else(|| board.revealed(), |possible| possible.shown_on(board));
    grid_view.reveal(&candidates);
    for pos in board.shape().positions() {
        for digit in possible.map_or(candidates[pos].candidates(), |possible| possible.unsettled(pos)) {
            grid_view.mark(Candidate { pos, digit }, grid_view.styles.empty.italic());
        }
    }
}

fn view_of_the_path(path: &LogicalPath, stage: HintStage, puzzle: &Puzzle, styles: &BoardStyles) -> GridView {
    let position = &path.position;
    let ink = |pos| if position.is_entered(pos) { styles.entry } else { styles.given };
    let mut grid_view = GridView::plain(&puzzle.stated().with_digits_of(position.board()), puzzle.symbols, styles, ink);
    grid_view.use_the_setters_drawings(puzzle, &[]);
    // In a young draft most cells could be anything, and that would bury the few that could not.
    let in_the_step: Vec<Pos> =
        path.next.iter().flat_map(|step| step.marks(position)).map(|(mark, _)| mark.pos).collect();
    for pos in position
        .open_cells()
        .filter(|pos| in_the_step.contains(pos) || position.candidates(*pos) != position.shape().digits())
    {
        grid_view.set_marks(pos, position.candidates(pos));
    }
    match &path.next {
        Ok(deduction) => _ = stage.paint(&mut grid_view, ShownStep { deduction, position, symbols: puzzle.symbols }),
        Err(PathEnd::Stuck { best, .. }) => grid_view.highlight(best.pos, *styles.picked),
        Err(_) => {}
    }
    grid_view
}

/// In a small window a cell cannot hold all its digits, so those at the cursor are spelt out.
fn what_does_not_fit(grid_view: &GridView, cursor: Pos, layout: &BoardLayout) -> String {
    match &grid_view.cells[cursor.index()].content {
        CellContent::Marks(marks) if grid_view.most_marks() > layout.geometry.most_marks() => {
            let digits = grid_view.symbols.spell(marks.iter().map(|&(digit, _)| digit).collect());
            format!("{cursor} has {digits}. z shows every cell's.")
        }
        _ => String::new(),
    }
}

/// The cells that the symmetry still needs filled.
fn gaps(editor: &Editor) -> Vec<Pos> {
    editor.symmetry.map(|symmetry| symmetry.gaps(editor.givens())).unwrap_or_default()
}

fn draw_menu(canvas: &mut Canvas, menu: &Menu, notice: Lines, mut side: Rect) {
    let shown = menu.shown();
    let row = |index: usize| Some((shown[index].label.clone(), shown[index].detail.into()));
    canvas.stack(&mut side, notice);
    // The list keeps its height, whatever is said under it.
    let height = shown.len().min(usize::from(side.height).saturating_sub(ABOUT_LINES).max(LEAST_ROWS));
    list::draw(canvas, take_top(&mut side, height), shown.len(), menu.selected, row);
    take_top(&mut side, 1);
    let about =
        shown.get(menu.selected).map_or("No rule of that name suits the selected cells.", |change| change.about);
    canvas.lines(side, wrapped(about, side.width, canvas.theme.text.muted));
}

fn how_it_stands(
    canvas: &mut Canvas,
    shared: &SharedState,
    editor: &Editor,
    layout: &BoardLayout,
    notice: Lines,
) -> Lines {
    let styles = canvas.theme.text;
    let board = editor.givens();
    let findings = &editor.findings;
    let text = |text: &str, style| wrapped(text, layout.side.width, style);
    let rules = board.variant().map(|rules| format!(" and {}", counted(rules.list().len(), "rule")));
    let givens = counted(board.filled().count(), "given") + &rules.unwrap_or_default();
    let (state, style) = match (board.fault(editor.symbols()), findings.verdict()) {
        (Some(fault), _) => (sentence(&fault), styles.bad),
        (_, Some(_)) if findings.has_unknown_rules => {
            (format!("{givens}. The words or drawings may add rules. By those that sudcell knows:"), styles.base)
        }
        (_, Some(Verdict::None(_))) => (format!("{givens}, and no solution."), styles.bad),
        (_, Some(Verdict::Unique(_))) => (format!("{givens}, and one solution. Enter plays it."), styles.good),
        _ => (format!("{givens} so far."), styles.base),
    };
    let diagnosis = findings.diagnosis.as_ref();
    let needs_the_guide = board.variant().is_none() && diagnosis.is_none_or(|diagnosis| diagnosis.cells().is_empty());
    let at_the_cursor = rule_words::at_the_cursor(board, board, editor.cursor, editor.symbols());
    [
        rule_words::unseen(canvas, board, layout),
        text(&state, style),
        text(&remarks::advice(diagnosis.filter(|_| !board.is_broken()), gaps(editor).len()), styles.base),
        text(&remarks::spare_clues(findings, board, editor.cursor), styles.base),
        if editor.is_revealed { text(&remarks::possible_digits(findings), styles.muted) } else { Lines::new() },
        notice,
        vec![Line::default()],
        rule_words::show(canvas, &at_the_cursor, layout, shared.notice.is_none()),
        text(if needs_the_guide { GUIDE } else { "" }, styles.muted),
    ]
    .concat()
}
