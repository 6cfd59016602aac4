// A text box with a list of choices under it, which typing narrows. Arrows move, Enter takes, Escape closes.
import { element } from "../dom.js";

let made = 0;

/** One form for names that differ only in case, spacing or punctuation. */
export const squeeze = (name) => String(name).toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** Those with every word in them: the very name first, then those that start so. */
function narrowed(choices, typed) {
  const [whole, words] = [squeeze(typed), typed.split(" ").map(squeeze)];
  const rank = (choice) => (squeeze(choice) === whole ? 0 : squeeze(choice).startsWith(whole) ? 1 : 2);
  return choices
    .filter((choice) => words.every((word) => squeeze(choice).includes(word)))
    .sort((one, other) => rank(one) - rank(other));
}

/**
 * Gives the box with its list. `choices` is asked each time, and `take` is given the one that is chosen.
 * With `own`, what is typed is offered too. With `eager`, leaving the box takes what Enter would.
 */
export function withSuggestions(input, choices, take, { hints, own = false, eager = false } = {}) {
  const list = element("ul", { id: `suggestions-${++made}`, role: "listbox", tabIndex: -1, hidden: true });
  let offered = [];
  let at = -1;
  let moved = false;

  function show(names, first = -1) {
    offered = names;
    const option = (name, place) =>
      element(
        "li",
        { id: `${list.id}-${place}`, role: "option", onclick: (event) => choose(place, event) },
        choices().includes(name) ? name : `“${name}”, as typed`,
        hints?.[name] ? element("small", {}, hints[name]) : "",
      );
    list.replaceChildren(...names.map(option));
    list.hidden = !names.length;
    input.ariaExpanded = names.length > 0;
    moved = false;
    highlight(first);
    list.scrollIntoView({ block: "nearest" });
  }

  function highlight(place) {
    at = offered.length ? place : -1;
    [...list.children].forEach((option, index) => (option.ariaSelected = index === at));
    input.setAttribute("aria-activedescendant", list.children[at]?.id ?? "");
    list.children[at]?.scrollIntoView({ block: "nearest" });
  }

  function choose(place, event) {
    event?.preventDefault();
    const name = offered[place];
    show([]);
    take(name, { leaving: !event });
  }

  function narrow() {
    const typed = input.value.trim();
    const names = narrowed(choices(), typed);
    const isNew = own && typed && squeeze(names[0] ?? "") !== squeeze(typed);
    show(isNew ? [...names, typed] : names, typed ? 0 : -1);
  }

  const browse = () => (eager ? narrow() : show(choices()));

  input.addEventListener("input", (event) => event.isTrusted && narrow());
  input.addEventListener("click", () => list.hidden && browse());
  input.addEventListener("blur", () => {
    if (at >= 0 && (moved || eager) && document.hasFocus()) choose(at);
    else show([]);
  });
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (event.key === "Escape") show([]);
    if (event.key === "Enter" && list.hidden && eager) narrow();
    if (event.key === "Enter" && at >= 0) choose(at, event);
    if (!step) return;
    event.preventDefault();
    if (list.hidden) browse();
    highlight((Math.max(at, step < 0 ? 0 : -1) + step + offered.length) % offered.length);
    moved = true;
  });
  list.addEventListener("mousedown", (event) => event.preventDefault()); // the box keeps the focus

  Object.assign(input, { role: "combobox", ariaExpanded: false, ariaAutoComplete: "list" });
  input.setAttribute("aria-controls", list.id);
  return element("div", { className: "suggesting" }, input, list);
}
