//! Signals and job control. Windows has only the closing of its window.

/// Whom a stop is for.
#[derive(Clone, Copy)]
pub enum StopScope {
    /// As Ctrl-Z outside raw mode: a script or a pipeline stops too.
    Job,
    /// The signal came from outside, and whoever else it was for has had it.
    Process,
}

#[cfg(not(unix))]
pub use other::*;
#[cfg(unix)]
pub use unix::*;

#[cfg(unix)]
mod unix {
    use std::io;
    use std::sync::mpsc::SyncSender;

    use libc::{
        SIG_DFL, SIG_IGN, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGTTOU, SIGWINCH, SIGXFSZ,
    };
    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{self, Signal};

    use super::StopScope;
    use crate::tui::runtime::events::{self, Event};

    pub fn listen_for_signals(sender: &SyncSender<Event>) -> io::Result<()> {
        // A write over the file size limit then fails, where it would kill.
        set_action(SIGXFSZ, &plain_action(SIG_IGN));
        let mut signals =
            signal_hook::iterator::Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH])?;
        let queue = sender.clone();
        events::spawn(sender, move || {
            for signal in signals.forever() {
                let event = match signal {
                    SIGTSTP => Event::Stopped,
                    SIGCONT => Event::Continued,
                    SIGWINCH => Event::Repaint,
                    _ => Event::End,
                };
                // Once the loop has ended only the disk can be keeping the program, and Ctrl-C gives up on that.
                if queue.send(event).is_err() && signal == SIGINT && events::is_waiting_for_the_disk() {
                    let _ = signal_hook::low_level::emulate_default_handler(signal);
                }
            }
        });
        Ok(())
    }

    /// To be called once the terminal is taken, so that a start in the background still waits for its turn.
    pub fn watch_the_terminal(sender: &SyncSender<Event>) {
        // These would stop a job in the background again before it could act on `kill %1`.
        for signal in [SIGTTIN, SIGTTOU] {
            set_action(signal, &plain_action(SIG_IGN));
        }
        // A terminal can close with no SIGHUP.
        let queue = sender.clone();
        events::spawn(sender, move || {
            let stdout = io::stdout();
            let mut watched = [PollFd::new(&stdout, PollFlags::empty())];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
                let _ = queue.send(Event::End);
            }
        });
    }

    /// A terminal that is not the controlling one has no background.
    pub fn is_in_the_foreground() -> bool {
        rustix::termios::tcgetpgrp(io::stdout()).map_or(true, |group| group == process::getpgrp())
    }

    /// Returns once the shell continues the process. Unlike SIGSTOP, this does nothing where there is no shell to do so.
    pub fn stop(whom: StopScope) -> io::Result<()> {
        let handler = set_action(SIGTSTP, &plain_action(SIG_DFL));
        let result = match whom {
            StopScope::Job => process::kill_current_process_group(Signal::TSTP),
            StopScope::Process => process::kill_process(process::getpid(), Signal::TSTP),
        };
        set_action(SIGTSTP, &handler);
        Ok(result?)
    }

    #[allow(unsafe_code)]
    fn plain_action(disposition: libc::sighandler_t) -> libc::sigaction {
        // SAFETY: the argument of the system call is a C struct, for which all zeros mean no flags and an empty mask.
        let mut action: libc::sigaction = unsafe { std::mem::zeroed() };
        action.sa_sigaction = disposition;
        action
    }

    /// Returns the action before. signal-hook can neither ignore a signal nor lend its handler's place.
    #[allow(unsafe_code)]
    fn set_action(signal: i32, action: &libc::sigaction) -> libc::sigaction {
        let mut before = plain_action(SIG_DFL);
        // SAFETY: both pointers are to live structs, and `action` is to ignore, the default, or one that this returned.
        unsafe { libc::sigaction(signal, action, &mut before) };
        before
    }
}

#[cfg(not(unix))]
mod other {
    use std::io;
    use std::sync::OnceLock;
    use std::time::Duration;

    use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;

    use std::sync::mpsc::SyncSender;

    use super::StopScope;
    use crate::tui::runtime::events::Event;

    static EVENTS: OnceLock<SyncSender<Event>> = OnceLock::new();

    /// Windows ends the process as soon as this returns, so it waits while the loop saves the game and exits.
    extern "system" fn end_the_loop(_: u32) -> i32 {
        const LONGEST_SAVE: Duration = Duration::from_secs(4);
        if let Some(events) = EVENTS.get() {
            let _ = events.send(Event::End);
        }
        std::thread::sleep(LONGEST_SAVE);
        0
    }

    #[allow(unsafe_code)]
    pub fn listen_for_signals(sender: &SyncSender<Event>) -> io::Result<()> {
        let _ = EVENTS.set(sender.clone());
        // SAFETY: the handler is a plain function, which lives as long as the process and touches only a static.
        let is_set = unsafe { SetConsoleCtrlHandler(Some(end_the_loop), 1) } != 0;
        if is_set { Ok(()) } else { Err(io::Error::last_os_error()) }
    }

    pub fn watch_the_terminal(_: &SyncSender<Event>) {}

    pub fn is_in_the_foreground() -> bool {
        true
    }

    pub fn stop(_: StopScope) -> io::Result<()> {
        Ok(())
    }
}
