// The one way to send a command: in the order given, and with real dice if they are wanted.
import { $, ask, element, tell } from "./dom.js";
import { fight, page } from "./fight.js";

let last = null; // the end of the queue

/**
 * Resolves to whether it was done. A version ties it to the view that offered it.
 * It waits for those before it, and is given up if one of them fails, since it may have counted on that.
 * The same command again, before any answer, is impatience and is done once.
 */
export async function send(command, version) {
  if (last?.command === command) return false;
  const before = last?.outcome ?? Promise.resolve(true);
  const outcome = before.then((done) => done && attempt(command, version ?? latestVersion()));
  last = { command, outcome };
  document.body.ariaBusy = true;
  try {
    return await outcome;
  } finally {
    if (last?.outcome === outcome) last = null;
    document.body.ariaBusy = last !== null;
  }
}

// The stream can lag behind the answers, and what this page did itself makes nothing stale.
const leftBehind = new Set();
let reached = null;
const latestVersion = () => (leftBehind.has(fight.version) ? reached : fight.version);
// Once the stream has caught up they are forgotten, since an undo brings a player's old version back.
const forgetIfCaughtUp = () => leftBehind.has(fight.version) || leftBehind.clear();
fight.addEventListener("view", forgetIfCaughtUp);

async function attempt(command, version) {
  try {
    const done = await withDice({ command, version, dice: [], real_dice: Boolean($("#real-dice")?.checked) });
    if (!done) return false;
    leftBehind.add(version);
    reached = done.version;
    forgetIfCaughtUp();
    tell(done.notes.join("\n"));
    fight.announce("done", done);
    return true;
  } catch (problem) {
    if (problem.kind === "stale") leftBehind.clear();
    const action = problem.can_force && { label: "Overrule", run: () => send(`force ${command}`, version) };
    tell(problem.message, { error: true, action });
    return false;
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
