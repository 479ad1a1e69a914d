// What the user has chosen, and that as a job or a link.

import { readCatalog } from "./engine.js";
import { EXAMPLES } from "./examples.js";
import { LANGUAGES } from "./words.js";

/**
 * @typedef {object} State
 * @property {string} command
 * @property {Record<string, string>} options As typed. A switch that is on has any value.
 * @property {string} text The input. While it is a file's, unchanged, `options.input` names it.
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

/** The page makes one file of one case, and chooses its name. */
const NOT_OFFERED = ["output", "format", "json", "quiet", "list", "animate", "sheet"];
/** These stay as they are when the subject or the example changes. */
const KEPT = ["lang", "theme", "size"];

/** @param {string} command */
export function optionsOf(command) {
  return catalog.subjects.find(({ name }) => name === command)?.options ?? [];
}

/** The options that a user may set, which leaves out those that name files. @param {string} command */
export function offered(command) {
  const all = optionsOf(command);
  return all.filter(({ name, value }) => value !== "FILE" && !NOT_OFFERED.includes(name));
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

/** @param {State} state @param {Format} format */
export function jobOf({ command, options }, format) {
  /** @type {import("./engine.js").Job} */
  const job = { command };
  for (const { name, value, isForAnimation } of optionsOf(command)) {
    if (options[name] && (FORMATS[format].isAnimation || !isForAnimation)) {
      job[name] = value ? options[name] : true;
    }
  }
  job.output = `${command}.${format}`;
  return job;
}

/** A job with a record for each case of the input, and no search. @param {State} state */
export function listingOf({ command, options }) {
  /** @type {import("./engine.js").Job} */
  const job = hasOption(command, "list") ? { command, list: true } : { command };
  for (const name of ["input", "input-format", "symbols"]) {
    if (options[name]) job[name] = options[name];
  }
  return job;
}

/** @param {string} command @param {string | null} input */
function exampleFile(command, input) {
  return EXAMPLES[command].find(({ options }) => options.input === input);
}

/** The part of a link after its #, which no server is sent. @param {State} state */
export function toFragment({ command, options, text, isAnimated }) {
  const keys = new URLSearchParams({ command, ...options });
  if (isAnimated) keys.set("show", "animation");
  if (hasOption(command, "input") && !exampleFile(command, keys.get("input"))) {
    keys.delete("input");
    keys.set("text", text);
  }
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
  const given = offered(subject.name).map(({ name }) => [name, read(name).replace(/[\n\t]/g, " ")]);
  const options = Object.fromEntries(given.filter(([, value]) => value));
  if (!LANGUAGES.some(([value]) => value === options.lang)) delete options.lang;
  const example = exampleFile(subject.name, keys.get("input"));
  return {
    command: subject.name,
    options: { ...example?.options, ...options },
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
