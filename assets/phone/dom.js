// Small helpers for the page. Whatever they write goes in as text, never as markup.

export const $ = (id) => document.getElementById(id);
export const all = (selector) => [...document.querySelectorAll(selector)];

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

export function show(id, visible) {
  $(id).hidden = !visible;
}

// Writes `text`, and hides the element if there is none.
export function write(id, text) {
  if ($(id).textContent !== (text || "")) $(id).textContent = text || "";
  show(id, text);
}

// Rebuilds a list only when `data` has changed, so that no button vanishes under a finger.
const builtFrom = new WeakMap();
export function fill(element, data, build) {
  const signature = JSON.stringify([document.documentElement.lang, data]);
  if (builtFrom.get(element) !== signature) element.replaceChildren(...build().filter(Boolean));
  builtFrom.set(element, signature);
}

export const pawnUrl = (pawn, face) => `/pawns/${pawn}${face ? `-${face}` : ""}.svg`;
export const pawnImage = (pawn) => make("img", { src: pawnUrl(pawn), alt: "", draggable: false });
export const icon = (name) => make("i", { className: `icon ${name}` });

export function setPawn(id, pawn, face) {
  show(id, pawn);
  if (pawn && $(id).getAttribute("src") !== pawnUrl(pawn, face)) $(id).src = pawnUrl(pawn, face);
}

export function setIcon(id, name) {
  show(id, name);
  $(id).className = name ? `icon ${name}` : "";
}

export function onSubmit(id, act) {
  $(id).onsubmit = (event) => {
    event.preventDefault();
    act();
  };
}

// Keeps a field to `limit` characters, as the game counts them, without splitting an emoji.
export function limitLength(field, limit, changed) {
  const trim = (event) => {
    const parts = Intl.Segmenter ? [...new Intl.Segmenter().segment(field.value)].map((part) => part.segment) : [...field.value];
    const length = () => [...parts.join("").normalize()].length;
    const full = length() >= limit;
    while (length() > limit) parts.pop();
    if (full && !event.isComposing && field.value !== parts.join("")) field.value = parts.join("");
    changed(full);
  };
  for (const kind of ["input", "compositionend"]) field.addEventListener(kind, trim);
}

// Storage can be switched off. Then the page remembers things until it is reloaded.
const remembered = new Map();
export function remember(key, value) {
  remembered.set(key, value);
  try {
    localStorage.setItem(key, value);
  } catch {}
}

export function recall(key) {
  try {
    return localStorage.getItem(key) ?? remembered.get(key) ?? null;
  } catch {
    return remembered.get(key) ?? null;
  }
}
