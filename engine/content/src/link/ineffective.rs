//! Warns about fields that are valid but can never have an effect.

use super::{Linker, steps::GENERATOR};
use crate::{
    Diagnostic, Id, ModId, NoEffectWarnings, Place,
    defs::{
        ActorDef, Definitions, FrontEnd, GameDef, ItemDef, Legend, LevelDef, Param, ScreenDef, Speed, StatName, Talk,
        UiAction, Widget, Widgets,
    },
    resolve::Tree,
    yaml::Node,
};
use delvers_grid::{Rect, Size};
use std::collections::BTreeSet;

/// The fields of a level that only its generator reads.
const GENERATOR_FIELDS: [&str; 13] = [
    "generator",
    "steps",
    "size",
    "region_size",
    "enemies",
    "spawns",
    "boss",
    "boss_room",
    "props",
    "patches",
    "residents",
    "set_pieces",
    "set_piece_count",
];

#[derive(Default)]
struct FieldChecker<'a> {
    verdicts: NoEffectWarnings<'a>,
    /// The last mod to change the current definition. It may have overridden an earlier mod's field on purpose.
    last_writer: Option<&'a ModId>,
}

impl<'a> FieldChecker<'a> {
    fn begin_definition(&mut self, tree: &'a Tree) -> &'a Node {
        self.last_writer = Some(&tree.last_writer);
        tree
    }

    fn note(&mut self, place: &'a Place, warning: Option<Diagnostic>) {
        self.verdicts.note(place, warning.filter(|_| Some(place.owner()) == self.last_writer));
    }

    /// Records whether a field of `parent` has an effect. If it has none, `problem` is the cause and the help.
    fn check_field(&mut self, parent: &'a Node, field: &str, problem: Option<(&str, &str)>) {
        let Some(place) = parent.key_place(field) else { return };
        let warning =
            |(cause, help)| Diagnostic::warning(place, format!("`{field}` has no effect: {cause}")).with_help(help);
        self.note(place, problem.map(warning));
    }

    fn check_level(&mut self, level: &LevelDef, tree: &'a Node) {
        let Some(map) = &level.map else {
            let unfilled = ("`enemies` is 0, so none is drawn from it", "say how many there are, as in `enemies: 6`");
            let overruled = ("one of `steps` gives the level its shape", "move these settings into a `rooms` step");
            for field in GENERATOR_FIELDS {
                let problem = match field {
                    "spawns" => (level.enemies.get() == 0).then_some(unfilled),
                    "generator" => (!level.steps.contains_key(GENERATOR)).then_some(overruled),
                    _ => None,
                };
                self.check_field(tree, field, problem);
            }
            return self.check_field(
                tree,
                "legend",
                Some(("this level has no `map`", "draw a `map`, or use `spawns` and `props`")),
            );
        };
        let cause = "a level with a `map` holds only what is drawn on it";
        // A count of 0 or an empty map does not contradict a fixed map.
        let asks_for_any =
            |node: &Node| node.text().map_or(node.map().is_some_and(|it| !it.is_empty()), |it| &**it != "0");
        for field in GENERATOR_FIELDS.into_iter().filter(|field| tree.get(field).is_some_and(asks_for_any)) {
            self.check_field(
                tree,
                field,
                Some((cause, "draw it on the map, with a letter in `legend`; or remove the `map`")),
            );
        }
        self.check_field(tree, "legend", None);
        self.check_legend(&level.legend, &map.drawing.marks, tree);
    }

    fn check_legend<T>(&mut self, legend: &Legend, marks: &[(char, T)], tree: &'a Node) {
        let Some(written) = tree.get("legend") else { return };
        for letter in legend.keys() {
            let problem = ("it is not on the map", "draw it there, or delete this entry");
            self.check_field(
                written,
                &letter.to_string(),
                marks.iter().all(|(mark, _)| mark != letter).then_some(problem),
            );
        }
    }

    fn check_phases(&mut self, actor: &ActorDef, tree: &'a Node) {
        let Some(written) = tree.get("phases") else { return };
        for (index, (name, phase)) in actor.phases.iter().enumerate() {
            let is_passed_over =
                actor.phases.get_index(index + 1).is_some_and(|it| it.1.at_percent == phase.at_percent);
            let problem =
                ("another phase begins at the same moment, and ends this one", "give each its own `at_percent`");
            self.check_field(written, name, is_passed_over.then_some(problem));
        }
    }

    fn check_needs(&mut self, actor: &ActorDef, all: &Definitions, tree: &'a Node) {
        // Equipment and phases can raise a stat, so only an actor with neither is checked.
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
            self.check_field(written, id.as_str(), lack.as_ref().map(|(cause, help)| (&**cause, &**help)));
        }
    }

