//! A program in a pseudo-terminal of its own. The tests, the pictures and the benchmark each use a part of this.
#![allow(dead_code)]

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

pub const SUDCELL: &str = env!("CARGO_BIN_EXE_sudcell");

/// Only a broken program takes this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// Waits for something that shows on no screen.
#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let end = Instant::now() + PATIENCE;
    while !holds() {
        assert!(Instant::now() < end, "waited in vain");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub struct Terminal {
    pub parser: vt100::Parser,
    /// All that the program has written.
    pub written: Vec<u8>,
    pub started: Instant,
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

impl Terminal {
    /// Runs `command` at 80x24, with `home` for sudcell's files.
    pub fn run(command: &[&str], home: &Path) -> Self {
        let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let mut builder = CommandBuilder::from_argv(command.iter().map(Into::into).collect());
        builder.env("TERM", "xterm-256color");
        builder.env("SUDCELL_HOME", home);
        builder.env_remove("NO_COLOR");
        builder.cwd(home);
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut piece = [0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut piece) {
                let _ = sender.send(piece[..count].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let started = Instant::now();
        let child = pair.slave.spawn_command(builder).unwrap();
        Self {
            parser: vt100::Parser::new(24, 80, 0),
            written: Vec::new(),
            started,
            child,
            master: pair.master,
            keyboard,
            output,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes in one piece of output, and tells whether any came in time.
    pub fn read(&mut self, timeout: Duration) -> bool {
        let Ok(piece) = self.output.recv_timeout(timeout) else { return false };
        self.parser.process(&piece);
        self.written.extend(piece);
        true
    }

    pub fn read_for(&mut self, time: Duration) {
        let end = Instant::now() + time;
        while Instant::now() < end && self.read(end - Instant::now()) {}
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    #[track_caller]
    pub fn wait_until(&mut self, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let end = Instant::now() + PATIENCE;
        while !holds(self) {
            assert!(Instant::now() < end && self.read(PATIENCE), "waited in vain at:\n{}", self.text());
        }
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, words: &str) -> &mut Self {
        self.wait_until(|terminal| terminal.text().contains(words))
    }

    /// Waits for the program to end, and returns its exit status.
    pub fn finish(&mut self) -> u32 {
        while self.read(PATIENCE) {}
        self.child.try_wait().unwrap().unwrap_or_else(|| self.child.wait().unwrap()).exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
