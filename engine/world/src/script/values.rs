//! Passing values between the engine and scripts.

use super::handles::ItemHandle;
use crate::{ActorId, Data, Text, limits};
use delvers_content::{
    defs::{Params, Tone},
    nearest, suggest,
};
use delvers_grid::Pos;
use rhai::{Dynamic, Map};
use serde::{
    Deserialize,
    de::value::{Error, StrDeserializer},
};
use std::sync::Arc;

/// A script's parameters, which it reads as `this.name`.
#[derive(Clone)]
pub(crate) struct This(Arc<Map>);

impl This {
    pub fn new(params: &Params) -> Self {
        Self(Arc::new(from_params(params)))
    }

    pub fn get(&self, name: &str) -> Result<Dynamic, String> {
        let missing = || format!("this script was given no parameter `{name}`; {}", self.help_for_missing(name));
        self.0.get(name).cloned().ok_or_else(missing)
    }

    /// The keys of the nested map at `path`. Empty if there is no map at that path.
    pub fn keys_at(&self, path: &[String]) -> Vec<String> {
        fn within(map: &Map, path: &[String]) -> Option<Vec<String>> {
            let Some((first, rest)) = path.split_first() else {
                return Some(map.keys().map(ToString::to_string).collect());
            };
            within(&*map.get(first.as_str())?.as_map_ref().ok()?, rest)
        }
        within(&self.0, path).unwrap_or_default()
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn help_for_missing(&self, name: &str) -> String {
        let given = self.0.keys().map(|key| key.as_str());
        match nearest(name, given.clone()) {
            Some(right) => format!("the nearest under `params:` is `{right}`"),
            None if self.0.is_empty() => format!("add `{name}:` under `params:`"),
            None => format!("add `{name}:` under `params:`, or {}", suggest(name, given)),
        }
    }
}

fn from_params(params: &Params) -> Map {
    params.iter().map(|(name, value)| ((&**name).into(), from_data(&value.into()))).collect()
}

pub(crate) fn list<T: Clone + Send + Sync + 'static>(items: impl IntoIterator<Item = T>) -> Dynamic {
    let array: rhai::Array = items.into_iter().map(Dynamic::from).collect();
    super::charge(array.len() / 4);
    array.into()
}

/// Converts an `Option` to a script value. `None` becomes `()`.
pub(crate) fn optional<T: Clone + Send + Sync + 'static>(value: Option<T>) -> Dynamic {
    value.map_or(Dynamic::UNIT, Dynamic::from)
}

/// A type's name as scripts know it.
pub(crate) fn type_name(rust_name: &str) -> &str {
    match rust_name.rsplit("::").next().unwrap_or(rust_name) {
        _ if rust_name.contains("BTreeMap<") => "map",
        _ if rust_name.contains("Vec<") => "array",
        "i64" => "int",
        "f64" => "float",
        "ImmutableString" | "String" | "&str" => "string",
        "ActorId" => "Actor",
        "AreaId" => "Area",
        "PropHandle" => "Prop",
        "ItemHandle" => "Item",
        "DraftHandle" => "Draft",
        name => name,
    }
}

pub(crate) fn expect<T: Clone + Send + Sync + 'static>(value: Dynamic) -> Result<T, String> {
    let found = value.type_name();
    value
        .try_cast()
        .ok_or_else(|| format!("expected {}, found {}", type_name(std::any::type_name::<T>()), type_name(found)))
}

/// A value's size in entries, including nested ones. Fails if the value is nested too deeply.
pub(super) fn weigh(value: &Dynamic) -> Result<usize, String> {
    fn within(value: &Dynamic, depth: usize) -> Option<usize> {
        if let Ok(array) = value.as_array_ref() {
            array.iter().try_fold(1, |sum, item| Some(sum + within(item, depth.checked_sub(1)?)?))
        } else if let Ok(map) = value.as_map_ref() {
            map.values().try_fold(1, |sum, item| Some(sum + 4 + within(item, depth.checked_sub(1)?)?))
        } else {
            Some(1 + value.as_immutable_string_ref().map_or(0, |text| text.len() / 8))
        }
    }
    within(value, limits::VALUE_DEPTH)
        .ok_or_else(|| format!("arrays and maps are nested more than {} deep", limits::VALUE_DEPTH))
}

