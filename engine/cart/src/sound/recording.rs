//! WAV, Ogg Vorbis, MP3 and FLAC files.

use std::io::{ErrorKind, Read};

use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::codecs::audio::well_known::{CODEC_ID_FLAC, CODEC_ID_MP3};
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::{MediaSourceStream, ReadOnlySource};
use symphonia::core::packet::Packet;

use super::wav::Wav;
use super::{Format, Sink, Stream};
use crate::stored::Stored;

/// Lossy packets lean on those before them, so decoding starts this many frames early.
const RUN_UP: u64 = 16_384;

pub struct Recording {
    stored: Stored,
    wav: Option<Wav>,
    format: Format,
}

fn unreadable(error: impl std::fmt::Display) -> String {
    format!("cannot be read as a WAV, Ogg Vorbis, MP3 or FLAC sound: {error}")
}

struct Packets {
    reader: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    /// The frame at which the next packet starts.
    frame: u64,
}

impl Packets {
    fn open(stored: &Stored, wav: Option<&Wav>, start: u64) -> Result<Self, String> {
        let opened = wav.map_or_else(|| Ok((stored.read_from(0)?, 0)), |wav| wav.open(stored, start));
        let (bytes, frame) = opened.map_err(unreadable)?;
        let stream = MediaSourceStream::new(Box::new(ReadOnlySource::new(bytes)), Default::default());
        let reader = symphonia::default::get_probe()
            .probe(&Default::default(), stream, Default::default(), Default::default())
            .map_err(unreadable)?;
        let track = reader.default_track(TrackType::Audio).ok_or("the file holds no sound")?;
        let codec = track.codec_params.as_ref().and_then(|codec| codec.audio()).ok_or("the file holds no sound")?;
        let decoder = symphonia::default::get_codecs().make_audio_decoder(codec, &Default::default());
        Ok(Self { decoder: decoder.map_err(unreadable)?, track: track.id, reader, frame })
    }

    fn next(&mut self) -> Result<Option<Packet>, String> {
        loop {
            match self.reader.next_packet() {
                Ok(Some(mut packet)) if packet.track_id == self.track => {
                    // The MP3 reader counts the encoder's padding, which the decoder leaves out.
                    if self.decoder.codec_params().codec == CODEC_ID_MP3 {
                        packet.dur = packet.dur.saturating_sub(packet.trim_start).saturating_sub(packet.trim_end);
                    }
                    self.frame += packet.dur.get();
                    return Ok(Some(packet));
                }
                Ok(Some(_)) => {}
                Ok(None) | Err(Error::ResetRequired) => return Ok(None),
                // A file that was cut short plays as far as it goes.
                Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof && self.frame > 0 => {
                    return Ok(None);
                }
                Err(error) => return Err(unreadable(error)),
            }
        }
    }
}

impl Recording {
    /// Finds the format and the length, without decoding.
    pub(crate) fn open(stored: Stored, size: u64) -> Result<Self, String> {
        let (mut reader, mut start) = (stored.read_from(0).map_err(unreadable)?, [0; 12]);
        let is_wav = reader.read_exact(&mut start).is_ok() && start.starts_with(b"RIFF") && start.ends_with(b"WAVE");
        let wav =
            is_wav.then(|| Wav::scan(reader, size).ok_or_else(|| unreadable("its header is damaged"))).transpose()?;
        let mut packets = Packets::open(&stored, wav.as_ref(), 0)?;
        let codec = packets.decoder.codec_params();
        // An MP3's header may only estimate its length, and an Ogg file states it at the end.
        let stated = packets.reader.default_track(TrackType::Audio).and_then(|track| track.num_frames);
        let frames = wav.as_ref().map(Wav::frames).or(stated.filter(|_| codec.codec == CODEC_ID_FLAC));
        let channels = codec.channels.as_ref().map_or(0, |channels| channels.count());
        let mut format =
            Format { rate: codec.sample_rate.unwrap_or(0), channels, frames: frames.unwrap_or(0), loop_start: 0 }
                .checked()?;
        while frames.is_none() && packets.next()?.is_some() {
            format = Format { frames: packets.frame, ..format }.checked()?;
        }
        Ok(Self { stored, wav, format })
    }
}

impl Stream for Recording {
    fn format(&self) -> Format {
        self.format
    }

    fn decode(&self, start: u64, sink: Sink) -> Result<(), String> {
        let (mut packets, mut block) = (Packets::open(&self.stored, self.wav.as_ref(), start)?, Vec::new());
        while let Some(packet) = packets.next()? {
            if packets.frame + RUN_UP < start {
                continue;
            }
            let first = packets.frame - packet.dur.get();
            let decoded = match packets.decoder.decode(&packet) {
                Ok(decoded) => decoded,
                Err(_) if first < start => continue,
                Err(error) => return Err(unreadable(error)),
            };
            if decoded.spec().channels().count() != self.format.channels {
                return Err(unreadable("its number of channels changes partway"));
            }
            block.resize(decoded.samples_interleaved(), 0);
            decoded.copy_to_slice_interleaved(&mut block);
            let early = start.saturating_sub(first) as usize * self.format.channels;
            if !sink(block.get(early..).unwrap_or_default()) {
                break;
            }
        }
        Ok(())
    }
}
