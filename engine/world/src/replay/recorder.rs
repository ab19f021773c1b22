//! Records a run as it is played.

use super::{FORMAT, GIVE_UP, Header, Line, Snapshot, Step, hexadecimal, summary::StateSummary};
use crate::{Command, Refusal, World};
use delvers_content::Content;

/// Hashing the whole state costs as much as several rounds do.
const STEPS_BETWEEN_HASHES: usize = 50;

#[derive(Default)]
pub struct Recorder {
    /// The summary of the state after the last line. `None` when the next line must be a snapshot.
    summary: Option<StateSummary>,
    steps: usize,
    text: String,
    /// The command that is being played. It stays set only if playing it panics.
    unfinished: Option<String>,
}

fn line(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data") + "\n"
}

impl Recorder {
    /// The header line, which must precede the output of [`Recorder::take_text`] in a file.
    pub fn first_line(content: &Content) -> String {
        line(&Header { replay: FORMAT, game: content.game_id().to_string() })
    }

    /// Makes the next line a snapshot. Call it when the world is replaced, or changed by anything but this recorder.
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
        // The snapshot is deferred until a command is played, so that a series of edits writes only one.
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

    /// Returns the lines recorded since the last call. After a panic, the last line is the command that caused it.
    pub fn take_text(&mut self) -> String {
        if let Some(command) = self.unfinished.take() {
            self.text += &line(&Line::Step(Step { command, changes: Default::default(), hash: None }));
        }
        std::mem::take(&mut self.text)
    }
}
