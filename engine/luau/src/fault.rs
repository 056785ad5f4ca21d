//! A script's failure, with where it happened.

use std::ffi::{CStr, c_char, c_int};
use std::fmt;

use mlua_sys::{self as ffi, lua_State};

const LONGEST_TRACE: usize = 24;
const LONGEST_MESSAGE: usize = 4000;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Fault {
    pub message: String,
    /// The module and line.
    pub place: Option<(String, u32)>,
    /// The innermost call first.
    pub trace: Vec<TraceLine>,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct TraceLine {
    pub module: String,
    pub line: u32,
    pub function: Option<String>,
}

impl Fault {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    /// Takes the place from the `module:line:` that Luau puts before a message, or else from the trace.
    pub(crate) fn located(mut message: &str, trace: Vec<TraceLine>) -> Self {
        let mut place = trace.first().map(|innermost| (innermost.module.clone(), innermost.line));
        // Each coroutine that passes an error on adds its own place in front. The last is where it began.
        while let Some((module, line, rest)) = split_place(message) {
            (place, message) = (Some((module.into(), line)), rest);
        }
        Self { message: message[..message.floor_char_boundary(LONGEST_MESSAGE)].into(), place, trace }
    }
}

fn split_place(message: &str) -> Option<(&str, u32, &str)> {
    let (place, rest) = message.split_once(": ")?;
    let (module, line) = place.rsplit_once(':').filter(|(module, _)| module.to_lowercase().ends_with(".luau"))?;
    Some((module, line.parse().ok()?, rest))
}

impl fmt::Display for TraceLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.module, self.line)?;
        self.function.iter().try_for_each(|name| write!(f, " in {name}"))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((module, line)) = &self.place {
            write!(f, "{module}:{line}: ")?;
        }
        f.write_str(&self.message)?;
        self.trace.iter().try_for_each(|line| write!(f, "\n  at {line}"))
    }
}

impl std::error::Error for Fault {}

/// The script functions that are running on `state`.
pub unsafe fn trace(state: *mut lua_State) -> impl Iterator<Item = TraceLine> {
    // SAFETY: the caller's promise is passed on.
    unsafe { frames(state, |frame| frame.currentline) }
}

/// The innermost of them, at the line where it is defined. Asking leaves no trace in the VM.
pub unsafe fn running_function(state: *mut lua_State) -> Option<TraceLine> {
    // SAFETY: the caller passes a live thread, and the iterator is finished with here.
    unsafe { frames(state, |frame| frame.linedefined) }.next()
}

unsafe fn frames(state: *mut lua_State, line: fn(&ffi::lua_Debug) -> c_int) -> impl Iterator<Item = TraceLine> {
    let frames = (0..c_int::MAX).map_while(move |level| {
        // SAFETY: the caller passes a live thread and finishes with the iterator before it runs on.
        // `lua_Debug` is plain data, and its strings are null or belong to the running functions.
        unsafe {
            let mut frame: ffi::lua_Debug = std::mem::zeroed();
            let text =
                |text: *const c_char| (!text.is_null()).then(|| CStr::from_ptr(text).to_string_lossy().into_owned());
            (ffi::lua_getinfo(state, level, c"sln".as_ptr(), &mut frame) != 0).then(|| {
                let line = u32::try_from(line(&frame)).ok()?;
                Some(TraceLine {
                    module: text(frame.source)?.strip_prefix('=')?.into(),
                    line,
                    function: text(frame.name),
                })
            })
        }
    });
    frames.flatten().take(LONGEST_TRACE)
}
