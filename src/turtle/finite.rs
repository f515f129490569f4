//! Stops a number that no turtle can use.

#[inline]
#[track_caller]
pub(super) fn finite(what: &str, value: f64) -> f64 {
    assert!(
        value.is_finite(),
        "{what} is {value}: use an ordinary number (look for a division by zero, or the root of a negative number)"
    );
    value
}
