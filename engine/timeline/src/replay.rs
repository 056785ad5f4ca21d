//! A recorded run, and its file. `docs/formats.md` gives the layout.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use cart::packing::write_atomically;
use cart::{Cart, Origin, Problem, Result};
use machine::saves::{self, MOST_SLOTS, SLOT_BYTES};
use machine::{Buttons, Device, Input, Launch, PLAYERS};
use serde::{Deserialize, Serialize};

use crate::{Home, Script, dated, write_new};

const MAGIC: &[u8] = b"CWREPLAY";
const VERSION: u16 = 1;
const PAD_BYTES: usize = 7;
/// The ticks since the last change, the pads, and the pointer.
const CHANGE_BYTES: usize = 4 + PLAYERS * PAD_BYTES + 4;

#[derive(Debug, Clone, PartialEq)]
pub struct Replay {
    pub engine: String,
    pub cart_id: String,
    pub cart_hash: String,
    /// Where the cart was, unless it was bundled.
    pub cart_path: Option<PathBuf>,
    pub launch: Launch,
    /// Counts a tick that failed.
    pub ticks: u32,
    pub checksum: u64,
    pub(crate) input: Script,
    /// Two bits of the running checksum for each tick. That finds a departure within a tick or two.
    pub(crate) marks: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Header {
    engine: String,
    cart_id: String,
    cart_hash: String,
    /// From the replay's folder, so that a shared replay tells little about the player's disk.
    cart_path: Option<String>,
    seed: u64,
    language: String,
    ticks: u32,
    checksum: u64,
    /// Each slot's name and size.
    saves: Vec<(String, usize)>,
    changes: usize,
}

impl Replay {
    pub(crate) const MOST_BYTES: u64 = ((MOST_SLOTS + 16) * SLOT_BYTES) as u64;

    /// With no ticks, and as yet no hash.
    pub fn new(cart: &Cart, launch: Launch) -> Self {
        Self {
            engine: crate::ENGINE.into(),
            cart_id: cart.manifest.id.clone(),
            cart_hash: String::new(),
            cart_path: if let Origin::Path(path) = &cart.origin { Some(path.clone()) } else { None },
            launch,
            ticks: 0,
            checksum: 0,
            input: Script::default(),
            marks: Vec::new(),
        }
    }

    /// Adds a tick, with the running checksum after it.
    pub fn record(&mut self, input: Input, checksum: u64) {
        self.input.push(self.ticks, input);
        self.marks.resize(self.ticks as usize / 4 + 1, 0);
        self.marks[self.ticks as usize / 4] |= (checksum as u8 & 3) << (self.ticks % 4 * 2);
        (self.ticks, self.checksum) = (self.ticks + 1, checksum);
    }

    /// Keeps the first `ticks`, after which the running checksum was `checksum`.
    pub(crate) fn truncate(&mut self, ticks: u32, checksum: u64) {
        self.input.0.truncate(self.input.0.partition_point(|(from, _)| *from < ticks));
        self.marks.truncate(ticks.div_ceil(4) as usize);
        if let Some(partial) = self.marks.get_mut(ticks as usize / 4) {
            *partial &= (1 << (ticks % 4 * 2)) - 1;
        }
        (self.ticks, self.checksum) = (ticks, checksum);
    }

    /// For how many ticks the two have the same input.
    pub(crate) fn ticks_shared_with(&self, other: &Self) -> u32 {
        let alike = self.input.0.iter().zip(&other.input.0).take_while(|(own, theirs)| own == theirs).count();
        let parting = [self, other].map(|run| run.input.0.get(alike).map_or(run.ticks, |(tick, _)| *tick));
        parting[0].min(parting[1])
    }

    pub fn input_at(&self, tick: u32) -> Input {
        self.input.at(tick)
    }

    /// Whether the running checksum after `tick` could be the recorded one.
    pub(crate) fn agrees(&self, tick: u32, checksum: u64) -> bool {
        let mark = self.marks.get(tick as usize / 4).map(|marks| marks >> (tick % 4 * 2) & 3);
        mark == Some(checksum as u8 & 3) && (tick + 1 < self.ticks || checksum == self.checksum)
    }

    pub fn save(&self, file: &Path) -> Result<()> {
        write_atomically(file, &self.to_bytes(Some(file)))
    }

    /// Saves it among the player's, under a new name that ends in `note`.
    pub fn shelve(&self, home: &Home, note: &str) -> Result<PathBuf> {
        let name = [dated(&self.cart_id), note.into()].join("_");
        write_new(&home.replays(), name.trim_end_matches('_'), "replay", |file| self.save(file))
    }

