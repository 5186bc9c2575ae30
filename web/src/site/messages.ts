/** What a page tells its worker. The `id` is the page's own. */
export type Order =
  /** The first of all. `site` is the page's own address. */
  | { type: 'start'; site: string; cores: number }
  | { type: 'ask'; id: number; method: string; route: string; body?: string | Blob }
  | { type: 'follow'; id: number; route: string }
  /** Nobody wants that answer or feed any more. */
  | { type: 'drop'; id: number }
  | { type: 'visibility'; hidden: boolean };

/** What the worker tells its page. */
export type Tidings =
  | {
      type: 'answer';
      id: number;
      status: number;
      headers: Record<string, string>;
      body: Uint8Array<ArrayBuffer>;
    }
  | { type: 'notice'; id: number; text: string }
  | { type: 'closed'; id: number }
  /** It cannot go on, and must be replaced. */
  | { type: 'dead'; why: string };
