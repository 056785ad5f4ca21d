//! `test`: runs the scripts in a cart's `tests/` folder. Each has a VM of its own, apart from the games that it plays.

mod golden;
mod harness;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use cart::{Cart, FileId};
use harness::Harness;
use luau::Module;
use machine::{Fault, Input, Launch, Machine, Program, Snapshot, modules};
use timeline::Library;

use crate::report::{self, Failed};

const RUNNER: &str = "test runner";
const CASE_TIME: Duration = Duration::from_secs(300);

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
}

impl Tally {
    fn count(&mut self, cart: &Cart, name: &str, printed: &str, outcome: Result<(), Fault>) {
        report::line(&format!("{printed}{} {name}", if outcome.is_ok() { "ok    " } else { "FAILED" }));
        match outcome {
            Ok(()) => self.passed += 1,
            Err(mut fault) => {
                fault.trace.retain(|line| line.module != RUNNER && line.module != "@kit/test.luau");
                if fault.place.as_ref().is_some_and(|(module, _)| module == "@kit/test.luau") {
                    fault.place = fault.trace.first().map(|line| (line.module.clone(), line.line));
                }
                report::fault(Some(cart), &fault);
                self.failed += 1;
            }
        }
    }
}

pub fn run(library: &Library, cart: &Path, filter: &str, update: bool) -> Result<(), Failed> {
    let cart = Arc::new(library.find(cart)?.1);
    // Scripts in folders below `tests/` are there to be required.
    let is_test =
        |&file: &FileId| modules::is_script(cart.files.path(file)) && cart.files.path(file).matches('/').count() == 1;
    let mut tally = Tally::default();
    for file in cart.files.test_ids().filter(is_test) {
        run_file(&cart, cart.files.path(file), filter, update, &mut tally);
    }
    report::line(&format!("{} passed, {} failed", tally.passed, tally.failed));
    match tally {
        Tally { passed: 0, failed: 0 } if !filter.is_empty() => {
            Err(format!("no test has `{filter}` in its name").into())
        }
        Tally { passed: 0, failed: 0 } => {
            Err("there are no tests: put .luau files in the cart's tests/ folder, which `pack` leaves out"
                .to_string()
                .into())
        }
        Tally { failed: 0, .. } => Ok(()),
        _ => Err(Failed),
    }
}

fn run_file(cart: &Arc<Cart>, file: &str, filter: &str, update: bool, tally: &mut Tally) {
    let source =
        format!("return require('@kit/test').runner(require({}))", serde_json::Value::from(format!("./{file}")));
    let program = Program {
        entry: RUNNER.into(),
        extra_files: cart.files.test_ids().collect(),
        extra_modules: vec![Module { name: RUNNER.into(), source }],
        extra_libraries: vec![harness::LIBRARY.bind()],
        extension: Box::new(Harness::new(update)),
        tick_time: CASE_TIME,
        ..Program::default()
    };
    let mut machine = match Machine::with_program(cart.clone(), &Launch::default(), program) {
        Ok(machine) => machine,
        Err(fault) => return tally.count(cart, file, "", Err(fault)),
    };
    let loaded = machine.start();
    let claims = Harness::of(machine.extension()).finish_loading();
    // A file that declares no cases is one.
    if loaded.is_err() || claims.is_empty() && file.contains(filter) {
        return tally.count(cart, file, &machine.output().printed, loaded);
    }
    report::print(&machine.output().printed);
    let mut fresh = Snapshot::default();
    machine.save(&mut fresh);
    for (index, claim) in claims.iter().enumerate() {
        let name = format!("{file}: {claim}");
        if name.contains(filter) {
            machine.restore(&fresh);
            Harness::of(machine.extension()).begin_case(index);
            let outcome = machine.tick(Input::idle());
            tally.count(cart, &name, &machine.output().printed, outcome);
        }
    }
}
