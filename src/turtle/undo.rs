//! Taking back and clearing what a turtle has done.

use super::Turtle;
use super::history::{History, Style, Undo};
use super::navigator::Navigator;
use super::own_marks::Erase;
use super::speed::SECONDS_ON_THE_SPOT;
use crate::picture::Action;

/// Taking back and clearing. Other turtles' drawings stay, except with `clear_page`.
impl Turtle {
    /// Takes back this turtle's last move, turn, mark or change of pen. It goes back
    /// up to 1,000 calls, but not past a [`clear`](Self::clear).
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.forward(100);
    /// turtle.circle(50);
    /// turtle.undo();
    /// turtle.undo();
    /// assert_eq!(turtle.position(), (0.0, 0.0));
    /// ```
    #[track_caller]
    pub fn undo(&mut self) {
        match self.history.pop() {
            Some(Undo::Move(from, lines, corners)) => self.undo_move(from, lines, corners),
            Some(Undo::Style(style)) => self.set_style(style),
            Some(Undo::Mark) => self.erase(Some(Erase::Newest(1)), SECONDS_ON_THE_SPOT),
            Some(Undo::BeginFill) => {
                self.fill = None;
                self.erase(Some(Erase::Newest(1)), 0.0);
            }
            Some(Undo::Stamp) => self.erase(Some(Erase::NewestStamp), SECONDS_ON_THE_SPOT),
            None => {}
        }
    }

    /// Whether there is a call left to [`undo`](Self::undo).
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// # turtle.circle(50);
    /// while turtle.can_undo() {
    ///     turtle.undo();
    /// }
    /// ```
    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// Wipes what this turtle has drawn. The turtle and its pen stay as they are.
    ///
    /// ```
    /// # use turtle_trails::{Font, Turtle};
    /// # let mut score = Turtle::new();
    /// score.write("0 points", Font::new(20));
    /// score.clear();
    /// score.write("1 point", Font::new(20));
    /// assert_eq!(score.picture().texts(), ["1 point"]);
    /// ```
    #[track_caller]
    pub fn clear(&mut self) {
        self.wipe(Some(Erase::All));
    }

    /// Wipes what all turtles have drawn. The turtles and the background stay as they are.
    ///
    /// ```
    /// # let mut tess = turtle_trails::Turtle::new();
    /// let mut alex = tess.new_turtle();
    /// alex.dot(100, "red");
    /// tess.clear_page();
    /// assert_eq!(tess.picture().color_at(40, 0), "white".into());
    /// ```
    #[track_caller]
    pub fn clear_page(&mut self) {
        self.wipe(None);
    }

    /// Wipes what this turtle has drawn, and makes it as new but for its shape.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.set_pen_size(9);
    /// turtle.forward(100);
    /// turtle.reset();
    /// assert_eq!((turtle.x(), turtle.pen_size()), (0.0, 1.0));
    /// ```
    #[track_caller]
    pub fn reset(&mut self) {
        self.set_style(Style::default());
        self.navigator = Navigator::default();
        self.wipe(Some(Erase::All));
    }

    #[track_caller]
    fn wipe(&mut self, which: Option<Erase>) {
        self.fill = None;
        self.history = History::default();
        self.erase(which, SECONDS_ON_THE_SPOT);
    }

    #[track_caller]
    fn undo_move(&mut self, from: Navigator, lines: u32, corners: u32) {
        if let Some(fill) = &mut self.fill {
            fill.truncate(fill.len().saturating_sub(corners as usize).max(1));
        }
        let end = std::mem::replace(&mut self.navigator, from).position;
        let seconds = self.page().seconds_between(end, from.position);
        self.erase(Some(Erase::Newest(lines)), seconds.max(SECONDS_ON_THE_SPOT));
    }

    /// Erases some marks, which takes so many seconds at speed 1.
    #[track_caller]
    pub(super) fn erase(&mut self, which: Option<Erase>, seconds: f64) {
        let (entry, speed) = (self.entry(Action::Jump), self.style.speed);
        let mut page = self.page_to_draw_on();
        let entry = page.timed(entry, seconds, speed);
        page.recorder.erase(entry, which);
        page.publish();
        page.stop_if_endless();
    }
}
