// The editor in the encounter builder. The server works each edit out, and it is made to the draft here.
import { $, $$, on, oneAtATime, Problem, tell } from "../dom.js";
import { draft, post } from "../builders/draft.js";
import { onDrop, putTogether } from "../files.js";
import { Surface } from "../map/surface.js";
import { missionMarks } from "../table-map/mission.js";
import * as commands from "./commands.js";
import { drawTokens, radiusOf } from "./draft-tokens.js";
import { Editor } from "./editor.js";
import { isNear } from "./pointing.js";

const { answers, home } = draft;
const OPEN_GROUND = [[0, 0], [40, 24]]; // what an empty map shows
const pictureAt = (digest) => `${home}/encounter/pictures/${digest}`;
let tokens = [];
let tasks = [];
let shownFor = null; // the answers that the map was read from

const draggable = () => [...tokens, ...tasks];

export const surface = new Surface($("#ground"), {
  draw: (camera, labels) => [...missionMarks(camera, labels, { tasks, awaited: [] }), ...drawTokens(camera, labels, tokens, pictureAt)],
  subject: () => [...draggable().map(({ at }) => at), ...(surface.map?.picture || surface.map?.features.length ? [] : OPEN_GROUND)],
});

export const readMap = oneAtATime(async () => {
  const [asked, combatants] = [JSON.stringify(answers), [...answers.combatants]];
  if (asked === shownFor) return;
  let shown = { map: null, tokens: [], tasks: [] };
  try {
    shown = await post("encounter/map");
  } catch (problem) {
    if (problem.kind !== "bad_input") throw problem;
    shown.fault = `${problem.message}\nMend it in the file, bring another map, or clear this one.`;
  }
  shownFor = asked;
  tokens = shown.tokens.map((token) => ({ ...token, combatant: combatants[token.entry] }));
  tasks = shown.tasks.map((task) => ({ ...task, isTask: true, half_width: 0 }));
  $("#map-fault").textContent = shown.fault ?? "";
  const before = surface.map;
  surface.show(shown.map, pictureAt(shown.picture));
  document.dispatchEvent(new CustomEvent("map-read", { detail: before }));
  editor.mapChanged();
});

// Undo goes by what the editor changed: each step is a list of [object, field, value].
const steps = { undo: [], redo: [] };

/** In place of an object in a step, a way to find a task or an event. The mission's form swaps those for copies. */
function rowIn(list, entry) {
  const { name } = answers[list][entry];
  return () => (name ? answers[list]?.find((row) => row.name === name) : answers[list]?.[entry]) ?? {};
}

/** Gives the step that would take it back. */
function assign(changes) {
  const back = changes.map(([target, field, value]) => {
    const object = typeof target === "function" ? target() : target;
    const was = object[field];
    if (value === undefined) delete object[field];
    else object[field] = value;
    return [target, field, was];
  });
  const touched = changes.map(([target]) => target).filter((target) => answers.combatants.includes(target));
  document.dispatchEvent(new CustomEvent("drawn", { detail: touched }));
  return back;
}

async function make(changes) {
  steps.undo.push(assign(changes));
  steps.redo.length = 0;
  await readMap();
  return true;
}

async function travel(which) {
  const step = steps[which].pop();
  if (!step) throw new Problem({ error: `There is nothing to ${which} on the map.` });
  steps[which === "undo" ? "redo" : "undo"].push(assign(step));
  await readMap();
}

async function send(parts) {
  const combatants = [...answers.combatants];
  const json = parts.map((part) => (typeof part === "string" ? { text: part } : part));
  const edit = await post("encounter/edit", { parts: json });
  const fields = Object.entries({ ...answers.map, ...edit.map }).filter(([, value]) => value !== null);
  const places = Object.entries(edit.places).map(([entry, at]) => [combatants[entry], "at", at]);
  const rows = (list, field) => Object.entries(edit[list]).map(([entry, value]) => [rowIn(list, entry), field, value]);
  const map = fields.length ? Object.fromEntries(fields) : undefined;
  tell("");
  return make([[answers, "map", map], ...places, ...rows("tasks", "at"), ...rows("events", "do")]);
}

async function bring(files) {
  const brought = await putTogether(`${home}/maps`, files);
  await make([[answers, "map", brought.map]]);
  return brought;
}

async function place(token, at) {
  if (token.isTask) return make([[rowIn("tasks", token.entry), "at", at]]);
  if (!token.combatant) throw new Problem({ error: `${token.name} is from the roster. Give its place there.` });
  return send(commands.place({ slot: "NAME", text: token.id }, at));
}

const clear = () => make([[answers, "map", undefined]]);
const editor = new Editor($("#editor"), surface, { ready: readMap, send, travel, bring, clear, place, tokens: draggable });

export async function givePortrait(combatant, file) {
  const { portrait } = await putTogether(`${home}/portraits`, [file]);
  await make([[combatant, "portrait", portrait]]);
  tell(`${portrait} is now the portrait of ${combatant.name ?? "this combatant"}.`);
}

async function showPage(name) {
  document.body.dataset.page = name;
  for (const tab of $$("button[data-page]")) tab.ariaPressed = tab.dataset.page === name;
  if (name !== "map") return editor.close();
  if (!editor.isOpen) editor.open();
  surface.svg.focus({ preventScroll: true });
  await readMap();
  if (surface.camera.following) surface.fit();
}

function combatantUnder({ target, clientX, clientY }) {
  if (!target.closest("#ground")) return target.closest(".entrant")?.combatant;
  const { left, top } = surface.svg.getBoundingClientRect();
  const at = surface.camera.toGround([clientX - left, clientY - top]);
  return tokens.find((token) => isNear(surface.camera, token.at, at, radiusOf(surface.camera, token) + 4))?.combatant;
}

onDrop((files, event) => {
  const combatant = files.length === 1 && files[0].type.startsWith("image/") && combatantUnder(event);
  if (combatant) return givePortrait(combatant, files[0]);
  showPage("map");
  editor.bring(files);
});
on("click", "button[data-page]", ({ dataset }) => showPage(dataset.page));
on("click", "[data-zoom]", ({ dataset: { zoom } }) => (zoom === "fit" ? surface.fit() : surface.zoom(Number(zoom))));

/** With a map that was dropped on the start page, if that is how the builder was reached. */
export async function begin() {
  const brought = JSON.parse(sessionStorage.getItem("brought map"));
  sessionStorage.removeItem("brought map");
  if (!brought) return;
  await make([[answers, "map", brought.map]]);
  await showPage("map");
  editor.welcome(brought);
}
