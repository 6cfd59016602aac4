// The box that takes the terminal's commands, with its completion and history.
import { $, ask, element, on, oneAtATime } from "./dom.js";
import { api } from "./fight.js";
import { send } from "./send.js";

const box = $("#command");
const list = $("#completions");
const history = [];
let back = 0;
let offers = [];
let offeredFor = ""; // the box can be ahead of its offers
let chosen = -1;

export async function completionsOf(typed) {
  return (await ask(`${api}/completions?${new URLSearchParams({ typed })}`)).completions;
}

function offer(found) {
  offers = found;
  offeredFor = box.value;
  list.replaceChildren(
    ...found.map(({ text }, at) => element("li", { id: `offer-${at}`, role: "option" }, text)),
  );
  list.hidden = !found.length;
  box.ariaExpanded = found.length > 0;
  choose(-1);
}

function choose(at) {
  chosen = at;
  [...list.children].forEach((item, place) => (item.ariaSelected = place === at));
  list.children[at]?.scrollIntoView({ block: "nearest" });
  box.setAttribute("aria-activedescendant", list.children[at]?.id ?? "");
}

const complete = oneAtATime(async () => {
  const typed = box.value;
  const found = typed.trim() ? await completionsOf(typed).catch(() => []) : [];
  const whole = ({ text, replaces }) =>
    replaces && typed.slice(-replaces).toLowerCase() === text.toLowerCase();
  if (typed === box.value && document.activeElement === box) offer(found.filter((one) => !whole(one)));
});

function accept({ text, replaces }) {
  box.value = `${offeredFor.slice(0, offeredFor.length - replaces)}${text} `;
  offer([]);
  offeredFor = null;
  complete();
}

async function acceptWhenOffered() {
  const typed = box.value;
  await complete();
  if (typed === box.value && offers.length) accept(offers[0]);
}

function recall(by) {
  back = Math.min(Math.max(back + by, 0), history.length);
  box.value = back ? history.at(-back) : "";
}

on("input", "#command", () => (choose(-1), complete()));
on("focusout", "#command", () => offer([]));
on("pointerdown", "#completions li", (item, event) => {
  event.preventDefault(); // keeps the focus in the box
  accept(offers[[...list.children].indexOf(item)]);
});

on("keydown", "#command", (_, event) => {
  const { key } = event;
  const tab = key === "Tab" && !event.shiftKey;
  const by = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (by && offers.length) choose((Math.max(chosen, -(by > 0)) + by + offers.length) % offers.length);
  else if (by) recall(-by);
  else if (tab && box.value !== offeredFor) acceptWhenOffered();
  else if (tab && offers.length) accept(offers[Math.max(chosen, 0)]);
  else if (key === "Enter" && chosen >= 0) accept(offers[chosen]);
  else if (key === "Escape") offers.length ? offer([]) : box.blur();
  else return;
  event.preventDefault();
});

on("submit", "#command-box", async (_, event) => {
  event.preventDefault();
  const command = box.value.trim();
  if (!command) return;
  box.value = "";
  offer([]);
  history.push(command);
  back = 0;
  if (!(await send([command]))) box.value ||= command;
});
