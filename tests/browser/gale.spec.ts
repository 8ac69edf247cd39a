import { expect, test } from "./figure";

const labels = async (figure) => (await figure.shapes()).filter(({ kind }) => kind === "text");

/** Where a subset is written, in the last view that has it. */
async function place(figure, name) {
  const { x, y } = (await labels(figure)).findLast(({ text }) => text === name);
  return { position: { x, y } };
}

/** The cells of the table's open row, from the left. */
async function tick(figure, ...elements) {
  for (const element of elements) {
    const before = await figure.element.getByLabel("Next row").inputValue();
    const { x, y } = (await figure.scene()).targets.filter(({ position }) => position[0] === -1)[element - 1];
    await figure.canvas.click({ position: { x, y } });
    await expect(figure.element.getByLabel("Next row")).not.toHaveValue(before);
  }
}

test("pointing previews a move in all three views, and a click makes it", async ({ figure }) => {
  await figure.open("game=gale&n=4");
  await figure.canvas.hover(await place(figure, "12"));
  await expect
    .poll(async () => (await labels(figure)).map(({ text }) => text).join(" "))
    .toContain("removes 12 123 124");
  const shapes = await figure.shapes();
  const count = (kind, fill) => shapes.filter((shape) => shape.kind === kind && shape.fill === fill).length;
  // Two faces, their names on the tetrahedron and in the lattice, and the open row.
  expect([count("path", "accent"), count("rect", "accentTint")]).toEqual([2, 5]);
  await figure.canvas.click(await place(figure, "12"));
  await figure.holds("moves", "12");
  await expect(figure.element).toContainText("5 of 11 moves win");
  expect(await figure.listing()).toContainEqual(["34", "wins", "0"]);
});

test("a row is ticked or typed, and an illegal one shows the row that it contains", async ({ figure }) => {
  await figure.open("game=gale&n=4&moves=12");
  await tick(figure, 4, 1, 2);
  await expect(figure.alert).toHaveText("124 contains the earlier row 12.");
  const framed = (await figure.shapes()).filter(({ stroke, weight }) => stroke === "won" && weight === 2.2);
  expect(framed).toHaveLength(2);
  await tick(figure, 2);
  await expect.poll(async () => (await labels(figure)).map(({ text }) => text)).toContain("Name it");
  await figure.canvas.click(await place(figure, "Name it"));
  await figure.holds("moves", "12;14");
  await figure.press("Take back");
  await tick(figure, 4, 1);
  await figure.press("Name it");
  await figure.holds("moves", "12;14");
  for (const [row, cause] of [
    ["{1,2,3,4}", "The full set"],
    ["{}", "The empty set"],
    ["3 5", "no element 5"],
  ]) {
    await figure.type("Next row", row);
    await expect(figure.alert).toContainText(cause);
    await expect(figure.element.getByLabel("Next row")).toHaveValue(row);
  }
  await figure.type("Next row", "{4, 3}");
  await figure.holds("moves", "12;14;34");
  await figure.type("Moves", "1; 2");
  await expect(figure.element.getByLabel("Moves", { exact: true })).toHaveValue("1; 2");
  await figure.type("Elements", "8");
  await expect(figure.alert).toContainText("44,000 years");
});

test("the tetrahedron turns, and every piece of it can be picked", async ({ figure, page }) => {
  await figure.open("game=gale&n=4&view=simplex");
  for (const name of ["123", "124", "134", "234", "34"]) {
    await figure.canvas.click(await place(figure, name));
    await figure.holds("moves", name);
    await figure.press("Take back");
  }
  const [one, two] = [(await place(figure, "1")).position, (await place(figure, "2")).position];
  await figure.canvas.click({ position: { x: 0.8 * one.x + 0.2 * two.x, y: 0.8 * one.y + 0.2 * two.y } });
  await figure.holds("moves", "12");
  const { x, y } = await figure.canvas.boundingBox();
  await page.mouse.move(x + 200, y + 100);
  await page.mouse.down();
  await page.mouse.move(x + 100, y + 100);
  await page.mouse.up();
  await figure.holds("turn", "72");
  await figure.element.getByLabel("Turn").fill("200");
  await expect.poll(async () => (await place(figure, "2")).position.x).not.toBe(two.x);

  await figure.go("game=gale&n=6&view=simplex");
  expect((await figure.scene()).targets).toHaveLength(62);
});

