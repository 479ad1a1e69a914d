// What the page offers to start from. The files are in the page, under their paths.

import { part } from "./dom.js";

/** @typedef {{name: string, options: Record<string, string>, text: string, path?: string}} Example */

/** @param {string} name @param {Record<string, string>} options @returns {Example} */
function curve(name, options) {
  return { name, options, text: "" };
}

/** @param {string} name @param {string} path @returns {Example} */
function stored(name, path) {
  return { name, options: {}, path, text: part(path).textContent.slice("\n".length) };
}

/** By command. @type {Record<string, Example[]>} */
export const EXAMPLES = {
  peano: [
    curve("square", { n: "3" }),
    curve("rectangle", { n: "3", l: "16", w: "9" }),
    curve("grid", { cells: "15x12" }),
    curve("interval", { n: "3", view: "interval", at: "0.3" }),
    curve("hilbert", { n: "4", curve: "hilbert" }),
  ],
  transform: [
    stored("turn", "examples/transform.in"),
    stored("mirror", "examples/mirror.in"),
    { name: "none", options: {}, text: "3\n@@-\n---\n-@-\n@--\n-@-\n--@\n" },
  ],
  sokoban: [
    stored("warehouse", "examples/warehouse.in"),
    stored("maps", "examples/showcase.in"),
    stored("classic", "examples/levels.sok"),
  ],
};
