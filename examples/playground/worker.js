// Runs the library off the page's thread. Each request gets a new instance, so that a trap spoils
// nothing and memory is given back.

/**
 * @typedef {object} Library The exports of src/bin/playground.rs.
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => void} resize_buffer
 * @property {() => number} buffer_start
 * @property {() => number} buffer_length
 * @property {() => void} reply
 */

/** @param {Library} library */
function buffer(library) {
  return new Uint8Array(library.memory.buffer, library.buffer_start(), library.buffer_length());
}

/** @param {MessageEvent<{module: WebAssembly.Module, request: Uint8Array[]}>} event */
onmessage = async ({ data: { module, request } }) => {
  /** @type {Library | undefined} */
  let library;
  try {
    library = /** @type {Library} */ ((await WebAssembly.instantiate(module)).exports);
    const [line, input] = request;
    library.resize_buffer(line.length + input.length);
    buffer(library).set(line);
    buffer(library).set(input, line.length);
    library.reply();
    const reply = buffer(library).slice();
    postMessage({ reply }, { transfer: [reply.buffer] });
  } catch (error) {
    // A trap that leaves no message is a failed allocation.
    const message = library ? new TextDecoder().decode(buffer(library)) : "";
    const isTrap = error instanceof WebAssembly.RuntimeError;
    postMessage({ crash: isTrap || !library ? message : String(error) });
  }
};
