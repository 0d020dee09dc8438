// The lobby's controls, on a phone and on the host's own table page.

import { announce, capital, html } from "./dom.js";

function settingRow({ title, options }, offer, tap) {
  const option = (button) => html("button", { "data-key": `${title} ${button}`, onclick: () => tap({ setting: title, button }) }, capital(button));
  return html("fieldset", { class: "setting", "data-offer": offer }, html("legend", null, title), options.map(option));
}

/** A row that offers what it did before stays put, so a screen reader keeps its place. */
export function drawSettings(box, settings, tap) {
  const offers = settings.map(({ title, options }) => JSON.stringify([title, options]));
  for (const row of [...box.children]) if (!offers.includes(row.dataset.offer)) row.remove();
  settings.forEach((setting, index) => {
    const next = box.children[index] || null;
    const row = next && next.dataset.offer === offers[index] ? next : box.insertBefore(settingRow(setting, offers[index], tap), next);
    if (setting.chosen) row.querySelectorAll("button").forEach((button, place) => button.setAttribute("aria-pressed", setting.chosen.includes(setting.options[place])));
  });
  while (box.children[settings.length]) box.lastChild.remove();
}

let before = null;

/** Says what somebody else has changed in the lobby. One's own change is heard from the button that has the focus. */
export function announceSettings({ settings }, lobby) {
  const rows = settings.filter(({ chosen }) => chosen).map(({ title, chosen }) => [title, chosen]);
  const now = new Map(lobby ? [...lobby.teams, ...rows].map(([title, chosen]) => [title, chosen.join(", ") || "nobody"]) : []);
  const isOwn = (title) => (document.activeElement.dataset.key || "").startsWith(`${title} `);
  const news = [...now].filter(([title, value]) => before && before.has(title) && before.get(title) !== value && !isOwn(title));
  if (news.length) announce(news.map((row) => row.join(": ")).join(". "));
  before = now;
}

/** Runs `redraw`, and gives the focus back to the control that has taken the place of the one that had it. */
export function keepingFocus(redraw) {
  const focused = document.activeElement;
  redraw();
  if (focused.isConnected) return;
  for (const control of document.querySelectorAll("[data-key]")) if (control.dataset.key === focused.dataset.key) control.focus();
}

export function onName(form, send) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const field = form.querySelector("input");
    if (send({ type: "join", name: field.value })) field.value = "";
  });
}
