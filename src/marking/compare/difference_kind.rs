//! The ways in which a part of a drawing can differ from its model.

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum DifferenceKind {
    Missing,
    Extra,
    OtherColor,
    TooWide,
    TooThin,
}
