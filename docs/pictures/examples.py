"""Gives each word of the vocabulary a rule and a world for its picture. A new word gets a default."""

from kitpress.games.rheber.puzzles.vocabulary import adjectives, relations, words

# The Fake for a word that describes one figure, and what the two drawings share.
UNLIKE = {
    "dot": ("a circle", ""),
    "cross": ("a segment", ""),
    "line": ("a blob", "a wave or a blob"),
    "segment": ("an arc", ""),
    "arc": ("a wave", ""),
    "zigzag": ("a wave", ""),
    "wave": ("a zigzag", ""),
    "spiral": ("an arc", ""),
    "circle": ("an ellipse", "white"),
    "ellipse": ("a circle", "white"),
    "triangle": ("a quadrilateral", "white and convex"),
    "square": ("a rectangle", "white"),
    "rectangle": ("a quadrilateral", "white and convex"),
    "quadrilateral": ("a pentagon", "white and convex and not elongated"),
    "pentagon": ("a hexagon", "white and convex and not elongated"),
    "hexagon": ("a pentagon", "white and convex and not elongated"),
    "star": ("a pentagon", "white and not elongated"),
    "polygon": ("a blob", "white and not rough"),
    "blob": ("an ellipse", "white and not rough"),
    "arrow": ("a segment", ""),
    "tree": ("a cross", ""),
    "letter A": ("a triangle", "not black"),
    "heart": ("a moon", "white"),
    "moon": ("an arc", "not black"),
    "diamond": ("a square", "white and not elongated"),
    "black": ("white", "a triangle"),
    "white": ("black", "a circle"),
    "closed": ("an arc", "curved and not black"),
    "open": ("a circle", "curved and not black"),
    "straight": ("a wave", "a line"),
    "curved": ("a zigzag", "a line"),
    "convex": ("concave", "a white polygon"),
    "concave": ("convex", "a large white blob"),
    "elongated": ("", "a white rectangle"),
    "large": ("small", "a white circle"),
    "small": ("large", "a white circle"),
    "tiny": ("", "a black square"),
    "inky": ("", "a curved line"),
    "long": ("short", "a segment"),
    "short": ("long", "a segment"),
    "tall": ("wide", "a white triangle"),
    "wide": ("tall and vertical", "a white ellipse"),
    "horizontal": ("slanted", "an elongated white ellipse"),
    "vertical": ("slanted", "an elongated white ellipse"),
    "slanted": ("horizontal", "an elongated white ellipse"),
    "sharp": ("", "a white convex polygon"),
    "spiky": ("not sharp", "a white polygon"),
    "notched": ("convex", "a white polygon"),
    "pinched": ("convex", "a large white blob"),
    "rough": ("convex", "white"),
    "symmetric": ("", "a large white polygon"),
    "curled": ("", "a line"),
    "clockwise": ("", "a spiral"),
    "anticlockwise": ("", "a spiral"),
    "swelling": ("fading", "a wave"),
    "fading": ("swelling", "a zigzag"),
    "hatched": ("white", "a circle"),
    "roughly triangular": ("roughly rectangular", "rough and not black"),
    "roughly rectangular": ("roughly triangular", "rough and not black"),
}
# For a relation: the two figures.
PAIRS = {
    "concentric with": ("star", "white circle"),
    "inside": ("star", "white circle"),
    "outside": ("star", "white circle"),
    "contains": ("white square", "star"),
    "overlaps": ("white square", "white circle"),
    "parallel to": ("segment", "elongated rectangle"),
    "perpendicular to": ("segment", "elongated rectangle"),
    "simpler than": ("black convex polygon", "white convex polygon"),
    "the same shape as": ("black convex polygon", "white convex polygon"),
    "the same direction as": ("arrow", "arrow"),
    "identical to": ("star", "star"),
    "pointing at": ("arrow", "circle"),
    "in the hollow of": ("dot", "arc"),
    "at the end of": ("circle", "segment"),
    "covers": ("white square", "white circle"),
    "behind": ("black circle", "white square"),
    "pointing away from": ("arrow", "circle"),
    "fits inside": ("white ellipse", "white square"),
    "longer than": ("arrow", "segment"),
    "shorter than": ("arrow", "segment"),
    "the same length as": ("arrow", "segment"),
}
# For the rest: a rule, and a world.
SENTENCES = {
    "figure": ("exactly one figure", "at most 3 figures"),
    "corners": ("the figure has 5 corners", "the figure is a white polygon"),
    "sides": ("the figure has 4 sides", "the figure is a zigzag"),
    "ends": ("the figure has 3 ends", "the figure is open"),
    "loops": ("the figure has 1 loop", "the figure is open"),
    "junctions": ("the figure has 2 junctions", "the figure is a tree"),
    "branches": ("the figure has 2 branches", "the figure is a tree"),
    "twigs": ("the figure has some twigs", "the figure is a tree"),
    "in a line": ("the dots are in a line", "4 dots and 4 figures and no dot is near a dot"),
    "in a row": ("the circles are in a row", "3 small circles and 3 figures and no figure is near a figure"),
    "in a column": ("the circles are in a column", "3 small circles and 3 figures and no figure is near a figure"),
    "in a ring": ("the dots are in a ring", "7 dots and 7 figures"),
    "close together": ("the dots are close together", "4 dots and 4 figures"),
    "evenly spaced": (
        "the circles are evenly spaced",
        "3 small circles and 3 figures and no figure is inside a figure",
    ),
    "converging": (
        "the segments are converging",
        "3 segments and 3 figures and no segment is parallel to a segment and no segment touches a segment",
    ),
    "mirrored": ("the figures are mirrored", "2 triangles and 2 figures"),
    "around": ("the dots are around the star", "5 dots and 1 star and 6 figures and the star is in the middle"),
    "equally far from": ("the dots are equally far from the star", "3 dots and 1 star and 4 figures"),
    "split evenly by": ("the dots are split evenly by the arrow", "4 dots and 1 arrow and 5 figures"),
    "all on one side of": ("the dots are all on one side of the arrow", "3 dots and 1 arrow and 4 figures"),
    "crosses itself": ("the figure crosses itself", "the figure is a curved line"),
    "groups": (
        "the dots form 2 groups",
        "6 dots and 6 figures and some dot is far from a dot and every dot is near a dot",
    ),
    "parted": ("a straight cut parts the dots from the crosses", "3 dots and 2 crosses and 5 figures"),
    "turning": (
        "the dot, the star and the square run clockwise",
        "1 dot and 1 star and 1 square and 3 figures and no figure is near a figure",
    ),
    "between": (
        "the star is between two circles",
        "1 star and 2 circles and 3 figures and no figure is inside a figure",
    ),
    "connects": (
        "the line connects two circles",
        "1 line and 2 white circles and 3 figures and the line touches a circle",
    ),
    "separates": ("the line separates the star from the circle", "1 segment and 1 star and 1 circle and 3 figures"),
    "touches the edge": ("the star touches the edge", "the figure is a black star"),
    "on a diagonal": ("the dots are on a diagonal", "3 dots and 3 figures and no dot is near a dot"),
    "drawn in one stroke": (
        "the figures are drawn in one stroke",
        "2 white circles and 2 figures and no figure is inside a figure",
    ),
    "hole": ("the figure has a hole", "the figure is a black circle"),
    "stripe": ("the figure has 4 stripes", "the figure is a hatched square"),
    "hatching": ("the hatching is vertical", "the figure is a hatched circle"),
    "corner": (
        "the dot touches a corner of the square",
        "1 dot and 1 large white square and 2 figures and the dot touches the square",
    ),
    "angle": ("all angles have the same size", "the figure has 3 ends and there are exactly 2 angles"),
    "right angle": ("the figure has a right angle", "the figure is a white triangle"),
    "side": ("all sides have the same length", "the figure is a white quadrilateral"),
    "piece": ("the figure has 3 pieces", "the figure is a wave and every piece is an arc"),
    "end": ("all ends have the same direction", "the figure is an arc"),
    "loop": ("some dot is inside a loop", "1 dot and 2 figures and the line has 1 loop"),
    "junction": ("the dot touches a junction", "1 dot and 1 tree and 2 figures and the dot touches the tree"),
    "trunk": ("the dot touches the trunk", "1 dot and 1 tree and 2 figures and the dot is at the end of the tree"),
    "branch": ("the dot touches a branch", "1 dot and 1 tree and 2 figures and the dot is at the end of the tree"),
    "twig": ("the dot touches a twig", "1 dot and 2 figures and some twig and the dot is at the end of the tree"),
    "leg": ("the circle has 3 legs", "1 white circle and at least 2 legs and every figure is a circle or a segment"),
    "eye": ("the square has 2 eyes", "1 white square and some eye and at most 3 figures"),
    "dent": ("the figure has 1 dent", "the figure is a white blob"),
    "lobe": ("some lobe touches 2 dots", "2 dots and 2 lobes and 3 figures and every dot touches a lobe"),
    "neck": ("the neck is horizontal", "the figure is white and there is exactly one neck"),
}
SENTENCES |= {
    word: (f"the figure {word}", "the figure is a triangle") for word in words.WORDS if word.startswith("points ")
}
SENTENCES |= {
    word: (f"the {word} figure is an arrow", "1 arrow and 2 segments and 3 figures") for word in ("longest", "shortest")
}
SENTENCES |= {
    word: (f"the circles are {word}", "3 white circles and 3 figures and no figure is inside a figure")
    for word in words.WORDS
    if word.startswith(("growing", "shrinking"))
}
OPPOSITES = {
    "on the left": "on the right",
    "at the top": "at the bottom",
    "above": "below",
    "left of": "right of",
    "near": "far from",
    "larger than": "smaller than",
    "longer than": "shorter than",
}
OPPOSITES |= {second: first for first, second in OPPOSITES.items()}
OPPOSITES |= {"touches": "far from", "overlaps": "far from", "perpendicular to": "parallel to"}
OPPOSITES |= {"covers": "behind", "behind": "in front of", "pointing away from": "pointing at"}
OPPOSITES |= {"in the middle": "on the left and at the top"}


