//! Stands in for the `window` module in a build without the `window` feature.

mod no_live;

pub(crate) use no_live::*;

pub(crate) fn probe() -> Result<(), String> {
    Err("this program was built without the `window` feature".to_owned())
}

pub(crate) fn play(_: &mut crate::Picture, _rate: f64) -> Result<(), String> {
    probe()
}
