//! Luau's type checker, as ported by `ruau`, with the console's API declared.

use std::collections::BTreeSet;

use cart::Problem;
use luau::Module;
use machine::modules::{Index, KIT_PREFIX};
use ruau_source::{ModuleId, ModuleName, SourceError, SourceResult, SyncSourceProvider};
use ruau_typecheck::builtins::{DefinitionModule, Environment};
use ruau_typecheck::config::EmptyResolver;
use ruau_typecheck::types::Arena;
use ruau_typecheck::{Checker, GraphChecker, Mode};

use super::{Findings, Severity};

/// Modules go by their places in the list, which spares their names the checker's own rules for paths.
struct Sources {
    modules: Vec<Module>,
    index: Index,
}

impl Sources {
    fn module(&self, id: &str) -> Option<&Module> {
        self.modules.get(id.parse::<usize>().ok()?)
    }
}

impl SyncSourceProvider for Sources {
    fn resolve_sync(&self, requester: Option<&ModuleId>, request: &[u8]) -> SourceResult<ModuleId> {
        let Some(from) = requester.and_then(|id| self.module(&id.to_lossy_string())) else {
            return Ok(ModuleId::new(request));
        };
        let found = self.index.resolve(&from.name, &String::from_utf8_lossy(request));
        found.map(|place| ModuleId::new(place.to_string())).map_err(|message| SourceError::Other { message })
    }

    fn read_sync(&self, id: &ModuleId) -> SourceResult<Vec<u8>> {
        let module = self.module(&id.to_lossy_string()).ok_or_else(|| SourceError::MissingModule { id: id.clone() })?;
        Ok(module.source.clone().into_bytes())
    }
}

/// Reports on the modules called `names`, and on the kit's that they use. Only `--!strict` ones are held to their types.
pub fn check(modules: Vec<Module>, names: &BTreeSet<String>, findings: &mut Findings) {
    let mut arena = Arena::default();
    let api = DefinitionModule::new("cartwheel", machine::api::all().luau_definitions());
    let environment =
        Environment::standard_with_definition_modules(&mut arena, &[api]).expect("the API's types are well formed");
    let sources = Sources { index: Index::new(&modules), modules };
    let mut checker = GraphChecker::with_checker(
        &sources,
        &EmptyResolver,
        Checker::with_builtins(arena, environment.without_globals(luau::REMOVED_GLOBALS)),
    );
    for (place, _) in sources.modules.iter().enumerate().filter(|(_, module)| names.contains(&module.name)) {
        checker.check_graph_blocking(ModuleName::new(place.to_string())).ok();
    }
    for (id, checked) in checker.checked_modules() {
        let reported = |module: &&Module| names.contains(&module.name) || module.name.starts_with(KIT_PREFIX);
        let Some(module) = sources.module(id.as_str()).filter(reported).filter(|_| checked.mode() == Mode::Strict)
        else {
            continue;
        };
        for record in checked.diagnostics().records() {
            let severity =
                if record.severity == ruau_typecheck::Severity::Error { Severity::Type } else { Severity::Warning };
            findings.add(
                severity,
                Problem::new(&module.name, record.message).at_line(record.primary_location.begin.line as usize),
            );
        }
    }
}
