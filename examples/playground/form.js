// A control for each option in the job's own table.

import { make, part, radios, typed } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { retell } from "./messages.js";
import { catalog, KEPT, offered, without } from "./state.js";
import { word } from "./words.js";

/** @typedef {import("./engine.js").JobOption} JobOption */
/** @typedef {import("./state.js").State} State */
/** @typedef {(name: string, value: string) => void} SetOption An empty value is the default. */

/** Always in sight, in this order. The rest are under "More options", until they are set. */
const COMMON = ["view", "moves", "theme", "size"];
/** These have controls of their own. */
const ELSEWHERE = ["lang", "case"];
/** What an empty field shows, where its help has no number as the default. */
const PLACEHOLDERS = new Map([
  ["size", "1200 · 800x600 · 16x9cm"],
  ["cells", "15x12"],
  ["at", "3/10"],
  ["point", "1/3,2/3"],
  ["moves", "rrdLU"],
  ["symbols", "wall=X,box=*"],
  ["step", "0 · 12 · last"],
  ["background", "transparent"],
  ["color", "teal,gold"],
  ["stroke", "0.3"],
]);

/** What the user had typed when something replaced it. @type {State[]} */
const drafts = [];

/** @param {JobOption} option @param {string[]} choices */
function labelled({ name }, choices) {
  return choices.map((value) => [value, word(`${name} ${value}`)]);
}

/**
 * Buttons side by side; the first is the default.
 * @param {JobOption} option
 * @param {string[]} choices
 * @param {string} chosen
 * @param {SetOption} set
 */
function buttonField(option, choices, chosen, set) {
  const { name } = option;
  const group = make("div", { id: `option-${name}`, className: "chips" });
  group.setAttribute("role", "radiogroup");
  group.setAttribute("aria-label", word(name));
  radios(group, labelled(option, choices), chosen || choices[0], (value) =>
    set(name, value === choices[0] ? "" : value),
  );
  return make("div", { className: "field" }, make("span", {}, word(name)), group);
}

/** @param {JobOption} option @param {string} value @param {SetOption} set */
function control(option, value, set) {
  const { name, choices } = option;
  if (choices.length > 0) {
    const all = [["", word("default")], ...labelled(option, choices)];
    const menu = make("select", {}, ...all.map(([choice, label]) => new Option(label, choice)));
    return Object.assign(menu, { value, onchange: () => set(name, menu.value) });
  }
  // One line would run a numbered list of moves together, and its numbers would become counts.
  const tag = name === "moves" ? "textarea" : "input";
  const input = make(tag, { autocapitalize: "off", autocomplete: "off", spellcheck: false });
  if (!option.value && input instanceof HTMLInputElement) {
    const onchange = () => set(name, input.checked ? "true" : "");
    return Object.assign(input, { type: "checkbox", checked: value !== "", onchange });
  }
  if (option.isPositional) input.inputMode = "decimal";
  input.placeholder = PLACEHOLDERS.get(name) ?? /\[default: (\d+)\]/.exec(option.help)?.[1] ?? "";
  return Object.assign(input, { value, oninput: () => set(name, input.value) });
}

/** @param {JobOption} option @param {State} state @param {SetOption} set */
function field(option, { command, options }, set) {
  const { name, help } = option;
  const value = options[name] ?? "";
  if (name === "view") return buttonField(option, option.choices, value, set);
  if (name === "theme") return buttonField(option, catalog.themes, value, set);
  const input = Object.assign(control(option, value, set), { id: `option-${name}` });
  const title = retell(help, command).text;
  const className = option.value ? "field" : "field toggle";
  return make("label", { className, title }, make("span", {}, word(name)), input);
}

/** Folds away the options that are not set: one that acts is never out of sight. */
function foldOthers() {
  for (const label of part("others").querySelectorAll("label")) {
    const control = /** @type {HTMLInputElement} */ (label.control);
    const isSet = control.type === "checkbox" ? control.checked : control.value !== "";
    label.hidden = !isSet && part("more").getAttribute("aria-expanded") === "false";
  }
}

part("more").onclick = () => {
  const isOpen = part("more").getAttribute("aria-expanded") === "true";
  part("more").setAttribute("aria-expanded", String(!isOpen));
  foldOthers();
};

/** @param {string[]} names Of the options that the view has no use for. */
export function markUnused(names) {
  document.querySelectorAll(".unused").forEach((note) => note.remove());
  for (const name of names) {
    part(`option-${name}`).after(make("small", { className: "unused" }, word("unused")));
  }
}

/** @param {State} state @param {SetOption} set */
export function buildFields(state, set) {
  const all = offered(state.command).filter(({ name }) => !ELSEWHERE.includes(name));
  /** @param {string} id @param {JobOption[]} options */
  const fill = (id, options) =>
    part(id).replaceChildren(...options.map((option) => field(option, state, set)));
  const positionals = all.filter(({ isPositional }) => isPositional);
  const common = COMMON.flatMap((name) => all.filter((option) => option.name === name));
  const others = all.filter((option) => !positionals.includes(option) && !common.includes(option));
  fill("positionals", positionals);
  fill("common", common);
  fill("others", [...others.filter(({ value }) => value), ...others.filter(({ value }) => !value)]);
  foldOthers();
}

/** What the menu of examples holds: those, and then the drafts. @param {string} command */
export function choicesOf(command) {
  const own = drafts.filter((draft) => draft.command === command);
  return [
    ...EXAMPLES[command].map((each) => ({ ...each, label: word(`example ${each.name}`) })),
    ...own.map((each, at) => ({ ...each, name: `own-${at}`, label: `${word("draft")} ${at + 1}` })),
  ];
}

/** The text and options that take typing, in a form to compare. @param {State} state */
function typedIn(state) {
  const { text, options } = without(state, [...KEPT, "case", "view"]);
  return JSON.stringify([text, Object.entries(options).sort()]);
}

/** The position of `state` in the menu, or -1. @param {State} state */
function choiceOf(state) {
  const own = typedIn(state);
  return choicesOf(state.command).findIndex((each) => typedIn({ ...state, ...each }) === own);
}

/** Adds `state` to the menu, if it is not there, and gives it, unless it is an example. @param {State} state */
export function keepDraft(state) {
  if (choiceOf(state) < 0) drafts.push(structuredClone(state));
  return choiceOf(state) < EXAMPLES[state.command].length ? null : structuredClone(state);
}

/** Selects the example or the draft that `state` still is, if any. @param {State} state */
export function listExamples(state) {
  const [menu, chosen] = [typed("examples", HTMLSelectElement), choiceOf(state)];
  menu.replaceChildren(
    ...choicesOf(state.command).map(({ label, name }) => new Option(label, name)),
  );
  if (chosen < 0) menu.add(new Option(word("own"), "", true, true));
  else menu.selectedIndex = chosen;
}

/** @param {import("./engine.js").CaseRecord[]} records @param {string} [chosen] */
export function listCases(records, chosen = "") {
  const menu = typed("cases", HTMLSelectElement);
  menu.replaceChildren();
  records.forEach(({ title, error }, index) => {
    const label = [index + 1, error ? word("faulty") : title].filter(Boolean).join(" · ");
    menu.add(new Option(label, String(index + 1)));
  });
  menu.value = chosen;
  const faulty = records.filter(({ error }) => error).length;
  part("faulty").textContent = faulty > 0 ? `${word("faultyCases")} ${faulty}` : "";
  part("case-field").hidden = records.length < 2;
}
