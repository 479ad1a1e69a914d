// The playground, as examples/playground/build.sh leaves it, against the command.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { becomes, crampedControls, difference, FOLDER, launch, ON_DISK, open } from "./harness.js";
import {
  PHONE,
  read,
  recipe,
  seriousViolations,
  SERVED,
  shell,
  write,
  writeHost,
} from "./harness.js";

/** @typedef {import("./harness.js").Page} Page */

const ADDRESS = `${SERVED}playground.html`;
/** 24 boxes must go through one gap, which keeps a search busy. */
const HARD = ["#".repeat(22), "#@" + " ".repeat(19) + "#"]
  .concat([..."##### "].map((wall) => `#  $ $ $ $ ${wall}  . . .. #\n#          #         #`))
  .concat("#".repeat(22))
  .join("\n");

const browser = await launch();
after(() => browser.close());

/**
 * Opens the page at a link with these keys.
 * @param {import("./harness.js").Test} t
 * @param {Record<string, string>} keys
 * @param {import("./harness.js").Settings} [settings]
 */
function playground(t, keys, settings) {
  const permissions = ["clipboard-read", "clipboard-write"];
  return open(t, browser, `${ADDRESS}#${new URLSearchParams(keys)}`, { permissions, ...settings });
}

/** Waits until the command holds `words`, and nothing is being drawn. @param {Page} page */
async function settled(page, words = "gridreel") {
  await page.locator("#command", { hasText: words }).waitFor();
  await page.locator("#busy[hidden]").waitFor({ state: "attached" });
}

/** @param {Page} page @param {string} name */
async function download(page, name) {
  const saved = page.waitForEvent("download");
  await page.getByRole("button", { name, exact: true }).click();
  return readFileSync(await (await saved).path());
}

/** @param {Page} page @param {string} what */
async function copy(page, what) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.locator(`#copy-${what}`).click();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await becomes(async () => (await copied()) !== "", true);
  return copied();
}

/** @param {import("playwright-core").Locator} locator */
function isInView(locator) {
  return locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}

/** The PNG has the pixels that the copied command draws. @param {Page} page @param {string} file */
async function assertMatchesCommand(page, file) {
  const png = await download(page, "PNG");
  shell(await copy(page, "command"));
  // Sines and cosines may differ in their last bit.
  assert.ok(difference(png, read(file), 1) <= 2);
}

test("it is one small file that works from the disk, and asks for nothing else", async (t) => {
  const { length } = read("playground.html");
  assert.ok(length < 3_200_000, `${length} bytes`);
  const page = await open(t, browser, `${ON_DISK}playground.html`);
  const { alt, width } = JSON.parse(shell("gridreel peano 3 -o a.png --json"));
  const image = page.getByRole("img", { name: alt });
  const shown = await image.evaluate(async (/** @type {HTMLImageElement} */ own) => {
    await own.decode();
    return own.naturalWidth;
  });
  assert.equal(shown, width);
});

test("every download is what the copied command writes", async (t) => {
  const page = await playground(t, {});
  await page.getByLabel("Sokoban").check();
  await page.getByLabel("Dark").check();
  await page.getByLabel("Size", { exact: true }).fill("480");
  await settled(page, "sokoban --size 480 --theme dark");
  await assertMatchesCommand(page, "sokoban.png");
  for (const [name, extension] of [
    ["SVG", "svg"],
    ["PDF", "pdf"],
    ["Player", "html"],
  ]) {
    const file = await download(page, name);
    shell(await copy(page, "command"));
    assert.ok(file.equals(read(`sokoban.${extension}`)), name);
  }
  const gif = await (
    await Promise.all([page.waitForEvent("download"), download(page, "GIF")])
  )[0].path();
  shell(await copy(page, "command"));
  const compared = shell(`ffmpeg -nostdin -i '${gif}' -i sokoban.gif -lavfi psnr -f null - 2>&1`);
  const least = /min:(\S+)/.exec(compared)?.[1];
  assert.ok(least === "inf" || Number(least) > 50, compared);
});

