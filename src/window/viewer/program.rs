//! What the viewer needs of a running program.

use super::input::Input;
use super::scene::Scene;
use crate::picture::{Point, View};

/// A running program that draws in the window.
pub trait RunningProgram {
    /// Takes in what the program has sent, and answers it if the player is ready.
    fn exchange(&mut self, scene: &mut Scene) -> News;

    /// Tells the program what the user did.
    fn user_acted(&mut self, input: &Input, view: &View, scene: &Scene);

    /// Tells the program that the user gave the window another size.
    fn user_resized(&mut self, _size: Point, _scene: &mut Scene) {}

    /// Tells the program that the window has been closed, as this process may end at once.
    fn user_closed(&mut self) {}
}

#[derive(Clone, Copy, PartialEq)]
pub enum News {
    Unchanged,
    Changed,
    /// The program has gone, and the window should too.
    Ended,
}
