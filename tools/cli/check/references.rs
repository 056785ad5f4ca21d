//! Follows the paths that scripts spell out in `require` and `assets` calls.

use std::collections::BTreeSet;

use cart::table::Column;
use cart::{Cart, FileId, Kind, Problem};
use luau::Module;
use machine::modules::Index;
use ruau_syntax::visit::{Visitor, WalkControl, walk_stat};
use ruau_syntax::{Expr, Location};

use super::{Findings, decode_as, glyphs};

struct References<'a> {
    cart: &'a Cart,
    index: &'a Index,
    module: &'a str,
    used: &'a mut BTreeSet<FileId>,
    findings: &'a mut Findings,
}

/// Looks through the modules called `names`, and gives the files that they load.
pub fn check(cart: &Cart, modules: &[Module], names: &[String], findings: &mut Findings) -> BTreeSet<FileId> {
    let (index, mut used) = (Index::new(modules), BTreeSet::new());
    for module in modules.iter().filter(|module| names.contains(&module.name)) {
        let mut references = References { cart, index: &index, module: &module.name, used: &mut used, findings };
        walk_stat(&ruau_syntax::parse::parse(&module.source).root, &mut references);
    }
    used
}

fn text(expression: &Expr) -> Option<&str> {
    if let Expr::String { value, .. } = expression { Some(value) } else { None }
}

fn global(expression: &Expr) -> Option<&str> {
    if let Expr::Global { name, .. } = expression { Some(name.as_str()) } else { None }
}

/// The columns of a table that is written out in the call.
fn columns(expression: &Expr) -> Option<Vec<Column>> {
    let Expr::Table { items, .. } = expression else { return None };
    items.iter().map(|item| Column::new(text(item.key.as_ref()?)?, text(&item.value)?)).collect()
}

impl References<'_> {
    fn line(location: &Option<Location>) -> usize {
        location.map_or(1, |location| location.begin.line as usize + 1)
    }

    fn complain(&mut self, location: &Option<Location>, message: String) {
        self.findings.error(Problem::new(self.module, message).at_line(Self::line(location)));
    }

    fn load(&mut self, function: &str, file: FileId, arguments: &[Expr]) -> cart::Result<()> {
        let kind = match function {
            "image" | "sheet" => Kind::Image,
            "sound" => Kind::Sound,
            "map" | "levels" => Kind::Map,
            "font" => Kind::Font,
            "data" => Kind::Data,
            _ => Kind::Table,
        };
        decode_as(kind, self.cart, file, self.findings)?;
        let sheet = arguments.get(2).map(text);
        // A sheet that is worked out as the script runs cannot be followed.
        if function == "table" && sheet != Some(None) {
            let table = self.cart.table(file, sheet.flatten())?;
            match arguments.get(1).map(columns) {
                None => drop(table.untyped_rows()?),
                Some(None) => {}
                Some(Some(columns)) => {
                    table.mistakes(&columns).into_iter().for_each(|problem| self.findings.error(problem))
                }
            }
        }
        Ok(())
    }

    fn call(&mut self, callee: &Expr, arguments: &[Expr], location: &Option<Location>) {
        let Some(path) = arguments.first().and_then(text) else { return };
        match callee {
            _ if global(callee) == Some("require") => {
                self.index
                    .resolve(self.module, path)
                    .map(drop)
                    .unwrap_or_else(|message| self.complain(location, message));
            }
            Expr::IndexName { expr, index, .. } if global(expr) == Some("assets") => {
                if !["image", "sheet", "sound", "map", "levels", "font", "data", "table", "strings"]
                    .contains(&index.as_str())
                {
                    return;
                }
                match self.cart.files.find(path) {
                    Err(problem) => self.complain(location, problem.to_string()),
                    Ok(file) => {
                        self.used.insert(file);
                        self.load(index.as_str(), file, arguments)
                            .unwrap_or_else(|problem| self.findings.error(problem));
                    }
                }
            }
            _ => {}
        }
    }
}

impl Visitor<'_> for References<'_> {
    fn visit_expr(&mut self, expression: &Expr) -> WalkControl {
        let (strings, location) = match expression {
            Expr::Call { func, args, location, .. } => {
                self.call(func, args, location);
                // These name files or go to the terminal, so their text is never drawn.
                let is_undrawn = matches!(global(func), Some("require" | "print" | "error" | "assert"));
                return if is_undrawn && args.iter().all(|argument| text(argument).is_some()) {
                    WalkControl::SkipChildren
                } else {
                    WalkControl::Continue
                };
            }
            Expr::String { value, location, .. } => (std::slice::from_ref(value), location),
            Expr::InterpString { strings, location, .. } => (&strings[..], location),
            _ => return WalkControl::Continue,
        };
        glyphs::check_text(self.cart, &strings.concat(), self.module, Self::line(location), self.findings);
        WalkControl::Continue
    }
}
