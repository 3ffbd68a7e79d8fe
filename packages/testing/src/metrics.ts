/** Shadowdrop's own metrics, by their names without the prefix. */
export async function readMetrics(origin) {
  const text = await (await fetch(`${origin}/metrics`)).text();
  return Object.fromEntries(
    [...text.matchAll(/^shadowdrop_(\S+) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]),
  );
}
