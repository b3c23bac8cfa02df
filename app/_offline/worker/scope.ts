/** The little of a service worker's world that ours uses. Its own types cannot be loaded beside those of the DOM. */
export interface LastingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: LastingEvent;
  activate: LastingEvent;
  message: LastingEvent & { readonly data: Order };
  fetch: LastingEvent & { readonly request: Request; respondWith(response: Promise<Response>): void };
}

export interface WorkerScope {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(): Promise<readonly unknown[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
}

/** What a page can ask: that a waiting version take over, or that the files of earlier ones be dropped. */
export type Order = 'takeOver' | 'tidy';
