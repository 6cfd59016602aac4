// A click is lost if its button moves or is redrawn while it is held down, so the server's news waits.

let held = false;
const waiting = [];

/** Resolves, in the order asked, once no button is held down and its click has been handled. */
export function released() {
  if (held || waiting.length) return new Promise((resolve) => waiting.push(resolve));
}

function release() {
  if (!held) return;
  held = false;
  // The click comes straight after the pointer lifts, and the next press may too.
  setTimeout(() => held || waiting.splice(0).forEach((resolve) => resolve()));
}

addEventListener("pointerdown", (event) => {
  held ||= !event.button && Boolean(event.target.closest("button, summary, a"));
});
for (const type of ["pointerup", "pointercancel", "contextmenu", "blur", "visibilitychange"]) addEventListener(type, release);
addEventListener("pointermove", (event) => event.buttons || release()); // in case it lifted unseen
