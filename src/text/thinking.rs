//! A language model's thinking, which is no part of what it says.

/// What `reply` says outside of `tags`, such as `think`. Thinking that is cut off has come to nothing.
pub(crate) fn without_thinking<'a>(reply: &'a str, tags: &[&str]) -> &'a str {
    let mut spoken = reply;
    for tag in tags {
        spoken = spoken.rsplit_once(&format!("</{tag}>")).map_or(spoken, |(_, after)| after);
    }
    for tag in tags {
        spoken = spoken.split_once(&format!("<{tag}>")).map_or(spoken, |(before, _)| before);
    }
    spoken
}
