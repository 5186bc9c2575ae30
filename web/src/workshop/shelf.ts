import { request } from '../server/request';
import type * as wire from '../wire/protocol';
import type { Content } from './content';
import type { Schema } from './schema';

const saved = (id: string) => `/shelf/${encodeURIComponent(id)}`;

/** The files that the server keeps for its owner. */
export const shelf = {
  list: () => request<wire.FileLabel[]>('GET', '/shelf'),
  fetch: (id: string) => request<wire.SavedFile>('GET', saved(id)),
  add: (content: Content) => request<wire.SavedFile>('POST', '/shelf', content),
  rewrite: (id: string, rewrite: wire.Rewrite) => request<wire.SavedFile>('PUT', saved(id), rewrite),
  remove: (id: string) => request<undefined>('DELETE', saved(id)),
};

/** What the server can say about a file without keeping it. */
export const files = {
  schema: (game: string) => request<Schema>('GET', `/schemas/${encodeURIComponent(game)}`),
  builtIn: (key: string) => request<Content>('GET', `/scenarios/${key}`),
  special: (key: string) => request<Content>('GET', `/${key}`),
  starter: (key: string) => request<Content>('GET', `/${key.replace('starter/', 'starters/')}`),
  picture: (key: string, file: File) =>
    request<wire.Picture>('POST', `/pictures?name=${encodeURIComponent(key)}`, file),
  words: (game: string) => request<wire.WordGroup[]>('GET', `/words/${encodeURIComponent(game)}`),
  form: (content: Content) => request<wire.RulesForm>('POST', '/files/form', content),
  rehearsal: (asked: wire.Rehearse) => request<wire.Rehearsal>('POST', '/rehearsals', asked),
  warnings: (content: Content) => request<wire.Problem[]>('POST', '/files/warnings', content),
  entries: (content: Content) => request<unknown[]>('POST', '/files/entries', content),
  rulebook: (content: Content) => request<wire.Rulebook>('POST', '/files/rulebook', content),
  opening: (battle: wire.Ingredients) => request<wire.Opening>('POST', '/openings', battle),
};

export const KINDS: Record<wire.FileKind, string> = {
  scenario: 'Scenario',
  house_rules: 'House rules',
  army: 'Army',
  game: 'Game',
};

export const titleOf = ({ name, kind }: Pick<wire.FileLabel, 'name' | 'kind'>): string =>
  name.trim() || `Unnamed ${KINDS[kind].toLowerCase()}`;

export const benchLink = (id: string): string => `/workshop/bench?file=${encodeURIComponent(id)}`;
