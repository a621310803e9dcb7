import { Link, MessageBar, MessageBarBody, Select, Spinner } from "@fluentui/react-components";
import { useCallback, useState } from "react";
import { useDraft } from "../draft/watch";
import { attempt } from "../shell/notices";
import { Switcher } from "../shell/Switcher";
import { useAnswer } from "../shell/useAnswer";
import { InsertBar } from "../write/InsertBar";
import { askStanding, useStanding } from "./standing";
import { SuggestionCard } from "./SuggestionCard";
import { fetchSuggestions, type Section, SECTIONS, type Source, sourcesOf } from "./suggestions";

export function SectionsTab() {
  const standing = useStanding((state) => state.standing);
  const [{ section, label }, choose] = useState<{ section: Section; label?: string }>({
    section: "Title",
  });
  const sources = sourcesOf(section, standing);
  const source = sources.find((one) => one.label === label) ?? sources[0];
  return (
    <>
      {standing?.outdated.map((outdated) => (
        <MessageBar key={outdated.section} intent="warning" layout="multiline">
          <MessageBarBody>
            {outdated.message}
            <div className="row actions">
              <Link
                onClick={() =>
                  choose({ section: outdated.section === "abstract" ? "Abstract" : "Summary" })
                }
              >
                Write it again
              </Link>
              <Link onClick={() => void attempt(() => askStanding([outdated.section]))}>
                Still right
              </Link>
            </div>
          </MessageBarBody>
        </MessageBar>
      ))}
      <Switcher names={SECTIONS} current={section} choose={(name) => choose({ section: name })} />
      {sources.length > 1 && (
        <Select
          aria-label="Source"
          value={source?.label}
          onChange={(_, { value }) => choose({ section, label: value })}
        >
          {sources.map((one) => (
            <option key={one.label}>{one.label}</option>
          ))}
        </Select>
      )}
      {source && <SuggestionList key={section + source.label} {...source} />}
      <InsertBar />
    </>
  );
}

function SuggestionList({ mapping, claim }: Source) {
  const paragraphs = useDraft((draft) => draft.paragraphs);
  const ask = useCallback(
    (signal: AbortSignal) => fetchSuggestions({ mapping, claim }, paragraphs ?? [], signal),
    [mapping, claim, paragraphs],
  );
  const { data: found, fault, isCurrent } = useAnswer(ask, 250);
  if (fault)
    return (
      <p className="empty" role="status">
        {fault}
      </p>
    );
  if (!found) return <Spinner size="tiny" delay={400} label="Writing…" />;
  const isEmpty = found.suggestions.length === 0;
  const notices =
    isEmpty && found.notices.length === 0 ? ["Wherein has nothing to suggest."] : found.notices;
  return (
    <>
      {notices.map((notice) => (
        <p key={notice} className={isEmpty ? "empty" : "note"}>
          {notice}
        </p>
      ))}
      {!isEmpty && (
        <ul className="list stack" aria-label="Suggestions">
          {found.suggestions.map((suggestion, index) => (
            <SuggestionCard
              key={index}
              found={found}
              suggestion={suggestion}
              isFirst={index === 0}
              isCurrent={isCurrent}
            />
          ))}
        </ul>
      )}
    </>
  );
}
