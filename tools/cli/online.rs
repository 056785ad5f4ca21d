//! `host` and `join`, in a window or without one.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use cart::Cart;
use machine::{Fault, Input};
use shell::Start;
use timeline::net::{Guest, Host, Link, Match, News, Round, Stage, Trouble};
use timeline::store::Writer;
use timeline::{Home, Library, Observer, Plan, Session};

use crate::arguments;
use crate::capture::{self, Capture, STOP};
use crate::play::{finish, headless_launch, in_window, options, plan, started_by};
use crate::report::{self, Failed};

const ONE_PLAYER: &str = "online, p1 is this console's player and there is no other";

/// Asks until there is an answer, or Ctrl+C.
fn wait_for<T>(mut ask: impl FnMut() -> Result<Option<T>, Failed>) -> Result<T, Failed> {
    while !STOP.load(Ordering::Relaxed) {
        if let Some(answer) = ask()? {
            return Ok(answer);
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    Err("stopped before the game began".to_string().into())
}

pub fn host(library: Library, home: Home, arguments: arguments::Host) -> Result<(), Failed> {
    let arguments::Host { cart, listen, players, delay, starting, taking, viewing } = arguments;
    let ((shelved, cart), plan) = (library.find(&cart)?, plan(&taking, &viewing, 1, ONE_PLAYER)?);
    if viewing.has_window() {
        let options =
            started_by(&starting, options(library, home, Start::Host(shelved, players.into()), plan, &viewing));
        return in_window(shell::Options { listen, input_delay: delay, ..options }, &viewing, taking);
    }
    let cart = Arc::new(cart);
    let (launch, saves) = headless_launch(&starting, &cart)?;
    capture::around(&viewing, taking.record, |capture| {
        let host = Host::listen(listen.as_deref(), cart.clone(), launch, players.into())?;
        capture.hosting(&format!("{} {}", host.address, host.code));
        let link = host.into_link();
        let round = wait_for(|| Ok(link.round()))?;
        Game { cart, link, round, plan, saves, delay }.play(&home, capture)
    })
}

pub fn join(library: Library, home: Home, arguments: arguments::Join) -> Result<(), Failed> {
    let arguments::Join { address, code, cart, accept_cart, delay, taking, viewing } = arguments;
    let (code, plan) = (code.parse()?, plan(&taking, &viewing, 1, ONE_PLAYER)?);
    let cart = cart.map(|cart| library.find(&cart)).transpose()?;
    if viewing.has_window() {
        let start = Start::Join { address, code, cart: cart.map(|(shelved, _)| shelved) };
        let options = shell::Options {
            accepts_cart: accept_cart,
            input_delay: delay,
            ..options(library, home, start, plan, &viewing)
        };
        return in_window(options, &viewing, taking);
    }
    let refused = |trouble: Trouble| Failed::from(trouble.to_string());
    capture::around(&viewing, taking.record, |capture| {
        let mut guest = Guest::knock(&address, code, library, cart.map(|(shelved, cart)| (shelved, Arc::new(cart))))
            .map_err(refused)?;
        let (cart, round) = wait_for(|| {
            match guest.stage().map_err(refused)? {
            Stage::Ready(_, cart, round) => Ok(Some((cart, round))),
            Stage::Offered(offer) if !accept_cart => Err(format!(
                "the host's cart, {} ({}), is not in the library, or its version differs; give it with --cart, or fetch it with --accept-cart",
                offer.title, offer.id
            )
            .into()),
            Stage::Offered(_) => {
                guest.accept_cart();
                Ok(None)
            }
            _ => Ok(None),
        }
        })?;
        Game { cart, link: guest.into_link(), round, plan, saves: None, delay }.play(&home, capture)
    })
}

struct Game {
    cart: Arc<Cart>,
    link: Link,
    round: Round,
    plan: Plan,
    saves: Option<Writer>,
    delay: Option<u32>,
}

impl Game {
    fn play(self, home: &Home, capture: &mut Capture) -> Result<(), Failed> {
        let Self { cart, link, round, plan, saves, delay } = self;
        let session = Session::new(cart.clone(), round.log.launch.clone(), Plan { rewind: true, ..plan }, saves);
        let (mut session, mut online) =
            (session.map_err(|fault| report::fault(Some(&cart), &fault))?, Match::new(link, &round));
        online.choose_delay(delay);
        let outcome = run_match(&mut session, &mut online, capture);
        online.leave(&mut session);
        match outcome {
            Ok(None) => {}
            Ok(Some(desync)) => {
                let kept = session.recording()?.shelve(home, "desync")?;
                capture.failed(
                    None,
                    &Fault::new(format!("{desync}; this console's replay is kept as {}", kept.display())),
                );
            }
            Err(fault) => capture.failed(Some(&cart), &fault),
        }
        finish(session, capture)
    }
}

/// As fast as the other consoles allow. Gives the news of a desync, if that ended it.
fn run_match(session: &mut Session, online: &mut Match, capture: &mut Capture) -> Result<Option<News>, Fault> {
    session.step(Input::idle(), capture)?;
    while !online.is_finished(session) && !STOP.load(Ordering::Relaxed) {
        let advanced = online.advance(session, Input::idle(), false, capture)?;
        for news in advanced.news {
            match news {
                News::Desync(_) => return Ok(Some(news)),
                News::Left(_) => report::warning(&news.to_string()),
            }
        }
        if !advanced.ran_new_tick {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
    Ok(None)
}
