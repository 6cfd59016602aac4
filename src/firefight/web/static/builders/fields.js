// Draws questions from the server as controls that keep a plain object of answers up to date.
// Records, lists and tables hold one another to any depth. `core.character_forms.Question` describes them.
import { changed, choice, choicesOf, flag, mayMention, number, text, written } from "./controls.js";
import { $, element } from "../dom.js";
import { readBack } from "./read-back.js";
import { squeeze, withSuggestions } from "./suggestions.js";

const isRecord = (value) => value?.constructor === Object;
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** `name` is asked again whenever the button is reached, since what it removes may have been renamed. */
export function removeButton(name, onclick) {
  const button = element("button", { type: "button", className: "quiet square", onclick }, "×");
  const label = () => (button.title = button.ariaLabel = `Remove ${name()}`);
  for (const type of ["focus", "pointerenter"]) button.addEventListener(type, label);
  label();
  return button;
}

// Records

/** What a question's answer brings to the rest of its record, as a template or a catalogue weapon does. */
function baseOf({ key, bases }, answers) {
  const name = Object.keys(bases).find((one) => squeeze(one) === squeeze(answers[key] ?? ""));
  return bases[name];
}

/** Where two bring the same field, the later question's wins. */
export const inheritedBy = (questions, answers) => Object.assign({}, ...questions.map((one) => baseOf(one, answers)));

const knownAs = (question, answers) => question.choices.find((one) => squeeze(one) === squeeze(answers[question.key] ?? ""));

/** A column that is only for some of the first one's choices also applies to a name of the user's own. */
function applies({ only_for }, questions, answers) {
  const known = knownAs(questions[0], answers);
  return !only_for.length || !known || only_for.includes(known);
}

function newRecord(columns, name) {
  const answers = name === undefined ? {} : { [columns[0].key]: name };
  const known = knownAs(columns[0], answers);
  for (const { key, start, only_for } of columns)
    if (start !== null && (!only_for.length || only_for.includes(known))) answers[key] = structuredClone(start);
  return answers;
}

function grouped(questions, draw) {
  return [...Map.groupBy(questions, ({ group, folded }) => (folded ? "" : group))].map(([group, members]) => {
    const help = members.find((one) => one.kind === "number" && one.help)?.help;
    const heading = group && element("h3", {}, group, help ? element("small", {}, help) : "");
    return element("section", {}, heading, element("div", { className: "fields" }, ...members.map(draw)));
  });
}

/**
 * A control for each question. Those that are folded and have no answer are drawn when they are looked for.
 * If it is `brief`, what they inherit is only listed until then.
 */
export function record(questions, answers, { brief = false } = {}) {
  let inherited = inheritedBy(questions, answers);
  let known = knownAs(questions[0], answers);
  const drawn = new Map();
  const shown = questions.filter(({ key, folded }) => !folded || key in answers || (key in inherited && !brief));
  // What sets a template apart, such as a walker's Toughness, comes before what every sheet has.
  if (!brief && Object.keys(inherited).length) shown.sort((one, other) => other.folded - one.folded);
  const folded = questions.filter((one) => !shown.includes(one));
  const summary = element("summary");

  function summarize() {
    const figures = folded.filter(({ key }) => key in inherited && key !== "notes");
    const words = figures.map(({ key, label }) => `${label} ${written(answers[key] ?? inherited[key])}`);
    summary.textContent = words.join(" · ") || "Other fields";
  }

  function draw(question) {
    const made = field(question, answers, inherited);
    made.classList.toggle("unusual", !applies(question, questions, answers) && !(question.key in answers));
    made.addEventListener("input", () => follow(question));
    drawn.set(question, made);
    return made;
  }

  /** The others follow a change of base. What was said of one catalogue entry does not pass to the next. */
  function follow(edited) {
    const [first, now] = [questions[0], knownAs(questions[0], answers)];
    if (now === known && same(inherited, inheritedBy(questions, answers))) return;
    if (now && known && now !== known) {
      const isEntry = baseOf(first, answers) !== undefined;
      for (const one of questions.slice(1)) if (isEntry || !applies(one, questions, answers)) delete answers[one.key];
      if (isEntry) Object.assign(answers, newRecord(questions, answers[first.key]));
    }
    [known, inherited] = [now ?? known, inheritedBy(questions, answers)];
    for (const [question, made] of [...drawn]) if (question !== edited) made.replaceWith(draw(question));
  }

  const more = element("details", {}, summary);
  more.addEventListener("toggle", () => more.append(...grouped(folded, draw)), { once: true });
  const made = element("div", { className: "record" }, ...grouped(shown, draw), folded.length ? more : "");
  made.addEventListener("input", summarize);
  summarize();
  return made;
}

