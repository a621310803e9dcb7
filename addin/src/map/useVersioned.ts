import { useState } from "react";
import { isRefusal } from "../api/client";
import { attempt } from "../shell/notices";
import { type MapView, versionOf } from "./changes";

/**
 * Saves a form against the version that was on view when it opened, so that it cannot overwrite
 * another window's change unseen. After a conflict has been shown, saving again goes through.
 */
export function useVersioned(map: MapView, close: () => void) {
  const [opened, setOpened] = useState<number | null>(versionOf(map));
  const [isSaving, setSaving] = useState(false);
  const save = async (change: (version: number) => Promise<unknown>) => {
    setSaving(true);
    const saved = await attempt(() =>
      change(opened ?? versionOf(map)).catch((error: unknown) => {
        if (isRefusal(error, "version-conflict")) setOpened(null);
        throw error;
      }),
    );
    setSaving(false);
    if (saved) close();
  };
  return { save, isSaving };
}