test("every example and every view of the command is drawn or explained", async (t) => {
  const page = await playground(t, { command: "peano", n: "3", size: "500" });
  for (const subject of ["peano", "transform", "sokoban"]) {
    await page.locator(`#subjects [value=${subject}]`).check();
    const examples = page.locator("#examples");
    for (let index = (await examples.locator("option").count()) - 1; index >= 0; index--) {
      await examples.selectOption({ index });
      await settled(page, subject);
      assert.equal(await page.getByRole("alert").count(), 0, `${subject} ${index}`);
    }
    const refusal = shell(`gridreel ${subject} --view none 2>&1 || true`);
    const views = String(/possible values: (.*)\]/.exec(refusal)?.[1]).split(", ");
    assert.equal(await page.locator("#option-view input").count(), views.length);
    for (const view of views.slice(1)) {
      await page.locator(`#option-view [value=${view}]`).check();
      await settled(page, `--view ${view}`);
      const said = shell(
        `{ ${(await copy(page, "command")).replace(" -o ", " --json -o ")}\n} 2>&1 || true`,
      );
      const alt = String(await page.locator("#preview img").getAttribute("alt"));
      const [fault] = await page.getByRole("alert").allTextContents();
      assert.ok(fault ? said.includes("error") : said.includes(alt), `${view}: ${said}`);
    }
  }
});

test("bad input shows its error and its line, and the last picture is marked as old", async (t) => {
  const page = await playground(t, { command: "sokoban", text: "1 4\njb.x" });
  await settled(page);
  const picture = await page.locator("#preview img").getAttribute("src");
  await page.getByLabel("Input", { exact: true }).fill("2 4\njb.x\n..?.");
  await page.getByRole("alert").getByText("Line 3, column 3: unexpected '?'").waitFor();
  assert.equal(await page.locator("#gutter mark").textContent(), "3\n");
  assert.equal(await page.locator("#preview[inert] img").getAttribute("src"), picture);
  await page.getByText("This picture is out of date.").waitFor();
  await page.getByLabel("Input", { exact: true }).fill("2 4\njb.x\n....");
  await page.getByRole("alert").waitFor({ state: "hidden" });
  assert.ok(await page.locator("#stale").isHidden());
  assert.notEqual(await page.locator("#preview img").getAttribute("src"), picture);
  await page.getByLabel("Size", { exact: true }).fill("big");
  await page.locator(".field:has(#option-size) + #fault", { hasText: "not a size" }).waitFor();
});

test("a link restores the page, and its text stays text in the command", async (t) => {
  const title = `-'; touch a.txt; "$(touch b.txt)" <b>é</b> \\ !`;
  const text = "; END\n\nEND\n\n; $(touch c.txt) `touch d.txt`\n\n#####\n#@$.#\n#####";
  const first = await playground(t, { command: "sokoban", title: `${title}\x03`, text });
  await first.getByLabel("Português").check();
  await settled(first, "--lang pt");
  const page = await playground(t, {});
  await page.goto(await copy(first, "link"));
  await settled(page, "--lang pt");
  assert.equal(await page.getByLabel("Entrada", { exact: true }).inputValue(), text);
  assert.equal(await page.getByLabel("Título", { exact: true }).inputValue(), title);
  await assertMatchesCommand(page, "sokoban.png");
  assert.equal(shell("find . -name '?.txt'"), "");
});

test("an opened file is decoded, and offers its cases", async (t) => {
  const level = "#####\\r\\n#@$.#\\r\\n#####\\r\\n";
  shell(
    `printf '; Um\\r\\n\\r\\n${level}\\r\\n; Rota\\347\\343o\\r\\n\\r\\n${level}' > './-my levels.sok'`,
  );
  const page = await playground(t, { command: "sokoban" });
  await settled(page);
  await page.locator("#file").setInputFiles(join(FOLDER, "-my levels.sok"));
  await page.locator("#cases").selectOption({ label: "2 · Rotação" });
  await settled(page, "Rotação");
  await assertMatchesCommand(page, "sokoban.png");
});

