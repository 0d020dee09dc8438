// Controls that have just changed ignore taps for a moment: a finger was on its way to the old ones.

import { changed } from "./dom.js";

const SETTLE_MS = 500;
let timer = 0;

/** Call it on every draw of a panel. The style stops a finger, and `isSettled` a key that repeats. */
export function settle(element, { question, kind, buttons, settings }) {
  if (!changed("settling", [question, kind, kind === "lobby" ? settings.map(({ title, options }) => [title, options]) : buttons])) return;
  element.style.pointerEvents = "none";
  clearTimeout(timer);
  timer = setTimeout(() => (element.style.pointerEvents = ""), SETTLE_MS);
}

export const isSettled = (element) => !element.style.pointerEvents;
