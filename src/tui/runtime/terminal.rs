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

use super::output::TerminalWriter;
use super::process;
use super::query::{self, BackgroundQuery};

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
    /// Whether the app has it, and not the shell.
    is_taken: bool,
    pub query: BackgroundQuery,
}

impl Terminal {
    pub fn enter(output: TerminalWriter) -> io::Result<Self> {
        // Under NO_COLOR crossterm turns each colour into a reset, which would wipe bold and reverse too.
        style::force_color_output(true);
        let frames = ManuallyDrop::new(ratatui::Terminal::new(CrosstermBackend::new(output.clone()))?);
        let mut terminal = Self { frames, output, is_taken: false, query: BackgroundQuery::default() };
        terminal.set_modes().inspect_err(|_| terminal.release())?;
        // The Linux console would print the question.
        if std::env::var_os("TERM").is_none_or(|term| term != "linux") {
            terminal.query.note_asked();
            execute!(terminal.output, style::Print(query::ASK))?;
        }
        Ok(terminal)
    }

    pub fn is_taken(&self) -> bool {
        self.is_taken
    }

    pub fn is_ready(&self) -> bool {
        self.is_taken && !self.output.is_congested()
    }

    pub fn draw<T: Default>(&mut self, draw: impl FnOnce(&mut Buffer) -> T) -> io::Result<T> {
        let mut result = T::default();
        // The terminal shows the frame whole, or not yet.
        queue!(self.frames.backend_mut(), BeginSynchronizedUpdate)?;
        self.frames.draw(|frame| result = draw(frame.buffer_mut()))?;
        execute!(self.frames.backend_mut(), EndSynchronizedUpdate)?;
        Ok(result)
    }

    /// Makes the next draw start from a clear screen. `clear` would ask where the cursor is, and the input thread
    /// would take the answer.
    pub fn repaint(&mut self) -> io::Result<()> {
        if !self.is_taken {
            return Ok(());
        }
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
