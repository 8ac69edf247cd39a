// A claim about the kernel, and what the table says to it.

import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Context } from "../../modes/context";
import { kernelSequence } from "../../modes/positions/conjecture";
import type { Conjecture } from "../../modes/screen";
import { Button, Card, Fold } from "../widgets";

/** So many positions of the kernel are on show. The button copies the others too. */
const SHOWN_KERNEL = 40;

interface FieldProps {
  label: string;
  value: string;
  placeholder: string;
  button: string;
  fault?: string;
  onCommit(claim: string): void;
}

/** It is read on Enter or on leaving. A claim that cannot be read leaves the figure as it is. */
function ClaimField({ label, value, placeholder, button, fault, onCommit }: FieldProps): JSX.Element {
  const [id, [typing, setTyping]] = [useId(), useState<string>()];
  const commit = () => typing !== undefined && typing !== value && onCommit(typing);
  return (
    <div class="claim">
      <div class="row">
        <label for={id}>{label}</label>
        <input
          id={id}
          type="text"
          value={typing ?? value}
          placeholder={placeholder}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={fault ? true : undefined}
          aria-describedby={fault && `${id}-why`}
          onInput={({ currentTarget }) => setTyping(currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && commit()}
          onBlur={() => {
            commit();
            setTyping(undefined);
          }}
        />
      </div>
      <div class="chips">
        <Button label={button} onClick={commit} />
      </div>
      {fault && (
        <p id={`${id}-why`} class="complaint" role="alert">
          {fault}
        </p>
      )}
    </div>
  );
}

function Sequence({ context: { text }, outcome }: { context: Context; outcome: ArrayLike<number> }): JSX.Element {
  const [says, { positions, cut }] = [text.conjecture, kernelSequence(outcome)];
  const [copied, setCopied] = useState<{ sequence: string; done: boolean }>();
  const sequence = positions.join(", ");
  const copy = async () => {
    const done = await navigator.clipboard?.writeText(sequence).then(
      () => true,
      () => false,
    );
    setCopied({ sequence, done });
  };
  const done = copied?.sequence === sequence ? !!copied.done : undefined;
  // Where the page may not use the clipboard, all of it is there to be selected.
  const shown = done === false ? positions : positions.slice(0, SHOWN_KERNEL);
  return (
    <>
      <p class="sequence">
        {says.kernel(cut ? (positions.at(-1) ?? 0) : outcome.length - 1)} <span>{shown.join(", ") || says.empty}</span>
        {shown.length < positions.length && ", …"}
      </p>
      <div class="chips quiet">
        <Button label={says.copy} disabled={positions.length === 0} onClick={copy} />
        <span class="overline" role="status">
          {done !== undefined && (done ? says.copied : says.notCopied)}
        </span>
      </div>
    </>
  );
}

interface Props {
  context: Context;
  conjecture: Conjecture;
  /** Of a table of one number. */
  outcome?: ArrayLike<number>;
}

export function ConjectureCard({ context, conjecture, outcome }: Props): JSX.Element {
  const { settings, text, words, actions } = context;
  const [says, { names, fault, sentences, holds, counterexample }] = [text.conjecture, conjecture];
  const [unfolded, setUnfolded] = useState<boolean>();
  const open = unfolded ?? !!settings.claim;
  return (
    <Card>
      <Fold title={says.title} open={open} onToggle={setUnfolded}>
        {open && outcome && <Sequence context={context} outcome={outcome} />}
        {open && (
          <ClaimField
            label={says.label(names)}
            value={settings.claim ?? ""}
            placeholder={says.example(names)}
            button={says.test}
            fault={fault}
            onCommit={(claim) => actions.change({ claim })}
          />
        )}
        <p class={holds ? "passed" : undefined} role="status">
          {sentences.join(" ")}
        </p>
        {counterexample && (
          <div class="chips quiet">
            <Button
              label={says.show(words.position(counterexample))}
              onClick={() => actions.change({ at: counterexample.join(), zoom: "" })}
            />
          </div>
        )}
      </Fold>
    </Card>
  );
}
