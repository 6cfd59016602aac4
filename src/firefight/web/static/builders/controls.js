// The controls for a question that has one value. Each is given the question, and its answer as
// `{ value, inherited, set }`: what is written, what a template gives in its absence, and a way to write it.
import { element } from "../dom.js";
import { withSuggestions } from "./suggestions.js";

/** The lists that a question can name in `choices_from`, each as a function. A page adds its own. */
export const liveChoices = {};
export const choicesOf = ({ choices, choices_from }) => (choices_from ? (liveChoices[choices_from]?.() ?? []) : choices);

/** Anything that changes an answer without typing says so the same way. */
export const changed = (within) => within.dispatchEvent(new Event("input", { bubbles: true }));

/** Marks a control whose text can name something in the draft, so that it can follow a new name. */
export function mayMention(control, { choices_from }, read, write) {
  if (choices_from) control.dataset.mentions = choices_from;
  return Object.assign(control, { mention: { from: choices_from, read, write } });
}

export function written(value) {
  if (Array.isArray(value))
    return value.map((item) => (Array.isArray(item) ? `[${written(item)}]` : written(item))).join(", ");
  if (value && typeof value === "object")
    return Object.entries(value)
      .map(([key, item]) => `${key} ${written(item)}`)
      .join(", ");
  return String(value ?? "");
}

/** A number is saved without quotes, and a name such as 007 stays a name. */
const typed = (text) => (text === "" ? undefined : /^\d/.test(text.replace("-", "")) && String(Number(text)) === text ? Number(text) : text);

function box({ key, label, default: usual }, { value, inherited, set }) {
  // A one-line box would run the lines together.
  const input = element(written(value).includes("\n") ? "textarea" : "input", { name: key, value: written(value) });
  Object.assign(input, { ariaLabel: label, placeholder: written(inherited ?? usual) });
  input.classList.toggle("inherits", inherited !== undefined);
  input.addEventListener("input", () => set(typed(input.value.trim())));
  return input;
}

export function text(question, answer) {
  const input = box(question, answer);
  if (!question.choices.length && !question.choices_from) return input;
  const take = (name) => {
    input.value = name;
    changed(input);
  };
  mayMention(input, question, () => input.value, take);
  return withSuggestions(input, () => choicesOf(question), take, { hints: question.hints });
}

export function number(question, answer) {
  const input = box(question, answer);
  if (Number.isNaN(Number(input.value))) return input;
  // The arrows step from what is shown, and not from nothing.
  input.addEventListener("keydown", ({ key }) => {
    if (["ArrowUp", "ArrowDown"].includes(key) && !input.value) input.value = Number(input.placeholder) || 0;
  });
  const limits = { min: question.least ?? "", max: question.most ?? "", step: "any" };
  return Object.assign(input, { value: input.value.replace("+", ""), type: "number", ...limits });
}

export function flag({ key }, { value, inherited, set }) {
  const input = element("input", { name: key, type: "checkbox", role: "switch", checked: (value ?? inherited) === true });
  input.addEventListener("input", () => set(input.checked));
  return input;
}

export function offerChoices(select, { choices, hints }, current) {
  const known = choices.find((choice) => choice.toLowerCase() === current.toLowerCase());
  const values = [...choices, ...(current && !known ? [current] : [])];
  const option = (value) => element("option", { value }, hints?.[value] ? `${value} (${hints[value]})` : value);
  select.replaceChildren(select.firstChild, ...values.map(option));
  select.value = known ?? current;
}

export function choice(question, answer) {
  if (question.open || question.choices_from) return text(question, answer);
  const usual = written(answer.inherited ?? question.default);
  const blank = element("option", { value: "" }, usual && `(${usual})`);
  const select = element("select", { name: question.key, ariaLabel: question.label }, blank);
  select.addEventListener("input", () => answer.set(typed(select.value)));
  offerChoices(select, question, written(answer.value));
  return select;
}
