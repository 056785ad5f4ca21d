//! The system menu, and the pages about one cart.

use std::rc::Rc;
use std::sync::Arc;
use std::time::SystemTime;

use cart::{Cart, Manifest};
use timeline::Shelved;
use timeline::net::MOST_DELAY;
use timeline::store::Store;

use super::{cycle, settings};
use crate::menu::{Page, Row};
use crate::running::Purpose;
use crate::shell::Screen;
use crate::words::{date, fill};
use crate::{Shell, states};

/// `unplugged` is the seat whose pad has gone.
pub fn system(shell: &Shell, unplugged: Option<usize>) -> Page {
    let (words, play) = (shell.words(), shell.play());
    let (is_online, is_live) =
        (play.is_some_and(|play| play.online.is_some()), play.is_some_and(|play| play.is_live()));
    let at_launcher = matches!(shell.screen, Screen::Launcher(_));
    let has_cart = shell.inserted.is_some() && matches!(shell.screen, Screen::Playing(_) | Screen::Failed(_));
    let may_join =
        at_launcher || shell.options.is_dedicated && play.is_some_and(|play| play.cart().manifest.players > 1);
    let store = play.filter(|_| is_live).map(|play| Store::find(&shell.options.saves, play.cart().clone()));
    let own_replays = play.map_or(String::new(), |play| format!("{}_", play.cart().manifest.id));
    let rows = [
        (true, Row::new(words.resume, |shell| shell.close_menus())),
        (has_cart && !is_online, Row::new(words.restart, |shell| shell.restart())),
        (!at_launcher && (is_online || !shell.options.is_dedicated), Row::new(words.quit, |shell| shell.quit())),
        (is_live, Row::opening(words.states, states::page)),
        (store.is_some_and(|store| !store.displaced().is_empty()), Row::opening(words.displaced, displaced_saves)),
        (play.is_some(), Row::opening(words.capture, capture)),
        (is_online, input_delay(shell)),
        (may_join && is_live, Row::new(words.host, |shell| shell.insert(Purpose::Host(None)))),
        (may_join && !is_online, Row::new(words.join, |shell| shell.ask_where_to_join())),
        (
            at_launcher || shell.options.is_dedicated && is_live,
            Row::opening(words.replays, move |shell| replays(shell, &own_replays)),
        ),
        (true, Row::opening(words.settings, settings::page)),
        (true, Row::new(words.exit, |shell| shell.turn_off())),
    ];
    let title = match (unplugged, play) {
        (Some(seat), _) => fill(words.unplugged, seat + 1),
        _ if is_online => words.online.into(),
        (_, Some(_)) => words.paused.into(),
        (_, None) => "Cartwheel".into(),
    };
    Page::new(title, rows.into_iter().filter(|(applies, _)| *applies).map(|(_, row)| row))
}

fn input_delay(shell: &Shell) -> Row {
    let in_use = shell.play().and_then(|play| play.online.as_ref()).map_or(0, |online| online.delay());
    let value =
        shell.settings.input_delay.map_or(format!("{} ({in_use})", shell.words().automatic), |delay| delay.to_string());
    Row::adjusting(shell.words().input_delay, value, |shell, step| {
        let choices: Vec<_> = [None].into_iter().chain((0..=MOST_DELAY).map(Some)).collect();
        let delay = cycle(&choices, &shell.settings.input_delay, step);
        shell.change_settings(|settings| settings.input_delay = delay);
    })
}

fn capture(shell: &Shell) -> Page {
    let words = shell.words();
    let row = |label, key: &str, act: fn(&mut Shell)| Row::new(label, act).showing(key);
    let rows = [
        row(words.keep_replay, "", |shell| shell.keep_replay()),
        row(words.screenshot, "F12", |shell| shell.take_screenshot()),
        row(words.clip, "F10", |shell| shell.save_clip()),
    ];
    Page::new(words.capture, rows)
}

fn displaced_saves(shell: &Shell) -> Page {
    let saves = shell.play().map(|play| Store::find(&shell.options.saves, play.cart().clone()).displaced());
    let rows = saves.into_iter().flatten().map(|save| {
        let (slot, written) = (save.slot.clone(), date(save.written));
        let bring_back = move |shell: &mut Shell| {
            shell.eject();
            match save.bring_back() {
                Ok(()) => shell.inform(fill(shell.words().brought_back, date(save.written))),
                Err(problem) => shell.warn(problem.to_string()),
            }
            shell.restart();
        };
        Row::new(slot, bring_back).showing(written)
    });
    Page { notes: vec![shell.words().displaced_why.into()], ..Page::new(shell.words().displaced, rows) }
}

/// Those whose names start with `prefix`, the newest first.
fn replays(shell: &Shell, prefix: &str) -> Page {
    let entries = shell.options.home.replays().read_dir().into_iter().flatten().flatten();
    let mut files: Vec<_> = entries
        .filter_map(|entry| {
            let name = entry.file_name().to_str()?.strip_suffix(".replay")?.to_string();
            let written = entry.metadata().and_then(|facts| facts.modified()).unwrap_or(SystemTime::UNIX_EPOCH);
            name.starts_with(prefix).then(|| (written, name, entry.path()))
        })
        .collect();
    files.sort_by(|a, b| b.cmp(a));
    let rows = files.into_iter().map(|(written, name, file)| {
        // The date in the name is shown beside it.
        let label: Vec<_> =
            name.split('_').filter(|part| !part.chars().all(|c| c.is_ascii_digit() || c == '-')).collect();
        Row::new(label.join(" "), move |shell| shell.watch(&file)).showing(date(written))
    });
    Page::new(shell.words().replays, rows)
}

pub fn cart_options(shell: &Shell, shelved: &Shelved, manifest: &Manifest) -> Page {
    let (words, prefix) = (shell.words(), format!("{}_", manifest.id));
    let insert = |label, purpose: Purpose| {
        let shelved = shelved.clone();
        Row::new(label, move |shell| shell.choose(shelved.clone(), purpose))
    };
    let is_favourite = matches!(&shell.screen, Screen::Launcher(launcher) if launcher.is_favourite());
    let rows = [
        Some(insert(words.play, Purpose::Play)),
        (manifest.players > 1).then(|| insert(words.host, Purpose::Host(None))),
        Some(Row::opening(words.replays, move |shell| replays(shell, &prefix))),
        Some(Row::adjusting(words.favourite, if is_favourite { words.on } else { words.off }, |shell, _| {
            shell.toggle_favourite()
        })),
    ];
    Page::new(&manifest.title, rows.into_iter().flatten())
}

pub fn rival_saves(shell: &Shell, cart: &Arc<Cart>, store: &Rc<Store>, purpose: Purpose) -> Page {
    let words = shell.words();
    let row = |label, copy| {
        let (cart, store) = (cart.clone(), store.clone());
        Row::new(label, move |shell| {
            let mut store = (*store).clone();
            match store.settle(copy) {
                Ok(()) => shell.start(cart.clone(), Some(store), purpose),
                Err(problem) => shell.fail(Some(&cart), machine::Fault::new(problem.to_string())),
            }
        })
    };
    let owner = store.rival().map(|rival| format!("{} ({})", rival.title, rival.origin));
    Page {
        notes: [words.saves_belong.into()].into_iter().chain(owner).collect(),
        ..Page::new(words.saves_found, [row(words.copy_saves, true), row(words.fresh_saves, false)])
    }
}
