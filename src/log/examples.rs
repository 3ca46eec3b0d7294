//! A line of each form that a game's turns take.

use crate::game::{Asking, Entry, Naming, Offer};
use crate::{CardSet, Count, Game, Holder, Player, Reply};

/// The players of the examples. At a small table some are the same.
struct Cast {
    asker: Player,
    other: Player,
    last: Player,
}

impl Game {
    /// A line of each form that this game's turns take, with its own players and cards.
    pub fn example_lines(&self) -> Vec<String> {
        let seats = self.players().len();
        let cast = Cast { asker: Player::at(0), other: Player::at(1 % seats), last: Player::at(seats - 1) };
        let mut entries = self.example_draws(cast.asker);
        for &asking in &self.rules().turns.asking {
            entries.extend(self.example_questions(asking, &cast));
        }
        let card = CardSet::first_n(1);
        let naming = Naming::Aloud(self.rules().envelopes().numbered(0));
        entries.extend([
            Entry::Shows { holder: cast.other.into(), viewer: cast.asker, cards: card },
            Entry::Has { holder: cast.last.into(), cards: card, count: Count::Exactly(0) },
            Entry::Accuses { accuser: cast.other, naming, right: false },
        ]);
        entries.retain(|entry| self.check(entry).is_ok());
        entries.iter().map(|entry| self.entry_line(entry)).collect()
    }

    /// Some sets that a form of question can be about.
    fn first_subjects(&self, asking: Asking, most: u128) -> Vec<CardSet> {
        let subjects = self.rules().subjects(asking);
        (0..subjects.count().min(most)).map(|number| subjects.numbered(number)).collect()
    }

    fn example_questions(&self, asking: Asking, cast: &Cast) -> Vec<Entry> {
        let Cast { asker, other, last } = *cast;
        let Some(&cards) = self.first_subjects(asking, 1).first() else { return Vec::new() };
        let suggests = |asker, reply| Entry::suggests(asker, cards, vec![reply]);
        let asks = |asked, count| Entry::Asks { asker, asked, cards, count };
        match asking {
            Asking::Suggestions => vec![
                suggests(asker, Reply::Shows(last, cards.first())),
                suggests(other, Reply::Shows(if last == other { asker } else { last }, None)),
                suggests(last, Reply::Nobody),
            ],
            Asking::EveryoneAboutGroup => self.after(asker).map(|asked| asks(asked, Count::Some)).collect(),
            Asking::QuestionCards | Asking::AnyCards(_) | Asking::OneGroup | Asking::TwoGroups => {
                vec![asks(other, Count::Exactly(1))]
            }
        }
    }

    fn example_draws(&self, player: Player) -> Vec<Entry> {
        /// Enough to show the form, however many the rules put on offer.
        const MOST_DRAWN: u32 = 3;
        let rules = &self.rules().turns;
        let (Some(on_offer), Some(&asking)) = (rules.on_offer, rules.asking.first()) else {
            return Vec::new();
        };
        let subjects = self.first_subjects(asking, on_offer.min(MOST_DRAWN).into());
        let mut offers: Vec<Offer> = subjects.into_iter().map(Offer::About).collect();
        if rules.free_choices > 0 {
            offers.push(Offer::FreeChoice);
        }
        if !rules.offer_in_hand {
            return vec![Entry::Draws { taker: Holder::Table, offers }];
        }
        vec![Entry::Draws { taker: player.into(), offers }, Entry::Discards { taker: player.into() }]
    }
}
