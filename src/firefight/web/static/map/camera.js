// Which part of the ground is on screen. The ground is in metres with y up, and the screen in pixels with y down.
import { along, bounds, clamp, roundLength } from "./shapes.js";

const [FARTHEST, CLOSEST] = [1e-7, 200]; // pixels to a metre
const SMALLEST_FIT = 12; // metres
const SMALLEST_SQUARE = 30; // pixels

export class Camera {
  centre = [0, 0];
  scale = 10;
  width = 0;
  height = 0;
  following = true; // it keeps its subject in view until the user moves it

  toScreen = ([x, y]) => [
    this.width / 2 + (x - this.centre[0]) * this.scale,
    this.height / 2 - (y - this.centre[1]) * this.scale,
  ];

  toGround = ([x, y]) => [
    this.centre[0] + (x - this.width / 2) / this.scale,
    this.centre[1] - (y - this.height / 2) / this.scale,
  ];

  /** The side of a square of the grid, in metres. */
  get square() {
    return roundLength(SMALLEST_SQUARE / this.scale);
  }

  /** Whether a point on the ground is on screen, at least `margin` pixels from its edge. */
  shows(at, margin = 0) {
    const [x, y] = this.toScreen(at);
    return x > margin && x < this.width - margin && y > margin && y < this.height - margin;
  }

  /** The ground at a spot on screen, to a round figure that is finer than a hand can point. */
  snapped(spot) {
    const step = Math.max(0.1, roundLength(3 / this.scale));
    return this.toGround(spot).map((metres) => +(Math.round(metres / step) * step).toFixed(1));
  }

  /** Shows all these points, with margins in pixels. */
  fit(points, [across, down]) {
    if (!points.length || !this.width) return;
    const [least, most] = bounds(points);
    const room = [this.width - 2 * across, this.height - 2 * down];
    const scales = room.map((pixels, axis) => pixels / Math.max(most[axis] - least[axis], SMALLEST_FIT));
    this.centre = along(least, most, 0.5);
    this.scale = clamp(FARTHEST, Math.min(...scales), CLOSEST);
    this.following = true;
  }

  pan(across, down) {
    this.centre = this.toGround([this.width / 2 - across, this.height / 2 - down]);
    this.following = false;
  }

  zoom(times, about = [this.width / 2, this.height / 2]) {
    const held = this.toGround(about);
    this.scale = clamp(FARTHEST, this.scale * times, CLOSEST);
    const [x, y] = this.toScreen(held);
    this.pan(about[0] - x, about[1] - y);
  }
}
