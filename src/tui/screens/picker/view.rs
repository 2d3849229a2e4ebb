//! Drawing the picker: a list, what its selected row is for, and a preview.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::Picker;
use super::page::{Page, Preview};
use super::rows::contents;
use crate::generate::Variant;
use crate::prose::{clock_time, counted, printable};
use crate::store::SavedGame;
use crate::tui::current::game_from;
use crate::tui::shared::SharedState;
use crate::tui::widgets::canvas::{Canvas, line, take_left, take_top, wrapped};
use crate::tui::widgets::grid_view::GridView;
use crate::tui::widgets::layout::{BoardLayout, BoardNeeds};
use crate::tui::widgets::{grid, list};

const PAGE_WIDTH: u16 = 102;
const LIST_WIDTH: usize = 42;
/// It leaves room for a whole 16x16 at 80 columns.
const NARROW_LIST_WIDTH: usize = 31;
/// It leaves room for a variant's lines at 80 columns.
const LIST_WIDTH_AT_80: usize = 38;
const PREVIEW_WIDTH: u16 = 33;
const GAP: usize = 3;
/// In less width than this, the list gives way to the preview.
const WIDE_PAGE: u16 = 90;
/// In fewer lines than this, a large preview takes the page's margins too.
const TALL_BODY: u16 = 25;

pub fn draw(canvas: &mut Canvas, shared: &SharedState, picker: &Picker, body: Rect) {
    let theme = canvas.theme;
    let mut area = canvas.page(body, PAGE_WIDTH);
    let is_narrow = area.width < WIDE_PAGE;
    let is_large = is_narrow && matches!(picker.page, Page::New(shape, _) if shape.is_large());
    let may_show_a_variant = matches!(
        picker.page,
        Page::New(_, Some(_)) | Page::Bundled | Page::Drafts | Page::Unfinished | Page::Files(_) | Page::Collection(_)
    );
    let list_width = if is_large {
        NARROW_LIST_WIDTH
    } else if is_narrow && may_show_a_variant {
        LIST_WIDTH_AT_80
    } else {
        LIST_WIDTH
    };
    let mut list = take_left(&mut area, list_width);
    take_left(&mut area, GAP);
    if is_large && body.height < TALL_BODY {
        area.y = body.y;
        area.height = body.height;
    }
    let (heading, remark) = match &picker.page {
        Page::Home => ("What would you like to play?".into(), String::new()),
        Page::New(shape, variant) => {
            (format!("New {}   ◀ {shape} ▶", variant.map_or("puzzle", Variant::name)), String::new())
        }
        Page::Course => ("Practice".into(), "The chapters go from easy to hard.".into()),
        Page::Chapter(chapter) => (format!("Practice: {}", chapter.name), String::new()),
        Page::Drafts => ("Go on typing".into(), String::new()),
        Page::Variants(..) => ("New variant".into(), String::new()),
        Page::Unfinished => ("Unfinished games".into(), if picker.len() == 0 { "There are none." } else { "" }.into()),
        Page::Bundled => ("Sample boards".into(), String::new()),
        Page::Files(folder) => (printable(&folder.path.to_string_lossy()), format!("Name or path: {}▏", picker.typed)),
        Page::Collection(collection) => (
            format!("{} · {}", collection.name, counted(collection.len(), "puzzle")),
            format!("Number: {}▏", picker.typed),
        ),
    };
    // Of a long path or name, the end says most.
    let fitted = |line: Line<'static>| if line.width() > list.width.into() { line.right_aligned() } else { line };
    let mut top = vec![fitted(line(heading, theme.text.accent))];
    top.extend((!remark.is_empty()).then(|| fitted(line(remark, theme.text.muted))));
    canvas.stack(&mut list, top);
    take_top(&mut list, 1);

    list::draw(canvas, take_top(&mut list, picker.len()), picker.len(), picker.selected, |index| {
        picker.row(index).map(|row| (row.label, if is_large { String::new() } else { row.detail }))
    });
    take_top(&mut list, 1);
    let about = picker.row(picker.selected).map_or("", |row| row.about);
    let under_the_list = list.inner(Margin::new(1, 0));
    canvas.lines(under_the_list, wrapped(about, under_the_list.width, theme.text.muted));

    let notice = canvas.notice(shared, area);
    canvas.stack(&mut area, notice);
    match &picker.preview {
        Preview::Nothing => {}
        Preview::Awaited => canvas.lines(area, [line("…", theme.text.muted)]),
        Preview::Failed(error) => canvas.lines(area, wrapped(error, area.width, theme.text.bad)),
        Preview::Game(saved) => preview(canvas, shared, saved, "", area),
        Preview::StartOfFile(Some(start)) => preview(canvas, shared, &game_from(start, 0), "the first of many", area),
        Preview::StartOfFile(None) => {
            canvas.lines(area, wrapped("A large file. Enter reads it.", area.width, theme.text.muted))
        }
        Preview::File(collection) => {
            preview(canvas, shared, &game_from(collection, 0), &counted(collection.len(), "puzzle"), area)
        }
    }
}

fn preview(canvas: &mut Canvas, shared: &SharedState, saved: &SavedGame, about: &str, mut area: Rect) {
    if area.width < PREVIEW_WIDTH {
        return;
    }
    let mut grid_view = GridView::of_game(&saved.game, saved.symbols(), &canvas.theme.board);
    grid_view.use_the_setters_drawings(saved.game.puzzle(), saved.game.fog());
    let needs = BoardNeeds::of(saved.game.puzzle().stated(), &saved.game.puzzle().drawings());
    let wants_a_picture = shared.settings.view.wants_a_picture(needs.has_drawings);
    let layout = BoardLayout::preview(area, &needs, wants_a_picture.then_some(shared.images));
    grid::draw(canvas, &grid_view, &layout);
    take_top(&mut area, layout.labelled.height.into());
    let state = match saved.game.latest_move() {
        Some(_) => format!(
            "{} left · {}",
            counted(saved.game.empty_cells().count(), "cell"),
            clock_time(saved.elapsed.as_secs())
        ),
        None => contents(&saved.game.givens_in_sight()),
    };
    let facts = [about, &grid_view.shape.to_string(), &state].join(" · ");
    canvas.lines(area, [line(format!("  {}", facts.trim_start_matches([' ', '·'])), canvas.theme.text.muted)]);
}
