//! Copies part of a game's state for a test's bot, without leaving a trace in the game.

use std::cell::Cell;

use cart::limits::NESTING;
use luau::{Filled, Push, Slot, Table, Value};
use world::Area;

use crate::api::swarm::Swarm;
use crate::objects::{Handle, Objects};
use crate::{Machine, typed};

/// Tables that share tables can unfold into far more than they hold.
const MOST_TABLES: usize = 1_000_000;

/// A value in one machine, ready to be pushed in another.
pub struct Look<'a> {
    value: Value<'a>,
    objects: &'a Objects,
    /// Swarms become lists of their items within this.
    within: Option<Area>,
}

typed! { "any": Look<'_>; }

impl Machine {
    /// Follows a path such as `scene.players.1` from the table that the game returned.
    pub fn value_at(&self, path: &str) -> Value<'_> {
        path.split('.').filter(|step| !step.is_empty()).fold(self.game(), |value, step| {
            match (value, step.parse::<f64>()) {
                (Value::Table(table), Ok(index)) if index.is_finite() => table
                    .entries()
                    .find(|(key, _)| matches!(key, Value::Number(key) if *key == index))
                    .map_or(Value::Nil, |(_, value)| value),
                (Value::Table(table), _) => table.field(step),
                _ => Value::Nil,
            }
        })
    }

    /// `within` is `[x, y, width, height]`.
    pub fn look(&self, path: &str, within: Option<[f64; 4]>) -> Look<'_> {
        let within = within.map(|[x, y, width, height]| Area::new(x, y, width, height));
        Look { value: self.value_at(path), objects: self.objects(), within }
    }
}

impl Push for Look<'_> {
    fn put(self, slot: Slot<'_>) -> Filled<'_> {
        Copy { value: self.value, look: &self, ancestors: None, depth: 0, tables: &Cell::new(0) }.put(slot)
    }
}

#[derive(Clone, Copy)]
struct Copy<'a> {
    value: Value<'a>,
    look: &'a Look<'a>,
    ancestors: Option<&'a Copy<'a>>,
    depth: usize,
    tables: &'a Cell<usize>,
}

impl Copy<'_> {
    fn is_inside(&self, table: Table) -> bool {
        std::iter::successors(self.ancestors, |copy| copy.ancestors)
            .any(|copy| matches!(copy.value, Value::Table(ancestor) if ancestor.identity() == table.identity()))
    }
}

impl Push for Copy<'_> {
    fn put(self, slot: Slot<'_>) -> Filled<'_> {
        if let Value::Table(_) = self.value
            && let Some(swarm) = Handle::<Swarm>::of(self.value)
        {
            let swarm = self.look.objects.get(swarm);
            let is_within = |position: [f32; 2]| {
                self.look.within.is_none_or(|area| area.distance_squared(position.map(f64::from)) == 0.0)
            };
            return swarm
                .items
                .items()
                .filter(|item| is_within(item.position))
                .map(|item| swarm.copy_of(item, 0))
                .collect::<Vec<_>>()
                .put(slot);
        }
        match self.value {
            Value::Boolean(flag) => slot.boolean(flag),
            Value::Number(number) => slot.number(number),
            Value::String(text) => slot.string(text),
            Value::Buffer(bytes) => slot.buffer(bytes),
            Value::Table(table)
                if self.depth < NESTING && self.tables.get() < MOST_TABLES && !self.is_inside(table) =>
            {
                self.tables.set(self.tables.get() + 1);
                let is_listed = |key: &Value| matches!(key, Value::Number(_));
                let (items, all) = table
                    .entries()
                    .fold((0, 0), |(items, all), (key, _)| (items + usize::from(is_listed(&key)), all + 1));
                slot.table(items, all - items, |copy| {
                    let inner = |value| Copy { value, ancestors: Some(&self), depth: self.depth + 1, ..self };
                    for (key, value) in table
                        .entries()
                        .filter(|(key, _)| matches!(key, Value::Boolean(_) | Value::Number(_) | Value::String(_)))
                    {
                        copy.set(inner(key), inner(value));
                    }
                })
            }
            _ => slot.nil(),
        }
    }
}
