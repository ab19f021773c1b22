//! The mods that the editor has files of, and the answers to its requests.

use super::{messages, uris};
use crate::{arguments::Mods, places};
use delvers_analysis::{Draft, Effort, Position, Project, Spot};
use delvers_host::disk;
use lsp_server::{ErrorCode, Notification, Request, Response};
use serde_json::{Map, Value, json};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

/// The protocol's code for a sound request that cannot be carried out.
const REQUEST_FAILED: i32 = -32803;

struct OpenMod {
    project: Project,
    /// The open files by their paths in the mod, each with its address as the editor spells it.
    uris: BTreeMap<String, String>,
    /// The files for which the editor is showing problems.
    marked: BTreeSet<String>,
    due: Option<Effort>,
}

pub(super) struct Server {
    mods: Mods,
    open: BTreeMap<PathBuf, OpenMod>,
}

impl OpenMod {
    fn new(folder: &Path, mods: &Mods) -> Self {
        let mut project = Project::new(Draft::over(disk::location(folder)), places::search(mods));
        project.load();
        Self { project, uris: BTreeMap::new(), marked: BTreeSet::new(), due: Some(Effort::Thorough) }
    }

    fn uri_of(&self, folder: &Path, path: &str) -> Option<String> {
        self.uris.get(path).cloned().or_else(|| uris::uri_of(folder, path))
    }

    fn location(&self, folder: &Path, spot: &Spot) -> Result<Value, String> {
        let uri = match Path::new(&spot.root) == folder {
            true => self.uri_of(folder, &spot.path),
            false => {
                let other = uris::folder_of(spot, &self.project);
                uris::uri_of(&other.map_err(|error| format!("{} cannot be copied: {error}", spot.path))?, &spot.path)
            }
        };
        Ok(json!({ "uri": uri, "range": spot.range }))
    }

    fn rename(&self, folder: &Path, path: &str, at: Position, name: &str) -> Result<Value, String> {
        let mut changes = BTreeMap::<String, Vec<Value>>::new();
        for edit in self.project.rename(path, at, name)? {
            let uri = self.uri_of(folder, &edit.path).unwrap_or_default();
            changes.entry(uri).or_default().push(json!({ "range": edit.range, "newText": edit.text }));
        }
        Ok(json!({ "changes": changes }))
    }

    fn check(&mut self, folder: &Path) -> Vec<Notification> {
        let Some(effort) = self.due.take() else { return Vec::new() };
        let problems = self.project.check(effort);
        let marked = problems.iter().map(|it| it.path.clone()).collect();
        let earlier = std::mem::replace(&mut self.marked, marked);
        let paths: BTreeSet<&String> = earlier.iter().chain(&self.marked).chain(self.uris.keys()).collect();
        let publish = |path: &String| {
            let diagnostics: Value = problems.iter().filter(|it| it.path == *path).map(messages::diagnostic).collect();
            let about = Map::from_iter([
                ("uri".into(), self.uri_of(folder, path)?.into()),
                ("diagnostics".into(), diagnostics),
            ]);
            Some(Notification::new("textDocument/publishDiagnostics".into(), about))
        };
        paths.into_iter().filter_map(publish).collect()
    }
}

impl Server {
    pub fn new(mods: Mods) -> Self {
        Self { mods, open: BTreeMap::new() }
    }

    /// Returns `None` for a file that is in no mod.
    fn mod_of(&mut self, uri: &str) -> Option<(PathBuf, String, &mut OpenMod)> {
        let (folder, path) = uris::find_mod(uri)?;
        let open = self.open.entry(folder.clone()).or_insert_with(|| OpenMod::new(&folder, &self.mods));
        Some((folder, path, open))
    }

    pub fn take_note(&mut self, Notification { method, params }: Notification) {
        // Another open mod may build on the file that was saved.
        if method == "textDocument/didSave" || method == "workspace/didChangeWatchedFiles" {
            return self.open.values_mut().for_each(|open| open.due = Some(Effort::Thorough));
        }
        let (document, changes) = (&params["textDocument"], params["contentChanges"].as_array());
        let uri = document["uri"].as_str().unwrap_or("");
        let Some((_, path, open)) = self.mod_of(uri) else { return };
        match (&*method, changes.and_then(|all| all.last()).unwrap_or(document)["text"].as_str()) {
            ("textDocument/didOpen" | "textDocument/didChange", Some(text)) => {
                open.project.write(&path, text.as_bytes());
                open.uris.insert(path, uri.into());
            }
            ("textDocument/didClose", _) => {
                open.project.forget(&path);
                open.uris.remove(&path);
            }
            _ => return,
        }
        open.due = open.due.max(Some(Effort::Quick));
    }

    pub fn has_checks_due(&self) -> bool {
        self.open.values().any(|open| open.due.is_some())
    }

    pub fn check(&mut self) -> Vec<Notification> {
        self.open.iter_mut().flat_map(|(folder, open)| open.check(folder)).collect()
    }

    pub fn answer(&mut self, Request { id, method, params }: Request) -> Response {
        type Answer = fn(&OpenMod, &Path, &str, Position, &Value) -> Result<Value, String>;
        let answer: Answer = match method.strip_prefix("textDocument/") {
            Some("completion") => |open, _, path, at, _| Ok(messages::completions(open.project.complete(path, at))),
            Some("hover") => |open, _, path, at, _| Ok(open.project.hover(path, at).map(messages::hover).into()),
            Some("definition") => |open, folder, path, at, _| {
                open.project.definition(path, at).map_or(Ok(Value::Null), |spot| open.location(folder, &spot))
            },
            Some("references") => |open, folder, path, at, params| {
                let spots = open.project.references(path, at, params["context"]["includeDeclaration"] == true);
                spots.iter().map(|spot| open.location(folder, spot)).collect()
            },
            Some("rename") => {
                |open, folder, path, at, params| open.rename(folder, path, at, params["newName"].as_str().unwrap_or(""))
            }
            _ => {
                return Response::new_err(id, ErrorCode::MethodNotFound as i32, format!("`{method}` is not supported"));
            }
        };
        let Ok(at) = serde_json::from_value(params["position"].clone()) else {
            return Response::new_err(id, ErrorCode::InvalidParams as i32, "the request has no `position`".into());
        };
        let found = self.mod_of(params["textDocument"]["uri"].as_str().unwrap_or(""));
        match found.map_or(Ok(Value::Null), |(folder, path, open)| answer(open, &folder, &path, at, &params)) {
            Ok(result) => Response::new_ok(id, result),
            Err(cause) => Response::new_err(id, REQUEST_FAILED, cause),
        }
    }
}
