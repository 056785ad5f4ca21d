//! The sound card. Without one the console is silent, and looks for one now and then.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, ErrorKind, FromSample, SampleFormat, SizedSample, StreamConfig};
use synth::Stereo;

use crate::mixer::{MOST_VOICES, Playing};
use crate::{Cue, Mixer};

const QUEUE_LENGTH: usize = 1024;
/// About 11 ms. A device's own default can be a large part of a second.
const BUFFERS_A_SECOND: u32 = 94;
const RETRY: Duration = Duration::from_secs(2);

/// The callback's half. It outlives any one stream, so a new device carries on where the old one stopped.
struct Engine {
    mixer: Mixer,
    cues: rtrb::Consumer<Cue>,
    retired: rtrb::Producer<Playing>,
}

impl Engine {
    fn render(&mut self, frames: &mut [Stereo], rate: u32) {
        let mut retire = |voice| drop(self.retired.push(voice));
        while let Ok(cue) = self.cues.pop() {
            self.mixer.apply(cue, &mut retire);
        }
        self.mixer.render(frames, rate, retire);
    }
}

pub struct Speaker {
    stream: Option<cpal::Stream>,
    broken: Arc<AtomicBool>,
    /// When to look again for a device.
    retry_at: Option<Instant>,
    /// Locked by this thread only while there is no stream, so the callback never waits.
    engine: Arc<Mutex<Engine>>,
    cues: rtrb::Producer<Cue>,
    retired: rtrb::Consumer<Playing>,
}

impl Speaker {
    /// Also says why there is no sound, if there is none.
    pub fn open() -> (Self, Option<String>) {
        let (cues, cues_in) = rtrb::RingBuffer::new(QUEUE_LENGTH);
        let (retired_out, retired) = rtrb::RingBuffer::new(2 * QUEUE_LENGTH + MOST_VOICES);
        let engine = Arc::new(Mutex::new(Engine { mixer: Mixer::default(), cues: cues_in, retired: retired_out }));
        let mut speaker = Self { stream: None, broken: Arc::default(), retry_at: None, engine, cues, retired };
        let trouble = speaker.connect().err();
        speaker.retry_at = trouble.is_some().then(|| Instant::now() + RETRY);
        (speaker, trouble)
    }

    pub fn send(&mut self, cue: Cue) {
        // A full queue means that the device has stopped asking for sound.
        if self.cues.push(cue).is_err() {
            self.broken.store(true, Ordering::Relaxed);
        }
    }

    /// Call this often. It frees finished voices, and replaces a device that has gone.
    pub fn maintain(&mut self, elapsed: Duration) {
        if self.broken.swap(false, Ordering::Relaxed) && self.stream.take().is_some() {
            self.retry_at = Some(Instant::now());
        }
        if self.retry_at.is_some_and(|due| due <= Instant::now()) {
            self.retry_at = self.connect().err().map(|_| Instant::now() + RETRY);
        }
        if self.stream.is_none()
            && let Ok(mut engine) = self.engine.lock()
        {
            // Sounds move on unheard, roughly, so that a new device joins them in the right place.
            const ROUGH_RATE: u32 = 1000;
            let frames = (elapsed.as_secs_f32() * ROUGH_RATE as f32).round() as usize;
            engine.render(&mut [[0.0; 2]; ROUGH_RATE as usize][..frames.min(ROUGH_RATE as usize)], ROUGH_RATE);
        }
        while self.retired.pop().is_ok() {}
    }

    fn connect(&mut self) -> Result<(), String> {
        // ALSA would print a page of its own for a missing card.
        #[cfg(target_os = "linux")]
        alsa::Output::local_error_handler().ok();
        let device = cpal::default_host().default_output_device().ok_or("there is no sound card")?;
        let supported = device.default_output_config().map_err(|error| error.to_string())?;
        let build = match supported.sample_format() {
            SampleFormat::F32 => Self::build::<f32>,
            SampleFormat::F64 => Self::build::<f64>,
            SampleFormat::I8 => Self::build::<i8>,
            SampleFormat::I16 => Self::build::<i16>,
            SampleFormat::I24 => Self::build::<cpal::I24>,
            SampleFormat::I32 => Self::build::<i32>,
            SampleFormat::I64 => Self::build::<i64>,
            SampleFormat::U8 => Self::build::<u8>,
            SampleFormat::U16 => Self::build::<u16>,
            SampleFormat::U24 => Self::build::<cpal::U24>,
            SampleFormat::U32 => Self::build::<u32>,
            SampleFormat::U64 => Self::build::<u64>,
            other => return Err(format!("the sound card takes only {other} samples")),
        };
        let roomy: StreamConfig = supported.into();
        let snug = StreamConfig { buffer_size: BufferSize::Fixed(roomy.sample_rate / BUFFERS_A_SECOND), ..roomy };
        let stream =
            build(self, &device, snug).or_else(|_| build(self, &device, roomy)).map_err(|error| error.to_string())?;
        stream.play().map_err(|error| error.to_string())?;
        self.stream = Some(stream);
        Ok(())
    }

    fn build<T: SizedSample + FromSample<f32>>(
        &self,
        device: &cpal::Device,
        config: StreamConfig,
    ) -> Result<cpal::Stream, cpal::Error> {
        let (engine, broken) = (self.engine.clone(), self.broken.clone());
        let (channels, rate) = (usize::from(config.channels).max(1), config.sample_rate);
        let fill = move |samples: &mut [T], _: &cpal::OutputCallbackInfo| {
            let Ok(mut engine) = engine.try_lock() else { return samples.fill(T::EQUILIBRIUM) };
            let mut frames = [[0.0; 2]; 512];
            for part in samples.chunks_mut(frames.len() * channels) {
                let frames = &mut frames[..part.len() / channels];
                engine.render(frames, rate);
                spread(frames, part, channels);
            }
        };
        let report = move |error: cpal::Error| {
            if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
                broken.store(true, Ordering::Relaxed);
            }
        };
        device.build_output_stream(config, fill, report, None)
    }
}

/// Writes stereo frames in a device's format: mixed down for one channel, and on the front pair of many.
pub fn spread<T: SizedSample + FromSample<f32>>(frames: &[Stereo], samples: &mut [T], channels: usize) {
    for (&[left, right], out) in frames.iter().zip(samples.chunks_mut(channels)) {
        match out {
            [only] => *only = T::from_sample((left + right) / 2.0),
            [front_left, front_right, others @ ..] => {
                (*front_left, *front_right) = (T::from_sample(left), T::from_sample(right));
                others.fill(T::EQUILIBRIUM);
            }
            [] => {}
        }
    }
}
