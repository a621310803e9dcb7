import { Button, Field, Input, Link } from "@fluentui/react-components";
import { Dismiss16Regular } from "@fluentui/react-icons";
import { type SubmitEvent, useState } from "react";
import { answer, api } from "../api/client";
import { keepToken, pastedToken } from "../api/credential";
import { changeMatter, useMatter } from "../matter/matter";
import { attempt } from "../shell/notices";
import { useAnswer } from "../shell/useAnswer";

const SHARE = "/api/v1/matters/{matter}/shares/{user}";

const askName = (signal: AbortSignal) => answer(api.GET("/api/v1/me", { signal }));

function setShared(user: string, isShared: boolean): Promise<unknown> {
  return changeMatter((matter) => {
    const options = { params: { path: { matter, user } } };
    return answer(isShared ? api.PUT(SHARE, options) : api.DELETE(SHARE, options));
  });
}

function signOut(): void {
  keepToken(null);
  location.reload(); // so that nothing of one user's is left for the next
}

/** On a firm's server: who is signed in, and who else may see this matter. */
export function AccountSection() {
  const { data: me } = useAnswer(askName);
  const sharing = useMatter((matter) => matter.sharing);
  if (!me) return null;
  return (
    <section className="stack">
      <h2>Sharing</h2>
      <p>
        You are signed in as {me.name}.{" "}
        {pastedToken() !== null && (
          <Link inline onClick={signOut}>
            Sign out
          </Link>
        )}
      </p>
      {sharing && sharing.owner !== me.name ? (
        <p>{sharing.owner} shares this matter with you.</p>
      ) : (
        <Colleagues names={sharing?.shared_with ?? []} />
      )}
    </section>
  );
}

function Colleagues({ names }: { names: string[] }) {
  const [name, setName] = useState("");
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    void attempt(() => setShared(name.trim(), true).then(() => setName("")));
  };
  return (
    <form className="stack" onSubmit={submit}>
      {names.length > 0 && (
        <ul className="list card" aria-label="Shared with">
          {names.map((other) => (
            <li key={other} className="row">
              <span className="one-line grow">{other}</span>
              <Button
                size="small"
                appearance="subtle"
                icon={<Dismiss16Regular />}
                aria-label={`Stop sharing with ${other}`}
                onClick={() => void attempt(() => setShared(other, false))}
              />
            </li>
          ))}
        </ul>
      )}
      <Field label="Share the drawings and map with">
        <div className="row">
          <Input
            className="grow"
            placeholder="A colleague’s sign-in name"
            value={name}
            onChange={(_, { value }) => setName(value)}
          />
          <Button type="submit" disabled={!name.trim()}>
            Share
          </Button>
        </div>
      </Field>
    </form>
  );
}
