// The command, Chromium, and ways to compare what they draw.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Settings */
/** @typedef {import("node:test").TestContext} Test */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };

/** A scratch folder with a copy of the examples. */
export const FOLDER = mkdtempSync(join(tmpdir(), "gridreel-"));
cpSync(join(ROOT, "examples"), join(FOLDER, "examples"), { recursive: true });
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

/** @param {string[]} flags */
export function launch(...flags) {
  const executablePath = process.env.CHROMIUM ?? shell("command -v chromium").trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...flags] });
}

/**
 * Opens `url`. The test fails if the page throws, logs an error, or asks for any other address.
 * @param {Test} test
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @param {Settings} [settings]
 */
export async function open(test, browser, url, settings) {
  const context = await browser.newContext(settings);
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => {
    const isOwn =
      /^(blob|data):/.test(request.url()) || request.url().split("#")[0] === url.split("#")[0];
    if (!isOwn) faults.push(request.url());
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
