//! Which columns of a roster hold the names and the ids, by their headings.

/// Headings are listed in lower case and without spaces, with the most trusted first.
const FULL: &[&str] = &[
    "fullname",
    "studentname",
    "name",
    "names",
    "student",
    "students",
    "displayname",
    "sortablename",
    "lastfirst",
    "lastnamefirstname",
    "namelastfirst",
];
const GIVEN: &[&str] = &["firstname", "givenname", "givennames", "forename", "vorname", "prénom"];
const FAMILY: &[&str] = &["lastname", "familyname", "surname", "nachname", "nom"];
/// These are also surnames and ordinary words, so one of them alone is not taken as a heading.
const SHORT_GIVEN: &[&str] = &["first", "given"];
const SHORT_FAMILY: &[&str] = &["last", "family"];
/// The first three are the ids used in downloads from Canvas, Blackboard and Moodle.
const IDS: &[&str] = &[
    "id",
    "username",
    "identifier",
    "userid",
    "studentid",
    "idnumber",
    "login",
    "email",
    "emailaddress",
    "loginid",
    "studentnumber",
    "studentno",
    "matrikelnummer",
    "github",
];
/// Words that may come before a heading. "Parent" and "Partner" are left out, because those columns
/// are about someone else.
const PREFIXES: &[&str] =
    &["student", "students", "legal", "preferred", "sis", "github", "orgdefined", "net", "school"];
/// Parts of the word for "name" in several languages.
const NAME_WORDS: &[&str] = &["name", "naam", "namn", "navn", "nom", "apellido"];

#[derive(Clone, Debug, Default)]
pub(super) struct Columns {
    /// The name columns, in the order in which they are joined.
    pub name: Vec<usize>,
    /// The id columns, with the most trusted first.
    pub ids: Vec<usize>,
    /// The column of GitHub usernames, which is among `ids` too.
    pub github: Option<usize>,
    /// A column that was not understood, and may hold a part of the name.
    pub rival: Option<usize>,
}

fn plain(heading: &str) -> String {
    let heading = heading.to_lowercase().replace('#', "number");
    heading.replace(|symbol: char| !symbol.is_alphanumeric(), "")
}

pub(super) fn may_head_names(heading: &str) -> bool {
    NAME_WORDS.iter().any(|word| plain(heading).contains(word))
}

pub(super) fn heads_ids(heading: &str) -> bool {
    !headed(&[plain(heading)], IDS).is_empty()
}

/// The columns that have one of the `known` headings. Exact matches come before prefixed ones.
fn headed(headings: &[String], known: &[&str]) -> Vec<usize> {
    let wanted = [""]
        .iter()
        .chain(PREFIXES)
        .flat_map(|prefix| known.iter().map(move |name| format!("{prefix}{name}")));
    wanted.filter_map(|wanted| headings.iter().position(|heading| *heading == wanted)).collect()
}

impl Columns {
    /// `chosen` holds the headings of the name columns, if the user has given them.
    pub fn of(cells: &[String], chosen: Option<&str>) -> Option<Self> {
        let headings: Vec<String> = cells.iter().map(|cell| plain(cell)).collect();
        let ids = headed(&headings, IDS);
        let github =
            headed(&headings, &["githubusername", "githublogin", "github"]).first().copied();
        let Some(chosen) = chosen else {
            let name = name_columns(&headings)?;
            let known = headed(&headings, &[FULL, GIVEN, FAMILY, IDS].concat());
            let is_rival = |at: &usize| !known.contains(at) && may_head_names(&headings[*at]);
            let rival = (0..headings.len()).find(is_rival).filter(|_| name.len() == 1);
            return Some(Self { name, ids, github, rival });
        };
        let column = |wanted: &str| {
            let exact = cells.iter().position(|cell| cell.trim() == wanted.trim());
            exact.or(headings
                .iter()
                .position(|heading| !heading.is_empty() && *heading == plain(wanted)))
        };
        // One heading may have a comma in it.
        let name = column(chosen)
            .map(|whole| vec![whole])
            .or_else(|| chosen.split(',').map(column).collect())?;
        Some(Self { name, ids, github, rival: None })
    }

    /// How many headings were understood. The row with the most is probably the row of headings.
    pub fn understood(&self) -> usize {
        self.name.len() + self.ids.iter().filter(|at| !self.name.contains(at)).count()
    }
}

fn name_columns(headings: &[String]) -> Option<Vec<usize>> {
    let column = |known: &[&str]| headed(headings, known).first().copied();
    let given = column(GIVEN);
    let family = column(FAMILY);
    let full = column(FULL);
    // GitHub Classroom's `name` is whatever a student calls their profile.
    if let (Some(identifier), Some(_)) = (column(&["identifier"]), column(&["githubusername"])) {
        return Some(vec![identifier]);
    }
    // Next to a given name or a family name, a plain "name" column holds the other part.
    let rest = full.filter(|&at| headings[at] == "name");
    Some(match (given.or(column(SHORT_GIVEN)), family.or(column(SHORT_FAMILY)), rest) {
        (Some(given), Some(family), _) => vec![given, family],
        (Some(given), None, Some(rest)) => vec![given, rest],
        (None, Some(family), Some(rest)) => vec![rest, family],
        _ => vec![full.or(family).or(given).or(column(&["username", "identifier"]))?],
    })
}
