// The one way to send a command: in the order given, and with real dice if they are wanted.
import { ask, tell } from "./dom.js";
import { fight, page } from "./fight.js";
import { askForDie, facesInWords, usingRealDice } from "./real-dice.js";

let last = null; // the end of the queue

/**
 * Resolves to whether it was done. Its parts are words, and fields such as `{ slot, text }` or `{ slot, who }`.
 * A version ties it to the view that offered it.
 * It waits for those before it, and is given up if one of them fails, since it may have counted on that.
 * Unless it `repeats`, the same command again before any answer is impatience, and is done once.
 * If it is refused, the GM is offered the action `instead`, or else to overrule.
 */
export async function send(parts, version, { repeats = false, instead = null } = {}) {
  const command = JSON.stringify(parts);
  if (last?.command === command && !repeats) return false;
  const before = last?.outcome ?? Promise.resolve(true);
  const outcome = before.then((done) => done && attempt(parts, version ?? latestVersion(), instead));
  last = { command, outcome };
  document.body.ariaBusy = true;
  try {
    return await outcome;
  } finally {
    if (last?.outcome === outcome) last = null;
    document.body.ariaBusy = last !== null;
  }
}

/** Resolves once every command that has been sent is answered. */
export const whenSent = () => last?.outcome;

// The live updates can lag behind the answers, and what this page did itself makes nothing stale.
const leftBehind = new Set();
let reached = null;
const latestVersion = () => (leftBehind.has(fight.version) ? reached : fight.version);
// Once the updates have caught up these are forgotten, since an undo brings a player's old version back.
const forgetIfCaughtUp = () => leftBehind.has(fight.version) || leftBehind.clear();
fight.addEventListener("view", forgetIfCaughtUp);

async function attempt(parts, version, instead) {
  const json = {
    parts: parts.map((part) => (typeof part === "string" ? { text: part } : part)),
    version,
    dice: [],
    real_dice: usingRealDice(),
  };
  try {
    const done = await withDice(json);
    if (!done) return false;
    leftBehind.add(version);
    reached = done.version;
    forgetIfCaughtUp();
    tell(done.notes.join("\n"));
    fight.announce("done", done);
    return true;
  } catch (problem) {
    if (problem.kind === "stale") leftBehind.clear();
    const overrule = problem.can_force && { label: "Overrule", run: () => send(["force", ...parts], version) };
    const action = (problem.kind === "refused" && instead) || overrule;
    const faces = json.dice.length ? ` The faces that you gave were ${facesInWords(json.dice)}.` : "";
    const doubt = problem.kind === "offline" ? " That may or may not have been done: check the log." : "";
    tell(problem.message + doubt + faces, { error: true, action });
    return false;
  }
}

/** Tries again with one more face each time. Until the last try, nothing has changed. */
async function withDice(json) {
  for (;;) {
    const done = await ask(`${page}/do`, { json: { ...json, id: crypto.getRandomValues(new Uint32Array(3)).join() } });
    if (!done.die) return done;
    json.version = done.version;
    const answer = await askForDie(done.die, json.dice);
    if (!answer) return null;
    if (answer === "all") json.real_dice = false;
    else json.dice.push(answer === "one" ? null : Number(answer));
  }
}
