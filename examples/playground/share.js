// What is given to someone else: a command for a POSIX shell, a link, or a copy of the page.

import { part, UNTOUCHED_PAGE } from "./dom.js";
import { saveFile, showNotes } from "./result.js";
import { hasOption, jobOf, optionsOf, toFragment } from "./state.js";
import { word } from "./words.js";

/** @typedef {import("./state.js").State} State */

/** How long a button says that it has copied, in milliseconds. */
const COPIED_TIME = 1500;
/** Firefox takes an address of up to 1 MiB. */
const LONGEST_ADDRESS = 500_000;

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
function commandOf(job, text) {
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
  if (hasOption(command, "input")) words.push(hereDocument(text));
  return words.join(" ");
}

/** @param {string} id @param {string} text */
function copyOnClick(id, text) {
  const button = part(id);
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      return showNotes([word("notCopied")]);
    }
    button.textContent = word("copied");
    setTimeout(() => (button.textContent = word(button.dataset.word ?? "")), COPIED_TIME);
  };
}

/** @param {State} shared @param {import("./state.js").Format} format */
export function offerCommand(shared, format) {
  const command = commandOf(jobOf(shared, format), shared.text);
  part("command").textContent = command;
  copyOnClick("copy-command", command);
}

/** @param {string} fragment */
function saveCopy(fragment) {
  UNTOUCHED_PAGE.querySelector("body")?.setAttribute("data-start", fragment);
  saveFile(`<!doctype html>\n${UNTOUCHED_PAGE.outerHTML}`, "html", "gridreel.html");
}

/**
 * The address keeps all that it has room for, so that a reload loses nothing.
 * @param {State} state
 * @param {State} shared
 */
export function offerLink(state, shared) {
  const [all, fragment] = [state, shared].map(toFragment);
  const kept = [all, fragment].find(({ length }) => length <= LONGEST_ADDRESS) ?? "";
  try {
    history.replaceState(null, "", `#${kept}`);
  } catch {
    // A frame may have no address of its own.
  }
  // A link to a file on this computer would work for nobody else.
  const canLink = location.protocol.startsWith("http") && fragment.length <= LONGEST_ADDRESS;
  [part("copy-link").hidden, part("save-page").hidden] = [!canLink, canLink];
  copyOnClick("copy-link", `${location.href.split("#")[0]}#${fragment}`);
  part("save-page").onclick = () => saveCopy(fragment);
}
