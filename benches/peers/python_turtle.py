"""Draws with Python's turtle, without animation, until the picture is on the screen.

Usage: python_turtle.py K          the sleepwalker
       python_turtle.py FILE.svg   the strokes, fills, dots and texts of one of our pictures
"""

import sys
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


def main() -> None:
    turtle.setup(1150, 800)
    turtle.tracer(False)
    pen = turtle.Turtle(visible=False)
    if sys.argv[1].isdigit():
        sleepwalker(pen, int(sys.argv[1]))
    else:
        copy(pen, sys.argv[1])
    turtle.update()


if __name__ == "__main__":
    main()
