//! `run` and `replay`, in a window or without one.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use cart::{Cart, Problem};
use machine::{Input, Launch};
use shell::Start;
use timeline::store::{Store, Writer};
use timeline::{ENGINE, Feed, Home, Library, Observer, Plan, Replay, Script, Session};

use crate::arguments::{self, Scaling, Starting, Taking, Viewing, wrong_usage};
use crate::capture::{self, Capture, STOP};
use crate::report::{self, Failed};

const LARGEST_SCRIPT: u64 = 64 << 20;

/// `is_dedicated` is for an exported game.
pub fn run(library: Library, home: Home, run: arguments::Run, is_dedicated: bool) -> Result<(), Failed> {
    let arguments::Run { cart, starting, taking, sync_test, viewing } = run;
    let found = cart.as_deref().map(|cart| library.find(cart)).transpose()?;
    let players = found.as_ref().map_or(machine::PLAYERS, |(_, cart)| cart.manifest.players);
    let plan = Plan { sync_test, ..plan(&taking, &viewing, players, &format!("the cart has `players = {players}`"))? };
    if viewing.has_window() {
        let start = found.map_or(Start::Launcher, |(shelved, _)| Start::Cart(shelved));
        let options =
            shell::Options { is_dedicated, ..started_by(&starting, options(library, home, start, plan, &viewing)) };
        return in_window(options, &viewing, taking);
    }
    let Some((_, cart)) = found else { wrong_usage("a run with no window needs a CART") };
    let cart = Arc::new(cart);
    let (launch, saves) = headless_launch(&starting, &cart)?;
    capture::around(&viewing, taking.record, |capture| headless(cart, launch, plan, saves, capture))
}

pub fn replay(library: Library, home: Home, arguments: arguments::Replay) -> Result<(), Failed> {
    let (replay, mut viewing) = (Replay::load(&arguments.file)?, arguments.viewing);
    let (shelved, cart) = match &arguments.cart {
        Some(cart) => library.find(cart)?,
        None => library.cart_of(&replay).ok_or_else(|| {
            Problem::new(
                arguments.file.display(),
                format!("its cart, `{}`, is not in the library; give it with --cart", replay.cart_id),
            )
        })?,
    };
    if cart.hash()? != replay.cart_hash {
        report::warning(&format!("this was recorded on another cart, or on another version of `{}`", replay.cart_id));
    }
    if replay.engine != ENGINE {
        report::warning(&format!("this was recorded on Cartwheel {}", replay.engine));
    }
    let launch = replay.launch.clone();
    let plan = Plan { feed: Feed::Replay(Arc::new(replay)), tick_limit: viewing.ticks, ..Plan::default() };
    // Making a GIF is slower than real time, and nothing to watch.
    viewing.headless |= viewing.gif.is_some();
    if viewing.has_window() {
        return in_window(options(library, home, Start::Cart(shelved), plan, &viewing), &viewing, Taking::default());
    }
    capture::around(&viewing, None, |capture| headless(Arc::new(cart), launch, plan, None, capture))
}

/// A script that has more than `players` gets a warning, which ends with `reason`.
pub fn plan(taking: &Taking, viewing: &Viewing, players: usize, reason: &str) -> Result<Plan, Problem> {
    let script = taking.input.as_deref().map(read_script).transpose()?;
    if let Some(most) = script.as_ref().map(Script::players).filter(|&most| most > players) {
        report::warning(&format!("the input has p{most}, but {reason}"));
    }
    let feed = script.map_or(Feed::Live, |script| Feed::Script(Arc::new(script)));
    Ok(Plan { feed, tick_limit: viewing.ticks, record: taking.record.is_some() || viewing.checksum, ..Plan::default() })
}

pub fn options(library: Library, home: Home, start: Start, plan: Plan, viewing: &Viewing) -> shell::Options {
    let scaling = viewing.scaling.map(|scaling| match scaling {
        Scaling::Sharp => video::Scaling::SharpFit,
        Scaling::Integer => video::Scaling::Integer,
        Scaling::Crt => video::Scaling::Crt,
        Scaling::CurvedCrt => video::Scaling::CurvedCrt,
    });
    let usual = shell::Options::new(home, library, start);
    let locale = sys_locale::get_locale().and_then(|locale| arguments::language(&locale).ok()).unwrap_or(usual.locale);
    shell::Options { plan, locale, scaling, full_screen: viewing.full_screen, ..usual }
}

pub fn started_by(starting: &Starting, options: shell::Options) -> shell::Options {
    let saves = starting.saves.clone().unwrap_or(options.saves);
    shell::Options { seed: starting.seed, language: starting.lang.clone(), saves, ..options }
}

pub fn in_window(options: shell::Options, viewing: &Viewing, taking: Taking) -> Result<(), Failed> {
    capture::around(viewing, taking.record, |capture| Ok(shell::run(options, capture, &STOP)?))
}

fn read_script(file: &Path) -> Result<Script, Problem> {
    let problem = |message: &dyn std::fmt::Display| Problem::new(file.display(), message);
    if file.metadata().is_ok_and(|metadata| metadata.len() > LARGEST_SCRIPT) {
        return Err(problem(&"an input file is limited to 64 MiB"));
    }
    let bytes = std::fs::read(file).map_err(|error| problem(&error))?;
    Script::parse(&file.display().to_string(), &encoding_rs::UTF_8.decode(&bytes).0)
}

/// With nobody to ask, a cart that meets another's saves starts from a copy of them.
pub fn headless_launch(starting: &Starting, cart: &Arc<Cart>) -> Result<(Launch, Option<Writer>), Problem> {
    let usual = Launch::default();
    let launch =
        Launch { seed: starting.seed.unwrap_or(0), language: starting.lang.clone().unwrap_or(usual.language), ..usual };
    let Some(mut store) = starting.saves.as_ref().map(|folder| Store::find(folder, cart.clone())) else {
        return Ok((launch, None));
    };
    if let Some(rival) = store.rival() {
        report::warning(&format!(
            "starting from a copy of the saves of {} ({}), which has the same id",
            rival.title, rival.origin
        ));
    }
    store.settle(true)?;
    let (saves, writer, warnings) = store.open()?;
    warnings.iter().for_each(|warning| report::warning(warning));
    Ok((Launch { saves, ..launch }, Some(writer)))
}

fn headless(
    cart: Arc<Cart>,
    launch: Launch,
    plan: Plan,
    saves: Option<Writer>,
    capture: &mut Capture,
) -> Result<(), Failed> {
    let mut session =
        Session::new(cart.clone(), launch, plan, saves).map_err(|fault| report::fault(Some(&cart), &fault))?;
    while !session.is_finished() && !STOP.load(Ordering::Relaxed) {
        if let Err(fault) = session.step(Input::idle(), capture) {
            capture.failed(Some(&cart), &fault);
            break;
        }
    }
    finish(session, capture)
}

pub fn finish(mut session: Session, capture: &mut Capture) -> Result<(), Failed> {
    capture.ended(&session);
    session.saves.as_mut().and_then(Writer::finish).map_or(Ok(()), |failure| Err(failure.into()))
}
