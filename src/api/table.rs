//! Everything about a game that a front end needs in order to offer its turns, so that it holds no rules.

use serde::Serialize;

use super::Asker;
use super::board::{BoardReport, PawnReport};
use super::course::CourseReport;
use super::happening::{HappeningData, story_in_full, story_of};
use super::rules::{Cards, EnvelopePart, OddCardsName};
use super::setup::SetupData;
use crate::advice::Secrets;
use crate::course::Course;
use crate::game::{Asking, Entry, Happening};
use crate::{Answering, Game, Holder, Refusal, Viewpoint, When};

/// A log's game, players and events.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct TableReport {
    /// What people call the game. It may be empty.
    title: String,
    /// A line about the game, for people. It may be empty.
    about: String,
    /// The header lines that define the game.
    rules: String,
    kinds: Vec<Cards>,
    groups: Vec<Cards>,
    /// What the envelope is drawn from, and so what an accusation names.
    envelope: Vec<EnvelopePart>,
    /// What a suggestion names. That is the same, unless the rules say otherwise.
    suggestion: Vec<EnvelopePart>,
    /// The cards that a pawn can walk to.
    rooms: Vec<String>,
    /// The game's board, whether or not it is in use. It is if the players have pawns.
    board: Option<BoardReport>,
    players: Vec<Seat>,
    /// Every holder that has cards.
    holders: Vec<String>,
    me: Option<String>,
    /// Who asks next, if play keeps to its order.
    next: Option<String>,
    /// Who has just asked, if they may still accuse.
    accuser: Option<String>,
    /// Who has made a right accusation.
    winner: Option<String>,
    face_up: Vec<String>,
    face_down: u32,
    /// How many of the players' cards are over from equal hands.
    odd: u32,
    /// What the rules do with those: `dealt`, `face up` or `face down`.
    odd_cards: OddCardsName,
    turns: TurnForms,
    /// The set-up, as `start` takes it.
    setup: SetupData,
    /// Where play stands.
    course: CourseReport,
    /// The turns and what stands between them, in order.
    history: Vec<HistoryItem>,
    /// The same, line by line.
    events: Vec<EventLine>,
    /// The log without any hand, or any card that was shown in private.
    public_log: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Seat {
    name: String,
    size: u32,
    /// Whether it may be one fewer, since nobody noted who got the odd cards.
    size_unknown: bool,
    hand: Option<Vec<String>>,
    /// The players who answer this one, in order, without those who have left.
    answerers: Vec<String>,
    /// The cards of `me`, in the order in which it is best to show them to this player.
    show_first: Vec<String>,
    /// Null where the board is not in use.
    pawn: Option<PawnReport>,
}

/// A turn, or an entry that stands between turns.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct HistoryItem {
    /// Its number; null if it is no turn.
    turn: Option<usize>,
    /// Where it stands, for people: "turn 8" or "after turn 8".
    when: String,
    lines: Vec<usize>,
    /// What happened, for people.
    text: String,
    /// The same with every pass told, and the cards of a question card.
    in_full: String,
    /// What happened, as an edit takes it.
    entry: HappeningData,
}

/// The forms that a turn can take.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct TurnForms {
    suggestions: bool,
    /// Whether the odds by how people play can differ from the exact ones.
    telling: bool,
    /// Whether all who can show a card do, and not just the first.
    everyone_shows: bool,
    /// Whether the nearest who can shows, on each side of the asker.
    both_sides: bool,
    /// The question cards, or the groups, that one player counts.
    counted: Vec<Cards>,
    /// The pairs of groups that one player counts, and shows to the asker.
    shown: Vec<Cards>,
    /// The groups that all other players say yes or no to.
    polled: Vec<Cards>,
    /// If any cards can be asked about, how many.
    any_cards: Option<u32>,
    /// How many questions a player has to choose from, if not all.
    on_offer: Option<u32>,
    /// Whether each player has their own. If not, they lie on the table.
    offer_in_hand: bool,
    /// Whether a question that is drawn can be a free choice of group.
    free_choice: bool,
    /// Whether nobody hears what a wrong accusation named.
    silent_accusations: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct EventLine {
    line: usize,
    /// The turn that it is part of or follows.
    turn: usize,
    /// As the program would write it.
    text: String,
    /// Whether it begins a turn. If not, it follows from the one before.
    opens_turn: bool,
}

