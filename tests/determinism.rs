use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use machine::{Fault, Input, Launch, Machine, Program, Snapshot};
use timeline::{Rewindable, SyncTest};

use crate::support::*;

/// Draws whatever could differ between runs: the order of tables keyed by objects, what a weak table has lost,
/// addresses, random numbers and the state of coroutines and of the engine's own objects.
pub const AWKWARD_CART: &str = r#"
local keyed, weak, tick = {}, setmetatable({}, { __mode = "k" }), 0
local swarm, stream, picture = world.swarm({ life = 30 }), world.random(), gfx.new_image(8, 8)
local counter = coroutine.wrap(function()
    local total = 0
    while true do total += math.random(100) coroutine.yield(total) end
end)
return {
    update = function()
        tick += 1
        for i = 1, if tick % 40 == 0 then 300000 else 1500 do
            local garbage = { i, tostring(i % 100) }
            if i % 500 == 0 then weak[garbage] = i end
        end
        keyed[if tick % 3 == 0 then function() return tick end elseif tick % 3 == 1 then {} else coroutine.create(print)] = counter()
        if tick > 20 then keyed[next(keyed)] = nil end
        swarm:emit(100, 100, { count = if input.held("a") then 9 else 3, scatter = 1 })
        swarm:step()
        picture:set(tick % 8, stream:integer(0, 7), tick)
        world.space():put(1, 2, 3, 4, 5)
        save.write("slot", { tick = tick })
    end,
    draw = function()
        local place, survivors = 0, 0
        for key, value in keyed do
            place += 1
            gfx.fill_rect(place, value % 200, 1, 1, value)
            gfx.text(`{key} {tostring(key)}`, 0, place)
        end
        for _ in weak do survivors += 1 end
        gfx.text(survivors .. " " .. gcinfo() .. " " .. math.sin(tick) ^ 3.3, 0, 0)
        gfx.swarm(swarm)
        gfx.sprite(picture, 0, 0)
    end,
}"#;

fn checksum(scratch: &Scratch, arguments: &str) -> String {
    let out = scratch.run(&format!("run {arguments} --headless --ticks 100 --checksum")).ok();
    out.lines().last().unwrap().strip_prefix("checksum ").unwrap().into()
}

#[test]
fn one_checksum_across_processes_under_load_from_a_folder_and_a_zip_and_through_the_sync_test() {
    let scratch =
        Scratch::new(AWKWARD_CART).with("tests/unpacked.luau", "local a = {}").with(".hidden.luau", "local b = {}");
    scratch.run("pack cart -o packed.cart").ok();
    let expected = checksum(&scratch, "cart");
    assert_eq!(checksum(&scratch, "packed.cart"), expected);
    assert_eq!(checksum(&scratch, "cart --sync-test"), expected);
    assert_eq!(checksum(&scratch, "cart --render --wav out.wav --record out.replay --saves fresh"), expected);
    let done = AtomicBool::new(false);
    let under_load = std::thread::scope(|scope| {
        (0..4).for_each(|_| {
            drop(scope.spawn(|| {
                while !done.load(Ordering::Relaxed) {
                    std::hint::spin_loop()
                }
            }))
        });
        let found = scope.spawn(|| [(); 2].map(|()| checksum(&scratch, "cart"))).join();
        done.store(true, Ordering::Relaxed);
        found.unwrap()
    });
    assert_eq!(under_load, [expected.clone(), expected.clone()]);

    scratch.write("input.txt", "5 p1 a");
    assert_ne!(checksum(&scratch, "cart --seed 1"), expected);
    assert_ne!(checksum(&scratch, "cart --input input.txt"), expected);
}

fn run(machine: &mut Machine, ticks: u32) -> u64 {
    (0..ticks).fold(0, |checksum, _| {
        machine.tick(Input::idle()).unwrap();
        machine.checksum(checksum)
    })
}

