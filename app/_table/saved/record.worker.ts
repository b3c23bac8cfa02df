import { expose } from 'comlink';
import { readRecordFile } from './record-file.ts';

expose(readRecordFile);
