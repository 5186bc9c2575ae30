import { Failure } from '../server/request';
import type { SavedFile } from '../wire/protocol';
import type { Content } from './content';
import { drafts } from './drafts';
import { shelf } from './shelf';

export interface Opened {
  id: string;
  revision: number;
  content: Content;
  saved: SavedFile | null;
}

/** A saved file or a draft. Unsaved changes come back with it. */
export async function openFile(id: string): Promise<Opened> {
  const draft = drafts.all().find((each) => each.id === id);
  const saved = await (draft?.revision === 0 ? null : shelf.fetch(id))?.catch((error) => {
    if (!draft || Failure.of(error).kind !== 'not_found') throw error;
  });
  const revision = draft?.revision ?? saved?.label.revision ?? 0;
  return { id, revision, content: draft?.content ?? saved?.content ?? {}, saved: saved ?? null };
}
