// Each board, through a real game or walk.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Board, PHONE } from "./browser.js";

const OVER = /You win!|The computer wins\./;

/**
 * Clicks the first of some cells or stones, again and again, until the status says so.
 * @param {Board} board
 * @param {import("playwright-core").Locator} choices
 * @param {RegExp} end
 */
async function playUntil(board, choices, end) {
  while (!end.test(await board.status())) await board.click(choices.first());
}

test("in Nimm, leaving 19, 16, 13 and so on beats the computer", () =>
  Board.visit("start.html", {}, async (board) => {
    await board.click("Take 1");
    while (!OVER.test(await board.status())) {
      const taken = Number(/computer took (\d)/.exec(await board.status())?.[1]);
      await board.click(`Take ${3 - taken}`);
    }
    assert.equal(await board.status(), "The computer took 1. You win!");
    await board.click("Undo");
    await board.photograph("nimm");
    assert.match(await board.status(), /Your turn/);
  }));

test("the computer wins Nimm when it starts, against a reader with only a keyboard", () =>
  Board.visit("extensions/perfect-ai.html", {}, async (board) => {
    await board.root.getByRole("combobox").focus();
    await board.press("Tab", "ArrowLeft", "Enter");
    assert.equal(await board.root.getByRole("group", { name: "Left: 16" }).count(), 1);
    while (!OVER.test(await board.status())) await board.press("Space");
    assert.match(await board.status(), /The computer wins/);
    assert.match(board.page.url(), /perfect-ai/, "an arrow key must not turn the page");
  }));

test("under house rules, leaving a multiple of 3 earns another move", () =>
  Board.visit("extensions/house-rules.html", {}, async (board) => {
    await board.photograph("house-rules");
    await board.choose("Stones", "7");
    await board.choose("Largest take", "3");
    await board.choose("The last stone", "wins");
    await board.click(board.root.getByLabel("go again"));
    for (const take of [1, 3, 3]) await board.click(`Take ${take}`);
    assert.equal(await board.status(), "You took 3. You win!");
  }));

test("the nim-sum is live, and following it wins Nim", () =>
  Board.visit("subtraction/nim.html", {}, async (board) => {
    assert.equal(await board.root.getByRole("table").count(), 0);
    await board.click(board.root.getByLabel("Show the nim-sum"));
    const sum = () => board.root.locator("tfoot td").allInnerTexts();
    assert.deepEqual(await sum(), ["2", "0", "1", "0"]);
    assert.equal(await board.button(/which wins/).getAttribute("data-send"), "take=0:2");
    await board.photograph("nim-sum");
    await playUntil(board, board.button(/which wins/), OVER);
    assert.match(await board.status(), /You win!/);
    assert.deepEqual(await sum(), ["0", "0", "0", "0"]);
  }));

test("heaps that are no heaps are refused, and the game is kept", () =>
  Board.visit("subtraction/grundy.html", {}, async (board) => {
    const field = board.root.getByRole("textbox", { name: "Heaps" });
    await field.fill("<b>many</b>");
    await board.press("Enter");
    assert.match(await board.status(), /Type up to 6 numbers from 1 to 40/);
    assert.equal(await board.root.getByRole("group", { name: "Heap 3: 12" }).count(), 1);
    await field.fill("4");
    await board.press("Enter");
    assert.deepEqual(await board.button(/^Take/).allInnerTexts(), ["4", "3", "1"]);
  }));

test("the computer wins Hex against stones laid in reading order", () =>
  Board.visit("hex/game.html", {}, async (board) => {
    await board.choose("Opponent", "Medium");
    await playUntil(board, board.button(/empty/), OVER);
    assert.match(await board.status(), /Blue played \w+\. The computer wins/);
    await board.photograph("hex-won");
    await board.click("New game");
    assert.equal(await board.button(/empty/).count(), 25);
  }));

test("the computer swaps a strong opening, and so may the reader", () =>
  Board.visit("hex/game.html", {}, async (board) => {
    await board.click(board.root.getByLabel("Swap rule"));
    await board.click(board.cell("c3"));
    assert.match(await board.status(), /^A swap.*Your turn, as Blue/);
    assert(await board.button("Swap").isDisabled());

    await board.choose("Who starts", "The computer");
    await board.click("Swap");
    assert.match(await board.status(), /^Blue played \w+\. Your turn, as Red/);
  }));

test("two friends play Hex by keyboard", () =>
  Board.visit("hex/game.html", {}, async (board) => {
    await board.choose("Opponent", "A friend");
    await board.choose("Size", "2×2");
    await board.root.getByLabel("Swap rule").focus();
    await board.press("Tab", "ArrowRight", "Enter", "Enter", "ArrowDown", "Enter");
    await board.photograph("hex-keyboard");
    await board.press("ArrowLeft", "Space");
    assert.equal(await board.status(), "Red played a2. Red wins!");
    await board.press("Tab", "Enter");
    assert.equal(await board.button("a2, empty").count(), 1, "Tab leads on to Undo");
  }));

