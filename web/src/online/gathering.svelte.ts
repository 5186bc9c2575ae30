import { address, go } from '../app/router.svelte';
import { Failure, keys } from '../server/request';
import type { Company, Notice, Player, Remark, Summary } from '../wire/protocol';
import { heldSeats, hold } from './admission';
import { Finger } from './finger.svelte';
import { linkRoutes } from './routes';

/** As many as the server keeps. */
const REMARKS_KEPT = 200;

/** The people of a linked game, as this browser knows them. */
export class Gathering {
  company: Company;
  remarks = $state.raw<Remark[]>([]);
  /** Whether the chat is shown in place of the battle report. */
  chatting = $state(false);
  /** Lines that have come since the chat was last in view. */
  unread = $state.raw<Remark[]>([]);
  /** Why the last request came to nothing, until this player has read it or played on. */
  dropped = $state.raw<Remark | null>(null);
  /** Whether what this player says and points at is for their own side only. */
  quietly = $state(false);
  readonly routes: ReturnType<typeof linkRoutes>;
  readonly finger: Finger;
  /** While this browser swaps its invitation for a key, the invitation is seen to be spent. */
  joining = false;
  #hasHistory = false;

  constructor(
    private readonly summary: Summary,
    company: Company,
    private readonly report: (failure: Failure) => void,
  ) {
    this.company = $state.raw(company);
    this.routes = linkRoutes(summary.id);
    this.finger = new Finger(
      () => this.me !== null,
      (at) => this.ask(() => this.routes.point({ at: [...at], team: this.quietly })),
    );
    this.#hold();
  }

  /** This browser's player, if it has a seat. */
  get me(): number | null {
    return this.company.you.type === 'player' ? this.company.you.player : null;
  }
  get myself(): Player | undefined {
    return this.company.players[this.me ?? -1];
  }
  get hasTeam(): boolean {
    return this.company.players.filter(({ side }) => side === this.myself?.side).length > 1;
  }
  /** The players of this side who have not left. The first is its commander. */
  get playing(): number[] {
    const plays = ({ side, stand_in }: Player) => side === this.myself?.side && stand_in === null;
    return this.company.players.flatMap((player, number) => (plays(player) ? [number] : []));
  }
  /** The team-mates among them who do not have the game open. */
  get absent(): number[] {
    return this.playing.filter((mate) => mate !== this.me && !this.company.players[mate]?.present);
  }
  /** Whether there is a team-mate to agree to a resignation. */
  get hasMate(): boolean {
    return this.playing.some((mate) => mate !== this.me && this.company.players[mate]?.joined);
  }
  get mustReply(): boolean {
    return !!this.company.proposal?.deciders.includes(this.me ?? -1);
  }
  /** What to put before the tab's title, when the game is waiting for this player. */
  get summons(): string | null {
    if (this.mustReply) return 'Your answer';
    return this.myself?.awaited ? 'Your move' : null;
  }

  nameOf(player: number): string {
    return this.company.players[player]?.name ?? '';
  }

  hear(notice: Notice): void {
    if (notice.type === 'company') this.#meet(notice.company);
    else if (notice.type === 'chat') this.#read(notice.remarks);
    else if (notice.type === 'pointing') {
      const pointer = this.company.players[notice.player];
      if (pointer)
        this.finger.show({ ...notice, ...notice.pointing, name: pointer.name, side: pointer.side });
    }
  }

  /** Makes a request, and says whether it was taken. The player is told if it was not. */
  async ask(request: () => Promise<unknown>): Promise<boolean> {
    this.dropped = null;
    try {
      await request();
      return true;
    } catch (error) {
      this.report(Failure.of(error));
      return false;
    }
  }

  /** Has a team-mate play for `player`, or with null brings that player back. */
  standIn(player: number, by: number | null): Promise<boolean> {
    return this.ask(() => this.routes.standIn({ player, by }));
  }

  /** This player is not ready after all. */
  withdraw(): Promise<boolean> {
    return this.ask(() => this.routes.withdraw());
  }

  goToRematch(): void {
    const { rematch } = this.company;
    if (!rematch) return;
    for (const seat of heldSeats()) if (seat.id === this.summary.id) hold({ ...seat, id: rematch });
    go(`/games/${rematch}${address.search}`);
  }

  #meet(company: Company): void {
    if (this.joining && company.you.type === 'late') return;
    const isAgreed = company.rematch !== null && this.company.rematch === null;
    const isSeated = company.you.type === 'player' && this.me === null;
    this.company = company;
    if (isSeated) this.#hold();
    if (isAgreed && this.me !== null) this.goToRematch();
  }

  /** Each new connection sends all the lines again. */
  #read(remarks: Remark[]): void {
    const fresh = remarks.filter((remark) => !this.remarks.some(({ number }) => number === remark.number));
    this.remarks = [...this.remarks, ...fresh].sort((a, b) => a.number - b.number).slice(-REMARKS_KEPT);
    const news = this.#hasHistory ? fresh : [];
    const dropped = news.findLast((remark) => remark.dropped !== undefined && this.me !== null);
    const others = news.filter((remark) => remark !== dropped);
    if (dropped) this.dropped = dropped;
    if (!this.chatting) this.unread = [...this.unread, ...others].slice(-REMARKS_KEPT);
    this.#hasHistory = true;
  }

  #hold(): void {
    const { id, name } = this.summary;
    const key = keys.get(id);
    if (key && this.me !== null) hold({ id, name, key });
  }
}
