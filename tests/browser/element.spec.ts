import { expect, Figure, test } from "./figure";

const SCRIPT = '<script src="/dist/kernspiel.js"></script>';
const pageWith = (body) => `<!doctype html><html lang="en"><title>Host</title>${SCRIPT}${body}`;

test("the element follows its attributes, its container and the host's properties", async ({ figure, page, host }) => {
  await page.goto(
    host.publish(pageWith(`${SCRIPT}<div style="width:500px"><kern-spiel game="nim" at="3,4,5"></kern-spiel></div>`)),
  );
  await expect(figure.verdict).toHaveText("The player to move wins");
  const states = await figure.element.evaluate((element) => {
    element.setAttribute("game", "wythoff");
    element.setAttribute("at", "3,5");
    return element.dataset.state;
  });
  expect(states).toBe("busy");
  await expect(figure.verdict).toHaveText("The player to move loses");
  await page.locator("body > div").evaluate((box) => box.style.setProperty("width", "340px"));
  await expect.poll(async () => (await figure.scene()).width).toBeLessThan(340);

  await figure.element.evaluate((element) => element.style.setProperty("--kernspiel-kernel", "rgb(0 0 200)"));
  const { position } = await figure.spot([1, 2]);
  expect(
    await figure.canvas.evaluate(
      (canvas, { x, y }) => [...canvas.getContext("2d").getImageData(x, y, 1, 1).data],
      position,
    ),
  ).toEqual([0, 0, 200, 255]);

  await figure.element.evaluate((element) => element.setAttribute("at", "3,x"));
  await figure.settled("error");
  await expect(figure.alert).toContainText("“x”");
  await expect(figure.verdict).toHaveText("The player to move loses");
});

test("it neither takes nor leaks styles, and leaves address, focus, wheel and keys alone", async ({
  figure,
  page,
  host,
}) => {
  const hostile =
    "<style>body{font:italic 40px serif;color:red;text-transform:uppercase;letter-spacing:9px;height:300vh}button{display:none}</style>";
  const address = `${host.publish(pageWith(`${hostile}<input autofocus><p class="card">Host</p><kern-spiel game="wythoff" size="99"></kern-spiel>`))}#top`;
  await page.goto(address);
  await figure.settled();
  await expect(page.locator("body > input")).toBeFocused();
  await expect(figure.verdict).toHaveCSS("text-transform", "none");
  await expect(figure.verdict).toHaveCSS("font-style", "normal");
  await expect(page.locator("body > .card")).toHaveCSS("padding-left", "0px");

  await page.evaluate(() => {
    globalThis.heard = [];
    addEventListener("keydown", ({ key, defaultPrevented }) => heard.push(defaultPrevented ? "taken" : key));
  });
  await figure.click(5, 5);
  await figure.element.getByLabel("Position", { exact: true }).press("Space");
  await figure.canvas.press("PageDown");
  await page.locator("body > input").press("ArrowRight");
  expect(await page.evaluate(() => heard)).toEqual(["PageDown", "ArrowRight"]);
  await figure.hover(50, 50);
  const before = await page.evaluate(() => scrollY);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
  expect([page.url(), await page.title()]).toEqual([address, "Host"]);
});

test("it reports moves and results", async ({ figure, page, host }) => {
  await page.goto(host.publish(pageWith('<kern-spiel game="subtraction" at="4" mode="play"></kern-spiel>')));
  await figure.settled();
  await page.evaluate(() => {
    globalThis.log = [];
    addEventListener("kernspiel-move", ({ detail }) => log.push(detail.move));
    addEventListener("kernspiel-result", ({ detail }) => log.push(`${detail.winner} in ${detail.spec.game}`));
  });
  await figure.click(3);
  await expect(figure.caption).toContainText("The computer moved");
  await figure.click(0);
  await expect
    .poll(() => page.evaluate(() => log))
    .toEqual(["3", expect.stringMatching(/[12]/), "0", "you in subtraction"]);
});

test("twenty share one solver, start in view, pass a slow one, and free it when they go", async ({
  figure,
  page,
  host,
}) => {
  const slow = '<kern-spiel game="grundy" upto="4000000" controls="none"></kern-spiel>';
  await page.goto(host.publish(pageWith(slow + '<kern-spiel game="nim"></kern-spiel>'.repeat(19))));
  const [second, last] = [1, 19].map((index) => new Figure(page, "", page.locator("kern-spiel").nth(index)));
  await second.settled();
  await figure.settled("busy");
  await expect(last.canvas).toHaveCount(0);
  await last.element.scrollIntoViewIfNeeded();
  await last.settled();
  expect(page.workers()).toHaveLength(1);

  await page.evaluate(() => document.body.replaceChildren());
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await page.evaluate(async () => (await Kernspiel.analyse("game=nim&at=1")).outcome)).toBe("N");
});

test("the example course page works", async ({ figure, page }) => {
  await page.goto(`${figure.site}/examples/course.html`);
  await figure.settled();
  await expect(figure.element.getByRole("button")).toHaveCount(0);
  const game = new Figure(page, "", page.locator("#game"));
  await game.element.scrollIntoViewIfNeeded();
  await game.settled();
  await game.click(0, 2);
  await expect(page.locator("#score")).toHaveText("Not this time.");
});

test("the example deck works, and a clicker gets out of a focused frame", async ({ figure, page }) => {
  await page.goto(`${figure.site}/examples/slides.html`);
  await figure.press("Reveal");
  await figure.click(3, 5);
  await expect(figure.element).toContainText("Position (3, 5): The player to move loses");
  await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/#\/1$/);
  await page.frameLocator("iframe").locator("canvas").click();
  await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/#\/2$/);
  await new Figure(page, "", page.locator("kern-spiel").last()).press("One step forward");
  await expect(page).toHaveURL(/#\/2$/);
});

test("a misspelt attribute is an error, and no other figure stands in", async ({ figure, page, host }) => {
  await page.goto(host.publish(pageWith('<kern-spiel id="a" role="group" game="nim" rules="misere"></kern-spiel>')));
  await figure.settled("error");
  await expect(figure.alert).toHaveText("There is no key “rules”. Did you mean “rule”?");
  await expect(figure.canvas).toHaveCount(0);
});
