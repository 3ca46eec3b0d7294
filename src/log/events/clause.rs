//! Cuts words apart at their verb.

use crate::log::source::Tokens;
use crate::text::Verb;

#[derive(Clone, Copy)]
pub(super) struct Clause<'t> {
    pub subject: Tokens<'t>,
    pub verb: Verb,
    pub object: Tokens<'t>,
}

impl<'t> Clause<'t> {
    /// Cuts at the first verb, if there is one. `has shown` is one verb.
    pub fn of(tokens: Tokens<'t>) -> Option<Self> {
        let (at, verb) = tokens.iter().enumerate().find_map(|(at, token)| Some((at, token.verb()?)))?;
        let subject = &tokens[..at];
        let object = &tokens[at + 1..];
        if verb == Verb::Has
            && let [participle, rest @ ..] = object
            && (participle.key.ends_with("ed") || participle.is("shown"))
            && let Some(verb) = participle.verb()
        {
            return Some(Self { subject, verb, object: rest });
        }
        Some(Self { subject, verb, object })
    }
}
