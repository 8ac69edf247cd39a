// Homework: its files, and the page on which it is built.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, inNode, program, test } from "./figure";
import { grade, importBank } from "./moodle";

const bankOf = async (page, spec) => importBank(page, await inNode().export(`${spec}&lang=en`, "moodle"));
const questionsOf = async (page, spec) => (await bankOf(page, spec))[0].questions;
const numbersIn = (text) => text.match(/\d+/g).map(Number);
const nimSum = (heaps) => heaps.reduce((sum, heap) => sum ^ heap, 0);
const nimMoves = (heaps) =>
  heaps.flatMap((heap, row) => Array.from({ length: heap }, (_, left) => heaps.with(row, left)));

function grundyValues(takes, count) {
  const values = [];
  for (let heap = 0; heap < count; heap++) {
    const reached = takes.map((take) => values[heap - take]);
    values.push([...Array(takes.length + 1).keys()].find((value) => !reached.includes(value)));
  }
  return values;
}

test("Moodle accepts each winning move in its ordinary spellings, and no other move", async ({ page }) => {
  const questions = await questionsOf(page, "game=nim&at=12,19,27&task=move&variants=60");
  const positions = questions.map(({ position }) => numbersIn(position));
  expect(new Set(positions.map((heaps) => `${heaps.toSorted()}`)).size).toBe(60);
  const sizes = positions.map((heaps) => heaps.reduce((sum, heap) => sum + heap));
  expect(Math.max(...sizes) / Math.min(...sizes)).toBeLessThanOrEqual(1.25);
  for (const [index, question] of questions.entries()) {
    const moves = nimMoves(positions[index]);
    const spellings = (heaps) => [heaps.join(), ` (${heaps.join(", ")}) `, heaps.join(" "), heaps.join("; ")];
    const marks = moves.map((heaps) => spellings(heaps).map((typed) => grade(question, typed)));
    expect(marks).toEqual(moves.map((heaps) => Array(4).fill(Number(nimSum(heaps) === 0))));
    expect(question.alt).toContain(question.position);
    expect(question.figure).toContain("<svg");
    expect(question.feedback).toContain(`nim-sum${nimSum(positions[index])} =`);
  }
});

test("Moodle grades choices, ticks and tables", async ({ page }) => {
  const lines = ["winner", "moves"].map((task) => `game=nim&at=9,12,14&task=${task}`);
  for (const task of ["grundy", "kernel", "period"])
    lines.push(`game=subtraction&take=1,3,4&at=14&task=${task}&vary=rule`);
  const bank = await bankOf(page, `variants=6&homework=${encodeURIComponent(["# Week 3/4", ...lines].join("\n"))}`);
  expect(bank.map(({ path }) => path.slice(0, 3))).toEqual(Array(5).fill(["$course$", "top", "Week 3/4"]));
  const [winner, moves, grundy, kernel, period] = bank.map(({ questions }) => questions);

  const lost = winner.map(({ position }) => nimSum(numbersIn(position)) === 0);
  expect(winner.map((question) => grade(question, "The player to move loses"))).toEqual(lost.map(Number));
  expect(lost.filter(Boolean)).toHaveLength(3);
  for (const question of moves) {
    const options = question.answers.map(({ text }) => text);
    expect(
      grade(
        question,
        options.filter((text) => /\d/.test(text) && nimSum(numbersIn(text)) === 0),
      ),
    ).toBe(1);
    expect(grade(question, options)).toBe(0);
  }
  const valuesIn = ({ text }) => grundyValues(numbersIn(/Take (.*?) matches/.exec(text)[1]), 400);
  for (const question of grundy) {
    const values = question.labels.map((heap) => valuesIn(question)[heap]);
    expect(
      [0, 1].map((slip) =>
        grade(
          question,
          values.map((value) => `${value + slip}`),
        ),
      ),
    ).toEqual([1, 0]);
  }
  for (const question of kernel) {
    expect(
      grade(
        question,
        question.labels.map((heap) => (valuesIn(question)[heap] ? "wins" : "loses")),
      ),
    ).toBe(1);
    expect(
      grade(
        question,
        question.labels.map(() => "wins"),
      ),
    ).toBeLessThan(0.65);
  }
  for (const question of period) {
    const values = valuesIn(question);
    const holds = (length, start) =>
      values.slice(start, 300).every((value, heap) => value === values[start + heap + length]);
    const length = [...Array(100).keys()].find((length) => length > 0 && holds(length, 100));
    const start = [...Array(100).keys()].find((start) => holds(length, start));
    expect([1, 2].map((times) => grade(question, [`${times * length}`, `${start}`]))).toEqual([1, 0.5]);
  }
});

