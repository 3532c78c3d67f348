import type { ContestView } from "../../api/generated/contest_views";
import type { Meet } from "../../api/generated/meets";
import { tagged, withTag } from "../../meet/namesakes";
import { placesTitle } from "../../meet/Places";
import { medalName } from "../../meet/Who";
import { meetTerm, playerName } from "../../meet/wording";
import { chips, signed } from "../../ui";
import type { Slide } from "../screens/slides";

const LADDER_ROWS = 18;

export function medalSlide({ medal_table }: Meet): Slide {
  return {
    title: `${meetTerm("medalTable")} · ${[1, 2, 3].map(medalName).join(" / ")}`,
    rows: medal_table.map(({ rank, name, tag, gold, silver, bronze }) => ({
      rank,
      name: withTag(name, tag),
      value: `${gold} / ${silver} / ${bronze}`,
    })),
  };
}

export function contestSlide(view: ContestView): Slide {
  const { qualifier, dou_dizhu, setup } = view;
  if (qualifier) {
    const rows = tagged(qualifier.ladder)
      .slice(0, LADDER_ROWS)
      .map(({ rank, name, tag, points }) => ({
        rank,
        name: withTag(name, tag),
        value: chips(points),
        isLastAboveCut: rank === setup?.settings?.qualifier?.finalists,
      }));
    return { title: meetTerm("ladder"), rows };
  }
  if (dou_dizhu && !view.decided) {
    const standings = dou_dizhu.medal_standings.length ? dou_dizhu.medal_standings : dou_dizhu.standings;
    const rows = standings.map(({ rank, player_id, points }) => ({
      rank,
      name: playerName(view, player_id),
      value: signed(points),
    }));
    return { title: meetTerm("standings"), rows };
  }
  const rows = view.places.map(({ place, player_id }) => ({
    rank: place,
    name: playerName(view, player_id),
    value: "",
  }));
  return { title: placesTitle(view), rows };
}
