// The page of an address without keys: what this is, a game to play at once, and the ways on.

import { h, type JSX } from "preact";
import { useState } from "preact/hooks";
import type { Shown } from "../../modes";
import { only } from "../../state/spec";
import type { Store } from "../../state/store";
import type { Text } from "../../text";
import type { Spec } from "../../wire/facts";
import { Button } from "../widgets";
import { openAfresh } from "./gallery";
import { Link, Tile } from "./tile";

const FIRST_MATCH = { game: "subtraction", take: "1,2", at: "10", upto: "10", mode: "play", controls: "none" };
const FIRST_LESSON = { lesson: "kernel" };
const SIGNATURES = {
  wythoff: { game: "wythoff", view: "grid" },
  nim: { game: "nim", at: "5,4,1", view: "cube" },
  hex: { game: "hex", size: "7", moves: "d4;c3;e2;c5;e5", view: "board" },
};

interface Props {
  store: Store<Shown>;
  text: Text;
  /** Asks for a game, and opens Share on it. */
  onShare(): void;
}

function FirstMatch({ store, text }: Omit<Props, "onShare">): JSX.Element {
  const says = text.start.match;
  const [played, setPlayed] = useState<Spec>({});
  const [winner, setWinner] = useState<string>();
  const [explained, setExplained] = useState(false);
  const spec = {
    ...FIRST_MATCH,
    ...only(store.shown?.spec ?? {}, ["theme"]),
    lang: text.language,
    // New attributes start the figure afresh, so the game that is explained has to be among them.
    ...(explained ? { view: "strip", hints: "always", ...played } : { view: "board", hints: "off" }),
  };
  // The host page should hear only of the playground's own figure.
  const listeners = {
    "onkernspiel-move": (event: Event) => event.stopPropagation(),
    "onkernspiel-change": (event: HTMLElementEventMap["kernspiel-change"]) => {
      event.stopPropagation();
      if (explained && event.detail.spec.moves === played.moves) return;
      setWinner(undefined);
      setExplained(false);
    },
    "onkernspiel-result": (event: HTMLElementEventMap["kernspiel-result"]) => {
      event.stopPropagation();
      setPlayed(only(event.detail.spec, ["at", "moves", "opening"]));
      if (event.detail.kind === "game") setWinner(event.detail.winner ?? undefined);
    },
  };
  return (
    <section class="card first-match">
      <h2>{says.title}</h2>
      <p>{says.rules}</p>
      {h("kern-spiel", { ...spec, ...listeners })}
      <div class="afterwards" role="status">
        {winner && !explained && (
          <Button label={winner === "you" ? says.whyWon : says.whyLost} primary onClick={() => setExplained(true)} />
        )}
        {explained && <p>{`${says.green} ${winner === "you" ? says.won : says.lost}`}</p>}
        {explained && (
          <Link class="button primary" spec={FIRST_LESSON} onFollow={(spec) => store.go(spec)}>
            {says.lesson}
          </Link>
        )}
      </div>
    </section>
  );
}

export function Start({ store, text, onShare }: Props): JSX.Element {
  const says = text.start;
  const turnTo = (spec: Spec) => store.change(spec);
  const ways = [
    [says.ways.learn, { page: "lessons" }, turnTo],
    [says.ways.explore, { page: "gallery" }, turnTo],
    [says.ways.make, { page: "gallery" }, onShare],
  ] as const;
  return (
    <div class="page start">
      <div class="welcome">
        <h1>{says.title}</h1>
        <p>{says.sentence}</p>
      </div>
      <FirstMatch store={store} text={text} />
      <div class="ways">
        {ways.map(([[title, more], spec, follow]) => (
          <Link key={title} class="card way" spec={spec} onFollow={follow}>
            <b>{title}</b>
            <span>{more}</span>
          </Link>
        ))}
      </div>
      <div class="signatures">
        {Object.entries(SIGNATURES).map(([name, spec]) => {
          const [title, more] = says.signatures[name as keyof typeof SIGNATURES];
          const picture = { ...spec, lang: text.language };
          return (
            <Tile key={name} spec={spec} picture={picture} onFollow={(spec) => openAfresh(store, spec)}>
              <b>{title}</b>
              <span class="overline">{more}</span>
            </Tile>
          );
        })}
      </div>
    </div>
  );
}
