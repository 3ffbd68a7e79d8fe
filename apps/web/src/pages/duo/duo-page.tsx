import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { fetchAhead } from "../../game/local/fetch-ahead";
import { ControlsElsewhere } from "../../game/settings-dialog/settings-dialog";
import { GameFrame } from "../../game/shell/game-frame";
import { useOwnReplay } from "../../game/viewer/use-own-replay";
import { DuoTable } from "./duo-table";
import { useMatch } from "./match/use-match";
import { useDevices } from "./players/use-devices";
import { loadPreferences } from "./preferences";

export function DuoPage(): VNode {
  const [match, setMatch] = useMatch();
  const seating = useDevices();
  const [viewer, watch] = useOwnReplay();
  useLayoutEffect(loadPreferences, []);
  useEffect(fetchAhead, []);
  return (
    <ControlsElsewhere value={true}>
      <GameFrame fill>
        {viewer ?? <DuoTable match={match} seating={seating} onChange={setMatch} onWatch={watch} />}
      </GameFrame>
    </ControlsElsewhere>
  );
}
