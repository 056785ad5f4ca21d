//! Builds the world that scripts see: no clock, no addresses, no way to load code.

use std::ffi::{CStr, CString, c_int};

use mlua_sys::{self as ffi, lua_State};

use crate::call::push_bytes;
use crate::{Fault, Function, Host, Module, Setup, costly, require};

/// Places in the registry.
pub const CLASSES: c_int = 1;
pub const CHUNKS: c_int = 2;
pub const RESULTS: c_int = 3;

pub const REMOVED_GLOBALS: [&str; 5] = ["os", "getfenv", "setfenv", "loadstring", "newproxy"];

fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "")).expect("no zero is left")
}

fn compile(source: &str) -> Vec<u8> {
    let mut options = ffi::lua_CompileOptions::default();
    // Level 2 would inline functions, which takes them out of tracebacks.
    (options.optimizationLevel, options.typeInfoLevel) = (1, 1);
    // SAFETY: the compiler only reads the source, and the options hold no pointers.
    unsafe { ffi::luau_compile(source.as_bytes(), options) }
}

/// Why `source` does not compile, if it does not.
pub fn syntax_error(module: &str, source: &str) -> Option<Fault> {
    let bytecode = compile(source);
    let message = bytecode.strip_prefix(&[0])?;
    Some(Fault::located(&format!("{module}{}", String::from_utf8_lossy(message)), Vec::new()))
}

/// `names` keeps the functions' names, which Luau points to, and must outlive the VM.
pub unsafe fn build<H: Host>(state: *mut lua_State, setup: &Setup<H>, names: &mut Vec<CString>) {
    let mut add = |functions: &[Function<H>]| {
        for function in functions {
            names.push(c_string(function.name));
            // SAFETY: a table is on top, and the name's bytes stay where they are.
            unsafe { set_function(state, &names[names.len() - 1], function.entry) };
        }
    };
    // SAFETY: the caller is a native function of a new VM, and each step leaves the stack as it found it.
    unsafe {
        ffi::luaL_openlibs(state);
        ffi::lua_settop(state, 0);
        for name in REMOVED_GLOBALS {
            ffi::lua_pushnil(state);
            ffi::lua_setglobal(state, c_string(name).as_ptr());
        }
        hide_addresses(state);
        costly::guard(state);
        seed_random(state, setup.seed);

        ffi::lua_pushvalue(state, ffi::LUA_GLOBALSINDEX);
        set_function(state, c"require", require::require::<H>);
        add(&setup.globals);
        for library in &setup.libraries {
            ffi::lua_newtable(state);
            add(&library.functions);
            ffi::lua_setfield(state, -2, c_string(library.name).as_ptr());
        }

        ffi::lua_newtable(state);
        for (class, index) in setup.classes.iter().zip(1..) {
            ffi::lua_newtable(state);
            ffi::lua_newtable(state);
            add(&class.functions);
            ffi::lua_setreadonly(state, -1, 1);
            ffi::lua_setfield(state, -2, c"__index".as_ptr());
            ffi::lua_setreadonly(state, -1, 1);
            ffi::lua_rawseti_(state, -2, index);
        }
        ffi::lua_rawseti_(state, ffi::LUA_REGISTRYINDEX, CLASSES);
        ffi::lua_newtable(state);
        ffi::lua_rawseti_(state, ffi::LUA_REGISTRYINDEX, RESULTS);

        ffi::luaL_sandbox_(state);
        ffi::luaL_sandboxthread(state);
        ffi::lua_pushvalue(state, ffi::LUA_GLOBALSINDEX);
        ffi::lua_setglobal(state, c"_G".as_ptr());
        load_modules(state, &setup.modules, &setup.type_aliases, setup.native);
    }
}

unsafe fn set_function(state: *mut lua_State, name: &CStr, entry: ffi::lua_CFunction) {
    // SAFETY: the caller has a table on top, and a name that outlives the VM.
    unsafe {
        ffi::lua_pushcfunctiond(state, entry, name.as_ptr());
        ffi::lua_setfield(state, -2, name.as_ptr());
    }
}

