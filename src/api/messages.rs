//! Everything that the commands do, as one JSON message in and one out.

use std::num::{NonZeroU32, NonZeroU64};

use serde::{Deserialize, Serialize};

use super::table::TableReport;
use super::{Advice, Asker, ErrorReport, Explained, Outcome, ProblemReport, Reviewed, Solved};
use crate::contest::{Contest, JudgeError};
use crate::simulate::{Table, Tally, built_in};
use crate::trick::{Trick, Verdict};
use crate::{Budget, CardSet, Log, Rules, Viewpoint};

/// The most games that one message may ask for.
const MOST_GAMES: u64 = 10_000;

/// The JSON Schema of requests and responses.
pub const SCHEMA: &str = include_str!("../../docs/api.schema.json");

/// One question. `id` may be any value, and comes back in the response.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "command", rename_all = "snake_case", deny_unknown_fields)]
enum Request {
    Solve {
        log: String,
        r#as: Option<String>,
        top: Option<usize>,
    },
    Why {
        log: String,
        r#as: Option<String>,
        card: String,
        holder: Option<String>,
    },
    Review {
        log: String,
    },
    Advise {
        log: String,
        r#as: Option<String>,
        top: Option<usize>,
        #[serde(default)]
        rooms: Vec<String>,
        #[serde(default)]
        among: Vec<String>,
    },
    Table {
        log: String,
        /// Other names for the players, in seat order, to describe the game under.
        names: Option<Vec<String>>,
    },
    Games {},
    New {
        game: String,
        players: Vec<String>,
    },
    Judge {
        contest: ContestName,
        input: String,
    },
    Import {
        contest: ContestName,
        input: String,
    },
    TrickCheck {
        layouts: String,
    },
    TrickDesign {
        cards: usize,
        rows: usize,
    },
    Simulate {
        game: String,
        strategies: Vec<String>,
        games: NonZeroU64,
        seed: Option<u64>,
        rooms: Option<NonZeroU32>,
    },
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum ContestName {
    Vienna,
    Clue,
    Magic,
}

/// The answer to one request.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Response {
    /// The request's `id`.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<serde_json::Value>,
    #[serde(flatten)]
    body: Body,
    /// What the reader of a log assumed.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    notes: Vec<ProblemReport>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
enum Body {
    Solve(Outcome<Solved>),
    Why(Outcome<Explained>),
    Review(Outcome<Reviewed>),
    Advise(Outcome<Advice>),
    Table(Box<TableReport>),
    Games {
        games: Vec<GameReport>,
    },
    /// For `new`, `judge` and `trick_design`: what the command prints.
    Text {
        text: String,
    },
    Import {
        logs: Vec<String>,
    },
    TrickCheck(Verdict),
    Simulate(Tally),
    Error(Box<ErrorReport>),
}

/// A built-in game.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct GameReport {
    name: &'static str,
    about: String,
    /// The fewest and the most players.
    seats: [usize; 2],
    /// Its header lines.
    definition: &'static str,
}

type Failure = Box<ErrorReport>;

fn bad(message: impl ToString) -> Failure {
    Box::new(ErrorReport::new(message))
}

fn unread(error: crate::ReadError) -> Failure {
    Box::new((&error).into())
}

/// Answers one JSON request with one line of JSON. Whatever goes wrong comes back as `{"error": ...}`.
///
/// ```
/// let reply = whodunit::api::respond(r#"{"id": 1, "command": "trick_design", "cards": 4, "rows": 2}"#, &Default::default());
/// assert_eq!(reply, r#"{"id":1,"text":"1 2\n3 4\n\n1 4\n2 3\n"}"#);
/// ```
pub fn respond(request: &str, budget: &Budget) -> String {
    let (mut id, mut notes) = (None, Vec::new());
    let request = serde_json::from_str::<serde_json::Map<_, _>>(request).and_then(|mut fields| {
        id = fields.remove("id");
        serde_json::from_value::<Request>(fields.into())
    });
    let body = request
        .map_err(|error| bad(format!("this is no request: {error}")))
        .and_then(|request| answer(request, budget, &mut notes));
    serde_json::to_string(&Response { id, body: body.unwrap_or_else(Body::Error), notes }).unwrap_or_default()
}

