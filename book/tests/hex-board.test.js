// The board on which the reader plays Hex, through real games.
import assert from "node:assert/strict";
import { OVER, box, testBoard } from "./board.js";
import { PHONE } from "./browser.js";

testBoard(
  "on a phone, the cells and letters of 11×11 are large enough",
  "hex/game.html",
  PHONE,
  async (board) => {
    await board.choose("Size", "11×11");
    const cell = await box(board.cell("k11"));
    assert(Math.min(cell.width, cell.height) >= 24, `${cell.width} by ${cell.height}`);
    const letterSize = await board.root.getByText("k", { exact: true }).evaluate((letter) => {
      const scale = /** @type {SVGTextElement} */ (letter).getScreenCTM()?.a ?? 0;
      return scale * Number(letter.getAttribute("font-size"));
    });
    assert(letterSize >= 12, `${letterSize} px`);
    await board.assertUnder("k");
    await board.tap(board.cell("k11"));
    assert.equal(await board.button("k11, Red").count(), 1);
    await board.photograph("hex-phone");

    // Turned on its side, the phone has room for the usual drawing.
    await board.page.setViewportSize({ width: 740, height: 360 });
    await board.page.waitForFunction(() => {
      const drawing = document.querySelector("[data-board] svg")?.getAttribute("viewBox") ?? "";
      const [, , width, height] = drawing.split(" ").map(Number);
      return width > height;
    });
    assert.equal(await board.button("k11, Red").count(), 1);
  },
);

testBoard(
  "the computer wins Hex against stones laid in reading order",
  "hex/game.html",
  {},
  async (board) => {
    await board.choose("Opponent", "Medium");
    await board.playUntil(board.button(/empty/), OVER);
    assert.match(await board.status(), /Blue played \w+\. The computer wins/);
    await board.photograph("hex-won");
    await board.click("New game");
    assert.equal(await board.button(/empty/).count(), 25);
  },
);

testBoard(
  "the expert swaps a winning opening, and so may the reader",
  "hex/game.html",
  {},
  async (board) => {
    await board.choose("Opponent", "Expert");
    await board.click(board.root.getByLabel("Swap rule"));
    for (const [size, cell] of [
      ["3×3", "a2"],
      ["5×5", "e2"],
      ["6×6", "a3"],
    ]) {
      await board.choose("Size", size);
      await board.click(board.cell(cell));
      assert.match(await board.status(), /^A swap.*Your turn, as Blue/, size);
    }
    assert(await board.button("Swap").isDisabled());

    await board.choose("Opponent", "Easy");
    await board.choose("Who starts", "The computer");
    await board.click("Swap");
    assert.match(await board.status(), /^Blue played \w+\. Your turn, as Red/);
  },
);

testBoard("two friends play Hex by keyboard", "hex/game.html", {}, async (board) => {
  await board.choose("Opponent", "A friend");
  await board.choose("Size", "2×2");
  await board.root.getByLabel("Swap rule").focus();
  await board.press("Tab", "ArrowRight", "Enter", "Enter", "ArrowDown", "Enter");
  await board.photograph("hex-keyboard");
  await board.press("ArrowLeft", "Space");
  assert.equal(await board.status(), "Red played a2. Red wins!");
  await board.press("Tab", "Enter");
  assert.equal(await board.button("a2, empty").count(), 1, "Tab leads on to Undo");
});

testBoard(
  "a move can be taken back while the expert thinks",
  "computer/monte-carlo.html",
  {},
  async (board) => {
    await board.choose("Size", "11×11");
    await board.choose("Opponent", "Expert");
    // The page does this by itself, so that a slow test cannot let the thought end first.
    await board.root.evaluate((root) => {
      const undo = () => {
        if (!root.querySelector("[data-wait='0']")) return;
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
  },
);
