/** Makes a value on first use and keeps it, so that importing a module costs nothing. */
export function lazy<Value extends object>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}
