//! Luau's type checker and linter, through `luaur`, a line-by-line port with the original's raw pointers.

use luaur_analysis::enums::solver_mode::SolverMode;
use luaur_analysis::functions::register_builtin_globals::register_builtin_globals;
use luaur_analysis::functions::to_string_error::to_string_type_error;
use luaur_analysis::records::config_resolver::ConfigResolver;
use luaur_analysis::records::file_resolver::{FileResolver, FileResolverVtable};
use luaur_analysis::records::frontend::Frontend;
use luaur_analysis::records::frontend_options::FrontendOptions;
use luaur_analysis::records::module_info::ModuleInfo;
use luaur_analysis::records::source_code::SourceCode;
use luaur_analysis::records::type_check_limits::TypeCheckLimits;
use luaur_ast::enums::mode::Mode;
use luaur_ast::records::ast_expr::AstExpr;
use luaur_ast::records::ast_expr_constant_string::AstExprConstantString;
use luaur_ast::rtti::ast_node_as_const;
use luaur_config::records::config::Config;

use crate::{Module, REMOVED_GLOBALS};

const SECONDS_A_MODULE: f64 = 10.0;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Finding {
    pub module: String,
    pub line: u32,
    pub message: String,
    /// Advice from the linter, not a type error.
    pub is_lint: bool,
}

/// Which module `require(name)` means in the module called `from`, as in [`crate::Host::resolve`].
pub type Resolve<'a> = &'a dyn Fn(&str, &str) -> Option<usize>;

/// The checker calls back with a pointer to the first field, as C++ would with `this`.
#[repr(C)]
struct Sources<'a> {
    base: FileResolver,
    modules: &'a [Module],
    resolve: Resolve<'a>,
}

#[repr(C)]
struct Configs {
    base: ConfigResolver,
    config: Config,
}

#[allow(clippy::ptr_arg, reason = "the checker's callback type")]
unsafe fn read_source(this: *mut FileResolver, name: &String) -> Option<SourceCode> {
    // SAFETY: the only resolver is the first field of a `Sources`.
    let sources = unsafe { &*this.cast::<Sources>() };
    let module = sources.modules.iter().find(|module| module.name == *name)?;
    Some(SourceCode { source: module.source.clone(), r#type: SourceCode::Module })
}

unsafe fn resolve_module(
    this: *mut FileResolver,
    from: *const ModuleInfo,
    path: *mut AstExpr,
    _: &TypeCheckLimits,
) -> Option<ModuleInfo> {
    // SAFETY: as above. `from` is null or valid, and `path` is a node of a tree that outlives the call.
    let (sources, from, path) = unsafe {
        (&*this.cast::<Sources>(), from.as_ref()?, ast_node_as_const::<AstExprConstantString>(path.cast()).as_ref()?)
    };
    let path: Vec<u8> = path.value.iter().map(|&byte| byte.to_ne_bytes()[0]).collect();
    let found = (sources.resolve)(&from.name, &String::from_utf8_lossy(&path))?;
    Some(ModuleInfo { name: sources.modules.get(found)?.name.clone(), optional: false })
}

unsafe fn get_config(this: *const ConfigResolver, _: *const String, _: *const TypeCheckLimits) -> *const Config {
    // SAFETY: the only resolver is the first field of a `Configs`.
    unsafe { &raw const (*this.cast::<Configs>()).config }
}

/// Checks the modules called `roots` and those that they require, against the globals that `definitions` declares.
///
/// Only modules that start with `--!strict` or `--!nonstrict` are checked.
pub fn analyse(modules: &[Module], roots: &[String], definitions: &str, resolve: Resolve) -> Vec<Finding> {
    let vtable = FileResolverVtable {
        read_source,
        resolve_module,
        get_human_readable_module_name: |_, name| name.clone(),
        get_environment_for_module: |_, _| None,
    };
    let mut sources = Sources { base: FileResolver { vtable, require_suggester: None }, modules, resolve };
    let mut config = Config::default();
    config.mode = Mode::NoCheck;
    let mut configs = Configs { base: ConfigResolver { get_config: Some(get_config) }, config };
    let options = FrontendOptions {
        run_lint_checks: true,
        module_time_limit_sec: Some(SECONDS_A_MODULE),
        ..FrontendOptions::default()
    };
    let removed: String = REMOVED_GLOBALS.iter().map(|name| format!("\ndeclare {name}: nil")).collect();
    let mut frontend = Box::new(Frontend::frontend_file_resolver_config_resolver_frontend_options(
        (&raw mut sources).cast(),
        (&raw mut configs).cast(),
        &options,
    ));
    // SAFETY: the frontend is boxed and the resolvers outlive it, so its pointers to them and to itself hold. The port
    // takes the frontend beside its own globals, as the original does; this is the sequence that its own host uses.
    unsafe {
        frontend.wire_self_pointers();
        frontend.set_luau_solver_mode(SolverMode::Old);
        let frontend = &raw mut *frontend;
        register_builtin_globals(&mut *frontend, &mut (*frontend).globals, false);
        let (scope, source) = ((*frontend).globals.global_scope(), format!("{definitions}{removed}"));
        let loaded =
            (*frontend).load_definition_file(&mut (*frontend).globals, scope, &source, "@console".into(), false, false);
        assert!(loaded.success, "the definitions are well formed");
    }
    let mut findings = Vec::new();
    for root in roots {
        let result = frontend.check_module_name_optional_frontend_options(root, None);
        findings.extend(result.errors.iter().map(|error| Finding {
            module: error.module_name.clone(),
            line: error.location.begin.line + 1,
            message: to_string_type_error(error),
            is_lint: false,
        }));
        let lints = result.lint_result.errors.into_iter().chain(result.lint_result.warnings);
        findings.extend(lints.map(|lint| Finding {
            module: root.clone(),
            line: lint.location.begin.line + 1,
            message: lint.text,
            is_lint: true,
        }));
    }
    findings.sort();
    findings.dedup();
    findings
}
