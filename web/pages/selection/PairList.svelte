<script lang="ts">
  import { useWorkspace } from '../../app/workspace.svelte.js';
  import CorpusText from '../../ui/CorpusText.svelte';

  let { pairs, pivotCode }: { pairs: { reference: string; pivot: string }[]; pivotCode: string | null } =
    $props();
  const workspace = useWorkspace();
</script>

<ul class="well stack tight small">
  {#each pairs as pair, index (index)}
    <li class="grid tight">
      {#each workspace.sourcesOf({ ...pair, pivotCode }) as source (source.language.code)}<CorpusText
          {...source}
        />{/each}
    </li>
  {/each}
</ul>
