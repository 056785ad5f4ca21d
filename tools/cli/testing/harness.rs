//! The native half of `@kit/test`.

use std::any::Any;

use cart::Picture;
use luau::Table;
use machine::binding::{Coordinate, Finite, Keyed, Library, Player, Result, Ticks};
use machine::saves::{self, Saved};
use machine::{Button, Buttons, Console, Device, Fault, Input, Launch, Look, Machine, Pad, Snapshot, library, options};
use timeline::{Replay, SyncTest};
use video::Camera;

use super::golden;

/// Each takes 4 GiB of address space, and there are only so many.
const MOST_GAMES: usize = 64;

pub const LIBRARY: Library = library! {
    /// `docs/testing.md` describes these, as the methods of a game.
    harness {
        /// Adds a case.
        declare(claim);
        /// Which case to run.
        current();
        /// Starts a game, and gives its number.
        start(launch);
        /// Holds exactly these buttons.
        hold(game, buttons, player);
        /// Runs one tick with the button down and one with it up.
        tap(game, button, player);
        /// Leans the left stick.
        lean(game, x, y, player);
        /// Moves the pointer.
        point(game, x, y);
        /// Runs ticks.
        tick(game, count);
        /// How many have run.
        ticks(game);
        /// A copy of part of the game's table.
        look(game, path, within);
        /// What the slots hold.
        saves(game);
        /// The paths of the sounds started since the last call.
        heard(game);
        /// Of the last tick.
        checksum(game);
        /// Compares the last frame with a golden picture.
        picture(game, name, tolerance);
        /// Compares the run with the manifest's demo.
        demo(game);
    }
};

struct Game {
    machine: Machine,
    input: Input,
    sync_test: Option<SyncTest<Machine>>,
    heard: Vec<String>,
    last_voice: u64,
    /// Only if the game was started with `record`.
    log: Option<Replay>,
}

pub struct Harness {
    claims: Vec<String>,
    current: Option<usize>,
    games: Vec<Game>,
    /// The games that were started while the file loaded, as they were then.
    loaded: Vec<(Snapshot, Input, u64)>,
    camera: Option<Camera>,
    update_pictures: bool,
}

impl Harness {
    pub fn new(update_pictures: bool) -> Self {
        Self { claims: Vec::new(), current: None, games: Vec::new(), loaded: Vec::new(), camera: None, update_pictures }
    }

    pub fn of(extension: &mut dyn Any) -> &mut Self {
        extension.downcast_mut().expect("a test's machine has a harness")
    }

    /// Gives the cases' claims.
    pub fn finish_loading(&mut self) -> Vec<String> {
        for game in &self.games {
            let mut snapshot = Snapshot::default();
            game.machine.save(&mut snapshot);
            self.loaded.push((snapshot, game.input, game.last_voice));
        }
        self.claims.clone()
    }

    pub fn begin_case(&mut self, index: usize) {
        self.current = Some(index);
        self.games.truncate(self.loaded.len());
        for (game, (snapshot, input, last_voice)) in self.games.iter_mut().zip(&self.loaded) {
            game.machine.restore(snapshot);
            (game.input, game.last_voice, game.heard) = (*input, *last_voice, Vec::new());
            game.log = None;
            game.sync_test = game.sync_test.take().map(|_| SyncTest::default());
        }
    }

    fn photograph(&mut self, game: f64) -> Result<Picture> {
        let camera = match &mut self.camera {
            Some(camera) => camera,
            none => none.insert(Camera::new()?),
        };
        camera.photograph(self.games.get(game as usize).ok_or("there is no such game")?.machine.frame())
    }
}

impl Game {
    fn tick(&mut self) -> Result<()> {
        let outcome = match &mut self.sync_test {
            Some(test) => test.tick(&mut self.machine, self.input),
            None => self.machine.tick(self.input),
        };
        if let Some(log) = &mut self.log {
            log.record(self.input.limited_to(&self.machine.cart().manifest), self.machine.checksum(log.checksum));
        }
        self.observe(outcome)
    }

    fn observe(&mut self, outcome: std::result::Result<(), Fault>) -> Result<()> {
        let (output, files) = (self.machine.output(), &self.machine.cart().files);
        crate::report::print(&output.printed);
        let mut started: Vec<_> = output
            .sounds
            .iter()
            .filter_map(|command| command.voice.as_ref())
            .filter(|voice| voice.id > self.last_voice)
            .collect();
        started.sort_by_key(|voice| voice.id);
        self.last_voice = started.last().map_or(self.last_voice, |voice| voice.id);
        self.heard.extend(started.iter().filter_map(|voice| Some(files.path(voice.file?).to_string())));
        outcome.map_err(|fault| format!("the game failed on tick {}: {fault}", self.machine.ticks()))
    }

    fn pad(&mut self, player: Player) -> &mut Pad {
        let pad = &mut self.input.pads[player.0];
        pad.device.get_or_insert(Device::Pad);
        pad
    }
}

fn find(console: &mut Console, game: f64) -> Result<&mut Game> {
    Harness::of(&mut *console.extension).games.get_mut(game as usize).ok_or("there is no such game".into())
}

fn declare(console: &mut Console, claim: &str) -> Result<()> {
    let harness = Harness::of(&mut *console.extension);
    if harness.current.is_some() {
        return Err("a case cannot be declared inside another".into());
    }
    harness.claims.push(claim.into());
    Ok(())
}

