// Asking the library, in a worker. src/job/playground.rs answers.

import { part } from "./dom.js";
import { word } from "./words.js";

/**
 * @typedef {object} JobOption A row of the job's table of options.
 * @property {string} name
 * @property {string} value What stands for its value in the help; empty for a switch.
 * @property {string} help
 * @property {string[]} choices
 * @property {boolean} isPositional
 * @property {boolean} isForAnimation
 */
/** @typedef {{subjects: {name: string, options: JobOption[]}[], themes: string[]}} Catalog */
/** @typedef {Record<string, string | boolean | undefined>} Job The keys of a manifest's job. */
/** @typedef {{title?: string, alt: string, width: number, height: number, warnings?: string[], error?: string, solution?: string}} CaseRecord */
/** @typedef {{text: string, line?: number | null}} FaultData */

/** Something that the user should be told. */
export class Fault extends Error {
  /** @param {FaultData} data */
  constructor({ text, line }) {
    super(text);
    this.line = line ?? 0;
  }
}

const script = URL.createObjectURL(
  new Blob([part("worker").textContent], { type: "text/javascript" }),
);
const idle = [new Worker(script)];
const compiled = compile();

async function compile() {
  const letters = atob(part("module").textContent);
  const packed = new Uint8Array(letters.length);
  for (let at = 0; at < packed.length; at++) packed[at] = letters.charCodeAt(at);
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

/**
 * Only ending its worker can stop a search, so that is what `signal` does.
 * @param {Uint8Array[]} request Its line, and its input.
 * @param {AbortSignal} [signal]
 * @returns {Promise<{reply: Uint8Array<ArrayBuffer>} | {crash: string}>}
 */
async function exchange(request, signal) {
  const module = await compiled;
  signal?.throwIfAborted();
  const worker = idle.pop() ?? new Worker(script);
  return new Promise((resolve, reject) => {
    const abort = () => {
      worker.terminate();
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", abort);
    worker.onerror = (event) => resolve({ crash: event.message ?? event.type });
    worker.onmessage = ({ data }) => {
      signal?.removeEventListener("abort", abort);
      idle.push(worker);
      resolve(data);
    };
    worker.postMessage({ module, request });
  });
}

/**
 * @param {unknown} request
 * @param {string | Uint8Array} [input]
 * @param {AbortSignal} [signal]
 */
async function ask(request, input = "", signal) {
  const parts = [`${JSON.stringify(request)}\n`, input];
  const bytes = parts.map((each) =>
    typeof each === "string" ? new TextEncoder().encode(each) : each,
  );
  const answer = await exchange(bytes, signal);
  if ("crash" in answer) {
    const text = answer.crash ? `${word("crashed")} ${answer.crash}` : word("outOfMemory");
    throw new Fault({ text });
  }
  const end = answer.reply.indexOf("\n".charCodeAt(0));
  const { value, fault } = JSON.parse(new TextDecoder().decode(answer.reply.subarray(0, end)));
  if (fault) throw new Fault(fault);
  return { value, file: answer.reply.subarray(end + 1) };
}

/** @returns {Promise<Catalog>} */
export async function readCatalog() {
  return (await ask("catalog")).value;
}

/** Gives the page the font of the figures. */
export async function loadFonts() {
  for (const bold of [false, true]) {
    const { file } = await ask({ font: { bold } });
    document.fonts.add(new FontFace("Figure", file, { weight: bold ? "700" : "400" }));
  }
}

/** @param {Blob} file @param {AbortSignal} signal @returns {Promise<string>} */
export async function decode(file, signal) {
  return (await ask("decode", new Uint8Array(await file.arrayBuffer()), signal)).value;
}

/**
 * The rule that each job breaks, if any.
 * @param {Job[]} jobs
 * @param {AbortSignal} signal
 * @returns {Promise<(FaultData | null)[]>}
 */
export async function checkJobs(jobs, signal) {
  return (await ask({ check: jobs }, "", signal)).value;
}

/**
 * @param {Job} job
 * @param {string} text
 * @param {AbortSignal} signal
 * @returns {Promise<{records: CaseRecord[], file: Uint8Array<ArrayBuffer>}>}
 */
export async function runJob(job, text, signal) {
  const { value, file } = await ask({ run: job }, text, signal);
  return { records: value, file };
}

/** As `runJob`, but the file is empty if it is too large to show. @type {typeof runJob} */
export async function previewJob(job, text, signal) {
  const { value, file } = await ask({ preview: job }, text, signal);
  return { records: value, file };
}

/**
 * The job's case as an input of its own, unless it cannot be read.
 * @param {Job} job
 * @param {string} text
 * @param {AbortSignal} signal
 * @returns {Promise<{text?: string, isClassic?: boolean}>}
 */
export async function extractCase(job, text, signal) {
  return (await ask({ extract: job }, text, signal).catch(() => null))?.value ?? {};
}