test("on a phone the player steps, and a view without motion says so", async (t) => {
  const settings = { ...PHONE, locale: "pt-BR", reducedMotion: /** @type {const} */ ("reduce") };
  const page = await playground(t, {}, settings);
  await page.getByLabel("Transformações").tap();
  await page.getByLabel("Animação").tap();
  await settled(page, "transform.html");
  const player = page.frameLocator("iframe");
  await player.getByRole("button", { name: "Próximo passo" }).tap();
  await player.getByText("1 / 2 girar 90°").waitFor();
  await page.getByLabel("Simetrias").tap();
  await page.getByText("Não há animação").waitFor();
  assert.ok(await page.getByRole("button", { name: "GIF" }).isDisabled());
  await page.getByText("GIF, Reprodutor — “Vista”").waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
});

test("a long search can be cancelled from anywhere on a phone, and the page goes on", async (t) => {
  const page = await playground(t, { command: "sokoban", text: "1 4\njb.x" }, PHONE);
  await settled(page);
  await page.getByLabel("Input", { exact: true }).fill(HARD);
  await page.getByRole("button", { name: "More options" }).tap();
  await page.getByLabel("Search budget").fill("4000000000");
  await page.getByRole("button", { name: "Cancel" }).waitFor();
  await page.getByText("Licences").scrollIntoViewIfNeeded();
  assert.ok(await isInView(page.getByRole("button", { name: "Cancel" })));
  await page.locator("#command", { hasText: "--max-states" }).waitFor();
  const ended = Promise.any(
    page.workers().map((worker) => once(/** @type {any} */ (worker), "close")),
  );
  await page.getByRole("button", { name: "Cancel" }).click();
  await ended;
  await page.getByRole("button", { name: "Draw again" }).waitFor();
  await page.getByText("Cancelled. This picture is out of date.").waitFor();
  await page.locator("#examples").selectOption("warehouse");
  await page.locator("#stale").waitFor({ state: "hidden" });
});

test("running out of memory is a message, and the page goes on", async (t) => {
  // 24 MiB, in pages of 64 KiB.
  const small = await launch("--js-flags=--wasm-max-mem-pages=384");
  const page = await open(t, small, `${ADDRESS}#command=peano&cells=300x300`);
  t.after(() => small.close());
  await settled(page);
  // The library foresees this one.
  await page.getByLabel("Animation").check();
  await page.getByRole("alert").getByText("out of memory: this picture").waitFor();
  await page.getByLabel("Picture").check();
  await page.getByRole("alert").waitFor({ state: "hidden" });
  // This one traps.
  await page.getByRole("radio", { name: "Sokoban" }).check();
  const file = write("large.xsb", Buffer.alloc(25 << 20, "#"));
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByRole("alert").getByText("ran out of memory").waitFor();
  await page.locator("#examples").selectOption("warehouse");
  await page.getByRole("alert").waitFor({ state: "hidden" });
});

test("a long search offers the quick answer", async (t) => {
  const page = await playground(t, { command: "sokoban", text: HARD, "max-states": "4000000000" });
  await page.getByRole("button", { name: "Find any solution quickly" }).click();
  await page.locator("#command", { hasText: "--optimize none" }).waitFor();
  assert.equal(await page.getByLabel("Fewest").inputValue(), "none");
  assert.ok(await page.getByLabel("Fewest").isVisible());
});

test("what an example or a file replaced can be had back", async (t) => {
  const page = await playground(t, { command: "sokoban", text: "1 4\njb.x", moves: "rr" });
  const [input, moves] = ["Input", "Moves"].map((name) => page.getByRole("textbox", { name }));
  await page.locator("#examples").selectOption("classic");
  await page.getByRole("button", { name: "Bring back" }).click();
  assert.deepEqual([await input.inputValue(), await moves.inputValue()], ["1 4\njb.x", "rr"]);
  await input.fill("1 5\njb..x");
  await page.locator("#file").setInputFiles(write("other.in", "1 3\njbx"));
  await settled(page, "jbx");
  await page.locator("#examples").selectOption("maps");
  const kept = [];
  for (const number of [1, 2, 3]) {
    await page.locator("#examples").selectOption({ label: `Your earlier input ${number}` });
    kept.push(`${await input.inputValue()} ${await moves.inputValue()}`);
  }
  assert.deepEqual(kept, ["1 4\njb.x rr", "1 5\njb..x rr", "1 3\njbx "]);
});

