<!-- @component The chat, which takes turns with the battle report. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { recall, remember } from '../app/storage';
  import { keepUnsent } from '../app/unsent.svelte';
  import SideMark from '../design/SideMark.svelte';
  import { ago } from '../home/ago';
  import { useSession } from '../play/session.svelte';
  import Tabs from '../workshop/Tabs.svelte';
  import type { Gathering } from './gathering.svelte';

  let { gathering, children }: { gathering: Gathering; children: Snippet } = $props();

  let words = $state('');
  keepUnsent(
    `chat.${useSession().summary.id}`,
    () => words,
    (kept) => (words = `${kept}`),
  );
  let name = $state(recall('name') ?? '');
  let field = $state<HTMLInputElement>();
  const unread = $derived(gathering.unread.filter(({ name }) => name !== null).length);

  $effect(() => {
    if (!gathering.chatting) return;
    gathering.unread = [];
    void tick().then(() => field?.focus());
  });

  async function say(event: SubmitEvent) {
    event.preventDefault();
    const said = words;
    if (!said.trim()) return;
    if (gathering.me === null) remember('name', name);
    words = '';
    const say = { words: said, name, team: gathering.quietly };
    if (!(await gathering.ask(() => gathering.routes.say(say)))) words ||= said;
  }

  function keepUp(paper: HTMLElement) {
    void gathering.remarks;
    paper.scrollTop = paper.scrollHeight;
  }
</script>

<div class="talk">
  <Tabs
    label="Report or chat"
    options={[
      { value: false, label: 'Battle report' },
      { value: true, label: 'Chat', news: unread },
    ]}
    value={gathering.chatting}
    onchoose={(chatting) => (gathering.chatting = chatting)}
  />
  {#if gathering.chatting}
    <!-- What scrolls must be reachable by keyboard. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="lines scroller" role="log" aria-label="Chat" tabindex="0" {@attach keepUp}>
      {#each gathering.remarks as { number, name, side, words, team, time } (number)}
        <p class={{ faint: name === null, team }} title={ago(time)}>
          {#if side !== null}<SideMark {side} />{/if}
          {#if name !== null}
            <b><bdi>{name}</bdi></b>{#if team || side === null}&nbsp;<small class="faint">
                ({team ? 'team' : 'watching'})
              </small>{/if}:
          {/if}
          <bdi>{words}</bdi>
        </p>
      {/each}
    </div>
    <form onsubmit={say}>
      {#if gathering.me === null}
        <input
          class="whole"
          bind:value={name}
          maxlength="40"
          aria-label="Your name"
          placeholder="Your name"
        />
      {:else if gathering.hasTeam}
        <label class="whole inline">
          <input type="checkbox" bind:checked={gathering.quietly} /> Talk and point to my team only
        </label>
      {/if}
      <input
        bind:this={field}
        bind:value={words}
        maxlength="500"
        aria-label="Message"
        placeholder="Say something"
      />
      <button type="submit" class="button">Send</button>
    </form>
  {:else}
    <div class="report">{@render children()}</div>
  {/if}
</div>

<style>
  .talk {
    display: flex;
    flex-direction: column;
    height: 100%;
    font-size: 0.9rem;
  }
  .report,
  .lines {
    flex: 1 1 0;
    min-height: 0;
  }
  .lines {
    padding: 0.4rem 0.75rem;
    overflow-wrap: anywhere;
  }
  p {
    padding: 0.1rem 0;
  }
  .team {
    background: #e9d7ab;
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.3rem;
    padding: 0.4rem;
    scroll-margin: 5rem;
  }
  .whole {
    grid-column: 1 / -1;
  }
</style>
