import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./figure";
import { SWEPT_GAMES, TYPICAL_GAMES } from "./games";

const SCREENS = [
  "mode=explore",
  "mode=step&step=1",
  "mode=play&hints=always",
  "mode=practise",
  "mode=practise&task=move",
  "present=on",
];

const SETTINGS = [
  [1280, "light", "en"],
  [360, "dark", "de"],
];

for (const [parity, [width, colorScheme, lang]] of SETTINGS.entries()) {
  for (const game of TYPICAL_GAMES.filter((_, index) => index % 2 === parity)) {
    test(`axe finds nothing and nothing overflows: ${game}, ${width} px, ${colorScheme}, ${lang}`, async ({
      figure,
      page,
    }) => {
      await page.setViewportSize({ width, height: 800 });
      await page.emulateMedia({ colorScheme });
      for (const keys of SCREENS) {
        await figure.open(`game=${game}&lang=${lang}&${keys}`);
        for (const summary of await figure.element.locator("summary:visible").all()) await summary.click();
        const { violations } = await new AxeBuilder({ page }).analyze();
        expect(violations.map(({ id, nodes }) => `${keys}: ${id} ${nodes[0].html}`)).toEqual([]);
        const overflowing = await figure.element
          .locator(".card, .card > *, button")
          .evaluateAll((all) =>
            all
              .filter((one) => one.getBoundingClientRect().right > innerWidth)
              .map((one) => one.outerHTML.slice(0, 80)),
          );
        expect(overflowing, keys).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      }
    });
  }
}

for (const [width, colorScheme, lang] of SETTINGS) {
  const pages = ["start", "gallery", "lessons", "glossary", "homework", "editor"].map((name) => `page=${name}`);
  const pictures = SWEPT_GAMES.map((game) => `game=${game}&view=board`);
  for (const [name, links] of Object.entries(width < 500 ? { pages, pictures } : { pages }))
    test(`axe finds nothing on the ${name}: ${width} px, ${colorScheme}, ${lang}`, async ({ figure, page }) => {
      test.slow();
      await page.setViewportSize({ width, height: 800 });
      await page.emulateMedia({ colorScheme });
      for (const link of links) {
        await figure.open(`${link}&lang=${lang}`);
        const { violations } = await new AxeBuilder({ page }).analyze();
        expect.soft(violations.map(({ id, nodes }) => `${link}: ${id} ${nodes[0].html}`)).toEqual([]);
      }
    });
}

test("the keyboard walks the figure, and a screen reader hears each position", async ({ figure, page }) => {
  await figure.open("game=wythoff&at=2,2");
  await figure.canvas.focus();
  await page.keyboard.press("ArrowLeft");
  await expect(figure.element.locator("[aria-live]").first()).toHaveText("Position (1, 2): The player to move loses.");
  await page.keyboard.press("Enter");
  await figure.holds("at", "1,2");

  await figure.open("game=hex&size=3");
  await figure.canvas.focus();
  for (const key of ["ArrowUp", "ArrowRight"]) await page.keyboard.press(key);
  await expect(figure.element.locator("[aria-live]").last()).toHaveText(
    /^The move b1 loses, because your opponent answers with the move ../,
  );
  await page.keyboard.press("Space");
  await figure.holds("moves", "b1");
});

test("the notation is a choice that lasts", async ({ figure }) => {
  await figure.open("game=wythoff");
  await figure.element.getByText("More settings").click();
  await figure.element.getByLabel("Notation").selectOption("Z loses, C wins");
  await expect(figure.element).toContainText("C-position");
  for (const name of ["Gallery", "The values of two rows"]) await figure.element.getByRole("link", { name }).click();
  await figure.press("Z-positions");
  await expect(figure.canvas).toHaveAccessibleName(/Nim.*Z-position: player to move loses/);
});

test.describe("on a German phone", () => {
  test.use({ locale: "de-AT", hasTouch: true, viewport: { width: 360, height: 740 }, deviceScaleFactor: 3 });

  test("the page speaks German, is sharp, and takes taps and a pinch", async ({ figure, page }) => {
    await figure.open("game=wythoff");
    await figure.canvas.tap(await figure.spot([3, 5]));
    await expect(figure.verdict).toHaveText("Wer am Zug ist, verliert");
    expect(await figure.canvas.evaluate((canvas) => canvas.width / canvas.clientWidth)).toBeCloseTo(3, 1);

    const [box, client] = [await figure.canvas.boundingBox(), await page.context().newCDPSession(page)];
    for (const [type, apart] of [["touchStart", 40], ["touchMove", 50], ["touchMove", 60], ["touchEnd"]]) {
      const touchPoints = apart ? [-apart, apart].map((offset, id) => ({ id, x: 190 + offset, y: box.y + 120 })) : [];
      await client.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await figure.holds("zoom", expect.stringMatching(/,10$/));
    await figure.press("EN");
    await expect(figure.verdict).toHaveText("The player to move loses");
  });
});
