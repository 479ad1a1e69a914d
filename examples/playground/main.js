// Ties the controls to the state.

import { listenForFiles, part, radios, typed } from "./dom.js";
import { clearFault, editor, onEdit } from "./editor.js";
import { decode, Fault, loadFonts } from "./engine.js";
import { EXAMPLES } from "./examples.js";
import { buildFields, choicesOf, keepDraft, listExamples } from "./form.js";
import { buildDownloads, showNotes } from "./result.js";
import { catalog, fromFragment, hasOption, restyled } from "./state.js";
import { LANGUAGES, speak, word } from "./words.js";
import { download, redraw, stop, work } from "./work.js";

/** @typedef {import("./state.js").State} State */

/** Drawing waits for a pause in typing of this many milliseconds. */
const TYPING_PAUSE = 150;

await loadFonts();

// A saved copy of the page holds what a link would.
let state = fromFragment(location.hash.slice(1) || (document.body.dataset.start ?? ""));
/** What each subject was left at. @type {Map<string, State>} */
const left = new Map();

function changed(delay = TYPING_PAUSE) {
  listExamples(state);
  document.documentElement.dataset.theme = state.options.theme ?? "";
  redraw(state, delay);
}

/** @param {string} name @param {string} value */
function setOption(name, value) {
  if (value) state.options[name] = value;
  else delete state.options[name];
  changed();
}

/** @param {File} [file] */
function openFile(file) {
  if (!file) return;
  work("open", state, async (signal) => {
    if (!hasOption(state.command, "input")) throw new Fault({ text: word("takesNoFile") });
    const text = await decode(file, signal);
    replace(restyled(state, state.command, { options: { case: "1" }, text }));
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
    changed(0);
  });
}

/** Makes every control show `next`, and ends all work on what was there. @param {State} next */
function load(next) {
  stop();
  state = next;
  buildSwitches();
  part("editor").hidden = part("open").hidden = !hasOption(state.command, "input");
  part("undo").hidden = true;
  Object.assign(editor, { value: state.text, placeholder: word("paste") });
  clearFault();
  showNotes([]);
  buildFields(state, setOption);
  buildDownloads((format) => download(state, format));
  changed(0);
}

/** As `load`, but what the user had typed can be had back. @param {State} next */
function replace(next) {
  const [{ command }, draft] = [state, keepDraft(state)];
  if (next.command !== command) keepDraft(left.get(next.command) ?? state);
  load(next);
  if (!draft) return;
  part("undo").hidden = false;
  part("undo").onclick = () => replace(restyled(state, command, draft));
}

function listen() {
  onEdit((isNew) => {
    state.text = editor.value;
    if (isNew) delete state.options.case;
    changed();
  });
  listenForFiles(openFile);
  const [examples, cases] = ["examples", "cases"].map((id) => typed(id, HTMLSelectElement));
  examples.onchange = () => {
    replace(restyled(state, state.command, choicesOf(state.command)[examples.selectedIndex]));
  };
  cases.onchange = () => setOption("case", cases.value);
  part("quick").onclick = () => {
    state.options.optimize = "none";
    load(state);
  };
  part("retry").onclick = () => changed(0);
  onhashchange = ({ newURL }) => replace(fromFragment(new URL(newURL).hash.slice(1)));
}

listen();
load(state);
part("unsupported").remove();
document.querySelector("main")?.removeAttribute("hidden");
