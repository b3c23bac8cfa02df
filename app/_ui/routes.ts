import type { Locale } from '../_i18n/locales.ts';
import { type Source, withQuery, withSource } from './source.ts';

export type { Source };

/** Where shared links lead. It has no language, so that each reader gets their own. */
export const OPEN_PATH = '/open/';

export interface TableChoices {
  readonly players?: number;
  readonly with?: readonly string[];
  /** By `overlay.option`. */
  readonly options?: Readonly<Record<string, unknown>>;
  readonly seed?: string;
}

/** The parts of an address that ask for a table. An empty one says nothing. */
export function queryOf({ players, with: expansions = [], options = {}, seed }: TableChoices): Record<string, string> {
  return {
    players: `${players ?? ''}`,
    with: expansions.join(),
    options: Object.keys(options).length > 0 ? JSON.stringify(options) : '',
    seed: seed ?? '',
  };
}

/** Addresses for `next/link` and the router, which add the base path themselves. */
export interface Routes {
  readonly gallery: string;
  readonly drafts: string;
  readonly newDraft: string;
  readonly guide: string;
  guidePage(page: string): string;
  editDraft(draftId: string): string;
  /** `rule` is `overlay/rule`. */
  editRule(draftId: string, rule: string): string;
  editCopy(scenarioId: string): string;
  editTemplate(templateId: string): string;
  /** The front door of the rules. */
  readonly reference: string;
  /** Of a bundled scenario or a standard book. */
  rules(id: string): string;
  /** A copy for readers without JavaScript. */
  tableRules(id: string, table: string): string;
  /** A file, so it needs `assetUrl`. */
  readonly rulesMessages: string;
  draftRules(draftId: string): string;
  /** A file, so it needs `assetUrl`. */
  picture(scenarioId: string): string;
  templatePicture(templateId: string): string;
  /** The saved games, and the scenarios to play. */
  readonly games: string;
  play(scenarioId: string): string;
  /** A game that this browser keeps. */
  game(gameId: string): string;
  checkPosition(source: Source, table?: TableChoices): string;
  lab(scenarioId: string): string;
  rulesOf(source: Source): string;
  playOf(source: Source, table?: TableChoices): string;
  labOf(source: Source): string;
  print(scenarioId: string): string;
  printOf(source: Source, table?: TableChoices): string;
  /** For a link, its preview, which saves a copy. */
  editOf(source: Source): string;
  readonly events: string;
  /** An event that is being prepared in this browser. */
  event(id: string): string;
  /** A pack that was opened or downloaded in this browser. */
  pack(id: string): string;
  readonly compare: string;
  /** The preview of a shared link. Without its data, a place to paste one. */
  open(link?: string): string;
  /** A file, so it needs `assetUrl`. */
  readonly shareData: string;
  /** A file, so it needs `assetUrl`. */
  readonly changeCatalogs: string;
}

export function routesFor(locale: Locale): Routes {
  const root = `/${locale}/`;
  const asking = (page: string, key: string, value: string): string =>
    `${root}${page}/?${key}=${encodeURIComponent(value)}`;
  const routes: Routes = {
    gallery: root,
    drafts: `${root}drafts/`,
    newDraft: `${root}editor/`,
    guide: `${root}guide/`,
    guidePage: (page) => `${root}guide/${page}/`,
    editDraft: (id) => asking('editor', 'draft', id),
    editRule: (id, rule) => `${asking('editor', 'draft', id)}&rule=${encodeURIComponent(rule)}`,
    editCopy: (id) => asking('editor', 'from', id),
    editTemplate: (id) => asking('editor', 'template', id),
    reference: `${root}rules/`,
    rulesMessages: `${root}rules/messages.json`,
    rules: (id) => `${root}rules/${encodeURIComponent(id)}/`,
    tableRules: (id, table) => `${root}rules/${encodeURIComponent(id)}/${table}/`,
    draftRules: (id) => asking('rules', 'draft', id),
    picture: (id) => `${root}pictures/${encodeURIComponent(id)}.svg`,
    templatePicture: (id) => `${root}pictures/templates/${id}.svg`,
    games: `${root}play/`,
    play: (id) => asking('play', 'scenario', id),
    game: (id) => asking('play', 'game', id),
    checkPosition: (source, table = {}) => withQuery(routes.playOf(source), { mode: 'check', ...queryOf(table) }),
    lab: (id) => asking('lab', 'scenario', id),
    rulesOf: (source) => ('scenario' in source ? routes.rules(source.scenario) : withSource(routes.reference, source)),
    playOf: (source, table = {}) => withQuery(withSource(routes.games, source), queryOf(table)),
    labOf: (source) => withSource(`${root}lab/`, source),
    print: (id) => asking('print', 'scenario', id),
    printOf: (source, table = {}) => withQuery(withSource(`${root}print/`, source), queryOf(table)),
    editOf: (source) => {
      if ('link' in source) return routes.open(source.link);
      return 'draft' in source ? routes.editDraft(source.draft) : routes.editCopy(source.scenario);
    },
    events: `${root}events/`,
    event: (id) => asking('events', 'event', id),
    pack: (id) => asking('events', 'pack', id),
    compare: `${root}compare/`,
    open: (link) => `${root}open/${link ? `#${link}` : ''}`,
    shareData: `${root}share.json`,
    changeCatalogs: `${root}changes.json`,
  };
  return routes;
}

/** Adds the base path, for what Next.js does not see: `fetch`, images, the history. */
export function assetUrl(path: string): string {
  return `${process.env.NEXT_PUBLIC_BASE_PATH ?? ''}${path}`;
}
