// Draws a question from the server as a control that keeps one key of a plain object up to date.
import { element } from "./dom.js";

const lists = new Map();

/** Anything that changes an answer without typing says so the same way. */
export const changed = (within) => within.dispatchEvent(new Event("input", { bubbles: true }));

export function removeButton(what, onclick) {
  return element(
    "button",
    {
      type: "button",
      className: "quiet square",
      title: `Remove ${what}`,
      ariaLabel: `Remove ${what}`,
      onclick,
    },
    "×",
  );
}

function suggesting(input, choices) {
  const key = choices.join("\n");
  if (!choices.length) return input;
  if (!lists.has(key)) {
    const options = choices.map((value) => element("option", { value }));
    lists.set(
      key,
      document.body.appendChild(element("datalist", { id: `choices-${lists.size}` }, ...options)),
    );
  }
  input.setAttribute("list", lists.get(key).id);
  return input;
}

function written(value) {
  if (Array.isArray(value))
    return value.map((item) => (Array.isArray(item) ? `[${written(item)}]` : written(item))).join(", ");
  if (value && typeof value === "object")
    return Object.entries(value)
      .map(([key, item]) => `${key} ${written(item)}`)
      .join(", ");
  return String(value ?? "");
}

function put(answers, key, value) {
  if (value === "" || value === undefined) delete answers[key];
  else answers[key] = /^(0|-?[1-9]\d{0,11})$/.test(value) ? Number(value) : value;
}

export function offerChoices(select, choices, current, usual) {
  const known = choices.find((choice) => choice.toLowerCase() === current.toLowerCase());
  const values = ["", ...choices, ...(current && !known ? [current] : [])];
  select.replaceChildren(
    ...values.map((value) => element("option", { value }, value || (usual ? `(${usual})` : ""))),
  );
  select.value = known ?? current;
}

function text({ key, choices = [], default: usual }, answers) {
  const value = written(answers[key]);
  // A one-line box would run the lines together.
  const input = element(value.includes("\n") ? "textarea" : "input", { name: key, value });
  input.placeholder = usual ?? "";
  input.oninput = () => put(answers, key, input.value.trim());
  return suggesting(input, choices);
}

function number(question, answers) {
  const input = text(question, answers);
  if (!Number.isNaN(Number(input.value)))
    Object.assign(input, { value: input.value.replace("+", ""), type: "number" });
  return Object.assign(input, { min: question.least ?? "", max: question.most ?? "" });
}

function flag({ key }, answers) {
  const box = element("input", {
    name: key,
    type: "checkbox",
    role: "switch",
    checked: answers[key] === true,
  });
  box.oninput = () => (answers[key] = box.checked);
  return box;
}

function choice(question, answers) {
  if (question.open) return text(question, answers);
  const select = element("select", {
    name: question.key,
    oninput: () => put(answers, question.key, select.value),
  });
  offerChoices(select, question.choices, written(answers[question.key]), question.default);
  return select;
}

/** A box that takes one name at a time: picked from its list, or typed and entered. */
function adder({ label, choices }, add) {
  const input = suggesting(
    element("input", { className: "adder", placeholder: "Add…", ariaLabel: `Add to ${label}` }),
    choices,
  );
  const take = () => {
    const name = input.value.trim();
    input.value = "";
    if (name) add(choices.find((known) => known.toLowerCase() === name.toLowerCase()) ?? name);
  };
  input.oninput = (event) =>
    (event.inputType ?? "insertReplacementText") === "insertReplacementText" &&
    choices.includes(input.value) &&
    take();
  input.onchange = take;
  input.onkeydown = (event) => event.key === "Enter" && take();
  return input;
}

/** Items above an adder. `draw` gives the items' elements, and is handed a way to ask for it again. */
function collection(question, answers, draw, add) {
  const items = element("div", { className: "items" });
  const again = () => {
    // Emptied, it is as it was before it was filled, and a template's own come back.
    if (!Object.keys(answers[question.key]).length) delete answers[question.key];
    items.replaceChildren(...draw(again));
    changed(items);
  };
  items.append(...draw(again));
  return element(
    "div",
    { className: "collection" },
    items,
    adder(question, (name) => (add(name), again())),
  );
}

function list(question, answers) {
  const { key } = question;
  const item = (again) => (name, at) =>
    element(
      "span",
      { className: "item" },
      written(name),
      removeButton(written(name), () => (answers[key].splice(at, 1), again())),
    );
  return collection(
    question,
    answers,
    (again) => [answers[key] ?? []].flat().map(item(again)),
    (name) => (answers[key] ??= []).push(name),
  );
}

function ranks(question, answers) {
  const { key } = question;
  const item = (again) => (name) => {
    const rank = Object.assign(number({ ...question, key: name, choices: [] }, answers[key]), {
      ariaLabel: name,
    });
    return element(
      "span",
      { className: "item" },
      name,
      rank,
      removeButton(name, () => (delete answers[key][name], again())),
    );
  };
  return collection(
    question,
    answers,
    (again) => Object.keys(answers[key] ?? {}).map(item(again)),
    (name) => ((answers[key] ??= {})[name] ??= 1),
  );
}

const MOST_COLUMNS = 4;

function rows(question, answers) {
  const { key, columns } = question;
  const first = columns.find((column) => column.key === "name");
  const item = (again) => (row, at) => {
    const others = columns.filter(
      (column) => column !== first && (!column.only_for.length || column.only_for.includes(row.name)),
    );
    const shown = columns.length > MOST_COLUMNS ? others.filter((column) => column.key in row) : others;
    const folded = others.filter((column) => !shown.includes(column));
    const remove = removeButton(row.name, () => (answers[key].splice(at, 1), again()));
    return element(
      "div",
      { className: "inset" },
      fields([first, ...shown], row),
      remove,
      folded.length
        ? element("details", {}, element("summary", {}, "Other figures"), fields(folded, row))
        : "",
    );
  };
  const add = (name) => (answers[key] ??= []).push({ name });
  return collection(
    { ...question, choices: first.choices },
    answers,
    (again) => (answers[key] ?? []).map(item(again)),
    add,
  );
}

const CONTROLS = { text, number, flag, choice, list, ranks, rows };

export function field(question, answers) {
  const { kind, key, label, help } = question;
  const control = CONTROLS[kind](question, answers);
  const caption = element("span", { className: "caption" }, label);
  const several = control.matches(".collection");
  const made =
    kind === "flag"
      ? element("label", { className: "field flag switch" }, control, label)
      : element(
          several ? "div" : "label",
          { className: `field ${kind}`, title: several ? "" : (help ?? "") },
          caption,
          control,
        );
  if (several && help) caption.append(element("small", {}, help));
  made.dataset.field = key;
  return made;
}

export const fields = (questions, answers) =>
  element("div", { className: "fields" }, ...questions.map((one) => field(one, answers)));
