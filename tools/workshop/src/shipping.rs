//! The draft as `pack` and `bundle --web` would write it.

use delvers_analysis::{Draft, Project};
use delvers_content::{ModEntry, ModSource, Role};
use delvers_host::{Bundle, Load};
use delvers_view::with_help_text;
use delvers_web::Reply;
use delvers_workbench::{
    DEFAULT_SEEDS,
    bundle::{MODS, WebTemplate},
    pack, with_level_checks,
};
use delvers_world::Rules;
use std::{collections::BTreeMap, io::Cursor, sync::Arc};

pub(crate) fn rules_of(load: &Load) -> Result<Arc<Rules>, String> {
    let fault = load.diagnostics.iter().find(|it| it.is_error()).map(|it| with_help_text(it, it));
    load.rules.clone().ok_or_else(|| format!("the mod has an error. {}", fault.unwrap_or_default()))
}

pub(crate) fn zip(files: &BTreeMap<String, Arc<[u8]>>) -> Result<Vec<u8>, String> {
    let (files, mut zip) = (files.iter().map(|(path, bytes)| (path, Ok(&bytes[..]))), Cursor::new(Vec::new()));
    pack::write_zip(files, &mut zip).map_err(|error| error.to_string())?;
    Ok(zip.into_inner())
}

/// A draft that has passed `check`.
pub(crate) struct Checked {
    rules: Arc<Rules>,
    own: ModEntry,
    others: Vec<ModEntry>,
    /// Those that `pack` takes.
    files: BTreeMap<String, Arc<[u8]>>,
}

impl Checked {
    pub fn new(project: &mut Project, draft: &Draft) -> Result<Self, String> {
        let load = with_level_checks(project.load(), DEFAULT_SEEDS);
        let (rules, mut files) = (rules_of(&load)?, draft.written());
        let active = load.mods.into_iter().filter(|entry| entry.state.is_active());
        let (mut own, others): (Vec<_>, Vec<_>) = active.partition(|entry| entry.location == draft.shown());
        let is_packed = pack::choose(&draft.location(), &files.keys().map(|it| &**it).collect::<Vec<_>>())?;
        files.retain(|path, _| is_packed(path));
        Ok(Self { rules, own: own.pop().ok_or("the mod is not loaded")?, others, files })
    }

    pub fn pack(&self) -> Result<Reply, String> {
        Ok(Reply::new(&format!("{}-{}.zip", self.own.id, self.own.version), zip(&self.files)?))
    }

    pub fn bundle(&self, project: &Project, template: &[u8]) -> Result<Reply, String> {
        let template = String::from_utf8(template.into()).ok().and_then(WebTemplate::new);
        let template = template.ok_or("this site's bundle.template is of another version")?;
        let folder = |entry: &ModEntry| format!("{MODS}/{}", entry.id);
        let own = self.files.iter().map(|(path, bytes)| (&self.own, (&**path, &**bytes)));
        let others = self.others.iter().flat_map(|it| project.files_of(&it.location).map(move |file| (it, file)));
        let played = own.chain(others).filter(|(_, (path, _))| Role::of(path) != Some(Role::Scenario));
        let files = played.map(|(entry, (path, bytes))| (format!("{}/{path}", folder(entry)), bytes.into())).collect();

        let (content, mods) = (self.rules.content(), self.others.iter().chain([&self.own]).map(folder).collect());
        let (id, game) = (self.own.id.to_string(), content.game_id().to_string());
        let bundle = Bundle { id, game, mods, options: BTreeMap::new(), files: BTreeMap::new() };
        let page = template.fill(&bundle, files, content.icon(Some(&self.own.id))).map_err(|it| it.to_string())?;
        Ok(Reply::new(&format!("{}.html", self.own.id), page.into()))
    }
}
