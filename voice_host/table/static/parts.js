// What the table page and a phone both show: the card, the clock, the captions, the standings.

import { DECKS, deckIcon, icon, paint, pawnIcon } from "./art.js";
import { aside, byId, changed, html, plural, put, svg } from "./dom.js";
import { gameOf } from "./games.js";

const WARNING_SECONDS = 10;

export function drawStatus({ paused, listening }) {
  const [kind, words] = paused ? ["paused", "Paused"] : listening ? ["listening", "Listening"] : ["", ""];
  if (!changed("status", kind)) return;
  byId("status").className = `status ${kind}`;
  put(byId("status"), kind && [html("span", { class: "bars" }, html("i"), html("i"), html("i")), html("b", null, words)]);
}

// A puzzle's letters come spaced out, with a slash between words: "F _ R _ / A _ A _ M".
const PUZZLE = /^\S( \S)+$/u;

function tiles(text) {
  const words = text.split(" / ").map((word) => word.split(" "));
  const tile = (letter) => html("span", null, letter === "_" ? aside("blank") : letter, " ");
  const longest = Math.max(7, ...words.map((word) => word.length));
  return html("div", { class: "tiles", "--letters": longest }, words.map((word) => html("p", null, word.map(tile))));
}

export function cardFace(card) {
  const colour = card.colour in DECKS ? card.colour : "purple";
  const letter = (index) => String.fromCharCode(65 + index);
  return html(
    "article",
    { class: `card ${colour}` },
    html(
      "div",
      { class: "card-top" },
      colour in DECKS && deckIcon(colour),
      html("div", null, DECKS[colour] !== card.title && html("p", { class: "eyebrow" }, DECKS[colour]), html("h2", null, card.title)),
      card.club && html("p", { class: "club" }, "Club"),
    ),
    html(
      "div",
      { class: "card-body fitted" },
      card.text && (PUZZLE.test(card.text) ? tiles(card.text) : html("p", { class: "question" }, card.text)),
      card.hint && html("p", { class: card.text ? "hint" : "hint alone" }, html("span", { class: "eyebrow" }, "Hint "), card.hint),
      card.how && html("p", { class: "how" }, card.how),
      card.choices.length > 0 &&
        html("ol", { class: "choices offered" }, card.choices.map((text, i) => html("li", null, html("b", null, letter(i)), " ", text))),
      card.clues.length > 0 &&
        html("ol", { class: "choices" }, card.clues.map((text, i) => html("li", null, html("b", null, i + 1), " ", text))),
    ),
  );
}

export function drawClock(clock) {
  if (!changed("clock", clock)) return;
  const face = byId("clock");
  face.hidden = !clock;
  if (!clock) return;
  const { seconds_left: left, seconds, running } = clock;
  const ring = svg("circle", { r: 42, class: "left", pathLength: 1, transform: "rotate(-90)", "stroke-dasharray": `${left / seconds} 1` });
  put(face, icon(100, "dial", svg("circle", { r: 42, class: "whole" }), ring), html("span", { class: "digits" }, left), aside(running ? " seconds left" : " seconds left, stopped"));
  face.className = `clock ${!running ? "stopped" : left <= WARNING_SECONDS ? "urgent" : ""}`;
}

let captioned = [];
let following = true;
let seenSize = "";

// Turning a phone scrolls the captions too, which is not the reader looking back.
function follow() {
  const log = byId("captions");
  const size = `${log.clientWidth} ${log.clientHeight}`;
  if (size === seenSize) following = log.scrollHeight - log.scrollTop - log.clientHeight < 24;
  else if (following) log.scrollTop = log.scrollHeight;
  seenSize = size;
}
byId("captions").addEventListener("scroll", follow);
addEventListener("resize", follow);

/** Lines already shown stay put, so that a screen reader announces only the new ones. Returns whether any came. */
export function drawCaptions(captions) {
  if (!changed("captions", captions)) return false;
  const log = byId("captions");
  follow();
  const keys = captions.map((caption) => JSON.stringify(caption));
  while (captioned.some((key, index) => key !== keys[index])) {
    captioned.shift();
    log.firstChild.remove();
  }
  for (const { speaker, text, by } of captions.slice(captioned.length)) {
    const label = html("b", null, speaker === "host" ? "Host" : by || "Heard");
    log.append(html("p", { class: `caption ${speaker}` }, label, " ", html("span", null, text)));
  }
  captioned = keys;
  if (following) log.scrollTop = log.scrollHeight;
  return true;
}

const worth = (board, side) => (board.winners.includes(side.name) ? 1e6 : "score" in side ? side.score : side.position);
const leads = (board, side) =>
  board.game !== "real_board" && !board.winners.length && board.sides.every((other) => other === side || other.active === false || worth(board, other) < worth(board, side));

function sideRow(board, side, index) {
  const game = gameOf(board);
  const onTurn = index === game.onTurn(board) && !board.winners.length;
  const best = Math.max(1, ...board.sides.map(({ score }) => score));
  const tag = game.where ? leads(board, side) && "Leads" : onTurn && game.role;
  const players = (side.players || []).join(", ");
  return html(
    "li",
    { class: "side", "aria-current": onTurn && "true" },
    pawnIcon(side.name, index),
    html(
      "div",
      { class: "who" },
      html("b", null, side.name),
      players && players !== side.name && html("span", { class: "players" }, players),
      game.where ? html("span", { class: "where" }, game.where(board, side)) : html("span", { class: "bar", "--share": Math.max(0, side.score) / best, "--paint": paint(side.name, index) }),
    ),
    side.held && html("span", { class: "held" }, side.held.map((colour) => [deckIcon(colour), aside(`holds ${DECKS[colour]}`)])),
    !game.where && [html("span", { class: "score", "aria-hidden": "true" }, side.score), aside(plural(side.score, "point"))],
    tag && html("span", { class: "tag" }, tag),
  );
}

/** In order of play, or with the leader first. */
export function standings(board, ranked) {
  const sides = board.sides.map((side, index) => [side, index]).filter(([side]) => side.active !== false);
  if (ranked) sides.sort(([one], [other]) => worth(board, other) - worth(board, one));
  return html("ul", { class: "standings", "aria-label": "Standings" }, sides.map(([side, index]) => sideRow(board, side, index)));
}
