// Sends requests to the studio's server, and shows their progress.

import { find, h, pause } from "./dom.js";

/** @typedef {{channel: string, started: number, controller: AbortController}} Job */

const PROGRESS_DELAY = 300; // milliseconds before a request's progress is shown
const PROGRESS_INTERVAL = 250;
const WATCH_INTERVAL = 250;
const WATCH_SHARE = 0.1; // of the time, at most, is spent on asking whether a large kit has changed
const SAVES = "saves"; // the name of a lock that all tabs share

/** @param {string} cause @param {string} [hint] @returns {Failure} */
export const failure = (cause, hint) => ({ problems: [{ severity: "error", cause, hint }] });

const SERVER_STOPPED = failure("The studio has stopped.", "Start it again. What you have typed is kept.");

// All tabs share the server, so each tab puts its own id in front of its channels.
const tabId = crypto.randomUUID();
// The server builds one thing at a time, so any other request cancels a check on this channel. Its view shows its state.
const BACKGROUND = `${tabId}-background`;
/** @type {Map<string, Job>} The newest job on each channel. */
const latest = new Map();
/** @type {Set<Job>} */
const running = new Set();
const progressBox = find("#progress");

/**
 * Runs an action, and cancels the previous request on the same channel.
 * @template {keyof Actions} Name
 * @param {Name} action
 * @param {Actions[Name]["request"]} body
 * @param {string} channel
 * @returns {Promise<Answer<Name> | null>} Null if the request was cancelled.
 */
export async function request(action, body, channel) {
  const job = newJob(`${tabId}-${channel}`);
  cancel(channel);
  latest.set(channel, job);
  const answer = await post(action, body, job);
  return latest.get(channel) === job ? answer : null;
}

/**
 * Runs an action that is never cancelled, such as a save.
 * @template {keyof Actions} Name
 * @param {Name} action
 * @param {Actions[Name]["request"]} body
 * @returns {Promise<Answer<Name>>}
 */
export async function requestToCompletion(action, body) {
  return (await whileSaving(post(action, body, newJob("")))) ?? SERVER_STOPPED;
}

/** Makes every tab's `allSaved` wait for a save. @template Result @param {Promise<Result>} save */
export function whileSaving(save) {
  navigator.locks.request(SAVES, { mode: "shared" }, () => save);
  return save;
}

/** Waits for the saves that any tab has begun or put off. A download must wait for them, to include them. */
export const allSaved = () => navigator.locks.request(SAVES, () => {});

/** Cancels the request on a channel, if there is one. @param {string} channel */
export function cancel(channel) {
  latest.get(channel)?.controller.abort();
  latest.delete(channel);
}

export function cancelAll() {
  for (const channel of [...latest.keys()]) cancel(channel);
}

/** @param {string} channel @returns {Job} */
const newJob = (channel) => ({ channel, started: Date.now(), controller: new AbortController() });

/**
 * @template {keyof Actions} Name
 * @param {Name} action
 * @param {Actions[Name]["request"]} body
 * @param {Job} job
 * @returns {Promise<Answer<Name> | null>}
 */
async function post(action, body, job) {
  const query = new URLSearchParams({ channel: job.channel, cancel: job.channel === BACKGROUND ? "" : BACKGROUND });
  running.add(job);
  try {
    const options = { method: "POST", body: JSON.stringify(body), signal: job.controller.signal };
    const response = await fetch(`/do/${action}?${query}`, options);
    if (response.status === 204) return null;
    if (response.headers.get("content-type")?.includes("json")) return await response.json();
    return failure(await response.text());
  } catch {
    return SERVER_STOPPED;
  } finally {
    running.delete(job);
    if (!running.size) progressBox.hidden = true;
  }
}

/**
 * @param {string} url
 * @param {AbortSignal} [signal]
 * @returns {Promise<unknown>} Null if the request fails.
 */
async function getJson(url, signal) {
  try {
    const response = await fetch(url, { signal });
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

/** Shows the progress of the newest request that is taking long, unless it is work in the background. */
async function showProgress() {
  const awaited = [...running].filter(({ channel }) => !channel.endsWith("-background"));
  const job = awaited.findLast((each) => Date.now() - each.started > PROGRESS_DELAY);
  const progress = job && (await getJson(`/progress?${new URLSearchParams({ channel: job.channel })}`));
  const [stage, done, total] = /** @type {[string, number, number]} */ (progress ?? ["", 0, 0]);
  progressBox.hidden = !job || !running.has(job);
  find("#progress span").textContent = stage ? `Making ${stage}` : "Working";
  const bar = find("#progress progress");
  if (total > 1) Object.assign(bar, { max: total, value: done });
  else bar.removeAttribute("value");
}

setInterval(showProgress, PROGRESS_INTERVAL);

/**
 * Calls `onChange` at once, and again whenever files have changed, until `signal` is aborted. The files are the packs,
 * the catalogs, the printer's settings and the kit's own.
 * @param {string} kit The kit's id, or "" for none.
 * @param {AbortSignal} signal
 * @param {(version: unknown) => unknown} onChange
 */
export async function watch(kit, signal, onChange) {
  let seen;
  while (!signal.aborted) {
    const started = Date.now();
    const version = await getJson(`/version?${new URLSearchParams({ kit })}`, signal);
    if (signal.aborted) break;
    find("#stopped").hidden = version !== null;
    if (version !== seen && version !== null) onChange(version);
    seen = version;
    await pause(Math.min(Math.max((Date.now() - started) / WATCH_SHARE, WATCH_INTERVAL), 8 * WATCH_INTERVAL));
  }
}

/** @param {string} download @param {string} name */
export const fileAddress = (download, name) => `/downloads/${download}/${encodeURIComponent(name)}`;

/** Downloads one file of a printout or an export. With a name that ends in .zip, it downloads all of them.
 * @param {string} download @param {string} name */
export function downloadFile(download, name) {
  h("a", { href: fileAddress(download, name), download: name }).click();
}

/** @param {{download: string, name: string}} result */
export const downloadZip = ({ download, name }) => downloadFile(download, `${name}.zip`);
