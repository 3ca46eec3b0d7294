//! How often a planted slip is found, and what that costs.

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use whodunit::explain::{Change, HeaderPart, Mistakes};
use whodunit::{Event, EventId, Game, Player, Reply, Viewpoint};

use crate::positions::{after_turns, first_seat, play, rules};
use crate::slips::{Kind, slipped, with_header_slip};
use crate::yardstick::{Yardstick, print_costs};
use crate::{measure, table_head};

const LOGS_OF_A_KIND: usize = 125;
const CLUE: (&str, usize) = ("clue", 6);
const VIENNA: (&str, usize) = ("black-vienna", 4);

/// A kind of slip, with its name and the games that it is planted in, by turns.
type Row = (&'static str, Kind, [(&'static str, usize); 2]);

const IN_EVENTS: [Row; 4] = [
    ("a false pass", Kind::FalsePass, [CLUE, CLUE]),
    ("a count off by one", Kind::WrongCount, [VIENNA, VIENNA]),
    ("the wrong player", Kind::WrongPlayer, [CLUE, VIENNA]),
    ("one wrong card", Kind::WrongCard, [CLUE, VIENNA]),
];
const IN_HEADER: [Row; 3] = [
    ("a card of my hand", Kind::HandCard, [CLUE, VIENNA]),
    ("the seat order", Kind::SeatOrder, [CLUE, CLUE]),
    ("the hand sizes", Kind::HandSizes, [("clue", 4), ("clue", 5)]),
];

/// A truthful game, and the same with one slip, both up to where the slip first shows.
struct Planted {
    truthful: Game,
    game: Game,
    kind: Kind,
    /// `None` for a slip in the header.
    event: Option<EventId>,
}

impl Planted {
    fn new((name, players): (&str, usize), kind: Kind, seed: u64) -> Option<Self> {
        let played = play(&rules(name), players, seed);
        let truthful = played.record.seen_by(first_seat(&played.record));
        let (game, event) = if IN_HEADER.iter().any(|slip| slip.1 == kind) {
            (with_header_slip(&truthful, kind, &mut Xoshiro256PlusPlus::seed_from_u64(seed))?, None)
        } else {
            let roll = (seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize;
            let (id, truth) = truthful.events().nth(roll % truthful.events().len())?;
            let mut game = truthful.clone();
            game.replace(id, slipped(&truthful, &played, truth, kind, roll / 64 % 1000)?).ok()?;
            (game, Some(id))
        };
        let turns =
            (1..=played.turns as usize).find(|&turns| after_turns(&game, turns).odds().unwrap().is_none())?;
        Some(Self { truthful: after_turns(&truthful, turns), game: after_turns(&game, turns), kind, event })
    }

    fn is_suspected(&self, mistakes: &Mistakes) -> bool {
        match (self.event, self.kind) {
            (Some(id), _) => mistakes.suspects.contains(&id),
            (_, Kind::HandCard) => mistakes.header.contains(&HeaderPart::Hand(self.game.me().unwrap())),
            (_, Kind::HandSizes) => mistakes.header.contains(&HeaderPart::HandSizes),
            _ => mistakes.header.contains(&HeaderPart::SeatOrder),
        }
    }

    fn is_undone_by(&self, change: &Change) -> bool {
        let truthful = &self.truthful;
        match change {
            Change::Event(id, event) if Some(*id) == self.event => {
                let truth = truthful.event(*id).unwrap();
                event == truth || (self.kind == Kind::FalsePass && drops_the_pass(event, truth))
            }
            Change::Hand(_, cards) => {
                self.kind == Kind::HandCard && truthful.hand(truthful.me().unwrap()) == Some(*cards)
            }
            Change::Seats(seats) if self.event.is_none() && self.kind != Kind::HandCard => {
                let named = |&(player, size): &(Player, u32)| (self.game.name(player), size);
                let twice_round: Vec<_> = seats.iter().chain(seats).map(named).collect();
                let truth: Vec<_> =
                    truthful.players().map(|player| (truthful.name(player), truthful.size(player))).collect();
                twice_round.windows(truth.len()).any(|round| round == truth)
            }
            _ => false,
        }
    }
}

/// Nobody can recover a card that was never shown, so a false pass is mended by naming who had one.
fn drops_the_pass(repaired: &Event, truth: &Event) -> bool {
    let (
        Event::Suggests { asker, cards, replies },
        Event::Suggests { asker: true_asker, cards: true_cards, replies: true_replies },
    ) = (repaired, truth)
    else {
        return false;
    };
    let Reply::Shows(holder, _) = true_replies[0] else { return false };
    let names_holder = |reply: &Reply| matches!(*reply, Reply::Shows(player, _) | Reply::Skipped(player) if player == holder);
    (asker, cards) == (true_asker, true_cards) && replies.iter().any(names_holder)
}

/// Whether the slip is among the suspects, and the place of its true repair.
type Rank = (bool, Option<usize>);

fn print_row(name: &str, ranks: &[Rank]) {
    let share = |holds: &dyn Fn(&Rank) -> bool| {
        100.0 * ranks.iter().filter(|rank| holds(rank)).count() as f64 / ranks.len() as f64
    };
    let found = share(&|rank| rank.0);
    let first = share(&|rank| rank.1 == Some(0));
    let three = share(&|rank| rank.1.is_some_and(|place| place < 3));
    println!("| {name} | {} | {found:.0}% | {first:.0}% | {three:.0}% |", ranks.len());
}

pub fn found() {
    println!("Logs with one slip, each up to the line at which it shows: Clue and Black Vienna.\n");
    table_head(&["slip", "logs", "among the suspects", "true repair first", "in the first three"]);
    let mut costs = Vec::new();
    let mut all = Vec::new();
    for (slips, total) in [(&IN_EVENTS[..], "all in events"), (&IN_HEADER[..], "all")] {
        for &(name, kind, tables) in slips {
            let mut ranks = Vec::new();
            let logs = (0..).filter_map(|seed| Planted::new(tables[seed as usize % 2], kind, seed));
            for planted in logs.take(LOGS_OF_A_KIND) {
                let view = planted.game.view(Viewpoint::Everything).unwrap();
                let (mistakes, ms, _) = measure(|| view.mistakes().unwrap().unwrap());
                costs.extend(
                    (planted.game.players().len() == 6).then(|| (ms, Yardstick::of(&planted.truthful))),
                );
                let place = mistakes.repairs.iter().position(|repair| planted.is_undone_by(&repair.change));
                ranks.push((planted.is_suspected(&mistakes), place));
            }
            print_row(name, &ranks);
            all.extend(ranks);
        }
        print_row(total, &all);
    }
    assert!(all.iter().all(|rank| rank.0));
    print_costs("The mistake report, six-player Clue", &costs);
}
