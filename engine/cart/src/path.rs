//! The one rule for paths inside a cart: either slash, any letter case, any Unicode form.

use unicode_normalization::UnicodeNormalization;

/// `path` with forward slashes and no `.` or `..`, or `None` if it leaves the cart.
pub fn clean(path: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => {
                parts.pop()?;
            }
            _ => parts.push(part),
        }
    }
    let joined = parts.join("/");
    Some(if joined.is_ascii() { joined } else { joined.nfc().collect() })
}

/// What two spellings of one path have in common.
pub(crate) fn key(clean_path: &str) -> String {
    clean_path.to_lowercase()
}

/// Where `relative` leads from the folder that holds `file`.
pub fn beside(file: &str, relative: &str) -> Option<String> {
    clean(&format!("{file}/../{relative}"))
}

/// The lower-case extension, or nothing.
pub fn extension(path: &str) -> String {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.rsplit_once('.').map_or_else(String::new, |(_, extension)| extension.to_lowercase())
}

pub fn without_extension(path: &str) -> &str {
    path.rsplit_once('.').filter(|(_, extension)| !extension.contains('/')).map_or(path, |(stem, _)| stem)
}

/// Whether a file or folder of this name is left by an editor, a desktop or `pack`.
pub fn is_clutter(name: &str) -> bool {
    name.starts_with('.')
        || name.starts_with("~$")
        || name.ends_with('~')
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].iter().any(|clutter| name.eq_ignore_ascii_case(clutter))
        || extension(name) == "cart"
}
