// A draft that the browser keeps from one visit to the next.

export class Kept<Value> {
  /** For a page that may use no storage. */
  private unstored?: Value;

  constructor(
    private readonly key: string,
    private readonly isValue: (stored: Value | null) => boolean,
  ) {}

  read(): Value | undefined {
    try {
      const stored = JSON.parse(localStorage.getItem(this.key) ?? "null");
      return this.unstored ?? (this.isValue(stored) ? stored : undefined);
    } catch {
      return this.unstored;
    }
  }

  keep(value: Value): Value {
    try {
      localStorage.setItem(this.key, JSON.stringify(value));
      this.unstored = undefined;
    } catch {
      this.unstored = value;
    }
    return value;
  }
}
