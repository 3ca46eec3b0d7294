//! What players call each piece of reasoning, and its code.

use crate::Game;
use crate::explain::{Rule, Source, Step};

/// What a step's first count is about.
enum Counted {
    WholeHand,
    OneKind,
    Other,
}

impl Step {
    /// What players call this piece of reasoning.
    pub fn name(&self, game: &Game) -> &'static str {
        let (_, name) = self.code_and_name(game);
        name
    }

    /// The same for programs. Unlike the name, it never changes.
    pub(crate) fn code(&self, game: &Game) -> &'static str {
        let (code, _) = self.code_and_name(game);
        code
    }

    fn code_and_name(&self, game: &Game) -> (&'static str, &'static str) {
        if self.claim.is_none() {
            return ("contradiction", "contradiction");
        }
        let counted = match self.counts.first() {
            Some(count) if count.claim.cards == game.deck().cards() => Counted::WholeHand,
            Some(count) if count.source == Source::Setup => Counted::OneKind,
            _ => Counted::Other,
        };
        match (self.rule, counted) {
            (Rule::Stated, _) => ("stated", "stated"),
            (Rule::HeldElsewhere, _) => ("held_elsewhere", "held elsewhere"),
            (Rule::OthersRuledOut, _) => ("others_ruled_out", "all others ruled out"),
            (Rule::OnlyCardsLeft, Counted::WholeHand) => ("just_enough_cards", "just enough cards left"),
            (Rule::OnlyCardsLeft, Counted::OneKind) => ("last_of_its_kind", "last of its kind"),
            (Rule::OnlyCardsLeft, Counted::Other) => ("no_other_choice", "no other choice"),
            (Rule::NoRoomLeft, Counted::WholeHand) => ("full_hand", "a full hand"),
            (Rule::NoRoomLeft, Counted::OneKind) => ("one_of_each_kind", "one of each kind"),
            (Rule::NoRoomLeft, Counted::Other) => ("count_reached", "count reached"),
            (Rule::Difference, _) => ("difference", "the difference"),
            (Rule::SpokenFor, _) => ("spoken_for", "spoken for"),
            (Rule::MakingUp, _) => ("making_up", "making up the number"),
            (Rule::SharedCards, _) => ("shared_cards", "shared cards"),
            (Rule::JustEnoughRoom, _) => ("just_enough_room", "just enough room"),
            (Rule::Suppose, _) => ("suppose", "suppose"),
            (Rule::Refuted, _) => ("refuted", "refuted"),
            (Rule::Cases, _) => ("cases", "cases"),
        }
    }
}