test("a move can be taken back while the expert thinks", () =>
  Board.visit("computer/monte-carlo.html", {}, async (board) => {
    await board.choose("Size", "11×11");
    await board.choose("Opponent", "Expert");
    // The page does this by itself, so that a slow test cannot let the thought end first.
    await board.root.evaluate((root) => {
      const undo = () => {
        if (!root.querySelector("[data-tick='0']")) return;
        root
          .querySelector("[data-send=undo]")
          ?.dispatchEvent(new Event("click", { bubbles: true }));
        observer.disconnect();
      };
      const observer = new MutationObserver(undo);
      observer.observe(root, { subtree: true, attributes: true });
    });
    await board.click(board.cell("f6"));
    assert.equal(await board.button(/empty/).count(), 121);
    await board.click(board.cell("f6"));
    assert.equal(await board.button(/empty/).count(), 119);
    await board.photograph("hex-expert");
  }));

test("by touch, recolouring a line of cells gives its colour the walk", () =>
  Board.visit("hex/no-draw.html", PHONE, async (board) => {
    await board.choose("Size", "3×3");
    for (const [color, cells, ending] of /** @type {const} */ ([
      ["Red", ["b1", "b2", "b3"], /bottom left\. Red wins/],
      ["Blue", ["a2", "b2", "c2"], /top right\. Blue wins/],
    ])) {
      for (const cell of cells) {
        if (await board.button(`${cell}, ${color}`).count()) continue;
        await board.cell(cell).tap();
        await board.ready();
      }
      assert.match(await board.status(), ending);
    }
    assert.match(await board.root.innerText(), /Draws: 0\./);
  }));

test("the walk can be stepped along, and walks to the end by itself", () =>
  Board.visit("hex/no-draw.html", {}, async (board) => {
    await board.photograph("walk");
    await board.choose("Size", "3×3");
    const ending = await board.status();
    await board.root.getByRole("slider").focus();
    await board.press("Home");
    assert.equal(
      await board.status(),
      "Step 1: the hexagon ahead (frame) is red, so the walker turns right.",
    );
    await board.click("Forward");
    assert.match(await board.status(), /^Step 2: the hexagon ahead \(a1\)/);
    await board.photograph("walk-step");
    await board.click("Walk");
    assert.equal(await board.status(), ending);
  }));

test("a strategy that meets its thief loses one of the two games", () =>
  Board.visit("hex/stealing.html", {}, async (board) => {
    await playUntil(board, board.button("Let the strategy move"), /wins/);
    assert.match(await board.status(), /strategy (has lost the real|loses the imagined)/);
    await board.photograph("steal-over");
  }));

test("a reader who is Blue on both boards cannot win both", () =>
  Board.visit("hex/stealing.html", {}, async (board) => {
    await board.choose("Size", "3×3");
    await board.choose("Stolen strategy", "Your own");
    const cell = (/** @type {string} */ game, /** @type {string} */ name) =>
      board.root.getByRole("group", { name: game }).getByRole("button", { name });
    await board.click(cell("real", "a2, empty"));
    assert.equal(await cell("imagined", "b1, Red").count(), 1);
    await board.click(cell("imagined", "a1, empty"));
    assert.equal(await cell("real", "b1, Red, the spare").count(), 1);
    await board.click(cell("real", "b2, empty"));
    await board.click(cell("imagined", "a3, empty"));
    await board.click(cell("real", "c2, empty"));
    assert.match(await board.status(), /wins the real game.*loses the imagined one/);
  }));

test("the map shows the known winning openings, and following it wins", () =>
  Board.visit("hex/swap.html", {}, async (board) => {
    assert.match(await board.status(), /4 of 16: d1 c2 b3 a4\./);
    await board.choose("Size", "6×6");
    assert.match(await board.status(), /24 of 36/);
    await board.photograph("openings-6");
    await board.choose("Size", "3×3");
    while (!/has won/.test(await board.status())) {
      const isRed = (await board.status()).startsWith("Red");
      if (!isRed) assert.match(await board.status(), /every move loses/);
      await board.click(board.button(isRed ? /wins/ : /loses/).first());
    }
    assert.equal(await board.status(), "Red has won.");
  }));

test("a finer grid closes in on the centre of a quarter turn", () =>
  Board.visit("hex/brouwer.html", {}, async (board) => {
    await board.choose("Map", "Turn: (1 − y, x)");
    assert.doesNotMatch(await board.status(), /moves by 0\.0000/);
    await board.root.getByRole("slider").focus();
    await board.press("End");
    assert.match(await board.status(), /\(0\.5000, 0\.5000\), and it moves by 0\.0000/);
    await board.photograph("brouwer-19");
  }));

test("a Turkish page plays in Turkish", () =>
  Board.visit("tr/subtraction/one-heap.html", PHONE, async (board) => {
    await playUntil(board, board.button(/tane al/), /kazandı/i);
    assert.equal(await board.status(), "Bilgisayar 1. yığından 1 nesne aldı. Bilgisayar kazandı.");
  }),
);
