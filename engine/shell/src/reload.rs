//! Shows an author's edits in the running cart.

use std::sync::Arc;
use std::time::Duration;

use cart::{Cart, Swaps};
use machine::Fault;
use timeline::store::Store;
use timeline::{Plan, Replay, Session, Shelved, Watcher};

use crate::Shell;
use crate::play::Play;
use crate::shell::Screen;

/// A short run is caught up with before the next frame, so that nothing flickers.
const FIRST_STRIDE: Duration = Duration::from_millis(80);

pub struct Editing {
    watcher: Watcher,
    /// The run to go back to, while an error or a catching up stands in the way.
    pub unreached: Option<Arc<Replay>>,
}

impl Shell<'_> {
    /// Call it before the cart is read, so that no edit falls between.
    pub(crate) fn watch_for_edits(&mut self) {
        let folder = match &self.inserted {
            Some(Shelved::Path(folder)) if folder.is_dir() => folder.canonicalize().ok(),
            _ => None,
        };
        let watcher = folder.and_then(|folder| Watcher::new(&folder).map_err(|cause| self.warn(cause)).ok());
        self.editing = watcher.map(|watcher| Editing { watcher, unreached: None });
    }

    pub(crate) fn follow_edits(&mut self) {
        let Some(editing) = &mut self.editing else { return };
        let was_saved = editing.watcher.poll();
        match &mut self.screen {
            Screen::Playing(play) if play.is_live() => {
                editing.unreached.take_if(|_| !play.is_seeking());
                let edited = self.inserted.as_ref().filter(|_| was_saved).map(Shelved::open);
                match edited.map(|edited| Swaps::between(play.cart(), &edited.ok()?)) {
                    Some(Some(swaps)) => play.swap(swaps, &mut self.effects),
                    None if !play.swaps.would_be_noticed(play.cart()) => {}
                    _ => self.reload(),
                }
            }
            Screen::Failed(_) if was_saved => self.reload(),
            _ => {}
        }
    }

    fn reload(&mut self) {
        let unreached = self.editing.as_ref().and_then(|editing| editing.unreached.clone());
        self.observer.reloaded();
        match unreached.or_else(|| self.play().map(|play| Arc::new(play.session.log_until_now()))) {
            Some(route) => self.retrace(route, false),
            None => self.restart(),
        }
    }

    /// A recording's checksums are of the pictures that were loaded, so it is made again with those swapped in.
    pub(crate) fn settle_swaps(&mut self) {
        if self.play().is_some_and(|play| !play.swaps.is_empty()) {
            self.reload();
            self.catch_up(Duration::from_secs(3600));
        }
    }

    pub(crate) fn catch_up(&mut self, budget: Duration) -> bool {
        let Screen::Playing(play) = &mut self.screen else { return false };
        let was_seeking = play.pursue(budget, &mut self.effects);
        was_seeking.unwrap_or_else(|fault| {
            self.stop_cart(fault);
            true
        })
    }

    /// Starts the cart afresh from the disk, and plays `route` again on it, unseen and writing no saves.
    /// If it `should_agree`, the player is told when it does not.
    pub(crate) fn retrace(&mut self, route: Arc<Replay>, should_agree: bool) {
        self.editing.iter_mut().for_each(|editing| editing.unreached = Some(route.clone()));
        let cart = match self.inserted.as_ref().map(Shelved::open) {
            Some(Ok(cart)) if cart.manifest.id == route.cart_id => Arc::new(cart),
            Some(Err(problem)) => return self.fail(None, Fault::new(problem.to_string())),
            _ => return self.restart(),
        };
        let old = self.put_down();
        match self.session_along(&cart, &route) {
            Err(fault) => self.fail(Some(&cart), fault),
            Ok(session) => {
                if self.controls.players() != cart.manifest.players {
                    self.controls.seat_for(cart.manifest.players);
                }
                let mut play = Play::new(session, None);
                let shown = old.as_ref().map(|old| old.frame().into_owned());
                if let Some(old) = old {
                    (play.inspector, play.is_paused, play.rate) = (old.inspector, old.is_paused, old.rate);
                }
                // What a script prints as it starts is often the point of the edit.
                self.observer.stepped(0, play.session.machine.output(), play.session.machine.frame());
                play.inspector.iter_mut().for_each(|inspector| inspector.note_printed(&play.session.machine));
                play.seek(route.ticks, shown);
                self.reports_departure = should_agree;
                self.screen = Screen::Playing(Box::new(play));
                self.catch_up(FIRST_STRIDE);
            }
        }
    }

    fn session_along(&self, cart: &Arc<Cart>, route: &Arc<Replay>) -> Result<Session, Fault> {
        let (_, writer, _) =
            Store::find(&self.options.saves, cart.clone()).open().map_err(|problem| Fault::new(problem.to_string()))?;
        Session::retracing(cart.clone(), route.clone(), Plan { rewind: true, ..self.plan.clone() }, Some(writer))
    }
}
