//! Each path through the crate's `unsafe` code, small enough to run under Valgrind.

use std::time::Duration;

use cartwheel_luau::*;

#[derive(Default)]
struct Notes {
    lines: Vec<String>,
    made: u32,
    released: Vec<u32>,
}

impl Host for Notes {
    fn resolve(&self, _: &str, name: &str) -> Result<usize, String> {
        name.parse().map_err(|_| format!("no module {name}"))
    }

    fn release(&mut self, handle: u32) {
        self.released.push(handle);
    }

    fn take_growth(&mut self) -> usize {
        0
    }
}

struct Note;

impl Native<Notes> for Note {
    fn call(notes: &mut Notes, call: &mut Call) -> Result<(), String> {
        let words: Vec<_> = (0..call.argument_count()).map(|index| show(call.argument(index))).collect();
        notes.lines.push(words.join(" "));
        Ok(())
    }
}

fn show(value: Value) -> String {
    match value {
        Value::Boolean(flag) => flag.to_string(),
        Value::Number(number) => number.to_string(),
        Value::String(bytes) | Value::Buffer(bytes) => String::from_utf8_lossy(bytes).into(),
        Value::Table(table) if let Some(handle) = table.handle() => format!("#{handle}"),
        Value::Table(table) => {
            let entries: Vec<_> = table.entries().map(|(key, item)| format!("{}={}", show(key), show(item))).collect();
            format!("{{{}}}", entries.join(","))
        }
        other => other.type_name().into(),
    }
}

struct Thing(u32);

impl Push for Thing {
    fn put(self, slot: Slot<'_>) -> Filled<'_> {
        slot.handle(0, self.0, 1 << 20, |fields| fields.set("id", self.0))
    }
}

struct Count(u32);

impl Push for Count {
    fn put(self, slot: Slot<'_>) -> Filled<'_> {
        slot.numbers((0..self.0).map(f64::from))
    }
}

/// Gives a handle, and then as many lists as it is asked for.
struct Make;

impl Native<Notes> for Make {
    fn call(notes: &mut Notes, call: &mut Call) -> Result<(), String> {
        let Value::Number(lists) = call.argument(0) else { return Err("make needs a number".into()) };
        notes.made += 1;
        call.give(Thing(notes.made));
        (0..lists as u32).for_each(|list| call.give(vec![Count(list % 3)]));
        Ok(())
    }
}

struct Rig {
    vm: Vm<Notes>,
    notes: Notes,
    watchdog: Watchdog,
}

impl Rig {
    /// In the interpreter, and as machine code. `tick` is the body of a function, after `setup`.
    fn both(setup: &str, tick: &str) -> [Self; 2] {
        [false, true].map(|native| {
            let sources = [
                format!("{setup}\nreturn {{ tick = function()\n{tick}\nend }}"),
                "return require('1')".into(),
                "?".into(),
            ];
            let (mut notes, watchdog) = (Notes::default(), Watchdog::default());
            watchdog.allow(Duration::MAX);
            let setup = Setup {
                globals: vec![
                    Function::new::<Note>("note"),
                    Function::of_strings::<Note>("print"),
                    Function::new::<Make>("make"),
                ],
                libraries: Vec::new(),
                classes: vec![Library { name: "Thing", functions: vec![Function::new::<Note>("note")] }],
                modules: sources
                    .into_iter()
                    .zip(0..)
                    .map(|(source, name)| Module { name: format!("{name}.luau"), source })
                    .collect(),
                type_aliases: String::new(),
                seed: 1,
                native,
                watchdog: watchdog.clone(),
            };
            let mut vm = Vm::new(&setup, &mut notes).unwrap();
            vm.start(&mut notes, 0).unwrap();
            Self { vm, notes, watchdog }
        })
    }

