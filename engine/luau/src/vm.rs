//! The VM's life: boot, calls, snapshots.

use std::ffi::{CStr, CString, c_int, c_void};
use std::marker::PhantomData;
use std::ptr;
use std::sync::atomic::{AtomicU64, Ordering};

use mlua_sys::{self as ffi, lua_State};

use crate::arena::{self, HEAP_LIMIT, Header};
use crate::pages::Pages;
use crate::value::{self, HANDLE_TAG};
use crate::{Fault, Function, Snapshot, TraceLine, Value, Watchdog, call, fault, math, require, sandbox};

/// What an idle VM keeps on its stack.
const ERROR_HANDLER: c_int = 1;
const DISPATCHER: c_int = 2;
const ROOT: c_int = 3;

const OUT_OF_TIME: &str = "the script ran past its time limit";

/// The program that the scripts call into.
pub trait Host: Sized {
    /// Which of the setup's modules `require(name)` means in the module called `from`.
    fn resolve(&self, from: &str, name: &str) -> Result<usize, String>;

    /// No script can reach this handle any more.
    fn release(&mut self, handle: u32);

    /// By how many bytes the handles' objects have grown since the last call. It hastens the collector.
    fn take_growth(&mut self) -> usize;
}

pub struct Library<H> {
    pub name: &'static str,
    pub functions: Vec<Function<H>>,
}

#[derive(Clone)]
pub struct Module {
    pub name: String,
    pub source: String,
}

pub struct Setup<H> {
    pub globals: Vec<Function<H>>,
    pub libraries: Vec<Library<H>>,
    /// The methods of each kind of handle.
    pub classes: Vec<Library<H>>,
    pub modules: Vec<Module>,
    /// One line that declares the API's type names. The compiler takes a name that it does not know for userdata,
    /// and machine code that then meets a table falls back to the interpreter.
    pub type_aliases: String,
    pub seed: u64,
    /// Whether to compile to machine code where Luau can.
    pub native: bool,
    pub watchdog: Watchdog,
}

/// What callbacks need during a call. It stays outside the arena.
pub struct Running {
    pub host: *mut c_void,
    watchdog: Watchdog,
    job: *mut dyn FnMut(*mut lua_State) -> c_int,
    trace: Vec<TraceLine>,
}

pub struct Vm<H> {
    state: *mut lua_State,
    serial: u64,
    watchdog: Watchdog,
    /// Set while a call is under way, so it stays set if a panic leaves the VM halfway through one.
    torn: bool,
    function_names: Vec<CString>,
    pages: Pages,
    host: PhantomData<fn(&mut H)>,
}

impl<H: Host> Vm<H> {
    /// Compiles every module and runs none.
    pub fn new(setup: &Setup<H>, host: &mut H) -> Result<Self, Fault> {
        static SERIAL: AtomicU64 = AtomicU64::new(1);
        math::link();
        let pages = Header::create().ok_or_else(|| Fault::new("the system has no memory left for a script"))?;
        // SAFETY: the arena is new and has room for these few objects, so nothing here raises.
        let state = unsafe {
            let state = ffi::lua_newstate(arena::allocate, pages.base().cast());
            ffi::lua_gc(state, ffi::LUA_GCSTOP, 0);
            (*Header::of(state)).interrupt = (&raw mut (*ffi::lua_callbacks(state)).interrupt).cast();
            value::check_layout(state);
            ffi::lua_setuserdatadtor(state, HANDLE_TAG.into(), Some(release::<H>));
            ffi::lua_pushcfunction(state, record_trace);
            ffi::lua_pushcfunction(state, dispatch);
            ffi::lua_pushnil(state);
            state
        };
        let (serial, watchdog) = (SERIAL.fetch_add(1, Ordering::Relaxed), setup.watchdog.clone());
        let mut vm =
            Self { state, serial, watchdog, torn: false, function_names: Vec::new(), pages, host: PhantomData };
        let mut names = Vec::new();
        // SAFETY: the job runs as a native function of a new VM, and `names` is kept below.
        let built = vm.protect(host, &mut |state| unsafe {
            sandbox::build(state, setup, &mut names);
            0
        });
        vm.function_names = names;
        built.map(|()| vm)
    }

