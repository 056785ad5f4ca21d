//! `save`.

use std::sync::Arc;

use luau::Table;

use crate::binding::{Library, Result};
use crate::saves::{self, LONGEST_NAME, MOST_SLOTS, Saved};
use crate::{Console, library};

pub const LIBRARY: Library = library! {
    /// Named slots that outlast the run. `@kit/saves` adds versions and migrations.
    save {
        /// A fresh copy of what the slot holds, or nil if it is empty.
        read(slot);
        /// Replaces the slot with a table of booleans, numbers, strings, buffers and more tables. Metatables are not kept.
        write(slot, table);
        /// Empties the slot.
        erase(slot);
        /// The names of the slots in use, sorted.
        list();
    }
};

fn read(console: &mut Console, slot: &str) -> Result<Option<Saved>> {
    Ok(console.state.saves.get(slot).cloned().map(Saved))
}

fn write(console: &mut Console, slot: &str, table: Table) -> Result<()> {
    let slots = &mut console.state.saves;
    if !(1..=LONGEST_NAME).contains(&slot.len()) {
        return Err(format!("`slot` must be a name of 1 to {LONGEST_NAME} bytes"));
    }
    if slots.len() >= MOST_SLOTS && !slots.contains_key(slot) {
        return Err(format!("a cart is limited to {MOST_SLOTS} save slots"));
    }
    let bytes = saves::encode(table)?;
    if slots.get(slot) != Some(&bytes) {
        Arc::make_mut(slots).insert(slot.into(), bytes.clone());
        console.output.saves.insert(slot.into(), Some(bytes));
    }
    Ok(())
}

fn erase(console: &mut Console, slot: &str) -> Result<()> {
    if Arc::make_mut(&mut console.state.saves).remove(slot).is_some() {
        console.output.saves.insert(slot.into(), None);
    }
    Ok(())
}

fn list(console: &mut Console) -> Result<Vec<&str>> {
    Ok(console.state.saves.keys().map(String::as_str).collect())
}
