// What a student sees of a SCORM package: one question at a time, and the score.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Progress as Computing, Figure } from "../../controls/figure";
import { Button } from "../../controls/widgets";
import { specOn } from "../../export/homework/deal";
import type { Packaged } from "../../export/homework/scorm";
import { loadScreen, type Shown } from "../../modes";
import { Notebook } from "../../state/notebook";
import { Store } from "../../state/store";
import { explain, TEXTS } from "../../text";
import type { Platform } from "./platform";
import { isFinished, isSolved, type Mark, marked, reportOf, scoreOf, sheetOf, unpacked } from "./progress";

const SIGNS: Record<Mark, string> = { open: "", wrong: " ✗", late: " ½", right: " ✓" };

interface Props {
  homework: Packaged;
  platform: Platform;
  host: HTMLElement;
}

export function Player({ homework: { title, language, sheets, questions }, platform, host }: Props): JSX.Element {
  const text = TEXTS[language];
  const says = text.homework.player;
  const sheet = useMemo(() => sheetOf(platform.read("cmi.core.student_id"), sheets), []);
  const [progress, setProgress] = useState(() => unpacked(platform.read("cmi.suspend_data"), questions.length));
  const [, redraw] = useState({});
  const [confirming, setConfirming] = useState(false);
  const { question, marks } = progress;
  const finished = isFinished(progress);

  const notebook = useMemo(() => Object.assign(new Notebook(), { attempts: progress.attempts }), []);
  const store = useMemo(() => {
    const record = ({ screen: { result } }: Shown) =>
      setProgress((before) => {
        const counts = result?.kind === "exercise" && !isFinished(before);
        const marks = before.marks.map((mark, index) =>
          counts && index === question ? marked(mark, result.correct) : mark,
        );
        return { ...before, marks, attempts: notebook.attempts };
      });
    return new Store<Shown>(
      (spec, around, keep) => loadScreen(spec, { ...around, activity: { ...around.activity, assigned: true } }, keep),
      () => redraw({}),
      record,
      false,
      notebook,
    );
  }, [question]);
  useEffect(() => {
    const dealt = questions[question];
    if (dealt) store.open({ ...specOn(dealt, sheet), controls: "title", solution: finished ? "" : "off" });
    return () => store.close();
  }, [store, finished]);
  useEffect(() => {
    platform.save(reportOf(progress));
    redraw({});
  }, [JSON.stringify(progress)]);

  const go = (question: number) => setProgress({ ...progress, question });
  const unsolved = marks.filter((mark) => !isSolved(mark)).length;
  const { shown, rejected } = store;
  return (
    <div
      class="root automatic playground assignment"
      lang={language}
      data-state={shown && store.progress === undefined ? "ready" : "busy"}
    >
      <header>
        <b>{title}</b>
        <nav aria-label={says.questions}>
          {marks.map((mark, index) => (
            <button
              key={index}
              type="button"
              class="button"
              aria-pressed={index === question}
              aria-label={`${text.homework.question(index + 1)}: ${says.marks[mark]}`}
              onClick={() => go(index)}
            >
              {index + 1}
              {SIGNS[mark]}
            </button>
          ))}
        </nav>
        <span role="status">{says.score(scoreOf(progress))}</span>
      </header>
      <main class="main">
        {(!platform.connected || platform.failed || rejected) && (
          <p class="complaint banner" role="alert">
            {rejected ? explain(rejected.refusal, text) : platform.connected ? says.notSaved : says.notConnected}
          </p>
        )}
        {shown ? (
          <Figure shown={shown} store={store} host={host} underHeader findings={[]} />
        ) : (
          !rejected && <Computing store={store} text={text} />
        )}
        <div class="buttons">
          {question + 1 < marks.length && (
            <Button label={says.next} primary={isSolved(marks[question] ?? "open")} onClick={() => go(question + 1)} />
          )}
          {!finished && (
            <Button
              label={confirming ? says.confirm(unsolved) : says.handIn}
              onClick={() => (confirming ? setProgress({ ...progress, handedIn: true }) : setConfirming(true))}
            />
          )}
        </div>
        <p class="overline">
          {finished ? says.finished : says.scoring} {!finished && platform.connected && `${says.saving} `}
          {sheets > 1 && `${text.homework.variant(sheet + 1)}.`}
        </p>
      </main>
    </div>
  );
}
