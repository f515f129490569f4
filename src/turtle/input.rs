//! Keys, clicks and questions.

use super::listener::Timing;
use super::page::{Page, TURN};
use super::{Button, Event, Key, Turtle};
use crate::support::notes::note;
use std::fmt::Display;
use std::time::{Duration, Instant};

/// With no user, so many looks for input with no frame between count as a frame.
const LOOKS_IN_A_FRAME: u32 = 20_000;

/// Keys, clicks and questions. They belong to the page, so any of its turtles can ask.
///
/// Once a program has asked for input it gets all keys, and the window's own need Ctrl.
/// With no window nothing waits, and the only events are those of [`send_event`](Self::send_event).
impl Turtle {
    /// The oldest [`Event`] that has not been read, if there is one. It does not wait.
    ///
    /// ```
    /// use turtle_trails::{Event, Key, Turtle};
    ///
    /// # let mut turtle = Turtle::new();
    /// while let Some(event) = turtle.poll_event() {
    ///     match event {
    ///         Event::KeyDown(Key::Space) => turtle.stamp(),
    ///         Event::Click { x, y, .. } => turtle.go_to(x, y),
    ///         _ => {}
    ///     }
    /// }
    /// ```
    pub fn poll_event(&mut self) -> Option<Event> {
        let mut page = self.page();
        page.inbox.next().or_else(|| {
            page.look_for_input();
            page.inbox.next()
        })
    }

    /// Shows the page, and waits for the next [`Event`]. It is `None` if there is no window,
    /// so this loop ends there:
    ///
    /// ```
    /// use turtle_trails::{Event, Turtle};
    ///
    /// # let mut turtle = Turtle::new();
    /// while let Some(event) = turtle.wait_for_event() {
    ///     if let Event::Drag { x, y, .. } = event {
    ///         turtle.go_to(x, y);
    ///     }
    /// }
    /// ```
    pub fn wait_for_event(&mut self) -> Option<Event> {
        loop {
            let mut page = self.page();
            if let Some(event) = page.inbox.next() {
                page.is_in_still_part = false; // what each event draws is a step of its own
                return Some(event);
            }
            if !page.has_user() {
                page.inbox.is_asked = true;
                page.count_frame();
                return None;
            }
            if !page.inbox.is_read {
                page.note_mistakes_so_far();
            }
            page.threads.see_this_one();
            if page.threads.may_be_several() {
                page.show(Timing::Soon);
                drop(page);
                std::thread::sleep(TURN);
                self.page().fetch_events(false);
            } else {
                page.fetch_events(true);
            }
        }
    }

    /// Waits for a click, and gives its (x, y). Other events are passed over.
    /// It is `None` if there is no window.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// while let Some((x, y)) = turtle.wait_for_click() {
    ///     turtle.go_to(x, y);
    /// }
    /// ```
    pub fn wait_for_click(&mut self) -> Option<(f64, f64)> {
        loop {
            if let Event::Click { x, y, .. } = self.wait_for_event()? {
                return Some((x, y));
            }
        }
    }

    /// Whether a key is held down.
    ///
    /// ```
    /// # use turtle_trails::{Key, Turtle};
    /// # let mut turtle = Turtle::new();
    /// if turtle.is_key_down(Key::Left) {
    ///     turtle.left(3);
    /// }
    /// # turtle.send_event(turtle_trails::Event::KeyDown(Key::Char('w')));
    /// # assert!(turtle.is_key_down(Key::Char('W')));
    /// ```
    pub fn is_key_down(&self, key: Key) -> bool {
        let mut page = self.page();
        page.look_for_input();
        page.inbox.keys_down.contains(&key.normalized())
    }

    /// Whether a mouse button is held down.
    ///
    /// ```
    /// # use turtle_trails::{Button, Turtle};
    /// # let mut turtle = Turtle::new();
    /// if turtle.is_button_down(Button::Left) {
    ///     turtle.forward(5);
    /// }
    /// ```
    pub fn is_button_down(&self, button: Button) -> bool {
        let mut page = self.page();
        page.look_for_input();
        page.inbox.buttons_down.contains(&button)
    }

    /// Where the mouse pointer was last seen, as (x, y). Until then it is (0, 0).
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// let (x, y) = turtle.pointer();
    /// turtle.turn_towards(x, y);
    /// ```
    pub fn pointer(&self) -> (f64, f64) {
        let mut page = self.page();
        page.look_for_input();
        page.inbox.pointer
    }

