// A tool that measures a straight line: by a drag, or from one click to the next.
import { along, between, lengthWords, polyline, shape } from "./shapes.js";

export function ruler() {
  let [from, to, waiting] = [null, null, false]; // `waiting` for the second click
  let pressed = null;
  return {
    cursor: "crosshair",
    grab: ({ at }) => (pressed = at),
    drag: ({ at }) => ([from, to, waiting] = [pressed, at, false]),
    click: ({ at }) => ([from, to, waiting] = [waiting ? from : at, at, !waiting]),
    hover: (pointer) => waiting && pointer && (to = pointer.at),
    cancel: () => ([from, to, waiting] = [null, null, false]),
    draw(camera, labels) {
      if (!from) return [];
      const ends = [from, to].map(camera.toScreen);
      const [x, y] = along(...ends, 0.5);
      return [
        shape("path", { class: "casing", d: polyline(ends) }),
        shape("path", { class: "ruler", d: polyline(ends) }),
        ...ends.map(([cx, cy]) => shape("circle", { class: "ruler", cx, cy, r: 4 })),
        labels.tag(lengthWords(between(from, to)), [[x, y - 20], [x, y + 20]], "measured"),
      ];
    },
  };
}
