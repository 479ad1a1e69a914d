// The player in other people's pages: in a frame, in a deck of reveal.js, and pasted in.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { becomes, launch, ON_DISK, open, PHONE, read, recipe, SERVED } from "./harness.js";
import { PATIENCE, seriousViolations, shell, writeHost } from "./harness.js";

/** @typedef {import("./harness.js").Page} Page */

const PAUSED = /** @type {const} */ ({ reducedMotion: "reduce" });
/** In milliseconds: a player that did not wait would have moved by then. */
const PAST_OPENING = 2500;

const browser = await launch();
after(() => browser.close());

shell("gridreel transform examples/mirror.in -o replay.html");

/** @param {Page} page */
function slide(page) {
  return page.evaluate("Reveal.getIndices().h");
}

test("in the manual's deck, a clicker goes into the player and out at either end", async (t) => {
  writeHost(recipe("Reveal.initialize"));
  for (const folder of [ON_DISK, SERVED]) {
    const page = await open(t, browser, `${folder}host.html`, PAUSED);
    const frame = page.frameLocator("iframe");
    await page.locator(".reveal.ready").waitFor();
    await page.keyboard.press("PageDown");
    for (const step of [0, 1, 2, 3]) {
      await frame.getByText(`${step} / 3`).waitFor();
      assert.equal(await slide(page), 1);
      await page.keyboard.press("PageDown");
    }
    await becomes(() => slide(page), 2);
    await page.keyboard.press("PageUp");
    await frame.getByText("0 / 3").waitFor();
    await page.keyboard.press("PageUp");
    await becomes(() => slide(page), 0);
  }
});

test("on a later slide it waits until it is seen", async (t) => {
  // From the disk, a frame cannot see its deck's styles: it only knows that it is out of view.
  for (const [folder, transition] of [
    [ON_DISK, "slide"],
    [SERVED, "fade"],
  ]) {
    const deck = recipe("Reveal.initialize").replace("data-src", "src").replace("#0", "");
    writeHost(deck.replace("initialize({", `initialize({ transition: "${transition}",`));
    const page = await open(t, browser, `${folder}host.html`);
    const frame = page.frameLocator("iframe");
    await frame.locator("#play.playing").waitFor({ state: "attached" });
    await page.locator(".reveal.ready").waitFor();
    await page.waitForTimeout(PAST_OPENING);
    assert.equal(await frame.locator("#scrubber").inputValue(), "0");
    await page.evaluate("Reveal.next()");
    await frame.getByText("→").waitFor();
  }
});

test("two pasted into a page both work, and leave it its styles and keys", async (t) => {
  shell("gridreel peano 2 --motion steps --theme dark --lang pt -o curve.html");
  const own = `<style>button { display: none }</style><input aria-label="Notes"><p id="stage">Text</p>`;
  const styles = (/** @type {Page} */ page) =>
    page.locator("html, body, body > input, body > p").evaluateAll((all) => {
      const names = ["color", "background", "font", "margin", "color-scheme"];
      return all.map((each) => names.map((name) => getComputedStyle(each).getPropertyValue(name)));
    });
  writeHost(own);
  const page = await open(t, browser, `${SERVED}host.html`, PAUSED);
  const before = await styles(page);
  writeHost(own + read("replay.html") + read("curve.html"));
  await page.reload();
  await page.getByRole("button", { name: "Próximo passo" }).click();
  await page.getByRole("button", { name: "Next step" }).click();
  await page.keyboard.press("ArrowRight");
  await page.getByLabel("Notes").pressSequentially("f + - =");
  assert.equal(await page.getByLabel("Notes").inputValue(), "f + - =");
  assert.deepEqual(await page.locator("#count").allTextContents(), ["2 / 3", "1 / 1"]);
  assert.deepEqual(await styles(page), before);
  assert.deepEqual(await seriousViolations(page), []);
});

test("added to a page as a notebook does it, it plays only once it is scrolled to", async (t) => {
  writeHost(`<div style="height: 300vh"></div>`);
  const page = await open(t, browser, `${SERVED}host.html`);
  await page.evaluate(
    (markup) => {
      document.body.append(document.createRange().createContextualFragment(markup));
    },
    String(read("replay.html")),
  );
  await page.getByRole("button", { name: "Pause" }).waitFor();
  await page.waitForTimeout(PAST_OPENING);
  assert.equal(await page.getByRole("slider").inputValue(), "0");
  await page.getByRole("slider").scrollIntoViewIfNeeded();
  await page.getByText("→").waitFor();
});

test("the manual's frame fits a phone, and a sandbox needs only scripts", async (t) => {
  writeHost(recipe("aspect-ratio").replace("<iframe", `<iframe sandbox="allow-scripts"`));
  const page = await open(t, browser, `${SERVED}host.html`, PHONE);
  await page.frameLocator("iframe").getByRole("button", { name: "Next step" }).tap();
  await page.frameLocator("iframe").getByText("1 / 3").waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
});

/** How light the picture's margin is, from 0 to 255. @param {import("playwright-core").Locator} stage */
async function ground(stage) {
  const { data, width, height } = PNG.sync.read(await stage.screenshot());
  return data[4 * (width * (height - 3) + (width >> 1))];
}

test("a dark and transparent picture shows a dark host, and hides a light one", async (t) => {
  shell("gridreel peano 2 --motion steps --theme dark --background transparent -o clear.html");
  for (const guest of [`<iframe src="clear.html" height="400"></iframe>`, read("clear.html")]) {
    const grounds = [];
    for (const style of ["background: #fff", "background: #444; color-scheme: dark"]) {
      writeHost(`<div style="${style}">${guest}</div>`);
      const page = await open(t, browser, `${SERVED}host.html`, PAUSED);
      const player = page.frames().at(-1) ?? page;
      await player.getByRole("slider").waitFor();
      grounds.push(await ground(player.locator("#stage")));
    }
    assert.ok(grounds[0] < 0x20 && grounds[1] === 0x44, String(grounds));
  }
});

test("under a strict policy the picture keeps its ground, and scripts bring the controls", async (t) => {
  shell("gridreel peano 2 --motion steps --theme dark -o dark.html");
  // The browser logs what it refuses, which `open` would take for a fault.
  const page = await browser.newPage(PAUSED);
  page.setDefaultTimeout(PATIENCE);
  t.after(() => page.close());
  await page.goto(`${SERVED}dark.html?policy=default-src 'none'`);
  assert.ok((await ground(page.getByRole("img"))) < 0x20);
  await page.goto(`${SERVED}dark.html?policy=default-src 'none'; script-src 'unsafe-inline'`);
  await page.getByRole("button", { name: "Next step" }).click();
  assert.equal(await page.locator("#count").textContent(), "1 / 1");
  assert.ok(Number((await page.locator("#play").boundingBox())?.height) >= 44);
  assert.ok((await ground(page.getByRole("img").first())) < 0x20);
});
