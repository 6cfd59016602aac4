// The small form for the feature that is picked. Each box that is changed is one edit.
import { element } from "../dom.js";
import * as commands from "./commands.js";

const WALLS = ["wall", "window", "low", "curtain"];
const TITLES = { low: "Low wall" };

const flag = (key, label, kinds) => ({ key, label, kinds, type: "checkbox" });
const number = (key, label, kinds, more) => ({ key, label, kinds, type: "number", min: 0, ...more });
const choice = (key, label, kinds, choices) => ({ key, label, kinds, choices });

const BOXES = [
  { key: "name", label: "Name", kinds: [...WALLS, "door", "zone"], type: "text", maxLength: 100, blank: "none" },
  choice("kind", "Kind", WALLS, WALLS),
  choice("cover", "Cover", ["low"], ["light", "heavy"]),
  choice("state", "State", ["door"], ["closed", "open", "locked"]),
  number("radius", "Radius", ["zone"], { min: 0.1, step: "any" }),
  number("darkness", "Darkness", ["zone"], { max: 5, placeholder: "as outside", blank: "none" }),
  number("lock", "Lock", ["door"], { placeholder: "usual", blank: 0 }),
  number("toughness", "Toughness", ["door"], { placeholder: "usual", blank: 0 }),
  number("toughness", "Toughness", WALLS, { placeholder: "unbreakable", blank: 0 }),
  flag("secret", "Secret", ["door"]),
  flag("slow", "Slow", ["zone"]),
  flag("smoke", "Smoke", ["zone"]),
  flag("tall", "Stops fliers", [...WALLS, "door"]),
];

function valueOf(feature, { key, blank }) {
  const value = key === "name" ? feature.label : feature[key];
  return value === blank ? "" : (value ?? "");
}

function box(question, feature, change) {
  const { key, label, kinds, choices, blank, ...properties } = question;
  const value = valueOf(feature, question);
  const options = choices && [...new Set([...choices, value || choices[0]])].map((one) => element("option", {}, one));
  const control = options ? element("select", {}, ...options) : element("input", properties);
  const isFlag = properties.type === "checkbox";
  Object.assign(control, { name: key }, isFlag ? { checked: value, role: "switch" } : { value: value || (choices?.[0] ?? value) });
  control.onchange = () => {
    const said = isFlag ? (control.checked ? "yes" : "no") : control.value.trim() || blank;
    if (said === undefined) return (control.value = value);
    const becomes = { kind: { ...feature, kind: said }, radius: { ...feature, radius: Number(said) } }[key];
    change((now) => (key === "state" ? commands.setState(now, said) : commands.set(now, key, said)), becomes);
  };
  return isFlag
    ? element("label", { className: "switch" }, control, label)
    : element("label", { className: key === "name" ? "across" : "" }, element("span", {}, label), control);
}

/** `change` takes a function from the feature, as it then is, to a command, and what it then becomes. */
export function showProperties(form, feature, { darkness }, change) {
  const focused = form.contains(document.activeElement) ? document.activeElement : null;
  const typed = focused?.dataset.typed;
  form.hidden = !feature;
  if (focused) focused.onchange = null; // or its removal would send it, half typed
  if (!feature) return form.replaceChildren();
  const fits = ({ key, kinds }) =>
    kinds.includes(feature.kind) && (key !== "darkness" || darkness) && (key !== "radius" || feature.radius);
  const erase = { type: "button", className: "link danger", onclick: () => change(commands.erase) };
  form.replaceChildren(
    element("h3", {}, TITLES[feature.kind] ?? feature.kind, element("button", erase, "Erase it")),
    ...BOXES.filter(fits).map((question) => box(question, feature, change)),
  );
  form.oninput = ({ target }) => target.matches("input:not([type=checkbox])") && (target.dataset.typed = target.value);
  form.onchange = ({ target }) => delete target.dataset.typed;
  const twin = form.elements[focused?.name];
  twin?.focus();
  twin?.select?.();
  // Typed in, since a value that is merely assigned would never count as a change.
  if (twin && typed !== undefined) document.execCommand("insertText", false, typed);
}