def example(word):
    """Returns a rule that uses the word, a world, and what else is true of the Fake."""
    if word in SENTENCES:
        return *SENTENCES[word], ""
    if word in words.NOUNS or word in adjectives.ADJECTIVES:
        unlike, shared = UNLIKE.get(word, ("", ""))
        said = f"{'an' if word[0] in 'aeiou' else 'a'} {word}" if word in words.NOUNS else word
        return f"the figure is {said}", f"the figure is ({shared or 'a figure'})", unlike and f"the figure is {unlike}"
    if word in relations.SUPERLATIVES:
        world = "3 figures and 1 star and 2 white circles and every figure is outside every figure"
        return f"the {word} figure is a star", world, f"the {word} figure is a circle"
    if word in words.PLACES:
        return (
            f"the star is {word}",
            "the figure is a black star and no large figure",
            word in OPPOSITES and f"the star is {OPPOSITES[word]}",
        )
    first, second = PAIRS.get(word, ("star", "square"))
    a, b = (name.replace("convex ", "") if "polygon" in name else name.split()[-1] for name in (first, second))
    verb = word if word in words.TRANSITIVE_VERBS else f"is {word}"
    if first == second:
        return f"some {a} {verb} some {b}", f"2 figures and 2 {first}s and no figure touches a figure", ""
    world = f"2 figures and 1 {first} and 1 {second}"
    if word not in ("touches", "overlaps", "at the end of", "covers", "behind"):
        world += " and no figure touches a figure"
    if word not in ("inside", "outside", "contains", "concentric with"):
        world += " and no figure is inside a figure"
    return f"the {a} {verb} the {b}", world, word in OPPOSITES and f"the {a} is {OPPOSITES[word]} the {b}"
