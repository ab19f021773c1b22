//! Naming one field of a definition, as in `actors.my_mod:imp.stats.life`, and turning new values into a mod of patches.

use delvers_content::{Content, Diagnostic, Id, Location, ResolvedDefinition, defs::Kind, nearest, suggest};
use serde_json::Value;
use std::fmt;

/// The id of the mod that holds the patches.
const PATCH_MOD: &str = "command_line";

/// The fields whose keys are free, so that loading cannot tell a new key from a misspelt one.
const OPEN_MAPS: [&str; 2] = ["params", "hints"];

#[derive(Clone, Debug)]
pub struct FieldPath {
    kind: Kind,
    id: Id,
    keys: Vec<String>,
    /// `None` if the definition leaves the field out.
    pub current: Option<Value>,
    /// If the field is left out, the path of one that is there and may have been meant.
    alike: Option<String>,
}

impl fmt::Display for FieldPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}", self.kind.name(), self.id, self.keys.join("."))
    }
}

/// Returns the key of `map` that `key` means. An id may be written without its mod.
fn key_in(map: Option<&Value>, key: &str) -> String {
    let keys = || map.and_then(Value::as_object).into_iter().flat_map(|map| map.keys());
    let mut namesakes = keys().filter(|it| it.split_once(':').is_some_and(|(_, bare)| bare == key));
    match (keys().any(|it| it == key), namesakes.next(), namesakes.next()) {
        (false, Some(only), None) => only.clone(),
        _ => key.into(),
    }
}

/// Returns the field that `keys` most likely stands for: one that is spelt nearly so, or that ends in the same key.
fn alike_field<'a>(shown: &'a ResolvedDefinition, keys: &[String]) -> Option<&'a str> {
    let (fields, last) = (|| shown.origins.keys().map(String::as_str), keys.last()?.to_lowercase());
    let depth = |field: &&str| field.split('.').count();
    let same_end = fields().filter(|field| field.rsplit('.').next() == Some(&last)).min_by_key(depth);
    same_end.or_else(|| nearest(&keys.join("."), fields()))
}

impl FieldPath {
    /// A field that the definition leaves out is accepted, since only a load can tell whether it exists.
    /// A path to several fields is accepted only if the `value` for it is a map too.
    pub fn parse(text: &str, value: Option<&str>, content: &Content) -> Result<Self, String> {
        let parts: Vec<&str> = text.split('.').map(str::trim).collect();
        let [kind, id, written @ ..] = &parts[..] else {
            return Err("a path is KIND.ID.FIELD; `delvers show KIND ID` lists a definition's fields".into());
        };
        let rest = parts[1..].join(".");
        let Some(kind) = Kind::named(kind) else {
            let has_it = Kind::ALL.iter().find(|it| content.resolve_cli_id(**it, kind).is_ok());
            let right = nearest(kind, Kind::ALL.iter().map(|kind| kind.name())).map(|right| format!("{right}.{rest}"));
            let right = right.or(has_it.map(|it| format!("{}.{kind}.{rest}", it.name())));
            let listed = || suggest(kind, Kind::ALL.iter().map(|kind| kind.name()));
            return Err(format!(
                "there is no kind `{kind}`; {}",
                right.map_or_else(listed, |it| format!("did you mean `{it}`?"))
            ));
        };
        let id = content.resolve_cli_id(kind, id)?;
        let shown = content.show(kind, id.as_str())?;
        let (mut keys, mut current) = (Vec::new(), Some(&shown.value));
        for key in written {
            keys.push(key_in(current, key));
            current = current.zip(keys.last()).and_then(|(map, key)| map.get(key));
        }
        let path_to = |field: &str| format!("{}.{id}.{field}", kind.name());
        let is_for_a_map = value.is_some_and(|it| it.trim_start().starts_with('{'));
        if let Some(fields) =
            current.and_then(Value::as_object).filter(|it| keys.is_empty() || !it.is_empty() && !is_for_a_map)
        {
            let inner: Vec<String> =
                fields.keys().map(|key| path_to(&[&keys[..], std::slice::from_ref(key)].concat().join("."))).collect();
            return Err(format!("it holds several fields; {}", suggest("", inner.iter().map(String::as_str))));
        }
        let alike = current.is_none().then(|| alike_field(&shown, &keys)).flatten().map(path_to);
        if let [.., parent, key] = &keys[..]
            && OPEN_MAPS.contains(&parent.as_str())
            && let Some(alike) = &alike
            && nearest(key, alike.rsplit('.').next()).is_some()
        {
            return Err(format!("`{parent}` has no `{key}`; did you mean `{alike}`?"));
        }
        Ok(Self { current: current.cloned(), kind, id, keys, alike })
    }
}

