//! What the page shows, plays and stores.

use super::Session;
use crate::protocol::{Frame, Reply, Report, Status, Target};
use delvers_grid::Rect;
use delvers_paint::Viewport;
use delvers_view::Request;

impl Session {
    /// Returns `None` if the page has this picture already.
    pub fn frame(&mut self) -> Option<Reply> {
        if !(std::mem::take(&mut self.has_moved) | self.game.app.needs_painting()) {
            return None;
        }
        self.game.app.paint(&mut self.canvas);
        let Viewport { x, y, scale, canvas } = self.viewport();
        Some(Reply::new(&Frame { width: canvas.w, height: canvas.h, x, y, scale }, self.canvas.bytes().into()))
    }

    pub fn report(&mut self) -> Reply {
        // A tab can close without warning, so each command is saved at once. A walk is saved when it ends.
        if !self.game.app.is_walking() {
            self.game.app.save_pending_play();
        }
        let report = self.game.app.take_report();
        if report.have_settings_changed {
            self.page.home.settings().store_from(&mut self.game.app);
        }
        let name_in = |it: &Request| if let Request::WriteScenario(name) = it { Some(name.clone()) } else { None };
        let scenarios = report.requests.iter().filter_map(name_in).collect();
        let copy = report.requests.into_iter().filter_map(|request| self.grant(request)).last();
        let has_changed =
            std::mem::take(&mut self.has_changed) || !report.events.is_empty() || !report.sounds.is_empty();
        let status = has_changed.then(|| self.status());
        let (app, (changes, bytes)) = (&self.game.app, self.page.home.storage.take_changes());
        let report = Report {
            wait: if app.needs_painting() { Some(0.0) } else { app.next_change().map(|it| it.as_secs_f64() * 1000.0) },
            changes,
            sounds: report.sounds.iter().map(|sound| sound.id().clone()).collect(),
            copy,
            news: std::mem::take(&mut self.news),
            warnings: report.warnings,
            faults: report.faults,
            printed: report.printed,
            scenarios,
            status,
        };
        Reply::new(&report, bytes)
    }

    fn status(&mut self) -> Status {
        let app = &mut self.game.app;
        let target = |(label, Rect { x, y, w, h })| Target { label, at: [x, y, w, h] };
        let (narration, controls) = (app.narration(), app.controls().into_iter().map(target).collect());
        let active = app.mods().iter().filter(|entry| entry.state.is_active());
        // A bundle is named after its own mod, which need not be the game.
        let namesake = active.clone().find(|entry| entry.id.as_str() == self.page.library.bundle.id);
        let title = namesake.map(|entry| entry.name.as_str()).or(app.rules().map(|rules| rules.content().title()));
        Status {
            title: title.unwrap_or_default().into(),
            language: app.language().to_string(),
            game: self.game.id.clone(),
            mods: active.map(|entry| entry.id.clone()).collect(),
            edition: format!("{} {:016x}", self.game.id, self.game.edition),
            profile: app.profile_name().map(Into::into),
            hash: app.world().map(|world| format!("{:016x}", world.state().hash())),
            turn: app.world().map(|world| world.turn()),
            music: app.music().map(|track| track.id().clone()),
            volumes: [app.settings().music, app.settings().sounds].map(|volume| volume.get() as f32 / 100.0),
            narration,
            controls,
        }
    }
}
