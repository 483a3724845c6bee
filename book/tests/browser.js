// Opens pages of the built site in Chromium or Firefox, from files, as a reader would.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Browser} Browser */
/** @typedef {keyof typeof LAUNCHERS} BrowserName */
/** @typedef {{ site?: string, browser?: BrowserName }} Where */
/** @typedef {import("playwright-core").BrowserContextOptions & Where} Options */

export const BOOK = fileURLToPath(new URL("..", import.meta.url));
export const SITE = path.join(BOOK, "book");
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

assert(
  existsSync(path.join(SITE, "web/wasm.js")),
  "Build the site first, with its boards: cargo book",
);

/**
 * A browser's program: the one that a variable names, or else the first of these on PATH.
 * @param {string} variable
 * @param {string[]} names
 */
function findProgram(variable, names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const places = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = process.env[variable] ?? places.find(existsSync);
  assert(found, `There is no ${names[0]} on PATH. Set ${variable} to the browser's program.`);
  return found;
}

const LAUNCHERS = {
  Chromium: () =>
    chromium.launch({
      executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
      args: ["--disable-gpu", "--disable-quic"],
    }),
  // This channel drives an ordinary Firefox, by WebDriver BiDi. Playwright is held at 1.64,
  // because later versions send a command that Firefox 153 ESR does not know.
  Firefox: () =>
    firefox.launch({
      executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
      channel: "moz-firefox",
    }),
};

export const BROWSERS = /** @type {BrowserName[]} */ (Object.keys(LAUNCHERS));

/** @type {Partial<Record<BrowserName, Promise<Browser>>>} Each starts when a test first needs it. */
const running = {};
after(() => Promise.all(Object.values(running).map(async (browser) => (await browser).close())));

/**
 * Opens a page and uses it. Fails if the page logs an error or reaches for the network.
 * @param {string} name such as `hex/game.html`
 * @param {Options} options
 * @param {(page: Page) => Promise<void>} use
 */
export async function visit(name, { site = SITE, browser = "Chromium", ...options }, use) {
  running[browser] ??= LAUNCHERS[browser]();
  const context = await (await running[browser]).newContext({ offline: true, ...options });
  context.setDefaultTimeout(60_000);
  /** @type {string[]} */
  const faults = [];
  context.on("console", (message) => {
    if (message.type() === "error") faults.push(`console: ${message.text()}`);
  });
  context.on("weberror", (error) => faults.push(`uncaught: ${error.error()}`));
  context.on("request", (request) => {
    if (!/^(file|blob|data):/.test(request.url())) faults.push(`network: ${request.url()}`);
  });
  try {
    const page = await context.newPage();
    await page.goto(new URL(name, pathToFileURL(site + path.sep)).href);
    await use(page);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}
