import {
  Badge,
  CounterBadge,
  FluentProvider,
  Spinner,
  Tab,
  TabList,
  webDarkTheme,
  webLightTheme,
} from "@fluentui/react-components";
import { MoreHorizontal20Regular } from "@fluentui/react-icons";
import { type ReactNode, useEffect, useState } from "react";
import { AccountSection } from "../account/AccountSection";
import { SignIn } from "../account/SignIn";
import { useConnection } from "../api/client";
import { useSignIn } from "../api/credential";
import { CheckTab } from "../check/CheckTab";
import { useReview } from "../check/review";
import { useShown } from "../check/shown";
import { MapTab } from "../map/MapTab";
import { MatterQuestion } from "../matter/MatterQuestion";
import { MatterSection } from "../matter/MatterSection";
import { SectionsTab } from "../sections/SectionsTab";
import { useStanding } from "../sections/standing";
import { isDark } from "../word/host";
import { useWrite, WHOLE } from "../write/offers";
import { WriteTab } from "../write/WriteTab";
import { News, Trouble } from "./Banners";
import { openTab, type TabName, useShell } from "./notices";
import { SelfCheck } from "./SelfCheck";
import { figureName } from "./words";

/** `obstacle` is why the pane cannot run here, if it cannot. */
export function App({ obstacle }: { obstacle: string | null }) {
  const [dark, setDark] = useState(isDark);
  useEffect(() => {
    const timer = setInterval(() => {
      setDark(isDark());
    }, 3000); // Word raises no event for it.
    return () => {
      clearInterval(timer);
    };
  }, []);
  return (
    <FluentProvider
      theme={dark ? webDarkTheme : webLightTheme}
      style={{ colorScheme: dark ? "dark" : "light" }}
    >
      {obstacle ? (
        <main className="pane">
          <p className="empty">{obstacle}</p>
        </main>
      ) : (
        <Pane />
      )}
    </FluentProvider>
  );
}

function Pane() {
  const tab = useShell((shell) => shell.tab);
  const review = useReview((state) => state.review);
  const hasFault = useReview(({ fault }) => fault !== null);
  const connection = useConnection(({ state }) => state);
  const isShared = useSignIn(({ method }) => method !== "local");
  const errors = useShown(
    ({ findings }) => findings.filter(({ severity }) => severity === "error").length,
  );
  const isOutdated = useStanding(({ standing }) => !!standing?.outdated.length);
  const target = useWrite(({ request }) => request?.target); // The trigger must reach a screen reader too.
  const waiting = connection === "up" && !hasFault && (
    <Spinner size="tiny" delay={400} label="Reading the draft…" />
  );
  return (
    <main className="pane">
      <h1 className="unseen">Wherein</h1>
      <TabList
        size="small"
        selectedValue={tab}
        onTabSelect={(_, { value }) => {
          openTab(value as TabName);
        }}
      >
        <Tab id="check" value="check">
          Check {errors > 0 && <CounterBadge size="small" color="danger" count={errors} />}
        </Tab>
        <Tab id="write" value="write">
          Write
        </Tab>
        <Tab id="map" value="map">
          Map
        </Tab>
        <Tab id="sections" value="sections">
          Sections{" "}
          {isOutdated && <Badge size="tiny" color="severe" role="img" aria-label="out of date" />}
        </Tab>
        <Tab id="more" value="more" aria-label="More" icon={<MoreHorizontal20Regular />} />
      </TabList>
      <Trouble />
      {isShared && connection === "unauthorized" && <SignIn />}
      <MatterQuestion />
      <Panel name="check">{review ? <CheckTab review={review} /> : waiting}</Panel>
      <Panel name="write">
        {review ? tab === "write" && <WriteTab review={review} /> : waiting}
      </Panel>
      <Panel name="map">{review ? <MapTab isShown={tab === "map"} /> : waiting}</Panel>
      <Panel name="sections">{review ? tab === "sections" && <SectionsTab /> : waiting}</Panel>
      <Panel name="more">
        <MatterSection />
        {isShared && connection !== "unauthorized" && <AccountSection />}
        <SelfCheck />
      </Panel>
      <News />
      <p className="unseen" role="status">
        {target && target !== WHOLE && `Wherein is offering paragraphs for ${figureName(target)}.`}
      </p>
    </main>
  );
}

/** A hidden panel stays mounted, so that typing "FIG. 2" does not wipe a half-filled form. */
function Panel({ name, children }: { name: TabName; children: ReactNode }) {
  const isShown = useShell(({ tab }) => tab === name);
  return (
    <div role="tabpanel" aria-labelledby={name} hidden={!isShown} tabIndex={0}>
      {children}
    </div>
  );
}
