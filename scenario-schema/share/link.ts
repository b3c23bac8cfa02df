/** A scenario, and perhaps a table for it, as the fragment of an address. Links must open for ever. */
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import type { OptionValues } from '../format/basics.ts';
import { LIMITS } from '../format/limits.ts';
import { EXPANSIONS, type Expansion } from '../format/names.ts';
import type { Scenario } from '../format/scenario.ts';
import { isObject } from '../read/json-value.ts';
import { digitsFor, fromBase62, toBase62 } from './base62.ts';
import { frame, unframe } from './link-frame.ts';
import { LINK_WORDS } from './link-words.ts';

const LINK_VERSION = 1;

export const LINK_LIMITS = {
  /** Characters of an address, past which chat programs may cut it. */
  chat: 2000,
  /** Characters of an address, past which the site offers the file instead. */
  offered: 32_000,
  /** Bytes of the line that holds the table. */
  heading: 65_536,
  /** Bytes of the scenario. */
  unpacked: LIMITS.bytes,
} as const;

export interface LinkTable {
  readonly players?: number;
  readonly with?: readonly Expansion[];
  readonly options?: OptionValues;
  readonly seed?: string;
}

/** One of the scenarios that come with the site, as it was when the link was made. */
export interface BundledVersion {
  readonly id: string;
  readonly fingerprint: string;
}

export type LinkFault = 'cutOff' | 'damaged' | 'tooLarge' | 'newer';

export type LinkReading =
  /** The text is a stranger's, and as yet unchecked: it goes to `readScenario`. */
  | { readonly text: string; readonly table: LinkTable }
  | { readonly bundled: BundledVersion; readonly table: LinkTable }
  | { readonly fault: LinkFault };

const MOST_BYTES = LINK_LIMITS.heading + 1 + LINK_LIMITS.unpacked;
const dictionary = strToU8(LINK_WORDS);
const NEWLINE = 10;
/** The digits of a kilobyte. Deflate packs a thousand to one at best, so a step overshoots the limit by a megabyte at most. */
const STEP = digitsFor(1024);

function pack(heading: object, text: string): string {
  const bytes = strToU8(`${JSON.stringify(heading)}\n${text}`);
  return frame(LINK_VERSION, toBase62(deflateSync(bytes, { level: 9, mem: 8, dictionary })));
}

function said({ players, with: added = [], options = {}, seed }: LinkTable): LinkTable {
  return {
    players,
    ...(added.length > 0 && { with: added }),
    ...(Object.keys(options).length > 0 && { options }),
    seed,
  };
}

/** The fragment, without its `#`, of a link that carries the whole scenario. */
export function writeLink(scenario: Scenario, table: LinkTable = {}): string {
  return pack(said(table), JSON.stringify(scenario));
}

/** The fragment of a link that only names a scenario of the site. */
export function writeBundledLink({ id, fingerprint }: BundledVersion, table: LinkTable = {}): string {
  return pack({ id, fingerprint, ...said(table) }, '');
}

/** Undefined as soon as it is past the limit. Throws when it is not deflated data. */
function inflate(body: string): Uint8Array | undefined {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate({ dictionary }, (piece) => {
    pieces.push(piece);
    size += piece.length;
  });
  for (let at = 0; at < body.length; at += STEP) {
    stream.push(fromBase62(body.slice(at, at + STEP)), at + STEP >= body.length);
    if (size > MOST_BYTES) return undefined;
  }
  const whole = new Uint8Array(size);
  let filled = 0;
  for (const piece of pieces) {
    whole.set(piece, filled);
    filled += piece.length;
  }
  return whole;
}

function isOptionValue(value: unknown): boolean {
  const isPlain = (item: unknown): boolean => typeof item === 'string' || Number.isInteger(item);
  if (Array.isArray(value)) return value.every(isPlain);
  return isObject(value) ? Object.values(value).every(Number.isInteger) : isPlain(value) || typeof value === 'boolean';
}

/** Only its shape. Whether the scenario has such a table is for the engine to say. */
function isTable({
  players = 0,
  with: added = [],
  options = {},
  seed = '',
  ...rest
}: Record<string, unknown>): boolean {
  return (
    Object.keys(rest).length === 0 &&
    Number.isInteger(players) &&
    Array.isArray(added) &&
    added.every((name) => EXPANSIONS.includes(name)) &&
    isObject(options) &&
    Object.values(options).every(isOptionValue) &&
    typeof seed === 'string'
  );
}

function unpack(body: string): LinkReading {
  // Data that does not pack at all grows by little more than a third.
  const bytes = body.length > 1.4 * MOST_BYTES ? undefined : inflate(body);
  if (!bytes) return { fault: 'tooLarge' };
  const split = bytes.indexOf(NEWLINE);
  if (split < 0) return { fault: 'damaged' };
  if (split > LINK_LIMITS.heading || bytes.length - split - 1 > LINK_LIMITS.unpacked) return { fault: 'tooLarge' };
  const heading: unknown = JSON.parse(strFromU8(bytes.subarray(0, split)));
  if (!isObject(heading)) return { fault: 'damaged' };
  const { id, fingerprint, ...table } = heading;
  if (!isTable(table)) return { fault: 'damaged' };
  if (id === undefined) return { text: strFromU8(bytes.subarray(split + 1)), table };
  const isNamed = typeof id === 'string' && /^[a-z0-9-]+$/.test(id);
  const isVersioned = typeof fingerprint === 'string' && /^[0-9A-F]{4}-[0-9A-F]{4}$/.test(fingerprint);
  return isNamed && isVersioned ? { bundled: { id, fingerprint }, table } : { fault: 'damaged' };
}

/** Reads a whole address or its fragment, as mail and chat programs leave it. It never throws. */
export function readLink(link: string): LinkReading {
  const framed = unframe(link);
  if ('fault' in framed) return framed;
  if (framed.version !== LINK_VERSION) return { fault: framed.version > LINK_VERSION ? 'newer' : 'damaged' };
  try {
    return unpack(framed.body);
  } catch {
    return { fault: 'damaged' };
  }
}
