// The input's text with its line numbers, and where a fault is shown.

import { make, part, typed } from "./dom.js";

export const editor = typed("text", HTMLTextAreaElement);
const faultBox = part("fault");
/** Whether the latest edit was a small one, unlike a paste. */
let isTyping = false;

editor.onscroll = () => (part("gutter").scrollTop = editor.scrollTop);

/** @param {number} [marked] A line, from 1. */
function numberLines(marked = 0) {
  const numbers = editor.value.split("\n").map((_, index) => `${index + 1}\n`);
  const mark = make("mark", {}, numbers[marked - 1] ?? "");
  const before = numbers.slice(0, Math.max(marked - 1, 0)).join("");
  part("gutter").replaceChildren(before, mark, numbers.slice(marked).join(""));
  // Scrolling would take the text away from someone who is typing.
  if (marked && !(isTyping && document.activeElement === editor)) {
    editor.scrollTop = mark.offsetTop - editor.clientHeight / 2;
  }
}

/** @param {(isNew: boolean) => void} edited It is told whether the whole text was replaced. */
export function onEdit(edited) {
  let isNew = false;
  editor.onbeforeinput = () => {
    isNew = editor.selectionEnd - editor.selectionStart === editor.value.length;
  };
  editor.oninput = (event) => {
    isTyping = !isNew && !(event instanceof InputEvent && event.inputType.startsWith("insertFrom"));
    numberLines();
    edited(isNew);
  };
}

export function clearFault() {
  faultBox.hidden = true;
  part("input").after(faultBox);
  document.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  numberLines();
}

/**
 * Shows it under its field, or else under the input.
 * @param {{text: string, field?: string}} fault
 * @param {number} line
 */
export function showFault({ text, field }, line) {
  clearFault();
  const control = field === "input" ? editor : document.getElementById(`option-${field}`);
  control?.setAttribute("aria-invalid", "true");
  control?.closest("#common .field, #others .field")?.after(faultBox);
  if (control === editor) numberLines(line);
  faultBox.textContent = text;
  faultBox.hidden = false;
  faultBox.scrollIntoView({ block: "nearest" });
}
