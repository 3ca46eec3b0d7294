//! Where the action stands in a longer reply.

const MARK: &str = "action";
const CLOSING_TAG: &str = "</";
/// What may stand around an action: Markdown, quotes, a bullet and a full stop.
const DRESSING: [char; 11] = [' ', '\t', '*', '`', '"', '\'', '“', '”', '-', '.', '!'];
const BRACKETS: [char; 8] = ['(', ')', '[', ']', '{', '}', '<', '>'];
/// What a remark after the action begins with. A quote or a tag ends it in JSON and in XML.
const REMARKS: [&str; 13] =
    ["(", " - ", "–", "—", ". ", "! ", ";", "\"", CLOSING_TAG, " to ", " because ", " since ", " so "];
/// A name or a title can look like the start of a remark, but never so many do.
const MOST_CUTS: usize = 8;

/// What follows the last "Action:", or that as a JSON key or a tag. Without one, it is the last line.
pub fn chosen_line(reply: &str) -> &str {
    let is_something = |line: &&str| !line.is_empty();
    let undressed = |line| str::trim_matches(line, DRESSING);
    let line = match after_last_mark(reply) {
        Some(rest) => rest.lines().map(undressed).find(is_something),
        None => reply.lines().map(undressed).rfind(is_something),
    };
    line.unwrap_or_default()
}

fn after_last_mark(reply: &str) -> Option<&str> {
    reply.to_ascii_lowercase().rmatch_indices(MARK).find_map(|(place, _)| {
        let (before, after) = (&reply[..place], &reply[place + MARK.len()..]);
        let is_own_word = !before.ends_with(char::is_alphabetic) && !before.ends_with(CLOSING_TAG);
        after.trim_start_matches(DRESSING).strip_prefix([':', '>']).filter(|_| is_own_word)
    })
}

/// The ways to take `line`, from the fullest: as it is, and then with more and more of it left off as a remark.
pub fn readings(line: &str) -> impl Iterator<Item = String> {
    let is_remark = |&place: &usize| REMARKS.iter().any(|remark| line[place..].starts_with(remark));
    let cuts: Vec<usize> =
        line.char_indices().map(|(place, _)| place).filter(is_remark).take(MOST_CUTS).collect();
    let parts = cuts.into_iter().chain([line.len()]).rev().map(|end| &line[..end]);
    let both_ways = parts.flat_map(|part| [part.to_owned(), part.replace(BRACKETS, " ").replace(" - ", " ")]);
    both_ways.map(|part| part.trim_end_matches(',').trim_matches(DRESSING).to_owned())
}
