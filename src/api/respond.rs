//! Everything that the commands do, as one JSON message in and one out.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value};

use super::edit::edited;
use super::request::Request;
use super::response::{Body, GameReport, Response};
use super::rules::RulesReport;
use super::setup::SetupData;
use super::{AdviceRequest, Asker, Practice, ProblemReport};
use crate::contest::{Contest, JudgeError};
use crate::log::owner::check_owner;
use crate::log::rulebook::rulebook_of;
use crate::rejection::Rejection;
use crate::trick::Trick;
use crate::words::{Failure, Fix, Note};
use crate::{Budget, CardSet, Deck, Holder, Log, Problem, ReadError, Rules, Viewpoint, text};

/// What is listed where a request has no `top`.
const ENVELOPES_LISTED: usize = 10;
const QUESTIONS_LISTED: usize = 5;

/// Answers one JSON request with one line of JSON. Whatever goes wrong comes back as `{"error": ...}`.
///
/// ```
/// let reply = whodunit::api::respond(r#"{"id": 1, "command": "trick_design", "cards": 4, "rows": 2}"#, &Default::default());
/// assert_eq!(reply, r#"{"id":1,"text":"1 2\n3 4\n\n1 4\n2 3\n"}"#);
/// ```
pub fn respond(request: &str, budget: &Budget) -> String {
    respond_with(Exchange::answer, request, budget)
}

/// The same for the commands that the page uses, since the others would add to its download. `decoder` is the
/// browser's: it reads bytes in the encoding with a name.
pub fn respond_to_the_page(request: &str, budget: &Budget, decoder: fn(&str, &[u8]) -> String) -> String {
    let answer = |exchange: &mut Exchange, request| match request {
        Request::Decode { base64 } => {
            let bytes = bytes_of(&base64)?;
            let text = text::decode_with(&bytes, &|encoding, bytes| decoder(encoding.name(), bytes))?;
            Ok(Body::Text { text: text.into() })
        }
        request => exchange.answer_the_page(request),
    };
    respond_with(answer, request, budget)
}

fn respond_with<'a>(
    answer: impl FnOnce(&mut Exchange<'a>, Request) -> Result<Body, Rejection>,
    request: &str,
    budget: &'a Budget,
) -> String {
    let mut exchange = Exchange { budget, id: None, notes: Vec::new() };
    let answer = exchange.read(request).and_then(|request| answer(&mut exchange, request));
    let body = answer.unwrap_or_else(|rejection| Body::Error(Box::new(rejection.into())));
    serde_json::to_string(&Response { id: exchange.id, body, notes: exchange.notes }).unwrap_or_default()
}

/// What goes into the response whether or not there is an answer.
struct Exchange<'a> {
    budget: &'a Budget,
    id: Option<Value>,
    notes: Vec<ProblemReport>,
}

