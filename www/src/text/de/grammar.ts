export const number = (value: number | bigint): string => value.toLocaleString("de");

export const percent = (share: number): string =>
  share > 0.9999 && share < 1
    ? "über 99,99 %"
    : share.toLocaleString("de", { style: "percent", maximumFractionDigits: 2 });

export const count = (value: number | bigint, one: string, many: string): string =>
  `${number(value)} ${Number(value) === 1 ? one : many}`;

export const either = (items: readonly (string | number)[]): string =>
  new Intl.ListFormat("de", { type: "disjunction" }).format(items.map(String));

export const quoted = (text: string): string => `„${text}“`;
