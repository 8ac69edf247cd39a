// The review of a game, played or recorded: which turns gave something away.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Review } from "../../modes/review";
import type { Text } from "../../text";
import { Button, Table } from "../widgets";

interface Props {
  text: Text;
  /** Without a summary while the answers are hidden. */
  review: Review;
  /** Where the game can be stepped through: how many turns lead to the position on show, and the way to another. */
  stepping?: { at?: number; go(turns: number): void };
}

export function ReviewTable({
  text,
  review: { summary, turns, decisive, searchLonger },
  stepping,
}: Props): JSX.Element {
  const [says, box] = [text.review, useRef<HTMLDivElement>(null)];
  const inView = stepping?.at === undefined ? decisive : stepping.at - 1;
  useLayoutEffect(() => {
    const scroller = box.current?.querySelector(".scroller");
    const row = box.current?.querySelectorAll<HTMLElement>("tbody tr")[Math.max(0, inView ?? 0)];
    if (row) scroller?.scrollTo({ top: row.offsetTop - scroller.clientHeight / 2 });
  }, [inView]);
  const rows = turns.map(({ player, move: name, mistake, share }, index) => {
    return [
      `${index + 1}. ${player}`,
      <>
        {stepping ? (
          <button
            type="button"
            aria-label={`${index + 1}. ${player} ${name}`}
            aria-current={index + 1 === stepping.at ? "step" : undefined}
            onClick={() => stepping.go(index + 1)}
          >
            {name}
          </button>
        ) : (
          name
        )}
        {mistake && <small>{mistake}</small>}
      </>,
      ...(summary ? [share] : []),
    ];
  });
  return (
    <div class={stepping ? "review stepping" : "review"} ref={box}>
      {summary && <p>{summary}</p>}
      {searchLonger && (
        <div class="chips">
          <Button label={text.page.searchLonger} onClick={searchLonger} />
        </div>
      )}
      <Table
        label={says.title}
        head={[says.player, text.why.move, ...(summary ? [says.share] : [])]}
        rows={rows}
        isMarked={(row) => row === decisive}
      />
    </div>
  );
}