test("the graph has all 28 positions for n = 4", async ({ figure }) => {
  await figure.open("game=gale&n=4");
  await figure.press("Positions");
  expect(await figure.listing()).toHaveLength(28);
  await figure.go("game=gale&n=4&mode=practise&task=move&seed=3");
  await figure.press("Solution");
  await expect(figure.caption).toContainText("Winning move");
  const [, move] = /: (\d+)/.exec((await figure.caption.textContent()).split(")").at(-1));
  await figure.press("Solution");
  await expect(figure.caption).not.toContainText("Winning move");
  await figure.type("Next row", move);
  await expect(figure.caption).toContainText(`The move ${move} wins`);
});

test("the experiments are computed, and can be walked through", async ({ figure }) => {
  await figure.open("game=gale");
  await figure.press("Gale’s conjecture");
  await figure.press("0 of 62 openings win");
  await expect(figure.caption).toContainText("so the second player wins");
  await figure.press("The complement as a first reply");
  await expect(figure.caption).toContainText(/the complement 23 wins.*settles n.=.3/);
  await expect(figure.element.getByRole("button", { name: "✓" })).toHaveCount(14);
  await figure.press("The complement as a rule");
  for (const [line, gone] of [
    [["1", "1;23", "1;23;2"], "13"],
    [["1;23;2;3", null, "12", "12;34", "12;34;3"], "124"],
  ]) {
    for (const moves of line) {
      await figure.press("Next");
      await figure.holds("moves", moves);
    }
    await expect(figure.caption).toContainText(`the complement ${gone} is gone`);
  }
  await figure.press("Seven elements");
  await expect(figure.element).toContainText(/stored\s*35 of 126 moves/);
  await figure.press("1234, 567 ✗");
  await expect(figure.caption).toContainText("the complement 567 loses. No other reply would have helped.");
  await figure.press("A middle game");
  await expect(figure.element).toContainText(/The player to move wins\s*computed/, { timeout: 30_000 });
  await figure.button("Too early").click();
  await figure.holds("moves", "1234;1256;1357;2467;3456");
  await figure.button("Cancel").click();
  await expect(figure.verdict).toHaveText(/not solved/i);
});

test("with hidden answers, an experiment gives nothing away", async ({ figure }) => {
  await figure.open("game=gale");
  for (const keys of [
    "gale&n=3&topic=conjecture",
    "gale&n=3&moves=1;23&topic=complement",
    "gale&n=4&moves=12;34;3&topic=rule",
    "gale&n=7&topic=seven",
    "chomp&size=4x3&topic=stealing",
  ]) {
    await figure.go(`game=${keys}&answers=hidden&controls=cards`);
    await expect(figure.button("Reveal")).toBeVisible();
    await expect(figure.element.locator(".layout")).not.toContainText(
      /(player|move) (wins|loses)|contains the earlier|✓/,
    );
    await figure.press("Reveal");
    await expect(figure.button("Next")).toBeVisible();
  }
});

test("the complement opponent says when its rule fails, and still wins", async ({ figure }) => {
  await figure.open("game=gale&n=4&mode=play&opponent=strategy");
  await figure.type("Next row", "21");
  await expect(figure.caption).toContainText("played 34. That is the complement");
  await figure.type("Next row", "3");
  await expect(figure.caption).toContainText("played 4. The rule fails here: the complement 124 is gone");
  await figure.type("Next row", "1");
  await expect(figure.caption).toContainText(/played 2\..*The computer has won/);
});

test("Chomp shows its winning bites, and steals a reply", async ({ figure }) => {
  await figure.open("game=chomp&size=10x8");
  const bites = (await figure.listing()).filter(([, result]) => result === "wins");
  expect(bites.map(([cell]) => cell)).toEqual(["i4", "f5"]);
  const { x, y } = (await figure.shapes()).find(({ fill }) => fill === "kernel");
  await figure.canvas.click({ position: { x, y } });
  await figure.holds("moves", "i4");
  await figure.go("game=chomp&size=4x3&topic=stealing");
  for (const moves of ["d3", "d3;c2", "c2"]) {
    await figure.press("Next");
    await figure.holds("moves", moves);
  }
  await expect(figure.verdict).toHaveText("The player to move loses");
});

test("both games are added to a sum, and played there on their own pieces", async ({ figure }) => {
  await figure.open("game=sum&parts=chomp:4x3");
  await figure.element.getByLabel("Add a game").selectOption("gale");
  await figure.holds("parts", "chomp:4x3|gale:4");
  await figure.canvas.click(await place(figure, "12"));
  await figure.holds("moves", "2:12");
  // The bar has the value 9, and the tetrahedron without an edge 2.
  await expect.poll(async () => (await labels(figure)).map(({ text }) => text)).toContain("nim-sum 11");
  await figure.type("Elements", "7");
  await expect(figure.alert).toContainText("Choose a smaller game");
});
