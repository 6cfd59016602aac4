// The dialog that copies what has happened as a forum post.
import { $, ask, copy, element, on, oneAtATime } from "./dom.js";
import { api } from "./fight.js";

const draftPost = oneAtATime(async () => {
  const { format, again } = $("#post form").elements;
  localStorage.setItem("post format", format.value);
  const wanted = { format: format.value, again: again.checked };
  let { messages } = await ask(`${api}/posts`, { json: { ...wanted, peek: true } });
  let counted = null;
  const take = async (at) => {
    // The fight may have moved on since the draft, and what is copied must be what is counted as posted.
    counted ??= ask(`${api}/posts`, { json: wanted });
    try {
      ({ messages } = await counted);
    } catch (problem) {
      counted = null;
      throw problem;
    }
    show();
    await copy(messages[at]);
  };
  const show = () =>
    $("#post .messages").replaceChildren(
      ...messages.flatMap((message, at) => [
        element("textarea", { value: message, readOnly: true, ariaLabel: `Message ${at + 1}` }),
        element(
          "button",
          { type: "button", className: "primary", onclick: () => take(at) },
          messages.length > 1 ? `Copy ${at + 1} of ${messages.length}` : "Copy",
        ),
      ]),
    );
  show();
});

on("click", '[data-show="post"]', () => {
  const { format } = $("#post form").elements;
  format.value = localStorage.getItem("post format") ?? format.value;
  draftPost();
});
on("change", "#post form", draftPost);
