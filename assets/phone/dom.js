// Small helpers for the page. Whatever they write goes in as text, never as markup.

/** @typedef {false | null | undefined | 0 | ""} Nothing */
/** @typedef {Node | string | Nothing} Child */

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} with the id ${id}.`);
  return found;
}

/** @param {string} id */
export const $ = (id) => element(id, HTMLElement);
/** @param {string} id */
export const button = (id) => element(id, HTMLButtonElement);
/** @param {string} id */
export const dialog = (id) => element(id, HTMLDialogElement);
/** @param {string} id */
export const input = (id) => element(id, HTMLInputElement);
/** @param {string} selector */
export const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...present(children));
  return made;
}

/** @type {(id: string, visible: unknown) => void} */
export function show(id, visible) {
  $(id).hidden = !visible;
}

/**
 * Writes `text`, and hides the element if there is none.
 * @type {(id: string, text: string | Nothing) => void}
 */
export function write(id, text) {
  if ($(id).textContent !== (text || "")) $(id).textContent = text || "";
  show(id, text);
}

/** @type {WeakMap<HTMLElement, string>} */
const builtFrom = new WeakMap();

/**
 * Rebuilds an element's children only when `data` has changed, so that no button vanishes under a finger.
 * @type {(id: string, data: unknown, build: () => Child[]) => void}
 */
export function fill(id, data, build) {
  const signature = JSON.stringify([document.documentElement.lang, data]);
  if (builtFrom.get($(id)) !== signature) $(id).replaceChildren(...present(build()));
  builtFrom.set($(id), signature);
}

/** @type {(pawn: string, face?: string | Nothing) => string} */
const pawnUrl = (pawn, face) => `/pawns/${pawn}${face ? `-${face}` : ""}.svg`;
/** @param {string} pawn */
export const pawnImage = (pawn) => make("img", { src: pawnUrl(pawn), alt: "", draggable: false });
/** @param {string} name */
export const icon = (name) => make("i", { className: `icon ${name}` });

/**
 * A picture from the one-colour emoji font. A phone's own emoji would show the thing's colour.
 * @param {string} emoji
 */
export const picture = (emoji) => emoji && make("span", { className: "picture", ariaHidden: "true" }, emoji.replaceAll("\uFE0F", ""));

/** @type {(id: string, pawn: string | Nothing, face?: string | Nothing) => void} */
export function setPawn(id, pawn, face) {
  show(id, pawn);
  if (pawn && $(id).getAttribute("src") !== pawnUrl(pawn, face)) $(id).setAttribute("src", pawnUrl(pawn, face));
}

/** @type {(id: string, name: string | Nothing) => void} */
export function setIcon(id, name) {
  show(id, name);
  $(id).className = name ? `icon ${name}` : "";
}

/** @type {(id: string, act: () => void) => void} */
export function onSubmit(id, act) {
  $(id).onsubmit = (event) => {
    event.preventDefault();
    act();
  };
}

/**
 * Keeps a field to `limit` characters, as the game counts them, without splitting an emoji.
 * @type {(field: HTMLInputElement, limit: number, changed: (full: boolean) => void) => void}
 */
export function limitLength(field, limit, changed) {
  /** @param {Event} event */
  const trim = (event) => {
    const parts = Intl.Segmenter ? [...new Intl.Segmenter().segment(field.value)].map((part) => part.segment) : [...field.value];
    const length = () => [...parts.join("").normalize()].length;
    const full = length() >= limit;
    const composing = event instanceof InputEvent && event.isComposing;
    while (length() > limit) parts.pop();
    if (full && !composing && field.value !== parts.join("")) field.value = parts.join("");
    changed(full);
  };
  for (const kind of ["input", "compositionend"]) field.addEventListener(kind, trim);
}

/**
 * Storage can be switched off. Then the page remembers things until it is reloaded.
 * @type {Map<string, string>}
 */
const remembered = new Map();

/** @type {(name: string, value: string) => void} */
export function remember(name, value) {
  remembered.set(name, value);
  try {
    localStorage.setItem(name, value);
  } catch {}
}

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(name) ?? remembered.get(name) ?? null;
  } catch {
    return remembered.get(name) ?? null;
  }
}
