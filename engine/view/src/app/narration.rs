//! The game as text, for a screen reader and for programs that find a control by its label.

use super::App;
use crate::ui::Layer;
use delvers_grid::Rect;
use delvers_paint::scene::{Control, Element, Shape};
use serde::Serialize;

/// What a screen reader is given.
#[derive(Debug, Default, Serialize)]
pub struct Narration {
    /// The lines that were logged since the last narration.
    pub log: Vec<String>,
    /// The top screen's text.
    pub screen: Vec<String>,
    /// Names the top screen, so that it is read out only when it opens. `None` on the play screen, whose log is read.
    pub dialog: Option<String>,
    /// The control that has the focus or the cell under the cursor, with its details. Otherwise the latest hint.
    pub focus: String,
}

/// Names what only an icon or a length shows.
fn spoken(element: &Element) -> Vec<String> {
    match element {
        Element::Bar { name, value, most, .. } => vec![format!("{name} {value}/{most}")],
        Element::Meter { label, percent, .. } => vec![format!("{label} {percent}%")],
        Element::Row(inner) | Element::Column(inner) | Element::Card { elements: inner, .. } => {
            inner.iter().flat_map(spoken).collect()
        }
        other => other.texts(),
    }
}

fn first_card(element: &Element) -> Option<&Element> {
    match element {
        Element::Row(inner) | Element::Column(inner) => inner.iter().find_map(first_card),
        other => matches!(other, Element::Card { .. }).then_some(other),
    }
}

impl App {
    pub fn narration(&mut self) -> Narration {
        let mut scene = self.compose();
        let panels = scene.screens.pop().into_iter().flat_map(|screen| screen.panels);
        let (elements, words): (Vec<Element>, _) = (panels.flat_map(|panel| panel.elements).collect(), self.wording());
        let details = || elements.iter().find_map(first_card).into_iter().flat_map(spoken);
        let is_in_play = self.top_layer() == Layer::Play;
        let focus: Vec<String> = match &self.ui.hint {
            _ if !is_in_play => {
                let control = elements.iter().flat_map(Element::controls).nth(scene.focus.at);
                control.into_iter().flat_map(|it| Element::Control(it.clone()).texts()).chain(details()).collect()
            }
            _ if self.ui.activity.cursor().is_some() => details().collect(),
            hint => hint.iter().flat_map(|hint| &hint.phrases).map(|phrase| words.render(phrase)).collect(),
        };
        let unread = self.ui.log.iter().filter(|line| line.number > self.last_narrated);
        // Each answer to a prompt is followed by a new page of it, under the same name.
        let page = self
            .world
            .as_ref()
            .and_then(|world| world.prompt())
            .map(|_| elements.iter().take(3).flat_map(spoken).collect::<String>());
        let narration = Narration {
            log: unread.map(|line| words.render(&line.phrase)).collect(),
            screen: elements.iter().flat_map(spoken).filter(|text| !text.is_empty()).collect(),
            dialog: (!is_in_play).then(|| format!("{:?} {}", self.top_prompt_or_layer(), page.unwrap_or_default())),
            focus: focus.join(". "),
        };
        self.last_narrated = self.ui.log.back().map_or(0, |line| line.number);
        narration
    }

    /// Returns the label and the box of each control that is in view on the top screen. An arrow's label is its direction.
    pub fn controls(&mut self) -> Vec<(String, Rect)> {
        let (hit_map, Some(screen)) = (self.hit_map(), self.compose().screens.pop()) else { return Vec::new() };
        let own = screen.panels.iter().flat_map(|panel| &panel.elements).flat_map(Element::controls);
        let keys = screen.thumb_keys.pad.iter().map(|(_, key)| key).chain(screen.thumb_keys.buttons.iter().rev());
        let label = |control: &Control| match control.shape {
            Shape::Arrow(direction) => direction.name().into(),
            _ => control.label.clone(),
        };
        let hotspots = hit_map.hotspots.iter().filter(|it| !it.is_panel);
        let all = own.zip(hotspots).chain(keys.zip(&hit_map.thumb_keys));
        all.filter(|(_, hotspot)| hotspot.is_shown).map(|(control, hotspot)| (label(control), hotspot.bounds)).collect()
    }
}
