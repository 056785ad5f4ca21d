//! The host's side of a call from a script: arguments in, results out.

use std::ffi::c_int;
use std::marker::PhantomData;

use mlua_sys::{self as ffi, lua_State};

use crate::arena::Header;
use crate::value::{self, HANDLE_TAG};
use crate::{Host, Value, sandbox};

/// A function that scripts can call. An error becomes a script error at the caller's line.
pub trait Native<H> {
    fn call(host: &mut H, call: &mut Call<'_>) -> Result<(), String>;
}

pub struct Function<H> {
    pub name: &'static str,
    pub(crate) entry: ffi::lua_CFunction,
    host: PhantomData<fn(&mut H)>,
}

impl<H: Host> Function<H> {
    pub fn new<F: Native<H>>(name: &'static str) -> Self {
        Self { name, entry: enter::<H, F>, host: PhantomData }
    }

    /// Like `new`, but the arguments arrive as `tostring` would show them.
    pub fn of_strings<F: Native<H>>(name: &'static str) -> Self {
        Self { name, entry: enter_with_strings::<H, F>, host: PhantomData }
    }
}

unsafe extern "C-unwind" fn enter<H: Host, F: Native<H>>(state: *mut lua_State) -> c_int {
    // SAFETY: only a `Vm<H>` holds this function, and it lends its host for the whole call. Native functions
    // run no script and no collector, so the host is not reached twice.
    let (host, count) = unsafe { (&mut *(*(*Header::of(state)).running).host.cast::<H>(), value::frame(state).len()) };
    let mut call = Call { state, count, results: 0, values: PhantomData };
    match F::call(host, &mut call) {
        Ok(()) => call.results,
        // SAFETY: this is a native function, which may raise.
        Err(message) => unsafe { raise(state, 1, &message) },
    }
}

unsafe extern "C-unwind" fn enter_with_strings<H: Host, F: Native<H>>(state: *mut lua_State) -> c_int {
    // SAFETY: each index is an argument. Any `__tostring` has returned before the host is borrowed.
    unsafe {
        for index in 1..=ffi::lua_gettop(state) {
            sandbox::push_display(state, index);
            ffi::lua_replace(state, index);
        }
        enter::<H, F>(state)
    }
}

/// Raises `message` with the file and line of the function `level` calls up.
#[cold]
pub unsafe fn raise(state: *mut lua_State, level: c_int, message: &str) -> ! {
    // SAFETY: the caller is inside a protected call. Luau's exception unwinds Rust frames as a panic would.
    unsafe {
        ffi::lua_rawcheckstack(state, 2);
        ffi::luaL_where(state, level);
        push_bytes(state, message.as_bytes());
        ffi::lua_concat(state, 2);
        ffi::lua_error(state)
    }
}

pub unsafe fn push_bytes(state: *mut lua_State, bytes: &[u8]) {
    // SAFETY: the caller has made room on the stack. Luau copies the bytes.
    unsafe { ffi::lua_pushlstring_(state, bytes.as_ptr().cast(), bytes.len()) }
}

pub struct Call<'a> {
    state: *mut lua_State,
    count: usize,
    results: c_int,
    values: PhantomData<Value<'a>>,
}

impl<'a> Call<'a> {
    pub fn argument_count(&self) -> usize {
        self.count
    }

    /// Counts from 0. Missing arguments are nil.
    #[inline(always)]
    pub fn argument(&self, index: usize) -> Value<'a> {
        if index >= self.count {
            return Value::Nil;
        }
        // SAFETY: the arguments stay on the stack, and `'a` ends when the native function returns.
        unsafe { value::frame(self.state).get_unchecked(index).read() }
    }

    /// Adds a result.
    #[inline(always)]
    pub fn give(&mut self, result: impl Push) {
        if self.results >= ffi::LUA_MINSTACK / 2 {
            // SAFETY: the thread is live. Luau guarantees only `LUA_MINSTACK` slots unasked.
            unsafe { ffi::lua_rawcheckstack(self.state, 2) };
        }
        result.put(Slot::new(self.state));
        self.results += 1;
    }
}

/// Something that can become one script value.
pub trait Push {
    fn put(self, slot: Slot<'_>) -> Filled<'_>;
}

/// Room for exactly one value on the stack. Filling it may raise the heap limit's error.
pub struct Slot<'s> {
    state: *mut lua_State,
    brand: PhantomData<fn(&'s ()) -> &'s ()>,
}

/// Proof that a slot was filled.
pub struct Filled<'s>(PhantomData<fn(&'s ()) -> &'s ()>);

impl<'s> Slot<'s> {
    fn new(state: *mut lua_State) -> Self {
        Self { state, brand: PhantomData }
    }

