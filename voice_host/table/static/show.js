// The moments of a game, on the table page and on a phone: a verdict, the die, and the awards.

import { DECKS, die, mark } from "./art.js";
import { byId, capital, changed, html, put } from "./dom.js";
import { gameOf } from "./games.js";
import { cardFace } from "./parts.js";

const verdictFace = ({ right, title, team, answer }) =>
  html(
    "div",
    { class: `verdict ${right ? "right" : "wrong"}` },
    mark(right),
    html("div", { class: "fitted" }, html("h2", null, title), html("p", null, team), answer && html("p", { class: "solution" }, html("span", { class: "eyebrow" }, "Answer "), html("b", null, answer))),
  );

const rolled = (colour) =>
  html("p", { class: "rolled" }, die(colour), html("span", null, "Rolled ", html("b", null, capital(colour)), " ", html("small", null, DECKS[colour] || "A leap ahead")));

/** The card, else its verdict, else what `between` gives. */
export function drawMoment(view, between) {
  const { board, card, verdict, roll } = view;
  if (changed("card", card || verdict || (!roll && between && board))) {
    put(byId("card"), card ? cardFace(card) : verdict ? verdictFace(verdict) : !roll && between && between(board));
  }
  if (changed("roll", [roll, verdict])) put(byId("roll"), roll && rolled(roll));
  if (changed("meter", [board, card, verdict])) put(byId("meter"), board && gameOf(board).meter(view));
}

export const awardList = (awards) =>
  awards.length > 0 &&
  html("ul", { class: "awards fitted", "aria-label": "Awards" }, awards.map(([name, award], order) => html("li", { "--order": order }, html("b", null, name), " ", html("span", null, award))));
