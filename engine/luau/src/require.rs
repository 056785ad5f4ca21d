//! `require`. Every module is compiled at boot; this only runs one, once.

use std::ffi::c_int;

use mlua_sys::{self as ffi, lua_State};

use crate::arena::Header;
use crate::call::raise;
use crate::sandbox::{CHUNKS, RESULTS};
use crate::{Host, Value, fault, value};

pub unsafe extern "C-unwind" fn require<H: Host>(state: *mut lua_State) -> c_int {
    // SAFETY: only a `Vm<H>` holds this function. The host is borrowed only until the module is found.
    unsafe {
        let Some(Value::String(name)) = value::frame(state).first().map(|first| first.read()) else {
            raise(state, 1, "require: the argument must be a path such as \"./enemy\" or \"@kit/tween\"");
        };
        let caller = fault::trace(state).next().map(|line| line.module).unwrap_or_default();
        let host = &*(*(*Header::of(state)).running).host.cast::<H>();
        match host.resolve(&caller, &String::from_utf8_lossy(name)) {
            Ok(module) => push_module(state, module),
            Err(message) => raise(state, 1, &format!("require: {message}")),
        }
    }
    1
}

/// Pushes what the module returns, running it if this is the first time.
pub unsafe fn push_module(state: *mut lua_State, module: usize) {
    let index = module as c_int + 1;
    // SAFETY: the caller is a native function, with room for these few values. Both registry entries are tables.
    unsafe {
        ffi::lua_rawgeti_(state, ffi::LUA_REGISTRYINDEX, RESULTS);
        if ffi::lua_rawgeti_(state, -1, index) != ffi::LUA_TNIL {
            return;
        }
        ffi::lua_pop(state, 1);
        ffi::lua_rawgeti_(state, ffi::LUA_REGISTRYINDEX, CHUNKS);
        if ffi::lua_rawgeti_(state, -1, index) != ffi::LUA_TFUNCTION {
            // A module that did not compile is kept as its error.
            ffi::lua_error(state);
        }
        if is_running(state) {
            raise(state, 1, "require: these modules require each other in a circle; move what they share into a third");
        }
        ffi::lua_call(state, 0, 1);
        if ffi::lua_isnil(state, -1) != 0 {
            ffi::lua_pop(state, 1);
            ffi::lua_pushboolean(state, 1);
        }
        ffi::lua_pushvalue(state, -1);
        ffi::lua_rawseti_(state, -4, index);
    }
}

/// Whether the function on top of the stack is one of the callers.
unsafe fn is_running(state: *mut lua_State) -> bool {
    // SAFETY: as for the caller. `lua_Debug` is plain data, and "f" pushes one value.
    unsafe {
        let mut frame: ffi::lua_Debug = std::mem::zeroed();
        (1..ffi::lua_stackdepth(state)).any(|level| {
            ffi::lua_getinfo(state, level, c"f".as_ptr(), &mut frame) != 0 && {
                let same = ffi::lua_rawequal(state, -1, -2) != 0;
                ffi::lua_pop(state, 1);
                same
            }
        })
    }
}
