//! What games need besides drawing.

use turtle_trails::{Shape, Turtle};

#[test]
fn a_tilt_is_an_angle_on_the_screen_whatever_the_worlds_scales() {
    let mut turtle = Turtle::new();
    turtle.set_size(600, 600);
    turtle.set_world_coordinates(-30, -3000, 30, 3000); // a unit is 10 pixels wide and 0.1 high
    turtle.set_shape(Shape::polygon(&[(0, -2), (100, -2), (100, 2), (0, 2)]));
    turtle.left(90);
    turtle.set_tilt(30);
    assert!(turtle.covers(-4.5, 779.0)); // 90 pixels at 120 degrees
}

#[test]
fn the_turtle_that_was_brought_to_the_front_last_stays_there() {
    let mut red = Turtle::new();
    red.set_shape("square");
    red.set_color("red");
    let mut blue = red.clone();
    blue.set_color("blue");
    let top = |turtle: &Turtle| turtle.picture().color_at(0, 0);
    assert_eq!(top(&red), "blue".into());
    red.bring_to_front();
    blue.clone().set_color("green");
    (0..2000).for_each(|_| red.next_frame()); // the picture forgets its start
    assert_eq!(top(&red), "red".into());
    blue.bring_to_front();
    red.set_shape("circle");
    assert_eq!(top(&red), "blue".into());
}

#[test]
fn every_order_of_a_shuffle_is_as_likely() {
    let (mut turtle, mut counts) = (Turtle::new(), std::collections::BTreeMap::new());
    turtle.set_seed(1);
    for _ in 0..6000 {
        let mut cards = ['a', 'b', 'c'];
        turtle.shuffle(&mut cards);
        *counts.entry(cards).or_insert(0) += 1;
    }
    assert!(counts.len() == 6 && counts.values().all(|count| (900..1100).contains(count)));
    turtle.shuffle(&mut [0; 0]);
}
