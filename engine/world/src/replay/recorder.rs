//! Writing a run down as it is played.

use super::{FORMAT, GIVE_UP, Header, Line, Snapshot, Step, hexadecimal, summary::StateSummary};
use crate::{Command, Refusal, World};
use delvers_content::Content;

/// Hashing the whole state costs as much as several rounds do.
const STEPS_BETWEEN_HASHES: usize = 50;

#[derive(Default)]
pub struct Recorder {
    /// Of the state after the last line. Absent when the next line must be a snapshot.
    summary: Option<StateSummary>,
    steps: usize,
    text: String,
    /// The command that is being played. It outlasts the call only if that panics.
    unfinished: Option<String>,
}

fn line(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data") + "\n"
}

impl Recorder {
    /// What a file starts with, before any of [`Recorder::take_text`].
    pub fn first_line(content: &Content) -> String {
        line(&Header { replay: FORMAT, game: content.game_id().to_string() })
    }

    /// To be called when the world is replaced, or is changed by anything but this recorder.
    pub fn cut(&mut self) {
        self.summary = None;
    }

    pub fn play(&mut self, world: &mut World, command: &Command) -> Result<(), Refusal> {
        self.record(world, command.to_string(), |world| world.play(command))
    }

    pub fn give_up(&mut self, world: &mut World) {
        if world.outcome().is_none() {
            _ = self.record(world, GIVE_UP.into(), |world| {
                world.give_up();
                Ok(())
            });
        }
    }

    fn record(
        &mut self,
        world: &mut World,
        command: String,
        play: impl FnOnce(&mut World) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        // The snapshot waits for a command, so that a string of edits leaves only one.
        let before = self.summary.get_or_insert_with(|| {
            self.text += &line(&Line::Start(Box::new(Snapshot {
                content: hexadecimal(world.content().hash()),
                mods: world.content().versions().map(|(id, version)| (id.clone(), version.clone())).collect(),
                player: world.player.clone(),
                hash: hexadecimal(world.state().hash()),
                state: world.state().clone(),
            })));
            StateSummary::of(world.state())
        });
        self.unfinished = Some(command.clone());
        let played = play(world);
        self.unfinished = None;
        played?;
        let after = StateSummary::of(world.state());
        self.steps += 1;
        let is_due = self.steps.is_multiple_of(STEPS_BETWEEN_HASHES) || world.outcome().is_some();
        let hash = is_due.then(|| hexadecimal(world.state().hash()));
        self.text += &line(&Line::Step(Step { command, changes: after.changes_since(before), hash }));
        *before = after;
        Ok(())
    }

    /// The lines since this was last called. After a panic they end in the command that set it off.
    pub fn take_text(&mut self) -> String {
        if let Some(command) = self.unfinished.take() {
            self.text += &line(&Line::Step(Step { command, changes: Default::default(), hash: None }));
        }
        std::mem::take(&mut self.text)
    }
}
