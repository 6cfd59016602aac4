// A handle on each door, which shows its state and opens or closes it.
import { fight } from "../fight.js";
import { along, between, classes, middleLeg, shape } from "../map/shapes.js";
import { send } from "../send.js";

const SHORTEST_WITH_A_HANDLE = 9; // pixels
const MOST_HANDLES = 150;
const GLYPHS = {
  closed: "M-3 4.5v-9h6v9Zm4-4.5v.4",
  open: "M0 4.5h3.5v-9H0m-3.5 1L0-5V5l-3.5-1.5Z",
  locked: "M-3.5-1h7v5h-7Zm1.5 0v-1.5a2 2 0 0 1 4 0V-1",
};

export const doorsOf = (map) => (map?.features ?? []).filter(({ kind, state }) => kind === "door" && state in GLYPHS);

export function handles(camera, labels, doors) {
  const large = ({ points }) => between(points[0], points.at(-1)) * camera.scale > SHORTEST_WITH_A_HANDLE;
  const inView = doors.filter((door) => large(door) && camera.shows(middleOf(door)));
  return inView.slice(0, MOST_HANDLES).map((door) => {
    const [{ name, state, secret, points }, spot] = [door, camera.toScreen(middleOf(door))];
    const size = Math.min(1, Math.max(0.7, (between(points[0], points.at(-1)) * camera.scale) / 36));
    labels.reserve(spot, 9 * size);
    return shape(
      "g",
      { class: `handle ${classes({ [state]: true, secret })}`, transform: `translate(${spot})`, "data-door": name },
      shape("title", {}, `${name}: ${secret ? "secret, " : ""}${state}`),
      shape("circle", { class: "touch", r: 18 }),
      shape("g", { transform: `scale(${size})` }, shape("circle", { r: 9.5 }), shape("path", { d: GLYPHS[state] })),
    );
  });
}

const middleOf = ({ points }) => along(...middleLeg(points), 0.5);

/** As the action of whoever is up. The GM can have it for nothing, at once or after a refusal. */
export function swing({ name, state }, free) {
  const [verb, wanted] = state === "open" ? ["close", "closed"] : ["open", "open"];
  const set = () => send(["map set", { slot: "FEATURE", text: name }, wanted]);
  if (free) return set();
  const instead = fight.gm && { label: `Set it ${wanted}`, run: set };
  return send([verb, { slot: "DOOR", text: name }], undefined, { instead });
}
