//! What the tests share: seeded dice, games played from a planted deal, and a way to run the program.
#![allow(dead_code, reason = "each test file uses its own part")]

use proptest::test_runner::{Config, RngSeed};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use whodunit::{
    Answering, CardSet, Count, Deal, Event, Game, Holder, Log, OddCards, Problem, Reply, Rules, Setup,
    SetupError,
};

/// Four lines, so a first event is on line 5.
pub const CLUE: &str =
    "game: clue\nplayers: Ann, Bob, Cy\nme: Ann\nhand: Mustard, White, Knife, Rope, Kitchen, Study\n";
pub const VIENNA: &str = "game: black-vienna\nplayers: Ann, Bob, Cy\n";
pub const SLEUTH: &str = "game: sleuth\nplayers: Ann, Bob, Cy, Dee, Eve\n";

/// Property tests that try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The reply to a JSON message.
pub fn send(request: serde_json::Value) -> serde_json::Value {
    serde_json::from_str(&whodunit::api::respond(&request.to_string(), &whodunit::Budget::default())).unwrap()
}

#[track_caller]
pub fn log(text: &str) -> Log {
    Log::parse(text).unwrap_or_else(|error| panic!("{error}\nin:\n{text}"))
}

#[track_caller]
pub fn game(text: &str) -> Game {
    log(text).game().clone()
}

/// The one thing that is wrong with `text`.
#[track_caller]
pub fn problem(text: &str) -> Problem {
    let error = Log::parse(text).err().unwrap_or_else(|| panic!("this is accepted:\n{text}"));
    assert_eq!(error.problems().len(), 1, "{error}\nin:\n{text}");
    error.problems()[0].clone()
}

#[track_caller]
pub fn same(header: &str, clean: &str, typed: &[&str]) {
    for line in typed {
        assert_eq!(game(&format!("{header}{line}")), game(&format!("{header}{clean}")), "{line}");
    }
}

pub fn edition(name: &str) -> String {
    format!("game: {name}\nplayers: Ann, Bob, Cy\n")
}

pub fn example(name: &str) -> String {
    std::fs::read_to_string(format!("{}/examples/{name}.txt", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(bytes).collect()
}

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, end: usize) -> usize {
        self.0.random_range(0..end)
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
        items
    }

    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> T {
        self.shuffled(items).swap_remove(0)
    }

    /// From one to `most` of `cards`.
    pub fn some(&mut self, cards: CardSet, most: usize) -> CardSet {
        self.shuffled(cards).into_iter().take(1 + self.below(most)).collect()
    }
}

/// A game with `seats` players, and with its odd cards face up if the rules say so.
pub fn seated(rules: &Rules, seats: usize) -> Game {
    let setup = Setup::new(rules.clone()).players((1..=seats).map(|seat| format!("P{seat}")));
    match setup.clone().start() {
        Err(SetupError::FaceUpMissing { count, .. }) => {
            assert_eq!(rules.odd_cards(), OddCards::FaceUp);
            setup.face_up(rules.deck().cards().iter().take(count as usize).collect()).start()
        }
        game => game,
    }
    .unwrap()
}

/// An event of any form that is true of `deal`. It is worked out here, not by the library.
pub fn true_event(game: &Game, deal: &Deal, dice: &mut Dice) -> Event {
    let players = dice.shuffled(game.players());
    let (asker, other) = (players[0], players[1]);
    let cards = match game.deck().groups() {
        groups if !groups.is_empty() && dice.below(2) == 0 => dice.pick(groups).cards(),
        _ => dice.some(game.deck().cards(), 3),
    };
    let holder = dice.pick(game.holders());
    let vague = dice.below(3) == 0;
    let count = |holder: Holder| match (deal.hand(holder) & cards).len() {
        1.. if vague => Count::Some,
        count => Count::Exactly(count),
    };
    let envelope = any_envelope(game, dice);
    match dice.below(8) {
        0 => Event::Asks { asker, asked: other, cards, count: count(other.into()) },
        1 => Event::Has { holder, cards, count: count(holder) },
        2 => {
            Event::Accuses { accuser: asker, cards: envelope, right: envelope == deal.hand(Holder::Envelope) }
        }
        3 if holder != asker.into() => {
            Event::Shows { holder, viewer: asker, cards: dice.some(deal.hand(holder), 2) }
        }
        4 if holder != asker.into() => Event::ShowsUnseen { holder, viewer: asker, count: 1 },
        _ => Event::Suggests {
            asker,
            cards: envelope,
            replies: replies(game, deal, asker.index(), envelope, dice),
        },
    }
}

fn any_envelope(game: &Game, dice: &mut Dice) -> CardSet {
    match game.rules().hidden() {
        whodunit::Hidden::Any(size) => {
            dice.shuffled(game.deck().cards()).into_iter().take(size as usize).collect()
        }
        _ => game.deck().kinds().iter().map(|kind| dice.pick(kind.cards())).collect(),
    }
}

fn replies(game: &Game, deal: &Deal, asker: usize, cards: CardSet, dice: &mut Dice) -> Vec<Reply> {
    let (mut replies, passes_written) = (Vec::new(), dice.below(4) == 0);
    for player in game.players().cycle().skip(asker + 1).take(game.players().len() - 1) {
        let held = deal.hand(player) & cards;
        if held.is_empty() {
            replies.extend(passes_written.then_some(Reply::Passes(player)));
            continue;
        }
        replies.push(Reply::Shows(player, (dice.below(2) == 0).then(|| dice.pick(held))));
        if game.rules().answering() == Answering::First {
            break;
        }
    }
    if replies.is_empty() && dice.below(4) > 0 { vec![Reply::Nobody] } else { replies }
}

/// Deals, gives the first player's hand, and plays `events` true events.
pub fn play_out(mut game: Game, events: usize, seed: u64) -> (Game, Deal) {
    let deal = game.odds().unwrap().unwrap().samples(seed).next().unwrap();
    let (mut dice, me) = (Dice::new(seed), game.players().next().unwrap());
    game.set_me(me).unwrap();
    game.set_hand(me, deal.hand(me)).unwrap();
    for _ in 0..events {
        game.push(true_event(&game, &deal, &mut dice)).unwrap();
    }
    (game, deal)
}

#[cfg(feature = "cli")]
pub mod program {
    use std::io::Write;
    use std::process::{Command, Stdio};

    pub struct Ran {
        pub code: i32,
        pub out: String,
        pub err: String,
    }

    impl Ran {
        pub fn json(&self) -> serde_json::Value {
            assert_eq!(self.out.lines().count(), 1, "{}", self.out);
            serde_json::from_str(&self.out).unwrap()
        }
    }

    /// The program, in the package's folder, whatever the colour settings of whoever runs the tests.
    pub fn command(args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_whodunit"));
        command.args(args.split_whitespace()).current_dir(env!("CARGO_MANIFEST_DIR")).env("TERM", "xterm");
        for setting in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
            command.env_remove(setting);
        }
        command
    }

    pub fn run(args: &str, input: impl AsRef<[u8]>) -> Ran {
        let piped = Stdio::piped;
        let mut child = command(args).stdin(piped()).stdout(piped()).stderr(piped()).spawn().unwrap();
        // The program may refuse before it has read everything.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { code: output.status.code().expect("it was not killed"), out, err }
    }
}

/// A whole game between notepad players.
pub fn simulated(game: &str, players: usize, seed: u64) -> whodunit::simulate::Played {
    let table = whodunit::simulate::Table::new(Rules::built_in(game).unwrap(), players).unwrap();
    table.play(seed, |_, seed| whodunit::simulate::built_in("notepad").unwrap()(seed))
}
