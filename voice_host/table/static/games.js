// What each game adds to the pages. One that isn't listed gets the general scoreboard.

import { pawnIcon } from "./art.js";
import { classic, turbo } from "./cranium.js";
import { html, listed, plural } from "./dom.js";
import { whoonu } from "./whoonu.js";

const general = {
  frame: "scores", // how the table page is laid out: "scores", "track" or "stage"
  onTurn: (board) => board.turn,
  role: "",
  headline({ board, card }) {
    const side = board.sides[board.turn];
    const callers = (board.callers || []).map((index) => board.sides[index].name);
    if (callers.length > 1) return `${callers.length < board.sides.length ? listed(callers) : "Anyone"} may call out`;
    return card && card.club ? "Everyone plays this card!" : side ? `${side.name} to play` : board.title;
  },
  progress: ({ round, rounds }) => rounds && `round ${round} of ${rounds}`,
  where: null, // a side's place in words, in a game without scores
  drawStage: (stage) => stage.replaceChildren(),
  meter: () => null,
  upNext(board) {
    const side = board.sides[board.turn];
    return side && html("div", { class: "up-next general" }, html("h2", { class: "eyebrow" }, "Up next"), pawnIcon(side.name, board.turn), html("b", null, side.name));
  },
};

// The pawns are on the players' own board, so cards won say nothing of who is ahead.
const real_board = { where: (board, side) => (board.winners.includes(side.name) ? "Won the final card" : `${plural(side.score, "card")} won`) };

const OWN = { classic, turbo, whoonu, real_board };

export const gameOf = (board) => ({ ...general, ...OWN[board.game] });

/** The winners wait for the last verdict, and the last of a reveal. */
export const isOver = ({ board, reveal, things, verdict }) => Boolean(board) && board.winners.length > 0 && !verdict && reveal.length >= things.length;

/** Someone who played alone has a score, and has beaten nobody. */
export const soloScore = ({ sides }) => sides.length === 1 && "score" in sides[0] && plural(sides[0].score, "point");

const MOST_NAMED = 3;
export const winnersOf = ({ winners }) => (winners.length > MOST_NAMED ? `All ${winners.length} at the top` : listed(winners));

export function headline(view) {
  const { board, buzzer, verdict } = view;
  if (!board) return "Getting ready";
  if (isOver(view) && soloScore(board)) return `${listed(board.sides[0].players)} scored ${soloScore(board)}`;
  if (isOver(view)) return `${winnersOf(board)} ${board.winners.length > 1 ? "share the win" : "won"}!`;
  if (verdict) return `${verdict.team || "Everyone"} ${verdict.right ? "got it!" : "missed"}`;
  return buzzer ? `${buzzer} buzzed first!` : gameOf(board).headline(view);
}
