// The connection to the host: the join code, the seat's token, and coming back after a sleep.

import { allowSleep, keepAwake } from "./awake.js";
import { byId, stored, write } from "./dom.js";
import { polledLine, socketLine } from "./lines.js";

const REFUSALS = {
  ask: "",
  token: "That game is over, or your seat was freed. Enter the code to join.",
  code: "That isn't this game's code.",
  wait: "Too many tries. Wait half a minute, then try again.",
  "no-phones": "This game isn't using phones.",
  taken: "Someone has just taken that seat.",
  name: "A name needs a letter or a digit.",
  "name-taken": "That name is taken. If it is you, on another phone, give up the seat there, or have it freed on the host's own screen. If not, add an initial.",
  "too-late": "The game moved on before that could count.",
  "not-now": "That can't be done just now.",
};
const LOST = "Lost touch with the host. Trying again…";
const UNSENT = "The connection dropped, so that may not have reached the host. Look, and send it again.";
const AT_REST = { kind: "plain", title: "Thanks for playing!", items: [], buttons: [], settings: [], commands: [], notice: "" };
const REPLY_MS = 4000;
const PING_MS = 15000;

export const notify = (text) => write("notice", text);

/** Calls `draw(view)` on every change, and returns a function that sends a message if it can. */
export function connect(role, draw) {
  let line = null;
  let polling = false;
  let answered = false;
  let awaiting = false;
  let code = stored("localStorage", "code");
  let token = role === "phone" ? stored("sessionStorage", "token") : "";
  let offered = "";
  let failures = 0;
  let refused = false;
  let ended = false;
  let timer = 0;
  let unconfirmed = false;
  const view = {};

  function open() {
    if (line) line.close();
    refused = answered = false;
    offered = token || (role === "phone" ? stored("localStorage", "token") : "");
    const greet = () => send({ type: "hello", role, code, token: offered, new_tab: !token });
    line = (polling ? polledLine : socketLine)(greet, receive, lose);
    awaitReply();
  }

  function awaitReply() {
    clearTimeout(timer);
    awaiting = true;
    timer = setTimeout(lose, REPLY_MS);
  }

  function lose() {
    clearTimeout(timer);
    line.close();
    if (refused) return;
    // Safari can refuse or stall a WebSocket to a private address, so each kind of line gets its turn.
    if (!answered) polling = !polling;
    if (!ended && (answered || failures)) notify(LOST);
    awaiting = false;
    timer = setTimeout(open, Math.min(4000, 400 * 2 ** failures++));
  }

  function send(message) {
    return line.send(JSON.stringify(message));
  }

  // A line that has silently died takes a message without complaint, so a ping follows each.
  function sendAndCheck(message) {
    if (!send(message)) return false;
    unconfirmed = true;
    send({ type: "ping" });
    awaitReply();
    return true;
  }

  function receive(message) {
    if (message.type === "pong") unconfirmed = false;
    if (!(unconfirmed && answered)) {
      clearTimeout(timer);
      awaiting = false;
    }
    answered = true;
    if (message.type === "view") show(message.parts);
    else if (message.type === "refused") turnAway(message.why);
    else if (message.type === "denied") notify(REFUSALS[message.why]);
    else if (message.type === "goodbye") {
      ended = true;
      allowSleep();
      notify("The host has stopped.");
      const panel = role === "phone" && view.panel ? { ...view.panel, ...AT_REST } : null;
      show({ clock: null, listening: false, panel });
    }
  }

  function show(parts) {
    // Only the first view of a connection holds every part.
    if (["seats", "board", "card", "things", "paused"].every((part) => part in parts)) {
      failures = 0;
      ended = false;
      keepAwake();
      notify(unconfirmed ? UNSENT : "");
      unconfirmed = false;
      if (code) stored("localStorage", "code", code);
    }
    if ("token" in parts) keep(parts.token);
    byId("gate").hidden = true;
    byId("game").hidden = false;
    draw(Object.assign(view, parts));
  }

  function keep(newToken) {
    if (newToken || stored("localStorage", "token") === token) stored("localStorage", "token", newToken || "");
    token = newToken || "";
    stored("sessionStorage", "token", token);
  }

  function turnAway(why) {
    refused = true;
    const stale = why === "code" && code === stored("localStorage", "code");
    if (why !== "wait") {
      if (stale) stored("localStorage", "code", "");
      token = offered;
      keep("");
    }
    code = "";
    notify("");
    byId("game").hidden = true;
    byId("gate").hidden = false;
    byId("gate-error").textContent = stale ? "A new game has a new code." : REFUSALS[why];
    byId("code").focus();
    byId("code").select();
  }

  function openWithLinkedCode() {
    if (/^#\d+$/.test(location.hash)) code = location.hash.slice(1);
    history.replaceState(null, "", location.pathname);
    open();
  }

  // A connection that died while the phone slept can still look open.
  function wake() {
    if (document.hidden || refused || awaiting) return;
    if (send({ type: "ping" })) awaitReply();
    else open();
  }

  byId("gate-form").addEventListener("submit", (event) => {
    event.preventDefault();
    code = byId("code").value.replace(/\D/g, "");
    open();
  });
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  setInterval(wake, PING_MS);
  addEventListener("pagehide", () => line.close());
  addEventListener("hashchange", openWithLinkedCode);
  openWithLinkedCode();
  return sendAndCheck;
}
