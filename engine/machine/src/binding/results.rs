//! Converts what a function gives back.

use std::borrow::Borrow;

use cart::Data;
use luau::{Call, Fields, Filled, Push, Slot};

use super::{Field, Keyed, Typed, Types};

/// No result, one, or several.
pub trait Give {
    fn give(self, call: &mut Call);
    fn luau_types(types: &mut Types) -> Vec<String>;
}

impl<T: Typed + Push> Give for T {
    #[inline(always)]
    fn give(self, call: &mut Call) {
        call.give(self);
    }

    fn luau_types(types: &mut Types) -> Vec<String> {
        vec![T::luau_type(types)]
    }
}

impl Give for () {
    #[inline(always)]
    fn give(self, _: &mut Call) {}

    fn luau_types(_: &mut Types) -> Vec<String> {
        Vec::new()
    }
}

macro_rules! several {
    ($(($($kind:ident $place:tt),+))*) => {$(
        impl<$($kind: Typed + Push),+> Give for ($($kind,)+) {
            #[inline(always)]
            fn give(self, call: &mut Call) {
                $(call.give(self.$place);)+
            }

            fn luau_types(types: &mut Types) -> Vec<String> {
                vec![$($kind::luau_type(types)),+]
            }
        }
    )*};
}

several! { (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) }

/// A table with fixed fields, declared with [`crate::record!`].
pub trait Record {
    fn fill(self, table: &mut Fields);
    fn fields(types: &mut Types) -> Vec<Field>;
}

impl<T: Push> Push for Keyed<'_, T> {
    fn put(self, slot: Slot<'_>) -> Filled<'_> {
        slot.table(0, self.0.len(), |table| self.0.into_iter().for_each(|(name, value)| table.set(name, value)))
    }
}

/// Data that the script gets its own copy of.
pub struct Fresh<D = Data>(pub D);

impl<D> Typed for Fresh<D> {
    fn luau_type(_: &mut Types) -> String {
        "any".into()
    }
}

impl<D: Borrow<Data>> Push for Fresh<D> {
    fn put(self, slot: Slot<'_>) -> Filled<'_> {
        match self.0.borrow() {
            Data::Nil => slot.nil(),
            Data::Boolean(flag) => slot.boolean(*flag),
            Data::Number(number) => slot.number(*number),
            Data::Text(text) => slot.string(text.as_bytes()),
            Data::List(items) => {
                slot.table(items.len(), 0, |list| items.iter().for_each(|item| list.append(Fresh(item))))
            }
            Data::Record(fields) => slot.table(0, fields.len(), |table| {
                let present = fields.iter().filter(|(_, value)| *value != Data::Nil);
                present.for_each(|(name, value)| table.set(&**name, Fresh(value)));
            }),
        }
    }
}
