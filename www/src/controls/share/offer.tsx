// Handing a text or a file to the user.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { exportFigure, FORMATS, type Format } from "../../export";
import { fromBase64 } from "../../export/homework/base64";
import { toAddress } from "../../state/spec";
import { explain, type Text } from "../../text";
import type { Spec } from "../../wire/facts";
import { Refusal } from "../../wire/refusal";
import { Button, Fold } from "../widgets";

export function download(name: string, type: string, content: string): void {
  // A file that is no text comes as a data URL, which may be too long for a link.
  const prefix = `data:${type};base64,`;
  const data = content.startsWith(prefix) ? fromBase64(content.slice(prefix.length)) : content;
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function print(page: string): void {
  const frame = Object.assign(document.createElement("iframe"), { srcdoc: page });
  frame.style.cssText = "position:fixed;width:0;height:0;border:0";
  frame.onload = () => {
    frame.contentWindow?.addEventListener("afterprint", () => frame.remove());
    frame.contentWindow?.print();
  };
  document.body.append(frame);
}

export function Snippet({ text, label, value }: { text: Text; label: string; value: string }): JSX.Element {
  const area = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();
  // Where the clipboard is closed to scripts, the text is at least selected.
  const copy = async () => {
    area.current?.select();
    const written = await navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    );
    if (written || document.execCommand("copy")) setCopied(value);
  };
  return (
    <>
      <textarea ref={area} readOnly rows={4} aria-label={label} value={value} />
      <div class="chips">
        <Button label={text.share.copy} primary disabled={!value} onClick={copy} />
        <span role="status">{copied === value && text.share.copied}</span>
      </div>
    </>
  );
}

interface Made {
  content: string;
  warnings: string[];
}

/** The file, or why there is none; `undefined` while it is being made. */
export function useExport(spec: Spec, format: Format): Made | Refusal | undefined {
  const [made, setMade] = useState<{ key: string; file: Made | Refusal }>();
  const key = `${format} ${spec.width} ${toAddress(spec)}`;
  useEffect(() => {
    const stop = new AbortController();
    const warnings: string[] = [];
    exportFigure(spec, format, stop, (warning) => warnings.push(warning)).then(
      (content) => setMade({ key, file: { content, warnings } }),
      (error) => {
        if (error instanceof Refusal) setMade({ key, file: error });
        else if (!stop.signal.aborted) throw error;
      },
    );
    return () => stop.abort();
  }, [key]);
  return made?.key === key ? made.file : undefined;
}

/** A file to save. A sandbox may block that without a word, so the text is there to copy too. */
export function FileOffer({ text, spec, format }: { text: Text; spec: Spec; format: Format }): JSX.Element {
  const made = useExport(spec, format);
  const [open, setOpen] = useState(false);
  if (made instanceof Refusal) {
    return (
      <p class="complaint" role="alert">
        {explain(made, text)}
      </p>
    );
  }
  const { ending, type } = FORMATS[format];
  const name = `kernspiel-${spec.lesson ? "lesson" : spec.game}${ending}`;
  const sheet = format === "worksheet" || format === "solutions";
  return (
    <>
      {made?.warnings.map((warning) => (
        <p key={warning} class="complaint" role="status">
          {warning}
        </p>
      ))}
      <div class="chips">
        <Button
          label={text.share.save(name)}
          primary
          disabled={!made}
          onClick={() => made && download(name, type, made.content)}
        />
        {sheet && <Button label={text.share.print} disabled={!made} onClick={() => made && print(made.content)} />}
      </div>
      <Fold title={text.share.blocked} open={open} onToggle={setOpen}>
        {open &&
          made &&
          (format === "png" ? (
            <img src={made.content} alt={name} />
          ) : (
            <Snippet text={text} label={name} value={made.content} />
          ))}
      </Fold>
    </>
  );
}
