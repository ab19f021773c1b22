//! Warns of fields that are sound in themselves and can never have an effect where they stand.

use super::Linker;
use crate::{
    Diagnostic, Id, ModId, Place, Verdicts,
    defs::{
        ActorDef, Definitions, FrontEnd, Legend, LevelDef, Param, ScreenDef, StatName, Talk, UiAction, Widget, Widgets,
    },
    limits,
    resolve::Tree,
    yaml::Node,
};

/// The fields of a level that only its generator reads.
const GENERATED: [&str; 9] =
    ["generator", "enemies", "spawns", "boss", "props", "patches", "residents", "set_pieces", "set_piece_count"];

#[derive(Default)]
struct Fields<'a> {
    verdicts: Verdicts<'a>,
    /// Of the definition at hand. What an earlier mod wrote in it, this one may well have overruled on purpose.
    last_writer: Option<&'a ModId>,
}

impl<'a> Fields<'a> {
    fn begin_run(&mut self, tree: &'a Tree) -> &'a Node {
        self.last_writer = Some(&tree.last_writer);
        tree
    }

    fn note(&mut self, place: &'a Place, warning: Option<Diagnostic>) {
        self.verdicts.note(place, warning.filter(|_| Some(place.owner()) == self.last_writer));
    }

    /// `objection` is the cause and the help, if the field of `parent` has no effect.
    fn judge(&mut self, parent: &'a Node, field: &str, objection: Option<(&str, &str)>) {
        let Some(place) = parent.key_place(field) else { return };
        let warning =
            |(cause, help)| Diagnostic::warning(place, format!("`{field}` has no effect: {cause}")).with_help(help);
        self.note(place, objection.map(warning));
    }

    fn judge_level(&mut self, level: &LevelDef, tree: &'a Node) {
        let Some(map) = &level.map else {
            let unfilled = ("`enemies` is 0, so none is drawn from it", "say how many there are, as in `enemies: 6`");
            for field in GENERATED {
                self.judge(tree, field, (field == "spawns" && level.enemies.get() == 0).then_some(unfilled));
            }
            return self.judge(
                tree,
                "legend",
                Some(("this level has no `map`", "draw a `map`, or use `spawns` and `props`")),
            );
        };
        let cause = "a level with a `map` holds only what is drawn on it";
        // Saying that there is none of something agrees with the map.
        let asks_for_any =
            |node: &Node| node.text().map_or(node.map().is_some_and(|it| !it.is_empty()), |it| &**it != "0");
        for field in GENERATED.into_iter().filter(|field| tree.get(field).is_some_and(asks_for_any)) {
            self.judge(
                tree,
                field,
                Some((cause, "draw it on the map, with a letter in `legend`; or remove the `map`")),
            );
        }
        self.judge(tree, "legend", None);
        self.judge_legend(&level.legend, &map.drawing.marks, tree);
    }

    fn judge_legend<T>(&mut self, legend: &Legend, marks: &[(char, T)], tree: &'a Node) {
        let Some(written) = tree.get("legend") else { return };
        for letter in legend.keys() {
            let objection = ("it is not on the map", "draw it there, or delete this entry");
            self.judge(written, &letter.to_string(), marks.iter().all(|(mark, _)| mark != letter).then_some(objection));
        }
    }

    fn judge_phases(&mut self, actor: &ActorDef, tree: &'a Node) {
        let Some(written) = tree.get("phases") else { return };
        for (index, (name, phase)) in actor.phases.iter().enumerate() {
            let is_passed_over =
                actor.phases.get_index(index + 1).is_some_and(|it| it.1.at_percent == phase.at_percent);
            let objection =
                ("another phase begins at the same moment, and ends this one", "give each its own `at_percent`");
            self.judge(written, name, is_passed_over.then_some(objection));
        }
    }

    fn judge_needs(&mut self, actor: &ActorDef, all: &Definitions, tree: &'a Node) {
        // Gear and phases may add to a stat, and there is no telling by when.
        let is_fixed = actor.equip.is_empty() && actor.phases.is_empty();
        for (id, params) in &actor.traits {
            let Some((def, written)) = all.traits.get(id).zip(tree.get("traits")).filter(|it| !it.0.needs.is_empty())
            else {
                continue;
            };
            let lack = def.needs.iter().find_map(|(StatName(stat), need)| {
                let need = if let Param::Text(name) = need { params.get(name)? } else { need };
                let (&Param::Whole(need), own) = (need, actor.stats.get(stat)) else { return None };
                (is_fixed && own < need).then(|| {
                    (
                        format!("it needs {need} `{stat}`, and the actor has {own}"),
                        format!("give it `{stat}: {need}` or more under `stats:`"),
                    )
                })
            });
            self.judge(written, id.as_str(), lack.as_ref().map(|(cause, help)| (&**cause, &**help)));
        }
    }

    fn judge_talk(&mut self, talk: &Talk, tree: &'a Node) {
        let Some(written) = tree.get("talk") else { return };
        let first_sure = talk.values().position(|condition| condition.always_holds()).unwrap_or(talk.len());
        for (index, prompt) in talk.keys().enumerate() {
            let objection =
                ("an earlier prompt has no condition, so that one always opens", "give one of them a `when`");
            self.judge(written, prompt.as_str(), (index > first_sure).then_some(objection));
        }
    }

    fn judge_panels(&mut self, screen: &ScreenDef, tree: &'a Node) {
        for (panel, (_, written)) in screen.panels.values().zip(tree.get("panels").into_iter().flat_map(Node::entries))
        {
            let bounds = panel.bounds(FrontEnd::Window);
            let is_unseen = bounds.x >= limits::CANVAS.w || bounds.y >= limits::CANVAS.h || bounds.w.min(bounds.h) == 0;
            let objection =
                ("none of the panel is on the canvas", "`at` is `[x, y, width, height]`, within 480 by 270");
            self.judge(&written.node, "at", is_unseen.then_some(objection));
        }
    }

    /// Only the play screen, and what it opens, has a run to act on.
    fn judge_actions(&mut self, screen: &ScreenDef, tree: &'a Node, has_run: bool) {
        let mut judge = |action: &UiAction, place: &'a Place| {
            let warning = || {
                Diagnostic::warning(place, "this action needs a run, and there is none on the main menu")
                    .with_help("put it on the play screen; a menu can `open` a screen, start or load a run, or `quit`")
            };
            self.note(place, (!has_run && action.needs_a_run()).then(warning));
        };
        for (action, (_, entry)) in screen.keys.values().zip(tree.get("keys").into_iter().flat_map(Node::entries)) {
            judge(action, &entry.node.place);
        }
        let panels = screen.panels.values().zip(tree.get("panels").into_iter().flat_map(Node::entries));
        let mut waiting: Vec<(&Widgets, &Node)> = panels.map(|(panel, (_, it))| (&panel.widgets, &it.node)).collect();
        while let Some((widgets, parent)) = waiting.pop() {
            for (widget, (_, entry)) in widgets.values().zip(parent.get("widgets").into_iter().flat_map(Node::entries))
            {
                waiting.extend(widget.children().map(|children| (children, &entry.node)));
                if let Widget::Button { action, .. } = widget {
                    judge(action, entry.node.place_of(&["action"]));
                }
            }
        }
    }
}

