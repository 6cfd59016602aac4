// What the two builders share: the draft, saving it, and not losing it.
import { $, ask, element, on, oneAtATime, tell, tellWarnings } from "../dom.js";

export const draft = JSON.parse($("#draft").textContent);
export const post = (path, more = {}) =>
  ask(`${draft.home}/${path}`, { json: { answers: draft.answers, ...more } });

const titleNow = () => draft.answers.title ?? draft.answers.name ?? "";
let saved, savedTitle, text;

/** The draft as it stands is nothing to lose. */
export function settle() {
  [saved, savedTitle] = [JSON.stringify(draft.answers), titleNow()];
}
export const unsaved = () => saved !== JSON.stringify(draft.answers);

/** A new name may be a correction, or the next character made from the last one's form. */
function meantAsAnother() {
  const renamed = draft.file && savedTitle && titleNow() !== savedTitle;
  return renamed && !confirm(`Replace ${savedTitle} with ${titleNow() || "this"}? Cancel keeps both.`);
}

const meantToKeepComments = () =>
  draft.commented && !confirm(`Replace ${draft.file}? Its comments will be lost. Cancel keeps both.`);

/** Another tab may have saved the same file meanwhile. */
async function write(file) {
  try {
    return await post("save", { file, version: file && draft.version });
  } catch (problem) {
    if (problem.kind !== "stale") throw problem;
    return post("save", { file: confirm(`${problem.message} Replace it all the same? Cancel keeps both.`) ? file : "" });
  }
}

export const save = oneAtATime(async () => {
  const another = meantAsAnother() || meantToKeepComments();
  const sent = [JSON.stringify(draft.answers), titleNow()]; // typing can go on meanwhile
  const answer = await write(another ? "" : draft.file);
  [saved, savedTitle] = sent;
  Object.assign(draft, { file: answer.file, version: answer.version, commented: false });
  ({ text } = answer);
  history.replaceState(null, "", `?${new URLSearchParams({ file: draft.file })}`);
  tell(`Saved as ${draft.file}, in the table's folder.`);
});

on("click", "#save", save);
on("click", "#download", async () => {
  await save();
  const href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  element("a", { href, download: draft.file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
});
addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  save();
});
on("submit", "#form", (_, event) => event.preventDefault());
addEventListener("beforeunload", (event) => unsaved() && event.preventDefault());
settle();
tellWarnings();