#[test]
fn the_interpreter_and_native_code_agree() {
    let scratch = Scratch::new(AWKWARD_CART);
    let [native, interpreted] = [true, false].map(|native| {
        let cart = Arc::new(cart::Cart::open(&scratch.path("cart")).unwrap());
        let mut machine =
            Machine::with_program(cart, &Launch::default(), Program { native, ..Program::default() }).unwrap();
        machine.start().unwrap();
        run(&mut machine, 90)
    });
    assert_eq!(native, interpreted);
}

#[test]
fn a_snapshot_can_be_returned_to_after_any_time_and_looking_leaves_no_trace() {
    let scratch = Scratch::new(AWKWARD_CART);
    let (mut straight, mut rewound, mut snapshot) = (scratch.boot(), scratch.boot(), Snapshot::default());
    assert_eq!(run(&mut straight, 10), run(&mut rewound, 10));
    rewound.save(&mut snapshot);
    run(&mut rewound, 100);
    rewound.restore(&snapshot);
    assert!(matches!(rewound.value_at("update"), luau::Value::Other("function")));
    assert_eq!(run(&mut straight, 50), run(&mut rewound, 50));
}

/// A machine with a counter that snapshots miss.
struct Leaky(Machine, u32);

impl Rewindable for Leaky {
    type Snapshot = Snapshot;

    fn save(&self, snapshot: &mut Snapshot) {
        self.0.save(snapshot);
    }

    fn restore(&mut self, snapshot: &Snapshot) {
        self.0.restore(snapshot);
    }

    fn run(&mut self, mut input: Input) -> Result<(u64, String), Fault> {
        self.1 += 1;
        input.pads[0].buttons.set(machine::Button::A, self.1 > 100);
        self.0.run(input)
    }
}

#[test]
fn the_sync_test_fails_when_state_escapes_the_snapshot() {
    let (mut leaky, mut test) = (Leaky(Scratch::new(AWKWARD_CART).boot(), 0), SyncTest::default());
    let fault = (0..30).find_map(|_| test.tick(&mut leaky, Input::idle()).err()).unwrap();
    // Ticks 0 to 13 take 98 runs, and tick 14 takes two more before it reaches tick 8.
    assert_eq!(fault.message, "the sync test failed: tick 8 went differently after going back to tick 7");
}

#[test]
fn the_checksum_follows_sound_saves_and_pixels_but_not_prints() {
    let sum = |body: &str| checksum(&Scratch::drawing("", body).with("a.sfx", "preset coin"), "cart");
    let bodies = [
        "",
        "audio.play(assets.sound('a.sfx'))",
        "audio.play(assets.sound('a.sfx'), { pan = 1 })",
        "save.write('a', { 1 })",
        "save.write('a', { 2 })",
        "gfx.clear(1)",
        "local i = gfx.new_image(2, 2) gfx.sprite(i, 0, 0)",
        "local i = gfx.new_image(2, 2) i:set(0, 0, 5) gfx.sprite(i, 0, 0)",
    ];
    let sums: std::collections::BTreeSet<_> = bodies.map(sum).into();
    assert_eq!(sums.len(), bodies.len());
    assert_eq!(sum("print('hello')"), sum(""));
}

#[test]
fn mathematics_is_libms_in_calls_operators_and_constants() {
    let inputs: Vec<f64> = (1..400).map(|step| f64::from(step) * 0.731).collect();
    let mut script = String::from(
        "local function show(x) print(math.sin(x), math.tan(x), math.exp(x / 9), math.log(x), x ^ 1.37) end\n",
    );
    inputs.iter().for_each(|x| {
        script += &format!(
            "show({x:?}) print(math.sin({x:?}), math.tan({x:?}), math.exp({x:?} / 9), math.log({x:?}), {x:?} ^ 1.37)\n"
        )
    });
    let found: Vec<f64> = printed(&script).split_whitespace().map(|word| word.parse().unwrap()).collect();
    let row = |&x: &f64| [libm::sin(x), libm::tan(x), libm::exp(x / 9.0), libm::log(x), libm::pow(x, 1.37)].repeat(2);
    assert_eq!(found, inputs.iter().flat_map(row).collect::<Vec<_>>());
}
