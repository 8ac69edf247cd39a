// Positions, moves and verdicts of one game, in one language and notation.

import type { Choice, Inspection, Mistake, Move, Outcome, Setup } from "../engine/facts";
import type { GameName } from "../games";
import type { Position } from "../scene/scene";
import type { Settings } from "../state/settings";
import { cellName } from "../views/board";
import { partsOf } from "../views/cuts";
import type { Text } from ".";
import { brief } from "./brief";
import type { GameText } from "./types";

const NAMED_MOVES = 4;

const heaps = (position: Position): string => (position.length === 1 ? `${position[0]}` : `(${position.join(", ")})`);

export class Words {
  readonly game: GameText;

  constructor(
    private readonly text: Text,
    private readonly setup: Setup,
    private readonly notation: Settings["notation"],
  ) {
    this.game = text.games[setup.spec.game as GameName];
  }

  get title(): string {
    return this.game.title?.(this.setup.spec) ?? this.game.name;
  }

  /** The rules in a sentence or two; for a sum, then the moves of each part. */
  get rules(): string[] {
    const { spec, rule, layout } = this.setup;
    const own = `${this.game.moves(spec)} ${(this.game.ending ?? this.text.ending)(rule === "misere")}`;
    const parts = layout.kind === "sum" ? layout.parts : [];
    return [own, ...parts.map((part, index) => `${index + 1}. ${this.text.games[part.game as GameName].moves(part)}`)];
  }

  axisIn(game: GameName, axis: number): string {
    return `${this.text.games[game].heap} ${axis + 1}`;
  }

  axis = (axis: number): string =>
    this.setup.line[0]?.length === 1 ? this.text.figure.matches : `${this.game.heap} ${axis + 1}`;

  /** One part of a sum, with its position if that is given. */
  part(index: number, position?: Position): string {
    const spec = (this.setup.layout.kind === "sum" && this.setup.layout.parts[index]) || {};
    const { title, name } = this.text.games[spec.game as GameName];
    const kind = title?.(spec) ?? (spec.take ? `${name} {${brief(spec.take.split(","))}}` : name);
    return `${index + 1}. ${kind}${position ? `: ${heaps(position)}` : ""}`;
  }

  position(position: Position): string {
    const { layout } = this.setup;
    if (layout.kind === "heaps") return heaps(position);
    if (layout.kind === "sum") return partsOf(position).map(heaps).join(" + ");
    const sides = this.text.colours.flatMap((colour, side) => {
      const cells = position
        .slice(0, -1)
        .flatMap((stone, cell) => (stone === side + 1 ? [cellName(layout, cell)] : []));
      return cells.length > 0 ? [`${colour} ${cells.join(" ")}`] : [];
    });
    return `(${sides.join(", ") || this.text.verdict.emptyBoard})`;
  }

  /** Where a move on heaps leads, and for a sum in which part. */
  private written({ text, to }: Move, lead: (position: string) => string): string {
    if (this.setup.layout.kind !== "sum") return this.setup.layout.kind === "heaps" ? lead(heaps(to)) : text;
    const part = Number.parseInt(text, 10);
    return this.text.sum.inPart(lead(heaps(partsOf(to)[part - 1] ?? [])), part);
  }

  move = (move: Move): string => this.written(move, (position) => `→\u00a0${position}`);

  /** To follow the words "the move". */
  inProse(move: Move): string {
    return this.written(move, this.text.verdict.to);
  }

  /** The colour to move, in a game that has colours. */
  mover(position: Position): string | undefined {
    return this.setup.layout.kind === "board" ? this.text.colours[(position.at(-1) ?? 0) - 1] : undefined;
  }

  /** The textbook's name for the outcome, if a notation is chosen. */
  term(outcome: Outcome): string | undefined {
    return this.notation === "words" ? undefined : this.text.notations[this.notation][outcome];
  }

  legend(outcome: Outcome): string {
    const term = this.term(outcome);
    return term ? `${term}: ${this.text.legend.plain[outcome]}` : this.text.legend.outcome[outcome];
  }

  short(outcome: Outcome): string {
    const [term, plain] = [this.term(outcome), outcome === "P" ? this.text.verdict.loses : this.text.verdict.wins];
    return term ? `${plain} (${term})` : plain;
  }

  verdict({ outcome, position }: Inspection): string {
    return this.text.verdict.headline(outcome === "N", this.mover(position));
  }

  /** The verdict on the same position under the other rule. */
  otherwise({ outcome }: Inspection): string {
    return this.text.verdict.otherwise(this.setup.rule === "normal", outcome === "N");
  }

  /** Runs of three or more are written with a dash. */
  numbers(ascending: number[]): string {
    const parts = ascending.map((number, index) => {
      const inRun = ascending[index - 1] === number - 1 && ascending[index + 1] === number + 1;
      return inRun ? "–" : `${number}`;
    });
    return parts.join(", ").replace(/(, –)+, /g, "–");
  }

  /** What follows a list of the first few winning moves. */
  rest({ winning, cut }: Inspection, listed: number): string {
    return cut ? this.text.verdict.many : this.text.verdict.more(winning.length - listed);
  }

  advice(inspection: Inspection): string {
    const { winning } = inspection;
    const named = winning.length > NAMED_MOVES + 1 ? winning.slice(0, NAMED_MOVES) : winning;
    const rest = winning.length > named.length ? ` ${this.rest(inspection, named.length)}` : "";
    return this.text.verdict.advice(winning.length, named.map(this.move).join(", ") + rest);
  }

  describe(inspection: Inspection, solved: boolean): string {
    const position = this.text.verdict.position(this.position(inspection.position));
    if (!solved) return `${position}. ${this.text.verdict.question}`;
    const term = this.term(inspection.outcome);
    const verdict = `${position}: ${this.verdict(inspection)}${term ? ` (${term})` : ""}.`;
    return inspection.winning.length > 0 ? `${verdict} ${this.advice(inspection)}` : verdict;
  }

  choice(choice: Choice, solved: boolean): string {
    const { moveWins, moveLoses } = this.text.verdict;
    if (!solved) return this.move(choice);
    return choice.wins
      ? moveWins(this.inProse(choice))
      : moveLoses(this.inProse(choice), choice.refutation && this.inProse(choice.refutation));
  }

  mistake = ({ position, reason }: Mistake): string => {
    const [at, reasons] = [this.position(position), this.text.practise.reasons];
    switch (reason.kind) {
      case "movesIntoKernel":
        return reasons.movesIntoKernel(at, this.inProse(reason.by));
      case "allMovesLeave":
        return reasons.allMovesLeave(at, reason.count);
      case "valueTaken":
        return reasons.valueTaken(at, reason.claimed, this.inProse(reason.by));
      case "smallerGap":
        return reasons.smallerGap(at, reason.claimed, this.numbers(reason.seen));
      default:
        return reasons[reason.kind](at);
    }
  };
}
