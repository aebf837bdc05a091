// What the page needs to know that is the same in every game.
/** @import { Facts } from "./types/messages.js" */

const RETRY_MS = 1000;

/** @type {Facts} */
export let facts;

export async function loadFacts() {
  facts = await fetchJson("/facts.json");
}

/**
 * Keeps trying for as long as the game is out of reach.
 * @param {string} path
 */
export async function fetchJson(path) {
  for (;;) {
    try {
      return await (await fetch(path)).json();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
