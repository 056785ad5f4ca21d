//! Reads Luau's values where they lie, and writes lists of numbers there.
//!
//! This is several times faster than the C API, and it allocates nothing in the arena, so looking at a
//! game cannot change how it plays. The structs mirror Luau's; `check_layout` holds them to it.

use std::marker::PhantomData;
use std::slice;

use mlua_sys::{self as ffi, lua_State};

pub const HANDLE_TAG: u8 = 1;

#[repr(C)]
pub struct RawValue {
    payload: Payload,
    _extra: u32,
    /// A key shares this word with a link, and has only the low four bits.
    tag: u32,
}

#[repr(C)]
union Payload {
    boolean: i32,
    number: f64,
    object: *const u8,
}

#[repr(C)]
struct RawState {
    _header: [u8; 8],
    top: *const RawValue,
    base: *const RawValue,
}

#[repr(C)]
struct RawTable {
    _header: [u8; 6],
    log2_nodes: u8,
    _mask: u8,
    array_size: u32,
    _boundary: u32,
    _metatable: *const RawTable,
    array: *const RawValue,
    /// Each node is a value, then its key.
    nodes: *const [RawValue; 2],
}

const STRING_LENGTH: usize = 20;
const STRING_BYTES: usize = 24;
const BUFFER_LENGTH: usize = 4;
const BUFFER_BYTES: usize = 8;
const USERDATA_TAG: usize = 3;
const USERDATA_BYTES: usize = 16;

/// A script's value, valid while no script runs and nothing is collected.
#[derive(Clone, Copy)]
pub enum Value<'a> {
    Nil,
    Boolean(bool),
    Number(f64),
    String(&'a [u8]),
    Buffer(&'a [u8]),
    Table(Table<'a>),
    /// Anything else, by the name of its type.
    Other(&'static str),
}

#[derive(Clone, Copy)]
pub struct Table<'a>(&'a RawTable, PhantomData<&'a RawValue>);

/// The arguments of the running native function, or the stack of an idle VM.
#[inline(always)]
pub unsafe fn frame<'a>(state: *mut lua_State) -> &'a [RawValue] {
    // SAFETY: the caller passes a live thread, and drops the slice before its stack can move.
    unsafe {
        let RawState { top, base, .. } = *state.cast();
        slice::from_raw_parts(base, top.offset_from_unsigned(base))
    }
}

/// Fills the new list on top of the stack, which has room for exactly these.
#[inline(always)]
pub unsafe fn fill_numbers(state: *mut lua_State, numbers: impl Iterator<Item = f64>) {
    // SAFETY: the caller has a table on top, and no place past its array is written. The collector ignores numbers.
    unsafe {
        let list = &*(*(*state.cast::<RawState>()).top.sub(1)).payload.object.cast::<RawTable>();
        for (index, number) in (0..list.array_size as usize).zip(numbers) {
            list.array.add(index).cast_mut().write(RawValue {
                payload: Payload { number },
                _extra: 0,
                tag: ffi::LUA_TNUMBER as u32,
            });
        }
    }
}

impl RawValue {
    #[inline(always)]
    fn kind(&self) -> i32 {
        (self.tag & 15) as i32
    }

    /// The caller chooses `'a`: it ends before the next collection or the next script code.
    #[inline(always)]
    pub unsafe fn read<'a>(&self) -> Value<'a> {
        // SAFETY: the tag says which member is set and what it points to. Objects do not move.
        unsafe {
            let bytes = |length: usize, start: usize| {
                let object = self.payload.object;
                slice::from_raw_parts(object.add(start), object.add(length).cast::<u32>().read() as usize)
            };
            match self.kind() {
                ffi::LUA_TNUMBER => Value::Number(self.payload.number),
                ffi::LUA_TTABLE => Value::Table(Table(&*self.payload.object.cast(), PhantomData)),
                ffi::LUA_TNIL => Value::Nil,
                ffi::LUA_TBOOLEAN => Value::Boolean(self.payload.boolean != 0),
                ffi::LUA_TSTRING => Value::String(bytes(STRING_LENGTH, STRING_BYTES)),
                ffi::LUA_TBUFFER => Value::Buffer(bytes(BUFFER_LENGTH, BUFFER_BYTES)),
                other => Value::Other(other_name(other)),
            }
        }
    }
}

#[cold]
fn other_name(kind: i32) -> &'static str {
    match kind {
        ffi::LUA_TFUNCTION => "function",
        ffi::LUA_TTHREAD => "thread",
        ffi::LUA_TVECTOR => "vector",
        _ => "userdata",
    }
}

impl Value<'_> {
    pub fn type_name(&self) -> &'static str {
        match self {
            Self::Nil => "nil",
            Self::Boolean(_) => "boolean",
            Self::Number(_) => "number",
            Self::String(_) => "string",
            Self::Buffer(_) => "buffer",
            Self::Table(_) => "table",
            Self::Other(name) => name,
        }
    }
}

