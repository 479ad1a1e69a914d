// The input's text with its line numbers, and where a fault is shown.

import { make, part, typed } from "./dom.js";
import { word } from "./words.js";

export const editor = typed("text", HTMLTextAreaElement);
const faultBox = part("fault");

editor.onscroll = () => (part("gutter").scrollTop = editor.scrollTop);

/** @param {number} [marked] A line, from 1. */
export function numberLines(marked = 0) {
  const numbers = editor.value.split("\n").map((_, index) => `${index + 1}\n`);
  const mark = make("mark", {}, numbers[marked - 1] ?? "");
  const before = numbers.slice(0, Math.max(marked - 1, 0)).join("");
  part("gutter").replaceChildren(before, mark, numbers.slice(marked).join(""));
  // Scrolling would take the text away from someone who is typing.
  if (marked && document.activeElement !== editor) {
    editor.scrollTop = mark.offsetTop - editor.clientHeight / 2;
  }
}

export function clearFault() {
  faultBox.hidden = true;
  part("input").after(faultBox);
  document.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  numberLines();
}

/**
 * Shows it under the option that it names, or else under the input.
 * @param {import("./engine.js").Fault} fault
 * @param {string} [source] What the library calls the input.
 */
export function showFault({ message, line }, source = "standard input") {
  clearFault();
  const isInText = message.startsWith(`${source}: `);
  const flag = /^(?:invalid value .* for )?--([a-z-]+)/.exec(message)?.[1];
  const control = isInText ? editor : document.getElementById(`option-${flag}`);
  control?.setAttribute("aria-invalid", "true");
  control?.closest(".field")?.after(faultBox);
  control?.closest("details")?.setAttribute("open", "");
  if (isInText) numberLines(line);
  faultBox.textContent = (isInText ? message.slice(source.length + 2) : message).replace(
    /^line (\d+), column/,
    `${word("line")} $1, ${word("column")}`,
  );
  faultBox.hidden = false;
  faultBox.scrollIntoView({ block: "nearest" });
}
