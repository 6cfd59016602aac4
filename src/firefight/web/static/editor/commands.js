// Each edit as the parts of a table command. What an edit means is the server's business.

const ROOM_FOR_POINTS = 420; // characters, of the 500 that a command may have

const written = (points) => points.map((point) => point.map((metres) => +metres.toFixed(6))).join(" ");
const field = (slot, text) => ({ slot, text: String(text) });
const named = ({ name }) => field("FEATURE", name);
const point = (at) => field("POINT", written([at]));

export const isFull = (points) => written(points).length > ROOM_FOR_POINTS;

/** `words` name the thing, and `more` follow its points. */
export const draw = (words, points, more = "") => [`map ${words}`, field("POINTS", written(points)), more];
export const erase = (feature) => ["map erase", named(feature)];
export const slide = (feature, by) => ["map move", named(feature), "by", point(by)];
export const movePoint = (feature, index, to) => ["map move", named(feature), `point ${index + 1} to`, point(to)];
export const setState = (feature, state) => ["map set", named(feature), state];
export const set = (feature, property, value) => ["map set", named(feature), property, field("VALUE", value)];
export const scale = (points, metres) => draw("scale", points, `is ${metres}m`);
export const place = (who, at) => ["place", who, "at", point(at)];
