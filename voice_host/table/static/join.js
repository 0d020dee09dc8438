// A player's phone.

import { DECKS, deckIcon, pawnIcon, trophy } from "./art.js";
import { announce, byId, capital, changed, html, listed, plural, put, write } from "./dom.js";
import { headline, isOver, soloScore } from "./games.js";
import { connect, notify } from "./link.js";
import { announceSettings, drawSettings, keepingFocus, onName } from "./lobby.js";
import { isSettled, settle } from "./settle.js";
import { PANELS, orderOnScreen } from "./panels.js";
import { drawCaptions, drawClock, drawStatus, standings } from "./parts.js";
import { awardList, drawMoment } from "./show.js";

const NEAR_AT_HAND = ["pause", "resume", "repeat", "hint", "roll for us", "pass", "we were right", "that was wrong"];
let question = 0;
let refusals = [];
let askedAfter = null; // so many refusals, while this phone waits for the table's answer
let draft = { key: "", nodes: null };

function tell(message) {
  const sent = send(message);
  notify(sent ? "" : "Not sent: the host can't be reached. Try again in a moment.");
  return sent;
}

const tapAtOnce = (control) => tell({ type: "tap", question, ...control });
// Words take a moment to type, so they were meant for this panel.
const tap = (control) => (control.words || isSettled(byId("panel"))) && tapAtOnce(control);

function answerTo(name) {
  if (askedAfter === null) return `${name} is out of the game. Thanks for playing! You can ask to join again.`;
  return refusals.slice(askedAfter).includes(name) ? `Not just now, ${name}. You can ask again later.` : `You asked to join as ${name}.`;
}

function drawSeats({ seats, spareSeat, asking, lobby, turnedAway }) {
  refusals = turnedAway;
  write("name-button", lobby ? "Join" : "Ask to join");
  write("asking", asking && !lobby ? answerTo(asking) : "");
  if (!changed("seats", [seats, spareSeat])) return;
  const choice = ({ name, phone }, index) => {
    const taken = phone !== "free" && name !== spareSeat;
    const onclick = () => send({ type: "sit", seat: name });
    const note = taken ? "taken" : name === spareSeat && "open in another tab";
    return html("button", { class: "seat", "data-key": name, disabled: taken, onclick }, pawnIcon(name, index), html("b", null, name), note && ` ${note}`);
  };
  const choices = seats.map(choice);
  keepingFocus(() => {
    put(byId("seats"), choices.filter((button) => !button.disabled));
    put(byId("taken"), choices.filter((button) => button.disabled));
  });
}

/** What was half chosen or half typed outlasts a pause, or a question in between. A secret doesn't. */
function drawControls({ panel, seat, card }) {
  const { kind, items, count, order } = panel;
  const key = JSON.stringify([seat, kind, items, count, order, kind !== "secret" && card && [card.title, card.text, card.hint]]);
  if (!changed("panel", key)) return;
  const nodes = key === draft.key ? draft.nodes : PANELS[kind](panel, tap);
  if (kind !== "plain" && kind !== "secret") draft = { key, nodes };
  put(byId("controls"), nodes);
}

function replyButton(button) {
  const colour = Object.keys(DECKS).find((deck) => button === deck || button.startsWith(DECKS[deck]));
  const onclick = () => tap({ button, items: button === "yes" ? orderOnScreen() : [] });
  return html("button", { class: colour ? `deck ${colour}` : "reply", "data-key": button, onclick }, colour && deckIcon(colour), capital(button));
}

