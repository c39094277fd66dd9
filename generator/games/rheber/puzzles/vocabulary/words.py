"""The vocabulary: every word, with what it means to a Gallerist. The judge has the measurements."""

NOUNS = {
    "figure": "Anything drawn, dots too.",
    "dot": "A spot of ink. It is black, and neither open nor closed.",
    "cross": "Two straight strokes that cross near their middles.",
    "line": "Any one open stroke. A cross is not a line.",
    "segment": "A straight line.",
    "arc": "A line that curves one way, by less than a full turn.",
    "zigzag": "A line of straight parts that turns one way and then the other.",
    "wave": "A curved line that bends one way and then the other.",
    "spiral": "A line that winds round by more than a full turn.",
    "circle": "A round closed figure. A clearly stretched one is an ellipse.",
    "ellipse": "A stretched circle. A circle is not one.",
    "triangle": "A closed figure with three straight sides.",
    "square": "A rectangle with equal sides, however it is turned.",
    "rectangle": "Four straight sides at right angles. A square is one too.",
    "quadrilateral": "A closed figure with four straight sides.",
    "pentagon": "A closed figure with five straight sides.",
    "hexagon": "A closed figure with six straight sides.",
    "star": "A polygon with four to eight rays.",
    "polygon": "A closed figure with straight sides only.",
    "blob": "A closed figure with a curve in it, other than a circle or an ellipse.",
    "arrow": "A straight shaft with two barbs.",
    "tree": "Strokes that branch and enclose nothing, other than a cross or an arrow.",
    "letter A": "Two straight legs and a bar, however it is turned.",
}
ADJECTIVES = {
    "black": "Filled in. A dot is black, and an open stroke has no colour.",
    "white": "Closed and not filled in. An open stroke has no colour.",
    "closed": "Its outline meets itself. A slip of the pen does not open it.",
    "open": "It has loose ends. A dot has none.",
    "straight": "Made of straight parts only.",
    "curved": "It has a curve somewhere. A dot has none.",
    "convex": "Closed, with no dent.",
    "concave": "Closed, with a dent.",
    "elongated": "At least three times as long as it is broad.",
    "large": "It takes up a ninth of the slip or more.",
    "small": "It would fit in a fifth of the slip's width each way, or takes up as little.",
    "tiny": "No more than a tenth of the slip across.",
    "long": "Its line would cross the slip twice.",
    "tall": "Clearly higher than it is wide.",
    "wide": "Clearly wider than it is high.",
    "horizontal": "Its length lies level.",
    "vertical": "Its length stands upright.",
    "slanted": "Its length is neither level nor upright.",
    "sharp": "It has a corner that is clearly sharper than a right angle.",
    "spiky": "It has a corner that is sharper than half a right angle.",
    "notched": "Closed, with a corner that points inward.",
    "pinched": "Closed, with a narrow waist between two lobes.",
    "rough": "Closed, with many small teeth or ripples.",
    "symmetric": "A fold could lay one half on the other.",
    "curled": "A line whose two ends lie close together.",
    "clockwise": "A spiral that winds clockwise from its middle.",
    "anticlockwise": "A spiral that winds anticlockwise from its middle.",
    "swelling": "A wave or a zigzag that swings wider to the right.",
    "fading": "A wave or a zigzag that swings wider to the left.",
    "largest": "Clearly larger than each of the others. In a tie, none is.",
    "smallest": "Clearly smaller than each of the others. In a tie, none is.",
    "highest": "Wholly above each of the others.",
    "lowest": "Wholly below each of the others.",
    "leftmost": "Wholly left of each of the others.",
    "rightmost": "Wholly right of each of the others.",
}
PLACES = {
    "on the left": "Its middle is clearly left of the slip's middle.",
    "on the right": "Its middle is clearly right of the slip's middle.",
    "at the top": "Its middle is clearly above the slip's middle.",
    "at the bottom": "Its middle is clearly below the slip's middle.",
    "in the middle": "Its middle is at the slip's middle.",
}
RELATIONS = {
    "inside": "Wholly within a closed outline.",
    "outside": "No part of its line is within the other's outline.",
    "above": "Wholly higher, and not necessarily straight above.",
    "below": "Wholly lower, and not necessarily straight below.",
    "left of": "Wholly further left, at any height.",
    "right of": "Wholly further right, at any height.",
    "near": "Within a tenth of the slip.",
    "far from": "Two fifths of the slip away, or more.",
    "larger than": "It takes up twice the room or more.",
    "smaller than": "It takes up half the room or less.",
    "parallel to": "Their lengths run the same way.",
    "perpendicular to": "Their lengths are at right angles.",
    "simpler than": "It has fewer corners.",
    "the same size as": "They take up about the same room.",
    "the same shape as": "They have the same name, whatever their size, colour and turn.",
    "the same colour as": "Both black, or both white.",
    "the same direction as": "Parallel, and arrows point the same way.",
    "identical to": "The same shape, size and colour, however it is turned.",
    "pointing at": "Its length, carried on, would hit the other. An arrow points only forward.",
    "in the hollow of": "On the hollow side of an arc, between its ends.",
    "at the end of": "It touches a loose end.",
}
CONTACTS = {
    "contains": "The other lies wholly within its closed outline.",
    "touches": "Their lines meet or cross.",
    "overlaps": "It lies partly inside the other and partly outside, or their strokes cross.",
}
FEATURES = {
    "corners": "Sharp turns of its line, inward or outward. Loose ends are not corners.",
    "sides": "The straight parts of a figure that has no curve.",
    "ends": "Loose ends.",
    "loops": "Spaces that it encloses.",
    "junctions": "Places where its strokes meet or cross.",
    "branches": "Strokes that start from the side of another.",
    "twigs": "Branches that grow from a branch.",
}
ARRANGEMENTS = {
    "in a line": "Three or more, with their middles on one straight line.",
    "in a row": "Two or more, all at one height.",
    "in a column": "Two or more, straight above one another.",
    "in a ring": "Five or more, spread round a circle.",
    "close together": "Two or more, all within a fifth of the slip of one another.",
    "evenly spaced": "Three at equal distances, or more whose nearest neighbours are equally near.",
    "converging": "Three or more whose lengths, carried on, meet in one spot.",
    "mirrored": "The left half is the mirror image of the right half.",
}
AROUND = {
    "around": "Three or more. A band stretched round them would enclose the other.",
    "equally far from": "Two or more, measured from middle to middle.",
    "split evenly by": "As many on one side of the other's length as on the other.",
    "all on one side of": "Two or more, on the same side of the other's length.",
}
OTHERS = {
    "crosses itself": "One stroke passes over itself and makes a loop.",
    "groups": "Figures that are near one another are one group. A lone figure is a group too.",
    "parted": "One straight cut could leave all of one kind on one side, and all of the other on the other.",
    "turning": "Go from the first to the second to the third, as round a clock's face.",
}
ASPECTS = ("size", "shape", "colour", "direction")
OF_AREA = {"large", "small", "largest", "smallest", "larger than", "smaller than", "the same size as"}
CLASSES = {
    "Nouns": NOUNS,
    "Adjectives": ADJECTIVES,
    "Places": PLACES,
    "Relations": RELATIONS,
    "Verbs": CONTACTS,
    "Things that a figure has": FEATURES,
    "Arrangements": ARRANGEMENTS,
    "Arrangements about another figure": AROUND,
    "Others": OTHERS,
}
MEANINGS = {word: meaning for meanings in CLASSES.values() for word, meaning in meanings.items()}

