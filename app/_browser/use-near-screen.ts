import type { RefObject } from 'react';
import { useEffect, useState } from 'react';

/** True from the moment that the element first comes near the screen. */
export function useNearScreen(element: RefObject<Element | null>): boolean {
  const [near, setNear] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setNear(true),
      { rootMargin: '300px' },
    );
    if (element.current) observer.observe(element.current);
    return (): void => observer.disconnect();
  }, [element]);
  return near;
}
