//! `delvers audio`.

use crate::{
    arguments, loading,
    output::{Failure, note_diagnostics, plain_lines, print_line},
    writing::write_result,
};
use delvers_audio::Clip;
use delvers_content::{Audio, Content, Id, defs::Kind, suggest};
use delvers_workbench::portable_file_name;
use std::{path::PathBuf, sync::Arc};

type Piece<'a> = (&'a Id, &'a Arc<Audio>);

pub fn audio(arguments: &arguments::Audio) -> Result<(), Failure> {
    let (rules, _) = loading::load(&arguments.mods)?;
    let content = rules.content();
    let mut pieces: Vec<Piece<'_>> = content.all_audio().filter(|_| arguments.all).collect();
    for text in &arguments.ids {
        pieces.extend(named(text, content)?);
    }
    if !arguments.all && pieces.is_empty() {
        let kind = |audio: &Audio| if audio.is_music { "music" } else { "sound" };
        return content.all_audio().try_for_each(|(id, audio)| print_line(format!("{}  {id}", kind(audio))));
    }
    let file = arguments.out.as_ref().filter(|out| out.extension().is_some_and(|it| it.eq_ignore_ascii_case("wav")));
    if file.is_some() && pieces.len() > 1 {
        return Err(Failure::Usage(format!("there are {} to render, so --out must be a folder", pieces.len())));
    }
    for &(id, audio) in &pieces {
        let clip =
            delvers_audio::render(audio).map_err(|fault| note_diagnostics(&[fault])).map_err(|()| Failure::Reported)?;
        let is_ambiguous = pieces.iter().any(|other| other.0.bare() == id.bare() && !Arc::ptr_eq(other.1, audio));
        let name = match is_ambiguous {
            true => format!("{}.{}.{}.wav", id.owner(), id.bare(), if audio.is_music { "music" } else { "sound" }),
            false => format!("{}.wav", id.bare()),
        };
        let path: PathBuf =
            file.cloned().unwrap_or_else(|| arguments.out.clone().unwrap_or_default().join(portable_file_name(&name)));
        write_result(&path, &clip.to_wav(), content)?;
        print_line(plain_lines(&format!("{}: {}", path.display(), describe(&clip))))?;
    }
    Ok(())
}

/// Finds the audio with the id `text`. There may be two results, since a track and a sound can share an id.
fn named<'a>(text: &str, content: &'a Content) -> Result<Vec<Piece<'a>>, Failure> {
    let ids: Vec<Id> =
        [Kind::Music, Kind::Sounds].into_iter().filter_map(|kind| content.resolve_cli_id(kind, text).ok()).collect();
    if ids.is_empty() {
        let home = content.game_id();
        let help = suggest(text, content.all_audio().map(|(id, _)| id.seen_from(home.as_str())).collect::<Vec<_>>());
        return Err(Failure::Usage(format!("there is no track or sound `{text}`; {help}")));
    }
    Ok(content.all_audio().filter(|(id, _)| ids.contains(id)).collect())
}

fn describe(clip: &Clip) -> String {
    let [peak, loudness] = [clip.peak(), clip.loudness()].map(|level| 20.0 * level.log10());
    let looping = clip.loop_start.map(|start| format!(", looping from {:.2} s", start as f64 / f64::from(clip.rate)));
    format!("{:.2} s{}, peak {peak:.1} dBFS, loudness {loudness:.1} dBFS", clip.seconds(), looping.unwrap_or_default())
}