fn answer(request: Request, budget: &Budget, notes: &mut Vec<ProblemReport>) -> Result<Body, Failure> {
    let mut ask =
        |log: &str, viewer: Option<String>, question: &dyn Fn(&Log, Asker) -> Result<Body, Failure>| {
            let log = Log::parse(log).map_err(unread)?;
            notes.extend(log.notes().iter().map(ProblemReport::from));
            let viewpoint = viewer
                .map_or(Ok(Viewpoint::Everything), |name| log.game().parse_viewpoint(&name))
                .map_err(unread)?;
            question(&log, Asker::new(&log, viewpoint).map_err(bad)?.budget(budget.clone()))
        };
    let rules = |name: &str| Rules::built_in(name).ok_or_else(|| bad(format!("unknown game `{name}`")));
    let text = |text| Body::Text { text };
    match request {
        Request::Solve { log, r#as, top } => {
            ask(&log, r#as, &|_, asker| Ok(Body::Solve(asker.solve(top.unwrap_or(10)))))
        }
        Request::Why { log, r#as, card, holder } => ask(&log, r#as, &|log, asker| {
            let holder =
                holder.as_ref().map(|holder| log.game().parse_holder(holder)).transpose().map_err(unread)?;
            Ok(Body::Why(asker.why(log.game().deck().parse_card(&card).map_err(unread)?, holder)))
        }),
        Request::Review { log } => ask(&log, None, &|_, asker| Ok(Body::Review(asker.review()))),
        Request::Advise { log, r#as, top, rooms, among } => ask(&log, r#as, &|log, asker| {
            let sets = |lists: &[String]| {
                lists
                    .iter()
                    .map(|list| log.game().deck().parse_cards(list))
                    .collect::<Result<Vec<CardSet>, _>>()
                    .map_err(unread)
            };
            asker
                .advise(top.unwrap_or(5), sets(&rooms)?.into_iter().collect(), &sets(&among)?)
                .map(Body::Advise)
                .map_err(bad)
        }),
        Request::Table { log, names } => ask(&log, None, &|log, asker| {
            let renamed = names.as_ref().map(|names| log.game().renamed(names)).transpose().map_err(bad)?;
            Ok(Body::Table(Box::new(asker.table(renamed.as_ref().unwrap_or(log.game())))))
        }),
        Request::Games {} => {
            Ok(Body::Games { games: Rules::built_in_names().filter_map(game_report).collect() })
        }
        Request::New { game, players } => {
            rules(&game)?.template(&players.join(", ")).map(text).map_err(unread)
        }
        Request::Judge { contest, input } => {
            contest.format().judge(input.as_bytes()).map(text).map_err(|error| match error {
                JudgeError::Read(error) => unread(error),
                error => bad(error),
            })
        }
        Request::Import { contest, input } => Ok(Body::Import {
            logs: contest
                .format()
                .games(input.as_bytes())
                .map_err(unread)?
                .iter()
                .map(ToString::to_string)
                .collect(),
        }),
        Request::TrickCheck { layouts } => {
            Ok(Body::TrickCheck(Trick::read(layouts.as_bytes()).map_err(unread)?.check()))
        }
        Request::TrickDesign { cards, rows } => {
            Ok(text(Trick::design(cards, rows).map_err(bad)?.to_string()))
        }
        Request::Simulate { game, strategies, games, seed, rooms } => {
            let table = Table::new(rules(&game)?, strategies.len()).map_err(bad)?;
            simulate(
                &rooms.into_iter().map(u32::from).fold(table, Table::rooms_in_reach),
                &strategies,
                games.into(),
                seed.unwrap_or(0),
                budget,
            )
            .map(Body::Simulate)
        }
    }
}

impl ContestName {
    fn format(self) -> Contest {
        match self {
            Self::Vienna => Contest::Vienna,
            Self::Clue => Contest::Clue,
            Self::Magic => Contest::Magic,
        }
    }
}

fn game_report(name: &'static str) -> Option<GameReport> {
    let (rules, definition) = (Rules::built_in(name)?, Rules::built_in_definition(name)?);
    Some(GameReport {
        name,
        about: rules.about().into(),
        seats: rules.seats().into_inner().into(),
        definition,
    })
}

fn simulate(
    table: &Table,
    strategies: &[String],
    games: u64,
    first_seed: u64,
    budget: &Budget,
) -> Result<Tally, Failure> {
    if games > MOST_GAMES {
        return Err(Box::new(ErrorReport {
            limit: true,
            ..ErrorReport::new(format!("this is past the limit of {MOST_GAMES} games a message"))
        }));
    }
    let maker = |name: &String| built_in(name).ok_or_else(|| bad(format!("unknown strategy `{name}`")));
    let (makers, mut tally) =
        (strategies.iter().map(maker).collect::<Result<Vec<_>, _>>()?, Tally::new(strategies));
    for seed in (0..games).map(|game| first_seed.wrapping_add(game)) {
        budget.report(tally.games as f64 / games as f64).map_err(bad)?;
        tally.add(
            seed,
            &table
                .play(seed, |player, own_seed| makers[Tally::entrant(makers.len(), seed, player)](own_seed)),
        );
    }
    Ok(tally)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Both directions of the conversation.
    #[derive(schemars::JsonSchema)]
    #[allow(dead_code, reason = "only its schema is used")]
    struct Messages {
        request: Request,
        response: Response,
    }

    #[test]
    fn the_published_schema_is_current() {
        let mut schema = schemars::generate::SchemaSettings::default()
            .into_generator()
            .into_root_schema_for::<Messages>()
            .to_value();
        for request in schema["$defs"]["Request"]["oneOf"].as_array_mut().unwrap() {
            request["properties"]["id"] = true.into();
        }
        let schema = format!("{schema:#}\n");
        if std::env::var_os("UPDATE_SCHEMA").is_some() {
            std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/api.schema.json"), &schema).unwrap();
        }
        assert!(schema == SCHEMA, "run this test once with UPDATE_SCHEMA=1");
    }
}
