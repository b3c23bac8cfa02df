/** An expression as a row of menus: whether it fits one, and how a choice is completed to a valid whole. */
import { checkExpression } from '../../../../scenario-schema/check/expression.ts';
import type { Expected } from '../../../../scenario-schema/check/quoted-name.ts';
import { isList, itemType } from '../../../../scenario-schema/language/types.ts';
import { identifierFrom } from '../../../../scenario-schema/write/ids.ts';
import { groupOf, rowsIn } from './clauses.ts';
import {
  accepts,
  isCondition,
  LIST_TYPES,
  type Offer,
  type Setting,
  type Slot,
  startsFor,
  stepsAfter,
} from './offers.ts';
import { arrowOf, type Link, linksOf, NUMBER, printArrow, printLinks } from './syntax.ts';

export interface Step extends Link {
  readonly offer: Offer;
  /** All that could stand here. */
  readonly offers: readonly Offer[];
  readonly slots: readonly Slot[];
  readonly gives: Expected;
}

/** Where several steps would do, these make the likeliest beginning. */
const LIKELY_STEPS = ['.points', '.terrain', '.round', '.length', '.in()', '.current'];
const LIKELY_IN_CONDITIONS = { seat: '.points', hex: '.terrain', game: '.round' } as Partial<Record<string, string>>;
/** These are seldom what a rule is about, when there is anything else. */
const SIDE_VARIABLES = ['edge', 'via', 'value'];

export function withItem(setting: Setting, name: string, item: Expected): Setting {
  return { ...setting, scope: setting.scope.withVariable(name, item).scope };
}

function argumentFits(source: string, slot: Slot, setting: Setting): boolean {
  if (!slot.item) return stepsOf(source, slot, setting) !== undefined;
  const arrow = arrowOf(source);
  if (!arrow) return false;
  const inner = withItem(setting, arrow.item, slot.item);
  const parts = isCondition(slot) ? rowsIn(groupOf(arrow.body)).map((row) => row.source) : [arrow.body];
  return parts.every((part) => stepsOf(part, slot, inner));
}

function defaultArgument(slot: Slot, setting: Setting): string | undefined {
  if (!slot.item) return defaultFor(slot, setting);
  const item = identifierFrom(slot.item.type, setting.scope.bindings.keys());
  const body = slot.types.length === 0 ? item : defaultFor(slot, withItem(setting, item, slot.item));
  return body && printArrow({ item, body });
}

/** With `mend`, arguments that are missing or do not fit get defaults. Without it, they give no step. */
function stepAfter(before: readonly Step[], link: Link, slot: Slot, setting: Setting, mend: boolean): Step | undefined {
  const last = before.at(-1);
  // A name has a type only by where it stands, so nothing can be asked of it.
  if (last?.offer.group === 'names' && last.key !== NUMBER) return undefined;
  const offers = last ? stepsAfter(last.gives, setting) : startsFor(slot, setting);
  const { key } = link;
  const offer = offers.find((each) => each.key === key);
  if (!offer) return undefined;
  if (key === NUMBER) {
    const digits = /^-?\d+$/.test(link.args[0]) ? link.args[0] : '1';
    return { key, args: [digits], offer, offers, slots: [], gives: offer.gives };
  }
  const slots = offer.slots?.(link.args) ?? [];
  if (!mend && slots.length !== link.args.length) return undefined;
  const args = slots.flatMap((each, index) => {
    if (index < link.args.length && argumentFits(link.args[index], each, setting)) return link.args[index];
    return (mend && defaultArgument(each, setting)) || [];
  });
  if (args.length < slots.length) return undefined;
  const checked = (): Expected | undefined =>
    checkExpression(printLinks([...before, { key, args }]), [], setting.scope, []);
  const gives = offer.mapped ? checked() : offer.gives;
  return gives && { key, args, offer, offers, slots, gives };
}

function follow(links: readonly Link[], slot: Slot, setting: Setting, mend: boolean): Step[] {
  const steps: Step[] = [];
  for (const link of links) {
    const step = stepAfter(steps, link, slot, setting, mend);
    if (!step) break;
    steps.push(step);
  }
  return steps;
}

/** The menus that show an expression. There are none for one that needs typing, or that has a fault. */
export function stepsOf(source: string, slot: Slot, setting: Setting): Step[] | undefined {
  const links = linksOf(source);
  const steps = links ? follow(links, slot, setting, false) : [];
  const last = steps.at(-1);
  return last && steps.length === links?.length && accepts(slot, last.gives.type) ? steps : undefined;
}

