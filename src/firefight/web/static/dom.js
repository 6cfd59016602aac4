// What every page needs: making elements, talking to the server, and saying how it went.
import { released } from "./held-buttons.js";
import { untilWaking } from "./waking.js";

const RETRY_MILLISECONDS = [100, 400, 1000];
const OFFLINE = { kind: "offline", error: "The table is not answering. Is it still running?" };

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

/** Children that are strings become text, never markup. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Calls back for events on anything that matches, now or later. */
export function on(type, selector, act) {
  document.addEventListener(type, (event) => {
    const match = event.target.closest?.(selector);
    if (match) act(match, event);
  });
}

export class Problem extends Error {
  constructor(details) {
    super(details.error);
    Object.assign(this, details);
  }
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Gives JSON as data and anything else as text, or throws a Problem.
 * If the connection is lost it tries again, where that is safe: for a GET, or a command with an id.
 */
export async function ask(address, options = {}) {
  const mayRepeat = options.json ? options.json.id : !options.method;
  if (!mayRepeat) return askOnce(address, options);
  const attempt = () => askOnce(address, { signal: untilWaking(), ...options });
  for (const wait of RETRY_MILLISECONDS) {
    try {
      return await attempt();
    } catch (problem) {
      if (problem.kind !== "offline") throw problem;
      await pause(wait);
    }
  }
  return attempt();
}

export async function askOnce(address, { json, ...options }) {
  if (json)
    options = {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(json),
      ...options,
    };
  let response, answer;
  try {
    // Under the page's own policy of no referrer, some browsers would send no Origin either.
    response = await fetch(address, { referrerPolicy: "strict-origin", ...options });
    answer = await (response.headers.get("Content-Type")?.includes("json")
      ? response.json()
      : response.text());
  } catch {
    throw new Problem(OFFLINE);
  }
  await released();
  if (!response.ok) throw new Problem(answer.kind ? answer : unexplained(response.status));
  return answer;
}

/** The table explains all its errors but a crash, so the others are a proxy's. */
function unexplained(status) {
  if (status === 500) return { kind: "failed", error: "The table could not do that." };
  if (status > 500) return OFFLINE;
  const why = status === 413 ? "as too large" : `with status ${status}`;
  return { kind: "not_allowed", error: `A proxy in front of the table refused that ${why}.` };
}

/** Runs one job at a time. Calls made meanwhile become a single further run. */
export function oneAtATime(job) {
  let running = null;
  let wanted = false;
  return () => {
    wanted = true;
    running ??= (async () => {
      try {
        while (wanted) {
          wanted = false;
          await job();
        }
      } finally {
        running = null;
      }
    })();
    return running;
  };
}

const shown = new WeakMap();

/** What a thing is known by from one drawing to the next. A control can go by its place in its form. */
function keyOf(thing) {
  const { form, dataset } = thing;
  return form?.dataset.key ? `${form.dataset.key} ${[...form.elements].indexOf(thing)}` : dataset.key;
}

function wasEdited(control) {
  if (["checkbox", "radio"].includes(control.type)) return control.checked !== control.defaultChecked;
  if (control.matches("input")) return control.value !== control.defaultValue;
  return control.selectedIndex > 0; // no list in a form starts anywhere else
}

/** Swaps in HTML from our own templates, keeping the focus, what is filled in and what was unfolded. */
export function redraw(region, html) {
  if (shown.get(region) === html && region.firstChild) return;
  shown.set(region, html);
  const kept = new Map();
  for (const details of $$("details[data-toggled]", region)) kept.set(keyOf(details), { open: details.open });
  for (const control of $$("form[data-key] :is(input, select)", region).filter(wasEdited))
    kept.set(keyOf(control), { value: control.value, checked: control.checked });
  const focused = region.contains(document.activeElement) ? document.activeElement : null;
  const focusedKey = focused && keyOf(focused);
  const typed = focused?.matches("input:not([type=radio])") && focused.value !== focused.defaultValue ? focused.value : null;
  if (typed !== null) focused.value = focused.defaultValue; // or its removal would send it, half typed
  region.innerHTML = html;
  const twins = $$("[data-key], form[data-key] :is(input, select, button)", region);
  for (const twin of twins.filter((one) => kept.has(keyOf(one))))
    Object.assign(twin, kept.get(keyOf(twin))).toggleAttribute("data-toggled", twin.matches("details"));
  const twin = twins.find((one) => keyOf(one) === focusedKey);
  twin?.focus({ preventScroll: true });
  twin?.select?.();
  // Typed in, since a value that is merely assigned would never count as a change.
  if (twin && typed !== null) document.execCommand("insertText", false, typed);
}
on("click", "summary", (summary) => (summary.parentElement.dataset.toggled = ""));

// Typing replaces a number, or a click on a 5 and then a 7 would give 57.
on("focusin", 'input:is([type="number"], [data-set])', (box) => box.select());

const toast = $("#toast");
let fading;

export function tell(text, { error = false, action } = {}) {
  clearTimeout(fading);
  toast.replaceChildren();
  if (!text) return;
  // Everything outside an open dialog is inert, and behind it.
  ($$("dialog[open]").at(-1) ?? document.body).append(toast);
  toast.className = error ? "error" : "";
  toast.append(element("span", {}, text));
  if (action) toast.append(element("button", { className: "small", onclick: action.run }, action.label));
  fading = setTimeout(tell, 4000 + text.length * 60);
}
toast.addEventListener("click", () => tell(""), { capture: true });

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Problem)) return;
  event.preventDefault();
  tell(event.reason.message, { error: true });
});

/** Goes to what has just been opened, taking along what was odd about its file. */
export function enter({ page, warnings }) {
  sessionStorage.setItem("warnings", warnings.join("\n"));
  location.assign(page);
}

export function tellWarnings() {
  const warnings = sessionStorage.getItem("warnings");
  if (warnings) tell(warnings);
  sessionStorage.removeItem("warnings");
}
