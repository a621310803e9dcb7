import { createRoot } from "react-dom/client";
import { followDraft } from "./check/review";
import { keepQuietWhileTyping } from "./check/shown";
import { underlineFindings } from "./check/underlines";
import { watchDraft } from "./draft/watch";
import { resumeReading } from "./map/reading";
import { followStanding } from "./sections/standing";
import { App } from "./shell/App";
import { start } from "./word/host";
import { answerTheRibbon } from "./write/inserting";
import { warmUpWriting, watchForFigures } from "./write/offers";
import "./pane.css";

void start().then((obstacle) => {
  if (obstacle === null) {
    followDraft();
    keepQuietWhileTyping();
    watchForFigures();
    warmUpWriting();
    answerTheRibbon();
    resumeReading();
    followStanding();
    void underlineFindings();
    void watchDraft();
  }
  const root = document.getElementById("root");
  if (root) createRoot(root).render(<App obstacle={obstacle} />);
});
