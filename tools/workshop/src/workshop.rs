//! Answers the page's requests.

use crate::{
    parcel::{reply_with, unzip},
    protocol::{Ask, Order, Request, WantedRun},
    shipping::{Checked, zip},
    trials::{self, GrowingStudy},
};
use delvers_analysis::{Draft, Effort, Project};
use delvers_content::{Search, defs::LevelDef};
use delvers_host::ModLoader;
use delvers_web::{Engine, Reply};
use delvers_workbench::{id_from_name, scaffold::new_mod, scenario::scenario_of};
use delvers_world::Start;
use serde::Serialize;
use serde_json::{Value, json};

/// The draft's folder in messages. `page/protocol.ts` has it too.
const ROOT: &str = "draft";

pub struct Workshop {
    engine: Engine,
    draft: Draft,
    /// Made at the first question, so the worker that plays has none.
    project: Option<Project>,
    wanted_run: Option<WantedRun>,
    study: Option<GrowingStudy>,
}

impl Default for Workshop {
    fn default() -> Self {
        Self { engine: Engine::default(), draft: Draft::empty(ROOT), project: None, wanted_run: None, study: None }
    }
}

fn plain(value: impl Serialize) -> Reply {
    Reply::new(&value, Vec::new())
}

impl Workshop {
    /// An error is a fault of the page's.
    pub fn answer(&mut self, json: &[u8], bytes: &[u8]) -> Result<Reply, String> {
        let reply = match serde_json::from_slice(json).map_err(|error| error.to_string())? {
            Request::OfTheGame => self.engine.answer(json, bytes)?,
            Request::Order { order } => {
                self.obey(order, bytes);
                plain(())
            }
            Request::Ask { ask } => self.grant(ask, bytes).unwrap_or_else(|it| plain(json!({ "refused": it }))),
        };
        self.start_wanted_run();
        Ok(reply)
    }

    fn start_wanted_run(&mut self) {
        let Some(app) = self.wanted_run.as_ref().and_then(|_| self.engine.app()) else { return };
        app.leave_outdated_run();
        let Some((rules, run)) = app.rules().cloned().and_then(|it| Some((it, self.wanted_run.take()?))) else {
            return;
        };
        if run.has_dev_tools {
            app.enable_dev_tools();
        }
        match run.level.map(|id| rules.content().find(&id, "")) {
            Some(Ok(level)) => app.start_run(&Start { seed: run.seed, level: Some(level), ..Start::default() }),
            Some(Err(cause)) => app.announce(cause),
            None => {}
        }
    }

    fn shipped(&self) -> Result<Search, String> {
        self.engine.shipped_mods().ok_or_else(|| "no mods have been sent".into())
    }

    fn project(&mut self) -> Result<&mut Project, String> {
        if self.project.is_none() {
            let mut project = Project::new(self.draft.clone(), self.shipped()?);
            project.load();
            self.project = Some(project);
        }
        Ok(self.project.as_mut().expect("it has just been made"))
    }

    fn obey(&mut self, order: Order, bytes: &[u8]) {
        match (order, &mut self.project) {
            (Order::Write { path }, Some(project)) => project.write(&path, bytes),
            (Order::Write { path }, None) => self.draft.write(&path, bytes.into()),
            (Order::Delete { path }, Some(project)) => project.forget(&path),
            (Order::Delete { path }, None) => self.draft.forget(&path),
            (Order::Adopt, _) => self.engine.bundle_with(self.draft.location()),
            (Order::Reload, _) => self.engine.reload(),
            (Order::Play(run), _) => self.wanted_run = Some(run),
        }
    }

