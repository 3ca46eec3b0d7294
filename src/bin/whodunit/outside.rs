//! A seat taken by another program, which is started afresh for each game and speaks JSON lines.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use whodunit::simulate::{Forfeit, Strategy};
use whodunit::{Card, CardSet, Game, Question};

const LONGEST_REPLY: u64 = 1 << 16;
const TIME_TO_FINISH: Duration = Duration::from_secs(1);

pub struct Outside {
    link: std::io::Result<Link>,
    seed: u64,
    patience: Duration,
}

struct Link {
    child: Child,
    requests: Sender<String>,
    replies: Receiver<Vec<u8>>,
}

impl Link {
    fn open(program: &str, arguments: &[String]) -> std::io::Result<Self> {
        let mut child = Command::new(program)
            .args(arguments)
            .envs(std::env::current_exe().map(|own| ("WHODUNIT", own)))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let ((requests, to_send), (received, replies)) = (channel::<String>(), channel());
        let pipes = child.stdin.take().zip(child.stdout.take().map(BufReader::new));
        let link = Self { child, requests, replies };
        // Writing can block as well as reading, so both happen where they can be left behind.
        std::thread::Builder::new().spawn(move || {
            let (mut input, mut output) = pipes?;
            for request in to_send {
                let mut reply = Vec::new();
                input.write_all(request.as_bytes()).ok()?;
                (&mut output)
                    .take(LONGEST_REPLY)
                    .read_until(b'\n', &mut reply)
                    .ok()
                    .filter(|&bytes| bytes > 0)?;
                received.send(reply).ok()?;
            }
            Some(())
        })?;
        Ok(link)
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        // This ends the program's input, and it gets a moment to save whatever it keeps.
        self.requests = channel().0;
        let start = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && start.elapsed() < TIME_TO_FINISH {
            std::thread::sleep(Duration::from_millis(1));
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Outside {
    pub fn start(program: &str, arguments: &[String], seed: u64, patience: Duration) -> Self {
        Self { link: Link::open(program, arguments), seed, patience }
    }

    pub fn start_error(&self) -> Option<&std::io::Error> {
        self.link.as_ref().err()
    }

    /// Sends a request, and gives the reply's `field`.
    fn call(&self, game: &Game, mut request: Value, field: &str) -> Result<Value, Forfeit> {
        let link = self.link.as_ref().map_err(Forfeit::new)?;
        request["log"] = game.to_string().into();
        // Small enough for any language's numbers.
        request["seed"] = (self.seed >> 32).into();
        let _ = link.requests.send(format!("{request}\n"));
        let reply = link.replies.recv_timeout(self.patience).map_err(|error| match error {
            RecvTimeoutError::Timeout => {
                Forfeit::new(format!("it gave no reply within {} s", self.patience.as_secs()))
            }
            RecvTimeoutError::Disconnected => Forfeit::new("it stopped without a reply"),
        })?;
        let value = serde_json::from_slice::<Value>(&reply).ok().and_then(|reply| reply.get(field).cloned());
        let start = || String::from_utf8_lossy(&reply).trim().chars().take(80).collect::<String>();
        value.ok_or_else(|| {
            Forfeit::new(format!("it replied `{}`, not a JSON object with \"{field}\"", start()))
        })
    }
}

fn card(game: &Game, name: &Value) -> Result<Card, Forfeit> {
    name.as_str()
        .and_then(|name| game.deck().card(name))
        .ok_or_else(|| Forfeit::new(format!("it named {name}, which is no card")))
}

fn cards(game: &Game, names: &Value) -> Result<CardSet, Forfeit> {
    let names = names.as_array().ok_or_else(|| Forfeit::new("it gave no list of cards"))?;
    names.iter().map(|name| card(game, name)).collect()
}

impl Strategy for Outside {
    fn ask(&mut self, game: &Game, questions: &[Question]) -> Result<Question, Forfeit> {
        let whom = |question: &Question| json!(question.asked().map(|asked| game.name(asked)));
        let listed: Vec<Value> = questions
            .iter()
            .map(|question| json!({"ask": whom(question), "cards": game.deck().names(question.cards())}))
            .collect();
        let chosen = self.call(game, json!({"move": "ask", "questions": listed}), "question")?;
        let named = cards(game, &chosen["cards"])?;
        let question =
            questions.iter().find(|question| question.cards() == named && whom(question) == chosen["ask"]);
        question.copied().ok_or_else(|| Forfeit::new("it asked a question that was not on offer"))
    }

    fn show(&mut self, game: &Game, choices: CardSet) -> Result<Card, Forfeit> {
        card(game, &self.call(game, json!({"move": "show", "cards": game.deck().names(choices)}), "card")?)
    }

    fn accuse(&mut self, game: &Game, last_chance: bool) -> Result<Option<CardSet>, Forfeit> {
        let named = self.call(game, json!({"move": "accuse", "last_chance": last_chance}), "cards")?;
        (!named.is_null()).then(|| cards(game, &named)).transpose()
    }
}
