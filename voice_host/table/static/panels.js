// A seat's private controls. Each ends in `tap(what)`, which tells the host how it was used.

import { announce, capital, html, put, stored } from "./dom.js";

const submit = (text, onclick) => html("button", { class: "primary", type: "button", onclick }, text);

// Covered until asked for: the phone may be lying in front of the guessers.
function secret({ items }) {
  const answer = html("p", { class: "answer", "aria-live": "polite" });
  const toggle = html("button", { class: "cover" });
  const show = (open) => {
    put(answer, open && [html("b", null, items[0]), items.slice(1).map((more) => html("span", null, more))]);
    toggle.textContent = open ? "Hide the answer" : "Show the answer";
    toggle.setAttribute("aria-expanded", open);
  };
  toggle.addEventListener("click", () => show(!answer.firstChild));
  show(false);
  return html("div", { class: "secret" }, toggle, answer);
}

function hand({ items, count }, tap) {
  if (!count) return html("ul", { class: "hand" }, items.map((item, order) => html("li", { class: "gift", "--order": order }, item)));
  return picking(items, count, "gift", count > 1 ? `Give ${count} cards` : "That one", tap);
}

function picking(faces, count, look, sending, tap) {
  const chosen = [];
  const give = submit("", () => tap({ items: [...chosen].sort() }));
  const cards = faces.map((item, index) =>
    html("button", { class: look, "--order": index, onclick: () => choose(index) }, item),
  );
  function choose(index) {
    if (chosen.includes(index)) chosen.splice(chosen.indexOf(index), 1);
    else if (chosen.push(index) > count) announce(`${cards[chosen.shift()].textContent} is no longer chosen`);
    mark();
  }
  function mark() {
    cards.forEach((card, index) => card.setAttribute("aria-pressed", chosen.includes(index)));
    give.disabled = chosen.length < count;
    give.textContent = give.disabled ? `Choose ${count - chosen.length}${chosen.length ? " more" : ""}` : sending;
  }
  mark();
  return [html("div", { class: look === "gift" ? "hand" : "choice-list" }, cards), give];
}

/** A single choice is committed by its tap. */
function choices({ items, count }, tap) {
  const face = (item, index) => [html("b", { "aria-hidden": "true" }, String.fromCharCode(65 + index)), capital(item)];
  if (count > 1) return picking(items.map(face), count, "choice", "Final answer", tap);
  const choice = (item, index) => html("button", { class: "choice", onclick: () => tap({ items: [index] }) }, face(item, index));
  return html("div", { class: "choice-list" }, items.map(choice));
}

function answer({ title, items }, tap) {
  // A phone that corrects or completes words would do the spelling.
  const field = html("input", { "aria-label": title, required: true, maxlength: 120, autocomplete: "off", autocorrect: "off", autocapitalize: "off", spellcheck: "false", enterkeyhint: "send" });
  const onsubmit = (event) => {
    event.preventDefault();
    if (field.value.trim() && tap({ words: [field.value] })) field.value = "";
  };
  return html("form", { class: "words", onsubmit }, field, html("button", { class: "primary" }, items[0]));
}

export const orderOnScreen = () => [...document.querySelectorAll(".ranking li")].map((row) => row.dataset.number - 1);

function ranking({ items, order }, tap) {
  const list = html("ol", { class: "ranking" });
  // An order that is half made outlasts a reload, unless the host has been given another since.
  const given = JSON.stringify([items, order]);
  const kept = JSON.parse(stored("sessionStorage", "ranking") || "{}");
  const placeOf = (row) => [...list.children].indexOf(row);

  // The neighbours move and the row stays, so it keeps the focus and the finger that drags it.
  function move(row, by) {
    const neighbour = by < 0 ? row.previousElementSibling : row.nextElementSibling;
    if (!neighbour) return;
    if (by < 0) row.after(neighbour);
    else row.before(neighbour);
    announce(`${items[row.dataset.number - 1]} is now ${placeOf(row) + 1} of ${items.length}`);
    stored("sessionStorage", "ranking", JSON.stringify({ given, order: orderOnScreen() }));
  }

  function drag(row, event) {
    const grip = event.currentTarget;
    grip.setPointerCapture(event.pointerId);
    row.classList.add("dragged");
    grip.onpointermove = ({ clientY }) => {
      const passed = (other) => other !== row && other.getBoundingClientRect().top + other.offsetHeight / 2 < clientY;
      const target = [...list.children].filter(passed).length;
      while (placeOf(row) !== target) move(row, target - placeOf(row));
    };
    grip.onlostpointercapture = () => {
      grip.onpointermove = null;
      row.classList.remove("dragged");
    };
  }

  (kept.given === given ? kept.order : order.length ? order : [...items.keys()]).forEach((index) => {
    const item = items[index];
    const arrow = (way, by) => html("button", { class: `arrow ${way}`, "aria-label": `Move ${item} ${way}`, onclick: () => move(row, by) });
    const grip = html("span", { class: "grip", onpointerdown: (event) => drag(row, event) }, item);
    const row = html("li", { "data-number": index + 1 }, grip, arrow("up", -1), arrow("down", 1));
    list.append(row);
  });
  return [
    html("p", { class: "eyebrow" }, "Favourite at the top"),
    list,
    submit("Send this order", () => tap({ items: orderOnScreen() })),
  ];
}

function words({ count }, tap) {
  const fields = Array.from({ length: count }, () => html("input", { required: true, pattern: ".*[^\\s,].*", maxlength: 40, autocomplete: "off" }));
  const onsubmit = (event) => {
    event.preventDefault();
    tap({ words: fields.map(({ value }) => value) });
  };
  return html(
    "form",
    { class: "words", onsubmit },
    fields.map((field, index) => html("label", null, `Word ${index + 1}`, field)),
    html("button", { class: "primary" }, "Send my words"),
  );
}

const buzzer = (panel, tap) => html("button", { class: "buzzer", onclick: () => tap({ button: "buzz" }) }, "Buzz!");

export const PANELS = { plain: () => null, secret, hand, ranking, words, buzzer, choices, answer, lobby: () => null };
