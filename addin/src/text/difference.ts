/** `before[start, end)` became `after[start, newEnd)`. */
export interface Difference {
  start: number;
  end: number;
  newEnd: number;
}

/** The one stretch in which two texts or lists differ, or null if they are alike. */
export function difference<Item>(
  before: ArrayLike<Item>,
  after: ArrayLike<Item>,
  same: (one: Item, other: Item) => boolean = Object.is,
): Difference | null {
  const alike = (i: number, j: number) => same(before[i] as Item, after[j] as Item);
  let [start, end, newEnd] = [0, before.length, after.length];
  while (start < end && start < newEnd && alike(start, start)) start++;
  while (start < end && start < newEnd && alike(end - 1, newEnd - 1)) {
    end--;
    newEnd--;
  }
  return start === end && start === newEnd ? null : { start, end, newEnd };
}

/** Where an index has moved to, or null if what stood there was changed. */
export function follow(index: number, change: Difference | null): number | null {
  if (!change || index < change.start) return index;
  return index >= change.end ? index + change.newEnd - change.end : null;
}
