//! Checks the parameters given to traits, fills in their defaults, and passes on their hints.

use super::{
    Linker, newly_read,
    params::{TypeSource, help_for},
};
use crate::{
    Name, Place, Ref,
    defs::{Amount, Catalog, Definition, Definitions, Hints, Kind, Param, ParamType, Params, Speed, TraitDef, Traits},
    placeholders,
    scope::Resolved,
    suggest,
    yaml::{Node, Scalar, stray_key_help},
};

impl Linker<'_> {
    pub(super) fn link_traits(&mut self, all: &mut Definitions) {
        for (id, def) in newly_read(&mut all.traits) {
            self.link_declaration(id, def);
            self.file_notes(id);
        }
        let library = &all.traits;
        for (id, actor) in newly_read(&mut all.actors) {
            let tree = self.tree(id);
            self.link_uses(id, &mut actor.traits, tree, library);
            add_trait_hints(&actor.traits, library, &mut actor.hints);
            add_trait_speeds(&actor.traits, library, &mut actor.speed);
            for ((_, phase), (_, entry)) in
                actor.phases.iter_mut().zip(tree.get("phases").into_iter().flat_map(Node::entries))
            {
                self.link_uses(id, &mut phase.traits, &entry.node, library);
                add_trait_speeds(&phase.traits, library, &mut phase.speed);
            }
            actor.phases.sort_by(|_, a, _, b| b.at_percent.cmp(&a.at_percent));
        }
        for (id, item) in newly_read(&mut all.items) {
            self.link_uses(id, &mut item.traits, self.tree(id), library);
            add_trait_hints(&item.traits, library, &mut item.hints);
            add_trait_speeds(&item.traits, library, &mut item.speed);
        }
        for (id, affix) in newly_read(&mut all.affixes) {
            self.link_uses(id, &mut affix.traits, self.tree(id), library);
            add_trait_hints(&affix.traits, library, &mut affix.hints);
            add_trait_speeds(&affix.traits, library, &mut affix.speed);
        }
        for (id, ability) in newly_read(&mut all.abilities) {
            self.link_uses(id, &mut ability.traits, self.tree(id), library);
            add_trait_hints(&ability.traits, library, &mut ability.hints);
        }
        for (id, prop) in newly_read(&mut all.props) {
            self.link_uses(id, &mut prop.traits, self.tree(id), library);
            add_trait_hints(&prop.traits, library, &mut prop.hints);
        }
        for (id, terrain) in newly_read(&mut all.terrains) {
            self.link_uses(id, &mut terrain.traits, self.tree(id), library);
        }
        for (id, field) in newly_read(&mut all.fields) {
            self.link_uses(id, &mut field.traits, self.tree(id), library);
        }
        for (id, effect) in newly_read(&mut all.effects) {
            self.link_uses(id, &mut effect.traits, self.tree(id), library);
            add_trait_speeds(&effect.traits, library, &mut effect.speed);
        }
        for (id, level) in newly_read(&mut all.levels) {
            self.link_uses(id, &mut level.traits, self.tree(id), library);
        }
        for (id, variant) in newly_read(&mut all.variants) {
            self.link_uses(id, &mut variant.traits, self.tree(id), library);
        }
        for (id, system) in newly_read(&mut all.systems) {
            self.link_uses(id, &mut system.traits, self.tree(id), library);
        }
    }

    fn link_declaration(&mut self, id: &Ref<TraitDef>, def: &mut TraitDef) {
        if def.script.is_none() && def.speed == Speed::USUAL {
            self.error(
                self.place(id, &[]),
                "the field `script` is missing",
                "add `script:` and the path of a Rhai file",
            );
        }
        let named_by_hints = def.hints.iter().filter_map(|(hint, value)| match value {
            Param::Text(param) => Some((["hints", hint], param)),
            _ => None,
        });
        let needed = def.needs.iter().filter_map(|(stat, value)| match value {
            Param::Text(param) => Some((["needs", &*stat.0], param)),
            _ => None,
        });
        let forecast = def.forecast.iter().map(|forecast| (["forecast", "power"], &forecast.power));
        let with_choices = def.choices.keys().map(|param| (["choices", param], param));
        for (path, param) in def
            .ids
            .keys()
            .map(|param| (["ids", param], param))
            .chain(def.types.keys().map(|param| (["types", param], param)))
            .chain(with_choices)
            .chain(named_by_hints)
            .chain(needed)
            .chain(forecast)
        {
            if !def.params.contains_key(param) {
                self.unknown_param(self.place(id, &path), id, param, &def.params, None);
            }
        }
        for name in
            def.description.iter().flat_map(|it| placeholders(it)).filter(|name| !def.params.contains_key(*name))
        {
            let message = format!("the trait has no parameter `{name}`, so `{{{name}}}` is shown as it is");
            self.warn_about_param(
                self.place(id, &["description"]),
                message,
                suggest(name, def.params.keys().map(|it| &**it)),
            );
        }
        def.required =
            def.params.iter().filter(|(_, value)| **value == Param::Nothing).map(|(name, _)| name.clone()).collect();
        // For a parameter with `choices`, `on` and `off` are words, not booleans.
        for (name, default) in def.params.iter_mut().filter(|(name, _)| def.choices.contains_key(*name)) {
            let word = self.tree(id).at(&["params", name]).and_then(Node::scalar);
            if let Some(Scalar::Text(word)) = word {
                *default = Param::Text(word.into());
            }
        }
        let defaults = self.tree(id).get("params").into_iter().flat_map(Node::entries);
        for (name, entry) in defaults.filter(|(_, entry)| !entry.node.is_empty()) {
            if let Some(value) = def.params.get(name).and_then(|it| self.check_param(id, def, name, it, &entry.node)) {
                def.params.insert(name.clone(), value);
            }
        }
    }

    fn unknown_param(
        &mut self,
        place: &Place,
        id: &Ref<TraitDef>,
        param: &str,
        declared: &Params,
        help: Option<String>,
    ) {
        let help = help.unwrap_or_else(|| match param {
            "params" => "delete `params:`, and write the parameters directly under the trait".into(),
            _ => suggest(param, declared.keys().map(|name| &**name)),
        });
        self.error(place, format!("the trait `{id}` has no parameter `{param}`"), help);
    }

    fn link_uses<T: Definition>(
        &mut self,
        of: &Ref<T>,
        traits: &mut Traits,
        bearer: &Node,
        library: &Catalog<TraitDef>,
    ) {
        for (id, given) in traits {
            let tree = bearer.get("traits").and_then(|traits| traits.get(id.as_str()));
            let (Some(def), Some(tree)) = (library.get(id), tree) else { continue };
            let mut params = def.params.clone();
            for ((name, value), (_, entry)) in given.iter().zip(tree.entries()) {
                if !params.contains_key(name) {
                    let other =
                        self.scope.trait_like(name, entry.key_place.owner()).filter(|_| entry.node.text().is_none());
                    let help = other.map(|other| format!("`{other}` is a trait itself: line it up with `{id}`"));
                    self.unknown_param(
                        &entry.key_place,
                        id,
                        name,
                        &def.params,
                        help.or(stray_key_help(name, &entry.node)),
                    );
                } else if let Some(value) = self.check_param(id, def, name, value, &entry.node) {
                    params.insert(name.clone(), value);
                }
            }
            // A misspelt parameter would also count as missing. Report that mistake only once.
            let has_unknown_params = given.keys().any(|name| !params.contains_key(name));
            for name in def.required.iter().filter(|name| !has_unknown_params && !given.contains_key(*name)) {
                self.error(&tree.place, format!("the trait `{id}` needs `{name}`"), format!("add `{name}:` to it"));
            }
            *given = params;
        }
        self.file_notes(of);
    }

    fn resolve_id(&mut self, kind: Kind, text: &str, place: &Place) -> Option<Name> {
        match self.scope.resolve(kind.name(), text, place.owner()) {
            Resolved::Name(id) => return Some(id),
            Resolved::File(_) => self.error(place, "a parameter cannot name a file", "define it under `sprites:`"),
            Resolved::Wrong(wrong) => self.faults.push(wrong.at(place)),
            Resolved::InBrokenFile => {}
        }
        None
    }

    /// Returns a trait's parameter as the script will see it, or reports an error and returns `None`.
    fn check_param(
        &mut self,
        id: &Ref<TraitDef>,
        def: &TraitDef,
        name: &Name,
        given: &Param,
        node: &Node,
    ) -> Option<Param> {
        let mut value = self.convert(id, def, name, given, node)?;
        // If qualifying the ids dropped or merged keys, the entries no longer line up with the YAML tree.
        if matches!(&value, Param::Map(entries) if entries.len() != node.entries().count()) {
            return Some(value);
        }
        match (def.types.get(name), self.tree(id).first_params.get(name)) {
            (Some(wanted), _) => self.conform(
                name,
                &mut value,
                node,
                wanted,
                TypeSource::Declared(self.place(id, &["types", name]).owner()),
            ),
            (None, Some(shown @ ParamType::Like(_))) if !def.ids.contains_key(name) => {
                self.conform(name, &mut value, node, shown, TypeSource::Example)
            }
            _ => {}
        }
        Some(value)
    }

    /// Converts a value to the type that the default, `ids` or `choices` requires. Reports an error if it cannot.
    fn convert(
        &mut self,
        id: &Ref<TraitDef>,
        def: &TraitDef,
        name: &Name,
        value: &Param,
        node: &Node,
    ) -> Option<Param> {
        if let Some((choices, text)) =
            def.choices.get(name).zip(node.text()).filter(|(choices, text)| !choices.contains(text))
        {
            let help = suggest(text, choices.iter().map(|choice| &**choice));
            self.error(&node.place, format!("`{text}` is not one of the choices for `{name}`"), help);
            return None;
        }
        if let (Some(kind), Param::Map(entries)) = (def.ids.get(name), value) {
            let keyed = entries.values().zip(node.entries());
            let resolved = keyed.filter_map(|(value, (key, entry))| {
                // A patch reaches an entry by writing its key as it stands, which may be bare in the trait's mod.
                let homes = [entry.key_place.owner(), &id.id().owner().into()];
                let key = match homes.map(|home| self.scope.resolve(kind.name(), key, home)) {
                    [Resolved::Wrong(_), Resolved::Name(of_the_trait)] => of_the_trait,
                    _ => self.resolve_id(*kind, key, &entry.key_place)?,
                };
                Some((key, value.clone()))
            });
            return Some(Param::Map(resolved.collect()));
        }
        let expected = match (def.ids.get(name), def.params.get(name)?, value, node.text()) {
            (Some(_), _, _, Some(text)) if &**text == "none" && !def.required.contains(name) => {
                return Some(Param::Nothing);
            }
            (Some(kind), _, _, Some(text)) => {
                let id = self.resolve_id(*kind, text, &node.place)?;
                self.texts.push((node.key(), id.clone()));
                return Some(Param::Text(id));
            }
            (Some(kind), ..) => ParamType::Name(crate::Expected::Id(*kind)),
            (_, Param::Text(_), _, Some(text)) => {
                self.texts.push((node.key(), text.clone()));
                return Some(Param::Text(text.clone()));
            }
            (_, Param::Decimal(_), Param::Whole(whole), _) => return Some(Param::Decimal(*whole as f64)),
            (_, _, Param::Nothing, _) => ParamType::Any,
            (_, Param::Nothing, ..) => return Some(value.clone()),
            (_, default, ..) if std::mem::discriminant(default) == std::mem::discriminant(value) => {
                return Some(value.clone());
            }
            (_, Param::Flag(_), ..) => ParamType::Bool,
            (_, Param::Whole(_), ..) => ParamType::Int,
            (_, Param::Decimal(_), ..) => ParamType::Float,
            (_, Param::Text(_), ..) => ParamType::String,
            (_, Param::List(_), ..) => ParamType::List(Box::new(ParamType::Any)),
            (_, Param::Map(_), ..) => ParamType::Like(Default::default()),
        };
        let message = format!("expected {expected}, found {}", node.describe());
        self.error(&node.place, message, help_for(name, node, &expected));
        None
    }
}

fn add_trait_speeds(traits: &Traits, library: &Catalog<TraitDef>, speed: &mut Speed) {
    *speed = Speed::product(traits.keys().filter_map(|id| Some(library.get(id)?.speed)).chain([*speed]));
}

fn add_trait_hints(traits: &Traits, library: &Catalog<TraitDef>, hints: &mut Hints) {
    for (id, params) in traits {
        for (hint, source) in library.get(id).into_iter().flat_map(|def| &def.hints) {
            let value = if let Param::Text(param) = source { params.get(param) } else { Some(source) };
            if let Some(Ok(amount)) = value.and_then(|value| match value {
                Param::Whole(whole) => Some(Amount::try_from(*whole)),
                _ => None,
            }) {
                hints.entry(hint.clone()).or_insert(amount);
            }
        }
    }
}
