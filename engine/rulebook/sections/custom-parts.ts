/** The tokens and terrains that overlays bring. */
import type { TerrainTraits } from '../../../scenario-schema/format/terrains.ts';
import { terrainsOf } from '../../../scenario-schema/format/terrains.ts';
import { tokenCountsOf } from '../../analysis/boxes/parts.ts';
import { type Maybe, paragraph, present, section, table, tally } from '../blocks.ts';
import { withChanges } from '../changes.ts';
import type { BookContext } from '../context.ts';
import type { Section } from '../document.ts';

function tokenSection(kind: string, total: number, book: BookContext): Maybe<Section> {
  const { t, w, figures } = book;
  const declared = w.tokenTable(kind);
  const heading = book.heading(declared?.title, kind);
  const faces = figures.faces.filter((face) => face.kind === kind && face.count > 0);
  const values = faces.some(({ value }) => value !== 0);
  const odds = faces.length > 1 && declared?.faceDown === true;
  if (faces.length === 1 && !values) {
    const [{ id }] = faces;
    const text = declared?.faces[id].text === undefined ? w.terms.token(kind) : w.face(kind, id);
    return section(`token.${kind}`, heading, [
      tally(t('tokens.alike'), [
        { text, figure: { token: kind, face: id }, count: total, ...book.foreign(declared?.faces[id].text) },
      ]),
    ]);
  }
  return section(`token.${kind}`, heading, [
    table(
      [t('tokens.face'), values && t('tokens.value'), t('tokens.count'), odds && t('tokens.odds')],
      faces.map(({ id, count, value }) => [
        { text: w.face(kind, id), figure: { token: kind, face: id }, ...book.foreign(declared?.faces[id].text) },
        values && `${value}`,
        `${count}`,
        odds && t('tokens.percent', { share: count / total }),
      ]),
    ),
    faces.length > 1 && paragraph(t('tokens.total', { count: total, odds })),
  ]);
}

export function tokens(book: BookContext): Maybe<Section> {
  const { t } = book;
  const use = withChanges({ text: t('tokens.use') }, { replace: 'useToken' }, book);
  const kinds = [...tokenCountsOf(book.figures)].map(([kind, total]) => tokenSection(kind, total, book));
  return section('tokens', t('tokens.title'), [use.changes && paragraph(use)], kinds);
}

function describeTerrain(terrain: TerrainTraits, { t, w, settings }: BookContext): string {
  const { produces, roads, ships } = terrain;
  const name = produces === 'any' || produces === 'nothing' ? '' : w.terms.resource(produces);
  return present([
    t('terrains.produces', { resource: produces, name }),
    terrain.numbers && t('terrains.ownNumbers', { numbers: w.list(terrain.numbers.map(String), 'disjunction') }),
    t('terrains.number', { takes: terrain.takesNumber }),
    t('terrains.use', { use: roads ? (ships ? 'both' : 'land') : ships ? 'water' : 'neither' }),
    terrain.coast && t('terrains.coast'),
    settings.robber && t('terrains.robber', { allowed: terrain.robber }),
  ]).join(' ');
}

/** All of them, even one that is not on the board: a rule may bring it there. */
export function terrains(book: BookContext): Maybe<Section> {
  const { t, w, figures } = book;
  const custom = terrainsOf(figures.scenario.overlays).slice(terrainsOf().length);
  return section('terrains', t('terrains.title'), [
    table(
      [t('turn.terrain'), t('terrains.rules')],
      custom.map((terrain) => [
        { text: w.terms.terrain(terrain.id), figure: { terrain: terrain.id } },
        describeTerrain(terrain, book),
      ]),
    ),
  ]);
}
