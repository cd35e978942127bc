type ValuesByPath<Value> = Record<string, Value>;

/** Each payload condition of a scan's `where`. */
export const pathConditions = <Value>(where: ValuesByPath<Value> | ValuesByPath<Value>[] = []) =>
  (Array.isArray(where) ? where : [where]).flatMap((values) => Object.entries(values));
