// The table page.

import { DECKS, deckIcon, paint, pawnIcon, qr, trophy } from "./art.js";
import { aside, byId, capital, changed, fit, html, put, write } from "./dom.js";
import { gameOf, headline, isOver, soloScore, winnersOf } from "./games.js";
import { connect } from "./link.js";
import { announceSettings, drawSettings, keepingFocus, onName } from "./lobby.js";
import { drawCaptions, drawClock, drawStatus, standings } from "./parts.js";
import { isSettled, settle } from "./settle.js";
import { awardList, drawMoment } from "./show.js";

const PHONE_STATES = { free: "no phone", here: "✓", away: "phone away" };
const MOST_CAPTIONS = 4;
const tall = matchMedia("(max-aspect-ratio: 1/1)");
const bare = (url) => url.replace("http://", "");
let latest = null;

const tap = (control) => isSettled(byId("set-up")) && send({ type: "tap", ...control });

const joinCode = (code) => html("p", { class: "join-code" }, html("span", { class: "eyebrow" }, "Code "), html("b", null, code));

const freeButtons = ({ seats, mayFree }) =>
  seats
    .filter(({ phone }) => mayFree && phone === "away")
    .map(({ name }) => html("button", { class: "small", onclick: () => send({ type: "free", seat: name }) }, `Free ${name}'s seat`));

function company({ invitation, seats, lobby }) {
  const chip = ({ name, phone }) =>
    html("li", { class: phone === "here" ? "done" : "" }, pawnIcon(name, seats.findIndex((seat) => seat.name === name)), html("b", null, name), invitation.phones && html("span", null, phone === "here" && aside(" has joined"), ` ${PHONE_STATES[phone]}`));
  const team = ([name, players]) =>
    html("section", { class: "team" }, html("h3", null, name), html("ul", { class: "chips" }, seats.filter((seat) => players.includes(seat.name)).map(chip)));
  if (lobby && lobby.teams.length) return html("div", { class: "teams fitted" }, lobby.teams.map(team));
  return seats.length > 0 && html("ul", { class: "chips fitted", "aria-label": "Players" }, seats.map(chip));
}

function lobby(view) {
  const { invitation } = view;
  const invite = invitation.phones
    ? html(
        "div",
        { class: "invite" },
        qr(invitation.qr),
        html("div", null, html("h2", null, "Grab your phone"), html("p", null, "Scan this, or open"), html("p", { class: "address" }, bare(invitation.phones)), joinCode(invitation.code)),
      )
    : [html("div", { class: "parade" }, Object.keys(DECKS).map(deckIcon)), html("h2", { class: "welcome" }, "Let's play!"), html("p", null, "Just talk to the host. Say “help” at any time. To let phones join, start the host with --lan.")];
  return html(
    "div",
    { class: "lobby" },
    invite,
    company(view),
    html("p", { class: "freeing" }, freeButtons(view)),
    invitation.screens && html("p", { class: "screens" }, `On another screen, open ${bare(invitation.screens)} and enter ${invitation.code}.`),
  );
}

function drawSetUp({ panel, lobby }) {
  byId("set-up").hidden = !panel;
  if (!changed("set-up", panel) || !panel) return;
  settle(byId("set-up"), panel);
  const start = panel.buttons.map((button) => html("button", { class: "primary", "data-key": button, onclick: () => tap({ button }) }, capital(button)));
  keepingFocus(() => {
    drawSettings(byId("settings"), panel.settings, tap);
    if (changed("start", [panel.title, panel.buttons])) put(byId("start"), start.length ? start : panel.title);
  });
  announceSettings(panel, lobby);
}

function finale({ board, awards }) {
  const solo = soloScore(board);
  const confetti = Array.from({ length: 36 }, (_, index) =>
    html("i", { "--across": (index * 37) % 100, "--late": ((index * 53) % 41) / 41, "--paint": paint("", index) }),
  );
  return html(
    "div",
    { class: "finale" },
    !solo && [html("div", { class: "confetti" }, confetti), trophy()],
    html("p", { class: "eyebrow" }, solo ? "Final score" : board.winners.length > 1 ? "The winners are" : "The winner is"),
    html("h2", { class: "fitted" }, solo || winnersOf(board)),
    html("div", { id: "awards" }, awardList(awards)),
  );
}

/** The way in stays in a corner for the whole game. */
function drawJoin(view) {
  const { invitation, seats, mayFree, board } = view;
  const missing = seats.filter(({ phone }) => phone !== "here").map(({ name }) => name);
  const box = byId("join");
  box.hidden = !(board && invitation.phones);
  if (!changed("join", [box.hidden, invitation, seats, mayFree])) return;
  const free = freeButtons(view);
  const note = free.length ? free : missing.length > 0 && html("p", { class: "missing" }, `No phone: ${missing.join(", ")}`);
  put(box, !box.hidden && [html("div", { class: "fitted" }, html("p", { class: "address" }, bare(invitation.phones)), joinCode(invitation.code), note), qr(invitation.qr)]);
}

/** Older lines make way before the newest is shrunk, unless all are wanted. */
function fitCaptions() {
  const log = byId("captions");
  const lines = [...log.children];
  const whole = byId("history").getAttribute("aria-expanded") === "true";
  log.style.setProperty("--fit", 1);
  lines.forEach((line, index) => line.classList.toggle("unseen", !whole && index < lines.length - MOST_CAPTIONS));
  if (whole) return;
  for (const line of lines.slice(-MOST_CAPTIONS, -1)) line.classList.toggle("unseen", log.scrollHeight > log.clientHeight + 1);
  fit(log);
}

function draw(view) {
  latest = view;
  const { board, remark } = view;
  const game = board && gameOf(board);
  const over = isOver(view);
  const mode = !board ? "lobby" : over ? "over" : game.frame;
  const stage = byId("stage");
  byId("game").dataset.mode = mode;
  write("headline", headline(view));
  byId("headline").classList.toggle("buzzed", Boolean(view.buzzer));
  const progress = board && !over && (board.lastRound ? "last round" : game.progress(board));
  write("title", board ? [board.title, progress].filter(Boolean).join(" · ") : view.lobby ? view.lobby.game : "voice-host");

  const still = mode === "lobby" ? [view.invitation, view.seats, view.lobby] : over && board.winners;
  if (changed("still", still) && still) put(stage, over ? finale(view) : lobby(view));
  if (changed("awards", view.awards) && over) put(byId("awards"), awardList(view.awards));
  if (!still) game.drawStage(stage, view, tall.matches);
  drawSetUp(view);

  if (changed("standings", board)) put(byId("standings"), board && standings(board, mode !== "track"));
  drawMoment(view, !still && game.upNext);
  byId("remark").hidden = !remark || mode === "lobby" || (mode === "track" && Boolean(view.card));
  write("remark", remark);
  drawJoin(view);
  drawClock(view.clock);
  drawStatus(view);
  if (drawCaptions(view.captions) | changed("footer", byId("join").hidden)) fitCaptions();
  document.querySelectorAll(".fitted").forEach(fit);
}

const send = connect("table", draw);

onName(byId("name-form"), send);
byId("history").addEventListener("click", ({ currentTarget }) => {
  const open = currentTarget.getAttribute("aria-expanded") !== "true";
  currentTarget.setAttribute("aria-expanded", open);
  currentTarget.textContent = open ? "Close" : "Earlier";
  byId("game").classList.toggle("looking-back", open);
  fitCaptions();
  byId("captions").scrollTop = byId("captions").scrollHeight;
  if (open) byId("captions").focus();
});
addEventListener("resize", () => {
  if (!latest) return;
  draw(latest);
  fitCaptions();
});
