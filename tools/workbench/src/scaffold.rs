//! Generating the files of a new mod, and the schemas and settings for editors.

use crate::scenario;
use delvers_content::{Content, DEFINITIONS_SCHEMA, MANIFEST_SCHEMA, ModId};
use serde_json::json;

/// The folder for a mod's schemas. It is hidden, so the loader and `pack` skip it.
pub const SCHEMA_FOLDER: &str = ".schema";

macro_rules! template {
    ($folder:literal: $($path:literal),*) => {
        &[$(($path, include_str!(concat!("../templates/", $folder, "/", $path)))),*]
    };
}

const MOD: &[(&str, &str)] = template!(
    "mod": "mod.yaml", "levels.yaml", "actors.yaml", "items.yaml", "sprites.yaml", "scripts/toad.rhai", "tests/lair.yaml"
);
const GAME: &[(&str, &str)] =
    template!("game": "mod.yaml", "world.yaml", "screens.yaml", "rules.rhai", "rat.rhai", "tests/victory.yaml");
const EIGHT_WAY_GAME: &[(&str, &str)] = template!(
    "eight_way": "mod.yaml", "levels.yaml", "creatures.yaml", "things.yaml", "screens.yaml",
    "scripts/rules.rhai", "scripts/hunt.rhai", "scripts/gate.rhai", "scripts/heal.rhai", "scripts/spark.rhai",
    "art/palette.yaml", "art/garden.yaml", "art/creatures.yaml", "art/things.yaml", "tests/garden.yaml"
);
pub const FIRST_LEVEL: &str = "lair";

/// The kind of mod that [`new_mod`] creates.
#[derive(Clone, Copy, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Template {
    /// A level with its creatures, for the base game.
    Mod,
    /// The smallest complete game.
    Game,
    /// A small game with diagonal steps, 32-pixel art and a larger canvas.
    EightWayGame,
}

/// Each file's path in the mod, and its text.
pub type Files = Vec<(String, String)>;

fn schema_for(path: &str) -> &'static str {
    match path {
        "mod.yaml" => "mod.schema.json",
        _ if path.starts_with("tests/") => "scenario.schema.json",
        _ => "definitions.schema.json",
    }
}

/// Returns the template's files, with the mod's id and name filled in.
pub fn new_mod(id: &ModId, template: Template) -> Files {
    let capitalised =
        |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect();
    let name = id.as_str().split(['_', '-']).map(capitalised).collect::<Vec<String>>().join(" ");
    // Quotes the text if YAML would parse it as anything but a string.
    let scalar = |text: &str| serde_yaml::to_string(text).unwrap_or_default().trim().to_owned();
    let fill = |&(path, text): &(&str, &str)| {
        let text = text.replace("name: My Mod", &format!("name: {}", scalar(name.trim())));
        let text =
            text.replace("my_mod:", &format!("{id}:")).replace("id: my_mod", &format!("id: {}", scalar(id.as_str())));
        (path.to_owned(), text)
    };
    let files = match template {
        Template::Mod => MOD,
        Template::Game => GAME,
        Template::EightWayGame => EIGHT_WAY_GAME,
    };
    files.iter().map(fill).collect()
}

/// Starts each YAML file with the line that names its schema.
pub fn with_modelines(files: Files) -> Files {
    let add = |(path, text): (String, String)| {
        let up = "../".repeat(path.matches('/').count());
        let modeline = format!("# yaml-language-server: $schema={up}{SCHEMA_FOLDER}/{}\n", schema_for(&path));
        let text = if path.ends_with(".yaml") { [modeline, text].concat() } else { text };
        (path, text)
    };
    files.into_iter().map(add).collect()
}

/// Returns the files that have VS Code, Neovim and Helix start `delvers lsp`.
pub fn editor_settings() -> Files {
    vec![
        (".vscode/settings.json".into(), vscode_settings()),
        (".vscode/extensions.json".into(), include_str!("../templates/editors/vscode-extensions.json").into()),
        (".nvim.lua".into(), include_str!("../templates/editors/neovim.lua").into()),
        (".helix/languages.toml".into(), include_str!("../templates/editors/helix.toml").into()),
    ]
}

/// These also assign schemas to YAML files without a `$schema` modeline.
fn vscode_settings() -> String {
    // The language server matches whole paths, and its `**` skips hidden folders, such as the `.local` that holds the
    // player's mods. So each pattern is repeated with explicit hidden folders.
    let globs = |patterns: &[&str]| -> Vec<String> {
        let spell = |pattern: &str, hidden: &str, extension: &str| {
            let (not, pattern) = pattern.split_at(usize::from(pattern.starts_with('!')));
            format!("{not}{hidden}{pattern}.{extension}")
        };
        let spellings =
            ["", ".*/**/", ".*/**/.*/**/"].map(|hidden| ["yaml", "yml"].map(|extension| (hidden, extension)));
        patterns
            .iter()
            .flat_map(|it| spellings.as_flattened().iter().map(|(hidden, end)| spell(it, hidden, end)))
            .collect()
    };
    let schema = |path| format!("./{SCHEMA_FOLDER}/{}", schema_for(path));
    let schemas = json!({
        schema("mod.yaml"): globs(&["mod"]),
        schema("tests/"): globs(&["tests/**/*"]),
        schema(""): globs(&["*", "!mod", "!tests/**/*"]),
    });
    let settings = json!({
        "glspc.server.command": "delvers",
        "glspc.server.commandArguments": ["lsp"],
        "glspc.server.languageId": ["yaml", "rhai"],
        "yaml.schemas": schemas,
    });
    format!("{settings:#}\n")
}

/// Returns the JSON Schemas and Rhai definitions, with ids written as they are in the mod `home`.
pub fn schemas(content: &Content, home: &ModId) -> Files {
    let schemas = [("", &*DEFINITIONS_SCHEMA), ("mod.yaml", &*MANIFEST_SCHEMA), ("tests/", &*scenario::SCHEMA)];
    let file = |(path, plain)| (schema_for(path).into(), format!("{}\n", content.editor_schema(plain, home)));
    let files = schemas.into_iter().map(file);
    files.chain([("delvers.d.rhai".into(), delvers_world::api_definitions())]).collect()
}
