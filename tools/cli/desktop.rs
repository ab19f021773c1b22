//! On Windows, a program that opens no console window has to find another way to be heard.

#[cfg(windows)]
use {
    std::os::windows::io::AsRawHandle,
    winsafe::{HWND, PidParent, co::MB, prelude::Handle},
};

/// Whether standard error leads anywhere.
#[cfg(windows)]
fn is_heard() -> bool {
    !std::io::stderr().as_raw_handle().is_null()
}

/// Prints to the console that the program was started from, if there is one and the output is not redirected.
pub fn attach_console() {
    #[cfg(windows)]
    if !is_heard() {
        _ = winsafe::AttachConsole(PidParent::Parent);
    }
}

/// Shows an error in a message box if there is no console, as after a double click.
pub fn show_error(_message: &str) {
    #[cfg(windows)]
    if !is_heard() {
        _ = HWND::NULL.MessageBox(_message, "The game has stopped", MB::ICONERROR);
    }
}
