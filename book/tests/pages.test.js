// What holds for whole pages: every marker, the switch, the missing page, and the plain build.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { Board } from "./board.js";
import { BOOK, PHONE, SITE, visit } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const PAGES = readdirSync(SITE, { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".html") && !/(index|print)\.html$/.test(name))
  .map((name) => name.replaceAll(path.sep, "/"));
const PAGES_WITH_BOARDS = PAGES.filter((name) =>
  readFileSync(path.join(SITE, name), "utf8").includes("<div data-board="),
);

for (const name of PAGES_WITH_BOARDS) {
  test(`the board of ${name} obeys its marker, and fits a phone`, () =>
    Board.visit(name, PHONE, async (board) => {
      const { misset, spilt } = await board.root.evaluate((root) => {
        /** @type {NodeListOf<HTMLInputElement>} */
        const controls = root.querySelectorAll("select, input[type=text]");
        const isMisset = (/** @type {HTMLInputElement} */ { name, value }) =>
          name in root.dataset && root.dataset[name] !== value.replaceAll(" ", "");
        const edge = root.getBoundingClientRect().right;
        const spills = (/** @type {Element} */ part) =>
          part.getBoundingClientRect().right > edge + 1;
        return {
          misset: [...controls].filter(isMisset).map(({ name }) => name),
          spilt: [...root.querySelectorAll("*")].filter(spills).map(({ tagName }) => tagName),
        };
      });
      assert.deepEqual({ misset, spilt }, { misset: [], spilt: [] });
      await board.photograph(`phone-${name.replaceAll("/", "-").replace(".html", "")}`);
    }));
}

test("a board takes the colours of the light theme and of the dark", async () => {
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    await Board.visit("subtraction/nim.html", { colorScheme }, async (board) => {
      const [text, ground] = await board.button("New game").evaluate((button) => {
        const { color, backgroundColor } = getComputedStyle(button);
        return [color, backgroundColor].map((rgb) => Number(/\d+/.exec(rgb)));
      });
      assert(colorScheme === "dark" ? text > ground + 128 : ground > text + 128, colorScheme);
    });
  }
});

/**
 * Asserts that the page has figures, and that each has loaded.
 * @param {Page} page
 */
async function assertFiguresShow(page) {
  const widths = await page
    .locator("main img")
    .evaluateAll((images) =>
      images.map((image) => /** @type {HTMLImageElement} */ (image).naturalWidth),
    );
  assert(widths.length > 0 && widths.every((width) => width > 0), `widths: ${widths}`);
}

test("plain mdBook shows the still figures, and no board or switch", async (t) => {
  const site = mkdtempSync(path.join(tmpdir(), "nimm-book-"));
  t.after(() => rmSync(site, { recursive: true }));
  execFileSync("mdbook", ["build", BOOK, "--dest-dir", site], { stdio: "pipe" });
  await visit("hex/no-draw.html", { site }, async (page) => {
    await assertFiguresShow(page);
    assert.equal(await page.locator("[data-board]").innerHTML(), "");
    assert.equal(await page.getByRole("link", { name: "Türkçe", exact: true }).count(), 0);
  });
});

test("a browser without WebAssembly shows the still figures", () =>
  visit("start.html", {}, async (page) => {
    await page.addInitScript("delete globalThis.WebAssembly");
    await page.goto(page.url().replace("start", "hex/no-draw"));
    await assertFiguresShow(page);
    assert.equal(await page.locator("[data-board]").getAttribute("data-state"), null);
  }));

test("a console error fails a test", () =>
  assert.rejects(
    visit("start.html", {}, (page) => page.evaluate(() => console.error("on purpose"))),
    /console: on purpose/,
  ));

test("a network request fails a test", async (t) => {
  const server = createServer((_, response) => response.end()).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const ask = (/** @type {string} */ url) => fetch(url).then(String, String);
  await assert.rejects(
    visit(
      "start.html",
      {},
      async (page) => void (await page.evaluate(ask, `http://127.0.0.1:${port}/`)),
    ),
    /network: http/,
  );
});

test("the switch leads to the same page in the other language, and back", () =>
  visit("hex/no-draw.html", PHONE, async (page) => {
    const english = page.url();
    const menu = page.locator(".menu-bar");
    await menu.getByRole("link", { name: "Türkçe" }).click();
    await page.waitForURL(/\/tr\/hex\/no-draw\.html$/);
    await assertFiguresShow(page);
    assert.equal(await menu.getByRole("button", { name: "Temayı değiştir" }).count(), 1);
    await menu.getByRole("link", { name: "English" }).click();
    await page.waitForURL(english);
  }),
);

test("the switch leads to the section that the reader is in", () =>
  visit("subtraction/misere.html#the-proof", {}, async (page) => {
    await page.getByRole("link", { name: "Türkçe", exact: true }).click();
    await page.waitForURL(/\/tr\/subtraction\/misere\.html#the-proof$/);
    await page.locator("#exercises").evaluate((heading) => heading.scrollIntoView());
    await page.getByRole("link", { name: "English", exact: true }).dispatchEvent("click");
    await page.waitForURL(/book\/subtraction\/misere\.html#exercises$/);
  }));

test("a section has the same id in both editions", () => {
  const ids = (/** @type {string} */ name) =>
    readFileSync(path.join(SITE, name), "utf8").match(/<h[23] id="[^"]*"/g);
  for (const name of PAGES.filter((name) => !name.startsWith("tr/"))) {
    assert.deepEqual(ids(`tr/${name}`), ids(name), name);
  }
});

test("the page for a wrong address speaks Turkish, and has the table of contents", () =>
  visit("tr/404.html", {}, async (page) => {
    assert.equal(await page.title(), "Sayfa bulunamadı - Nimm");
    assert.equal(await page.locator("main h1").innerText(), "Böyle bir sayfa yok");
    await page.locator("#mdbook-sidebar").getByRole("link", { name: "Buradan başlayın" }).click();
    await page.waitForURL(/\/tr\/start\.html$/);
  }));
