//! Stands in for the `window` module in a build without the `viewer` feature.

use crate::Picture;
use crate::turtle::Listener;

pub(crate) fn start() {}

pub(crate) fn is_wanted() -> Result<(), String> {
    Err("this program was built without the `window` feature".to_owned())
}

pub(crate) fn probe() -> Result<(), String> {
    is_wanted()
}

pub(crate) fn play(_: &Picture, _rate: f64, _panic: Option<String>) -> Result<(), String> {
    is_wanted()
}

/// There is never a live link, so this type has no values.
pub(crate) enum Link {}

impl Link {
    pub fn open(_rate: f64) -> Option<Link> {
        None
    }

    pub fn listener(&self) -> Box<dyn Listener> {
        match *self {}
    }

    pub fn finish(self, _panic: Option<String>) -> Result<(), String> {
        match self {}
    }
}
