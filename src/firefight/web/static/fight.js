// The fight as this page last heard of it, what is picked, and the one way to send a command.
import { $, ask, element, tell } from "./dom.js";

const { link, own } = document.body.dataset;
export const page = `/table/${link}`;
export const api = `/api/${link}`;

export const fight = Object.assign(new EventTarget(), {
  gm: document.body.classList.contains("gm"),
  own,
  version: null,
  state: { combatants: [] },
  sides: {},
  target: "",
  point: null,
  weapon: "",
  card: (name) => fight.state.combatants.find((card) => card.name === name),
  acting: () => fight.state.turn != null && (fight.gm || fight.state.turn === own),
  announce: (type, detail) => fight.dispatchEvent(new CustomEvent(type, { detail })),
});

export function aim({ target = "", point = null } = {}) {
  Object.assign(fight, { target, point, weapon: "" });
  fight.announce("aim");
}

let busy = false;

/** Resolves to whether it was done. A version says which view the user was looking at. */
export async function send(command, version = fight.version) {
  if (busy) return false;
  busy = true;
  document.body.ariaBusy = "true";
  try {
    const done = await withDice({ command, version, dice: [], real_dice: Boolean($("#real-dice")?.checked) });
    if (!done) return false;
    // Unless the stream has been quicker, the next command follows on from this one.
    if (fight.version === version) fight.version = done.version;
    tell(done.notes.join("\n"));
    fight.announce("done", done);
    return true;
  } catch (problem) {
    const mayOverrule =
      fight.gm && problem.kind === "refused" && !/^(force|undo|redo|auto|aftermath)\b/i.test(command);
    const action = mayOverrule && { label: "Overrule", run: () => send(`force ${command}`, version) };
    tell(problem.message, { error: true, action });
    return false;
  } finally {
    busy = false;
    document.body.ariaBusy = "false";
  }
}

/** Tries again with one more face each time. Until the last try, nothing has changed. */
async function withDice(json) {
  for (;;) {
    const done = await ask(`${page}/do`, { json });
    if (!done.die) return done;
    const answer = await askForDie(done.die);
    if (!answer) return null;
    if (answer === "all") json.real_dice = false;
    else json.dice.push(answer === "one" ? null : Number(answer));
  }
}

const MOST_FACE_BUTTONS = 20;

function askForDie({ sides, purpose }) {
  const dialog = $("#die");
  const typed = Object.assign($("input", dialog), { max: sides, value: "" });
  const faces = Array.from({ length: sides > MOST_FACE_BUTTONS ? 0 : sides }, (_, at) => String(at + 1));
  $("h2", dialog).textContent = `Roll a d${sides} for ${purpose}`;
  $(".faces", dialog).replaceChildren(
    ...faces.map((face) => element("button", { type: "button", onclick: () => dialog.close(face) }, face)),
  );
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "typed" ? typed.value : dialog.returnValue);
  });
}
