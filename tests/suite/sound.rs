//! What is heard when, and the samples themselves.

use crate::{player::Player, support::*};
use delvers_audio::{Clip, render};
use std::{f64::consts::TAU, fs};

fn decibels(level: f32) -> f32 {
    20.0 * level.log10()
}

#[test]
fn each_event_that_the_rules_list_plays_its_sound() {
    let mut player = Player::at_the_menu();
    for (setup, expected) in [
        ("map: '#@.#'", &["step"][..]),
        ("map: '#@x#'\nlegend: { x: { item: cleaver } }", &["step", "pick_up"]),
        ("map: '#@x#'\nlegend: { x: goblin_warrior }", &["hit_dealt", "hit_taken"]),
        ("map: '#@x#'\nlegend: { x: goblin_warrior }\nhero: { hp: 1 }", &["hero_death"]),
        ("map: '#@x#'\nlegend: { x: enemy }\nhero: { stats: { atk: 99 } }", &["creature_death"]),
        ("map: '#@x#'\nlegend: { x: goblin_shaman }\nhero: { stats: { atk: 99 } }", &["boss_death", "boss_victory"]),
        (
            "level: labyrinth_10\nmap: |\n  #@x..#\n  ##...#\n  ##...#\nlegend: { x: elder_god }\nhero: { stats: { atk: 999 } }",
            &["final_victory"],
        ),
        ("map: '#@#'", &["refusal"]),
    ] {
        player.enter(setup);
        player.0.take_report();
        player.keys("right");
        let heard: Vec<String> = player.0.take_report().sounds.iter().map(|it| it.id().bare().to_owned()).collect();
        assert!(expected.iter().all(|sound| heard.iter().filter(|it| it == sound).count() == 1), "{setup}: {heard:?}");
    }
}

#[test]
fn the_music_follows_the_screen_the_theme_and_the_boss() {
    let mut player = Player::at_the_menu();
    let playing = |player: &Player| player.0.music().unwrap().id().bare().to_owned();
    let mut heard = vec![playing(&player)];
    for level in ["camp", "labyrinth_3", "labyrinth_6", "labyrinth_9", "labyrinth_10"] {
        player.enter(&format!("level: {level}"));
        heard.push(playing(&player));
    }
    for boss in ["goblin_shaman", "necromancer", "rime_tyrant", "elder_god"] {
        player.enter(&format!(
            "level: labyrinth_10\nmap: |\n  #@x..#\n  ##...#\n  ##...#\nlegend: {{ x: {boss} }}\nhero: {{ stats: {{ atk: 999 }} }}"
        ));
        heard.push(playing(&player));
    }
    player.keys("right");
    heard.push(playing(&player));
    assert_eq!(
        heard.join(" "),
        "title camp caves catacombs frozen_hell arena shaman necromancer rime_tyrant elder_god victory"
    );
}

#[test]
fn every_track_is_a_minute_or_two_does_not_clip_and_loops_without_a_click() {
    let rules = base_rules();
    let mut loudnesses = Vec::new();
    for (id, track) in rules.content().all_audio().filter(|(_, audio)| audio.is_music) {
        let clip = render(track).unwrap();
        let (start, end) = (clip.loop_start.unwrap(), clip.frames.len());
        assert!((65.0..=125.0).contains(&clip.seconds()) && decibels(clip.peak()) < -1.0, "{id}");
        // What leads up to the end is what led up to the place that it jumps to, so the jump cannot be heard.
        let before = |at: usize| clip.frames[at - 2_000..at].as_flattened();
        let gap = before(start).iter().zip(before(end)).map(|(one, other)| (one - other).abs()).fold(0.0, f32::max);
        assert!(decibels(gap) < -60.0 && before(end).iter().any(|sample| sample.abs() > 0.01), "{id}: {gap}");
        assert!(clip.frames[0].iter().all(|sample| sample.abs() < 1e-3), "{id}");
        loudnesses.push(decibels(clip.loudness()));
    }
    loudnesses.sort_by(f32::total_cmp);
    assert!(loudnesses[loudnesses.len() - 1] - loudnesses[0] < 2.0, "{loudnesses:?}");
}

#[test]
fn every_sound_is_its_own_does_not_clip_and_starts_and_ends_at_rest() {
    let rules = base_rules();
    let mut wavs = std::collections::HashSet::new();
    for (id, sound) in rules.content().all_audio().filter(|(_, audio)| !audio.is_music) {
        let clip = render(sound).unwrap();
        let ends = [clip.frames[0], clip.frames[clip.frames.len() - 1]];
        assert!(
            (-30.0..-1.0).contains(&decibels(clip.peak())) && ends.as_flattened().iter().all(|it| it.abs() < 2e-3),
            "{id}"
        );
        assert!(wavs.insert(clip.to_wav()), "{id}");
    }
    assert!(!wavs.is_empty());
}

fn one_note(note: &str, synth: &str) -> Clip {
    let definitions =
        format!("sounds: {{ s: {{ step: 1000, layers: {{ a: {{ notes: {note}, synth: {{ {synth} }} }} }} }} }}");
    let rules = load_with(&[("a.yaml", &definitions)]).rules.unwrap();
    render(rules.content().all_audio().last().unwrap().1).unwrap()
}

/// How much of one frequency there is in the first half second, through a Hann window.
fn strength(clip: &Clip, hertz: f64) -> f64 {
    let frames = &clip.frames[..clip.rate as usize / 2];
    let (re, im) = frames.iter().zip(0..).fold((0.0, 0.0), |(re, im), (frame, at)| {
        let sample = f64::from(frame[0]) * (1.0 - (TAU * f64::from(at) / frames.len() as f64).cos());
        let (sin, cos) = (TAU * hertz * f64::from(at) / f64::from(clip.rate)).sin_cos();
        (re + sample * cos, im + sample * sin)
    });
    f64::hypot(re, im)
}

