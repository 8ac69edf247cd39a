/** A list that may have thousands of entries, short enough for a sentence. */
export const brief = (items: readonly (number | string)[]): string =>
  (items.length > 12 ? [...items.slice(0, 10), "…"] : items).join(", ");
