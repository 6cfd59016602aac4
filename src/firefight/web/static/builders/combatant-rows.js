// The encounter builder's combatants: their rows, those from a roster, and picking more from the catalogue.
import { changed, liveChoices } from "./controls.js";
import { $, $$, element, on, tell } from "../dom.js";
import { draft } from "./draft.js";
import { givePortrait } from "../editor/in-builder.js";
import { field, inheritedBy, record, removeButton } from "./fields.js";
import { squeeze } from "./suggestions.js";

const { form, answers, home, party, roster } = draft;
const combatants = (answers.combatants ??= []);

/** With what its template or its character file gives it. */
export const whole = (combatant) => ({ ...inheritedBy(form.combatant, combatant), ...combatant });
export const everyone = () => [...combatants, ...roster].map(whole);
const rowOf = (combatant) => $$(".entrant").find((row) => row.combatant === combatant);
const sourceOf = ({ file, template }) => file ?? template;

liveChoices.sides = () => [...new Set(everyone().map(({ side }) => String(side ?? "")))].filter(Boolean);
liveChoices.combatants = () => everyone().map(({ name }) => String(name ?? "")).filter(Boolean);

function portraitButton(combatant) {
  const input = element("input", { type: "file", accept: "image/*", className: "unseen", ariaLabel: "Choose a picture" });
  input.onchange = () => input.files.length && givePortrait(combatant, input.files[0]);
  const title = `${combatant.portrait ?? "No portrait"}. Choose a picture, or drop one on this row.`;
  const face = combatant.portrait
    ? element("img", { src: `${home}/portraits?${new URLSearchParams({ file: combatant.portrait })}`, alt: "" })
    : "+";
  return element("label", { className: "portrait", title }, input, face);
}

function remove(combatant) {
  const [at, row] = [combatants.indexOf(combatant), rowOf(combatant)];
  ($('[name="name"]', row.nextElementSibling ?? row.previousElementSibling ?? $("#roster")) ?? $("#search")).focus();
  combatants.splice(at, 1);
  row.remove();
  changed($("#form"));
  const run = () => {
    combatants.splice(at, 0, combatant);
    $("#combatants").insertBefore(row, $("#combatants").children[at] ?? null);
    changed($("#form"));
  };
  tell(`${whole(combatant).name ?? "That combatant"} is removed.`, { action: { label: "Undo", run } });
}

const crossFor = (combatant) => removeButton(() => whole(combatant).name ?? "this combatant", () => remove(combatant));

/** A campaign's member has its sheet there, so all that an encounter gives it is a place. */
function memberRow(combatant) {
  const about = element("small", {}, `Of the party: ${party.standing[combatant.name]}`);
  const line = element("p", { className: "member" }, element("b", {}, combatant.name), about);
  const questions = [...form.line, ...form.combatant].filter(({ key }) => party.fields.includes(key));
  const fields = element("div", { className: "fields" }, ...questions.map((one) => field(one, combatant)));
  const place = element("details", {}, element("summary", {}, "How it starts"), fields);
  return element("div", { className: "entrant", combatant }, line, crossFor(combatant), place);
}

function row(combatant) {
  if (party && Object.hasOwn(party.standing, combatant.name) && !sourceOf(combatant)) return memberRow(combatant);
  const line = element("div", { className: "fields" });
  const summary = element("summary");
  const sheet = element("details", {}, summary);
  let source = null;

  function followSource() {
    if (source === sourceOf(combatant)) return;
    source = sourceOf(combatant);
    summary.textContent = source ? `Sheet, from ${source}` : "Sheet";
    line.replaceChildren(...form.line.map((one) => field(one, combatant, inheritedBy(form.combatant, combatant))));
  }

  followSource();
  sheet.addEventListener("input", followSource);
  sheet.addEventListener("toggle", () => sheet.append(record(form.combatant, combatant)), { once: true });
  return element("div", { className: "entrant", combatant }, portraitButton(combatant), line, crossFor(combatant), sheet);
}

export function redrawRows(some) {
  for (const combatant of some) rowOf(combatant)?.replaceWith(row(combatant));
}

function append(combatant) {
  combatants.push(combatant);
  return $("#combatants").appendChild(row(combatant));
}

/** An opponent joins the last side that has no player, so an ally of theirs does not draw it in. */
function sideFor({ player, side }) {
  const ours = everyone().filter((one) => one.player || Object.hasOwn(party?.standing ?? {}, one.name));
  const isOurs = (other) => ours.some((one) => one.side === other.side);
  const like = everyone().findLast((other) => other.side && isOurs(other) === Boolean(player));
  return side ?? like?.side ?? (player ? "party" : "enemies");
}

/** Copies are numbered, so a second row of the same name takes a letter. */
function unusedName(name) {
  const taken = everyone().map((one) => squeeze(one.name ?? ""));
  const lettered = [..."BCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `${name} ${letter}`);
  return [name, ...lettered].find((one) => !taken.includes(squeeze(one))) ?? name;
}

/** A player's character joins once. Anyone else who still has the name that was picked gains a copy. */
function pick(entry) {
  const picked = whole(entry);
  const alike = combatants.filter((one) => sourceOf(entry) && sourceOf(one) === sourceOf(entry));
  const twin = alike.find((one) => whole(one).name === picked.name && !whole(one).player);
  let made;
  if (entry.file && picked.player && alike.length) {
    made = rowOf(alike[0]);
    tell(`${whole(alike[0]).name} is in this encounter already.`);
  } else if (twin) {
    made = rowOf(twin);
    $('[name="count"]', made).value = twin.count = (Number(whole(twin).count) || 1) + 1;
  } else {
    const name = unusedName(picked.name ?? `Combatant ${combatants.length + 1}`);
    made = append({ ...entry, name, side: sideFor(picked) });
  }
  made.scrollIntoView({ block: "nearest" });
  if (!sourceOf(entry)) {
    $("details", made).open = true;
    $('[name="name"]', made).select();
  }
  changed($("#form"));
}

function showRoster() {
  const person = ({ name, count, side, weapons }) => {
    const arms = Array.isArray(weapons) ? weapons.map((weapon) => weapon.name).join(", ") : "";
    const about = [count > 1 && `× ${count}`, side, arms].filter(Boolean).join(" · ");
    return element("li", {}, element("b", {}, name ?? "No name"), element("small", {}, about));
  };
  $("#roster ul").replaceChildren(...roster.map(whole).map(person));
  $("#roster").hidden = !roster.length;
}

on("click", "#roster button", () => {
  const [first] = roster.splice(0).map(append);
  delete answers.roster;
  showRoster();
  $('[name="name"]', first).focus();
  changed($("#form"));
});

on("click", "[data-add]", ({ dataset }) => pick(JSON.parse(dataset.add)));

const found = () => $$("#catalogue li:not([hidden]) button");

on("input", "#search", ({ value }) => {
  const words = value.split(" ").map(squeeze);
  for (const entry of $$("#catalogue li"))
    entry.hidden = !words.every((word) => squeeze(entry.textContent).includes(word));
});

// The list is one stop for Tab, since it is long.
on("keydown", "#catalogue", (_, event) => {
  const stops = [$("#search"), ...found()];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Enter" && event.target === stops[0] && stops[0].value) {
    stops[0].select(); // so that the next name can be typed over it
    stops[1]?.click();
  } else if (step) stops[stops.indexOf(event.target) + step]?.focus();
  else return;
  event.preventDefault();
});

$("#combatants").append(...combatants.map(row));
showRoster();
