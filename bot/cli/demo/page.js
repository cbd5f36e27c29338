// The demo's script, which runs beside simcord's. It makes that page behave as Discord does in play:
// no click is dropped, the channel scrolls to new messages, countdowns run, and a reload keeps the viewer.

import { appendMarkdownOrText } from "/text.js";

const MAX_WAITING = 20;
const MAX_TRIES = 240;
const MAX_PRESS_MS = 5000;

const find = (selector) => document.querySelector(selector);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const timeline = find("#channel-timeline");
const messages = find("#channel-message-list");

const style = new CSSStyleSheet();
style.replaceSync(`
  /* A card would show as a broken image until its picture has loaded. */
  img.custom-emoji:not([src]) { visibility: hidden; }
  /* These would wrap the toolbar now and then, and move the buttons from under the pointer. */
  #view-action-output { display: none; }
  @media (width > 760px) { #action-status { flex-basis: 0; } }
  /* Discord's sizes: simcord draws every heading alike, and no emoji grows with one. */
  h1.markdown-heading { font-size: 24px; line-height: 33px; }
  h2.markdown-heading { font-size: 20px; line-height: 27px; }
  .markdown-heading .custom-emoji { width: 1.375em; height: 1.375em; }
  /* On a desktop, an emoji in an embed stays small even in a heading. */
  @media (width > 760px) { .embed-card .custom-emoji, .embed-card .markdown-heading .custom-emoji { width: 18px; height: 18px; } }
  /* A command's long description would push Send off a phone's screen. */
  .command-context-text { contain: inline-size; }
  /* A click on a dimmed button still counts. */
  button.component-button[aria-disabled="true"]:enabled { cursor: progress; }
`);
document.adoptedStyleSheets = [style];

// ---- Actions wait their turn. simcord drops any that is made while the tab's last one is under way.

const waiting = []; // selectors of the buttons to click and the forms to submit
let replaying = false;

function busy() {
  const { pendingAction, awaitingRevision } = window.simcordPreview;
  return pendingAction !== null || awaitingRevision !== null;
}

async function enqueue(selector) {
  if (waiting.includes(selector) || waiting.length === MAX_WAITING) return;
  waiting.push(selector);
  if (waiting.length > 1) return; // an earlier call is already working through the queue
  while (waiting.length) {
    await sleep(10);
    if (busy()) continue;
    const element = find(waiting.shift());
    replaying = true;
    if (element instanceof HTMLFormElement) element.requestSubmit();
    else element?.click();
    replaying = false;
  }
}

function holdIfBusy(event, selector) {
  if (replaying || !(waiting.length || busy())) return;
  event.preventDefault();
  event.stopPropagation();
  enqueue(selector);
}

addEventListener("click", (event) => {
  const control = event.target.closest("button.component-button, .select-option, .history-button");
  if (!control) return;
  const key = control.dataset.controlKey;
  // The second half of a double click. Sent later, it would draw another card.
  if (key && key === window.simcordPreview.pendingAction?.controlKey) return;
  holdIfBusy(event, key ? `[data-control-key="${CSS.escape(key)}"]` : `#${CSS.escape(control.id)}`);
}, true);

addEventListener("submit", (event) => {
  const selector = ["#channel-composer", ".modal-dialog"].find((form) => event.target.matches(form));
  if (selector) holdIfBusy(event, selector);
}, true);

// Enter sends a command without a submit event, unless it picks the highlighted suggestion.
// After a suggestion is clicked nothing has the focus, and simcord would not hear it at all.
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !find(".command-row")) return;
  if (!event.target.matches("body, .command-chip, .command-option-input")) return;
  if (event.target.hasAttribute("aria-activedescendant")) return;
  event.preventDefault();
  event.stopPropagation();
  find("#channel-composer").requestSubmit();
}, true);

// A form opens with the focus on its close button, where typing a bet and Enter would discard it.
addEventListener("focusin", ({ target, relatedTarget }) => {
  const opening = target.matches(".modal-close") && !relatedTarget?.closest(".modal-dialog");
  if (opening) find(".modal-input")?.focus();
});

const send = find("#send-message");
new MutationObserver(() => (send.disabled &&= false)).observe(send, { attributeFilter: ["disabled"] });

