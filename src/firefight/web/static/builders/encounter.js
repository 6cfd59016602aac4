// The encounter builder.
import "./mission-form.js";
import { $, element, enter, on, oneAtATime, redraw } from "../dom.js";
import { draft, post, save, settle, unsaved } from "./draft.js";
import { begin } from "../editor/in-builder.js";
import { redrawRows } from "./combatant-rows.js";
import { field, holdsSeveral } from "./fields.js";
import { offerPlans } from "../plan.js";
import { withNotices } from "../slow-forecast.js";

const { form, answers, home } = draft;
answers.rulings ??= {};

const hint = (words) => $("#forecast").replaceChildren(element("p", { className: "hint" }, words));
let valid = false;
let drafts = 0;

const forecast = oneAtATime(async () => {
  if (!valid) return;
  const asked = drafts;
  // A rough answer stands for as long as the rules compile, and is of the draft that was sent.
  const show = (notice) => valid && hint(asked === drafts ? notice : "Catching up with your changes…");
  try {
    const html = await withNotices(home, post("encounter/forecast"), show);
    if (valid) ($("#forecast").replaceChildren(), redraw($("#forecast"), html));
  } catch (problem) {
    if (problem.kind !== "bad_input") hint(problem.message); // else the draft has changed, and the check will say how
  }
});

const check = oneAtATime(async () => {
  const begun = answers.combatants.length || answers.roster;
  const verdict = begun ? await post("encounter/check") : { valid: false, html: "" };
  ({ valid } = verdict);
  drafts++;
  redraw($("#verdict"), verdict.html);
  $("#start").disabled = $("[data-plan]").disabled = !valid;
  if (!valid)
    return hint(
      begun ? "It will show once the problems are fixed." : "Add combatants from the catalogue to see it.",
    );
  $("#forecast").classList.add("stale");
  if (!$("#forecast .wins")) hint("Playing the fight out…");
  forecast().then(() => $("#forecast").classList.remove("stale"));
});

offerPlans((wanted, notify) => withNotices(home, post("encounter/plan", wanted), notify));
on("input", "#form", check);
document.addEventListener("drawn", ({ detail: touched }) => {
  redrawRows(touched);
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

// Lists, such as the sides' orders, name the combatants and so come after them.
for (const question of form.encounter.toSorted((one, other) => (one.key === "notes") - (other.key === "notes")))
  $(holdsSeveral(question) ? "#plan" : "#basics").append(field(question, answers));
$("#rulings").append(...form.rulings.map((one) => field(one, answers.rulings)));
settle();
check();
begin();
if (!answers.combatants.length && matchMedia("(pointer: fine)").matches) $("#search").focus();
