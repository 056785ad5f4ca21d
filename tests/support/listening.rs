//! Making and measuring sound.

use std::f64::consts::TAU;
use std::io::Cursor;
use std::path::Path;

use super::Scratch;

pub const RATE: f64 = 48_000.0;

/// The left ear and the right, from -1 to 1.
pub fn read_wav(file: &Path) -> [Vec<f64>; 2] {
    let mut reader = hound::WavReader::open(file).unwrap();
    assert_eq!((reader.spec().sample_rate, reader.spec().channels, reader.spec().bits_per_sample), (48_000, 2, 16));
    let samples: Vec<f64> =
        reader.samples::<i16>().map_while(Result::ok).map(|sample| f64::from(sample) / 32768.0).collect();
    [0, 1].map(|ear| samples.iter().skip(ear).step_by(2).copied().collect())
}

#[track_caller]
pub fn listen(scratch: &Scratch, ticks: u32) -> [Vec<f64>; 2] {
    scratch.run(&format!("run cart --headless --ticks {ticks} --wav out.wav")).ok();
    read_wav(&scratch.path("out.wav"))
}

pub fn sine_wav(rate: u32, hertz: f64, level: f64, seconds: f64) -> Vec<u8> {
    let spec =
        hound::WavSpec { channels: 1, sample_rate: rate, bits_per_sample: 16, sample_format: hound::SampleFormat::Int };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
    for frame in 0..(seconds * f64::from(rate)) as u32 {
        writer
            .write_sample((32768.0 * level * (TAU * hertz * f64::from(frame) / f64::from(rate)).sin()).round() as i16)
            .unwrap();
    }
    writer.finalize().unwrap();
    file.into_inner()
}

pub fn between(samples: &[f64], from: f64, to: f64) -> &[f64] {
    &samples[(from * RATE) as usize..(to * RATE) as usize]
}

pub fn rms(samples: &[f64]) -> f64 {
    (samples.iter().map(|sample| sample * sample).sum::<f64>() / samples.len() as f64).sqrt()
}

pub fn peak(samples: &[f64]) -> f64 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The largest step from one sample to the next, which is what a click is.
pub fn steepest(samples: &[f64]) -> f64 {
    samples.windows(2).fold(0.0, |most, pair| (pair[1] - pair[0]).abs().max(most))
}

/// From the rising zero crossings.
pub fn frequency(samples: &[f64]) -> f64 {
    let rising = samples.windows(2).enumerate().filter(|(_, pair)| pair[0] < 0.0 && pair[1] >= 0.0);
    let crossings: Vec<f64> = rising.map(|(at, pair)| at as f64 + pair[0] / (pair[0] - pair[1])).collect();
    RATE * (crossings.len() - 1) as f64 / (crossings[crossings.len() - 1] - crossings[0])
}

/// The amplitude of one frequency, through a Hann window.
pub fn amplitude(samples: &[f64], hertz: f64) -> f64 {
    let count = samples.len() as f64;
    let (real, imaginary) = samples.iter().zip(0..).fold((0.0, 0.0), |(real, imaginary), (sample, at)| {
        let (weighted, angle) =
            (sample * (1.0 - (TAU * f64::from(at) / count).cos()), TAU * hertz * f64::from(at) / RATE);
        (real + weighted * angle.cos(), imaginary + weighted * angle.sin())
    });
    2.0 * f64::hypot(real, imaginary) / count
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "expected {expected} within {tolerance}, got {actual}");
}
