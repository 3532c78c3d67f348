# An ordinary Prometheus rule file. Targets need the labels job="evenhand", namespace and service.
groups:
  - name: evenhand
    rules:
      - alert: EvenhandTableQuiet
        expr: max by (namespace, event_id) (evenhand_cup_quiet_tables) > 0
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "Tables of event {{ $labels.event_id }} that could play and enter nothing: {{ $value }}."
          action: Ask the director, whose floor map shows which. If many cups are quiet, check the way in.
      # A cup that nobody calls is served by no replica, so its series end.
      - alert: EvenhandCupSilent
        expr: |
          last_over_time((max by (namespace, event_id) (evenhand_cup_in_play))[1h:30s]) == 1
            unless on (namespace, event_id) evenhand_cup_in_play
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Event {{ $labels.event_id }} is in play, and none of its screens is connected."
          action: Ask the director about the hall's network. If many cups are silent, check the way in.
      # A meet's online games are spread over all replicas of playing.
      - alert: EvenhandCupSplit
        expr: count by (namespace, service, event) (evenhand_event_served{service!="playing"}) > 1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} replicas of {{ $labels.service }} serve event {{ $labels.event }}."
          action: Play is slower but right. Check that every pod can resolve and reach all of that service's pods.
      - alert: EvenhandGamesOwed
        # On a busy day there may be one at every scrape, so one or two do not count.
        expr: sum by (namespace) (evenhand_online_games_owed) > 5
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} finished online games are not on their ladders yet."
          action: Check recording, and read playing's log. No game is lost, and each is counted once recording answers.
      - alert: EvenhandConsumerLag
        expr: max by (namespace, service, subject) (evenhand_consumer_lag) > 100
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} {{ $labels.subject }} messages are waiting for {{ $labels.service }}."
          action: Read that service's log, and add replicas if it is short of CPU.
      - alert: EvenhandOutboxBacklog
        expr: max by (namespace, service) (evenhand_outbox_backlog) > 0
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.service }} has {{ $value }} messages that NATS has not taken."
          action: Check NATS. Play goes on and nothing is lost, but standings come a few seconds later.
      - alert: EvenhandErrors
        expr: |
          sum by (namespace, service) (rate(evenhand_rpc_calls_total{status=~"INTERNAL|UNAVAILABLE"}[5m]))
            / sum by (namespace, service) (rate(evenhand_rpc_calls_total[5m])) > 0.01
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.service }} fails {{ $value | humanizePercentage }} of its calls."
          action: Search its log for rpc_failed and store_failed.
      # A service that is down counts no errors itself.
      - alert: EvenhandApiErrors
        expr: |
          sum by (namespace) (rate(evenhand_http_requests_total{status=~"5.."}[5m]))
            / sum by (namespace) (rate(evenhand_http_requests_total[5m])) > 0.01
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $value | humanizePercentage }} of the staff's and tables' requests fail."
          action: Look for a service with no ready replica, and check Redis.
      - alert: EvenhandStoreNotDurable
        expr: min by (namespace) (evenhand_store_durable) == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: Redis could lose acknowledged hands.
          action: The log line store_not_durable names the setting to change.
      - alert: EvenhandStoreDown
        expr: max by (namespace) (evenhand_store_reachable) == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: No service can reach Redis.
          action: Describe its pod. A damaged append-only file is named in the last container's message.
      - alert: EvenhandStoreWentBack
        expr: max by (namespace) (evenhand_store_incidents{kind="gone_back"}) > 0
        labels: {severity: critical}
        annotations:
          summary: Redis has lost writes that it had acknowledged.
          action: The log line store_went_back names the events, whose directors are told. Check Redis's disk.
      - alert: EvenhandJournalDamaged
        expr: max by (namespace) (evenhand_store_incidents{kind="damaged"}) > 0
        labels: {severity: critical}
        annotations:
          summary: A stored record is damaged, and its event cannot go on.
          action: The log line journal_damaged names it. Delete the event and load its kit or export.
      - alert: EvenhandWrongVaultKey
        expr: max by (namespace) (evenhand_store_incidents{kind="wrong_key"}) > 0
        labels: {severity: critical}
        annotations:
          summary: The vault key does not open some events' unplayed deals.
          action: Put the old vault-key back in the Secret, and restart dealing.
      # A service with no pods has no series, so all are expected wherever any was scraped in the last day.
      # An installation may do without playing, which is expected only where it was scraped itself.
      - alert: EvenhandServiceDown
        expr: |
          (
            label_replace(group by (namespace) (last_over_time(up{job="evenhand"}[1d])), "service", "directing", "", "")
            or label_replace(group by (namespace) (last_over_time(up{job="evenhand"}[1d])), "service", "dealing", "", "")
            or label_replace(group by (namespace) (last_over_time(up{job="evenhand"}[1d])), "service", "recording", "", "")
            or label_replace(group by (namespace) (last_over_time(up{job="evenhand"}[1d])), "service", "scoring", "", "")
            or label_replace(group by (namespace) (last_over_time(up{job="evenhand"}[1d])), "service", "display", "", "")
            or label_replace(group by (namespace) (last_over_time(up{job="evenhand"}[1d])), "service", "gateway", "", "")
            or group by (namespace, service) (last_over_time(up{job="evenhand", service="playing"}[1d]))
          ) unless on (namespace, service) up{job="evenhand"} == 1
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "No replica of {{ $labels.service }} answers."
          action: Check that it has pods, and read the log of the last container that ended.
