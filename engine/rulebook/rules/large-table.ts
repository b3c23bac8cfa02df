import type { RulesByTopic } from './standard-rule.ts';

export const LARGE_TABLE_RULES: RulesByTopic = {
  'large-island': [
    { id: 'large-board', notes: ['unconfirmed'] },
    { id: 'large-numbers' },
    { id: 'large-unchanged' },
    { id: 'large-knightly', needs: ['knightly'] },
  ],
  'between-turns': [
    { id: 'special-building', needs: ['specialBuilding'], notes: ['unconfirmed', 'editions'] },
    { id: 'special-building-limits', needs: ['specialBuilding'] },
    { id: 'special-building-win', needs: ['specialBuilding'] },
    { id: 'special-building-ships', needs: ['specialBuilding', 'ships'], notes: ['unconfirmed'] },
    { id: 'special-building-knights', needs: ['specialBuilding', 'knightly'] },
    { id: 'paired-turn', needs: ['pairedPlayers'], notes: ['editions'] },
    { id: 'paired-limits', needs: ['pairedPlayers'] },
    { id: 'paired-win', needs: ['pairedPlayers'] },
    { id: 'paired-ships', needs: ['pairedPlayers', 'ships'], mark: 'unconfirmed' },
    { id: 'paired-knights', needs: ['pairedPlayers', 'knightly'], notes: ['unconfirmed'] },
  ],
};
