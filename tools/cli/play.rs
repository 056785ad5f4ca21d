//! `run` and `replay`, in a window or without one.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use cart::{Cart, Problem};
use machine::{Input, Launch};
use timeline::store::{Store, Writer};
use timeline::{Feed, Home, Library, Observer, Plan, Replay, Script, Session, Shelved};

use crate::arguments::{self, Scaling, Viewing, wrong_usage};
use crate::capture::{self, Capture, STOP};
use crate::report::{self, Failed};

const LARGEST_SCRIPT: u64 = 64 << 20;

pub fn run(library: Library, home: &Home, run: arguments::Run) -> Result<(), Failed> {
    let viewing = &run.viewing;
    let found = run.cart.as_deref().map(|cart| library.find(cart)).transpose()?;
    let script = run.input.as_deref().map(read_script).transpose()?;
    if let Some((script, (_, cart))) =
        script.as_ref().zip(found.as_ref()).filter(|(script, (_, cart))| script.players() > cart.manifest.players)
    {
        report::warning(&format!(
            "the input has p{}, but the cart has `players = {}`",
            script.players(),
            cart.manifest.players
        ));
    }
    let feed = script.map_or(Feed::Live, |script| Feed::Script(Arc::new(script)));
    let plan = Plan {
        feed,
        tick_limit: viewing.ticks,
        sync_test: run.sync_test,
        record: run.record.is_some() || viewing.checksum,
    };
    if viewing.has_window() {
        let saves = run.saves.unwrap_or_else(|| home.saves());
        let options = shell::Options { saves, seed: run.seed, ..options(library, home, found, plan, viewing) };
        let options = shell::Options { language: run.lang.unwrap_or(options.language), ..options };
        return capture::around(viewing, run.record, |capture| Ok(shell::run(options, capture, &STOP)?));
    }
    let Some((_, cart)) = found else { wrong_usage("a run with no window needs a CART") };
    let cart = Arc::new(cart);
    let mut launch = Launch { seed: run.seed.unwrap_or(0), ..Launch::default() };
    launch.language = run.lang.unwrap_or(launch.language);
    let saves = run.saves.map(|folder| open_saves(&folder, &cart, &mut launch)).transpose()?;
    capture::around(viewing, run.record, |capture| headless(cart, launch, plan, saves, capture))
}

pub fn replay(library: Library, home: &Home, arguments: arguments::Replay) -> Result<(), Failed> {
    let (replay, viewing) = (Replay::load(&arguments.file)?, &arguments.viewing);
    let (shelved, cart) = match &arguments.cart {
        Some(cart) => library.find(cart)?,
        None => recorded_cart(&library, &replay).ok_or_else(|| {
            Problem::new(
                arguments.file.display(),
                format!("its cart, `{}`, is not in the library; give it with --cart", replay.cart_id),
            )
        })?,
    };
    if cart.hash()? != replay.cart_hash {
        report::warning(&format!("this was recorded on another cart, or on another version of `{}`", replay.cart_id));
    }
    if replay.engine != env!("CARGO_PKG_VERSION") {
        report::warning(&format!("this was recorded on Cartwheel {}", replay.engine));
    }
    let launch = replay.launch.clone();
    let plan = Plan { feed: Feed::Replay(Arc::new(replay)), tick_limit: viewing.ticks, ..Plan::default() };
    capture::around(viewing, None, |capture| {
        if viewing.has_window() {
            Ok(shell::run(options(library, home, Some((shelved, cart)), plan, viewing), capture, &STOP)?)
        } else {
            headless(Arc::new(cart), launch, plan, None, capture)
        }
    })
}

fn options(
    library: Library,
    home: &Home,
    found: Option<(Shelved, Cart)>,
    plan: Plan,
    viewing: &Viewing,
) -> shell::Options {
    let scaling = if viewing.scaling == Scaling::Integer { video::Scaling::Integer } else { video::Scaling::SharpFit };
    let language = sys_locale::get_locale().and_then(|locale| arguments::language(&locale).ok());
    shell::Options {
        library,
        saves: home.saves(),
        language: language.unwrap_or(Launch::default().language),
        seed: None,
        cart: found.map(|(shelved, _)| shelved),
        plan,
        settings: shell::Settings { scaling, full_screen: viewing.full_screen },
    }
}

/// The very cart if it can be found, or else another version of it.
fn recorded_cart(library: &Library, replay: &Replay) -> Option<(Shelved, Cart)> {
    let at_its_path = replay.cart_path.as_deref().and_then(|path| library.find(path).ok());
    let versions =
        at_its_path.into_iter().chain(library.carts()).filter(|(_, cart)| cart.manifest.id == replay.cart_id);
    versions.min_by_key(|(_, cart)| cart.hash() != Ok(&replay.cart_hash))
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
fn open_saves(folder: &Path, cart: &Arc<Cart>, launch: &mut Launch) -> Result<Writer, Problem> {
    let mut store = Store::find(folder, cart.clone());
    if let Some(rival) = store.rival() {
        report::warning(&format!(
            "starting from a copy of the saves of {} ({}), which has the same id",
            rival.title, rival.origin
        ));
    }
    store.settle(true)?;
    let (slots, writer, warnings) = store.open()?;
    warnings.iter().for_each(|warning| report::warning(warning));
    launch.saves = slots;
    Ok(writer)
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
    capture.ended(&session);
    session.saves.as_mut().and_then(Writer::finish).map_or(Ok(()), |failure| Err(failure.into()))
}
