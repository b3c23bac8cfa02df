import { idFrom } from '../../../scenario-schema/write/ids.ts';
import { offerFile } from '../../_browser/offer-file.ts';

export function exportOverlay(title: string, text: string): void {
  offerFile(new Blob([text], { type: 'application/json' }), `${idFrom(title, [], 'rules')}.overlay.json`);
}
