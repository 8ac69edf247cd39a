// One figure with as much round it as its author has chosen.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Finding } from "../lessons/check";
import type { Shown } from "../modes";
import { cellText } from "../modes/listing";
import { hasBar } from "../modes/screen";
import { CONTROLS } from "../state/settings";
import type { Store } from "../state/store";
import type { Text } from "../text";
import { Controls } from "./bar";
import { Cards } from "./cards";
import { Notes } from "./cards/notes";
import { LessonCards, LessonTitle } from "./lesson";
import { PresentBar, startPresenting } from "./present";
import { ExamplesCard, SettingsCard } from "./settings";
import { Stage } from "./stage";
import { Toolbar } from "./toolbar";
import { Button, Fold, Table } from "./widgets";

const LISTED_POSITIONS = 400;
/** These leave room below them, where the settings then stand. */
const LOW_VIEWS = ["strip", "planes", "scatter", "linked"];

function Listing({ shown: { screen, text } }: { shown: Shown }): JSX.Element {
  const [open, setOpen] = useState(false);
  const listing = open ? screen.listing(LISTED_POSITIONS) : undefined;
  return (
    <Fold title={text.listing.title} open={open} onToggle={setOpen}>
      {listing && (
        <Table
          label={text.listing.title}
          head={listing.head}
          rows={listing.rows.map((row) => row.map((cell) => cellText(cell, text.language)))}
        />
      )}
      {listing && listing.total > listing.rows.length && (
        <p class="overline">{text.listing.cut(listing.rows.length, listing.total)}</p>
      )}
    </Fold>
  );
}

/** It appears late, so that a quick figure shows no flicker. */
export function Progress({ store, text }: { store: Store<Shown>; text: Text }): JSX.Element {
  return (
    <div class="progress">
      <progress value={store.progress || undefined} aria-label={text.page.computing} />
      <span>{text.page.computing}</span>
      <Button label={text.page.cancel} onClick={() => store.giveUp()} />
    </div>
  );
}

/** Work that goes on behind the figure, or that was stopped short. */
function Behind({ store, shown: { text, working } }: { store: Store<Shown>; shown: Shown }): JSX.Element | null {
  const { progress, halted } = store.answers;
  if (!working() && !halted) return null;
  return (
    <div class="progress behind">
      {working() && <progress value={progress || undefined} aria-label={text.page.computing} />}
      <span>{working() ? text.page.computing : text.page.halted}</span>
      <Button
        label={working() ? text.page.cancel : text.page.resume}
        onClick={() => (working() ? store.giveUp() : store.resume())}
      />
    </div>
  );
}

/** Green marks lost positions on some figures and winning moves on others, so a line says that this is one idea. */
function Motto({ shown: { screen, settings, text } }: { shown: Shown }): JSX.Element | null {
  const shows = (wanted: string) => screen.stage.legend.some(([swatch]) => swatch === wanted);
  const meaning = shows("kernel") ? text.green.meaning : shows("winningCell") && text.green.tick;
  if (!meaning || settings.theme === "mono") return null;
  return (
    <p class="motto overline">
      <b>{text.green.motto}</b> {meaning}
    </p>
  );
}

interface Props {
  shown: Shown;
  store: Store<Shown>;
  host: HTMLElement;
  /** Whether a top bar stands above it, which then has the Present button. */
  underHeader: boolean;
  /** What is wrong with the lesson, if the figure belongs to one. */
  findings: Finding[];
}

