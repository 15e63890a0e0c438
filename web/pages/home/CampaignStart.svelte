<script lang="ts">
  import { onMount } from 'svelte';
  import { campaignPath, navigate } from '../../app/router.svelte.js';
  import { useWorkspace } from '../../app/workspace.svelte.js';

  const workspace = useWorkspace();

  onMount(() => {
    const isManaging = workspace.can('coordinator') && navigator.onLine;
    navigate(campaignPath(isManaging ? 'overview' : 'translate'), { replace: true });
  });
</script>
