<!-- @component Any game that a user has written. All that is particular to it comes in its scenes. -->
<script lang="ts">
  import Desk from '../../play/Desk.svelte';
  import type { SecretsKit } from '../../play/panel';
  import { count } from '../../words/numbers';
  import Cards from './Cards.svelte';
  import Choices from './Choices.svelte';
  import Field from './Field.svelte';
  import Forces from './Forces.svelte';
  import { HomebrewHand } from './hand.svelte';
  import { perform } from './perform';
  import { Show } from './show.svelte';
  import { umpireKit } from './umpire';
  import Victors from './Victors.svelte';
  import type { Battle, Scene } from './wire';

  let { play }: { play: Battle } = $props();

  const show = new Show();
  const hand = new HomebrewHand(() => play);
  hand.attend(() => show.acting.clear());

  $effect(() =>
    play.animateWith(async ({ events }, clock) => {
      hand.reset();
      for (const event of events) await perform(event, show, clock, play.scene);
    }),
  );
  // One attack may take several steps, and its dice stay on show through them all.
  $effect(() => {
    if (!play.animating) show.strike();
  });

  // On a phone the page has been scrolled down the list of what is for sale.
  const isDeploying = $derived(play.scene.ask?.type === 'deploy');
  $effect(() => {
    if (isDeploying) scrollTo({ top: 0 });
  });

  const secrets: SecretsKit<Scene> = {
    name: 'secrets',
    holds: (scene, side) => scene.sides[side].cards + scene.sides[side].sealed > 0,
    inPrivate: ({ sealing }) => sealing,
    label({ sides, sealing }, side) {
      if (sealing === side) return 'Choose in secret';
      const { cards, sealed } = sides[side];
      return `See ${sealed ? count(cards + sealed, 'secret') : count(cards, 'card')}`;
    },
  };
</script>

<Desk {play} {hand} umpire={umpireKit} {secrets} phases={play.scene.phases}>
  {#snippet table()}<Field {play} {hand} {show} />{/snippet}
  {#snippet choices()}<Choices {play} {hand} />{/snippet}
  {#snippet held()}<Cards scene={play.scene} />{/snippet}
  {#snippet forces()}<Forces {play} {hand} />{/snippet}
  {#snippet victors()}<Victors {play} />{/snippet}
</Desk>
