//! Taking the terminal over, and giving it back.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;

/// The terminal is never dropped: that prints, and so aborts, when the window has been closed.
pub struct Screen(ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>);

impl Screen {
    pub fn enter() -> io::Result<Self> {
        // Under NO_COLOR crossterm turns each colour into a reset, which would wipe bold and reverse too.
        style::force_color_output(true);
        let terminal = Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout())))?;
        take_over().and_then(|()| ask_for_the_background()).inspect_err(|_| restore())?;
        Ok(Self(ManuallyDrop::new(terminal)))
    }

    pub fn draw<T: Default>(&mut self, draw: impl FnOnce(&mut Buffer) -> T) -> io::Result<T> {
        let mut result = T::default();
        self.0.draw(|frame| result = draw(frame.buffer_mut()))?;
        Ok(result)
    }

    /// Makes the next draw start from a clear screen. `clear` would ask where the cursor is, and the input thread
    /// would take the answer.
    pub fn repaint(&mut self) -> io::Result<()> {
        let size = self.0.size()?;
        self.0.resize(size.into())
    }

    /// Stops the job as Ctrl-Z would outside raw mode, and returns once the shell continues it.
    #[cfg(unix)]
    pub fn suspend(&mut self) -> io::Result<()> {
        restore();
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        take_over()?;
        self.repaint()
    }

    #[cfg(not(unix))]
    pub fn suspend(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, terminal::Clear(terminal::ClearType::All), EnableMouseCapture)?;
    // The old Windows console has no bracketed paste, and the game works without it.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// OSC 11. The answer, if any, comes as input, so the first frame does not wait for it.
fn ask_for_the_background() -> io::Result<()> {
    // The Linux console would print the question.
    if std::env::var_os("TERM").is_some_and(|term| term == "linux") {
        return Ok(());
    }
    execute!(io::stdout(), style::Print("\x1b]11;?\x07"))
}

/// Safe to call twice, and on a terminal that has gone.
pub fn restore() {
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let _ = execute!(io::stdout(), DisableMouseCapture, style::ResetColor, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

/// OSC 52, which also works over ssh.
pub fn copy(text: &str) -> io::Result<()> {
    execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
}
