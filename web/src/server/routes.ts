import { settings } from '../app/settings.svelte';
import type * as wire from '../wire/protocol';
import { Failure, keyQuery, request, requestFile } from './request';
import { visitor } from './visitor.svelte';

export type Paper = 'A4' | 'Letter';

/** Asks for a file's lengths at this player's scale. */
const atScale = () => `scale=${settings.scale.perInch}${settings.scale.unit}`;

/** The server's routes, as `docs/protocol.md` lists them. */
export const server = {
  catalogue: () => request<wire.Catalogue>('GET', '/catalogue'),
  ownGames: () => request<wire.OwnGames>('GET', '/own-games'),
  /** The built-in games, and then those on the shelf. */
  everyGame: async (): Promise<wire.OwnGames> => {
    const [{ games }, own] = await Promise.all([server.catalogue(), server.ownGames()]);
    return { ...own, games: [...games, ...own.games] };
  },
  rulebook: (game: string) => request<wire.Rulebook>('GET', `/rulebooks/${encodeURIComponent(game)}`),
  readFile: (file: File) =>
    request<Record<string, unknown>>('POST', `/files/read?name=${encodeURIComponent(file.name)}`, file),
  writeFile: (content: Record<string, unknown>) => request<string>('POST', '/files/write', content),
  games: () =>
    request<wire.Summary[]>('GET', '/games').catch((error: unknown) => {
      visitor.isGuest = Failure.of(error).kind === 'forbidden';
      throw error;
    }),
  start: (game: wire.NewGame) => request<wire.Summary>('POST', '/games', game),
  sheets: (battle: wire.Ingredients, paper: Paper) =>
    requestFile('POST', `/sheets?paper=${paper}&${atScale()}`, battle),
};

/** Whose view: a seat's, a spectator's, or the one that two people at one screen share. */
export type Viewer = wire.Side | null | 'shared';

/** The routes of one stored game. */
export function gameRoutes(id: string) {
  const game = `/games/${encodeURIComponent(id)}`;
  const from = (seat: Viewer) => (seat === null ? '' : seat === 'shared' ? 'shared=true' : `seat=${seat}`);
  return {
    sit: (seat: Viewer) => request<wire.Sitting>('GET', `${game}?${from(seat)}`),
    /** A seat's own view at a shared screen. */
    openHand: (seat: wire.Side) => request<wire.Sitting>('GET', `${game}?seat=${seat}&shared=true`),
    live: (seat: Viewer, after: number) => `${game}/live?after=${after}&${from(seat)}&${keyQuery(id)}`,
    act: (act: wire.Act) => request<wire.Confirmed>('POST', `${game}/actions`, act),
    preview: (ask: wire.Ask) => request<unknown>('POST', `${game}/preview`, ask),
    undo: (back: wire.TakeBack) => request<wire.Confirmed>('POST', `${game}/undo`, back),
    orders: (orders: wire.NewOrders) => request<wire.Confirmed>('PUT', `${game}/orders`, orders),
    edit: (amend: wire.Amend) => request<wire.Confirmed>('POST', `${game}/edits`, amend),
    roll: (rolled: wire.Rolled) => request<wire.Confirmed>('POST', `${game}/rolls`, rolled),
    position: (entry: number) => request<wire.Snapshot>('GET', `${game}/position?entry=${entry}`),
    advance: (advance: wire.Advance) => request<wire.Confirmed>('POST', `${game}/advance`, advance),
    frame: (seat: Viewer, entry: number) =>
      request<wire.Frame>('GET', `${game}/frames/${entry}?${from(seat)}`),
    setOut: (entry: number) => request<wire.Text[]>('GET', `${game}/set-out/${entry}`),
    film: (entry: number) => request<unknown>('GET', `${game}/films/${entry}`),
    hint: (ask: wire.AskHint) => request<wire.Hint>('POST', `${game}/hint`, ask),
    review: (signal: AbortSignal) => request<wire.Review>('GET', `${game}/review`, undefined, signal),
    sheets: (paper: Paper) => requestFile('GET', `${game}/sheets?paper=${paper}&${atScale()}`),
    report: () => requestFile('GET', `${game}/report?${atScale()}`),
    rulebook: () => request<wire.Rulebook>('GET', `${game}/rulebook`),
    branch: (branch: wire.Branch) => request<wire.Summary>('POST', `${game}/branches`, branch),
  };
}

export type GameRoutes = ReturnType<typeof gameRoutes>;
