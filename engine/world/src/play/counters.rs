//! Running the systems' meters and timers.

use crate::{
    Data, World,
    rules::{Counter, CounterKind},
    script::{Facts, facts},
    state::Store,
};

impl World {
    /// The number that the run remembers for a counter. A script may have put anything under its key.
    fn count_of(&self, counter: &Counter) -> Option<i64> {
        match self.state.run.memory.get(&counter.key) {
            Some(&Data::Whole(count)) => Some(count),
            _ => None,
        }
    }

    fn rounds_used(&self, meter: &Counter) -> i64 {
        self.count_of(meter).unwrap_or(0).clamp(0, meter.rounds)
    }

    /// The percentage left in a meter. It is rounded up, so that a meter shows 0 only when it is empty.
    pub(crate) fn percent_left(&self, meter: &Counter) -> i64 {
        percent_left(self.rounds_used(meter), meter)
    }

    pub(crate) fn refill(&mut self, meter: &Counter, percent: i64) {
        let used = (self.rounds_used(meter) - meter.rounds * percent / 100).clamp(0, meter.rounds);
        self.set_memory(Store::Run, &meter.key, Some(Data::Whole(used)));
    }

    pub(crate) fn start_timer(&mut self, timer: &Counter) {
        self.set_memory(Store::Run, &timer.key, Some(Data::Whole(self.turn() as i64)));
    }

    pub(crate) fn stop_timer(&mut self, timer: &Counter) {
        self.set_memory(Store::Run, &timer.key, None);
    }

    /// Returns `None` while the timer is stopped.
    pub(crate) fn rounds_left_on(&self, timer: &Counter) -> Option<i64> {
        let passed = (self.turn() as i64).saturating_sub(self.count_of(timer)?);
        Some(timer.rounds.saturating_sub(passed).max(0))
    }

    /// Lets one round pass for a counter, and queues its hook if that is due.
    pub(super) fn count_round(&mut self, counter: &Counter) {
        match (counter.kind, &counter.hook) {
            (CounterKind::Meter, _) => self.drain(counter),
            (CounterKind::Timer, Some(hook)) if self.rounds_left_on(counter) == Some(0) => {
                self.stop_timer(counter);
                self.fire_for_counter(hook, Facts::none());
            }
            (CounterKind::Timer, _) => {}
        }
    }

    fn drain(&mut self, meter: &Counter) {
        if meter.paused_by.as_ref().is_some_and(|rule| self.rule_holds(rule)) {
            return;
        }
        let used = self.rounds_used(meter);
        if used < meter.rounds {
            self.set_memory(Store::Run, &meter.key, Some(Data::Whole(used + 1)));
        }
        let [before, now] = [used, used + 1].map(|used| percent_left(used, meter));
        if let Some(hook) = meter.hook.as_ref().filter(|_| now < before || now == 0) {
            self.fire_for_counter(hook, facts([("before", before.into()), ("now", now.into())]));
        }
    }
}

fn percent_left(used: i64, meter: &Counter) -> i64 {
    if used >= meter.rounds { 0 } else { ((meter.rounds - used) * 100 + meter.rounds - 1) / meter.rounds }
}
