//! Lesson 12: a game. Catch the apples with the left and right arrow keys.

use std::process::ExitCode;
use turtle_trails::{Font, Key, Shape, Turtle};

const BASKET_Y: f64 = -150.0;
const TOP: f64 = 190.0;

/// All that the game must remember from one frame to the next.
struct Game {
    basket_x: f64,
    apple_x: f64,
    apple_y: f64,
    score: i32,
    lives: i32,
}

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_size(480, 360);
    turtle.set_title("Catch the apples with the arrow keys");
    turtle.set_background_color("light sky blue");
    turtle.set_animated(false);
    turtle.set_shape(Shape::image("apple.png"));
    turtle.hide();

    let mut game = Game::new();
    while game.lives > 0 {
        game.steer(&turtle);
        game.fall(turtle.random_number(-200.0..200.0));
        game.draw(&mut turtle);
        turtle.next_frame();
    }
    turtle.teleport(0, 0);
    turtle.write("Game over", Font::new(40).align_center());
    turtle.done()
}

impl Game {
    fn new() -> Game {
        Game {
            basket_x: 0.0,
            apple_x: 0.0,
            apple_y: TOP,
            score: 0,
            lives: 3,
        }
    }

    fn steer(&mut self, turtle: &Turtle) {
        if turtle.is_key_down(Key::Left) && self.basket_x > -200.0 {
            self.basket_x -= 6.0;
        }
        if turtle.is_key_down(Key::Right) && self.basket_x < 200.0 {
            self.basket_x += 6.0;
        }
    }

    /// Lets the apple fall for one frame. If it lands, a new one starts at `next_x`.
    fn fall(&mut self, next_x: f64) {
        self.apple_y -= 3.0 + self.score as f64 / 4.0;
        if self.apple_y > BASKET_Y {
            return;
        }
        if (self.apple_x - self.basket_x).abs() < 45.0 {
            self.score += 1;
        } else {
            self.lives -= 1;
        }
        self.apple_x = next_x;
        self.apple_y = TOP;
    }

    fn draw(&self, turtle: &mut Turtle) {
        turtle.clear();
        turtle.teleport(self.apple_x, self.apple_y);
        turtle.stamp();

        turtle.teleport(self.basket_x - 40.0, BASKET_Y + 15.0);
        turtle.set_heading(270);
        turtle.set_color("saddle brown");
        turtle.begin_fill();
        turtle.arc(40, 180);
        turtle.end_fill();

        turtle.teleport(-225, 145);
        turtle.set_color("navy");
        let status = format!("Apples: {}   Lives: {}", self.score, self.lives);
        turtle.write(status, Font::new(18));
    }
}

#[test]
fn an_apple_is_caught_only_above_the_basket() {
    for (basket_x, score, lives) in [(40.0, 1, 3), (-50.0, 0, 2)] {
        let mut game = Game::new();
        game.basket_x = basket_x;
        for _ in 0..120 {
            game.fall(0.0);
        }
        assert_eq!((game.score, game.lives), (score, lives));
    }
}

#[test]
fn the_left_key_moves_the_basket_left() {
    let mut turtle = Turtle::new();
    let mut game = Game::new();
    turtle.send_event(turtle_trails::Event::KeyDown(Key::Left));
    game.steer(&turtle);
    assert!(game.basket_x < 0.0);
}
