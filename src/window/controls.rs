//! What the keys and the mouse do.

use super::camera::Camera;
use super::overlay::Overlay;
use super::scene::Scene;
use crate::cli;
use crate::output;
use crate::output::pixels::Painter;
use crate::picture::Point;
use std::path::Path;
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{Key, NamedKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

#[derive(Default)]
pub(super) struct Controls {
    pub camera: Camera,
    pub overlay: Overlay,
    pub wants_to_close: bool,
    pointer: Point,
    is_dragging: bool,
    ctrl_is_down: bool,
}

impl Controls {
    /// Acts on an event in a window of this size. Returns whether it was one of our controls.
    pub fn handle(&mut self, event: &WindowEvent, scene: &mut Scene, window: Point) -> bool {
        let is_ours = self.ctrl_is_down || !scene.is_interactive;
        match event {
            WindowEvent::ModifiersChanged(keys) => {
                self.ctrl_is_down = keys.state().control_key();
                false
            }
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } if is_ours && event.state.is_pressed() => self.press(event, scene),
            WindowEvent::MouseWheel { delta, .. } if is_ours => {
                let notches = match delta {
                    MouseScrollDelta::LineDelta(_, lines) => f64::from(*lines),
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y / 40.0,
                };
                self.camera.zoom(
                    1.25_f64.powf(notches),
                    self.pointer,
                    &scene.picture.paper,
                    window,
                );
                true
            }
            WindowEvent::MouseInput {
                button: MouseButton::Left,
                state,
                ..
            } => {
                let was_dragging =
                    std::mem::replace(&mut self.is_dragging, is_ours && state.is_pressed());
                was_dragging || self.is_dragging
            }
            WindowEvent::CursorMoved { position, .. } => {
                let before =
                    std::mem::replace(&mut self.pointer, Point::new(position.x, position.y));
                if self.is_dragging {
                    self.camera
                        .drag(self.pointer - before, &scene.picture.paper, window);
                }
                self.is_dragging
            }
            _ => false,
        }
    }

    fn press(&mut self, event: &KeyEvent, scene: &mut Scene) -> bool {
        let Scene {
            picture, player, ..
        } = scene;
        // Ctrl turns letters into control codes on some systems.
        let key = match &event.logical_key {
            Key::Character(text) if text.contains(char::is_control) => {
                event.key_without_modifiers()
            }
            key => key.clone(),
        };
        match key.as_ref() {
            Key::Named(NamedKey::Space) => player.set_paused(!player.is_paused),
            Key::Named(NamedKey::ArrowRight | NamedKey::ArrowDown) => player.step_forward(picture),
            Key::Named(NamedKey::ArrowLeft | NamedKey::ArrowUp) => player.step_back(picture),
            Key::Named(NamedKey::Home) => player.replay(),
            Key::Named(NamedKey::End) => player.skip_to_end(),
            Key::Named(NamedKey::Escape) => self.wants_to_close = true,
            Key::Character(sign @ ("+" | "=" | "-")) => {
                player.change_rate(if sign == "-" { 0.5 } else { 2.0 });
                self.overlay.say(format!(
                    "Speed ×{}",
                    (player.rate * 1000.0).round() / 1000.0
                ));
            }
            Key::Character("0") => self.camera = Camera::default(),
            Key::Character("s" | "S") if !event.repeat => self.overlay.say(save(scene)),
            Key::Character("?") => self.overlay.shows_keys = !self.overlay.shows_keys,
            _ => return false,
        }
        true
    }
}

/// Saves the page as it is at this moment, under a name that is not yet taken.
fn save(scene: &Scene) -> String {
    let name = cli::program_name();
    let mut file = format!("{name}.png");
    for number in 2.. {
        if !Path::new(&file).exists() {
            break;
        }
        file = format!("{name}-{number}.png");
    }
    let mut painter = Painter::new(&scene.picture, scene.picture.paper.view(1.0));
    painter.show(&scene.picture, scene.player.moment.done);
    let view = painter.view;
    let mut image = painter.into_image();
    scene.draw_unfinished(&mut image, &view);
    let message = match output::save_image(&image, file.as_ref()) {
        Ok(()) => format!("saved {file}"),
        Err(error) => error.to_string(),
    };
    cli::note(&message);
    message
}
