//! The rules of a game, told to someone who sits down to play it.

use crate::game::{Accusing, Asking};
use crate::text::{counted, listed};
use crate::words::Brief;
use crate::{Answering, Game, Holder};

/// A paragraph each for the deal, a turn, any board or questions on offer, and accusing.
pub(crate) fn how_to_play(game: &Game) -> Vec<String> {
    let aim = format!("{} The first to name what is in the envelope wins.", Brief(game).deal());
    let paragraphs = [vec![aim], asking(game), board(game), offers(game), accusing(game)];
    paragraphs.iter().filter(|sentences| !sentences.is_empty()).map(|sentences| sentences.join(" ")).collect()
}

fn asking(game: &Game) -> Vec<String> {
    let rules = game.rules();
    let shower = match rules.answering {
        Answering::First => "The first player after you who has one of them shows you one",
        Answering::Everyone => "Every player who has one of them shows you one",
        Answering::BothSides => "On each side of you, the nearest player who has one of them shows you one",
    };
    let form = |asking: &Asking| {
        let counts = "They say how many of those cards they hold";
        match *asking {
            Asking::Suggestions => {
                format!("suggest some cards, even your own. {shower}, which nobody else sees")
            }
            Asking::QuestionCards => {
                format!("give a player a question card, which names some cards. {counts}")
            }
            Asking::AnyCards(count) => format!("ask a player about any {}. {counts}", counted(count, "card")),
            Asking::OneGroup => format!("ask a player about one group of cards. {counts}"),
            Asking::TwoGroups => {
                format!("ask a player about what is in two groups at once. {counts}, and show you them")
            }
            Asking::EveryoneAboutGroup => {
                "ask everyone about a group. Each says if they hold any of it".into()
            }
        }
    };
    let leads = std::iter::once("On your turn, you").chain(std::iter::repeat("Or you"));
    let mut sentences: Vec<String> =
        leads.zip(&rules.turns.asking).map(|(lead, asking)| format!("{lead} {}.", form(asking))).collect();
    if game.size(Holder::Pile) > 0 {
        sentences.push("Then you look at one card of the pile.".into());
    }
    if rules.turns.answerer_asks_next {
        sentences.push("Whoever answers has the next turn.".into());
    }
    sentences
}

fn board(game: &Game) -> Vec<String> {
    let Some(board) = game.seating().board() else { return Vec::new() };
    let mut sentences = vec![
        "A suggestion names the room that your pawn is in, so you first roll the dice and walk.".into(),
        "It also brings the pawn of the suspect that it names to that room.".into(),
        "That pawn's player may then suggest there without moving.".into(),
    ];
    let rooms = game.deck().names(board.rooms());
    let passages =
        board.map().passages.iter().map(|&(from, to)| format!("the {} to the {}", rooms[from], rooms[to]));
    let passages = listed(passages, "and");
    if !passages.is_empty() {
        sentences
            .push(format!("In place of rolling, you can take a secret passage, either way: {passages}."));
    }
    sentences
}

fn offers(game: &Game) -> Vec<String> {
    let turns = &game.rules().turns;
    let on_offer = turns.on_offer.map(|count| match turns.offer_in_hand {
        true => format!(
            "You hold {}, and can ask only one of those, or else spend your turn on swapping them all.",
            counted(count, "question")
        ),
        false => format!(
            "You ask one of the {} on the table, and a new one takes its place.",
            counted(count, "question")
        ),
    });
    let free_choice = (turns.free_choices > 0).then(|| "A free choice stands for any one group.".into());
    let chips = turns.chips.map(|chips| {
        format!(
            "Each answer uses up its number of the {chips} chips, and when they run low everyone has to guess. A question \
             that was answered with none can be asked again, once everyone has been asked."
        )
    });
    [on_offer, free_choice, chips].into_iter().flatten().collect()
}

fn accusing(game: &Game) -> Vec<String> {
    let turns = &game.rules().turns;
    let when = match turns.accusing() {
        Accusing::OnOwnTurn => "on your turn, before or after you ask",
        Accusing::InsteadOfAsking => "on your turn, in place of asking",
        Accusing::AnyTime => "after any turn",
    };
    let then = if turns.wrong_accuser_asks_on { "still ask and answer" } else { "only answer" };
    let mut sentences =
        vec![format!("You can accuse once, {when}. If you are wrong, you cannot win, and {then}.")];
    if turns.last_question {
        sentences.push("You may ask any question at all, if you accuse straight after it.".into());
    }
    sentences
}
