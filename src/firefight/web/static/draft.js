// What the two builders share: the draft, saving it, and not losing it.
import { $, ask, element, on, tell } from "./dom.js";

export const draft = JSON.parse($("#draft").textContent);
export const post = (path, more = {}) =>
  ask(`${draft.home}/${path}`, { json: { answers: draft.answers, ...more } });

let saved = JSON.stringify(draft.answers);
let ours = false; // whether this page wrote the file, and so knows that it has no comments to lose

export function leaveFreely() {
  saved = JSON.stringify(draft.answers);
}

async function save() {
  try {
    const { file, text } = await post("save", { file: draft.file, replace: ours });
    draft.file = file;
    ours = true;
    leaveFreely();
    history.replaceState(null, "", `?${new URLSearchParams({ file })}`);
    tell(`Saved as ${file}, in the table's folder.`);
    return text;
  } catch (problem) {
    ours =
      problem.kind === "taken" && confirm(`${problem.message} Replace it? Any comments in it will be lost.`);
    if (ours) return save();
    throw problem;
  }
}

on("click", "#save", save);
on("click", "#download", async () => {
  const href = URL.createObjectURL(new Blob([await save()], { type: "application/yaml" }));
  element("a", { href, download: draft.file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
});
on("submit", "#form", (_, event) => event.preventDefault());
addEventListener(
  "beforeunload",
  (event) => saved !== JSON.stringify(draft.answers) && event.preventDefault(),
);
