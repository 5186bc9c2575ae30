<!-- @component Keeps a session running under a panel: its feed, who may look at the screen, its rulebook. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { address } from '../app/router.svelte';
  import { provideFinger } from '../online/finger.svelte';
  import TabMark from '../online/TabMark.svelte';
  import { provideRuleOpener } from '../rulebook/links';
  import RulebookDialog from '../rulebook/RulebookDialog.svelte';
  import { provideOverlay } from '../table/overlay';
  import UmpireTool from '../umpire/UmpireTool.svelte';
  import LookAway from './LookAway.svelte';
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
  if (address.hash === '#replay' && session.due.type === 'over') void session.startReview();

  const { screen } = session;
  $effect(() => {
    if (session.caughtUp && screen?.isCurrent === false) untrack(() => screen.catchUp());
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

{#key screen?.closings}{@render props.children()}{/key}

{#if screen?.asking && screen.kit}
  <LookAway
    sides={session.summary.sides}
    side={screen.asking.side}
    what={screen.kit.name}
    onshow={() => screen.show()}
    onclose={() => (screen.asking = null)}
  />
{/if}
{#if reading}
  <RulebookDialog book={session.routes.rulebook()} rule={reading.rule} onclose={() => (reading = null)} />
{/if}
