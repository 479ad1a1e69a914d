// The picture or the player, the downloads, and what is said about work in progress.

import { make, part } from "./dom.js";
import { Fault } from "./engine.js";
import { FORMATS } from "./state.js";
import { word } from "./words.js";

/** @typedef {import("./state.js").Format} Format */

/** How long a download's address lasts, in milliseconds. */
const DOWNLOAD_TIME = 60_000;

export const EXTENSIONS = /** @type {Format[]} */ (Object.keys(FORMATS));

/** @param {BlobPart} file @param {Format} format */
function addressOf(file, format) {
  return URL.createObjectURL(new Blob([file], { type: FORMATS[format].type }));
}

/** @param {Uint8Array} file @param {string} title */
function playerOf(file, title) {
  const player = make("iframe", { title, allow: "fullscreen *" });
  player.sandbox.add("allow-scripts");
  player.srcdoc = new TextDecoder().decode(file);
  return player;
}

/**
 * Says why the picture is not of the input, or with "" that it is.
 * @param {"drawing" | "failed" | "cancelled" | ""} reason
 */
export function markStale(reason) {
  part("frame").dataset.stale = reason;
  part("preview").inert = reason !== "";
  const isOld = reason && part("preview").hasChildNodes();
  const words = [reason && reason !== "drawing" && word(reason), isOld && word("stale")];
  part("stale-reason").textContent = words.filter(Boolean).join(" ");
  part("retry").hidden = reason !== "cancelled";
  if (reason && reason !== "drawing") showNotes([]);
}

/**
 * @param {Uint8Array<ArrayBuffer>} file
 * @param {Format} format
 * @param {import("./engine.js").CaseRecord} record
 * @param {AbortSignal} signal
 */
export async function showPreview(file, format, { alt, width, height }, signal) {
  const tooLarge = new Fault({ text: `--size: ${word("tooLarge")}` });
  if (file.length === 0) throw tooLarge;
  const shown = format === "html" ? playerOf(file, alt) : make("img", { alt, draggable: false });
  if (shown instanceof HTMLImageElement) {
    // The old picture stays until the new one is ready.
    await new Promise((resolve, reject) => {
      Object.assign(shown, { onload: resolve, onerror: () => reject(tooLarge) });
      shown.src = addressOf(file, format);
    });
    signal.throwIfAborted();
  }
  const preview = part("preview");
  URL.revokeObjectURL(preview.querySelector("img")?.src ?? "");
  preview.style.setProperty("--shape", String(height / width));
  preview.replaceChildren(shown);
  markStale("");
}

/** @param {string[]} notes */
export function showNotes(notes) {
  part("notes").textContent = notes.join("\n");
}

/** @param {Format} format */
function labelOf(format) {
  return format === "html" ? word("player") : format.toUpperCase();
}

/** @param {(format: Format) => void} download */
export function buildDownloads(download) {
  const buttons = EXTENSIONS.map((format) => {
    return make("button", { onclick: () => download(format) }, labelOf(format));
  });
  part("downloads").replaceChildren(...buttons);
  part("refusals").replaceChildren();
}

/** Greys each format that has a reason against it, and shows those. @param {string[]} reasons */
export function allowDownloads(reasons) {
  const buttons = part("downloads").querySelectorAll("button");
  buttons.forEach((button, index) => (button.disabled = reasons[index] !== ""));
  // A reason against them all is shown as the fault.
  const shown = new Set(reasons.every(Boolean) ? [] : reasons.filter(Boolean));
  const lines = [...shown].map((reason) => {
    const formats = EXTENSIONS.filter((_, index) => reasons[index] === reason);
    return make("p", {}, `${formats.map(labelOf).join(", ")} — ${reason}`);
  });
  part("refusals").replaceChildren(...lines);
}

/** @param {Format} format @param {string} reason Why its download failed. */
export function refuseDownload(format, reason) {
  const line = make("p", { className: "fault" }, `${labelOf(format)} — ${reason}`);
  part("refusals").querySelector(".fault")?.remove();
  part("refusals").appendChild(line).scrollIntoView({ block: "nearest" });
}

/** @param {BlobPart} file @param {Format} format @param {string} name */
export function saveFile(file, format, name) {
  const href = addressOf(file, format);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}
