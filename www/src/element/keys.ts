// Which keys are the figure's, and which its host's.

/** A host sees only the element, not the field inside it, and would take a typed space for "next slide". */
export function keepOwnKeys(event: KeyboardEvent): void {
  const target = event.target as Element;
  const typed = target.matches("input, select, textarea") && !/^(Page|Tab|Escape|F\d)/.test(event.key);
  const pressed = target.matches("button, summary") && (event.key === " " || event.key === "Enter");
  if ((typed || pressed) && !event.ctrlKey && !event.metaKey) event.stopPropagation();
}

/** A focused frame swallows a clicker's keys. reveal.js takes them as messages; other hosts ignore those. */
export function passClickerKeys({ key }: KeyboardEvent): void {
  const method = { PageDown: "next", PageUp: "prev" }[key];
  if (method) parent.postMessage(JSON.stringify({ method }), "*");
}