function drawPanel(view, isNewSeat) {
  const { panel, seat, paused, card } = view;
  const { kind, buttons, commands } = panel;
  const replies = buttons.filter((button) => kind !== "buzzer" || button !== "buzz");
  const isCheck = buttons.includes("no") && kind !== "ranking";
  const idle = paused ? "Paused" : "Nothing to do just now";
  const title = (card && card.text === panel.title ? "" : panel.title) || (kind === "plain" && !replies.length ? idle : "Over to you");
  question = panel.question;
  settle(byId("panel"), panel);
  const focused = document.activeElement;
  write("panel-title", title);
  byId("seated").dataset.kind = isCheck ? "check" : kind === "plain" && !replies.length ? "idle" : kind;
  byId("panel").className = `panel ${kind}-panel ${buttons.includes("yes") ? "checking" : ""}`;
  byId("controls").hidden = isCheck;
  write("reply", panel.notice);
  keepingFocus(() => {
    drawControls(view);
    byId("options").hidden = kind === "lobby" || !panel.settings.length;
    drawSettings(byId("settings"), kind === "lobby" ? panel.settings : [], tap);
    drawSettings(byId("option-rows"), kind === "lobby" ? [] : panel.settings, tapAtOnce);
    if (changed("buttons", replies)) put(byId("buttons"), replies.map(replyButton));
    if (!changed("commands", commands)) return;
    const command = (button) => html("button", { class: button === "resume" ? "primary" : "small", "data-key": button === "resume" ? "pause" : button, onclick: () => tapAtOnce({ button }) }, capital(button));
    put(byId("commands"), commands.filter((name) => NEAR_AT_HAND.includes(name)).map(command));
    put(byId("more-commands"), commands.filter((name) => !NEAR_AT_HAND.includes(name)).map(command));
  });
  if (changed("call", [byId("seated").dataset.kind, panel.items, kind === "plain" && replies])) {
    scrollTo(0, 0);
    if (byId("seated").dataset.kind !== "idle" && navigator.vibrate && (navigator.userActivation || {}).hasBeenActive) navigator.vibrate(80);
  }
  if (changed("lock", kind === "ranking" && replies) && kind === "ranking" && replies.length) byId("buttons").scrollIntoView({ block: "nearest" });
  // The heading over a row of buttons is a line of the host's, which the captions tell.
  const isNews = changed("title", [seat, panel.title]) && !(kind === "plain" && replies.length);
  const isNewCheck = changed("check", isCheck && question) && isCheck;
  if (isNewCheck && focused !== byId("line")) byId("buttons").firstChild.focus();
  else if (isNewSeat || (!focused.isConnected && document.activeElement === document.body)) byId("panel-title").focus();
  else if (isNews && !isCheck) announce(panel.title && title);
  announceSettings(panel, view.lobby);
}

function news(view) {
  const { things, reveal, panel, awards } = view;
  if (isOver(view)) return [!soloScore(view.board) && trophy(), awardList(awards)];
  const line = ({ thing, givers, points }) =>
    html("li", null, html("b", null, thing), ` ${plural(points, "point")} to ${listed(givers) || "nobody"}`);
  if (reveal.length) return html("ul", { class: "news", "aria-label": "The reveal" }, [...reveal].reverse().map(line));
  const alreadyShown = panel && panel.items.some((item) => things.includes(item));
  return things.length > 0 && !alreadyShown && html("ul", { class: "news", "aria-label": "On the table" }, things.map((thing) => html("li", null, thing)));
}

function draw(view) {
  const { seat, board } = view;
  const seated = seat !== null;
  const onTeam = board ? board.sides.findIndex((side) => (side.players || [side.name]).includes(seat)) : -1;
  const badge = onTeam < 0 ? [seat, view.seats.findIndex(({ name }) => name === seat)] : [board.sides[onTeam].name, onTeam];
  if (changed("me", [seat, badge])) put(byId("me"), seated ? [pawnIcon(...badge), html("span", null, seat)] : "Join the game");
  byId("picker").hidden = seated;
  byId("seated").hidden = !seated;
  const isNewSeat = changed("seat", seat);
  if (isNewSeat) notify("");
  if (seated) {
    askedAfter = null;
    drawPanel(view, isNewSeat);
  } else {
    drawSeats(view);
    if (changed("panel", null)) put(byId("controls"));
    if (isNewSeat) byId("picker-title").focus();
  }
  write("headline", headline(view));
  byId("headline").classList.toggle("buzzed", Boolean(view.buzzer));
  drawMoment(view);
  if (changed("news", [isOver(view), view.awards, view.things, view.reveal, seated && view.panel.items])) put(byId("news"), news(view));
  if (changed("standings", board)) put(byId("standings"), board && standings(board, true));
  drawClock(view.clock);
  drawStatus(view);
  drawCaptions(view.captions);
}

const send = connect("phone", draw);

onName(byId("name-form"), (message) => {
  askedAfter = refusals.length;
  return tell(message);
});
byId("say-form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (byId("line").value.trim() && tell({ type: "say", text: byId("line").value, question })) byId("line").value = "";
});
byId("leave").addEventListener("click", () => send({ type: "leave" }));
