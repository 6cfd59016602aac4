// The summary of a fight that is to be written back, which follows the GM's answers.
import { $, $$, ask, enter, on, oneAtATime, tell } from "./dom.js";

const { home } = document.body.dataset;
let { version } = document.body.dataset;
const answers = new Map(); // by name
const takers = new Map(); // by the key of what is taken

function choices() {
  const those = (wanted) => [...answers].filter(([, answer]) => answer === wanted).map(([name]) => name);
  const loot = [...takers].filter(([, name]) => name).map(([key, name]) => [name, key]);
  return { bring: those("bring"), leave: those("leave"), dead: those("dead"), loot };
}

const preview = oneAtATime(async () => {
  const summary = await ask(`${home}/party/finish`, { json: choices() });
  const focused = document.activeElement.dataset.key;
  const unfolded = new Map($$("#summary details").map(({ dataset, open }) => [dataset.key, open]));
  $("#summary").innerHTML = summary.html; // not `redraw`, which would keep an answer that has lapsed
  for (const details of $$("#summary details")) details.open = unfolded.get(details.dataset.key) ?? details.open;
  $$("#summary select").find(({ dataset }) => dataset.key === focused)?.focus();
  ({ version } = summary);
});

let previewing = Promise.resolve();

on("change", "[data-who], [data-spoil]", ({ dataset: { who, spoil }, value }) => {
  if (spoil) takers.set(spoil, value);
  else answers.set(who, value);
  previewing = preview();
});

on("submit", "#finish", async (_, event) => {
  event.preventDefault();
  await previewing;
  try {
    await ask(`${home}/party/finish`, { json: { ...choices(), confirmed: version } });
  } catch (problem) {
    if (problem.kind !== "stale") throw problem;
    await preview();
    return tell(problem.message, { error: true });
  }
  enter({ page: home, warnings: ["The fight is written back. Undo, under the journal, takes that back."] });
});
