import { request, requestFile } from '../server/request';
import type * as wire from '../wire/protocol';

/** The routes for playing with others, and for keeping a game. */
export function linkRoutes(id: string) {
  const game = `/games/${encodeURIComponent(id)}`;
  const post = (route: string, body: unknown) => request<wire.Confirmed>('POST', `${game}/${route}`, body);
  return {
    invitations: () => request<wire.Invitations>('GET', `${game}/invitations`),
    reinvite: (reinvite: wire.Reinvite) => post('invitations', reinvite),
    join: (join: wire.Join) => post('join', join),
    say: (say: wire.Say) => post('chat', say),
    point: (pointing: wire.Pointing) => post('pointings', pointing),
    reply: (reply: wire.Reply) => post('replies', reply),
    rematch: (rematch: wire.Rematch) => post('rematch', rematch),
    resign: (resign: wire.Resign) => post('resign', resign),
    handOver: (handOver: wire.HandOver) => request<wire.Confirmed>('PUT', `${game}/pieces`, handOver),
    standIn: (standIn: wire.StandIn) => request<wire.Confirmed>('PUT', `${game}/stand-in`, standIn),
    withdraw: () => request<wire.Confirmed>('DELETE', `${game}/ready`),
    dice: (seat: wire.Side | null) =>
      request<wire.DiceTally[]>('GET', `${game}/dice${seat === null ? '' : `?seat=${seat}`}`),
    save: () => requestFile('GET', `${game}/save`),
  };
}

export const importSave = (file: File) => request<wire.Summary>('POST', '/saves', file);
