import { downloadDraft } from '../../_drafts/draft-file.ts';

export function exportOverlay(_title: string, text: string): void {
  downloadDraft(text);
}
