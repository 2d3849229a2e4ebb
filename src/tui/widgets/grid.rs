//! The grid itself. It is painted whole, off screen, and then the part that fits is shown.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};

use super::canvas::{Canvas, line};
use super::face::{Content, Face};
use super::layout::{Axis, Geometry};
use crate::board::Pos;
use crate::tui::message::Target;

pub fn draw(canvas: &mut Canvas, face: &Face, geometry: &Geometry, area: Rect) {
    let (columns, rows) = (geometry.columns(), geometry.rows());
    let rect_of = |pos: Pos| {
        Rect::new(
            columns.starts[pos.col()],
            rows.starts[pos.row()],
            geometry.widths[pos.col()] + 2,
            geometry.heights[pos.row()],
        )
    };
    let mut sheet = Buffer::empty(Rect::new(0, 0, columns.length, rows.length));
    sheet.set_style(sheet.area, canvas.theme.base);
    paint_rules(&mut sheet, (&columns, &rows), geometry.zoom.is_some_and(|zoom| zoom.is_ruled), *canvas.theme.frame);
    // Tight cells overlap by a space, which the cursor's cell should win.
    for pos in face.shape.positions().filter(|&pos| Some(pos) != face.cursor).chain(face.cursor) {
        paint_cell(&mut sheet, face, geometry, pos, rect_of(pos), canvas);
    }

    // The numbers give way first, but a grid that scrolls needs them.
    let room_for = |available: u16, length: u16, wanted: u16| {
        if available < length { wanted } else { (available - length).min(wanted) }
    };
    let (left, top) = (room_for(area.width, columns.length, geometry.margin()), room_for(area.height, rows.length, 1));
    let window =
        Rect::new(area.x + left, area.y + top, area.width.saturating_sub(left), area.height.saturating_sub(top));
    let focus = rect_of(face.focus);
    let offset = |middle: u16, seen: u16, length: u16| middle.saturating_sub(seen / 2).min(length.saturating_sub(seen));
    let (x, y) =
        (offset(focus.x + focus.width / 2, window.width, columns.length), offset(focus.y, window.height, rows.length));
    let seen = Rect { x, y, ..window }.intersection(sheet.area);
    let on_screen = |part: Rect| Rect { x: part.x - x + window.x, y: part.y - y + window.y, ..part };
    for (from, to) in seen.positions().zip(on_screen(seen).positions()) {
        canvas.buffer.cell_mut(to).into_iter().for_each(|cell| cell.clone_from(&sheet[from]));
    }
    for (pos, part) in
        face.shape.positions().map(|pos| (pos, rect_of(pos).intersection(seen))).filter(|(_, part)| !part.is_empty())
    {
        let place = on_screen(part);
        canvas.targets.push((place, Target::Cell(pos)));
        let style = |is_cursors: bool| if is_cursors { canvas.theme.accent } else { canvas.theme.muted };
        let (column_style, row_style) = (
            style(face.cursor.is_some_and(|at| at.col() == pos.col())),
            style(face.cursor.is_some_and(|at| at.row() == pos.row())),
        );
        if part.width == rect_of(pos).width {
            // Where columns are narrow, 10 to 16 keep their last digit. With no line to spare, the numbers sit on the frame.
            let number =
                if geometry.is_tight && part.width == 3 { (pos.col() + 1) % 10 } else { pos.col() + 1 }.to_string();
            let x = place.x + (part.width - number.len() as u16) / 2;
            canvas.lines(Rect::new(x, area.y, number.len() as u16, 1), [line(number, column_style)]);
        }
        if left == geometry.margin() {
            let number = line(format!("{:>1$} ", pos.row() + 1, usize::from(left) - 1), row_style);
            canvas.lines(Rect::new(area.x, place.y + (place.height - 1) / 2, left, 1), [number]);
        }
    }
    let (middle, last) = (Position::new(window.x + window.width / 2, window.y + window.height / 2), on_screen(seen));
    let arrows = [
        (x > 0, window.x, middle.y, "◀"),
        (seen.right() < columns.length, last.right().saturating_sub(1), middle.y, "▶"),
        (y > 0, window.x, window.y, "▲"),
        (seen.bottom() < rows.length, window.x, last.bottom().saturating_sub(1), "▼"),
    ];
    for (_, x, y, arrow) in arrows.into_iter().filter(|(has_more, ..)| *has_more) {
        canvas.lines(Rect::new(x, y, 1, 1), [line(arrow, canvas.theme.accent)]);
    }
}

