//! Drawing the editor: the grid, and how the draft stands.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Editor, Question};
use crate::engine::Verdict;
use crate::game::Game;
use crate::maker::{COUNT_LIMIT, Diagnosis};
use crate::prose::{counted, sentence, thousands};
use crate::store::Settings;
use crate::tui::shared::SharedState;
use crate::tui::widgets::canvas::{Canvas, take_top, wrapped};
use crate::tui::widgets::grid_view::GridView;
use crate::tui::widgets::layout::LayoutPriority;
use crate::tui::widgets::{grid, list, rule_words};

const GAP_MARK: char = '?';
/// The lines of the menu of rules, and those under it for what the selected rule means.
const LEAST_ROWS: usize = 3;
const ABOUT_LINES: usize = 6;
const GUIDE: &str = "Type the puzzle row by row: a digit for each given (a printed digit), and 0 for each empty cell.";

pub fn draw(canvas: &mut Canvas, shared: &SharedState, editor: &Editor, body: Rect) {
    let theme = canvas.theme;
    let board = editor.givens();
    // Any given may be taken out again, so `r` needs room for every digit.
    let most_marks = if editor.is_revealed { board.shape().size() } else { 0 };
    let puzzle = editor.edited();
    let layout = shared.layout(body, board, &puzzle.drawings(), LayoutPriority::Text, most_marks);
    if matches!(editor.question, Some(Question::LiftFog)) {
        let mut grid_view = GridView::of_game(&Game::new(puzzle.clone()), puzzle.symbols, &theme.board);
        grid_view.use_the_setters_drawings(&puzzle, puzzle.fog());
        return grid::draw(canvas, &grid_view, &layout);
    }
    let mut grid_view = GridView::plain(board, puzzle.symbols, &theme.board, |_| theme.board.given);
    grid_view.use_the_setters_drawings(&puzzle, &[]);
    if editor.is_revealed {
        grid_view.reveal(&board.revealed());
    }
    grid_view.assist(
        editor.cursor,
        &Settings { peers: shared.settings.peers && editor.input.selection.is_empty(), ..shared.settings },
    );
    let lit = editor.diagnosis.as_ref().map(Diagnosis::cells).unwrap_or_default();
    for &pos in lit.iter() {
        grid_view.highlight(pos, *theme.board.named);
    }
    let gaps = editor.symmetry.map(|symmetry| symmetry.gaps(board)).unwrap_or_default();
    for &pos in gaps.iter() {
        grid_view.at(pos).badge = Some((GAP_MARK, *theme.board.note));
    }
    editor.input.paint(&mut grid_view, editor.cursor);
    rule_words::light_the_undrawn(&mut grid_view, board, editor.cursor, &layout);
    grid::draw(canvas, &grid_view, &layout);

    let styles = theme.text;
    if let Some(Question::Menu { changes, selected }) = &editor.question {
        let row = |index: usize| Some((changes[index].label.clone(), changes[index].detail.into()));
        let mut side = layout.side;
        let notice = canvas.notice_beside(shared, &layout);
        canvas.stack(&mut side, notice);
        // The list keeps its height, whatever is said under it.
        let height = changes.len().min(usize::from(side.height).saturating_sub(ABOUT_LINES).max(LEAST_ROWS));
        list::draw(canvas, take_top(&mut side, height), changes.len(), *selected, row);
        take_top(&mut side, 1);
        return canvas.lines(side, wrapped(changes[*selected].about, side.width, styles.muted));
    }
    let rules = board.variant().map(|rules| format!(" and {}", counted(rules.list().len(), "rule")));
    let givens = counted(board.filled().count(), "given") + &rules.unwrap_or_default();
    let (state, style) = match (board.fault(puzzle.symbols), &editor.verdict) {
        (Some(fault), _) => (sentence(&fault), styles.bad),
        (_, Some(_)) if !editor.are_all_rules_known => {
            (format!("{givens}. The words or drawings may add rules. By those that sudcell knows:"), styles.base)
        }
        (_, Some(Verdict::None(_))) => (format!("{givens}, and no solution."), styles.bad),
        (_, Some(Verdict::Unique(_))) => (format!("{givens}, and one solution. Enter plays it."), styles.good),
        _ => (format!("{givens} so far."), styles.base),
    };
    let remarks = rule_words::at_the_cursor(board, board, editor.cursor, puzzle.symbols);
    let lines = [
        rule_words::unseen(canvas, board, &layout),
        wrapped(&state, layout.side.width, style),
        wrapped(
            &advice(editor.diagnosis.as_ref().filter(|_| !board.is_broken()), gaps.len()),
            layout.side.width,
            styles.base,
        ),
        canvas.notice_beside(shared, &layout),
        vec![Line::default()],
        rule_words::show(canvas, &remarks, &layout, shared.notice.is_none()),
        wrapped(if board.variant().is_some() || !lit.is_empty() { "" } else { GUIDE }, layout.side.width, styles.muted),
    ];
    canvas.lines(layout.side, lines.concat());
}

/// A paragraph a line.
fn advice(diagnosis: Option<&Diagnosis>, gaps: usize) -> String {
    let mending = diagnosis.map(|diagnosis| match diagnosis {
        Diagnosis::Open => format!("Over {} solutions.", thousands(COUNT_LIMIT)),
        Diagnosis::Several { count, differing, given, left } => {
            let effect = if *left == 1 { "settle it".into() } else { format!("leave {left}") };
            let cells = counted(differing.len(), "lit cell");
            format!(
                "{} solutions, which differ in the {cells}. {} in {} would {effect}.",
                thousands(*count),
                given.digit,
                given.pos
            )
        }
        Diagnosis::RuleConflict(conflict) => sentence(&conflict.to_string()),
        Diagnosis::Conflict(cells) => format!("The {} cannot all be right.", counted(cells.len(), "lit given")),
        Diagnosis::Sound { spare, grade } if spare.is_empty() => {
            format!("It is {}, rated {}, and has no given to spare.", grade.level, grade.rating)
        }
        Diagnosis::Sound { spare, grade } => {
            let givens = counted(spare.len(), "lit given");
            format!("It is {}, rated {}. Any one of the {givens} could go.", grade.level, grade.rating)
        }
    });
    let symmetry = (gaps > 0).then(|| format!("The symmetry lacks {}, marked {GAP_MARK}.", counted(gaps, "given")));
    mending.into_iter().chain(symmetry).collect::<Vec<_>>().join("\n")
}
