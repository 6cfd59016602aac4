// The character builder.
import { $, $$, element, on, oneAtATime, redraw } from "./dom.js";
import { draft, post } from "./draft.js";
import { fields, offerChoices } from "./fields.js";

const { form, answers } = draft;

for (const [group, questions] of Map.groupBy(form.fields, (question) => question.group)) {
  const [help] = questions
    .filter(({ kind, help }) => kind === "number" && help)
    .map((question) => question.help);
  const heading = element("h2", {}, group, help ? element("small", {}, help) : "");
  $("#form").append(element("section", {}, heading, fields(questions, answers)));
}

/** What the answers so far change in a question, such as the highest stat of a race. */
function applyLimits(question, { most = question.most, choices = question.choices, free = {} }) {
  const field = $(`#form > section > .fields > [data-field="${question.key}"]`);
  const select = $(":scope > select", field);
  if (select) {
    if (!choices.length) delete answers[question.key];
    if (select !== document.activeElement) offerChoices(select, choices, String(answers[question.key] ?? ""));
    field.hidden = !choices.length;
  }
  for (const input of question.kind === "rows" ? [] : $$('[type="number"]', field)) input.max = most ?? "";
  const given = Object.entries(free)
    .map(([name, rank]) => `${name} ${rank}`)
    .join(", ");
  const limit = $(":scope > .limit", field) ?? field.appendChild(element("small", { className: "limit" }));
  limit.textContent = [most != null && `up to ${most}`, given && `free: ${given}`].filter(Boolean).join("; ");
  return field;
}

const check = oneAtATime(async () => {
  const { html, limits, faulty } = await post("character/check");
  redraw($("#verdict"), html);
  for (const question of form.fields) {
    applyLimits(question, limits[question.key] ?? {}).classList.toggle(
      "faulty",
      faulty.includes(question.key),
    );
  }
});

on("input", "#form", check);
on("click", "#print", () => print());
check();