impl Exchange<'_> {
    fn read(&mut self, request: &str) -> Result<Request, Rejection> {
        let bad_request = |error: serde_json::Error| Failure::BadRequest { detail: error.to_string() };
        let mut fields: Map<String, Value> = serde_json::from_str(request).map_err(bad_request)?;
        self.id = fields.remove("id");
        Ok(serde_json::from_value(fields.into()).map_err(bad_request)?)
    }

    fn answer(&mut self, request: Request) -> Result<Body, Rejection> {
        Ok(match request {
            Request::New { game, players } => {
                Body::Text { text: self.rules(&game)?.template(&players.join(", "))? }
            }
            Request::Judge { contest, input } => {
                Body::Text { text: judge(contest.contest(), &input, self.budget)? }
            }
            Request::Import { contest, input } => {
                let games = contest.contest().games(input.as_bytes())?;
                Body::Import { logs: games.iter().map(ToString::to_string).collect() }
            }
            Request::TrickCheck { layouts } => Body::TrickCheck(Trick::read(layouts.as_bytes())?.check()),
            Request::TrickDesign { cards, rows } => {
                Body::Text { text: Trick::design(cards, rows)?.to_string() }
            }
            Request::Simulate(simulation) => {
                let rules = self.rules(&simulation.game)?;
                Body::Simulate(simulation.run(rules, self.budget)?)
            }
            Request::Grade { log, reply } => {
                Body::Grade(self.asker(&Log::parse(&log)?, None)?.grade(&reply)?)
            }
            Request::Decode { base64 } => Body::Text { text: text::decode(&bytes_of(&base64)?)?.into() },
            request => self.answer_the_page(request)?,
        })
    }

    fn answer_the_page(&mut self, request: Request) -> Result<Body, Rejection> {
        Ok(match request {
            Request::Solve { log, r#as, top, likely, rivals } => {
                let log = Log::parse(&log)?;
                let asker = self.asker(&log, r#as)?;
                let top = top.unwrap_or(ENVELOPES_LISTED);
                Body::Solve(Box::new(if likely { asker.solve_likely(top, rivals) } else { asker.solve(top) }))
            }
            Request::FirstLook { log, r#as } => {
                Body::FirstLook(self.asker(&Log::parse(&log)?, r#as)?.first_look())
            }
            Request::Why { log, r#as, card, holder } => {
                let log = Log::parse(&log)?;
                let asker = self.asker(&log, r#as)?;
                let holder = holder.map(|holder| log.game().parse_holder(&holder)).transpose()?;
                match (card, holder) {
                    (None, None | Some(Holder::Envelope)) => Body::WhyEnvelope(asker.why_envelope()),
                    (None, Some(_)) => {
                        Err(Failure::BadRequest { detail: "a `holder` needs a `card`".into() })?
                    }
                    (Some(card), _) => Body::Why(asker.why(log.game().deck().parse_card(&card)?, holder)),
                }
            }
            Request::Review { log } => {
                let log = Log::parse(&log)?;
                Body::Review(self.asker(&log, None)?.review())
            }
            Request::Advise { log, r#as, top, rooms, among, roll, at, rivals, cards_alone } => {
                let log = Log::parse(&log)?;
                let asker = self.asker(&log, r#as)?;
                let rooms = card_sets(log.game().deck(), &rooms)?.into_iter().collect();
                let among = card_sets(log.game().deck(), &among)?;
                let top = top.unwrap_or(QUESTIONS_LISTED);
                let advice =
                    asker.advise_on(&AdviceRequest { top, rooms, among, roll, at, rivals, cards_alone });
                Body::Advise(Box::new(advice.map_err(|error| error.failure())?))
            }
            Request::Table { log, names } => {
                let log = Log::parse(&log)?;
                let asker = self.asker(&log, None)?;
                let renamed = names.map(|names| log.game().renamed(&names)).transpose()?;
                Body::Table(Box::new(asker.table(renamed.as_ref().unwrap_or(log.game()))?))
            }
            Request::Start { setup } => self.start(&setup)?,
            Request::Edit { log, edits } => self.written(&edited(log, edits, self.budget)?),
            Request::Games {} => {
                Body::Games { games: Rules::built_in_names().filter_map(GameReport::of).collect() }
            }
            Request::Rules { game, deal } => {
                Body::Rules(Box::new(RulesReport::of(&self.rules(&game)?, deal)?))
            }
            Request::Design { game, deck } => Body::Text { text: deck.header(&self.rules(&game)?)? },
            Request::Check { log, r#as, marks } => {
                Body::Check(self.asker(&Log::parse(&log)?, r#as)?.check(&marks)?)
            }
            Request::Hint { log, r#as, marks } => {
                Body::Hint(self.asker(&Log::parse(&log)?, r#as)?.hint(&marks)?)
            }
            Request::PracticeStart { game, table } => {
                Body::Scene(Box::new(Practice::start(self.rules(&game)?, &table)?.scene()))
            }
            Request::PracticeMove { sealed, r#move } => {
                let mut game = Practice::resume(&sealed)?;
                if let Some(chosen) = r#move {
                    game.play(&chosen, self.budget)?;
                }
                Body::Scene(Box::new(game.scene()))
            }
            Request::Puzzle(request) => {
                let mut puzzles = request.make(self.rules(&request.game)?, self.budget)?;
                match request.count {
                    Some(_) => Body::Puzzles { puzzles },
                    None => Body::Puzzle(puzzles.remove(0)),
                }
            }
            Request::Pose { log } => Body::Pose(self.asker(&Log::parse(&log)?, None)?.pose()?),
            Request::Decode { .. }
            | Request::Grade { .. }
            | Request::New { .. }
            | Request::Judge { .. }
            | Request::Import { .. }
            | Request::TrickCheck { .. }
            | Request::TrickDesign { .. }
            | Request::Simulate(_) => {
                Err(Failure::BadRequest { detail: "the page's engine lacks this command".into() })?
            }
        })
    }

    fn rules(&mut self, game: &str) -> Result<Rules, ReadError> {
        let rulebook = rulebook_of(game)?;
        self.notes.extend(rulebook.notes.iter().map(ProblemReport::from));
        Ok(rulebook.rules)
    }

    fn start(&mut self, setup: &SetupData) -> Result<Body, Rejection> {
        let mut rules = self.rules(&setup.game)?;
        if let Some(house_rules) = setup.house_rules {
            rules = house_rules.applied_to(rules);
        }
        let game = setup.start_under(rules)?;
        check_owner(&game, game.me())?;
        // The log states every size, so this is the only chance to say so.
        if game.seating().sizes_assumed {
            let sizes = game.players().map(|player| game.size(player)).collect();
            let note = Problem::new(Note::SizesAssumed { sizes }).help(Fix::GiveSizes);
            self.notes.push((&note).into());
        }
        Ok(self.written(&Log::parse(&game.to_string())?))
    }

    fn written(&mut self, log: &Log) -> Body {
        self.notes.extend(ProblemReport::notes_of(log));
        Body::Log { log: log.text().into() }
    }

    fn asker<'l>(&mut self, log: &'l Log, viewer: Option<String>) -> Result<Asker<'l>, Rejection> {
        let viewpoint = match viewer {
            Some(name) => log.game().parse_viewpoint(&name)?,
            None => Viewpoint::Everything,
        };
        let asker = Asker::new(log, viewpoint)?;
        self.notes = ProblemReport::notes_of(asker.log());
        Ok(asker.budget(self.budget.clone()))
    }
}

fn bytes_of(base64: &str) -> Result<Vec<u8>, Failure> {
    BASE64_STANDARD.decode(base64).map_err(|error| Failure::NotBase64 { detail: error.to_string() })
}

fn card_sets(deck: &Deck, lists: &[String]) -> Result<Vec<CardSet>, ReadError> {
    lists.iter().map(|list| deck.parse_cards(list)).collect()
}

fn judge(contest: Contest, input: &str, budget: &Budget) -> Result<String, Rejection> {
    contest.judge_within(input.as_bytes(), budget).map_err(|error| match error {
        JudgeError::Read(error) => error.into(),
        JudgeError::Untrue(problem) => ReadError::from(problem).into(),
        JudgeError::Refused(refusal) => refusal.into(),
    })
}
