//! The threads that play: one keeps the mixer, and one renders music so that sounds never wait for it.

use crate::{
    mixer::{Mixer, playable},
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

type Named = (Id, Arc<Audio>);

enum Order {
    Volumes(f32, f32),
    Music(Option<Named>),
    /// With nothing if it could not be.
    Rendered(Named, Option<Box<StaticSoundData>>),
    Sound(Named),
    Close,
}

/// Every call returns at once. With no sound device, nothing is heard until one appears.
pub struct Speaker {
    orders: Sender<Order>,
    music: Option<Named>,
    volumes: Option<(f32, f32)>,
}

impl Speaker {
    pub fn open() -> Self {
        let (orders, inbox) = channel();
        let replies = orders.clone();
        // Without a thread there is no sound, which is no reason not to play.
        _ = thread::Builder::new().name("mixer".into()).spawn(move || mix(&inbox, replies));
        Self { orders, music: None, volumes: None }
    }

    /// Each from 0 to 1.
    pub fn set_volumes(&mut self, music: f32, sounds: f32) {
        if self.volumes != Some((music, sounds)) {
            self.volumes = Some((music, sounds));
            _ = self.orders.send(Order::Volumes(music, sounds));
        }
    }

    /// Fades over to the track, unless it is playing already and has not been edited.
    pub fn play_music(&mut self, track: Option<&Ref<MusicDef>>, content: &Content) {
        let wanted = track.and_then(|id| Some((id.id().clone(), content.audio(id)?.clone())));
        let is_same = match (&self.music, &wanted) {
            (Some(old), Some(new)) => old.0 == new.0 && is_alike(&old.1, &new.1),
            (old, new) => old.is_none() && new.is_none(),
        };
        if !is_same {
            _ = self.orders.send(Order::Music(wanted.clone()));
        }
        self.music = wanted;
    }

    pub fn play_sound(&self, sound: &Ref<SoundDef>, content: &Content) {
        content.audio(sound).inspect(|&audio| _ = self.orders.send(Order::Sound((sound.id().clone(), audio.clone()))));
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        _ = self.orders.send(Order::Close);
    }
}

/// A reload makes every score anew, and only after one is there more to compare than an address.
fn is_alike(one: &Arc<Audio>, other: &Arc<Audio>) -> bool {
    Arc::ptr_eq(one, other) || one == other
}

/// Tries until there is a device, as when headphones are paired after the game has started. The volumes and the music
/// that were ordered meanwhile are then ordered again. Nothing if the speaker is closed first.
fn await_device(inbox: &Receiver<Order>) -> Option<(Mixer<Device>, Vec<Order>)> {
    const BETWEEN_TRIES: Duration = Duration::from_secs(2);
    let (mut volumes, mut music) = (None, None);
    loop {
        if let Some(mixer) = Mixer::open() {
            return Some((mixer, music.into_iter().chain(volumes).collect()));
        }
        let next_try = Instant::now() + BETWEEN_TRIES;
        loop {
            match inbox.recv_timeout(next_try.saturating_duration_since(Instant::now())) {
                Ok(order @ Order::Volumes(..)) => volumes = Some(order),
                Ok(order @ Order::Music(_)) => music = Some(order),
                Ok(Order::Sound(_) | Order::Rendered(..)) => {}
                Ok(Order::Close) | Err(RecvTimeoutError::Disconnected) => return None,
                Err(RecvTimeoutError::Timeout) => break,
            }
        }
    }
}

fn mix(inbox: &Receiver<Order>, replies: Sender<Order>) -> Option<()> {
    let (mut mixer, mut missed) = await_device(inbox)?;
    let (commissions, commissioned) = channel();
    thread::Builder::new().name("synthesiser".into()).spawn(move || render_music(&commissioned, &replies)).ok()?;
    let (mut wanted, mut playing): (Option<Named>, Option<Id>) = (None, None);
    let mut sounds: HashMap<Id, (Arc<Audio>, Option<StaticSoundData>)> = HashMap::new();
    let mut ducked_until: Option<Instant> = None;
    loop {
        let order = match ducked_until.map(|until| inbox.recv_timeout(until.saturating_duration_since(Instant::now())))
        {
            None => missed.pop().or_else(|| inbox.recv().ok())?,
            Some(Ok(order)) => order,
            Some(Err(_)) => {
                mixer.duck(false);
                ducked_until = None;
                continue;
            }
        };
        match order {
            Order::Volumes(music, sounds) => mixer.set_volumes(music, sounds),
            Order::Music(Some(track)) => commissions.send(wanted.insert(track).clone()).ok()?,
            Order::Music(None) => {
                (wanted, playing) = (None, None);
                mixer.play_music(None, false);
            }
            Order::Rendered((id, audio), track) if wanted.as_ref().is_some_and(|it| Arc::ptr_eq(&it.1, &audio)) => {
                let is_an_edit = track.is_some() && playing.as_ref() == Some(&id);
                mixer.play_music(track.as_deref(), is_an_edit);
                playing = track.is_some().then_some(id);
            }
            Order::Rendered(..) => {}
            Order::Sound((id, audio)) => {
                let known = sounds.remove(&id).filter(|(known, _)| is_alike(known, &audio));
                let sound = known.map_or_else(|| render(&audio).ok().map(playable), |(_, sound)| sound);
                sound.iter().for_each(|sound| mixer.play_sound(sound, audio.vary));
                if let Some(sound) = sound.as_ref().filter(|_| audio.ducks) {
                    mixer.duck(true);
                    // The music comes back under the sound's tail.
                    ducked_until = ducked_until.max(Some(Instant::now() + sound.duration() * 2 / 3));
                }
                sounds.insert(id, (audio, sound));
            }
            Order::Close => return Some(()),
        }
    }
}

fn render_music(commissions: &Receiver<Named>, replies: &Sender<Order>) {
    while let Ok(first) = commissions.recv() {
        let latest = commissions.try_iter().last().unwrap_or(first);
        // The load has checked each recording. Damage that it could not see leaves silence.
        let track = render(&latest.1).ok().map(|clip| Box::new(playable(clip)));
        _ = replies.send(Order::Rendered(latest, track));
    }
}
