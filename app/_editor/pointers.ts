/** Whether a JSON pointer names that part of the file, or something inside it. */
export function isWithin(pointer: string | undefined, part: string): boolean {
  return `${pointer}/`.startsWith(`${part}/`);
}