impl<'a> Table<'a> {
    #[inline(always)]
    fn array(self) -> &'a [RawValue] {
        match self.0.array_size {
            0 => &[],
            // SAFETY: a table owns `array_size` values, and only script code resizes it.
            size => unsafe { slice::from_raw_parts(self.0.array, size as usize) },
        }
    }

    /// The host's number for this table, if it is a handle.
    #[inline(always)]
    pub fn handle(self) -> Option<u32> {
        let first = self.array().first().filter(|first| first.kind() == ffi::LUA_TUSERDATA)?;
        // SAFETY: the value is a userdata, and those with this tag hold a `u32`.
        unsafe {
            let userdata = first.payload.object;
            (userdata.add(USERDATA_TAG).read() == HANDLE_TAG).then(|| userdata.add(USERDATA_BYTES).cast::<u32>().read())
        }
    }

    /// Keys and values in the order of `pairs`. Metatables are not consulted.
    #[inline(always)]
    pub fn entries(self) -> impl Iterator<Item = (Value<'a>, Value<'a>)> {
        // SAFETY: what the table holds lives as long as the table. Keys are read only beside live values.
        let read = |raw: &RawValue| unsafe { raw.read() };
        let listed = self.array().iter().zip(1u32..).filter(|(value, _)| value.kind() != ffi::LUA_TNIL);
        listed
            .map(move |(value, index)| (Value::Number(index.into()), read(value)))
            .chain(self.live_nodes().map(move |[value, key]| (read(key), read(value))))
    }

    /// Faster than [`Self::entries`], unless the table has list items. Any other key that is not a string is empty.
    #[inline(always)]
    pub fn named(self) -> Option<impl Iterator<Item = (&'a [u8], Value<'a>)>> {
        let has_items = self.array().iter().any(|item| item.kind() != ffi::LUA_TNIL);
        (!has_items).then_some(self.live_nodes().map(
            #[inline(always)]
            |[value, key]| {
                // SAFETY: as for `entries`.
                unsafe { (if let Value::String(name) = key.read() { name } else { &[][..] }, value.read()) }
            },
        ))
    }

    #[inline(always)]
    fn live_nodes(self) -> impl Iterator<Item = &'a [RawValue; 2]> {
        // SAFETY: a table always has this many nodes, if only a shared empty one.
        let nodes = unsafe { slice::from_raw_parts(self.0.nodes, 1 << self.0.log2_nodes) };
        nodes.iter().filter(|[value, _]| value.kind() != ffi::LUA_TNIL)
    }

    pub fn field(self, name: &str) -> Value<'a> {
        let found = self.entries().find(|(key, _)| matches!(key, Value::String(key) if *key == name.as_bytes()));
        found.map_or(Value::Nil, |(_, value)| value)
    }

    /// The values in order, if the keys are exactly 1 to some number.
    pub fn list(self) -> Option<Vec<Value<'a>>> {
        let mut items = vec![Value::Nil; self.entries().count()];
        for (key, value) in self.entries() {
            match key {
                Value::Number(index) if index >= 1.0 && index.fract() == 0.0 => {
                    *items.get_mut(index as usize - 1)? = value
                }
                _ => return None,
            }
        }
        Some(items)
    }

    /// Equal only for the same table.
    pub fn identity(self) -> u32 {
        std::ptr::from_ref(self.0).addr() as u32
    }
}

/// Panics unless values made through the C API read back the same here.
pub unsafe fn check_layout(state: *mut lua_State) {
    // SAFETY: the caller passes a live VM with an empty stack. Nothing is collected meanwhile.
    unsafe {
        ffi::lua_createtable(state, 1, 2);
        ffi::lua_newuserdatatagged(state, 4, HANDLE_TAG.into()).cast::<u32>().write(u32::MAX);
        ffi::lua_rawseti_(state, -2, 1);
        ffi::lua_pushnumber(state, 2.5);
        ffi::lua_setfield(state, -2, c"number".as_ptr());
        ffi::lua_newbuffer(state, 3).cast::<[u8; 3]>().write(*b"abc");
        ffi::lua_setfield(state, -2, c"buffer".as_ptr());
        let agrees = matches!(frame(state), [only] if matches!(only.read(), Value::Table(table)
            if table.handle() == Some(u32::MAX)
                && matches!((table.field("number"), table.field("buffer")), (Value::Number(2.5), Value::Buffer(b"abc")))));
        assert!(agrees, "this version of Luau lays out its values differently");
        ffi::lua_pop(state, 1);
    }
}
