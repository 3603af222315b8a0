/** `Array.prototype.with`, which the oldest browsers that we serve lack. A negative index counts from the end. */
export function replaced<T>(items: readonly T[], index: number, item: T): T[] {
  const copy = [...items];
  copy.splice(index, 1, item);
  return copy;
}