    pub fn nil(self) -> Filled<'s> {
        // SAFETY: a slot is room for one value.
        unsafe { ffi::lua_pushnil(self.state) };
        Filled(PhantomData)
    }

    pub fn boolean(self, flag: bool) -> Filled<'s> {
        // SAFETY: a slot is room for one value.
        unsafe { ffi::lua_pushboolean(self.state, flag.into()) };
        Filled(PhantomData)
    }

    pub fn number(self, number: f64) -> Filled<'s> {
        // SAFETY: a slot is room for one value.
        unsafe { ffi::lua_pushnumber(self.state, number) };
        Filled(PhantomData)
    }

    pub fn string(self, bytes: &[u8]) -> Filled<'s> {
        // SAFETY: a slot is room for one value.
        unsafe { push_bytes(self.state, bytes) };
        Filled(PhantomData)
    }

    pub fn buffer(self, bytes: &[u8]) -> Filled<'s> {
        // SAFETY: a slot is room for one value, and the new buffer is as long as `bytes`.
        unsafe { ffi::lua_newbuffer(self.state, bytes.len()).cast::<u8>().copy_from(bytes.as_ptr(), bytes.len()) };
        Filled(PhantomData)
    }

    /// A new table, with room for `items` list items and `fields` other keys.
    pub fn table(self, items: usize, fields: usize, fill: impl FnOnce(&mut Fields)) -> Filled<'s> {
        let capacity = |count: usize| count.min(1 << 24) as c_int;
        // SAFETY: there is then room for the table, a key and a value.
        unsafe {
            ffi::lua_rawcheckstack(self.state, 3);
            ffi::lua_createtable(self.state, capacity(items), capacity(fields));
        }
        fill(&mut Fields { state: self.state, length: 0 });
        Filled(PhantomData)
    }

    /// A new list, several times faster than appending each.
    pub fn numbers(self, numbers: impl ExactSizeIterator<Item = f64>) -> Filled<'s> {
        // SAFETY: a slot is room for one value, and the new table is as long as the list.
        unsafe {
            ffi::lua_createtable(self.state, numbers.len().try_into().unwrap_or(c_int::MAX), 0);
            value::fill_numbers(self.state, numbers);
        }
        Filled(PhantomData)
    }

    /// A frozen table that stands for the host's object `id` and has the methods of `class`.
    ///
    /// `weight` is the memory that the object holds outside the arena. [`Host::release`] gets `id` back
    /// once scripts can no longer reach it.
    pub fn handle(self, class: usize, id: u32, weight: usize, fill: impl FnOnce(&mut Fields)) -> Filled<'s> {
        let state = self.state;
        self.table(1, 4, |fields| {
            // SAFETY: the new table is on top, with room above it. A class that does not exist sets no metatable.
            unsafe {
                ffi::lua_newuserdatatagged(state, size_of::<u32>(), HANDLE_TAG.into()).cast::<u32>().write(id);
                ffi::lua_rawseti_(state, -2, 1);
                (*Header::of(state)).add_outside(weight);
                fields.length = 1;
                fill(fields);
                ffi::lua_rawgeti_(state, ffi::LUA_REGISTRYINDEX, sandbox::CLASSES);
                ffi::lua_rawgeti_(state, -1, class as c_int + 1);
                ffi::lua_setmetatable(state, -3);
                ffi::lua_pop(state, 1);
                ffi::lua_setreadonly(state, -1, 1);
            }
        })
    }
}

/// A table that is being filled.
pub struct Fields {
    state: *mut lua_State,
    length: c_int,
}

impl Fields {
    pub fn append(&mut self, item: impl Push) {
        item.put(Slot::new(self.state));
        self.length += 1;
        // SAFETY: the table is under the one value just pushed.
        unsafe { ffi::lua_rawseti_(self.state, -2, self.length) };
    }

    /// A nil or NaN key raises a script error.
    pub fn set(&mut self, key: impl Push, value: impl Push) {
        key.put(Slot::new(self.state));
        value.put(Slot::new(self.state));
        // SAFETY: the table is under the two values just pushed.
        unsafe { ffi::lua_rawset(self.state, -3) };
    }
}

macro_rules! push_with {
    ($($kind:ty => |$value:ident, $slot:ident| $body:expr;)*) => {$(
        impl Push for $kind {
            #[inline(always)]
            fn put(self, $slot: Slot<'_>) -> Filled<'_> {
                let $value = self;
                $body
            }
        }
    )*};
}

push_with! {
    bool => |flag, slot| slot.boolean(flag);
    f64 => |number, slot| slot.number(number);
    f32 => |number, slot| slot.number(number.into());
    i32 => |number, slot| slot.number(number.into());
    u32 => |number, slot| slot.number(number.into());
    usize => |number, slot| slot.number(number as f64);
    &str => |text, slot| slot.string(text.as_bytes());
    String => |text, slot| slot.string(text.as_bytes());
}

impl<T: Push> Push for Option<T> {
    #[inline(always)]
    fn put(self, slot: Slot<'_>) -> Filled<'_> {
        match self {
            Some(value) => value.put(slot),
            None => slot.nil(),
        }
    }
}

impl<T: Push> Push for Vec<T> {
    fn put(self, slot: Slot<'_>) -> Filled<'_> {
        slot.table(self.len(), 0, |list| self.into_iter().for_each(|item| list.append(item)))
    }
}
