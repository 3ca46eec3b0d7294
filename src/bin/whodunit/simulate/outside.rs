//! A seat taken by another program, which is started afresh for each game and speaks JSON lines.

use std::io;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use whodunit::simulate::{Forfeit, Played, Strategy};
use whodunit::{Card, CardSet, Game, Holder, Player, Question};

use super::link::Link;

/// How much of a bad reply a forfeit quotes.
const QUOTED_CHARS: usize = 80;

/// How long a program is waited for.
#[derive(Clone, Copy)]
pub struct Patience {
    pub per_move: Duration,
    /// When the whole run's time is up, if it has a limit.
    pub deadline: Option<Instant>,
}

impl Patience {
    fn for_next_move(self) -> Duration {
        let left = self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        left.map_or(self.per_move, |left| left.min(self.per_move))
    }
}

pub struct Outside {
    link: io::Result<Link>,
    /// Small enough for any language's numbers.
    seed: u32,
    patience: Patience,
    /// A program that has not asked would take the result for a move.
    wants_result: bool,
}

impl Outside {
    pub fn start(program: &str, arguments: &[String], seed: u64, patience: Patience) -> Self {
        let seed = (seed >> u32::BITS) as u32;
        Self { link: Link::open(program, arguments), seed, patience, wants_result: false }
    }

    pub fn start_error(&self) -> Option<&io::Error> {
        self.link.as_ref().err()
    }

    fn line(&self, game: &Game, mut request: Value) -> String {
        request["log"] = game.to_string().into();
        request["seed"] = self.seed.into();
        request.to_string()
    }

    /// Sends a request, and gives the reply's `field`.
    fn call(&mut self, game: &Game, request: Value, field: &str) -> Result<Value, Forfeit> {
        let link = self.link.as_ref().map_err(Forfeit::new)?;
        let bytes =
            link.call(self.line(game, request), self.patience.for_next_move()).map_err(
                |error| match error {
                    RecvTimeoutError::Timeout => Forfeit::new(format!(
                        "it gave no reply within {} s",
                        self.patience.per_move.as_secs_f64()
                    )),
                    RecvTimeoutError::Disconnected => Forfeit::new("it stopped without a reply"),
                },
            )?;
        let reply: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        self.wants_result |= reply["want_result"] == true;
        reply.get(field).cloned().ok_or_else(|| {
            let start: String = String::from_utf8_lossy(&bytes).trim().chars().take(QUOTED_CHARS).collect();
            Forfeit::new(format!("it replied `{start}`, not a JSON object with \"{field}\""))
        })
    }
}

fn card(game: &Game, name: &Value) -> Result<Card, Forfeit> {
    let card = name.as_str().and_then(|name| game.deck().card(name));
    card.ok_or_else(|| Forfeit::new(format!("it named {name}, which is no card")))
}

fn cards(game: &Game, names: &Value) -> Result<CardSet, Forfeit> {
    let names = names.as_array().ok_or_else(|| Forfeit::new("it gave no list of cards"))?;
    names.iter().map(|name| card(game, name)).collect()
}

impl Strategy for Outside {
    fn ask(&mut self, game: &Game, questions: &[Question]) -> Result<Question, Forfeit> {
        let whom = |question: &Question| json!(question.asked().map(|asked| game.name(asked)));
        let as_json = |question: &Question| json!({"ask": whom(question), "cards": game.deck().names(question.cards())});
        let listed: Vec<Value> = questions.iter().map(as_json).collect();
        let chosen = self.call(game, json!({"move": "ask", "questions": listed}), "question")?;
        let named = cards(game, &chosen["cards"])?;
        let is_chosen = |question: &&Question| question.cards() == named && whom(question) == chosen["ask"];
        let question = questions.iter().find(is_chosen).copied();
        question.ok_or_else(|| Forfeit::new("it asked a question that was not on offer"))
    }

    fn show(&mut self, game: &Game, choices: CardSet) -> Result<Card, Forfeit> {
        let named = self.call(game, json!({"move": "show", "cards": game.deck().names(choices)}), "card")?;
        card(game, &named)
    }

    fn accuse(&mut self, game: &Game, last_chance: bool) -> Result<Option<CardSet>, Forfeit> {
        let named = self.call(game, json!({"move": "accuse", "last_chance": last_chance}), "cards")?;
        if named.is_null() { Ok(None) } else { cards(game, &named).map(Some) }
    }

    fn game_over(&mut self, played: &Played, me: Player) {
        let Ok(link) = &self.link else { return };
        if self.wants_result {
            let record = &played.record;
            let result = json!({
                "move": "result",
                "me": record.name(me),
                "won": played.winner == Some(me),
                "winner": played.winner.map(|winner| record.name(winner)),
                "envelope": record.deck().names(played.deal.hand(Holder::Envelope)),
            });
            link.tell(self.line(record, result));
        }
    }
}
