//! Checks on screens and tile sets.

use super::Linker;
use crate::{
    Diagnostic, Place, RuleUse,
    defs::{Definitions, Part, Template, UiAction, Widget, Widgets},
    expected::check,
    id::ID_RULE,
    scope::Resolved,
    suggest,
    yaml::Node,
};

impl Widget {
    /// Returns each of the widget's templates, with the name of its field.
    fn templates(&self) -> Vec<(&'static str, &Template)> {
        match self {
            Self::Text { text, .. } | Self::Crawl { text, .. } | Self::Picture { text: Some(text), .. } => {
                vec![("text", text)]
            }
            Self::Value { label, value, .. } => vec![("label", label), ("value", value)],
            Self::Copy { label, text } => vec![("label", label), ("text", text)],
            Self::Button { label, .. } | Self::Meter { label, .. } | Self::Gauge { label, .. } => {
                vec![("label", label)]
            }
            _ => Vec::new(),
        }
    }
}

impl Linker<'_> {
    pub(super) fn check_screens(&mut self, all: &Definitions) {
        for (id, prompt) in &all.prompts {
            let Some(screen) = prompt.screen.as_ref().and_then(|screen| all.screens.get(screen)) else { continue };
            let has_options = screen.widgets().iter().any(|widget| matches!(widget, Widget::Options { .. }));
            if !has_options && prompt.cancel.is_none() && !screen.actions().any(|it| matches!(it, UiAction::Choose(_)))
            {
                let help = "give it an `options` widget, or a key or a button whose action is `choose OPTION`";
                self.warn(self.place(id, &["screen"]), "this screen has no way to answer the prompt", help);
            }
        }
        for (id, screen) in &all.screens {
            let keys = self.tree(id).get("keys").into_iter().flat_map(Node::entries);
            for (action, (_, written)) in screen.keys.values().zip(keys) {
                self.check_action(action, all, &written.node.place);
            }
            let trees = self.tree(id).get("panels").into_iter().flat_map(Node::entries);
            for (panel, (_, tree)) in screen.panels.values().zip(trees) {
                self.check_widgets(&panel.widgets, &tree.node, all);
            }
        }
    }

    fn check_action(&mut self, action: &UiAction, all: &Definitions, place: &Place) {
        let options = || all.prompts.values().flat_map(|prompt| prompt.options.keys()).map(|name| &**name);
        match action {
            UiAction::Signal(name) | UiAction::Choose(name) if name.contains(char::is_whitespace) => {
                self.error(place, format!("this screen has an action whose name, `{name}`, is several words"), ID_RULE)
            }
            // Only a warning, since a script may list an entry of that name.
            UiAction::Choose(name) if !self.faults.has_errors() && options().all(|option| option != &**name) => {
                self.warn(place, format!("this screen chooses `{name}`, which no prompt has"), suggest(name, options()))
            }
            UiAction::Signal(name) if !self.is_in_a_script(name) => self.warn(
                place,
                format!("this screen gives `signal {name}`, and no script has that name"),
                format!("hear it in `fn on_signal(hero, e)`, as `e.name == \"{name}\"`"),
            ),
            _ => {}
        }
    }

    fn check_widgets(&mut self, widgets: &Widgets, parent: &Node, all: &Definitions) {
        for (widget, (_, tree)) in widgets.values().zip(parent.get("widgets").into_iter().flat_map(Node::entries)) {
            if let Some(widgets) = widget.children() {
                self.check_widgets(widgets, &tree.node, all);
            }
            if let Widget::Button { action, .. } = widget {
                self.check_action(action, all, tree.node.place_of(&["action"]));
            }
            if let Widget::Meter { rule, .. }
            | Widget::When { rule, .. }
            | Widget::Creatures { rule }
            | Widget::List { rule, .. }
            | Widget::Gauge { rule, .. }
            | Widget::Figure { rule, .. } = widget
            {
                let allows_unit = matches!(widget, Widget::List { .. } | Widget::Gauge { .. } | Widget::Figure { .. });
                let place = tree.node.place_of(&["rule"]).clone();
                self.rule_uses.push(RuleUse { name: rule.clone(), place, allows_unit });
            }
            if let Widget::Map { alarm: Some(rule) } = widget {
                let place = tree.node.place_of(&["alarm"]).clone();
                self.rule_uses.push(RuleUse { name: rule.clone(), place, allows_unit: false });
            }
            if matches!(widget, Widget::Gauge { colors, .. } if colors.is_empty()) {
                self.error(tree.node.place_of(&["colors"]), "a gauge needs a colour", "write `colors: [\"#40c040\"]`");
            }
            for (field, template) in widget.templates() {
                template.0.iter().for_each(|part| self.check_part(part, tree.node.place_of(&[field])));
            }
        }
    }

    fn check_part(&mut self, part: &Part, place: &Place) {
        let (check, name) = match part {
            Part::Stat(name) => (check::STAT, name),
            Part::Pool(name) => (check::POOL, name),
            Part::Rule(name) | Part::Text(name) => {
                let allows_unit = matches!(part, Part::Text(_));
                return self.rule_uses.push(RuleUse { name: name.clone(), place: place.clone(), allows_unit });
            }
            _ => return,
        };
        if let Resolved::Wrong(wrong) = self.scope.resolve(check, name, place.owner()) {
            self.faults.push(Diagnostic::error(place, wrong.message).with_help(wrong.help));
        }
    }

    pub(super) fn check_themes(&mut self, all: &Definitions) {
        for (id, theme) in &all.themes {
            for (field, tiles) in [("floors", &theme.floors), ("faces", &theme.faces)] {
                if tiles.values().all(|weight| weight.get() == 0) {
                    self.error(
                        self.place(id, &[field]),
                        format!("nothing in `{field}` has any weight"),
                        "give a sprite a weight above 0",
                    );
                }
            }
        }
    }
}
