// SVG elements, and the little arithmetic that drawing needs. What the rules measure comes from the server.

/** Children that are strings become text, never markup. */
export function shape(tag, attributes = {}, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** The names that have a true value, for a class attribute. */
export const classes = (marks) => Object.keys(marks).filter((name) => marks[name]).join(" ");

export const polyline = (points) => `M${points.join("L")}`;
export const polygons = (rings) => rings.map((ring) => `${polyline(ring)}Z`).join("");

export const between = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);
export const along = ([x, y], [endX, endY], share) => [x + share * (endX - x), y + share * (endY - y)];
export const clamp = (least, value, most) => Math.min(most, Math.max(least, value));

/** The least and the greatest corner of the box round some points, or nothing if there are none. */
export function bounds(points) {
  if (!points.length) return [];
  return [Math.min, Math.max].map((most) =>
    points.reduce(([x, y], [otherX, otherY]) => [most(x, otherX), most(y, otherY)]),
  );
}

export const middleLeg = (points) => points.slice((points.length >> 1) - 1).slice(0, 2);

export const lengthWords = (metres) =>
  metres >= 2000 ? `${+(metres / 1000).toFixed(2)} km` : `${(+metres.toFixed(1)).toLocaleString("en")} m`;

/** The smallest of 1, 2, 5, 10, 20 and so on that is at least this long. */
export function roundLength(metres) {
  const power = 10 ** Math.floor(Math.log10(metres));
  return [1, 2, 5, 10].map((times) => times * power).find((length) => length >= metres);
}

export const LARGEST_TOKEN = 100; // pixels, in radius

/** A token's outline for each side, 12 pixels in radius. */
export const SIDE_SHAPES = [
  "M-12 0a12 12 0 1 0 24 0 12 12 0 1 0-24 0",
  "M-7-11h14q4 0 4 4v14q0 4-4 4h-14q-4 0-4-4v-14q0-4 4-4",
  "M0-13 12-6.5v13L0 13l-12-6.5v-13Z",
  "M0-13 13-3 8.5 12h-17L-13-3Z",
];
