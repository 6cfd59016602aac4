// The dialog that copies what has happened as a forum post. It counts as posted once all of it is copied.
import { copy } from "./clipboard.js";
import { $, ask, element, on, oneAtATime } from "./dom.js";
import { api, fight } from "./fight.js";

const dialog = $("#post");
// The parts of an unfinished post that have been copied. They are known by their text, which stays the same
// when the fight moves on and changes when something in them is undone.
const storedAs = `copied ${api}`;
const copiedSoFar = () => JSON.parse(sessionStorage.getItem(storedAs)) ?? [];

const draftPost = oneAtATime(async () => {
  const { format, again } = $("form", dialog).elements;
  localStorage.setItem("post format", format.value);
  const wanted = { format: format.value, again: again.checked, peek: true };
  show(await ask(`${api}/posts`, { json: wanted }));
});

function show({ messages, bookmark }) {
  const left = new Set(messages.keys());
  let counted = null;

  async function delivered(at) {
    left.delete(at);
    label(at);
    sessionStorage.setItem(storedAs, JSON.stringify(messages.filter((_, part) => !left.has(part))));
    if (left.size) return;
    try {
      if (bookmark) await (counted ??= ask(`${api}/posts/delivered`, { json: bookmark }));
      sessionStorage.removeItem(storedAs);
    } catch (problem) {
      counted = null;
      throw problem;
    }
  }

  function label(at) {
    const part = messages.length > 1 ? ` ${at + 1} of ${messages.length}` : "";
    buttons[at].textContent = left.has(at) ? `Copy${part}` : `✓ Copy${part} again`;
    buttons[at].className = left.has(at) ? "primary" : "";
  }

  const buttons = messages.map((message, at) =>
    element("button", { type: "button", onclick: () => copy(message).then(() => delivered(at)) }),
  );
  const boxes = messages.map((message, at) =>
    element("textarea", {
      value: message,
      readOnly: true,
      ariaLabel: `Message ${at + 1}`,
      oncopy: ({ target }) => {
        if (target.selectionEnd - target.selectionStart === message.length) delivered(at);
      },
    }),
  );
  const copied = copiedSoFar();
  for (const [at, message] of messages.entries()) {
    if (copied.includes(message)) left.delete(at);
    label(at);
  }
  $(".messages", dialog).replaceChildren(...boxes.flatMap((box, at) => [box, buttons[at]]));
}

on("click", '[data-show="post"]', () => {
  const { format, again } = $("form", dialog).elements;
  format.value = localStorage.getItem("post format") ?? format.value;
  again.checked = false;
  $(".messages", dialog).replaceChildren();
  draftPost();
});
on("change", "#post form", draftPost);
fight.addEventListener("view", () => dialog?.open && draftPost()); // so that nothing undone is copied
