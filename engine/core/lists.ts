/** Adds a number to a short ascending list, unless it is there. Far quicker than a `Set` and `sort`. */
export function addInOrder(list: number[], item: number): void {
  let place = list.length;
  while (place > 0 && list[place - 1] > item) place--;
  if (place > 0 && list[place - 1] === item) return;
  for (let index = list.push(item) - 1; index > place; index--) list[index] = list[index - 1];
  list[place] = item;
}