export function Figure({ shown, store, host, underHeader, findings }: Props): JSX.Element {
  const { settings, screen, place, text, words } = shown;
  const { controls = CONTROLS, present, mode } = settings;
  const { timer } = screen;
  const idle = store.progress === undefined;
  useEffect(() => {
    const pending = timer && idle ? setTimeout(timer.run, timer.milliseconds) : undefined;
    return () => clearTimeout(pending);
  }, [shown.query, !timer, idle]);

  const [titled, withCards, withSettings] = (["title", "cards", "settings"] as const).map(
    (one) => controls.includes(one) && !place,
  );
  const presentable = controls.includes("present") && !underHeader && !present;
  // A projector has little room for the cards beside a wide figure, so there they wait to be asked for.
  const [explained, setExplained] = useState<boolean>();
  const wide = screen.stage.panels.length > 1 || screen.view === "strip" || mode !== "explore";
  const crowded = !place && (!withCards || !(explained ?? !wide));
  const captioned =
    settings.caption ?? (mode !== "explore" || screen.captioned || (place && !place.asking) || (present && crowded));
  const tall = screen.stage.panels.length > 1 || screen.view === "slices";
  const side = useRef<HTMLDivElement>(null);
  const toCard = () => {
    side.current?.focus({ preventScroll: true });
    side.current?.scrollIntoView();
  };
  const drawn = !place || !!place.figure.game;
  const classes = place
    ? ["taught", !drawn && "prose-only"]
    : [crowded && "crowded", LOW_VIEWS.includes(screen.view) && "low", !withCards && "single"];
  return (
    <div class={["layout", ...classes.filter(Boolean)].join(" ")}>
      {(titled || place || present || presentable) && (
        <div class="intro">
          {present ? (
            <PresentBar shown={shown} host={host}>
              {withCards && (
                <Button label={text.present.explain} pressed={!crowded} onClick={() => setExplained(crowded)} />
              )}
            </PresentBar>
          ) : place ? (
            <LessonTitle shown={shown} place={place} />
          ) : (
            titled && <h1>{words.title}</h1>
          )}
          {presentable && <Button label={text.present.start} onClick={() => startPresenting(shown, host)} />}
          {titled && words.rules.map((sentence) => <p key={sentence}>{sentence}</p>)}
        </div>
      )}
      {drawn && (
        <div class={`card figure ${hasBar(screen) ? "acting" : ""}`}>
          {!place && <Toolbar shown={shown} notebook={store.notebook} />}
          <Stage shown={shown} />
          <div class={`dock ${mode === "explore" ? "" : "docked"}`}>
            <div class={captioned ? "status" : tall && settings.caption !== false ? "status tall" : "status unseen"}>
              <p class="caption" aria-live="polite">
                {screen.caption.replace(/, (?=\d)/g, ",\u00a0")}
              </p>
              {screen.toCard && withCards && !present && <Button label={screen.toCard} onClick={toCard} />}
            </div>
            <p
              class={shown.look.views.includes(screen.view) && !captioned ? "caption hint" : "unseen"}
              aria-live="polite"
            >
              {screen.focus}
            </p>
            <Controls text={text} controls={screen.bar ?? []} />
          </div>
          {!withCards && !place && !present && mode === "explore" && screen.reveal?.shown === false && (
            <div class="buttons">
              <Button label={text.present.reveal} onClick={screen.reveal.toggle} />
            </div>
          )}
          {withCards && mode === "explore" && !screen.captioned && <Motto shown={shown} />}
          {idle ? <Behind store={store} shown={shown} /> : <Progress store={store} text={text} />}
        </div>
      )}
      {withSettings && (
        <div class="rules">
          <SettingsCard shown={shown} />
        </div>
      )}
      {(withCards || place) && (
        // On a projector it scrolls, and so has to take the focus.
        <div class="side" ref={side} tabIndex={present ? 0 : screen.toCard ? -1 : undefined}>
          {!place && <Notes context={shown} />}
          {place ? (
            <LessonCards shown={shown} place={place} playground={underHeader} findings={findings} />
          ) : (
            <Cards context={shown} cards={screen.cards} />
          )}
        </div>
      )}
      <div class={`setup ${withSettings ? "" : "unseen"}`}>
        {withSettings && <ExamplesCard shown={shown} onExample={(example) => store.go(example)} />}
        {drawn && <Listing shown={shown} />}
      </div>
    </div>
  );
}
