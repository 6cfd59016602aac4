// Beside an ability in a builder: what it does as a sentence, or else what is wrong with it.
import { element, oneAtATime } from "../dom.js";
import { post } from "./draft.js";

/** `fields` edit the `ability`. */
export function readBack(ability, fields) {
  const output = element("output", { className: "read-back" });
  const refresh = oneAtATime(async () => {
    const { text, valid } = await post("ability/text", { ability });
    const parts = text.split("`").map((part, place) => (place % 2 ? element("code", {}, part) : part));
    output.replaceChildren(...parts);
    output.classList.toggle("faulty", !valid);
  });
  fields.addEventListener("input", refresh);
  fields.prepend(output);
  refresh();
  return fields;
}
