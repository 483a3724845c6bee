// The boards of Nimm and Nim, through real games.
import assert from "node:assert/strict";
import { OVER, testBoard } from "./board.js";
import { PHONE } from "./browser.js";

/**
 * Replaces the heaps key by key, and presses no Enter.
 * @param {import("./board.js").Board} board
 * @param {string} text
 */
async function typeHeaps(board, text) {
  const field = board.root.getByRole("textbox", { name: "Heaps" });
  await field.selectText();
  for (const key of text) await board.press(key);
  assert.equal(await field.inputValue(), text);
}

testBoard(
  "in Nimm, leaving 19, 16, 13 and so on beats the computer",
  "start.html",
  {},
  async (board) => {
    await board.click("Take 1");
    while (!OVER.test(await board.status())) {
      const taken = Number(/computer took (\d)/.exec(await board.status())?.[1]);
      await board.click(`Take ${3 - taken}`);
    }
    assert.equal(await board.status(), "The computer took 1. You win!");
    await board.click("Undo");
    await board.photograph("nimm");
    assert.match(await board.status(), /Your turn/);
  },
);

testBoard(
  "the computer wins Nimm when it starts, against a reader with only a keyboard",
  "extensions/perfect-ai.html",
  {},
  async (board) => {
    await board.root.getByRole("combobox").focus();
    await board.press("Tab", "ArrowLeft", "Enter");
    assert.equal(await board.root.getByRole("group", { name: "Left: 16" }).count(), 1);
    while (!OVER.test(await board.status())) await board.press("Space");
    assert.match(await board.status(), /The computer wins/);
    assert.match(board.page.url(), /perfect-ai/, "an arrow key must not turn the page");
  },
);

testBoard(
  "under house rules, leaving a multiple of 3 earns another move",
  "extensions/house-rules.html",
  {},
  async (board) => {
    await board.photograph("house-rules");
    await board.choose("Stones", "7");
    await board.choose("Largest take", "3");
    await board.choose("The last stone", "wins");
    await board.click(board.root.getByLabel("go again"));
    await board.click("Take 1");
    assert.equal(
      await board.status(),
      "You took 1. That leaves 6, a multiple of 3, so you go again. Your turn.",
    );
    for (const take of [3, 3]) await board.click(`Take ${take}`);
    assert.equal(await board.status(), "You took 1, then 3, then 3. You win!");

    await board.choose("Who starts", "The computer");
    assert.match(
      await board.status(),
      /took \d, then .* went again because it left a multiple of 3/,
    );
  },
);

testBoard(
  "the nim-sum is live, and following it wins Nim",
  "subtraction/nim.html",
  {},
  async (board) => {
    assert.equal(await board.root.getByRole("table").count(), 0);
    await board.click(board.root.getByLabel("Show the nim-sum"));
    const sum = () => board.root.locator("tfoot td").allInnerTexts();
    assert.deepEqual(await sum(), ["2", "0", "1", "0"]);
    assert.equal(await board.button(/which wins/).getAttribute("data-send"), "take=0:2");
    await board.photograph("nim-sum");
    await board.playUntil(board.button(/which wins/), OVER);
    assert.match(await board.status(), /You win!/);
    assert.deepEqual(await sum(), ["0", "0", "0", "0"]);
  },
);

testBoard(
  "heaps that are no heaps are refused, and the game is kept",
  "subtraction/grundy.html",
  {},
  async (board) => {
    await typeHeaps(board, "<b>");
    assert.match(await board.status(), /Type up to 6 numbers from 1 to 40/);
    assert.equal(await board.root.getByRole("group", { name: "Heap 3: 12" }).count(), 1);
    await typeHeaps(board, "4");
    assert.deepEqual(await board.button(/^Take/).allInnerTexts(), ["4", "3", "1"]);
  },
);

testBoard(
  "typed heaps need no Enter, and the next click counts",
  "subtraction/nim.html",
  {},
  async (board) => {
    await typeHeaps(board, "7 8,9 1 2");
    // A hand holds the button down for a while, and the board must keep still under it.
    const show = board.root.getByLabel("Show the nim-sum");
    await show.hover();
    await board.page.mouse.down();
    await board.ready();
    await board.page.mouse.up();
    await board.ready();
    const sizes = await board.root.locator("tbody td:nth-child(2)").allInnerTexts();
    assert.deepEqual(sizes, ["7", "8", "9", "1", "2"]);
    assert.equal(await board.root.getByRole("textbox").inputValue(), "7, 8, 9, 1, 2");
  },
);

testBoard(
  "a Turkish page plays in Turkish",
  "tr/subtraction/one-heap.html",
  PHONE,
  async (board) => {
    await board.playUntil(board.button(/tane al/), /kazandı/i);
    assert.equal(await board.status(), "Bilgisayar 1. yığından 1 nesne aldı. Bilgisayar kazandı.");
  },
);
