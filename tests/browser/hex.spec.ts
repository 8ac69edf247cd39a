// Hex beyond the small boards: proofs, records, setting up, the swap and the demonstrations.

import { readFile } from "node:fs/promises";
import { expect, test } from "./figure";

/** For a free cell: only its own target has a stone there. */
async function clickCell(figure, columns, name) {
  const cell = (Number(name.slice(1)) - 1) * columns + name.charCodeAt(0) - 97;
  const { targets } = await figure.scene();
  await figure.click(...targets.find(({ position }) => position[cell]).position);
}

const labels = async (figure) => (await figure.shapes()).flatMap(({ text }) => text ?? []);
const numbersIn = (row) => row.map((cell) => Number(cell.replaceAll(",", "")));
const card = (figure, title) =>
  figure.element.locator(".card", { has: figure.page.getByRole("heading", { name: title }) });

test("a board beyond the plain search is solved, and its proof is drawn", async ({ figure }) => {
  await figure.open("game=hex&size=5");
  await expect(figure.element).toContainText("13 of 25 moves");
  await clickCell(figure, 5, "c3");
  await expect(figure.verdict).toHaveText("Blue to move loses");
  await expect(card(figure, "The proof")).toContainText("Red’s links reach from edge to edge");
  expect(await labels(figure)).toContain("link that Red can hold");
  await figure.element.getByLabel("Draw the connections").click();
  await expect.poll(() => labels(figure)).not.toContain("link that Red can hold");
});

test("on 11 × 11 the verdict is known and no move is, and the computer says that it estimates", async ({ figure }) => {
  await figure.open("game=hex&size=11");
  await expect(figure.verdict).toHaveText("Red to move wins");
  await expect(card(figure, "The proof")).toContainText("nobody knows the moves");
  expect((await labels(figure)).filter((text) => text === "?")).toHaveLength(121 + 1);
  await figure.press("Play");
  await clickCell(figure, 11, "f6");
  await expect(figure.caption).toContainText("it is guessing", { timeout: 20_000 });
});

test("Search longer goes on with a position, can be cancelled, and settles it", async ({ figure }) => {
  test.slow();
  await figure.open("game=hex&size=8&moves=g2");
  await figure.button("Search longer").click({ timeout: 60_000 });
  await expect(figure.element.getByRole("progressbar")).toHaveAttribute("value", /^0\.\d/);
  await figure.button("Cancel").click();
  await expect(figure.verdict).toHaveText("Not solved");
  await figure.button("Go on").click();
  await expect(figure.verdict).toHaveText("Blue to move loses", { timeout: 60_000 });
  await expect(figure.button("Search longer")).toBeHidden();
});

test("Search longer goes on with a review", async ({ figure }) => {
  test.slow();
  await figure.open("game=hex&size=8&source=g2 a1&ply=2");
  const record = card(figure, "The record");
  await record.getByRole("button", { name: "Search longer" }).click({ timeout: 60_000 });
  await expect(record).toContainText("the loser never had a winning move", { timeout: 60_000 });
});

