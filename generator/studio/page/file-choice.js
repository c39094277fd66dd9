// Lets the user choose or drop several files or a folder, and reads them in batches that each fit in a request.

import { h } from "./dom.js";
import { readUpload } from "./upload.js";

/** @typedef {{path: string, file: File}} ChosenFile The path begins at the folder that was chosen, if one was. */

export const PICTURES = ".png,.jpg,.jpeg,.webp,.svg,.svgz,.gif,.bmp,.tif,.tiff";
const BATCH_SIZE = 25e6; // bytes

/** @param {ChosenFile} chosen @param {string} endings */
export const hasEnding = ({ path }, endings) =>
  !/(^|\/)[.~]/.test(path) && endings.split(",").some((ending) => path.toLowerCase().endsWith(ending));

/**
 * Opens the browser's file chooser.
 * @param {{accept?: string, multiple?: boolean, webkitdirectory?: boolean}} attributes
 * @param {(files: ChosenFile[]) => unknown} onFiles
 */
export function chooseFiles(attributes, onFiles) {
  const chooser = h("input", { type: "file", ...attributes });
  chooser.addEventListener("change", () => {
    const files = [...(chooser.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
    if (files.length) onFiles(files);
  });
  chooser.click();
}

/** @param {FileSystemEntry} entry @returns {Promise<ChosenFile[]>} */
async function filesIn(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} A reader gives only some of them at a time. */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!entries.length) return (await Promise.all(found)).flat();
    found.push(...entries.map(filesIn));
  }
}

/** @param {DataTransferItem} dropped */
function droppedFiles(dropped) {
  const [entry, file] = [dropped.webkitGetAsEntry(), dropped.getAsFile()];
  return entry?.isDirectory ? filesIn(entry) : file ? [{ path: file.name, file }] : [];
}

/**
 * Lets files be dropped on an element. While they are over it, it has the class "drop-target".
 * @template {HTMLElement} Target
 * @param {Target} element
 * @param {(files: ChosenFile[], event: DragEvent) => unknown} onFiles
 */
export function acceptDrops(element, onFiles) {
  /** @param {DragEvent} event */
  function handle(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    element.classList.toggle("drop-target", event.type === "dragover");
    if (event.type !== "drop") return;
    Promise.all([...event.dataTransfer.items].map(droppedFiles)).then((files) => onFiles(files.flat(), event));
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) element.addEventListener(type, handle);
  return element;
}

/**
 * Reads the files and sends them, until something fails.
 * @param {ChosenFile[]} files
 * @param {(batch: NamedFile[]) => Promise<{problems?: Problem[]} | null>} send
 * @returns {Promise<Problem[] | undefined>}
 */
export async function sendInBatches(files, send) {
  /** @type {NamedFile[]} */
  let batch = [];
  let size = 0;
  for (const [index, { path, file }] of files.entries()) {
    const upload = await readUpload(file);
    if (upload.problems) return upload.problems;
    batch.push([path, upload.content]);
    size += file.size;
    if (size + (files[index + 1]?.file.size ?? BATCH_SIZE + 1) <= BATCH_SIZE) continue;
    const problems = (await send(batch))?.problems;
    if (problems) return problems;
    [batch, size] = [[], 0];
  }
}
