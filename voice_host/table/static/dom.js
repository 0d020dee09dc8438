// Elements are built from nodes and never from markup, so a name or a card can only ever be text.

import { mendGaps } from "./older.js";

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes || {})) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  return put(element, children);
}

/** Replace an element's children. Lists are flattened, and blanks left out. */
export function put(element, ...children) {
  element.textContent = "";
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const byId = (id) => document.getElementById(id);

/** Text that is the same stays put, so a screen reader neither repeats it nor loses its place. */
export function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Words for a screen reader alone. */
export const aside = (text) => html("span", { class: "unseen" }, text);

/** Tell a screen reader of a change that no caption tells. */
export function announce(text) {
  byId("announcer").textContent = text;
}

/** Private browsing may forbid storage; the page then works until it is reloaded. */
export function stored(store, key, value) {
  try {
    if (value) window[store].setItem(key, value);
    else if (value !== undefined) window[store].removeItem(key);
    return window[store].getItem(key) || "";
  } catch (error) {
    return "";
  }
}

const lastSeen = new Map();

/** Whether `data` differs from the last call with this key. Redrawing less keeps focus and animations. */
export function changed(key, data) {
  const now = JSON.stringify([data]);
  if (lastSeen.get(key) === now) return false;
  lastSeen.set(key, now);
  return true;
}

/** Shrink an element's text, through `--fit`, until none of it is cut off. */
export function fit(element) {
  mendGaps();
  for (let scale = 1; scale > 0.35; scale -= 0.05) {
    element.style.setProperty("--fit", scale);
    const spills = element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;
    if (!spills) return;
  }
}

export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const listed = (names) =>
  names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} and ${names[names.length - 1]}`;

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
