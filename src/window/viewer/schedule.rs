//! When the window paints. While things move it paints quickly, and once they rest, exactly.

use std::time::{Duration, Instant};

/// The time from one frame to the next, while a turtle walks.
pub const FRAME_TIME: Duration = Duration::from_millis(16);
/// A game's frames come a little unevenly. None is skipped for being this early.
const MIN_FRAME_TIME: Duration = Duration::from_millis(11);
/// A picture that has not changed for this long is painted again, exactly.
const REST: Duration = Duration::from_millis(200);
/// After a longer sleep than this, the playback carries on from where it was.
const MAX_TICK: Duration = Duration::from_millis(250);

pub struct Schedule {
    last_tick: Instant,
    last_frame: Instant,
    last_change: Instant,
    is_out_of_date: bool,
    is_exact: bool,
}

impl Schedule {
    pub fn new(now: Instant) -> Self {
        Self {
            last_tick: now,
            last_frame: now,
            last_change: now,
            is_out_of_date: true,
            is_exact: false,
        }
    }

    /// The seconds that have passed since the last tick.
    pub fn tick(&mut self, now: Instant) -> f64 {
        let last = std::mem::replace(&mut self.last_tick, now);
        (now - last).min(MAX_TICK).as_secs_f64()
    }

    /// Notes that there is something new to see.
    pub fn changed(&mut self, now: Instant) {
        (self.last_change, self.is_out_of_date, self.is_exact) = (now, true, false);
    }

    /// Whether the picture has been still for long enough to be painted exactly.
    pub fn is_at_rest(&self, now: Instant) -> bool {
        now >= self.last_change + REST
    }

    pub fn painted(&mut self, now: Instant, is_complete: bool, is_exact: bool) {
        (self.last_frame, self.is_out_of_date, self.is_exact) = (now, !is_complete, is_exact);
    }

    /// When the next frame is due, if one is.
    pub fn next_frame(&self, is_moving: bool) -> Option<Instant> {
        if is_moving {
            Some(self.last_frame + FRAME_TIME)
        } else if self.is_out_of_date {
            Some(self.last_frame + MIN_FRAME_TIME)
        } else {
            (!self.is_exact).then_some(self.last_change + REST)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_is_painted_soon_and_then_exactly_and_then_never() {
        let start = Instant::now();
        let at = |milliseconds| start + Duration::from_millis(milliseconds);
        let mut schedule = Schedule::new(start);
        schedule.changed(at(5));
        assert_eq!(schedule.next_frame(false), Some(at(11)));
        schedule.painted(at(11), true, false);
        assert_eq!(schedule.next_frame(true), Some(at(27)));
        assert_eq!(schedule.next_frame(false), Some(at(205)));
        assert!(schedule.is_at_rest(at(205)) && !schedule.is_at_rest(at(204)));
        schedule.painted(at(205), true, true);
        assert_eq!(schedule.next_frame(false), None);
    }
}
