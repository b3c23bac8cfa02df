import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';
import { offerFile } from '../../_browser/offer-file.ts';
import { Button } from '../../_ui/Button.tsx';
import styles from '../Share.module.css';
import { qrOf, qrPath } from './qr.ts';

/** Pixels a module: the least that a camera reads from a screen, and those of the download. */
const ON_SCREEN = 3;
const IN_FILE = 10;

function download(path: string, size: number, name: string): void {
  const canvas = Object.assign(document.createElement('canvas'), { width: size * IN_FILE, height: size * IN_FILE });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.scale(IN_FILE, IN_FILE);
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, size, size);
  pen.fillStyle = '#000';
  pen.fill(new Path2D(path));
  canvas.toBlob((file) => file && offerFile(file, `${name}-qr.png`));
}

/** Black on white in either theme, since many readers take nothing else. */
export function QrCode({ address, name }: { readonly address: string; readonly name: string }): ReactNode {
  const t = useTranslations('share.link');
  const code = useMemo(() => {
    const rows = qrOf(address);
    return rows && { size: rows.length, path: qrPath(rows) };
  }, [address]);
  if (!code) return <p className="small-note">{t('noQr')}</p>;
  const { size, path } = code;
  return (
    <div className={styles.qr}>
      <svg role="img" aria-label={t('qr')} viewBox={`0 0 ${size} ${size}`} width={size * ON_SCREEN}>
        <rect width={size} height={size} fill="#fff" />
        <path d={path} fill="#000" shapeRendering="crispEdges" />
      </svg>
      <Button icon={Download} onClick={() => download(path, size, name)}>
        {t('downloadQr')}
      </Button>
    </div>
  );
}
