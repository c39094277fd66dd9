// Finds the element at a point of a face, and moves, resizes and snaps rectangles. Lengths are in mm.

const LARGEST_BADGE = 0.3; // of the piece's area
const FRAMED = 0.9; // the largest share of a frame's area that what it frames may have
const SMALLEST_SIDE = 1;

/** @param {FaceElement} element */
export const areaOf = ({ rectangle }) => (rectangle ? rectangle[2] * rectangle[3] : 0);

/** @param {Position} position @param {number} degrees @returns {Position} */
function turned([x, y], degrees) {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/** Returns how far a point lies outside a rectangle. It is negative inside. @param {Rectangle} rectangle @param {Position} point */
export function distanceOutside([x, y, width, height, angle], point) {
  const [across, down] = turned([point[0] - x - width / 2, point[1] - y - height / 2], -angle);
  return Math.max(Math.abs(across) - width / 2, Math.abs(down) - height / 2);
}

/** A box that has only a border is hit only there. @param {FaceElement} element @param {Position} point @param {number} reach */
function isHit({ rectangle, is_painted, tag, values }, point, reach) {
  if (!rectangle || !is_painted) return false;
  const distance = distanceOutside(rectangle, point);
  const isHollow =
    !["text", "image", "icon"].includes(tag) && values.stroke && (values.fill?.text ?? "none") === "none";
  if (isHollow) return Math.abs(distance) <= reach;
  return distance <= (Math.min(rectangle[2], rectangle[3]) < 2 * reach ? reach : 0);
}

/** Returns an element and the groups around it, innermost first. @param {DesignFace} face @param {FaceElement} element
 * @returns {FaceElement[]} */
export const withAncestors = (face, element) =>
  element.parent === null ? [element] : [element, ...withAncestors(face, face.elements[element.parent])];

/**
 * Returns the frontmost element at a point, and the badge that it is a part of, or else that element again.
 * A badge is a small group that has a background, such as a coin with its number.
 * @param {DesignFace} face @param {Position} point @param {number} reach How near a thin line the point must be.
 */
export function elementsAt(face, point, reach) {
  const hits = face.elements.filter((element) => isHit(element, point, reach));
  const largest = LARGEST_BADGE * (face.size?.[0] ?? 0) * (face.size?.[1] ?? 0);
  // A large path or picture is often a frame, through which something smaller shows.
  const inner = hits.findLast((each, at) => {
    const mayBeFrame = ["path", "image"].includes(each.tag) && areaOf(each) > largest;
    return !mayBeFrame || !hits.slice(0, at).some((behind) => areaOf(behind) < FRAMED * areaOf(each));
  });
  if (!inner) return null;
  const badge = withAncestors(face, inner).findLast(
    (each) => (each.is_painted || each.tag === "figure") && each.rectangle && areaOf(each) < largest,
  );
  return { inner, outer: badge ?? inner };
}

/** Returns the editable element that is most like one of an earlier template. @param {DesignFace} face @param {FaceElement} old */
export function counterpart(face, old) {
  /** @param {FaceElement} element */
  const difference = ({ rectangle, tag }) =>
    (rectangle ?? [Infinity]).reduce(
      (sum, value, at) => sum + Math.abs(value - (old.rectangle?.[at] ?? 0)),
      tag === old.tag ? 0 : 20,
    );
  return face.elements
    .filter(({ read_only }) => !read_only)
    .sort((one, other) => difference(one) - difference(other))[0];
}

/** @param {Rectangle} rectangle @param {Position} shift @returns {Rectangle} */
export const moved = ([x, y, width, height, angle], [right, down]) => [x + right, y + down, width, height, angle];

/**
 * Drags a handle. The opposite side stays where it is.
 * @param {Rectangle} rectangle
 * @param {Position} handle Each is -1, 0 or 1, from the top left to the bottom right.
 * @param {Position} shift
 * @param {boolean} keepsShape
 * @returns {Rectangle}
 */
export function resized([x, y, width, height, angle], handle, shift, keepsShape) {
  const along = turned(shift, -angle);
  let [wide, tall] = [width, height].map((old, axis) =>
    Math.max(old + handle[axis] * along[axis], Math.min(old, SMALLEST_SIDE)),
  );
  if (keepsShape && handle[0] && handle[1] && width && height) {
    const scale = (wide + tall) / (width + height);
    [wide, tall] = [width * scale, height * scale];
  }
  const [right, down] = turned([(handle[0] * (wide - width)) / 2, (handle[1] * (tall - height)) / 2], angle);
  return [x + (width - wide) / 2 + right, y + (height - tall) / 2 + down, wide, tall, angle];
}

/**
 * Limits a drag, so that text stays on the piece. Art may run over the edge.
 * @param {DesignFace} face @param {FaceElement} element @param {Position | null} handle @param {Position} shift
 * @returns {Position}
 */
export function keptOnPiece(face, element, handle, shift) {
  const [{ size }, { rectangle }] = [face, element];
  const hasText = face.elements.some((each) => each.tag === "text" && withAncestors(face, each).includes(element));
  if (!size || !rectangle || rectangle[4] || !hasText) return shift;
  const [right, down] = shift.map((length, axis) => {
    const [before, after] = [rectangle[axis], size[axis] - rectangle[axis] - rectangle[axis + 2]];
    const least = handle?.[axis] === 1 || before < 0 ? -Infinity : -before;
    const most = handle?.[axis] === -1 || after < 0 ? Infinity : after;
    return Math.min(Math.max(length, least), most);
  });
  return [right, down];
}

/** @param {Rectangle} rectangle @param {number} axis */
const edgesAndMiddle = (rectangle, axis) => [0, 0.5, 1].map((share) => rectangle[axis] + share * rectangle[axis + 2]);

/**
 * Changes a drag a little, so that it lines an element up with the piece or with another element.
 * @param {DesignFace} face @param {FaceElement} element @param {Position | null} handle @param {Position} shift
 * @param {number} reach
 * @returns {{shift: Position, guides: (number | undefined)[]}} The guides are the x and the y that it has snapped to.
 */
export function snapped(face, element, handle, shift, reach) {
  const own = element.rectangle;
  const others = face.elements.filter((each) => each.is_painted && !withAncestors(face, each).includes(element));
  /** @type {(Rectangle | null)[]} */
  const rectangles = [face.size && [0, 0, ...face.size, 0], ...others.map(({ rectangle }) => rectangle)];
  const [across, down] = [0, 1].map((axis) => {
    let best = {
      distance: reach,
      shift: Math.round(shift[axis] * 10) / 10,
      guide: /** @type {number | undefined} */ (undefined),
    };
    if (!own || own[4] || handle?.[axis] === 0) return best;
    const lines = edgesAndMiddle(own, axis).filter((_, at) => !handle || at === handle[axis] + 1);
    for (const guide of rectangles.flatMap((each) => (each && !each[4] ? edgesAndMiddle(each, axis) : []))) {
      for (const line of lines) {
        const distance = Math.abs(guide - line - shift[axis]);
        if (distance < best.distance) best = { distance, shift: guide - line, guide };
      }
    }
    return best;
  });
  return { shift: [across.shift, down.shift], guides: [across.guide, down.guide] };
}
