import type { JSX } from "preact";
import type { Context } from "../../modes/context";
import { withMove, withMoves } from "../../modes/context";
import { numbersOf } from "../../modes/positions/space";
import { samePosition } from "../../scene/scene";
import { Lattice } from "../../views/space";
import type { Inspection } from "../../wire/facts";
import { Glossed } from "../terms";
import { Button, Card } from "../widgets";

const LISTED_MOVES = 8;
/** Moves that are no list of heaps are short, so there is room for more. */
const LISTED_CELLS = 36;

interface Props {
  context: Context;
  inspection: Inspection;
  otherwise?: Inspection;
  /** `null` if it is out of reach, and absent if it was not asked for. */
  value?: number | null;
  solved: boolean;
}

/** Who wins in one position, and by which moves. */
export function Verdict({ context, inspection, otherwise, value, solved }: Props): JSX.Element {
  const { spec, setup, current, words, actions } = context;
  const text = context.text.verdict;
  const { position, outcome, winning } = inspection;
  const moves = BigInt(inspection.moveCount);
  const upto = spec.upto === undefined || context.settings.view === "board" ? undefined : numbersOf(spec.upto);
  // A figure of one heap shows a position of several, heap by heap.
  const outside = upto && Lattice.upTo(upto).indexOf(upto.length === 1 ? [Math.max(...position)] : position) < 0;
  const facts = [
    words.term(outcome),
    outcome ? text.basis[inspection.basis] : text[context.working() ? "solving" : "outOfReach"],
  ];
  const unsolved = inspection.moves.filter(({ outcome }) => !outcome).length;
  const best = outcome === "D" ? inspection.moves.filter(({ outcome }) => outcome === "D") : winning;

  const listed = best.slice(0, setup.axes || setup.parts ? LISTED_MOVES : LISTED_CELLS);
  const play = (move: string) => samePosition(position, current) && actions.change(withMove(context.setup, move));

  let count = text.moves(moves);
  if (moves === 0n) count = text.over;
  else if (solved && unsolved > 0) count = text.partly(winning.length, unsolved, moves);
  else if (solved && outcome === "D") count = text.holding(best.length, moves);
  else if (solved && inspection.cut) count = text.manyReach(winning.length);
  else if (solved) count = winning.length > 0 ? text.reaching(winning.length, moves) : text.noneReaches(moves);
  return (
    <Card>
      <p class="overline">
        {text.position(words.position(position))}
        {outside && `. ${text.outside}`}
      </p>
      <h2 class={`verdict ${(solved && outcome) || ""}`}>{solved ? words.verdict(inspection) : text.question}</h2>
      {solved && <p class="overline">{facts.filter(Boolean).join(" · ")}</p>}
      {value !== undefined && <Glossed text={context.text} sentence={text.value(value)} />}
      <Glossed text={context.text} sentence={count} />
      <div class="chips">
        {solved &&
          listed.map((move) => <Button key={move.text} label={words.move(move)} onClick={() => play(move.text)} />)}
        {solved && winning.length > listed.length && <span>{words.rest(inspection, listed.length)}</span>}
        {!solved && (
          <Button label={context.text.present.reveal} primary onClick={() => actions.change({ answers: "" })} />
        )}
      </div>
      {solved && unsolved > 0 && setup.searchesLonger && !context.working() && (
        <div class="chips">
          <Button
            label={context.text.page.searchLonger}
            onClick={() => actions.note(({ longer = 0 }) => ({ longer: longer + 1 }))}
          />
        </div>
      )}
      {otherwise && <p>{words.otherwise(otherwise)}</p>}
      {setup.moves.length > 0 && (
        <div class="chips quiet">
          <Button label={text.takeBack} onClick={() => actions.change(withMoves(context.setup, -1))} />
          <Button label={text.restart} onClick={() => actions.change(withMoves(context.setup, 0))} />
        </div>
      )}
    </Card>
  );
}
