<script lang="ts">
  import { ApiError } from '../app/api.js';
  import type { PageRoute } from '../app/page-route.js';
  import { loadPage } from '../app/pages.js';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Loading from '../ui/Loading.svelte';

  let { route, params }: { route: PageRoute; params: Record<string, string> } = $props();
  const current = $derived(route);
  const loading = $derived(loadPage(current));
  // A browser remembers that a script failed to load until the page is loaded again.
  const retry = (): void => location.reload();
</script>

{#key current.path + JSON.stringify(params)}
  {#await loading}
    <Loading />
  {:then { default: Page }}
    <svelte:boundary onerror={(error) => reportError(error)}>
      <Page {...params} />
      {#snippet failed(error)}<ErrorNotice {error} {retry} />{/snippet}
    </svelte:boundary>
  {:catch}
    <ErrorNotice error={new ApiError('offline')} {retry} />
  {/await}
{/key}
