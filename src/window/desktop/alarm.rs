//! Wakes the event loop at a set time, from another thread.
//!
//! While a window is dragged or resized, Windows runs a loop of its own, in which winit's
//! timer stands still. Events from other threads still arrive.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

/// The alarm is this late, so that it stays silent while winit's timer works.
const DELAY: Duration = Duration::from_millis(4);

pub struct Alarm(Sender<Option<Instant>>);

impl Alarm {
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        let (sender, times) = mpsc::channel::<Option<Instant>>();
        std::thread::spawn(move || {
            let mut sleep = Duration::MAX;
            loop {
                sleep = match times.recv_timeout(sleep) {
                    Ok(Some(time)) => time.saturating_duration_since(Instant::now()) + DELAY,
                    Ok(None) => Duration::MAX,
                    Err(RecvTimeoutError::Timeout) => {
                        wake();
                        Duration::MAX
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                };
            }
        });
        Self(sender)
    }

    /// Replaces the time that was set before.
    pub fn set(&self, time: Option<Instant>) {
        let _ = self.0.send(time);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_rings_once_at_the_time_that_was_set_last() {
        let (sender, rings) = mpsc::channel();
        let alarm = Alarm::new(move || sender.send(Instant::now()).unwrap());
        let soon = Instant::now() + Duration::from_millis(20);
        alarm.set(Some(soon + Duration::from_secs(3600)));
        alarm.set(Some(soon));
        assert!(rings.recv_timeout(Duration::from_secs(60)).unwrap() >= soon);
        drop(alarm);
        assert_eq!(rings.iter().count(), 0);
    }
}
