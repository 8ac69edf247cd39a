// Everything inside <kern-spiel>.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Shown } from "../modes/mode";
import type { Store } from "../state/store";
import { explain, type Text } from "../text";
import { Complaint } from "./field";
import { Header } from "./header";
import { PresentBar, startPresenting } from "./present";
import { SettingsCard } from "./settings";
import { Stage } from "./stage";
import { Toolbar } from "./toolbar";
import { Button, Fold, Table } from "./widgets";

const LISTED_POSITIONS = 400;
/** These leave room below them, where the settings then stand. */
const LOW_VIEWS = ["strip", "planes"];

interface Props {
  store: Store;
  text: Text;
  host: HTMLElement;
  /** The playground has a top bar, and is the main part of its page. */
  playground: boolean;
}

function Listing({ shown: { screen, text } }: { shown: Shown }): JSX.Element {
  const [open, setOpen] = useState(false);
  const listing = open ? screen.listing(LISTED_POSITIONS) : undefined;
  return (
    <Fold title={text.listing.title} open={open} onToggle={setOpen}>
      {listing && <Table label={text.listing.title} head={listing.head} rows={listing.rows} />}
      {listing && listing.total > listing.rows.length && (
        <p class="overline">{text.listing.cut(listing.rows.length, listing.total)}</p>
      )}
    </Fold>
  );
}

/** It fades in late, so that a quick figure shows no flicker. */
function Progress({ store, text }: Pick<Props, "store" | "text">): JSX.Element {
  return (
    <div class="progress">
      <progress value={store.progress || undefined} aria-label={text.page.computing} />
      <span>{text.page.computing}</span>
      {store.shown && <Button label={text.page.cancel} onClick={() => store.cancel()} />}
    </div>
  );
}

function Figure({ shown, store, host, playground }: Props & { shown: Shown }): JSX.Element {
  const { spec, setup, settings, screen, text, words } = shown;
  const { timer } = screen;
  const idle = store.progress === undefined;
  useEffect(() => {
    const pending = timer && idle ? setTimeout(timer.run, timer.milliseconds) : undefined;
    return () => clearTimeout(pending);
  }, [shown.query, !timer, idle]);
  // In Explore the cards say it all, but a projector has no room for them beside two panels.
  const crowded = screen.stage.panels.length > 1 || screen.view === "strip" || settings.mode !== "explore";
  const captioned = settings.mode !== "explore" || (settings.present && crowded);
  return (
    <div class={`layout ${crowded ? "crowded" : ""} ${LOW_VIEWS.includes(screen.view) ? "low" : ""}`}>
      <div class="intro">
        {settings.present ? <PresentBar shown={shown} host={host} /> : <h1>{words.game.title(spec)}</h1>}
        <p>{words.game.rules(spec, setup.rule === "misere")}</p>
        {!playground && !settings.present && (
          <Button label={text.present.start} onClick={() => startPresenting(shown, host)} />
        )}
      </div>
      <div class={`card figure ${screen.bar ? "acting" : ""}`}>
        <Toolbar shown={shown} />
        <Stage shown={shown} />
        <p class={captioned ? "caption" : "unseen"} aria-live="polite">
          {captioned || !screen.focus ? screen.caption : ""}
        </p>
        <p class={screen.view === "board" && !captioned ? "caption hint" : "unseen"} aria-live="polite">
          {screen.focus}
        </p>
        {screen.bar}
        {!idle && <Progress store={store} text={text} />}
      </div>
      <div class="side">{screen.cards}</div>
      <div class="setup">
        <SettingsCard shown={shown} onPreset={(preset) => store.go(preset)} />
        <Listing shown={shown} />
      </div>
    </div>
  );
}

export function App(props: Props): JSX.Element {
  const { store, text, host, playground } = props;
  const { shown, rejected } = store;
  const complaint = rejected && { ...rejected, message: explain(rejected.refusal, text) };
  const presenting = shown?.settings.present;
  const Main = playground ? "main" : "div";
  return (
    <div class={`root ${playground ? "playground" : ""} ${presenting ? "present" : ""}`} lang={text.language}>
      {playground && !presenting && (
        <Header store={store} text={text}>
          {shown && <Button label={text.present.start} onClick={() => startPresenting(shown, host)} />}
        </Header>
      )}
      <Main class="main">
        {complaint && !complaint.typed && (
          <p class="complaint banner" role="alert">
            {complaint.message}
          </p>
        )}
        <Complaint.Provider value={complaint}>
          {shown ? <Figure {...props} shown={shown} /> : !complaint && <Progress store={store} text={text} />}
        </Complaint.Provider>
      </Main>
    </div>
  );
}
