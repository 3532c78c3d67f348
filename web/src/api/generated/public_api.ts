// Generated from the public API's description by `make proto`. Do not edit.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * AllIn
         * @description A hand that the player was still in when the betting ended before the river, with an all-in called.
         */
        AllIn: {
            session: number;
            deal: number;
            table: number;
            seat: number;
            /** @description As it was when the betting ended: no cards, three or four. */
            board: string[];
            /** @description The cards that followed. */
            run_out: string[];
            /** @description Of all who were still in, the player included, in seat order. */
            hands: components["schemas"]["HoleCards"][];
            /** @description The player's mean share of the main pot, from 0 to 1. */
            share: number;
            /** @description luck = result - expected */
            result: number;
            expected: number;
            luck: number;
        };
        /** ApprovedConditions */
        ApprovedConditions: {
            approved_at_ms: number;
            details?: components["schemas"]["EventDetails"];
            settings?: components["schemas"]["EventSettings"];
            publication?: components["schemas"]["Publication"];
            /** @description The plan: numbers, rules and sizes. */
            sessions: components["schemas"]["EventSession"][];
            /** @description Who approved them, such as the federation's committee. */
            approved_by: string;
            /** @description Counts the approvals. */
            edition: number;
            /** @description Of a qualifier or final of a meet. */
            contest?: components["schemas"]["ContestSettings"];
        };
        /** BlindLevel */
        BlindLevel: {
            small: number;
            big: number;
        };
        /** Career */
        Career: {
            member?: components["schemas"]["RankedMember"];
            /** @description Oldest first. A rehearsal is here only if a season counts it, and adds nothing to form. */
            results: components["schemas"]["CareerResult"][];
            /** @description Those in which the member has a result, newest first. */
            seasons: components["schemas"]["CareerSeason"][];
            /** @description Absent until they have played a deal that is rated. */
            form?: components["schemas"]["CareerForm"];
        };
        /**
         * CareerDocument
         * @description A member's results, season ranks and form. One who was merged gives the member that they are now.
         */
        CareerDocument: {
            federation: components["schemas"]["Federation"];
            career: components["schemas"]["Career"];
        };
        /**
         * CareerEvent
         * @description An event as seasons and careers name it.
         */
        CareerEvent: {
            event_id: string;
            name: string;
            /** @description When it began, or is to begin, or else was created. */
            at_ms: number;
            time_zone: string;
            format: string;
            /** @enum {string} */
            kind: "unspecified" | "championship" | "club" | "team_cup" | "club_night";
            rehearsal: boolean;
            /** @description S2's n: all who have a place, members or not. 0 until it is counted. */
            entrants: number;
            /** @description The entrants are teams, and each who played has their team's place. */
            by_teams: boolean;
            /** @description It is private, its scoreboard is hidden, or its delay has yet to pass. */
            withheld: boolean;
        };
        /**
         * CareerForm
         * @description S3, in big blinds a hundred deals, to one decimal.
         */
        CareerForm: {
            deals: number;
            mean: number;
            /** @description The 95% interval. Absent while the deals are too few to give one. */
            low?: number;
            high?: number;
            /** @description Under 200 deals. */
            provisional: boolean;
        };
        /** CareerResult */
        CareerResult: {
            event?: components["schemas"]["CareerEvent"];
            /** @description Of the member's best entry. */
            player_id: string;
            /** @description 0 for one who played too little of a club night to be ranked. */
            place: number;
            /** @description How many entrants have that place, this one included. */
            sharing: number;
            /** @description The deals that it adds to the member's form, and their form with this event and all before it. */
            deals: number;
            form?: components["schemas"]["CareerForm"];
        };
        /** CareerSeason */
        CareerSeason: {
            season_id: string;
            name: string;
            standing?: components["schemas"]["SeasonStanding"];
            /** @description How many are ranked. */
            members: number;
            /** @description Best first. */
            earnings: components["schemas"]["Earning"][];
        };
        /** CarryOverSettings */
        CarryOverSettings: {
            /** @description The step into session 2; 0 turns carry-over off (C5). */
            first_step: number;
            /** @description The step is multiplied by this with each later session (C5). */
            growth: number;
            /** @description Whether those who were cut count too, as outscored (C5). */
            counts_all: boolean;
        };
        /**
         * CarryOverSource
         * @description carry-over = step * (below + level / 2) (C5)
         */
        CarryOverSource: {
            /** @description The session before, and where the player finished in it. */
            session: number;
            seat: number;
            total: number;
            rank: number;
            /** @description How many of the players who count finished below, and how many others had the same total. */
            below: number;
            level: number;
            step: number;
        };
        /** CategoryAward */
        CategoryAward: {
            member_number: string;
            /** @description Likewise. The career is at /federations/{federation_id}/members/{member_id}. */
            member_id?: string;
            /** @description A hidden member, called "Hidden player", with no club, tag or number. */
            hidden?: boolean;
            category: string;
            /** @description In the category. Equal players share one, and share the prizes of the places that they span. */
            place: number;
            player_id: string;
            name: string;
            team: string;
            prize: number;
        };
        /**
         * CategoryPrizes
         * @description For the best-placed of those who have the category, whatever its case. In a team cup, by individual award.
         */
        CategoryPrizes: {
            category: string;
            /** @description As `prizes` in EventSettings. 0 is a place that is honoured with no sum. */
            prizes: number[];
        };
        /** ChatLine */
        ChatLine: {
            seat: number;
            text: string;
            at_ms: number;
        };
        /** ClockPeriod */
        ClockPeriod: {
            /** @description From 1. A break has the level that follows it. */
            level: number;
            is_break: boolean;
            /** @description 0 for the last level, which stays. */
            ends_at_ms: number;
        };
        /**
         * ClubNightSettings
         * @description The rounds of a club night (N).
         */
        ClubNightSettings: {
            /** @description The largest table size (N2). */
            seats: number;
            /** @description A round is the fewest whole orbits that make this many deals (N1). */
            round_deals: number;
            /** @description On phones, the next round starts by itself this long after the last one's end. Absent: the director starts it. N1. */
            break_seconds?: number;
            /** @description The night ends by itself after this many rounds. Absent: the director ends it (N1). */
            rounds?: number;
        };
        /** Commitments */
        Commitments: {
            seats: number;
            deals: number;
            sets: components["schemas"]["CommittedSet"][];
            replacements: components["schemas"]["Replacement"][];
            public_value?: components["schemas"]["PublicValue"];
        };
        /**
         * CommitmentsDocument
         * @description The commitments to the deals, and later their secrets.
         */
        CommitmentsDocument: {
            event: components["schemas"]["EventHead"];
            /** @description The session that the document is about. */
            session?: number;
            /** @description By session. */
            commitments: {
                [key: string]: components["schemas"]["Commitments"];
            };
        };
        /**
         * CommittedSet
         * @description Its secret and its deals are absent until the session is complete.
         */
        CommittedSet: {
            number: number;
            /** @description 64 hexadecimal digits: the SHA-256 of `secret` as text. */
            commitment: string;
            committed_at_ms: number;
            /** @description 64 hexadecimal digits, empty until the session has closed. */
            secret?: string;
            /** @description The first and last of `deals`; both 0 for none. */
            first_deal?: number;
            last_deal?: number;
            /** @description The deals that come from this set. There are gaps where single deals were replaced. */
            deals?: number[];
        };
        /**
         * ConditionsDocument
         * @description The conditions of contest.
         */
        ConditionsDocument: {
            event: components["schemas"]["EventHead"];
            /** @description The session that the document is about. */
            session?: number;
            /** @description Once they are approved. */
            conditions?: components["schemas"]["ApprovedConditions"];
        };
        /**
         * ContestDocument
         * @description A qualifier or a final of a meet.
         */
        ContestDocument: {
            event: components["schemas"]["EventHead"];
            /** @description The session that the document is about. */
            session?: number;
            /** @description With the scoreboard hidden, the contest has only its set-up and clock. */
            hidden: boolean;
            contest: components["schemas"]["ContestView"];
        };
        /**
         * ContestPlace
         * @description Equal places are shared.
         */
        ContestPlace: {
            player_id: string;
            place: number;
        };
        /**
         * ContestSettings
         * @description Every number of a contest: an event of a meet, which is a qualifier or a final.
         */
        ContestSettings: {
            /** @description "holdem", "dou_dizhu", "go", "xiangqi" or "gomoku". */
            discipline: string;
            qualifier?: components["schemas"]["QualifierSettings"];
            freeze_out?: components["schemas"]["FreezeOutSettings"];
            dou_dizhu?: components["schemas"]["DouDizhuSettings"];
            knockout?: components["schemas"]["KnockoutSettings"];
            /** @description Finals only. */
            day?: components["schemas"]["FinalDay"];
        };
        /**
         * ContestSetup
         * @description What directing has decided about a contest.
         */
        ContestSetup: {
            settings?: components["schemas"]["ContestSettings"];
            time_zone: string;
            /** @enum {string} */
            phase: "unspecified" | "preparing" | "drawn" | "live" | "finished";
            /** @description By drawn number. Empty in a qualifier, whose players come with its games. */
            players: components["schemas"]["Contestant"][];
            /** @description Of the draw. Empty if the numbers were drawn in the hall. */
            seed: string;
            rehearsal: boolean;
            /** @description Of the rules that a final is played by, fixed when it starts. Edition 0 has no M6. */
            rules_edition: number;
        };
        /** ContestView */
        ContestView: {
            /** @description Rises with every change. */
            version: number;
            setup?: components["schemas"]["ContestSetup"];
            /** @description Those that are settled, best first. In a qualifier, the finalists as things stand. */
            places: components["schemas"]["ContestPlace"][];
            /** @description Nothing is left to play, so the director can finish it. Always so in a qualifier. */
            decided: boolean;
            qualifier?: components["schemas"]["QualifierView"];
            freeze_out?: components["schemas"]["FreezeOutView"];
            dou_dizhu?: components["schemas"]["DouDizhuView"];
            knockout?: components["schemas"]["KnockoutView"];
            /** @description A freeze-out's. The public sees it whatever the delay, and with the scoreboard hidden. */
            clock?: components["schemas"]["TournamentClock"];
            /** @description How many reports were corrected or struck out. */
            corrections: number;
        };
        /** Contestant */
        Contestant: {
            /** @description As in SeatedPlayer, but only in an export and on the public site. */
            member_number?: string;
            /** @description Likewise. The career is at /federations/{federation_id}/members/{member_id}. */
            member_id?: string;
            /** @description A hidden member, called "Hidden player", with no club, tag or number. */
            hidden?: boolean;
            player_id: string;
            name: string;
            team: string;
            /** @description The drawn number, which in a freeze-out is the seat. 0 before the draw, and in a qualifier. */
            number: number;
            /** @description Only where another entry has the same name: the entry's number, such as "#7". */
            tag: string;
        };
        /**
         * CutTie
         * @description How a tie across the cut was decided for one player (C8).
         */
        CutTie: {
            /** @enum {string} */
            by: "unspecified" | "deals_won" | "carry_over" | "table";
            /** @description The player's own figure, and that of the nearest tied player on the other side of the cut. */
            own: number;
            rival: number;
        };
        /**
         * DailyWindow
         * @description Such as "17:30" to "23:00"; "24:00" is the day's end. Both edges are inside.
         */
        DailyWindow: {
            opens: string;
            closes: string;
        };
        /** Deal */
        Deal: {
            deal: number;
            board: string[];
            /** @description By seat. Absent while they are held back. */
            hole_cards?: {
                [key: string]: string[];
            };
            swing?: components["schemas"]["Swing"];
            /** @description By seat, the mean of the results that were really played. */
            means: {
                [key: string]: number;
            };
            button: number;
            small_blind: number;
            big_blind: number;
        };
        /**
         * DealDocument
         * @description One deal at every table.
         */
        DealDocument: {
            event: components["schemas"]["EventHead"];
            /** @description The session that the document is about. */
            session: number;
            deal: components["schemas"]["Deal"];
            /** @description By table. */
            hands: {
                [key: string]: components["schemas"]["Hand"];
            };
            lines: components["schemas"]["Line"][];
        };
        /** DealSummary */
        DealSummary: {
            deal: number;
            board: string[];
            /** @description By seat. Absent while they are held back. */
            hole_cards?: {
                [key: string]: string[];
            };
            swing?: components["schemas"]["Swing"];
        };
        /**
         * DealsDocument
         * @description A session's public deals.
         */
        DealsDocument: {
            event: components["schemas"]["EventHead"];
            /** @description The session that the document is about. */
            session?: number;
            /** @description By number. */
            deals: {
                [key: string]: components["schemas"]["DealSummary"];
            };
        };
        /** Decision */
        Decision: {
            street: number;
            seat: number;
            /** @enum {string} */
            kind: "fold" | "check" | "call" | "bet" | "raise" | "all_in";
            /** @description The smallest amount among the line's tables. */
            least?: number;
            /** @description The largest. */
            most?: number;
        };
        /**
         * DouDizhuPosition
         * @description Cards are letters of "3456789TJQKA2BR", lowest first, where B and R are the small and the big joker.
         */
        DouDizhuPosition: {
            /** @description The viewer's own cards. */
            hand: string;
            /** @description "bidding", "kicking", "pulling", "playing" or "over". */
            phase: string;
            /** @description From 1. It rises when all three pass. */
            deal: number;
            seats: components["schemas"]["DouDizhuSeat"][];
            to_move: number;
            /** @description 0 during the bidding. */
            landlord: number;
            /** @description Empty until the landlord has taken it, and for the others where it is not turned face up. */
            kitty: string;
            base_points: number;
            /** @description The highest so far. */
            bid: number;
            /** @description Bombs and rockets played. */
            bombs: number;
            spring: boolean;
            /** @description The bid, doubled for each bomb and for a spring. A seat's `doubling` comes on top. */
            multiple: number;
            /** @description The seat whose `last` has to be beaten. 0 for a lead. */
            to_beat: number;
            /** @description For the seat to move: its legal moves that are not cards, such as "bid 3", "kick" and "pass". */
            calls: string[];
            /** @description For the seat to move: up to 20 legal plays, the likeliest first. None if it has none. */
            hints: string[];
        };
        /** DouDizhuResult */
        DouDizhuResult: {
            game: number;
            outcome: string;
            landlord_id: string;
            redeals: number;
            /** @description In the order of the table's players. */
            points: number[];
        };
        /** DouDizhuRound */
        DouDizhuRound: {
            /** @description From 1, through heats, play-off games and the medal round. */
            round: number;
            /** @description "heat", "play_off", "medals" or "medal_play_off". */
            stage: string;
            games: number;
            tables: components["schemas"]["DouDizhuTable"][];
            /** @description In a play-off, those whom it orders. The others only make up the table. */
            tied_ids: string[];
            seed: string;
        };
        /** DouDizhuSeat */
        DouDizhuSeat: {
            cards_left: number;
            /** @description Those cards, in a finished game alone. */
            hand: string;
            /** @description Its last word of the bidding or the kicks, or its last move since the last lead: "bid 2", "pass", "33344". */
            last: string;
            /** @description If that was a play: "single", "pair", "trio", "trio_single", "trio_pair", "run", "pair_run", "trio_run", "trio_run_singles", "trio_run_pairs", "four_singles", "four_pairs", "bomb" or "rocket". */
            last_kind: string;
            /** @description A farmer's: 2 after a kick, 4 if that was pulled, and else 1. */
            doubling: number;
            /** @description What it stands to win or lose, once there is a landlord. */
            stake: number;
            /** @description What running away would cost it now (O9). */
            cost_of_leaving: number;
        };
        /**
         * DouDizhuSettings
         * @description M3.
         */
        DouDizhuSettings: {
            /** @description The first round is played in heats, each with a draw of its own. */
            heats: number;
            heat_games: number;
            medal_games: number;
            redeals: number;
            /** @description What each farmer wins or loses. The landlord's is twice that. */
            stake: number;
            /** @description Without it, the table's lowest number bids first in every game. */
            first_bid_rotates: boolean;
            /** @description Whether the medal round keeps the first round's points. */
            points_carry_on: boolean;
            /** @description For the timetable. */
            game_minutes: number;
        };
        /** DouDizhuStanding */
        DouDizhuStanding: {
            player_id: string;
            rank: number;
            points: number;
            games: number;
            wins: number;
            /** @description The games won as landlord: the +2 scores. */
            landlord_wins: number;
            /** @description What parted the player from one with equal points: "win_rate", "landlord_wins", "play_off" or nothing. */
            tie_break: string;
            departed: boolean;
        };
        /** DouDizhuTable */
        DouDizhuTable: {
            table: number;
            /** @description By drawn number. */
            player_ids: string[];
            results: components["schemas"]["DouDizhuResult"][];
            /** @description The game to report, or 0 once the table has finished; its redeals so far, and who bids first in it. */
            game: number;
            redeals: number;
            first_bidder_id: string;
        };
        /** DouDizhuView */
        DouDizhuView: {
            /** @description The last is the one in play, unless `draw_due` or the contest is decided. */
            rounds: components["schemas"]["DouDizhuRound"][];
            standings: components["schemas"]["DouDizhuStanding"][];
            /** @description Empty until the medal round is drawn. */
            medal_standings: components["schemas"]["DouDizhuStanding"][];
            /** @description The round that waits for its draw, or 0. */
            draw_due: number;
        };
        /**
         * Earning
         * @description How one of a career's results earned its points.
         */
        Earning: {
            event_id: string;
            weight: number;
            /** @description weight × 10 × √(n ÷ k) for each of the places that are shared, or for the first ten of them. */
            place_points: number[];
            /** @description The sum over all of those places, and the member's share of it. */
            shared_points: number;
            points: number;
            /** @description One of the best eight. */
            counts: boolean;
        };
        /** Event */
        Event: {
            event_id: string;
            federation_id: string;
            federation_name: string;
            /** @description "duplicate", or a format of the meet. */
            format: string;
            /** @description The meet that it belongs to, if any. */
            meet_id: string;
            /** @description Whoever set a rehearsal up may have chosen its deals and draws. */
            rehearsal: boolean;
            /** @enum {string} */
            status: "unspecified" | "preparing" | "live" | "finished";
            details?: components["schemas"]["EventDetails"];
            settings?: components["schemas"]["EventSettings"];
            publication?: components["schemas"]["Publication"];
            /** @description Empty until there are enough entries, or `expected_entries`, to plan by. */
            sessions: components["schemas"]["EventSession"][];
            /** @description Without reserves and no-shows. */
            players: number;
            expected_entries: number;
            /** @description Rises with every change. */
            version: number;
            /** @description In a qualifier or final of a meet, these take the place of `settings` and `sessions`. */
            contest?: components["schemas"]["ContestSettings"];
        };
        /** EventDetails */
        EventDetails: {
            name: string;
            venue: string;
            /** @description An IANA name, such as "Asia/Shanghai". Default: "UTC". */
            time_zone: string;
            timetable: components["schemas"]["TimetableItem"][];
            /** @description Further conditions of contest, as plain text. */
            notes: string;
        };
        /**
         * EventDocument
         * @description An event and the state of its sessions.
         */
        EventDocument: {
            event: components["schemas"]["EventHead"];
            /** @description The session that the document is about. */
            session?: number;
        };
        /** EventHead */
        EventHead: {
            /** @description By number. */
            sessions: {
                [key: string]: components["schemas"]["Session"];
            };
            places_public: boolean;
            /** @description A qualifier that is played here, whose games can be watched. */
            played_online?: boolean;
            /** @description For an event that takes sign-ups. */
            sign_up?: components["schemas"]["SignUpSummary"];
            /**
             * @description C2.
             * @enum {string}
             */
            kind: "unspecified" | "championship" | "club" | "team_cup" | "club_night";
            /** @description With both, a deal shows when both have passed. */
            delay_minutes: number;
            delay_deals: number;
            name: string;
            venue: string;
            /** @description An IANA name, such as "Asia/Shanghai". Default: "UTC". */
            time_zone: string;
            timetable: components["schemas"]["TimetableItem"][];
            /** @description "duplicate", or a format of the meet. */
            format: string;
            /** @description Whoever set a rehearsal up may have chosen its deals and draws. */
            rehearsal: boolean;
            /** @enum {string} */
            status: "unspecified" | "preparing" | "live" | "finished";
            /** @description Without reserves and no-shows. */
            players: number;
            event_id: string;
            federation_id: string;
            federation_name: string;
            /** @description The meet that it belongs to, if any. */
            meet_id: string;
        };
        /**
         * EventSession
         * @description A session as planned, or as played. Times are 0 until they have come.
         */
        EventSession: {
            session: number;
            /** @enum {string} */
            phase: "unspecified" | "planned" | "drawn" | "opening" | "open" | "paused" | "provisional" | "closing" | "closed" | "reopening";
            rules?: components["schemas"]["SessionRules"];
            players: number;
            tables: number;
            /** @description From the timetable. On the public site, also when a club night's round starts by itself. */
            starts_at_ms: number;
            opened_at_ms: number;
            /** @description When the present pause began, and when play is to restart if the director said. */
            paused_at_ms: number;
            restart_at_ms: number;
            /** @description The length of the pauses that are over. */
            paused_ms: number;
            provisional_until_ms: number;
            closed_at_ms: number;
        };
        /**
         * EventSettings
         * @description Every number and choice of an event. Start from a preset, change it, and send all of it back.
         */
        EventSettings: {
            /**
             * @description C2.
             * @enum {string}
             */
            kind: "unspecified" | "championship" | "club" | "team_cup" | "club_night";
            play?: components["schemas"]["PlaySettings"];
            ladder?: components["schemas"]["LadderSettings"];
            carry_over?: components["schemas"]["CarryOverSettings"];
            /** @description Absent: nobody is put out. */
            three_stack?: components["schemas"]["ThreeStackRule"];
            /** @description C6. */
            three_stack_from_session: number;
            /** @description C8. */
            tie_breaks: ("unspecified" | "deals_won" | "carry_over" | "table")[];
            /** @description C3. */
            avoid_repeat_opponents: boolean;
            teams?: components["schemas"]["TeamSettings"];
            /** @description From first place down, in whole `prize_unit`s. Tied places share theirs (C10). */
            prizes: number[];
            /** @description C10. */
            prize_unit: string;
            /** @description Absent: every session is dealt with decks. */
            phones?: components["schemas"]["PhoneRules"];
            /** @description With `phones`, the sessions that are dealt with decks all the same (E1). */
            deck_sessions: number[];
            /** @description The director's consent to deal on phones although the pages are served without HTTPS. It is always given with `phones`, so settings that come back with neither are from a program that does not know of them (E1). */
            allow_plain_http?: boolean;
            /** @description Only in a club night. */
            club_night?: components["schemas"]["ClubNightSettings"];
            /** @description Won on top of `prizes`. An update that has none, and no `based_on`, leaves them as they are (C10). */
            category_prizes: components["schemas"]["CategoryPrizes"][];
        };
        /** EventSummary */
        EventSummary: {
            event_id: string;
            name: string;
            venue: string;
            format: string;
            /** @enum {string} */
            kind: "unspecified" | "championship" | "club" | "team_cup" | "club_night";
            meet_id: string;
            rehearsal: boolean;
            private: boolean;
            /** @enum {string} */
            status: "unspecified" | "preparing" | "live" | "finished";
            players: number;
            sessions: number;
            /** @description The latest session that has been drawn, or 0. */
            session: number;
            /** @enum {string} */
            phase: "unspecified" | "planned" | "drawn" | "opening" | "open" | "paused" | "provisional" | "closing" | "closed" | "reopening";
            created_at_ms: number;
            /** @description The first item of the timetable, or else when play began, or 0. */
            starts_at_ms: number;
            time_zone: string;
            /** @description Of a qualifier or final of a meet. */
            discipline: string;
            /** @description On the public site, for an event that takes sign-ups. */
            sign_up?: components["schemas"]["SignUpSummary"];
        };
        /** Federation */
        Federation: {
            federation_id: string;
            name: string;
        };
        /**
         * FederationDocument
         * @description A federation's public events.
         */
        FederationDocument: {
            federation: components["schemas"]["Federation"];
            /** @description By id. */
            events: {
                [key: string]: components["schemas"]["EventSummary"];
            };
        };
        /**
         * FederationsDocument
         * @description The federations that have a public event.
         */
        FederationsDocument: {
            /** @description By id. */
            federations: {
                [key: string]: components["schemas"]["Federation"];
            };
        };
        /**
         * FinalDay
         * @description M5. Dates are written "2026-11-14" and times "09:30", in the event's time zone.
         */
        FinalDay: {
            /** @description Empty until it is fixed. */
            date: string;
            starts: string;
            rest_minutes: number;
            adjourns: string;
            resumes: string;
        };
        /** FinalPlace */
        FinalPlace: {
            /** @description As in SeatedPlayer. */
            member_number?: string;
            /** @description Likewise. The career is at /federations/{federation_id}/members/{member_id}. */
            member_id?: string;
            /** @description A hidden member, called "Hidden player", with no club, tag or number. */
            hidden?: boolean;
            /** @description Equal entrants share one. */
            place: number;
            /** @description Empty for a team. */
            player_id: string;
            name: string;
            team: string;
            /** @description The last session reached, and the standing in it. */
            session: number;
            /** @enum {string} */
            stage: "unspecified" | "qualifying" | "quarter_final" | "semi_final" | "final" | "club" | "team_round" | "team_final" | "club_round";
            rank: number;
            /** @description A team's chips. */
            total: number;
            margin: number;
            match_points: number;
            prize: number;
        };
        /**
         * FreezeOutCommand
         * @description The duplicate recorder's vocabulary, with the cards entered by the recorder.
         */
        FreezeOutCommand: {
            /**
             * @description Open; fold, check, call, bet, raise, all_in, time_called, kill; street_dealt, show, muck; propose or bare_result; confirm; undo. Where the cards decide the result, confirm needs no proposal before it. Undo takes back the hand's latest entry, the opening too. After confirm only the director can correct.
             * @enum {string}
             */
            kind: "unspecified" | "open" | "fold" | "check" | "call" | "bet" | "raise" | "all_in" | "time_called" | "street_dealt" | "show" | "muck" | "kill" | "exposed" | "propose" | "bare_result" | "undo" | "confirm" | "dispute" | "fouled" | "claim" | "names_checked" | "call_director" | "board_differs" | "seal_broken";
            /** @description From 1. */
            hand: number;
            /** @description How many commands this hand has had, undos included: the view's `step`, and 0 to open a new one. It keeps two devices from entering the same moment twice. */
            step: number;
            seat: number;
            /** @description What a bet or raise is to. */
            amount: number;
            /** @description The street's new cards, or the two that are shown, such as "As" and "Td". */
            cards: string[];
            /** @description For open, those who are dealt in; filled in. For propose, where the cards were not entered: the winners, who must be the same for every pot. */
            seats: number[];
            /** @description For bare_result: won or lost, for every seat from seat 1. For open, optionally: the stacks that the device deals from. The hand is refused if the server has others, as after a chip count that the device has missed. */
            chips: number[];
            /** @description For open: folded in turn, with no command. */
            absent_seats: number[];
            /** @description For open; filled in from the clock. A device that was offline names the level that the hand was played at. */
            level: number;
        };
        /** FreezeOutHand */
        FreezeOutHand: {
            hand: number;
            level: number;
            smallest_chip: number;
            positions?: components["schemas"]["Positions"];
            /** @description "betting", "dealing", "showdown", "uncontested", "proposed" or "confirmed". */
            phase: string;
            /** @description The commands that stand, from the opening on. */
            commands: components["schemas"]["FreezeOutCommand"][];
            seats: components["schemas"]["FreezeOutHandSeat"][];
            board: string[];
            /** @description The main pot first. `pot` has this round's bets too. */
            pots: components["schemas"]["FreezeOutPot"][];
            pot: number;
            /** @description Absent when it is nobody's turn to bet. */
            turn?: components["schemas"]["FreezeOutTurn"];
            /** @description Who has yet to show or muck. */
            to_show: number[];
            /** @description Won or lost, for every seat from seat 1, as soon as the result is known. */
            chips: number[];
        };
        /** FreezeOutHandSeat */
        FreezeOutHandSeat: {
            seat: number;
            starting_stack: number;
            /** @description The felt's three zones. */
            stack: number;
            bet: number;
            paid: number;
            live: boolean;
            shown: boolean;
            cards: string[];
        };
        /** FreezeOutLevel */
        FreezeOutLevel: {
            small_blind: number;
            big_blind: number;
            ante: number;
            big_blind_ante: number;
            /** @description Where it grows, the smaller chips are raced off before the level's first hand. */
            smallest_chip: number;
            minutes: number;
            /** @description A break after this level. */
            break_minutes: number;
        };
        /** FreezeOutPot */
        FreezeOutPot: {
            amount: number;
            seats: number[];
        };
        /** FreezeOutSeat */
        FreezeOutSeat: {
            seat: number;
            player_id: string;
            /** @description After the last confirmed hand. */
            stack: number;
            /** @description 0 while the player is in. */
            place: number;
            out_on_hand: number;
        };
        /**
         * FreezeOutSettings
         * @description M2.
         */
        FreezeOutSettings: {
            stack: number;
            /** @enum {string} */
            betting: "unspecified" | "no_limit" | "pot_limit" | "pot_limit_preflop";
            /** @description The last one stays. */
            levels: components["schemas"]["FreezeOutLevel"][];
            /** @description A player's time to act, which the table's screens count down. 0 or absent: they show no such clock. */
            action_seconds?: number;
        };
        /** FreezeOutTurn */
        FreezeOutTurn: {
            seat: number;
            kinds: ("unspecified" | "open" | "fold" | "check" | "call" | "bet" | "raise" | "all_in" | "time_called" | "street_dealt" | "show" | "muck" | "kill" | "exposed" | "propose" | "bare_result" | "undo" | "confirm" | "dispute" | "fouled" | "claim" | "names_checked" | "call_director" | "board_differs" | "seal_broken")[];
            to_call: number;
            min_to: number;
            max_to: number;
            all_in_to: number;
        };
        /** FreezeOutView */
        FreezeOutView: {
            seats: components["schemas"]["FreezeOutSeat"][];
            /** @description What the next command names. */
            hand_number: number;
            step: number;
            /** @description The hand in play; absent between hands. */
            hand?: components["schemas"]["FreezeOutHand"];
            last_hand?: components["schemas"]["FreezeOutHand"];
            /** @description For the hand in play or to be opened. Absent once there is a winner. */
            positions?: components["schemas"]["Positions"];
            smallest_chip: number;
            next_race?: components["schemas"]["RacePlan"];
            races: components["schemas"]["RaceOutcome"][];
            /** @description When the hand in play had its latest command, from which a player's time to act runs. Absent between hands. */
            moved_at_ms?: number;
        };
        /**
         * GameDocument
         * @description A board game in play, or any finished game.
         */
        GameDocument: {
            event: components["schemas"]["EventHead"];
            /** @description The session that the document is about. */
            session?: number;
            /** @description The longer of the qualifier's delay and its meet's. */
            delay_minutes: number;
            /** @description Without chat or the players' ids. It has `positions` and `moves` once the game is over. Until then its clocks' times are moved on by the delay. */
            replay: components["schemas"]["GameReplay"];
        };
        /** GameList */
        GameList: {
            /** @description Newest first, without `ladder` or the players' ids. */
            games: components["schemas"]["GameSummary"][];
            /** @description On all pages. */
            total: number;
        };
        /** GameOutcome */
        GameOutcome: {
            /** @description By the rules of the game: "count", "five", "full_board", "checkmate", "stalemate", "perpetual_check", "perpetual_chase", "repetition", "no_capture", "out_of_cards" or "played_out". By the players: "resigned", "time", "agreed", "silent" (in the count), "both_silent" or "ran_away". "decided" by the director. With no points: "no_terms", "no_first_move", "called_off", "all_passed", "server_down", or "void" by the director. */
            reason: string;
            /** @description Seats. None for a draw. */
            winners: number[];
            /** @description By seat. Empty where nothing is scored. */
            points: number[];
            ended_at_ms: number;
            /** @description For a count in Go: Black's lead after komi, in half points. */
            black_lead_halves: number;
            /** @description How often the director has ruled on it. */
            rulings: number;
        };
        /** GamePlayer */
        GamePlayer: {
            /** @description Of a member of the federation who is not hidden. */
            member_number?: string;
            /** @description Likewise. The career is at /federations/{federation_id}/members/{member_id}. */
            member_id?: string;
            /** @description A hidden member, called "Hidden player", with no club, tag or number. */
            hidden?: boolean;
            /** @description The meet's entry. Empty for a house player. */
            player_id: string;
            name: string;
            team: string;
            house: boolean;
            /** @description Who they are on the qualifier's ladder. */
            ladder_id: string;
        };
        /**
         * GamePosition
         * @description A game's board or table, as one viewer may see it. The field has the name of the discipline.
         */
        GamePosition: {
            go?: components["schemas"]["GoPosition"];
            gomoku?: components["schemas"]["GomokuPosition"];
            xiangqi?: components["schemas"]["XiangqiPosition"];
            dou_dizhu?: components["schemas"]["DouDizhuPosition"];
            holdem?: components["schemas"]["HoldemPosition"];
        };
        /**
         * GameReplay
         * @description A finished game, with every card face up.
         */
        GameReplay: {
            view?: components["schemas"]["GameView"];
            /** @description The start, and then one after each move. */
            positions: components["schemas"]["GamePosition"][];
            moves: string[];
        };
        /** GameSummary */
        GameSummary: {
            pairing?: components["schemas"]["Pairing"];
            /** @description Absent while it is in play. */
            outcome?: components["schemas"]["GameOutcome"];
            /** @description Absent until the ladder has it, and for a game that is not scored. */
            ladder?: components["schemas"]["LadderReceipt"];
            /** @description How many moves were made, once it has ended. */
            moves: number;
        };
        /**
         * GameTerms
         * @description O2. Each player's time, and what else the two agree on.
         */
        GameTerms: {
            main_seconds: number;
            /** @description Go's. */
            byo_yomi_seconds: number;
            periods: number;
            /** @description Xiangqi's: the longest move (0 for no limit), the take-backs that each may be granted, and chat. */
            move_seconds: number;
            take_backs: number;
            chat: boolean;
        };
        /**
         * GameView
         * @description Times are the server's. Seats count from 1, and 0 is nobody.
         */
        GameView: {
            pairing?: components["schemas"]["Pairing"];
            /** @enum {string} */
            stage: "unspecified" | "terms" | "play" | "marking" | "over";
            /** @description Rises with whatever a player might answer: a move, a proposal, a mark. An action names it in `after`. */
            step: number;
            /** @description Those on offer, and then those agreed. A board game's alone. */
            terms?: components["schemas"]["GameTerms"];
            /** @description The seats that have accepted the terms or the marking as they now stand. */
            accepted: number[];
            position?: components["schemas"]["GamePosition"];
            moves: number;
            to_move: number;
            /** @description After an outage it may lie in the future: clocks stand until then. */
            turn_started_at_ms: number;
            /** @description When the time runs out: that of the terms, of the turn with all its main time, periods or bank, of a first move, or of the pause between two hands. The server waits a little longer, for the network. */
            deadline_ms: number;
            clocks: components["schemas"]["SeatClock"][];
            /** @description The seats that have offered a draw, and asked for a take-back. A move ends the opponent's offer, and any request. */
            draw_offered_by: number;
            take_back_asked_by: number;
            /** @description By seat. */
            take_backs_left: number[];
            /** @description From the marking on, if the game ends there. */
            marking?: components["schemas"]["Marking"];
            outcome?: components["schemas"]["GameOutcome"];
            /** @description For the players and the director alone. */
            chat: components["schemas"]["ChatLine"][];
            /** @description Of the shuffles: the SHA-256 of the secret, and once the game is over the secret itself. */
            commitment: string;
            secret: string;
            /** @description When the position last changed. */
            moved_at_ms: number;
        };
        /**
         * GamesDocument
         * @description One page each of a qualifier's games in play and of its finished ones.
         */
        GamesDocument: {
            event: components["schemas"]["EventHead"];
            /** @description The session that the document is about. */
            session?: number;
            /** @description The longer of the qualifier's delay and its meet's. */
            delay_minutes: number;
            /** @description The discipline. */
            room: string;
            /** @description The qualifier's or the meet's scoreboard is hidden, and so are the games. */
            hidden: boolean;
            page_rows: number;
            /** @description A card game is listed only once it has ended. */
            in_play: components["schemas"]["GameList"];
            finished: components["schemas"]["GameList"];
        };
        /**
         * GoPosition
         * @description Points are named as in SGF: "aa" is the top left corner, and "sa" the top right of 19.
         */
        GoPosition: {
            size: number;
            /** @description Row by row from the top: "b", "w" or "." for each point. */
            board: string;
            /** @description A point, "pass", or empty before the first move. */
            last_move: string;
            /** @description The stones that Black has taken, and then White. */
            captures: number[];
            /** @description The point where the player to move may not take a ko back. Empty if there is none. */
            ko: string;
        };
        /**
         * GomokuPosition
         * @description As GoPosition.
         */
        GomokuPosition: {
            size: number;
            board: string;
            last_move: string;
            /** @description Where Black may not play now, under the setting for forbidden moves. */
            forbidden: string[];
            winning_line: string[];
        };
        /**
         * HallDocument
         * @description What the hall's screen shows.
         */
        HallDocument: {
            event: components["schemas"]["EventHead"];
            /** @description The session that the document is about. */
            session?: number;
            /** @description Once the last session is complete. */
            places?: components["schemas"]["Places"];
            /** @description Absent while they are held back. */
            standings?: components["schemas"]["Standings"];
            /** @enum {string} */
            mode: "play" | "break" | "finished";
            next_session?: number;
            /** @description The next session's draw, by player id. During a club night's round, that round's. */
            seating?: {
                [key: string]: components["schemas"]["SeatedPlayer"];
            };
            /** @description Until a club night has ended. */
            night?: components["schemas"]["HallNight"];
        };
        /** HallNight */
        HallNight: {
            /** @description Where the players' pages are served. It holds no code. */
            player_pages_url: string;
            /** @description Those who are there, in the order that they came. */
            present: components["schemas"]["Person"][];
        };
        /** Hand */
        Hand: {
            /** @description By seat. */
            seats: {
                [key: string]: components["schemas"]["SeatResult"];
            };
            table: number;
            /** @enum {string} */
            status: "unspecified" | "playing" | "proposed" | "confirmed" | "disputed" | "fouled" | "skipped" | "ruled" | "unplayed";
            steps: components["schemas"]["HandStep"][];
            /** @description Whether `steps` go to the hand's end. If not, `chips` is a bare result. */
            played_out: boolean;
            /** @description Whether `chips` can differ from what the steps and cards give: after a ruling, or winners marked wrongly. */
            overruled: boolean;
        };
        /**
         * HandStep
         * @description One step of a hand as it stood in the end: nothing undone, and absent players' folds included.
         */
        HandStep: {
            /**
             * @description FOLD, CHECK, CALL, BET, RAISE, TIME_CALLED, STREET_DEALT, SHOW, MUCK, KILL or EXPOSED. An all-in is the call, bet or raise that it came to.
             * @enum {string}
             */
            kind: "unspecified" | "open" | "fold" | "check" | "call" | "bet" | "raise" | "all_in" | "time_called" | "street_dealt" | "show" | "muck" | "kill" | "exposed" | "propose" | "bare_result" | "undo" | "confirm" | "dispute" | "fouled" | "claim" | "names_checked" | "call_director" | "board_differs" | "seal_broken";
            /** @description 0 before the flop, then 1 to 3. For STREET_DEALT, the new street. */
            street: number;
            seat: number;
            /** @description The seat's bet on this street afterwards, and how much of that this step put in. */
            amount: number;
            paid: number;
            all_in: boolean;
            /** @description The fold of an absent player (D9). */
            absent: boolean;
            /** @description On phones: the server's check for a player whose time had run out. Its fold is a TIME_CALLED (E3). */
            timed_out: boolean;
        };
        /** HoldemAction */
        HoldemAction: {
            /** @description A player's "fold", "check", "call", "bet", "raise" or "all_in", or the dealer's "show", "muck" or "deal". */
            kind: string;
            /** @description 0 for "deal", which puts out the next street. */
            seat: number;
            /** @description What a bet or raise is to. */
            amount: number;
        };
        /**
         * HoldemPosition
         * @description The hand in play, or between hands the one that has just ended.
         */
        HoldemPosition: {
            /** @description The viewer's own and those that were shown. In a replay, all. */
            hole_cards: components["schemas"]["HoleCards"][];
            /** @description From 1, and how many the table plays. */
            hand: number;
            hands: number;
            /** @description Everyone starts every hand with it. */
            stack: number;
            setup?: components["schemas"]["HoldemSetup"];
            actions: components["schemas"]["HoldemAction"][];
            board: string[];
            /** @description Absent once the hand has ended. */
            turn?: components["schemas"]["HoldemTurn"];
            /** @description By seat: the chips won or lost, once the hand has ended. */
            results: number[];
            /** @description By seat, over all the hands that have ended. */
            net_chips: number[];
        };
        /** HoldemSetup */
        HoldemSetup: {
            button: number;
            small_blind_seat: number;
            big_blind_seat: number;
            small_blind: number;
            big_blind: number;
            /** @description Bets and raises are to multiples of it. */
            smallest_chip: number;
        };
        /**
         * HoldemTurn
         * @description What the seat to move may do.
         */
        HoldemTurn: {
            /** @description Of a player's kinds of action. */
            kinds: string[];
            to_call: number;
            /** @description The range of a bet or raise; both are 0 where there can be none. */
            min_to: number;
            max_to: number;
        };
        /** HoleCards */
        HoleCards: {
            seat: number;
            cards: string[];
        };
        /**
         * IndividualAward
         * @description A team cup's players by margin, over all its sessions (T4).
         */
        IndividualAward: {
            /** @description As in SeatedPlayer. */
            member_number?: string;
            /** @description Likewise. The career is at /federations/{federation_id}/members/{member_id}. */
            member_id?: string;
            /** @description A hidden member, called "Hidden player", with no club, tag or number. */
            hidden?: boolean;
            place: number;
            player_id: string;
            name: string;
            team: string;
            margin: number;
        };
        /**
         * KeyDeal
         * @description A deal that made or cost the player much.
         */
        KeyDeal: {
            session: number;
            deal: number;
            table: number;
            seat: number;
            /** @description As on the scorecard. */
            result: number;
            seat_mean: number;
            margin: number;
            play?: components["schemas"]["SeatPlay"];
            /** @description Present if the hand is one of `all_ins`. */
            luck?: number;
            /** @description The others in that seat, best first: all, or eight from best to worst of `others_count`. */
            others: components["schemas"]["OtherPlay"][];
            others_count: number;
            /** @description Of all those others. */
            others_counts?: components["schemas"]["PlayCounts"];
        };
        /** KnockoutMatch */
        KnockoutMatch: {
            match: string;
            /** @description 1 to 3. */
            round: number;
            /** @description The board that it is played on: the table whose recorder may report it. */
            table: number;
            /** @description Always two. One who is not known yet, or a bye, is "". */
            player_ids: string[];
            /** @description Those played, then the next one if both players are known. */
            games: components["schemas"]["KnockoutPairing"][];
            decided: boolean;
            /** @description Empty in a decided match if neither player was there (M6). */
            winner_id: string;
            /** @description Decided by a bye or a departure. */
            walkover: boolean;
        };
        /**
         * KnockoutPairing
         * @description A pairing slip.
         */
        KnockoutPairing: {
            game: number;
            /** @description Who has the settings' `first_colour`, and who the other. */
            first_id: string;
            second_id: string;
            time?: components["schemas"]["TimeControl"];
            play_off: boolean;
            /** @description Empty for the game to be played. */
            outcome: string;
            winner_id: string;
        };
        /**
         * KnockoutSettings
         * @description M4.
         */
        KnockoutSettings: {
            games: number;
            time?: components["schemas"]["TimeControl"];
            /** @description Absent where a game cannot be drawn, as in Go. */
            play_off_time?: components["schemas"]["TimeControl"];
            /** @description The games of each play-off. Play-offs repeat until the match is decided. */
            play_off_games: number;
            /** @description Of the player who moves first, and of the other: "black", "white" or "red". */
            first_colour: string;
            second_colour: string;
        };
        /** KnockoutView */
        KnockoutView: {
            /** @description A, B, C, D, AB, CD, third, final. */
            matches: components["schemas"]["KnockoutMatch"][];
        };
        /**
         * LadderMove
         * @description What a game did to one player's place.
         */
        LadderMove: {
            /** @description 0 for not on the ladder. */
            rank_before: number;
            rank: number;
            points: number;
        };
        /**
         * LadderReceipt
         * @description The ladder's answer to a finished game.
         */
        LadderReceipt: {
            /** @description By seat. Empty if it does not count, and for a player while the scoreboard is hidden. */
            ranks: components["schemas"]["LadderMove"][];
            /** @description Why it does not count, such as "outside_windows". */
            outside?: components["schemas"]["Problem"];
        };
        /** LadderRow */
        LadderRow: {
            /** @description Of one who is entered in the meet, as in SeatedPlayer. Only in GetLadder, and not for a game client. */
            member_number?: string;
            /** @description Likewise. The career is at /federations/{federation_id}/members/{member_id}. */
            member_id?: string;
            /** @description A hidden member, called "Hidden player", with no club, tag or number. */
            hidden?: boolean;
            /** @description By points, then fewer games, then the earlier last game, then the id; so never shared. */
            rank: number;
            /** @description Such as "entry-7" for one who is entered in the meet; otherwise as the games give it. */
            player_id: string;
            name: string;
            team: string;
            points: number;
            games: number;
            last_game_at_ms: number;
        };
        /**
         * LadderSettings
         * @description The sessions of a championship (C2, C9). A club event uses the first three fields.
         */
        LadderSettings: {
            /** @description A club event's largest table size (C1). */
            seats: number;
            /** @description A club event rounds this up to whole orbits (C2). */
            deals: number;
            /** @description How many sessions everyone plays (C2). */
            opening_sessions: number;
            /** @description Seat groups are halved while there are more tables than this (C2). */
            halve_above_tables: number;
            /** @description C2. */
            quarter_final?: components["schemas"]["StageSize"];
            /** @description C2. */
            semi_final?: components["schemas"]["StageSize"];
            /** @description The final's matches. There is one more finalist than there are matches (C9). */
            match_deals: number[];
            /** @description A club event keeps this table size, as for decks that are already stacked, while it is no more than `seats` and every seat group can have two players (C2). */
            kept_seats?: number;
        };
        /**
         * Line
         * @description A branch of the tree of play: the steps that all its tables took next.
         */
        Line: {
            /** @description The index of the line that it follows. */
            parent?: number;
            tables: number[];
            steps: components["schemas"]["Decision"][];
        };
        /** ListedPlayer */
        ListedPlayer: {
            /** @description The latest in which they are known to play. */
            session: number;
            /** @description The linked member's number, or else for staff the entry's own `id`. Absent if there is neither. */
            member_number?: string;
            /** @description Likewise. The career is at /federations/{federation_id}/members/{member_id}. */
            member_id?: string;
            /** @description A hidden member, called "Hidden player", with no club, tag or number. */
            hidden?: boolean;
            /** @description Unique in the event and the same in every session; names are neither. */
            player_id: string;
            name: string;
            team: string;
            table: number;
            seat: number;
            /** @description A program, which is never ranked (E7). */
            house: boolean;
        };
        /**
         * Luck
         * @description S4, in chips to two decimals.
         */
        Luck: {
            /** @description The sum over `all_ins`: above 0, the boards gave more than the cards were worth. */
            chips: number;
            all_ins: number;
            /** @description All-ins that are not in the sum: a hand was not shown and the session has yet to close, or a ruling decided the result. */
            uncounted: number;
        };
        /**
         * MarginEstimate
         * @description The margin won at the table: the sum of the scorecard's margins, without carry-over or adjustments.
         */
        MarginEstimate: {
            deals: number;
            margin: number;
            /** @description The 95% interval of what the player would make over as many deals in the long run. */
            low: number;
            high: number;
            /** @enum {string} */
            sureness: "unspecified" | "could_be_chance" | "leaning" | "clear";
        };
        /** Marking */
        Marking: {
            /** @description Points, as in GoPosition. */
            dead: string[];
            /** @description As GoPosition's board: whose area each point is. */
            area: string;
            /** @description Black's area, and then White's, before komi. */
            areas: number[];
            /** @description From 1. At the third, all stones live. */
            count: number;
            /** @description By seat: when that player loses by silence. 0 for one who has accepted. */
            silent_at_ms: number[];
            /** @description The seat that changed it last. */
            changed_by: number;
        };
        /** Medal */
        Medal: {
            event_id: string;
            discipline: string;
            /** @description 1 to 3. */
            place: number;
            name: string;
            team: string;
            /** @description What tells the medallist from a namesake, if there is one. */
            tag: string;
            /** @description As in SeatedPlayer. */
            member_number?: string;
            /** @description On the public site: the medallist is a hidden member, called "Hidden player", with no team or tag. */
            hidden?: boolean;
            /** @description On the public site, of a linked member. */
            member_id?: string;
        };
        /** MedalRow */
        MedalRow: {
            /** @description By golds, then silvers, then bronzes. Equal ranks are shared. */
            rank: number;
            /** @description A team, or a player who has none. */
            name: string;
            gold: number;
            silver: number;
            bronze: number;
            /** @description What tells the player from a namesake, if there is one. */
            tag: string;
            /** @description Of a player, as in Medal. */
            member_number?: string;
            hidden?: boolean;
        };
        /** Meet */
        Meet: {
            /** @description Its own timetable holds what is not play, such as the opening. */
            event?: components["schemas"]["Event"];
            /** @description By discipline, the qualifier first. */
            contests: components["schemas"]["MeetContest"][];
            /** @description By time (M5). Finals with no date are left out. */
            timetable: components["schemas"]["MeetRound"][];
            medals: components["schemas"]["Medal"][];
            medal_table: components["schemas"]["MedalRow"][];
        };
        /** MeetContest */
        MeetContest: {
            /** @description Its `format` is "qualifier", "freeze_out", "dou_dizhu" or "knockout". */
            event?: components["schemas"]["EventSummary"];
            settings?: components["schemas"]["ContestSettings"];
            /** @enum {string} */
            phase: "unspecified" | "preparing" | "drawn" | "live" | "finished";
            /**
             * @description Unspecified once it has finished.
             * @enum {string}
             */
            next_step: "unspecified" | "take_finalists" | "draw" | "start" | "finish" | "reopen";
            /** @description A final's qualifier has been reopened or finished anew since the finalists were taken, with other finalists. */
            finalists_changed: boolean;
            /** @description A final that has not started, and whose entry list has not come from its qualifier. */
            can_take_finalists: boolean;
        };
        /**
         * MeetDocument
         * @description A meet's contests, timetable and medals.
         */
        MeetDocument: {
            event: components["schemas"]["EventHead"];
            /** @description The session that the document is about. */
            session?: number;
            meet: components["schemas"]["Meet"];
        };
        /**
         * MeetRound
         * @description A final's planned round.
         */
        MeetRound: {
            event_id: string;
            discipline: string;
            round: number;
            starts_at_ms: number;
            ends_at_ms: number;
            /** @description Where the adjournment falls within the round or just before it; otherwise 0. */
            adjourns_at_ms: number;
            resumes_at_ms: number;
        };
        /**
         * OnlineSettings
         * @description Rules O. A discipline ignores the others' settings.
         */
        OnlineSettings: {
            /** @description Board games: those that are offered first. Gomoku is played by them. */
            terms?: components["schemas"]["GameTerms"];
            /** @description How many games a day against the same opponents count. */
            games_a_day: number;
            /** @description Board games. */
            win_points: number;
            draw_points: number;
            terms_seconds: number;
            first_move_seconds: number;
            /** @description The network's delay that is forgiven on each move. */
            forgiven_ms: number;
            /** @description Go. Komi is in half points. */
            komi_halves: number;
            marking_seconds: number;
            /** @description Gomoku. */
            forbidden_moves: boolean;
            /** @description Card games: a turn's time, the bank for a whole game, and after how many time-outs running the server plays. */
            turn_seconds: number;
            bank_seconds: number;
            time_outs: number;
            /** @description Dou Dizhu. */
            base_points: number;
            kitty_face_up: boolean;
            /** @description Hold'em. A table starts with `table_players`, or with `fewest_players` once one has waited that long. */
            table_players: number;
            fewest_players: number;
            table_wait_seconds: number;
            orbits: number;
            small_blind: number;
            big_blind: number;
            stack: number;
            next_hand_seconds: number;
        };
        /** OtherPlay */
        OtherPlay: {
            result?: components["schemas"]["OtherSeatResult"];
            play?: components["schemas"]["SeatPlay"];
        };
        /**
         * OtherSeatResult
         * @description What somebody else in the player's seat made of a deal.
         */
        OtherSeatResult: {
            name: string;
            house: boolean;
            table: number;
            chips: number;
        };
        /**
         * Pairing
         * @description Who plays what. It never changes.
         */
        Pairing: {
            game_id: string;
            /** @description The discipline. */
            room: string;
            /** @description By seat, from seat 1, who moves or bids first. The seats went by lot. */
            players: components["schemas"]["GamePlayer"][];
            paired_at_ms: number;
            /** @description Why it will not count: "practice", or "same_opponents" once they have had their games for the day (O1). */
            unscored: string;
            /** @description As they were when it was paired. */
            settings?: components["schemas"]["OnlineSettings"];
        };
        /**
         * Person
         * @description Somebody who has been admitted to a club night.
         */
        Person: {
            /** @description Of a member of the federation who is not hidden. */
            member_number?: string;
            /** @description Likewise. The career is at /federations/{federation_id}/members/{member_id}. */
            member_id?: string;
            /** @description A hidden member, called "Hidden player", with no club, tag or number. */
            hidden?: boolean;
            /** @description Unique in the event and the same in every session; names are neither. */
            player_id: string;
            name: string;
        };
        /**
         * PhoneRules
         * @description How the server deals to the players' phones (E).
         */
        PhoneRules: {
            /** @description Each player's, for a session, on top of `action_seconds` for each turn (E3). */
            bank_seconds: number;
            /** @description From a hand's result to the next deal (E4). */
            next_deal_seconds: number;
            /** @description After this many time-outs running, a player is absent until they return (E3). */
            time_outs_to_absent: number;
            /** @description The players are not in one hall, so no table opens a deal until the last is released (E6). */
            remote: boolean;
            /** @description Whether players see their standing, and others' results of released deals, during the session (E2). */
            players_see_results: boolean;
            /** @description How long a house player takes over a turn, at a table where a person sits (E7). */
            house_turn_ms: number;
        };
        /** Places */
        Places: {
            entrants: components["schemas"]["FinalPlace"][];
            awards: components["schemas"]["IndividualAward"][];
            category_awards: components["schemas"]["CategoryAward"][];
            prize_unit: string;
        };
        /**
         * PlacesDocument
         * @description The final places and prizes.
         */
        PlacesDocument: {
            event: components["schemas"]["EventHead"];
            /** @description The session that the document is about. */
            session?: number;
            /** @description Once the last session is complete. */
            places?: components["schemas"]["Places"];
        };
        /**
         * PlayCounts
         * @description Of `hands` that were played out, how many the seat entered, raised in and took to a showdown, as in SeatPlay. Hands for which the player was absent or got an average are left out.
         */
        PlayCounts: {
            hands: number;
            entered: number;
            raised: number;
            showdowns: number;
        };
        /**
         * PlaySettings
         * @description How every session of an event is played (rules D).
         */
        PlaySettings: {
            /** @description D2. */
            stack: number;
            /** @description D2. */
            smallest_chip: number;
            /** @description How many of a stack's chips are of the smallest kind (D2). */
            small_chips: number;
            /** @description D3. */
            blind_levels: components["schemas"]["BlindLevel"][];
            /** @description A level lasts the fewest whole orbits that make this many deals (D3). */
            level_deals: number;
            /** @description D3. */
            heads_up_level_deals: number;
            /**
             * @description H6.
             * @enum {string}
             */
            betting: "unspecified" | "no_limit" | "pot_limit" | "pot_limit_preflop";
            /** @description D5. */
            action_seconds: number;
            /** @description `planned_deals` take `planned_minutes`; other session lengths are planned in proportion (D10). */
            planned_minutes: number;
            /** @description D10. */
            planned_deals: number;
            /** @description Absent: no limit (D8). */
            lead_limit?: number;
            /** @description The director is told of a table that has waited this long (D8). */
            wait_alert_seconds: number;
            /** @description D7. */
            recorder_may_confirm: boolean;
            /** @description With decks, a table's screens show the other tables' released results (D7). */
            tables_see_results: boolean;
            /** @description The time for protests. In a club night it comes before each break (C11). */
            provisional_minutes: number;
            /** @description D7. */
            players_may_confirm: boolean;
        };
        /** PlayedSession */
        PlayedSession: {
            table: number;
            seat: number;
            rank?: number;
            total?: number;
        };
        /**
         * Player
         * @description The margin is `total` less the seat's mean total. Finalists have seat 0.
         */
        Player: {
            /** @description As in SeatedPlayer. */
            member_number?: string;
            /** @description Likewise. The career is at /federations/{federation_id}/members/{member_id}. */
            member_id?: string;
            /** @description A hidden member, called "Hidden player", with no club, tag or number. */
            hidden?: boolean;
            player_id: string;
            name: string;
            team: string;
            /** @description Both are 0 in the final, where they change from match to match. */
            table: number;
            seat: number;
            /** @description Chips won less chips lost. */
            points: number;
            carry_over: number;
            adjustment: number;
            /** @description In the final, the sum of the margins on each deal, plus adjustments (C9). */
            total: number;
            /** @description In the seat group; in the final, among the finalists. */
            rank: number;
            /** @description One deal earlier. */
            previous_rank: number;
            /** @description Where the score of someone who is out, or was replaced by a reserve, stops: the last deal in it. */
            out_after?: number;
            /** @enum {string} */
            exit_reason: "unspecified" | "three_stacks" | "withdrawn";
            /** @description As things stand, and before any free place is filled (C12). Once the session has closed: whether the player has a place in the next (C11). Nobody advances from the last session. */
            advances: boolean;
            next_carry_over?: number;
            tie?: components["schemas"]["CutTie"];
            /** @description A house player's `rank` is 0 (E7). */
            house: boolean;
            /** @description In a club night, `total` and `rank` are the night's so far, and this is how many deals the player has had in it. `rank` is 0 for one with too few (N3). `points`, `margin` (the sum of the deals' scores) and `adjustment` are the round's own, and `table` and `seat` are 0 for one who has no seat in it. */
            deals_played: number;
        };
        /**
         * PlayerDocument
         * @description A player's scorecard.
         */
        PlayerDocument: {
            event: components["schemas"]["EventHead"];
            /** @description The session that the document is about. */
            session: number;
            player: components["schemas"]["SeatedPlayer"];
            /** @description Absent while the standings are held back. */
            scorecard?: components["schemas"]["Scorecard"];
            /** @description By number. */
            sessions: {
                [key: string]: components["schemas"]["PlayedSession"];
            };
        };
        /** PlayerResult */
        PlayerResult: {
            chips: number;
            /** @description The linked member's number, or else for staff the entry's own `id`. Absent if there is neither. */
            member_number?: string;
            /** @description Likewise. The career is at /federations/{federation_id}/members/{member_id}. */
            member_id?: string;
            /** @description A hidden member, called "Hidden player", with no club, tag or number. */
            hidden?: boolean;
            /** @description Unique in the event and the same in every session; names are neither. */
            player_id: string;
            name: string;
            team: string;
            table: number;
            seat: number;
            /** @description A program, which is never ranked (E7). */
            house: boolean;
        };
        /** PlayerStanding */
        PlayerStanding: {
            /** @description As in SeatedPlayer. */
            member_number?: string;
            /** @description Likewise. The career is at /federations/{federation_id}/members/{member_id}. */
            member_id?: string;
            /** @description A hidden member, called "Hidden player", with no club, tag or number. */
            hidden?: boolean;
            player_id: string;
            name: string;
            team: string;
            /** @description Both are 0 in the final, where they change from match to match. */
            table: number;
            seat: number;
            /** @description Chips won less chips lost. */
            points: number;
            carry_over: number;
            adjustment: number;
            /** @description In the final, the sum of the margins on each deal, plus adjustments (C9). */
            total: number;
            /** @description In the seat group; in the final, among the finalists. */
            rank: number;
            /** @description One deal earlier. */
            previous_rank: number;
            margin: number;
            /** @description Where the score of someone who is out, or was replaced by a reserve, stops: the last deal in it. */
            out_after?: number;
            /** @enum {string} */
            exit_reason: "unspecified" | "three_stacks" | "withdrawn";
            /** @description As things stand, and before any free place is filled (C12). Once the session has closed: whether the player has a place in the next (C11). Nobody advances from the last session. */
            advances: boolean;
            next_carry_over?: number;
            tie?: components["schemas"]["CutTie"];
            /** @description A house player's `rank` is 0 (E7). */
            house: boolean;
            /** @description In a club night, `total` and `rank` are the night's so far, and this is how many deals the player has had in it. `rank` is 0 for one with too few (N3). `points`, `margin` (the sum of the deals' scores) and `adjustment` are the round's own, and `table` and `seat` are 0 for one who has no seat in it. */
            deals_played: number;
        };
        /** PlayerStatistics */
        PlayerStatistics: {
            player_id: string;
            /** @description Absent while the viewer may not see hole cards. */
            luck?: components["schemas"]["Luck"];
            margin?: components["schemas"]["MarginEstimate"];
            /** @description The rest is given only in full. In the order of play; empty without `luck`. */
            all_ins: components["schemas"]["AllIn"][];
            /** @description Up to three, the largest margin first, whether won or lost. */
            key_deals: components["schemas"]["KeyDeal"][];
            counts?: components["schemas"]["PlayCounts"];
            /** @description The others who held the same cards, on the deals in `counts`. */
            others_counts?: components["schemas"]["PlayCounts"];
        };
        /**
         * PlayerStatisticsDocument
         * @description A player's luck, margin, key deals and style of play.
         */
        PlayerStatisticsDocument: {
            event: components["schemas"]["EventHead"];
            /** @description The session that the document is about. */
            session: number;
            /** @description Absent while the standings are held back, and for a house player. */
            statistics?: components["schemas"]["PlayerStatistics"];
        };
        /**
         * PlayersDocument
         * @description Every player, with their latest seat.
         */
        PlayersDocument: {
            event: components["schemas"]["EventHead"];
            /** @description The session that the document is about. */
            session?: number;
            /** @description By id. */
            players: {
                [key: string]: components["schemas"]["ListedPlayer"];
            };
        };
        /** Positions */
        Positions: {
            /** @description The button may be on an empty seat. A dead small blind is 0. */
            button: number;
            small_blind_seat: number;
            big_blind_seat: number;
        };
        /**
         * Problem
         * @description Why a call was refused: the body of every HTTP error, and the `problem-bin` trailer of a gRPC one.
         */
        Problem: {
            /** @description Stable, for programs and translations, such as "raise_too_small". */
            code: string;
            /** @description In English, for a person. */
            message: string;
            /** @description The values that the message names. */
            details: {
                [key: string]: string;
            };
        };
        /** PublicValue */
        PublicValue: {
            /** @description Which value, and how it is to be written. */
            description: string;
            named_at_ms: number;
            /** @description Empty until it is entered. */
            value: string;
            entered_at_ms: number;
        };
        /**
         * Publication
         * @description What the public sees, on top of the rule that it sees only released deals.
         */
        Publication: {
            /** @description With both, a deal shows when both have passed. */
            delay_minutes: number;
            delay_deals: number;
            /** @description Hides the deals' results too. */
            hide_scoreboard: boolean;
            private: boolean;
            /** @description Shows hole cards with each released deal, and not only once the session has closed. */
            broadcast_hole_cards: boolean;
            /** @enum {string} */
            hall_screen: "unspecified" | "progress" | "standings";
        };
        /**
         * QualifierSettings
         * @description M1.
         */
        QualifierSettings: {
            first_date: string;
            last_date: string;
            working_windows: components["schemas"]["DailyWindow"][];
            holiday_windows: components["schemas"]["DailyWindow"][];
            /** @description Public holidays, and the weekend days that are worked to make up for them. */
            holidays: string[];
            make_up_days: string[];
            weekends_are_holidays: boolean;
            /** @description A game is judged by when it ended. With this, it must also have started in the same window. */
            whole_game_inside: boolean;
            finalists: number;
            /** @description Present if it is played here, beside any results from outside. */
            online?: components["schemas"]["OnlineSettings"];
            /** @description A game counts only if all its players are entered in the meet, now or later. */
            entered_only?: boolean;
        };
        /** QualifierView */
        QualifierView: {
            /** @description The first hundred. */
            ladder: components["schemas"]["LadderRow"][];
            players: number;
            games_counted: number;
            games_outside: number;
        };
        /** RaceOutcome */
        RaceOutcome: {
            after_hand: number;
            new_chip: number;
            cards: components["schemas"]["HoleCards"][];
            winner_seats: number[];
            /** @description Given one chip, as nobody is raced out. */
            saved_seats: number[];
        };
        /**
         * RacePlan
         * @description The race that the next level with a larger chip needs, as the stacks stand.
         */
        RacePlan: {
            /** @description The race is due, and no hand opens without it, once the clock has reached this level. */
            level: number;
            new_chip: number;
            /** @description Empty if nobody has an odd chip, and then no race is needed. */
            stakes: components["schemas"]["RaceStake"][];
            chips_to_win: number;
        };
        /** RaceStake */
        RaceStake: {
            seat: number;
            odd_chips: number;
        };
        /**
         * RankedMember
         * @description In public, a hidden member has only `hidden`.
         */
        RankedMember: {
            member_id: string;
            number: string;
            name: string;
            club: string;
            hidden: boolean;
        };
        /**
         * RankingDocument
         * @description A page of a season's ranking, or of those in it whose name, number or club has all the words.
         */
        RankingDocument: {
            federation: components["schemas"]["Federation"];
            season: components["schemas"]["Season"];
            rows: components["schemas"]["RankingRow"][];
            /** @description How many are ranked. */
            members: number;
            /** @description How many rows there are on all the pages. */
            found: number;
            /** @description How many a full page has. */
            page_rows: number;
        };
        /** RankingRow */
        RankingRow: {
            member?: components["schemas"]["RankedMember"];
            standing?: components["schemas"]["SeasonStanding"];
        };
        /** RatedPlayer */
        RatedPlayer: {
            /** @description Once hole cards are public. */
            luck?: components["schemas"]["Luck"];
            margin: components["schemas"]["MarginEstimate"];
            /** @description Of a member of the federation who is not hidden. */
            member_number?: string;
            /** @description Likewise. The career is at /federations/{federation_id}/members/{member_id}. */
            member_id?: string;
            /** @description A hidden member, called "Hidden player", with no club, tag or number. */
            hidden?: boolean;
            player_id: string;
            name: string;
            seat: number;
            /** @description In the seat group; in the final, among the finalists. */
            rank: number;
            /** @description In the final, the sum of the margins on each deal, plus adjustments (C9). */
            total: number;
        };
        /**
         * Replacement
         * @description Until the session is complete, `from_deal` is absent and the reason is empty.
         */
        Replacement: {
            deal_set: number;
            from_deal?: number;
            reason: string;
            at_ms: number;
            /** @description Only `from_deal` was replaced, and the later deals stay. */
            one_deal: boolean;
            /** @description This copy of the event lacked the earlier sets' secrets, so they were given up for sets made then. */
            afresh: boolean;
        };
        /**
         * RoundScore
         * @description What one round of a club night added to a player's total: score + adjustment.
         */
        RoundScore: {
            session: number;
            deals: number;
            score: number;
            adjustment: number;
        };
        /** Scorecard */
        Scorecard: {
            standing: components["schemas"]["PlayerStanding"];
            /** @description By deal. */
            lines: {
                [key: string]: components["schemas"]["ScorecardLine"];
            };
            /** @description Absent where there is no carry-over. */
            carry_over_source?: components["schemas"]["CarryOverSource"];
            adjustments: components["schemas"]["TotalAdjustment"][];
            /** @description In a club night: the player's rounds so far, this one included. `lines` and `adjustments` are this one's. */
            rounds: components["schemas"]["RoundScore"][];
        };
        /**
         * ScorecardLine
         * @description A deal that counted for a player.
         */
        ScorecardLine: {
            deal: number;
            table: number;
            seat: number;
            result: number;
            is_average: boolean;
            /** @description In a club night, of the other results played there; for an average or an unmatched result, that result. */
            seat_mean: number;
            /** @description The result less the seat's mean. In the final and a club night this is the deal's score. */
            margin: number;
            /** @description The results so far. */
            points: number;
            /** @description A deal of the final whose opponent had left; it scores 0 (C12). */
            unplayed: boolean;
            /** @description A deal of a club night on which nobody else played the seat; it scores 0 (N3). */
            unmatched: boolean;
        };
        /** Season */
        Season: {
            season_id: string;
            name: string;
            /** @description Rises with every change to its name or its choice of events. 0 in public. */
            version: number;
            events: number;
            /** @description Of those, how many are in the ranking, and how many have finished but are not in it yet. */
            events_counted: number;
            events_awaited: number;
        };
        /**
         * SeasonDocument
         * @description A season's events, and how each counts.
         */
        SeasonDocument: {
            federation: components["schemas"]["Federation"];
            season: components["schemas"]["Season"];
            /** @description Oldest first. */
            events: components["schemas"]["SeasonEvent"][];
        };
        /** SeasonEvent */
        SeasonEvent: {
            event?: components["schemas"]["CareerEvent"];
            weight: number;
            /** @enum {string} */
            status: "unspecified" | "counted" | "unfinished" | "awaited" | "deleted";
            /** @description Players with a place who are linked to no member, and so earn nothing. */
            unmatched: number;
        };
        /** SeasonStanding */
        SeasonStanding: {
            /** @description Those who are equal in `points` and in `best` share one. */
            rank: number;
            /** @description The sum of `counted`. */
            points: number;
            /** @description The best single result. */
            best: number;
            /** @description The best eight results, best first. Empty for a hidden member in public, as are `best` and `results`. */
            counted: number[];
            /** @description How many there are in all. */
            results: number;
            /** @description How many others have this rank. */
            shared_with: number;
            /** @description Another member has the same points and another rank, as their best results differ. */
            tie_broken: boolean;
        };
        /**
         * SeasonsDocument
         * @description A federation's seasons.
         */
        SeasonsDocument: {
            federation: components["schemas"]["Federation"];
            /** @description Newest first. */
            seasons: components["schemas"]["Season"][];
        };
        /**
         * SeatClock
         * @description A seat's time, as it stood at the view's `turn_started_at_ms`. That of the seat to move runs from then on.
         */
        SeatClock: {
            /** @description Main time. In hold'em, the bank, which runs once the turn's own time has. */
            main_ms: number;
            /** @description Byo-yomi periods left, the present one included. */
            periods: number;
            /** @description The server plays for this seat until the player is back. */
            absent: boolean;
        };
        /**
         * SeatPlay
         * @description What one seat did in a hand.
         */
        SeatPlay: {
            /** @description False for a bare result, which tells nothing more. */
            known: boolean;
            /** @description Called or raised before the flop. Posting a blind or checking it is neither. */
            entered: boolean;
            /** @description Before the flop. */
            raised: boolean;
            showdown: boolean;
            /** @description Had no chips left at some point. */
            all_in: boolean;
            /** @description The street on which the seat folded: 0 before the flop, then 1 to 3. Absent if it did not. */
            folded_on?: number;
        };
        /** SeatResult */
        SeatResult: {
            /** @description Of a member of the federation who is not hidden. */
            member_number?: string;
            /** @description Likewise. The career is at /federations/{federation_id}/members/{member_id}. */
            member_id?: string;
            /** @description A hidden member, called "Hidden player", with no club, tag or number. */
            hidden?: boolean;
            player_id: string;
            name: string;
            team?: string;
            /** @description The player is a program. */
            house?: boolean;
            chips: number;
            /** @description The player was given the seat's mean. */
            is_average?: boolean;
        };
        /**
         * SeatedPlayer
         * @description A player's place in one session. Tables and seats count from 1.
         */
        SeatedPlayer: {
            /** @description The linked member's number, or else for staff the entry's own `id`. Absent if there is neither. */
            member_number?: string;
            /** @description Likewise. The career is at /federations/{federation_id}/members/{member_id}. */
            member_id?: string;
            /** @description A hidden member, called "Hidden player", with no club, tag or number. */
            hidden?: boolean;
            /** @description Unique in the event and the same in every session; names are neither. */
            player_id: string;
            name: string;
            team: string;
            table: number;
            seat: number;
            /** @description A program, which is never ranked (E7). */
            house: boolean;
        };
        /**
         * SeatingDocument
         * @description A session's draw.
         */
        SeatingDocument: {
            event: components["schemas"]["EventHead"];
            /** @description The session that the document is about. */
            session: number;
            /** @description By id. */
            players: {
                [key: string]: components["schemas"]["SeatedPlayer"];
            };
        };
        /** Session */
        Session: {
            /** @description It is dealt to the players' phones, with no decks. */
            on_phones?: boolean;
            /** @description How many deals every table has finished. */
            released: number;
            /** @description How many of them are public. */
            shown: number;
            /** @description The director has hidden the scoreboard. */
            hidden: boolean;
            /** @description Closed, with nothing held back. */
            complete: boolean;
            /** @enum {string} */
            stage: "unspecified" | "qualifying" | "quarter_final" | "semi_final" | "final" | "club" | "team_round" | "team_final" | "club_round";
            /** @enum {string} */
            scoring: "unspecified" | "seat_ranks" | "round_robin" | "match_points" | "seat_points" | "chips" | "seat_means";
            seats: number;
            deals: number;
            stack: number;
            planned_minutes: number;
            /** @description How many go on from each seat group, or from each group of teams. Absent: all who are not out. */
            advance?: number;
            session: number;
            /** @enum {string} */
            phase: "unspecified" | "planned" | "drawn" | "opening" | "open" | "paused" | "provisional" | "closing" | "closed" | "reopening";
            players?: number;
            tables?: number;
            /** @description From the timetable. On the public site, also when a club night's round starts by itself. */
            starts_at_ms: number;
            opened_at_ms: number;
            /** @description When the present pause began, and when play is to restart if the director said. */
            paused_at_ms: number;
            restart_at_ms: number;
            /** @description The length of the pauses that are over. */
            paused_ms: number;
            provisional_until_ms: number;
            closed_at_ms: number;
        };
        /**
         * SessionRules
         * @description All that one session is played and scored by.
         */
        SessionRules: {
            /** @enum {string} */
            stage: "unspecified" | "qualifying" | "quarter_final" | "semi_final" | "final" | "club" | "team_round" | "team_final" | "club_round";
            seats: number;
            deals: number;
            stack: number;
            smallest_chip: number;
            blind_levels: components["schemas"]["BlindLevel"][];
            /** @description How many deals a level lasts, a whole number of orbits. The last level stays. */
            level_deals: number;
            /** @enum {string} */
            betting: "unspecified" | "no_limit" | "pot_limit" | "pot_limit_preflop";
            action_seconds: number;
            planned_minutes: number;
            /** @description How many unreleased deals a table may have behind it when it opens one (D8). Absent: no limit. */
            lead_limit?: number;
            wait_alert_seconds: number;
            recorder_may_confirm: boolean;
            /** @description Whether a table's screens show other tables' released results. */
            tables_see_results: boolean;
            provisional_minutes: number;
            /** @enum {string} */
            scoring: "unspecified" | "seat_ranks" | "round_robin" | "match_points" | "seat_points" | "chips" | "seat_means";
            /** @description Absent where the rule does not apply. */
            three_stack?: components["schemas"]["ThreeStackRule"];
            /** @description The carry-over for each player outscored in the session before, and the same for the next session. */
            carry_over_step: number;
            next_carry_over_step: number;
            /** @description Whether players who were cut count too, as outscored. */
            carry_over_counts_all: boolean;
            /** @description How many go on from each seat group, or from each group of teams. Absent: all who are not out. */
            advance?: number;
            /** @description The next session's places, in players or teams, where there is a cut. Free ones are filled by C12. */
            next_places: number;
            tie_breaks: ("unspecified" | "deals_won" | "carry_over" | "table")[];
            /** @description The length of each match of a round robin. Players change places between matches. */
            match_deals: number[];
            /** @description How many tables, and so teams, each group of a team cup has, from table 1 on. Empty: one group. */
            group_tables: number[];
            scoreboard_hidden: boolean;
            /** @description Whether the event ends with this session. */
            last: boolean;
            /** @description Whether the players can confirm or dispute a result on the table's display (D7). */
            players_may_confirm: boolean;
            /** @description Absent: it is dealt with decks. */
            phones?: components["schemas"]["PhoneRules"];
        };
        /**
         * SignUpSettings
         * @description How players enter themselves.
         */
        SignUpSettings: {
            /** @description False stops new sign-ups. Those who have signed up keep their places. */
            enabled: boolean;
            /** @description 0 for at once, and for the draw or the end of a club night. */
            opens_at_ms: number;
            closes_at_ms: number;
            /** @description Players, with those whom the director entered. 0 for as many as the event takes. */
            limit: number;
            /** @description Without it, a full event takes no more sign-ups. */
            waiting_list: boolean;
            needs_approval: boolean;
            /** @description Whoever does not show a member's own link must give a member number, and awaits approval. */
            members_only: boolean;
            /** @description Those that a player may tick, such as "Junior". */
            categories: string[];
        };
        /**
         * SignUpSummary
         * @description What anyone may know of an event's sign-up.
         */
        SignUpSummary: {
            settings?: components["schemas"]["SignUpSettings"];
            /** @description The seats have been drawn, or the club night has ended. */
            over: boolean;
            /** @description Absent without a limit. */
            places_left?: number;
            waiting: number;
            /** @description The form: the staff pages' address, then /play/#/EVENT/sign-up. */
            url: string;
        };
        /**
         * SiteDocument
         * @description The site's address for other devices.
         */
        SiteDocument: {
            public_url: string;
        };
        /** StageSize */
        StageSize: {
            tables: number;
            seats: number;
            deals: number;
        };
        /** Standings */
        Standings: {
            through_deal: number;
            /** @description By id. */
            players: {
                [key: string]: components["schemas"]["Player"];
            };
            /** @description By seat. A club night has one ranking, under 0. */
            mean_totals: {
                [key: string]: number;
            };
            /** @description By name. */
            teams: {
                [key: string]: components["schemas"]["Team"];
            };
        };
        /**
         * StandingsDocument
         * @description The standings.
         */
        StandingsDocument: {
            event: components["schemas"]["EventHead"];
            /** @description The session that the document is about. */
            session?: number;
            /** @description Absent while they are held back. */
            standings?: components["schemas"]["Standings"];
        };
        /** Statistics */
        Statistics: {
            /** @description By id, without house players. */
            players: {
                [key: string]: components["schemas"]["RatedPlayer"];
            };
            /** @description Luck is made of hole cards, and waits for them. */
            luck_withheld: boolean;
        };
        /**
         * StatisticsDocument
         * @description Each player's all-in luck, and how sure their margin is.
         */
        StatisticsDocument: {
            event: components["schemas"]["EventHead"];
            /** @description The session that the document is about. */
            session?: number;
            /** @description Absent while the standings are held back. */
            statistics?: components["schemas"]["Statistics"];
        };
        /**
         * Swing
         * @description The widest gap between two results in one seat.
         */
        Swing: {
            seat: number;
            size: number;
            best: components["schemas"]["PlayerResult"];
            worst: components["schemas"]["PlayerResult"];
        };
        /** Team */
        Team: {
            /** @description By deal. */
            deals: {
                [key: string]: components["schemas"]["TeamDeal"];
            };
            team: string;
            group: number;
            /** @description Over the stage's sessions so far. */
            match_points: number;
            chips: number;
            /** @description In the group. */
            rank: number;
            previous_rank: number;
            advances: boolean;
            session_match_points: number;
            session_chips: number;
            /** @description The part of `session_chips` that is the director's adjustments. */
            adjustment: number;
            /** @description Where this session's seat points come from. Empty under the other scorings. */
            seats: components["schemas"]["TeamSeat"][];
            /** @description It is ranked below the teams of its group that play on. If it left before this session, it has no `deals`. */
            withdrawn: boolean;
        };
        /**
         * TeamDeal
         * @description Scored by match points: match_points = 1 + below + level / 2 (T2)
         */
        TeamDeal: {
            deal: number;
            match_points: number;
            chips: number;
            /** @description The results that make up `chips`, from seat 1; 0 for an empty seat. */
            seat_chips: number[];
            /** @description Those of them that are averages (D6). */
            averaged_seats: number[];
            /** @description How many teams of the group made fewer chips, and how many others the same. */
            below: number;
            level: number;
        };
        /**
         * TeamSeat
         * @description Scored by seat points: match_points = 1 + below + level / 2 (T3)
         */
        TeamSeat: {
            seat: number;
            match_points: number;
            /** @description Of the team's players in that seat, with adjustments. */
            total: number;
            below: number;
            level: number;
        };
        /** TeamSettings */
        TeamSettings: {
            /** @description T1. */
            team_size: number;
            /** @description Before the final, if there is one (T4). */
            sessions: number;
            /** @description T4. */
            deals: number;
            /**
             * @description T3.
             * @enum {string}
             */
            scoring: "unspecified" | "seat_ranks" | "round_robin" | "match_points" | "seat_points" | "chips" | "seat_means";
            /** @description T4. */
            groups: number;
            /** @description How many teams play the final; 0 for no final (T4). */
            finalists: number;
            /** @description T4. */
            final_sessions: number;
            /** @description T4. */
            hide_last_session: boolean;
        };
        /**
         * ThreeStackRule
         * @description A player is out with points of -loss or worse that are also `gap` or more below the others' mean (C6).
         */
        ThreeStackRule: {
            /** @description C6. */
            loss: number;
            /** @description C6. */
            gap: number;
            /** @description Whether a table waits for the decision (C7). */
            wait: boolean;
        };
        /**
         * TimeControl
         * @description For each player.
         */
        TimeControl: {
            minutes: number;
            increment_seconds: number;
        };
        /** TimetableItem */
        TimetableItem: {
            /** @description 0 for something else, such as lunch or the prize-giving. */
            session: number;
            title: string;
            starts_at_ms: number;
        };
        /** TotalAdjustment */
        TotalAdjustment: {
            player_id: string;
            amount: number;
            /** @description It can tell of a deal in play, so a caller that publishes must hold it back until the close. */
            reason: string;
            /** @description The last deal released when it was made. */
            after_deal: number;
            at_ms: number;
        };
        /**
         * TournamentClock
         * @description It changes only when someone sets it. The present period is the first that has not ended.
         */
        TournamentClock: {
            started: boolean;
            running: boolean;
            /** @description While it stands, the times are as if it had been resumed at `stopped_at_ms`: read that as the time now. */
            stopped_at_ms: number;
            periods: components["schemas"]["ClockPeriod"][];
        };
        /**
         * XiangqiPosition
         * @description Moves are in ICCS, as "h2e2". Red has seat 1.
         */
        XiangqiPosition: {
            /** @description The first field of a FEN. */
            board: string;
            last_move: string;
            /** @description Of the player to move. */
            in_check: boolean;
            /** @description That player's legal moves, with spaces between. */
            legal: string;
            /** @description How often this position has been on the board. The third time ends the game (O5). */
            occurrences: number;
            /** @description Both sides' moves since the last capture. At 120 it is a draw. */
            quiet_moves: number;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type AllIn = components['schemas']['AllIn'];
export type ApprovedConditions = components['schemas']['ApprovedConditions'];
export type BlindLevel = components['schemas']['BlindLevel'];
export type Career = components['schemas']['Career'];
export type CareerDocument = components['schemas']['CareerDocument'];
export type CareerEvent = components['schemas']['CareerEvent'];
export type CareerForm = components['schemas']['CareerForm'];
export type CareerResult = components['schemas']['CareerResult'];
export type CareerSeason = components['schemas']['CareerSeason'];
export type CarryOverSettings = components['schemas']['CarryOverSettings'];
export type CarryOverSource = components['schemas']['CarryOverSource'];
export type CategoryAward = components['schemas']['CategoryAward'];
export type CategoryPrizes = components['schemas']['CategoryPrizes'];
export type ChatLine = components['schemas']['ChatLine'];
export type ClockPeriod = components['schemas']['ClockPeriod'];
export type ClubNightSettings = components['schemas']['ClubNightSettings'];
export type Commitments = components['schemas']['Commitments'];
export type CommitmentsDocument = components['schemas']['CommitmentsDocument'];
export type CommittedSet = components['schemas']['CommittedSet'];
export type ConditionsDocument = components['schemas']['ConditionsDocument'];
export type ContestDocument = components['schemas']['ContestDocument'];
export type ContestPlace = components['schemas']['ContestPlace'];
export type ContestSettings = components['schemas']['ContestSettings'];
export type ContestSetup = components['schemas']['ContestSetup'];
export type ContestView = components['schemas']['ContestView'];
export type Contestant = components['schemas']['Contestant'];
export type CutTie = components['schemas']['CutTie'];
export type DailyWindow = components['schemas']['DailyWindow'];
export type Deal = components['schemas']['Deal'];
export type DealDocument = components['schemas']['DealDocument'];
export type DealSummary = components['schemas']['DealSummary'];
export type DealsDocument = components['schemas']['DealsDocument'];
export type Decision = components['schemas']['Decision'];
export type DouDizhuPosition = components['schemas']['DouDizhuPosition'];
export type DouDizhuResult = components['schemas']['DouDizhuResult'];
export type DouDizhuRound = components['schemas']['DouDizhuRound'];
export type DouDizhuSeat = components['schemas']['DouDizhuSeat'];
export type DouDizhuSettings = components['schemas']['DouDizhuSettings'];
export type DouDizhuStanding = components['schemas']['DouDizhuStanding'];
export type DouDizhuTable = components['schemas']['DouDizhuTable'];
export type DouDizhuView = components['schemas']['DouDizhuView'];
export type Earning = components['schemas']['Earning'];
export type Event = components['schemas']['Event'];
export type EventDetails = components['schemas']['EventDetails'];
export type EventDocument = components['schemas']['EventDocument'];
export type EventHead = components['schemas']['EventHead'];
export type EventSession = components['schemas']['EventSession'];
export type EventSettings = components['schemas']['EventSettings'];
export type EventSummary = components['schemas']['EventSummary'];
export type Federation = components['schemas']['Federation'];
export type FederationDocument = components['schemas']['FederationDocument'];
export type FederationsDocument = components['schemas']['FederationsDocument'];
export type FinalDay = components['schemas']['FinalDay'];
export type FinalPlace = components['schemas']['FinalPlace'];
export type FreezeOutCommand = components['schemas']['FreezeOutCommand'];
export type FreezeOutHand = components['schemas']['FreezeOutHand'];
export type FreezeOutHandSeat = components['schemas']['FreezeOutHandSeat'];
export type FreezeOutLevel = components['schemas']['FreezeOutLevel'];
export type FreezeOutPot = components['schemas']['FreezeOutPot'];
export type FreezeOutSeat = components['schemas']['FreezeOutSeat'];
export type FreezeOutSettings = components['schemas']['FreezeOutSettings'];
export type FreezeOutTurn = components['schemas']['FreezeOutTurn'];
export type FreezeOutView = components['schemas']['FreezeOutView'];
export type GameDocument = components['schemas']['GameDocument'];
export type GameList = components['schemas']['GameList'];
export type GameOutcome = components['schemas']['GameOutcome'];
export type GamePlayer = components['schemas']['GamePlayer'];
export type GamePosition = components['schemas']['GamePosition'];
export type GameReplay = components['schemas']['GameReplay'];
export type GameSummary = components['schemas']['GameSummary'];
export type GameTerms = components['schemas']['GameTerms'];
export type GameView = components['schemas']['GameView'];
export type GamesDocument = components['schemas']['GamesDocument'];
export type GoPosition = components['schemas']['GoPosition'];
export type GomokuPosition = components['schemas']['GomokuPosition'];
export type HallDocument = components['schemas']['HallDocument'];
export type HallNight = components['schemas']['HallNight'];
export type Hand = components['schemas']['Hand'];
export type HandStep = components['schemas']['HandStep'];
export type HoldemAction = components['schemas']['HoldemAction'];
export type HoldemPosition = components['schemas']['HoldemPosition'];
export type HoldemSetup = components['schemas']['HoldemSetup'];
export type HoldemTurn = components['schemas']['HoldemTurn'];
export type HoleCards = components['schemas']['HoleCards'];
export type IndividualAward = components['schemas']['IndividualAward'];
export type KeyDeal = components['schemas']['KeyDeal'];
export type KnockoutMatch = components['schemas']['KnockoutMatch'];
export type KnockoutPairing = components['schemas']['KnockoutPairing'];
export type KnockoutSettings = components['schemas']['KnockoutSettings'];
export type KnockoutView = components['schemas']['KnockoutView'];
export type LadderMove = components['schemas']['LadderMove'];
export type LadderReceipt = components['schemas']['LadderReceipt'];
export type LadderRow = components['schemas']['LadderRow'];
export type LadderSettings = components['schemas']['LadderSettings'];
export type Line = components['schemas']['Line'];
export type ListedPlayer = components['schemas']['ListedPlayer'];
export type Luck = components['schemas']['Luck'];
export type MarginEstimate = components['schemas']['MarginEstimate'];
export type Marking = components['schemas']['Marking'];
export type Medal = components['schemas']['Medal'];
export type MedalRow = components['schemas']['MedalRow'];
export type Meet = components['schemas']['Meet'];
export type MeetContest = components['schemas']['MeetContest'];
export type MeetDocument = components['schemas']['MeetDocument'];
export type MeetRound = components['schemas']['MeetRound'];
export type OnlineSettings = components['schemas']['OnlineSettings'];
export type OtherPlay = components['schemas']['OtherPlay'];
export type OtherSeatResult = components['schemas']['OtherSeatResult'];
export type Pairing = components['schemas']['Pairing'];
export type Person = components['schemas']['Person'];
export type PhoneRules = components['schemas']['PhoneRules'];
export type Places = components['schemas']['Places'];
export type PlacesDocument = components['schemas']['PlacesDocument'];
export type PlayCounts = components['schemas']['PlayCounts'];
export type PlaySettings = components['schemas']['PlaySettings'];
export type PlayedSession = components['schemas']['PlayedSession'];
export type Player = components['schemas']['Player'];
export type PlayerDocument = components['schemas']['PlayerDocument'];
export type PlayerResult = components['schemas']['PlayerResult'];
export type PlayerStanding = components['schemas']['PlayerStanding'];
export type PlayerStatistics = components['schemas']['PlayerStatistics'];
export type PlayerStatisticsDocument = components['schemas']['PlayerStatisticsDocument'];
export type PlayersDocument = components['schemas']['PlayersDocument'];
export type Positions = components['schemas']['Positions'];
export type Problem = components['schemas']['Problem'];
export type PublicValue = components['schemas']['PublicValue'];
export type Publication = components['schemas']['Publication'];
export type QualifierSettings = components['schemas']['QualifierSettings'];
export type QualifierView = components['schemas']['QualifierView'];
export type RaceOutcome = components['schemas']['RaceOutcome'];
export type RacePlan = components['schemas']['RacePlan'];
export type RaceStake = components['schemas']['RaceStake'];
export type RankedMember = components['schemas']['RankedMember'];
export type RankingDocument = components['schemas']['RankingDocument'];
export type RankingRow = components['schemas']['RankingRow'];
export type RatedPlayer = components['schemas']['RatedPlayer'];
export type Replacement = components['schemas']['Replacement'];
export type RoundScore = components['schemas']['RoundScore'];
export type Scorecard = components['schemas']['Scorecard'];
export type ScorecardLine = components['schemas']['ScorecardLine'];
export type Season = components['schemas']['Season'];
export type SeasonDocument = components['schemas']['SeasonDocument'];
export type SeasonEvent = components['schemas']['SeasonEvent'];
export type SeasonStanding = components['schemas']['SeasonStanding'];
export type SeasonsDocument = components['schemas']['SeasonsDocument'];
export type SeatClock = components['schemas']['SeatClock'];
export type SeatPlay = components['schemas']['SeatPlay'];
export type SeatResult = components['schemas']['SeatResult'];
export type SeatedPlayer = components['schemas']['SeatedPlayer'];
export type SeatingDocument = components['schemas']['SeatingDocument'];
export type Session = components['schemas']['Session'];
export type SessionRules = components['schemas']['SessionRules'];
export type SignUpSettings = components['schemas']['SignUpSettings'];
export type SignUpSummary = components['schemas']['SignUpSummary'];
export type SiteDocument = components['schemas']['SiteDocument'];
export type StageSize = components['schemas']['StageSize'];
export type Standings = components['schemas']['Standings'];
export type StandingsDocument = components['schemas']['StandingsDocument'];
export type Statistics = components['schemas']['Statistics'];
export type StatisticsDocument = components['schemas']['StatisticsDocument'];
export type Swing = components['schemas']['Swing'];
export type Team = components['schemas']['Team'];
export type TeamDeal = components['schemas']['TeamDeal'];
export type TeamSeat = components['schemas']['TeamSeat'];
export type TeamSettings = components['schemas']['TeamSettings'];
export type ThreeStackRule = components['schemas']['ThreeStackRule'];
export type TimeControl = components['schemas']['TimeControl'];
export type TimetableItem = components['schemas']['TimetableItem'];
export type TotalAdjustment = components['schemas']['TotalAdjustment'];
export type TournamentClock = components['schemas']['TournamentClock'];
export type XiangqiPosition = components['schemas']['XiangqiPosition'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
