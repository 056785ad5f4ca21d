//! `check`: everything that can be found wrong with a cart without playing it.

mod glyphs;
mod references;

use std::path::Path;
use std::sync::Arc;

use annotate_snippets::Level;
use cart::sound::Sound;
use cart::{Cart, FileId, Kind, MapChoice, Problem, path};
use luau::Module;
use machine::{Input, Launch, Machine, modules};
use timeline::{Library, Shelved};

use crate::report::{self, Failed};

const BOOT_TICKS: u32 = 60;
/// The type checker and its parser recurse as deep as a script nests.
const STACK_BYTES: usize = 256 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Severity {
    Error,
    /// Fails `check`, but does not stop `pack`.
    Type,
    Warning,
}

#[derive(Default)]
pub struct Findings(Vec<(Severity, Problem)>);

impl Findings {
    /// One mistake often shows in several ways. The first report of a place is the most direct.
    fn add(&mut self, severity: Severity, problem: Problem) {
        let repeats = |(known, other): &(Severity, Problem)| {
            other == &problem
                || *known == Severity::Error
                    && severity == Severity::Type
                    && (&other.file, other.line) == (&problem.file, problem.line)
        };
        if !self.0.iter().any(repeats) {
            self.0.push((severity, problem));
        }
    }

    fn error(&mut self, problem: Problem) {
        self.add(Severity::Error, problem);
    }

    fn count(&self, severity: Severity) -> usize {
        self.0.iter().filter(|(found, _)| *found == severity).count()
    }

    /// Says whether the cart may be packed.
    pub fn show(&mut self, cart: &Cart, types_are_errors: bool) -> bool {
        self.0.sort_by(|a, b| (a.0, &a.1.file, a.1.line).cmp(&(b.0, &b.1.file, b.1.line)));
        for (severity, problem) in &self.0 {
            let is_error = *severity == Severity::Error || *severity == Severity::Type && types_are_errors;
            report::problem(if is_error { Level::ERROR } else { Level::WARNING }, Some(cart), problem);
        }
        self.count(Severity::Error) == 0
    }
}

pub fn run(library: &Library, location: &Path) -> Result<(), Failed> {
    let (cart, mut findings) = examine(library, location)?;
    findings.show(&cart, true);
    let counted = |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let (errors, warnings) =
        (findings.count(Severity::Error) + findings.count(Severity::Type), findings.count(Severity::Warning));
    report::line(&format!("{}: {}, {}", location.display(), counted(errors, "error"), counted(warnings, "warning")));
    if errors == 0 { Ok(()) } else { Err(Failed) }
}

pub fn examine(library: &Library, location: &Path) -> Result<(Arc<Cart>, Findings), Failed> {
    let mut findings = Findings::default();
    let (shelved, cart) = match library.find(location) {
        Ok(found) => found,
        Err(problem) => {
            let (cart, problems) = Cart::open_despite_mistakes(location).map_err(|_| problem)?;
            problems.into_iter().for_each(|problem| findings.error(problem));
            (Shelved::Path(location.into()), cart)
        }
    };
    let cart = Arc::new(cart);
    if let Some(Err(problem)) = cart.cover() {
        findings.error(if cart.files.find(&problem.file).is_ok() {
            problem
        } else {
            Problem::new("cart.toml", format!("`cover`: {problem}"))
        });
    }
    if let Some(Err(problem)) = timeline::Replay::demo(&cart) {
        findings.error(Problem::new("cart.toml", format!("`demo`: {problem}")));
    }
    std::thread::scope(|scope| {
        let worker = std::thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn_scoped(scope, || examine_files(&cart, &shelved, &mut findings));
        if !worker.is_ok_and(|worker| worker.join().is_ok()) {
            report::warning("the scripts could not be checked in full");
        }
    });
    boot(&cart, &mut findings);
    Ok((cart, findings))
}

fn examine_files(cart: &Cart, shelved: &Shelved, findings: &mut Findings) {
    let mut modules = Vec::new();
    for file in
        modules::scripts_among(cart, cart.files.ids()).map_err(|problem| findings.error(problem)).unwrap_or_default()
    {
        let source = cart.files.text(file).map_err(|problem| findings.error(problem)).unwrap_or_default();
        modules.push(Module { name: cart.files.path(file).into(), source });
    }
    let mut sound_modules = Vec::new();
    for module in &modules {
        match luau::syntax_error(&module.name, &module.source) {
            Some(fault) => findings.error(report::fault_as_problem(&fault)),
            None => sound_modules.push(module.name.clone()),
        }
    }
    modules.extend(modules::kit());
    let used = references::check(cart, &modules, &sound_modules, findings);
    // Files that no one run loads together need not fit the decoded limit together, so these get a cart each time it fills.
    let mut spare = shelved.open().ok();
    for file in cart.files.ids().filter(|file| !used.contains(file)) {
        let mut outcome = decode(spare.as_ref().unwrap_or(cart), file, findings);
        if spare.as_ref().is_some_and(|spare| spare.check_decoded_limit().is_err()) {
            spare = shelved.open().ok();
            outcome = decode(spare.as_ref().unwrap_or(cart), file, findings);
        }
        outcome.unwrap_or_else(|problem| findings.error(problem));
    }
    check_types(&modules, &sound_modules, findings);
}

