//! Someone at the real interface, without a window.

use crate::support::*;
use delvers_content::{Document, defs::Key};
use delvers_grid::{Pos, Rect, Size};
use delvers_paint::{Canvas, Cells, SMALLEST_TERMINAL};
use delvers_view::{App, Input, TouchScreen};
use delvers_workbench::scenario::Scenario;
use delvers_world::World;

pub struct Player(pub App);

impl Player {
    pub fn at_the_menu() -> Self {
        Self::with_mod(&[])
    }

    pub fn with_mod(files: &[(&str, &str)]) -> Self {
        let mut app = App::new(1);
        app.apply(load_with(files).into());
        Self(app)
    }

    pub fn in_scenario(text: &str) -> Self {
        let mut player = Self::at_the_menu();
        player.enter(text);
        player
    }

    pub fn enter(&mut self, text: &str) {
        let home = self.0.rules().unwrap().content().game_id();
        let document = Document::parse_all(&home, "scenario", text.as_bytes()).unwrap().remove(0);
        let start = Scenario::read(&document, &home, self.0.rules().unwrap().content()).unwrap().start;
        self.0.start_run(&start);
    }

    pub fn world(&self) -> &World {
        self.0.world().unwrap()
    }

    pub fn keys(&mut self, names: &str) {
        names.split(' ').for_each(|name| self.0.handle(Input::Key(name.parse().unwrap())));
    }

    /// As a keyboard does: each character's key, and then its text.
    pub fn types(&mut self, text: &str) {
        for character in text.chars() {
            self.0.handle(Input::Key(if character == ' ' { Key::Space } else { Key::Character(character) }));
            self.0.handle(Input::Text(character));
        }
    }

    /// As an 80 by 24 terminal shows it.
    pub fn cells(&mut self) -> Cells {
        let mut cells = Cells::of_size(SMALLEST_TERMINAL);
        self.0.paint_cells(&mut cells);
        cells
    }

    pub fn click(&mut self, x: i32, y: i32) {
        self.0.handle(Input::Click(Pos::new(x, y)));
        self.0.finish_walk_and_animations();
    }

    pub fn point_of(&self, x: i32, y: i32) -> Pos {
        let hero = self.world().hero().at;
        Pos::new(240 + (x - hero.x) * 16, 135 + (y - hero.y) * 16)
    }

    pub fn click_cell(&mut self, x: i32, y: i32) {
        let point = self.point_of(x, y);
        self.click(point.x, point.y);
    }

    pub fn point_at_cell(&mut self, x: i32, y: i32) {
        self.0.handle(Input::Pointer(Some(self.point_of(x, y))));
    }

    pub fn reads(&mut self, words: &str) -> bool {
        self.0.texts().iter().any(|line| line.contains(words))
    }

    #[track_caller]
    pub fn must_read(&mut self, lines: &[&str]) {
        lines.iter().for_each(|words| assert!(self.reads(words), "`{words}` is not in {:#?}", self.0.texts()));
    }

    pub fn count(&self, item: &str) -> i64 {
        self.world().hero().count(&self.world().content().find(item, "base").unwrap())
    }

    /// The size is in CSS pixels.
    pub fn hold_phone(&mut self, w: i32, h: i32) {
        self.0.set_touch_screen(Some(TouchScreen { size: Size { w: 3 * w, h: 3 * h }, ratio: 3.0 }));
        self.picture();
    }

    /// What is cut short, out of view or too small for a thumb, on a phone held either way.
    pub fn faults_on_phones(&mut self) -> Vec<String> {
        let (mut faults, screen) = (Vec::new(), self.0.top_screen_id());
        let is_in_play = self.0.narration().dialog.is_none();
        for (w, h) in [(390, 844), (844, 390)] {
            self.hold_phone(w, h);
            let canvas = Rect::of_size(self.0.canvas_size());
            let is_small = |it: Rect| it.w.min(it.h) * w / canvas.w < if is_in_play { 20 } else { 40 };
            let bad = self.0.controls().into_iter().filter(|&(_, it)| is_small(it) || it.overlap(canvas) != it);
            let texts = bad.map(|control| format!("{control:?}")).chain(self.0.clipped_texts().iter().cloned());
            faults.extend(texts.map(|text| format!("{screen:?} at {w} by {h}: {text}")));
        }
        self.0.set_touch_screen(None);
        faults
    }

    pub fn picture(&mut self) -> Canvas {
        let mut canvas = Canvas::default();
        self.0.paint(&mut canvas);
        canvas
    }
}
