import type { VNode } from "preact";
import { locale } from "../../ui/words";
import { shownName } from "./outcomes";

export interface FigureTableProps {
  readonly figures: readonly (readonly [name: string, bySeat: readonly (string | number)[]])[];
  /** By seat. */
  readonly names: readonly string[];
  /** In the order of the columns. The first is in front. */
  readonly seats: readonly number[];
}

/** A column for each player. It belongs in a `.summary`. */
export function FigureTable({ figures, names, seats }: FigureTableProps): VNode {
  return (
    <table>
      {seats.length > 1 && (
        <thead>
          <tr>
            <td />
            {seats.map((seat, place) => (
              <th key={seat} scope="col" class={place === 0 ? "own" : "other"}>
                <bdi>{shownName(names[seat], seat)}</bdi>
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {figures.map(([name, values]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {seats.map((seat) => (
              <td key={seat}>{values[seat]?.toLocaleString(locale())}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