fn current(console: &mut Console) -> Result<Option<usize>> {
    Ok(Harness::of(&mut *console.extension).current.map(|index| index + 1))
}

options! {
    /// How a game starts.
    struct LaunchOptions<'a> {
        /// 0 by default.
        seed: f64,
        /// `"en"` by default.
        language: &'a str,
        /// What the slots hold.
        saves: Keyed<'a, Table<'a>>,
        /// Whether to run ticks as `--sync-test` does.
        sync_test: bool,
        /// Whether to keep a recording, for `demo`.
        record: bool,
    }
}

fn start(console: &mut Console, launch: Option<LaunchOptions>) -> Result<usize> {
    let LaunchOptions { seed, language, saves, sync_test, record } = launch.unwrap_or_default();
    let slots =
        saves.into_iter().flat_map(|slots| slots.0).map(|(slot, table)| Ok((slot.into(), saves::encode(table)?)));
    let launch = Launch {
        seed: seed.unwrap_or(0.0) as u64,
        language: language.unwrap_or("en").into(),
        saves: slots.collect::<Result<_>>()?,
    };
    let games = &mut Harness::of(&mut *console.extension).games;
    if games.len() == MOST_GAMES {
        return Err(format!("one case is limited to {MOST_GAMES} games"));
    }
    let machine = Machine::new(console.cart.clone(), &launch).map_err(|fault| fault.to_string())?;
    let sync_test = sync_test.unwrap_or(false).then(SyncTest::default);
    let log = (record == Some(true)).then(|| Replay::new(&console.cart, launch));
    let mut game = Game { machine, log, input: Input::idle(), sync_test, heard: Vec::new(), last_voice: 0 };
    let started = game.machine.start();
    game.observe(started)?;
    game.log.iter_mut().for_each(|log| log.checksum = game.machine.checksum(0));
    games.push(game);
    Ok(games.len() - 1)
}

fn hold(console: &mut Console, game: f64, buttons: Vec<Button>, player: Player) -> Result<()> {
    let pad = find(console, game)?.pad(player);
    (pad.buttons, pad.sticks) = (buttons.into_iter().collect(), [[0; 2]; 2]);
    Ok(())
}

fn tap(console: &mut Console, game: f64, button: Button, player: Player) -> Result<()> {
    let game = find(console, game)?;
    let was_held = game.pad(player).buttons.has(button);
    [false, true, false].into_iter().skip(usize::from(!was_held)).try_for_each(|down| {
        game.pad(player).buttons.set(button, down);
        game.tick()
    })
}

fn lean(console: &mut Console, game: f64, x: f32, y: f32, player: Player) -> Result<()> {
    let pad = find(console, game)?.pad(player);
    pad.sticks[0] = [x, y].map(|lean| Pad::quantise(lean.into()));
    pad.buttons = pad.buttons.without(Buttons::DIRECTIONS);
    pad.buttons |= Buttons::default().steered([x, y]);
    Ok(())
}

fn point(console: &mut Console, game: f64, x: Coordinate, y: Coordinate) -> Result<()> {
    find(console, game)?.input.pointer = [x, y].map(|place| place.0.clamp(0, i16::MAX.into()) as i16);
    Ok(())
}

fn tick(console: &mut Console, game: f64, count: Option<Ticks>) -> Result<()> {
    const MOST_AT_ONCE: u32 = 1_000_000;
    let (game, count) = (find(console, game)?, count.map_or(1, |count| count.0));
    if count > MOST_AT_ONCE {
        return Err(format!("one call is limited to {MOST_AT_ONCE} ticks"));
    }
    (0..count).try_for_each(|_| game.tick())
}

fn ticks(console: &mut Console, game: f64) -> Result<u32> {
    Ok(find(console, game)?.machine.ticks())
}

fn look<'a>(console: &'a mut Console, game: f64, path: &str, within: Option<Vec<Finite>>) -> Result<Look<'a>> {
    let within = within
        .map(|area| <[Finite; 4]>::try_from(area).map_err(|_| "`within` must be { x, y, width, height }"))
        .transpose()?;
    Ok(find(console, game)?.machine.look(path, within.map(|area| area.map(|number| number.0))))
}

fn saves(console: &mut Console, game: f64) -> Result<Keyed<'_, Saved>> {
    Ok(Keyed(
        find(console, game)?
            .machine
            .saves()
            .iter()
            .map(|(slot, bytes)| (slot.as_str(), Saved(bytes.clone())))
            .collect(),
    ))
}

fn heard(console: &mut Console, game: f64) -> Result<Vec<String>> {
    Ok(std::mem::take(&mut find(console, game)?.heard))
}

fn checksum(console: &mut Console, game: f64) -> Result<String> {
    Ok(format!("{:016x}", find(console, game)?.machine.checksum(0)))
}

fn picture(console: &mut Console, game: f64, name: &str, tolerance: Option<Finite>) -> Result<()> {
    let harness = Harness::of(&mut *console.extension);
    golden::compare(
        &console.cart,
        name,
        &harness.photograph(game)?,
        tolerance.map_or(0.0, |part| part.0),
        harness.update_pictures,
    )
}

fn demo(console: &mut Console, game: f64) -> Result<()> {
    let log = find(console, game)?
        .log
        .clone()
        .ok_or("start the game inside this case, with `test.play({ record = true })`")?;
    golden::compare_demo(&console.cart, &log, Harness::of(&mut *console.extension).update_pictures)
}