    /// Asks a question in the window, and waits for a line of text.
    /// It is `None` if the answer is empty or cancelled by Escape, or there is no window.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// let name = turtle.ask_text("What is your name?").unwrap_or("stranger".to_string());
    /// # assert_eq!(name, "stranger");
    /// ```
    pub fn ask_text(&mut self, question: impl Display) -> Option<String> {
        let question = question.to_string();
        let mut page = self.page();
        page.inbox.is_asked = true;
        let answer = match page.has_user() {
            true => page.recorder.listener.as_mut()?.ask(&question),
            false => page.inbox.typed_line(),
        };
        if answer.is_none() {
            page.count_frame();
        }
        Some(answer?.trim().to_owned()).filter(|answer| !answer.is_empty())
    }

    /// Like [`ask_text`](Self::ask_text), but asks again until the answer is a number.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// let radius = turtle.ask_number("How large?").unwrap_or(50.0);
    /// turtle.circle(radius);
    /// ```
    pub fn ask_number(&mut self, question: impl Display) -> Option<f64> {
        let mut answer = self.ask_text(&question)?;
        loop {
            if let Some(number) = number_in(&answer) {
                return Some(number);
            }
            answer = self.ask_text(format!(
                "{question}\nPlease give a number, such as 12 or 2.5."
            ))?;
        }
    }

    /// Does what the user would, so that a test can play a game. To answer a question,
    /// send a `KeyDown` for each letter, and then one for Enter.
    ///
    /// ```
    /// use turtle_trails::{Event, Key, Turtle};
    ///
    /// let mut turtle = Turtle::new();
    /// turtle.send_event(Event::KeyDown(Key::Up));
    /// assert!(turtle.is_key_down(Key::Up));
    /// assert_eq!(turtle.poll_event(), Some(Event::KeyDown(Key::Up)));
    /// ```
    pub fn send_event(&mut self, event: Event) {
        self.page().inbox.add(event);
    }
}

impl Page {
    fn look_for_input(&mut self) {
        self.fetch_events(false);
        if self.inbox.looks == 0 {
            self.inbox.first_look = Some(Instant::now());
        }
        self.inbox.looks += 1;
        if self.inbox.looks >= LOOKS_IN_A_FRAME {
            self.inbox.looks = 0;
            // A loop that sleeps, or whose moves take time, needs much longer to get here.
            let is_racing = self
                .inbox
                .first_look
                .is_some_and(|it| it.elapsed() < Duration::from_secs(2));
            if is_racing && self.finish.is_some() {
                self.mistakes.no_frames.take().into_iter().for_each(note);
            }
            self.count_frame();
        }
    }

    fn fetch_events(&mut self, waits: bool) {
        self.inbox.is_read = true;
        if let Some(listener) = &mut self.recorder.listener {
            for event in listener.events(waits) {
                self.inbox.add_from_user(event, waits);
            }
        }
    }
}

/// Takes a decimal comma too, unless it could stand between thousands.
fn number_in(answer: &str) -> Option<f64> {
    let is_unclear = answer
        .split_once(',')
        .is_some_and(|(_, after)| after.len() == 3);
    let number: f64 = answer.replace(',', ".").parse().ok()?;
    (number.is_finite() && !is_unclear).then_some(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn type_in(turtle: &mut Turtle, lines: &str) {
        for letter in lines.chars() {
            let key = match letter {
                '\n' => Key::Enter,
                '<' => Key::Backspace,
                _ => Key::Char(letter),
            };
            turtle.send_event(Event::KeyDown(key));
            turtle.send_event(Event::KeyUp(key));
        }
    }

    #[test]
    fn a_question_is_asked_until_it_gets_a_number() {
        let mut turtle = Turtle::new();
        type_in(&mut turtle, "Adx<a\nten\ninf\n1,000\n-2,5\n\n");
        assert_eq!(turtle.ask_text("Who?").as_deref(), Some("Ada"));
        assert_eq!(turtle.ask_number("How many?"), Some(-2.5));
        assert_eq!(
            [turtle.ask_number("Empty?"), turtle.ask_number("No more?")],
            [None; 2]
        );
    }

    #[test]
    fn every_turtle_of_a_page_sees_the_keys_and_the_pointer() {
        let mut tess = Turtle::new();
        let mut alex = tess.new_turtle();
        let button = Button::Right;
        tess.send_event(Event::KeyDown(Key::Left));
        let (x, y) = (1.0, 2.0);
        tess.send_event(Event::Click { x, y, button });
        let (x, y) = (3.0, 4.0);
        tess.send_event(Event::Drag { x, y, button });
        assert!(alex.is_key_down(Key::Left) && alex.is_button_down(button));
        assert_eq!(
            (alex.pointer(), alex.wait_for_click()),
            ((3.0, 4.0), Some((1.0, 2.0)))
        );
        tess.send_event(Event::KeyUp(Key::Left));
        assert!(!alex.is_key_down(Key::Left));
        assert_eq!(alex.wait_for_click(), None);
    }
}
