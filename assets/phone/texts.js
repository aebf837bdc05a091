// The texts of the guest's language.
/** @import { Text } from "./types/messages.js" */
import { all } from "./dom.js";
import { fetchJson } from "./facts.js";

export let language = "";
/** @type {Record<string, string>} */
let templates = {};
let wanted = "";

/**
 * Resolves to true if the language has changed.
 * @param {string} code
 */
export async function loadLanguage(code) {
  if (code === wanted) return false;
  wanted = code;
  const loaded = await fetchJson(`/languages/${code}.json`);
  if (code !== wanted) return false;
  templates = loaded;
  language = document.documentElement.lang = code;
  for (const element of all("[data-text]")) element.textContent = t(`${element.dataset.text}`);
  for (const element of all("[data-label]")) element.setAttribute("aria-label", t(`${element.dataset.label}`));
  return true;
}

/** @type {(key: string, values?: Record<string, unknown>) => string} */
export function translate(key, values = {}) {
  const template = (values.count === 1 && templates[`${key}_one`]) || templates[key] || key;
  return template.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
}

/**
 * A text that the game has sent, in the guest's language.
 * @param {Text | null | undefined} text
 */
export const say = (text) => (text ? translate(text.key, text.values) : "");

/**
 * One of the page's own texts, whose keys all begin with "phone.".
 * @type {typeof translate}
 */
export const t = (key, values) => translate(`phone.${key}`, values);

/** @param {string[]} keys */
export const texts = (...keys) => keys.map((key) => t(key));
