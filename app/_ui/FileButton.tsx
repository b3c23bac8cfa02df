import { type ComponentProps, type ReactNode, useRef } from 'react';
import { Button } from './Button.tsx';

interface FileButtonProps extends ComponentProps<typeof Button> {
  readonly multiple?: boolean;
  /** Hears of one file or more. */
  readonly onPick: (files: File[]) => void;
}

export function FileButton({ multiple, onPick, ...button }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ target }) => {
          if (target.files?.length) onPick([...target.files]);
          // Or picking the same file again would go unnoticed.
          target.value = '';
        }}
      />
    </>
  );
}
