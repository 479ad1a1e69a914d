// From the state to a picture or a download, in work that can be cancelled.

import { part } from "./dom.js";
import { clearFault, showFault } from "./editor.js";
import { checkJobs, extractCase, Fault, previewJob, runJob } from "./engine.js";
import { listCases, markUnused } from "./form.js";
import { blamed, retell } from "./messages.js";
import { allowDownloads, EXTENSIONS, markStale, refuseDownload, saveFile } from "./result.js";
import { showNotes, showPreview } from "./result.js";
import { offerCommand, offerLink } from "./share.js";
import { hasOption, jobOf, listingOf, optionsOf, without } from "./state.js";
import { word } from "./words.js";

/** @typedef {import("./state.js").State} State */

/** A search that has taken this many milliseconds is long enough to offer the quick answer. */
const LONG_SEARCH = 2000;

/** The work under way, by purpose. @type {Map<string, AbortController>} */
const running = new Map();

/**
 * Does `task` in place of any other with that purpose, and shows how it fails.
 * @param {string} purpose "draw", "open", or the format of a download.
 * @param {State} state
 * @param {(signal: AbortSignal) => Promise<void>} task
 */
export async function work(purpose, { command }, task) {
  const controller = new AbortController();
  running.get(purpose)?.abort();
  running.set(purpose, controller);
  part("busy").hidden = false;
  try {
    await task(controller.signal);
  } catch (error) {
    if (controller.signal.aborted) return;
    if (!(error instanceof Fault)) throw error;
    const told = retell(error.message, command);
    const format = EXTENSIONS.find((extension) => extension === purpose);
    if (format) refuseDownload(format, told.text);
    else showFault(told, error.line);
    if (purpose === "draw") markStale("failed");
  } finally {
    if (running.get(purpose) === controller) running.delete(purpose);
    part("busy").hidden = running.size === 0;
  }
}

export function stop() {
  running.forEach((controller) => controller.abort());
}

part("cancel").onclick = () => {
  if (running.has("draw")) markStale("cancelled");
  stop();
};

/**
 * Finds the cases of the input, and keeps the chosen one among them. A new input opens at its
 * first fault. Gives the record of that case.
 * @param {State} state
 * @param {AbortSignal} signal
 */
async function chooseCase(state, signal) {
  if (!hasOption(state.command, "case")) return void listCases([]);
  // Drawing will meet the same fault, and show it.
  const records = (await runJob(listingOf(state), state.text, signal).catch(() => null))?.records;
  signal.throwIfAborted();
  if (!records) return void listCases([]);
  const wanted = parseInt(state.options.case) || records.findIndex(({ error }) => error) + 1;
  if (records.length < 2) delete state.options.case;
  else state.options.case = String(Math.min(Math.max(wanted, 1), records.length));
  listCases(records, state.options.case);
  return records[Number(state.options.case ?? 1) - 1];
}

/**
 * `state` without the options that its view has no use for. Their fields keep them, and say so.
 * @param {State} state
 * @param {AbortSignal} signal
 */
async function withoutUnused(state, signal) {
  const { command, options } = state;
  const view = options.view ?? optionsOf(command).find(({ name }) => name === "view")?.choices[0];
  /** @type {string[]} */
  const unused = [];
  for (;;) {
    const used = without(state, unused);
    // A PDF can hold any stills, so what is refused is not for the format.
    const [fault] = await checkJobs([{ ...jobOf(used, "pdf"), view }], signal);
    const names = blamed(fault?.text ?? "");
    const other = names.find((name) => name !== "view");
    if (!other || !names.includes("view")) {
      markUnused(unused);
      return used;
    }
    unused.push(other);
  }
}

/**
 * The state that is drawn, and the same for someone else, with the chosen case as its whole input.
 * @param {State} state
 * @param {AbortSignal} signal
 */
async function prepare(state, signal) {
  const listed = await chooseCase(state, signal);
  const used = await withoutUnused(state, signal);
  const { options } = used;
  const job = { ...listingOf(used), case: options.case };
  const { text, isClassic } = await extractCase(job, used.text, signal);
  signal.throwIfAborted();
  // A case by itself has the usual letters, and the number 1.
  const hasOwnLetters = /wall|floor|goal|box|player/i.test(options.symbols ?? "");
  const needsFile = hasOwnLetters || `${options.title} ${options.subtitle}`.includes("{case}");
  const shared = options.case && text && !needsFile ? { ...without(used, ["case"]), text } : used;
  const searches = isClassic && !options.optimize && !options.moves && !listed?.solution;
  return { used, shared, searches };
}

/** @param {State} state @param {AbortSignal} signal */
async function draw(state, signal) {
  const { used, shared, searches } = await prepare(state, signal);
  const { command, isAnimated, text } = used;
  offerLink(state, shared);
  const jobs = EXTENSIONS.map((format) => jobOf(used, format));
  const faults = await checkJobs(jobs, signal);
  const reasons = faults.map((fault) => (fault ? retell(fault.text, command).text : ""));
  allowDownloads(reasons);
  const refusal = isAnimated && reasons[EXTENSIONS.indexOf("html")];
  const format = isAnimated && !refusal ? "html" : "png";
  offerCommand(shared, format);
  const timer = setTimeout(() => (part("quick").hidden = !searches || signal.aborted), LONG_SEARCH);
  const { records, file } = await previewJob(jobOf(used, format), text, signal).finally(() => {
    clearTimeout(timer);
    part("quick").hidden = true;
  });
  await showPreview(file, format, records[0], signal);
  clearFault();
  const notes = refusal ? [`${word("noAnimation")} ${refusal}`] : [];
  showNotes([...notes, ...warningsOf(records[0], command)]);
}

/** @param {import("./engine.js").CaseRecord} record @param {string} command */
function warningsOf({ warnings = [] }, command) {
  return warnings.map((warning) => retell(warning, command).text);
}

/** @param {State} state @param {number} delay In milliseconds. */
export function redraw(state, delay) {
  markStale("drawing");
  work("draw", state, async (signal) => {
    await new Promise((resolve) => setTimeout(resolve, delay));
    signal.throwIfAborted();
    await draw(state, signal);
  });
}

/** @param {State} state @param {import("./state.js").Format} format */
export function download(state, format) {
  work(format, state, async (signal) => {
    const { used, shared } = await prepare(state, signal);
    const job = jobOf(used, format);
    offerCommand(shared, format);
    const { records, file } = await runJob(job, used.text, signal);
    saveFile(file, format, String(job.output));
    if (records[0].warnings) showNotes(warningsOf(records[0], used.command));
  });
}
