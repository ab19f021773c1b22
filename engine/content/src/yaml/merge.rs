//! Merges one YAML tree over another: maps merge, operators apply, and any other value replaces the old one.

use super::{Entry, Map, Node, Scalar, Value, syntax_hints};
use crate::{Diagnostic, Diagnostics, ModId, Name, Place, limits, suggest};
use std::{collections::HashSet, sync::Arc};

const OPERATORS: [&str; 6] = ["$add", "$mul", "$append", "$remove", "$replace", "$unset"];

/// Whether a key is an operator, such as `$add`. A lone `$` is not, since a map's legend may use it.
pub(crate) fn is_operator(key: &str) -> bool {
    key.len() > 1 && key.starts_with('$')
}

pub(crate) struct Merger<'a> {
    pub faults: &'a mut Diagnostics,
    /// Returns whether overwriting a value from the given mod deserves a warning.
    pub is_unrelated: &'a dyn Fn(&ModId) -> bool,
}

impl Merger<'_> {
    /// Returns `change` merged over `base`, or `None` if `change` unsets the field. `field` is for messages.
    pub fn merge(&mut self, base: Option<&Node>, change: &Node, field: &str) -> Option<Node> {
        match &change.value {
            Value::Map(map) => self.merge_map(base, change, map, field),
            Value::Text { text, quoted: false } if &**text == "$unset" => self.overwrite(base, None, change, field),
            // `stats:` with every line under it commented out changes nothing.
            Value::Empty if base.is_some_and(|base| base.map().is_some()) => base.cloned(),
            _ => self.overwrite(base, Some(change.clone()), change, field),
        }
    }

    fn merge_map(&mut self, base: Option<&Node>, change: &Node, map: &Map, field: &str) -> Option<Node> {
        let mut result = base.cloned();
        for (operator, entry) in map.iter().filter(|(key, _)| is_operator(key)) {
            match self.operate(operator, result.as_ref(), entry, field) {
                Ok(changed) => result = changed,
                Err(fault) => self.faults.push(fault),
            }
        }
        if !map.is_empty() && map.keys().all(|key| is_operator(key)) {
            return result;
        }
        let mut merged = result.as_ref().and_then(Node::map).cloned().unwrap_or_default();
        let mut unset = HashSet::new();
        for (key, entry) in map.iter().filter(|(key, _)| !is_operator(key)) {
            match self.merge(merged.get(key).map(|old| &old.node), &entry.node, key) {
                Some(node) => _ = merged.insert(key.clone(), Entry { key_place: entry.key_place.clone(), node }),
                None if merged.contains_key(key) || base.is_none() => _ = unset.insert(key),
                None if entry.node.text().is_some() || entry.node.get("$unset").is_some() => {
                    self.warn_of_absence(key, &entry.key_place, merged.keys(), field);
                }
                None => {}
            }
        }
        if !unset.is_empty() {
            merged.retain(|key, _| !unset.contains(key));
        }
        Some(Node::new(Value::Map(Arc::new(merged)), change.place.clone()))
    }

    fn overwrite(&mut self, old: Option<&Node>, new: Option<Node>, change: &Node, field: &str) -> Option<Node> {
        let Some(old) = old else { return new };
        let differs = new.as_ref().is_none_or(|new| !new.same_value(old));
        if differs && (self.is_unrelated)(old.place.owner()) {
            let (winner, loser) = (change.place.owner(), old.place.owner());
            let message = format!("`{winner}` sets `{field}`, overruling `{loser}` at {}", old.place);
            let help =
                format!("`{winner}` wins by load order; name `{loser}` under `optional:` in mod.yaml if that is meant");
            self.faults.push(
                Diagnostic::warning(&change.place, message).with_related(&old.place, "also set here").with_help(help),
            );
        }
        self.faults.extend(syntax_hints::plus_for_adding(old, change, field));
        new.map(|new| derived(old, new))
    }

    fn operate(
        &mut self,
        operator: &str,
        base: Option<&Node>,
        entry: &Entry,
        field: &str,
    ) -> Result<Option<Node>, Diagnostic> {
        let operand = &entry.node;
        let wrong = |message: String, help: &str| Diagnostic::error(&entry.key_place, message).with_help(help);
        match (operator, base) {
            ("$replace", _) => {
                let new = self.merge(None, operand, field);
                Ok(self.overwrite(base, new, operand, field))
            }
            ("$unset", _) if operand.scalar() == Some(Scalar::Flag(false)) => Ok(base.cloned()),
            ("$unset", _) if operand.is_empty() || operand.scalar() == Some(Scalar::Flag(true)) => {
                Ok(self.overwrite(base, None, operand, field))
            }
            ("$unset" | "$remove", None) => Ok(None),
            ("$unset" | "$remove", Some(base)) => self.remove(base, operand, field).map(Some),
            ("$add" | "$mul", None) => Err(wrong(
                format!("`{operator}` needs a value of `{field}` to start from, and there is none"),
                "check the field's name, or give a plain number instead",
            )),
            ("$add" | "$mul", Some(base)) => calculate(operator, base, operand, field).map(Some),
            ("$append", Some(base)) if base.map().is_some() => Err(wrong(
                format!("`$append` works on lists, and `{field}` is a map"),
                "maps merge by themselves: just write the new entries",
            )),
            ("$append", _) => {
                let items = base.map_or(&[][..], Node::items).iter().chain(operand.items()).cloned().collect();
                let list = Node::new(Value::List(Arc::new(items)), operand.place.clone());
                Ok(Some(base.into_iter().fold(list, |list, base| derived(base, list))))
            }
            _ => Err(wrong(format!("there is no operator `{operator}`"), &suggest(operator, OPERATORS))),
        }
    }

    /// Warns that an entry to remove is missing. It is no error, because an earlier mod may have removed it.
    fn warn_of_absence<'n>(
        &mut self,
        name: &str,
        place: &Place,
        present: impl Iterator<Item = &'n Name> + Clone,
        field: &str,
    ) {
        let fault = Diagnostic::warning(place, format!("`{field}` has no `{name}` to remove"));
        self.faults.push(fault.with_help(suggest(name, present.map(|name| &**name))));
    }

    /// Removes the named items from a list, or the named keys from a map.
    fn remove(&mut self, base: &Node, operand: &Node, field: &str) -> Result<Node, Diagnostic> {
        let present: Vec<&Name> = match &base.value {
            Value::Map(map) => map.keys().collect(),
            _ => base.items().iter().filter_map(Node::text).collect(),
        };
        let lookup: HashSet<&Name> = present.iter().copied().collect();
        let mut to_remove = HashSet::new();
        for item in operand.items() {
            let name = item.text().ok_or_else(|| {
                Diagnostic::error(&item.place, format!("expected a name to remove, found {}", item.describe()))
                    .with_help("write `{ $remove: [one, another] }`")
            })?;
            if !lookup.contains(name) {
                self.warn_of_absence(name, &item.place, present.iter().copied(), field);
            }
            to_remove.insert(name);
        }
        let value = match &base.value {
            Value::Map(map) => {
                let kept = map.iter().filter(|(key, _)| !to_remove.contains(key));
                Value::Map(Arc::new(kept.map(|(key, entry)| (key.clone(), entry.clone())).collect()))
            }
            _ => {
                let kept = base.items().iter().filter(|item| item.text().is_none_or(|text| !to_remove.contains(text)));
                Value::List(Arc::new(kept.cloned().collect()))
            }
        };
        Ok(derived(base, Node::new(value, operand.place.clone())))
    }
}

