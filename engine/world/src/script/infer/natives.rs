//! The parameter and result types of the host functions and of Rhai's standard functions.

use super::types::{Detail, Kinds, Type};
use crate::script::{api::API, sandbox::stock_engine};
use rhai::{Array, Dynamic, ImmutableString, Map};
use std::{any::TypeId, collections::HashMap, sync::LazyLock};

pub(super) struct Native {
    pub parameters: Vec<Type>,
    pub result: Type,
    /// For a host function, its signature and whether it is an action. `None` for Rhai's standard functions.
    pub form: Option<(&'static str, bool)>,
}

#[derive(Default)]
pub(super) struct Natives {
    pub functions: HashMap<String, Vec<Native>>,
    pub properties: HashMap<String, Vec<Native>>,
}

pub(super) static NATIVES: LazyLock<Natives> = LazyLock::new(|| {
    let mut natives = Natives::default();
    for form in API.forms() {
        let mut result = form.result().map_or(Type::NO_VALUE, Type::parse);
        result.detail = words_returned_by(form.name).map_or(result.detail, Detail::OneOf);
        let parameters =
            form.owner.into_iter().chain(form.parameters().map(|(_, kind)| kind)).map(Type::parse).collect();
        let all = if form.owner.is_some() { &mut natives.properties } else { &mut natives.functions };
        let native = Native { parameters, result, form: Some((form.signature, form.is_action)) };
        all.entry(form.name.into()).or_default().push(native);
    }
    for stock in stock_engine().collect_fn_metadata(None, |it| Some(it.metadata.clone()), true) {
        let parameters = stock.param_types.iter().map(|&id| Type::of(kinds_of(id))).collect();
        let result = match stock.return_type.as_str() {
            "bool" => Type::of(Kinds::BOOL),
            "INT" | "i64" => Type::of(Kinds::INT),
            _ => Type::ANY,
        };
        let (all, name) = match stock.name.strip_prefix("get$") {
            Some(name) => (&mut natives.properties, name),
            None => (&mut natives.functions, stock.name.as_str()),
        };
        all.entry(name.into()).or_default().push(Native { parameters, result, form: None });
    }
    natives
});

/// All that a host function can return, if that is a few words.
fn words_returned_by(function: &str) -> Option<&'static [&'static str]> {
    Some(match function {
        "alertness" => &["unaware", "searching", "alert"],
        "state_of" => &["unstarted", "active", "done", "failed"],
        "terrain" => &crate::play::TERRAINS,
        "timer_state" => &["stopped", "running", "done"],
        _ => return None,
    })
}

fn kinds_of(id: TypeId) -> Kinds {
    let known = [
        (TypeId::of::<Dynamic>(), Kinds::ANY),
        (TypeId::of::<()>(), Kinds::UNIT),
        (TypeId::of::<bool>(), Kinds::BOOL),
        (TypeId::of::<i64>(), Kinds::INT),
        (TypeId::of::<f64>(), Kinds::FLOAT),
        (TypeId::of::<char>(), Kinds::CHAR),
        (TypeId::of::<ImmutableString>(), Kinds::STRING),
        (TypeId::of::<Array>(), Kinds::ARRAY),
        (TypeId::of::<Map>(), Kinds::MAP),
    ];
    known.into_iter().find(|(other, _)| *other == id).map_or(Kinds::OTHER, |(_, kinds)| kinds)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_words_that_a_function_returns_are_those_of_its_doc() {
        let listed = API.forms().iter().filter_map(|form| Some((form.doc, words_returned_by(form.name)?)));
        assert_eq!(listed.clone().count(), 4);
        for (doc, words) in listed {
            assert_eq!(doc.split('"').skip(1).step_by(2).collect::<Vec<_>>(), words);
        }
    }
}