// Collections

/**
 * Edits a copy of the answer, or else of what is inherited, which becomes the answer once it differs.
 * So adding one weapon to a template's keeps the others.
 */
function onACopy({ value, inherited, set }, empty, draw) {
  const copy = structuredClone(value ?? inherited ?? empty);
  const made = draw(copy);
  made.addEventListener("input", () => set(same(copy, inherited ?? empty) ? undefined : copy));
  return made;
}

function adder(question, add) {
  const ariaLabel = `Add to ${question.label}`;
  const input = element("input", { className: "adder", placeholder: "Add…", ariaLabel });
  input.addEventListener("input", (event) => event.stopPropagation()); // it is no answer yet
  const take = (name, how) => {
    input.value = "";
    add(name, how);
  };
  return withSuggestions(input, () => choicesOf(question), take, { hints: question.hints, own: true, eager: true });
}

/**
 * Items above a way to add one. `names` lists them, `draw` gives what one holds, and `add` gives the new one's
 * place. Without `named`, an item is added by a button, and not by typing its name.
 */
function collection(question, { names, draw, add, remove, named = true }) {
  const items = element("div", { className: "items" });
  const item = (name, at) =>
    element("div", { className: "item" }, ...draw(name, at), removeButton(() => names()[at], () => drop(at)));
  const redraw = () => items.replaceChildren(...names().map(item));

  function drop(at) {
    remove(at);
    redraw();
    changed(items);
    ($(".adder", way) ?? way).focus();
  }

  function take(name, { leaving } = {}) {
    const at = add(name);
    // The others stay as they are, since the focus may be on its way to one of them.
    const made = item(names()[at], at);
    if (items.children[at]) items.children[at].replaceWith(made);
    else items.append(made);
    changed(items);
    if (leaving) return;
    const next = $(named ? ":scope > input" : "input, select", made);
    next?.focus();
    next?.select?.();
  }

  const way = named
    ? adder(question, take)
    : element("button", { type: "button", className: "small", ariaLabel: `Add to ${question.label}`, onclick: () => take() }, "Add");
  // Enter goes on to the next, so that a list of ranks can be typed straight through.
  items.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches(".item > input")) $(".adder", event.target.closest(".items").nextSibling).focus();
  });
  redraw();
  return element("div", { className: "collection" }, items, way);
}

const withoutNumber = (item) => written(item).replace(/ [\d.]+ ?m?$/, "");
const isLike = (one) => (other) => squeeze(withoutNumber(one)) === squeeze(withoutNumber(other));

/** A list that adds to its template's, as the whole list. `tall 0` is how it takes one away. */
function asWhole({ value = [], inherited = [], set }) {
  const unmentioned = (items, among) => items.filter((item) => !among.some(isLike(item)));
  return {
    value: [...unmentioned(inherited, value), ...value.filter((item) => !/ 0$/.test(item))],
    inherited,
    set: (whole) =>
      set(whole && [
        ...whole.filter((item) => !inherited.includes(item)),
        ...unmentioned(inherited, whole).map((item) => `${withoutNumber(item)} 0`),
      ]),
  };
}

