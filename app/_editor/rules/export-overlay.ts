import { offerFile } from '../../_drafts/draft-file.ts';
import { idFrom } from '../edits/records.ts';

export function exportOverlay(title: string, text: string): void {
  offerFile(new Blob([text], { type: 'application/json' }), `${idFrom(title, [], 'rules')}.overlay.json`);
}
