//! Builds the overlays: banners for diagnostics and news, a replay's status, and the dev tools.

use super::App;
use delvers_content::{Diagnostic, defs::Tone};
use delvers_paint::scene::{Banner, Overflow, Overlays};

const MOST_NEWS: usize = 5;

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
    pub(super) fn overlays(&self) -> Overlays {
        let (status, difference) = self.replay_status().unzip();
        let tones = std::iter::once(Tone::Warning).chain(std::iter::repeat(Tone::Bright));
        let difference = Banner::below(difference.into_iter().flatten().zip(tones), Tone::Warning);
        let banners = [difference, self.faults(), self.news()].into_iter().filter(|it| !it.lines.is_empty()).collect();
        let mut overlays =
            Overlays { status: status.or_else(|| self.button_prompts()), banners, ..Overlays::default() };
        self.add_dev_overlays(&mut overlays);
        overlays
    }

    fn and_more(&self, all: usize, shown: usize) -> Option<String> {
        (all > shown).then(|| self.wording().engine_text("and_more", &[("count", &(all - shown))]))
    }

    fn faults(&self) -> Banner {
        let is_wide = self.rules.is_none();
        let (faults, footer) = match &self.ui.notices.load_errors[..] {
            [] => (&self.ui.notices.script_faults[..], "after_script_fault"),
            errors if is_wide => (errors, "before_first_load"),
            errors => (errors, "after_load_error"),
        };
        let shown = if is_wide { 4 } else { 1 };
        let footer = faults.first().map(|_| {
            let parts = self.and_more(faults.len(), shown).into_iter().chain([self.wording().engine_text(footer, &[])]);
            (parts.collect::<Vec<_>>().join(" "), Tone::Muted, Overflow::Wrap)
        });
        let lines = faults.iter().take(shown).flat_map(describe).chain(footer).collect();
        Banner { lines, border: Tone::Bad, is_at_top: true, is_wide }
    }

    fn news(&self) -> Banner {
        let news = &self.ui.notices.news;
        let lines = news.iter().take(MOST_NEWS).map(|line| (line.clone(), Tone::Bright));
        let more = self.and_more(news.len(), MOST_NEWS).map(|more| (more, Tone::Muted));
        Banner::below(lines.chain(more), if self.ui.notices.is_bad_news { Tone::Warning } else { Tone::Good })
    }
}
