//! Opening and closing the screens that stand in for a keyboard.

use super::App;
use crate::ui::Aid;

impl App {
    pub(super) fn open_aid(&mut self, aid: Aid) {
        match &mut self.ui.aid {
            Some((open, _)) => *open = aid,
            None => {
                self.ui.aid = Some((aid, std::mem::take(&mut self.ui.focus)));
                self.ui.last_list_focus = None;
            }
        }
    }

    pub(super) fn close_aid(&mut self) {
        if let Some((_, focus)) = self.ui.aid.take() {
            (self.ui.focus, self.ui.last_list_focus) = (focus, None);
        }
    }
}
