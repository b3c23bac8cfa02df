/** A table's settings as Pioneers' figures and flags. */
import {
  CARD_FIGURES,
  type Figure,
  type Flag,
  PIECE_FIGURES,
  type PioneersGame,
  POINT_CARDS,
} from '../../scenario-schema/convert/pioneers/game.ts';
import { betweenTurnsOf, DEFAULT_SETTINGS } from '../../scenario-schema/format/default-settings.ts';
import type { ResolvedSettings } from '../../scenario-schema/format/settings.ts';
import type { Finding } from '../../scenario-schema/problems/finding.ts';
import { canonicalJson } from '../../scenario-schema/share/canonical-json.ts';
import type { Figures } from '../setup/figures.ts';
import { loss } from './loss.ts';

/** Pioneers plays these by the standard rules, whatever a file says. */
const UNSETTABLE = ['costs', 'handLimit', 'tradeRates', 'robber', 'longestRoute', 'largestArmy'] as const;

function lostSettings({ settings, players }: Figures): string[] {
  const differs = (pick: (from: ResolvedSettings) => unknown): boolean =>
    canonicalJson(pick(settings)) !== canonicalJson(pick(DEFAULT_SETTINGS));
  const roundsOf = ({ founding }: ResolvedSettings): unknown =>
    founding.rounds.map(({ piece = 'settlement', reverse = false, collect = false }) => [piece, reverse, collect]);
  const lost = {
    ...Object.fromEntries(UNSETTABLE.map((name) => [name, differs((from) => from[name])])),
    founding: differs(roundsOf),
    bank: new Set(Object.values(settings.bank)).size > 1,
    pirateOnFrame: settings.pirate && settings.pirateOnFrame,
    betweenTurns: betweenTurnsOf(settings, players) !== 'none',
  };
  return Object.entries(lost).flatMap(([name, isLost]) => (isLost ? name : []));
}

function figuresFor({ settings, players, expansions }: Figures): PioneersGame['figures'] {
  const { deck, bank, victoryPoints } = settings;
  const pieces = { ...settings.pieces, ...(!expansions.includes('seafarers') && { ship: 0 }) };
  const under = <K extends string>(
    keywords: Record<K, Figure>,
    counts: Record<NoInfer<K>, number>,
  ): [Figure, number][] => (Object.keys(keywords) as K[]).map((name) => [keywords[name], counts[name]]);
  const pointCards = POINT_CARDS.map((keyword, index) => [
    keyword,
    Math.max(0, Math.ceil((deck.victoryPoint - index) / POINT_CARDS.length)),
  ]);
  return {
    'num-players': players,
    'victory-points': victoryPoints,
    'resource-count': Math.max(...Object.values(bank)),
    ...(settings.dice === 'deck' && { 'num-dice-decks': 1, 'num-removed-dice-cards': 0 }),
    ...Object.fromEntries([...under(PIECE_FIGURES, pieces), ...under(CARD_FIGURES, deck), ...pointCards]),
  };
}

export function exportSettings(
  figures: Figures,
  shuffles: boolean,
  losses: Finding[],
): Pick<PioneersGame, 'figures' | 'flags'> {
  const { settings } = figures;
  losses.push(...lostSettings(figures).map((name) => loss('lostSetting', ['settings', name], { name })));
  const switches: Partial<Record<Flag, boolean>> = {
    'random-terrain': shuffles,
    'strict-trade': !settings.tradeAfterBuilding,
    'domestic-trade': settings.playerTrades,
    'use-dice-deck': settings.dice === 'deck',
    'use-pirate': settings.pirate,
  };
  const flags = new Set((Object.keys(switches) as Flag[]).filter((flag) => switches[flag]));
  return { figures: figuresFor(figures), flags };
}