/// Reports on the modules called `names`, and on the kit's that they use.
fn check_types(modules: &[Module], names: &[String], findings: &mut Findings) {
    let (index, definitions) = (modules::Index::new(modules), machine::api::all().luau_definitions());
    for found in luau::analyse(modules, names, &definitions, &|from, name| index.resolve(from, name).ok()) {
        if names.contains(&found.module) || found.module.starts_with(modules::KIT_PREFIX) {
            let severity = if found.is_lint { Severity::Warning } else { Severity::Type };
            findings.add(severity, Problem::new(found.module, abridged(&found.message)).at_line(found.line as usize));
        }
    }
}

/// The checker spells out whole types and every step between them. The innermost cause is the one to fix.
fn abridged(message: &str) -> String {
    const LONGEST_TYPE: usize = 60;
    let property = message
        .split("caused by:")
        .filter_map(|step| step.trim().strip_prefix("Property '")?.split('\'').next())
        .last();
    let cause = message.rsplit("caused by:").next().unwrap_or(message);
    let cause =
        cause.find("Expected").map_or(cause, |start| &cause[start..]).split_whitespace().collect::<Vec<_>>().join(" ");
    let parts = cause.split('\'').enumerate().map(|(place, part)| match part.floor_char_boundary(LONGEST_TYPE) {
        end if place % 2 == 1 && end < part.len() => format!("{}...", &part[..end]),
        _ => part.into(),
    });
    property.map(|name| format!("in `{name}`: ")).unwrap_or_default() + &parts.collect::<Vec<_>>().join("'")
}

/// Reads a file as its extension suggests. Files of other kinds are the author's business.
fn decode(cart: &Cart, file: FileId, findings: &mut Findings) -> cart::Result<()> {
    Kind::of(cart.files.path(file)).map_or(Ok(()), |kind| decode_as(kind, cart, file, findings))
}

fn decode_as(kind: Kind, cart: &Cart, file: FileId, findings: &mut Findings) -> cart::Result<()> {
    let path = cart.files.path(file);
    match kind {
        Kind::Image => drop(cart.sheet(file, None)?),
        Kind::Font => drop(cart.font(file, None)?),
        Kind::Sound => {
            // Any module that loads can be played, so only recordings are gone through.
            if let (Sound::Stream(stream), false) =
                (&*cart.sound(file)?, ["mod", "xm"].contains(&&*path::extension(path)))
            {
                stream.verify().map_err(|message| Problem::new(path, message))?;
            }
        }
        Kind::Map if path::extension(path) == "ldtk" => {
            for level in cart.levels(file)? {
                cart.map(file, MapChoice { level: Some(&level.name), first_tile: None })?;
            }
        }
        Kind::Map => drop(cart.map(file, MapChoice::default())?),
        Kind::Table => cart
            .table(file, None)?
            .lines()
            .for_each(|(line, text)| glyphs::check_text(cart, text, path, line, findings)),
        Kind::Data => {
            cart.data(file)?;
            for (text, line) in cart.files.text(file)?.lines().zip(1..) {
                glyphs::check_text(cart, text, path, line, findings);
            }
        }
    }
    Ok(())
}

fn boot(cart: &Arc<Cart>, findings: &mut Findings) {
    let languages =
        cart.manifest.languages.iter().take(8).cloned().chain(cart.manifest.languages.is_empty().then(|| "en".into()));
    let failure = languages.into_iter().find_map(|language| {
        let run = Machine::new(cart.clone(), &Launch { language, ..Launch::default() }).and_then(|mut machine| {
            machine.start()?;
            (0..BOOT_TICKS).try_for_each(|_| machine.tick(Input::idle()))
        });
        run.err()
    });
    let Some(problem) = failure.as_ref().map(report::fault_as_problem) else { return };
    let explains = |(severity, known): &(Severity, Problem)| {
        *severity == Severity::Error
            && (problem.message.contains(&known.message) || (&known.file, known.line) == (&problem.file, problem.line))
    };
    if !findings.0.iter().any(explains) {
        findings.error(problem);
    }
}
