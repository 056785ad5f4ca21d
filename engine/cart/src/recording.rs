//! WAV and Ogg Vorbis files.

use std::borrow::Cow;
use std::io::{Cursor, ErrorKind};

use symphonia::core::errors::Error;
use symphonia::core::formats::TrackType;
use symphonia::core::io::MediaSourceStream;

use crate::limits;
use crate::sound::Samples;

fn length_limit() -> String {
    format!("a sound is limited to {} minutes", limits::SOUND_SECONDS / 60)
}

/// `reserve` is told of each run of bytes before it is kept.
pub fn decode(bytes: Cow<'static, [u8]>, reserve: impl Fn(u64) -> Result<(), String>) -> Result<Samples, String> {
    let unreadable = |error: Error| format!("cannot be read as a WAV or Ogg Vorbis sound: {error}");
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let mut format = symphonia::default::get_probe()
        .probe(&Default::default(), stream, Default::default(), Default::default())
        .map_err(unreadable)?;
    let track = format.default_track(TrackType::Audio).ok_or("the file holds no sound")?;
    let codec = track.codec_params.as_ref().and_then(|codec| codec.audio()).ok_or("the file holds no sound")?;
    let rate = codec.sample_rate.filter(|&rate| rate > 0).ok_or("the file gives no sample rate")?;
    let most_frames = limits::SOUND_SECONDS * u64::from(rate);
    if track.num_frames.is_some_and(|frames| frames > most_frames) {
        return Err(length_limit());
    }
    let track_id = track.id;
    let mut decoder =
        symphonia::default::get_codecs().make_audio_decoder(codec, &Default::default()).map_err(unreadable)?;

    let mut samples = Samples { rate, channels: 1, data: Vec::new() };
    let mut block: Vec<i16> = Vec::new();
    loop {
        let packet = match format.next_packet() {
            Ok(Some(packet)) if packet.track_id == track_id => packet,
            Ok(Some(_)) => continue,
            Ok(None) => break,
            // Recorders that write as they go leave a header that promises more than there is.
            Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof && !samples.data.is_empty() => {
                break;
            }
            Err(error) => return Err(unreadable(error)),
        };
        let decoded = decoder.decode(&packet).map_err(unreadable)?;
        samples.channels = decoded.spec().channels().count();
        if !(1..=2).contains(&samples.channels) {
            return Err(format!("it has {} channels; save it as mono or stereo", samples.channels));
        }
        block.resize(decoded.samples_interleaved(), 0);
        decoded.copy_to_slice_interleaved(&mut block);
        reserve(size_of_val(&block[..]) as u64)?;
        samples.data.extend_from_slice(&block);
        if samples.frames() as u64 > most_frames {
            return Err(length_limit());
        }
    }
    samples.data.shrink_to_fit();
    Ok(samples)
}
