<!-- @component The server's remarks on a job, which are in English. -->
<script lang="ts">
  import Notice from './Notice.svelte';

  let { texts }: { texts: string[] } = $props();
</script>

{#if texts.length > 0}
  <Notice>
    <ul class="stack tight small" lang="en" dir="ltr">
      {#each texts as text, index (index)}<li>{text}</li>{/each}
    </ul>
  </Notice>
{/if}