/// Where every cell has a line round it, the boxes' lines are heavy.
fn paint_rules(sheet: &mut Buffer, (columns, rows): (&Axis, &Axis), is_ruled: bool, style: Style) {
    let mut put = |x, y, symbols: &str, index: usize| {
        _ = sheet[(x, y)].set_char(symbols.chars().nth(index).unwrap_or(' ')).set_style(style)
    };
    let weight = |bounds_box: bool| usize::from(bounds_box && is_ruled);
    let place = |at: u16, axis: &Axis| usize::from(at > 0) + usize::from(at + 1 == axis.length);
    for &(y, across) in &rows.rules {
        (0..columns.length).for_each(|x| put(x, y, "─━", weight(across)));
    }
    for &(x, down) in &columns.rules {
        (0..rows.length).for_each(|y| put(x, y, "│┃", weight(down)));
        for &(y, across) in &rows.rules {
            let joints = ["┌┬┐├┼┤└┴┘", "┍┯┑┝┿┥┕┷┙", "┎┰┒┠╂┨┖┸┚", "┏┳┓┣╋┫┗┻┛"][2 * weight(down) + weight(across)];
            put(x, y, joints, 3 * place(y, rows) + place(x, columns));
        }
    }
}

fn paint_cell(sheet: &mut Buffer, face: &Face, geometry: &Geometry, pos: Pos, rect: Rect, canvas: &Canvas) {
    let (cell, width) = (&face.cells[pos.index()], rect.width - 2);
    let fresh = |style: Style| Style::reset().patch(*canvas.theme.base).patch(style);
    // A tall cell is underlined only at its digit.
    let ground = face.styles(pos, cell.ink).0;
    sheet.set_style(rect, fresh(if rect.height > 1 { ground.remove_modifier(Modifier::UNDERLINED) } else { ground }));
    let mut put = |x: u16, y: u16, symbol: char, own: Style| {
        sheet
            .cell_mut((rect.x + x, rect.y + y))
            .into_iter()
            .for_each(|at| _ = at.set_char(symbol).set_style(fresh(face.styles(pos, own).1)));
    };
    let (centre, middle) = (1 + (width - 1) / 2, (rect.height - 1) / 2);
    match (&cell.content, geometry.zoom) {
        (Content::Hidden, _) => {}
        (Content::Value(digit), _) => put(centre, middle, face.symbols.of(*digit), cell.ink),
        (Content::Empty, _) => put(centre, middle, '-', cell.ink),
        (Content::Marks(marks), _) if marks.is_empty() => put(centre, middle, '!', cell.ink),
        (Content::Marks(marks), Some(zoom)) => {
            for digit in face.shape.digits().iter() {
                let (symbol, style) = marks
                    .iter()
                    .find(|(marked, _)| *marked == digit)
                    .map_or(('·', *canvas.theme.empty), |&(_, style)| (face.symbols.of(digit), style));
                let index = digit.index() as u16;
                // Lines between the cells make the dots needless.
                if symbol != '·' || !zoom.is_ruled || marks.len() == 1 {
                    put(1 + index % zoom.per_line * zoom.pitch, index / zoom.per_line, symbol, style);
                }
            }
        }
        (Content::Marks(marks), None) => {
            for (chunk, y) in marks.chunks(width.into()).zip(0..) {
                let start = 1 + (width - chunk.len() as u16) / 2;
                chunk.iter().zip(start..).for_each(|(&(digit, style), x)| put(x, y, face.symbols.of(digit), style));
            }
            if let ([(_, style)], true) = (&marks[..], face.dots_lone_marks) {
                put(centre + 1, 0, '·', *style);
            }
        }
    }
    for (bracket, x) in cell.brackets.into_iter().zip([0, width + 1]).filter(|(bracket, _)| *bracket != ' ') {
        put(x, middle, bracket, Style::new());
    }
}
