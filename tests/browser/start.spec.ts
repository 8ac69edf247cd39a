// The first minute: the start page, changing the game, and finding things.

import { expect, Figure, test } from "./figure";

test("the start page has a game, and shows why it was lost", async ({ figure, page, host }) => {
  await figure.open("");
  const match = new Figure(page, host.site, figure.element.locator("kern-spiel"));
  await match.settled();
  for (const left of [8, 5, 2]) {
    await expect(match.caption).toContainText("Your move");
    await match.click(left);
    await expect(match.caption).toContainText(`moved to ${left - 2}`);
  }
  await figure.press("Show me why I lost");
  await expect(match.canvas).toHaveAccessibleName(/gave the win away/);
  await figure.element.getByRole("link", { name: "Go on with the first lesson" }).click();
  await figure.holds("lesson", "kernel");
  await page.goBack();
  await figure.element.getByRole("link", { name: "Make something for a course" }).click();
  await figure.element.getByRole("dialog").getByRole("link", { name: "Nim", exact: true }).click();
  const share = figure.element.getByRole("dialog", { name: "Share" });
  await expect(share).toBeVisible();
  await page.goBack();
  await figure.element.getByRole("link", { name: "The Nim cube" }).click();
  await figure.holds("view", "cube");
  await expect(share).toBeHidden();
});

test("the game is changed by a search, and its position and rules are in view", async ({ figure, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await figure.open("game=hex");
  await figure.press("Change game");
  await page.keyboard.type("DAWSONS chess");
  await page.keyboard.press("Enter");
  await figure.holds("code", "0.137");
  for (const label of ["Code", "Position"])
    await expect(figure.element.getByLabel(label, { exact: true })).toBeInViewport({ ratio: 1 });
  await expect(figure.verdict).toBeInViewport();
});

test("Back returns to the gallery's search and place", async ({ figure, page }) => {
  await figure.open("page=gallery");
  const search = figure.element.getByRole("searchbox");
  await search.fill("e");
  const link = figure.element.getByRole("link", { name: "Centipede" });
  await link.click();
  await figure.holds("game", "tree");
  await page.goBack();
  await expect(search).toHaveValue("e");
  await expect(link).toBeInViewport();
});

test("the glossary is sorted, and is searched in both languages", async ({ figure }) => {
  await figure.open("page=glossary");
  const names = await figure.element.locator("dt").allTextContents();
  expect(names).toEqual(names.toSorted((a, b) => a.localeCompare(b, "en")));
  await figure.element.getByRole("searchbox").fill("rueckwaerts");
  await expect(figure.element.locator("dt")).toHaveText(["Backward induction"]);
});
