// The encounter builder's page for goals, tasks, events, arrivals and surprise.
import { liveChoices } from "./controls.js";
import { $, on } from "../dom.js";
import { draft } from "./draft.js";
import { readMap, surface } from "../editor/in-builder.js";
import { everyone, redrawRows } from "./combatant-rows.js";
import { field } from "./fields.js";

const { form, answers } = draft;

const namesIn = (rows) => (Array.isArray(rows) ? rows.map(({ name }) => String(name ?? "")).filter(Boolean) : []);
const features = (wanted) => namesIn(surface.map?.features.filter(({ kind }) => kind === wanted));
const each = (verbs, names) => verbs.flatMap((verb) => names.map((name) => `${verb} ${name}`));

Object.assign(liveChoices, {
  zones: () => features("zone"),
  doors: () => features("door"),
  tasks: () => namesIn(answers.tasks),
  events: () => namesIn(answers.events),
  groups: () => [...liveChoices.sides(), ...liveChoices.combatants()],
  arrivals: () => [...liveChoices.events(), "2", "3", "4"],
  commands: () => [
    ...each(["open", "close", "lock"], liveChoices.doors()),
    ...each(["alert", "reveal", "remove"], liveChoices.groups()),
    ...each(["fire event", "cancel event"], liveChoices.events()),
    ...each(["reveal task"], liveChoices.tasks()),
    ...each(["reveal goal of"], liveChoices.sides()),
  ],
});

/** Each combatant's own `arrives`, which is also on its sheet. A crew comes with its vehicle. */
function showArrivals() {
  const question = form.combatant.find(({ key }) => key === "arrives");
  const box = (combatant, { name, aboard }) => {
    const made = field({ ...question, label: String(name ?? "No name"), default: "at the start" }, combatant);
    made.addEventListener("input", () => redrawRows([combatant]));
    return aboard ? "" : made;
  };
  const wholes = everyone();
  $("#arrivals").replaceChildren(...answers.combatants.map((one, at) => box(one, wholes[at])));
}

const ADDERS = { goals: "Add a side's goal…", tasks: "Name a new task…", events: "Name a new event…" };
const arrivals = $("#mission > .field");

/** Afresh each time, since the map moves tasks and the places in events. */
function showQuestions() {
  $("#mission").replaceChildren($("#mission > .hint"), arrivals);
  for (const question of form.mission) {
    const [made, words] = [field(question, answers), ADDERS[question.key]];
    if (words) $(":scope > .collection > .suggesting > .adder", made)?.setAttribute("placeholder", words);
    $("#mission").insertBefore(made, words ? arrivals : null);
  }
}

on("click", 'button[data-page="mission"]', () => {
  showQuestions();
  showArrivals();
  return readMap();
});
