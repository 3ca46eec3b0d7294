//! Reads the name of a player or another holder.

use super::source::{BULLETS, Tokens, ambiguous};
use crate::text::{EVERYONE, Line, Lookup, Problem, Token, key_of, nearest};
use crate::words::{Fix, NameCause};
use crate::{Game, Holder, Player};

/// The most words that are tried as a name.
pub(super) const LONGEST_NAME: usize = 52;

pub(super) struct NameReader<'a> {
    pub game: &'a Game,
    pub line: Line<'a>,
}

impl NameReader<'_> {
    /// The holder that a line opens with.
    pub fn subject(&self, tokens: Tokens) -> Result<Holder, Problem> {
        self.holder(self.without_bullet(tokens).as_deref().unwrap_or(tokens))
    }

    /// A holder's name with a bullet stuck to it, as in `-Ann`. Only here is it known to be no name.
    pub fn without_bullet<'t>(&self, subject: Tokens<'t>) -> Option<Vec<Token>> {
        let bare = subject.first()?.key.strip_prefix(BULLETS)?;
        let mut name = subject.to_vec();
        name[0].key = bare.to_owned().into();
        let is_bullet = self.holder(subject).is_err() && self.holder(&name).is_ok();
        is_bullet.then_some(name)
    }

    /// A player comes first, since one may be called `The Table`.
    pub fn holder(&self, tokens: Tokens) -> Result<Holder, Problem> {
        let problem = match self.player(tokens) {
            Ok(player) => return Ok(player.into()),
            Err(problem) => problem,
        };
        match key_of(tokens).trim_start_matches("the ") {
            "envelope" | "case file" | "casefile" => Ok(Holder::Envelope),
            "table" => Ok(Holder::Table),
            "pile" => Ok(Holder::Pile),
            key => {
                let near = nearest(key, [("envelope", "envelope")]);
                Err(problem.maybe_help(near.map(|name| Fix::DidYouMean { name: name.into() })))
            }
        }
    }

    /// The whole is tried first, since a player may be called `The Doctor`.
    pub fn player(&self, tokens: Tokens) -> Result<Player, Problem> {
        match (self.player_called(tokens), tokens) {
            (Err(problem), [the, name @ ..]) if the.is("the") => self.player_called(name).or(Err(problem)),
            (player, _) => player,
        }
    }

    /// The player with the longest name that `tokens` open with, and the words after it.
    pub fn opening_player<'t>(&self, tokens: Tokens<'t>) -> Option<(Player, Tokens<'t>)> {
        // No name holds a verb, and most replies have one as their second word.
        let name_end = tokens.iter().take(LONGEST_NAME).take_while(|token| token.verb().is_none()).count();
        let lexicon = &self.game.seating().lexicon;
        let start = usize::from(tokens.first()?.is("the"));
        let opens_name = |name: Tokens| lexicon.starting_with(&key_of(name)).next().is_some();
        let longer =
            (2..=name_end).take_while(|&end| opens_name(&tokens[..end]) || opens_name(&tokens[start..end]));
        let mut ends = (1..=longer.last().unwrap_or(1)).rev();
        ends.find_map(|end| Some((self.player(&tokens[..end]).ok()?, &tokens[end..])))
    }

    /// Whether `tokens` mean no player at all.
    pub fn is_nobody(&self, tokens: Tokens) -> bool {
        matches!(tokens, [word] if word.is("nobody"))
            || matches!(tokens, [no, one] if no.is("no") && one.is("one"))
    }

    /// Whether `tokens` mean the whole table, and are no player's name.
    pub fn is_everyone(&self, tokens: Tokens) -> bool {
        matches!(tokens, [word] if word.is_any(&EVERYONE)) && self.player(tokens).is_err()
    }

    fn player_called(&self, tokens: Tokens) -> Result<Player, Problem> {
        let key = key_of(tokens);
        let is_first_person = key == "i" || key == "me";
        let me = self.game.me().filter(|_| is_first_person);
        let either = |one: Player, other: Player| {
            ambiguous(self.line, tokens, self.game.name(one), self.game.name(other))
        };
        match (self.game.seating().lexicon.get(&key), me) {
            (Lookup::One(named), Some(me)) if named != me => Err(either(named, me)),
            (Lookup::One(player), _) | (Lookup::Nothing, Some(player)) => Ok(player),
            (Lookup::Either(one, other), _) => Err(either(one, other)),
            _ if tokens.is_empty() => Err(self.line.problem(tokens, NameCause::PlayerMissing)),
            _ if is_first_person => Err(self.line.problem(tokens, NameCause::MeMissing).help(Fix::AddMe)),
            _ => Err(self.unknown_player(tokens, &key)),
        }
    }

    fn unknown_player(&self, tokens: Tokens, key: &str) -> Problem {
        let lexicon = &self.game.seating().lexicon;
        let name = |player: Player| self.game.name(player).to_owned();
        let near = lexicon.nearest(key).or_else(|| Lookup::among(lexicon.starting_with(key)).one());
        let fix = match near {
            Some(player) => Fix::DidYouMean { name: name(player) },
            None => Fix::ChooseAPlayer { players: self.game.players().map(name).collect() },
        };
        self.line.problem(tokens, NameCause::UnknownPlayer { typed: self.line.excerpt(tokens) }).help(fix)
    }
}