    /// Runs a module, and keeps what it returns as the root.
    pub fn start(&mut self, host: &mut H, module: usize) -> Result<(), Fault> {
        // SAFETY: the job runs as a native function, and returns the value on top.
        self.protect(host, &mut |state| unsafe {
            require::push_module(state, module);
            1
        })
    }

    /// Calls the root's function `name`, if it has one.
    pub fn call(&mut self, host: &mut H, name: &CStr) -> Result<(), Fault> {
        // SAFETY: the job runs as a native function, with the root as its argument.
        self.protect(host, &mut |state| unsafe {
            if ffi::lua_getfield(state, 1, name.as_ptr()) != ffi::LUA_TNIL {
                ffi::lua_pushvalue(state, 1);
                ffi::lua_call(state, 1, 0);
            }
            ffi::lua_settop(state, 1);
            1
        })
    }

    /// Gives the collector its turn. Call it once a tick.
    pub fn collect(&mut self, host: &mut H) -> Result<(), Fault> {
        let growth = host.take_growth();
        // SAFETY: no script is running, and the root stays on top.
        self.protect(host, &mut |state| unsafe {
            (*Header::of(state)).add_outside(growth);
            arena::collect_between_ticks(state);
            1
        })
    }

    /// Runs `job` as a native function. It gets the root, and what it returns becomes the root.
    fn protect(&mut self, host: &mut H, job: &mut dyn FnMut(*mut lua_State) -> c_int) -> Result<(), Fault> {
        if std::mem::replace(&mut self.torn, true) {
            return Err(Fault::new("the script was stopped halfway and cannot go on"));
        }
        // SAFETY: only the lifetime changes, and the pointer is not used after this function returns.
        let job =
            unsafe { std::mem::transmute::<*mut (dyn FnMut(_) -> _ + '_), *mut (dyn FnMut(_) -> _ + 'static)>(job) };
        let mut running =
            Running { host: ptr::from_mut(host).cast(), watchdog: self.watchdog.clone(), job, trace: Vec::new() };
        let (state, header) = (self.state, Header::of(self.state));
        // SAFETY: the VM is idle, so its stack holds the three fixed values, with room above them.
        // `Loan` takes `running` back even if a panic passes through.
        let outcome = unsafe {
            ((*header).running, (*header).refused) = (&raw mut running, false);
            self.watchdog.follow(Some((*header).interrupt));
            let loan = Loan(header, &self.watchdog);
            ffi::lua_pushvalue(state, DISPATCHER);
            ffi::lua_pushvalue(state, ROOT);
            let status = ffi::lua_pcall(state, 1, 1, ERROR_HANDLER);
            drop(loan);
            if status == ffi::LUA_OK {
                ffi::lua_replace(state, ROOT);
                Ok(())
            } else {
                let message = match value::frame(state).last().map(|error| error.read()) {
                    Some(Value::String(text)) => String::from_utf8_lossy(text).into_owned(),
                    _ => "the script failed".into(),
                };
                ffi::lua_settop(state, ROOT);
                let mut fault = Fault::located(&message, running.trace);
                if (*header).refused && (status == ffi::LUA_ERRMEM || message.ends_with("not enough memory")) {
                    fault.message = format!("the script's heap is limited to {} MiB", HEAP_LIMIT >> 20);
                }
                Err(fault)
            }
        };
        self.torn = false;
        if self.watchdog.expired() {
            return Err(Fault { message: OUT_OF_TIME.into(), ..outcome.err().unwrap_or_default() });
        }
        outcome
    }

    pub fn ran_out_of_time(&self) -> bool {
        self.watchdog.expired()
    }

