// What all the boards share: keys, storage, Undo and the two languages.
import assert from "node:assert/strict";
import { testBoard } from "./board.js";

testBoard(
  "arrow keys turn the page only after a click outside the board",
  "start.html",
  {},
  async (board) => {
    const { page, root } = board;
    // mdBook listens on the document, so it gets just the keys that arrive here.
    const heard = await page.evaluateHandle(() => {
      const keys = /** @type {string[]} */ ([]);
      document.addEventListener("keydown", ({ key }) => keys.push(key));
      return keys;
    });
    for (const part of [
      root.getByRole("status"),
      root.locator(".board-stage"),
      root.locator("section"),
    ]) {
      await part.click({ position: { x: 8, y: 8 } });
      await board.press("ArrowRight", "ArrowLeft");
    }
    assert.deepEqual(await heard.jsonValue(), []);
    await page
      .locator("main > p")
      .first()
      .click({ position: { x: 2, y: 2 } });
    await page.keyboard.press("ArrowRight");
    await page.waitForURL((url) => !url.pathname.endsWith("start.html"));
  },
);

testBoard(
  "a game and its settings are there after Back and after a reload",
  "hex/game.html",
  {},
  async (board) => {
    const { page, root } = board;
    await board.choose("Size", "4×4");
    await board.choose("Opponent", "Expert");
    await board.click(root.getByLabel("Swap rule"));
    await board.click(board.cell("a1"));
    const before = await root.ariaSnapshot();

    await page.locator("a[rel~=next]:visible").click();
    await page.waitForURL((url) => !url.pathname.endsWith("game.html"));
    await page.goBack();
    await board.ready();
    assert.equal(await root.ariaSnapshot(), before);
    await page.reload();
    await board.ready();
    assert.equal(await root.ariaSnapshot(), before);
    await board.click("Undo");
    assert.equal(await board.button(/empty/).count(), 16);
  },
);

testBoard("a board plays where the browser allows no storage", "start.html", {}, async (board) => {
  // mdBook's sidebar cannot do without storage, so only the board is refused.
  await board.page.addInitScript(() => {
    Storage.prototype.getItem = Storage.prototype.setItem = (/** @type {string} */ key) => {
      if (key.startsWith("nimm-board")) throw new DOMException("No storage", "SecurityError");
      return null;
    };
  });
  await board.page.reload();
  await board.click("Take 1");
  assert.match(await board.status(), /The computer took/);
});

testBoard(
  "Undo brings back a game that a setting has replaced",
  "hex/game.html",
  {},
  async (board) => {
    await board.click(board.cell("c3"));
    const before = await board.root.ariaSnapshot();
    await board.click(board.root.getByLabel("Swap rule"));
    await board.choose("Size", "3×3");
    assert.match(await board.status(), /Undo brings back your last game/);
    assert.equal(await board.button(/empty/).count(), 9);
    await board.click("Undo");
    assert.equal(await board.root.ariaSnapshot(), before);
  },
);

testBoard("the Turkish boards use the book's terms", "tr/hex/game.html", {}, async (board) => {
  assert.equal(await board.root.getByRole("checkbox", { name: "Takas kuralı" }).count(), 1);
  await board.page.goto(board.page.url().replace("hex/game", "extensions/house-rules"));
  await board.click(board.root.getByLabel("tekrar oynar"));
  await board.click("2 tane al");
  assert.match(await board.status(), /Kalan 18, 3'ün katı; bu yüzden tekrar oynuyorsunuz/);
});
