//! The mixer: plays one music track at a time, cross-fades between tracks, and plays sounds on top.

use crate::Clip;
use delvers_grid::Random;
use kira::{
    AudioManager, AudioManagerSettings, Decibels, Easing, Frame, PlaybackRate, Tween,
    backend::Backend,
    sound::{
        EndPosition, PlaybackPosition, Region,
        static_sound::{StaticSoundData, StaticSoundHandle},
    },
    track::{TrackBuilder, TrackHandle},
};
use std::time::Duration;

const CROSS_FADE: Duration = Duration::from_millis(1200);
/// The gain for sounds. It leaves headroom, so that several at once do not clip.
const SOUND_HEADROOM: f32 = 0.6;

pub(crate) struct Mixer<B: Backend> {
    #[cfg_attr(not(test), expect(dead_code, reason = "dropping it would close the device"))]
    manager: AudioManager<B>,
    music: TrackHandle,
    /// A sub-track of `music` for ducking, so that ducking and the player's volume do not overwrite each other.
    ducked: TrackHandle,
    sounds: TrackHandle,
    playing: Option<StaticSoundHandle>,
    random: Random,
}

pub(crate) fn to_sound_data(clip: Clip) -> StaticSoundData {
    let frames = clip.frames.iter().map(|&[left, right]| Frame::new(left, right)).collect();
    let region =
        clip.loop_start.map(|start| Region { start: PlaybackPosition::Samples(start), end: EndPosition::EndOfAudio });
    StaticSoundData { sample_rate: clip.rate, frames, settings: Default::default(), slice: None }.loop_region(region)
}

/// Returns the tween of a cross-fade. It needs easing: kira fades in decibels, so a linear fade would dip midway.
fn fade(easing: Easing) -> Tween {
    Tween { duration: CROSS_FADE, easing, ..Tween::default() }
}

fn decibels(amplitude: f32) -> Decibels {
    Decibels((20.0 * amplitude.log10()).max(Decibels::SILENCE.0))
}

impl<B: Backend<Settings: Default>> Mixer<B> {
    /// Opens the audio device. Returns `None` if there is none.
    pub fn open() -> Option<Self> {
        let mut manager = AudioManager::<B>::new(AudioManagerSettings::default()).ok()?;
        let mut music = manager.add_sub_track(TrackBuilder::new()).ok()?;
        let ducked = music.add_sub_track(TrackBuilder::new()).ok()?;
        let sounds = manager.add_sub_track(TrackBuilder::new().sound_capacity(16)).ok()?;
        Some(Self { manager, music, ducked, sounds, playing: None, random: Random::stream(0, "pitch") })
    }

    /// Sets both volumes, each from 0 to 1. They are squared, so that equal steps sound about equal.
    pub fn set_volumes(&mut self, music: f32, sounds: f32) {
        self.music.set_volume(decibels(music * music), Tween::default());
        self.sounds.set_volume(decibels(sounds * sounds * SOUND_HEADROOM), Tween::default());
    }

    /// Cross-fades to `track`. An edit of the current track keeps the playback position, so that the change is heard.
    pub fn play_music(&mut self, track: Option<&StaticSoundData>, is_an_edit: bool) {
        let position = self.playing.as_ref().filter(|_| is_an_edit).map_or(0.0, StaticSoundHandle::position);
        let fade_in = self.playing.take().map(|mut old| {
            old.stop(fade(Easing::InPowi(4)));
            fade(Easing::OutPowi(4))
        });
        self.playing = track.and_then(|track| {
            let position = if position < track.duration().as_secs_f64() { position } else { 0.0 };
            self.ducked.play(track.start_position(position).fade_in_tween(fade_in)).ok()
        });
    }

    /// Lowers the music under a sound, or restores it.
    pub fn duck(&mut self, is_ducked: bool) {
        let (volume, milliseconds) = if is_ducked { (Decibels(-14.0), 80) } else { (Decibels::IDENTITY, 900) };
        self.ducked.set_volume(volume, Tween { duration: Duration::from_millis(milliseconds), ..Tween::default() });
    }

    /// Plays a sound, detuned at random by up to `vary_cents`. The sound is dropped if too many are playing.
    pub fn play_sound(&mut self, sound: &StaticSoundData, vary_cents: f32) {
        let cents = f64::from(vary_cents) * f64::from(self.random.within(-100..=100)) / 100.0;
        _ = self.sounds.play(sound.playback_rate(PlaybackRate((cents / 1200.0).exp2())));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use kira::backend::Renderer;

    const RATE: u32 = 1_000;

    struct TestBackend(Option<Renderer>);

    impl Backend for TestBackend {
        type Settings = ();
        type Error = ();

        fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
            Ok((Self(None), RATE))
        }

        fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
            self.0 = Some(renderer);
            Ok(())
        }
    }

    fn listen(mixer: &mut Mixer<TestBackend>, seconds: usize) -> Vec<[f32; 2]> {
        let (renderer, mut frames) = (mixer.manager.backend_mut().0.as_mut().unwrap(), vec![[0.0; 2]; seconds * 1_000]);
        for block in frames.chunks_mut(10) {
            renderer.on_start_processing();
            renderer.process(block.as_flattened_mut(), 2);
        }
        frames
    }

    fn steady(frame: [f32; 2], loop_start: Option<usize>) -> StaticSoundData {
        to_sound_data(Clip { rate: RATE, frames: vec![frame; 500], loop_start })
    }

    #[test]
    fn a_track_loops_and_fades_into_the_next_with_no_jump_and_no_hole() {
        let mut mixer = Mixer::<TestBackend>::open().unwrap();
        mixer.play_music(Some(&steady([0.5, 0.0], Some(100))), false);
        assert!(listen(&mut mixer, 2)[10..].iter().all(|frame| (frame[0] - 0.5).abs() < 1e-4));
        mixer.play_music(Some(&steady([0.0, 0.5], Some(0))), false);
        let change = listen(&mut mixer, 2);
        assert!(change.windows(2).all(|pair| (0..2).all(|side| (pair[0][side] - pair[1][side]).abs() < 0.01)));
        assert!(change.iter().all(|frame| frame[0].hypot(frame[1]) > 0.4));
        assert_eq!(change[1999], [0.0, 0.5]);
    }

    #[test]
    fn ducked_music_drops_and_comes_back() {
        let mut mixer = Mixer::<TestBackend>::open().unwrap();
        mixer.play_music(Some(&steady([0.5, 0.5], Some(0))), false);
        let levels = [true, false].map(|is_ducked| {
            mixer.duck(is_ducked);
            (listen(&mut mixer, 1)[999][0] * 100.0).round()
        });
        assert_eq!(levels, [10.0, 50.0]);
    }

    #[test]
    fn music_and_sounds_have_a_volume_each() {
        let mut mixer = Mixer::<TestBackend>::open().unwrap();
        mixer.set_volumes(0.0, 0.5);
        mixer.play_music(Some(&steady([0.5, 0.0], Some(0))), false);
        listen(&mut mixer, 1);
        mixer.play_sound(&steady([0.0, 1.0], None), 0.0);
        let heard = listen(&mut mixer, 1);
        assert!(heard[250][0] == 0.0 && (heard[250][1] - 0.25 * SOUND_HEADROOM).abs() < 1e-3 && heard[900] == [0.0; 2]);
    }
}
