/// <reference path="./edmonds-blossom-fixed.d.ts" />
import blossom from "edmonds-blossom-fixed/app/blossom.js";

type Cost<Item> = (a: Item, b: Item) => number;

/**
 * The library starts each search from its highest unmatched vertex, and tries that vertex's edges in the order given.
 * So pairs that cost nothing go last, side by side, where each is found at the first try, and only the few items left
 * over need a real search. The order affects the time and the choice among equals, never the total cost.
 */
function freePairsLast<Item>(items: readonly Item[], costOf: Cost<Item>): Item[] {
  const single: Item[] = [];
  const paired: Item[] = [];
  for (const item of items) {
    const partner = single.findIndex((other) => costOf(item, other) === 0);
    if (partner < 0) single.push(item);
    else paired.push(item, ...single.splice(partner, 1));
  }
  return [...single, ...paired];
}

/** Pairs an even number of items at the least total cost. A cost is a whole number, 0 or more, the same both ways. */
export function cheapestPairs<Item>(items: readonly Item[], costOf: Cost<Item>): [Item, Item][] {
  const vertices = freePairsLast(items, costOf);
  const edges: [number, number, number][] = [];
  let dearest = 0;
  for (const [from, item] of vertices.entries()) {
    for (let to = from - 1; to >= 0; to--) {
      const cost = costOf(item, vertices[to] as Item);
      dearest = Math.max(dearest, cost);
      edges.push([from, to, cost]);
    }
  }
  // The library adds up doubled weights, and tells a tie by equality, so none of its sums may be rounded.
  if (!Number.isSafeInteger(4 * dearest * vertices.length)) {
    throw new RangeError("The players' points are too far apart to pair them exactly");
  }
  for (const edge of edges) edge[2] = dearest - edge[2];
  return blossom(edges, true).flatMap((mate, own): [Item, Item][] =>
    own < mate ? [[vertices[own] as Item, vertices[mate] as Item]] : [],
  );
}
