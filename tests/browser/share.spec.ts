import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { expect, Figure, inNode, ROOT, test } from "./figure";

const PUBLIC = "https://course.example/games/";

/** The browser is handed dist/ under a public name, with no network. */
async function openPublicly(page, hash) {
  await page.route(`${PUBLIC}*`, (route) =>
    route.fulfill({ path: join(ROOT, "dist", new URL(route.request().url()).pathname.slice(7) || "index.html") }),
  );
  await page.goto(`${PUBLIC}#${hash}`);
  const figure = new Figure(page);
  await figure.press("Share");
  return figure;
}

test("link and snippets carry the author's choices, and work on a course page", async ({ page }) => {
  const figure = await openPublicly(page, "game=nim&at=3,4");
  const [dialog, snippet] = [page.getByRole("dialog"), page.getByRole("dialog").getByRole("textbox").first()];
  await expect(snippet).toHaveValue(`${PUBLIC}#game=nim&at=3,4&upto=3,4&lang=en`);
  await expect(dialog.getByRole("status").filter({ hasText: "address" })).toHaveCount(0);
  await dialog.getByLabel("The choice of mode").uncheck();
  await dialog.getByLabel("Hide the answers").first().check();
  const preview = new Figure(page, "", dialog.locator("kern-spiel"));
  await expect(preview.verdict).toHaveText("Who wins?");
  await expect(preview.button("Practise")).toHaveCount(0);

  const snippets = [];
  for (const way of ["iframe", "Script"]) {
    await figure.press(way);
    snippets.push(await snippet.inputValue());
  }
  expect(snippets[0]).toMatch(/^<iframe [^<]*data-external="1"><\/iframe>$/);
  await figure.press("QR code");
  await expect(dialog.getByRole("img", { name: "QR code" })).toBeVisible();

  await page.goto("about:blank");
  await page.setContent(`<!doctype html>${snippets[1]}${snippets[0]}`);
  for (const element of [page.locator("kern-spiel"), page.frameLocator("iframe").locator("kern-spiel")]) {
    await page.locator("iframe").scrollIntoViewIfNeeded();
    const embedded = new Figure(page, "", element);
    await embedded.press("Reveal");
    await expect(embedded.button("→ (3, 3)")).toBeVisible();
    await expect(embedded.element.getByRole("navigation")).toHaveCount(0);
    await expect(embedded.button("Practise")).toHaveCount(0);
  }
});

test("Share remembers its choices, until the figure itself is hidden or revealed", async ({ page }) => {
  const figure = await openPublicly(page, "game=nim");
  const dialog = page.getByRole("dialog");
  const hide = dialog.getByLabel("Hide the answers").first();
  await hide.check();
  await dialog.getByLabel("The choice of mode").uncheck();
  for (const name of ["Close", "Share"]) await figure.press(name);
  await expect(hide).toBeChecked();
  await expect(dialog.getByRole("textbox").first()).toHaveValue(/answers=hidden.*controls=title,views/);
  await hide.uncheck();
  await figure.press("Close");
  await figure.go("game=nim&answers=hidden");
  await figure.press("Share");
  await expect(hide).toBeChecked();
});

test("a shared lesson carries neither its author's guess nor the answer", async ({ page }) => {
  for (const more of ["guess=1", "guess=0", "guess=1&game=nim&at=2,2"]) {
    await page.goto("about:blank");
    await openPublicly(page, `lesson=nim&slide=2&${more}`);
    await expect(page.getByRole("dialog").getByRole("textbox").first()).toHaveValue(
      `${PUBLIC}#lang=en&lesson=nim&slide=2`,
    );
  }
});

test("a shared exercise carries no answers", async ({ page }) => {
  const figure = await openPublicly(page, "game=subtraction&mode=practise");
  const [link, preview] = [page.getByRole("dialog").getByRole("textbox").first(), page.locator("dialog kern-spiel")];
  const shared = async () => {
    const blank = new Figure(page, "", preview);
    await blank.settled();
    return [await link.inputValue(), await blank.shapes()];
  };
  const before = await shared();
  await figure.press("Close");
  await figure.click(0);
  for (const name of ["Check", "Share"]) await figure.press(name);
  expect(await shared()).toEqual(before);
});

test("the iframe fits under the heading of a slide, with its figure in view", async ({ page, host }) => {
  const figure = await openPublicly(page, "game=wythoff");
  await figure.press("iframe");
  const snippet = await page.getByRole("dialog").getByRole("textbox").first().inputValue();
  const reveal = "/node_modules/reveal.js/dist";
  await page.goto(
    host.publish(`<!doctype html><link rel="stylesheet" href="${reveal}/reveal.css"><link rel="stylesheet" href="${reveal}/theme/white.css">
<div class="reveal"><div class="slides"><section><h2>Kernels</h2>${snippet}</section></div></div>
<script src="${reveal}/reveal.js"></script><script>Reveal.initialize()</script>`),
  );
  const framed = new Figure(page, "", page.frameLocator("iframe").locator("kern-spiel"));
  await framed.settled();
  expect(await page.locator("section").evaluate((slide) => slide.scrollHeight)).toBeLessThanOrEqual(700);
  expect(await framed.canvas.evaluate((canvas) => innerHeight - canvas.getBoundingClientRect().bottom)).toBeGreaterThan(
    0,
  );
});

