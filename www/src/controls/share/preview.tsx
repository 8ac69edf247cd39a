import { h, type JSX } from "preact";
import type { Spec } from "../../engine/facts";
import type { Format } from "../../export";
import { essentials, toQuery } from "../../state/spec";
import { useExport } from "./offer";

const CSV_LINES = 24;

export function LivePreview({ spec }: { spec: Spec }): JSX.Element {
  return h("kern-spiel", { key: toQuery(spec), ...essentials(spec) });
}

/** PNG and TikZ are drawn from the same scene as the SVG, which stands for them. */
export function FilePreview({
  spec,
  format,
  label,
}: {
  spec: Spec;
  format: Format;
  label: string;
}): JSX.Element | null {
  const file = useExport(spec, format === "png" || format === "tikz" ? "svg" : format);
  if (typeof file !== "string") return null;
  if (format === "worksheet") return <iframe title={label} sandbox="" srcdoc={file} />;
  if (format === "csv") return <pre>{file.split("\n", CSV_LINES).join("\n")}</pre>;
  return <img alt={label} src={`data:image/svg+xml,${encodeURIComponent(file)}`} />;
}