/// A field and its new value, as YAML.
#[derive(Clone, Debug)]
pub struct Assignment {
    pub path: FieldPath,
    pub value: String,
}

impl fmt::Display for Assignment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.path, self.value)
    }
}

fn yaml_key(key: &str) -> String {
    let is_plain = key.starts_with(char::is_alphanumeric)
        && !key.ends_with(':')
        && key.chars().all(|it| it.is_alphanumeric() || "_-:".contains(it));
    if is_plain { key.into() } else { Value::from(key).to_string() }
}

fn file_name(index: usize) -> String {
    format!("{index:06}.yaml")
}

impl Assignment {
    /// The YAML that a mod needs for the same change.
    pub fn patch(&self) -> String {
        let FieldPath { kind, id, keys, .. } = &self.path;
        let keys = ["patch", kind.name(), id.as_str()].into_iter().chain(keys.iter().map(String::as_str));
        let lines: Vec<String> =
            keys.enumerate().map(|(depth, key)| format!("{}{}:", "  ".repeat(depth), yaml_key(key))).collect();
        format!("{} {}\n", lines.join("\n"), self.value)
    }

    /// Returns a mod that makes the assignments, in order. It loads after all the mods of `content`.
    pub fn as_mod(assignments: &[Self], content: &Content) -> Location {
        let depends: serde_json::Map<_, _> = content.versions().map(|(id, _)| (id.to_string(), "*".into())).collect();
        let manifest = ("mod.yaml".to_owned(), format!("id: {PATCH_MOD}\ndepends: {}\n", Value::from(depends)));
        let patches = assignments.iter().enumerate().map(|(index, it)| (file_name(index), it.patch()));
        Location::in_memory("(command line)", patches.chain([manifest]))
    }

    /// Words a diagnostic that [`Assignment::as_mod`] caused, as a fault of the assignment that it points at.
    /// Returns `None` for a warning about another mod.
    pub fn explain(assignments: &[Self], fault: &Diagnostic) -> Option<String> {
        let is_at = |index: &usize| fault.file().is_some_and(|file| file.ends_with(&file_name(*index)));
        let own =
            (0..assignments.len()).find(is_at).filter(|_| fault.owner().is_some_and(|it| it.as_str() == PATCH_MOD));
        let Some(assignment) = own.map(|index| &assignments[index]) else {
            let all: Vec<String> = assignments.iter().map(Self::to_string).collect();
            return fault.is_error().then(|| format!("with `{}`: {fault}", all.join("`, `")));
        };
        // A fault on the value's own line may be about the value, for which the load has the better help.
        let is_about_value = fault.place().is_some_and(|place| {
            let line = place.source_line();
            line.ends_with(&assignment.value)
                && place.column as usize + assignment.value.chars().count() > line.chars().count()
        });
        let alike =
            assignment.path.alike.as_ref().filter(|_| !is_about_value).map(|it| format!("did you mean `{it}`?"));
        let help = alike.as_deref().or(fault.help()).map(|help| format!("; {help}")).unwrap_or_default();
        Some(format!("`{assignment}`: {}{help}", fault.message()))
    }
}
