//! Reads the library on another thread, so that no slow disk or large cover costs a frame.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant, SystemTime};

use cart::{Manifest, Picture, Problem};
use timeline::{Library, Shelved};

use crate::theme::{COVER, shrunk};

const RESCAN: Duration = Duration::from_secs(1);

#[derive(Clone, PartialEq)]
pub struct Item {
    pub shelved: Shelved,
    pub key: String,
    /// Its size and when it was written, which show a file that was still being copied.
    stamp: Option<(u64, SystemTime)>,
}

pub struct Label {
    pub manifest: Manifest,
    pub cover: Option<Arc<Picture>>,
}

pub enum News {
    Items(Vec<Item>),
    Label(String, Box<Result<Label, Problem>>),
}

pub struct Stock {
    requests: Sender<Item>,
    news: Receiver<News>,
}

fn scan(library: &Library, known: &[Item]) -> Vec<Item> {
    let item = |(index, shelved): (usize, Shelved)| match (&shelved, known.get(index)) {
        (Shelved::Bundled(_), Some(same)) => same.clone(),
        (Shelved::Bundled(_), None) => Item { key: shelved.key(), stamp: None, shelved },
        (Shelved::Path(path), _) => {
            let stamp = path.metadata().and_then(|facts| Ok((facts.len(), facts.modified()?))).ok();
            Item { key: shelved.key(), stamp, shelved }
        }
    };
    library.shelf().into_iter().enumerate().map(item).collect()
}

fn read_label(shelved: &Shelved) -> Result<Label, Problem> {
    let cart = shelved.open()?;
    Ok(Label { cover: cart.cover().and_then(Result::ok).map(|cover| shrunk(cover, COVER)), manifest: cart.manifest })
}

impl Stock {
    /// Also gives what is there now.
    pub fn watch(library: Library) -> (Self, Vec<Item>) {
        let ((requests, asked), (tell, news)) = (channel::<Item>(), channel());
        // The launcher tells the player to put carts there.
        std::fs::create_dir_all(&library.folder).ok();
        let items = scan(&library, &[]);
        let (mut known, mut due) = (items.clone(), Instant::now() + RESCAN);
        std::thread::spawn(move || {
            loop {
                let news = match asked.recv_timeout(due.saturating_duration_since(Instant::now())) {
                    Err(RecvTimeoutError::Disconnected) => return,
                    Ok(item) => News::Label(item.key, Box::new(read_label(&item.shelved))),
                    Err(RecvTimeoutError::Timeout) => {
                        let found = scan(&library, &known);
                        due = Instant::now() + RESCAN;
                        if std::mem::replace(&mut known, found) == known {
                            continue;
                        }
                        News::Items(known.clone())
                    }
                };
                if tell.send(news).is_err() {
                    return;
                }
            }
        });
        (Self { requests, news }, items)
    }

    pub fn ask_for_label(&self, item: Item) {
        self.requests.send(item).ok();
    }

    /// It waits only if there is a `deadline`.
    pub fn news(&self, deadline: Option<Instant>) -> Option<News> {
        self.news
            .recv_timeout(
                deadline.map_or(Duration::ZERO, |deadline| deadline.saturating_duration_since(Instant::now())),
            )
            .ok()
    }
}
