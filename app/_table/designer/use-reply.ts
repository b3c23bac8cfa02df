import { useEffect, useState } from 'react';

/** The latest answer of the worker. It is asked again whenever `question` is another function; the old one shows meanwhile. */
export function useReply<Answer>(question: (() => Promise<Answer>) | undefined): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let wanted = true;
    if (question) void question().then((given) => wanted && setAnswer(given));
    else setAnswer(undefined);
    return (): void => {
      wanted = false;
    };
  }, [question]);
  return question && answer;
}
