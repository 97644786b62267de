// A student's check of their own homework.
import type { VNode } from "preact";
import type { Failure } from "../page/failure";
import { Button, Heading, Panel, Problem } from "../page/parts";
import { go } from "../page/route";
import { useWatched, Watched } from "../page/watched";
import { figure, language, t } from "../page/words";
import { Desk, type Findings, type Scores } from "./desk";
import { DropZone } from "./dropping";
import { attempt, Reader, Working } from "./parts";
import type { Files } from "./python";

export const desk = new Desk();
export const findings = new Watched<Findings | undefined>(undefined);
const scores = new Watched<Scores | undefined>(undefined);
const failure = new Watched<Failure | undefined>(undefined);

function forget(): void {
  desk.end();
  findings.value = scores.value = undefined;
}

function check(files: Promise<Files>): Promise<void> {
  forget();
  return attempt(failure, async () => {
    const read = await files;
    findings.value = await desk.ask("check", {}, read);
    failure.value = undefined;
  });
}

language.watch(() =>
  attempt(failure, async () => {
    if (findings.value || desk.working.value) findings.value = await desk.ask("findings", {});
  }),
);

function ScoreTable({ games, rows }: Scores): VNode {
  const percent = (share: number): string =>
    figure(share, { style: "percent", minimumFractionDigits: 1 });
  return (
    <Panel title={t("Against the built-in players")}>
      <table class="scores">
        <tr>
          <th>{t("Opponent")}</th>
          <th>{t("Your score")}</th>
          <th>{t("Give or take")}</th>
        </tr>
        {rows.map(([name, score, margin]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{percent(score)}</td>
            <td>{percent(margin)}</td>
          </tr>
        ))}
      </table>
      <p class="small">
        {t(
          "A score is your wins and half of your draws, in {games} games. Over 50% is better than that opponent.",
          { games },
        )}
      </p>
    </Panel>
  );
}

export function Student(): VNode {
  const found = useWatched(findings);
  const scored = useWatched(scores);
  const isWorking = useWatched(desk.working) !== undefined;
  const score = (): unknown =>
    attempt(failure, async () => {
      scores.value = await desk.ask("scores", {});
    });
  return (
    <>
      <Heading title={t("Check my homework")}>
        {t("See what your teacher will see. Your files stay on this computer.")}
      </Heading>
      <DropZone
        invitation={t("Drop your program here, with any files that it imports.")}
        take={check}
      />
      <Problem failure={useWatched(failure)} />
      {found?.hasPlayer && (
        <div class="buttons">
          <Button main disabled={isWorking} onClick={() => go("student/play")}>
            {t("Play against it")}
          </Button>
          <Button disabled={isWorking || scored !== undefined} onClick={score}>
            {t("Score it against the built-in players")}
          </Button>
        </div>
      )}
      {scored && <ScoreTable {...scored} />}
      {found && <Reader title={found.name} pages={found.pages} />}
      <Working desk={desk} onCancel={forget} />
    </>
  );
}
