//! The playback threads. One owns the mixer, and another renders music so that rendering never delays a sound.

use crate::{
    mixer::{Mixer, to_sound_data},
    render,
};
use delvers_content::{
    Audio, Content, Id, Ref,
    defs::{MusicDef, SoundDef},
};
use kira::sound::static_sound::StaticSoundData;
use std::{
    collections::HashMap,
    sync::{
        Arc,
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    thread,
    time::{Duration, Instant},
};

#[cfg(target_os = "linux")]
type Device = crate::alsa::Alsa;
#[cfg(not(target_os = "linux"))]
type Device = kira::DefaultBackend;

type NamedAudio = (Id, Arc<Audio>);

/// A message to the mixer thread.
enum Request {
    Volumes(f32, f32),
    Music(Option<NamedAudio>),
    /// A track has finished rendering. The data is `None` if rendering failed.
    Rendered(NamedAudio, Option<Box<StaticSoundData>>),
    Sound(NamedAudio),
    Close,
}

/// Plays music and sounds without blocking. If there is no audio device, it stays silent until one appears.
pub struct Speaker {
    requests: Sender<Request>,
    music: Option<NamedAudio>,
    volumes: Option<(f32, f32)>,
}

impl Speaker {
    pub fn open() -> Self {
        let (requests, inbox) = channel();
        let replies = requests.clone();
        // If the thread cannot start, the game runs without sound.
        _ = thread::Builder::new().name("mixer".into()).spawn(move || mix(&inbox, replies));
        Self { requests, music: None, volumes: None }
    }

    /// Sets both volumes, each from 0 to 1.
    pub fn set_volumes(&mut self, music: f32, sounds: f32) {
        if self.volumes != Some((music, sounds)) {
            self.volumes = Some((music, sounds));
            _ = self.requests.send(Request::Volumes(music, sounds));
        }
    }

    /// Cross-fades to `track`. Does nothing if that track is already playing and has not been edited.
    pub fn play_music(&mut self, track: Option<&Ref<MusicDef>>, content: &Content) {
        let wanted = track.and_then(|id| Some((id.id().clone(), content.audio(id)?.clone())));
        let is_same = match (&self.music, &wanted) {
            (Some(old), Some(new)) => old.0 == new.0 && is_same_audio(&old.1, &new.1),
            (old, new) => old.is_none() && new.is_none(),
        };
        if !is_same {
            _ = self.requests.send(Request::Music(wanted.clone()));
        }
        self.music = wanted;
    }

    pub fn play_sound(&self, sound: &Ref<SoundDef>, content: &Content) {
        content
            .audio(sound)
            .inspect(|&audio| _ = self.requests.send(Request::Sound((sound.id().clone(), audio.clone()))));
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        _ = self.requests.send(Request::Close);
    }
}

/// Compares by pointer first. The values need comparing only after a reload, which allocates every score again.
fn is_same_audio(one: &Arc<Audio>, other: &Arc<Audio>) -> bool {
    Arc::ptr_eq(one, other) || one == other
}

/// Retries until a device opens, since headphones may be paired after the game starts. Returns the mixer and the latest
/// volume and music requests received meanwhile, or `None` if the speaker is closed first.
fn await_device(inbox: &Receiver<Request>) -> Option<(Mixer<Device>, Vec<Request>)> {
    const BETWEEN_TRIES: Duration = Duration::from_secs(2);
    let (mut volumes, mut music) = (None, None);
    loop {
        if let Some(mixer) = Mixer::open() {
            return Some((mixer, music.into_iter().chain(volumes).collect()));
        }
        let next_try = Instant::now() + BETWEEN_TRIES;
        loop {
            match inbox.recv_timeout(next_try.saturating_duration_since(Instant::now())) {
                Ok(request @ Request::Volumes(..)) => volumes = Some(request),
                Ok(request @ Request::Music(_)) => music = Some(request),
                Ok(Request::Sound(_) | Request::Rendered(..)) => {}
                Ok(Request::Close) | Err(RecvTimeoutError::Disconnected) => return None,
                Err(RecvTimeoutError::Timeout) => break,
            }
        }
    }
}

/// Runs the mixer thread: handles requests until the speaker is closed.
fn mix(inbox: &Receiver<Request>, replies: Sender<Request>) -> Option<()> {
    let (mut mixer, mut pending) = await_device(inbox)?;
    let (render_jobs, job_receiver) = channel();
    thread::Builder::new().name("synthesiser".into()).spawn(move || render_music(&job_receiver, &replies)).ok()?;
    let (mut wanted, mut playing): (Option<NamedAudio>, Option<Id>) = (None, None);
    let mut sounds: HashMap<Id, (Arc<Audio>, Option<StaticSoundData>)> = HashMap::new();
    let mut ducked_until: Option<Instant> = None;
    loop {
        let request =
            match ducked_until.map(|until| inbox.recv_timeout(until.saturating_duration_since(Instant::now()))) {
                None => pending.pop().or_else(|| inbox.recv().ok())?,
                Some(Ok(request)) => request,
                Some(Err(_)) => {
                    mixer.duck(false);
                    ducked_until = None;
                    continue;
                }
            };
        match request {
            Request::Volumes(music, sounds) => mixer.set_volumes(music, sounds),
            Request::Music(Some(track)) => render_jobs.send(wanted.insert(track).clone()).ok()?,
            Request::Music(None) => {
                (wanted, playing) = (None, None);
                mixer.play_music(None, false);
            }
            Request::Rendered((id, audio), track) if wanted.as_ref().is_some_and(|it| Arc::ptr_eq(&it.1, &audio)) => {
                let is_an_edit = track.is_some() && playing.as_ref() == Some(&id);
                mixer.play_music(track.as_deref(), is_an_edit);
                playing = track.is_some().then_some(id);
            }
            Request::Rendered(..) => {}
            Request::Sound((id, audio)) => {
                let cached = sounds.remove(&id).filter(|(cached, _)| is_same_audio(cached, &audio));
                let sound = cached.map_or_else(|| render(&audio).ok().map(to_sound_data), |(_, sound)| sound);
                sound.iter().for_each(|sound| mixer.play_sound(sound, audio.vary));
                if let Some(sound) = sound.as_ref().filter(|_| audio.ducks) {
                    mixer.duck(true);
                    // Restore the music during the last third of the sound.
                    ducked_until = ducked_until.max(Some(Instant::now() + sound.duration() * 2 / 3));
                }
                sounds.insert(id, (audio, sound));
            }
            Request::Close => return Some(()),
        }
    }
}

/// Runs the rendering thread. When several tracks are queued, it renders only the newest.
fn render_music(render_jobs: &Receiver<NamedAudio>, replies: &Sender<Request>) {
    while let Ok(first) = render_jobs.recv() {
        let latest = render_jobs.try_iter().last().unwrap_or(first);
        // Recordings were checked at load time. One with damage that the check missed plays as silence.
        let track = render(&latest.1).ok().map(|clip| Box::new(to_sound_data(clip)));
        _ = replies.send(Request::Rendered(latest, track));
    }
}
