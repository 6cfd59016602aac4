// Each shortcut presses a button that is on the page, so the keyboard can do nothing that a click cannot.
import { $, $$ } from "./dom.js";
import { aim, fight } from "./fight.js";
import { surface } from "./map.js";

const BUTTONS = {
  y: '#waiting [data-do="yes"]',
  n: '#waiting [data-do="no"], #turn [data-do="next"]',
  a: '[data-do="auto"]',
  A: '[data-do="auto npcs"]',
  u: '[data-do="undo"]',
  U: '[data-do="redo"]',
  e: "#actions [data-sheet]",
  c: '.tools [data-dialog="commands"]',
  v: "#advise",
  V: "[data-plan]",
  p: '[data-dialog="players"]',
  r: "#real-dice",
  m: "#map-switch",
  f: '[data-zoom="fit"]',
  w: "#wide-switch",
  b: "#draw-switch",
  l: '[data-map-tool="ruler"]',
  g: '[data-map-tool="ping"]',
  x: "#exposure",
  d: "#falls",
  s: "#as-players",
  "?": "#keys-switch",
};

/** Enemies who are still fighting come first, then friends, then the fallen. */
function targets() {
  const ours = fight.card(fight.up ?? fight.own)?.side;
  const rank = (row) => {
    const { fighting, side } = fight.card(row.dataset.pick) ?? {};
    return fighting ? Number(side === ours) : 2;
  };
  return $$("#order .combatant:not(.up)").sort((one, other) => rank(one) - rank(other));
}

function step(by) {
  const rows = targets();
  const at = rows.findIndex((row) => row.dataset.pick === fight.target);
  const row = rows.at(at < 0 ? Math.min(by, 0) : (at + by) % rows.length);
  row?.focus();
  aim({ target: row?.dataset.pick });
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if ($("dialog[open]") || target.matches("input:not([type=checkbox]), select, textarea") || event.altKey)
    return;
  // A slip among the editor's keys must not play a turn.
  if (document.body.classList.contains("drawing") && !["b", "l", "/", "?"].includes(key)) return;
  if (event.ctrlKey || event.metaKey) {
    if (key.toLowerCase() !== "z") return;
    $(BUTTONS[event.shiftKey ? "U" : "u"])?.click();
  } else if (key === "j" || key === "k") step(key === "j" ? 1 : -1);
  else if (key === "Escape") surface.tool ? surface.use(null) : aim();
  else if (key === "/") $("#command")?.focus();
  else if (event.repeat) return;
  else if (/^[1-9]$/.test(key)) $$('#actions[aria-busy="false"] .attack > [data-do]')[key - 1]?.click();
  else if (key in BUTTONS) $(BUTTONS[key])?.click();
  else return;
  event.preventDefault();
});
