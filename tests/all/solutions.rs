//! Solutions to the assignment, in styles that differ from the model answer's and each other's.

pub mod road_signs;
pub mod sea;
pub mod space;
