// The game's fixed facts, and the texts of the guest's language.
import { all, recall } from "./dom.js";

export const ROWS = 16;
export const COLUMNS = 30;
export const rowLetter = (row) => String.fromCharCode(65 + row);
export const squareAt = (row, column) => rowLetter(row) + (column + 1);
export const placeOf = (square) => ({ row: square.charCodeAt(0) - 65, column: square.slice(1) - 1 });
const indexOf = (square) => placeOf(square).row * COLUMNS + placeOf(square).column;

export let facts;
export let language;
let words;
let wanted;

async function fetchJson(path) {
  for (;;) {
    try {
      return await (await fetch(path)).json();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

export async function loadFacts() {
  facts = await fetchJson("/game.json");
}

// The guest's choice, or else the phone's own language, or else the table's.
export function bestLanguage(tableLanguage) {
  const own = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
  return [recall("language"), ...own, tableLanguage, "en"].find((code) => facts.languages[code]);
}

// Resolves to true if the language has changed.
export async function speak(code) {
  if (code === wanted) return false;
  wanted = code;
  const loaded = await fetchJson(`/languages/${code}.json`);
  if (code !== wanted) return false;
  words = loaded;
  language = document.documentElement.lang = code;
  for (const element of all("[data-text]")) element.textContent = t(element.dataset.text);
  for (const element of all("[data-label]")) element.setAttribute("aria-label", t(element.dataset.label));
  return true;
}

export function translate(key, values = {}) {
  const template = (values.count === 1 && words.texts[`${key}_one`]) || words.texts[key] || key;
  return template.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export const t = (key, values) => translate(`phone.${key}`, values);
export const texts = (...keys) => keys.map((key) => t(key));
export const nameOf = (person) => person.name || translate(`pawn.${person.pawn}`);
export const colourOf = (square) => `#${facts.colours.slice(indexOf(square) * 6, indexOf(square) * 6 + 6)}`;
export const describe = (square) => words.descriptions[words.described[indexOf(square)]];
export const regions = () => words.regions;
