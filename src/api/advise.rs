//! What to do next.

use serde::Serialize;

use super::{Asker, Named, Outcome};
use crate::advice::{Adviser, Worth};
use crate::game::Form;
use crate::text::listed;
use crate::{CardSet, Player, Question, Refusal, Viewpoint};

const ROOMS_LISTED: usize = 3;

/// Advice for one player, from their viewpoint alone.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Advice {
    /// Whom it is for.
    pub player: String,
    /// Whether they still take turns. After their own accusation, or anyone's right one, they do not.
    pub playing: bool,
    /// The best questions, best first.
    pub questions: Vec<AdvisedQuestion>,
    /// Why the first is good, for people.
    pub reason: Option<String>,
    /// If no rooms were given, the rooms most worth walking to, best first.
    pub rooms: Vec<String>,
    /// What to name, and whether to.
    pub accuse: AdvisedAccusation,
    /// The sampled chance that each other player could already be certain.
    pub rivals: Named<f64>,
    /// Two standard errors of each of those.
    pub rivals_error: Named<f64>,
    /// The player's cards that each rival has seen.
    pub seen: Named<Vec<String>>,
    /// The card to show, if the log ends on a rival's unanswered suggestion and the player holds one.
    pub show: Option<String>,
}

/// A question and its value, with every fitting deal counted once.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AdvisedQuestion {
    /// The player to ask; null for a suggestion, or a question to everyone.
    pub ask: Option<String>,
    /// Every card that it covers.
    pub cards: Vec<String>,
    /// The question, for people.
    pub text: String,
    /// The mutual information between the answer and the envelope.
    pub bits: f64,
    /// The chance that the answer leaves one envelope.
    pub solves: f64,
    /// Null if those two are exact. If they are sampled, the rough error of each.
    pub sampled: Option<[f64; 2]>,
}

/// The envelope to name.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AdvisedAccusation {
    /// Its cards.
    pub cards: Vec<String>,
    /// Its exact share of the deals that fit.
    pub chance: f64,
    /// Whether every deal has it.
    pub certain: bool,
    /// Whether to accuse now.
    pub now: bool,
}

/// Why there is nobody to advise, or nothing to advise on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AdviseError {
    /// The viewpoint is no player's, and the log has no `me:` with a hand.
    #[error(
        "advice is for one player: give `me:` and `hand:` lines, or name a player whose hand is in the log"
    )]
    NoPlayer,
    /// This card was given as a room, and is of another kind.
    #[error("{0} is not a room")]
    NotARoom(String),
    /// No legal question has one of the rooms given.
    #[error("no question of this game is about those rooms")]
    NoSuchRoom,
    /// These cards were given as a question on offer, and the rules have none like it.
    #[error("no question of this game is about {0}")]
    NoSuchQuestion(String),
}

