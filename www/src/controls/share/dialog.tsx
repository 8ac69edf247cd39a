// Share: the author's choices, a preview of what students get, and the ways to hand it on.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Shown } from "../../modes";
import { CONTROLS, MOST_WORKSHEETS } from "../../state/settings";
import { addToHomework } from "../homework/adding";
import { addStep } from "../lesson/editor";
import { Button, Segments, SegmentsRow, Slider, Switch } from "../widgets";
import { givesHints, offersHiding, offersHints, offersSolution, offersStart, sharedSpec, useChoices } from "./choices";
import { ExportOffer } from "./export";
import { FileOffer } from "./offer";
import { FilePreview, LivePreview } from "./preview";
import { WayOffer } from "./ways";

export function ShareDialog({ shown, onClose }: { shown: Shown; onClose(): void }): JSX.Element {
  const { place, text, words } = shown;
  const says = text.share;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const [choices, choose] = useChoices(shown);
  const { purpose, way, format, controls, hidden, colours, variants } = choices;
  const spec = sharedSpec(shown, choices);
  const toggle = (control: (typeof CONTROLS)[number]) =>
    choose({ controls: CONTROLS.filter((other) => controls.includes(other) !== (other === control)) });
  const addToLesson = () => {
    addStep(text, words.title, { ...shown.spec, answers: spec.answers ?? "" });
    dialog.current?.close();
    shown.actions.change({ page: "editor" });
  };
  return (
    <dialog ref={dialog} aria-label={says.title} onClose={onClose}>
      <div class="toolbar">
        <Segments
          label={says.title}
          value={purpose}
          names={says.purposes}
          onChange={(purpose) => choose({ purpose })}
        />
        {!place && <Button label={text.editor.addFromShare} onClick={addToLesson} />}
        <Button label={says.close} onClick={() => dialog.current?.close()} />
      </div>
      <div class="share">
        <div class="choices">
          {purpose === "embed" && (
            <>
              <Segments label={says.purposes.embed} value={way} names={says.ways} onChange={(way) => choose({ way })} />
              <p class="overline">{says.wayNotes[way]}</p>
              <WayOffer way={way} spec={spec} title={words.title} text={text} />
              {place?.slide.question && !place.asking && !choices.fromStart && <p>{says.freshStep}</p>}
              {!place && <h2>{says.studentsSee}</h2>}
              {(place ? [] : CONTROLS).map((control) => (
                <Switch
                  key={control}
                  label={says.controls[control]}
                  on={controls.includes(control)}
                  onChange={() => toggle(control)}
                />
              ))}
            </>
          )}
          {purpose === "export" && <ExportOffer shown={shown} spec={spec} choices={choices} choose={choose} />}
          {purpose === "worksheet" && (
            <>
              <p class="overline">{place ? text.lessons.handout : says.worksheetNote}</p>
              {!place && (
                <Slider
                  label={says.variants}
                  value={variants}
                  least={1}
                  most={MOST_WORKSHEETS}
                  onChange={(variants) => choose({ variants })}
                />
              )}
              <h2>{says.purposes.worksheet}</h2>
              <FileOffer text={text} spec={spec} format="worksheet" />
              <h2>{text.worksheet.solutions}</h2>
              <FileOffer text={text} spec={spec} format="solutions" />
            </>
          )}
          {purpose === "worksheet" && !place && (
            <>
              <h2>{text.pages.homework}</h2>
              <p class="overline">{text.homework.fromShare}</p>
              <div class="chips">
                <Button
                  label={text.homework.addThis}
                  onClick={() => {
                    dialog.current?.close();
                    addToHomework(shown);
                  }}
                />
              </div>
            </>
          )}
          {offersSolution(shown, choices) && (
            <Switch
              label={text.tasks.offerSolution}
              on={choices.solution}
              onChange={(solution) => choose({ solution })}
            />
          )}
          {offersHints(shown, choices) && (
            <Switch label={text.play.hints} on={givesHints(shown, choices)} onChange={(hints) => choose({ hints })} />
          )}
          {offersStart(shown, choices) && (
            <Switch label={says.fromStart} on={choices.fromStart} onChange={(fromStart) => choose({ fromStart })} />
          )}
          {offersHiding(shown, choices) && (
            <Switch label={text.settings.hidden} on={hidden} onChange={(hidden) => choose({ hidden })} />
          )}
          {purpose !== "embed" && (
            <SegmentsRow
              label={says.colours}
              value={colours}
              names={says.colourChoices}
              onChange={(colours) => choose({ colours })}
            />
          )}
        </div>
        <section class="preview" aria-label={says.preview}>
          {purpose === "embed" ? (
            <LivePreview spec={spec} />
          ) : (
            <FilePreview spec={spec} format={purpose === "worksheet" ? purpose : format} label={says.preview} />
          )}
        </section>
      </div>
    </dialog>
  );
}
