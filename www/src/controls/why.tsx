import type { JSX } from "preact";
import type { Check, Inspection } from "../engine/facts";
import type { Context } from "../modes/mode";
import { WorkedFormula } from "./formula";
import { Card, Fold, Table } from "./widgets";

const LISTED_REFUTATIONS = 200;

interface Props {
  context: Context;
  inspection: Inspection;
}

function Reason({ context: { text, words }, inspection }: Props): JSX.Element {
  const { winning, moves, moveCount, outcome } = inspection;
  if (winning[0]) return <p>{text.why.won(words.inProse(winning[0]))}</p>;
  if (moves.length === 0) return <p>{outcome === "P" ? text.why.lostAtEnd : text.why.wonAtEnd}</p>;
  const listed = moves.slice(0, LISTED_REFUTATIONS);
  const rows = listed.map((move) => [
    words.move(move),
    move.refutation ? words.move(move.refutation) : text.why.lastMove,
  ]);
  const rest = BigInt(moveCount) - BigInt(listed.length);
  return (
    <>
      <p>{text.why.lost}</p>
      <div class="refutations">
        <Table label={text.why.reply} head={[text.why.move, text.why.reply]} rows={rows} />
      </div>
      {rest > 0 && <p>{text.verdict.more(rest)}</p>}
    </>
  );
}

function CheckResult({ context: { text, words, setup }, check }: { context: Context; check: Check }): JSX.Element {
  const { kernel, others, stable, dominating, upto } = check;
  return (
    <div role="status">
      <p class={stable ? "passed" : "complaint"}>
        {stable ? text.check.stable(kernel, check.movesFromKernel) : text.check.unstable}
      </p>
      <p class={dominating ? "passed" : "complaint"}>
        {dominating ? text.check.dominating(others) : text.check.undominated}
      </p>
      <p class="overline">
        {text.check.scope(kernel + others, upto ? words.position(upto) : undefined)}{" "}
        {setup.rule === "misere" && text.check.extraMove}
      </p>
    </div>
  );
}

/** The reason for a verdict: by the graph, and beside it by the formula. */
export function Why({ context, inspection, check }: Props & { check?: Check }): JSX.Element {
  const { text, actions } = context;
  const { formula } = inspection;
  return (
    <Card title={text.why.title}>
      {inspection.outcome === "N" && <Reason context={context} inspection={inspection} />}
      {formula && <WorkedFormula context={context} inspection={inspection} formula={formula} />}
      {inspection.outcome === "P" && <Reason context={context} inspection={inspection} />}
      <Fold title={text.why.proof}>
        {formula?.kind === "goldenPair" && (
          <p>
            {text.goldenPair.pairs} {context.setup.rule === "misere" && text.goldenPair.misere}{" "}
            {text.goldenPair.aperiodic}
          </p>
        )}
        <p>{formula ? text.why.proves : text.why.noFormula}</p>
      </Fold>
      <Fold title={text.check.ask} open={!!check} onToggle={(checked) => actions.note({ checked })}>
        {check && <CheckResult context={context} check={check} />}
      </Fold>
    </Card>
  );
}
