import { createContext, type JSX } from "preact";
import { useContext, useId, useState } from "preact/hooks";
import type { Rejected } from "../state/store";

/** The last refusal and its sentence. */
export const Complaint = createContext<(Rejected & { message: string }) | undefined>(undefined);

interface FieldProps {
  label: string;
  /** The fields of a refusal that it answers for. */
  keys: string[];
  value: string;
  onCommit(text: string): void;
}

/** A text that is read on Enter or on leaving. If it is refused, it stays, with the reason below it. */
export function Field({ label, keys, value, onCommit }: FieldProps): JSX.Element {
  const id = useId();
  const [typing, setTyping] = useState<string>();
  const complaint = useContext(Complaint);
  const field = complaint?.refusal.field ?? "";
  const own = keys.includes(field) && (complaint?.typed || complaint?.spec[field]) ? complaint : undefined;
  const [committed, setCommitted] = useState<string>();
  const shown = (own?.typed ? committed : own?.spec[field]) ?? value;
  const commit = () => {
    setTyping(undefined);
    if (typing === undefined || typing === shown) return;
    setCommitted(typing);
    onCommit(typing);
  };
  return (
    <div class="row">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        value={typing ?? shown}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-invalid={own ? true : undefined}
        aria-describedby={own && `${id}-why`}
        onInput={({ currentTarget }) => setTyping(currentTarget.value)}
        onKeyDown={({ key }) => key === "Enter" && commit()}
        onBlur={commit}
      />
      {own && (
        <p id={`${id}-why`} class="complaint" role={own.typed ? "alert" : undefined}>
          {own.message}
        </p>
      )}
    </div>
  );
}