/// Native code lives outside the arena. Each chunk is kept for good, so no snapshot can outlive its code.
unsafe fn load_modules(state: *mut lua_State, modules: &[Module], type_aliases: &str, native: bool) {
    // SAFETY: as for `build`. The bytecode comes straight from the compiler.
    unsafe {
        let native = native && ffi::luau_codegen_supported() != 0;
        if native {
            ffi::luau_codegen_create(state);
        }
        ffi::lua_newtable(state);
        for (module, index) in modules.iter().zip(1..) {
            let (name, bytecode) =
                (c_string(&format!("={}", module.name)), compile(&format!("{type_aliases} {}", module.source)));
            // The aliases would throw out the columns in a syntax error on the first line.
            let bytecode = if bytecode.starts_with(&[0]) { compile(&module.source) } else { bytecode };
            if ffi::luau_load(state, name.as_ptr(), bytecode.as_ptr().cast(), bytecode.len(), 0) == 0 && native {
                ffi::luau_codegen_compile(state, -1);
            }
            ffi::lua_rawseti_(state, -2, index);
        }
        ffi::lua_rawseti_(state, ffi::LUA_REGISTRYINDEX, CHUNKS);
    }
}

unsafe fn seed_random(state: *mut lua_State, seed: u64) {
    // SAFETY: as for `build`.
    unsafe {
        ffi::lua_getglobal(state, c"math".as_ptr());
        ffi::lua_getfield(state, -1, c"randomseed".as_ptr());
        ffi::lua_pushinteger_(state, (seed ^ seed >> 32) as c_int);
        ffi::lua_call(state, 1, 0);
        ffi::lua_pop(state, 1);
    }
}

/// `tostring` and `string.format`, which interpolation calls, would show where the arena is.
unsafe fn hide_addresses(state: *mut lua_State) {
    unsafe extern "C-unwind" fn tostring(state: *mut lua_State) -> c_int {
        // SAFETY: this is a native function, and the argument is checked first.
        unsafe {
            ffi::luaL_checkany(state, 1);
            push_display(state, 1);
        }
        1
    }

    unsafe extern "C-unwind" fn format(state: *mut lua_State) -> c_int {
        // SAFETY: each index is an argument, and only `wrap` is given this function.
        unsafe {
            for index in 2..=ffi::lua_gettop(state) {
                if ffi::lua_type(state, index) > ffi::LUA_TSTRING {
                    push_display(state, index);
                    ffi::lua_replace(state, index);
                }
            }
            original(state)
        }
    }

    // SAFETY: as for `build`.
    unsafe {
        ffi::lua_pushvalue(state, ffi::LUA_GLOBALSINDEX);
        set_function(state, c"tostring", tostring);
        ffi::lua_pop(state, 1);
        wrap(state, c"string", c"format", format);
    }
}

/// Puts `wrapper` in the place of one of Luau's functions. It reaches that one through [`original`].
pub unsafe fn wrap(state: *mut lua_State, library: &CStr, name: &'static CStr, wrapper: ffi::lua_CFunction) {
    // SAFETY: as for `build`.
    unsafe {
        ffi::lua_getglobal(state, library.as_ptr());
        ffi::lua_getfield(state, -1, name.as_ptr());
        ffi::lua_pushcclosured(state, wrapper, name.as_ptr(), 1);
        ffi::lua_setfield(state, -2, name.as_ptr());
        ffi::lua_pop(state, 1);
    }
}

pub unsafe fn original(state: *mut lua_State) -> c_int {
    // SAFETY: the caller is a wrapper. Its upvalue has no upvalues of its own, so it can run in this frame.
    unsafe { ffi::lua_tocfunction(state, ffi::lua_upvalueindex(1)).map_or(0, |original| original(state)) }
}

/// Pushes the argument at `index` as text. An object shows its place within the arena.
pub unsafe fn push_display(state: *mut lua_State, index: c_int) {
    // SAFETY: the caller is a native function with a value at `index` and room for two more.
    unsafe {
        let is_object = ffi::lua_type(state, index) > ffi::LUA_TSTRING;
        if is_object && ffi::luaL_getmetafield_(state, index, c"__tostring".as_ptr()) == 0 {
            let kind = CStr::from_ptr(ffi::luaL_typename(state, index)).to_string_lossy();
            let text = format!("{kind}: 0x{:08x}", ffi::lua_topointer(state, index).addr() as u32);
            return push_bytes(state, text.as_bytes());
        }
        ffi::lua_pop(state, is_object.into());
        ffi::luaL_tolstring_(state, index, std::ptr::null_mut());
    }
}