    fn check_talk(&mut self, talk: &Talk, tree: &'a Node) {
        let Some(written) = tree.get("talk") else { return };
        let first_unconditional = talk.values().position(|condition| condition.always_holds()).unwrap_or(talk.len());
        for (index, prompt) in talk.keys().enumerate() {
            let problem = ("an earlier prompt has no condition, so that one always opens", "give one of them a `when`");
            self.check_field(written, prompt.as_str(), (index > first_unconditional).then_some(problem));
        }
    }

    fn check_panels(&mut self, screen: &ScreenDef, tree: &'a Node, canvas: Size) {
        for (panel, (_, written)) in screen.panels.values().zip(tree.get("panels").into_iter().flat_map(Node::entries))
        {
            let is_unseen = panel.bounds(FrontEnd::Window, canvas).overlap(Rect::of_size(canvas)).is_empty();
            let help = format!("`at` is `[x, y, width, height]`, within {} by {}", canvas.w, canvas.h);
            let problem = ("none of the panel is on the canvas", &*help);
            self.check_field(&written.node, "at", is_unseen.then_some(problem));
        }
    }

    /// Warns about actions that need a run on a screen that has none, which is the main menu.
    fn check_actions(&mut self, screen: &ScreenDef, tree: &'a Node, has_run: bool) {
        let mut check_action = |action: &UiAction, place: &'a Place| {
            let warning = || {
                Diagnostic::warning(place, "this action needs a run, and there is none on the main menu")
                    .with_help("put it on the play screen; a menu can `open` a screen, start or load a run, or `quit`")
            };
            self.note(place, (!has_run && action.needs_a_run()).then(warning));
        };
        for (action, (_, entry)) in screen.keys.values().zip(tree.get("keys").into_iter().flat_map(Node::entries)) {
            check_action(action, &entry.node.place);
        }
        let panels = screen.panels.values().zip(tree.get("panels").into_iter().flat_map(Node::entries));
        let mut waiting: Vec<(&Widgets, &Node)> = panels.map(|(panel, (_, it))| (&panel.widgets, &it.node)).collect();
        while let Some((widgets, parent)) = waiting.pop() {
            for (widget, (_, entry)) in widgets.values().zip(parent.get("widgets").into_iter().flat_map(Node::entries))
            {
                waiting.extend(widget.children().map(|children| (children, &entry.node)));
                if let Widget::Button { action, .. } = widget {
                    check_action(action, entry.node.place_of(&["action"]));
                }
            }
        }
    }
}

