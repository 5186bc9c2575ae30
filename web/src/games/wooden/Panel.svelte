<script lang="ts">
  import { untrack } from 'svelte';
  import Desk from '../../play/Desk.svelte';
  import Words from '../../words/Words.svelte';
  import Choices from './Choices.svelte';
  import Field from './Field.svelte';
  import { Hand } from './hand.svelte';
  import { Performance } from './perform';
  import Roster from './Roster.svelte';
  import { Show } from './show.svelte';
  import { umpireKit } from './umpire';
  import Victors from './Victors.svelte';
  import type { Battle } from './wire';

  let { play }: { play: Battle } = $props();
  const suggestion = $derived(play.suggestion);

  let field = $state<ReturnType<typeof Field>>();

  const show = new Show();
  const hand = new Hand(() => play, {
    unitAt: (touch) => field?.unitAt(touch),
    pixel: () => field?.pixel() ?? 1,
  });
  const umpire = umpireKit((touch) => field?.unitAt(touch));
  const scene = $derived(play.scene);

  $effect(() =>
    play.animateWith(async ({ events, scene: after, film }, clock) => {
      const before = play.scene;
      await new Performance(show, clock, before, after, play.seat).of(events, await film());
    }),
  );

  $effect.pre(() => {
    void scene;
    untrack(() => {
      hand.reset();
      hand.forget();
      // An undo can bring back a scene that has already been acted on.
      if (!play.animating) show.begin(null);
    });
  });

  $effect(() => {
    if (play.canAct) show.look = null;
  });

  $effect(() => {
    void [scene, hand.selected, play.canAct];
    untrack(() => hand.refresh());
  });

  // A unit that has moved and may still fire has nothing else to do, so the player is put behind it.
  $effect(() => {
    if (hand.choices && scene.doing.type === 'may_fire') untrack(() => hand.thrower ?? hand.takeAim());
  });

  $effect(() => {
    if (suggestion) untrack(() => hand.suggest(suggestion));
  });

  $effect(() => {
    if (scene.doing.type !== 'deploy' || scene.doing.side !== play.seat) hand.deployingAll = false;
    const action =
      hand.deployingAll && hand.moving && (hand.choices?.suggestions[0]?.action ?? hand.choices?.pass);
    if (action) untrack(async () => (hand.deployingAll = (await play.act(action)) && hand.deployingAll));
  });

  const finish = $derived(
    scene.finish && hand.order
      ? { ...scene.finish, warning: ['The move that you have set down is not yet made.'] }
      : scene.finish,
  );
</script>

<Desk {play} {finish} {umpire} phases={['Activation', 'Rally']} turns={scene.turn_limit} shape={0.8}>
  {#snippet table()}<Field bind:this={field} {play} {hand} {show} />{/snippet}
  {#snippet choices()}<Choices {play} {hand} {show} />{/snippet}
  {#snippet forces()}<Roster {scene} {hand} />{/snippet}
  {#snippet goal()}<Words text={scene.goal} />{/snippet}
  {#snippet victors()}<Victors winner={play.winner ?? null} />{/snippet}
</Desk>
