//! Taking the terminal over, and giving it back.

use std::io;
use std::mem::ManuallyDrop;
use std::time::Duration;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue, style};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::images::ShownImages;
use super::output::TerminalWriter;
use super::query::{self, TerminalQuery};
use super::{linux_console, process};
use crate::tui::frame_info::FrameInfo;

/// How long a terminal gets to take the sequences that restore it.
const PATIENCE: Duration = Duration::from_millis(700);

/// Presses, drags and the wheel. crossterm's own command asks for every motion too.
#[cfg(not(windows))]
const ENABLE_MOUSE: style::Print<&str> = style::Print("\x1b[?1000h\x1b[?1002h\x1b[?1006h");
#[cfg(windows)]
const ENABLE_MOUSE: crossterm::event::EnableMouseCapture = crossterm::event::EnableMouseCapture;

/// How long a quit waits for the terminal's answer, which would otherwise be typed into the shell.
const LATE_ANSWER: Duration = Duration::from_millis(400);

pub struct Terminal {
    /// It is never dropped: that prints, and so aborts, when the window has been closed.
    frames: ManuallyDrop<ratatui::Terminal<CrosstermBackend<TerminalWriter>>>,
    output: TerminalWriter,
    images: ShownImages,
    /// That of the last frame.
    area: Rect,
    /// Whether the app has it, and not the shell.
    is_taken: bool,
    pub query: TerminalQuery,
}

impl Terminal {
    pub fn enter(output: TerminalWriter) -> io::Result<Self> {
        // Under NO_COLOR crossterm turns each colour into a reset, which would wipe bold and reverse too.
        style::force_color_output(true);
        let frames = ManuallyDrop::new(ratatui::Terminal::new(CrosstermBackend::new(output.clone()))?);
        let mut terminal = Self {
            frames,
            output,
            images: ShownImages::default(),
            area: Rect::ZERO,
            is_taken: false,
            query: TerminalQuery::default(),
        };
        terminal.set_modes().inspect_err(|_| terminal.release())?;
        let questions = query::questions();
        if !questions.is_empty() {
            terminal.query.note_asked();
            // Some terminals print a question that they do not know.
            execute!(terminal.output, style::Print(questions), terminal::Clear(terminal::ClearType::All))?;
        }
        Ok(terminal)
    }

    pub fn is_taken(&self) -> bool {
        self.is_taken
    }

    /// A frame with images may be large, so none is made until the one before has gone.
    pub fn is_ready(&self) -> bool {
        self.is_taken && if self.images.is_empty() { !self.output.is_congested() } else { self.output.is_idle() }
    }

    pub fn draw(&mut self, draw: impl Fn(&mut Buffer) -> FrameInfo) -> io::Result<FrameInfo> {
        let draw = |buffer: &mut Buffer| {
            let info = draw(buffer);
            if linux_console::is_in_use() {
                linux_console::adapt(buffer);
            }
            info
        };
        let mut info = FrameInfo::default();
        // The terminal shows the frame whole, or not yet.
        queue!(self.frames.backend_mut(), BeginSynchronizedUpdate)?;
        let area = self.frames.draw(|frame| info = draw(frame.buffer_mut()))?.area;
        let is_resized = std::mem::replace(&mut self.area, area) != area && !self.images.is_empty();
        if is_resized || self.images.are_in_the_way_of(info.picture.as_deref()) {
            self.repaint()?;
            self.frames.draw(|frame| info = draw(frame.buffer_mut()))?;
        }
        if let Some(picture) = &info.picture {
            self.images.show(picture, self.frames.backend_mut())?;
        }
        execute!(self.frames.backend_mut(), EndSynchronizedUpdate)?;
        Ok(info)
    }

    /// In pixels, if the system knows it.
    pub fn character_size(&self) -> Option<Size> {
        let window = terminal::window_size().ok()?;
        Some(Size::new(window.width.checked_div(window.columns)?, window.height.checked_div(window.rows)?))
    }

    /// The answer comes as input.
    pub fn ask_for_the_character_size(&mut self) -> io::Result<()> {
        if !self.is_taken {
            return Ok(());
        }
        self.query.note_asked();
        execute!(self.output, style::Print(query::CHARACTER_SIZE))
    }

    /// Makes the next draw start from a clear screen. `clear` would ask where the cursor is, and the input thread
    /// would take the answer.
    pub fn repaint(&mut self) -> io::Result<()> {
        if !self.is_taken {
            return Ok(());
        }
        self.images.remove(self.frames.backend_mut())?;
        let size = self.frames.size()?;
        self.frames.resize(size.into())
    }

    /// After a stop, whatever the shell did to the modes meanwhile. A job in the background leaves the terminal alone.
    pub fn retake(&mut self) -> io::Result<()> {
        if !process::is_in_the_foreground() {
            self.release();
            return Ok(());
        }
        // crossterm would otherwise take raw mode to be on still.
        terminal::disable_raw_mode()?;
        self.set_modes()?;
        self.repaint()
    }

    fn set_modes(&mut self) -> io::Result<()> {
        let was_taken = std::mem::replace(&mut self.is_taken, true);
        terminal::enable_raw_mode()?;
        if was_taken {
            execute!(self.output, LeaveAlternateScreen)?;
        }
        execute!(self.output, EnterAlternateScreen, terminal::Clear(terminal::ClearType::All), ENABLE_MOUSE)?;
        // The old Windows console has no bracketed paste, and the game works without it.
        let _ = execute!(self.output, EnableBracketedPaste);
        Ok(())
    }

    /// Safe to call twice, and on a terminal that has gone or takes no output.
    pub fn release(&mut self) {
        if !std::mem::take(&mut self.is_taken) {
            return;
        }
        let _ = self.images.remove(&mut self.output);
        let _ = execute!(self.output, DisableBracketedPaste);
        let _ = execute!(self.output, DisableMouseCapture, style::ResetColor, LeaveAlternateScreen, cursor::Show);
        self.output.drain(PATIENCE);
        if process::is_in_the_foreground() {
            self.query.wait(LATE_ANSWER);
            let _ = terminal::disable_raw_mode();
        }
    }

    /// OSC 52, which also works over ssh.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(self.output, CopyToClipboard::to_clipboard_from(text))
    }
}
