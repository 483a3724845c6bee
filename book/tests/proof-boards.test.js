// The boards of the proofs: Gale's walk, the thief, the winning openings and Brouwer's square.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { box, testBoard } from "./board.js";
import { PHONE, SITE } from "./browser.js";

testBoard(
  "by touch, recolouring a line of cells gives its colour the walk",
  "hex/no-draw.html",
  PHONE,
  async (board) => {
    await board.choose("Size", "3×3");
    for (const [color, cells, ending] of /** @type {const} */ ([
      ["Red", ["b1", "b2", "b3"], /bottom left\. Red wins/],
      ["Blue", ["a2", "b2", "c2"], /top right\. Blue wins/],
    ])) {
      for (const cell of cells) {
        if (await board.button(`${cell}, ${color}`).count()) continue;
        await board.tap(board.cell(cell));
      }
      assert.match(await board.status(), ending);
    }
    assert.match(await board.root.innerText(), /Draws: 0\./);
  },
);

testBoard(
  "the walk starts as pictured, can be stepped along, and walks by itself",
  "hex/no-draw.html",
  {},
  async (board) => {
    await board.photograph("walk");
    const colors = (/** @type {string} */ svg) => svg.match(/(?<=data-cell=[^#]*)#\w+/g);
    const pictured = colors(readFileSync(path.join(SITE, "figures/walk-board.svg"), "utf8"));
    assert.equal(pictured?.length, 36);
    assert.deepEqual(colors(await board.root.innerHTML()), pictured);
    await board.assertUnder("a");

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
  },
);

testBoard(
  "a strategy that meets its thief loses one of the two games",
  "hex/stealing.html",
  {},
  async (board) => {
    assert.match(await board.root.innerText(), /Greedy takes the cell/);
    await board.choose("Size", "3×3");
    await board.choose("Stolen strategy", "Mirror");
    assert.match(await board.root.innerText(), /Mirror takes the mirror image/);
    await board.click("Let the strategy move");
    assert.deepEqual(await board.root.getByRole("listitem").allInnerTexts(), [
      "The strategy says b1, so the thief plays its image, a2.",
      "Blue plays b1. The thief imagines a red stone on a2.",
      "The thief puts a spare stone on a1.",
    ]);
    await board.playUntil(board.button("Let the strategy move"), /wins/);
    assert.match(await board.status(), /strategy (has lost the real|loses the imagined)/);
    await board.photograph("steal-over");
  },
);

testBoard(
  "a reader who is Blue on both boards cannot win both",
  "hex/stealing.html",
  {},
  async (board) => {
    await board.choose("Size", "3×3");
    await board.choose("Stolen strategy", "Your own");
    const cell = (/** @type {string} */ game, /** @type {string} */ name) =>
      board.root.getByRole("group", { name: game }).getByRole("button", { name });
    const waiting = board.root.locator("figcaption", { hasText: "your move" });
    assert.match(await waiting.innerText(), /real/);
    await board.click(cell("real", "a2, empty"));
    assert.match(await waiting.innerText(), /imagined/);
    assert.equal(await cell("imagined", "b1, Red").count(), 1);
    await board.click(cell("imagined", "a1, empty"));
    assert.equal(await cell("real", "b1, Red, the spare").count(), 1);
    await board.click(cell("real", "b2, empty"));
    await board.click(cell("imagined", "a3, empty"));
    await board.click(cell("real", "c2, empty"));
    assert.match(await board.status(), /wins the real game.*loses the imagined one/);
  },
);

testBoard(
  "the map shows the known winning openings, and following it wins",
  "hex/swap.html",
  {},
  async (board) => {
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
  },
);

testBoard(
  "a finer grid closes in on the centre of a quarter turn",
  "hex/brouwer.html",
  {},
  async (board) => {
    await board.choose("Map", "Turn: (1 − y, x)");
    assert.doesNotMatch(await board.status(), /error is 0\.0000/);
    await board.root.getByRole("slider").focus();
    await board.press("End");
    assert.match(await board.status(), /\(0\.5000,\s0\.5000\)\. Its error is 0\.0000/);
    await board.photograph("brouwer-19");
  },
);

testBoard(
  "on a phone and in Turkish, the fold closes in on its two fixed points",
  "tr/hex/brouwer.html",
  PHONE,
  async (board) => {
    await board.choose("Dönüşüm", "Katla: (|2x − 1|, 1 − y)");
    const [slider, square] = [board.root.getByRole("slider"), board.root.getByRole("img").first()];
    await slider.focus();
    await board.press("End", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft");
    const greenAt15 = await box(square.locator("path"));
    await board.press("End");
    assert((await box(square.locator("path"))).height < greenAt15.height);
    assert.match(await board.status(), /\(0,3333;\s0,5000\)\. Hatası 0,0000; üst sınır 0,1667\./);
    const text = await board.root.innerText();
    assert.match(text, /\(0,3333;\s0,5000\) ve \(1,0000;\s0,5000\)/);
    assert.doesNotMatch(text, /\d\.\d/);

    for (const picture of await board.root.getByRole("img").all()) {
      assert((await box(picture.locator("circle[fill=none]").first())).width >= 24);
    }
    const [top, result, end] = [
      await box(slider),
      await box(board.root.getByRole("status")),
      await box(square),
    ];
    assert(top.y < result.y && result.y < end.y && end.bottom - top.y < 550, "all on one screen");
  },
);
