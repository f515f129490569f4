//! Stands in for the `live` module where the `turtle` crate is not built.

use crate::Picture;

pub(crate) fn start() {}

/// There is never a live link, so this type has no values.
pub(crate) enum Link {}

impl Link {
    pub fn open(_rate: f64) -> Option<Link> {
        None
    }

    pub fn publish(&mut self, _: &Picture, _speed: f64) {
        match *self {}
    }

    pub fn finish(self, _: &Picture) {
        match self {}
    }
}
