// What the editor draws over the map, in pixels: things in the making, handles, lengths and the snap.
import { along, between, lengthWords, polyline, shape } from "../map/shapes.js";
import { legs, outline } from "./pointing.js";

const MOST_HANDLES = 300;

export function sketch(camera, feature, look) {
  const marks = { class: `sketch ${look} ${feature.kind}` };
  if (!feature.radius) return shape("path", { ...marks, d: polyline(outline(feature).map(camera.toScreen)) });
  const [cx, cy] = camera.toScreen(feature.points[0]);
  return shape("circle", { ...marks, cx, cy, r: feature.radius * camera.scale });
}

/** A round zone has one more, on its rim. */
export const handlesOf = ({ points, radius }) =>
  radius ? [points[0], [points[0][0] + radius, points[0][1]]] : points;

export function handles(camera, points) {
  const shown = points.filter((at) => camera.shows(at));
  return (shown.length > MOST_HANDLES ? [] : shown)
    .map(camera.toScreen)
    .map(([x, y]) => shape("rect", { class: "grip", x: x - 4, y: y - 4, width: 8, height: 8 }));
}

/** Each leg's length, beside its middle. */
export function lengths(camera, labels, points) {
  return legs(points)
    .filter((leg) => between(...leg) > 0)
    .map((leg) => {
      const [[x, y], [start, end]] = [camera.toScreen(along(...leg, 0.5)), leg];
      const [across, down] = Math.abs(end[1] - start[1]) > Math.abs(end[0] - start[0]) ? [36, 0] : [0, -22];
      return labels.tag(lengthWords(between(...leg)), [[x + across, y + down], [x - across, y - down]], "length");
    });
}

export function snapMark(camera, labels, { at, how }) {
  const [x, y] = camera.toScreen(at);
  labels.reserve([x, y], 8);
  return [
    shape("circle", { class: `snap ${how}`, cx: x, cy: y, r: how === "end" ? 7 : 4 }),
    ...labels.text(at.map((metres) => +metres.toFixed(2)).join(", "), [[x + 34, y + 24], [x - 34, y + 24], [x - 34, y - 20]], "place"),
  ];
}