const list = (question, answer) =>
  onACopy(question.adds ? asWhole(answer) : answer, [], (items) =>
    collection(question, {
      names: () => items.map(written),
      draw(name, at) {
        const [column] = question.columns;
        if (column) return [control(column, { value: name, set: (value) => (items[at] = value ?? "") })];
        const made = element("span", {}, name);
        const write = (text) => {
          made.textContent = items[at] = text;
          changed(made);
        };
        return [mayMention(made, question, () => made.textContent, write)];
      },
      add(name) {
        if (question.columns.length) return items.push(name) - 1;
        const at = question.adds ? items.findIndex(isLike(name)) : items.indexOf(name);
        items[at < 0 ? items.length : at] = name;
        return items.indexOf(name);
      },
      remove: (at) => items.splice(at, 1),
    }),
  );

function rows(question, answer) {
  const { columns } = question;
  const named = columns[0].key === "name" || columns[0].required;
  return onACopy(answer, [], (items) =>
    collection({ ...columns[0], label: question.label }, {
      named,
      names: () => items.map((row, at) => (named && written(row[columns[0].key])) || `${question.label} ${at + 1}`),
      draw(_, at) {
        const fields = record(columns, items[at], { brief: true });
        return [question.read_back ? readBack(items[at], fields) : fields];
      },
      add: (name) => items.push(newRecord(columns, name)) - 1,
      remove: (at) => items.splice(at, 1),
    }),
  );
}

/** Names, each with an answer to `column`, which starts as `start`. */
function byName(question, answer, column, start) {
  return onACopy(answer, {}, (items) => {
    const names = () => Object.keys(items);
    const set = (name) => (value) => (items[name] = value ?? start);
    return collection(question, {
      names,
      draw: (name) => [
        element("span", {}, name),
        control({ ...column, key: name, label: name }, { value: items[name], set: set(name) }),
      ],
      add(name) {
        const key = names().find((one) => squeeze(one) === squeeze(name)) ?? name;
        items[key] ??= structuredClone(start);
        return names().indexOf(key);
      },
      remove: (at) => delete items[names()[at]],
    });
  });
}

const ranks = (question, answer) => byName(question, answer, { ...question, kind: "number", default: 1 }, 1);
const table = (question, answer) => byName(question, answer, question.columns[0], question.columns[0].start ?? EMPTY[question.columns[0].kind] ?? "");
const nested = (question, answer) => onACopy(answer, {}, (answers) => record(question.columns, answers));

// Any question

const CONTROLS = { text, number, flag, choice, list, rows, ranks, table, record: nested };
const EMPTY = { list: [], rows: [], ranks: {}, table: {}, record: {} };

/** A file may have written it in a shape that the question's own control cannot show. */
function fits(kind, value) {
  if (value === undefined || !(kind in EMPTY)) return true;
  if (kind === "rows") return Array.isArray(value) && value.every(isRecord);
  return value.constructor === EMPTY[kind].constructor;
}

function control(question, answer) {
  const usual = fits(question.kind, answer.value) && fits(question.kind, answer.inherited);
  return CONTROLS[usual ? question.kind : "text"](question, answer);
}

export function field(question, answers, inherited = {}) {
  const { kind, key, label, help, meaning } = question;
  const set = (value) => (value === undefined ? delete answers[key] : (answers[key] = value));
  const inner = control(question, { value: answers[key], inherited: inherited[key], set });
  const caption = element("span", { className: "caption", title: help && !(kind in EMPTY) ? help : meaning }, label);
  let made;
  if (kind === "flag") made = element("label", { className: "switch" }, inner, label);
  else if (kind in EMPTY) made = element("div", {}, caption, inner);
  else made = element("label", { title: help }, caption, inner);
  if (kind in EMPTY && help) caption.append(element("small", {}, help));
  made.classList.add("field");
  Object.assign(made.dataset, { field: key, kind });
  return made;
}

export const holdsSeveral = ({ kind }) => kind in EMPTY;
