// A scene as a tikzpicture that needs no library and no macro, so that it can be copied into any document.

import { BASELINE, dashes } from "../scene/paint";
import { type Palette, resolve } from "../scene/palette";
import type { Colour, Point, Raster, Scene, Shape, Style } from "../scene/scene";
import { Refusal } from "../wire/refusal";
import type { Laid } from "./layout";
import { overlaid } from "./overlays";
import { rounded, runsOf } from "./runs";
import { texText } from "./tex";

/**
 * TeX keeps a whole picture in its memory of five million words, and a disc takes some 400. A plain rectangle
 * counts for less.
 */
const MOST_SHAPES = 7_000;
const RECTANGLE = 0.25;
/** Rounded corners cost several times a plain rectangle, and nobody sees them on a small tile. */
const ROUNDED_FROM = 20;
/** Beamer keeps the text of a whole frame in the same memory. */
const MOST_IN_OVERLAYS = 12_000;
/** LaTeX's standard fonts come in these sizes, and it warns of any other. */
const FONT_SIZES = [5, 6, 7, 8, 9, 10, 10.95, 12, 14.4, 17.28, 20.74, 24.88];
const RUNS_A_PATH = 40;

const at = ({ x, y }: Point): string => `(${rounded(x)},${rounded(y)})`;

const tooMany = (count: number, limit: number): Refusal =>
  new Refusal("too-large", null, { kind: "tooManyShapes", count: Math.ceil(count), limit });

function fontOf(points: number): string {
  const size = FONT_SIZES.findLast((size) => size <= points + 0.3) ?? 5;
  const isOutside = points < 4.7 || points > 28;
  return `font=\\fontsize{${size}}{${size}}\\selectfont${isOutside ? `,scale=${rounded(points / size)}` : ""}`;
}

class Writer {
  readonly lines: string[] = [];
  readonly colours = new Map<string, string>();
  readonly missing = new Set<string>();
  count = 0;

  constructor(
    private readonly palette: Palette,
    private readonly scale: number,
    private readonly fitted: boolean,
  ) {}

  private points = (length: number): string => `${rounded(length * this.scale)}pt`;

  private colour(colour: Colour): string {
    const hex = resolve(this.palette, colour).slice(1).toUpperCase();
    const name = typeof colour === "string" ? `ks-${colour}` : `ks-${hex}`;
    this.colours.set(name, hex);
    return name;
  }

  private path({ fill, stroke, weight = 1, dashed, opacity }: Style, outline: string, corners = 0): void {
    const { points } = this;
    const [on, off] = dashes(weight).map(points);
    const options = [
      fill !== undefined && `fill=${this.colour(fill)}`,
      stroke !== undefined && `draw=${this.colour(stroke)},line width=${points(weight)}`,
      dashed && `dash pattern=on ${on} off ${off}`,
      opacity !== undefined && `opacity=${rounded(opacity)}`,
      corners > 0 && `rounded corners=${points(corners)}`,
    ];
    this.lines.push(`\\path[${options.filter(Boolean).join(",")}] ${outline};`);
  }

  private raster(raster: Raster): void {
    const [width, height] = [raster.width / raster.columns, raster.height / raster.rows];
    for (const [fill, runs] of runsOf(raster)) {
      this.count += RECTANGLE * runs.length;
      const rectangles = runs.map(({ column, row, length }) => {
        const corner = { x: raster.x + column * width, y: raster.y + row * height };
        // A hair of overlap keeps viewers from showing seams.
        return `${at(corner)} rectangle +${at({ x: length * width + 0.3, y: height + 0.3 })}`;
      });
      while (rectangles.length > 0) this.path({ fill }, rectangles.splice(-RUNS_A_PATH).join("\n  "));
    }
  }

  shape(shape: Shape): void {
    this.count++;
    switch (shape.kind) {
      case "circle":
        this.path(shape, `${at(shape)} circle[radius=${rounded(shape.radius)}]`);
        break;
      case "rect": {
        const { width, height, radius } = shape;
        const plain = width < ROUNDED_FROM && radius < width / 4;
        if (plain) this.count -= 1 - RECTANGLE;
        this.path(
          shape,
          `${at(shape)} rectangle +${at({ x: width, y: height })}`,
          plain ? 0 : Math.min(radius, width / 2, height / 2),
        );
        break;
      }
      case "path":
        if (shape.points.length > 0)
          this.path(shape, [...shape.points.map(at), ...(shape.closed ? ["cycle"] : [])].join(" -- "));
        break;
      case "curve": {
        const [start, first, second, end] = shape.points.map(at);
        this.path(shape, `${start} .. controls ${first} and ${second} .. ${end}`);
        break;
      }
      case "text": {
        const drop = BASELINE * shape.size;
        const place = shape.upright ? { x: shape.x + drop, y: shape.y } : { x: shape.x, y: shape.y + drop };
        const options = [
          `anchor=${{ left: "base west", center: "base", right: "base east" }[shape.align]}`,
          `text=${this.colour(shape.fill)}`,
          this.fitted ? fontOf(shape.size * this.scale) : `scale=${rounded((shape.size * this.scale) / 9.5)}`,
          ...(shape.upright ? ["rotate=90"] : []),
        ];
        const text = texText(shape.text, this.missing);
        this.lines.push(`\\node[${options.join(",")}] at ${at(place)} {${shape.bold ? `\\textbf{${text}}` : text}};`);
        break;
      }
      case "raster":
        this.raster(shape);
        break;
      case "clip":
        this.lines.push("\\begin{scope}", `\\clip ${at(shape)} rectangle +${at({ x: shape.width, y: shape.height })};`);
        for (const inner of shape.shapes) this.shape(inner);
        this.lines.push("\\end{scope}");
    }
  }
}

/**
 * Several scenes become beamer's overlays. `fitted` is for a figure that was laid out for its width, and stands in the
 * font and on the ground of its document. `missing` are the signs that pdflatex cannot set.
 */
export function toTikz(
  { scenes, scale }: Laid,
  palette: Palette,
  fitted: boolean,
): { picture: string; missing: string[] } {
  const writer = new Writer(palette, scale, fitted);
  const { width, height } = scenes[0] as Scene;
  const steps = scenes.map(({ shapes }) => {
    writer.count = 0;
    if (!fitted || palette.roles.paper !== "#ffffff")
      writer.shape({ kind: "rect", x: 0, y: 0, width, height, radius: 0, fill: "paper" });
    for (const shape of shapes) writer.shape(shape);
    if (writer.count > MOST_SHAPES) throw tooMany(writer.count, MOST_SHAPES);
    return writer.lines.splice(0);
  });
  const lines = steps.length > 1 ? overlaid(steps) : steps.flat();
  const written = lines.join("\n");
  const count = written.split("\n").length;
  if (steps.length > 1 && count > MOST_IN_OVERLAYS) throw tooMany(count, MOST_IN_OVERLAYS);
  const picture = `\\begin{tikzpicture}[x=${scale}pt,y=-${scale}pt,line cap=round,line join=round,
  every node/.style={inner sep=0,outer sep=0${fitted ? "" : ",font=\\fontsize{10}{12}\\sffamily"}}]
\\useasboundingbox (0,0) rectangle ${at({ x: width, y: height })};
${[...writer.colours].map(([name, hex]) => `\\definecolor{${name}}{HTML}{${hex}}`).join("\n")}
${written}
\\end{tikzpicture}`;
  return { picture, missing: [...writer.missing] };
}
