// The only way to the clipboard.
import { $$, element, Problem, tell } from "./dom.js";

/** Call it straight from a click, with the text in hand: after any `await`, Safari may refuse. It throws if it fails. */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Over plain HTTP there is no `navigator.clipboard`, so this is reached at once, within the click.
    if (!copyBySelecting(text))
      throw new Problem({ error: "The browser would not copy it. Select the text and copy it yourself." });
  }
  tell("Copied.");
}

function copyBySelecting(text) {
  const focused = document.activeElement;
  const box = element("textarea", { value: text, className: "unseen", readOnly: true }); // or a phone shows its keyboard
  ($$("dialog[open]").at(-1) ?? document.body).append(box);
  box.focus({ preventScroll: true });
  box.setSelectionRange(0, text.length); // an iPhone ignores select()
  const copied = document.execCommand("copy");
  box.remove();
  focused.focus({ preventScroll: true });
  return copied;
}
