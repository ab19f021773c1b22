//! The engine's own messages, drawn over everything and without any content.

use super::{
    CANVAS, Canvas, Shades,
    font::{self, Style},
};
use crate::{app::Notices, words::Wording};
use delvers_content::{
    Diagnostic,
    defs::{Color, Skin},
    printable,
};
use delvers_grid::{Pos, Rect};

/// The width of the play view, so that the panels beside it stay readable.
pub(super) const NARROW: i32 = 248;
const PADDING: i32 = 4;
const MOST_NEWS: usize = 5;

type Lines = Vec<(String, Color)>;

pub(super) fn paint(notices: &Notices, words: Wording<'_>, canvas: &mut Canvas) {
    let (skin, has_content) = (Skin::default(), words.content.is_some());
    let and_more = |count: usize| words.say("and_more", &[("count", &count)]);
    let (faults, footer) = match (&notices.load_errors[..], has_content) {
        ([], _) => (&notices.script_faults[..], "after_script_fault"),
        (errors, true) => (errors, "after_load_error"),
        (errors, false) => (errors, "before_first_load"),
    };
    // With no game behind it, there is room for more.
    let (width, shown) = if has_content { (NARROW, 1) } else { (CANVAS.w - 20, 4) };
    if !faults.is_empty() {
        let mut lines: Lines =
            faults.iter().take(shown).flat_map(|fault| describe(fault, width - 2 * PADDING, &skin)).collect();
        let more = if faults.len() > shown { format!("{} ", and_more(faults.len() - shown)) } else { String::new() };
        lines.push(([more, words.say(footer, &[])].concat(), skin.muted));
        banner(&lines, width, true, skin.bad, canvas);
    }
    if !notices.news.is_empty() {
        let mut lines: Lines =
            notices.news.iter().take(MOST_NEWS).map(|line| (printable(line).into(), skin.bright)).collect();
        lines.extend((notices.news.len() > MOST_NEWS).then(|| (and_more(notices.news.len() - MOST_NEWS), skin.muted)));
        banner(&lines, NARROW, false, if notices.is_bad_news { skin.warning } else { skin.good }, canvas);
    }
}

fn describe(fault: &Diagnostic, room: i32, skin: &Skin) -> Lines {
    let place = fault.place().map(ToString::to_string).or(fault.file().map(Into::into));
    // The end of a long path says more than its start.
    let tail = |path: String| {
        let starts = path.char_indices().map(|(at, _)| at);
        let start = starts.into_iter().find(|&at| font::width(&path[at..], false) <= room - 8).unwrap_or(0);
        if start == 0 { path } else { format!("…{}", &path[start..]) }
    };
    let source = fault.place().map(|place| font::shorten(place.source_line().trim(), room, false));
    let parts = [
        (place.map(tail), skin.accent),
        (Some(fault.message().into()), skin.bright),
        (source, skin.normal),
        (fault.help().map(Into::into), skin.good),
    ];
    parts.into_iter().filter_map(|(text, color)| Some((printable(&text?).into(), color))).collect()
}

pub(super) fn banner(lines: &Lines, width: i32, is_at_top: bool, border: Color, canvas: &mut Canvas) {
    const MOST_ROWS_EACH: usize = 4;
    let wrapped = |(text, color): &(String, Color)| -> Lines {
        font::wrap(text, width - 2 * PADDING, false)
            .into_iter()
            .take(MOST_ROWS_EACH)
            .map(|row| (row.into(), *color))
            .collect()
    };
    let rows: Lines = lines.iter().flat_map(wrapped).collect();
    let height = rows.len() as i32 * font::LINE + 2 * PADDING - 1;
    let bounds = Rect::new((CANVAS.w - width) / 2, if is_at_top { 10 } else { CANVAS.h - 4 - height }, width, height);
    canvas.fill(bounds, Skin::default().panel.with_alpha(240));
    canvas.outline(bounds, border);
    for ((text, color), row) in rows.iter().zip(0..) {
        font::write(
            canvas,
            text,
            Pos::new(bounds.x + PADDING, bounds.y + PADDING + row * font::LINE),
            Style::plain(*color),
        );
    }
}
