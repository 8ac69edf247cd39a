import { expect, test } from "vitest";
import { languageOf, readSettings } from "../../www/src/state/settings";
import { changed, checkKeys, toQuery, toSpec } from "../../www/src/state/spec";

test("a query, a link and an object give the same spec", () => {
  const forms = [
    "game=nim&at=3,4",
    " #Game=nim&amp;at=3%2C4\n",
    "?game=nim&at=3,4",
    "https://example.org/a/?page=2#game=nim&at=3,4",
    { game: "nim", at: [3, 4] },
  ];
  for (const form of forms) expect(toSpec(form)).toEqual({ game: "nim", at: "3,4" });
});

test("a link is readable, and comes back whole", () => {
  const spec = { game: "nim", at: "3,4", moves: "1,4;1,1", value: "a&b=#+ %" };
  expect(toQuery({ ...spec, rule: "normal" })).toMatch(/^game=nim&at=3,4&moves=1,4;1,1&value=/);
  expect(toSpec(toQuery(spec))).toEqual(spec);
});

test("a slip in a key is refused, and a foreign key is not", () => {
  for (const key of ["rules", "move", "upt", "szie", "gane"]) expect(() => checkKeys({ [key]: "1" }), key).toThrow();
  expect(() => checkKeys({ utm_source: "x", id: "y", title: "z" })).not.toThrow();
});

test("a change drops what it makes meaningless", () => {
  const spec = { game: "nim", at: "3,4", moves: "1,4", step: "2", seed: "5" };
  expect(changed(spec, { at: "2,2" })).toEqual({ game: "nim", at: "2,2", seed: "5" });
  expect(changed(spec, { lang: "de" })).toEqual({ ...spec, lang: "de" });
});

test("settings are read leniently", () => {
  expect(readSettings({ mode: " Practice", seed: "+007", lines: "TRUE", lang: "de-CH" })).toMatchObject({
    mode: "practise",
    seed: 7,
    lines: true,
    lang: "de",
  });
  for (const spec of [{ seed: "1.5" }, { zoom: "1,2" }, { zoom: "1,,3" }, { mode: "constructor" }]) {
    expect(() => readSettings(spec)).toThrow();
  }
  expect(languageOf({ lang: "DE" })).toBe("de");
});
