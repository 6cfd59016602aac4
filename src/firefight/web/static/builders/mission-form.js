// The encounter builder's page for goals, tasks, events, arrivals and surprise.
import { changed, liveChoices } from "./controls.js";
import { $, $$, on } from "../dom.js";
import { draft, post } from "./draft.js";
import { readMap, surface } from "../editor/in-builder.js";
import { everyone, redrawRows, whole } from "./combatant-rows.js";
import { field } from "./fields.js";

const { form, answers } = draft;

const namesIn = (rows) => (Array.isArray(rows) ? rows.map(({ name }) => String(name ?? "")).filter(Boolean) : []);
const features = (wanted, map = surface.map) => namesIn(map?.features.filter(({ kind }) => kind === wanted));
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

function showMission() {
  showQuestions();
  showArrivals();
}

on("click", 'button[data-page="mission"]', async () => {
  await following;
  showMission();
  return readMap();
});

// Whatever names a thing follows it to its new name.

let following = Promise.resolve(); // the renaming under way

/** Finds all that names something, and gives a way to put another name there. `map` has its doors and zones. */
async function mentionsOf(kind, name, map = surface.map) {
  const crews = answers.combatants.filter(({ aboard }) => aboard).map((one) => ({
    from: "groups",
    read: () => String(one.aboard),
    write(text) {
      one.aboard = text;
      redrawRows([one]);
    },
  }));
  const mentions = [...$$("#mission [data-mentions]").map(({ mention }) => mention), ...crews].filter(({ read }) => read());
  if (!name || !mentions.length) return () => {};
  const names = {
    combatants: everyone().map(({ name, count }) => [String(name ?? ""), Math.trunc(count) || 1]),
    doors: features("door", map),
    zones: features("zone", map),
    ...Object.fromEntries(["sides", "tasks", "events"].map((list) => [list, liveChoices[list]()])),
  };
  const texts = mentions.map(({ from, read }) => [from, read()]);
  const { around } = await post("encounter/mentions", { names, kind, name, texts });
  return (now) => around.forEach((parts, at) => parts && mentions[at].write(parts.join(now)));
}

const NAME_BOXES = {
  combatant: '.entrant > .fields [name="name"]',
  task: '#mission [data-field="tasks"] [name="name"]',
  event: '#mission [data-field="events"] [name="name"]',
};

// They are found before the first key, since a half-typed name may be another's.
for (const [kind, selector] of Object.entries(NAME_BOXES))
  on("focusin", selector, (box) => {
    const nameNow = () => (kind === "combatant" ? String(whole(box.closest(".entrant").combatant).name ?? "") : box.value.trim());
    const was = nameNow();
    const found = following.then(() => {
      if (kind === "combatant") showMission(); // its boxes are the ones that are rewritten
      return mentionsOf(kind, was);
    });
    box.oninput = () => {
      const now = nameNow() || was;
      follow(found.then((rename) => rename(now)));
    };
  });

function follow(renaming) {
  following = renaming.then(() => changed($("#form")), () => {});
}

// A door or a zone is known by its shape, so undo renames it too.
document.addEventListener("map-read", ({ detail: before }) => {
  const shape = ({ kind, points, radius }) => JSON.stringify([kind, points, radius]);
  const now = Map.groupBy(surface.map?.features ?? [], shape);
  const renamed = (before?.features ?? []).filter(
    (one) => ["door", "zone"].includes(one.kind) && now.get(shape(one))?.every(({ name }) => name !== one.name),
  );
  if (!renamed.length) return;
  follow(following.then(async () => {
    showMission();
    const found = await Promise.all(renamed.map(({ kind, name }) => mentionsOf(kind, name, before)));
    found.forEach((rename, at) => rename(now.get(shape(renamed[at]))[0].name));
  }));
});