fn derived(old: &Node, new: Node) -> Node {
    Node { earlier: Some(old.history().cloned().collect()), ..new }
}

fn calculate(operator: &str, base: &Node, operand: &Node, field: &str) -> Result<Node, Diagnostic> {
    let number = |node: &Node| match Scalar::of(node.text()?) {
        Scalar::Whole(whole) => Some((whole as f64, true)),
        Scalar::Decimal(decimal) => Some((decimal, false)),
        _ => None,
    };
    let wrong = |message: String, help: &str| Diagnostic::error(&operand.place, message).with_help(help);
    let (value, is_whole) = number(base).ok_or_else(|| {
        wrong(
            format!("`{operator}` works on numbers, and `{field}` is {}", base.describe()),
            "write the new value instead",
        )
    })?;
    let (amount, _) = number(operand).ok_or_else(|| {
        wrong(format!("`{operator}` needs a number, not {}", operand.describe()), "write it with a point, as in `1.5`")
    })?;
    let exact = if operator == "$add" { value + amount } else { value * amount };
    if exact.abs() > f64::from(limits::NUMBER) {
        return Err(wrong(format!("`{operator}` takes `{field}` beyond {}", limits::NUMBER), "use a smaller number"));
    }
    // Round halves up. The epsilon makes 45 × 0.7, which is just under 31.5 in binary, round up too.
    let text = if is_whole { ((exact + 0.5 + 1e-6).floor() as i64).to_string() } else { format!("{exact:?}") };
    Ok(derived(base, Node::plain(text, operand.place.clone())))
}
