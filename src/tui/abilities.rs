//! Works out what the terminal can show from the environment variables.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Colours {
    None,
    Eight,
    Many,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Abilities {
    pub colours: Colours,
    /// Whether the terminal can show lines, blocks and shapes that are not ASCII.
    pub has_glyphs: bool,
    pub is_light: bool,
}

impl Abilities {
    pub fn from_environment(variable: impl Fn(&str) -> Option<String>) -> Self {
        let variable = |name| variable(name).filter(|value| !value.is_empty());
        let name = variable("TERM").unwrap_or_default();
        // `TERM` can have several parts, as in `screen.linux-16color`, and any of them may matter.
        let parts: Vec<&str> = name.split(['.', '-']).collect();
        let is = |names: &[&str]| parts.iter().any(|part| names.contains(part));
        let is_dec = is(&["vt52", "vt100", "vt102", "vt220", "vt320", "vt420", "vt520"]);
        let is_console = is(&["linux", "ansi", "cons25", "cygwin", "pcansi", "wsvt25"]);
        let colours = if variable("NO_COLOR").is_some() || is_dec || is(&["m", "mono", "sun"]) {
            Colours::None
        } else if is_console || is(&["color", "8color", "16color", "88color"]) {
            Colours::Eight
        } else {
            Colours::Many
        };
        // A locale that names no character set, such as C, says nothing about the terminal.
        let locale =
            ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable).unwrap_or_default();
        let is_unicode =
            locale.split_once('.').is_none_or(|(_, set)| set.to_lowercase().starts_with("utf"));
        let is_light = variable("COLORFGBG")
            .is_some_and(|colours| colours.ends_with(";15") || colours.ends_with(";7"));
        Self {
            colours,
            has_glyphs: is_unicode && !is_dec && !is_console && !is(&["sun"]),
            is_light,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_environment_names_the_colours_and_the_glyphs() {
        for (environment, colours, has_glyphs) in [
            ("TERM=xterm-256color LANG=en_GB.UTF-8", Colours::Many, true),
            ("TERM=xterm LANG=C", Colours::Many, true),
            ("", Colours::Many, true),
            ("TERM=xterm LC_ALL=de_DE.ISO-8859-1 LANG=de_DE.utf8", Colours::Many, false),
            ("TERM=xterm-16color", Colours::Eight, true),
            ("TERM=linux", Colours::Eight, false),
            ("TERM=screen.linux", Colours::Eight, false),
            ("TERM=vt100", Colours::None, false),
            ("TERM=xterm NO_COLOR=1", Colours::None, true),
        ] {
            let found = Abilities::from_environment(|name| {
                let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|(key, _)| *key == name).map(|(_, value)| value.to_owned())
            });
            assert_eq!((found.colours, found.has_glyphs), (colours, has_glyphs), "{environment}");
        }
    }
}
