/**
 * Makes a function that writes the fields that have changed. They must always come in one order, and nothing else
 * may write them. It remembers what it wrote to each schema, which is quicker than reading that.
 */
export function rememberingWriter(): <Fields extends object>(shown: NoInfer<Fields>, fields: Fields) => void {
  const written = new WeakMap<object, unknown[]>();
  return (shown, fields): void => {
    let last = written.get(shown);
    if (!last) written.set(shown, (last = []));
    let index = 0;
    for (const name in fields) {
      const value = fields[name];
      if (value !== last[index]) last[index] = shown[name] = value;
      index++;
    }
  };
}
