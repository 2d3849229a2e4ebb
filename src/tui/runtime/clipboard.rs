//! The system's own clipboard, through whichever program for it is installed.

use std::io::{self, Write};
use std::process::{Command, Stdio};

/// Each with the variable that shows that its kind of desktop is running, where there is a choice.
const PROGRAMS: &[(Option<&str>, &[&str])] = if cfg!(target_os = "macos") {
    &[(None, &["pbcopy"])]
} else if cfg!(windows) {
    &[(None, &["clip"])]
} else {
    &[
        (Some("WAYLAND_DISPLAY"), &["wl-copy"]),
        (Some("DISPLAY"), &["xclip", "-selection", "clipboard"]),
        (Some("DISPLAY"), &["xsel", "--clipboard", "--input"]),
        (Some("WSL_DISTRO_NAME"), &["clip.exe"]),
    ]
};

/// Tells whether one of them took the text. Over SSH none is tried, since it would be the wrong machine's.
pub fn copy(text: &str) -> bool {
    let is_set = |variable: &str| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    let mut usable = PROGRAMS.iter().filter(|(variable, _)| variable.is_none_or(is_set));
    !is_set("SSH_CONNECTION") && usable.any(|(_, command)| pipe_into(command, text).unwrap_or(false))
}

fn pipe_into(command: &[&str], text: &str) -> io::Result<bool> {
    let mut program = Command::new(command[0])
        .args(&command[1..])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let written = program.stdin.take().map(|mut input| input.write_all(text.as_bytes()));
    Ok(program.wait()?.success() && written.transpose().is_ok())
}
