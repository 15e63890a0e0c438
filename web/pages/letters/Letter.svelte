<!-- @component One letter with its code point, which is what tells look-alikes apart. -->
<script lang="ts">
  import { codePoint, glyph } from '../../app/format.js';
  import CorpusText from '../../ui/CorpusText.svelte';
  import type { Written } from '../../ui/written.js';

  let { character, language }: { character: string; language: Written } = $props();
</script>

<span class="row tight">
  {#if character}
    <CorpusText inline large text={glyph(character)} {language} /><code>{codePoint(character)}</code>
  {:else}
    ∅
  {/if}
</span>
