import type { VNode } from "preact";
import { Heading, Panel } from "../parts";
import { NewMatchPanel, RecordPanel, SavedPanel } from "../play/menu";
import { t } from "../words";

export function GuerraMenu(): VNode {
  return (
    <>
      <Heading title="Guerra">
        {t("The card game of War, except that you choose your card.")}
      </Heading>
      <div class="columns">
        <div class="side">
          <NewMatchPanel game="guerra" />
          <RecordPanel game="guerra" />
        </div>
        <div class="side">
          <SavedPanel game="guerra" />
          <Panel title={t("Rules")}>
            <ol>
              <li>{t("Each player has half the deck, and a hand of three.")}</li>
              <li>
                {t(
                  "Both choose a card. The higher takes the two: 1 is the lowest, and K the highest.",
                )}
              </li>
              <li>
                {t(
                  "On a tie, each lays four cards face down and picks one of the other’s. The owner of the higher card takes them all.",
                )}
              </li>
              <li>{t("When the decks run out, whoever has won more cards wins.")}</li>
            </ol>
          </Panel>
        </div>
      </div>
    </>
  );
}
