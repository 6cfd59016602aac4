// "Look here": rings that everyone at the table sees for a moment.
import { ask } from "../dom.js";
import { page } from "../fight.js";
import { clamp, shape } from "../map/shapes.js";

const MILLISECONDS = 3000;
const WAVE_MILLISECONDS = 1000;
const EDGE = 18; // pixels
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const heard = new Map(); // by id

export const ping = (at) => ask(`${page}/ping`, { json: { at } });

/** Takes the server's latest few, and gives those that are new. */
export function hear(pings) {
  const fresh = pings.filter(({ id }) => !heard.has(id));
  for (const [id, one] of heard) if (age(one) > 10 * MILLISECONDS) heard.delete(id);
  for (const one of fresh) heard.set(one.id, { ...one, since: performance.now() });
  return fresh;
}

const age = ({ since }) => performance.now() - since;

/** One that is off the screen is drawn at the nearest edge. */
export function pings(camera, labels) {
  return [...heard.values()]
    .filter((one) => age(one) < MILLISECONDS)
    .flatMap((one) => {
      const [across, down] = camera.toScreen(one.at);
      const [cx, cy] = [clamp(EDGE, across, camera.width - EDGE), clamp(EDGE, down, camera.height - EDGE)];
      const waves = [0, 0.5].map((lead) => ((calm.matches ? 0.2 : age(one) / WAVE_MILLISECONDS) + lead) % 1);
      return [
        ...waves.map((wave) => shape("circle", { class: "wave", cx, cy, r: 6 + 38 * wave, opacity: 1 - wave })),
        shape("circle", { class: "ping", cx, cy, r: 6 }),
        labels.tag(camera.shows(one.at) ? one.by : `${one.by}, further this way`, [[cx, cy - 30], [cx, cy + 30]], "pinged"),
      ];
    });
}
