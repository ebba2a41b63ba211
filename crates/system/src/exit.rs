//! How a program ended: by itself with a status, or because the system stopped it.

use std::process::ExitStatus;

#[derive(Debug, PartialEq, Eq)]
pub enum Exit {
    Status(i32),
    /// The program used memory that is not its own, or its call stack was full.
    BadMemory,
    /// Holds the cause, worded to follow "was ended by".
    Stopped(String),
}

impl Exit {
    pub fn of(status: ExitStatus) -> Self {
        #[cfg(unix)]
        if std::os::unix::process::ExitStatusExt::signal(&status)
            == Some(rustix::process::Signal::SEGV.as_raw())
        {
            return Self::BadMemory;
        }
        match status.code() {
            Some(code) if cfg!(windows) => Self::on_windows(code),
            Some(code) => Self::Status(code),
            None => Self::Stopped(status.to_string().replace("signal:", "signal")),
        }
    }

    /// Windows has no signals. A crash gives an exit status that is a Windows error code.
    fn on_windows(code: i32) -> Self {
        let cause = match code.cast_unsigned() {
            0xC000_0005 | 0xC000_00FD => return Self::BadMemory,
            0xC000_008E | 0xC000_0094 => "a division by zero",
            0xC000_0135 => "a missing DLL",
            0xC000_0374 => "a damaged heap",
            0xC000_0409 => "a call of abort, a failed check, or an exception that was not caught",
            0xE06D_7363 => "an exception that was not caught",
            0x8000_0003 | 0xC000_0000..=0xC000_FFFF => "an error",
            _ => return Self::Status(code),
        };
        Self::Stopped(format!("{cause} (Windows error {code:#X})"))
    }

    pub fn status(&self) -> Option<i32> {
        if let Self::Status(code) = *self { Some(code) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_on_windows_is_named_and_is_no_status() {
        assert_eq!(Exit::on_windows(-1), Exit::Status(-1));
        assert_eq!(Exit::on_windows(-1_073_741_819), Exit::BadMemory);
        assert_eq!(
            Exit::on_windows(-1_073_741_676),
            Exit::Stopped("a division by zero (Windows error 0xC0000094)".into())
        );
    }
}
