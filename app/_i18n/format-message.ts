/** Stands in for next-intl's own formatter (see next.config.ts), so that every message gets its Korean particles. */
import { type Formatters, IntlMessageFormat } from 'intl-messageformat';
import { isValidElement, type ReactNode } from 'react';
import { withParticles } from '../../scenario-schema/wording/particles.ts';

interface Options {
  readonly locale: string;
  readonly formatters?: Formatters;
}

type Values = Parameters<typeof IntlMessageFormat.prototype.format<ReactNode>>[0];

const formats = new Map<string, IntlMessageFormat>();

function textOf(node: ReactNode): string {
  if (Array.isArray(node)) return node.map(textOf).join('');
  if (isValidElement<{ children?: ReactNode }>(node)) return textOf(node.props.children);
  return typeof node === 'string' || typeof node === 'number' ? String(node) : '';
}

export default function formatMessage(key: string, message: unknown, values: Values, options: Options): ReactNode {
  if (typeof message !== 'string') throw new TypeError(`"${key}" is a group of messages, not a message.`);
  const { locale, formatters } = options;
  const known = `${locale} ${message}`;
  const format = formats.get(known) ?? new IntlMessageFormat(message, locale, undefined, { formatters });
  formats.set(known, format);
  const worded = format.format<ReactNode>(values);
  if (!Array.isArray(worded)) return typeof worded === 'string' ? withParticles(worded) : worded;
  return worded.map((part, index) =>
    typeof part === 'string' ? withParticles(part, textOf(worded[index - 1])) : part,
  );
}

/** Tells next-intl that messages are kept as written, so that `t.raw` works. */
formatMessage.raw = true;
