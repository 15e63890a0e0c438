<script lang="ts">
  import { writtenIn, type Written } from './written.js';

  interface Props {
    text: string;
    language: Written;
    large?: boolean;
    muted?: boolean;
    inline?: boolean;
  }

  let { text, language, large, muted, inline }: Props = $props();
</script>

<span class={['corpus', { large, muted, block: !inline }]} {...writtenIn(language)}>{text}</span>

<style>
  .block {
    display: block;
  }
  .large {
    font-size: 1.25rem;
  }
</style>
