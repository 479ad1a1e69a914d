// Ties the controls to the state, and the state to the picture.

import { commandOf } from "./command.js";
import { part, radios, typed } from "./dom.js";
import { clearFault, editor, numberLines, showFault } from "./editor.js";
import { checkJobs, decode, Fault, loadFonts, runJob } from "./engine.js";
import { EXAMPLES } from "./examples.js";
import { buildFields, listCases, listExamples } from "./form.js";
import { allowDownloads, buildDownloads, copyOnClick, EXTENSIONS } from "./result.js";
import { saveFile, showNotes, showPreview } from "./result.js";
import { catalog, fromFragment, hasOption, jobOf, listingOf } from "./state.js";
import { restyled, toFragment } from "./state.js";
import { LANGUAGES, speak, word } from "./words.js";

/** @typedef {import("./state.js").State} State */

/** Drawing waits for a pause in typing of this many milliseconds. */
const TYPING_PAUSE = 150;

await loadFonts();

let state = fromFragment(location.hash.slice(1));
/** What each subject was left at. @type {Map<string, State>} */
const left = new Map();
/** The work under way, by purpose. @type {Map<string, AbortController>} */
const running = new Map();

/**
 * Does `task` in place of any other with that purpose, and shows how it fails.
 * @param {string} purpose
 * @param {(signal: AbortSignal) => Promise<void>} task
 */
async function work(purpose, task) {
  const controller = new AbortController();
  running.get(purpose)?.abort();
  running.set(purpose, controller);
  part("busy").hidden = false;
  part("retry").hidden = true;
  try {
    await task(controller.signal);
  } catch (error) {
    if (controller.signal.aborted) return;
    if (!(error instanceof Fault)) throw error;
    showNotes([]);
    showFault(error, state.options.input);
  } finally {
    if (running.get(purpose) === controller) running.delete(purpose);
    part("busy").hidden = running.size === 0;
  }
}

/** Finds the cases of the input, and keeps the chosen one among them. @param {AbortSignal} signal */
async function chooseCase(signal) {
  if (!hasOption(state.command, "case")) return listCases([]);
  const listing = runJob(listingOf(state), state.text, signal);
  // Drawing will meet the same fault, and show it.
  const records = (await listing.catch(() => null))?.records;
  signal.throwIfAborted();
  const chosen = Math.min(Math.max(parseInt(state.options.case) || 1, 1), records?.length ?? 1);
  if (records && records.length > 1) state.options.case = String(chosen);
  else if (records) delete state.options.case;
  listCases(records ?? [], state.options.case);
}

/** @param {AbortSignal} signal */
async function draw(signal) {
  await chooseCase(signal);
  history.replaceState(null, "", `#${toFragment(state)}`);
  const jobs = EXTENSIONS.map((format) => jobOf(state, format));
  const faults = await checkJobs(jobs, signal);
  allowDownloads(faults);
  const refusal = state.isAnimated && faults[EXTENSIONS.indexOf("html")];
  const format = state.isAnimated && !refusal ? "html" : "png";
  const job = jobOf(state, format);
  part("command").textContent = commandOf(job, state.text);
  const { records, file } = await runJob(job, state.text, signal);
  clearFault();
  showPreview(file, format, records[0]);
  const notes = refusal ? [`${word("noAnimation")} ${refusal.text}`] : [];
  showNotes([...notes, ...(records[0].warnings ?? [])]);
}

function redraw(delay = TYPING_PAUSE) {
  listExamples(state);
  document.documentElement.dataset.theme = state.options.theme ?? "";
  work("draw", async (signal) => {
    await new Promise((resolve) => setTimeout(resolve, delay));
    signal.throwIfAborted();
    await draw(signal);
  });
}

/** @param {import("./state.js").Format} format */
function download(format) {
  work(format, async (signal) => {
    const job = jobOf(state, format);
    part("command").textContent = commandOf(job, state.text);
    const { records, file } = await runJob(job, state.text, signal);
    saveFile(file, format, String(job.output));
    if (records[0].warnings) showNotes(records[0].warnings);
  });
}

/** @param {string} name @param {string} value */
function setOption(name, value) {
  if (value) state.options[name] = value;
  else delete state.options[name];
  redraw();
}

/** @param {File} [file] */
function openFile(file) {
  if (!file) return;
  work("open", async (signal) => {
    const text = await decode(file, signal);
    // A name that starts with a dash would be a flag in the command.
    const input = file.name.replace(/^-/, "./-");
    load(restyled(state, state.command, { options: { input }, text }));
  });
}

function buildSwitches() {
  const { command, isAnimated, options } = state;
  const [[firstLanguage]] = LANGUAGES;
  speak(options.lang ?? firstLanguage);
  radios(part("languages"), LANGUAGES, options.lang ?? firstLanguage, (lang) => {
    setOption("lang", lang === firstLanguage ? "" : lang);
    load(state);
  });
  const subjects = catalog.subjects.map(({ name }) => [name, word(`subject ${name}`)]);
  radios(part("subjects"), subjects, command, (chosen) => {
    left.set(command, state);
    load(restyled(state, chosen, left.get(chosen) ?? EXAMPLES[chosen][0]));
  });
  const modes = ["picture", "animation"].map((mode) => [mode, word(mode)]);
  radios(part("modes"), modes, isAnimated ? "animation" : "picture", (mode) => {
    state.isAnimated = mode === "animation";
    redraw(0);
  });
}

/** Makes every control show `next`. @param {State} next */
function load(next) {
  state = next;
  buildSwitches();
  part("editor").hidden = part("open").hidden = !hasOption(state.command, "input");
  Object.assign(editor, { value: state.text, placeholder: word("paste") });
  clearFault();
  buildFields(state, setOption);
  buildDownloads(download);
  redraw(0);
}

function listen() {
  editor.oninput = () => {
    state.text = editor.value;
    numberLines();
    setOption("input", "");
  };
  editor.ondrop = (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    openFile(event.dataTransfer?.files[0]);
  };
  const picker = typed("file", HTMLInputElement);
  part("open").onclick = () => picker.click();
  picker.onchange = () => {
    openFile(picker.files?.[0]);
    picker.value = "";
  };
  const [examples, cases] = ["examples", "cases"].map((id) => typed(id, HTMLSelectElement));
  examples.onchange = () => {
    load(restyled(state, state.command, EXAMPLES[state.command][examples.selectedIndex]));
  };
  cases.onchange = () => setOption("case", cases.value);
  part("cancel").onclick = () => {
    part("retry").hidden = !running.has("draw");
    running.forEach((controller) => controller.abort());
    showNotes([word("cancelled")]);
  };
  part("retry").onclick = () => redraw(0);
  copyOnClick("copy-command", () => part("command").textContent);
  copyOnClick("copy-link", () => new URL(`#${toFragment(state)}`, location.href).href);
  onhashchange = ({ newURL }) => load(fromFragment(new URL(newURL).hash.slice(1)));
}

listen();
load(state);
part("unsupported").remove();
document.querySelector("main")?.removeAttribute("hidden");
