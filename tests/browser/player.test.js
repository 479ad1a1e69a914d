// The player, as the command writes it and as Chromium shows it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { becomes, crampedControls, difference, launch, ON_DISK, open, PHONE } from "./harness.js";
import { read, seriousViolations, shell, write } from "./harness.js";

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
async function player(t, command, settings, fragment = "") {
  shell(`gridreel ${command} -o player.html`);
  const page = await open(t, browser, `${ON_DISK}player.html${fragment}`, settings);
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

/** Presses each key, and gives what the bar then says. @param {Page} page @param {string[]} keys */
async function stepsAfter(page, ...keys) {
  const said = [];
  for (const key of keys) said.push(await page.keyboard.press(key).then(() => step(page)));
  return said;
}

/** Drags a finger leftward. @param {Page} page */
async function swipe(page) {
  const session = await page.context().newCDPSession(page);
  const moves = [["touchStart", 300], ["touchMove", 250], ["touchMove", 150], ["touchEnd"]];
  for (const [type, ...xs] of /** @type {["touchStart", ...number[]][]} */ (moves)) {
    const touchPoints = xs.map((x) => ({ x, y: 200 }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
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
  await swipe(page);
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

test("between two steps the bar gives both numbers, and no answer before the picture", async (t) => {
  write("none.in", "3\n@@-\n---\n-@-\n@--\n-@-\n--@\n");
  const page = await player(t, "transform none.in --fps 5", PAUSED);
  const seen = await page.getByRole("slider").evaluate((/** @type {HTMLInputElement} */ slider) => {
    const root = /** @type {ShadowRoot} */ (slider.getRootNode());
    return Array.from({ length: 401 }, (_, at) => {
      slider.valueAsNumber = (Number(slider.max) * at) / 400;
      slider.dispatchEvent(new Event("input"));
      const [bar, picture] = [root.getElementById("step"), root.getElementById("picture")];
      return { bar: String(bar?.textContent), picture: String(picture?.innerHTML) };
    });
  });
  const pictures = new Map();
  for (const { bar, picture } of seen.filter(({ bar }) => !bar.includes("→"))) {
    assert.equal(pictures.get(bar) ?? picture, picture, `${bar} stands for two pictures`);
    pictures.set(bar, picture);
  }
  assert.ok(pictures.size >= 8 && seen.some(({ bar }) => /^3 → 4 .* between steps$/.test(bar)));
  // The answer is named only once its pill has begun to appear.
  const first = seen.findIndex(({ bar }) => bar.includes("7:"));
  assert.ok(first > 380, `the answer is named from ${first} of 400`);
});

test("the speed menu leaves the keys to the player", async (t) => {
  const page = await player(t, `${MIRROR} --duration 600 --fps 1`, PAUSED);
  const speed = page.getByRole("combobox");
  await speed.focus();
  assert.deepEqual(await stepsAfter(page, "ArrowDown", "="), ["1 / 3 mirror", "1 / 3 mirror"]);
  assert.equal(await speed.inputValue(), "2");
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Pause" }).waitFor();
});

test("Shift and an arrow, a button or a click goes to a door, a delivery or an iteration", async (t) => {
  const [ahead, back] = ["Shift+ArrowRight", "Shift+ArrowLeft"];
  for (const [command, ...marks] of /** @type {[string, ...RegExp[]][]} */ ([
    [WAREHOUSE, /door 1 opened/, /door 2 opened/],
    [`${WAREHOUSE} --view search`, /^(\d+) .* state \1: 1 door opened/, /2 doors opened/],
    ["sokoban examples/levels.sok --case 1", /box 1 of 2 home/, /^32 . 32 box 2 of 2 home/],
    ["peano 2", /n = 1/, /n = 2/],
  ])) {
    const page = await player(t, `${command} --fps 1`, PAUSED);
    const said = await stepsAfter(page, ahead, ahead, back);
    marks.forEach((mark, index) => assert.match(said[index], mark));
    assert.equal(said[2], said[0]);
    await page.getByRole("button", { name: "Next mark" }).click();
    assert.equal(await step(page), said[1]);
    await page.locator("#marks i").first().click();
    assert.equal(await step(page), said[0]);
  }
});

test("an excerpt has the numbers of its moves, and the address opens one", async (t) => {
  const page = await player(t, `${WAREHOUSE} --step 10-20 --fps 1`, {}, "#13");
  await page.getByRole("button", { name: "Play" }).waitFor();
  assert.match(await step(page), /^13 \/ 20 /);
  const opened = await page.locator("#picture").innerHTML();
  await stepsAfter(page, "Home", "PageDown", "PageDown", "PageDown");
  assert.equal(await page.locator("#picture").innerHTML(), opened);
  for (const [fragment, count] of [
    ["#0", "10 / 20"],
    ["#999", "20 / 20"],
  ]) {
    await page.goto(`${ON_DISK}player.html${fragment}`);
    await becomes(() => page.locator("#count").textContent(), count);
  }
});

test("a zoomed page pans under a finger, and does not step", async (t) => {
  const page = await player(t, MIRROR, { ...PHONE, ...PAUSED });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
  await becomes(() => page.evaluate(() => visualViewport?.scale), 2);
  await swipe(page);
  await page.waitForFunction(() => Number(visualViewport?.offsetLeft) > 0);
  assert.match(await step(page), /^0 \//);
});

test("its controls fit a finger at 320 pixels, and axe-core finds nothing serious", async (t) => {
  for (const options of ["--lang pt", "--theme dark"]) {
    const settings = { ...PHONE, ...PAUSED, viewport: { width: 320, height: 600 } };
    const page = await player(t, `${WAREHOUSE} --fps 1 ${options}`, settings);
    assert.deepEqual(await crampedControls(page), []);
    assert.deepEqual(await seriousViolations(page), []);
  }
});

test("a dark picture keeps its ground in high contrast, in print, and when transparent", async (t) => {
  const command = "peano 2 --motion steps --size 400 --theme dark";
  shell(`gridreel ${command} --fps 1 --duration 2 --hold 0 -o 'dark-{frame:1}.png'`);
  const page = await player(t, `${command} --background transparent`, PAUSED);
  assert.ok(looksLike(await screenshot(page), "dark-0.png"));
  await page.emulateMedia({ forcedColors: "active" });
  assert.ok(looksLike(await screenshot(page), "dark-0.png"));
  await page.emulateMedia({ forcedColors: "none" });
  write("printed.pdf", await page.pdf({ width: 400, height: 400, printBackground: false }));
  shell("pdftoppm -png -singlefile printed.pdf printed");
  const { data } = PNG.sync.read(read("printed.png"));
  const darkPixels = data.filter((level, at) => at % 4 === 0 && level < 0x40).length;
  assert.ok(darkPixels > data.length / 4 / 2);
});

test("one that hides the answer opens paused, and tells nothing that is still to come", async (t) => {
  shell(`gridreel ${WAREHOUSE} --fps 2 -o player.html`);
  write("hidden.html", String(read("player.html")).replace('answer="false"', 'answer="true"'));
  const page = await open(t, browser, `${ON_DISK}hidden.html`);
  await page.getByRole("button", { name: "Play" }).waitFor();
  const told = () => page.locator("#marks i:visible, #ticks i").count();
  assert.deepEqual([await step(page), await told()], ["0 start", 0]);
  assert.deepEqual(
    [await stepsAfter(page, "Shift+PageDown"), await told()],
    [["4 door 1 opened"], 1],
  );
});
