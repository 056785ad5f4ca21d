//! Writes the API's declarations out as Luau types, a reference page and a cheat sheet.

use super::{Class, Definition, Entry, Field, Library, Signature, Types};

const GENERATED: &str = "Generated from the API's declarations; do not edit.";

pub struct Api {
    pub libraries: Vec<Library>,
    pub classes: Vec<Class>,
}

impl Api {
    /// A definitions file for editors and the type checker.
    pub fn luau_definitions(&self) -> String {
        let mut types = Types::default();
        let method = |entry: &Entry, types: &mut Types| {
            let Signature { parameters, results } = (entry.signature)(types);
            let parameters: Vec<_> = parameters.iter().map(|(name, kind)| format!("{name}: {kind}")).collect();
            let results = if results.len() == 1 { results.concat() } else { format!("({})", results.join(", ")) };
            member(entry.doc, entry.name, &format!("({}) -> {results}", parameters.join(", ")))
        };
        let fields = |fields: &[Field]| {
            fields.iter().map(|field| member(field.doc, field.name, &field.luau_type)).collect::<String>()
        };
        let mut declared = String::new();
        for class in &self.classes {
            let mut members = fields(&(class.fields)(&mut types));
            members.extend(class.methods.entries.iter().map(|entry| method(entry, &mut types)));
            declared += &format!("\n---{}\nexport type {} = {{\n{members}}}\n", class.methods.doc, class.methods.name);
        }
        for library in &self.libraries {
            let members: String = library.entries.iter().map(|entry| method(entry, &mut types)).collect();
            declared += &format!("\n---{}\ndeclare {}: {{\n{members}}}\n", library.doc, library.name);
        }
        let named = types.0.iter().map(|(name, doc, definition)| match definition {
            Definition::Record(members) => format!("\n---{doc}\nexport type {name} = {{\n{}}}\n", fields(members)),
            Definition::Choice(names) => {
                format!("\n---{doc}\nexport type {name} = {}\n", quoted(names, "\"", "\"", " | "))
            }
        });
        format!("-- {GENERATED}\n{}{declared}", named.collect::<String>())
    }

    /// The named types that the functions take and give.
    pub fn types(&self) -> Types {
        let mut types = Types::default();
        for (library, class) in self.sections() {
            class.into_iter().for_each(|class| drop((class.fields)(&mut types)));
            library.entries.iter().for_each(|entry| drop((entry.signature)(&mut types)));
        }
        types
    }

    /// Tells the compiler which named types are tables and which are strings.
    pub fn type_aliases(&self) -> String {
        let named =
            self.types().0.into_iter().map(|(name, _, definition)| (name, matches!(definition, Definition::Record(_))));
        let all = named.chain(self.classes.iter().map(|class| (class.methods.name, true)));
        all.map(|(name, is_table)| format!("type {name} = {};", if is_table { "{}" } else { "string" })).collect()
    }

    /// A Markdown page that starts with `introduction`.
    pub fn reference(&self, introduction: &str) -> String {
        let mut types = Types::default();
        let mut page = format!("<!-- {GENERATED} -->\n\n{introduction}");
        for (library, class) in self.sections() {
            page += &format!("\n## {}\n\n{}\n", library.name, library.doc.trim());
            if let Some(class) = class {
                let fields = (class.fields)(&mut types);
                page.extend((!fields.is_empty()).then(|| field_table(&fields)));
            }
            for entry in library.entries {
                let call = call(library, entry, class.is_some(), &mut types, |name, kind| format!("{name}: {kind}"));
                let results = (entry.signature)(&mut types).results.join(", ");
                let arrow = if results.is_empty() { "" } else { " -> " };
                page += &format!("\n`{call}{arrow}{results}`\\\n{}\n", entry.doc.trim());
            }
        }
        page += "\n## Types\n";
        for (name, doc, definition) in &types.0 {
            page += &format!("\n### {name}\n\n{}\n", doc.trim());
            page += &match definition {
                Definition::Record(fields) => field_table(fields),
                Definition::Choice(names) => format!("\n{}\n", quoted(names, "`\"", "\"`", ", ")),
            };
        }
        page
    }

    /// Every function, as a Markdown table with a row for each library and class.
    pub fn cheat_sheet(&self) -> String {
        let mut sheet = format!(
            "<!-- {GENERATED} -->\n\n# Cheat sheet\n\n`?` marks what may be left out. See the [reference](api.md) for the rest.\n\n| | |\n|---|---|\n"
        );
        for (library, class) in self.sections() {
            let short = |name: &str, kind: &str| format!("{name}{}", if kind.ends_with('?') { "?" } else { "" });
            let calls =
                library.entries.iter().map(|entry| call(library, entry, class.is_some(), &mut Types::default(), short));
            let fields = class.map(|class| (class.fields)(&mut Types::default())).unwrap_or_default();
            let items = fields
                .iter()
                .map(|field| format!(".{}", field.name))
                .chain(calls.map(|call| call[library.name.len()..].into()));
            sheet += &format!(
                "| **{}** | {} |\n",
                library.name,
                items.map(|item| format!("`{item}`")).collect::<Vec<_>>().join(" ")
            );
        }
        sheet
    }

    fn sections(&self) -> impl Iterator<Item = (&Library, Option<&Class>)> {
        let libraries = self.libraries.iter().map(|library| (library, None));
        libraries.chain(self.classes.iter().map(|class| (&class.methods, Some(class))))
    }
}

fn call(
    library: &Library,
    entry: &Entry,
    is_method: bool,
    types: &mut Types,
    show: impl Fn(&str, &str) -> String,
) -> String {
    let parameters = (entry.signature)(types).parameters;
    let shown: Vec<_> = parameters.iter().skip(is_method.into()).map(|(name, kind)| show(name, kind)).collect();
    format!("{}{}{}({})", library.name.to_lowercase(), if is_method { ':' } else { '.' }, entry.name, shown.join(", "))
}

fn member(doc: &str, name: &str, kind: &str) -> String {
    format!("\t---{doc}\n\t{name}: {kind},\n")
}

fn quoted(names: &[&str], open: &str, close: &str, separator: &str) -> String {
    names.iter().map(|name| format!("{open}{name}{close}")).collect::<Vec<_>>().join(separator)
}

fn field_table(fields: &[Field]) -> String {
    let row = |field: &Field| {
        format!("| `{}` | `{}` | {} |\n", field.name, field.luau_type.replace('|', "\\|"), field.doc.trim())
    };
    format!("\n| Field | Type | |\n|---|---|---|\n{}", fields.iter().map(row).collect::<String>())
}
