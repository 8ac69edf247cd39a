// Figures at the edges of what is legal, in every mode and view.

import { expect, inNode, test } from "./figure";

const FIGURES = [
  "game=nim&at=0",
  "game=nim&at=0,0,0",
  "game=nim&at=2,0,9,1,1",
  "game=nim&at=9007199254740991,5",
  "game=wythoff&at=0,0&upto=0,0",
  "game=wythoff&at=90,1&upto=3000,1",
  "game=subtraction&take=5,9&at=40,3",
  "game=subtraction&take=100&at=250",
  "game=octal&code=0.0&at=3",
  "game=octal&code=4.0&at=9&moves=4,5;2,2,5",
  "game=lasker&at=5,4,2&moves=2,3,4,2",
  "game=grundy&at=2",
  "game=sum&parts=nim:0",
  "game=sum&parts=lasker:1000000000000|wythoff:1,1",
  "game=hex&size=1&moves=a1",
  "game=hex&size=16x1",
  "game=hex&size=1x5",
];
const MODES = [
  "mode=explore&show=grundy",
  "mode=explore&show=kernel&compare=on",
  "mode=step&step=1",
  "mode=play&hints=always",
  "mode=practise",
  "mode=practise&task=move",
];
const VIEWS = ["strip", "fold", "scatter", "cube", "slices", "graph"];

for (const figure of FIGURES) {
  test(`every drawing of ${figure} is sound, or is refused with a reason`, async () => {
    let drawn = 0;
    for (const spec of MODES.flatMap((mode) =>
      VIEWS.map((view, index) => `${figure}&${mode}&view=${view}&rule=${index % 2 ? "misere" : "normal"}`),
    )) {
      const svg = await inNode()
        .export(spec, "svg")
        .catch((error) => {
          expect(error.code, `${spec}: ${error.stack}`).toBeTruthy();
          expect(error.message).not.toContain("unexpectedly");
          return "";
        });
      expect(svg, spec).not.toMatch(/NaN|Infinity|undefined|\b(r|rx|width|height|font-size)="-/);
      drawn += Number(svg !== "");
    }
    expect(drawn).toBeGreaterThanOrEqual(VIEWS.length);
  });
}