test("a teacher's names stay text in Moodle", async ({ page }) => {
  const names = ["<b>x</b>", "{1:SA:=y}", "a&b~#"];
  const source = encodeURIComponent(`digraph { "${names.join('" -> "')}" }`);
  const [question] = await questionsOf(page, `game=graph&source=${source}&task=kernel&exercise=given`);
  expect(question.fields).toHaveLength(3);
  expect(question.tags).not.toContain("b");
  for (const name of names) expect(question.labels.join()).toContain(name);
});

test("too few variants are refused with their number, and a mistake with its place", async () => {
  const refusal = (spec) =>
    inNode()
      .export({ lang: "en", ...spec }, "moodle")
      .catch(({ message }) => message);
  expect(await refusal({ game: "nim", at: "1,2", upto: "3,3", variants: "50" })).toMatch(
    /^Only \d variants were found, not 50/,
  );
  expect(await refusal({ homework: "game=nim\ngame=nimm" })).toMatch(/^Question 2, Game/);
  expect(await refusal({ homework: "game=nim\nnim 3 4 5" })).toContain("Line 2");
  expect(await refusal({ game: "nim", variants: "501" })).toContain("500");
});

test("the LaTeX document compiles, with a sheet, a line of the key and a solution for each variant", async () => {
  const { outputDir } = test.info();
  const homework =
    "# 50% of $x_1\ngame=nim&at=5,6,7\ngame=subtraction&take=1,3,4&task=grundy\ngame=cram&size=4x4&task=winner";
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(`${outputDir}/homework.tex`, await inNode().export({ homework, variants: "2", lang: "en" }, "latex"));
  const run = (name, ...given) => execFileSync(program(name), given, { cwd: outputDir }).toString();
  expect(run("pdflatex", "-halt-on-error", "-interaction=nonstopmode", "homework")).not.toContain("Overfull \\hbox");
  const [sheets, solutions] = run("pdftotext", "homework.pdf", "-").split(": Key");
  expect(sheets.match(/Variant \d/g)).toEqual(["Variant 1", "Variant 2"]);
  expect(sheets).not.toMatch(/Answer|nim-sum/);
  expect(solutions.match(/Answer:/g)).toHaveLength(6);
});

test("homework is built from figures, previewed, saved, and opened again", async ({ figure, page }) => {
  const saved = async (button) => {
    const [file] = await Promise.all([page.waitForEvent("download"), figure.button(button).click()]);
    return readFileSync(await file.path(), "utf8");
  };
  await figure.open("game=nim&at=12,19,27");
  for (const name of ["Share", "Worksheet", "Add to homework"]) await figure.press(name);
  await expect(figure.element).toContainText("20 variants, all different.");
  await figure.type("Title", "Week 3");
  await page.getByLabel("Or start from a game").selectOption("subtraction");
  await page.getByLabel("Task").nth(1).selectOption("grundy");
  await expect(figure.element).toContainText(/Only \d+ variants were found, not 20/);
  await page.getByLabel("What varies").nth(1).selectOption("rule");
  const preview = page.frameLocator("iframe").locator("body");
  await expect(preview).toContainText(/Week 3.*1\. Nim.*2\. /s);
  await figure.press("Worked solution");
  await expect(preview).toContainText(/nim-sum.*mex/s);
  expect((await new AxeBuilder({ page }).setLegacyMode().options({ iframes: false }).analyze()).violations).toEqual([]);

  const [bank, file] = [await saved("Save the question bank"), await saved("Save as a file")];
  expect(await inNode().export({ homework: file, lang: "en" }, "moodle")).toBe(bank);
  // The questions stay while another figure is looked for, and a shared figure does not hold them.
  await figure.button("Explore a copy").first().click();
  await figure.press("Share");
  await figure.press("Link and embed");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#(?!.*homework).*12,19,27/);
  await page.reload();
  await page.getByRole("link", { name: "Homework" }).click();
  await expect(preview).toContainText("Week 3");

  await figure.open("page=homework");
  await figure.press("Bring back my last homework");
  await expect(preview).toContainText("Week 3");

  await figure.open("page=homework");
  const windowsFile = Buffer.from(`\ufeff${file.replaceAll("\n", "\r\n")}`);
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "week.txt", mimeType: "text/plain", buffer: windowsFile });
  await expect(preview).toContainText("Week 3");
  expect(await saved("Save the question bank")).toBe(bank);
});

test("a long strip is folded on paper, and the page says why it is long", async ({ figure, page }) => {
  const homework = "variants=20\ngame=subtraction&take=1,2&at=10&task=kernel";
  await figure.open(`page=homework&homework=${encodeURIComponent(homework)}`);
  await expect(figure.element).toContainText("There are too few as small as yours");
  await expect(page.frameLocator("iframe").locator("svg")).toContainText("10 to a line");
});
