// The character builder.
import { changed, offerChoices } from "./controls.js";
import { $, $$, ask, element, enter, on, oneAtATime, redraw } from "../dom.js";
import { draft, post, save } from "./draft.js";
import { record } from "./fields.js";

const { form, answers } = draft;
const sheet = $("#form").appendChild(record(form, answers));
const fieldOf = ({ key }) => $$(`[data-field="${key}"]`, sheet).find((one) => one.closest(".record") === sheet);

/** What the answers so far change in a question, such as the highest stat of a race. */
function applyLimits(field, question, { most = question.most, choices = question.choices, free = {} }) {
  const select = $(":scope > select", field);
  if (select) {
    if (!choices.length) delete answers[question.key];
    if (select !== document.activeElement) offerChoices(select, { ...question, choices }, String(answers[question.key] ?? ""));
    field.hidden = !choices.length;
  } else {
    const applies = most !== 0 && (choices.length || !question.choices.length);
    field.hidden = !applies && !(question.key in answers);
  }
  for (const input of question.columns.length ? [] : $$('[type="number"]', field)) input.max = most ?? "";
  const given = Object.entries(free)
    .map(([name, rank]) => `${name} ${rank}`)
    .join(", ");
  const limit = $(":scope > .limit", field) ?? field.appendChild(element("small", { className: "limit" }));
  limit.textContent = [most != null && `up to ${most}`, given && `free: ${given}`].filter(Boolean).join("; ");
}

const defaults = new Map();

/** In a new character, an answer that is still its default follows it, as a stat does its race's start. */
function followDefault(field, { key, default: usual }, { default: now = usual }) {
  const before = defaults.get(key) ?? usual;
  defaults.set(key, now);
  if (now === before || answers[key] !== before || draft.file) return;
  $("input", field).value = now;
  changed($("input", field));
}

const check = oneAtATime(async () => {
  const { html, limits, faulty } = await post("character/check");
  redraw($("#verdict"), html);
  for (const question of form.filter(fieldOf)) {
    if (!question.folded) applyLimits(fieldOf(question), question, limits[question.key] ?? {});
    followDefault(fieldOf(question), question, limits[question.key] ?? {});
    fieldOf(question).classList.toggle("faulty", faulty.includes(question.key));
  }
});

on("input", "#form", check);
on("click", "#join", async () => {
  await save();
  const { lines } = await ask(`${draft.home}/party/take`, { json: { file: draft.file } });
  enter({ page: draft.home, warnings: lines });
});
on("click", "#print", async () => {
  await check(); // or the last thing typed might be missing from the page
  print();
});
if (!draft.file) $("input", sheet).focus();
check();
