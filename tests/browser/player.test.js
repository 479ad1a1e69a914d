// The player, as the command writes it and as Chromium shows it.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { difference, FOLDER, launch, open, PHONE, read, shell } from "./harness.js";

/** @typedef {import("./harness.js").Page} Page */

const WAREHOUSE = "sokoban examples/warehouse.in";
const MIRROR = "transform examples/mirror.in";
const PAUSED = /** @type {const} */ ({ reducedMotion: "reduce" });

const browser = await launch();
after(() => browser.close());

/**
 * @param {import("./harness.js").Test} t
 * @param {string} command
 * @param {import("./harness.js").Settings} settings
 */
async function player(t, command, settings) {
  shell(`gridreel ${command} -o player.html`);
  const page = await open(t, browser, pathToFileURL(join(FOLDER, "player.html")).href, settings);
  if (settings.javaScriptEnabled !== false) await page.getByRole("slider").waitFor();
  return page;
}

/** The picture at its own size. @param {Page} page */
async function screenshot(page) {
  const stage = page.getByRole("img").first();
  const [, , width, height] = String(await stage.getAttribute("viewBox"))
    .split(" ")
    .map(Number);
  await page.setViewportSize({ width, height: height + 200 });
  const spare = ((await stage.boundingBox())?.height ?? 0) - height;
  await page.setViewportSize({ width, height: height + 200 - Math.round(spare) });
  return page.screenshot({ clip: { x: 0, y: 0, width, height } });
}

/** @param {Buffer} shown @param {string} file */
function looksLike(shown, file) {
  return difference(shown, read(file), 12) < 24;
}

/** @param {Page} page */
async function step(page) {
  return String(await page.locator("#step").textContent());
}

/** Steps to the end, and gives the picture at each stop. @param {Page} page */
async function everyStop(page) {
  const shots = [await screenshot(page)];
  for (let left = Number((await step(page)).split(" ")[2]); left > 0; left--) {
    await page.keyboard.press("ArrowRight");
    shots.push(await screenshot(page));
  }
  return shots;
}

test("the stops of a replay are our stills of its moves, in order", async (t) => {
  const level = "sokoban examples/levels.sok --case 1 --bare --no-trail --tile 48";
  // Two frames a second in three seconds: most steps fall between frames.
  const shots = await everyStop(await player(t, `${level} --fps 2 --duration 3`, PAUSED));
  shell(`for k in $(seq 0 32); do gridreel ${level} --step $k -o move-$k.png; done`);
  let move = -1;
  for (const shot of shots) {
    do assert.ok(++move <= 32, "a stop is like no later still");
    while (!looksLike(shot, `move-${move}.png`));
  }
  assert.ok(move === 32 && shots.length >= 20, `${shots.length} stops, up to move ${move}`);
});

test("the stops of a curve are its iterations, and no other", async (t) => {
  const command = "peano 3 --motion steps --size 600 --theme dark";
  const shots = await everyStop(await player(t, command, PAUSED));
  shell(`gridreel ${command} --fps 1 --duration 3 --hold 0 -o 'curve-{frame:1}.png'`);
  const likeness = shots.map((shot) => [0, 1, 2].filter((k) => looksLike(shot, `curve-${k}.png`)));
  assert.deepEqual(likeness, [[0], [1], [2]]);
});

test("without scripts it shows the finished picture and its alt text", async (t) => {
  const page = await player(t, WAREHOUSE, { javaScriptEnabled: false });
  const record = JSON.parse(shell(`gridreel ${WAREHOUSE} --fps 1 -o 'f-{frame:1}.png' --json`));
  const shot = await screenshot(page);
  assert.ok(looksLike(shot, `f-${record.frames - 1}.png`) && !looksLike(shot, "f-0.png"));
  assert.equal(await page.getByRole("img", { name: record.alt, exact: true }).count(), 1);
  assert.equal(await page.getByRole("button").count(), 0);
});

test("keys, a clicker, the buttons and the scrubber step by name", async (t) => {
  const page = await player(t, MIRROR, PAUSED);
  assert.equal(await step(page), "0 / 3 Which transformation?");
  for (const [key, expected] of [
    ["PageDown", "1 / 3 mirror"],
    ["ArrowRight", "2 / 3 turn"],
    ["PageUp", "1 / 3 mirror"],
    ["End", "3 / 3 5: Mirror, then turn"],
    ["PageDown", "3 / 3"],
    ["Home", "0 / 3"],
    ["ArrowLeft", "0 / 3"],
  ]) {
    await page.keyboard.press(key);
    assert.ok((await step(page)).startsWith(expected), `${key}: ${await step(page)}`);
  }
  await page.getByRole("slider", { name: "Position" }).fill("2000");
  assert.equal(await step(page), "0 → 1 / 3 mirror");
  await page.getByRole("button", { name: "Previous step" }).click();
  assert.match(await step(page), /^0/);
  await page.getByRole("combobox", { name: "Speed" }).press("PageDown");
  assert.match(await step(page), /^1/);
  await page.getByRole("button", { name: "Full screen" }).click();
  await page.waitForFunction(() => document.fullscreenElement);
});

test("it follows the clock at the chosen speed, and stops after its plays", async (t) => {
  const page = await player(t, `${MIRROR} --duration 8 --hold 2 --plays 2`, PAUSED);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.getByRole("combobox", { name: "Speed" }).selectOption("2");
  await page.getByRole("button", { name: "Play" }).dispatchEvent("click");
  await page.clock.runFor(20);
  for (const [wait, position] of [
    [2000, 4000],
    [3100, 0],
    [1000, 2000],
    [9000, 7960],
  ]) {
    await page.clock.fastForward(wait);
    const shown = Number(await page.getByRole("slider").inputValue());
    assert.ok(Math.abs(shown - position) <= 80, `${shown} for ${position}`);
  }
  assert.ok(await page.getByRole("button", { name: "Play" }).isVisible());
});

test("on a phone it plays at once, in Portuguese, and takes taps and swipes", async (t) => {
  const page = await player(t, `${MIRROR} --lang pt --duration 600 --fps 1`, PHONE);
  await page.getByRole("button", { name: "Pausar" }).waitFor();
  await page.touchscreen.tap(180, 300);
  await page.getByRole("button", { name: "Reproduzir" }).waitFor();
  const session = await page.context().newCDPSession(page);
  for (const [type, ...xs] of /** @type {const} */ ([
    ["touchStart", 300],
    ["touchMove", 150],
    ["touchEnd"],
  ])) {
    await session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: xs.map((x) => ({ x, y: 300 })),
    });
  }
  await page.getByText("1 / 3 refletir").waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
});

test("a title stays text", async (t) => {
  const title = `</title></script><img src=x onerror=a()> "{data}" &amp; <!--`;
  const page = await player(t, `${MIRROR} --title '${title}'`, PAUSED);
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.title(), title);
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await step(page), "1 / 3 mirror");
});
