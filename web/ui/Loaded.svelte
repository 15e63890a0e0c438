<!-- @component Shows a resource's value, or that it is on its way, or why it did not come. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import type { Resource } from '../app/resource.svelte.js';
  import ErrorNotice from './ErrorNotice.svelte';
  import Loading from './Loading.svelte';

  let { resource, children }: { resource: Resource<T>; children: Snippet<[T]> } = $props();
</script>

{#if resource.error}<ErrorNotice error={resource.error} retry={resource.reload} />{/if}
{#if resource.value !== undefined}
  {@render children(resource.value)}
{:else if !resource.error}
  <Loading />
{/if}
