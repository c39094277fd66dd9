// Fetches small pictures of pieces or layouts, for the tiles that are in sight. An old picture stays until its
// successor has come.

import { facePictures } from "./controls.js";
import { fill, h, pause } from "./dom.js";
import { request } from "./server.js";

const BATCH = 5;
const RETRY_PAUSE = 100; // milliseconds

export class Thumbnails {
  /** @type {Set<HTMLElement>} */
  #inSight = new Set();
  #isLoading = false;
  #stamp = "";

  /** @param {import("./design-session.js").DesignSession} session @param {boolean} ofLayouts @param {Element} root */
  constructor(session, ofLayouts, root) {
    this.session = session;
    this.ofLayouts = ofLayouts;
    this.observer = new IntersectionObserver((entries) => this.#see(entries), { root, rootMargin: "200px" });
    session.route.signal.addEventListener("abort", () => this.observer.disconnect());
  }

  /** Returns the element in which a picture will appear. @param {string} name Of the piece or the layout. */
  frame(name) {
    const element = h(".thumbnail", { "data-name": name });
    this.observer.observe(element);
    return element;
  }

  /** Call it whenever the session has changed. */
  refresh() {
    const { stamp, piece, reveal, choices } = this.session;
    this.#stamp = JSON.stringify([stamp, piece.part, piece.side, reveal, choices.proof, this.ofLayouts && piece.id]);
    this.#load();
  }

  /** @param {IntersectionObserverEntry[]} entries */
  #see(entries) {
    for (const { target, isIntersecting } of entries) {
      this.#inSight[isIntersecting ? "add" : "delete"](/** @type {HTMLElement} */ (target));
    }
    this.#load();
  }

  #whyMissing() {
    if (this.session.shown.face?.is_hidden) return "Secret";
    return this.ofLayouts ? "Does not fit" : "Cannot be drawn";
  }

  #outdated() {
    const frames = [...this.#inSight].filter((each) => each.isConnected && each.dataset.stamp !== this.#stamp);
    return frames.slice(0, BATCH);
  }

  async #load() {
    if (this.#isLoading) return;
    this.#isLoading = true;
    const { session } = this;
    while (this.#outdated().length && !session.route.signal.aborted) {
      await session.queue;
      const [frames, stamp] = [this.#outdated(), this.#stamp];
      const names = frames.map((each) => each.dataset.name ?? "");
      const body = { ...session.request(), ...session.piece, names, of_layouts: this.ofLayouts };
      const answer = await request("designing/thumbnails", body, "thumbnails-background");
      if (!answer) await pause(RETRY_PAUSE);
      else
        for (const frame of frames)
          showPicture(frame, answer.problems ? {} : answer.pictures, stamp, this.#whyMissing());
    }
    this.#isLoading = false;
  }
}

/** @param {HTMLElement} frame @param {Record<string, Face | null>} pictures @param {string} stamp
 * @param {string} missing What is shown if there is no picture. */
function showPicture(frame, pictures, stamp, missing) {
  const picture = pictures[frame.dataset.name ?? ""];
  frame.dataset.stamp = stamp;
  if (!picture) fill(frame, h("small", {}, missing));
  else if (frame.querySelector("img")?.src !== picture.src) fill(frame, facePictures([picture], ""));
}
