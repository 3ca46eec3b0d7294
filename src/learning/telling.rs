//! An episode in words, for a language model or a person.

use std::mem;

use super::{Accusations, Arena, Episode, Reported};
use crate::api::happening::told_in_full;
use crate::game::{Asking, Form, Offer, Timeline};
use crate::state::{Action, Actor, Moving, Stage};
use crate::words::{Brief, Cue, Deed, Opening, how_to_play};
use crate::{Budget, CardSet, Game, Holder, Player, Question, Refusal};

impl Arena {
    /// What `seat` does by this number, as it can be typed.
    ///
    /// # Errors
    /// If there is no such action.
    pub fn describe(&self, number: i64, seat: Player) -> Reported<String> {
        Ok(deed(self.game(), self.action(number, seat)?).to_string())
    }

    /// What the columns of an observation's `offers` and `spent` stand for.
    pub fn offers(&self) -> Vec<String> {
        self.layout().different_offers().iter().map(|&offer| offer_name(self.game(), offer)).collect()
    }
}

impl Episode {
    /// What this number does, from whoever is to act, which may be chance.
    ///
    /// # Errors
    /// If they have no such action.
    pub fn describe(&self, number: i64) -> Reported<String> {
        Ok(self.action_in_words(self.action(number)?))
    }

    pub(super) fn action_in_words(&self, action: Action) -> String {
        deed(self.state().record(), action).to_string()
    }

    /// The rules, all that `seat` knows, and what they can do, for someone who has never played.
    ///
    /// # Errors
    /// If the arena's observations have the exact odds, and counting is past the budget.
    pub fn tell(&self, seat: Player, offered: Accusations, budget: &Budget) -> Result<String, Refusal> {
        self.tell_ending_on(&self.last_cues(seat, offered), seat, budget)
    }

    pub(super) fn tell_ending_on(
        &self,
        last: &[Cue],
        seat: Player,
        budget: &Budget,
    ) -> Result<String, Refusal> {
        let known = self.state().known_to(seat);
        let brief = Brief(&known);
        let players = known.players().map(|player| known.name(player).into()).collect();
        let mut paragraphs = vec![format!("{} {}", Cue::Opening(players), brief.cards())];
        paragraphs.extend(how_to_play(&known));
        paragraphs.push(brief.own_cards());
        let mut turns: Vec<String> =
            told_in_full(&known, &Timeline::of(&known)).into_iter().map(|(_, turn)| turn).collect();
        if let Some(turn) = turns.last_mut().filter(|_| self.state().suggestion().is_some()) {
            *turn = Cue::BeingAnswered(mem::take(turn)).to_string();
        }

        let mut cues = vec![if turns.is_empty() { Cue::NoTurnYet } else { Cue::Turns(turns) }];
        // A suggestion moves pawns, but the record has it only once it is answered.
        if self.state().suggestion().is_none() {
            cues.extend(self.board_cues(seat));
        }
        cues.extend(self.state().course().chips_left().map(Cue::Chips));
        if self.arena.has_odds() {
            cues.push(self.odds_cue(seat, budget)?);
        }
        for cues in [&cues, last].into_iter().filter(|cues| !cues.is_empty()) {
            paragraphs.push(cues.iter().map(Cue::to_string).collect::<Vec<_>>().join("\n"));
        }
        Ok(paragraphs.join("\n\n"))
    }

    fn board_cues(&self, seat: Player) -> Vec<Cue> {
        let game = self.state().record();
        let Some(board) = game.seating().board() else { return Vec::new() };
        let name = |card| game.deck().name(card).to_owned();
        let spot_of = |player| self.state().course().pawn(player)?.spot;
        let mut cues = Vec::new();
        for (player, &pawn) in game.players().zip(&game.seating().pawns) {
            let room = spot_of(player).and_then(|spot| spot.room()).map(name);
            cues.push(Cue::Pawn { player: game.name(player).into(), pawn: name(pawn), room });
        }
        if let Some(spot) = spot_of(seat) {
            cues.push(Cue::Steps(
                board.rooms().iter().map(|room| (name(room), board.steps(spot, room))).collect(),
            ));
            cues.push(Cue::HowToEnter);
        }
        if let Stage::Choosing { player, moving: Some(Moving::Rolled(roll)), .. } = *self.state().stage()
            && player == seat
        {
            cues.push(Cue::Rolled(roll));
        }
        cues
    }

    fn odds_cue(&self, seat: Player, budget: &Budget) -> Result<Cue, Refusal> {
        let census = self.state().position_of(seat).census(budget)?.expect("the true deal fits");
        let deck = self.state().record().deck();
        let marks = census.marks();
        let share = |card| census.count(card, Holder::Envelope) as f64 / census.deals() as f64;
        let chance = |card| marks.open(Holder::Envelope).contains(card).then(|| share(card));
        Ok(Cue::Odds(
            marks.may[Holder::Envelope].iter().map(|card| (deck.name(card).into(), chance(card))).collect(),
        ))
    }

