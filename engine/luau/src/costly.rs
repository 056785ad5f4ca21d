//! Luau cannot interrupt its plain searches or its own sorting, so a call that could take minutes is refused.

use std::ffi::c_int;

use mlua_sys::lua_State;

use crate::call::raise;
use crate::sandbox::{original, wrap};
use crate::{Value, value};

/// A few seconds' work.
const MOST_BYTES_COMPARED: u64 = 1 << 36;

fn length(value: Value) -> u64 {
    if let Value::String(text) = value { text.len() as u64 } else { 0 }
}

fn search_cost(text: Value, wanted: Value) -> u64 {
    length(text).saturating_sub(length(wanted)) * length(wanted)
}

fn sort_cost(list: Value, order: Value) -> u64 {
    let (Value::Table(list), Value::Nil) = (list, order) else { return 0 };
    let (count, bytes) = list.entries().fold((1u64, 0), |(count, bytes), (_, item)| (count + 1, bytes + length(item)));
    bytes * u64::from(count.ilog2())
}

#[inline(always)]
unsafe fn call_if_cheap(state: *mut lua_State, cost: fn(Value, Value) -> u64) -> c_int {
    // SAFETY: the caller is a native function made by `wrap`. Its arguments are read before anything else runs.
    unsafe {
        let argument = |index: usize| value::frame(state).get(index).map_or(Value::Nil, |raw| raw.read());
        if cost(argument(0), argument(1)) > MOST_BYTES_COMPARED {
            raise(state, 1, "these strings are too long to compare within the time limit");
        }
        original(state)
    }
}

pub unsafe fn guard(state: *mut lua_State) {
    unsafe extern "C-unwind" fn search(state: *mut lua_State) -> c_int {
        // SAFETY: only `wrap` is given this function.
        unsafe { call_if_cheap(state, search_cost) }
    }

    unsafe extern "C-unwind" fn sort(state: *mut lua_State) -> c_int {
        // SAFETY: only `wrap` is given this function.
        unsafe { call_if_cheap(state, sort_cost) }
    }

    // SAFETY: the caller is a native function of a new VM, whose libraries can still be changed.
    unsafe {
        wrap(state, c"string", c"find", search);
        wrap(state, c"string", c"split", search);
        wrap(state, c"table", c"sort", sort);
    }
}