# The verbs, with the form that they take after a plural.
VERBS = {"contains": "contain", "touches": "touch", "overlaps": "overlap", "crosses itself": "cross themselves"}

SYNONYMS = {
    "figure": ("shape", "thing"),
    "dot": ("point",),
    "ellipse": ("oval",),
    "black": ("filled", "solid"),
    "white": ("hollow",),
    "large": ("big",),
    "small": ("little",),
    "largest": ("biggest",),
    "highest": ("topmost",),
    "symmetric": ("symmetrical",),
    "anticlockwise": ("counterclockwise", "counter clockwise", "anti clockwise"),
    "in the middle": ("in the centre", "at the centre"),
    "at the top": ("on the top",),
    "at the bottom": ("on the bottom",),
    "inside": ("in", "within", "inside of"),
    "outside": ("outside of",),
    "above": ("over",),
    "below": ("under",),
    "left of": ("to the left of", "on the left of"),
    "right of": ("to the right of", "on the right of"),
    "near": ("near to", "next to", "close to"),
    "larger than": ("bigger than",),
    "pointing at": ("pointing to",),
    "crosses itself": ("cross itself", "crosses themselves"),
}


def singular(feature: str) -> str:
    return feature.removesuffix("es" if feature == "branches" else "s")


def plural(noun: str) -> str:
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def vocabulary() -> dict[str, dict[str, str]]:
    return {title: dict(meanings) for title, meanings in CLASSES.items()}
