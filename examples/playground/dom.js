// Finding and making elements. Text is only ever set as text.

/** The page before any script changed it. */
export const UNTOUCHED_PAGE = /** @type {Element} */ (document.documentElement.cloneNode(true));

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function typed(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${id}`);
}

/** @param {string} id */
export function part(id) {
  return typed(id, HTMLElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * Fills `group` with radio buttons, and keeps the focus if it was among them.
 * @param {HTMLElement} group
 * @param {string[][]} choices Each is a value and its label.
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function radios(group, choices, chosen, choose) {
  const hadFocus = group.contains(document.activeElement);
  const labels = choices.map(([value, label]) => {
    const [checked, onchange] = [value === chosen, () => choose(value)];
    const radio = make("input", { type: "radio", name: group.id, value, checked, onchange });
    return make("label", {}, radio, make("span", {}, label));
  });
  group.replaceChildren(...labels);
  if (hadFocus) /** @type {HTMLElement | null} */ (group.querySelector(":checked"))?.focus();
}

/** A file may be picked, or dropped anywhere on the page. @param {(file?: File) => void} open */
export function listenForFiles(open) {
  const picker = typed("file", HTMLInputElement);
  part("open").onclick = () => picker.click();
  picker.onchange = () => {
    open(picker.files?.[0]);
    picker.value = "";
  };
  ondragover = ondrop = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    // The player's frame would take the file for itself.
    document.body.classList.add("dragging");
    if (event.type === "drop") open(event.dataTransfer.files[0]);
  };
  onpointermove = () => document.body.classList.remove("dragging");
}
