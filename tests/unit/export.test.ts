import { expect, test } from "vitest";
import { toCsv } from "../../www/src/export/csv";
import { iframeSnippet, reachOf, scriptSnippet } from "../../www/src/export/links";
import { toSvg } from "../../www/src/export/svg";
import { texText } from "../../www/src/export/tikz";
import { PALETTES } from "../../www/src/scene/palette";
import { Sketch } from "../../www/src/scene/sketch";

const MARKUP = '<b a="1">&\u0001';

test("a label stays text in SVG and HTML", () => {
  const sketch = new Sketch();
  sketch.text({ x: 0, y: 0 }, MARKUP);
  const files = [
    toSvg(sketch.scene(9, 9), PALETTES.light, MARKUP, MARKUP),
    scriptSnippet("k.js", { at: MARKUP }),
    iframeSnippet("a", MARKUP),
  ];
  for (const file of files) {
    expect(file).toContain("&lt;b a=&quot;1&quot;&gt;&amp;");
    expect(file).not.toMatch(/<b |\p{Cc}(?<!\n)/u);
  }
});

test("a label stays text in TeX", () => {
  expect(texText("\\x{1}_50% ä→猫\n")).toBe("\\textbackslash{}x\\{1\\}\\_50\\% ä$\\rightarrow$[U+732B] ");
});

test("a label stays text in CSV, even if it looks like a formula", () => {
  const listing = { head: ["=1+1", 'a;"b"'], rows: [[" @x", -1]], total: 1 };
  expect(toCsv(() => listing, ";")).toBe('\ufeff\'=1+1;"a;""b"""\r\n\' @x;-1\r\n');
});

test("only a public address counts as one", () => {
  const reach = (address) => reachOf(new URL(address));
  expect(["https://uni.example/a", "http://10.example.org", "http://172.32.0.1"].map(reach)).toEqual(
    Array(3).fill("public"),
  );
  expect(["http://localhost:8080", "http://[::1]", "http://192.168.1.7", "http://pc.local"].map(reach)).toEqual(
    Array(4).fill("local"),
  );
  expect(["file:///a.html", "about:srcdoc"].map(reach)).toEqual(["none", "none"]);
});
