//! Where the action stands in a longer reply.

use crate::text::without_thinking;

const MARK: &str = "action";
/// What may come before the mark on its line, if it is to count as beginning that line.
const MARK_LEAD_INS: [&str; 4] = ["", "my", "final", "my final"];
const TAGS_OF_THOUGHT: [&str; 3] = ["think", "thinking", "reasoning"];
const CLOSING_TAG: &str = "</";
/// What may stand around an action: Markdown, quotes, a bullet and a full stop.
const DRESSING: [char; 11] = [' ', '\t', '*', '`', '"', '\'', '“', '”', '-', '.', '!'];
/// What may stand around any word of it.
const WRAPPING: [char; 13] = ['(', ')', '[', ']', '{', '}', '<', '>', '*', '`', '"', '“', '”'];
const FILLERS: [&str; 4] = ["the", "card", "cards", "-"];
/// What a remark after the action begins with. A quote or a tag ends it in JSON and in XML.
const REMARKS: [&str; 13] =
    ["(", " - ", "–", "—", ". ", "! ", ";", "\"", CLOSING_TAG, " to ", " because ", " since ", " so "];
const ENDS_OF_CLAUSES: [char; 9] = ['.', '!', ';', ':', ',', '(', '-', '–', '—'];
/// These bound the work on a reply that rambles.
const MOST_CUTS: usize = 8;
const MOST_CLAUSES: usize = 24;
const LONGEST_LINE: usize = 2000;

/// The line of a reply that has its action.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    /// Without a mark, a line that says more than an action may be mere thinking aloud.
    may_have_remark: bool,
}

/// One way to take a line.
pub struct Reading<'a> {
    pub action: String,
    pub remark: &'a str,
}

impl<'a> Line<'a> {
    /// What follows "Action:", or that as a JSON key or a tag. Without one, it is the last line.
    pub fn of(reply: &'a str) -> Self {
        let said = without_thinking(reply, &TAGS_OF_THOUGHT);
        let is_something = |line: &&str| !line.is_empty();
        let undressed = |line| str::trim_matches(line, DRESSING);
        let marked = after_mark(said);
        let line = match marked {
            Some(rest) => rest.lines().map(undressed).find(is_something),
            None => said.lines().map(undressed).rfind(is_something),
        };
        let line = line.unwrap_or_default();
        let end = line.char_indices().nth(LONGEST_LINE).map_or(line.len(), |(place, _)| place);
        Self { text: &line[..end], may_have_remark: marked.is_some() }
    }

    /// From the fullest: as it is, and then with more and more of it left off as a remark.
    pub fn readings(self) -> impl Iterator<Item = Reading<'a>> {
        let text = self.text;
        let is_remark = |&place: &usize| REMARKS.iter().any(|remark| text[place..].starts_with(remark));
        let places = text.char_indices().map(|(place, _)| place).filter(is_remark);
        let cuts: Vec<usize> = places.take(if self.may_have_remark { MOST_CUTS } else { 0 }).collect();
        cuts.into_iter().chain([text.len()]).rev().flat_map(move |cut| {
            let (action, remark) = text.split_at(cut);
            let action = action.trim_end_matches(',').trim_matches(DRESSING);
            // A card's name may have any of what is taken out.
            [action.to_owned(), bare(action)].map(|action| Reading { action, remark })
        })
    }
}

impl<'a> Reading<'a> {
    /// The remark from each of its clauses on, which is where a change of mind would stand. What follows an "if" is
    /// a plan for later.
    pub fn afterthoughts(&self) -> impl Iterator<Item = Line<'a>> {
        let lower = self.remark.to_ascii_lowercase();
        let plan = lower.find(" if ").or_else(|| lower.find("(if "));
        let remark = &self.remark[..plan.unwrap_or(lower.len())];
        let clauses = remark.match_indices(ENDS_OF_CLAUSES).take(MOST_CLAUSES);
        clauses.map(|(place, end)| Line { text: &remark[place + end.len()..], may_have_remark: true })
    }
}

/// The last mark that begins a line, or else the last of all.
fn after_mark(reply: &str) -> Option<&str> {
    let lower = reply.to_ascii_lowercase();
    let mut last = None;
    for (place, _) in lower.rmatch_indices(MARK) {
        let before = &lower[..place];
        let is_own_word = !before.ends_with(char::is_alphabetic) && !before.ends_with(CLOSING_TAG);
        let after = reply[place + MARK.len()..].trim_start_matches(DRESSING).strip_prefix([':', '>']);
        let Some(after) = after.filter(|_| is_own_word) else { continue };
        let is_dressing = |letter: char| letter != '\n' && !letter.is_alphabetic();
        let begins_line = |lead_in: &&str| {
            let earlier = before.trim_end_matches(is_dressing).strip_suffix(lead_in);
            earlier.is_some_and(|text| {
                matches!(text.trim_end_matches(is_dressing).chars().last(), None | Some('\n'))
            })
        };
        if MARK_LEAD_INS.iter().any(begins_line) {
            return Some(after);
        }
        last = last.or(Some(after));
    }
    last
}

/// Without emphasis, brackets, and words that name nothing.
fn bare(action: &str) -> String {
    let unwrapped = action.replace(WRAPPING, " ");
    let words = unwrapped.split_whitespace().filter(|word| !FILLERS.contains(word));
    words.collect::<Vec<_>>().join(" ")
}
