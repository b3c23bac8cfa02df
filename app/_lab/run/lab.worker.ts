import { expose } from 'comlink';
import { Playtester } from '../../../engine/playtest/playtester.ts';

expose(new Playtester());