    fn last_cues(&self, seat: Player, offered: Accusations) -> Vec<Cue> {
        let name = |player| self.state().record().name(player).to_owned();
        match self.state().actor() {
            Actor::Seat(actor) if actor == seat => {
                let reason = match self.state().stage() {
                    Stage::Accusing { last_chance: true, .. } => Some(Cue::MustAccuse),
                    _ => (offered == Accusations::Certain).then_some(Cue::OnlyWhenCertain),
                };
                reason.into_iter().chain([Cue::YourMove(self.choices(offered))]).collect()
            }
            Actor::Seat(actor) => vec![Cue::TheirMove(name(actor))],
            Actor::Chance => Vec::new(),
            Actor::Nobody => vec![Cue::Over(self.state().course().winner().map(name))],
        }
    }

    /// What the seat that is to act can do, with one line for each kind of action that has many.
    pub(super) fn choices(&self, offered: Accusations) -> Vec<String> {
        let Actor::Seat(seat) = self.state().actor() else { return Vec::new() };
        let game = self.state().record();
        let mut openings = Vec::new();
        let mut questions = Vec::new();
        let mut accusations = Vec::new();
        for number in self.actions_of(seat, offered) {
            match self.arena.moves.action(number, seat).expect("a legal action has a number") {
                Action::Ask(question) => questions.push(question),
                Action::Accuse(cards) => accusations.push(cards),
                action => openings.push(Opening::Just(deed(game, action))),
            }
        }
        let asked = questions.len();
        questions.retain(|question| self.state().course().is_on_offer(seat, question.cards));
        openings.extend(question_openings(game, &questions));
        openings.extend((questions.len() < asked).then_some(Opening::LastQuestion));
        openings.extend(accusation_opening(game, &accusations));
        openings.iter().map(Opening::to_string).collect()
    }
}

fn question_openings(game: &Game, questions: &[Question]) -> Vec<Opening> {
    let rules = game.rules();
    let mut openings = Vec::new();
    let mut for_one_player = Vec::new();
    for &asking in &rules.turns.asking {
        let family = rules.subjects(asking);
        let is_of_form = |question: &&Question| {
            asking.put_to(question.asked().unwrap_or(Player::at(0))) == question.form
                && family.contains(question.cards)
        };
        let mut subjects: Vec<CardSet> = questions.iter().filter(is_of_form).map(Question::cards).collect();
        subjects.dedup();
        let names = || -> Vec<String> { subjects.iter().map(|&cards| rules.subject_name(cards)).collect() };
        let is_limited = rules.turns.on_offer.is_some();
        match asking {
            _ if subjects.is_empty() => {}
            Asking::Suggestions if is_limited => {
                openings.extend(
                    subjects.iter().map(|&cards| Opening::Just(Deed::Suggest(card_names(game, cards)))),
                );
            }
            Asking::Suggestions => {
                let named: CardSet = subjects.iter().copied().collect();
                let out_of_reach = (game.deck().cards() - named).first();
                let rooms = out_of_reach.map_or(CardSet::EMPTY, |room| named & game.deck().kind_of(room));
                openings.push(Opening::Suggest {
                    what: Brief(game).suggestion(),
                    rooms: game.deck().owned_names(rooms),
                });
            }
            Asking::AnyCards(count) if !is_limited => openings.push(Opening::AskAboutAny(count)),
            Asking::EveryoneAboutGroup => openings.push(Opening::AskEveryone(names())),
            Asking::AnyCards(_) | Asking::QuestionCards | Asking::OneGroup | Asking::TwoGroups => {
                for_one_player.extend(names())
            }
        }
    }
    openings.extend((!for_one_player.is_empty()).then_some(Opening::AskOne(for_one_player)));
    openings
}

fn accusation_opening(game: &Game, accusations: &[CardSet]) -> Option<Opening> {
    let named: CardSet = accusations.iter().copied().collect();
    match *accusations {
        [] => None,
        [only] => Some(Opening::Just(deed(game, Action::Accuse(only)))),
        _ => {
            let among = if named == game.deck().cards() { CardSet::EMPTY } else { named };
            Some(Opening::Accuse { what: Brief(game).envelope(), among: game.deck().owned_names(among) })
        }
    }
}

fn card_names(game: &Game, cards: CardSet) -> String {
    game.deck().names(cards).join(", ")
}

fn offer_name(game: &Game, offer: Offer) -> String {
    match offer {
        Offer::About(cards) => game.rules().subject_name(cards),
        Offer::FreeChoice => Offer::FREE_CHOICE.into(),
    }
}

fn deed(game: &Game, action: Action) -> Deed {
    let name = |card| game.deck().name(card).to_owned();
    match action {
        Action::Ask(Question { form: Form::Suggestion, cards }) => Deed::Suggest(card_names(game, cards)),
        Action::Ask(question) => Deed::Ask {
            player: question.asked().map(|asked| game.name(asked).into()),
            subject: game.rules().subject_name(question.cards),
        },
        Action::Discard => Deed::Swap,
        Action::Roll => Deed::Roll,
        Action::Walk(room) => Deed::Walk(name(room)),
        Action::Show(card) => Deed::Show(name(card)),
        Action::Accuse(cards) => Deed::Accuse(card_names(game, cards)),
        Action::Wait => Deed::Wait,
        Action::Resign => Deed::Resign,
        Action::Draw(offer) => Deed::Draw(offer_name(game, offer)),
        Action::Reach(room) => Deed::Reach(name(room)),
        Action::Die(pips) => Deed::Die(pips),
        Action::Peek(card) => Deed::Peek(name(card)),
    }
}
