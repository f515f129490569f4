//! What the keys and the mouse do.

use super::camera::Camera;
use super::input::our_key;
use super::overlay::Overlay;
use super::scene::{Question, Scene};
use super::screen::Screen;
use crate::picture::Point;
use crate::support::{notes::note, program};
use crate::window::desktop::frame::Frame;
use crate::{Key, output};
use std::path::Path;
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::NamedKey;

#[derive(Default)]
pub struct Controls {
    pub camera: Camera,
    pub overlay: Overlay,
    pub wants_to_close: bool,
    pointer: Point,
    is_dragging: bool,
    ctrl_is_down: bool,
}

impl Controls {
    /// Acts on an event. Returns whether it was one of our controls.
    pub fn handle(&mut self, event: &WindowEvent, scene: &mut Scene, frame: &Frame) -> bool {
        let window = frame.size();
        let is_ours = self.ctrl_is_down || !scene.is_interactive;
        match event {
            WindowEvent::ModifiersChanged(keys) => {
                // AltGr, which types letters, counts as Ctrl and Alt on Windows.
                self.ctrl_is_down = keys.state().control_key() && !keys.state().alt_key();
                false
            }
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } if event.state.is_pressed() => self.key_down(event, scene),
            WindowEvent::MouseWheel { .. } | WindowEvent::PinchGesture { .. } if is_ours => {
                let factor = zoom_factor(event, frame.window.scale_factor());
                self.camera
                    .zoom(factor, self.pointer, &scene.picture.paper, window);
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
        match our_key(event) {
            Some(Key::Space) => player.set_paused(!player.is_paused),
            Some(Key::Right | Key::Down) => player.step_forward(picture),
            Some(Key::Left | Key::Up) => player.step_back(picture),
            Some(Key::Home) => player.replay(),
            Some(Key::End) => player.skip_to_end(),
            Some(Key::Char(sign @ ('+' | '=' | '-'))) => {
                player.change_rate(if sign == '-' { 0.5 } else { 2.0 });
                self.overlay.say(format!(
                    "Speed ×{}",
                    (player.rate * 1000.0).round() / 1000.0
                ));
            }
            Some(Key::Char('0')) => self.camera = Camera::default(),
            Some(Key::Char('s')) if !event.repeat => self.overlay.say(save(scene)),
            Some(Key::Char('?')) => self.overlay.shows_keys = !self.overlay.shows_keys,
            _ => return false,
        }
        true
    }

    /// Returns whether the key is used up.
    fn key_down(&mut self, event: &KeyEvent, scene: &mut Scene) -> bool {
        if event.logical_key == NamedKey::Escape {
            self.wants_to_close = true;
            return true;
        }
        if let Some(question) = scene.question.as_mut().filter(|_| !self.ctrl_is_down) {
            type_into(question, event);
            return true;
        }
        if self.ctrl_is_down || !scene.is_interactive {
            return self.press(event, scene);
        }
        // The program gets this key too.
        if our_key(event) == Some(Key::Char('?')) {
            self.overlay
                .say("The program has the keys. Ours need Ctrl: try Ctrl and ?".to_owned());
        }
        false
    }
}

/// How much larger an event makes the picture, on a screen with `density` pixels to the point.
fn zoom_factor(event: &WindowEvent, density: f64) -> f64 {
    const POINTS_A_NOTCH: f64 = 40.0;
    match *event {
        WindowEvent::MouseWheel { delta, .. } => 1.25_f64.powf(match delta {
            MouseScrollDelta::LineDelta(_, notches) => notches.into(),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / density / POINTS_A_NOTCH,
        }),
        // winit warns that this may be NaN.
        WindowEvent::PinchGesture { delta, .. } if delta.is_finite() => 1.0 + delta,
        _ => 1.0,
    }
}

fn type_into(question: &mut Question, event: &KeyEvent) {
    const LONGEST_ANSWER: usize = 500;
    match (our_key(event), &event.text) {
        _ if question.is_answered => {}
        (Some(Key::Enter), _) => question.is_answered = !event.repeat,
        (Some(Key::Backspace), _) => _ = question.answer.pop(),
        (_, Some(text)) if question.answer.len() < LONGEST_ANSWER => {
            question
                .answer
                .extend(text.chars().filter(|letter| !letter.is_control()));
        }
        _ => {}
    }
}

/// Saves the page as it is at this moment, under a name that is not yet taken.
fn save(scene: &Scene) -> String {
    let name = program::name();
    let mut file = format!("{name}.png");
    for number in 2.. {
        if !Path::new(&file).exists() {
            break;
        }
        file = format!("{name}-{number}.png");
    }
    let view = scene.picture.paper.view(1.0);
    let image = Screen::new(scene, view).whole_image(scene);
    let message = match output::save_image(&image, file.as_ref()) {
        Ok(()) => format!("saved {file}"),
        Err(error) => error.to_string(),
    };
    note(&message);
    message
}

#[cfg(test)]
mod tests {
    use super::*;
    use winit::event::{DeviceId, TouchPhase};

    #[test]
    fn a_swipe_zooms_as_far_on_a_retina_screen() {
        let swipe = |pixels: f64| WindowEvent::MouseWheel {
            device_id: DeviceId::dummy(),
            delta: MouseScrollDelta::PixelDelta((0.0, pixels).into()),
            phase: TouchPhase::Moved,
        };
        assert_eq!(zoom_factor(&swipe(40.0), 1.0), 1.25);
        assert_eq!(zoom_factor(&swipe(80.0), 2.0), 1.25);
    }

    #[test]
    fn a_pinch_zooms_with_the_fingers() {
        let pinch = |delta| WindowEvent::PinchGesture {
            device_id: DeviceId::dummy(),
            delta,
            phase: TouchPhase::Moved,
        };
        let factors = [0.5, -0.25, f64::NAN].map(|delta| zoom_factor(&pinch(delta), 2.0));
        assert_eq!(factors, [1.5, 0.75, 1.0]);
    }
}
