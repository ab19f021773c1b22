//! Decoding and validating Ogg Vorbis, WAV, MP3 and FLAC files.

use crate::Clip;
use delvers_content::{AudioSource, Content, Diagnostic, Place, limits};
use std::{io::Cursor, ops::Range, panic, sync::Arc};
use symphonia::core::{
    checksum::Crc32, codecs::CodecParameters, errors::Error, formats::TrackType, io::MediaSourceStream, io::Monitor,
};

/// Returns an error for each recording that cannot be played, located at its definition.
///
/// Every packet is read and checksummed, but only the first few are decoded, so that loading stays fast.
pub fn check_recordings(content: &Content) -> Vec<Diagnostic> {
    const PACKETS_DECODED: usize = 4;
    let faults = content.all_audio().filter_map(|(_, audio)| match &audio.source {
        AudioSource::Recording(bytes, place) => read(bytes, place, audio.is_music, PACKETS_DECODED).err(),
        AudioSource::Score(_) => None,
    });
    faults.collect()
}

pub(crate) fn decode(bytes: &Arc<[u8]>, place: &Place, is_music: bool) -> Result<Clip, Diagnostic> {
    read(bytes, place, is_music, usize::MAX)
}

fn read(bytes: &Arc<[u8]>, place: &Place, is_music: bool, packets_to_decode: usize) -> Result<Clip, Diagnostic> {
    let max_seconds = if is_music { limits::MUSIC_SECONDS } else { limits::SOUND_SECONDS };
    // The decoders can panic on a damaged header.
    let clip = panic::catch_unwind(|| read_packets(bytes, max_seconds, packets_to_decode))
        .unwrap_or_else(|_| Err("it is damaged".into()));
    clip.map(|clip| Clip { loop_start: is_music.then_some(0), ..clip }).map_err(|cause| {
        Diagnostic::error(place, format!("this recording cannot be played: {cause}")).with_help(format!(
            "export it again, as Ogg Vorbis, MP3, FLAC or an uncompressed WAV, of up to {max_seconds} seconds"
        ))
    })
}

fn describe_error(error: Error) -> String {
    match error {
        Error::IoError(_) => "it is cut short".into(),
        Error::Unsupported(_) => "it is in no format that is known here".into(),
        other => format!("it is damaged ({other})"),
    }
}

/// Verifies each Ogg page's checksum, since symphonia silently skips bad pages. Other formats always pass.
fn check_ogg_pages(mut bytes: &[u8]) -> Result<(), &'static str> {
    const HEADER: usize = 27;
    const CHECKSUM: Range<usize> = 22..26;
    while bytes.starts_with(b"OggS") {
        let sizes = bytes.get(HEADER - 1).and_then(|&count| bytes.get(HEADER..HEADER + usize::from(count)));
        let length =
            sizes.map(|sizes| HEADER + sizes.len() + sizes.iter().map(|&size| usize::from(size)).sum::<usize>());
        let (page, rest) = length.and_then(|length| bytes.split_at_checked(length)).ok_or("it is cut short")?;
        let mut sum = Crc32::new(0);
        [&page[..CHECKSUM.start], &[0; 4], &page[CHECKSUM.end..]]
            .into_iter()
            .for_each(|part| sum.process_buf_bytes(part));
        if sum.crc().to_le_bytes() != page[CHECKSUM] {
            return Err("part of it is damaged");
        }
        bytes = rest;
    }
    Ok(())
}

fn read_packets(bytes: &Arc<[u8]>, max_seconds: u32, packets_to_decode: usize) -> Result<Clip, String> {
    check_ogg_pages(bytes)?;
    let source = MediaSourceStream::new(Box::new(Cursor::new(bytes.clone())), Default::default());
    let reader =
        symphonia::default::get_probe().probe(&Default::default(), source, Default::default(), Default::default());
    let mut reader = reader.map_err(describe_error)?;
    let track = reader.default_track(TrackType::Audio).ok_or("it holds no sound")?;
    let Some(CodecParameters::Audio(parameters)) = &track.codec_params else { return Err("it holds no sound".into()) };
    let rate = parameters
        .sample_rate
        .filter(|rate| (1_000..=192_000).contains(rate))
        .ok_or("its sample rate is out of range")?;
    let mut decoder =
        symphonia::default::get_codecs().make_audio_decoder(parameters, &Default::default()).map_err(describe_error)?;
    // symphonia skips a damaged FLAC frame without a word, but the header tells how long the sound is.
    let promised = track.num_frames.filter(|_| bytes.starts_with(b"fLaC")).unwrap_or(0);
    let (track, mut clip) = (track.id, Clip { rate, frames: Vec::new(), loop_start: None });
    let (mut packets, mut length, mut samples) = (0, 0, Vec::<f32>::new());
    // A program that streams a WAV cannot know its length, so it puts about 2 or 4 GB in the header.
    let is_open_ended = bytes.starts_with(b"RIFF") && bytes.get(7).is_some_and(|&highest| highest >= 0x7f);
    loop {
        let packet = match reader.next_packet() {
            Ok(Some(packet)) if packet.track_id == track => packet,
            Ok(Some(_)) => continue,
            Ok(None) => break,
            Err(Error::IoError(_)) if is_open_ended => break,
            Err(error) => return Err(describe_error(error)),
        };
        (packets, length) = (packets + 1, length + packet.dur.get());
        if length.max(clip.frames.len() as u64) > u64::from(max_seconds * rate) {
            return Err(format!("it is longer than {max_seconds} seconds"));
        }
        if packets <= packets_to_decode {
            let buffer = decoder.decode(&packet).map_err(describe_error)?;
            let channels = buffer.spec().channels().count().max(1);
            buffer.copy_to_vec_interleaved(&mut samples);
            let sanitize = |sample: f32| if sample.is_finite() { sample.clamp(-1.0, 1.0) } else { 0.0 };
            clip.frames.extend(samples.chunks_exact(channels).map(|frame| to_stereo(frame).map(sanitize)));
        }
    }
    match length {
        0 => Err("it holds no sound".into()),
        _ if length < promised => Err("part of it is damaged".into()),
        _ => Ok(clip),
    }
}

/// Downmixes a frame to stereo. Channels after the first two are added to both sides at half volume.
fn to_stereo(frame: &[f32]) -> [f32; 2] {
    let others = frame.iter().skip(2).sum::<f32>() * 0.5;
    [frame[0] + others, frame[1 % frame.len()] + others]
}
