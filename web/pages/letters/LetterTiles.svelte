<script lang="ts">
  import { codePoint, glyph, number } from '../../app/format.js';
  import { writtenIn, type Written } from '../../ui/written.js';

  interface Props {
    letters: { character: string; count?: number }[];
    language: Written;
    marked?: string[];
  }

  let { letters, language, marked = [] }: Props = $props();
</script>

<ul dir={writtenIn(language).dir}>
  {#each letters as { character, count } (character)}
    <li class={marked.includes(character) ? 'warn' : 'plain'} title={codePoint(character)}>
      <span class="corpus" {...writtenIn(language)}>{glyph(character)}</span>
      {#if count}<small>{number(count)}</small>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }
  li {
    align-items: center;
    border-radius: 0.5rem;
    display: flex;
    flex-direction: column;
    font-size: 1.15rem;
    min-inline-size: 2.25rem;
    padding: 0.1rem 0.3rem;
  }
  .plain {
    background: var(--sunken);
  }
  small {
    font-size: 0.7rem;
  }
</style>