impl Asker<'_> {
    /// `game` is the log's, perhaps under other names.
    pub(super) fn table(&self, game: &Game) -> Result<TableReport, Refusal> {
        let deck = game.deck();
        let course = Course::of(game);
        let happenings = self.log().timeline().happenings();
        let name = |player| game.name(player).to_owned();
        let secrets = Secrets::of(game).filter(|_| game.rules().has_suggestions());
        let own_hand = game.me().and_then(|me| game.hand(me)).unwrap_or_default();
        let show_first = |asker| {
            let order = secrets.iter().flat_map(|secrets| secrets.least_telling_first(asker, own_hand));
            order.map(|card| deck.name(card).to_owned()).collect()
        };
        let seat = |player| Seat {
            name: name(player),
            size: game.size(player),
            size_unknown: game.noted_size(player).is_none(),
            hand: game.hand(player).map(|hand| self.names(hand)),
            answerers: game
                .after(player)
                .filter(|&other| !course.absent().contains(other))
                .map(name)
                .collect(),
            show_first: show_first(player),
            pawn: PawnReport::of(game, &course, player),
        };
        Ok(TableReport {
            title: game.rules().title().into(),
            about: game.rules().about().into(),
            rules: game.rules().header_lines().join("\n"),
            kinds: Cards::of_each(deck, deck.kinds()),
            groups: Cards::of_each(deck, deck.groups()),
            envelope: EnvelopePart::of_each(deck, game.rules().envelope_parts()),
            suggestion: EnvelopePart::of_each(deck, game.rules().suggestion_parts()),
            rooms: self.names(deck.rooms()),
            board: BoardReport::of(game.rules()),
            players: game.players().map(seat).collect(),
            holders: game.holders().into_iter().map(|holder| game.name(holder).into()).collect(),
            me: game.me().map(name),
            next: course.next_player().map(name),
            accuser: course.last_asker().filter(|&asker| course.may_accuse(asker)).map(name),
            winner: course.winner().map(name),
            face_up: self.names(game.face_up()),
            face_down: game.size(Holder::Pile),
            odd: game.seating().dealt() % game.players().len() as u32,
            odd_cards: game.rules().odd_cards.into(),
            turns: self.turn_forms(),
            setup: SetupData::of(game),
            course: CourseReport::of(game, &course),
            history: happenings.iter().filter_map(|happening| self.history_item(game, happening)).collect(),
            events: self.event_lines(game, &happenings)?,
            public_log: game.seen_from(Viewpoint::Public).to_string(),
        })
    }

    fn history_item(&self, game: &Game, happening: &Happening) -> Option<HistoryItem> {
        let entries: Vec<&Entry> = happening.events.iter().filter_map(|&event| game.entry(event)).collect();
        Some(HistoryItem {
            turn: if let When::On(turn) = happening.when { Some(turn) } else { None },
            when: happening.when.to_string(),
            lines: happening.events.iter().flat_map(|&event| self.log().lines_of(event)).collect(),
            text: story_of(game, &entries)?.to_string(),
            in_full: story_in_full(game, happening)?.to_string(),
            entry: HappeningData::of(game, &entries)?,
        })
    }

    fn event_lines(&self, game: &Game, happenings: &[Happening]) -> Result<Vec<EventLine>, Refusal> {
        let mut lines = Vec::new();
        for (place, Happening { when, events }) in happenings.iter().enumerate() {
            self.budget.report_step(place, happenings.len())?;
            for &event in events {
                lines.push(EventLine {
                    line: self.line(event),
                    turn: when.turn(),
                    text: game.entry(event).map(|entry| game.entry_line(entry)).unwrap_or_default(),
                    opens_turn: event == events[0] && matches!(when, When::On(_)),
                });
            }
        }
        Ok(lines)
    }

    fn turn_forms(&self) -> TurnForms {
        let game = self.game();
        let rules = game.rules();
        let mut forms = TurnForms {
            everyone_shows: rules.answering() == Answering::Everyone,
            both_sides: rules.answering() == Answering::BothSides,
            on_offer: rules.turns.on_offer,
            offer_in_hand: rules.turns.offer_in_hand,
            free_choice: rules.turns.free_choices > 0,
            silent_accusations: rules.turns.silent_accusations,
            ..TurnForms::default()
        };
        let named = |cards| Cards { name: rules.subject_name(cards), cards: self.names(cards) };
        forms.telling = rules.has_telling_questions();
        for &asking in &rules.turns.asking {
            let subjects = || rules.subjects(asking).listing().into_iter().map(named);
            match asking {
                Asking::Suggestions => forms.suggestions = true,
                Asking::QuestionCards | Asking::OneGroup => forms.counted.extend(subjects()),
                Asking::TwoGroups => forms.shown.extend(subjects()),
                Asking::EveryoneAboutGroup => forms.polled.extend(subjects()),
                Asking::AnyCards(count) => forms.any_cards = Some(count),
            }
        }
        forms
    }
}
