"""Ink made from plain geometry, in the public form."""

import cmath
import math
import random
from itertools import pairwise


def path(*points, filled=False):
    return {"points": [list(point) for point in points], "filled": filled}


def loop(*points, filled=False):
    return path(*points, points[0], filled=filled)


def around(x, y, radii, turn=0, stretch=1):
    places = (cmath.rect(r, math.tau * i / len(radii) - math.pi / 2) for i, r in enumerate(radii))
    turned = (complex(z.real * stretch, z.imag) * cmath.rect(1, math.radians(turn)) for z in places)
    return [(round(x + z.real, 2), round(y + z.imag, 2)) for z in turned]


def regular(sides, x=50, y=50, r=20, filled=False, turn=0):
    return loop(*around(x, y, [r] * sides, turn), filled=filled)


def circle(x=50, y=50, r=15, filled=False, stretch=1):
    return loop(*around(x, y, [r] * 48, stretch=stretch), filled=filled)


def triangle(x=50, y=50, r=15, filled=False):
    return regular(3, x, y, r, filled)


def box(x=50, y=50, width=24, height=None, filled=False):
    a, b = width / 2, (height or width) / 2
    return loop((x - a, y - b), (x + a, y - b), (x + a, y + b), (x - a, y + b), filled=filled)


def dot(x=50, y=50):
    return path((x, y))


def segment(x=50, y=50, degrees=0, length=40):
    half = cmath.rect(length / 2, math.radians(degrees))
    return path((x - half.real, y - half.imag), (x + half.real, y + half.imag))


def curve(at, steps=80):
    """`at` gives a complex point for each share of the way."""
    return path(*((z.real, z.imag) for z in (at(step / steps) for step in range(steps + 1))))


def arc(degrees, r=25):
    return curve(lambda t: 50 + 50j + cmath.rect(r, math.radians(degrees) * t))


def freehand(figure, seed, shake=0.35, rounding=3):
    """The same figure by a hand that trembles and cuts its corners."""
    points, chance = [complex(*point) for point in figure["points"]], random.Random(seed)
    steps = [
        a + (b - a) * i / n for a, b in pairwise(points) for n in [max(round(abs(b - a)), 1)] for i in range(n)
    ] + points[-1:]
    reaches = (min(rounding, i, len(steps) - 1 - i) for i in range(len(steps)))
    smooth = [sum(steps[i - k : i + k + 1]) / (2 * k + 1) for i, k in enumerate(reaches)]
    shaken = ((z.real + chance.gauss(0, shake), z.imag + chance.gauss(0, shake)) for z in smooth)
    return path(*shaken, filled=figure["filled"])


def svg(body, view="0 0 100 100"):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{body}</svg>'


def as_svg(drawing):
    def element(figure):
        points = " ".join(f"{x},{y}" for x, y in figure["points"])
        if len(figure["points"]) == 1:
            return '<circle cx="{}" cy="{}" r="1.5"/>'.format(*figure["points"][0])
        return f'<polyline points="{points}" stroke="black" fill="{"black" if figure["filled"] else "none"}"/>'

    return svg("".join(map(element, drawing)))
