//! Works out whether an edit to a running cart only changes how it looks and sounds.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::assets::JOINER;
use crate::sheet::Sheet;
use crate::sound::Sound;
use crate::{Cart, FileId, Kind, Picture, path};

/// Edited pictures and sounds, each with the one that it stands in for.
#[derive(Default)]
pub struct Swaps {
    pictures: Vec<(Arc<Picture>, Arc<Picture>)>,
    sounds: Vec<(Arc<Sound>, Arc<Sound>)>,
    sheets: Vec<Arc<Sheet>>,
    files: BTreeSet<FileId>,
}

fn stand_in<'a, T>(pairs: &'a [(Arc<T>, Arc<T>)], old: &'a Arc<T>) -> &'a Arc<T> {
    pairs.iter().find(|(known, _)| Arc::ptr_eq(known, old)).map_or(old, |(_, new)| new)
}

impl Swaps {
    /// `None` if the cart that is `running` could tell the difference, or if an edited file is broken.
    pub fn between(running: &Cart, edited: &Cart) -> Option<Self> {
        if !edited.files.has_the_paths_of(&running.files) {
            return None;
        }
        let files: BTreeSet<_> = edited.files.ids().filter(|&id| edited.files.differs(id, &running.files)).collect();
        let is_media =
            |file: &str| matches!(Kind::of(file), Some(Kind::Image | Kind::Sound)) && path::extension(file) != "plist";
        if !files.iter().all(|&id| is_media(edited.files.path(id))) {
            return None;
        }
        let mut swaps = Self::default();
        for (id, _, old) in running.cache.loaded::<Picture>().into_iter().filter(|(id, ..)| files.contains(id)) {
            let (old, new) = (old.ok()?, edited.picture(id).ok()?);
            swaps.pictures.push(((old.width(), old.height()) == (new.width(), new.height())).then_some((old, new))?);
        }
        for (id, variant, old) in running.cache.loaded::<Sheet>() {
            if files.contains(&old.as_ref().map_or(id, |old| old.source)) {
                let layers: Vec<_> = variant.split_terminator(JOINER).skip(1).collect();
                let (old, new) = (old.ok()?, edited.sheet(id, (!variant.is_empty()).then_some(&layers)).ok()?);
                swaps.pictures.push((old.layout == new.layout).then(|| (old.picture.clone(), new.picture.clone()))?);
                swaps.sheets.push(old);
            }
        }
        for (id, _, old) in running.cache.loaded::<Sound>().into_iter().filter(|(id, ..)| files.contains(id)) {
            let (old, new) = (old.ok()?, edited.sound(id).ok()?);
            swaps.sounds.push((old.seconds() == new.seconds()).then_some((old, new))?);
        }
        Some(Self { files, ..swaps }).filter(|swaps| !swaps.would_be_noticed(running))
    }

    /// Whether the cart has read or copied what has been swapped. It may do so on any later tick.
    pub fn would_be_noticed(&self, running: &Cart) -> bool {
        self.sheets.iter().any(|sheet| sheet.was_examined())
            || self.files.iter().any(|&id| running.cache.was_copied(id))
    }

    /// Whether no file differs.
    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    pub fn has_sounds(&self) -> bool {
        !self.sounds.is_empty()
    }

    pub fn picture<'a>(&'a self, old: &'a Arc<Picture>) -> &'a Arc<Picture> {
        stand_in(&self.pictures, old)
    }

    pub fn sound<'a>(&'a self, old: &'a Arc<Sound>) -> &'a Arc<Sound> {
        stand_in(&self.sounds, old)
    }
}
