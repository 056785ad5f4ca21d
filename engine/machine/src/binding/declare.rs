//! The macros that declare functions, options, records and choices.

use std::marker::PhantomData;

use luau::{Function, Table, Value};

use super::{Field, Give, Result, Signature, Typed, Types, unknown_choice};
use crate::Console;

pub struct Entry {
    pub name: &'static str,
    pub doc: &'static str,
    pub function: fn() -> Function<Console>,
    pub signature: fn(&mut Types) -> Signature,
}

/// A global table of functions, or a class's methods.
pub struct Library {
    pub name: &'static str,
    pub doc: &'static str,
    pub entries: &'static [Entry],
}

pub struct Class {
    pub methods: Library,
    pub fields: fn(&mut Types) -> Vec<Field>,
}

impl Library {
    pub fn bind(&self) -> luau::Library<Console> {
        luau::Library { name: self.name, functions: self.entries.iter().map(|entry| (entry.function)()).collect() }
    }
}

/// Learns a type by standing where a value of it is needed, in code that never runs.
pub struct Probe<T>(pub PhantomData<T>);

impl<T> Probe<T> {
    pub fn value(&self) -> T {
        unreachable!("a probe is only for type inference")
    }

    pub fn result(&self, _: Result<T>) {}

    pub fn luau_type(&self, types: &mut Types) -> String
    where
        T: Typed,
    {
        T::luau_type(types)
    }

    pub fn luau_types(&self, types: &mut Types) -> Vec<String>
    where
        T: Give,
    {
        T::luau_types(types)
    }
}

/// Puts `step` at the start of the path that an error is about, as in "`options.scale` must be a number".
#[cold]
pub fn within(step: &str, reason: String) -> String {
    match reason.strip_prefix('`') {
        Some(path) => format!("`{step}{path}"),
        None => format!("`{step}` {reason}"),
    }
}

#[cold]
pub fn within_field(name: &[u8], reason: String) -> String {
    within(&format!(".{}", String::from_utf8_lossy(name)), reason)
}

#[cold]
pub fn unknown_field(table: Table, names: &[&str]) -> String {
    let is_known = |key: &Value| matches!(key, Value::String(key) if names.iter().any(|name| name.as_bytes() == *key));
    unknown_choice("field", table.entries().map(|(key, _)| key).find(|key| !is_known(key)).unwrap_or(Value::Nil), names)
}