test("an option that is set is in sight, and says so if the view has no use for it", async (t) => {
  const page = await playground(t, {});
  assert.ok(await page.getByLabel("Value of t").isHidden());
  await page.locator("#examples").selectOption("interval");
  await settled(page, "--at 0.3");
  assert.ok(await page.getByLabel("Value of t").isVisible());
  await page.getByRole("radio", { name: "Curve" }).check();
  for (const when of ["now", "after a reload"]) {
    await page.getByText("Not used in this view").waitFor();
    await settled(page, "gridreel peano 3 ");
    const { alt } = JSON.parse(shell("gridreel peano 3 -o a.png --json"));
    assert.equal(await page.locator("#preview img").getAttribute("alt"), alt, when);
    await page.reload();
  }
});

test("messages name the page's fields, and stand by them", async (t) => {
  const map = { command: "sokoban", text: "1 4\njb.x" };
  for (const [keys, field, words] of /** @type {[Record<string, string>, string, string][]} */ ([
    [{ ...map, view: "compare" }, "moves", "Type the moves"],
    [{ ...map, step: "all" }, "step", "download the PDF"],
    [{ ...map, moves: "rr?" }, "moves", "“Moves”"],
    [{ ...map, tile: "40", size: "300" }, "size", "“Size” with “Tile size”"],
    [{ ...map, optimize: "pushes" }, "", "“Fewest: Moves”"],
    [{ command: "peano", n: "--font" }, "n", '"--font" for “Iteration”'],
    [{ command: "peano", l: "2" }, "n", "Type an iteration"],
    [{ command: "peano", n: "1", size: "30000" }, "size", "too large to show"],
    [{ command: "peano", n: "1", title: "\u732b" }, "", "an empty box"],
  ])) {
    const page = await playground(t, keys);
    await settled(page);
    const said = (await page.locator("#fault, #notes, #refusals").allInnerTexts()).join(" ");
    assert.ok(said.includes(words) && !/[^"]--[a-z]|[{}]/.test(said), said);
    if (field)
      assert.equal(await page.locator(`#option-${field}[aria-invalid]:visible`).count(), 1);
    await page.close();
  }
});

test("a value is read as it was meant", async (t) => {
  const page = await playground(t, { command: "peano", n: "3 ", w: "1,5", size: " 300" });
  await settled(page, "peano 3 1 1.5 --size 300");
  await page.locator("#preview:not([inert]) img").waitFor();
  await page.getByRole("radio", { name: "Sokoban" }).check();
  await page.getByRole("textbox", { name: "Moves" }).fill("rr\nd\n");
  await page.locator("#command", { hasText: "--moves" }).waitFor();
  await page.reload();
  await settled(page);
  assert.ok((await copy(page, "command")).includes("--moves 'rr\nd'"));
});

test("a new paste opens at its fault, with the line in view and the case marked", async (t) => {
  const maps = Array(20).fill("2 4\njb.x\n....\n");
  const page = await playground(t, { command: "sokoban", text: maps.join(""), case: "3" });
  await settled(page);
  await page.getByLabel("Input", { exact: true }).fill(maps.with(15, "2 4\njb.x\n..?.\n").join(""));
  await page.getByRole("alert").getByText("Line 48").waitFor();
  await becomes(() => isInView(page.locator("#gutter mark")), true);
  assert.deepEqual(await page.locator("#cases option", { hasText: "⚠" }).allTextContents(), [
    "16 · ⚠ cannot be read",
  ]);
  await page.getByLabel("Input", { exact: true }).fill(maps.join(""));
  await becomes(() => page.locator("#cases").inputValue(), "1");
});

test("another subject ends a download, and takes the old messages away", async (t) => {
  const page = await playground(t, { command: "sokoban", text: HARD, "max-states": "4000000000" });
  await page.locator("#command", { hasText: "sokoban.png" }).waitFor();
  await page.getByRole("button", { name: "GIF" }).click();
  await page.locator("#command", { hasText: "sokoban.gif" }).waitFor();
  await page.getByRole("radio", { name: "Peano" }).check();
  await settled(page, "peano");
  assert.deepEqual(await page.locator("#notes, #refusals").allTextContents(), ["", ""]);
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a command or a link holds the one case, and needs no file", async (t) => {
  const puzzles = shell("cat examples/transform.in examples/mirror.in");
  for (const [command, text, chosen] of [
    ["sokoban", String(read("examples/levels.sok")), "2"],
    ["sokoban", String(read("examples/showcase.in")), "3"],
    ["transform", puzzles, "2"],
  ]) {
    const page = await playground(t, { command, text, case: chosen, size: "600" });
    await settled(page);
    assert.doesNotMatch(await copy(page, "command"), /examples|--case/);
    await assertMatchesCommand(page, `${command}.png`);
    const picture = await download(page, "SVG");
    await page.goto(await copy(page, "link"));
    await page.locator("#case-field").waitFor({ state: "hidden" });
    assert.ok(picture.equals(await download(page, "SVG")));
  }
});

test("from the disk it gives a copy of itself in place of a link", async (t) => {
  const keys = new URLSearchParams({ command: "sokoban", text: "1 4\njb.x", title: '"><b>&amp;' });
  const first = await open(t, browser, `${ON_DISK}playground.html#${keys}`);
  await settled(first);
  assert.ok(await first.getByRole("button", { name: "Copy link" }).isHidden());
  write("copy.html", await download(first, "Save this page"));
  const page = await open(t, browser, `${ON_DISK}copy.html`);
  await settled(page, `--title '"><b>&amp;'`);
  assert.ok((await download(page, "SVG")).equals(await download(first, "SVG")));
});

test("a file may be dropped on the picture", async (t) => {
  const page = await playground(t, {});
  await settled(page);
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(["1 3\njbx"], "a.in"));
    return dropped;
  });
  await page.locator("#preview img").dispatchEvent("drop", { dataTransfer });
  await page.getByRole("alert").getByText("A curve takes no file").waitFor();
  await page.getByRole("radio", { name: "Sokoban" }).check();
  await page.locator("#preview img").dispatchEvent("drop", { dataTransfer });
  await settled(page, "jbx");
});

