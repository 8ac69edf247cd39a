// Everything inside <kern-spiel>.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Shown } from "../modes";
import type { Store } from "../state/store";
import { explain, type Text } from "../text";
import type { Spec } from "../wire/facts";
import { Complaint } from "./field";
import { Figure, Progress } from "./figure";
import { Header } from "./header";
import { Builder } from "./homework/builder";
import { Editor } from "./lesson/editor";
import { useFindings, Warnings } from "./lesson/findings";
import { Gallery, openAfresh } from "./pages/gallery";
import { Glossary } from "./pages/glossary";
import { Lessons } from "./pages/lessons";
import { Start } from "./pages/start";
import { startPresenting } from "./present";
import { ShareDialog } from "./share/dialog";
import { Switcher } from "./switcher";
import { Button } from "./widgets";

const PAGES = {
  start: Start,
  gallery: Gallery,
  lessons: Lessons,
  homework: Builder,
  glossary: Glossary,
  editor: Editor,
};

interface Props {
  store: Store<Shown>;
  text: Text;
  host: HTMLElement;
  /** The playground is the main part of its page, and has a top bar unless its controls were chosen. */
  playground: boolean;
}

export function App({ store, text, host, playground }: Props): JSX.Element {
  const { shown, rejected = store.refusedSource } = store;
  const { present, controls, page, theme = "automatic" } = shown?.settings ?? {};
  const [sharing, setSharing] = useState(false);
  const [switching, setSwitching] = useState<"toLook" | "toShare">();
  const complaint = rejected && { ...rejected, message: explain(rejected.refusal, text) };
  const withHeader = playground && !present && !controls && !!shown;
  const Page = withHeader && page ? PAGES[page] : undefined;
  useEffect(() => Page && setSharing(false), [Page]);
  const switchTo = (spec: Spec) => {
    openAfresh(store, spec);
    setSharing(switching === "toShare");
  };
  const { findings } = useFindings(Page ? undefined : shown?.spec.lesson, text);
  const classes = [theme, playground && "playground", present && "present", controls?.length === 0 && "bare"];
  const Main = playground ? "main" : "div";
  return (
    <div class={["root", ...classes.filter(Boolean)].join(" ")} lang={text.language}>
      {withHeader && (
        <Header shown={shown} onSwitch={() => setSwitching("toLook")}>
          {!Page && <Button label={text.present.start} onClick={() => startPresenting(shown, host)} />}
          {!Page && <Button label={text.share.title} onClick={() => setSharing(true)} />}
        </Header>
      )}
      <Main class="main">
        {complaint && !complaint.typed && (
          <p class="complaint banner" role="alert">
            {complaint.message} {complaint.replaced && text.page.replaced}
          </p>
        )}
        {!present && findings.length > 0 && <Warnings findings={findings} text={text} />}
        <Complaint.Provider value={complaint}>
          {Page ? (
            <Page store={store} text={text} onShare={() => setSwitching("toShare")} />
          ) : (
            shown && <Figure shown={shown} store={store} host={host} underHeader={withHeader} findings={findings} />
          )}
        </Complaint.Provider>
        {!shown && !complaint && <Progress store={store} text={text} />}
        {rejected?.refusal.problem.kind === "noWasm" && <slot />}
        {switching && <Switcher text={text} onChoose={switchTo} onClose={() => setSwitching(undefined)} />}
        {sharing && shown && !Page && <ShareDialog shown={shown} onClose={() => setSharing(false)} />}
      </Main>
    </div>
  );
}
