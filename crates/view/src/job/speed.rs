//! How fast autoplay goes.

use std::fmt;
use std::str::FromStr;

const LADDER: [f64; 13] =
    [0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0, 250.0, 1e3, 1e4, 1e5, f64::INFINITY];

/// Steps per second. Infinity is as fast as the machine goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(f64);

impl Speed {
    pub fn per_second(self) -> f64 {
        self.0
    }

    pub fn faster(self) -> Self {
        Self(LADDER.into_iter().find(|&rung| rung > self.0).unwrap_or(self.0))
    }

    pub fn slower(self) -> Self {
        Self(LADDER.into_iter().rfind(|&rung| rung < self.0).unwrap_or(self.0))
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self(4.0)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_finite() { write!(f, "{}/s", self.0) } else { f.write_str("max") }
    }
}

impl FromStr for Speed {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = if text == "max" {
            Some(f64::INFINITY)
        } else {
            text.parse().ok().filter(|speed| (0.1..=1e9).contains(speed))
        };
        number.map(Self).ok_or("expected steps per second, from 0.1 up, or `max`")
    }
}
