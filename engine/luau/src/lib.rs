//! A sandboxed Luau VM that behaves the same in every process and can be copied whole.
//!
//! Describe the API and the modules in a [`Setup`], then drive the [`Vm`] with `start`, `call` and `collect`.
//! This is the only crate with `unsafe` code.

mod analysis;
mod arena;
mod call;
mod costly;
mod fault;
mod math;
mod pages;
mod require;
mod sandbox;
mod snapshot;
mod value;
mod vm;
mod watchdog;

pub use analysis::{Finding, analyse};
pub use arena::HEAP_LIMIT;
pub use call::{Call, Fields, Filled, Function, Native, Push, Slot};
pub use fault::{Fault, TraceLine};
pub use sandbox::{REMOVED_GLOBALS, syntax_error};
pub use snapshot::Snapshot;
pub use value::{Table, Value};
pub use vm::{Host, Library, Module, Setup, Vm};
pub use watchdog::Watchdog;
