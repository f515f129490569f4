//! winit's events as the viewer's input.

use crate::picture::Point;
use crate::window::viewer::input::{Input, KeyMotion, Keystroke};
use winit::event::{Ime, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{Key, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

/// `density` is the number of the screen's pixels to the point.
pub fn inputs(event: WindowEvent, density: f64) -> Vec<Input> {
    vec![match event {
        WindowEvent::KeyboardInput {
            event,
            is_synthetic,
            ..
        } => {
            let key = Input::Key(keystroke(&event, is_synthetic));
            match event
                .text
                .filter(|_| event.state.is_pressed() && !is_synthetic)
            {
                Some(text) => return vec![key, Input::Text(text.into())],
                None => key,
            }
        }
        WindowEvent::Ime(Ime::Commit(text)) => Input::Text(text),
        // AltGr, which types letters, counts as Ctrl and Alt on Windows.
        WindowEvent::ModifiersChanged(keys) => {
            let keys = keys.state();
            let ctrl = keys.control_key() && !keys.alt_key() || keys.super_key();
            let alt = keys.alt_key() && !keys.control_key();
            Input::Modifiers { ctrl, alt }
        }
        WindowEvent::CursorMoved { position, .. } => {
            Input::PointerAt(Point::new(position.x, position.y))
        }
        WindowEvent::MouseInput { state, button, .. } => {
            Input::Button(button_number(button), state.is_pressed())
        }
        WindowEvent::MouseWheel { delta, .. } => scroll(delta, density),
        // winit warns that this may be NaN.
        WindowEvent::PinchGesture { delta, .. } if delta.is_finite() => {
            Input::Scroll(Point::default(), 1.0 + delta)
        }
        WindowEvent::Focused(has_focus) => Input::Focus(has_focus),
        WindowEvent::CursorEntered { .. } => Input::Hover(true),
        WindowEvent::CursorLeft { .. } => Input::Hover(false),
        _ => return Vec::new(),
    }]
}

fn keystroke(event: &KeyEvent, is_synthetic: bool) -> Keystroke {
    let unshifted = event.key_without_modifiers();
    Keystroke {
        code: match event.physical_key {
            PhysicalKey::Code(code) => format!("{code:?}").replace("Super", "Meta"),
            PhysicalKey::Unidentified(code) => format!("{code:?}"),
        },
        name: match &event.logical_key {
            // Ctrl turns letters into control codes on some systems.
            Key::Character(text) if text.contains(char::is_control) => name(&unshifted),
            key => name(key),
        },
        unshifted: name(&unshifted).parse().ok(),
        motion: match event.state.is_pressed() {
            false => KeyMotion::Release,
            true if is_synthetic => KeyMotion::Held,
            true if event.repeat => KeyMotion::Repeat,
            true => KeyMotion::Press,
        },
    }
}

fn name(key: &Key) -> String {
    match key {
        Key::Character(text) => text.chars().take(1).collect(),
        Key::Named(NamedKey::Space) => " ".to_owned(),
        Key::Named(name) => format!("{name:?}"),
        _ => "Unidentified".to_owned(),
    }
}

fn button_number(button: MouseButton) -> u8 {
    match button {
        MouseButton::Left => 0,
        MouseButton::Middle => 1,
        MouseButton::Right => 2,
        MouseButton::Back => 3,
        MouseButton::Forward => 4,
        MouseButton::Other(_) => u8::MAX,
    }
}

fn scroll(delta: MouseScrollDelta, density: f64) -> Input {
    const POINTS_A_NOTCH: f64 = 40.0;
    let (by, notch) = match delta {
        MouseScrollDelta::LineDelta(x, y) => (Point::new(x.into(), y.into()), 1.0),
        MouseScrollDelta::PixelDelta(by) => (Point::new(by.x, by.y), density * POINTS_A_NOTCH),
    };
    let zoom = 1.25_f64.powf(by.y / notch);
    Input::Scroll(by, zoom)
}

#[cfg(test)]
mod tests {
    use super::*;
    use winit::event::{DeviceId, TouchPhase};

    fn zoom_factor(event: WindowEvent, density: f64) -> f64 {
        match inputs(event, density)[..] {
            [Input::Scroll(_, zoom)] => zoom,
            _ => 1.0,
        }
    }

    #[test]
    fn a_swipe_zooms_as_far_on_a_retina_screen() {
        let swipe = |pixels: f64| WindowEvent::MouseWheel {
            device_id: DeviceId::dummy(),
            delta: MouseScrollDelta::PixelDelta((0.0, pixels).into()),
            phase: TouchPhase::Moved,
        };
        assert_eq!(zoom_factor(swipe(40.0), 1.0), 1.25);
        assert_eq!(zoom_factor(swipe(80.0), 2.0), 1.25);
    }

    #[test]
    fn a_composed_letter_is_typed_once_it_is_whole() {
        let [begun, whole] = [Ime::Preedit("´".into(), None), Ime::Commit("é".into())];
        assert_eq!(inputs(WindowEvent::Ime(begun), 1.0), []);
        assert_eq!(
            inputs(WindowEvent::Ime(whole), 1.0),
            [Input::Text("é".into())]
        );
    }

    #[test]
    fn a_pinch_zooms_with_the_fingers() {
        let pinch = |delta| WindowEvent::PinchGesture {
            device_id: DeviceId::dummy(),
            delta,
            phase: TouchPhase::Moved,
        };
        let factors = [0.5, -0.25, f64::NAN].map(|delta| zoom_factor(pinch(delta), 2.0));
        assert_eq!(factors, [1.5, 0.75, 1.0]);
    }
}