#[test]
fn every_pitched_wave_sounds_the_note_that_is_written() {
    for wave in ["sine", "triangle", "square", "pulse", "saw", "organ", "choir", "pluck", "metal", "saw, drive: 85"] {
        for (note, hertz) in [("A3", 220.0), ("F#5", 739.99)] {
            let clip = one_note(note, &format!("wave: {wave}"));
            let at = |cents: i32| strength(&clip, hertz * (f64::from(cents) / 1200.0).exp2());
            let strongest = (-100..=100).step_by(5).max_by(|&one, &other| at(one).total_cmp(&at(other))).unwrap();
            assert!(strongest.abs() <= 5, "{wave} plays {note} {strongest} cents off");
        }
    }
}

#[test]
fn a_high_note_has_no_audible_alias_even_when_distorted() {
    for synth in ["wave: saw", "wave: square", "wave: pulse, drive: 55", "wave: saw, drive: 85"] {
        let clip = one_note("A6", synth);
        // Where each harmonic that is too high would fold back to.
        let folded =
            (13..300).map(|number| (1760.0 * f64::from(number)) % 44_100.0).map(|hertz| hertz.min(44_100.0 - hertz));
        let strays = folded.filter(|hertz| (20.0..16_000.0).contains(hertz) && (hertz + 30.0) % 1760.0 > 60.0);
        let worst = strays.map(|hertz| strength(&clip, hertz)).fold(0.0, f64::max);
        let level = 20.0 * (worst / strength(&clip, 1760.0)).log10();
        assert!(level < -40.0, "{synth}: {level:.0} dB");
    }
}

#[test]
fn audio_renders_scores_and_recordings_and_what_it_writes_a_mod_can_ship() {
    let sandbox = Sandbox::with_mod("sounds: { again: { file: blow.wav } }\nmusic: { tone: { file: Tone.OGG } }");
    assert_eq!(sandbox.run(&["audio", "hit_dealt", "--out", "m/blow.wav"]).code, 0);
    sandbox.write("m/tone.ogg", fs::read(repository().join("tests/fixtures/tone.ogg")).unwrap());
    let output = sandbox.run(&["audio", "again", "tone", "--mod", "m", "--out", "out"]);
    assert!(output.stdout.contains("tone.wav: 8.00 s, looping from 0.00 s"), "{}{}", output.stdout, output.stderr);
    let [first, second] = ["m/blow.wav", "out/again.wav"].map(|file| fs::read(sandbox.path(file)).unwrap());
    assert!(
        first.len() == second.len()
            && first
                .chunks(2)
                .zip(second.chunks(2))
                .all(|(a, b)| i16::from_le_bytes([a[0], a[1]]).abs_diff(i16::from_le_bytes([b[0], b[1]])) <= 1)
    );
    assert!(sandbox.run(&["audio"]).stdout.contains("music  base:title"));
    let wrong = sandbox.run(&["audio", "titel"]);
    assert!(wrong.code == 2 && wrong.stderr.contains("`title`"));
}

#[test]
fn a_faulty_score_or_recording_is_an_error_at_its_definition() {
    let sandbox = Sandbox::with_mod("");
    let (wav, ogg) = (one_note("A4", "").to_wav(), fs::read(repository().join("tests/fixtures/tone.ogg")).unwrap());
    sandbox.write("m/cut.wav", &wav[..wav.len() / 2]);
    sandbox.write("m/cut.ogg", &ogg[..ogg.len() - 200]);
    let mut holed = ogg.clone();
    holed[ogg.len() * 3 / 4] ^= 1;
    sandbox.write("m/holed.ogg", holed);
    sandbox.write("m/text.ogg", "not a sound");
    assert_eq!(sandbox.check(&["m"]), [] as [serde_json::Value; 0], "a file that nothing names does no harm");
    let score = |notes: &str| {
        format!(
            "{{ parts: {{ a: {{ instrument: base:bass }}, b: {{ instrument: base:kick }} }}, sections: {{ s: {{ notes: {{ {notes} }} }} }} }}"
        )
    };
    for (definition, words) in [
        ("{ file: gone.ogg }".into(), "no .ogg file"),
        ("{ file: a.m4a }".into(), "Ogg Vorbis, WAV, MP3 or FLAC"),
        ("{ file: cut.wav }".into(), "cut short"),
        ("{ file: cut.ogg }".into(), "cannot be played"),
        ("{ file: holed.ogg }".into(), "part of it"),
        ("{ file: text.ogg }".into(), "no format"),
        ("{ tempo: 100 }".into(), "nothing to play"),
        (score("a: H2"), "`H2` is not a note"),
        (score("a: C2:15"), "15 steps"),
        (score("c: C2:16"), "no part `c`"),
        (score("a: C2:48, b: x:32"), "2 bars of `b`"),
        (score("a: (C2:16)*400"), "800 seconds"),
    ] {
        sandbox.write("m/a.yaml", format!("music:\n  t: {definition}"));
        assert_fault(&sandbox.only_fault(&["m"]), "m/a.yaml", 2, &[words]);
    }
    sandbox.write("m/a.yaml", "systems: { s: { script: a.rhai } }");
    sandbox.write("m/a.rhai", "fn on_step(me) { sound(\"base:stpe\"); }");
    assert_fault(&sandbox.only_fault(&["m"]), "m/a.rhai", 1, &["`base:step`"]);
}
