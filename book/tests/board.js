// Uses a board of the built site as a reader would, in Chromium and in Firefox.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { BROWSERS, visit } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */
/** @typedef {import("./browser.js").BrowserName} BrowserName */
/** @typedef {import("./browser.js").Options} Options */

export const OVER = /You win!|The computer wins\./;

/**
 * Where something is on the screen.
 * @param {Locator} target
 */
export async function box(target) {
  const found = await target.boundingBox();
  assert(found, `${target} is not shown`);
  return { ...found, middle: found.x + found.width / 2, bottom: found.y + found.height };
}

/** The first board of a page. Each of its actions waits until the board has nothing more to do. */
export class Board {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.root = page.locator("[data-board]").first();
  }

  /**
   * @param {string} name
   * @param {Options} options
   * @param {(board: Board) => Promise<void>} use
   */
  static visit(name, options, use) {
    return visit(name, options, async (page) => {
      const board = new Board(page);
      await board.ready();
      await use(board);
    });
  }

  ready() {
    return this.root.and(this.page.locator("[data-state=ready]")).waitFor();
  }

  /** @param {string | RegExp} name what a screen reader calls it */
  button(name) {
    return this.root.getByRole("button", { name, exact: true });
  }

  /** @param {string} name such as `c3` */
  cell(name) {
    return this.root.locator(`[data-cell=${name}]`).first();
  }

  /** @param {string | Locator} target a button's name, or anything else on the board */
  async click(target) {
    await (typeof target === "string" ? this.button(target) : target).click();
    await this.ready();
  }

  /** @param {Locator} target */
  async tap(target) {
    // The driver's taps make no click in Firefox.
    await (this.isInChromium() ? target.tap() : target.click());
    await this.ready();
  }

  isInChromium() {
    return this.page.context().browser()?.browserType() === chromium;
  }

  /**
   * @param {string} menu
   * @param {string} option
   */
  async choose(menu, option) {
    await this.root.getByRole("combobox", { name: menu }).selectOption({ label: option });
    await this.ready();
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.ready();
  }

  /**
   * Clicks the first of some cells or stones, again and again, until the status says so.
   * @param {Locator} choices
   * @param {RegExp} end
   */
  async playUntil(choices, end) {
    while (!end.test(await this.status())) await this.click(choices.first());
  }

  /** @param {string} letter of a column, whose first cell must be under it */
  async assertUnder(letter) {
    const text = await box(this.root.getByText(letter, { exact: true }));
    const cell = await box(this.cell(`${letter}1`));
    assert(Math.abs(text.middle - cell.middle) < 2 && text.y < cell.y, letter);
  }

  status() {
    return this.root.getByRole("status").innerText();
  }

  /** @param {string} name of a light and a dark picture, taken only if `SCREENSHOTS` names a folder */
  async photograph(name) {
    const folder = process.env.SCREENSHOTS;
    if (!folder || !this.isInChromium()) return;
    mkdirSync(folder, { recursive: true });
    for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
      await this.page.emulateMedia({ colorScheme });
      await this.page.locator(colorScheme === "dark" ? "html.navy" : "html.light").waitFor();
      const file = path.join(folder, `${name}-${colorScheme}.png`);
      await this.root.screenshot({ path: file, style: ".menu-bar { visibility: hidden }" });
    }
  }
}

/**
 * Defines a test that uses a page's board in every browser at the same time.
 * @param {string} title
 * @param {string} name
 * @param {Options} options
 * @param {(board: Board) => Promise<void>} use
 */
export function testBoard(title, name, options, use) {
  test(title, { concurrency: true }, async (t) => {
    const run = (/** @type {BrowserName} */ browser) =>
      t.test(browser, () => Board.visit(name, { ...options, browser }, use));
    await Promise.all(BROWSERS.map(run));
  });
}