/// A field's name in Luau, where `loop` and `type` are not keywords.
pub const fn field_name(rust_name: &'static str) -> &'static str {
    if let [b'r', b'#', ..] = rust_name.as_bytes() { rust_name.split_at(2).1 } else { rust_name }
}

#[cold]
pub fn misused(library: &str, function: &str, reason: String) -> String {
    let is_class = library.starts_with(char::is_uppercase);
    let receiver = format!("`{}` must be", library.to_lowercase());
    let hint = if is_class && reason.starts_with(&receiver) { "; call it with a colon" } else { "" };
    format!("{library}{}{function}: {reason}{hint}", if is_class { ':' } else { '.' })
}

/// Declares a [`Library`]. Each line names a function in scope that takes the console and these arguments.
#[macro_export]
macro_rules! library {
    ($(#[doc = $about:literal])+ $library:ident { $($(#[doc = $doc:literal])+ $name:ident($($argument:ident),*);)* }) => {
        $crate::binding::Library {
            name: stringify!($library),
            doc: concat!($($about),+),
            entries: &[$($crate::binding::Entry {
                name: stringify!($name),
                doc: concat!($($doc),+),
                function: || {
                    use $crate::binding::luau::{Call, Function, Native};
                    struct Binding;
                    impl Native<$crate::Console> for Binding {
                        #[inline(always)]
                        fn call(console: &mut $crate::Console, call: &mut Call) -> $crate::binding::Result<()> {
                            let fail = |reason| $crate::binding::misused(stringify!($library), stringify!($name), reason);
                            let mut _taken = 0;
                            $(
                                let $argument = $crate::binding::Argument::read(call.argument(_taken))
                                    .map_err(|reason| fail($crate::binding::within(stringify!($argument), reason)))?;
                                _taken += 1;
                            )*
                            $crate::binding::Give::give(self::$name(console, $($argument),*).map_err(fail)?, call);
                            Ok(())
                        }
                    }
                    Function::new::<Binding>(stringify!($name))
                },
                signature: |types| {
                    $(let $argument = $crate::binding::Probe(std::marker::PhantomData);)*
                    let results = $crate::binding::Probe(std::marker::PhantomData);
                    let _ = |console: &mut $crate::Console| results.result(self::$name(console, $($argument.value()),*));
                    $crate::binding::Signature {
                        parameters: vec![$((stringify!($argument), $argument.luau_type(types))),*],
                        results: results.luau_types(types),
                    }
                },
            }),*],
        }
    };
}

/// Declares a table of options. Every field may be left out, and a field that is not declared is an error.
#[macro_export]
macro_rules! options {
    ($(#[doc = $about:literal])+ $visibility:vis struct $name:ident $(<$life:lifetime>)? {
        $($(#[doc = $doc:literal])+ $field:ident: $kind:ty,)*
    }) => {
        #[derive(Default)]
        $visibility struct $name $(<$life>)? {
            $($field: Option<$kind>,)*
        }

        impl $(<$life>)? $crate::binding::Typed for $name $(<$life>)? {
            fn luau_type(types: &mut $crate::binding::Types) -> String {
                types.define(stringify!($name), concat!($($about),+), |types| {
                    $crate::binding::Definition::Record($crate::fields!(types, $($field, Option<$kind>, concat!($($doc),+);)*))
                })
            }
        }

        impl<'a> $name $(<$life>)? {
            /// In place, because moving a large struct that has just been written stalls the processor.
            #[inline(never)]
            fn fill(&mut self, table: $crate::binding::luau::Table<'a>) -> $crate::binding::Result<()> {
                let unknown = || $crate::binding::unknown_field(table, &[$($crate::binding::field_name(stringify!($field))),*]);
                for (name, value) in table.named().ok_or_else(unknown)? {
                    $(if {
                        const FIELD: &[u8] = $crate::binding::field_name(stringify!($field)).as_bytes();
                        // As arrays these are compared in line, where slices would call `memcmp`.
                        name.as_array::<{ FIELD.len() }>() == FIELD.first_chunk()
                    } {
                        let read = <$kind as $crate::binding::Argument>::read(value);
                        self.$field = Some(read.map_err(|reason| $crate::binding::within_field(name, reason))?);
                        continue;
                    })*
                    return Err(unknown());
                }
                Ok(())
            }
        }

        impl<'a> $crate::binding::Argument<'a> for $name $(<$life>)? {
            #[inline(always)]
            fn read(value: $crate::binding::luau::Value<'a>) -> $crate::binding::Result<Self> {
                let mut options = Self::default();
                options.fill($crate::binding::luau::Table::read(value)?).map(|()| options)
            }
        }
    };
}

/// Declares a table that functions return.
#[macro_export]
macro_rules! record {
    ($(#[doc = $about:literal])+ $visibility:vis struct $name:ident { $($(#[doc = $doc:literal])+ $field:ident: $kind:ty,)* }) => {
        $visibility struct $name {
            $($field: $kind,)*
        }

        impl $crate::binding::Record for $name {
            fn fill(self, _table: &mut $crate::binding::luau::Fields) {
                $(_table.set(const { $crate::binding::field_name(stringify!($field)) }, self.$field);)*
            }

            fn fields(_types: &mut $crate::binding::Types) -> Vec<$crate::binding::Field> {
                $crate::fields!(_types, $($field, $kind, concat!($($doc),+);)*)
            }
        }

        impl $crate::binding::Typed for $name {
            fn luau_type(types: &mut $crate::binding::Types) -> String {
                let fields = |types: &mut _| $crate::binding::Definition::Record(<Self as $crate::binding::Record>::fields(types));
                types.define(stringify!($name), concat!($($about),+), fields)
            }
        }

        impl $crate::binding::luau::Push for $name {
            fn put(self, slot: $crate::binding::luau::Slot<'_>) -> $crate::binding::luau::Filled<'_> {
                slot.table(0, <[&str]>::len(&[$(stringify!($field)),*]), |table| $crate::binding::Record::fill(self, table))
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! fields {
    ($types:ident, $($field:ident, $kind:ty, $doc:expr;)*) => {
        vec![$($crate::binding::Field {
            name: const { $crate::binding::field_name(stringify!($field)) },
            luau_type: <$kind as $crate::binding::Typed>::luau_type($types),
            doc: $doc,
        }),*]
    };
}

/// Declares an enum that scripts write as strings.
#[macro_export]
macro_rules! choices {
    ($(#[doc = $about:literal])+ $visibility:vis enum $name:ident { $($variant:ident = $text:literal,)* }) => {
        $(#[doc = $about])+
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        $visibility enum $name {
            $($variant,)*
        }

        impl $name {
            pub const ALL: [Self; [$($text),*].len()] = [$(Self::$variant),*];
            pub const NAMES: &[&str] = &[$($text),*];

            #[inline]
            pub fn named(name: &[u8]) -> Option<Self> {
                Self::ALL.into_iter().find(|choice| Self::NAMES[*choice as usize].as_bytes() == name)
            }
        }

        impl $crate::binding::Typed for $name {
            fn luau_type(types: &mut $crate::binding::Types) -> String {
                types.define(stringify!($name), concat!($($about),+), |_| $crate::binding::Definition::Choice(Self::NAMES))
            }
        }

        impl $crate::binding::Argument<'_> for $name {
            #[inline]
            fn read(value: $crate::binding::luau::Value) -> $crate::binding::Result<Self> {
                let choice = if let $crate::binding::luau::Value::String(name) = value { Self::named(name) } else { None };
                choice.ok_or_else(|| $crate::binding::unknown_choice("choice", value, Self::NAMES).replacen("has no choice", "cannot be", 1))
            }
        }

        impl $crate::binding::luau::Push for $name {
            fn put(self, slot: $crate::binding::luau::Slot<'_>) -> $crate::binding::luau::Filled<'_> {
                slot.string(Self::NAMES[self as usize].as_bytes())
            }
        }
    };
}
