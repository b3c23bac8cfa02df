/** The list with the item added at its end, or without it. */
export function toggled<Item>(list: readonly Item[], item: Item, on: boolean): Item[] {
  return on ? [...list, item] : list.filter((other) => other !== item);
}
