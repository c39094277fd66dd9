// Chooses a file, and reads it for a request.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { failure } from "./server.js";

const LARGEST_UPLOAD = 29.9e6; // bytes. In base64 this is just under the server's limit for a request.

/** @param {File} file @returns {Promise<(Upload & {problems?: undefined}) | Failure>} */
export function readUpload(file) {
  return new Promise((resolve) => {
    if (file.size > LARGEST_UPLOAD) return resolve(failure(`${file.name} is over 30 MB.`));
    const reader = new FileReader();
    reader.onload = () => resolve({ file: file.name, content: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => resolve(failure(`${file.name} has changed or moved. Choose it again.`));
    reader.readAsDataURL(file);
  });
}

/**
 * Returns a button that lets the user choose a file.
 * @param {import("./controls.js").IconName} iconName
 * @param {string} text
 * @param {string} accept The kinds of file that are offered.
 * @param {(upload: Awaited<ReturnType<typeof readUpload>>) => unknown} onUpload
 */
export function uploadButton(iconName, text, accept, onUpload) {
  const chooser = h("input", { type: "file", accept, hidden: true });
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (file) onUpload(await readUpload(file));
    chooser.value = "";
  });
  return [button("quiet", iconName, text, () => chooser.click()), chooser];
}
