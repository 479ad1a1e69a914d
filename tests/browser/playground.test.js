// The playground, as examples/playground/build.sh leaves it, against the command.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { difference, FOLDER, launch, open, PHONE, read, ROOT, shell } from "./harness.js";

/** @typedef {import("./harness.js").Page} Page */

const FILE = join(ROOT, "target/playground.html");
const ADDRESS = pathToFileURL(FILE).href;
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
  await page.locator(`#copy-${what}`).click();
  await page.locator(`#copy-${what}`, { hasText: /Copied|Copiado/ }).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** The PNG has the pixels that the copied command draws. @param {Page} page @param {string} file */
async function assertMatchesCommand(page, file) {
  const png = await download(page, "PNG");
  shell(await copy(page, "command"));
  // Sines and cosines may differ in their last bit.
  assert.ok(difference(png, read(file), 1) <= 2);
}

test("it is one small file that also works from a server, and asks it for nothing else", async (t) => {
  const bytes = readFileSync(FILE);
  assert.ok(bytes.length < 2_500_000, `${bytes.length} bytes`);
  const server = createServer((_, response) => response.end(bytes)).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const page = await open(t, browser, `http://127.0.0.1:${port}/playground.html`);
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
  await settled(page, "examples/warehouse.in --size 480 --theme dark");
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
      const said = shell(`${await page.locator("#command").textContent()} --json 2>&1 || true`);
      const alt = String(await page.locator("#preview img").getAttribute("alt"));
      const [fault] = await page.getByRole("alert").allTextContents();
      assert.ok(said.includes(fault?.split(";")[0] ?? alt), `${view}: ${said}`);
    }
  }
});

test("bad input shows its error and its line, and the last picture stays", async (t) => {
  const page = await playground(t, { command: "sokoban", text: "1 4\njb.x" });
  await settled(page);
  const picture = await page.locator("#preview img").getAttribute("src");
  await page.getByLabel("Input", { exact: true }).fill("2 4\njb.x\n..?.");
  await page.getByRole("alert").getByText("Line 3, column 3: unexpected '?'").waitFor();
  assert.equal(await page.locator("#gutter mark").textContent(), "3\n");
  assert.equal(await page.locator("#preview img").getAttribute("src"), picture);
  await page.getByLabel("Input", { exact: true }).fill("2 4\njb.x\n....");
  await page.getByRole("alert").waitFor({ state: "hidden" });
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
  await settled(page, "'./-my levels.sok' --case 2");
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
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
});

test("a long search can be cancelled, and the page goes on", async (t) => {
  const page = await playground(t, { command: "sokoban", text: HARD, "max-states": "4000000000" });
  await page.getByRole("button", { name: "Cancel" }).waitFor();
  await page.locator("#command", { hasText: "--max-states" }).waitFor();
  const ended = Promise.any(
    page.workers().map((worker) => once(/** @type {any} */ (worker), "close")),
  );
  await page.getByRole("button", { name: "Cancel" }).click();
  await ended;
  await page.getByRole("button", { name: "Draw again" }).waitFor();
  await page.locator("#examples").selectOption("warehouse");
  await page.locator("#preview img").waitFor();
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
  const file = join(FOLDER, "large.xsb");
  writeFileSync(file, Buffer.alloc(25 << 20, "#"));
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByRole("alert").getByText("ran out of memory").waitFor();
  await page.locator("#examples").selectOption("warehouse");
  await page.getByRole("alert").waitFor({ state: "hidden" });
});