pub(crate) fn weigh_data(data: &Data) -> usize {
    match data {
        Data::List(items) => 1 + items.iter().map(weigh_data).sum::<usize>(),
        Data::Map(entries) => 1 + entries.values().map(weigh_data).sum::<usize>(),
        Data::Text(text) => 1 + text.len() / 8,
        Data::Item(item) => 1 + item.memory().values().map(weigh_data).sum::<usize>(),
        _ => 1,
    }
}

/// Converts a script value to saveable data. Fails for a value that would not survive saving and loading unchanged.
pub(super) fn to_data(value: &Dynamic) -> Result<Data, String> {
    // Setting `map[key]` slips past Rhai's own limit, so the size is checked here.
    let weight = weigh(value)?;
    if weight > limits::VALUE_SIZE {
        return Err(format!("this is too large to keep: the most is about {} entries", limits::VALUE_SIZE));
    }
    super::charge(weight / 4);
    convert(value)
}

fn convert(value: &Dynamic) -> Result<Data, String> {
    if let Ok(array) = value.as_array_ref() {
        return array.iter().map(convert).collect::<Result<_, _>>().map(Data::List);
    }
    if let Ok(map) = value.as_map_ref() {
        return map
            .iter()
            .map(|(key, item)| Ok((key.to_string(), convert(item)?)))
            .collect::<Result<_, _>>()
            .map(Data::Map);
    }
    let plain = (value.as_unit().map(|()| Data::Nothing))
        .or_else(|_| value.as_bool().map(Data::Flag))
        .or_else(|_| value.as_int().map(Data::Whole))
        .or_else(|_| value.as_float().map(|decimal| Data::Decimal(decimal.to_bits())))
        .or_else(|_| value.as_immutable_string_ref().map(|text| Data::Text(text.to_string())));
    let handle = || {
        value
            .read_lock::<Pos>()
            .map(|pos| Data::Pos(*pos))
            .or_else(|| value.read_lock::<ActorId>().map(|id| Data::Actor(*id)))
    };
    let item = || value.read_lock::<ItemHandle>().map(|item| Data::Item(item.item.clone()));
    plain.ok().or_else(handle).or_else(item).ok_or_else(|| {
        let kind = type_name(value.type_name());
        format!(
            "a {kind} cannot be kept; only numbers, flags, strings, cells, actors and items can, and arrays and maps of them"
        )
    })
}

pub(crate) fn from_data(data: &Data) -> Dynamic {
    match data {
        Data::Nothing => Dynamic::UNIT,
        Data::Flag(flag) => (*flag).into(),
        Data::Whole(whole) => (*whole).into(),
        Data::Decimal(bits) => f64::from_bits(*bits).into(),
        Data::Text(text) => text.into(),
        Data::Pos(pos) => Dynamic::from(*pos),
        Data::Actor(id) => Dynamic::from(*id),
        Data::Item(item) => Dynamic::from(ItemHandle::from(item.clone())),
        Data::List(items) => items.iter().map(from_data).collect(),
        Data::Map(entries) => entries.iter().map(|(key, item)| (key.into(), from_data(item))).collect::<Map>().into(),
    }
}

/// Converts a script's string, or the result of its `text` call, to a [`Text`].
pub(crate) fn to_text(value: &Dynamic) -> Result<Text, String> {
    let literal =
        value.as_immutable_string_ref().map(|text| Text { template: text.to_string(), args: Default::default() });
    let text = literal.or_else(|_| {
        expect::<Text>(value.clone()).map_err(|_| format!("expected a string, found {}", type_name(value.type_name())))
    })?;
    super::charge(50 + text.weight() / 8);
    Ok(text)
}

pub(crate) fn tone_named(name: &str) -> Result<Tone, String> {
    let parsed = Tone::deserialize(StrDeserializer::<Error>::new(name));
    parsed.map_err(|_| format!("there is no tone `{name}`; use normal, bright, muted, accent, good, bad or warning"))
}
