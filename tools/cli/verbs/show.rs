//! `delvers show`.

use crate::{
    arguments::Show,
    loading,
    output::{Failure, plain_lines, print_line},
};
use delvers_content::ResolvedDefinition;
use serde_json::Value;

pub fn show(arguments: &Show) -> Result<(), Failure> {
    let (rules, _) = loading::load(&arguments.mods)?;
    let shown = rules.content().show(arguments.kind, &arguments.id).map_err(Failure::Usage)?;
    if arguments.json {
        return print_line(serde_json::json!(shown));
    }
    let mut lines = Vec::new();
    describe(&shown.value, &[], &shown, &mut lines);
    let width = lines.iter().map(|(line, _)| line.chars().count()).filter(|&width| width < 60).max().unwrap_or(0);
    let annotated = |(line, origins): &(String, String)| {
        if origins.is_empty() { line.clone() } else { format!("{line:width$}  # {origins}") }
    };
    print_line(plain_lines(&lines.iter().map(annotated).collect::<Vec<_>>().join("\n")))
}

/// Appends `value` to `lines` as YAML. Each line is paired with the locations that set it, oldest first.
fn describe(value: &Value, path: &[&str], shown: &ResolvedDefinition, lines: &mut Vec<(String, String)>) {
    let indent = "  ".repeat(path.len());
    for (key, value) in value.as_object().into_iter().flatten() {
        let path = [path, &[key]].concat();
        if value.as_object().is_some_and(|fields| !fields.is_empty()) {
            lines.push((format!("{indent}{key}:"), String::new()));
            describe(value, &path, shown, lines);
            continue;
        }
        let origins: Vec<String> = shown
            .origins
            .get(&path.join("."))
            .into_iter()
            .flatten()
            .map(|it| format!("{}:{}", it.file, it.line))
            .collect();
        let yaml = if value.is_array() { value.to_string() } else { serde_yaml::to_string(value).unwrap_or_default() };
        let mut rows = yaml.lines();
        lines.push((format!("{indent}{key}: {}", rows.next().unwrap_or_default()), origins.join(", then ")));
        lines.extend(rows.map(|row| (format!("{indent}{row}"), String::new())));
    }
}
