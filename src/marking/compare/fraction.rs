//! How much of a drawing is right, for part marks.

use super::Comparison;
use super::color::looks_alike;
use super::differences::differing_patches;
use super::overlay::{Overlay, edge_color};
use crate::marking::image::Image;

impl Comparison {
    /// The ink that matches, out of that and all the ink that is missing, extra or wrong.
    /// It is 1 if the two look the same, and otherwise 0.99 at most.
    pub(crate) fn fraction(&self) -> f64 {
        if self.is_same() {
            return 1.0;
        }
        let overlay = Overlay::new(&self.pairing);
        let mut is_wrong = vec![false; overlay.model.pixels.len()];
        for (_, patch) in differing_patches(&overlay) {
            patch.iter().for_each(|&index| is_wrong[index] = true);
        }
        // A colour that floods the page is its paper, and earns nothing.
        let own_paper = edge_color(&overlay.drawing);
        let has_ink = |image: &Image, index, paper| !looks_alike(image.pixels[index], paper);
        let matches = |&index: &usize| {
            !is_wrong[index]
                && has_ink(&overlay.model, index, overlay.paper)
                && has_ink(&overlay.drawing, index, own_paper)
        };
        let right = (0..is_wrong.len()).filter(matches).count();
        let wrong = is_wrong.iter().filter(|&&is_wrong| is_wrong).count();
        (right as f64 / (right + wrong).max(1) as f64).min(0.99)
    }
}

#[cfg(test)]
mod tests {
    use crate::Turtle;

    #[test]
    fn a_fraction_is_the_right_ink_out_of_all_ink() {
        let dots = |count: i32, size: i32, color: &str| {
            let mut turtle = Turtle::new();
            for dot in 0..count {
                turtle.teleport(dot * 70 - 300, 0);
                turtle.dot(size, color);
            }
            turtle.into_picture()
        };
        let fraction = |count, size, color| {
            dots(count, size, color)
                .compare(&dots(4, 60, "red"))
                .fraction()
        };
        assert_eq!(fraction(4, 60, "red"), 1.0);
        assert!((fraction(3, 60, "red") - 3.0 / 4.0).abs() < 0.02);
        assert!((fraction(8, 60, "red") - 4.0 / 8.0).abs() < 0.02);
        assert!(fraction(4, 60, "blue") < 0.02);
        assert_eq!(fraction(0, 60, "red"), 0.0, "a blank page");
        assert_eq!(fraction(1, 2000, "red"), 0.0, "a flooded page");
    }
}
