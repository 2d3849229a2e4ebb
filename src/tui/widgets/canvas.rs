//! The screen, and the few ways in which every view writes on it. Nothing here can write out of bounds.

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::layout::BoardLayout;
use crate::drawing::Drawing;
use crate::prose::printable;
use crate::tui::frame_info::ClickTarget;
use crate::tui::picture::Picture;
use crate::tui::shared::SharedState;
use crate::tui::theme::Theme;

pub type Lines = Vec<Line<'static>>;

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    pub now: Instant,
    pub targets: Vec<(Rect, ClickTarget)>,
    pub scroll_limit: usize,
    /// If no view had room for the notice, it takes the key bar's place.
    pub has_shown_notice: bool,
    pub picture: Option<Picture>,
    /// Whether the grid has block digits.
    pub is_zoomed: bool,
    /// What the grid could not show.
    pub undrawn: Vec<Drawing>,
    /// The part of the window that the screens use. The header and the key bar keep close to it.
    pub occupied: Option<Rect>,
}

pub fn span(text: impl Into<String>, style: impl Into<Style>) -> Span<'static> {
    Span::styled(text.into(), style)
}

pub fn line(text: impl Into<String>, style: impl Into<Style>) -> Line<'static> {
    span(text, style).into()
}

pub fn wrapped(text: &str, width: u16, style: impl Into<Style>) -> Lines {
    let style = style.into();
    let options = textwrap::Options::new(width.max(1).into()).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let wrap = |paragraph: &str| {
        textwrap::wrap(&printable(paragraph), &options).into_iter().map(|text| line(text, style)).collect::<Vec<_>>()
    };
    text.lines().flat_map(wrap).collect()
}

/// Spans side by side, on as many lines as they need.
pub fn flowed(spans: impl IntoIterator<Item = Span<'static>>, gap: &'static str, width: u16) -> Lines {
    let mut lines = Lines::new();
    for span in spans {
        match lines.last_mut().filter(|last| last.width() + gap.len() + span.width() <= width.into()) {
            Some(last) => last.extend([Span::raw(gap), span]),
            None => lines.push(span.into()),
        }
    }
    lines
}

/// Takes up to `height` lines off the top of `area`.
pub fn take_top(area: &mut Rect, height: usize) -> Rect {
    let top = Rect { height: area.height.min(height.try_into().unwrap_or(u16::MAX)), ..*area };
    area.y = top.bottom();
    area.height -= top.height;
    top
}

/// Takes up to `width` columns off the left of `area`.
pub fn take_left(area: &mut Rect, width: usize) -> Rect {
    let left = Rect { width: area.width.min(width.try_into().unwrap_or(u16::MAX)), ..*area };
    area.x = left.right();
    area.width -= left.width;
    left
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: &'a Theme, now: Instant) -> Self {
        buffer.set_style(buffer.area, theme.text.base);
        Self {
            buffer,
            theme,
            now,
            targets: Vec::new(),
            scroll_limit: 0,
            has_shown_notice: false,
            picture: None,
            is_zoomed: false,
            undrawn: Vec::new(),
            occupied: None,
        }
    }

    pub fn occupy(&mut self, area: Rect) {
        self.occupied = Some(self.occupied.map_or(area, |occupied| occupied.union(area)));
    }

    /// A column of at most `width` in the middle of `body`, for a screen of text. A tall window has it nearer its middle.
    pub fn page(&mut self, body: Rect, width: u16) -> Rect {
        const USUAL_HEIGHT: u16 = 32;
        let side_margin = (body.width.saturating_sub(width) / 2).max(1);
        let page = body.inner(Margin::new(side_margin, 1 + body.height.saturating_sub(USUAL_HEIGHT) / 2));
        self.occupy(page);
        page
    }

    /// Writes as many of the lines as fit. One that is too long ends in `…`, or starts with it if it is set to the right.
    pub fn lines(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'static>>) {
        for (row, line) in area.intersection(self.buffer.area).rows().zip(lines) {
            let cut_end = if line.alignment == Some(Alignment::Right) { row.x } else { row.right().saturating_sub(1) };
            let is_cut = line.width() > row.width.into() && !row.is_empty();
            line.render(row, self.buffer);
            if is_cut {
                self.buffer[(cut_end, row.y)].set_char('…');
            }
        }
    }

    /// Writes the lines at the top of `area`, and takes that room from it.
    pub fn stack(&mut self, area: &mut Rect, lines: Lines) {
        self.lines(take_top(area, lines.len()), lines);
    }

    /// Writes the lines from `scroll` on, and says so if there are more.
    pub fn scrolled(&mut self, area: Rect, mut lines: Lines, scroll: usize, key: &str) {
        let height = usize::from(area.height);
        let limit = lines.len().saturating_sub(height);
        lines.drain(..scroll.min(limit));
        if lines.len() > height && height > 1 {
            lines[height - 1] = line(format!("… {key} for more"), self.theme.text.muted);
        }
        self.lines(area, lines);
        self.scroll_limit = limit;
    }

    /// Writes spans side by side on one line, and makes those with a target clickable.
    pub fn buttons(&mut self, mut area: Rect, buttons: impl IntoIterator<Item = (Span<'static>, Option<ClickTarget>)>) {
        for (label, target) in buttons {
            let place = take_left(&mut area, label.width());
            self.targets.extend(target.map(|target| (place, target)));
            label.render(place.intersection(self.buffer.area), self.buffer);
        }
    }

    /// Writes the app's notice under the grid if it fits there, and otherwise returns it wrapped for the side.
    pub fn notice_beside(&mut self, shared: &SharedState, layout: &BoardLayout) -> Lines {
        let lines = self.notice(shared, layout.caption);
        if layout.caption.is_empty() || lines.len() > layout.caption.height.into() {
            return self.notice(shared, layout.side);
        }
        self.lines(layout.caption, lines);
        Lines::new()
    }

    /// The app's notice, wrapped for `area`.
    pub fn notice(&mut self, shared: &SharedState, area: Rect) -> Lines {
        let Some(notice) = shared.notice.as_ref().filter(|_| !area.is_empty()) else { return Vec::new() };
        self.has_shown_notice = true;
        wrapped(&notice.text, area.width, if notice.is_bad { self.theme.text.bad } else { self.theme.text.base })
    }
}
