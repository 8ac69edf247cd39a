// The page on which homework is put together. All of it lives in the address.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { assemble, lookOf } from "../../export/homework/assignment";
import { LONGEST_LINK, linkTo, reachOf } from "../../export/links";
import type { Shown } from "../../modes";
import {
  type Homework,
  LONGEST_HOMEWORK,
  MOST_QUESTIONS,
  questionOf,
  readHomework,
  writeHomework,
} from "../../state/homework";
import { Kept } from "../../state/kept";
import { readSettings } from "../../state/settings";
import type { Store } from "../../state/store";
import { explain, type Text } from "../../text";
import { examplesOfGame } from "../../text/examples";
import { sayIn } from "../../text/phrases";
import type { Spec } from "../../wire/facts";
import { Refusal } from "../../wire/refusal";
import { GAMES } from "../../wire/registry";
import { Entry } from "../entry";
import { Field } from "../field";
import { download, Snippet } from "../share/offer";
import { FileButton, readText } from "../source";
import { Button, Card, Fold, Select } from "../widgets";
import { asQuestion, homeworkIn } from "./adding";
import { useDealings } from "./dealing";
import { fileName, HandOut } from "./hand-out";
import { Preview } from "./preview";
import { QuestionCard } from "./question";

/** The address holds the homework, but a tab is soon closed. */
const LAST = new Kept<string>("kernspiel homework", (stored) => typeof stored === "string");

function Keeping({
  text,
  homework,
  onOpen,
}: {
  text: Text;
  homework: Homework;
  onOpen(written: string): void;
}): JSX.Element {
  const says = text.homework;
  const [fault, setFault] = useState<string>();
  const [written, page] = [writeHomework(homework), new URL(location.href)];
  const link = linkTo(page, { lang: text.language, page: "homework", homework: written });
  const open = async (file: File) => {
    const { source, fault } = await readText(file, 4 * LONGEST_HOMEWORK, text);
    const read = source && homeworkIn({ homework: source });
    setFault(read instanceof Refusal ? explain(read, text) : fault);
    if (read && !(read instanceof Refusal)) onOpen(writeHomework(read));
  };
  const isEmpty = homework.questions.length === 0;
  return (
    <Card title={says.keep}>
      <p class="overline">{says.keepNote}</p>
      <div class="chips">
        <Button
          label={says.saveFile}
          disabled={isEmpty}
          onClick={() => download(`${fileName(homework.title || says.untitled)}.txt`, "text/plain", `${written}\n`)}
        />
        <FileButton label={says.openFile} onFile={open} />
      </div>
      {fault && (
        <p class="complaint" role="alert">
          {fault}
        </p>
      )}
      {!isEmpty && reachOf(page) !== "none" && (
        <Fold title={text.share.ways.link}>
          {link.length > LONGEST_LINK && (
            <p>{`${text.share.tooLong(link.length, LONGEST_LINK)} ${text.share.useFile}`}</p>
          )}
          <Snippet text={text} label={text.share.ways.link} value={link} />
        </Fold>
      )}
    </Card>
  );
}

export function Builder({ store, text }: { store: Store<Shown>; text: Text }): JSX.Element {
  const says = text.homework;
  const shown = store.shown as Shown;
  const read = homeworkIn(shown.spec);
  const homework = read instanceof Refusal ? readHomework() : read;
  const { title, variants, seed, questions } = homework;
  const edit = (change: Partial<Homework>) => store.change({ homework: writeHomework({ ...homework, ...change }) });
  const add = (question: Spec) => edit({ questions: [...questions, question] });
  const last = questions.length === 0 && LAST.read();
  useEffect(() => {
    if (questions.length > 0) LAST.keep(writeHomework(homework));
  }, [shown.spec.homework]);
  const dealings = useDealings(homework, lookOf({ ...shown.spec, theme: "", lang: text.language }));
  const dealt = dealings.flatMap(({ dealt }) => dealt ?? []);
  const isReady = dealt.length === questions.length && dealt.length > 0;
  const assignment = useMemo(
    () => (isReady ? assemble(homework, dealt, text) : undefined),
    [isReady, shown.spec.homework, shown.spec.notation, text],
  );
  const gameNames = GAMES.map(({ name }) => [name, sayIn(text, name)("gallery") || sayIn(text, name)("name")]);
  const setNumber = (key: "variants" | "seed") => async (typed: string) =>
    edit({ [key]: readSettings({ [key]: typed.trim() || "–" })[key] });
  return (
    <div class="page homework">
      <h1>{text.pages.homework}</h1>
      <p>{says.intro}</p>
      {read instanceof Refusal && (
        <p class="complaint" role="alert">
          {explain(read, text)}
        </p>
      )}
      <div class="builder">
        <div class="choices">
          <Card>
            <Field label={says.title} keys={[]} value={title} onCommit={(title) => edit({ title })} />
            <Entry text={text} label={text.share.variants} value={`${variants}`} onCommit={setNumber("variants")} />
            <Entry text={text} label={says.seed} value={`${seed}`} onCommit={setNumber("seed")} />
          </Card>
          {questions.map((question, index) => (
            <QuestionCard
              key={index}
              text={text}
              number={index + 1}
              question={question}
              dealing={dealings[index] ?? {}}
              onChange={(next) => edit({ questions: questions.with(index, next) })}
              onRemove={() => edit({ questions: questions.toSpliced(index, 1) })}
              onMoveUp={
                index > 0
                  ? () => edit({ questions: questions.toSpliced(index, 1).toSpliced(index - 1, 0, question) })
                  : undefined
              }
              onOpen={(figure) => store.go({ ...figure, mode: "", view: "board" })}
              onFewer={(variants) => edit({ variants })}
            />
          ))}
          <Card title={says.add}>
            {questions.length < MOST_QUESTIONS ? (
              <>
                <div class="chips">
                  <Button
                    label={says.addShown(shown.words.title)}
                    primary={questions.length === 0}
                    onClick={() => add(asQuestion(shown))}
                  />
                  {last && <Button label={says.restore} onClick={() => store.change({ homework: last })} />}
                </div>
                <Select
                  label={says.addGame}
                  value=""
                  names={{ "": "…", ...Object.fromEntries(gameNames) }}
                  commands
                  onChange={(game) =>
                    add(questionOf({ ...examplesOfGame(game, text)[0]?.spec, upto: "", exercise: "", task: "move" }))
                  }
                />
                <p class="overline">{says.addNote}</p>
              </>
            ) : (
              <p>{text.problems.tooManyQuestions({ kind: "tooManyQuestions", limit: MOST_QUESTIONS })}</p>
            )}
          </Card>
          <HandOut text={text} assignment={assignment} />
          <Keeping text={text} homework={homework} onOpen={(homework) => store.change({ homework })} />
        </div>
        <div class="card sheet">
          {assignment ? (
            <Preview assignment={assignment} />
          ) : (
            <p>
              {questions.length === 0
                ? says.empty
                : dealings.some(({ refusal }) => refusal)
                  ? says.blocked
                  : text.page.computing}
            </p>
          )}
        </div>
      </div>
    </div>
  );
}