impl Asker<'_> {
    /// Advice with the `top` best questions. Unless they are empty, `rooms` and `among` keep it to the
    /// rooms in reach and the questions on offer.
    pub fn advise(
        &self,
        top: usize,
        rooms: CardSet,
        among: &[CardSet],
    ) -> Result<Outcome<Advice>, AdviseError> {
        let game = self.game();
        let player = match self.view.viewpoint {
            Viewpoint::Player(player) => Some(player),
            Viewpoint::Everything => game.me().filter(|&me| game.hand(me).is_some()),
            Viewpoint::Public => None,
        };
        let Some(player) = player else {
            let fits = self.view.find_deal().map_or(true, |deal| deal.is_some());
            return if fits { Err(AdviseError::NoPlayer) } else { Ok(self.outcome(Ok(None))) };
        };
        let mut questions = if among.is_empty() { game.questions(player) } else { Vec::new() };
        for (_, &cards) in among.iter().enumerate().filter(|&(at, cards)| !among[..at].contains(cards)) {
            let own = game.questions_about(player, cards);
            own.first()
                .ok_or_else(|| AdviseError::NoSuchQuestion(listed(game.deck().names(cards), "and")))?;
            questions.extend(own);
        }
        let real_rooms = game.deck().rooms();
        if let Some(card) = (rooms - real_rooms).first().filter(|_| !real_rooms.is_empty()) {
            return Err(AdviseError::NotARoom(game.deck().name(card).into()));
        }
        if !rooms.is_empty() {
            questions.retain(|question| question.form == Form::Suggestion && question.cards.meets(rooms));
            questions.first().ok_or(AdviseError::NoSuchRoom)?;
        }
        let own = Self {
            view: crate::View { viewpoint: Viewpoint::Player(player), ..self.view.clone() },
            ..self.clone()
        };
        let advice = |adviser: Adviser| {
            self.advice(&adviser, player, &adviser.rank(&questions), top, rooms.is_empty())
        };
        Ok(own.outcome(self.view.adviser(player).and_then(|adviser| adviser.map(advice).transpose())))
    }

    fn advice(
        &self,
        adviser: &Adviser,
        player: Player,
        ranked: &[Question],
        top: usize,
        list_rooms: bool,
    ) -> Result<Advice, Refusal> {
        let game = self.game();
        let worths = ranked
            .iter()
            .take(top)
            .map(|&question| Ok((question, adviser.worth(question)?)))
            .collect::<Result<Vec<_>, _>>()?;
        let (accusation, rivals) = (adviser.accusation()?, adviser.rivals()?);
        let rivals = Named::new(rivals.iter().map(|rival| (game.name(rival.player), rival)));
        let mut unlisted = if list_rooms { game.deck().rooms() } else { CardSet::EMPTY };
        let rooms = ranked
            .iter()
            .filter_map(|question| (question.cards & unlisted).first().inspect(|&room| unlisted -= room));
        Ok(Advice {
            player: game.name(player).into(),
            playing: game.is_playing(player),
            reason: worths
                .first()
                .filter(|_| !accusation.certain)
                .map(|&(question, worth)| self.reason(player, question, worth)),
            questions: worths.iter().map(|&(question, worth)| self.advised(question, worth)).collect(),
            rooms: rooms.take(ROOMS_LISTED).map(|room| game.deck().name(room).into()).collect(),
            accuse: AdvisedAccusation {
                cards: self.names(accusation.cards),
                chance: accusation.chance,
                certain: accusation.certain,
                now: accusation.now,
            },
            rivals: rivals.map(|rival| rival.certain),
            rivals_error: rivals.map(|rival| rival.error),
            seen: rivals.map(|rival| self.names(rival.has_seen)),
            show: adviser.card_to_show().map(|card| game.deck().name(card).into()),
        })
    }

    fn advised(&self, question: Question, worth: Worth) -> AdvisedQuestion {
        let (cards, ask) =
            (self.names(question.cards), question.asked().map(|asked| self.game().name(asked).to_owned()));
        let subject = self.game().deck().group_phrase(question.cards).unwrap_or_else(|| cards.join(", "));
        let text = match question.form {
            Form::Suggestion => format!("Suggest {}", cards.join(", ")),
            _ => format!("Ask {} about {subject}", ask.as_deref().unwrap_or("everyone")),
        };
        AdvisedQuestion { ask, cards, text, bits: worth.bits, solves: worth.solves, sampled: worth.errors }
    }

    fn reason(&self, player: Player, question: Question, worth: Worth) -> String {
        let (deck, own) = (self.game().deck(), question.cards & self.game().hand(player).unwrap_or_default());
        let gain = match worth.solves {
            0.1.. => format!("{:.0}% of the time the answer solves it", (worth.solves * 100.0).floor()),
            _ if worth.bits < 0.005 => {
                "the answer says little about the envelope yet, but helps to place other cards".into()
            }
            _ => format!(
                "the answer should cut the field by about {:.0}%",
                100.0 * (1.0 - (-worth.bits).exp2())
            ),
        };
        if question.form != Form::Suggestion || own.is_empty() || own == question.cards {
            return format!("With the first, {gain}.");
        }
        format!(
            "Your own {} cannot be shown, so this tests {}: {gain}.",
            listed(deck.names(own), "and"),
            listed(deck.names(question.cards - own), "and")
        )
    }
}
