//! Quick states. On disk each is a replay, which is played again to get there; in its own session, a snapshot too.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use cart::Picture;
use cart::packing::{unwritable, write_atomically};
use timeline::{Replay, Shelved};
use xxhash_rust::xxh3::xxh3_64;

use crate::Shell;
use crate::menu::{Page, Row};
use crate::theme::{THUMBNAIL, shrunk};
use crate::words::{date, fill};

/// The keys' slot.
pub const FIRST: usize = 1;
const LAST: usize = 4;
/// Holds the moment before the last load, so that a slip loses nothing.
const UNDO: usize = 0;

impl Shell<'_> {
    /// Like saves, they belong to a cart's id and to where it is.
    fn state_file(&self, slot: usize) -> Option<PathBuf> {
        let (play, origin) = self.play().filter(|play| play.is_live()).zip(self.inserted.as_ref().map(Shelved::key))?;
        let folder = format!("{}@{:08x}", play.cart().manifest.id, xxh3_64(origin.as_bytes()) as u32);
        Some(self.options.home.quick_states().join(folder).join(format!("{slot}.replay")))
    }

    /// Says whether it could.
    fn store_state(&mut self, slot: usize) -> bool {
        let (Some(file), Some(play)) = (self.state_file(slot), self.play_mut().filter(|play| !play.is_seeking()))
        else {
            return false;
        };
        let (log, frame) = (play.session.log_until_now(), play.frame().into_owned());
        play.bookmarks.insert(slot, play.session.bookmark());
        let made = std::fs::create_dir_all(file.parent().unwrap_or(&file)).map_err(|error| unwritable(&file, error));
        if let Err(problem) = made.and_then(|()| log.save(&file)) {
            self.warn(fill(self.words().not_kept, problem));
            return false;
        }
        self.darkroom.develop(move |camera| {
            let thumbnail = shrunk(Arc::new(camera.photograph(&frame)?), THUMBNAIL);
            write_atomically(&file.with_extension("png"), &thumbnail.to_png())
                .map(|()| None)
                .map_err(|problem| problem.to_string())
        });
        true
    }

    pub(crate) fn save_state(&mut self, slot: usize) {
        if self.store_state(slot) {
            self.inform(fill(self.words().state_saved, slot));
        }
    }

    pub(crate) fn load_state(&mut self, slot: usize) {
        let Some(file) = self.state_file(slot) else { return };
        let bookmark = self.play_mut().and_then(|play| play.bookmarks.remove(&slot));
        let route = match &bookmark {
            Some(_) => None,
            None if !file.exists() => return self.warn(self.words().state_empty.into()),
            None => match Replay::load(&file) {
                Ok(route) => Some(Arc::new(route)),
                Err(problem) => return self.warn(problem.to_string()),
            },
        };
        self.store_state(UNDO);
        self.close_menus();
        if let Some(route) = route {
            self.retrace(route, true);
        } else if let (Some(bookmark), crate::shell::Screen::Playing(play)) = (bookmark, &mut self.screen) {
            play.return_to(&bookmark, &mut self.effects);
            play.bookmarks.entry(slot).or_insert(bookmark);
        }
    }
}

pub fn page(shell: &Shell) -> Page {
    let words = shell.words();
    let rows = (FIRST..=LAST).chain([UNDO]).filter_map(|slot| {
        let file = shell.state_file(slot)?;
        let written = file.metadata().and_then(|facts| facts.modified()).ok();
        let png = std::fs::read(file.with_extension("png")).ok();
        let label = if slot == UNDO { written.map(|_| words.before_load.into())? } else { fill(words.state, slot) };
        Some(Row {
            picture: png.and_then(|png| Picture::decode(&png, None, &|_| Ok(())).ok()).map(Arc::new),
            other: (slot != UNDO).then(|| Rc::new(move |shell: &mut Shell, _| shell.save_state(slot)) as _),
            ..Row::new(label, move |shell| shell.load_state(slot)).showing(written.map_or(words.empty.into(), date))
        })
    });
    Page {
        notes: vec![words.states_last.into()],
        hints: Some(words.states_hints),
        is_illustrated: true,
        ..Page::new(words.states, rows)
    }
}
