<!-- @component Keeps a session running under a panel: its feed, whose turn it is at the screen, its rulebook. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { provideFinger } from '../online/finger.svelte';
  import TabMark from '../online/TabMark.svelte';
  import { provideRuleOpener } from '../rulebook/links';
  import RulebookDialog from '../rulebook/RulebookDialog.svelte';
  import { provideOverlay } from '../table/overlay';
  import UmpireTool from '../umpire/UmpireTool.svelte';
  import HandOver from './HandOver.svelte';
  import Marks from './Marks.svelte';
  import { provideSession, type Session } from './session.svelte';

  let props: { session: Session; children: Snippet } = $props();

  const session = provideSession(untrack(() => props.session));
  let reading = $state.raw<{ rule: string | null } | null>(null);
  provideRuleOpener((rule) => (reading = { rule }));

  provideOverlay({
    get hands() {
      return session.umpire.out ? session.umpire : null;
    },
    Marks,
    Tools: UmpireTool,
    keys: [[['X'], 'Umpire’s hand; then [ and ] turn the piece']],
  });
  provideFinger(session.gathering?.finger);
  const summons = $derived(session.gathering?.summons);

  $effect(() => session.listen());
  // The seat may have been taken in another tab.
  $effect(() => {
    const side = session.gathering?.myself?.side;
    if (side !== undefined && session.seat === null) untrack(() => session.sit(side));
  });
  $effect(() => () => session.endReview());

  // The lab links to its example games this way, so that they open at their first step.
  if (location.hash === '#replay' && session.due.type === 'over') void session.startReview();

  $effect(() => {
    const { nextUp, hasSecrets, connected } = session;
    if (nextUp !== null && !hasSecrets && connected) untrack(() => session.sit(nextUp));
  });

  /** With animation off, a watched game would otherwise be over before it was seen. */
  const GLANCE = 150;

  $effect(() => {
    const { isExhibition, settled, paused, connected, due, realTable, umpire } = session;
    if (
      !isExhibition ||
      !settled ||
      paused ||
      !connected ||
      due.type === 'over' ||
      realTable?.wants ||
      umpire.out
    )
      return;
    const timer = setTimeout(() => session.advance(), session.clock.skipping ? GLANCE : 30);
    return () => clearTimeout(timer);
  });
</script>

<svelte:head><title>{summons ? `● ${summons} · ` : ''}{session.summary.name} · Sandtable</title></svelte:head>
{#if summons}<TabMark />{/if}

{@render props.children()}

{#if session.nextUp !== null && session.hasSecrets}<HandOver side={session.nextUp} />{/if}
{#if reading}
  <RulebookDialog book={session.routes.rulebook()} rule={reading.rule} onclose={() => (reading = null)} />
{/if}
