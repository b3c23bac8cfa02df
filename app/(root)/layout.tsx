import '../_ui/tokens.css';
import '../_ui/base.css';
import type { ReactNode } from 'react';
import { DEFAULT_LOCALE } from '../_i18n/locales.ts';

export default function RootLayout({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <html lang={DEFAULT_LOCALE}>
      <body>{children}</body>
    </html>
  );
}
