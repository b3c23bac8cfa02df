import { expose } from 'comlink';
import { draftSource } from './corpus/draft-source.ts';

export type DraftsApi = typeof draftSource;

expose(draftSource);
