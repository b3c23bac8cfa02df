/** `npm run -s translations -- LANGUAGE [PART OF A PATH]` lists what a language lacks; with a path, in full. */
import { LOCALES } from '../locales.ts';
import { audit } from './audit.ts';

const [code, only] = process.argv.slice(2);
const translated = LOCALES.filter((locale) => locale !== 'en');
const locale = translated.find((each) => each === code);
if (!locale) {
  console.error(`Name a language: ${translated.join(', ')}.`);
  process.exit(2);
}

for (const { file, missing, faults } of audit(locale).filter(({ file }) => file.includes(only ?? ''))) {
  const count = Object.keys(missing).length;
  if (count > 0) console.log(`${file}: ${count} missing${only ? `\n${listed(missing)}` : ''}`);
  for (const fault of faults) console.log(`${file}: ${fault}`);
  if (count + faults.length > 0) process.exitCode = 1;
}

/** A phrase is its own key, so it is printed once. */
function listed(missing: Readonly<Record<string, string>>): string {
  const line = ([key, english]: [string, string]): string =>
    key === english ? JSON.stringify(key) : `${key}: ${JSON.stringify(english)}`;
  return Object.entries(missing).map(line).join('\n');
}
