"""Draws with Python's turtle, without animation, until the picture is on the screen.

Usage: python_turtle.py K          the sleepwalker
       python_turtle.py moves      100,000 moves
       python_turtle.py crowd      1,000 moving turtles
       python_turtle.py FILE.svg   the strokes, fills, dots and texts of one of our pictures
"""

import random
import sys
import time
import turtle
from xml.etree import ElementTree

HEADINGS = {"E": 0, "N": 90, "W": 180, "S": 270}


def word(k: int) -> str:
    if k == 0:
        return ""
    d = word(k - 1)
    a, b, c = (d.translate(str.maketrans("EWNS", letters)) for letters in ("NSEW", "SNWE", "WESN"))
    return f"{a}E{a}E{d}N{d}N{d}W{c}S{b}W{b}N{d}"


def jump(pen: turtle.Turtle, x: str | float, y: str | float) -> None:
    pen.penup()
    pen.goto(float(x) - 575, 400 - float(y))


def sleepwalker(pen: turtle.Turtle, k: int) -> None:
    step = 729 / 3**k
    jump(pen, 56, 760)
    pen.pendown()
    for letter in word(k):
        pen.setheading(HEADINGS[letter])
        pen.forward(step)


def copy(pen: turtle.Turtle, file: str) -> None:
    for element in ElementTree.parse(file).iter():
        kind, values = element.tag.rpartition("}")[2], element.attrib
        points = [point.split(",") for point in values.get("points", "").split()]
        if kind == "polyline":
            jump(pen, *points[0])
            pen.pen(pendown=True, pencolor=values["stroke"], pensize=round(float(values["stroke-width"])))
            for x, y in points[1:]:
                pen.goto(float(x) - 575, 400 - float(y))
        elif kind == "polygon":
            jump(pen, *points[0])
            pen.fillcolor(values["fill"])
            pen.begin_fill()
            for x, y in points[1:]:
                pen.goto(float(x) - 575, 400 - float(y))
            pen.end_fill()
        elif kind == "circle":
            jump(pen, values["cx"], values["cy"])
            pen.dot(round(2 * float(values["r"])), values["fill"])
        elif kind == "text":
            jump(pen, values["x"], values["y"])
            pen.write(element.text, font=("Arial", -round(float(values["font-size"])), "normal"))


def moves(pen: turtle.Turtle) -> None:
    for step in range(1, 100_001):
        pen.forward(2)
        pen.left(-90 if step // (step & -step) & 2 else 90)


def crowd() -> None:
    """Prints the frames a second."""
    balls = [turtle.Turtle("circle") for _ in range(1000)]
    for ball in balls:
        ball.setundobuffer(None)
        ball.penup()
        ball.goto(random.randint(-380, 380), random.randint(-280, 280))
        ball.left(random.randrange(360))
    started = time.perf_counter()
    for _ in range(60):
        for ball in balls:
            ball.forward(2)
        turtle.update()
    print(60 / (time.perf_counter() - started))


def main() -> None:
    turtle.setup(1150, 800)
    turtle.tracer(False)
    pen = turtle.Turtle(visible=False)
    pen.setundobuffer(None)
    if sys.argv[1] == "moves":
        moves(pen)
    elif sys.argv[1] == "crowd":
        crowd()
    elif sys.argv[1].isdigit():
        sleepwalker(pen, int(sys.argv[1]))
    else:
        copy(pen, sys.argv[1])
    turtle.update()


if __name__ == "__main__":
    main()
