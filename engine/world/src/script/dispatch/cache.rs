//! Caches what a script function returned, until something that it read changes.
//!
//! While a call runs, each host function that it uses either records what it read, as a check that can be repeated, or
//! abandons the recording. Anything that changes the state abandons it. A later call with the same arguments repeats
//! the checks, and if all pass it is answered without running the script. So nothing has to invalidate an entry, and
//! an entry holds in any world that has the same rules.
//!
//! A cached call is charged what the real one cost, so a run is the same whether the cache is warm or cold.

use super::{Dispatch, interpreter};
use crate::{
    ActorId, World, limits,
    rules::Attachment,
    script::{budget, lending::RhaiResult, reads::has_estimates, values::weigh},
};
use delvers_grid::Pos;
use rhai::Dynamic;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// The cache is emptied when it has this many entries, and some for each awake actor. Actors' ids are in the keys, so old
/// entries pile up.
const MAX_ENTRIES: usize = 2_048;
const ENTRIES_PER_ACTOR: usize = 8;
/// A call that reads more than this, or has larger arguments or a larger result, is not cached.
const MAX_READS: usize = 64;
const MAX_KEY_BYTES: usize = 256;
const MAX_RESULT_WEIGHT: usize = 256;

/// Whether a call uses the cache. Caching pays off only for calls that repeat and usually change nothing.
#[derive(Clone, Copy)]
pub(super) enum Reuse {
    Never,
    IfUnchanged,
}

type Key = smallvec::SmallVec<[u8; 128]>;

/// Returns whether something that a script read is still the same.
type Check = Arc<dyn Fn(&World) -> bool + Send + Sync>;

/// What the running call has read so far.
#[derive(Default)]
pub(super) struct Recording {
    checks: Vec<Check>,
    /// The greatest number of calls that were in progress at once.
    deepest: u32,
}

struct CachedCall {
    checks: Vec<Check>,
    result: Dynamic,
    operations: i64,
    /// How many calls deep it went, itself included.
    depth: u32,
}

/// Cached calls, keyed by attachment, function name and arguments.
#[derive(Default)]
pub(super) struct CallCache(FxHashMap<Box<[u8]>, Arc<CachedCall>>);

impl Dispatch {
    pub(in crate::script) fn is_recording(&self) -> bool {
        self.recording.is_some()
    }

    /// Adds a check to the running call's recording, if it has one.
    pub(in crate::script) fn record(&mut self, check: impl Fn(&World) -> bool + Send + Sync + 'static) {
        self.recording.take_if(|it| it.checks.len() >= MAX_READS);
        self.recording.iter_mut().zip([check]).for_each(|(it, check)| it.checks.push(Arc::new(check)));
    }

    /// Prevents the running call, and every call that encloses it, from being cached.
    pub(in crate::script) fn abandon_recording(&mut self) {
        self.recording = None;
    }

    /// Adds a nested call's checks to its caller's recording, since the caller depends on the same state.
    fn record_nested(&mut self, checks: &[Check], depth: u32) {
        self.recording.take_if(|it| it.checks.len() + checks.len() > MAX_READS);
        if let Some(recording) = &mut self.recording {
            recording.checks.extend_from_slice(checks);
            recording.deepest = recording.deepest.max(self.nesting + depth);
        }
    }
}

