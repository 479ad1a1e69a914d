// What the user has chosen, and that as a job or a link.

import { readCatalog } from "./engine.js";
import { EXAMPLES } from "./examples.js";
import { LANGUAGES } from "./words.js";

/**
 * @typedef {object} State
 * @property {string} command
 * @property {Record<string, string>} options As typed. A switch that is on has any value.
 * @property {string} text The input.
 * @property {boolean} isAnimated
 */

export const catalog = await readCatalog();

/** What can be downloaded, by extension. */
export const FORMATS = {
  png: { type: "image/png", isAnimation: false },
  svg: { type: "image/svg+xml", isAnimation: false },
  pdf: { type: "application/pdf", isAnimation: false },
  gif: { type: "image/gif", isAnimation: true },
  html: { type: "text/html", isAnimation: true },
};
/** @typedef {keyof typeof FORMATS} Format */

/** The page has one input, makes one file of one case, and chooses its name. */
const NOT_OFFERED = [
  ...["input-text", "submissions", "output", "format", "json", "quiet", "list"],
  ...["animate", "sheet", "exam", "key"],
];
/** These stay as they are when the subject or the example changes. */
export const KEPT = ["lang", "theme", "size"];

/** @param {string} command */
export function optionsOf(command) {
  return catalog.subjects.find(({ name }) => name === command)?.options ?? [];
}

/** The options that a user may set, which leaves out those that name files. @param {string} command */
export function offered(command) {
  const all = optionsOf(command);
  return all.filter(({ name, value }) => !value.startsWith("FILE") && !NOT_OFFERED.includes(name));
}

/** @param {string} command @param {string} name */
export function hasOption(command, name) {
  return optionsOf(command).some((option) => option.name === name);
}

/**
 * Another subject or example, with the look of `state`.
 * @param {State} state
 * @param {string} command
 * @param {{options: Record<string, string>, text: string}} content
 * @returns {State}
 */
export function restyled(state, command, { options, text }) {
  const kept = Object.entries(state.options).filter(([name]) => KEPT.includes(name));
  const own = Object.entries(options).filter(([name]) => !KEPT.includes(name));
  return { ...state, command, text, options: Object.fromEntries([...own, ...kept]) };
}

/** @param {State} state @param {string[]} names Of options. @returns {State} */
export function without(state, names) {
  const others = Object.entries(state.options).filter(([name]) => !names.includes(name));
  return { ...state, options: Object.fromEntries(others) };
}

/** A value as it was meant. @param {import("./engine.js").JobOption} option @param {string} text */
function meant({ value, isPositional }, text) {
  // A phone's keypad may have only a decimal comma. Before three digits it could mean thousands.
  if (isPositional) return text.trim().replace(/^(\d+),(?!\d{3}$)/, "$1.");
  return ["TEXT", "NAME=C,..."].includes(value) ? text : text.trim();
}

/** @param {State} state @param {Format} format */
export function jobOf({ command, options }, format) {
  /** @type {import("./engine.js").Job} */
  const job = { command };
  for (const option of optionsOf(command)) {
    const text = meant(option, options[option.name] ?? "");
    if (text && (FORMATS[format].isAnimation || !option.isForAnimation)) {
      job[option.name] = option.value ? text : true;
    }
  }
  // An empty side shows its default, but the command takes both or neither.
  if (job.l || job.w) [job.l, job.w] = [job.l ?? "1", job.w ?? "1"];
  job.output = `${command}.${format}`;
  return job;
}

/** A job with a record for each case of the input, and no search. @param {State} state */
export function listingOf({ command, options }) {
  /** @type {import("./engine.js").Job} */
  const job = hasOption(command, "list") ? { command, list: true } : { command };
  for (const name of ["input-format", "symbols"]) {
    if (options[name]) job[name] = options[name];
  }
  return job;
}

/** The part of a link after its #, which no server is sent. @param {State} state */
export function toFragment({ command, options, text, isAnimated }) {
  const keys = new URLSearchParams({ command, ...options });
  // A mark with no view would be read as the interval view.
  if (options.at || options.point) keys.set("view", options.view ?? "curve");
  if (isAnimated) keys.set("show", "animation");
  const path = EXAMPLES[command].find((example) => example.text === text)?.path;
  if (hasOption(command, "input")) keys.set(path ? "input" : "text", path ?? text);
  return keys.toString();
}

/** @param {string} fragment @returns {State} */
export function fromFragment(fragment) {
  const keys = new URLSearchParams(fragment);
  const subject = catalog.subjects.find(({ name }) => name === keys.get("command"));
  if (!subject) return firstVisit();
  // Anyone can write a link, and a control character could act in the terminal it is pasted into.
  const read = (/** @type {string} */ name) =>
    (keys.get(name) ?? "").replace(/[^\P{Cc}\n\t]/gu, "");
  const given = offered(subject.name).map(({ name }) => [
    name,
    name === "moves" ? read(name) : read(name).replace(/[\n\t]/g, " "),
  ]);
  const options = Object.fromEntries(given.filter(([, value]) => value));
  if (!LANGUAGES.some(([value]) => value === options.lang)) delete options.lang;
  if (options.at || options.point) options.view ??= "interval";
  const example = EXAMPLES[subject.name].find(({ path }) => path === keys.get("input"));
  return {
    command: subject.name,
    options,
    text: example?.text ?? read("text"),
    isAnimated: keys.get("show") === "animation",
  };
}

/** @returns {State} */
function firstVisit() {
  const command = catalog.subjects[0].name;
  const { options, text } = structuredClone(EXAMPLES[command][0]);
  const lang = LANGUAGES.slice(1).find(([value]) => navigator.language.startsWith(value));
  if (lang) options.lang = lang[0];
  if (matchMedia("(prefers-color-scheme: dark)").matches) options.theme = "dark";
  return { command, options, text, isAnimated: false };
}
