// The main paths of both pages in Firefox. Playwright drives only its own build of that, so these
// tests use Puppeteer.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { becomes, difference, ON_DISK, PATIENCE, read, recipe, SERVED } from "./harness.js";
import { shell, write, writeHost } from "./harness.js";

/** @typedef {import("puppeteer-core").Page} Page */

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath:
    process.env.FIREFOX ?? shell("command -v firefox-esr || command -v firefox").trim(),
  extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
  timeout: PATIENCE,
});
after(() => browser.close());

shell("gridreel transform examples/mirror.in -o replay.html");

/** The test fails if the page throws. @param {import("./harness.js").Test} t @param {string} url */
async function visit(t, url) {
  const page = await browser.newPage();
  /** @type {unknown[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  page.setDefaultTimeout(PATIENCE);
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return page;
}

/** What each player's bar counts. @param {Pick<Page, "evaluate">} page */
function counts(page) {
  return page.evaluate(() => {
    const players = [...document.querySelectorAll(".gridreel-player")];
    return players.map((each) => each.shadowRoot?.getElementById("count")?.textContent).join(", ");
  });
}

/** The picture's alt text, once it is of the input. @param {Pick<Page, "evaluate">} page */
function currentAlt(page) {
  return page.evaluate(() =>
    document.querySelector("#preview:not([inert]) img")?.getAttribute("alt"),
  );
}

/** Puppeteer's own waiting needs `eval`, which the playground forbids. @param {Page} page @param {string} selector */
function appears(page, selector) {
  return becomes(
    () => page.evaluate((own) => document.querySelector(own) !== null, selector),
    true,
  );
}

/** @param {string} command */
function altOf(command) {
  return JSON.parse(shell(`gridreel ${command} -o a.png --json`)).alt;
}

test("the player opens at its address, draws our picture, steps and plays", async (t) => {
  const command = "peano 3 --motion steps --size 600 --theme dark";
  shell(`gridreel ${command} -o curve.html`);
  shell(`gridreel ${command} --fps 1 --duration 3 --hold 0 -o 'curve-{frame:1}.png'`);
  const page = await visit(t, `${ON_DISK}curve.html#1`);
  await becomes(() => counts(page), "1 / 2");
  const ours = read("curve-1.png");
  const [width, height] = [ours.readUInt32BE(16), ours.readUInt32BE(20)];
  await page.setViewport({ width, height: height + 200 });
  const bar = await page.$eval(">>> #controls", (each) => each.getBoundingClientRect().height);
  await page.setViewport({ width, height: height + Math.round(bar) });
  const shot = await page.screenshot({ clip: { x: 0, y: 0, width, height } });
  assert.ok(difference(Buffer.from(shot), ours, 12) < 24);

  await page.focus(">>> #speed");
  await page.keyboard.press("ArrowUp");
  await becomes(() => counts(page), "0 / 2");
  assert.equal(await page.$eval(">>> select", (menu) => Reflect.get(menu, "value")), "1");
  await page.keyboard.press(" ");
  await becomes(async () => (await counts(page)) !== "0 / 2", true);
});

test("two pasted players work, and leave the page its keys", async (t) => {
  writeHost(`<input>${read("replay.html")}${read("replay.html")}`);
  const page = await visit(t, `${SERVED}host.html`);
  await becomes(() => counts(page), "0 / 3, 0 / 3");
  await (await page.$$(">>> #next"))[1].click();
  await page.keyboard.press("PageDown");
  await page.type("input", "f + -");
  assert.equal(await page.$eval("input", (input) => input.value), "f + -");
  assert.equal(await counts(page), "0 / 3, 2 / 3");
});

test("in the manual's deck, a clicker goes through the player and on", async (t) => {
  writeHost(recipe("Reveal.initialize"));
  const page = await visit(t, `${SERVED}host.html`);
  await page.waitForSelector(".reveal.ready");
  await page.keyboard.press("PageDown");
  const frame = await page.waitForFrame((each) => each.url().includes("replay.html"));
  for (const step of [0, 1, 2, 3]) {
    await becomes(() => counts(frame), `${step} / 3`);
    await page.keyboard.press("PageDown");
  }
  await becomes(() => page.evaluate("Reveal.getIndices().h"), 2);
  await page.keyboard.press("PageUp");
  await becomes(() => page.evaluate("Reveal.getIndices().h"), 1);
});

test("the playground draws, marks an old picture, and opens a large collection", async (t) => {
  const page = await visit(
    t,
    `${ON_DISK}playground.html#command=sokoban&input=examples/warehouse.in`,
  );
  const alt = altOf("sokoban examples/warehouse.in");
  await becomes(() => currentAlt(page), alt);
  await page.type("#option-moves", "r?");
  await appears(page, "#frame[data-stale=failed] #preview[inert] img");
  await appears(page, "#fault:not([hidden])");

  // With its escapes, this is more than Firefox takes in an address.
  const level = `${"#".repeat(40)}\n${`#${" ".repeat(38)}#\n`.repeat(9)}#@$.${"#".repeat(36)}\n#####\n\n`;
  const file = write("large.sok", level.repeat(1200));
  await (await page.$("input[type=file]"))?.uploadFile(file);
  const first = altOf("sokoban large.sok --case 1");
  await becomes(() => currentAlt(page), first);
  assert.ok((await page.evaluate(() => location.href.length)) < 10_000);
  await page.click("#modes [value=animation]");
  await appears(page, "#preview:not([inert]) iframe");
});

test("the playground draws in srcdoc", async (t) => {
  writeHost("<iframe></iframe>");
  const page = await visit(t, `${SERVED}host.html`);
  await page.$eval(
    "iframe",
    (frame, source) => (frame.srcdoc = source),
    String(read("playground.html")),
  );
  const alt = altOf("peano 3");
  const shown = () =>
    page.$eval("iframe", (frame) => frame.contentDocument?.querySelector("img")?.alt);
  await becomes(shown, alt);
});
