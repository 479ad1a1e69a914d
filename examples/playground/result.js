// The picture or the player, the downloads, and what is said about work in progress.

import { make, part } from "./dom.js";
import { FORMATS } from "./state.js";
import { word } from "./words.js";

/** @typedef {import("./state.js").Format} Format */

/** How long a button says that it has copied, and a download's address lasts, in milliseconds. */
const COPIED_TIME = 1500;
const DOWNLOAD_TIME = 60_000;

export const EXTENSIONS = /** @type {Format[]} */ (Object.keys(FORMATS));

/** @param {BlobPart} file @param {Format} format */
function addressOf(file, format) {
  return URL.createObjectURL(new Blob([file], { type: FORMATS[format].type }));
}

/**
 * @param {Uint8Array<ArrayBuffer>} file
 * @param {Format} format
 * @param {import("./engine.js").CaseRecord} record
 */
export function showPreview(file, format, { alt, width, height }) {
  const preview = part("preview");
  URL.revokeObjectURL(preview.querySelector("img")?.src ?? "");
  preview.style.setProperty("--shape", String(height / width));
  if (format === "html") {
    const player = make("iframe", { title: alt, allow: "fullscreen *" });
    player.sandbox.add("allow-scripts");
    player.srcdoc = new TextDecoder().decode(file);
    preview.replaceChildren(player);
  } else {
    // An image that is kept shows its old picture until the new one is ready.
    const image = preview.querySelector("img") ?? make("img", {});
    preview.replaceChildren(Object.assign(image, { alt, src: addressOf(file, format) }));
  }
}

/** @param {string[]} notes */
export function showNotes(notes) {
  part("notes").textContent = notes.join("\n");
}

/** @param {(format: Format) => void} download */
export function buildDownloads(download) {
  const buttons = EXTENSIONS.map((format) => {
    const label = format === "html" ? word("player") : format.toUpperCase();
    return make("button", { onclick: () => download(format) }, label);
  });
  part("downloads").replaceChildren(...buttons);
}

/** @param {(import("./engine.js").FaultData | null)[]} faults One for each format. */
export function allowDownloads(faults) {
  part("downloads")
    .querySelectorAll("button")
    .forEach((button, index) => {
      button.disabled = faults[index] !== null;
      button.title = faults[index]?.text ?? "";
    });
}

/** @param {BlobPart} file @param {Format} format @param {string} name */
export function saveFile(file, format, name) {
  const href = addressOf(file, format);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

/** @param {string} id @param {() => string} text */
export function copyOnClick(id, text) {
  const button = part(id);
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text());
    } catch {
      return showNotes([word("notCopied")]);
    }
    button.textContent = word("copied");
    setTimeout(() => (button.textContent = word(button.dataset.word ?? "")), COPIED_TIME);
  };
}