    /// What the started module returned. Reading it leaves no trace in the VM.
    pub fn root(&self) -> Value<'_> {
        if self.torn {
            return Value::Nil;
        }
        // SAFETY: the VM is idle with the root on its stack, and running it again needs `&mut self`.
        unsafe { value::frame(self.state)[ROOT as usize - 1].read() }
    }

    pub fn heap_bytes(&self) -> usize {
        // SAFETY: the header lives as long as the VM.
        unsafe { (*Header::of(self.state)).used }
    }

    /// How much a snapshot copies.
    pub fn extent(&self) -> usize {
        // SAFETY: the header lives as long as the VM.
        unsafe { (*Header::of(self.state)).extent }
    }

    /// Overwrites `snapshot`, reusing its memory.
    pub fn save(&self, snapshot: &mut Snapshot) {
        // SAFETY: the first `extent` bytes are mapped, and nothing writes to them while the VM is idle.
        let used = unsafe { std::slice::from_raw_parts(self.pages.base(), self.extent()) };
        snapshot.fill(if self.torn { 0 } else { self.serial }, used);
    }

    pub fn restore(&mut self, snapshot: &Snapshot) {
        assert_eq!(snapshot.vm, self.serial, "a snapshot belongs to the VM that made it");
        self.torn = true;
        // SAFETY: these bytes were this arena, at this address, while idle. All they point to outside it (native
        // code and function names) lives as long as the VM.
        snapshot.copy_to(unsafe { std::slice::from_raw_parts_mut(self.pages.base(), snapshot.extent()) });
        self.torn = false;
    }
}

impl<H> Drop for Vm<H> {
    fn drop(&mut self) {
        if !self.torn {
            // SAFETY: the VM is whole and idle. Closing it frees the native code; the pages go afterwards.
            unsafe { ffi::lua_close(self.state) };
        }
    }
}

struct Loan<'a>(*mut Header, &'a Watchdog);

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        self.1.follow(None);
        // SAFETY: the header outlives the call.
        unsafe { (*self.0).running = ptr::null_mut() };
    }
}

unsafe extern "C-unwind" fn dispatch(state: *mut lua_State) -> c_int {
    // SAFETY: `protect` has just lent the job. Scripts could reach this function through `debug.info`, so it
    // refuses to be anything but the outermost call.
    unsafe {
        if ffi::lua_stackdepth(state) != 1 || ffi::lua_mainthread(state) != state {
            return 0;
        }
        (*(*(*Header::of(state)).running).job)(state)
    }
}

unsafe extern "C-unwind" fn record_trace(state: *mut lua_State) -> c_int {
    // SAFETY: this is the error handler of a call made by `protect`, with the error as its argument.
    unsafe {
        ffi::lua_settop(state, 1);
        (*(*Header::of(state)).running).trace = fault::trace(state).collect();
        sandbox::push_display(state, 1);
    }
    1
}

unsafe extern "C" fn release<H: Host>(state: *mut lua_State, id: *mut c_void) {
    // SAFETY: the collector never runs inside a native function, so the host is not borrowed. There is no
    // host while the VM closes.
    unsafe {
        if let Some(running) = (*Header::of(state)).running.as_ref() {
            (*running.host.cast::<H>()).release(id.cast::<u32>().read());
        }
    }
}

pub unsafe extern "C-unwind" fn interrupt(state: *mut lua_State, collector_phase: c_int) {
    if collector_phase >= 0 {
        return;
    }
    let header = Header::of(state);
    // SAFETY: scripts run only under `protect`, and Luau interrupts where it may raise or collect.
    unsafe {
        if (*(*header).running).watchdog.expired() {
            // The interrupt stays armed, so a script that catches this gets it again at once.
            call::raise(state, 0, OUT_OF_TIME);
        }
        arena::set_interrupt((*header).interrupt, false);
        (*(*header).running).watchdog.take_sample(|| fault::running_function(state));
        arena::collect_if_due(state);
    }
}
