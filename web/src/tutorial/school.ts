import { NOT_FETCHED } from '../app/edition';
import { go } from '../app/router.svelte';
import type { Wire } from '../play/panel';
import { Failure } from '../server/request';
import { server } from '../server/routes';
import { keep } from './bookmarks';
import { newGameOf, type Lesson } from './lesson';

/** A game has a lesson if its folder has this file, which is fetched only when it is wanted. */
const lessons = import.meta.glob<Lesson<Wire>>('../games/*/lesson.ts', { import: 'default' });
const loaderOf = (game: string) => lessons[`../games/${game}/lesson.ts`];

export const hasLesson = (game: string): boolean => !!loaderOf(game);

export async function lessonOf(game: string): Promise<Lesson<Wire>> {
  const lesson = await loaderOf(game)?.().catch(() => undefined);
  if (!lesson) throw new Failure(`The lesson did not load. ${NOT_FETCHED}`);
  return lesson;
}

/** Starts a game's lesson and goes to it. */
export async function startLesson(game: string): Promise<void> {
  const { id } = await server.start(newGameOf(await lessonOf(game)));
  keep({ game: id, read: [], skipped: [], closed: false });
  go(`/games/${id}`);
}