test("where a link will not do, Share says so and offers the file", async ({ page, host }) => {
  const takes = (count) => Array.from({ length: count }, (_, index) => index + 100).join();
  const figure = await openPublicly(page, `game=subtraction&take=${takes(200)}`);
  const expectFileInstead = async (reason) => {
    await expect(page.getByRole("dialog")).toContainText(reason);
    await expect(page.getByRole("button", { name: /Save kernspiel-.*html/ })).toBeEnabled();
  };
  await figure.press("QR code");
  await expectFileInstead("the limit for this is 600");
  await page.goto("about:blank");
  await openPublicly(page, `game=subtraction&take=${takes(600)}`);
  await expectFileInstead("the limit for this is 2,000");
  for (const [address, reason] of [
    [`${host.site}/dist/index.html`, "no public address"],
    [pathToFileURL(join(ROOT, "dist/kernspiel.html")).href, "A link needs Kernspiel on a website"],
  ]) {
    await page.goto(`${address}#game=wythoff`);
    await figure.press("Share");
    await figure.press("Link");
    await expectFileInstead(reason);
  }
});

test("the dialog is accessible, and fits a phone", async ({ figure, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await figure.open("game=hex&lang=de");
  await figure.press("Teilen");
  for (const purpose of ["Einbetten", "Export", "Arbeitsblatt"]) {
    await figure.press(purpose);
    expect((await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id)).toEqual([]);
    expect(await page.getByRole("dialog").evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
  }
  await page.keyboard.press("Escape");
  await expect(figure.button("Teilen")).toBeFocused();
});

test.describe("the baked file", () => {
  const bake = () => inNode().export("game=wythoff&mode=step&step=2&lang=de", "html");

  test("runs offline from file://, keeps its step on reload, and can bake the next", async ({ figure, page }) => {
    const path = test.info().outputPath("baked.html");
    writeFileSync(path, await bake());
    await page.context().setOffline(true);
    await page.goto(pathToFileURL(path).href);
    await expect(figure.caption).toContainText("Stellung ist (1, 2)");
    await expect(page.locator("figcaption")).toBeHidden();
    await figure.press("Einen Schritt vor");
    await page.reload();
    await expect(figure.caption).toContainText("Stellung ist (2, 1)");
    expect(await page.evaluate(() => Kernspiel.export("game=wythoff&mode=step&step=2&lang=de", "html"))).toBe(
      await bake(),
    );
    expect(await bake()).toMatch(/Permission is hereby granted.*serde.*preact: Copyright/s);
  });

  test("runs in a sandboxed frame, with no hash and no other file", async ({ figure, page, host }) => {
    await page.goto(
      host.publish(
        `<iframe sandbox="allow-scripts" width="900" height="800" src="${host.publish(await bake())}"></iframe>`,
      ),
    );
    const framed = new Figure(page, figure.site, page.frameLocator("iframe").locator("kern-spiel"));
    await framed.press("Einen Schritt vor");
    await expect(framed.caption).toContainText("Stellung ist (2, 1)");
  });

  test("runs on the main thread where workers are forbidden", async ({ figure, page, host }) => {
    const policy = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'";
    await page.goto(host.publish(await bake(), { "content-security-policy": policy }));
    await figure.press("Einen Schritt vor");
    const turnsOfThePage = await page.evaluate(async () => {
      let [ticks, done] = [0, false];
      const tick = () => {
        ticks++;
        if (!done) setTimeout(tick);
      };
      tick();
      await Kernspiel.analyse("game=wythoff&at=3000,3000");
      done = true;
      return ticks;
    });
    expect([page.workers().length, turnsOfThePage > 3]).toEqual([0, true]);
  });

  for (const [without, policy] of [
    ["wasm", "script-src 'unsafe-inline' blob:"],
    ["scripts", "script-src 'none'"],
  ]) {
    test(`shows a still picture without ${without}, and says why`, async ({ figure, page, host }) => {
      await page.goto(host.publish(await bake(), { "content-security-policy": policy }));
      if (without === "wasm") await expect(figure.alert).toContainText("WebAssembly");
      await expect(page.locator("figure > svg")).toBeVisible();
      await expect(page.getByText("Dies ist ein Standbild")).toBeVisible();
    });
  }
});

test("where downloads are blocked, the text is there to copy", async ({ figure, page, host }) => {
  await page.goto(
    host.publish(
      `<iframe sandbox="allow-scripts" width="1200" height="850" src="/dist/kernspiel.html#game=wythoff"></iframe>`,
    ),
  );
  const framed = new Figure(page, figure.site, page.frameLocator("iframe").locator("kern-spiel").first());
  for (const name of ["Share", "Export", "TikZ"]) await framed.press(name);
  await framed.element.getByText("Download blocked?").click();
  await expect(framed.element.getByLabel("kernspiel-wythoff.tex")).toHaveValue(/begin\{tikzpicture\}/);
});

test("a game is shared without hints, and a lesson from its first step", async ({ figure, page }) => {
  const link = page.getByRole("textbox", { name: "Link" });
  await figure.open("game=nim&at=3,4,5&mode=play");
  await figure.press("Share");
  await page.getByRole("dialog").getByRole("checkbox", { name: "Hints" }).click();
  await expect(link).toHaveValue(/hints=off/);
  await figure.open("lesson=kernel&slide=3");
  await figure.press("Share");
  await expect(link).toHaveValue(/slide=3/);
  await page.getByLabel("Begin at the first step").click();
  await expect(link).toHaveValue(/#(?!.*slide).*lesson=kernel/);
});
