//! Boots a cart and runs its ticks.

use std::any::Any;
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use canvas::{Canvas, Frame};
use cart::{Cart, FileId, Rgba};
use luau::{Fault, Library, Setup, TraceLine, Value, Vm, Watchdog};
use xxhash_rust::xxh3::Xxh3;

use crate::console::State;
use crate::saves::Slots;
use crate::{Console, Input, Output, Voice, api, modules};

const BOOT_TIME: Duration = Duration::from_secs(10);
const TICK_TIME: Duration = Duration::from_secs(2);

/// Everything besides its files and its input that a run depends on.
#[derive(Debug, Clone, PartialEq)]
pub struct Launch {
    pub seed: u64,
    /// The player's. The cart gets the nearest that it has.
    pub language: String,
    pub saves: Slots,
}

impl Default for Launch {
    fn default() -> Self {
        Self { seed: 0, language: "en".into(), saves: Slots::new() }
    }
}

/// What to run with a cart's files: by default, the game.
pub struct Program {
    pub entry: String,
    /// Scripts besides the game's own.
    pub extra_files: Vec<FileId>,
    pub extra_modules: Vec<luau::Module>,
    pub extra_libraries: Vec<Library<Console>>,
    pub extension: Box<dyn Any>,
    pub tick_time: Duration,
    pub native: bool,
}

impl Default for Program {
    fn default() -> Self {
        Self {
            entry: Cart::MAIN.into(),
            extra_files: Vec::new(),
            extra_modules: Vec::new(),
            extra_libraries: Vec::new(),
            extension: Box::new(()),
            tick_time: TICK_TIME,
            native: true,
        }
    }
}

/// A machine's state between two ticks. It is valid only for the machine that saved it.
#[derive(Default)]
pub struct Snapshot {
    vm: luau::Snapshot,
    state: State,
}

impl Snapshot {
    pub fn ticks(&self) -> u32 {
        self.state.tick
    }

    /// Its part of the memory that it holds. What it shares with the machine and other snapshots is split among them.
    pub fn byte_size(&self) -> usize {
        self.vm.byte_size() + self.state.byte_share()
    }

    /// Starts to compress it on another thread. It can be restored at any time.
    pub fn compress(&mut self) {
        self.vm.compress();
    }

    pub fn is_being_compressed(&self) -> bool {
        self.vm.is_being_compressed()
    }
}

pub struct Machine {
    vm: Vm<Console>,
    console: Console,
    entry: usize,
    tick_time: Duration,
    has_failed: bool,
}

impl Machine {
    /// Compiles the game. None of it runs before [`Self::start`].
    pub fn new(cart: Arc<Cart>, launch: &Launch) -> Result<Self, Fault> {
        Self::with_program(cart, launch, Program::default())
    }

    pub fn with_program(cart: Arc<Cart>, launch: &Launch, program: Program) -> Result<Self, Fault> {
        let modules = modules::gather(&cart, cart.files.ids().chain(program.extra_files), program.extra_modules)
            .map_err(|problem| Fault {
                place: Some((problem.file, problem.line.unwrap_or(1))),
                ..Fault::new(problem.message)
            })?;
        let index = modules::Index::new(&modules);
        let entry =
            index.position(&program.entry).ok_or_else(|| Fault::new(format!("there is no {}", program.entry)))?;
        let mut console = Console {
            extension: program.extension,
            watchdog: Watchdog::default(),
            language: cart.manifest.language_for(&launch.language).into(),
            modules: index,
            state: State {
                saves: Arc::new(launch.saves.clone()),
                seeds: world::Random::new(launch.seed),
                ..State::default()
            },
            canvas: Canvas::new(cart.manifest.resolution),
            output: Output::default(),
            cart,
        };
        let api = api::all();
        let setup = Setup {
            globals: vec![api::print()],
            libraries: api.libraries.iter().map(|library| library.bind()).chain(program.extra_libraries).collect(),
            classes: api.classes.iter().map(|class| class.methods.bind()).collect(),
            modules,
            type_aliases: api.type_aliases(),
            seed: launch.seed,
            native: program.native,
            watchdog: console.watchdog.clone(),
        };
        console.watchdog.allow(Duration::MAX);
        Ok(Self { vm: Vm::new(&setup, &mut console)?, console, entry, tick_time: program.tick_time, has_failed: false })
    }

