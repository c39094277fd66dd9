// Copies the pictures and fonts that the user has chosen or dropped into the kit.

import { plural } from "./controls.js";
import { chooseFiles, hasEnding, PICTURES, sendInBatches } from "./file-choice.js";
import { problemList, toast } from "./problems.js";

/**
 * @typedef {import("./design-session.js").DesignSession} DesignSession
 * @typedef {import("./file-choice.js").ChosenFile} ChosenFile
 */

/** @param {DesignSession} session @param {string} label @param {DesignEdit} edit @param {ChosenFile[]} files */
export async function editWithFiles(session, label, edit, files) {
  const problems = await sendInBatches(files, (uploads) => session.edit(label, { ...edit, uploads }));
  if (problems) toast("bad", `“${label}” has failed.`, problemList(problems));
}

/** A folder may hold other files, which are left out. If none is a picture, the server says so of the first.
 * @param {ChosenFile[]} files */
function picturesAmong(files) {
  const pictures = files.filter((each) => hasEnding(each, PICTURES));
  return pictures.length ? pictures : files.slice(0, 1);
}

/**
 * Gives one picture to a row, or several to the rows that they are named after.
 * @param {DesignSession} session @param {ChosenFile[]} files @param {number} [row] @param {string} [column]
 */
export function givePictures(session, files, row, column) {
  const pictures = picturesAmong(files);
  const args = { row: pictures.length === 1 ? row : undefined, column };
  const label = `Add ${plural(pictures.length, "picture")}`;
  return editWithFiles(session, label, { target: "face", method: "give_pictures", arguments: args }, pictures);
}

/**
 * Shows a picture on every piece, in the element that has the key, in a place of the layout, or in a new element.
 * @param {DesignSession} session @param {ChosenFile[]} files @param {{key?: string, centre?: Position, place?: string}} where
 */
export function addPicture(session, files, where) {
  const picture = picturesAmong(files).slice(0, 1);
  return editWithFiles(session, "Add a picture", { target: "face", method: "add_picture", arguments: where }, picture);
}

/** @param {(files: ChosenFile[]) => unknown} onFiles @param {boolean} [multiple] */
export const choosePictures = (onFiles, multiple) => chooseFiles({ accept: PICTURES, multiple }, onFiles);

/** Returns the columns that a face reads pictures or icons from. @param {DesignFace} face @param {"picture" | "icon"} kind */
export function columnsOf(face, kind) {
  const places = face.places.filter(({ name }) => name === kind).flatMap(({ columns }) => columns);
  const bound = face.elements.map(({ values }) => values[kind === "icon" ? "name" : "src"]?.column);
  return face.columns.filter((column) =>
    [...places, ...bound, kind].some((each) => each?.toLowerCase() === column.toLowerCase()),
  );
}
