// A control for each option in the job's own table.

import { make, part, radios, typed } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { catalog, offered } from "./state.js";
import { word } from "./words.js";

/** @typedef {import("./engine.js").JobOption} JobOption */
/** @typedef {import("./state.js").State} State */
/** @typedef {(name: string, value: string) => void} SetOption An empty value is the default. */

/** Always in sight, in this order. The rest are under "More options". */
const COMMON = ["view", "theme", "size"];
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
  const input = make("input", { autocapitalize: "off", autocomplete: "off", spellcheck: false });
  if (!option.value) {
    const onchange = () => set(name, input.checked ? "true" : "");
    return Object.assign(input, { type: "checkbox", checked: value !== "", onchange });
  }
  if (option.isPositional) input.inputMode = "decimal";
  input.placeholder = PLACEHOLDERS.get(name) ?? /\[default: (\d+)\]/.exec(option.help)?.[1] ?? "";
  return Object.assign(input, { value, oninput: () => set(name, input.value) });
}

/** @param {JobOption} option @param {State} state @param {SetOption} set */
function field(option, { options }, set) {
  const { name, help, isPositional } = option;
  const value = options[name] ?? "";
  if (name === "view") return buttonField(option, option.choices, value, set);
  if (name === "theme") return buttonField(option, catalog.themes, value, set);
  const input = Object.assign(control(option, value, set), { id: `option-${name}` });
  const title = isPositional ? help : `--${name}: ${help}`;
  const className = option.value ? "field" : "field toggle";
  return make("label", { className, title }, make("span", {}, word(name)), input);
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
}

/** Selects the example that `state` still is, if any. @param {State} state */
export function listExamples({ command, options, text }) {
  const examples = EXAMPLES[command];
  const unlike = (/** @type {Record<string, string>} */ own) =>
    Object.entries(own).some(([name, value]) => options[name] !== value);
  const matching = examples.filter((example) => example.text === text && !unlike(example.options));
  const menu = typed("examples", HTMLSelectElement);
  menu.replaceChildren(...examples.map(({ name }) => new Option(word(`example ${name}`), name)));
  if (matching.length === 0) menu.add(new Option(word("own"), ""));
  // A later example adds options to an earlier one.
  menu.value = matching.at(-1)?.name ?? "";
}

/** @param {import("./engine.js").CaseRecord[]} records @param {string} [chosen] */
export function listCases(records, chosen = "") {
  const menu = typed("cases", HTMLSelectElement);
  menu.replaceChildren();
  records.forEach(({ title }, index) => {
    const number = String(index + 1);
    menu.add(new Option(title ? `${number} · ${title}` : number, number));
  });
  menu.value = chosen;
  part("case-field").hidden = records.length < 2;
}
