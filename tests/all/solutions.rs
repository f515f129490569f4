//! Solutions to the assignment, in styles that differ from the model answer's and each other's.

pub mod faces;
pub mod games;
pub mod garden;
pub mod road_signs;
pub mod sea;
pub mod space;
pub mod tools;

/// A mistake that each of the untidy solutions can make, in its own way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    NorthIsSouth,
    /// Each token 0 puts the later ones 3 pixels further right.
    Creeps,
    PenLeftDown,
    WipesGrid,
    /// A part of token 3 has whatever colour was used last.
    ColorLeaks,
    /// Token 1 sticks out of its square.
    SticksOut,
    /// Token 2 is not written yet.
    Unwritten,
    /// Tokens 0 and 1 change places in the legend, with their names and counts.
    OutOfOrder,
    LegendCutOff,
    HeadingIsLegend,
    TitleIsTheme,
    CountsFromOne,
    TotalOneShort,
}

/// The order of the legend's rows.
pub fn legend_order(mistakes: &[Mistake]) -> [usize; 5] {
    match mistakes.contains(&Mistake::OutOfOrder) {
        true => [1, 0, 2, 3, 4],
        false => [0, 1, 2, 3, 4],
    }
}
