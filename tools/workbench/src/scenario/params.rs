//! Reading the loosely typed values of a scenario.

use delvers_content::defs::Param;
use serde_json::Value;

/// Returns `param` as text, since YAML parses words such as `3` as other types.
pub(super) fn plain_text(param: &Param) -> String {
    if let Param::Text(text) = param { text.to_string() } else { to_json(param).to_string() }
}

pub(super) fn to_json(param: &Param) -> Value {
    match param {
        Param::Nothing => Value::Null,
        Param::Flag(flag) => (*flag).into(),
        Param::Whole(whole) => (*whole).into(),
        Param::Decimal(decimal) => (*decimal).into(),
        Param::Text(text) => (&**text).into(),
        Param::List(items) => items.iter().map(to_json).collect(),
        Param::Map(entries) => entries.iter().map(|(name, value)| (name.to_string(), to_json(value))).collect(),
    }
}
