// The library's messages are written for the command. Here they get the page's own terms.

import { offered } from "./state.js";
import { word } from "./words.js";

/** Messages that the page says in its own words, under the field that is named. */
const RETOLD = /** @type {const} */ ([
  [/a comparison needs --moves/, "moves", "needsMoves"],
  [/the iteration N is missing|is given without "n"/, "n", "needsIteration"],
  [/exact cells replace N/, "cells", "cellsOrIteration"],
  [/Hilbert's curve is for squares/, "curve", "hilbertIsSquare"],
  [/these are several stills/, "step", "severalStills"],
]);

/** Advice that only the command can follow. */
const FOR_THE_COMMAND = /\{(case|frame|name|page|step)\}|\s-o\s|gridreel \w|^those are |\.toml/;
/** A flag with the word after it, or a quotation of the user's text, which must stay as it is. */
const FLAG = /"(?:\\.|[^"\\])*"|--([a-z][a-z-]*)( [a-z]+)?/g;

/** The options that a broken rule names before its reason. @param {string} message */
export function blamed(message) {
  const flags = /^--[a-z-]+( with --[a-z-]+)*(?=: )/.exec(message)?.[0];
  return flags?.split(" with ").map((flag) => flag.slice("--".length)) ?? [];
}

/** @param {string} message @param {string} command */
function withLabels(message, command) {
  const options = new Map(offered(command).map((option) => [option.name, option]));
  const lacksField = (/** @type {string} */ clause) =>
    [...clause.matchAll(FLAG)].some(([, name]) => name && !options.has(name));
  const [cause, ...advice] = message.split("; ");
  const useful = advice.filter((clause) => !FOR_THE_COMMAND.test(clause) && !lacksField(clause));
  return [cause, ...useful].join("; ").replace(FLAG, (whole, name, next = "") => {
    if (!name) return whole;
    const isChoice = options.get(name)?.choices.includes(next.trim());
    return isChoice ? `“${word(name)}: ${word(name + next)}”` : `“${word(name)}”${next}`;
  });
}

/**
 * A message as the page shows it, and where: under an option's field, or under "input".
 * @param {string} message
 * @param {string} command
 * @returns {{text: string, field?: string}}
 */
export function retell(message, command) {
  const retold = RETOLD.find(([pattern]) => pattern.test(message));
  if (retold) return { text: word(retold[2]), field: retold[1] };
  const flagged = message.replace(/^(invalid value .* for )([nlw]):/, "$1--$2:");
  const inInput = /^standard input: (.*)/s.exec(flagged)?.[1];
  const text = withLabels(inInput ?? flagged, command)
    .replace(/(?<=^|: )line (\d+), column/, `${word("line")} $1, ${word("column")}`)
    .replace("standard input", "the input")
    .replace("a GIF or a WebM", "a GIF");
  const field = inInput ? "input" : /^(?:invalid value .* for )?--([a-z-]+)/.exec(flagged)?.[1];
  return { text, field };
}
