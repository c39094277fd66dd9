// Talks to the studio's server.

const page = crypto.randomUUID();
const latest = new Map();
const running = new Set();
const work = document.querySelector("#work");
const GONE = {
  severity: "error",
  message: "The studio has stopped.",
  hint: "Run kitpress studio again. Your draft is kept.",
};

/** Gives the answer, or `{problems}`, or null if a newer request on the channel has taken its place. */
export async function ask(action, body = {}, channel = "") {
  const ticket = { channel: channel && `${page}-${channel}`, started: Date.now(), stop: new AbortController() };
  // The engine does one job at a time, and what the user waits for comes before a check in the background.
  const query = new URLSearchParams({
    channel: ticket.channel,
    instead: channel === "background" ? "" : `${page}-background`,
  });
  if (channel) drop(channel);
  latest.set(channel, ticket);
  running.add(ticket);
  let answer;
  try {
    const response = await fetch(`/do/${action}?${query}`, {
      method: "POST",
      body: JSON.stringify(body),
      signal: ticket.stop.signal,
    });
    if (response.status === 204) return null;
    const isJson = response.headers.get("content-type")?.includes("json");
    answer = isJson ? await response.json() : { problems: [{ severity: "error", message: await response.text() }] };
  } catch {
    answer = { problems: [GONE] };
  } finally {
    running.delete(ticket);
    work.hidden ||= !running.size;
  }
  return channel && latest.get(channel) !== ticket ? null : answer;
}

/** Ends the request on a channel, whose answer is no longer wanted. */
export function drop(channel) {
  latest.get(channel)?.stop.abort();
  latest.delete(channel);
}

/** Saves have no channel, and go on. */
export const dropAll = () => [...latest.keys()].filter(Boolean).forEach(drop);

setInterval(async () => {
  const ticket = [...running].findLast((each) => Date.now() - each.started > 300);
  const progress =
    ticket &&
    (await fetch(`/progress?channel=${ticket.channel}`).then(
      (each) => each.json(),
      () => null,
    ));
  work.hidden = !running.has(ticket);
  const [stage, done, total] = progress ?? [];
  work.querySelector("span").textContent = stage ? `Making ${stage}` : "Working";
  if (total > 1) Object.assign(work.querySelector("progress"), { max: total, value: done });
  else work.querySelector("progress").removeAttribute("value");
}, 250);

/** Calls `changed` at once and after every save in the kit's folder, until `signal` is aborted. */
export async function watch(kit, signal, changed) {
  for (let seen = ""; !signal.aborted; ) {
    const count = await fetch(`/saves?${new URLSearchParams({ kit, seen })}`, { signal }).then(
      (each) => (each.ok ? each.json() : null),
      () => null,
    );
    if (count !== seen && !signal.aborted) changed((seen = count));
    if (count === null) await new Promise((done) => setTimeout(done, 1000));
  }
}
