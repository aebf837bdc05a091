// The two ways to carry messages to the game and back. Neither mends itself: link.js does that.

/**
 * @typedef {object} Listener
 * @property {() => void} opened `send` may be called from now on
 * @property {(text: string) => void} heard
 * @property {() => void} closed by the other end, or by a failure
 */

/** @typedef {{send: (text: string) => void, close: () => void}} Channel Once closed, it calls nothing. */

/** @type {(listener: Listener) => Channel} */
export function openSocket({ opened, heard, closed }) {
  const socket = new WebSocket(`ws://${location.host}/ws`);
  socket.onopen = opened;
  socket.onmessage = (event) => heard(event.data);
  socket.onclose = closed;
  return {
    send(text) {
      if (socket.readyState === WebSocket.OPEN) socket.send(text);
    },
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}

/**
 * Plain HTTP requests, for a browser that loads the page but does not open its socket, as Safari 26 may.
 * @type {(listener: Listener) => Channel}
 */
export function openRequests({ opened, heard, closed }) {
  const stop = new AbortController();
  const { signal } = stop;
  const fail = () => signal.aborted || closed();
  let linkId = "";
  let lastSent = Promise.resolve().then(() => (signal.aborted ? undefined : opened()));

  /** @type {(path: string, body?: string) => Promise<Response>} */
  async function post(path, body) {
    // Under the page's own referrer policy some browsers would hide the origin, which the game checks.
    const response = await fetch(path, { method: "POST", body, headers: { "X-Link": linkId }, referrerPolicy: "same-origin", signal });
    if (!response.ok) throw new Error(`The game answered ${response.status}.`);
    return response;
  }

  async function listen() {
    while (!signal.aborted) {
      /** @type {string[]} */
      const texts = await (await post("/listen")).json();
      for (const text of texts) if (!signal.aborted) heard(text);
    }
  }

  /** @param {string} text */
  async function talk(text) {
    const isFirst = !linkId;
    linkId = await (await post("/talk", text)).text();
    if (isFirst) listen().catch(fail);
  }

  return {
    send(text) {
      // One after another, since requests can overtake each other.
      lastSent = lastSent.then(() => talk(text)).catch(() => void fail());
    },
    close: () => stop.abort(),
  };
}
