<script lang="ts">
  import { untrack } from 'svelte';
  import Desk from '../../play/Desk.svelte';
  import Choices from './Choices.svelte';
  import Field from './Field.svelte';
  import { WoodenHand } from './hand.svelte';
  import { Performance } from './perform';
  import Armies from './Armies.svelte';
  import { Show } from './show.svelte';
  import { umpireKit as umpire } from './umpire';
  import Victors from './Victors.svelte';
  import type { Battle } from './wire';

  let { play }: { play: Battle } = $props();
  const suggestion = $derived(play.suggestion);

  const show = new Show();
  const hand = new WoodenHand(() => play);
  const scene = $derived(play.scene);

  $effect(() =>
    play.animateWith(async ({ events, scene: after, film }, clock) => {
      const before = play.scene;
      await new Performance(show, clock, before, after, play.seat).of(events, await film());
    }),
  );

  // An undo can bring back a scene that has already been acted on.
  hand.attend(() => play.animating || show.begin(null));

  $effect(() => {
    if (play.canAct) show.look = null;
  });

  // A unit that has moved and may still fire has nothing else to do, so the player is put behind it.
  $effect(() => {
    if (hand.choices && hand.asked === 'may_fire') untrack(() => hand.thrower ?? hand.takeAim());
  });

  $effect(() => {
    if (suggestion) untrack(() => hand.suggest(suggestion));
  });

  let isDeploying = $state(false);
  $effect(() => {
    if (scene.ask?.type !== 'deploy') hand.deployingAll = false;
    if (hand.deployingAll && play.canAct && !isDeploying) untrack(deployNext);
  });

  async function deployNext() {
    isDeploying = true;
    if ((await play.carryOut({ type: 'deployment' })) === 'refused') hand.deployingAll = false;
    isDeploying = false;
  }

  const finish = $derived.by(() => {
    const { pass, pieces } = scene;
    if (pass && hand.pin) return { ...pass, warning: ['The move that you have set down is not yet made.'] };
    // At one screen, whoever ends the turn ends it for their team-mates too.
    const players = [...new Set(pieces.flatMap((unit) => (unit.ready && play.playerOf(unit)) || []))];
    if (!pass || players.length < 2 || scene.ask?.type !== 'activate') return null;
    return {
      ...pass,
      warning: [`${players.join(' and ')} still have units to play. `, ...(pass.warning ?? [])],
    };
  });
</script>

<Desk {play} {hand} {finish} {umpire} phases={['Activation', 'Rally']} tall>
  {#snippet table()}<Field {play} {hand} {show} />{/snippet}
  {#snippet choices()}<Choices {play} {hand} {show} />{/snippet}
  {#snippet forces()}<Armies {scene} {hand} />{/snippet}
  {#snippet victors()}<Victors winner={play.winner ?? null} />{/snippet}
</Desk>