test("the cells of 13 × 13 are wide enough for a finger on a phone", async ({ figure, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await figure.open("game=hex&size=13&answers=hidden");
  const { targets, width } = await figure.scene();
  expect(Math.hypot(targets[1].x - targets[0].x, targets[1].y - targets[0].y)).toBeGreaterThan(23);
  expect(targets.every(({ x }) => x > 0 && x < width)).toBe(true);
  await clickCell(figure, 13, "m13");
  await figure.holds("moves", "m13");
});

test("a record is pasted, stepped through with its mistakes, left and saved", async ({ figure, page }) => {
  await figure.open("game=hex");
  const source = figure.element.getByLabel("Game record");
  await source.fill("(;FF[4]PB[<b>Ann</b>]SZ[4];W[aa];B[dd];W[bc]C[Better.];B[cb];W[resign])");
  const record = card(figure, "The record");
  await expect(record).toContainText("Red: <b>Ann</b>");
  await expect(record).toContainText("On turn 5, a player gave up who could still have won");
  await expect(record.getByText(/^\w\d would have won/)).toHaveCount(3);
  await figure.press("2. Blue d4");
  await figure.holds("ply", "2");
  await figure.press("Present");
  await page.keyboard.press("PageDown");
  await figure.holds("ply", "3");
  await page.keyboard.press("Escape");
  await expect(record).toContainText("Better.");
  await clickCell(figure, 4, "a4");
  await expect(record).toContainText("left the record after move 3");
  const [file] = await Promise.all([page.waitForEvent("download"), figure.button("Save SGF").click()]);
  expect(await readFile(await file.path(), "utf8")).toBe(
    "(;FF[4]GM[11]SZ[4]PB[<b>Ann</b>]\n;B[a1];W[d4];B[b3]C[Better.];W[a4])",
  );
  await expect(figure.element.getByRole("status")).toHaveText("The saved file leaves out: the last 2 moves.");

  await source.fill("(;GM[11]SZ[3];B[a1];W[d1])");
  await expect(figure.alert).toContainText("Move 2, “d1”, is not on the board");
  await expect(source).toHaveValue("(;GM[11]SZ[3];B[a1];W[d1])");
  await expect(record).toContainText("Ann");
  await expect(figure.button("Save SGF")).toBeDisabled();
});

test("a pasted record outlasts a change of the board's size", async ({ figure }) => {
  await figure.open("game=hex");
  const source = figure.element.getByLabel("Game record");
  await source.fill("c3 b4 e2");
  await expect(figure.alert).toContainText("Move 2, “b4”, is not on the board");
  await figure.type("Board size", "4");
  await expect(figure.alert).toContainText("Move 3, “e2”, is not on the board");
  for (const size of ["5", "6"]) {
    await figure.type("Board size", size);
    await figure.holds("size", size);
    await figure.holds("source", "c3 b4 e2");
  }
  await source.fill("size 4: c3");
  await figure.holds("size", "4");
  await figure.type("Board size", "5");
  await expect(figure.alert).toContainText("The record gives the board’s size");
  await expect(source).toHaveValue("size 4: c3");
  await figure.press("Remove the record");
  await figure.type("Board size", "5");
  await figure.holds("size", "5");
});

test("the swap rule and the stones leave each other alone", async ({ figure }) => {
  await figure.open("game=hex&size=3&moves=b2");
  const rule = figure.element.getByLabel("Swap rule");
  await rule.click();
  await figure.holds("swap", "on");
  await figure.holds("moves", "b2");
  await figure.press("Swap: take the first stone over");
  await rule.click();
  await expect(figure.alert).toContainText("Take the swap back");
  await expect(rule).toBeChecked();
  await figure.holds("moves", "b2;swap");
  await figure.element.getByLabel("Game record").fill("size 4: a1");
  await figure.holds("size", "4");
  await expect(rule).toBeChecked();
});

test("Play names the winner of a pasted game, and reviews it", async ({ figure }) => {
  await figure.open("game=hex&mode=play&source=size 3: a1 b2 b1 a2 c1 c2");
  await expect(figure.caption).toHaveText("Blue has won.");
  const review = card(figure, "Review");
  await expect(review).toContainText("On turn 1, the move a1 gave the game away");
  await expect(review.locator("tbody tr")).toHaveCount(6);
  await figure.go("game=hex&mode=play&opponent=person&source=size 3: a1 b2 b1 a2 c1&moves=c2");
  await expect(review.locator("tbody td:first-child")).toContainText(["5. Red", "6. Player 1 (Blue)"]);
});

test("a review counts the winning moves, and says by which turn a game was lost", async ({ figure, page }) => {
  await figure.open("game=hex&size=5&mode=play&opponent=person&moves=c3;a1;c2;a2;c1;a3;c4;a4;c5");
  await expect(card(figure, "Review").locator("td:last-child")).toContainText(["13 of 25", "0 of 24"]);
  const moves = [...Array(9).keys()].flatMap((row) => [`e${row + 1}`, `a${row + 1}`]).slice(0, -1);
  // The sentence comes long before all winning moves are counted.
  await page.goto(`${figure.site}/dist/index.html#game=hex&size=9&mode=play&opponent=person&moves=${moves.join(";")}`);
  await expect(card(figure, "Review")).toContainText(/The game was lost by turn \d+/);
});

test("“Why?” and the proof explain the same move", async ({ figure }) => {
  for (const keys of ["size=5&moves=c3;b4", "size=4&moves=d1;a1"]) {
    await figure.open(`game=hex&${keys}`);
    await expect(figure.element.locator(".progress")).toHaveCount(0);
    const [, move] = /With (\w\d),/.exec(await card(figure, "The proof").textContent());
    await expect(card(figure, "Why?").locator("p").first()).toContainText(move);
  }
});

test("the pairing claims a win only while it holds", async ({ figure }) => {
  await figure.open("game=hex&size=2x3&topic=pairing");
  for (const [moves, sentence] of [
    ["a1;b3", "Blue has the shorter way, and wins"],
    ["a1;a2", "Blue has left the pairing"],
    ["a1;b3;a2;a3", "Blue has won."],
    ["a1;b1;a2;b2;a3", "Red has won, after Blue left the pairing."],
  ]) {
    await figure.go(`game=hex&size=2x3&topic=pairing&moves=${moves}`);
    await expect(figure.caption).toContainText(sentence);
  }
});

test("a demonstration with hidden answers asks its question, until they are revealed", async ({ figure }) => {
  await figure.open("game=hex");
  for (const [topic, answer] of [
    ["openings", /a1 loses|winning opening/],
    ["stealing", /exactly one winner|winning chain|32,?768/],
    ["pairing", /shorter way|a pair of cells/],
    ["growth", /5,?514|full boards/],
  ]) {
    const shown = async () =>
      `${await figure.listing()} ${await labels(figure)} ${await figure.element.locator(".side").textContent()}`;
    await figure.go(`game=hex&size=3x4&topic=${topic}&answers=hidden`);
    await expect(figure.caption).toContainText("?");
    expect(await shown()).not.toMatch(answer);
    await figure.press("Reveal");
    await expect.poll(shown).toMatch(answer);
  }
});

test("the board keeps its place and size from turn to turn", async ({ figure, page }) => {
  const lastColumn = async () => {
    const [{ x, y }, box] = [
      (await figure.shapes()).find(({ text }) => text === "e"),
      await figure.canvas.boundingBox(),
    ];
    return [x, y + box.y + (await page.evaluate(() => scrollY))];
  };
  await figure.open("game=hex&size=5");
  for (const [width, keys] of [
    [1280, "size=5"],
    [1280, "size=5&swap=on"],
    [360, "size=5&swap=on&mode=play&opponent=person&hints=always"],
  ]) {
    await page.setViewportSize({ width, height: 740 });
    const places = new Set();
    for (const moves of ["", "c3", "c3;b4"]) {
      await figure.go(`game=hex&${keys}&moves=${moves}`);
      places.add(`${await lastColumn()}`);
    }
    expect([...places], keys).toHaveLength(1);
  }
});

test("setting up stones asks before it replaces a record", async ({ figure }) => {
  await figure.open("game=hex&size=3&source=a1 b2");
  await figure.press("Set up stones");
  await figure.press("Keep it");
  await figure.holds("source", "a1 b2");
  await figure.press("Set up stones");
  await figure.press("Replace the record");
  await figure.holds("source", "(;FF[4]GM[11]SZ[3]AB[a1]AW[b2]PL[B])");
});

test("stones are set up by clicks", async ({ figure }) => {
  await figure.open("game=hex&size=3");
  const holds = async (stones) => {
    await figure.holds("source", `(;FF[4]GM[11]SZ[3]${stones})`);
    await figure.settled();
  };
  await figure.press("Set up stones");
  await clickCell(figure, 3, "a1");
  await holds("AB[a1]PL[B]");
  await figure.press("Blue");
  await clickCell(figure, 3, "b2");
  await holds("AB[a1]AW[b2]PL[B]");
  await figure.press("Erase");
  await figure.click(0, 0, 0, 0, 2, 0, 0, 0, 0, 1);
  await holds("AW[b2]PL[B]");
  await figure.press("Blue moves");
  await holds("AW[b2]PL[W]");
  await figure.press("Done");
  await expect(figure.verdict).toHaveText("Blue to move wins");
});

test("under the swap rule a winning opening is taken over", async ({ figure }) => {
  await figure.open("game=hex&size=3");
  await figure.element.getByLabel("Swap rule").click();
  await expect(figure.verdict).toHaveText("Red to move loses");
  await clickCell(figure, 3, "c1");
  await figure.press("Swap: take the first stone over");
  await figure.holds("moves", "c1;swap");
  await expect(figure.element).toContainText("Position (Blue a3)");
  await expect(figure.verdict).toHaveText("Red to move loses");
});

test("the computer answers on the partner cell", async ({ figure }) => {
  await figure.open("game=hex&size=12x13&topic=pairing");
  await expect(figure.verdict).toHaveText("Red to move loses");
  await figure.press("Play against the pairing");
  await clickCell(figure, 12, "a1");
  await figure.holds("moves", "a1;l13");
  await expect(figure.caption).toContainText("It follows the pairing");
});

test("the demonstrations give what they have computed", async ({ figure }) => {
  await figure.open("game=hex&size=11&topic=stealing");
  await expect(figure.caption).toContainText(/on this random one, (Red|Blue)\./);
  expect(numbersIn((await figure.listing()).at(-1).slice(1))).toEqual([32768, 32768, 0, 0]);
  await figure.press("How many positions?");
  await expect.poll(async () => numbersIn((await figure.listing())[2])).toEqual([3, 5514, 6046, 126, 19683]);
  await figure.press("Centre and corner");
  await expect.poll(async () => (await figure.listing())[1]).toEqual(["3 × 3", "b2 wins", "a1 loses", "b2"]);
  expect(await labels(figure)).not.toContain("not solved");
});

test("an exercise on a large board is an endgame that is still open", async ({ figure }) => {
  await figure.open("game=hex&size=9&mode=practise");
  expect((await figure.scene()).targets.length).toBeGreaterThanOrEqual(8);
  await figure.go("game=hex&size=5&mode=practise");
  await expect(figure.caption).toBeInViewport();
  await figure.go("game=hex&size=9&mode=practise&task=move");
  expect((await figure.scene()).targets).toHaveLength(12);
});
