export default async function arrange({ at, coordinator }: any) {
  const release = await coordinator.post(`${at}/releases`, { includeUnverified: true });
  await coordinator.finished(at, release.job);
  return { ids: { releaseId: release.id } };
}
