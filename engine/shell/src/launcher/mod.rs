//! The shelf of cartridges.

mod draw;
mod preview;
mod records;
mod stock;

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use cart::{Manifest, Problem};
use preview::Preview;
pub use records::Records;
use stock::{Item, Label, News, Stock};
use timeline::{Library, Shelved};

use crate::menu::Intent;

/// A demo starts once its cart has been chosen for this long.
const PREVIEW_DELAY: u32 = 45;

#[derive(Clone, Copy, PartialEq)]
enum Section {
    All,
    Recent,
    Favourites,
}

const SECTIONS: [Section; 3] = [Section::All, Section::Recent, Section::Favourites];

pub struct Launcher {
    stock: Stock,
    items: Vec<Item>,
    /// By key, and only for those near the screen, so that a large library costs no more than a small one.
    /// `None` while it is being read.
    labels: HashMap<String, Option<Result<Label, Problem>>>,
    pub records: Records,
    folder: PathBuf,
    section: Section,
    /// Which of `items` the section has, in order.
    shown: Vec<usize>,
    /// A place in `shown`. One past the end is a note on how to get more.
    selected: usize,
    scroll: f32,
    rested: u32,
    preview: Option<Preview>,
}

impl Launcher {
    pub fn new(library: &Library, records: Records, chosen: Option<&Shelved>) -> Self {
        let (stock, items) = Stock::watch(library.clone());
        let mut launcher = Self {
            stock,
            items,
            labels: HashMap::new(),
            records,
            folder: library.folder.clone(),
            section: Section::All,
            shown: Vec::new(),
            selected: 0,
            scroll: 0.0,
            rested: 0,
            preview: None,
        };
        launcher.arrange(chosen.map(Shelved::key));
        // The first frame is worth a short wait for its covers.
        launcher.restock(Duration::ZERO);
        launcher.restock(Duration::from_millis(40));
        launcher
    }

    /// Fills the section afresh, with the cart that has this key chosen if it is there.
    fn arrange(&mut self, key: Option<String>) {
        let record = |index: &usize| self.records.of(&self.items[*index].key);
        let belongs = |index: &usize| match self.section {
            Section::All => true,
            Section::Recent => record(index).last_played > 0,
            Section::Favourites => record(index).favourite,
        };
        let mut shown: Vec<usize> = (0..self.items.len()).filter(belongs).collect();
        if self.section == Section::Recent {
            shown.sort_by_key(|index| std::cmp::Reverse(record(index).last_played));
        }
        let place = shown.iter().position(|&index| Some(&self.items[index].key) == key.as_ref());
        self.shown = shown;
        self.selected = place.unwrap_or(self.selected).min(self.last_place());
        self.scroll = self.selected as f32;
    }

    fn last_place(&self) -> usize {
        if self.section == Section::All { self.shown.len() } else { self.shown.len().saturating_sub(1) }
    }

    fn item(&self, place: usize) -> Option<&Item> {
        self.shown.get(place).map(|&index| &self.items[index])
    }

    fn label(&self, place: usize) -> Option<&Result<Label, Problem>> {
        self.labels.get(&self.item(place)?.key)?.as_ref()
    }

    pub fn key(&self) -> Option<String> {
        self.item(self.selected).map(|item| item.key.clone())
    }

    pub fn selected(&self) -> Option<&Shelved> {
        self.item(self.selected).map(|item| &item.shelved)
    }

    /// Of the chosen cart, once it has been read.
    fn manifest(&self) -> Option<&Manifest> {
        self.label(self.selected)?.as_ref().ok().map(|label| &label.manifest)
    }

    pub fn is_favourite(&self) -> bool {
        self.key().is_some_and(|key| self.records.of(&key).favourite)
    }

    /// Says whether the player has moved.
    pub fn update(&mut self, intent: Intent) -> bool {
        let (before, section) = (self.key(), self.section);
        if intent.down == 0 {
            self.selected =
                self.selected.saturating_add_signed(intent.across + 10 * intent.leap).min(self.last_place());
        } else {
            (self.section, self.selected) = (SECTIONS[(section as isize + intent.down).rem_euclid(3) as usize], 0);
            self.arrange(before.clone().filter(|_| self.section == Section::All));
        }
        let has_moved = (self.key(), self.section) != (before.clone(), section);
        self.restock(Duration::ZERO);

        let distance = (self.selected as f32 - self.scroll).clamp(-3.0, 3.0);
        self.scroll = self.selected as f32 - if distance.abs() < 0.004 { 0.0 } else { distance * 0.75 };
        self.rested = if self.key() == before { self.rested.saturating_add(1) } else { 0 };
        if self.rested < PREVIEW_DELAY {
            self.preview = None;
        } else if self.preview.is_none() && self.manifest().is_some_and(|manifest| manifest.demo.is_some()) {
            self.preview = self.selected().cloned().map(Preview::start);
        }
        self.preview.iter_mut().for_each(Preview::update);
        has_moved
    }

    /// Takes in what the library's thread has found, and asks it for the labels that are about to show.
    fn restock(&mut self, patience: Duration) {
        let deadline = Instant::now() + patience;
        while let Some(news) = self.stock.news(self.labels.values().any(Option::is_none).then_some(deadline)) {
            match news {
                News::Label(key, label) => _ = self.labels.entry(key).and_modify(|awaited| *awaited = Some(*label)),
                News::Items(items) => {
                    let (key, old) = (self.key(), std::mem::replace(&mut self.items, items));
                    let is_unchanged =
                        |key: &String| old.iter().any(|item| item.key == *key && self.items.contains(item));
                    self.labels.retain(|key, _| is_unchanged(key));
                    self.arrange(key);
                }
            }
        }
        let near = |reach: usize| {
            (self.selected.saturating_sub(reach)..=self.selected + reach).filter_map(|place| self.item(place))
        };
        let (kept, wanted): (Vec<Item>, Vec<Item>) = (near(8).cloned().collect(), near(4).cloned().collect());
        self.labels.retain(|key, _| kept.iter().any(|item| item.key == *key));
        for item in wanted {
            self.labels.entry(item.key.clone()).or_insert_with(|| {
                self.stock.ask_for_label(item);
                None
            });
        }
    }
}
