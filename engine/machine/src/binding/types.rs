//! The Luau types of arguments and results.

pub trait Typed {
    /// Also adds the named types that it mentions to `types`.
    fn luau_type(types: &mut Types) -> String;
}

pub struct Field {
    pub name: &'static str,
    pub luau_type: String,
    pub doc: &'static str,
}

pub enum Definition {
    Record(Vec<Field>),
    Choice(&'static [&'static str]),
}

pub struct Signature {
    pub parameters: Vec<(&'static str, String)>,
    pub results: Vec<String>,
}

/// Named types with their docs, in order of first use.
#[derive(Default)]
pub struct Types(pub Vec<(&'static str, &'static str, Definition)>);

impl Types {
    pub fn define(
        &mut self,
        name: &'static str,
        doc: &'static str,
        build: impl FnOnce(&mut Self) -> Definition,
    ) -> String {
        if !self.0.iter().any(|(known, ..)| *known == name) {
            let definition = build(self);
            self.0.push((name, doc, definition));
        }
        name.into()
    }
}

/// Gives Rust types a fixed Luau type.
#[macro_export]
macro_rules! typed {
    ($($luau:literal: $($kind:ty),+;)*) => {$($(
        impl $crate::binding::Typed for $kind {
            fn luau_type(_: &mut $crate::binding::Types) -> String {
                $luau.into()
            }
        }
    )+)*};
}

typed! {
    "boolean": bool;
    "number": f64, f32, i32, u32, usize, cart::Rgba;
    "string": &str, String;
    "buffer": &[u8];
    "any": luau::Value<'_>;
    "{ [any]: any }": luau::Table<'_>;
}

impl<T: Typed> Typed for Option<T> {
    fn luau_type(types: &mut Types) -> String {
        match T::luau_type(types) {
            any if any == "any" => any,
            union if union.contains(" | ") => format!("({union})?"),
            plain => plain + "?",
        }
    }
}

impl<T: Typed> Typed for Vec<T> {
    fn luau_type(types: &mut Types) -> String {
        format!("{{ {} }}", T::luau_type(types))
    }
}
