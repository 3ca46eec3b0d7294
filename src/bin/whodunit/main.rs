//! The `whodunit` program: arguments, files and the terminal. The library does all the thinking.

mod args;
mod contest;
mod cores;
mod failure;
mod games;
mod grading;
mod input;
mod messages;
mod play;
mod progress;
mod puzzles;
mod questions;
mod screen;
mod serve;
mod simulate;

use std::process::ExitCode;

use args::{Asking, Cli, Command};
use clap::{CommandFactory, Parser};
use failure::{Failure, Status};

fn main() -> ExitCode {
    let status = match contest::plain_judge_call() {
        Some(contest) => contest::judge(contest, "-".as_ref()),
        None => Cli::try_parse().map_err(Failure::Usage).and_then(run),
    };
    ExitCode::from(status.unwrap_or_else(|failure| failure.report()) as u8)
}

fn run(cli: Cli) -> Result<Status, Failure> {
    match cli.command {
        Command::Solve(args) => questions::solve(&args),
        Command::Why { asking, log, card: None, .. } => {
            questions::ask(&log, &asking, |_, asker| Ok(asker.why_envelope()), screen::explained_envelope)
        }
        Command::Why { asking, log, card: Some(card), holder } => questions::ask(
            &log,
            &asking,
            |log, asker| questions::why(log, &asker, &card, holder.as_deref()),
            screen::explained,
        ),
        Command::Review { json, limits, log } => questions::ask(
            &log,
            &Asking { json, viewer: None, limits },
            |_, asker| Ok(asker.review()),
            screen::reviewed,
        ),
        Command::Advise(args) => questions::advise(&args),
        Command::Simulate(args) => {
            simulate::run(&args).or_else(|failure| screen::failed(&failure, args.json))
        }
        Command::Api { schema: true, .. } => screen::print_plain(whodunit::api::SCHEMA),
        Command::Api { limits, .. } => messages::serve(&limits),
        Command::Serve { port } => serve::run(port),
        Command::Play { file, reading, limits, versus } => play::run(&file, reading, &limits, &versus),
        Command::Puzzle(args) => puzzles::make(&args).or_else(|failure| screen::failed(&failure, args.json)),
        Command::Grade(args) => grading::run(&args).or_else(|failure| screen::failed(&failure, args.json)),
        Command::New { game, players, more_players } => games::new(&game, &[players, more_players].concat()),
        Command::Games { name } => games::show(name.as_deref()),
        Command::Judge { contest, file } => contest::judge(contest.into(), &file),
        Command::Import { contest, file, case } => contest::import(contest.into(), &file, case),
        Command::Trick(command) => contest::trick(&command),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "whodunit", &mut script);
            screen::print_plain(&String::from_utf8_lossy(&script))
        }
    }
}
