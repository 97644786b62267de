import type { VNode } from "preact";
import { Heading } from "../parts";
import { GameMenu } from "../play/menu";
import { t } from "../words";

export function GuerraMenu(): VNode {
  return (
    <>
      <Heading title="Guerra">
        {t("The card game of War, except that you choose your card.")}
      </Heading>
      <GameMenu game="guerra" />
    </>
  );
}
