// The mission on the map: its tasks, and for the GM those who have yet to arrive.
import { halfWidth, shortened } from "../map/labels.js";
import { classes, shape, SIDE_SHAPES } from "../map/shapes.js";
import { RADIUS } from "./tokens.js";

const DIAMOND = "M0-10 10 0 0 10-10 0Z";

/** Beside a marker, where there is room. */
function caption(labels, [x, y], words, kind) {
  const [aside, below] = [RADIUS + 6 + halfWidth(words), RADIUS + 10];
  return labels.text(words, [[x, y + below], [x, y - below], [x + aside, y], [x - aside, y]], kind);
}

export function missionMarks(camera, labels, { tasks, awaited, sides }) {
  const spots = new Map([...tasks, ...awaited].map((one) => [one, camera.toScreen(one.at)]));
  for (const spot of spots.values()) labels.reserve(spot, RADIUS);
  const at = (one) => ({ transform: `translate(${spots.get(one)})`, "data-name": one.name });
  const ghost = (who, side = sides[who.side] ?? 1) =>
    shape("g", { class: `awaited side-${side}`, ...at(who) }, shape("path", { d: SIDE_SHAPES[side] }), shape("text", { y: 3.7 }, who.initials));
  const firsts = awaited.filter((who, place) => who.when !== awaited[place - 1]?.when);
  return [
    ...tasks.map((task) => shape("path", { class: classes({ task, done: task.done, secret: task.secret }), d: DIAMOND, ...at(task) })),
    ...awaited.map((who) => ghost(who)),
    ...tasks.flatMap((task) => caption(labels, spots.get(task), [shortened(task.name), task.note].filter(Boolean).join(", "), task.done ? "faint" : "")),
    ...firsts.flatMap((who) => caption(labels, spots.get(who), who.when, "faint")),
  ];
}
