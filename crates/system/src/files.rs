//! The names of files, and what a folder holds.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

use mazestep_core::printable::is_unprintable;

/// The names of files that operating systems and editors leave in folders, in lower case.
const LITTER: [&str; 6] =
    ["__macosx", "__pycache__", "desktop.ini", "thumbs.db", "ehthumbs.db", "icon\r"];

fn is_litter(name: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with('.')
        || name.starts_with("~$")
        || name.ends_with("zone.identifier")
        || LITTER.contains(&name.as_str())
}

/// The closest name that Windows allows. Other systems then allow it too.
pub fn portable_name(name: &str) -> String {
    let is_forbidden = |symbol: char| r#"/\:*?"<>|"#.contains(symbol) || is_unprintable(symbol);
    let name = name.replace(is_forbidden, "_");
    let name = name.trim_end_matches(['.', ' ']);
    let first_part = name.split('.').next().unwrap_or_default();
    let letters =
        first_part.trim_end_matches(|symbol: char| symbol.is_ascii_digit() || symbol == ' ');
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&&*letters.to_lowercase());
    if is_device { format!("_{name}") } else { name.to_owned() }
}

/// What a folder holds, without hidden entries or system files, with `maze2` before `maze10`.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !is_litter(&file_name(path)));
    paths.sort_by_key(|path| natural_key(&file_name(path)));
    Ok(paths)
}

const CODE: &[&str] = &[
    "py", "pyc", "ipynb", "java", "class", "jar", "c", "h", "cc", "cpp", "hpp", "cs", "js", "ts",
    "rs", "go", "kt", "rb", "sh",
];

/// A source code file is not an answer, whatever words it contains.
pub fn is_code(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| CODE.iter().any(|code| extension.eq_ignore_ascii_case(code)))
}

/// A folder of mazes may also hold a README.
pub fn may_be_maze(path: &Path) -> bool {
    path.is_file() && !stem(path).eq_ignore_ascii_case("readme")
}

/// Lists every file in a folder and its subfolders, as paths relative to the folder. Links to
/// folders are not followed.
pub fn below(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    let mut waiting = entries(folder)?;
    waiting.reverse();
    while let Some(path) = waiting.pop() {
        if path.is_dir() && !path.is_symlink() {
            waiting.extend(entries(&path)?.into_iter().rev());
        } else {
            found.extend(path.strip_prefix(folder).map(Path::to_owned));
        }
    }
    Ok(found)
}

/// The paths that match a pattern such as `*.txt`, relative to `folder`. Text without `*` or `?` is
/// not a pattern, and matches nothing.
pub fn matching(folder: &Path, pattern: &str) -> Vec<PathBuf> {
    if !pattern.contains(['*', '?']) {
        return Vec::new();
    }
    let whole = Path::new(&glob::Pattern::escape(&folder.to_string_lossy())).join(pattern);
    let found = glob::glob(&whole.to_string_lossy()).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = found
        .filter(|path| !is_litter(&file_name(path)))
        .map(|path| path.strip_prefix(folder).unwrap_or(&path).to_owned())
        .collect();
    paths.sort_by_key(|path| natural_key(&path.to_string_lossy()));
    paths
}

/// Finds `maze.txt` for `maze`, or `maze.txt.txt` for `maze.txt`. A file manager may hide the
/// extension from the user.
pub fn with_an_ending(path: &Path) -> Option<PathBuf> {
    let pattern = glob::Pattern::escape(path.to_str()?) + ".*";
    matching(Path::new(""), &pattern).into_iter().find(|file| file.is_file())
}

/// Expands patterns such as `*.txt`, because Windows shells do not.
pub fn with_patterns_expanded(paths: &[PathBuf]) -> Vec<PathBuf> {
    let expanded = |path: &PathBuf| {
        let found = path
            .to_str()
            .filter(|_| !path.exists())
            .map(|pattern| matching(Path::new(""), pattern));
        found.filter(|found| !found.is_empty()).unwrap_or_else(|| vec![path.clone()])
    };
    paths.iter().flat_map(expanded).collect()
}

/// Converts a name to text. Bytes that are not UTF-8 are escaped, so different names still differ.
fn as_text(name: &OsStr) -> String {
    let chunks = name.as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

pub fn file_name(path: &Path) -> String {
    as_text(path.file_name().unwrap_or(path.as_os_str()))
}

/// The name without its extension.
pub fn stem(path: &Path) -> String {
    as_text(path.file_stem().unwrap_or_default())
}

pub fn is_markdown(path: &Path) -> bool {
    path.extension()
        .is_some_and(|end| ["md", "markdown"].iter().any(|each| end.eq_ignore_ascii_case(each)))
}

/// A key that sorts names as people do: it ignores case, and compares numbers by value.
pub fn natural_key(name: &str) -> (String, String) {
    let symbols: Vec<char> = name.to_lowercase().chars().collect();
    let pieces = symbols.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    let padded = |piece: &[char]| {
        let text: String = piece.iter().collect();
        if piece[0].is_ascii_digit() { format!("{text:0>20}") } else { text }
    };
    (pieces.map(padded).collect(), name.to_owned())
}

/// Whether `mazestep run` accepts this kind of file.
pub fn can_be_recorded(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "py" || ending == "java")
}

/// Opens a file, or standard input if the path is `-`.
pub fn open_input(path: &Path) -> io::Result<Box<dyn io::Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(fs::File::open(path)?))
}
