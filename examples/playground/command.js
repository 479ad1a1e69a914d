// A job as a command for a POSIX shell.

import { hasOption, optionsOf } from "./state.js";

/** @param {string} text */
function quoted(text) {
  return /^[\w@%+:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** Gives `text` to a command as it is. @param {string} text */
function hereDocument(text) {
  let end = "END";
  while (text.includes(end)) end += "_";
  return `<<'${end}'\n${text.replace(/\n$/, "")}\n${end}`;
}

/** @param {import("./engine.js").Job} job @param {string} text */
export function commandOf(job, text) {
  const command = String(job.command);
  const words = ["gridreel", command];
  for (const { name, isPositional } of optionsOf(command)) {
    const value = job[name];
    if (value === true) words.push(`--${name}`);
    if (typeof value !== "string" || name === "output") continue;
    // A value that starts with a dash would be read as another flag.
    const flag = isPositional ? "" : `--${name}${value.startsWith("-") ? "=" : " "}`;
    words.push(flag + quoted(value));
  }
  words.push("-o", quoted(String(job.output)));
  if (hasOption(command, "input") && !job.input) words.push(hereDocument(text));
  return words.join(" ");
}
