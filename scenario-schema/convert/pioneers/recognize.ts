/** For telling a pasted or dropped text from JSON, whatever its file is called. */
export function looksLikePioneers(text: string): boolean {
  return !/^\s*[{[/]/.test(text) && /^[ \t]*(?:map[ \t]*$|chits[ \t]*\d|num-players[ \t]*\d)/im.test(text);
}
