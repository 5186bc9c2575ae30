import type { Wire } from '../play/panel';
import type { Session } from '../play/session.svelte';
import { request } from '../server/request';
import { keep, type Bookmark } from './bookmarks';
import { History } from './history';
import { cardOf, goalsOf, type Card, type Goal, type Lesson } from './lesson';

interface Page {
  /** The entry that it was written for. */
  entry: number;
  card: Card<Wire>;
  goals: Goal[];
}

/** Follows a game, and keeps its lesson open at the right page. */
export class Tutor {
  page = $state.raw<Page | null>(null);
  bookmark: Bookmark;

  readonly #history: History;
  #asked = 0;

  constructor(
    private readonly session: Session,
    private readonly lesson: Lesson<Wire>,
    bookmark: Bookmark,
  ) {
    this.bookmark = $state.raw(bookmark);
    const game = `/games/${encodeURIComponent(session.summary.id)}`;
    this.#history = new History((after) => request('GET', `${game}/updates?seat=0&after=${after}`));
  }

  /** Whether the page is about the table as it now stands. */
  get isCurrent(): boolean {
    return this.session.settled && this.page?.entry === this.session.still.entry;
  }

  /** Turns to the page for the table as it stands. If the server cannot be reached, the page stays. */
  async turn(tap: string): Promise<void> {
    const { session, lesson, page } = this;
    const [{ entry, due }, { scene }] = [session.still, session];
    const asked = ++this.#asked;
    // Playing on is as good as pressing Next.
    if (page?.card.type === 'note' && page.entry !== entry) this.#note('read', page.card.key);
    const events = await this.#history.eventsThrough(entry).catch(() => null);
    if (!events) return;
    const story = {
      scene,
      events,
      isOver: due.type === 'over',
      tap,
      preview: (query: unknown) => session.preview(query),
    };
    const card = await cardOf(lesson, story, this.bookmark);
    if (asked === this.#asked && entry === session.still.entry)
      this.page = { entry, card, goals: goalsOf(lesson, story, this.bookmark) };
  }

  /** Puts the card behind the player. A note has been read, a task is skipped, and between tasks all the rest are. */
  pass(): void {
    const card = this.page?.card;
    if (card?.type === 'meanwhile') for (const { key } of this.lesson.steps) this.#note('skipped', key);
    else if (card && card.type !== 'end') this.#note(card.type === 'note' ? 'read' : 'skipped', card.key);
  }

  close(closed: boolean): void {
    keep((this.bookmark = { ...this.bookmark, closed }));
  }

  #note(how: 'read' | 'skipped', key: string): void {
    if (!this.bookmark[how].includes(key))
      keep((this.bookmark = { ...this.bookmark, [how]: [...this.bookmark[how], key] }));
  }
}