    /// Only a replay that goes into a `file` says where its cart is.
    pub fn to_bytes(&self, file: Option<&Path>) -> Vec<u8> {
        let relative =
            self.cart_path.as_ref().zip(file).and_then(|(cart, file)| pathdiff::diff_paths(cart, folder_of(file)));
        let header = Header {
            engine: self.engine.clone(),
            cart_id: self.cart_id.clone(),
            cart_hash: self.cart_hash.clone(),
            cart_path: relative.map(|path| path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")),
            seed: self.launch.seed,
            language: self.launch.language.clone(),
            ticks: self.ticks,
            checksum: self.checksum,
            saves: self.launch.saves.iter().map(|(slot, bytes)| (slot.clone(), bytes.len())).collect(),
            changes: self.input.0.len(),
        };
        let mut body = serde_json::to_vec(&header).expect("a header is plain data");
        body.push(b'\n');
        self.launch.saves.values().for_each(|bytes| body.extend_from_slice(bytes));
        // Column by column, the changes compress to a fraction of their size row by row.
        let mut previous = 0;
        let rows: Vec<_> = self
            .input
            .0
            .iter()
            .map(|(tick, input)| change_row(tick - std::mem::replace(&mut previous, *tick), input))
            .collect();
        body.extend((0..CHANGE_BYTES).flat_map(|column| rows.iter().map(move |row| row[column])));
        body.extend(&self.marks);

        let mut deflater =
            flate2::write::ZlibEncoder::new([MAGIC, &VERSION.to_le_bytes()].concat(), flate2::Compression::best());
        deflater.write_all(&body).and_then(|()| deflater.finish()).expect("writing to memory succeeds")
    }

    pub fn load(file: &Path) -> Result<Self> {
        let opened = std::fs::File::open(file).map_err(|error| Problem::new(file.display(), error))?;
        Self::read(opened, Some(file)).map_err(|message| Problem::new(file.display(), message))
    }

    /// The one that the cart's manifest names as its `demo`.
    pub fn demo(cart: &Cart) -> Option<Result<Self>> {
        let path = cart.manifest.demo.as_ref()?;
        let bytes = cart.files.find(path).and_then(|file| cart.files.read(file));
        Some(bytes.and_then(|bytes| Self::read(&bytes[..], None).map_err(|message| Problem::new(path, message))))
    }

    pub(crate) fn read(mut bytes: impl Read, file: Option<&Path>) -> std::result::Result<Self, &'static str> {
        let mut start = [0; MAGIC.len() + 2];
        if bytes.read_exact(&mut start).is_err() || !start.starts_with(MAGIC) {
            return Err("this is not a Cartwheel replay");
        }
        let [.., low, high] = start;
        if u16::from_le_bytes([low, high]) != VERSION {
            return Err("this replay is of a newer format, and needs a newer Cartwheel");
        }
        let mut body = Vec::new();
        let inflated = flate2::read::ZlibDecoder::new(bytes).take(Self::MOST_BYTES).read_to_end(&mut body);
        inflated.ok().and_then(|_| Self::decode(&body, file)).ok_or("this replay is damaged or cut short")
    }

    fn decode(mut body: &[u8], file: Option<&Path>) -> Option<Self> {
        let header: Header =
            serde_json::from_slice(body.split_off(..=body.iter().position(|&byte| byte == b'\n')?)?).ok()?;
        let slot = |(name, size)| Some((name, body.split_off(..size).filter(|bytes| saves::is_valid(bytes))?.into()));
        let saves = header.saves.into_iter().map(slot).collect::<Option<_>>()?;
        let columns = body.split_off(..header.changes.checked_mul(CHANGE_BYTES)?)?;
        let mut tick = 0u32;
        let changes = (0..header.changes).map(|row| {
            let (since, input) = read_change(std::array::from_fn(|column| columns[column * header.changes + row]))?;
            tick = tick.checked_add(since)?;
            Some((tick, input))
        });
        Some(Self {
            engine: header.engine,
            cart_id: header.cart_id,
            cart_hash: header.cart_hash,
            // Only relative paths are followed: an absolute one could name a network share.
            cart_path: header
                .cart_path
                .filter(|path| !Path::new(path).has_root())
                .zip(file)
                .map(|(path, file)| folder_of(file).join(path)),
            launch: Launch { seed: header.seed, language: header.language, saves },
            ticks: header.ticks,
            checksum: header.checksum,
            input: Script(changes.collect::<Option<_>>()?),
            marks: (body.len() == header.ticks.div_ceil(4) as usize).then(|| body.to_vec())?,
        })
    }
}

fn folder_of(file: &Path) -> PathBuf {
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    folder.canonicalize().unwrap_or_else(|_| folder.into())
}

fn change_row(since: u32, input: &Input) -> Vec<u8> {
    let pads = input.pads.iter().flat_map(|pad| {
        let ([low, high], [[a, b], [c, d]]) = (pad.buttons.0.to_le_bytes(), pad.sticks);
        [pad.device.map_or(0, |device| device as u8 + 1), low, high, a as u8, b as u8, c as u8, d as u8]
    });
    since.to_le_bytes().into_iter().chain(pads).chain(input.pointer.into_iter().flat_map(i16::to_le_bytes)).collect()
}

fn read_change(row: [u8; CHANGE_BYTES]) -> Option<(u32, Input)> {
    let [s0, s1, s2, s3, pads @ .., x0, x1, y0, y1] = row;
    let mut input = Input { pointer: [[x0, x1], [y0, y1]].map(i16::from_le_bytes), ..Input::default() };
    for (pad, &[device, low, high, a, b, c, d]) in input.pads.iter_mut().zip(pads.as_chunks().0) {
        pad.device = if device == 0 { None } else { Some(*Device::ALL.get(usize::from(device) - 1)?) };
        (pad.buttons, pad.sticks) =
            (Buttons(u16::from_le_bytes([low, high])), [[a as i8, b as i8], [c as i8, d as i8]]);
    }
    Some((u32::from_le_bytes([s0, s1, s2, s3]), input))
}
