// The GM's tool for revealing and covering ground by hand. While it is held, the map shows what is unexplored.
import { $, on } from "../dom.js";
import { api, fight } from "../fight.js";
import { bounds, polygons, shape } from "../map/shapes.js";
import { send } from "../send.js";
import { Preview } from "./preview.js";

const FAR = 5000; // metres from 0,0 that the shade reaches

export function fogTool(surface) {
  let corners = null;
  const way = () => $("#fog-tool").elements.way.value;
  const tool = {
    cursor: "crosshair",
    grab: ({ spot }) => (corners = [surface.camera.snapped(spot)]),
    drag: ({ spot }) => (corners[1] = surface.camera.snapped(spot)),
    async drop() {
      await send([`fog ${way()} ${corners.join(" ")}`]);
      corners = null;
      surface.redraw();
    },
    click: ({ spot }) => send([`fog ${way()} room ${surface.camera.snapped(spot)}`]),
    cancel: () => (corners = null),
    draw(camera) {
      if (corners?.length !== 2) return [];
      const [[x, y], [right, bottom]] = bounds(corners.map(camera.toScreen));
      return [shape("rect", { class: `fog-box ${way()}`, x, y, width: right - x, height: bottom - y })];
    },
  };

  const theirs = new Preview(`${api}/map`, () => surface.tool === tool && { as: "players" }, () => {
    const { explored, fog } = theirs.answer() ?? {};
    if (fog !== undefined) $("#fog-switch").checked = fog;
    const everywhere = [[-FAR, -FAR], [FAR, -FAR], [FAR, FAR], [-FAR, FAR]];
    const shaded = explored && !surface.map?.explored;
    surface.terrain.tint("fog", shaded ? [shape("path", { class: "players-fog", d: polygons([everywhere, ...explored]) })] : []);
  });
  surface.addEventListener("tool", () => theirs.refresh());
  fight.addEventListener("view", () => theirs.refresh());
  on("change", "#fog-switch", ({ checked }) => send([`fog ${checked ? "on" : "off"}`]));
  on("click", "#fog-all", () => send([`fog ${way()} all`]));
  return tool;
}