impl Linker<'_> {
    pub(super) fn warn_of_the_ineffective(&mut self, all: &Definitions, game: &Id) {
        // A definition that could not be read may be the one in which an inherited field is at work.
        if self.faults.has_errors() {
            return;
        }
        let mut fields = Fields::default();
        for (id, level) in &all.levels {
            let tree = fields.begin_run(self.tree(id));
            fields.judge_level(level, tree);
        }
        for (id, room) in &all.rooms {
            let tree = fields.begin_run(self.tree(id));
            fields.judge_legend(&room.legend, &room.map.marks, tree);
        }
        for (id, actor) in all.actors.iter().filter(|(_, it)| it.phases.len() + it.talk.len() + it.traits.len() > 0) {
            let tree = fields.begin_run(self.tree(id));
            fields.judge_phases(actor, tree);
            fields.judge_needs(actor, all, tree);
            fields.judge_talk(&actor.talk, tree);
        }
        for (id, item) in &all.items {
            let (tree, has_stats) = (fields.begin_run(self.tree(id)), item.stats.iter().any(|(_, value)| value != 0));
            let unworn = ("an item's stats count only while it is equipped", "give it a `slot`, as other gear has");
            fields.judge(tree, "stats", (has_stats && item.slot.is_none()).then_some(unworn));
        }
        for (id, prop) in &all.props {
            let (tree, open) =
                (fields.begin_run(self.tree(id)), ("only a solid prop bars the way", "add `solid: true`"));
            fields.judge(tree, "gate", (prop.gate && !prop.solid).then_some(open));
            fields.judge_talk(&prop.talk, tree);
        }
        let menu = all.games.get(game.as_str()).and_then(|game| game.screens.menu.as_ref());
        for (id, screen) in &all.screens {
            let tree = fields.begin_run(self.tree(id));
            fields.judge_panels(screen, tree);
            fields.judge_actions(screen, tree, Some(id) != menu);
        }
        let sprites = all.sprites.keys().map(|id| (self.tree(id), "image", &["pixels"][..]));
        let tracks = all.music.keys().map(|id| (self.tree(id), "file", &["parts", "sections"][..]));
        let sounds = all.sounds.keys().map(|id| (self.tree(id), "file", &["layers"][..]));
        for (tree, file, written_out) in sprites.chain(tracks).chain(sounds) {
            let (tree, cause) = (fields.begin_run(tree), format!("`{file}` takes its place"));
            let objection = tree.get(file).filter(|it| !it.is_empty()).map(|_| (&*cause, "keep one of the two"));
            written_out.iter().for_each(|field| fields.judge(tree, field, objection));
        }
        fields.verdicts.report(self.faults);
    }
}
