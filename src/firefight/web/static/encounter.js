// The encounter builder.
import { $, $$, ask, element, enter, on, oneAtATime, redraw } from "./dom.js";
import { draft, post, save, settle, unsaved } from "./draft.js";
import { begin, givePortrait } from "./editor/in-builder.js";
import { changed, field, fields, removeButton } from "./fields.js";

const { form, answers, home } = draft;
const ALWAYS_SHOWN = ["name", "count", "side", "player", "hidden"];
const combatants = (answers.combatants ??= []);
answers.rulings ??= {};

function portraitButton(combatant) {
  const input = element("input", { type: "file", accept: "image/*", className: "unseen", ariaLabel: "Choose a picture" });
  input.onchange = () => input.files.length && givePortrait(combatant, input.files[0]);
  const title = `${combatant.portrait ?? "No portrait"}. Choose a picture, or drop one on this row.`;
  const face = combatant.portrait
    ? element("img", { src: `${home}/portraits?${new URLSearchParams({ file: combatant.portrait })}`, alt: "" })
    : "+";
  return element("label", { className: "portrait", title }, input, face);
}

function row(combatant) {
  const [basic, rest] = [true, false].map((wanted) =>
    form.combatant.filter(({ key }) => ALWAYS_SHOWN.includes(key) === wanted),
  );
  const line = fields(
    ALWAYS_SHOWN.map((key) => basic.find((question) => question.key === key)),
    combatant,
  );
  $('[name="count"]', line).placeholder = 1;
  $('[name="side"]', line).setAttribute("list", "sides");
  const sheet = element(
    "details",
    {},
    element("summary", {}, combatant.template ? `Sheet, from ${combatant.template}` : "Sheet"),
  );
  // What has been filled in comes first, and the long tail of fields waits behind another fold.
  const [given, blank] = [true, false].map((wanted) =>
    rest.filter(({ key, kind }) => (key in combatant || kind === "rows") === wanted),
  );
  const byKind = (questions) =>
    ["number", "text", "choice", "list", "ranks", "rows"].flatMap((kind) =>
      questions.filter((one) => one.kind === kind),
    );
  const unfold = () => {
    const more = element(
      "details",
      { open: given.length < 2 },
      element("summary", {}, "Other fields"),
      fields(byKind(blank), combatant),
    );
    sheet.append(fields(byKind(given), combatant), more);
  };
  sheet.addEventListener("toggle", unfold, { once: true });
  const made = element(
    "div",
    { className: "inset entrant", combatant },
    portraitButton(combatant),
    line,
    removeButton(combatant.name ?? "this combatant", () => {
      combatants.splice(combatants.indexOf(combatant), 1);
      made.remove();
      changed($("#form"));
    }),
    sheet,
  );
  return made;
}

function sideFor({ player }) {
  const like = combatants.findLast((other) => Boolean(other.player) === Boolean(player));
  return like?.side ?? (player ? "party" : "enemies");
}

on("click", "[data-add]", ({ dataset }) => {
  const entry = JSON.parse(dataset.add);
  const side = sideFor(entry);
  const source = ({ template, file }) => template ?? file;
  const at = combatants.findIndex(
    (other) => source(entry) && source(other) === source(entry) && other.side === side,
  );
  if (at >= 0) {
    $('[name="count"]', $("#combatants").children[at]).value = combatants[at].count =
      Number(combatants[at].count ?? 1) + 1;
  } else {
    combatants.push({ name: `Combatant ${combatants.length + 1}`, ...entry, side });
    const made = $("#combatants").appendChild(row(combatants.at(-1)));
    $("details", made).open = !entry.name;
    made.scrollIntoView({ block: "nearest" });
  }
  changed($("#form"));
});

on("input", "#search", ({ value }) => {
  const words = value.toLowerCase().split(" ");
  for (const entry of $$("#catalogue li"))
    entry.hidden = !words.every((word) => entry.textContent.toLowerCase().includes(word));
});

const hint = (words) => $("#forecast").replaceChildren(element("p", { className: "hint" }, words));
const sides = document.body.appendChild(element("datalist", { id: "sides" }));
let valid = false;

const forecast = oneAtATime(async () => {
  if (!valid) return;
  const slow = setInterval(async () => {
    const { notice } = await ask(`${home}/encounter-notice`);
    if (notice) hint(notice);
  }, 1500);
  try {
    const html = await post("encounter/forecast");
    if (valid) ($("#forecast").replaceChildren(), redraw($("#forecast"), html));
  } catch (problem) {
    if (problem.kind !== "bad_input") hint(problem.message); // else the draft has changed, and the check will say how
  } finally {
    clearInterval(slow);
  }
});

const check = oneAtATime(async () => {
  sides.replaceChildren(
    ...[...new Set(combatants.map(({ side }) => side))]
      .filter(Boolean)
      .map((value) => element("option", { value })),
  );
  const begun = combatants.length || answers.roster;
  const verdict = begun ? await post("encounter/check") : { valid: false, html: "" };
  ({ valid } = verdict);
  redraw($("#verdict"), verdict.html);
  $("#start").disabled = !valid;
  if (!valid)
    return hint(
      begun ? "It will show once the problems are fixed." : "Add combatants from the catalogue to see it.",
    );
  $("#forecast").classList.add("stale");
  if (!$("#forecast .wins")) hint("Playing the fight out…");
  forecast().then(() => $("#forecast").classList.remove("stale"));
});

on("input", "#form", check);
document.addEventListener("drawn", ({ detail: touched }) => {
  for (const stale of $$(".entrant").filter(({ combatant }) => touched.includes(combatant)))
    stale.replaceWith(row(stale.combatant));
  check();
});
on("click", "#start", async (button) => {
  button.disabled = true;
  try {
    if (unsaved()) await save(); // a fight cannot be turned back into its encounter
    enter(await post("encounter/start"));
  } finally {
    setTimeout(() => (button.disabled = false), 500);
  }
});

$("#basics").append(
  ...form.encounter
    .toSorted((one, other) => (one.key === "notes") - (other.key === "notes"))
    .map((one) => field(one, answers)),
);
$("#rulings").append(...form.rulings.map((one) => field(one, answers.rulings)));
$("#combatants").append(...combatants.map(row));
settle();
check();
begin();
