// What the pointer is on, and where it snaps to. Distances that a hand must hit are in pixels.
import { along, between, clamp } from "../map/shapes.js";

const REACH = 9;

export const same = (one, other) => between(one, other) < 1e-6;
export const tidy = (point) => point.map((metres) => +metres.toFixed(3));
export const isNear = (camera, one, other, pixels = REACH) => between(one, other) * camera.scale < pixels;
export const least = (things, measure) =>
  things.reduce((best, thing) => (measure(thing) < measure(best) ? thing : best), things[0]);

/** A zone's outline comes back to its start. */
export const outline = ({ kind, points }) => (kind === "zone" ? [...points, points[0]] : points);
export const legs = (points) => points.slice(1).map((end, at) => [points[at], end]);

/** The share of the way along a leg that is nearest to a point. */
function shareOf([[x, y], [endX, endY]], [atX, atY]) {
  const [across, up] = [endX - x, endY - y];
  return clamp(0, ((atX - x) * across + (atY - y) * up) / (across * across + up * up || 1), 1);
}

/** The nearest leg of any of these features that the pointer can be said to be on. */
export function legAt(camera, features, at) {
  let best = null;
  for (const feature of features) {
    for (const leg of feature.radius ? [] : legs(outline(feature))) {
      const on = along(...leg, shareOf(leg, at));
      // What was drawn along a wall lies on top of it.
      const gap = between(on, at) * camera.scale + (feature.kind === "wall" ? 1 : feature.kind === "zone" ? 2 : 0);
      if (gap < (best?.gap ?? REACH + 1)) best = { feature, leg, on, gap };
    }
  }
  return best;
}

function encloses({ points, radius }, [x, y]) {
  if (radius) return between(points[0], [x, y]) <= radius;
  const crossed = legs([...points, points[0]]).filter(
    ([[fromX, fromY], [toX, toY]]) =>
      fromY > y !== toY > y && x < fromX + ((y - fromY) / (toY - fromY)) * (toX - fromX),
  );
  return crossed.length % 2 === 1;
}

export function featureAt(camera, features, at) {
  const zones = features.filter(({ kind }) => kind === "zone");
  return legAt(camera, features, at)?.feature ?? zones.findLast((zone) => encloses(zone, at));
}

/** A part of the grid's square. A picture has its own lines, which ours would only pull away from. */
export function gridStep(camera, map) {
  const { square } = camera;
  return map?.picture ? square / 10 : square / (square.toExponential().startsWith("5") ? 5 : 2);
}

export const toGrid = (point, step) => tidy(point.map((metres) => Math.round(metres / step) * step));

/** Where a leg crosses the nearest line of the grid. */
function onLeg([start, end], near, step) {
  const axis = Math.abs(end[0] - start[0]) >= Math.abs(end[1] - start[1]) ? 0 : 1;
  const share = (toGrid(near, step)[axis] - start[axis]) / (end[axis] - start[axis] || 1);
  return share <= 0 ? start : share >= 1 ? end : tidy(along(start, end, share));
}

/** To an end of something, or else along a wall, or else to the grid. `how` says which. */
export function snap(camera, features, at, step) {
  const ends = features.flatMap(({ points }) => points).filter((end) => isNear(camera, end, at));
  if (ends.length) return { at: least(ends, (end) => between(end, at)), how: "end" };
  const wall = legAt(camera, features.filter(({ kind }) => kind !== "zone"), at);
  return wall ? { at: onLeg(wall.leg, wall.on, step), how: "wall" } : { at: toGrid(at, step), how: "grid" };
}

/** A stretch of a leg about a point on it, as long as `width` if the leg allows. A `step` puts it on the grid. */
export function stretchOf(leg, on, width, step) {
  const length = between(...leg);
  if (length <= width) return leg;
  const first = along(...leg, clamp(0, between(leg[0], on) - width / 2, length - width) / length);
  const start = Math.min(between(leg[0], step ? onLeg(leg, first, step) : first), length - width);
  const ends = [start, start + width].map((metres) => tidy(along(...leg, metres / length)));
  return ends.sort(([x, y], [otherX, otherY]) => x - otherX || y - otherY);
}
