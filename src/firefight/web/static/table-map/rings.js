// Circles on the ground: a move, the range bands of a weapon, and the areas of bursts.
import { $ } from "../dom.js";
import { lengthWords, polygons, shape } from "../map/shapes.js";

const SMALLEST_LABELLED = 24; // pixels
const HALF_A_CONE = Math.PI / 6;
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
export function areas(camera, labels, { blasts }, area, weapon) {
  const circle = ({ at, radius, within, toward }, kind, name, id) => {
    const [rim, ...label] = toward ? cone(camera, at, toward, radius, kind) : ring(camera, labels, at, radius, kind, name);
    if (!rim || !within) return rim ? [rim, ...label] : [];
    const d = polygons(within.map((points) => points.map(camera.toScreen)));
    rim.setAttribute("clip-path", `url(#${id})`);
    return [shape("clipPath", { id }, shape("path", { d, "clip-rule": "evenodd" })), rim, ...label];
  };
  const marked = (blast, number) => {
    const [kind, name] = blast.name ? ["hazard", blast.note ? `${blast.name}, ${blast.note},` : blast.name] : ["landed", "burst"];
    const centre = shape("path", { class: `${kind} centre`, d: `M${camera.toScreen(blast.at)}m-4-4 8 8m0-8-8 8` });
    return [...circle(blast, kind, name, `blast-${number}`), centre];
  };
  return [...(area ? circle(area, "burst", weapon, "blast-weighed") : []), ...blasts.flatMap(marked)];
}

function cone(camera, tip, toward, metres, kind) {
  const [[x, y], [aimX, aimY], r] = [camera.toScreen(tip), camera.toScreen(toward), metres * camera.scale];
  const ahead = Math.atan2(aimY - y, aimX - x);
  const [from, to] = [ahead - HALF_A_CONE, ahead + HALF_A_CONE].map((angle) => [x + r * Math.cos(angle), y + r * Math.sin(angle)]);
  return [shape("path", { class: kind, d: `M${x},${y}L${from}A${r},${r} 0 0 1 ${to}Z` })];
}

function ring(camera, labels, centre, metres, kind, name) {
  const [[cx, cy], r] = [camera.toScreen(centre), metres * camera.scale];
  const farthest = Math.hypot(Math.max(cx, camera.width - cx), Math.max(cy, camera.height - cy));
  if (r < 4 || r > farthest) return [];
  const places = LABEL_ANGLES.map((angle) => [cx + r * Math.cos(angle), cy - (r + 9) * Math.sin(angle)]);
  const label = r > SMALLEST_LABELLED ? labels.text(`${name}${/\d$/.test(name) ? " ·" : ""} ${lengthWords(metres)}`, places, "faint") : [];
  return [shape("circle", { class: kind, cx, cy, r }), ...label];
}
