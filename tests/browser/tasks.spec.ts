// A teacher's own exercise, and the tasks of Practise that have one answer.

import { expect, inNode, test } from "./figure";

async function results(page) {
  await page.evaluate(() => {
    window.results = [];
    addEventListener("kernspiel-result", ({ detail: { correct, answer } }) => window.results.push([correct, answer]));
  });
  return () => page.evaluate(() => window.results.splice(0));
}

test("each task asks about the given position, and reports the student's answer", async ({ figure, page }) => {
  await figure.open("game=nim&at=12,19,27&mode=practise&task=winner&exercise=other");
  await expect(figure.caption).not.toContainText(/12,\s19,\s27/);
  await page.getByLabel("Use the position I set up").click();
  await expect(figure.caption).toContainText(/12,\s19,\s27/);
  const reported = await results(page);
  await figure.press("The player to move loses");
  await figure.press("The player to move wins");
  await expect.poll(() => page.evaluate(() => window.results.length)).toBe(2);
  expect(await reported()).toEqual([
    [false, "P"],
    [true, "N"],
  ]);

  await figure.go("game=wythoff&at=4,5&mode=practise&task=moves&exercise=given");
  await figure.click(1, 2);
  await figure.press("Check");
  await expect(figure.caption).toContainText("A winning move is still missing.");
  await figure.click(3, 5);
  await figure.press("Check");
  await expect(figure.caption).toContainText("Correct!");
  await figure.go("game=nim&at=1,2,3&mode=practise&task=move&exercise=given");
  await figure.press("No move wins");
  await expect(figure.caption).toContainText("Correct!");

  await figure.go("game=subtraction&take=2,4,7&mode=practise&task=period");
  await figure.element.getByLabel("Length").fill("3");
  await figure.type("From heap", "0");
  await expect(figure.caption).toContainText("The length is right");
  await figure.type("From heap", " 8 ");
  await expect(figure.caption).toContainText("Correct!");
  expect((await reported()).filter(([correct]) => correct)).toEqual([
    [true, ["3,5", "1,2"]],
    [true, ""],
    [true, { length: "3", start: "8" }],
  ]);
});

test("Check gives nothing away when nothing is marked, or when the solution is withheld", async ({ figure }) => {
  const exercise = "game=subtraction&take=1,2&at=9&mode=practise&exercise=given";
  await figure.open(exercise);
  const before = await figure.shapes();
  await figure.press("Check");
  await expect(figure.caption).toContainText("Nothing is marked yet");
  expect((await figure.shapes()).length).toBe(before.length);

  await figure.go(`${exercise}&solution=off`);
  await figure.click(0);
  await figure.press("Check");
  await expect(figure.caption).toHaveText("3 positions are not right yet.");
  await expect(figure.element).not.toContainText("belongs to the kernel");
  await expect(figure.button("Solution")).toHaveCount(0);
});

test("the cube fits a frame that is 400 pixels high", async ({ figure, page, host }) => {
  for (const width of [600, 1000]) {
    await page.setViewportSize({ width, height: 400 });
    await page.goto(host.publish(await inNode().export("game=nim&at=5,4,1&upto=7,7,7&view=cube", "html")));
    await figure.settled();
    const { y, height } = await figure.canvas.boundingBox();
    expect(y + height).toBeLessThanOrEqual(400);
    expect(height).toBeGreaterThan(250);
  }
});
