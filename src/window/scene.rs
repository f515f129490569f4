//! What the viewer shows, and how a running program adds to it.

use super::player::Player;
use crate::output::pixels::Brush;
use crate::picture::{Color, Picture, Point, Pose, View, fill_figure};
use tiny_skia::Pixmap;
use winit::event::WindowEvent;

pub(super) struct Scene {
    pub picture: Picture,
    pub player: Player,
    /// A live turtle that is on its way, beyond the picture's last step.
    pub moving: Option<Pose>,
    /// The first step and the colour of a fill that is shown while it is still open.
    pub open_fill: Option<(usize, Color)>,
    /// Whether the program takes the keys and the mouse, so that ours need Ctrl.
    pub is_interactive: bool,
    pub is_fullscreen: bool,
    pub is_maximized: bool,
    /// Goes up when a program replaces the picture with a new one.
    pub edition: u64,
}

impl Scene {
    pub fn new(picture: Picture, rate: f64) -> Self {
        Self {
            picture,
            player: Player::new(rate),
            moving: None,
            open_fill: None,
            is_interactive: false,
            is_fullscreen: false,
            is_maximized: false,
            edition: 0,
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.player.moment == self.picture.end()
    }

    pub fn pose(&self) -> Pose {
        let moving = self.moving.filter(|_| self.is_at_end());
        moving.unwrap_or_else(|| self.picture.pose_at(self.player.moment))
    }

    /// Draws what is not yet a finished step: an open fill, a line in the making, and the turtle.
    pub fn draw_unfinished(&self, image: &mut Pixmap, view: &View) {
        let (picture, pose) = (&self.picture, self.pose());
        Brush::paint(image, |draw| {
            if let Some((begin, color)) = self.open_fill.filter(|_| self.is_at_end()) {
                let end = picture.entries.len();
                fill_figure(
                    picture.corners(begin, end).chain([pose.position]),
                    color,
                    view,
                    draw,
                );
                picture.figures(begin..end, view, &mut |mark, _| draw(mark));
            }
            pose.figures(view, draw);
        });
    }
}

/// A running program that draws in the window.
pub(super) trait Program {
    /// Takes in what the program has sent, and answers it if the player is ready.
    fn exchange(&mut self, scene: &mut Scene) -> News;

    /// Tells the program what the user did.
    fn user_acted(&mut self, event: &WindowEvent, view: &View);

    /// Tells the program that the user gave the window another size.
    fn user_resized(&mut self, size: Point, scene: &mut Scene);
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum News {
    Nothing,
    Changed,
    /// The program has gone, and the window should too.
    Ended,
}