// Updates wait while the pointer is down: one replaces the buttons, and the press would then be no click.
let pressEnded = Promise.resolve();
find("#preview-app").addEventListener("pointerdown", (event) => {
  if (event.button !== 0) return;
  pressEnded = new Promise((resolve) => {
    const end = () => setTimeout(resolve, 50); // a tap's click comes a moment after the finger lifts
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, end, { once: true });
    setTimeout(resolve, MAX_PRESS_MS);
  });
}, true);

// ---- The channel stays at its newest message, until the reader scrolls up.

let following = true;
let lastTop = 0;
let touched = false; // until then, any scroll is simcord's, to the top of the newest message
for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, () => (touched = true), true);

function follow() {
  if (!following) return;
  timeline.scrollTop = timeline.scrollHeight;
  timeline.dispatchEvent(new Event("scroll")); // at once, or simcord restores its old position
}

timeline.addEventListener("scroll", () => {
  const { scrollTop, scrollHeight, clientHeight } = timeline;
  following = scrollHeight - scrollTop - clientHeight < 2 || (following && scrollTop >= lastTop);
  lastTop = scrollTop;
  if (touched || following) return;
  following = true;
  follow();
});

const resizes = new ResizeObserver(follow);
resizes.observe(timeline);
resizes.observe(messages);

function followReply({ outcomes }) {
  if (window.simcordPreview.pendingAction?.kind === "focus") following = false; // picked from the sidebar
  if (!outcomes.some(({ kind, messageId }) => messageId && kind !== "source_edit")) return;
  following = true;
  follow();
  if (!find("#history-newer").hidden) enqueue("#new-messages"); // earlier messages were loaded
}

// ---- Countdowns run on the demo's clock. simcord draws each once.

const countdowns = new WeakMap(); // whether a <time> is relative, as in "in 30 seconds"
let clockOffset = null;

function relativeText(time, profile) {
  const holder = document.createElement("span");
  const token = { type: "timestamp", style: "R", unix: Date.parse(time.dateTime) / 1000 };
  appendMarkdownOrText(holder, "", [{ type: "inline", children: [token] }], profile);
  return holder.textContent;
}

function countDown() {
  const times = messages.querySelectorAll("time.discord-timestamp");
  if (!times.length) return;
  const { profile } = window.simcordPreview;
  const now = { ...profile, presentationTime: performance.now() + clockOffset };
  for (const time of times) {
    if (!countdowns.has(time)) countdowns.set(time, time.textContent === relativeText(time, profile));
    if (!countdowns.get(time) || clockOffset === null) continue;
    time.ariaLive = "off"; // or a screen reader says every second
    time.firstChild.data = relativeText(time, now);
  }
}

setInterval(countDown, 250);

new MutationObserver(() => {
  countDown();
  follow();
}).observe(messages, { childList: true, subtree: true });

// ---- All of the above learn what happens from the page's own requests.

const plainFetch = window.fetch;

// After one action with no answer, simcord takes no other. It acts on a repeated one only once.
async function fetchUntilAnswered(path, options, triesLeft = MAX_TRIES) {
  try {
    const response = await plainFetch(path, options);
    if (response.status < 500 || !triesLeft) return response;
  } catch (error) {
    if (!triesLeft || options?.signal?.aborted) throw error;
  }
  await sleep(250);
  return fetchUntilAnswered(path, options, triesLeft - 1);
}

window.fetch = async (path, options) => {
  if (!["/api/pages", "/api/state", "/api/action"].includes(path)) return plainFetch(path, options);
  if (path === "/api/pages") {
    options = { ...options, body: JSON.stringify({ viewer_id: sessionStorage.getItem(location.hash) }) };
  }
  const response = await (path === "/api/state" ? plainFetch : fetchUntilAnswered)(path, options);
  if (!response.ok) return response;
  if (path === "/api/state") clockOffset = response.headers.get("X-Demo-Time") * 1000 - performance.now();
  const body = await response.json();
  await pressEnded;
  if (path === "/api/action") followReply(body);
  else sessionStorage.setItem(location.hash, body.viewerId);
  return Object.assign(response, { json: async () => body });
};
