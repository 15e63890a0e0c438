<script lang="ts">
  import type { Membership } from '../../../contract/index.js';
  import { useWorkspace } from '../../app/workspace.svelte.js';

  let { member }: { member: Membership } = $props();
  const workspace = useWorkspace();
  const language = $derived(workspace.languageOf(member.languageId));
  const variety = $derived(language?.varieties.find(({ id }) => id === member.varietyId));
</script>

<span class="row tight">
  <bdi>{language?.name}</bdi>
  {#if variety}<bdi class="badge">{variety.name}</bdi>{/if}
</span>
