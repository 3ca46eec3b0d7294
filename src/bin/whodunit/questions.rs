//! The commands that put a question to a log.

use std::path::Path;

use serde::Serialize;
use whodunit::advice::Skill;
use whodunit::api::{Asker, Explained, Outcome};
use whodunit::{Card, CardSet, Game, Holder, Log, Viewpoint};

use crate::args::{self, Asking};
use crate::failure::{Failure, Status};
use crate::{input, progress, screen};

pub fn solve(args: &args::Solve) -> Result<Status, Failure> {
    let mut worst = Status::Answered;
    for (index, path) in args.logs.iter().enumerate() {
        if args.logs.len() > 1 && !args.asking.json {
            let gap = if index == 0 { "" } else { "\n" };
            screen::print_plain(&format!("{gap}==> {} <==\n", input::name(path)))?;
        }
        let solve = |_: &Log, asker: Asker| {
            Ok(if args.likely {
                asker.solve_likely(args.top, args.rivals.map(Skill::from))
            } else {
                asker.solve(args.top)
            })
        };
        let status = ask(path, &args.asking, solve, screen::solved)?;
        worst = worst.max(status);
    }
    Ok(worst)
}

pub fn why(
    log: &Log,
    asker: &Asker,
    card: &str,
    holder: Option<&str>,
) -> Result<Outcome<Explained>, Failure> {
    let (card, holder) = card_and_holder(log.game(), card, holder)?;
    Ok(asker.why(card, holder))
}

/// People also put the holder first, or leave the quotes off a name of two words.
fn card_and_holder(
    game: &Game,
    first: &str,
    second: Option<&str>,
) -> Result<(Card, Option<Holder>), Failure> {
    let as_typed = read_cell(game, first, second);
    let (Err(_), Some(second)) = (&as_typed, second) else { return as_typed };
    let holder_first = read_cell(game, second, Some(first));
    holder_first.or_else(|_| read_cell(game, &format!("{first} {second}"), None)).or(as_typed)
}

pub fn read_cell(game: &Game, card: &str, holder: Option<&str>) -> Result<(Card, Option<Holder>), Failure> {
    let card = game.deck().parse_card(card).map_err(Failure::typed)?;
    let holder = holder.map(|holder| game.parse_holder(holder)).transpose().map_err(Failure::typed)?;
    Ok((card, holder))
}

pub fn advise(args: &args::Advise) -> Result<Status, Failure> {
    let advise = |log: &Log, asker: Asker| {
        let mut request = args.reading.request(args.top);
        request.rooms = card_sets(log.game(), &args.room)?.into_iter().collect();
        request.among = card_sets(log.game(), &args.among)?;
        request.roll = args.roll;
        request.at.clone_from(&args.at);
        asker.advise_on(&request).map_err(|error| Failure::of(&error))
    };
    ask(&args.log, &args.asking, advise, screen::advice)
}

pub fn card_sets(game: &Game, lists: &[String]) -> Result<Vec<CardSet>, Failure> {
    lists.iter().map(|list| game.deck().parse_cards(list).map_err(Failure::typed)).collect()
}

/// Reads a log, asks, and prints whatever comes of it. Only a failure to print is passed up.
pub fn ask<T: Serialize>(
    path: &Path,
    asking: &Asking,
    question: impl FnOnce(&Log, Asker) -> Result<Outcome<T>, Failure>,
    for_people: impl FnOnce(&Log, &T) -> String,
) -> Result<Status, Failure> {
    let log = match input::parse(path, Log::from_bytes) {
        Ok(log) => log,
        Err(failure) => return screen::failed(&failure, asking.json),
    };
    let asked = asker(&log, asking.viewer.as_deref()).and_then(|asker| {
        input::tell_notes(path, asker.log());
        let outcome =
            progress::watching(&asking.limits, |budget| question(asker.log(), asker.clone().budget(budget)))?;
        Ok((asker, outcome))
    });
    let (asker, outcome) = match asked {
        Ok(asked) => asked,
        Err(failure) => return screen::failed(&failure, asking.json),
    };
    if asking.json {
        screen::print_json(&outcome)?;
    } else {
        screen::print(&screen::outcome(asker.log(), &outcome, for_people))?;
    }
    Ok(match outcome {
        Outcome::NoDeal(report) => {
            let place = format!("{}:{}", input::name(path), report.first_impossible);
            Failure::Message(Status::NoDeal, format!("{place}: no deal fits the log from this line on"))
                .report()
        }
        Outcome::Refused(report) => Failure::Report(Some(input::name(path)), report).report(),
        _ => Status::Answered,
    })
}

pub fn asker<'a>(log: &'a Log, viewer: Option<&str>) -> Result<Asker<'a>, Failure> {
    let viewpoint = match viewer {
        Some(name) => log.game().parse_viewpoint(name).map_err(Failure::typed)?,
        None => Viewpoint::Everything,
    };
    Asker::new(log, viewpoint)
        .map_err(|error| Failure::bad(format!("{error}; add a `hand {}:` line", viewer.unwrap_or_default())))
}