impl Linker<'_> {
    pub(super) fn warn_of_the_ineffective(&mut self, all: &Definitions, game: &Id) {
        // An inherited field may have its effect in a definition that failed to read.
        if self.faults.has_errors() {
            return;
        }
        let mut fields = FieldChecker::default();
        for (id, level) in &all.levels {
            let tree = fields.begin_definition(self.tree(id));
            fields.check_level(level, tree);
        }
        for (id, room) in &all.rooms {
            let tree = fields.begin_definition(self.tree(id));
            fields.check_legend(&room.legend, &room.map.marks, tree);
        }
        for (id, actor) in all.actors.iter().filter(|(_, it)| it.phases.len() + it.talk.len() + it.traits.len() > 0) {
            let tree = fields.begin_definition(self.tree(id));
            fields.check_phases(actor, tree);
            fields.check_needs(actor, all, tree);
            fields.check_talk(&actor.talk, tree);
        }
        let is_unworn = |item: &ItemDef| item.slot.is_none() && item.stats.iter().any(|(_, value)| value != 0);
        let is_any_unworn = all.items.values().any(|item| is_unworn(item));
        for (id, item) in all.items.iter().filter(|_| is_any_unworn) {
            let tree = fields.begin_definition(self.tree(id));
            let unworn = ("an item's stats count only while it is equipped", "give it a `slot`, as other gear has");
            fields.check_field(tree, "stats", is_unworn(item).then_some(unworn));
        }
        for (id, item) in all.items.iter().filter(|(_, it)| !it.abilities.is_empty() || it.speed != Speed::USUAL) {
            let tree = fields.begin_definition(self.tree(id));
            let unworn =
                item.slot.is_none().then_some(("it counts only while the item is equipped", "give the item a `slot`"));
            ["abilities", "speed"].into_iter().for_each(|field| fields.check_field(tree, field, unworn));
        }
        for (id, actor) in all.actors.iter().filter(|(_, it)| it.follows || it.faction.is_some()) {
            let tree = fields.begin_definition(self.tree(id));
            let is_hostile = actor.hostile && actor.faction.is_none();
            let remedy = "add the hero's `faction`, or call `set_follows` once a script has tamed it";
            fields.check_field(
                tree,
                "follows",
                (actor.follows && is_hostile).then_some(("a hostile actor never follows", remedy)),
            );
        }
        for (id, table) in all.loot.iter().filter(|(id, _)| self.tree(*id).get("affix_chance").is_some()) {
            let (tree, unlisted) =
                (fields.begin_definition(self.tree(id)), ("the table has no `affixes`", "list them, with weights"));
            fields.check_field(tree, "affix_chance", table.affixes.is_empty().then_some(unlisted));
        }
        // An ability that nothing grants may be there only to be extended.
        let of_actors = all
            .actors
            .values()
            .flat_map(|it| it.abilities.iter().chain(it.phases.values().flat_map(|it| &it.abilities)));
        let granted: BTreeSet<_> = of_actors
            .chain(all.items.values().flat_map(|it| &it.abilities))
            .chain(all.affixes.values().flat_map(|it| &it.abilities))
            .chain(all.effects.values().flat_map(|it| &it.abilities))
            .collect();
        for (id, _) in
            all.abilities.iter().filter(|(_, it)| it.script.is_none() && it.traits.is_empty() && it.strikes.is_none())
        {
            let warning = Diagnostic::warning(&self.tree(id).place, format!("the ability `{id}` does nothing"));
            self.faults.extend(
                granted
                    .contains(id)
                    .then(|| warning.with_help("give it a `script` with `fn activate(me, target)`, or `traits`")),
            );
        }
        for (id, prop) in &all.props {
            let (tree, open) =
                (fields.begin_definition(self.tree(id)), ("only a solid prop bars the way", "add `solid: true`"));
            fields.check_field(tree, "gate", (prop.gate && !prop.solid).then_some(open));
            fields.check_talk(&prop.talk, tree);
        }
        let canvas = all.games.get(game.as_str()).map_or(GameDef::USUAL_CANVAS, |game| game.canvas());
        let menu = all.games.get(game.as_str()).and_then(|game| game.screens.menu.as_ref());
        for (id, screen) in &all.screens {
            let tree = fields.begin_definition(self.tree(id));
            fields.check_panels(screen, tree, canvas);
            fields.check_actions(screen, tree, Some(id) != menu);
        }
        let sprites = all.sprites.keys().map(|id| (self.tree(id), "image", &["pixels"][..]));
        let tracks = all.music.keys().map(|id| (self.tree(id), "file", &["parts", "sections"][..]));
        let sounds = all.sounds.keys().map(|id| (self.tree(id), "file", &["layers"][..]));
        for (tree, file, written_out) in sprites.chain(tracks).chain(sounds) {
            let (tree, cause) = (fields.begin_definition(tree), format!("`{file}` takes its place"));
            let problem = tree.get(file).filter(|it| !it.is_empty()).map(|_| (&*cause, "keep one of the two"));
            written_out.iter().for_each(|field| fields.check_field(tree, field, problem));
        }
        fields.verdicts.report(self.faults);
    }
}
