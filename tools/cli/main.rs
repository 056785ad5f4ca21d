//! The `cartwheel` command.

mod arguments;
mod capture;
mod carts;
mod check;
mod new;
mod online;
mod play;
mod report;
mod testing;

use std::path::PathBuf;
use std::process::ExitCode;

use arguments::{Arguments, Command, Exported};
use clap::{CommandFactory, Parser};
use include_dir::{Dir, include_dir};
use report::Failed;
use timeline::{Home, Library};

static BUNDLED: [Dir; 5] = [
    include_dir!("$CARGO_MANIFEST_DIR/carts/sky-lancer"),
    include_dir!("$CARGO_MANIFEST_DIR/carts/garden-watch"),
    include_dir!("$CARGO_MANIFEST_DIR/carts/rooftop-rivals"),
    include_dir!("$CARGO_MANIFEST_DIR/carts/dust-and-treads"),
    include_dir!("$CARGO_MANIFEST_DIR/carts/kingsblade"),
];

const LICENCES: &str = concat!(
    include_str!("../../LICENSE"),
    "\n",
    include_str!("../../NOTICES.md"),
    "\n",
    include_str!("../../engine/canvas/fonts/OFL-Fusion-Pixel.txt"),
    "\n",
    include_str!("../../engine/canvas/fonts/OFL-Galmuri.txt")
);

fn main() -> ExitCode {
    let outcome = match std::env::current_exe().ok().filter(|program| cart::Cart::is_exported(program)) {
        Some(program) => play_exported(program),
        None => obey(Arguments::parse()),
    };
    outcome.map_or_else(|Failed| ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn play_exported(program: PathBuf) -> Result<(), Failed> {
    let (Exported { licences, mut run }, home) = (Exported::parse(), Home::locate());
    if licences {
        return print(LICENCES);
    }
    if run.cart.replace(program).is_some() {
        Exported::command()
            .error(clap::error::ErrorKind::UnknownArgument, "this program plays only its own game")
            .exit();
    }
    play::run(Library { bundled: &[], folder: PathBuf::new() }, home, run, true)
}

fn obey(Arguments { licences, command, run }: Arguments) -> Result<(), Failed> {
    let home = Home::locate();
    let library = Library { bundled: &BUNDLED, folder: home.carts() };
    match command {
        None if licences => print(LICENCES),
        None => play::run(library, home, run, false),
        Some(Command::Run(run)) => play::run(library, home, run, false),
        Some(Command::Replay(replay)) => play::replay(library, home, replay),
        Some(Command::Host(host)) => online::host(library, home, host),
        Some(Command::Join(join)) => online::join(library, home, join),
        Some(Command::Pack { folder, output }) => carts::pack(&library, &folder, output),
        Some(Command::New { folder, from }) => new::run(&library, &folder, from.as_deref()),
        Some(Command::Export { cart, output }) => carts::export(&library, &cart, output),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "cartwheel", &mut script);
            print(&String::from_utf8_lossy(&script))
        }
        Some(Command::Unpack { cart, folder }) => carts::unpack(&library, &cart, &folder),
        Some(Command::Info { cart }) => carts::info(&library, &cart),
        Some(Command::Check { cart }) => check::run(&library, &cart),
        Some(Command::Test { cart, filter, update }) => {
            testing::run(&library, &cart, &filter.unwrap_or_default(), update)
        }
        Some(Command::Types) => print(&machine::api::all().luau_definitions()),
        Some(Command::List) => carts::list(&library),
    }
}

fn print(text: &str) -> Result<(), Failed> {
    report::print(text);
    Ok(())
}