/** Whether a choice gives what the slot takes, or a list of it. */
export function holdsWanted({ gives }: Offer, slot: Slot): boolean {
  return accepts(slot, gives.type) || accepts(slot, itemType(gives.type));
}

/** The step after which a value is, or has, what the slot takes. A token gets there by its hex, if not by itself. */
function stepTowards(value: Expected, slot: Slot, setting: Setting): Offer | undefined {
  const offers = stepsAfter(value, setting);
  const hex = value.type === 'token' ? offers.find(({ key }) => key === '.hex') : undefined;
  return offers.find((offer) => holdsWanted(offer, slot)) ?? (hex && stepTowards(hex.gives, slot, setting) && hex);
}

/** Whether a choice gives what the slot takes, or has a step towards that. Anything can be made a condition. */
export function leadsTo({ gives, group, mapped }: Offer, slot: Slot, setting: Setting): boolean {
  // Its items can be made anything, so only a slot that any list will do for, or its length, is safe.
  if (mapped) return isCondition(slot) || accepts(slot, 'number') || LIST_TYPES.every((type) => accepts(slot, type));
  if (accepts(slot, gives.type)) return true;
  if (group === 'names') return false;
  return isCondition(slot) || stepTowards(gives, slot, setting) !== undefined;
}

function likelyStep(value: Expected, slot: Slot, setting: Setting): Offer | undefined {
  const offers = stepsAfter(value, setting);
  const through = isCondition(slot) && (isList(value.type) ? '.length' : LIKELY_IN_CONDITIONS[value.type]);
  if (through) return offers.find(({ key }) => key === through);
  const direct = offers.filter(({ gives }) => accepts(slot, gives.type));
  return direct.find(({ key }) => LIKELY_STEPS.includes(key)) ?? direct[0] ?? stepTowards(value, slot, setting);
}

function completed(steps: readonly Step[], slot: Slot, setting: Setting): string | undefined {
  const last = steps.at(-1);
  if (!last) return undefined;
  if (accepts(slot, last.gives.type)) return printLinks(steps);
  const offer = likelyStep(last.gives, slot, setting);
  const next = offer && stepAfter(steps, { key: offer.key, args: [] }, slot, setting, true);
  return next && completed([...steps, next], slot, setting);
}

/** Makes a valid expression after the link at `changed` has changed, keeping as much of what follows as still fits. */
export function settle(links: readonly Link[], changed: number, slot: Slot, setting: Setting): string | undefined {
  const steps = follow(links, slot, setting, true);
  for (let length = steps.length; length > changed; length--) {
    const source = completed(steps.slice(0, length), slot, setting);
    if (source !== undefined) return source;
  }
  return undefined;
}

/** A valid value to begin with. There is none where the scenario lacks what it would name, such as a kind of token. */
export function defaultFor(slot: Slot, setting: Setting): string | undefined {
  const starts = startsFor(slot, setting).filter((offer) => leadsTo(offer, slot, setting));
  const inGroup = (group: Offer['group']): Offer[] => starts.filter((offer) => offer.group === group);
  const fits = ({ gives }: Offer): boolean => accepts(slot, gives.type);
  const isNear = ({ gives }: Offer): boolean => stepsAfter(gives, setting).some(fits);
  const isSide = ({ key }: Offer): number => Number(SIDE_VARIABLES.includes(key));
  const variables = inGroup('variables')
    .reverse()
    .sort((a, b) => isSide(a) - isSide(b));
  const words = inGroup('game').filter(({ key }) => !key.endsWith('()'));
  const literals = inGroup('names');
  const candidates = isCondition(slot)
    ? [...variables, ...words.filter(({ key }) => key === 'roll'), ...words]
    : [
        ...literals.filter(({ key }) => key !== 'null' || slot.nullable),
        ...variables.filter(fits),
        ...words.filter(fits),
        ...variables.filter(isNear),
        ...variables,
        ...words.filter(isNear),
        ...words,
        ...starts.filter(({ group }) => group === 'game'),
      ];
  for (const { key } of candidates) {
    const source = settle([{ key, args: [] }], 0, slot, setting);
    if (source !== undefined) return source;
  }
  return slot.types.includes('number[]') ? '[5, 9]' : undefined;
}