impl World {
    /// Evaluates `question` and records the answer. A cached result of the running call is reused only while that
    /// answer stays the same.
    pub(in crate::script) fn track<T: Clone + PartialEq + Send + Sync + 'static>(
        &mut self,
        question: impl Fn(&World) -> T + Send + Sync + 'static,
    ) -> T {
        let answer = question(self);
        if self.dispatch.is_recording() {
            let recorded = answer.clone();
            self.dispatch.record(move |world| question(world) == recorded);
        }
        answer
    }

    /// Calls a script's function, or answers from the cache. `arguments[0]` is the place of its `this`.
    pub(super) fn call_through_cache(
        &mut self,
        attachment: &Attachment,
        function: &str,
        arguments: &mut [Dynamic],
    ) -> RhaiResult<Dynamic> {
        // Bypass the cache after an overrun, since skipping a script changes results, and while size estimates exist,
        // since they change costs.
        let is_nested = self.dispatch.nesting > 0;
        let is_cacheable = self.dispatch.overruns.is_empty() && !(is_nested && has_estimates());
        let key = key_of(attachment, function, &arguments[1..]).filter(|_| is_cacheable);
        let cached = key.as_ref().and_then(|key| self.dispatch.caches().calls.0.get(&key[..]).cloned());
        if let Some(call) = cached.filter(|call| self.can_reuse(call)) {
            self.on_budget(|_| budget::charge(call.operations as usize));
            self.dispatch.record_nested(&call.checks, call.depth);
            return Ok(call.result.clone());
        }

        let nesting = self.dispatch.nesting;
        let outer = self.dispatch.recording.replace(Recording { checks: Vec::new(), deepest: nesting + 1 });
        let (result, operations) = self.on_budget(|world| {
            let before = budget::remaining();
            (interpreter::call(world, attachment, function, arguments), before - budget::remaining())
        });
        let own = std::mem::replace(&mut self.dispatch.recording, outer).filter(|_| is_cacheable && !has_estimates());
        let (Some(Recording { checks, deepest }), Ok(value)) = (own, &result) else {
            self.dispatch.abandon_recording();
            return result;
        };
        self.dispatch.record_nested(&checks, deepest - nesting);
        if let Some(key) = key.filter(|_| weigh(value).is_ok_and(|weight| weight <= MAX_RESULT_WEIGHT)) {
            let calls = &mut self.dispatch.caches().calls.0;
            if calls.len() >= MAX_ENTRIES + ENTRIES_PER_ACTOR * self.state.level.order.len() {
                calls.clear();
            }
            calls.insert(
                key[..].into(),
                Arc::new(CachedCall { checks, result: value.clone(), operations, depth: deepest - nesting }),
            );
        }
        result
    }

    /// Whether running the call now would read the same things, and stay within its limits.
    fn can_reuse(&self, call: &CachedCall) -> bool {
        let nesting = self.dispatch.nesting;
        (nesting == 0 || call.operations < budget::remaining())
            && nesting + call.depth <= limits::NESTED_CALLS
            && call.checks.iter().all(|is_same| is_same(self))
    }
}

/// Builds a call's cache key. Returns `None` if an argument is large, or of a type that seldom repeats.
fn key_of(attachment: &Attachment, function: &str, arguments: &[Dynamic]) -> Option<Key> {
    let mut key = Key::new();
    key.extend_from_slice(&Arc::as_ptr(attachment).addr().to_le_bytes());
    push_text(&mut key, function)?;
    arguments.iter().try_for_each(|argument| push_value(&mut key, argument))?;
    Some(key)
}

fn push_text(key: &mut Key, text: &str) -> Option<()> {
    key.push(u8::try_from(text.len()).ok().filter(|_| key.len() + text.len() < MAX_KEY_BYTES)?);
    key.extend_from_slice(text.as_bytes());
    Some(())
}

/// Each value starts with a letter for its type, so that no two lists of arguments give the same bytes.
fn push_value(key: &mut Key, value: &Dynamic) -> Option<()> {
    let mut push = |letter: u8, number: i64| {
        key.push(letter);
        key.extend_from_slice(&number.to_le_bytes());
    };
    if let Ok(whole) = value.as_int() {
        push(b'i', whole);
    } else if let Ok(flag) = value.as_bool() {
        push(b'b', flag.into());
    } else if value.is_unit() {
        push(b'u', 0);
    } else if let Ok(map) = value.as_map_ref() {
        push(b'm', map.len() as i64);
        map.iter().try_for_each(|(name, field)| push_text(key, name).and_then(|()| push_value(key, field)))?;
    } else if let Ok(text) = value.as_immutable_string_ref() {
        key.push(b's');
        push_text(key, &text)?;
    } else if let Some(actor) = value.read_lock::<ActorId>() {
        push(b'a', actor.0 as i64);
    } else {
        let pos = value.read_lock::<Pos>()?;
        push(b'x', pos.x.into());
        push(b'y', pos.y.into());
    }
    Some(())
}
