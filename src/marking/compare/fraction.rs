//! What a mark needs: how much of a drawing is right, and whether the verdict is sure.

use super::Comparison;
use super::color::looks_alike;
use super::differences::differing_patches;
use super::overlay::{Overlay, edge_color};
use super::patches::patches;
use crate::marking::image::Image;

/// Lines that meet in another order change fewer pixels than this at one corner.
const MIN_DOUBTFUL_PIXELS: usize = 6;

impl Comparison {
    /// In a target below scale 2, a thin line has no pixel of its true colour. A verdict is then
    /// sure only if the pixels agree, or if the drawing differs even with a wide tolerance.
    pub(crate) fn is_sure(&self) -> bool {
        let overlay = Overlay::new(&self.pairing);
        if overlay.view.scale >= 2.0 {
            return true;
        } else if !self.is_same() {
            return !self.clone().within(3).is_same();
        }
        let (drawing, model) = (&overlay.drawing, &overlay.model);
        let differs = |&index: &usize| {
            !overlay.is_hidden[index] && !looks_alike(drawing.pixels[index], model.pixels[index])
        };
        let pixels = Vec::from_iter(drawing.changes(model, 0).filter(differs));
        (patches(drawing, &pixels, 3).iter()).all(|patch| patch.len() < MIN_DOUBTFUL_PIXELS)
    }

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
