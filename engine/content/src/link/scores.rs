//! Turns music and sounds into timed notes, or finds their files.

use super::{Linker, place_in_block};
use crate::{
    Audio, AudioSource, Diagnostic, Id, Name, Note, Passage, Place, Player, Ref, Score,
    audio::Phrase,
    defs::{AudioPath, Definitions, InstrumentDef, Kind, MusicDef, SoundDef},
    limits, suggest,
};
use indexmap::IndexMap;
use std::{collections::HashMap, sync::Arc};

pub(crate) type Assets = HashMap<Id, Arc<[u8]>>;

/// A section, merged with the one that its `like` names.
#[derive(Clone)]
struct Section {
    tempo: i32,
    bar: i32,
    /// The notes of each part, by the part's index.
    phrases: IndexMap<usize, Arc<Phrase>>,
}

fn fraction(percent: i32) -> f32 {
    percent as f32 / 100.0
}

impl Linker<'_> {
    pub fn link_audio(&mut self, all: &Definitions, files: &Assets) -> IndexMap<(Kind, Id), Arc<Audio>> {
        let recording = |path: &AudioPath, place: &Place| {
            files.get(&path.0).map(|bytes| AudioSource::Recording(bytes.clone(), place.clone()))
        };
        let mut linked = IndexMap::new();
        let earlier = self.earlier.filter(|it| all.instruments.iter().all(|(id, def)| it.is_same_arc(id, def)));
        for (id, def) in &all.music {
            let unchanged = earlier.filter(|it| def.file.is_none() && it.is_same_arc(id, def));
            if let Some(audio) = unchanged.and_then(|it| it.audio(id)) {
                linked.insert((Kind::Music, id.id().clone()), audio.clone());
                continue;
            }
            let source = match &def.file {
                Some(path) => recording(path, self.place(id, &["file"])),
                None => self
                    .music(id, def, all)
                    .and_then(|it| self.check_score_limits(it, limits::MUSIC_SECONDS, self.place(id, &[]))),
            };
            let audio =
                |source| Audio { source, is_music: true, volume: fraction(def.volume.get()), vary: 0.0, ducks: false };
            linked.extend(source.map(|source| ((Kind::Music, id.id().clone()), Arc::new(audio(source)))));
        }
        for (id, def) in &all.sounds {
            let source = match &def.file {
                Some(path) => recording(path, self.place(id, &["file"])),
                None => self
                    .sound(id, def, all)
                    .and_then(|it| self.check_score_limits(it, limits::SOUND_SECONDS, self.place(id, &[]))),
            };
            let (volume, vary) = (fraction(def.volume.get()), def.vary.get() as f32);
            let audio = |source| Audio { source, is_music: false, volume, vary, ducks: def.ducks };
            linked.extend(source.map(|source| ((Kind::Sounds, id.id().clone()), Arc::new(audio(source)))));
        }
        linked
    }

    /// Rejects a score that is empty, too long, or too slow to synthesise.
    fn check_score_limits(&mut self, score: Score, most_seconds: u32, place: &Place) -> Option<AudioSource> {
        let passages = || score.intro.iter().chain(&score.looped);
        let cost = |note: &Note| {
            let instrument = &score.players[note.player].instrument;
            (note.length + f64::from(instrument.release.get()) / 1000.0) * (1 + instrument.chord.len()) as f64
        };
        let seconds: f64 = passages().map(|passage| passage.length).sum();
        let notes: usize = passages().map(|passage| passage.notes.len()).sum();
        let (message, help) = if notes == 0 {
            ("there is nothing to play here".into(), "give it some notes, or a `file`")
        } else if seconds > f64::from(most_seconds) {
            (format!("this lasts {seconds:.0} seconds, and the most is {most_seconds}"), "shorten it")
        } else if notes > limits::SCORE_NOTES
            || passages().flat_map(|passage| &passage.notes).map(cost).sum::<f64>() > f64::from(20 * most_seconds)
        {
            ("this has too many notes sounding to be synthesised in good time".into(), "thin it out")
        } else {
            return Some(AudioSource::Score(score));
        };
        self.error(place, message, help);
        None
    }

    fn phrase(&mut self, text: &str, bar: Option<u32>, place: &Place) -> Option<Phrase> {
        let parsed = Phrase::parse(text, bar).map_err(|error| {
            let before = &text[..error.at];
            let column = before.rsplit('\n').next().unwrap_or("").chars().count();
            let place = match place.source_line().find(text.trim_end()).filter(|_| !text.trim_end().contains('\n')) {
                Some(start) => {
                    let indent = place.source_line()[..start].chars().count();
                    place.file.place(place.line, (indent + column + 1) as u32)
                }
                None => place_in_block(place, before.matches('\n').count(), column),
            };
            Diagnostic::error(&place, error.message).with_help(error.help)
        });
        self.faults.keep(parsed)
    }

    fn sound(&mut self, id: &Ref<SoundDef>, def: &SoundDef, all: &Definitions) -> Option<Score> {
        const ECHO: f64 = 0.11;
        let step = f64::from(def.step.get()) / 1000.0;
        let (mut players, mut passage) = (Vec::new(), Passage { length: 0.0, notes: Vec::new() });
        for (name, layer) in &def.layers {
            let phrase = self.phrase(&layer.notes, None, self.place(id, &["layers", name, "notes"]))?;
            let instrument =
                layer.instrument.as_ref().map_or(Some(&layer.synth), |id| Some(all.instruments.get(id)?))?;
            passage.length = passage.length.max(f64::from(phrase.steps) * step);
            passage.notes.extend(timed_notes(&phrase, players.len(), step, 0, 0));
            players.push(Player { instrument: instrument.clone(), volume: fraction(layer.volume.get()), pan: 0.0 });
        }
        Some(Score { players, intro: vec![Arc::new(passage)], looped: Vec::new(), echo: ECHO })
    }

    fn music(&mut self, id: &Ref<MusicDef>, def: &MusicDef, all: &Definitions) -> Option<Score> {
        const MOST_NOTES_WRITTEN: usize = 10 * limits::SCORE_NOTES;
        let known_faults = self.faults.len();
        let (mut sections, mut passages, mut notes) = (IndexMap::new(), HashMap::new(), 0);
        for (name, written) in &def.sections {
            let section = self.section(id, def, name, &sections);
            let step = 60.0 / f64::from(section.tempo * def.beat.get());
            let passage =
                self.passage(&section, def, step, written.transpose.get(), self.place(id, &["sections", name]));
            notes += passage.notes.len();
            // Unplayed sections count too. Otherwise many one-line `like:` sections could exhaust the memory.
            if notes > MOST_NOTES_WRITTEN {
                let message = format!("the sections come to more than {MOST_NOTES_WRITTEN} notes");
                self.error(self.place(id, &["sections", name]), message, "thin them out");
                return None;
            }
            passages.insert(name, Arc::new(passage));
            sections.insert(name.clone(), section);
        }
        let mut arrange = |field: &str, names: &[Name]| -> Vec<Arc<Passage>> {
            for unknown in names.iter().filter(|name| !passages.contains_key(name)) {
                let help = suggest(unknown, def.sections.keys().map(|name| &**name));
                self.error(self.place(id, &[field]), format!("there is no section `{unknown}`"), help);
            }
            names.iter().filter_map(|name| passages.get(name).cloned()).collect()
        };
        let in_order: Vec<Name> = def.sections.keys().cloned().collect();
        let looped = if def.intro.is_empty() && def.looped.is_empty() { &in_order } else { &def.looped };
        let (intro, looped) = (arrange("intro", &def.intro), arrange("loop", looped));
        let players = def.parts.values().map(|part| {
            let instrument = InstrumentDef::clone(all.instruments.get(&part.instrument)?);
            Some(Player { instrument, volume: fraction(part.volume.get()), pan: fraction(part.pan.get()) })
        });
        // The echo's delay is a dotted eighth, so that it falls between the notes instead of doubling them.
        let echo = (45.0 / f64::from(def.tempo.get())).min(0.5);
        (self.faults.len() == known_faults).then_some(Score {
            players: players.collect::<Option<_>>()?,
            intro,
            looped,
            echo,
        })
    }

    fn section(
        &mut self,
        id: &Ref<MusicDef>,
        def: &MusicDef,
        name: &Name,
        earlier: &IndexMap<Name, Section>,
    ) -> Section {
        let written = &def.sections[name];
        if let Some(unknown) = written.like.as_ref().filter(|like| !earlier.contains_key(*like)) {
            let help = suggest(unknown, earlier.keys().map(|name| &**name));
            self.error(
                self.place(id, &["sections", name, "like"]),
                format!("no section before this is called `{unknown}`"),
                help,
            );
        }
        let model = written.like.as_ref().and_then(|like| earlier.get(like)).cloned();
        let mut section =
            model.unwrap_or(Section { tempo: def.tempo.get(), bar: def.bar.get(), phrases: IndexMap::new() });
        section.tempo = written.tempo.map_or(section.tempo, |tempo| tempo.get());
        section.bar = written.bar.map_or(section.bar, |bar| bar.get());
        for (part, text) in &written.notes {
            let place = self.place(id, &["sections", name, "notes", part]);
            let Some(player) = def.parts.get_index_of(part) else {
                self.error(
                    place,
                    format!("there is no part `{part}`"),
                    suggest(part, def.parts.keys().map(|name| &**name)),
                );
                continue;
            };
            let phrase = self.phrase(text, Some(section.bar as u32), place).unwrap_or_default();
            section.phrases.insert(player, Arc::new(phrase));
        }
        section
    }

    fn passage(&mut self, section: &Section, def: &MusicDef, step: f64, transpose: i32, place: &Place) -> Passage {
        let steps = section.phrases.values().map(|phrase| phrase.steps).max().unwrap_or(0);
        let mut notes = Vec::new();
        for (&player, phrase) in section.phrases.iter().filter(|(_, phrase)| phrase.steps > 0) {
            if !steps.is_multiple_of(phrase.steps) {
                let name = def.parts.get_index(player).map_or("", |(name, _)| name);
                let [part, whole] = [phrase.steps, steps].map(|steps| steps / section.bar as u32);
                let message = format!("the {part} bars of `{name}` cannot repeat to fill this section's {whole}");
                self.error(place, message, "add bars to it, or take some away");
            }
            let rounds = (0..steps).step_by(phrase.steps as usize);
            let repeated = rounds.flat_map(|start| timed_notes(phrase, player, step, start, transpose));
            // Keep one note more than the limit, so that `check_score_limits` rejects the score.
            notes.extend(repeated.take((limits::SCORE_NOTES + 1).saturating_sub(notes.len())));
        }
        Passage { length: f64::from(steps) * step, notes }
    }
}

fn timed_notes(phrase: &Phrase, player: usize, step: f64, offset: u32, transpose: i32) -> impl Iterator<Item = Note> {
    phrase.strokes.iter().map(move |stroke| Note {
        player,
        start: f64::from(offset + stroke.start) * step,
        length: f64::from(stroke.steps) * step,
        key: stroke.key.map(|key| key + transpose),
        articulation: stroke.articulation,
    })
}
