// Real dice: the GM's switch and the dialog that asks for one.
import { $, ask, element, on } from "./dom.js";
import { fight, page } from "./fight.js";

const MOST_FACE_BUTTONS = 20;
const toggle = $("#real-dice");
let switching = 0; // changes that the table has yet to answer, and whose news must not be undone by older news

export const usingRealDice = () => Boolean(toggle?.checked);

async function switchTo(real) {
  toggle.checked = real;
  localStorage.setItem("real dice", real);
  switching++;
  await ask(`${page}/dice`, { json: { real } }).finally(() => switching--);
}

export function showRealDice(real) {
  if (!fight.gm || switching) return;
  if (real === null) switchTo(localStorage.getItem("real dice") === "true");
  else toggle.checked = real;
}

on("change", "#real-dice", ({ checked }) => switchTo(checked));

export const facesInWords = (faces) => faces.map((face) => face ?? "?").join(", ");

/** Resolves to a face, "one" or "all" for the table to roll, or nothing if the GM gives up. */
export function askForDie({ sides, purpose }, soFar) {
  const dialog = $("#die");
  const typed = Object.assign($("input", dialog), { max: sides, value: "" });
  const faces = Array.from({ length: sides > MOST_FACE_BUTTONS ? 0 : sides }, (_, at) => String(at + 1));
  $("h2", dialog).textContent = `Roll a d${sides} for ${purpose}`;
  $(".so-far", dialog).textContent = soFar.length ? `So far: ${facesInWords(soFar)}` : "The first die";
  $(".faces", dialog).replaceChildren(
    ...faces.map((face) => element("button", { type: "button", onclick: () => dialog.close(face) }, face)),
  );
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "typed" ? typed.value : dialog.returnValue);
  });
}

// The dialog can open between the two halves of a double-click, and the second is not meant for it.
function ignoreSecondClick(event) {
  if (event.detail !== 2) return;
  event.preventDefault();
  event.stopPropagation();
}
for (const type of ["mousedown", "click"]) $("#die")?.addEventListener(type, ignoreSecondClick, true);
