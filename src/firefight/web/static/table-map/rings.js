// Circles on the ground: a move, the range bands of a weapon, and the areas of bursts.
import { $ } from "../dom.js";
import { lengthWords, shape } from "../map/shapes.js";

const SMALLEST_LABELLED = 24; // pixels
const LABEL_ANGLES = [90, -90, 60, 120, -60, -120, 30, 150, -30, -150, 15, 165, 5, 175].map(
  (degrees) => (degrees * Math.PI) / 180,
);

/** On the ground, the area attack that is picked. Otherwise the one `pointedAt`, or else the first. */
export function weaponShown(pointedAt) {
  const picked = $("#actions .area:has(:checked)");
  const { weapon, area } = (picked ?? (pointedAt?.isConnected ? pointedAt : $("#actions .attack")))?.dataset ?? {};
  return { weapon, area: area && JSON.parse(area) };
}

/** Only true on open ground: among walls, a move is no circle. */
export const reach = (camera, labels, actor) => ring(camera, labels, actor.at, actor.reach, "reach", "move");

export function bands(camera, labels, { at, weapons }, named) {
  const weapon = weapons.find(({ name }) => name === named) ?? weapons.find((one) => one.in_hand) ?? weapons[0];
  const edges = new Map(
    Object.entries(weapon?.bands ?? {})
      .reverse()
      .map(([name, metres]) => [metres, name]),
  );
  return [...edges].flatMap(([metres, name]) => ring(camera, labels, at, metres, "band", name));
}

/** What has just gone off, what lies waiting to, and what the attack being weighed would cover. */
export function areas(camera, labels, { bursts, hazards }, area, weapon) {
  const centre = (at, kind) => shape("path", { class: `${kind} centre`, d: `M${camera.toScreen(at)}m-4-4 8 8m0-8-8 8` });
  return [
    ...(area ? ring(camera, labels, area.at, area.radius, "burst", weapon) : []),
    ...bursts.flatMap(([x, y, radius]) => [...ring(camera, labels, [x, y], radius, "landed", "burst"), centre([x, y], "landed")]),
    ...hazards.flatMap(({ name, at, radius, note }) => [
      ...ring(camera, labels, at, radius, "hazard", note ? `${name}, ${note},` : name),
      centre(at, "hazard"),
    ]),
  ];
}

function ring(camera, labels, centre, metres, kind, name) {
  const [[cx, cy], r] = [camera.toScreen(centre), metres * camera.scale];
  const farthest = Math.hypot(Math.max(cx, camera.width - cx), Math.max(cy, camera.height - cy));
  if (r < 4 || r > farthest) return [];
  const places = LABEL_ANGLES.map((angle) => [cx + r * Math.cos(angle), cy - (r + 9) * Math.sin(angle)]);
  const label = r > SMALLEST_LABELLED ? labels.text(`${name} ${lengthWords(metres)}`, places, "faint") : [];
  return [shape("circle", { class: kind, cx, cy, r }), ...label];
}