    fn grant(&mut self, ask: Ask, bytes: &[u8]) -> Result<Reply, String> {
        let draft = self.draft.clone();
        Ok(match ask {
            Ask::Check { effort } => plain(self.check(effort)?),
            Ask::Complete { path, at } => plain(self.project()?.complete(&path, at)),
            Ask::Hover { path, at } => plain(self.project()?.hover(&path, at)),
            Ask::Definition { path, at } => plain(self.project()?.definition(&path, at)),
            Ask::References { path, at } => plain(self.project()?.references(&path, at, true)),
            Ask::Rename { path, at, name } => plain(self.project()?.rename(&path, at, &name)?),
            Ask::RenameFile { path, new_path } => plain(self.project()?.rename_file(&path, &new_path)),
            Ask::Catalog => plain(self.project()?.catalog()),
            Ask::Read { root, path } => {
                let file =
                    self.project()?.files_of(&root).find(|file| file.0 == path).ok_or("there is no such file")?;
                Reply::new(&(), file.1.into())
            }
            Ask::Thumbnail { subject } => plain(self.project()?.thumbnail(&subject)),
            Ask::Patch { subject } => plain(self.project()?.patch_of(&subject)?),
            Ask::Drawings => plain(self.project()?.drawings()),
            Ask::Brushes { subject } => plain(self.project()?.brushes(&subject)),
            Ask::Repaint { subject, rows } => plain(self.project()?.repaint(&subject, &rows)?),
            Ask::AddEntry { subject, field, entry } => plain(self.project()?.add_entry(&subject, &field, &entry)?),

            Ask::Map { level, seed } => {
                trials::map(self.project()?.rules().ok_or("the mod has errors")?, &level, seed)?
            }
            Ask::Capture { name } => {
                let (app, path_of) = (self.engine.app().ok_or("no game is running")?, |it: &str| format!("tests/{it}"));
                let is_taken = |it: &str| draft.written().contains_key(&path_of(it));
                let (file_name, text) = scenario_of(app.world().ok_or("no run is in progress")?, &name, is_taken);
                app.print_to_console(Ok(vec![format!("wrote {}", path_of(&file_name))]));
                plain((path_of(&file_name), text))
            }
            Ask::Test => plain(trials::test(self.project()?, ROOT)?),
            Ask::Study { level, runs } => {
                let study =
                    self.study.take().map_or_else(|| GrowingStudy::new(self.project()?, level.as_deref()), Ok)?;
                plain(self.study.insert(study).grow_to(runs)?)
            }

            Ask::Examples => plain(self.examples()?),
            Ask::Template { template, name } => {
                let taken: Vec<_> = self.shipped()?.examples.iter().filter_map(|it| it.mod_id()).collect();
                let id = id_from_name(&name).filter(|id| !taken.contains(id));
                let id = id.ok_or("a name needs a letter or a digit, and cannot be that of a mod that is built in")?;
                reply_with(new_mod(&id, template).into_iter().map(|(path, text)| (path, text.into())).collect())
            }
            Ask::Example { root } => {
                let example = self.shipped()?.examples.into_iter().find(|it| it.shown() == root);
                let files = example.ok_or("there is no such example")?.files();
                reply_with(files.contents().map(|(path, bytes)| (path, bytes.to_vec())).collect())
            }
            Ask::Unzip => reply_with(unzip(bytes)?),
            Ask::Zip => Reply::new(&(), zip(&draft.written())?),
            Ask::Pack => Checked::new(self.project()?, &draft)?.pack()?,
            Ask::Bundle => Checked::new(self.project()?, &draft)?.bundle(self.project()?, bytes)?,
        })
    }

    /// The problems, and what the page needs to know of the last draft that loaded.
    fn check(&mut self, effort: Effort) -> Result<Value, String> {
        let id = self.draft.location().mod_id();
        let project = self.project()?;
        let problems = project.check(effort);
        let content = project.rules().map(|rules| rules.content());
        let levels = content.iter().flat_map(|content| content.all::<LevelDef>()).map(|(level, def)| {
            let is_own = id.as_ref().is_some_and(|id| id.as_str() == level.id().owner());
            json!({ "id": level, "name": def.name, "isOwn": is_own, "isDrawn": def.map.is_some() })
        });
        Ok(json!({ "id": id, "game": project.game(), "levels": levels.collect::<Value>(), "problems": problems }))
    }

    fn examples(&self) -> Result<Value, String> {
        let search = self.shipped()?;
        let usual_game = search.game.clone();
        let examples = ModLoader::new(search).load().mods.into_iter().filter(|it| it.id != usual_game);
        Ok(examples.map(|it| json!({ "root": it.location, "name": it.name, "description": it.description })).collect())
    }
}
