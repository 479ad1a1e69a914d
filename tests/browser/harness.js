// The command, Chromium, and ways to compare what they draw.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Settings */
/** @typedef {import("node:test").TestContext} Test */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };
/** The longest wait, in milliseconds. It is ample on a busy machine, and no test takes it. */
export const PATIENCE = 180_000;

/** A scratch folder with a copy of the examples, the playground and reveal.js. */
export const FOLDER = mkdtempSync(join(tmpdir(), "gridreel-"));
cpSync(join(ROOT, "examples"), join(FOLDER, "examples"), { recursive: true });
const PLAYGROUND = join(ROOT, "target/playground.html");
if (existsSync(PLAYGROUND)) cpSync(PLAYGROUND, join(FOLDER, "playground.html"));
symlinkSync(join(ROOT, "tests/browser/node_modules/reveal.js"), join(FOLDER, "reveal.js"));
process.on("exit", () => rmSync(FOLDER, { recursive: true }));

/** Runs a script in that folder, with the command on its PATH. @param {string} script */
export function shell(script) {
  const PATH = join(ROOT, "target/debug") + delimiter + process.env.PATH;
  const env = { ...process.env, PATH };
  return execFileSync("sh", ["-ec", script], { cwd: FOLDER, env, encoding: "utf8" });
}

/** @param {string} name */
export function read(name) {
  return readFileSync(join(FOLDER, name));
}

/** Writes a file in that folder, and gives its path. @param {string} name @param {string | Buffer} content */
export function write(name, content) {
  writeFileSync(join(FOLDER, name), content);
  return join(FOLDER, name);
}

/** The address of that folder, as files and on a server. */
export const ON_DISK = `${pathToFileURL(FOLDER).href}/`;
export const SERVED = await serve();

/** A query's `policy` is sent as the Content Security Policy. */
async function serve() {
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(String(request.url), "http://localhost");
    if (pathname.endsWith(".html")) response.setHeader("Content-Type", "text/html; charset=utf-8");
    response.setHeader("Content-Security-Policy", searchParams.get("policy") ?? "");
    response.end(existsSync(join(FOLDER, pathname)) ? read(pathname) : "");
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return `http://127.0.0.1:${port}/`;
}

/** Writes host.html, a page with this body. @param {string} body */
export function writeHost(body) {
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width">`;
  write("host.html", `<!doctype html><html lang="en">${head}<title>Host</title><body>${body}`);
}

/** The block of code in docs/browser.md that holds these words. @param {string} words */
export function recipe(words) {
  const blocks = readFileSync(join(ROOT, "docs/browser.md"), "utf8").split(/^```.*\n/m);
  const found = blocks.find((block, index) => index % 2 === 1 && block.includes(words));
  assert.ok(found, words);
  return found;
}

/** Waits until `actual` gives `expected`. @param {() => Promise<unknown>} actual @param {unknown} expected */
export async function becomes(actual, expected) {
  const deadline = Date.now() + PATIENCE;
  while ((await actual()) !== expected && Date.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  assert.equal(await actual(), expected);
}

/** The rules of axe-core that the page breaks seriously, with where. @param {Page} page */
export async function seriousViolations(page) {
  await page.evaluate(axe.source);
  /** @type {import("axe-core").AxeResults} */
  const { violations } = await page.evaluate("axe.run({ iframes: false })");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
}

/** The controls that are under 44 pixels high, leave the screen, or cut their labels. @param {Page} page */
export function crampedControls(page) {
  const controls = page.locator("button, select, input, summary, [type=radio] + span");
  return controls.filter({ visible: true }).evaluateAll((all) => {
    const isCramped = (/** @type {Element} */ control) => {
      const { left, right, height } = control.getBoundingClientRect();
      const isCut = control.matches("button, span") && control.scrollWidth > control.clientWidth;
      return height < 44 || left < 0 || right > document.documentElement.clientWidth || isCut;
    };
    return all.filter(isCramped).map((control) => control.id || control.textContent);
  });
}

/** @param {string[]} flags */
export function launch(...flags) {
  const executablePath = process.env.CHROMIUM ?? shell("command -v chromium").trim();
  const args = ["--disable-gpu", "--disable-quic", ...flags];
  return chromium.launch({ executablePath, args, timeout: PATIENCE });
}

/**
 * Opens `url`. The test fails if the page throws, logs an error, or asks for any other address.
 * Only host.html may load its neighbours.
 * @param {Test} test
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @param {Settings} [settings]
 */
export async function open(test, browser, url, settings) {
  const context = await browser.newContext(settings);
  context.setDefaultTimeout(PATIENCE);
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => {
    const own = url.split(/#|host\.html/)[0];
    if (!/^(blob|data):/.test(request.url()) && !request.url().startsWith(own))
      faults.push(request.url());
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return page;
}

/**
 * The largest difference between the mean levels of two PNGs, over squares of `side` pixels.
 * Squares larger than a pixel forgive another renderer's antialiasing.
 * @param {Buffer} first
 * @param {Buffer} second
 * @param {number} side
 */
export function difference(first, second, side) {
  const [a, b] = [first, second].map((bytes) => PNG.sync.read(bytes));
  assert.deepEqual([a.width, a.height], [b.width, b.height]);
  const columns = Math.ceil(a.width / side);
  const sums = new Int32Array(4 * columns * Math.ceil(a.height / side));
  a.data.forEach((level, at) => {
    const [x, y] = [(at >> 2) % a.width, Math.floor((at >> 2) / a.width)];
    const square = Math.floor(y / side) * columns + Math.floor(x / side);
    sums[4 * square + (at & 3)] += level - b.data[at];
  });
  return sums.reduce((most, sum) => Math.max(most, Math.abs(sum)), 0) / side ** 2;
}