    /// Runs the entry module. What it prints, plays and saves is in [`Self::output`], even if it fails.
    pub fn start(&mut self) -> Result<(), Fault> {
        let entry = self.entry;
        self.step("starting", BOOT_TIME.max(self.tick_time), |vm, console| {
            vm.start(console, entry)?;
            // Only ticks draw.
            console.canvas.begin(Rgba::BLACK);
            Ok(())
        })?;
        let misfit = match self.vm.root() {
            Value::Table(game) => {
                ["update", "draw"].iter().any(|name| !matches!(game.field(name), Value::Nil | Value::Other("function")))
            }
            _ => true,
        };
        if misfit {
            return Err(Fault::new(format!(
                "{} must end by returning a table with `update` and `draw` functions",
                Cart::MAIN
            )));
        }
        Ok(())
    }

    /// Runs `update`, then `draw`. After a fault, restore a snapshot or drop the machine.
    pub fn tick(&mut self, input: Input) -> Result<(), Fault> {
        self.console.state.input.advance(input.limited_to(&self.console.cart.manifest));
        self.has_failed = true;
        self.step("a tick", self.tick_time, |vm, console| {
            vm.call(console, c"update")?;
            vm.call(console, c"draw")?;
            if console.canvas.open_layers() > 0 {
                return Err(Fault::new("gfx.begin_layer has no gfx.end_layer by the end of the tick"));
            }
            vm.collect(console)
        })?;
        self.console.state.voices.advance();
        self.console.state.tick += 1;
        self.has_failed = false;
        Ok(())
    }

    fn step(
        &mut self,
        what: &str,
        time: Duration,
        run: impl FnOnce(&mut Vm<Console>, &mut Console) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let Self { vm, console, .. } = self;
        console.output.clear();
        console.canvas.begin(Rgba::BLACK);
        console.watchdog.allow(time);
        let outcome = catch_unwind(AssertUnwindSafe(|| run(vm, console)))
            .unwrap_or_else(|_| Err(Fault::new("the console failed while running this cart; please report it")));
        console.canvas.finish();
        console.state.voices.report_changes(&mut console.output.sounds);
        outcome.map_err(|mut fault| {
            if vm.ran_out_of_time() {
                fault.message = format!("{}: {what} is limited to {} s", fault.message, time.as_secs());
            }
            fault
        })?;
        console.cart.check_decoded_limit().map_err(Fault::new)
    }

    pub fn cart(&self) -> &Arc<Cart> {
        &self.console.cart
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u32 {
        self.console.state.tick
    }

    /// The last tick's drawing. Restoring a snapshot leaves it as it is.
    pub fn frame(&self) -> &Frame {
        self.console.canvas.frame()
    }

    pub fn output(&self) -> &Output {
        &self.console.output
    }

    /// What each slot will be playing as the next tick begins.
    pub fn voices(&self) -> &[Option<Voice>] {
        self.console.state.voices.all()
    }

    pub fn saves(&self) -> &Slots {
        &self.console.state.saves
    }

    /// Folds the last tick's drawing, sound, saves and rumble into `previous`.
    pub fn checksum(&self, previous: u64) -> u64 {
        let mut hasher = Xxh3::new();
        hasher.update(&previous.to_le_bytes());
        self.frame().feed(&mut hasher);
        self.output().hash(&self.console.cart.files, &mut hasher);
        hasher.digest()
    }

    /// The table that the entry module returned. Reading it leaves no trace.
    pub fn game(&self) -> Value<'_> {
        self.vm.root()
    }

    pub(crate) fn objects(&self) -> &crate::objects::Objects {
        &self.console.state.objects
    }

    pub fn extension(&mut self) -> &mut dyn Any {
        &mut *self.console.extension
    }

    pub fn heap_bytes(&self) -> usize {
        self.vm.heap_bytes()
    }

    /// What a snapshot's size would be.
    pub fn snapshot_bytes(&self) -> usize {
        self.vm.extent() + self.console.state.byte_share()
    }

    /// Whether the last tick ended in a fault.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Gives how often each function has been found running since the last call. Sampling goes on while `wanted`.
    pub fn profile(&self, wanted: bool) -> BTreeMap<TraceLine, u32> {
        self.console.watchdog.profile(wanted)
    }

    /// Overwrites `snapshot`, reusing its memory.
    pub fn save(&self, snapshot: &mut Snapshot) {
        self.vm.save(&mut snapshot.vm);
        snapshot.state.clone_from(&self.console.state);
    }

    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.vm.restore(&snapshot.vm);
        self.has_failed = false;
        self.console.state.clone_from(&snapshot.state);
    }
}
