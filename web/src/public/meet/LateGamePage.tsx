import { Loading, ProblemNotice, Shell, useLoad } from "../../ui";

/** The boards and tables are a third of the site's weight, so only a game's page fetches them. */
export function LateGamePage(props: { event: string; game: string }) {
  const { data, error } = useLoad(() => import("./GamePage"), []);
  if (data) return <data.GamePage {...props} />;
  return (
    <Shell title="…" home="/">
      {/* After an upgrade the script has another name, which only a new page knows. */}
      {error ? <ProblemNotice error={error} onRetry={() => location.reload()} /> : <Loading />}
    </Shell>
  );
}