test("it works in srcdoc, in the manual's sandbox and under the manual's policy", async (t) => {
  const sandbox = recipe("allow-downloads").trim();
  const source = String(read("playground.html")).replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  writeHost(`<iframe ${sandbox} width="1200" height="700" srcdoc="${source}"></iframe>`);
  const policy = encodeURIComponent(recipe("wasm-unsafe-eval").replaceAll("\n", " "));
  const page = await open(t, browser, `${SERVED}host.html?policy=${policy}`);
  const frame = page.frameLocator("iframe");
  await frame.locator("#preview img").waitFor();
  await Promise.all([
    page.waitForEvent("download"),
    frame.getByText("SVG", { exact: true }).click(),
  ]);
  await frame.getByLabel("Animation").check();
  await frame.frameLocator("iframe").getByRole("slider").waitFor();
});

test("its controls fit a finger at 320 pixels, and axe-core finds nothing serious", async (t) => {
  for (const theme of ["light", "dark"]) {
    const keys = { command: "sokoban", input: "examples/levels.sok", lang: "pt", theme };
    const page = await playground(t, keys, { ...PHONE, viewport: { width: 320, height: 600 } });
    await page.getByRole("button", { name: "Mais opções" }).tap();
    await settled(page);
    assert.deepEqual(await crampedControls(page), []);
    assert.deepEqual(await seriousViolations(page), []);
  }
});

test("in high contrast the chosen button differs from the others", async (t) => {
  const page = await playground(t, {}, { forcedColors: "active" });
  await settled(page);
  for (const group of ["#subjects", "#option-view"]) {
    const label = page.locator(`${group} span`).first();
    const chosen = await label.screenshot();
    await page.locator(`${group} input`).nth(1).check();
    assert.ok(difference(chosen, await label.screenshot(), 12) > 100, group);
  }
});
