import { Button, Field, Input } from "@fluentui/react-components";
import { type SubmitEvent, useState } from "react";
import { answer, api, isRefusal } from "../api/client";
import { keepToken, signInWithOffice, useSignIn } from "../api/credential";
import { attempt } from "../shell/notices";
import { Declined } from "../word/host";

export function SignIn() {
  const oidc = useSignIn((signIn) => signIn.oidc);
  const [token, setToken] = useState("");
  const signIn = (getToken: () => unknown, refusal: string) =>
    attempt(async () => {
      await getToken();
      await answer(api.GET("/api/v1/me")).catch((error: unknown) => {
        throw isRefusal(error, "unauthorized") ? new Declined(refusal) : error;
      });
    });
  const withAccount = (settings: NonNullable<typeof oidc>) =>
    signIn(
      () =>
        signInWithOffice(settings).catch(() =>
          Promise.reject(new Declined("Office did not sign you in.")),
        ),
      "The server does not accept your account. Ask your administrator.",
    );
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    void signIn(
      () => keepToken(token.trim()),
      "The server does not accept that token. It may have expired.",
    );
  };
  return (
    <form className="stack sign-in" aria-labelledby="sign-in" onSubmit={submit}>
      <h2 id="sign-in">Sign in to your firm’s Wherein</h2>
      {oidc && (
        <Button appearance="primary" onClick={() => void withAccount(oidc)}>
          Sign in with your work account
        </Button>
      )}
      <Field
        label={oidc ? "Or paste a token from your administrator" : "Token from your administrator"}
        hint="It is kept on this computer, never in a document."
      >
        <Input
          type="password"
          autoComplete="off"
          value={token}
          onChange={(_, { value }) => setToken(value)}
        />
      </Field>
      <Button type="submit" appearance={oidc ? "secondary" : "primary"} disabled={!token.trim()}>
        Use the token
      </Button>
    </form>
  );
}
