// Sorts the class table by the heading that is clicked. A second click reverses the order.
"use strict";

const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

/**
 * A cell with a rank sorts by it, so that `rules` comes before `exact`.
 * @param {HTMLTableCellElement} a
 * @param {HTMLTableCellElement} b
 * @returns {number}
 */
function compareCells(a, b) {
  if (a.dataset.rank !== undefined) {
    return Number(a.dataset.rank) - Number(b.dataset.rank);
  }
  return collator.compare(a.textContent ?? "", b.textContent ?? "");
}

/**
 * @param {HTMLTableElement} table
 * @param {HTMLTableCellElement} heading
 */
function sortBy(table, heading) {
  const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction === 1 ? "ascending" : "descending");

  const column = heading.cellIndex;
  const body = table.tBodies[0];
  const rows = Array.from(body.rows);
  rows.sort((a, b) => direction * compareCells(a.cells[column], b.cells[column]));
  body.replaceChildren(...rows);
}

document.querySelectorAll("table").forEach((table) => {
  table.querySelectorAll("th").forEach((heading) => {
    const button = document.createElement("button");
    button.type = "button";
    button.ariaLabel = heading.textContent;
    heading.append(button);
    // A click on the button reaches the heading too.
    heading.addEventListener("click", () => sortBy(table, heading));
  });
});
