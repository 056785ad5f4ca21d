//! Prints what a run prints, and keeps what the flags ask for of the first one.

use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use atomic_write_file::AtomicWriteFile;
use audio::Recorder;
use canvas::Frame;
use cart::Cart;
use cart::packing::{unwritable, write_atomically};
use machine::{Fault, Output};
use timeline::{Observer, Session};
use video::{Camera, GIF_TICKS_A_FRAME, Gif};

use crate::arguments::Viewing;
use crate::report::{self, Failed};

/// Set by Ctrl+C, so that saves and captures are finished before the program ends.
pub static STOP: AtomicBool = AtomicBool::new(false);

/// A WAV file's sizes are 32 bits.
const MOST_WAV_TICKS: u32 = (u32::MAX - 1024) / (4 * Recorder::TICK_FRAMES as u32);

struct Tape<'a> {
    recorder: Recorder,
    writer: hound::WavWriter<BufWriter<&'a mut AtomicWriteFile>>,
    length: u32,
}

pub struct Capture<'a> {
    viewing: &'a Viewing,
    record: Option<PathBuf>,
    camera: Option<Camera>,
    tape: Option<Tape<'a>>,
    /// It is begun at the first frame, which gives its size.
    gif: Option<Gif<BufWriter<AtomicWriteFile>>>,
    /// How many had run at the last step.
    ticks: u32,
    /// Whether the first session is over.
    finished: bool,
    checksum: Option<u64>,
    failed: bool,
}

fn open(file: &Path) -> cart::Result<AtomicWriteFile> {
    AtomicWriteFile::open(file).map_err(|error| unwritable(file, error))
}

/// Calls `run` with an observer, then finishes the files.
pub fn around(
    viewing: &Viewing,
    record: Option<PathBuf>,
    run: impl FnOnce(&mut Capture) -> Result<(), Failed>,
) -> Result<(), Failed> {
    ctrlc::set_handler(|| STOP.store(true, Ordering::Relaxed)).ok();
    // Better to find out now than after an hour of play.
    for file in [&record, &viewing.screenshot, &viewing.gif].into_iter().flatten().filter(|file| !file.exists()) {
        open(file)?;
    }
    let wav_path = viewing.wav.as_deref().unwrap_or(Path::new(""));
    let mut wav_file = viewing.wav.as_deref().map(open).transpose()?;
    let format = hound::WavSpec {
        channels: 2,
        sample_rate: Recorder::RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let writer = wav_file.as_mut().map(|file| hound::WavWriter::new(BufWriter::new(file), format)).transpose();
    let tape = writer.map_err(|error| unwritable(wav_path, error))?.map(|writer| Tape {
        recorder: Recorder::default(),
        writer,
        length: 0,
    });
    let camera =
        (viewing.render || viewing.screenshot.is_some() || viewing.gif.is_some()).then(Camera::new).transpose()?;
    let mut capture =
        Capture { viewing, record, camera, tape, gif: None, ticks: 0, finished: false, checksum: None, failed: false };
    let outcome = run(&mut capture);

    let finalized = capture.tape.take().map(|tape| tape.writer.finalize());
    let (gif, checksum, failed) = (capture.gif.take(), capture.checksum, capture.failed);
    drop(capture);
    if let Some((finalized, file)) = finalized.zip(wav_file) {
        finalized.and_then(|()| Ok(file.commit()?)).map_err(|error| unwritable(wav_path, error))?;
    }
    if let Some((gif, file)) = gif.zip(viewing.gif.as_ref()) {
        let written = gif
            .finish()
            .and_then(|buffered| Ok(buffered.into_inner().map_err(|error| error.into_error())?.commit()?));
        written.map_err(|error| unwritable(file, error))?;
    }
    if let Some(checksum) = checksum.filter(|_| viewing.checksum) {
        report::line(&format!("checksum {checksum:016x}"));
    }
    if failed { Err(Failed) } else { outcome }
}

impl Capture<'_> {
    fn follow(&mut self, ticks: u32, output: &Output, frame: &Frame) -> Result<(), Failed> {
        // Neither the start nor a tick that failed takes any time.
        let has_ticked = std::mem::replace(&mut self.ticks, ticks) != ticks && ticks > 0;
        let is_wanted = ticks > self.viewing.from;
        if let Some((tape, file)) = self.tape.as_mut().zip(self.viewing.wav.as_ref()) {
            tape.recorder.hear(&output.sounds);
            if tape.length == MOST_WAV_TICKS {
                return Err(unwritable(file, "a WAV file is limited to 4 GiB, about six hours").into());
            }
            if let Some(heard) = has_ticked.then(|| tape.recorder.tick()).filter(|_| is_wanted) {
                tape.length += 1;
                let mut samples = tape.writer.get_i16_writer(2 * Recorder::TICK_FRAMES as u32);
                heard.as_flattened().iter().for_each(|&sample| samples.write_sample(sample));
                samples.flush().map_err(|error| unwritable(file, error))?;
            }
        }
        let Some(camera) = &mut self.camera else { return Ok(()) };
        match &self.viewing.gif {
            Some(file) if has_ticked && is_wanted && (ticks - self.viewing.from) % GIF_TICKS_A_FRAME == 1 => {
                let gif = match &mut self.gif {
                    Some(gif) => gif,
                    none => none.insert(
                        Gif::new(BufWriter::new(open(file)?), frame.size).map_err(|error| unwritable(file, error))?,
                    ),
                };
                gif.add(camera.photograph(frame)?).map_err(|error| unwritable(file, error))?;
            }
            _ if self.viewing.render => camera.draw(frame)?,
            _ => {}
        }
        Ok(())
    }

    fn keep(&mut self, session: &Session) -> Result<(), Failed> {
        self.checksum = Some(session.checksum()).filter(|_| !self.failed);
        if let Some(file) = &self.record {
            session.recording()?.save(file)?;
        }
        if let Some((file, camera)) = self.viewing.screenshot.as_ref().zip(self.camera.as_mut()) {
            write_atomically(file, &camera.photograph(session.machine.frame())?.to_png())?;
        }
        match session.departure().filter(|_| session.watched().is_some()) {
            Some(tick) => Err(format!("the run departs from the recording at tick {tick}, or just before it").into()),
            None => Ok(()),
        }
    }
}

impl Observer for Capture<'_> {
    fn stepped(&mut self, ticks: u32, output: &Output, frame: &Frame) {
        let is_read = output.printed.is_empty() || report::print(&output.printed);
        let broke = !self.finished && self.follow(ticks, output, frame).is_err();
        self.failed |= broke;
        if broke || !is_read && !self.viewing.has_window() {
            STOP.store(true, Ordering::Relaxed);
        }
    }

    fn failed(&mut self, cart: Option<&Cart>, fault: &Fault) {
        report::fault(cart, fault);
        self.failed = true;
    }

    fn ended(&mut self, session: &Session) {
        if !std::mem::replace(&mut self.finished, true) {
            self.failed |= self.keep(session).is_err();
        }
    }

    fn warned(&mut self, warning: &str) {
        report::warning(warning);
    }

    fn reloaded(&mut self) {
        self.finished &= !std::mem::take(&mut self.failed);
    }

    fn hosting(&mut self, invitation: &str) {
        report::line(invitation);
    }
}
