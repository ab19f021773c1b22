//! The engine's own messages as boxes of lines, for either painter to put over everything.

use super::{App, dev};
use delvers_content::{Diagnostic, defs::Tone, printable};

const MOST_NEWS: usize = 5;
const MOST_ROWS_EACH: usize = 4;

pub(crate) struct Banner {
    lines: Vec<(String, Tone, Overflow)>,
    pub border: Tone,
    pub is_at_top: bool,
    /// With no game behind it, there is room for more.
    pub is_wide: bool,
}

/// What becomes of a line that is too long.
#[derive(Clone, Copy)]
pub(crate) enum Overflow {
    Wrap,
    CutEnd,
    /// The end of a long path says more than its start.
    CutStart,
}

impl Overflow {
    pub fn tail(text: &str, fits: impl Fn(&str) -> bool) -> String {
        let start = text.char_indices().map(|(at, _)| at).find(|&at| fits(&text[at..])).unwrap_or(0);
        if start == 0 { text.into() } else { format!("…{}", &text[start..]) }
    }
}

impl Banner {
    /// `fit` makes rows of one line.
    pub fn rows(&self, fit: impl Fn(&str, Overflow) -> Vec<String>) -> Vec<(String, Tone)> {
        let rows = |(text, tone, overflow): &(String, Tone, Overflow)| {
            fit(&printable(text), *overflow).into_iter().take(MOST_ROWS_EACH).zip(std::iter::repeat(*tone))
        };
        self.lines.iter().flat_map(rows).collect()
    }

    fn below(lines: impl Iterator<Item = (String, Tone)>, border: Tone) -> Self {
        let lines = lines.map(|(text, tone)| (text, tone, Overflow::Wrap)).collect();
        Self { lines, border, is_at_top: false, is_wide: false }
    }
}

fn describe(fault: &Diagnostic) -> impl Iterator<Item = (String, Tone, Overflow)> {
    let parts = [
        (fault.place().map(ToString::to_string).or(fault.file().map(Into::into)), Tone::Accent, Overflow::CutStart),
        (Some(fault.message().into()), Tone::Bright, Overflow::Wrap),
        (fault.place().map(|place| place.source_line().trim().into()), Tone::Normal, Overflow::CutEnd),
        (fault.help().map(Into::into), Tone::Good, Overflow::Wrap),
    ];
    parts.into_iter().filter_map(|(text, tone, overflow)| Some((text?, tone, overflow)))
}

impl App {
    /// In painting order.
    pub(crate) fn banners(&self) -> Vec<Banner> {
        let difference = self.screening_status().map(|(_, difference)| difference).unwrap_or_default();
        let tones = std::iter::once(Tone::Warning).chain(std::iter::repeat(Tone::Bright));
        let all = [Banner::below(difference.into_iter().zip(tones), Tone::Warning), self.faults(), self.news()];
        all.into_iter().filter(|banner| !banner.lines.is_empty()).collect()
    }

    /// Where a replay stands, or else the dev tools' keys.
    pub(crate) fn status_line(&self) -> Option<String> {
        self.screening_status().map(|(status, _)| status).or(self.dev.as_ref().map(|_| dev::KEYS.into()))
    }

    fn and_more(&self, all: usize, shown: usize) -> Option<String> {
        (all > shown).then(|| self.wording().say("and_more", &[("count", &(all - shown))]))
    }

    fn faults(&self) -> Banner {
        let is_wide = self.rules.is_none();
        let (faults, footer) = match &self.notices.load_errors[..] {
            [] => (&self.notices.script_faults[..], "after_script_fault"),
            errors if is_wide => (errors, "before_first_load"),
            errors => (errors, "after_load_error"),
        };
        let shown = if is_wide { 4 } else { 1 };
        let footer = faults.first().map(|_| {
            let parts = self.and_more(faults.len(), shown).into_iter().chain([self.wording().say(footer, &[])]);
            (parts.collect::<Vec<_>>().join(" "), Tone::Muted, Overflow::Wrap)
        });
        let lines = faults.iter().take(shown).flat_map(describe).chain(footer).collect();
        Banner { lines, border: Tone::Bad, is_at_top: true, is_wide }
    }

    fn news(&self) -> Banner {
        let news = &self.notices.news;
        let lines = news.iter().take(MOST_NEWS).map(|line| (line.clone(), Tone::Bright));
        let more = self.and_more(news.len(), MOST_NEWS).map(|more| (more, Tone::Muted));
        Banner::below(lines.chain(more), if self.notices.is_bad_news { Tone::Warning } else { Tone::Good })
    }
}