    fn ticks(&mut self, count: u32) -> Result<String, Fault> {
        self.notes.lines.clear();
        for _ in 0..count {
            self.vm.call(&mut self.notes, c"tick")?;
            self.vm.collect(&mut self.notes)?;
        }
        Ok(self.notes.lines.join("\n"))
    }
}

#[test]
fn every_kind_of_value_crosses_in_both_directions() {
    let tick = "note(nil, true, 2.5, 'text', buffer.fromstring('bytes'), { 7, a = { false } }, print, vector.one, coroutine.running())
        make(0):note(select(200, make(200)))
        print(setmetatable({}, { __tostring = function() return ('%*'):format(1) end }), ('a,b'):split(',')[2], ('abc'):find('c'))";
    for mut rig in Rig::both("", tick) {
        assert_eq!(
            rig.ticks(1).unwrap(),
            "nil true 2.5 text bytes {1=7,a={1=false}} function vector nil\n#1 {1={}} {1={1=0}}\n1 b 3 3"
        );
    }
}

#[test]
fn errors_unwind_through_the_host_and_leave_the_vm_usable() {
    let tick =
        "for _, failing in { make, require, table.sort, function() require('1') end, function() require('2') end } do
            note(pcall(coroutine.wrap(failing)) or (pcall(failing)))
        end
        local function dive() print(setmetatable({}, { __tostring = dive })) end
        dive()";
    for mut rig in Rig::both("", tick) {
        for _ in 0..2 {
            assert!(rig.ticks(1).unwrap_err().message.contains("stack overflow"));
            assert_eq!(rig.notes.lines, ["false"; 5]);
        }
    }
}

fn assert_restores(prepare: fn(&mut Snapshot)) {
    let setup = "local all, count = {}, 0
        local walker = coroutine.wrap(function() while true do count += 1 coroutine.yield(count * math.random(9)) end end)";
    let tick = "for i = 1, 200 do all[{}] = string.rep('x', i * count) end
        local first, size = next(all)
        all[first] = nil
        note(walker(), #size, tostring(first))";
    let [interpreted, native] = Rig::both(setup, tick).map(|mut rig| {
        let mut snapshot = Snapshot::default();
        rig.ticks(3).unwrap();
        rig.vm.save(&mut snapshot);
        prepare(&mut snapshot);
        let (extent, first) = (rig.vm.extent(), rig.ticks(12).unwrap());
        assert!(rig.vm.extent() > 2 * extent);
        for _ in 0..2 {
            rig.vm.restore(&snapshot);
            assert_eq!(rig.ticks(12).unwrap(), first);
        }
        first
    });
    assert_eq!(interpreted, native);
}

#[test]
fn a_restore_brings_back_closures_coroutines_and_table_order_after_the_heap_has_grown() {
    assert_restores(|_| ());
}

#[test]
fn a_compressed_snapshot_restores_the_same() {
    assert_restores(Snapshot::compress);
}

#[test]
fn a_handle_is_released_once_and_only_when_it_is_unreachable() {
    for mut rig in Rig::both("local kept = make(0)", "for _ = 1, 40 do make(0) end kept:note()") {
        assert_eq!(rig.ticks(3).unwrap(), "#1\n#1\n#1");
        let mut released = rig.notes.released.clone();
        released.sort();
        released.dedup();
        assert!(released.len() == rig.notes.released.len() && released.len() > 80 && released[0] == 2);
    }
}

#[test]
fn a_restore_undoes_running_out_of_memory_or_time() {
    for (endless, time, cause) in [
        ("buffer.create(2 ^ 29)", 600_000, "heap is limited"),
        ("while true do pcall(math.abs) end", 100, "time limit"),
    ] {
        for mut rig in Rig::both("local count = 0", &format!("count += 1 note(count) {endless}")) {
            let mut snapshot = Snapshot::default();
            rig.vm.save(&mut snapshot);
            rig.watchdog.profile(true);
            for _ in 0..2 {
                rig.watchdog.allow(Duration::from_millis(time));
                assert!(rig.ticks(1).unwrap_err().message.contains(cause));
                assert!(rig.notes.lines.iter().all(|count| count == "1"));
                rig.vm.restore(&snapshot);
            }
        }
    }
}
